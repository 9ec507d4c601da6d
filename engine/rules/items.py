"""Items: where each really is, and where each person believes it is."""

from typing import Literal

from engine.language.writing import letters
from engine.packs.steps import Handover
from engine.rules.base import Record, Refusal
from engine.rules.stage import Stage

MAX_IMPROVISED = 32


class Whereabouts(Record):
    """With neither holder nor place, the item is lost."""

    owner: str | None = None
    holder: str | None = None
    place: str | None = None
    hidden: bool = False
    how: Handover | None = None


class Item(Record):
    id: str
    spec: str | None
    name: str | None = None
    """Of an item that a storyteller made up, which has no spec."""
    truth: Whereabouts
    beliefs: dict[str, Whereabouts] = {}
    """By person. Someone who is not here has never heard of it."""

    def in_sight(self, scene: str) -> bool:
        return self.truth.place == scene and not self.truth.hidden


class Items(Record):
    by_id: dict[str, Item] = {}


class ItemAppeared(Record):
    type: Literal["item_appeared"] = "item_appeared"
    item: Item


class ItemMoved(Record):
    type: Literal["item_moved"] = "item_moved"
    item: str
    to: Whereabouts
    seen_by: tuple[str, ...]


class BeliefChanged(Record):
    type: Literal["belief_changed"] = "belief_changed"
    item: str
    who: str
    belief: Whereabouts


class ItemArchived(Record):
    """Keeps the state bounded. The item stays in the log."""

    type: Literal["item_archived"] = "item_archived"
    item: str


Event = ItemAppeared | ItemMoved | BeliefChanged | ItemArchived


def decide_move(
    item: Item,
    stage: Stage,
    *,
    how: Handover,
    to: str | None,
    unseen_by: tuple[str, ...] = (),
    hidden: bool = False,
) -> list[Event]:
    moved = Whereabouts(
        owner=to if how == "given" and to else item.truth.owner,
        holder=to,
        place=None if to or how == "lost" else stage.scene,
        hidden=hidden,
        how=how,
    )
    witnesses = dict.fromkeys((*stage.present, *([to] if to else [])))
    return [
        ItemMoved(item=item.id, to=moved, seen_by=tuple(who for who in witnesses if who not in unseen_by))
    ]


def check_within_reach(item: Item, stage: Stage, to: str | None) -> Refusal | None:
    """A storyteller may move only what is here, to someone who is here."""
    if to == item.truth.holder and (to or item.in_sight(stage.scene)):
        return Refusal("no_change", "It is there already.")
    if item.truth.holder not in stage.present and not item.in_sight(stage.scene):
        return Refusal("not_here", f"'{item.id}' is not at hand.")
    if to and to not in stage.present:
        return Refusal("not_here", f"'{to}' is not here.")
    return None


def decide_improvise(
    items: Items, stage: Stage, *, item_id: str, name: str, holder: str
) -> list[Event] | Refusal:
    improvised = [item for item in items.by_id.values() if item.name is not None]
    if any(letters(item.name or "") == letters(name) for item in improvised):
        return Refusal("no_change", "That item already exists.")
    events: list[Event] = []
    if len(improvised) >= MAX_IMPROVISED:
        discarded = next((item for item in improvised if item.truth.holder is None), None)
        if discarded is None:
            return Refusal("too_many", "There is no room for another item.")
        events.append(ItemArchived(item=discarded.id))
    truth = Whereabouts(owner=holder, holder=holder, how="found")
    item = Item(id=item_id, spec=None, name=name, truth=truth, beliefs=dict.fromkeys(stage.present, truth))
    return [*events, ItemAppeared(item=item)]


def decide_notice(item: Item, who: str) -> list[Event]:
    return (
        []
        if item.beliefs.get(who) == item.truth
        else [BeliefChanged(item=item.id, who=who, belief=item.truth)]
    )


def decide_look_around(items: Items, stage: Stage) -> list[Event]:
    """Everyone present comes to know what lies in plain sight."""
    visible = [item for item in items.by_id.values() if item.in_sight(stage.scene)]
    return [event for item in visible for who in stage.present for event in decide_notice(item, who)]


def evolve(items: Items, event: Event) -> Items:
    by_id = dict(items.by_id)
    match event:
        case ItemAppeared():
            by_id[event.item.id] = event.item
        case ItemMoved():
            item = by_id[event.item]
            beliefs = {**item.beliefs, **dict.fromkeys(event.seen_by, event.to)}
            by_id[item.id] = item.model_copy(update={"truth": event.to, "beliefs": beliefs})
        case BeliefChanged():
            item = by_id[event.item]
            by_id[item.id] = item.model_copy(update={"beliefs": {**item.beliefs, event.who: event.belief}})
        case ItemArchived():
            del by_id[event.item]
    return items.model_copy(update={"by_id": by_id})
