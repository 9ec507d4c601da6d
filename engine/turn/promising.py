"""Making and settling a promise, and what each does to a relationship."""

from engine.packs.fields import PLAYER, Dimension, PromiseStatus, StrainKind
from engine.rules.base import Refusal
from engine.rules.promises import Promise, decide_propose, decide_status
from engine.rules.relationship import Strain, decide_strain
from engine.state.queries import holds
from engine.turn.draft import Draft, Source

_FELT_BY_RECEIVER: dict[PromiseStatus, dict[Dimension, float]] = {
    "accepted": {"hope": 8},
    "fulfilled": {"trust": 10},
    "broken": {"trust": -8, "hope": -8},
}
_FELT_BY_GIVER: dict[PromiseStatus, dict[Dimension, float]] = {"accepted": {"hope": 4}}
# A promise that the plot did not foresee is usually a small one, and is easy to farm.
_IMPROVISED_WEIGHT = 0.4


def make_promise(draft: Draft, promise: Promise, answer: str, source: Source) -> Refusal | None:
    if len(draft.book.company) > 1:
        promise = promise.model_copy(update={"witnesses": draft.state.stage.in_earshot})
    proposed = decide_propose(draft.state.promises, promise, draft.state.stage.time)
    if refusal := draft.record(proposed, source):
        return refusal
    if answer == "pending":
        return None
    return change_promise(draft, promise.id, "accepted" if answer == "accepted" else "declined", source)


def change_promise(draft: Draft, promise_id: str, status: PromiseStatus, source: Source) -> Refusal | None:
    if refusal := draft.record(decide_status(draft.state.promises, promise_id, status), source):
        return refusal
    promise = draft.state.promises.by_id[promise_id]
    outcome = source if status == "accepted" else Source("engine", f"promise:{promise_id}")
    weight = 1 if promise.authored else _IMPROVISED_WEIGHT
    move = f"promise:{promise_id}:{status}" if promise.authored else f"promise:{status}"
    sides: tuple[tuple[str, str, dict[PromiseStatus, dict[Dimension, float]], StrainKind], ...] = (
        (promise.to, promise.by, _FELT_BY_RECEIVER, "resentment"),
        (promise.by, promise.to, _FELT_BY_GIVER, "guilt"),
    )
    for who, toward, felt, if_broken in sides:
        if who not in draft.book.characters:
            continue
        for dimension, amount in felt.get(status, {}).items():
            draft.feel(who, toward, dimension, amount * weight, move=move, source=outcome)
        if status == "broken":
            strain = Strain(kind=if_broken, source=f"promise:{promise_id}")
            draft.record(decide_strain(draft.state.relationships, who, toward, strain), outcome)
    return None


def review_promises(draft: Draft) -> None:
    """The deadline is looked at first: doing the deed late does not keep a promise."""
    for promise in draft.state.promises.by_id.values():
        kept_when = draft.book.promises[promise.id].kept_when if promise.authored else None
        source = Source("engine", f"promise:{promise.id}")
        if promise.overdue(draft.state.stage.time):
            change_promise(
                draft, promise.id, "broken" if promise.status == "accepted" else "declined", source
            )
        elif promise.status == "accepted" and kept_when and holds(draft.book, draft.state, kept_when):
            change_promise(draft, promise.id, "fulfilled", source)


def other_party(draft: Draft, by: str) -> str | None:
    """Whom an improvised promise is made to."""
    if by != PLAYER:
        return PLAYER
    listeners = [who for who in draft.state.stage.in_earshot if who != PLAYER]
    return draft.book.lead.id if draft.book.lead.id in listeners else next(iter(listeners), None)
