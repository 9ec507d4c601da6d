"""The nodes in which the player goes on into daily life, or changes its pace."""

from contextlib import suppress

from engine import growing
from engine.daily.preparing import prepare
from engine.errors import GameError
from engine.library import Library, OpenStory
from engine.rules.life import Pace
from engine.rules.story import WentOn
from engine.state.reducer import evolve
from engine.store import stories
from engine.turn import going_on
from engine.turn.draft import Draft
from engine.turn.opening import AUTHOR
from engine.turn.outside import Outside
from engine.turn.suggestions import suggest


def go_on(library: Library, at: OpenStory, present: Outside) -> OpenStory:
    if not at.view.can_go_on:
        raise GameError("bad_request", "Daily life begins at an ending, or in a story that has none.")
    if (
        at.view.ending
        and not library.read(lambda connection: stories.read(connection, at.view.story)).declined_pack
    ):
        # The version that the story was told from may have had no daily life written for it.
        with suppress(GameError):
            at = library.adopt(at, present.now, at_an_ending=True)
    position = at.position
    book = library.read(lambda connection: growing.book_at(connection, evolve(position.state, WentOn())))
    draft = Draft.after(position, book, "begin")
    going_on.go_on(draft, present)
    return library.save(book, position, draft.finish(AUTHOR, suggest(draft), present.now), draft.state, [])


def set_pace(library: Library, at: OpenStory, pace: Pace, present: Outside) -> OpenStory:
    require_daily_life(at)
    if pace == at.position.state.life.pace:
        return at
    outside = library.read(lambda connection: prepare(connection, present, at.position, None)).outside
    draft = Draft.after(at.position, at.book)
    going_on.set_pace(draft, outside, pace)
    return library.save(
        at.book, at.position, draft.finish(AUTHOR, suggest(draft), present.now, "edit"), draft.state, []
    )


def require_daily_life(at: OpenStory) -> None:
    if not at.book.is_daily:
        raise GameError("bad_request", "This story is not in daily life.")
