"""Checks a pack before it is installed, and changes nothing."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import importing
from engine.catalogue import Catalogue, built_in_packs, refuse_built_in_id
from engine.checking.report import play_through, read_through
from engine.clock import system_clock
from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.packs.combining import Finder
from engine.packs.loading import MANIFEST, is_pack, load_pack
from engine.store.database import Database
from engine.view.cards import described
from engine.view.packs import ImportedPack, PackReport


def explore_pack(path: Path, turns: int, required: Sequence[Path] = ()) -> PackReport:
    """Of anything that can be imported. Also decodes a pack's pictures and plays about this many turns."""
    find = _finder(required)
    if not is_pack(path):
        try:
            return _try_importing(importing.unwrap(path, find))
        except GameError as error:
            if not path.is_dir():
                raise
            raise GameError(error.code, f"{path} has no {MANIFEST}.\n{error.message}") from error
    source = load_pack(path, find)
    refuse_built_in_id(source)
    found, account = play_through(source, turns, find)
    warnings = (*read_through(source, find, decode=True), *found)
    return PackReport(pack=described(source.pack), warnings=warnings, account=account)


def _finder(paths: Sequence[Path]) -> Finder:
    """Of the built-in packs and these, which may require each other in any order."""
    documents: dict[str, bytes] = {}

    def find(pack_id: str) -> bytes | None:
        return documents.get(pack_id) or built_in_packs().document(pack_id)

    waiting = list(dict.fromkeys(paths))
    while waiting:
        failures = {}
        for path in waiting:
            try:
                if not (source := importing.unwrap(path, find).findings.pack):
                    raise GameError("bad_pack", "It holds no pack.")
                documents[source.pack.manifest.id] = source.document
            except GameError as error:
                failures[path] = GameError(error.code, f"In {path}:\n{error.message}")
        if len(failures) == len(waiting):
            raise min(failures.values(), key=lambda error: error.code == "missing_pack")
        waiting = list(failures)
    return find


def _try_importing(parcel: importing.Parcel) -> PackReport:
    """Into a save file that is thrown away, since a chat or a story can still be refused at the last step."""
    with TemporaryDirectory() as scratch, closing(Database(Path(scratch, SAVE_FILE))) as database:
        shelf = Catalogue(database)
        name = importing.preview(parcel, shelf, "en").name
        imported = importing.install(parcel, shelf, database, "", "en", system_clock())
    pack = imported.pack or ImportedPack(id="", name=name, greetings=0, lore_entries=0)
    return PackReport(pack=pack, warnings=imported.warnings, account="")
