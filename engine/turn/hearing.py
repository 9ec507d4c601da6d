"""What a turn's line, or its silence, is to the lead."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.language.appraisal import appraise
from engine.language.decency import is_romantic_line
from engine.language.gestures import Appraisal
from engine.language.tone import Sounded, says_all_is_well
from engine.language.writing import ends_as_a_question, mentions
from engine.packs.fields import PLAYER
from engine.packs.moves import Move
from engine.state.node import SavedNode
from engine.storytellers.matching import matcher_for
from engine.turn.caring import bar_to
from engine.turn.draft import Draft

_SILENCES_TO_IGNORE = 2
_TURNS_TO_HEAR_IT_AGAIN = 6
_COURTESIES = ("greet", "farewell", "asks_how", "thanks")
_BY_TOUCH = ("hug", "touch", "kiss")


class Heard(NamedTuple):
    appraisal: Appraisal | None = None
    move: Move | None = None
    """The one that the line would play."""
    is_neutral: bool = False
    """The words alone show no feeling."""


def sounded(draft: Draft) -> Sounded | None:
    """Some voices always waver, so she does not remark on it turn after turn."""
    manner, turn = draft.state.manners.of(draft.book.lead.id), draft.state.story.turn
    return None if manner.times("hears_it", since=turn - _TURNS_TO_HEAR_IT_AGAIN) else draft.sounded


def hear(draft: Draft, recent: Sequence[SavedNode], *, by_model: bool) -> Heard:
    if not draft.line:
        return Heard(Appraisal("dismiss") if _is_ignored(draft, recent) else None)
    text, lead, matcher = draft.line.text, draft.book.lead, matcher_for(draft.book)
    names = draft.book.names_of(lead.id)
    move = matcher.certain(draft.state, text) if by_model else matcher.best(draft.state, text)
    written = Appraisal(move.gesture) if move and move.gesture else None
    # The author knows what their own suggestion means.
    read = None if move and text in recent[-1].node.suggestions else appraise(text, names)
    if read and read.gesture == "lewd":
        return Heard(read, move)
    if (
        bar_to(draft, "flirt")
        and not bar_to(draft, read.gesture if read else None)
        and is_romantic_line(text)
    ):
        return Heard(Appraisal("flirt"), move)
    is_out_of_reach = lead.id not in draft.state.stage.present
    if read and read.gesture in _BY_TOUCH and is_out_of_reach and not bar_to(draft, read.gesture):
        read = None
    is_barred = written and bar_to(draft, written.gesture)
    is_neutral = not is_barred and (not read or read.gesture in _COURTESIES or says_all_is_well(text))
    is_unread = not read or is_barred or _is_for_another(draft, text, names, move)
    return Heard(written if is_unread else read, move, is_neutral)


def _is_for_another(draft: Draft, line: str, names: Sequence[str], move: Move | None) -> bool:
    """In company, "you" may be anyone."""
    book = draft.book
    others = [book.cast[who] for who in draft.state.stage.in_earshot if who not in (PLAYER, book.lead.id)]
    if not others or any(mentions(line, name) for name in names):
        return False
    if move and not (move.gesture or move.small_talk) and (move.kind == "deed" or move.hint):
        return True
    return any(mentions(line, name) for each in others for name in (*each.name.versions, *each.aliases))


def _is_ignored(draft: Draft, recent: Sequence[SavedNode]) -> bool:
    """In a story, Continue only turns the page. In a talk, it leaves her question hanging."""
    asking, *silences = (each.node for each in recent[-_SILENCES_TO_IGNORE:])
    if not (draft.book.plot.open_ended and draft.action == "wait" and silences and asking.line):
        return False
    has_asked = any(
        beat.speaker == draft.book.lead.id and ends_as_a_question(beat.text) for beat in asking.beats[-1:]
    )
    return has_asked and all(node.action == "wait" for node in silences)
