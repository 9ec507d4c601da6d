"""Reads the path from a node toward its root, and the state at its end."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import chain, islice
from typing import Annotated, Any, TypeGuard, get_args, get_origin

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection, LargeBinary, bindparam, cast, literal, select
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.state.node import Node, Position, SavedNode
from engine.state.reducer import State
from engine.store.tables import checkpoints, nodes

CHECKPOINT_EVERY = 32
RECENT_NODES = 48

_start = select(nodes.c.id, nodes.c.parent, literal(1).label("step")).where(nodes.c.id == bindparam("node"))
_up = _start.cte("up", recursive=True)
_up = _up.union_all(
    select(nodes.c.id, nodes.c.parent, _up.c.step + 1).where(
        nodes.c.id == _up.c.parent, _up.c.step < RECENT_NODES
    )
)
_above = nodes.alias("above")
_PAGE_OF_ANCESTORS = (
    select(nodes, _above.c.hash.label("parent_hash"))
    .select_from(_up.join(nodes, nodes.c.id == _up.c.id).outerjoin(_above, _above.c.id == nodes.c.parent))
    .order_by(_up.c.step)
)
_WITH_PARENT_HASH = select(nodes, _above.c.hash.label("parent_hash")).outerjoin(
    _above, _above.c.id == nodes.c.parent
)
# As bytes, since damaged text could not be read at all.
_CHECKPOINT = select(*(cast(part, LargeBinary) for part in checkpoints.c["seal", "state"])).where(
    checkpoints.c.node == bindparam("node")
)
_PAGE = 500


def node_hash(parent_hash: str, body: bytes) -> str:
    return sha256(parent_hash.encode() + body).hexdigest()


def is_sealed(body: object, key: object, seal: object) -> TypeGuard[bytes]:
    """Of values as a damaged file may give them. A node's `key` is its parent's hash."""
    return isinstance(body, bytes) and isinstance(key, str) and node_hash(key, body) == seal


def has_digest(content: object, digest: object) -> TypeGuard[bytes]:
    return isinstance(content, bytes) and sha256(content).hexdigest() == digest


def ancestors(connection: Connection, node_id: int) -> Iterator[SavedNode]:
    """The node itself first, each checked against its hash. Reads only as far as it is asked to."""
    following: int | None = node_id
    while following is not None:
        rows = connection.execute(_PAGE_OF_ANCESTORS, {"node": following}).all()
        if not rows:
            raise GameError("save_damaged", f"Turn {following} is missing from the save.")
        for row in rows:
            yield verified_node(row, row.parent_hash or "")
        following = rows[-1].parent


def sound_nodes(connection: Connection, node_ids: Sequence[int]) -> Iterator[SavedNode]:
    """In the order given, passing over any that is damaged: one bad turn must not spoil a whole search."""
    for start in range(0, len(node_ids), _PAGE):
        page = node_ids[start : start + _PAGE]
        rows = {row.id: row for row in connection.execute(_WITH_PARENT_HASH.where(nodes.c.id.in_(page)))}
        for row in (rows[node_id] for node_id in page):
            try:
                yield verified_node(row, row.parent_hash or "")
            except GameError:
                continue


def node_ids_of(connection: Connection, story: str) -> Sequence[int]:
    """Oldest first, so a parent is ahead of its children."""
    return connection.scalars(select(nodes.c.id).where(nodes.c.story == story).order_by(nodes.c.id)).all()


def every_sound_node(
    connection: Connection, story: str, among: Sequence[int] | None = None
) -> Iterator[tuple[SavedNode, State, State]]:
    """Each node of a story that can be reached, with the states before and after it."""
    node_ids = node_ids_of(connection, story) if among is None else among
    last: int | None = None
    state = State()
    for saved in sound_nodes(connection, node_ids):
        with suppress(GameError):
            before = state if saved.parent == last else resume(connection, story, saved.id).before
            last, state = saved.id, saved.node.applied_to(before)
            yield saved, before, state


def verified_node(row: Any, parent_hash: str) -> SavedNode:
    if not is_sealed(row.body, parent_hash, row.hash):
        raise GameError("save_damaged", f"Turn {row.depth} has changed since it was saved.")
    try:
        return SavedNode(row.id, row.parent, row.depth, row.hash, Node.model_validate_json(row.body))
    except ValidationError as error:
        # The bytes are the ones that were written, so their writer knew more than we do.
        message = f"Turn {row.id} was saved by a newer version. Update the game."
        raise GameError("save_too_new", message) from error


def resume(connection: Connection, story: str, node_id: int) -> Position:
    """Replays from the nearest sound checkpoint above the node, and restores any missing on the way."""
    upward = ancestors(connection, node_id)
    path = list(islice(upward, RECENT_NODES))
    recent = tuple(reversed(path))
    state, to_replay = State(), [path[0]]
    for saved in chain(path[1:], upward):
        if checkpoint := read_checkpoint(connection, saved):
            state = checkpoint
            break
        to_replay.append(saved)
    before = state
    for saved in reversed(to_replay):
        before, state = state, saved.node.applied_to(state)
        keep_checkpoint(connection, saved, state)
    return Position(story, recent, before, state)


def keep_checkpoint(connection: Connection, saved: SavedNode, state: State) -> None:
    if saved.depth % CHECKPOINT_EVERY == 0:
        stored = state.model_dump_json().encode()
        row = {"node": saved.id, "seal": _seal(saved, stored), "state": stored}
        connection.execute(insert(checkpoints).prefix_with("OR REPLACE"), row)


def read_checkpoint(connection: Connection, saved: SavedNode) -> State | None:
    if saved.depth % CHECKPOINT_EVERY:
        return None
    row = connection.execute(_CHECKPOINT, {"node": saved.id}).first()
    if row is None or not row.state or row.seal != _seal(saved, row.state).encode():
        return None
    return State.model_validate_json(row.state)


def _seal(saved: SavedNode, stored: bytes) -> str:
    """Breaks if the checkpoint is damaged, belongs to another node, or has another version's fields."""
    return sha256((_state_shape() + saved.hash).encode() + stored).hexdigest()


@cache
def _state_shape() -> str:
    return sha256(_shape_of(State).encode()).hexdigest()


def _shape_of(kind: object) -> str:
    """Its fields, their types and their defaults. A JSON Schema tells no more, and is slow to make."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = kind.model_fields.items()
        return str([(name, _shape_of(field.annotation), field.default) for name, field in fields])
    if get_origin(kind) is Annotated:
        return _shape_of(get_args(kind)[0])
    parts = [_shape_of(part) for part in get_args(kind)]
    return f"{get_origin(kind)}[{' '.join(parts)}]" if parts else repr(kind)
