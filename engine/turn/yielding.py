"""Whether a line is answered from memory or by the plot, when there is no model. The plot comes first."""

import re
from dataclasses import dataclass

from engine.language import conversing
from engine.language.corrections import disowned
from engine.language.detail import DEAR
from engine.language.details import details_in
from engine.language.replying import is_a_crisis, is_grave, refers_back
from engine.language.statements import statements_in
from engine.language.writing import mentions
from engine.mind.recollection import Recollection
from engine.packs.moves import Move
from engine.packs.reminiscence import Occasion
from engine.rules.feelings import Stirred
from engine.rules.manners import Noticed
from engine.rules.progress import FlagChanged, MoveChosen, MoveDone, VariantUsed
from engine.rules.relationship import BondMoved
from engine.rules.stage import TimePassed
from engine.storytellers.matching import matcher_for
from engine.storytellers.offline import fallback_move
from engine.turn import own_past, reminiscing
from engine.turn.draft import Draft
from engine.turn.moves import play_move
from engine.turn.reminiscing import Remark

_AWAITED = 5
"""From this priority on, a move is what the scene is waiting for."""
_IDLE_EVENTS = (TimePassed, BondMoved, MoveChosen, MoveDone, VariantUsed, Stirred, Noticed)


@dataclass(frozen=True)
class Response:
    remarks: tuple[Remark, ...] = ()
    """The first that can be made is. If none can, the plot answers as it would have."""
    leads_in: bool = False
    """The plot's own answer follows the remark."""
    wordless: Move | None = None
    """Played after the remark for its effects alone."""


def respond(draft: Draft, known: Recollection, line: str, reply: Occasion | None) -> Response:
    """`reply` is what the line is as an answer to her question of the turn before."""
    matcher, asked = matcher_for(draft.book), known.asked or known.slot_asked
    told = tuple(reminiscing.acknowledgements(draft, known, line))
    otherwise = tuple(reminiscing.instead_of_puzzlement(draft, known, line))
    if not (told or known.slot_asked or known.bad_news) and (past := _from_her_past(draft, known, line)):
        return past
    if not (asked or reply or told or otherwise):
        return Response()
    answers = (*reminiscing.answers(draft, known), Remark("blank")) if asked else ()
    replies = (Remark(reply),) if reply else ()
    if reminiscing.is_bad_news(known, line) and not asked:
        remarks = (*told, *otherwise)
    elif reply == "heard":
        # "It's called Biscuit" deserves more than a nod.
        is_news = conversing.puts_off(line) or conversing.plan_in(line)
        remarks = (*answers, *told, *(otherwise if is_news else ()), *replies)
    else:
        remarks = (*answers, *replies, *told, *otherwise)

    move = matcher.best(draft.state, without_names(draft, known, line))
    if move is None:
        move = fallback_move(draft.book, draft.state, "unmatched")
        if move is None or move.small_talk:
            return Response(remarks, wordless=move)
        return Response(remarks, leads_in=not is_idle(draft, move))
    if draft.book.plot.has_stock_reminiscences or move.kind == "deed" or move.check:
        return Response()
    if move.small_talk:
        # A repeated greeting or a likeness to an old line is no reason to change a stock answer.
        return Response(tuple(each for each in remarks if each.occasion != "reminded"), wordless=move)
    is_meant = matcher.certain(draft.state, line) is move
    if (known.bad_news or reply == "bad_news") and not (asked or is_meant or is_a_crisis(line)):
        return Response(remarks, leads_in=move.priority >= _AWAITED)
    if is_a_crisis(line) or (is_grave(line) and not any(each.gone for each in known.told)):
        return Response()
    if move.priority >= _AWAITED and not known.slot_asked:
        return Response(told, leads_in=True)
    # "What is my job?" is the plot's own question until the player has told her one.
    if known.slot_asked and (answers[:-1] or not is_meant):
        return Response(answers)
    if is_meant and reply in (None, "heard"):
        return Response(told, leads_in=True)
    if asked:
        # What she cannot recall may still be something that the plot has an answer to.
        return Response(answers[:-1])
    is_a_reply = reply and (reply != "heard" or refers_back(line))
    if (is_a_reply or is_grave(line)) and is_idle(draft, move):
        return Response(remarks)
    if told and disowned(line, known.superseded.values()):
        # The "sorry" of "Sorry, I meant Bisquit, not Biscuit" is no apology.
        return Response(remarks)
    rest = _apart_from_the_telling(line, known)
    if rest is not None and not is_grave(line) and not (rest and matcher.best(draft.state, rest)):
        # "My cat is called Biscuit" only resembles a question about food.
        return Response(remarks)
    settled = replies if reply in ("confirmed", "corrected") else ()
    return Response((*settled, *told), leads_in=True)


def _from_her_past(draft: Draft, known: Recollection, line: str) -> Response | None:
    if "own_past" not in draft.book.plot.reminiscences:
        return None
    question = own_past.Question(draft, line, matcher_for(draft.book).best(draft.state, line))
    if not (past := tuple(question.recollections(known))):
        return None
    answers = reminiscing.answers(draft, known) if known.asked else ()
    return Response((*answers, *past), wordless=question.subject)


def without_names(draft: Draft, known: Recollection, line: str) -> str:
    """A cat called Biscuit is not food, though "a biscuit" still is."""
    plain = line
    for detail in (each.memory.details[0] for each in known.spoken_of):
        if detail.kind in DEAR and detail.value:
            name = re.escape(detail.value)
            if detail.value.isascii():
                plain = re.sub(
                    rf"(?i)(?<!\ba )(?<!\bthe )(?<!\bsome )(?<!\bany )\b{name}\b", "someone", plain
                )
            else:
                plain = re.sub(rf"(?<![吃喝个块杯碗点]){name}", "某某", plain)
    return line if plain == line or matcher_for(draft.book).certain(draft.state, line) else plain


def move_despite_names(draft: Draft, known: Recollection, line: str) -> Move | None:
    """The plot's answer, where a name would lead the storyteller to another."""
    if (plain := without_names(draft, known, line)) == line:
        return None
    return matcher_for(draft.book).best(draft.state, plain) or fallback_move(
        draft.book, draft.state, "unmatched"
    )


def play_wordlessly(draft: Draft, move: Move) -> None:
    draft.muted = True
    play_move(draft, move)
    draft.muted = False


def _apart_from_the_telling(line: str, known: Recollection) -> str | None:
    """The clauses that tell no detail, plan or boundary, and put nothing off. None if that is all of them."""
    values, plan = [each.value for each in known.told if each.value], conversing.plan_in(line) or ""
    clauses = [said.typed for said in statements_in(line)]
    others = [
        clause
        for clause in clauses
        if not (known.told and details_in(clause))
        and not any(mentions(clause, value) for value in values)
        and not (clause in plan or conversing.puts_off(clause) or conversing.sets_boundary(clause))
    ]
    return None if others == clauses else ", ".join(others)


def is_idle(draft: Draft, move: Move) -> bool:
    """Whether it would do nothing now but talk, and move her feelings a little."""
    if move.hint:
        return False
    restore, before, flags = draft.savepoint(), len(draft.events), draft.state.progress.flags
    play_wordlessly(draft, move)
    events = [entry.event for entry in draft.events[before:]]
    same_flags = set(draft.state.progress.flags) == set(flags)
    restore()
    return same_flags and all(isinstance(event, (*_IDLE_EVENTS, FlagChanged)) for event in events)
