"""What a second speaker adds, once the player has had an answer."""

from dataclasses import dataclass

from engine.language.addressing import Address
from engine.language.gestures import Gesture
from engine.language.replying import is_sombre
from engine.language.subjects import subjects_in
from engine.language.writing import ends_as_a_question
from engine.mind.discretion import was_private
from engine.mind.prosody import heard_in
from engine.mind.telling import excerpt
from engine.mind.urge import LONG_SILENCE, silent_turns
from engine.packs.fields import PLAYER
from engine.packs.occasions import InCompany
from engine.rules.knowledge import FactLearned
from engine.rules.manners import Behaved
from engine.rules.progress import MoveDone, VariantUsed
from engine.rules.promises import PromiseChanged
from engine.state.queries import holds
from engine.turn.company import rapport, takes
from engine.turn.company.circle import SOURCE, Circle

_TURNS_BETWEEN_REMARKS, _TURNS_BETWEEN_SLIPS, _LONGEST_SLIP = 3, 12, 120
_AFTER_A_GESTURE: dict[Gesture, InCompany] = {"tease": "joins_in", "praise": "seconds", "thanks": "seconds"}
_AFTER_AN_OPINION: dict[InCompany, tuple[InCompany, rapport.Way]] = {
    "likes_other": ("praised_by_other", "praised"),
    "unsure_of_other": ("teased_by_other", "teased"),
    "dislikes_other": ("teased_by_other", "hurt"),
}
_REMARKS: dict[InCompany, rapport.Way] = {"agrees": "agreed", "differs": "crossed", "teases_other": "teased"}


@dataclass(frozen=True)
class Answered:
    """How the first speaker took the line."""

    who: str
    gesture: Gesture | None
    occasion: InCompany | None
    is_grave: bool


def chime_in(circle: Circle, who: str, address: Address, first: Answered) -> bool:
    """Offline. Wanting to speak is not enough: False if they have nothing that fits."""
    draft = circle.draft
    if rapport.takes_the_side_of(draft, who, first.who, first.gesture):
        return circle.speak(who, "takes_side", to=first.who)
    if first.is_grave or is_sombre(address.rest) or _is_a_serious_moment(circle, first.who):
        return False
    if first.occasion in _AFTER_AN_OPINION and who in address.mentioned[:1]:
        occasion, way = _AFTER_AN_OPINION[first.occasion]
        rapport.land(draft, first.who, who, way)
        return circle.speak(who, occasion, to=first.who)
    if first.gesture in _AFTER_A_GESTURE:
        return _is_rested(circle, who) and circle.speak(who, _AFTER_A_GESTURE[first.gesture], to=first.who)
    if first.gesture or first.occasion or ends_as_a_question(draft.beats[-1].text):
        return False
    if _let_slip(circle, who):
        return True
    with circle.turned_to(who):
        if takes.give(draft, subjects_in(address.rest)):
            return True
    return _is_rested(circle, who) and _remark(circle, who, first.who)


def _is_a_serious_moment(circle: Circle, speaker: str) -> bool:
    """Stock remarks are light ones."""
    draft, book = circle.draft, circle.book
    return (
        heard_in(book, draft.state, speaker)[0] in ("sad", "alert")
        or any(is_sombre(beat.text) for beat in draft.beats)
        or any(isinstance(entry.event, FactLearned | PromiseChanged) for entry in draft.events)
        or not (book.plot.open_ended or holds(book, draft.state, book.plot.at_ease))
    )


def _is_rested(circle: Circle, who: str) -> bool:
    """A stock remark wears thin sooner than an answer does."""
    return silent_turns(circle.book.through(who), circle.before) >= _TURNS_BETWEEN_REMARKS


def _remark(circle: Circle, who: str, other: str) -> bool:
    draft = circle.draft
    if silent_turns(circle.book.through(who), circle.before) >= 2 * LONG_SILENCE:
        return circle.speak(who, "left_out")
    # There is nothing to agree with in a puzzled look.
    has_said_something = any(
        isinstance(entry.event, MoveDone)
        or (isinstance(entry.event, VariantUsed) and entry.cause.startswith("take:"))
        for entry in draft.events
    )
    if not has_said_something:
        return False
    liking = rapport.affinity(draft, who, other)
    (occasion,) = draft.dice.choices(list(_REMARKS), (liking, 100 - liking, liking))
    if said := circle.speak(who, occasion, to=other):
        rapport.land(draft, who, other, _REMARKS[occasion])
    return said


def _let_slip(circle: Circle, who: str) -> bool:
    draft, book = circle.draft, circle.book.through(who)
    last, turn = draft.state.manners.of(who).did.get("lets_slip"), draft.state.story.turn
    if not book.temperament.loose_lipped or (last and turn - last < _TURNS_BETWEEN_SLIPS):
        return False
    for memory in (each.memory for each in circle.knowing[who].recollection.recalled):
        trace = memory.trace
        is_gossip = trace.speaker == PLAYER and trace.form == "line" and was_private(book, trace.witnesses)
        if (
            is_gossip
            and memory.clarity == "vivid"
            and not (is_sombre(trace.text) or ends_as_a_question(trace.text))
        ):
            draft.record([Behaved(who=who, turn=turn, what="lets_slip")], SOURCE)
            return circle.speak(who, "lets_slip", {"quote": excerpt(trace.text, longest=_LONGEST_SLIP)})
    return False
