"""What the lead makes of a turn's events, and of the time that it took."""

from datetime import timedelta

from engine.mind import emotions, flutter, mood, showing
from engine.mind.emotions import Signals
from engine.packs.fields import PLAYER, Dimension, StrainKind, Wording
from engine.packs.occasions import Emotion, Quality
from engine.rules.checks import CheckRolled, RiskWarned
from engine.rules.clocks import ClockFired
from engine.rules.feelings import Parted, Stirred, Why, Woke
from engine.rules.items import ItemMoved
from engine.rules.progress import PlotEventFired
from engine.rules.promises import Promise, PromiseChanged
from engine.rules.relationship import BondMoved, StrainAdded, StrainMended
from engine.state.node import Recorded
from engine.state.reducer import State
from engine.turn import stirring
from engine.turn.draft import Draft, Staging
from engine.turn.stirring import SOURCE, because_of, stir
from engine.view.staging import weather

SHORTEST_ABSENCE = 3
_A_NIGHT, _LONGEST_DAY = timedelta(hours=8), timedelta(hours=24)
_STRAINS: dict[StrainKind, Signals] = {
    "resentment": {"anger": 0.6},
    "fear": {"anxiety": 0.7},
    "guilt": {"shame": 0.5, "sadness": 0.5},
    "jealousy": {"jealousy": 0.6},
    "rupture": {"anger": 0.75, "sadness": 0.5},
}
_GAINS: dict[Dimension, Emotion] = {
    "affinity": "joy", "trust": "trust", "hope": "anticipation",
    "respect": "trust", "intimacy": "tenderness", "attachment": "tenderness",
}  # fmt: skip
_FELT_FROM, _PER_POINT, _LEAST, _MOST = 4, 0.04, 0.25, 0.7
_LET_DOWN = Wording(
    en="{{char}} had been counting on it: “{{promise}}”", zh="{{char}}本来是当了真的：“{{promise}}”"
)
_FOUL_WEATHER, _FOR_FOUL_WEATHER = ("rain", "blizzard"), -25


def begin_the_day(draft: Draft) -> None:
    """A story's first turn finds her awake, and a talk that runs round the clock gives her a new day."""
    woke = draft.state.feelings.of(draft.book.lead.id).woke
    if not woke or draft.state.stage.time - woke > _LONGEST_DAY:
        stirring.wake(draft, has_slept=False)
    draft.record(flutter.decide_standing(draft.book, draft.state), SOURCE)


def admire(draft: Draft, quality: Quality, why: Why) -> None:
    if quality in draft.book.temperament.admires:
        stirring.share(draft, "admired", why)


def take_in(draft: Draft, before: State) -> None:
    began = before.stage.time
    was_stirred = any(isinstance(entry.event, Stirred) for entry in draft.events)
    for index, entry in enumerate(tuple(draft.events)):
        if entry.cause != SOURCE.cause and not _feel_a_deed(draft, before, index, entry) and not was_stirred:
            _feel_the_bond(draft, index, entry)
    _feel_the_weather(draft)
    passed, who = draft.state.stage.time - began, draft.book.lead.id
    if passed >= _A_NIGHT and not any(isinstance(e.event, Woke) and e.event.at > began for e in draft.events):
        stirring.wake(draft, has_slept=True)
    if passed.days >= SHORTEST_ABSENCE:
        days = draft.state.feelings.of(who).days_apart + passed.days
        draft.record([Parted(who=who, days=days)], SOURCE)


def _feel_a_deed(draft: Draft, before: State, index: int, entry: Recorded) -> bool:
    who, state = draft.book.lead.id, draft.state
    is_here = who in state.stage.in_earshot
    match event := entry.event:
        case PromiseChanged() if (made := state.promises.by_id.get(event.promise)) and made.to == who:
            why = because_of(draft, index, f"promise_{event.status}")
            if event.status == "accepted":
                stir(draft, {"anticipation": 0.55}, why, tires=why.what)
            elif event.status == "fulfilled":
                stir(draft, {"joy": 0.7, "trust": 0.6}, why, tires=why.what)
                admire(draft, "constancy", why)
            elif event.status == "broken":
                stir(draft, {"sadness": 0.75, "anger": 0.5}, why)
                stirring.share(draft, "letdown", why)
                _show_the_letdown(draft, made, index)
        case ItemMoved() if is_here and (event.to.holder, event.to.how) == (who, "given"):
            why = because_of(draft, index, "gift")
            # An author who has said what she feels knows better what the thing means.
            if not any(isinstance(each.event, Stirred) and each.actor == "author" for each in draft.events):
                stir(draft, {"delight": 0.65, "shame": 0.4}, why, tires=why.what)
            stirring.share(draft, "gift", why)
        case RiskWarned() if is_here:
            stir(draft, {"anxiety": 0.55}, because_of(draft, index, "danger"))
        case CheckRolled() if is_here and event.attempt.skill != "luck":
            why = because_of(draft, index, "success" if event.passed else "failure")
            _feel_an_attempt(draft, event, why, was_dangerous=event.attempt.id in before.checks.warned)
        case StrainMended(toward="player") if event.who == who:
            stirring.get_over(draft, _STRAINS[event.strain.kind], because_of(draft, index, "mended"))
        case _:
            return False
    return True


def _show_the_letdown(draft: Draft, broken: Promise, index: int) -> None:
    """Unless the plot has made something of it, nothing else would say why she has turned cold."""
    book, state = draft.book, draft.state
    is_written = broken.authored and any(
        isinstance(entry.event, PlotEventFired | ClockFired | Stirred) and entry.cause != SOURCE.cause
        for entry in draft.events[index:]
    )
    if (
        broken.by == PLAYER
        and book.lead.id in state.stage.present
        and not (is_written or state.progress.ending)
    ):
        text = book.say(_LET_DOWN, slots={"promise": broken.text})
        draft.show("narration", None, text, Staging(book.lead.id, showing.face(book, state)), SOURCE)


def _feel_an_attempt(draft: Draft, rolled: CheckRolled, why: Why, *, was_dangerous: bool) -> None:
    stir(draft, {"joy": 0.5, "anxiety": -0.5} if rolled.passed else {"anxiety": 0.45}, why, tires=why.what)
    if was_dangerous and draft.book.lead.id in draft.state.stage.present:
        stirring.share(draft, "ordeal", why)
    if was_dangerous:
        admire(draft, "courage", why)
    if rolled.passed:
        admire(draft, "skill", why)


def _feel_the_bond(draft: Draft, index: int, entry: Recorded) -> None:
    """For a plot or a model that moves the relationship and says nothing of her emotions."""
    event, lead = entry.event, draft.book.lead.id
    if not isinstance(event, BondMoved | StrainAdded) or (event.who, event.toward) != (lead, PLAYER):
        return
    if isinstance(event, StrainAdded):
        stir(draft, _STRAINS[event.strain.kind], because_of(draft, index, "hurt"))
    elif abs(event.change) >= _FELT_FROM and not entry.cause.startswith("promise:"):
        emotion = _GAINS[event.dimension] if event.change > 0 else "sadness"
        why = because_of(draft, index, "closer" if event.change > 0 else "hurt")
        if not stirring.risen(draft, emotion):
            stir(draft, {emotion: min(_MOST, _LEAST + _PER_POINT * abs(event.change))}, why, tires=why.what)


def _feel_the_weather(draft: Draft) -> None:
    """Once a day, and it moves only her mood."""
    who, state = draft.book.lead.id, draft.state
    heart = state.feelings.of(who)
    if who in state.stage.present and not heart.weathered and weather(draft.book, state) in _FOUL_WEATHER:
        lower, why = mood.moved(heart.mood, _FOR_FOUL_WEATHER, 0), stirring.uncited(draft, "weather")
        shift = emotions.difference(lower, heart.mood)
        draft.record([Stirred(who=who, why=why, mood=lower, mood_change=shift, run=heart.run)], SOURCE)
