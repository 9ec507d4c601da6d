"""Recognises a foreign file by its content."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from engine.errors import GameError
from engine.importers import png
from engine.importers.assets import with_pictures
from engine.importers.book_shapes import find_book
from engine.importers.byaf import is_byaf, read_byaf
from engine.importers.card_packs import card_pack
from engine.importers.card_pictures import card_in, files_in, has_card
from engine.importers.card_shapes import find_card
from engine.importers.chat_logs import is_log_line, log_lines, read_log
from engine.importers.findings import Findings
from engine.importers.gathering import gather, inside, owner_of
from engine.importers.lorebooks import lorebook_pack
from engine.importers.notes import Note, Notes
from engine.importers.parsing import from_json, from_yaml, json_file, text_of
from engine.importers.screening import note_what_is_withheld
from engine.importers.sprites import is_named_as_picture, is_usual, owner, read_sprites
from engine.importers.values import Data, mapping, title_from
from engine.packs.files import Zip, as_picture, is_zip, read_file
from engine.packs.pack import CARD_FILE

__all__ = ["gather", "read_foreign"]

_TELLTALE = re.compile(
    r"""chara_card_v|\b(?:first_mes|mes_example|char_name|keysecondary|insertion_order)["']?:|^greeting:"""
    r"""|"entries":\s*[\[{][^\]]{0,400}"keys?":|"is_user":""",
    re.MULTILINE,
)
_BOOKS = (".txt", ".md", ".markdown", ".epub")
_NOT_THIS_WAY = (
    "is not a pack, a card, a lorebook or a chat log. If it is a novel, bring it in with "
    "“Step into a novel” in the window, `nana-story novel add`, or `novel_add` in a script"
)
_MAY_BE_YAML = re.compile(
    r"""(?:^|[{,] *)["']?(?:name|char_name|spec|data|entries|first_mes|greeting)["']? *:""", re.M
)


def read_foreign(path: Path) -> Findings:
    """A file, or a folder of sprites. Raises `import_unknown`, `import_too_large` or `bad_pack`."""
    notes = Notes()
    try:
        found = _folder(path, notes) if path.is_dir() else _File(path, notes).read()
    except OSError as error:
        raise GameError("bad_pack", f"Cannot read {path}: {error.strerror}.") from error
    note_what_is_withheld(found, notes)
    return replace(found, notes=notes.worded())


def _folder(folder: Path, notes: Notes) -> Findings:
    names = [path.name for path in inside(folder)[0] if is_named_as_picture(path.name)]
    if faces := read_sprites(owner_of(folder), names, lambda name: read_file(folder / name), notes):
        return Findings(faces=faces)
    raise GameError("import_unknown", f"{folder} is neither a pack nor a folder of sprites.")


class _File:
    def __init__(self, path: Path, notes: Notes) -> None:
        self._content, self._notes = read_file(path), notes
        self._name, self._title = path.name, title_from(path.stem)

    def read(self) -> Findings:
        content = self._content
        if not content:
            raise self._unknown("is empty")
        is_picture = png.is_png(content) or as_picture(content, self._name)
        if is_zip(content) and not (png.is_png(content) and has_card(content)):
            return self._archive(Zip(content))
        if is_picture:
            if (document := card_in(content)) is None:
                raise self._unknown(
                    "is a picture with no card in it. It may be cut short, or stripped by a site"
                )
            return self._card(document, files_in(content), content)
        if content.startswith(b"PK\x03\x04"):
            raise GameError("bad_pack", f"{self._name} is a damaged archive. It may have been cut short.")
        if (written := text_of(content, self._name)) is None and _TELLTALE.search(content.decode("latin-1")):
            raise GameError(
                "bad_pack", f"{self._name} is in an encoding that cannot be read. Save it as UTF-8."
            )
        return self._text(written or "")

    def _unknown(
        self, why: str = "is not a pack, a character card, a lorebook, sprites or a chat log"
    ) -> GameError:
        return GameError("import_unknown", f"{self._name} {why}.")

    def _card(self, document: Data, files: dict[str, bytes] | Zip, picture: bytes) -> Findings:
        if (data := find_card(document, self._notes, expected=True)) is None:
            raise self._unknown("holds something that is not a character card")
        card = with_pictures(data, files, picture, self._notes)
        return Findings(pack=card_pack(card, self._notes, self._title))

    def _archive(self, archive: Zip) -> Findings:
        if name := next((name for name in archive if name.lower() == CARD_FILE), None):
            if "module.risum" in archive:
                self._notes.add(Note.SCRIPTS)
            document = mapping(json_file(archive[name], name))
            return self._card(document, archive, self._content[: max(0, archive.start)])
        if "META-INF/container.xml" in archive:
            raise self._unknown(_NOT_THIS_WAY)
        if is_byaf(archive):
            return read_byaf(archive, self._title, self._notes)
        folders = {PurePosixPath(name).parent.parts for name in archive}
        character = owner(*reversed(folders.pop() if len(folders) == 1 else ()), self._title)
        pictures = list(filter(is_named_as_picture, archive))
        if (len(pictures) == len(archive) or any(is_usual(name, character) for name in pictures)) and (
            faces := read_sprites(character, pictures, archive.__getitem__, self._notes)
        ):
            return Findings(faces=faces)
        raise self._unknown("is not a pack, a card or a zip of sprites. If it holds several, unpack it first")

    def _text(self, written: str) -> Findings:
        document = self._parsed(written)
        lines = document if isinstance(document, list) else [document]
        if lines and is_log_line(lines[0]):
            return Findings(chats=(read_log(lines, self._title, self._notes),))
        document = mapping(document)
        if data := find_card(document, self._notes):
            card = with_pictures(data, {}, b"", self._notes)
            return Findings(pack=card_pack(card, self._notes, self._title))
        if book := find_book(document):
            return Findings(pack=lorebook_pack(book, self._title, self._notes))
        raise self._unknown(_NOT_THIS_WAY) if self._name.lower().endswith(_BOOKS) else self._unknown()

    def _parsed(self, written: str) -> Any:
        problem: object = "there is something ahead of its first {"
        if written.lstrip().startswith(("{", "[")):
            if lines := log_lines(written, self._notes):
                return lines
            try:
                return from_json(written)
            except ValueError as error:
                problem = error
        elif _MAY_BE_YAML.search(written) and '"is_user":' not in written:
            try:
                if isinstance(document := from_yaml(written), dict):
                    return document
                problem = "there is stray text at its start, or a colon lacks an ordinary space after it"
            except (yaml.YAMLError, ValueError) as error:
                problem = error
        if _TELLTALE.search(written):
            raise GameError("bad_pack", f"{self._name} is damaged: {' '.join(str(problem).split())}.")
        return None
