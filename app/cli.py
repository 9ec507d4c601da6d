"""The `nana-story` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from app import model_flags
from app.file_arguments import file_parser, first_word
from app.logs import keep_log
from engine.errors import GameError


def main(arguments: Sequence[str] | None = None) -> int:
    # pydantic would search every installed package for plugins, and run any that it found.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    parser = _parser(arguments)
    options = parser.parse_args(
        arguments, argparse.Namespace(data_dir=None, files=[], tray=False, **model_flags.UNSET)
    )
    data_dir = (options.data_dir or user_data_path("NanaStory", appauthor=False)).expanduser()
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show Chinese must not stop a report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    try:
        model, embedder = model_flags.endpoint(options), model_flags.embedder(options)
    except GameError as error:
        parser.error(error.message)
    if not (options.command == "novel" and options.tool == "lines"):
        keep_log(data_dir)

    # Imported late: a script needs no Qt, and the window none of the rest.
    if options.command == "script":
        import asyncio

        from app.script import serve

        return asyncio.run(serve(data_dir, model, sys.stdin.buffer, sys.stdout.buffer, embedder))
    if options.command == "doctor":
        from app.doctor import report

        return report(data_dir)
    if options.command == "data":
        from app import data_tools

        return data_tools.run_tool(options, data_dir)
    if options.command == "novel":
        from app import novel_tools

        return novel_tools.run_tool(options, data_dir, model)
    if options.command == "pack":
        from app import pack_tools

        return pack_tools.run_tool(options)
    from app.window.entry import enter

    return enter(data_dir, model, options.files, options.tray)


def _parser(arguments: Sequence[str] | None) -> argparse.ArgumentParser:
    # With no defaults here, an option means the same before and after the command.
    data = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument("--data-dir", type=Path, metavar="DIR", help="where stories and settings are kept")
    model = model_flags.parser()
    window = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--tray", action="store_true", help="start in the tray, if there is one")

    parser = argparse.ArgumentParser(
        "nana-story",
        parents=[data, model, window],
        description="With no command, opens the game. Given files in place of one, it imports them too.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command")
    scripted = [data, model, model_flags.embeddings_parser()]
    commands.add_parser("script", parents=scripted, help="play through JSON lines", allow_abbrev=False)
    commands.add_parser(
        "doctor", parents=[data], help="check the installation and the saves", allow_abbrev=False
    )
    keeping = commands.add_parser("data", parents=[data], help="back up, restore or erase")
    novel = commands.add_parser("novel", parents=[data], help="meet the characters of a book")
    pack = commands.add_parser("pack", help="tools for authors")
    # Their tools load the engine, so only those of the command that was given are added.
    match first_word([data, model, window], arguments):
        case "data":
            from app import data_tools

            data_tools.add_tools(keeping, data)
        case "novel":
            from app import novel_tools

            novel_tools.add_tools(novel, data, model)
        case "pack":
            from app import pack_tools

            pack_tools.add_tools(pack)
        case str(word) if word not in commands.choices:
            return file_parser([data, model, window], list(commands.choices))
    return parser
