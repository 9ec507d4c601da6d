"""Checks that change nothing: of a pack before it is installed, and of the player's files."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from engine import catalogue
from engine.catalogue import built_in_ids, refuse_built_in_id
from engine.checking.report import play_through, read_through
from engine.errors import GameError
from engine.library import SAVE_FILE
from engine.packs.loading import load_pack
from engine.store import stories
from engine.store.database import Database
from engine.store.health import find_damage
from engine.view.cards import described
from engine.view.types import Finding, ImportedPack, PackReport


def check_pack(folder: Path) -> tuple[ImportedPack, list[str]]:
    """What importing would give, with its warnings. Installs nothing."""
    source = load_pack(folder)
    refuse_built_in_id(source)
    return described(source.pack), read_through(source)


def explore_pack(folder: Path, turns: int, required: Sequence[Path] = ()) -> PackReport:
    """Also decodes the pictures and plays about this many turns of the plot."""
    source = load_pack(folder)
    refuse_built_in_id(source)
    found, account = play_through(source, turns) if source.pack.plot else ([], "")
    warnings = (*read_through(source, decode=True), *found)
    return PackReport(pack=described(source.pack), warnings=warnings, account=account)


def check_health(data_dir: Path) -> list[Finding]:
    return [_check_save(data_dir / SAVE_FILE), *map(_check_built_in, built_in_ids())]


def _check_save(path: Path) -> Finding:
    if not path.exists():
        return Finding(subject="Saves", ok=True, message="There are none yet.")
    try:
        with closing(Database(path)) as database, database.reading() as connection:
            damage = list(islice(find_damage(connection), 5))
            count = len(stories.listed(connection, binned=False))
    except GameError as error:
        return Finding(subject="Saves", ok=False, message=error.message)
    if damage:
        advice = f"Keep a copy of {path}. Stories and turns that the damage misses still open."
        return Finding(subject="Saves", ok=False, message=" ".join([*damage, advice]))
    return Finding(subject="Saves", ok=True, message=f"Stories: {count}. Every turn matches its hash.")


def _check_built_in(pack_id: str) -> Finding:
    subject, folder = f"Pack {pack_id}", catalogue.BUILT_IN / pack_id
    try:
        return Finding(
            subject=subject, ok=True, message=f"Version {load_pack(folder).pack.manifest.version}."
        )
    except GameError as error:
        return Finding(subject=subject, ok=False, message=f"{error.message} Install the game again.")
