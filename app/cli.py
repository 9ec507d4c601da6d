"""The `nana-story` command."""

import argparse
import asyncio
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from app import model_flags
from app.logs import keep_log
from engine.errors import GameError
from engine.game import explore_pack

CHECK_TURNS = 8000


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments, argparse.Namespace(data_dir=None, **model_flags.UNSET))
    data_dir = (options.data_dir or user_data_path("NanaStory", appauthor=False)).expanduser()
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show Chinese must not stop a report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    try:
        model = model_flags.endpoint(options)
    except GameError as error:
        parser.error(error.message)
    keep_log(data_dir)

    # Imported late: a script needs no Qt, and the window none of the rest.
    if options.command == "script":
        from app.script import serve

        return asyncio.run(serve(data_dir, model, sys.stdin.buffer, sys.stdout.buffer))
    if options.command == "doctor":
        from app.doctor import report

        return report(data_dir)
    if options.command == "pack":
        return _check_pack(options.path, options.turns, strict=options.strict)
    from app.window.launch import run

    return run(data_dir, model)


def _parser() -> argparse.ArgumentParser:
    # With no defaults here, an option means the same before and after the command.
    data = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument("--data-dir", type=Path, metavar="DIR", help="where stories and settings are kept")
    model = model_flags.parser()

    parser = argparse.ArgumentParser(
        "nana-story",
        parents=[data, model],
        description="With no command, opens the game.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("script", parents=[data, model], help="play through JSON lines", allow_abbrev=False)
    commands.add_parser(
        "doctor", parents=[data], help="check the installation and the saves", allow_abbrev=False
    )
    pack = commands.add_parser("pack", help="tools for authors").add_subparsers(dest="tool", required=True)
    check = pack.add_parser("check", help="look for mistakes in a pack by playing it", allow_abbrev=False)
    check.add_argument("path", type=Path)
    check.add_argument("--strict", action="store_true", help="exit 1 on any warning")
    check.add_argument(
        "--turns", type=_turns, default=CHECK_TURNS, metavar="N", help="how many turns the search may play"
    )
    return parser


def _turns(text: str) -> int:
    if not text.isdecimal() or int(text) < 100:
        raise argparse.ArgumentTypeError("must be a whole number, 100 or more")
    return int(text)


def _check_pack(folder: Path, turns: int, *, strict: bool) -> int:
    try:
        report = explore_pack(folder, turns)
    except GameError as error:
        print(error.message, file=sys.stderr)
        return 1
    for warning in report.warnings:
        print(f"Warning: {warning}")
    print(report.account)
    print(f"{report.pack.name} ({report.pack.id}) would import.")
    return 1 if strict and report.warnings else 0
