"""Whether a story has someone whom their novel no longer has, at its anchor and as corrected."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from engine.errors import GameError
from engine.packs.pack import Manifest
from engine.store import novels, shelf

SOMEONE_WITHDRAWN = (
    "Someone in this story is not in the novel as it now stands, so the story keeps its version."
    " Move the anchor forward again or undo the correction, or begin a new story."
)


def has_someone_withdrawn(connection: Connection, bound: Manifest) -> bool:
    if not (gone := bound.parts.keys() - shelf.current_packs(connection).keys()):
        return False
    for novel in novels.titles(connection):
        from engine.canon.work import Work  # Only those who have a novel load it.

        with suppress(GameError, ValidationError):
            work = Work.model_validate_json(novels.read(connection, novel).body)
            if any(each.withdrawn and each.pack in gone for each in work.played):
                return True
    return False
