"""Rules on what a model proposes."""

import re
from datetime import datetime, timedelta
from typing import assert_never

from engine.language.horizons import days_allowed
from engine.language.writing import letters
from engine.packs.fields import PLAYER, Dimension
from engine.rules import items, knowledge, relationship
from engine.rules.base import Refusal
from engine.rules.promises import Promise
from engine.rules.stage import SceneEntered
from engine.state.queries import calendar, holds, item_name
from engine.storytellers import proposals
from engine.storytellers.proposals import Deed, Proposal
from engine.turn import grounds
from engine.turn.draft import Draft, Source
from engine.turn.guards import check_text
from engine.turn.heart_rulings import rule_on_an_appraisal, rule_on_the_heart
from engine.turn.promising import change_promise, make_promise, other_party

MAX_MINUTES = 60
MAX_LABEL_LENGTH = 120

# Words alone earn these slowly.
_EARNED_BY: dict[Dimension, tuple[Deed, ...]] = {"trust": ("help", "honesty"), "hope": ("plan",)}
_UNEARNED_WEIGHT = 1 / 3
_HARMS: tuple[Deed, ...] = ("rudeness", "lie", "threat")
_NOT_MEANT = Refusal("not_meant", "The player has not done that, or only asked, supposed or quoted it.")
_NOT_HERE = Refusal("not_here", "That person is not here.")


def rule_on(draft: Draft, proposal: Proposal, source: Source) -> Refusal | None:
    match proposal:
        case proposals.ChangeFeeling():
            return _feel(draft, proposal, source)
        case proposals.Appraise():
            return rule_on_an_appraisal(draft, proposal, source)
        case proposals.HeartEvent():
            return rule_on_the_heart(draft, proposal, source)
        case proposals.ChangeStrain():
            return _strain(draft, proposal, source)
        case proposals.OfferPromise():
            return _promise(draft, proposal, source)
        case proposals.ChangePromise():
            return _settle(draft, proposal, source)
        case proposals.HandOver():
            return _hand_over(draft, proposal, source)
        case proposals.MakeItem():
            return _make_item(draft, proposal, source)
        case proposals.TellFact():
            return _tell(draft, proposal, source)
        case proposals.TakeExit():
            return _go(draft, proposal, source)
        case proposals.Elapse():
            draft.wait(round(max(0, min(MAX_MINUTES, proposal.minutes))), source)
            return None
        case proposals.Remind():
            rule = draft.rule_on_an_errand
            return rule(proposal.text, proposal.at) if rule else _NOT_MEANT
        case proposals.TakeMove():
            if any(move.id == proposal.id and move.kind == "deed" for move in draft.book.hinted):
                return _NOT_MEANT
            return Refusal("unknown", "That is not one of the moves on offer.")
        case _:
            assert_never(proposal)


def _within_the_leads_hearing(draft: Draft) -> Refusal | None:
    if draft.licence.only_talks_about:
        return _NOT_MEANT
    return None if draft.book.lead.id in draft.state.stage.in_earshot else _NOT_HERE


def _feel(draft: Draft, change: proposals.ChangeFeeling, source: Source) -> Refusal | None:
    if refusal := _within_the_leads_hearing(draft):
        return refusal
    if change.amount > 0 and change.because in _HARMS:
        return Refusal("not_meant", "Harm earns nothing.")
    amount = min(change.amount, draft.book.plot.tuning.storyteller_step)
    if amount > 0 and change.because not in _EARNED_BY.get(change.dimension, (change.because,)):
        amount *= _UNEARNED_WEIGHT
    draft.feel(draft.book.lead.id, PLAYER, change.dimension, amount, move=change.because, source=source)
    return None


def _strain(draft: Draft, change: proposals.ChangeStrain, source: Source) -> Refusal | None:
    if refusal := _within_the_leads_hearing(draft):
        return refusal
    bonds, lead = draft.state.relationships, draft.book.lead.id
    if change.mended:
        return draft.record(relationship.decide_mend(bonds, lead, PLAYER, change.kind), source)
    hurt = any(isinstance(e.event, relationship.BondMoved) and e.event.change < 0 for e in draft.events)
    if change.kind in ("resentment", "rupture") and not hurt:
        return Refusal("not_meant", "Nothing in this turn has hurt her.")
    strain = relationship.Strain(kind=change.kind, source=_label(change.source) or source.cause)
    return draft.record(relationship.decide_strain(bonds, lead, PLAYER, strain), source)


def _promise(draft: Draft, offer: proposals.OfferPromise, source: Source) -> Refusal | None:
    by, text = _in_earshot(draft, offer.by), _label(offer.text)
    to = other_party(draft, by) if by else None
    if by is None or to is None:
        return _NOT_HERE
    if by == PLAYER and not grounds.commits_to(draft.licence, text):
        return _NOT_MEANT
    if refusal := _check_label(draft, text):
        return refusal
    promise = Promise(
        id=_new_id(draft, "promise"),
        by=by,
        to=to,
        text=text,
        due=_deadline(draft.state.stage.time, offer.due, _days_allowed(draft, by, text)),
        authored=False,
        turn=draft.state.story.turn,
    )
    # The player answers for themselves, in a later turn.
    return make_promise(draft, promise, "pending" if to == PLAYER else offer.answer, source)


def _settle(draft: Draft, change: proposals.ChangePromise, source: Source) -> Refusal | None:
    promise = draft.state.promises.by_id.get(change.id)
    if promise and promise.status != change.status:
        answering = change.status in ("accepted", "declined")
        if promise.authored and not answering:
            return Refusal("not_yours_to_decide", "The plot decides when that promise is kept or broken.")
        if promise.turn == draft.state.story.turn:
            return Refusal("too_soon", "That promise has only just been made.")
        up_to = promise.by if change.status in ("fulfilled", "broken") else promise.to
        if up_to == PLAYER and not draft.licence.acted:
            return _NOT_MEANT
    return change_promise(draft, change.id, change.status, source)


def _hand_over(draft: Draft, handover: proposals.HandOver, source: Source) -> Refusal | None:
    item, stage = draft.state.items.by_id.get(handover.id), draft.state.stage
    if item is None or not item.beliefs.keys() & set(stage.present):
        return Refusal("unknown", "There is no such item.")
    to = draft.book.find_person(handover.to) if handover.to else None
    if handover.to and to is None:
        return _NOT_HERE
    if refusal := items.check_within_reach(item, stage, to):
        return refusal
    players_own_act = item.truth.holder == PLAYER or (to == PLAYER and handover.how in ("taken", "found"))
    if players_own_act and not grounds.hands_over(draft.licence, item_name(draft.book, item)):
        return _NOT_MEANT
    # Only its owner can make a gift of a thing.
    gift_of_anothers = handover.how == "given" and item.truth.owner not in (None, item.truth.holder, to)
    how = "lent" if gift_of_anothers else handover.how
    return draft.record(items.decide_move(item, stage, how=how, to=to), source)


def _make_item(draft: Draft, made: proposals.MakeItem, source: Source) -> Refusal | None:
    holder, name = draft.book.find_person(made.holder), _label(made.name)
    if holder is None or holder not in draft.state.stage.present:
        return _NOT_HERE
    if refusal := _check_label(draft, name):
        return refusal
    if any(letters(name) in map(letters, spec.name.versions) for spec in draft.book.item_specs.values()):
        return Refusal("not_yours_to_decide", "That thing belongs to the plot and cannot be made up.")
    appeared = items.decide_improvise(
        draft.state.items, draft.state.stage, item_id=_new_id(draft, "item"), name=name, holder=holder
    )
    return draft.record(appeared, source)


def _tell(draft: Draft, told: proposals.TellFact, source: Source) -> Refusal | None:
    teller = _in_earshot(draft, told.by)
    if teller is None:
        return _NOT_HERE
    hidden = told.id in draft.book.secrets and told.id not in draft.state.knowledge.known_by(PLAYER)
    if hidden or told.id not in draft.state.knowledge.known_by(teller):
        # One answer for both, or asking would show that a secret exists.
        return Refusal("not_known", "They have no such fact to tell.")
    if any(isinstance(entry.event, knowledge.FactLearned) for entry in draft.events):
        return Refusal("too_many", "A few short beats have room for one fact.")
    if teller == PLAYER and not draft.licence.acted:
        return _NOT_MEANT
    for listener in draft.state.stage.in_earshot:
        draft.record(knowledge.decide_learn(draft.state.knowledge, listener, told.id, teller), source)
    return None


def _go(draft: Draft, way: proposals.TakeExit, source: Source) -> Refusal | None:
    book, state = draft.book, draft.state
    if way.id == state.stage.scene:
        return Refusal("no_change", "The player is there already.")
    for exit_ in book.scenes[state.stage.scene].exits:
        if exit_.to == way.id and holds(book, state, exit_.when):
            if not grounds.goes_to(draft.licence, book.say(book.scenes[way.id].name)):
                return _NOT_MEANT
            draft.wait(exit_.minutes, source)
            return draft.record([SceneEntered(scene=exit_.to)], source)
    return Refusal("not_here", "There is no way there from here.")


def _in_earshot(draft: Draft, name: str) -> str | None:
    person = draft.book.find_person(name)
    return person if person in draft.state.stage.in_earshot else None


def _new_id(draft: Draft, kind: str) -> str:
    """No authored id has a dot in it."""
    return f"{kind}.{draft.depth}.{draft.earlier_events + len(draft.events)}"


def _label(text: str) -> str:
    return " ".join(text.split())[:MAX_LABEL_LENGTH]


def _check_label(draft: Draft, label: str) -> Refusal | None:
    refusal = check_text(draft.book, draft.state, label) if label else Refusal("unknown", "It needs words.")
    if refusal:
        draft.note_refusal(refusal, Source("storyteller", "label"), "label")
    return refusal


def _days_allowed(draft: Draft, by: str, promise: str) -> int:
    """A model gives only the hour. In a plot of one night, "tomorrow" is the coming morning."""
    said = f"{promise} {draft.licence.line}" if by == PLAYER else promise
    return days_allowed(said, calendar(draft.state)) if draft.book.plot.open_ended else 0


def _deadline(now: datetime, due: str | None, days: int) -> datetime | None:
    """When the clock shows it so many `days` on, or else next. A word such as "soon" is no deadline."""
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", (due or "").strip())
    if match is None:
        return None
    moment = now.replace(hour=int(match[1]), minute=int(match[2]), second=0, microsecond=0)
    return moment + timedelta(days=days or moment <= now)
