"""Her day, as far as the player knows it."""

from engine.life import anniversaries, schedule
from engine.packs.book import Book
from engine.packs.schedule import season_of
from engine.state.queries import calendar, days_of_daily_life
from engine.state.reducer import State
from engine.turn.living import doing_in, slots_of_today
from engine.view.builder import presence_view
from engine.view.daily import AnniversaryView, BlockView, SharedView, Today
from engine.view.staging import clock_face

_MOST_ANNIVERSARIES = 6


def today(book: Book, state: State) -> Today:
    life, now = state.life, calendar(state)
    titles = {
        each.id: book.say(each.title, slots={"goal": book.say(next(iter(book.lead.goals), None))})
        for each in book.plot.daily.milestones
    }
    coming = anniversaries.coming(book, state, now.date())[:_MOST_ANNIVERSARIES]
    return Today(
        day=now.date(),
        time=clock_face(now),
        season=season_of(now),
        pace=life.pace,
        days_together=max(0, days_of_daily_life(state)),
        presence=presence_view(state),
        blocks=tuple(
            _block_view(book, state, slot) for slot in slots_of_today(book, state) if book.lead.schedule
        ),
        anniversaries=tuple(AnniversaryView(on=each.on, name=each.name) for each in coming),
        shared=tuple(
            SharedView(
                kind=each.kind,
                on=each.on,
                title=titles.get(each.id, "") if each.kind == "chapter" else "",
                text=each.text,
            )
            for each in reversed(life.shared)
            if each.text
        ),
        habits=life.habits,
    )


def _block_view(book: Book, state: State, slot: schedule.Slot) -> BlockView:
    is_known = not slot.block or slot.key in (*state.life.known_blocks, state.life.presence.block)
    return BlockView(
        start=clock_face(slot.start),
        end=clock_face(slot.end) if slot.end.date() == slot.start.date() else "24:00",
        availability=slot.availability if is_known else None,
        doing=doing_in(book, slot) if is_known else "",
    )
