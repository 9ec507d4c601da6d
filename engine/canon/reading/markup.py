"""An EPUB's XML and XHTML as trees. Many are not well formed, so all are parsed as HTML."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_VOID = frozenset(("br", "hr", "img", "link", "input", "col", "wbr", "area", "base", "source"))
_DEEPEST = 150


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = Element("root")
        self._open = [self.root]
        self._data: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        name = tag.rpartition(":")[2]
        if name == self._open[-1].tag == "p":
            self.handle_endtag(name)
        self.flush()
        element = SubElement(self._open[-1], name, {key: value or "" for key, value in attrs})
        if name not in _VOID and len(self._open) < _DEEPEST:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.flush()
        name = tag.rpartition(":")[2]
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == name:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._data.append(data)

    def flush(self) -> None:
        parent, data = self._open[-1], "".join(self._data)
        self._data.clear()
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data


def tree_of(markup: str) -> Element:
    """Tags are in lower case and have no prefix."""
    builder = _Builder()
    # The parser gives up at a marked section that it does not know.
    builder.feed(markup.replace("<![", "<!-["))
    builder.close()
    builder.flush()
    return builder.root


def words_in(element: Element | None) -> str:
    """Without ruby."""
    return "" if element is None else " ".join(_text(element).split())


def _text(element: Element) -> str:
    if element.tag in ("rt", "rp"):
        return ""
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return (" " if element.tag == "br" else element.text or "") + inner


def types_of(element: Element) -> set[str]:
    """What EPUB 3 or ARIA says that it is."""
    written = f"{element.get('epub:type', '')} {element.get('role', '')}"
    return {word.removeprefix("doc-") for word in written.split()}
