"""`nana-story data`: backups, exports, restoring and erasing, with no window."""

import argparse
import asyncio
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from app.own_data import EXPORT_SUFFIX, OwnData, with_the_way_out
from app.terminal import printable, say, some
from engine.errors import GameError
from engine.game import Game, Keeper
from engine.view.keeping import Holdings
from engine.view.stories import StoryCard

_REASONS = {"routine": "after play", "upgrade": "before an upgrade", "replaced": "before it was replaced"}
_KEPT = "The present save is kept as a backup or, if it is damaged, in the folder `damaged`."
_BEYOND_REACH = "files that you exported, screenshots, what a model service was sent, and a line in audit.log"


class _Declined(Exception):
    pass


def add_tools(parser: argparse.ArgumentParser, data: argparse.ArgumentParser) -> None:
    """`data` has `--data-dir`."""
    tools = parser.add_subparsers(dest="tool", required=True)
    for name, run, purpose in (
        ("stories", _stories, "list the stories and their ids"),
        ("backups", _backups, "list the backups"),
        ("back-up", _back_up, "make a backup now, if anything has changed"),
        ("export", _export, "write the stories, packs and settings to one file"),
        ("restore", _restore, "put an export or a backup in place of the library"),
        ("mend", _mend, "put a damaged save right, keeping the turns played since the last backup"),
        ("start-afresh", _start_afresh, "put an empty library in place of this one, which is kept"),
        ("erase", _erase, "erase one story for good, from the backups too"),
        ("wipe", _wipe, "erase every story, backup, pack, setting and saved key"),
    ):
        tool = tools.add_parser(name, parents=[data], help=purpose, description=purpose, allow_abbrev=False)
        tool.set_defaults(run=run)
        if run not in (_stories, _backups, _back_up):
            tool.add_argument("--yes", action="store_true", help="do not ask first")
    export, restore, erase = (tools.choices[name] for name in ("export", "restore", "erase"))
    export.add_argument("file", type=Path, metavar="FILE", help=f"usually ends in {EXPORT_SUFFIX}")
    restore.add_argument(
        "file", type=Path, metavar="FILE", nargs="?", help="by default, the last good backup"
    )
    erase.add_argument("story", metavar="STORY", help="its id, or its title if no other has it")


def run_tool(options: argparse.Namespace, data_dir: Path) -> int:
    try:
        with asyncio.Runner() as runner:
            # `run` would keep Ctrl+C from a question that is waiting for its answer.
            runner.get_loop().run_until_complete(options.run(OwnData(data_dir, Keeper(data_dir)), options))
    except GameError as error:
        message = with_the_way_out(error)
    except OSError as error:
        message = f"Cannot use {error.filename or data_dir}: {error.strerror}."
    except _Declined as declined:
        message = f"Nothing was changed. {declined}".strip()
    except KeyboardInterrupt:
        message = (
            "Interrupted. A step that had begun was finished; audit.log has any that erased or replaced."
        )
    else:
        return 0
    print(printable(message), file=sys.stderr)
    return 1


async def _stories(data: OwnData, options: argparse.Namespace) -> None:
    stories = await _all_stories(data)
    for story in stories:
        binned = "  (in the bin)" if story.binned_at else ""
        say(f"{story.id}  {_moment(story.played_at)}  turn {story.turn:<4}  {story.title}{binned}")
    if not stories:
        say(f"{data.folder} has no stories.")


async def _backups(data: OwnData, options: argparse.Namespace) -> None:
    backups = await data.keeper.backups()
    for backup in backups:
        say(f"{_moment(backup.made_at)}, {_REASONS[backup.reason]}: {_counts(backup.holdings)}")
        _list([str(backup.path)])
    if not backups:
        say(f"{data.folder} has no backups.")


async def _back_up(data: OwnData, options: argparse.Namespace) -> None:
    if await data.back_up():
        say(f"Wrote {(await data.keeper.backups())[0].path}.")
    else:
        say("There is nothing new to back up.")


async def _export(data: OwnData, options: argparse.Namespace) -> None:
    if options.file.is_file():
        say(f"{options.file} is there already.")
        _ask("Replace it?", options)
    await data.export(options.file)
    say(f"Wrote {options.file}: {_counts(await data.keeper.holdings())}, and the settings. It holds no key.")


async def _restore(data: OwnData, options: argparse.Namespace) -> None:
    if (source := options.file) is None:
        backup = await data.last_good_backup()
        source = backup.path
        say(f"The last good backup is of {_moment(backup.made_at)}.")
    offered = await data.keeper.examine(source)
    say(f"{source} holds {_counts(offered)}.")
    _list(offered.stories)
    await _say_what_is_replaced(data)
    if options.file:
        say("An export brings its settings too. Model connections and keys never change.")
    _ask("Restore it?", options)
    restored, warnings = await data.restore(source)
    say(f"Restored {_counts(restored.holdings)}.", *(f"Warning: {warning}" for warning in warnings))
    _say_where(restored.set_aside)


async def _mend(data: OwnData, options: argparse.Namespace) -> None:
    mending = await data.keeper.mending()
    say(f"The mended save will hold {_counts(mending.holdings)}.")
    say("These cannot be mended, and stay only in the backups:" if mending.lost else "No turn is lost.")
    _list(mending.lost)
    _ask("Mend it?", options)
    aside = (await data.keeper.mend()).set_aside
    say("The save is mended.")
    _say_where(aside)


async def _start_afresh(data: OwnData, options: argparse.Namespace) -> None:
    say("An empty library will be begun. The backups and the settings stay.")
    await _say_what_is_replaced(data)
    _ask("Start afresh?", options)
    aside = await data.keeper.start_afresh()
    say("The library is empty.")
    _say_where(aside)


async def _erase(data: OwnData, options: argparse.Namespace) -> None:
    story = await _identified(data, options.story)
    going = await data.keeper.erasure(story)
    say("This goes for good:")
    _list(
        [
            f"{going.holdings.stories[0]} ({story}): {some(going.holdings.turns, 'turn')}, on every branch",
            *[f"{some(going.holdings.errands, 'open errand')} asked for in it"]
            * bool(going.holdings.errands),
            f"its copies in {some(going.backups, 'backup')}, whose other stories are kept",
            *(f"{path}, whole, with any other story in it: it is damaged" for path in going.files),
        ]
    )
    say(f"This stays: its character's pack, {_BEYOND_REACH}.")
    _ask("Erase it? Nothing can bring it back.", options)
    await data.keeper.erase(story)
    say("The story is erased.")


async def _wipe(data: OwnData, options: argparse.Namespace) -> None:
    going = await data.wiping()
    if not going.erasure.files:
        say(f"{data.folder} holds nothing to wipe.")
        return
    held = await data.keeper.holdings()
    save = f"{_counts(held)}, " if await data.has_save() else ""
    say(f"This goes for good: {save}{some(going.erasure.backups, 'backup')}, the settings and the logs.")
    keys = (f"the saved key for {address}" for address in going.keys)
    at_login = "the start-at-login entry, if there is one"
    _list([*going.erasure.holdings.stories, *map(str, going.erasure.files), *keys, at_login])
    say(f"This stays: any other file in the folder, {_BEYOND_REACH}.")
    _ask("Wipe everything? Nothing can bring it back.", options)
    _, left = await data.wipe()
    if left:
        message = f"All is wiped but the key for {', '.join(left)}. Remove it from the credential store."
        raise GameError("save_unavailable", message)
    say("Everything is wiped.")


async def _all_stories(data: OwnData) -> list[StoryCard]:
    # To open a game would make a save where there has never been one.
    if not (await data.has_save() or await data.keeper.backups()):
        return []
    game = await Game.start(data.folder)
    try:
        return [*await game.stories(), *await game.stories(binned=True)]
    finally:
        await game.close()


async def _identified(data: OwnData, wanted: str) -> str:
    stories, name = await _all_stories(data), wanted.strip().casefold()
    found = [story.id for story in stories if name in (story.id, story.title.casefold())]
    if not found:
        raise GameError(
            "unknown_story", "No story has that id or title. `nana-story data stories` lists them."
        )
    if len(found) > 1:
        raise GameError(
            "bad_request", f"Several stories have that title. Name one by its id: {', '.join(found)}."
        )
    return found[0]


async def _say_what_is_replaced(data: OwnData) -> None:
    if not await data.has_save():
        say(f"{data.folder} has no save to replace.")
        return
    present = await data.keeper.holdings()
    say(f"It replaces {_counts(present)}. {_KEPT}")
    _list(present.stories if present else ())


def _say_where(set_aside: Path | None) -> None:
    if set_aside:
        say(f"The damaged save is now {set_aside}.")


def _ask(question: str, options: argparse.Namespace) -> None:
    if options.yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        raise _Declined("There is no terminal to ask on: add --yes to go ahead.")
    with suppress(EOFError, KeyboardInterrupt, UnicodeError):
        if input(f"{question} Type yes to go ahead: ").strip().casefold() == "yes":
            return
    raise _Declined


def _counts(held: Holdings | None) -> str:
    if held is None:
        return "a save that cannot be read"
    stories = some(len(held.stories), "story", "stories")
    novels = f"{some(held.novels, 'novel')}, " if held.novels else ""
    return f"{novels}{stories}, {some(held.turns, 'turn')} and {some(held.packs, 'pack')} of your own"


def _moment(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"


def _list(lines: Iterable[str]) -> None:
    say(*(f"  {line}" for line in lines))
