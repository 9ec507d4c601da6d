"""What befalls her while the player is away, and what is next in her larger plans."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from operator import itemgetter
from random import Random
from typing import Any

from engine.life.schedule import DAY, Slot, slots
from engine.packs.book import Book
from engine.packs.daily import Chapter, Happening, Milestone, Writing
from engine.packs.fields import Wording, find_all
from engine.rules.life import Lived, News, Presence, PresenceChanged
from engine.rules.stage import TimePassed
from engine.state.queries import holds
from engine.state.reducer import State, evolve, replay

AWAY_FROM = timedelta(minutes=45)
_DAYS_LOOKED_BACK, _MOST_AT_ONCE = 7, 5
_CHANCES_A_DAY, _LIKELIHOOD = 3, 0.45
_COMES_AGAIN_AFTER, _BETWEEN_CHAPTERS = timedelta(days=90), timedelta(days=3)


def lived_since(book: Book, state: State, since: datetime) -> list[Lived]:
    """Each date has its own few chances, so that looking in more often makes no more happen."""
    life, now, lived = state.life, state.stage.time, list[Lived]()
    since = max(since, now - _DAYS_LOOKED_BACK * DAY, (life.heard_at or since) + AWAY_FROM)
    since = max(since, life.excused_until or since)
    special = {"holiday", *(each.id for each in book.lead.special_days)}
    for moment, slot, dice in _chances(book, state, since) if since < now else ():
        then = replay(state, [TimePassed(to=moment), PresenceChanged(presence=Presence(block=slot.key))])
        fitting = [
            each
            for each in book.plot.daily.happenings
            if _fits(each, slot)
            and _may_come(state, each, moment)
            and holds(book, then, each.when)
            and suits(book, each)
        ]
        # What belongs to a special day has only that day.
        timely = [each for each in fitting if not special.isdisjoint(each.when.day)]
        if choice := timely or [each for each in fitting if each.id not in life.lived] or fitting:
            chosen = dice.choice(choice)
            news = News(
                happening=chosen.id,
                at=moment,
                text=book.say(chosen.text, slots=own_slots(book, state, chosen.id)),
            )
            lived.append(
                Lived(news=news, block=slot.key, witnesses=(book.lead.id, *chosen.with_), mood=chosen.mood)
            )
            state = evolve(state, lived[-1])
    return lived[-_MOST_AT_ONCE:]


def chapter_due(book: Book, state: State) -> tuple[Milestone, Chapter] | None:
    """Of the milestone that has waited longest."""
    life, now = state.life, state.stage.time
    if not life.began or any(now - each.at < _BETWEEN_CHAPTERS for each in life.milestones.values()):
        return None
    due = []
    for milestone in book.plot.daily.milestones:
        reached = life.milestones.get(milestone.id)
        for chapter in milestone.chapters[reached.chapters if reached else 0 :][:1]:
            since = (reached.at if reached else life.began) + chapter.after_days * DAY
            is_open = reached or holds(book, state, milestone.when)
            if since <= now and is_open and holds(book, state, chapter.when) and suits(book, milestone):
                due.append((since, milestone, chapter))
    return min(due, key=lambda each: each[0])[1:] if due else None


def unwritten(book: Book, state: State) -> list[Writing]:
    fresh = (each for each in book.plot.daily.writings if each.id not in state.life.written)
    return [each for each in fresh if holds(book, state, each.when) and suits(book, each)]


def own_slots(book: Book, state: State, key: str) -> dict[str, str]:
    """What her sheet gives to words that were written for anyone."""
    likes, goals = book.lead.likes, book.lead.goals
    like = Random(f"{state.story.seed}|{key}").choice(likes) if likes else None
    return {"like": book.say(like), "goal": book.say(goals[0] if goals else None)}


def suits(book: Book, written: Any) -> bool:
    lacking = [
        macro for macro, has in (("{{like}}", book.lead.likes), ("{{goal}}", book.lead.goals)) if not has
    ]
    texts = (text for wording in find_all(Wording, written) for text in wording.versions)
    return not (lacking and any(macro in text for text in texts for macro in lacking))


def _may_come(state: State, happening: Happening, moment: datetime) -> bool:
    last = state.life.lived.get(happening.id)
    return last is None or (not happening.once and moment - last >= _COMES_AGAIN_AFTER)


def _fits(happening: Happening, slot: Slot) -> bool:
    return slot.key in happening.during if happening.during else slot.availability != "asleep"


def _chances(book: Book, state: State, since: datetime) -> Iterator[tuple[datetime, Slot, Random]]:
    """A stretch of her day is the likelier the more is written for it, or a short one would never come up."""
    until, shift, written = state.stage.time, state.life.shift, book.plot.daily.happenings
    for offset in range((until.date() - since.date()).days + 1 if written else 0):
        midnight = datetime.combine(since.date() + offset * DAY, time(), since.tzinfo)
        today = slots(book.lead, midnight + shift, midnight + shift + DAY)
        dice = Random(f"{state.story.seed}|{midnight}")
        weights = [sum(_share(each, slot, today) for each in written) for slot in today]
        chosen = dice.choices(today, weights, k=_CHANCES_A_DAY) if any(weights) else []
        times = sorted(
            ((slot.start + (slot.end - slot.start) * dice.random(), slot) for slot in chosen),
            key=itemgetter(0),
        )
        for exactly, slot in times:
            moment = exactly.replace(second=0, microsecond=0) - shift
            if dice.random() < _LIKELIHOOD and since < moment <= until:
                yield moment, slot, Random(f"{state.story.seed}|{moment}")


def _share(happening: Happening, slot: Slot, today: Sequence[Slot]) -> float:
    if not _fits(happening, slot):
        return 0
    return (slot.end - slot.start) / sum(
        (each.end - each.start for each in today if _fits(happening, each)), timedelta()
    )
