"""Cuts a chat message into beats: `*actions*`, "speech", and whatever lies between."""

import html
import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["narration", "dialogue", "action"]

_REASONING = "think|thinking|reasoning"
_UNSEEN = re.compile(rf"<!--.*?(?:-->|\Z)|<(script|style|{_REASONING})\b.*?(?:</\1\s*>|\Z)", re.S | re.I)
# Its opening tag was in the prompt's template.
_UNOPENED_REASONING = re.compile(rf"\A.*</(?:{_REASONING})\s*>", re.S | re.I)
_BREAK = re.compile(r"<br\s*+/?>|</(?:p|div|li|h\d|tr|summary|details)>", re.I)
_TAG = re.compile(r"</?[^\W\d_][\w-]*+(?:\s[^<>]*+)?/?>|!\[[^\[\]\n]*+\]\([^()\n]*+\)")
_LINK = re.compile(r"\[([^\[\]\n]++)\]\([^()\s]++\)")
_DECORATION = re.compile(r"\*\*|`+|^[ \t]*+(?:#{1,6} |> |[-*_=|:][-*_=|: ]{2,}+$)", re.M)
_STRESS = re.compile(r"(?<=[\w,] )\*([^\s*]++(?: [^\s*]++)?)\*(?=[,.!?…]| [a-z])")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_SPAN = re.compile(
    r"\*(?P<starred>[^*]++)(?:\*|$)"
    r'|"(?P<straight>[^"]++)"|“(?P<curly>[^“”]++)”'
    r"|「(?P<cornered>(?:[^「」]|「[^「」]*+」)++)」"
    r"|(?:^|(?<=[。！？…」”~～]))（(?P<bracketed>[^（）]++)）"
)
_ENDS_AS_SPEECH = re.compile(r"[,.!?…~～，。！？—♪-]\W{0,3}$")
_LEADS_INTO_SPEECH = re.compile(r"(?:^|[:,.!?…：，。！？])$")
_LABEL = re.compile(r"([A-Z][\w'-]*+(?: [A-Z][\w'-]*+){0,2}):")
_PLAYER_SPEAKS = re.compile(r"(?:^|[.!?。！？] ?)(?:You |你)[^.!?。！？]*[,:，：]$")
_ADDRESSES = re.compile(r"\b(?:I|[Mm][ey]|[Ww]e|[Yy]our?)\b|[我你您?!？！]", re.ASCII)


def beats_of(message: str, speaker: str = "") -> list[tuple[Kind, str]]:
    """Where speech is in quotation marks, the rest is narration. Where none is, the rest is speech."""
    own_label = re.compile(rf"^ *{re.escape(speaker)} ?[:：] *", re.M)
    text = own_label.sub("", _plain(message)) if speaker else _plain(message)
    spans = [span for line in text.split("\n") for span in _spans(line.strip())]
    quotes = any(kind in ("dialogue", "narration") for kind, _ in spans)
    plain = " ".join(words for kind, words in spans if kind is None)
    about_them = bool(speaker) and speaker in plain and not _ADDRESSES.search(plain)
    bare: Kind = "narration" if quotes or about_them else "dialogue"
    tidied = ((kind or bare, words.replace("*", "").strip()) for kind, words in spans)
    beats = [(kind, words) for kind, words in tidied if words.strip(" ,.，。")]
    return beats or [("dialogue", words) for _, words in spans if words.strip()][:1]


def as_seen(message: str) -> str:
    """Without a model's reasoning, and what else was never on the screen."""
    return _UNOPENED_REASONING.sub("", _UNSEEN.sub("", message)) if "<" in message else message


def _plain(message: str) -> str:
    text = as_seen(message)
    if "<" in text or "[" in text:
        text = _LINK.sub(r"\1", _TAG.sub("", _BREAK.sub("\n", text)))
    text = _DECORATION.sub("", html.unescape(text) if ";" in text else text)
    return _STRESS.sub(r"\1", _TIMES.sub("×", text))


def _spans(paragraph: str) -> Iterator[tuple[Kind | None, str]]:
    taken = 0
    for span in _SPAN.finditer(paragraph):
        words = span[str(span.lastgroup)]
        lead_in = paragraph[max(taken, span.start() - 200) : span.start()].strip()
        if span.lastgroup in ("starred", "bracketed"):
            yield from ((None, paragraph[taken : span.start()]), ("action", words))
        elif not (_ENDS_AS_SPEECH.search(words[-4:]) or _LEADS_INTO_SPEECH.search(lead_in)):
            continue  # A quoted word inside a sentence.
        elif _LABEL.fullmatch(lead_in) or _PLAYER_SPEAKS.search(lead_in):
            yield "narration", paragraph[taken : span.end()]  # Someone else says it.
        else:
            yield from ((None, paragraph[taken : span.start()]), ("dialogue", words))
        taken = span.end()
    yield None, paragraph[taken:]
