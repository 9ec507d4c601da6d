"""An EPUB's own account of itself: its order of reading, its table of contents and its cover."""

import posixpath
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from engine.canon.reading.decoding import CONVERT, decoded
from engine.canon.reading.labels import label_of
from engine.canon.reading.limits import MAX_MARKUP_BYTES, unreadable
from engine.canon.reading.markup import tree_of, types_of, words_in
from engine.packs.files import Zip, too_large

_CONTAINER = "meta-inf/container.xml"
_ENCRYPTION = "meta-inf/encryption.xml"
_FONT_OBFUSCATION = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
_OTHER_ARCHIVES = {
    "word/document.xml": f"is a Word (DOCX) document. {CONVERT}",
    "content.xml": f"is an OpenDocument file. {CONVERT}",
}


class Entry(NamedTuple):
    """Of the table of contents."""

    title: str
    file: str
    fragment: str


def resolve(base: str, address: str) -> str:
    """The file that a link in `base` leads to. Links often differ from the file's name in case."""
    path = unquote(address.partition("#")[0])
    return _folded(posixpath.normpath(posixpath.join(posixpath.dirname(base), path))) if path else base


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower().lstrip("/")


class Package:
    def __init__(self, content: bytes, name: str) -> None:
        self._archive, self._name, self._parsed_bytes = Zip(content), name, 0
        self._members = {_folded(member): member for member in self._archive}
        self._path = self._package_path()
        self._root = self.tree(self._path)
        self._items = {item.get("id", ""): item for item in self._root.iter("item")}
        self.title = words_in(self._root.find(".//title"))
        self.author = words_in(self._root.find(".//creator"))
        self._refuse_drm()

    def __contains__(self, file: str) -> bool:
        return file in self._members

    def read(self, file: str) -> bytes:
        if file not in self:
            raise unreadable(self._name, f"is a damaged EPUB: {file[:200]} is missing from it")
        return self._archive[self._members[file]]

    def tree(self, file: str) -> Element:
        if file in self:
            self._parsed_bytes += self._archive.size(self._members[file])
        if self._parsed_bytes > MAX_MARKUP_BYTES:
            raise too_large(f"The text of {self._name}", self._parsed_bytes, MAX_MARKUP_BYTES, "bytes")
        return tree_of(decoded(self.read(file), f"{file} in {self._name}"))

    def spine(self) -> list[str]:
        """What is read straight through, which notes and the table of contents are not."""
        items = [
            self._items[reference.get("idref", "")]
            for reference in self._root.iter("itemref")
            if reference.get("linear") != "no" and reference.get("idref", "") in self._items
        ]
        pages = [item for item in items if not _has(item, "nav") and not _is_bitmap(item)]
        return list(dict.fromkeys(map(self._file, pages)))

    def cover(self) -> str | None:
        named = [meta.get("content") for meta in self._root.iter("meta") if meta.get("name") == "cover"]
        covers = (item for key, item in self._items.items() if _has(item, "cover-image") or key in named)
        return next(map(self._file, covers), None)

    def guide(self) -> dict[str, str]:
        """What EPUB 2 says that whole files are."""
        return {
            self._file(reference): reference.get("type", "")
            for reference in self._root.iter("reference")
            if "#" not in reference.get("href", "")
        }

    def contents(self) -> list[Entry]:
        """From EPUB 3's navigation document, or else the NCX."""
        items = [item for item in self._items.values() if self._file(item) in self]
        for file in (self._file(item) for item in items if _has(item, "nav")):
            navs = list(self.tree(file).iter("nav"))
            for nav in [nav for nav in navs if "toc" in types_of(nav)] or navs[:1]:
                if entries := list(_entries(nav, file)):
                    return entries
        files = (self._file(item) for item in items if item.get("media-type") == "application/x-dtbncx+xml")
        return [entry for file in files for entry in _entries(self.tree(file), file)]

    def _file(self, element: Element) -> str:
        return resolve(self._path, element.get("href", ""))

    def _package_path(self) -> str:
        containers = [file for file in self._members if file.endswith(_CONTAINER)]
        if not containers:
            why = next((why for file, why in _OTHER_ARCHIVES.items() if file in self), None)
            raise unreadable(
                self._name, why or "is an archive, not an EPUB. Unpack it, and choose the book inside"
            )
        container = min(containers, key=len)
        if (rootfile := self.tree(container).find(".//rootfile")) is None:
            raise unreadable(self._name, "is a damaged EPUB: it does not say where its contents are")
        return resolve(container.removesuffix(_CONTAINER), rootfile.get("full-path", ""))

    def _refuse_drm(self) -> None:
        if _ENCRYPTION not in self:
            return
        pages = set(self.spine())
        for data in self.tree(_ENCRYPTION).iter("encrypteddata"):
            methods = {method.get("algorithm") for method in data.iter("encryptionmethod")}
            files = {resolve("", reference.get("uri", "")) for reference in data.iter("cipherreference")}
            if files & pages and not methods <= set(_FONT_OBFUSCATION):
                raise unreadable(
                    self._name, "is locked with DRM, so its text cannot be read. Use a copy without DRM"
                )


def _has(item: Element, quality: str) -> bool:
    return quality in item.get("properties", "").split()


def _is_bitmap(item: Element) -> bool:
    kind = item.get("media-type", "")
    return kind.startswith("image/") and "svg" not in kind


def _entries(parent: Element, file: str) -> Iterator[Entry]:
    """In order, without the sections that a numbered chapter is divided into."""
    for child in parent:
        if child.tag in ("li", "navpoint"):
            link = next((one for one in child if one.tag in ("a", "content")), child.find("*/a"))
            title = words_in(child.find("navlabel") if child.tag == "navpoint" else link)
            if link is not None and (address := link.get("href") or link.get("src")):
                yield Entry(title, resolve(file, address), unquote(address.partition("#")[2]))
            if (label := label_of(title)) and label.role == "chapter" and not _holds_chapters(child):
                continue
        yield from _entries(child, file)


def _holds_chapters(item: Element) -> bool:
    titles = [words_in(one) for one in item.iter() if one.tag in ("a", "navlabel")]
    return any((label := label_of(title)) and label.role == "chapter" for title in titles[1:])
