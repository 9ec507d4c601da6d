"""Carries out what a response does to the lead and to the relationship."""

from engine.mind import closeness
from engine.mind.emotions import PLEASANT
from engine.mind.responding import QUARREL, is_the_plots_own
from engine.mind.responses import EFFECTS
from engine.packs.fields import PLAYER
from engine.packs.occasions import Emotion, Response
from engine.rules import relationship
from engine.rules.feelings import Parted, Why
from engine.rules.romance import AwkwardChanged, FirstShared, StandingChanged
from engine.turn import aftermath, stirring
from engine.turn.draft import Draft
from engine.turn.stirring import SOURCE

_LONG_ABSENCE, _COOLING_A_WEEK, _MOST_COOLING = 7, 1.5, 10
_LIGHT_HEARTED: tuple[Emotion, ...] = (*PLEASANT, "shame")


def feel(draft: Draft, response: Response, why: Why, strength: float) -> None:
    """What holds whoever answers."""
    effect, who = EFFECTS[response], draft.book.lead.id
    stirring.get_over(draft, effect.gets_over, why)
    signals = dict.fromkeys(_LIGHT_HEARTED, -effect.spoils) | {
        each: -share for each, share in effect.eases.items()
    }
    signals |= {emotion: signal * strength for emotion, signal in effect.signals.items()}
    stirring.stir(draft, signals, why, tires=response)
    if effect.standing:
        draft.record([StandingChanged(who=who, standing=effect.standing, at=draft.state.stage.time)], SOURCE)
    if effect.moment:
        stirring.share(draft, effect.moment, why, ends_it=effect.standing == "friend")
    if effect.shows:
        aftermath.admire(draft, effect.shows, why)
    if effect.awkward:
        turn = draft.state.story.turn if effect.awkward == "begins" else None
        draft.record([AwkwardChanged(who=who, from_turn=turn)], SOURCE)
    if effect.first and effect.first not in draft.state.romance.of(who).firsts:
        draft.record([FirstShared(who=who, first=effect.first)], SOURCE)


def settle(draft: Draft, response: Response) -> None:
    """What an authored move would otherwise have done to the relationship."""
    effect, who = EFFECTS[response], draft.book.lead.id
    for dimension, amount in effect.bond.items():
        draft.feel(who, PLAYER, dimension, amount, move=f"feeling:{response}", source=SOURCE)
    for strain in closeness.bond_of(draft.book, draft.state).strains:
        if strain.kind in effect.mends and not is_the_plots_own(strain):
            draft.record([relationship.StrainMended(who=who, toward=PLAYER, strain=strain)], SOURCE)
    if effect.strain:
        strain = relationship.Strain(kind=effect.strain, source=QUARREL)
        draft.record(relationship.decide_strain(draft.state.relationships, who, PLAYER, strain), SOURCE)


def meet_again(draft: Draft) -> Response | None:
    """The reunion, if they have been apart."""
    who = draft.book.lead.id
    if not (days := draft.state.feelings.of(who).days_apart):
        return None
    draft.record([Parted(who=who, days=0)], SOURCE)
    why = stirring.because_of(draft, len(draft.events) - 1, "reunion")
    response: Response = "reunion_cool" if days >= _LONG_ABSENCE else "reunion"
    if days >= _LONG_ABSENCE:
        cooling = min(_MOST_COOLING, _COOLING_A_WEEK * days / 7)
        draft.feel(who, PLAYER, "intimacy", -cooling, move=f"absence:{draft.depth}", source=SOURCE)
    stirring.stir(draft, EFFECTS[response].signals, why)
    return response
