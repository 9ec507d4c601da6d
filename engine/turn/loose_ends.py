"""Opens and closes the lead's unfinished business, by what a turn says and does."""

from typing import Literal

from engine.language import conversing
from engine.language.keywords import query_terms
from engine.mind.telling import excerpt
from engine.rules import loops
from engine.rules.checks import CheckRolled
from engine.rules.items import ItemMoved
from engine.rules.loops import Loop, Outcome
from engine.rules.memory import QuestionAsked
from engine.rules.progress import MoveDone
from engine.rules.promises import PromiseChanged, PromiseProposed
from engine.rules.stage import SceneEntered
from engine.state.node import Node
from engine.turn.draft import Draft, Source

Reply = Literal["plan_done", "plan_pending", "heard"]
_SOURCE = Source("engine", "loops")
_SAME_SUBJECT, _A_TOPIC = 0.4, 3
_LONGEST = 120


def hear_reply(draft: Draft) -> Reply | None:
    """To the one that she followed up in the turn before."""
    who, turn = draft.book.lead.id, draft.state.story.turn
    loop = next((each for each in draft.state.loops.of(who).open if each.raised_turn == turn - 1), None)
    if not (loop and draft.line and who in draft.line.witnesses) or draft.licence.only_talks_about:
        return None
    news = conversing.progress(draft.line.text) if loop.kind == "plan" else None
    if news == "not_yet":
        return "plan_pending"
    _close(draft, loop, "claimed" if news == "done" else news or "answered")
    return "plan_done" if news == "done" else "heard"


def review(draft: Draft, parent: Node, *, interrupted: bool, asked_her: bool) -> None:
    who, line = draft.book.lead.id, draft.line
    draft.record(loops.decide_lapse(draft.state.loops, draft.state.stage.time), _SOURCE)
    if who not in (line.witnesses if line else draft.state.stage.in_earshot):
        return
    acted = _has_acted(draft)
    if line and not draft.licence.only_talks_about:
        for loop in draft.state.loops.of(who).open:
            if shares_subject(loop.text, line.text) and (outcome := _outcome(loop, line.text, acted)):
                _close(draft, loop, outcome)
    asked = {entry.event.beat for entry in parent.events if isinstance(entry.event, QuestionAsked)}
    if not line or draft.licence.only_talks_about or acted:
        for beat in (beat for beat in parent.beats if beat.id in asked):
            _open(draft, beat.id, "question", beat.text)
    if not line or acted or asked_her or any(isinstance(e.event, PromiseProposed) for e in draft.events):
        return
    if conversing.puts_off(line.text):
        _open(draft, line.id, "topic", line.text)
    elif plan := conversing.plan_in(line.text):
        _open(draft, line.id, "plan", plan)
    elif interrupted and draft.licence.acted and sum(query_terms(line.text).values()) >= _A_TOPIC:
        _open(draft, line.id, "topic", line.text)


def shares_subject(earlier: str, later: str) -> bool:
    terms, again = query_terms(earlier), query_terms(later)
    return bool(terms) and sum(terms[term] for term in terms if term in again) >= _SAME_SUBJECT * sum(
        terms.values()
    )


def _outcome(loop: Loop, line: str, acted: bool) -> Outcome | None:
    if loop.kind != "plan":
        return None if acted or conversing.puts_off(line) else "answered"
    news = conversing.progress(line)
    return "done" if acted else "claimed" if news == "done" else "given_up" if news == "given_up" else None


def _has_acted(draft: Draft) -> bool:
    """Whether the engine saw the player do something, as opposed to say it."""
    for event in (entry.event for entry in draft.events if not entry.cause.startswith(("event:", "clock:"))):
        match event:
            case ItemMoved() | SceneEntered() | PromiseChanged(status="fulfilled"):
                return True
            case CheckRolled() if event.passed:
                return True
            case MoveDone() if (move := draft.book.moves[event.move]).kind == "deed" and not move.check:
                return True
    return False


def _open(draft: Draft, key: str, kind: loops.Kind, text: str) -> None:
    state, who = draft.state, draft.book.lead.id
    brief = excerpt(text, longest=_LONGEST)
    draft.record(
        loops.decide_open(state.loops, who, key, kind, brief, state.stage.time, state.story.turn), _SOURCE
    )


def _close(draft: Draft, loop: Loop, outcome: Outcome) -> None:
    draft.record([loops.closing(draft.book.lead.id, loop, outcome, draft.state.stage.time)], _SOURCE)
