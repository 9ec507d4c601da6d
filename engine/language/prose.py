"""Cuts a chat message into beats: `*actions*`, "speech", and whatever lies between."""

import html
import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["narration", "dialogue", "action"]

_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_BREAK = re.compile(r"<br\s*+/?>|</(?:p|div|li|h\d|tr)>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][\w-]*+(?:\s[^<>]*+)?/?>|!\[[^\[\]\n]*+\]\([^()\n]*+\)")
_DECORATION = re.compile(r"\*\*|`+|^[ \t]*+(?:#{1,6} |> |[-*_=]{3,}+[ \t]*+$)", re.MULTILINE)
_STRESS = re.compile(r"(?<=[\w,] )\*([^\s*]++(?: [^\s*]++)?)\*(?=[,.!?…]| [a-z])")
_SPAN = re.compile(
    r"\*(?P<starred>[^*]++)(?:\*|$)"
    r'|"(?P<straight>[^"]++)"|“(?P<curly>[^“”]++)”'
    r"|「(?P<cornered>(?:[^「」]|「[^「」]*+」)++)」"
    r"|(?:^|(?<=[。！？…」”~～]))（(?P<bracketed>[^（）]++)）"
)
_SAID = re.compile(r"[,.!?…~～，。！？—♪-]\W{0,3}$")


def beats_of(message: str) -> list[tuple[Kind, str]]:
    """Where speech is in quotation marks, the rest is narration. Where none is, the rest is speech."""
    paragraphs = [list(_spans(line.strip())) for line in _plain(message).split("\n")]
    spans = [span for paragraph in paragraphs for span in paragraph]
    bare: Kind = "narration" if any(kind == "dialogue" for kind, _ in spans) else "dialogue"
    tidied = ((kind or bare, words.replace("*", "").strip()) for kind, words in spans)
    beats = [(kind, words) for kind, words in tidied if words.strip(" ,.，。")]
    return beats or [("dialogue", words) for _, words in spans if words.strip()][:1]


def _plain(message: str) -> str:
    text = _TAG.sub("", _BREAK.sub("\n", _UNSEEN.sub("", message)))
    return _STRESS.sub(r"\1", _DECORATION.sub("", html.unescape(text) if ";" in text else text))


def _spans(paragraph: str) -> Iterator[tuple[Kind | None, str]]:
    taken = 0
    for span in _SPAN.finditer(paragraph):
        words, acted = span[str(span.lastgroup)], span.lastgroup in ("starred", "bracketed")
        # A quoted word inside a sentence is not speech.
        if acted or span[0] == paragraph or _SAID.search(words[-4:]):
            yield None, paragraph[taken : span.start()]
            yield "action" if acted else "dialogue", words
            taken = span.end()
    yield None, paragraph[taken:]
