"""The record of her feelings along a branch, read from its nodes, and the player's own changes to it."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import TypeGuard, get_args

from sqlalchemy import Connection

from engine.errors import GameError
from engine.mind import closeness, emotions, flutter, mood, showing
from engine.mind.age import romance_bar
from engine.mind.responding import HABIT_FROM
from engine.mind.telling import excerpt
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.rules import feelings, life, manners, romance
from engine.rules.feelings import CITING, Change, Pause, PauseChanged, Stirred, Voided, Why
from engine.rules.memory import TakenToHeart
from engine.state.node import Node, Position, Recorded, SavedNode
from engine.state.queries import calendar
from engine.state.reducer import State
from engine.store import paths, tree
from engine.turn.draft import Draft, Source, Staging
from engine.turn.opening import AUTHOR
from engine.view.builder import feeling_view
from engine.view.feelings import Cause, Entry, EntryKind, Hurt, Ledger, Reading, Temper
from engine.view.staging import clock_face

TURNS_AT_ONCE, _FURTHEST_BACK, _QUOTED = 200, 2000, 120
_PAUSED = Wording(en="{{char}}'s feelings are paused.", zh="{{char}}的情绪暂停了。")
_RESUMED = Wording(en="{{char}}'s feelings go on.", zh="{{char}}的情绪恢复了。")
_VOIDED = Wording(en="A moment loses its hold on {{char}}.", zh="有一个瞬间，{{char}}不再放在心上了。")
_SOURCE = Source("player", "ledger")


def temper(connection: Connection, book: Book, position: Position, name: str) -> Temper:
    """`name` is one that the player has told her."""
    state, who = position.state, book.lead.id
    heart, manner = state.feelings.of(who), state.manners.of(who)
    emotion = showing.leading(book, state).emotion
    return Temper(
        feeling=feeling_view(book, state),
        cause=_cause(connection, position, heart.felt[emotion].why) if emotion else None,
        address=showing.address(book, state, name),
        romance_bar=romance_bar(book, state),
        firsts=state.romance.of(who).firsts,
        ways={
            way: "dropped" if liked < 0 else "habit" if liked >= HABIT_FROM else "liked"
            for way, liked in manner.ways.items()
            if liked
        },
        changes=tuple(each.fields for each in manner.changes),
        pause_reason=heart.paused.why if heart.paused else "",
        hurts=tuple(kind for kind in get_args(Hurt) if closeness.has_strain(book, state, kind)),
    )


def ledger(connection: Connection, book: Book, position: Position, before: str | None) -> Ledger:
    path = list(
        islice(paths.ancestors(connection, position.here.id), _FURTHEST_BACK if before else TURNS_AT_ONCE)
    )
    start = 0
    if before:
        last = tree.find_node(connection, position.story, before)
        if not (start := next((index + 1 for index, saved in enumerate(path) if saved.id == last), 0)):
            raise GameError("unknown_node", f"That node is not among this branch's last {_FURTHEST_BACK:,}.")
    page = path[start : start + TURNS_AT_ONCE][::-1]
    voided = {key for saved in path for key in _voided_in(saved.node)}
    state = paths.resume(connection, position.story, page[0].id).before if page else position.state
    entries: list[Entry] = []
    curve = []
    for saved in page:
        state = saved.node.applied_to(state)
        entries += _entries(book, saved, state, voided)
        curve.append(_reading(book, saved, state))
    cited = (each for each in entries if each.kind == "stirred" and each.reason in CITING and not each.voided)
    has_earlier = page and page[0].depth and start + TURNS_AT_ONCE < _FURTHEST_BACK
    return Ledger(
        entries=tuple(entries),
        curve=tuple(curve),
        causes=dict(Counter(each.what for each in cited).most_common()),
        hostility=round(showing.hostility(book, position.state), 2),
        earlier=str(page[0].id) if has_earlier else None,
    )


def pause(book: Book, position: Position, paused: bool, why: str, now: datetime) -> tuple[Node, State]:
    draft, who = Draft.after(position, book), book.lead.id
    if paused == bool(draft.state.feelings.of(who).paused):
        raise GameError("bad_request", f"The feelings are {'already' if paused else 'not'} paused.")
    made = Pause(by="player", why=why, turn=draft.state.story.turn)
    draft.record([PauseChanged(who=who, paused=paused, pause=made)], _SOURCE)
    return _finish(draft, position, _PAUSED if paused else _RESUMED, now)


def void(
    connection: Connection, book: Book, position: Position, entry: str, now: datetime
) -> tuple[Node, State]:
    saved, index, event = _left_to_void(connection, book, position, entry)
    draft = Draft.after(position, book)
    made_at = next((each.at for each in event.felt.values()), saved.node.story_time)
    why = Why(reason="event", depth=saved.depth, event=index, what=event.why.what)
    heart = draft.state.feelings.of(event.who)
    draft.record([emotions.decide_void(heart, event, made_at, why, draft.state.stage.time)], _SOURCE)
    return _finish(draft, position, _VOIDED, now)


def _left_to_void(
    connection: Connection, book: Book, position: Position, entry: str
) -> tuple[SavedNode, int, Stirred]:
    """Its node, its place among that node's events, and the change itself."""
    for saved in islice(paths.ancestors(connection, position.here.id), _FURTHEST_BACK):
        if entry in _voided_in(saved.node):
            break
        for index, event in enumerate(each.event for each in saved.node.events):
            if _key(saved.depth, index) == entry and _is_voidable(event) and _is_hers(book, event):
                return saved, index, event
    raise GameError("unknown_entry", "This branch has no such entry left to void.")


def _finish(draft: Draft, position: Position, wording: Wording, now: datetime) -> tuple[Node, State]:
    staging = Staging(draft.book.lead.id, showing.face(draft.book, draft.state))
    draft.show_unguarded("narration", None, draft.book.say(wording), staging, _SOURCE)
    return draft.finish(AUTHOR, position.here.node.suggestions, now, "edit"), draft.state


def _cause(connection: Connection, position: Position, why: Why) -> Cause | None:
    if not (why.witnessed and why.reason in CITING):
        return None
    for saved in islice(paths.ancestors(connection, position.here.id), _FURTHEST_BACK):
        if saved.depth == why.depth:
            time = clock_face(saved.node.story_time)
            return Cause(node=str(saved.id), time=time, what=why.what, quote=_quote(saved.node, why))
    return None


def _key(depth: int, index: int | None) -> str:
    return f"{depth}e{index}"


def _voided_in(node: Node) -> Iterator[str]:
    return (_key(e.event.why.depth, e.event.why.event) for e in node.events if isinstance(e.event, Voided))


def _is_voidable(event: object) -> TypeGuard[Stirred]:
    return isinstance(event, Stirred) and max(event.changes.values(), default=1) > 0


def _quote(node: Node, why: Why) -> str:
    """Of an event: the last beat before it, unless the player's line set it off at once."""
    earlier = [beat for beat in node.beats if why.event is not None and beat.after <= why.event + 1]
    text = node.line.text if node.line else next((beat.text for beat in (*earlier[-1:], *node.beats)), "")
    if why.what == "story" and earlier:
        text = earlier[-1].text
    cited = next((each.event for index, each in enumerate(node.events) if index == why.event), None)
    if isinstance(cited, TakenToHeart):
        text = next((beat.text for beat in node.beats if beat.id == cited.memory), text)
    return excerpt(text, longest=_QUOTED)


def _reading(book: Book, saved: SavedNode, state: State) -> Reading:
    heart, now = state.feelings.of(book.lead.id), state.stage.time
    return Reading(
        node=str(saved.id),
        turn=state.story.turn,
        time=calendar(state),
        emotions={each: round(level, 1) for each, level in emotions.levels(heart, now).items() if level >= 1},
        valence=heart.mood.valence,
        arousal=heart.mood.arousal,
        fatigue=round(mood.fatigue(heart, now), 2),
        flutter=round(flutter.flutter_of(state.romance.of(book.lead.id), now), 1),
    )


def _is_hers(book: Book, event: object) -> bool:
    """What is about none of the company, such as an errand, is the plot's lead's."""
    who = getattr(event, "who", None)
    return who == book.lead.id if who in book.company else book is book.host


def _entries(book: Book, saved: SavedNode, state: State, voided: set[str]) -> Iterator[Entry]:
    for index, recorded in enumerate(saved.node.events):
        if not (_is_hers(book, recorded.event) and (described := _described(recorded))):
            continue
        (kind, what, changes), event, key = described, recorded.event, _key(saved.depth, index)
        why = event.why if isinstance(event, Change | romance.MomentShared) else None
        is_quoted = (why.reason in CITING and kind != "voided") if why else kind in ("refused", "first")
        yield Entry.model_validate(
            {
                "id": key,
                "node": str(saved.id),
                "turn": state.story.turn,
                "time": calendar(state),
                "kind": kind,
                "by": event.pause.by if isinstance(event, PauseChanged) else recorded.actor,
                "reason": why.reason if why else "",
                "what": what,
                "quote": _quote(saved.node, why or Why(reason="line", depth=0)) if is_quoted else "",
                "witnessed": why.witnessed if why else True,
                "changes": {name: change for name, change in changes.items() if change},
                "voidable": _is_voidable(event) and key not in voided,
                "voided": key in voided,
            }
        )


def _described(recorded: Recorded) -> tuple[EntryKind, str, dict[str, float]] | None:
    match event := recorded.event:
        case Change():
            kinds: dict[type, EntryKind] = {
                feelings.GotOver: "got_over",
                feelings.Woke: "woke",
                Voided: "voided",
            }
            kind = kinds.get(type(event), "stirred" if _is_voidable(event) else "eased")
            return kind, event.why.what, {**dict(event.changes.items()), **dict(event.mood_change)}
        case PauseChanged():
            return "paused" if event.paused else "resumed", event.pause.why, {}
        case romance.MomentShared():
            return "moment", event.moment, {"flutter": event.change}
        case romance.StandingChanged():
            return "standing", event.standing, {}
        case romance.FirstShared():
            return "first", event.first, {}
        case romance.RomanceRefused():
            return "refused", event.bar, {}
        case manners.SheetChangeAnnounced():
            return "sheet", " ".join(event.change.fields), {}
        case life.ExceptionMade() if event.excuse != "welcome":
            return "exception", event.excuse, {}
        case life.ErrandSettled():
            return "errand", f"{event.outcome}: {event.text}", {}
        case life.HabitFormed():
            return "habit", event.text, {}
        case feelings.Drifted():
            return "drifted", "opened" if event.change > 0 else "closed", {"drift": event.change}
        case manners.VoiceFlagged():
            return "flagged", f"{event.flag.fault}: {event.flag.words}", {}
    return None
