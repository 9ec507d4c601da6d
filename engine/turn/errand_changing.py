"""Cancels, finishes, snoozes or moves the errand that a line means."""

from datetime import datetime

from engine.language.errands.meanings import Change, Remind, When
from engine.life import picking, wording
from engine.life.errands import USUAL_SNOOZE, Errand
from engine.turn.errand_list import ErrandList

_MOST_UNASKED = 3


def find_and_change(errands: ErrandList, wanted: Change) -> None:
    meant = _meant_by(errands, wanted)
    if wanted.everything and wanted.how in ("cancel", "done") and len(meant) > _MOST_UNASKED:
        errands.ask_if_sure(meant, "done" if wanted.how == "done" else "cancel")
    elif wanted.everything and wanted.how in ("cancel", "done") and meant:
        change_all(errands, meant, wanted)
    elif len(meant) == 1:
        change(errands, meant[0], wanted)
    elif meant:
        errands.ask_which(meant, None if wanted.how == "move" or wanted.when or wanted.by else wanted.how)
    elif wanted.is_explicit:
        errands.answer_that_there_is_none()


def change_all(errands: ErrandList, meant: list[Errand], wanted: Change) -> None:
    """Up to a few are said back one by one, and more by what is left."""
    for errand in meant:
        change(errands, errand, wanted)
    if len(meant) > _MOST_UNASKED:
        del errands.answers[-len(meant) :]
        if errands.open:
            errands.read_out(errands.open, alone=True)
        else:
            errands.answer_that_there_is_none()


def change(errands: ErrandList, errand: Errand, wanted: Change) -> None:
    if wanted.how == "cancel":
        _cancel(errands, errand, wanted)
    elif wanted.how == "done":
        errands.answer("errand_done", errands.settle(errand, "done"))
    elif moved := _moved(errands, errand, wanted):
        errands.answer("errand_moved", moved)
    else:
        errands.ask_when(errand, Remind(errand.text, None, day=wanted.day))


def _meant_by(errands: ErrandList, wanted: Change) -> list[Errand]:
    now, rung, spoken_of = errands.now, errands.just_rung, list(filter(None, [errands.spoken_of]))
    meant = picking.at_hour(errands.open, wanted.at, now) if wanted.at else errands.open
    meant = picking.on_day(meant, wanted.on, now) if wanted.on else meant
    if wanted.about and wanted.is_explicit:
        return picking.about(meant, wanted.about)
    if wanted.about:
        # It may be only talk, so it must name the errand well, unless that has just rung.
        return picking.about(rung, wanted.about) or picking.named(
            meant, wanted.about, wholly=wanted.how == "done"
        )
    if wanted.at or wanted.on or (wanted.everything and wanted.is_explicit):
        return meant
    in_hand = (rung or spoken_of) if wanted.how in ("done", "snooze") else (spoken_of or rung)
    return in_hand or (meant if wanted.is_explicit else [])


def _cancel(errands: ErrandList, errand: Errand, wanted: Change) -> None:
    """Of one that repeats, she says whether it is one time that goes or all of them."""
    now, lang = errands.now, errands.lang
    if errand.rule and wanted.on and (once := picking.time_on(errand, wanted.on, now)):
        errands.edit(errand, lambda each: each.without(once, now))
        which = wording.moment_in_words(once, now, lang)
    elif errand.rule and errand.ring and not wanted.is_explicit:
        errands.edit(errand, lambda each: each.settled("missed", now))
        which = wording.moment_in_words(errand.ring.due, now, lang)
    else:
        errands.edit(errand, lambda each: each.settled("cancelled", now))
        which = wording.when_in_words(errand, now, lang) if errand.rule else ""
    errands.answer("errand_cancelled", what=f"{errand.text} ({which})" if which else errand.text)


def _moved(errands: ErrandList, errand: Errand, wanted: Change) -> Errand | None:
    now = errands.now
    when = errands.by_her_day(wanted.when) or _at_the_same_hour(errand, wanted, now)
    if when is None:
        by = wanted.by or (USUAL_SNOOZE if wanted.how == "snooze" else None)
        return errands.edit(errand, lambda each: each.put_off(by, now)) if by else None
    is_for_once = wanted.how == "snooze" or (errand.rule and when.names_a_day and not when.rule)
    if (at := when.at) and is_for_once:
        return errands.edit(errand, lambda each: each.snoozed(at))
    return errands.retime(errand, errand.moved(when, now))


def _at_the_same_hour(errand: Errand, wanted: Change, now: datetime) -> When | None:
    former = errand.ring.due if errand.ring else errand.due(now)
    if not (former and wanted.day):
        return None
    at = datetime.combine(wanted.day, former.astimezone(now.tzinfo).time(), now.tzinfo)
    return When(at) if at > now else None
