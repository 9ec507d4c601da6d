"""The day's mood, between emotion and temperament, and what the hours awake do to it."""

from datetime import datetime, timedelta

from engine.packs.temperament import Temperament
from engine.rules.feelings import Heart, Mood
from engine.time_of_day import time_of

BAD_DAY, GOOD_DAY, TIRED = -0.2, 0.3, 0.5
_WORST_DAY, _MOST_FOR_A_BAD_DAY = -0.5, 0.3
_PER_POINT, _CARRIED_OVER = 0.003, 0.4
_FRESH_HOURS, _SPENT_HOURS, _SPENT_CEILING = 14, 22, 0.4


def hurt_factor(mood: Mood) -> float:
    return 1 + _MOST_FOR_A_BAD_DAY * max(0, min(1, mood.valence / _WORST_DAY))


def fatigue(heart: Heart, now: datetime) -> float:
    """From 0 to 1."""
    hours = (now - heart.woke) / timedelta(hours=1) if heart.woke else 0
    return max(0, min(1, (hours - _FRESH_HOURS) / (_SPENT_HOURS - _FRESH_HOURS)))


def arousal_ceiling(heart: Heart, now: datetime) -> float:
    return 1 - (1 - _SPENT_CEILING) * fatigue(heart, now)


def most_beats(heart: Heart, now: datetime) -> int | None:
    """None while she is fresh enough to say all that she likes."""
    tiredness = 0 if heart.paused else fatigue(heart, now)
    return 2 if tiredness >= 1 else 3 if tiredness >= TIRED else None


def moved(mood: Mood, valence: float, arousal: float, ceiling: float = 1) -> Mood:
    """By so many points of emotion, and the less the further it has gone that way."""

    def toward(figure: float, points: float) -> float:
        room = 1 - max(0, figure if points > 0 else -figure)
        return round(max(-1, min(1, figure + points * _PER_POINT * room)), 3)

    return Mood(valence=toward(mood.valence, valence), arousal=min(ceiling, toward(mood.arousal, arousal)))


def slept_on(mood: Mood | None, nature: Temperament, nights: int = 1) -> Mood:
    """With no mood to carry over, it is her temperament's."""
    carried, mood = _CARRIED_OVER**nights if mood else 0, mood or Mood()
    return Mood(
        valence=round(nature.valence + carried * (mood.valence - nature.valence), 3),
        arousal=round(nature.arousal + carried * (mood.arousal - nature.arousal), 3),
    )


def usual_waking(nature: Temperament, now: datetime) -> datetime:
    """The last one."""
    today = datetime.combine(now, time_of(nature.wakes), now.tzinfo)
    return today if today <= now else today - timedelta(days=1)
