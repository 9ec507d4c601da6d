"""`nana-story novel`: from a book to a cast, with no window."""

import argparse
import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import StrictBool, TypeAdapter, ValidationError

from app import novel_wording
from app.novel_commands import TOOLS, Argument, Asking, Tool, use
from app.own_data import with_the_way_out
from app.terminal import printable, say
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.game import Game
from engine.tools import quotations_in

_NOTHING = "-"


def add_tools(
    parser: argparse.ArgumentParser, data: argparse.ArgumentParser, model: argparse.ArgumentParser
) -> None:
    """`data` has `--data-dir`, and `model` the flags that choose one."""
    tools = parser.add_subparsers(dest="tool", required=True, metavar="TOOL")

    def add(name: str, purpose: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return tools.add_parser(name, parents=parents, help=purpose, description=purpose, allow_abbrev=False)

    lines = add("lines", "print who says what in a file, as JSON lines, storing nothing", data)
    lines.add_argument("path", type=Path, metavar="PATH")
    for tool in TOOLS:
        own = add(tool.name, tool.purpose, data, *[model] * (tool.name == "refine"))
        for argument in tool.arguments:
            _add_argument(own, argument)


def run_tool(options: argparse.Namespace, data_dir: Path, model: ModelEndpoint | None) -> int:
    try:
        if options.tool == "lines":
            _print_lines(options.path)
        else:
            asyncio.run(
                _run(next(tool for tool in TOOLS if tool.name == options.tool), options, data_dir, model)
            )
    except GameError as error:
        message = with_the_way_out(error)
    except KeyboardInterrupt:
        message = "Stopped." if options.tool == "lines" else "Stopped. What was read or paid for is kept."
    except BrokenPipeError:
        # Whoever was reading has gone. Closing here keeps Python from trying to flush again at exit.
        with suppress(BrokenPipeError):
            sys.stdout.close()
        return 1
    else:
        return 0
    print(printable(message), file=sys.stderr)
    return 1


def _print_lines(path: Path) -> None:
    for quotation in quotations_in(path):
        sys.stdout.buffer.write(quotation.model_dump_json().encode() + b"\n")
    sys.stdout.buffer.flush()


async def _run(tool: Tool, options: argparse.Namespace, data_dir: Path, model: ModelEndpoint | None) -> None:
    game = await Game.start(data_dir)
    try:
        game.use_model(model)
        on_progress = _show_progress if sys.stderr.isatty() else None
        reply = await use(
            tool, Asking(game, on_progress, lambda each: say(*novel_wording.estimate(each))), options
        )
    finally:
        await game.close()
    if tool.name == "refine" and reply["refined"] is None:
        raise GameError("bad_request", "Nothing was sent. To go ahead, give --budget and a number of tokens.")
    say(*novel_wording.told(tool.name, reply))


def _add_argument(parser: argparse.ArgumentParser, argument: Argument) -> None:
    name, kind, default = argument
    if kind is StrictBool:
        action = "store_true" if name == "yes" else argparse.BooleanOptionalAction
        parser.add_argument(f"--{name}", action=action, default=default)
    elif get_origin(kind) is list:
        parser.add_argument(name, nargs="+", metavar="WHO")
    else:
        how: dict[str, Any] = {"type": _reader(kind), "metavar": name.upper()}
        if get_origin(kind) is Literal:
            how = {"choices": get_args(kind)}
        if default is not ...:
            parser.add_argument(f"--{name}", default=default, **how)
        else:
            parser.add_argument(name, help=f"or {_NOTHING} for none" if _is_optional(kind) else None, **how)


def _is_optional(kind: Any) -> bool:
    return type(None) in get_args(kind)


def _reader(kind: Any) -> Callable[[str], object]:
    def read(word: str) -> object:
        if word == _NOTHING and _is_optional(kind):
            return None
        try:
            return TypeAdapter(kind).validate_python(word, strict=False)
        except ValidationError as error:
            raise argparse.ArgumentTypeError(error.errors()[0]["msg"].removeprefix("Input ")) from error

    return read


def _show_progress(share: float) -> None:
    print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)
