"""How one character stands toward another: six dimensions, and strains with their sources."""

from typing import Literal

from engine.packs.fields import DIMENSIONS, Dimension, StrainKind
from engine.packs.plot import Tuning
from engine.rules.base import Record, excluding, including

STARTING_FIGURE = 10
MAX_STRAINS = 24
# Part of the save format, since `evolve` uses it: how many changes back a move still counts as a repeat.
REPEAT_WINDOW = 48


class Strain(Record):
    kind: StrainKind
    source: str


class Bond(Record):
    figures: dict[Dimension, float] = dict.fromkeys(DIMENSIONS, float(STARTING_FIGURE))
    strains: tuple[Strain, ...] = ()
    recent_moves: tuple[str, ...] = ()


class Relationships(Record):
    bonds: dict[str, dict[str, Bond]] = {}
    """By who feels it, then toward whom."""

    def bond(self, who: str, toward: str) -> Bond:
        return self.bonds.get(who, {}).get(toward) or Bond()


class BondEvent(Record):
    who: str
    toward: str


class BondFormed(BondEvent):
    type: Literal["bond_formed"] = "bond_formed"
    figures: dict[Dimension, float]


class BondMoved(BondEvent):
    type: Literal["bond_moved"] = "bond_moved"
    dimension: Dimension
    change: float
    to: float
    move: str


class StrainAdded(BondEvent):
    type: Literal["strain_added"] = "strain_added"
    strain: Strain


class StrainMended(BondEvent):
    type: Literal["strain_mended"] = "strain_mended"
    strain: Strain


Event = BondFormed | BondMoved | StrainAdded | StrainMended


def band(figure: float) -> int:
    """0 to 4."""
    return min(int(figure // 20), 4)


def decide_bond(who: str, toward: str, start: dict[Dimension, int]) -> list[Event]:
    figures = {dimension: float(start.get(dimension, STARTING_FIGURE)) for dimension in DIMENSIONS}
    return [BondFormed(who=who, toward=toward, figures=figures)]


def decide_change(
    relationships: Relationships,
    tuning: Tuning,
    *,
    who: str,
    toward: str,
    dimension: Dimension,
    amount: float,
    move: str,
    limit: float,
    spent: float,
) -> list[Event]:
    """`spent` is how far the same source has already moved this dimension in this turn."""
    bond = relationships.bond(who, toward)
    move = f"{move}/{dimension}"
    weighed = amount * (tuning.harm_weight if amount < 0 else 1)
    change = max(-limit, min(limit, weighed)) * tuning.repeat_yield ** bond.recent_moves.count(move)
    change = max(-limit - spent, min(limit - spent, change))
    old = bond.figures[dimension]
    new = round(max(0.0, min(100.0, old + change)), 2)
    # Recorded even when nothing moves: otherwise repeating a move would let it slide out of the window.
    return [
        BondMoved(who=who, toward=toward, dimension=dimension, change=round(new - old, 2), to=new, move=move)
    ]


def decide_strain(relationships: Relationships, who: str, toward: str, strain: Strain) -> list[Event]:
    strains = relationships.bond(who, toward).strains
    if strain in strains:
        return []
    displaced = strains[: max(0, len(strains) + 1 - MAX_STRAINS)]
    return [
        *(StrainMended(who=who, toward=toward, strain=old) for old in displaced),
        StrainAdded(who=who, toward=toward, strain=strain),
    ]


def decide_mend(relationships: Relationships, who: str, toward: str, kind: StrainKind) -> list[Event]:
    """One act mends one strain, the oldest of its kind."""
    matching = [strain for strain in relationships.bond(who, toward).strains if strain.kind == kind]
    return [StrainMended(who=who, toward=toward, strain=strain) for strain in matching[:1]]


def evolve(relationships: Relationships, event: Event) -> Relationships:
    bond = relationships.bond(event.who, event.toward)
    match event:
        case BondFormed():
            bond = Bond(figures=event.figures)
        case BondMoved():
            figures = {**bond.figures, event.dimension: event.to}
            recent = (*bond.recent_moves, event.move)[-REPEAT_WINDOW:]
            bond = bond.model_copy(update={"figures": figures, "recent_moves": recent})
        case StrainAdded():
            bond = bond.model_copy(update={"strains": including(bond.strains, event.strain)})
        case StrainMended():
            bond = bond.model_copy(update={"strains": excluding(bond.strains, event.strain)})
    own = {**relationships.bonds.get(event.who, {}), event.toward: bond}
    return relationships.model_copy(update={"bonds": {**relationships.bonds, event.who: own}})
