"""`nana-story pack`: the tools for authors."""

import argparse
import sys
from pathlib import Path

from app.terminal import printable, say
from engine.errors import GameError
from engine.tools import build_pack, explore_pack, start_pack, write_schemas
from engine.view.packs import STARTERS, PackReport

CHECK_TURNS = 8000


def add_tools(parser: argparse.ArgumentParser) -> None:
    checking = argparse.ArgumentParser(add_help=False)
    checking.add_argument("--strict", action="store_true", help="fail on any warning")
    checking.add_argument(
        "--turns", type=_turns, default=CHECK_TURNS, metavar="N", help="how many turns the search may play"
    )
    checking.add_argument(
        "--with",
        dest="required",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="packs that it requires, besides the built-in ones",
    )
    tools = parser.add_subparsers(dest="tool", required=True)

    new = tools.add_parser("new", help="begin a pack from a small starter", allow_abbrev=False)
    new.add_argument("path", type=Path, metavar="FOLDER")
    new.add_argument("--kind", choices=STARTERS, default=STARTERS[0])
    new.set_defaults(run=_new)

    check = tools.add_parser(
        "check", parents=[checking], help="look for mistakes in a pack by playing it", allow_abbrev=False
    )
    check.add_argument("path", type=Path, metavar="PATH")
    check.set_defaults(run=_check)

    build = tools.add_parser(
        "build", parents=[checking], help="check a pack and make one file of it", allow_abbrev=False
    )
    build.add_argument("path", type=Path, metavar="FOLDER")
    build.add_argument("-o", "--output", type=Path, metavar="FILE", help="by default, ID.nanapack")
    build.set_defaults(run=_build)

    schemas = tools.add_parser("schemas", help="write the JSON Schemas for an editor", allow_abbrev=False)
    schemas.add_argument("path", type=Path, metavar="FOLDER")
    schemas.set_defaults(run=_schemas)


def run_tool(options: argparse.Namespace) -> int:
    try:
        return int(options.run(options))
    except GameError as error:
        print(*map(printable, error.message.splitlines()), sep="\n", file=sys.stderr)
        return 1


def _turns(text: str) -> int:
    if not text.isdecimal() or int(text) < 100:
        raise argparse.ArgumentTypeError("must be a whole number, 100 or more")
    return int(text)


def _new(options: argparse.Namespace) -> int:
    names = start_pack(options.path, options.kind)
    say(f"Wrote {' and '.join(names)} in {options.path}. Edit them, then run `nana-story pack check` on it.")
    return 0


def _check(options: argparse.Namespace) -> int:
    report = _report(options)
    say(f"{report.pack.name}{f' ({report.pack.id})' if report.pack.id else ''} would import.")
    return 1 if options.strict and report.warnings else 0


def _build(options: argparse.Namespace) -> int:
    report = _report(options)
    if options.strict and report.warnings:
        print("Nothing was built, because of the warnings.", file=sys.stderr)
        return 1
    target = options.output or Path(f"{report.pack.id}.nanapack")
    build_pack(options.path, target)
    say(f"Wrote {target}.")
    return 0


def _schemas(options: argparse.Namespace) -> int:
    say(f"Wrote {' and '.join(write_schemas(options.path))} in {options.path}.")
    return 0


def _report(options: argparse.Namespace) -> PackReport:
    report = explore_pack(options.path, options.turns, options.required)
    for warning in report.warnings:
        say(*f"Warning: {warning}".splitlines())
    say(*report.account.splitlines())
    return report
