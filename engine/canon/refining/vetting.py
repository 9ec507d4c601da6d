"""Refuses what a model brought to a memory or a sheet from elsewhere. It may know how the book ends."""

import re
from collections.abc import Sequence

from engine.canon.reading import sentences
from engine.canon.record import Record
from engine.canon.refining.borrowing import Source
from engine.language.age_words import ADULT, in_figures
from engine.language.ages import read_age
from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.language.writing import estimate_tokens, fold, mentions

_SENTENCE_TOKENS, _MOST_SENTENCES = 120, 6
# The share of its words that may be new.
_NEW_IN_A_MEMORY, _NEW_IN_A_SHEET = 0.25, 0.34
_PLAIN_PROSE = re.compile(r"[\w ,.;:'\"!?\-—–…·。、“”「」『』《》]+")
_FIGURE = re.compile(r"\d+")
_AN_AGE = re.compile(
    r"\d[ -]?(?:(?:years?|yrs?|summers|winters)[ -](?:old|of age)|y/?o\b|[多来]?周?岁)"
    r"|\b(?:aged?|turn(?:s|ed|ing)?|(?:girl|boy|woman|man|lady|lad|youth) of) \d"
    r"|\b(?:am|i'm|is|was|be|s?he's)(?: (?:only|just|now|already|nearly|almost|over|about|past))* [1-9]\d\b"
    r"(?= *(?:$|[^\w ]|(?:and|but|now|then|this|that|last|next|when|in|at)\b))"
    r"|\b(?:adult\w*|grown[ -]?ups?|grown (?:wo)?man|full[ -]grown|of age|under ?age|middle-aged)\b"
    r"|\bno longer a (?:child|girl|boy|minor)|\bin (?:her|his|my|their) teens"
    r"|成年|成人|(?:是|算)个?大人|年满|年方|今年\d|及笄|弱冠|中年",
    re.ASCII,
)


class Vetter:
    """For what is written of `who` from the text that was `given`."""

    def __init__(self, record: Record, given: str, who: str) -> None:
        self._record, self._who, self._given = record, who, given
        self._figures = {"1", "2", *_FIGURE.findall(in_figures(fold(given)))}

    def memories(self, written: Sequence[object]) -> list[str]:
        tidied = dict.fromkeys(" ".join(each.split()) for each in written if isinstance(each, str))
        return [each for each in tidied if self._allows(each, is_a_sheet=False)]

    def description(self, written: object) -> str:
        """Its sentences that may stand, unless they are fewer than half."""
        text = " ".join(written.split()) if isinstance(written, str) else ""
        parts = [text[start:end] for start, end in sentences(text, 0, len(text))][:_MOST_SENTENCES]
        kept = [part for part in parts if self._allows(part, is_a_sheet=True)]
        return (" " if self._record.lang == "en" else "").join(kept) if 2 * len(kept) >= len(parts) else ""

    def _allows(self, text: str, *, is_a_sheet: bool) -> bool:
        if estimate_tokens(text) > _SENTENCE_TOKENS or "_" in text or not _PLAIN_PROSE.fullmatch(fold(text)):
            return False
        named = [form for form in self._record.roster.by_form if mentions(text, form)]
        return (
            all(mentions(self._given, form) for form in named)
            and self._keeps_to_its_words(text, is_a_sheet)
            and not (breaks_all_ages(text) or any(allure_in(text)) or any(romance_in(text, named)))
            and not self._tells_an_age(text, is_a_sheet)
        )

    def _keeps_to_its_words(self, text: str, is_a_sheet: bool) -> bool:
        origins = Source(self._given, of_manner=is_a_sheet).origins(text)
        figures = set(_FIGURE.findall(in_figures(fold(text))))
        return (
            "telling" not in origins
            and ("given" in origins or (is_a_sheet and "everyday" in origins))
            and origins.count("new") <= len(origins) * (_NEW_IN_A_SHEET if is_a_sheet else _NEW_IN_A_MEMORY)
            and figures <= self._figures
        )

    def _tells_an_age(self, text: str, is_a_sheet: bool) -> bool:
        """A sheet may name an adult's calling. A memory may not, since it serves at earlier anchors too."""
        reading = read_age(text, self._record.roster.people[self._who].forms)
        may_be_adult = is_a_sheet and self._record.facts.ages[self._who].verdict == "adult"
        return (
            _AN_AGE.search(in_figures(fold(text))) is not None
            or reading.stated is not None
            or (reading.age is not None and not (may_be_adult and reading.age >= ADULT))
        )
