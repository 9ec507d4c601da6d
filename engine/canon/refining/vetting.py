"""Refuses what a model brought to a memory or a sheet from elsewhere. It may know how the book ends."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from engine.canon.reading import sentences
from engine.canon.record import Record
from engine.canon.refining import everyday
from engine.language.age_words import ADULT, in_figures
from engine.language.ages import read_age
from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.language.keywords import index_terms
from engine.language.writing import HAN, estimate_tokens, fold, mentions

_SENTENCE_TOKENS, _MOST_SENTENCES = 120, 6
# The share of its words that may be new.
_NEW_IN_A_MEMORY, _NEW_IN_A_SHEET = 0.2, 0.3
_PLAIN_PROSE = re.compile(r"[\w ,.;:'\"!?\-—–…·。、“”「」『』《》]+")
_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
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


@cache
def _terms(words: str) -> frozenset[str]:
    return frozenset(index_terms(words))


@cache
def _everyday_chinese(is_a_sheet: bool) -> re.Pattern[str]:
    words = f"{everyday.CHINESE} {everyday.CHINESE_MANNER * is_a_sheet}".split()
    return re.compile("|".join(sorted(words, key=len, reverse=True)))


class Vetter:
    """For what is written of `who` from the text that was `given`."""

    def __init__(self, record: Record, given: str, who: str) -> None:
        self._record, self._who, self._given = record, who, fold(given)
        self._terms = frozenset(index_terms(_HAN_RUN.sub(" ", given)))
        self._figures = set(_FIGURE.findall(in_figures(self._given)))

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
        named = {
            form: person.id for form, person in self._record.roster.by_form.items() if mentions(text, form)
        }
        return (
            all(mentions(self._given, form) for form in named)
            and self._keeps_to_its_words(text, is_a_sheet)
            and self._is_decent(text, named)
            and not self._tells_an_age(text)
        )

    def _keeps_to_its_words(self, text: str, is_a_sheet: bool) -> bool:
        spaced, unspaced = self._new_spaced(text, is_a_sheet), self._new_unspaced(fold(text), is_a_sheet)
        if spaced is None or unspaced is None:
            return False
        are_new = spaced + unspaced
        figures = {*_FIGURE.findall(in_figures(fold(text)))} - {"1"}
        is_grounded = bool(are_new) or is_a_sheet
        most = _NEW_IN_A_SHEET if is_a_sheet else _NEW_IN_A_MEMORY
        return is_grounded and figures <= self._figures and sum(are_new) <= most * len(are_new)

    def _new_spaced(self, text: str, is_a_sheet: bool) -> list[bool] | None:
        """Whether each word that carries meaning is new. None if a new one may be a name or a plot."""
        usual = _terms(f"{everyday.ENGLISH} {everyday.ENGLISH_MANNER * is_a_sheet}")
        are_new = []
        spaced = _HAN_RUN.sub(" ", text)
        for found in _WORD.finditer(spaced):
            word = found[0]
            terms = set(index_terms(word.lower()))
            is_new = not terms <= self._terms and not terms <= usual
            if word[0].isupper() and (bare := re.split("['’]", word)[0]) != "I":
                opens = spaced[: found.start()].rstrip()[-1:] in ("", *".!?:\"“‘'")
                if is_new or not (opens or mentions(self._given, bare)):
                    return None
            if is_new and terms & _terms(everyday.MOMENTOUS):
                return None
            are_new += [is_new] * bool(terms)
        return are_new

    def _new_unspaced(self, folded: str, is_a_sheet: bool) -> list[bool] | None:
        """Likewise by the character. Two that were never side by side are a new word, perhaps a name."""
        are_new = []
        usual = {at for word in _everyday_chinese(is_a_sheet).finditer(folded) for at in range(*word.span())}
        for run in _HAN_RUN.finditer(folded):
            places = range(*run.span())
            pairs = [pair for pair in pairwise(places) if folded[pair[0] : pair[1] + 1] in self._given]
            known = usual.union(*pairs)
            loose = {at for at in places if at not in known and folded[at] not in everyday.CHINESE_LITTLE}
            new = {at for at in loose if folded[at] not in self._given}
            if any(at + 1 in loose for at in loose) or any(
                folded[at] in everyday.MOMENTOUS_CHINESE for at in new
            ):
                return None
            are_new += [at in new for at in places if folded[at] not in everyday.CHINESE_LITTLE]
        return are_new

    def _is_decent(self, text: str, named: dict[str, str]) -> bool:
        if breaks_all_ages(text) or any(allure_in(text)):
            return False
        return not any(romance_in(text, named)) or all(map(self._is_adult, (self._who, *named.values())))

    def _tells_an_age(self, text: str) -> bool:
        """A calling that implies an age may be named, if the record has found the same."""
        reading = read_age(text, self._record.roster.people[self._who].forms)
        return (
            _AN_AGE.search(in_figures(fold(text))) is not None
            or reading.stated is not None
            or (reading.age is not None and (reading.age >= ADULT) != self._is_adult(self._who))
        )

    def _is_adult(self, who: str) -> bool:
        return self._record.facts.ages[who].verdict == "adult"
