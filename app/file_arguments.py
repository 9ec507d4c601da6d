"""Telling files to import from a command, on the command line."""

import argparse
import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path


def first_word(flags: Sequence[argparse.ArgumentParser], arguments: Sequence[str] | None) -> str | None:
    """The first argument that is neither a flag nor a flag's value."""
    parser = argparse.ArgumentParser("nana-story", parents=flags, add_help=False, allow_abbrev=False)
    parser.add_argument("words", nargs=argparse.REMAINDER)
    words: list[str] = parser.parse_known_args(arguments)[0].words
    return words[0] if words else None


def file_parser(
    flags: Sequence[argparse.ArgumentParser], commands: Collection[str]
) -> argparse.ArgumentParser:
    def file(word: str) -> Path:
        # A missing file is left for the window to name, since there may be no console.
        if word.replace("-", "").isalnum() and not os.path.lexists(word):
            guess = "".join(f" Did you mean {name}?" for name in get_close_matches(word, commands, 1))
            known = ", ".join(commands)
            raise argparse.ArgumentTypeError(f"{word} is neither a file nor a command ({known}).{guess}")
        return Path(word).absolute()

    parser = argparse.ArgumentParser("nana-story", parents=flags, allow_abbrev=False)
    parser.add_argument("files", nargs="+", type=file, metavar="FILE", help="opens the game and imports it")
    parser.set_defaults(command=None)
    return parser
