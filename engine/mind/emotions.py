"""How emotions rise, damp each other and fade, and how they move the day's mood."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from engine.mind.mood import arousal_ceiling, hurt_factor, moved
from engine.packs.occasions import Emotion
from engine.packs.temperament import Temperament
from engine.rules.feelings import Change, Felt, GotOver, Heart, Mood, Stirred, Voided, Why

Signals = Mapping[Emotion, float]
"""Each from 0 to 1."""

HALF_LIFE = timedelta(hours=2)
LEAST_SIGNAL, TURN_BUDGET = 0.25, 100
PLEASANT: tuple[Emotion, ...] = ("joy", "delight", "trust", "tenderness", "anticipation")
HURTS: tuple[Emotion, ...] = ("sadness", "anger", "anxiety", "disgust", "jealousy")
_ROUSING: tuple[Emotion, ...] = ("delight", "anticipation", "surprise", "anger", "anxiety")
_PAIRS: tuple[tuple[Emotion, Emotion], ...] = (("anger", "joy"), ("sadness", "delight"), ("disgust", "trust"))
_OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_FULL_GAIN, _DAMPING, _FOR_A_RUN, _LONGEST_RUN = 90, 0.6, 0.04, 3
_NEXT_TO_NOTHING, _NOTHING = 25, 1
_MOST_DRIFT = 0.3


def faded(level: float, since: datetime, now: datetime, half_life: timedelta = HALF_LIFE) -> float:
    return level * 2 ** (-max(0.0, (now - since) / half_life))


def half_life_of(heart: Heart, emotion: Emotion) -> timedelta:
    """Good days make a pleasure last and a hurt pass, and bad days the other way round."""
    return HALF_LIFE * (1 + _MOST_DRIFT * heart.drift * _sign(emotion)) if heart.drift else HALF_LIFE


def level_of(heart: Heart, emotion: Emotion, now: datetime) -> float:
    felt = heart.felt.get(emotion)
    return faded(felt.level, felt.at, now, half_life_of(heart, emotion)) if felt else 0


def levels(heart: Heart, now: datetime) -> dict[Emotion, float]:
    return {emotion: level_of(heart, emotion, now) for emotion in heart.felt}


def decide_stir(
    who: str,
    heart: Heart,
    nature: Temperament,
    signals: Signals,
    why: Why,
    now: datetime,
    turn: int,
    spent: float,
) -> list[Stirred]:
    """A negative signal takes that share off. `spent` is what this turn has raised already."""
    before = levels(heart, now)
    after = {emotion: level * (1 + min(0, signals.get(emotion, 0))) for emotion, level in before.items()}
    left = TURN_BUDGET - spent
    for emotion, signal in sorted(signals.items(), key=lambda each: -each[1]):
        level, opposite = after.get(emotion, 0), _OPPOSITE.get(emotion)
        if (signal := min(1, signal) - nature.threshold) < LEAST_SIGNAL:
            continue
        against = after.get(opposite, 0) if opposite else 0
        run = min(_LONGEST_RUN, max(0, heart.run * _sign(emotion)))
        gain = _FULL_GAIN * signal * (1 - level / 100) * (1 - against / 200) * (1 + _FOR_A_RUN * run)
        gain *= hurt_factor(heart.mood) if emotion in HURTS else 1
        ceiling = 100 * arousal_ceiling(heart, now) if emotion in _ROUSING else 100
        if (gain := min(gain, left, ceiling - level)) < _NOTHING:
            continue
        after[emotion], left = level + gain, left - gain
        if opposite and against:
            after[opposite] = max(0, against - _DAMPING * gain)
    if not (changes := _changes(before, after)):
        return []
    gains = {emotion: change for emotion, change in changes.items() if change > 0}
    balance = sum(_sign(emotion) * gain for emotion, gain in gains.items())
    rousing = sum(gain if each in _ROUSING else -gain * (each == "sadness") for each, gain in gains.items())
    mood = moved(heart.mood, balance, rousing, arousal_ceiling(heart, now))
    way = (balance > 0) - (balance < 0)
    felt = _lowered(heart, after, changes.keys() - gains.keys(), now)
    for emotion in gains:
        since = heart.felt[emotion].since if before.get(emotion, 0) >= _NEXT_TO_NOTHING else turn
        felt[emotion] = Felt(level=round(after[emotion], 1), at=now, turn=turn, since=since, why=why)
    run, shift = heart.run + way if heart.run * way > 0 else way, difference(mood, heart.mood)
    return [Stirred(who=who, why=why, changes=changes, felt=felt, mood=mood, mood_change=shift, run=run)]


def decide_get_over(
    who: str, heart: Heart, emotions: Iterable[Emotion], why: Why, now: datetime
) -> list[GotOver]:
    before = levels(heart, now)
    after = before | dict.fromkeys(emotions, 0)
    changes = _changes(before, after)
    felt = _lowered(heart, after, changes, now)
    return [GotOver(who=who, why=why, changes=changes, felt=felt, mood=heart.mood)] if changes else []


def decide_void(heart: Heart, entry: Change, made_at: datetime, why: Why, now: datetime) -> Voided:
    """What is left of each change is undone, but its mood only on the day that it was made."""
    before = levels(heart, now)
    after = before | {
        emotion: max(
            0, min(100, before.get(emotion, 0) - faded(change, made_at, now, half_life_of(heart, emotion)))
        )
        for emotion, change in entry.changes.items()
    }
    heart = heart.model_copy(update={"felt": entry.felt | heart.felt})
    changes = _changes(before, after)
    mood = heart.mood if heart.woke and heart.woke > made_at else difference(heart.mood, entry.mood_change)
    felt, shift = _lowered(heart, after, changes, now), difference(mood, heart.mood)
    return Voided(who=entry.who, why=why, changes=changes, felt=felt, mood=mood, mood_change=shift)


def difference(one: Mood, other: Mood) -> Mood:
    valence, arousal = one.valence - other.valence, one.arousal - other.arousal
    return Mood(valence=round(max(-1, min(1, valence)), 3), arousal=round(max(-1, min(1, arousal)), 3))


def _sign(emotion: Emotion) -> int:
    return (emotion in PLEASANT) - (emotion in HURTS)


def _changes(before: Signals, after: Signals) -> dict[Emotion, float]:
    return {each: change for each in after if (change := round(after[each] - before.get(each, 0), 1))}


def _lowered(heart: Heart, after: Signals, emotions: Iterable[Emotion], now: datetime) -> dict[Emotion, Felt]:
    """Each keeps the cause that raised it."""
    kept = {each: round(after[each], 1) if after[each] >= _NOTHING else 0.0 for each in sorted(emotions)}
    return {
        each: heart.felt[each].model_copy(update={"level": level, "at": now}) for each, level in kept.items()
    }
