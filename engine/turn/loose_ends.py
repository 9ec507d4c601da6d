"""Opens and closes the lead's unfinished business, by what a turn says and does."""

import re
from functools import partial
from typing import Literal

from engine.language import conversing, tidings
from engine.language.keywords import query_terms
from engine.language.replying import is_grave, refers_back
from engine.mind.telling import excerpt
from engine.rules import loops
from engine.rules.checks import CheckRolled
from engine.rules.items import ItemMoved
from engine.rules.loops import Loop, Outcome
from engine.rules.memory import MemoryRaised, QuestionAsked
from engine.rules.progress import MoveDone
from engine.rules.promises import PromiseChanged, PromiseProposed
from engine.rules.stage import SceneEntered
from engine.state.node import Beat, Line, Node
from engine.turn.draft import Draft, Source
from engine.turn.initiative import has_come_due, time_ahead

Reply = Literal["plan_done", "plan_pending", "bad_news", "heard"]
_SOURCE = Source("engine", "loops")
_SAME_SUBJECT, _SAME_PLAN, _A_TOPIC = 0.4, 0.5, 3
_LONGEST, _TURNS_TO_TELL = 120, 4
_TIME_WORDS = re.compile(
    r"(?i)\b(?:go(?:ing)?|got|tomorrow|next|week(?:end)?)\b|[明后後][天早晚]|[周週]末|下[周週]|[去要得]"
)


def hear_reply(draft: Draft) -> Reply | None:
    """To the one that she followed up in the turn before. News of a plan may come a little later."""
    who, turn = draft.book.lead.id, draft.state.story.turn
    raised = {turn - each.raised_turn: each for each in draft.state.loops.of(who).open if each.raised_turn}
    loop = raised.get(1)
    if not loop and draft.line and tidings.tells_how_it_went(draft.line.text):
        plans = (
            each for ago, each in sorted(raised.items()) if ago <= _TURNS_TO_TELL and each.kind == "plan"
        )
        loop = next((each for each in plans if has_come_due(each, draft.state)), None)
    if not (loop and draft.line and who in draft.line.witnesses) or draft.licence.only_talks_about:
        return None
    text = draft.line.text
    if conversing.puts_off(text) or conversing.sets_boundary(text):
        return None
    if loop.kind != "plan":
        _close(draft, loop, "answered")
        return "heard"
    is_due, news = has_come_due(loop, draft.state), conversing.progress(text)
    if is_due and tidings.went_badly(text):
        _close(draft, loop, "claimed")
        return "bad_news"
    if not is_due and conversing.verdict(text) and news != "given_up":
        # She asked whether the player was ready, and not whether it was done.
        return "heard"
    if news == "not_yet":
        return "plan_pending"
    if news or (is_due and refers_back(text)):
        _close(draft, loop, "given_up" if news == "given_up" else "claimed")
    return "plan_done" if news == "done" else "heard"


def questions_in(node: Node, who: str) -> list[Beat]:
    """Those of hers that she really wants answered."""
    asked = {entry.event.beat for entry in node.events if isinstance(entry.event, QuestionAsked)}
    return [beat for beat in node.beats if beat.id in asked and beat.speaker == who]


def review(draft: Draft, parent: Node, *, cut_off: bool, asked_her: bool, answered_her: bool) -> None:
    """A line is `cut_off` if the plot broke in before it had a proper answer."""
    who, line = draft.book.lead.id, draft.line
    ahead = partial(time_ahead, state=draft.state)
    draft.record(loops.decide_lapse(draft.state.loops, draft.state.stage.time, ahead), _SOURCE)
    if who not in (line.witnesses if line else draft.state.stage.in_earshot):
        return
    if line and conversing.sets_boundary(line.text):
        _draw_boundary(draft, line, parent)
        return
    acted = _has_acted(draft)
    if line and not draft.licence.only_talks_about:
        for loop in draft.state.loops.of(who).open:
            if _is_about(draft, loop, line.text) and (outcome := _outcome(loop, line.text, acted)):
                _close(draft, loop, outcome)
    if acted or not answered_her:
        for beat in questions_in(parent, who):
            _open(draft, beat.id, "question", beat.text)
    if not line or acted or asked_her or is_grave(line.text) or line.text in parent.suggestions:
        return
    if any(isinstance(entry.event, PromiseProposed) for entry in draft.events):
        return
    if conversing.puts_off(line.text):
        _open(draft, line.id, "topic", line.text)
    elif plan := conversing.plan_in(line.text):
        _open(draft, line.id, "plan", plan)
    elif cut_off and draft.licence.acted and sum(query_terms(line.text).values()) >= _A_TOPIC:
        _open(draft, line.id, "topic", line.text)


def shares_subject(earlier: str, later: str, least: float = _SAME_SUBJECT) -> bool:
    terms, again = query_terms(earlier), query_terms(later)
    return bool(terms) and sum(terms[term] for term in terms if term in again) >= least * sum(terms.values())


def _draw_boundary(draft: Draft, line: Line, parent: Node) -> None:
    """In "don't ask me that again", the subject is in what she has just asked."""
    who = draft.book.lead.id
    raised = any(isinstance(entry.event, MemoryRaised | loops.LoopRaised) for entry in parent.events)
    texts = (line.text, *(beat.text for beat in parent.beats[-1:] if raised and who in beat.witnesses))
    text = " , ".join(excerpt(each, longest=2 * _LONGEST) for each in texts)
    draft.record([loops.BoundaryDrawn(who=who, memory=line.id, text=text)], _SOURCE)


def _is_about(draft: Draft, loop: Loop, line: str) -> bool:
    """Once its day has come, one word of a plan is enough: "I failed the exam"."""
    if loop.kind == "plan" and has_come_due(loop, draft.state):
        return not set(query_terms(_TIME_WORDS.sub(" ", loop.text))).isdisjoint(query_terms(line))
    return shares_subject(loop.text, line)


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
    if any(each.kind == kind == "plan" and _is_same(each.text, brief) for each in state.loops.of(who).open):
        return
    draft.record(
        loops.decide_open(state.loops, who, key, kind, brief, state.stage.time, state.story.turn), _SOURCE
    )


def _is_same(earlier: str, later: str) -> bool:
    """Two plans for tomorrow are not one plan."""
    terms, again = set(query_terms(earlier)), set(query_terms(later))
    return len(terms & again) > _SAME_PLAN * len(terms | again)


def _close(draft: Draft, loop: Loop, outcome: Outcome) -> None:
    draft.record([loops.closing(draft.book.lead.id, loop, outcome, draft.state.stage.time)], _SOURCE)
