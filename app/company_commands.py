"""The commands of `nana-story script` for a story with several characters."""

from typing import Literal, assert_never

from app.command_base import BaseCommand, Reply
from engine.errors import GameError
from engine.game import Game
from engine.view.company import WatchKind


class _Invite(BaseCommand):
    do: Literal["invite"]
    pack: str


class _Summon(BaseCommand):
    do: Literal["call_in", "send_out"]
    who: str


class _Watch(BaseCommand):
    do: Literal["watch"]
    topic: str | None = None
    memory: str | None = None
    situation: str | None = None
    skit: str | None = None


class _Plain(BaseCommand):
    do: Literal["talking_points", "stop_watching"]


CompanyCommand = _Invite | _Summon | _Watch | _Plain


async def keep_company(game: Game, command: CompanyCommand) -> Reply:
    match command:
        case _Invite():
            return {"view": await game.invite(command.pack)}
        case _Summon():
            return {"view": await (game.call_in if command.do == "call_in" else game.send_out)(command.who)}
        case _Watch():
            return {"view": await game.watch(*_starting_point(command))}
        case _Plain(do="talking_points"):
            return {"talking_points": await game.talking_points()}
        case _Plain():
            return {"view": await game.stop_watching()}
        case _:
            assert_never(command)


def _starting_point(command: _Watch) -> tuple[WatchKind, str]:
    kinds: tuple[WatchKind, ...] = ("topic", "memory", "situation", "skit")
    given = [(kind, which) for kind in kinds if (which := getattr(command, kind)) is not None]
    if len(given) != 1:
        raise GameError("bad_request", "Give one of `topic`, `memory`, `situation` and `skit`.")
    return given[0]
