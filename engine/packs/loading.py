"""Reads a pack's folder or zip, and lists every mistake in it by file and line."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.packs.assembly import drafted
from engine.packs.combining import Finder, required_by, with_required
from engine.packs.contents import MANIFEST, MEDIA, Contents, is_manifest, is_pack, read_contents
from engine.packs.documents import Entries, Items, Mistake, Place, UnreadableError, read_documents
from engine.packs.fields import Id, Version
from engine.packs.files import MAX_TEXT_BYTES, MAX_YAML_BYTES, as_picture, as_text, too_large
from engine.packs.pack import Pack, PackSource, canonical
from engine.packs.problems import Problem, Steps, refusal
from engine.packs.small_talk import Document
from engine.packs.validation import examine

__all__ = ["MANIFEST", "check_contents", "is_pack", "load_pack"]

_REQUIRES = TypeAdapter(dict[Id, Version])


def load_pack(path: Path, find: Finder = lambda _pack_id: None) -> PackSource:
    """`find` gives the packs that it requires. Raises `bad_pack`, `missing_pack` or `import_too_large`."""
    return check_contents(read_contents(path), find)


def check_contents(contents: Contents, find: Finder) -> PackSource:
    for name, content in contents.media.items():
        as_picture(content, f"{MEDIA}/{name}")
    written = _Written(contents.documents)
    document, files = drafted(written.manifest, written.resources.values(), contents.media)
    required = _required(document["manifest"], find)
    pack, problems = examine(with_required(document, required or ()), own=document["resources"].keys())
    if required is None or written.manifest_is_unread:
        problems = [problem for problem in problems if not problem.is_dangling]
    mistakes = written.mistakes + [
        Mistake(written.place_of(problem.steps), str(problem))
        for problem in problems
        if not written.may_answer(problem)
    ]
    if mistakes or pack is None:
        mistakes.sort(key=lambda mistake: (mistake.place.file != written.manifest.place.file, mistake.place))
        raise refusal(f"{place}: {message}" if place.line else message for place, message in mistakes)
    return PackSource(Pack.model_validate(document) if required else pack, canonical(document), files)


def _required(manifest: Document, find: Finder) -> list[Document] | None:
    """None when the manifest does not say it properly, which is reported with the rest."""
    try:
        needs = _REQUIRES.validate_python(manifest.get("requires", {}))
    except ValidationError:
        return None
    return required_by({"id": manifest.get("id"), "requires": needs}, find)


class _Written:
    """The manifest and resources as the author's files give them."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.manifest = Entries(Place(next(filter(is_manifest, files))))
        self.resources: dict[str, Entries] = {}
        self.mistakes: list[Mistake] = []
        self.manifest_is_unread = False
        self._unread = ""
        for name, content in files.items():
            self._read(name, content)

    def may_answer(self, problem: Problem) -> bool:
        """What seems to be missing may stand in a file that could not be read."""
        if problem.steps[:1] == ("manifest",) and self.manifest_is_unread:
            return True
        return bool(self._unread) and problem.lacks is not None and problem.lacks in self._unread

    def place_of(self, steps: Steps) -> Place:
        part: Any = {"manifest": self.manifest, "resources": self.resources}
        place = Place("", 0)
        for step in steps:
            if not _has(part, step):
                break
            place = part.places[step] if hasattr(part, "places") else place
            part = part[step]
            place = getattr(part, "place", place)
        return place

    def _read(self, name: str, content: bytes) -> None:
        limit = MAX_TEXT_BYTES if name.lower().endswith(".json") else MAX_YAML_BYTES
        if len(content) > limit:
            raise too_large(name, len(content), limit, "bytes")
        text = as_text(content)
        try:
            if text is None:
                raise UnreadableError(1, "this is not a text file; save it as UTF-8")
            documents = read_documents(name, text, self.mistakes)
        except UnreadableError as error:
            self.mistakes.append(Mistake(Place(name, error.line), error.message))
            if is_manifest(name):
                self.manifest_is_unread = True
            else:
                self._unread += text or " "
            return
        for document, start in zip(documents, documents.places, strict=True):
            parts = zip(document, document.places, strict=True) if isinstance(document, Items) else None
            for part, place in parts or [(document, start)]:
                self._take(part, place)

    def _take(self, part: Any, place: Place) -> None:
        if not isinstance(part, Entries):
            self.mistakes.append(Mistake(place, "expected `key: value` lines"))
            return
        part.pop("$schema", None)
        if is_manifest(place.file):
            self._merge(self.manifest, part)
        elif isinstance(part.get("kind"), str) and isinstance(part.get("id"), str):
            self._merge(self.resources.setdefault(f"{part['kind']}/{part['id']}", Entries(place)), part)
        elif part:
            advice = f"a resource needs `kind` and `id`; keep other YAML and JSON in {MEDIA}/"
            self.mistakes.append(Mistake(place, advice))
            self._unread += repr(part)

    def _merge(self, whole: Entries, part: Entries) -> None:
        """Documents with the same kind and id are parts of one resource, so a long plot can span files."""
        for key, value in part.items():
            present = whole.get(key)
            if present is None:
                whole[key], whole.places[key] = value, part.places[key]
            elif isinstance(present, Items) and isinstance(value, Items):
                present += value
                present.places += value.places
            elif key == "daily" and isinstance(present, Entries) and isinstance(value, Entries):
                self._merge(present, value)
            elif isinstance(present, Entries) and isinstance(value, Entries):
                for name, entry in value.items():
                    if name in present:
                        self._repeats(name, value, present)
                    else:
                        present[name], present.places[name] = entry, value.places[name]
            elif key not in ("kind", "id") or value != present:
                self._repeats(key, part, whole)

    def _repeats(self, key: str, later: Entries, first: Entries) -> None:
        self.mistakes.append(Mistake(later.places[key], f"'{key}' is already given at {first.places[key]}"))


def _has(part: Any, step: int | str) -> bool:
    return isinstance(step, int) if isinstance(part, list) else isinstance(part, dict) and step in part
