"""The commands of `nana-story script` for daily life and errands."""

from datetime import timedelta
from pathlib import Path
from typing import Literal, assert_never

from pydantic import Field, StrictBool

from app.command_base import BaseCommand, Moment, Reply, written
from engine.errors import GameError
from engine.game import Game
from engine.view.daily import Pace, Tick
from engine.view.wishes import Wishes


class _Plain(BaseCommand):
    do: Literal["go_on", "today", "reminders"]


class _Tick(BaseCommand):
    do: Literal["tick"]
    watching: StrictBool = False


class _Pace(BaseCommand):
    do: Literal["pace"]
    pace: Pace


class _Wishes(BaseCommand):
    do: Literal["wishes"]
    set: Wishes = Wishes()


class _Errands(BaseCommand):
    do: Literal["errands"]
    closed: StrictBool = False


class _Timed(BaseCommand):
    when: str | None = Field(None, max_length=200)
    due: Moment | None = None

    @property
    def time(self) -> str | Moment | None:
        if self.due and self.when is not None:
            raise GameError("bad_request", "Give only one of `when` and `due`.")
        return self.due or self.when


class _Add(_Timed):
    do: Literal["add_errand"]
    text: str


class _Edit(_Timed):
    do: Literal["edit_errand"]
    errand: str
    text: str | None = None


class _Snooze(BaseCommand):
    do: Literal["snooze_errand"]
    errand: str
    minutes: int = Field(10, ge=1, le=1_000_000)


class _Close(BaseCommand):
    do: Literal["finish_errand", "cancel_errand"]
    errand: str


class _Export(BaseCommand):
    do: Literal["export_errands"]
    path: Path


DailyCommand = _Plain | _Tick | _Pace | _Wishes | _Errands | _Add | _Edit | _Snooze | _Close | _Export


async def see_to(game: Game, command: DailyCommand) -> Reply:
    match command:
        case _Plain(do="go_on"):
            return {"view": await game.go_on()}
        case _Plain(do="today"):
            return dict(await game.today())
        case _Plain():
            timed = [each for each in await game.errands() if each.due]
            return {"reminders": sorted(timed, key=lambda each: each.due.timestamp() if each.due else 0)}
        case _Tick():
            # Her story first: if that fails, no reminder has been spent on a reply that shows none.
            lived, rung = await _lived(game, command), await game.ring()
            times = filter(None, (lived.next_at, rung.next_at))
            notifications = [*rung.notifications, *lived.notifications]
            return {"notifications": notifications, "view": lived.view, "next_at": min(times, default=None)}
        case _Pace():
            return {"view": await game.set_pace(command.pace)}
        case _Wishes():
            game.wishes = game.wishes.model_copy(update=command.set.model_dump(exclude_unset=True))
            return {"wishes": game.wishes}
        case _Errands():
            return {"errands": await game.errands(closed=command.closed)}
        case _Add():
            return {"errand": await game.add_errand(command.text, command.time or "")}
        case _Edit():
            return {"errand": await game.edit_errand(command.errand, command.text, command.time)}
        case _Snooze():
            return {"errand": await game.snooze_errand(command.errand, timedelta(minutes=command.minutes))}
        case _Close():
            close = game.finish_errand if command.do == "finish_errand" else game.cancel_errand
            return {"errand": await close(command.errand)}
        case _Export():
            return written(command.path, await game.export_errands())
        case _:
            assert_never(command)


async def _lived(game: Game, command: _Tick) -> Tick:
    """A story that cannot be read must not hold up the reminders."""
    try:
        return await game.live(watching=command.watching)
    except GameError as error:
        if error.code not in ("save_damaged", "bad_pack"):
            raise
        return Tick()
