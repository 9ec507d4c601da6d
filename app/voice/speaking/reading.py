"""What of a line is read aloud, and in which language.

The patterns are slow to compile, so that is left to their first use, off the window's thread.
"""

import re
import unicodedata
from typing import Literal

Tongue = Literal["en", "zh"]

MOST_CHARACTERS = 2000
_HAN = "\u3007\u3400-\u9fff\U00020000-\U000323af"
_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_WORD = f"0-9{_LATIN}{_HAN}"
_STOPS = ",.!?;:，。！？；：、…"

# A face in brackets has no two letters together and is more than a letter or a sum. It may have arms.
_ARM = rf"(?:[^\s{_WORD}{_STOPS}()（）]|(?<![{_LATIN}])[bdmovwO](?![{_LATIN}]))"
_INSIDE = rf"(?![^)）]*[{_WORD}]{{2}})(?![{_WORD}\s{_STOPS}%$/+-]*[)）])[^()（）]{{1,20}}"
_BRACKETED_FACE = rf"{_ARM}{{0,4}}[(（]{_INSIDE}[)）]{_ARM}{{0,4}}"
_BARE_FACE = (
    r"(?<![A-Za-z0-9])(?:"
    r"[TQoOxXuU0>^;=-](?:_+|\.(?=[oO<^]))[TQoOxXuU0<^;=-]|[>^=][wvo3][<^=]|T[Aw]T|Q[Aw]Q|[oO]w[oO]|[uU]w[uU]"
    r"|[:;]['-]?[()DPp3]|[xX]D+|</?3+|[oO]rz|OTL"
    r")(?![A-Za-z0-9])"
)
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
# A sign is read only where it means something. No engine's markup or commands survive this.
_KEPT = rf"[^\W_]|[{_STOPS}&]|(?<=\w)['’-](?=\w)|(?<=\d)[%％°℃℉/]|[$€£¥￥+−-](?=\d)|(?<=\d)\s?[+=×÷]\s?(?=\d)"
_FOREIGN = rf"[^\W{_WORD}]"
# espeak-ng 1.51 gathers dotted initials in a small buffer, and aborts the process when it overflows.
_INITIALS = r"(?:[^\W\d]\s*\.\s*){8,}"
_LONG_WORD = rf"[^\s{_HAN}]{{40}}(?=\S)"
_LONGEST_PASSAGE = 300
_PASSAGE = (
    rf".{{1,{_LONGEST_PASSAGE}}}$|.{{1,{_LONGEST_PASSAGE}}}(?:[.!?…] |[。！？])"
    rf"|.{{1,{_LONGEST_PASSAGE}}}[ ，、；]|.{{1,{_LONGEST_PASSAGE}}}"
)
_RUN = rf"(?P<zh>[{_HAN}][^{_LATIN}]*)|(?P<en>[{_LATIN}][^{_HAN}]*)"


def tongue_of(lang: str) -> Tongue:
    return "zh" if lang.startswith("zh") else "en"


def readable(text: str) -> str:
    """Without emoji, faces and markup. Empty if no word is left."""
    text = re.sub(_KEYCAP, " ", unicodedata.normalize("NFC", text[:MOST_CHARACTERS]))
    text = "".join(map(_plain, re.sub(r"(?<=\d)\*(?=\d)", "×", text)))
    text = re.sub(_BARE_FACE, " ", re.sub(_BRACKETED_FACE, " ", text))
    text = re.sub(r"[—―–]+(?!\d)|-{2,}|\s-\s|[()（）\n]", ", ", text)
    text = re.sub(r"(?:…|⋯|\.{2,}+|。{2,}+)+", "… ", text).replace("–", "-")
    text = re.sub(rf"({_KEPT})|.", lambda found: found[1] or " ", text)
    return _tidy(text)


def passages(text: str, lang: str) -> list[tuple[Tongue, str]]:
    """A readable line for the system's engine, cut where the script changes and into short pieces.

    Other scripts are left out, since a voice would only name their letters.
    """
    text = re.sub(_INITIALS, lambda found: found[0].replace(".", " "), _tidy(re.sub(_FOREIGN, " ", text)))
    text = re.sub(_LONG_WORD, r"\g<0> ", text)
    runs: list[tuple[Tongue, str]] = [
        ("zh" if run["zh"] else "en", text[run.start() if place else 0 : run.end()])
        for place, run in enumerate(re.finditer(_RUN, text))
    ]
    return [
        (tongue, tidied)
        for tongue, run in runs or [(tongue_of(lang), text)]
        for piece in re.findall(_PASSAGE, run)
        if (tidied := _tidy(piece))
    ]


def main_tongue(text: str, lang: str) -> Tongue:
    """A Chinese word is about two characters."""
    lead = len(re.findall(f"[{_HAN}]", text)) / 2 - len(re.findall(f"[{_LATIN}]+", text))
    return "zh" if lead > 0 else "en" if lead < 0 else tongue_of(lang)


def _plain(character: str) -> str:
    if unicodedata.category(character) == "Cf" or character == "*":
        return ""
    if character == "ℹ":  # The one emoji that counts as a letter.
        return " "
    return unicodedata.normalize("NFKC", character) if character.isalnum() else character


def _tidy(text: str) -> str:
    """An engine says the name of a mark that follows no word."""
    text = re.sub(rf"\s+(?=[{_STOPS}])", "", " ".join(text.split()))
    text = re.sub(rf"[{_STOPS}]{{2,}}", _strongest, text).lstrip(_STOPS + " ")
    text = re.sub(rf"(?<=[{_HAN}]) (?=[{_HAN}])", "", text)
    return text if re.search(r"[^\W_]", text) else ""


def _strongest(marks: re.Match[str]) -> str:
    return next((mark for mark in "?？!！….。" if mark in marks[0]), marks[0][0])
