"""`nana-story script`: one JSON command a line in, one JSON reply a line out."""

import logging
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO
from zoneinfo import ZoneInfo

from pydantic import ValidationError
from pydantic_core import to_json

from app.command_base import Reply
from app.commands import COMMANDS, Command, DataCommand, carry_out, look_after
from app.company_commands import CompanyCommand, keep_company
from app.daily_commands import DailyCommand, see_to
from app.novel_commands import NovelCommand, step_into
from app.own_data import OwnData, with_the_way_out
from engine.clock import system_clock
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.game import Game, Keeper

MAX_COMMAND_BYTES = 1_000_000


class _Script:
    def __init__(self, data_dir: Path, model: ModelEndpoint | None, embedder: ModelEndpoint | None) -> None:
        self._data_dir = data_dir
        self._model, self._embedder = model, embedder
        self._now: datetime | None = None
        self._zone: ZoneInfo | None = None
        self._game: Game | None = None

    async def answer(self, line: bytes) -> Reply:
        try:
            command = _parsed(line)
            self._now, self._zone = (
                command.now or self._now,
                command.zone or (None if command.now else self._zone),
            )
            if isinstance(command, DataCommand):
                keeper = self._game.keeper if self._game else Keeper(self._data_dir, self._clock)
                return {"ok": True, **await look_after(OwnData(self._data_dir, keeper), command)}
            if isinstance(command, CompanyCommand):
                return {"ok": True, **await keep_company(await self._started(), command)}
            if isinstance(command, NovelCommand):
                return {"ok": True, **await step_into(await self._started(), command)}
            if isinstance(command, DailyCommand):
                return {"ok": True, **await see_to(await self._started(), command)}
            return {"ok": True, **await carry_out(await self._started(), command)}
        except GameError as error:
            wait = {} if error.retry_after is None else {"retry_after": error.retry_after}
            return {"ok": False, "error": {"code": error.code, "message": with_the_way_out(error), **wait}}
        except Exception:
            logging.getLogger(__name__).exception("A command failed")
            return {"ok": False, "error": {"code": "internal", "message": "A bug in the game; see stderr."}}

    async def close(self) -> None:
        if self._game:
            await self._game.close()

    def _clock(self) -> datetime:
        now = self._now or system_clock()
        return now.astimezone(self._zone) if self._zone else now

    async def _started(self) -> Game:
        """On first need, so that a save which will not open is reported like any other failure."""
        if self._game is None:
            self._game = await Game.start(self._data_dir, self._clock)
            self._game.use_model(self._model)
            self._game.use_embedder(self._embedder)
        return self._game


async def serve(
    data_dir: Path,
    model: ModelEndpoint | None,
    commands: BinaryIO,
    replies: BinaryIO,
    embedder: ModelEndpoint | None = None,
) -> int:
    script = _Script(data_dir, model, embedder)
    try:
        for line in _lines(commands):
            replies.write(to_json(await script.answer(line)) + b"\n")
            replies.flush()
    except BrokenPipeError:
        # Whoever read the replies has gone. Closing here keeps Python from trying to flush again at exit.
        with suppress(BrokenPipeError):
            replies.close()
        return 1
    finally:
        await script.close()
    return 0


def _lines(commands: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit, only the start is kept."""
    while line := commands.readline(MAX_COMMAND_BYTES + 1):
        rest = line
        while len(rest) > MAX_COMMAND_BYTES and not rest.endswith(b"\n"):
            rest = commands.readline(MAX_COMMAND_BYTES + 1)
        if line.strip():
            yield line


def _parsed(line: bytes) -> Command | CompanyCommand | DailyCommand | DataCommand | NovelCommand:
    if len(line) > MAX_COMMAND_BYTES:
        raise GameError("bad_request", f"A command may have at most {MAX_COMMAND_BYTES:,} bytes.")
    try:
        return COMMANDS.validate_json(line.removeprefix(BOM_UTF8))
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "union_tag_invalid":
            raise GameError(
                "unknown_command", f"`do` must be one of {fault['ctx']['expected_tags']}."
            ) from error
        if fault["type"] == "json_invalid":
            raise GameError(
                "bad_request", f"Each line must be one JSON object in UTF-8. {fault['msg']}."
            ) from error
        if not fault["loc"]:
            raise GameError("bad_request", 'A command is a JSON object with a "do" field.') from error
        raise GameError("bad_request", f"`{fault['loc'][-1]}`: {fault['msg']}.") from error
