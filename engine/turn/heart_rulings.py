"""Rules on what a model says that the lead feels. Words alone are no ground for a shared moment."""

from engine.mind import flutter
from engine.mind.age import romance_bar
from engine.mind.emotions import HURTS
from engine.mind.responding import Situation
from engine.rules.base import Refusal
from engine.rules.feelings import Pause, PauseChanged
from engine.rules.relationship import BondMoved
from engine.rules.romance import RomanceRefused
from engine.storytellers.proposals import Appraise, HeartEvent
from engine.turn import stirring
from engine.turn.draft import Draft, Source

_STRONGEST, _TURNS_SINCE_A_CHECK = 0.8, 2
_UNGROUNDED = Refusal("no_change", "Nothing has happened that would bear that out.")


def rule_on_an_appraisal(draft: Draft, told: Appraise, source: Source) -> Refusal | None:
    if draft.book.lead.id not in draft.state.stage.in_earshot or stirring.risen(draft, told.emotion):
        return _UNGROUNDED
    is_cited = told.because == "line"
    why = stirring.because_of_the_line(draft, "words") if is_cited else stirring.uncited(draft, told.because)
    signal = max(0, min(_STRONGEST, told.strength))
    stirring.stir(draft, {told.emotion: signal}, why, source, tires=f"told:{told.emotion}")
    return None


def rule_on_the_heart(draft: Draft, told: HeartEvent, source: Source) -> Refusal | None:
    book, state, who = draft.book, draft.state, draft.book.lead.id
    if told.event == "romance":
        if bar := romance_bar(book, state):
            draft.record([RomanceRefused(who=who, what="proposal", bar=bar)], source)
            return Refusal("not_open", "There is no romance in this story.")
        if flutter.standing_of(book, state) not in ("ambiguous", *flutter.TOGETHER):
            return Refusal("too_soon", "They are not in love, and do not return it.")
        return None
    if stirring.is_paused(draft) or who not in state.stage.in_earshot:
        return _UNGROUNDED
    why = stirring.because_of_the_line(draft, told.event)
    if told.event == "pause":
        pause = Pause(by="self", why="asked", turn=state.story.turn)
        return draft.record([PauseChanged(who=who, paused=True, pause=pause)], source)
    if told.event == "over_it":
        stirring.get_over(draft, HURTS, why, source)
    elif _is_grounded(draft, told):
        stirring.share(draft, told.event, why, source)
    else:
        return _UNGROUNDED
    return None


def _is_grounded(draft: Draft, told: HeartEvent) -> bool:
    situation, last = Situation(draft.book, draft.state), draft.state.checks.last
    tried = last if last and draft.state.story.turn - last.turn <= _TURNS_SINCE_A_CHECK else None
    match told.event:
        case "ordeal":
            return bool(tried and tried.attempt.skill != "luck")
        case "admired":
            return bool(tried and tried.attempt.skill != "luck" and tried.passed)
        case "understood":
            return draft.licence.acted and situation.has_a_trouble_of_her_own
        case "distance":
            return situation.has_a_trouble_of_her_own
        case _:
            return any(
                isinstance(entry.event, BondMoved) and entry.event.change < 0 for entry in draft.events
            )
