"""A sentence of narration as one of the people in it would tell it."""

import re
from typing import NamedTuple

from engine.canon.cues import Mention
from engine.canon.people import Reference
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.wording import capital, inert
from engine.canon.reading import plain
from engine.canon.record import Deed

_PRONOUN = re.compile(
    r"\b(?:[Ss]he|[Hh](?:e|im|is|ers?|erself|imself)|I|[Mm](?:e|y|ine|yself)|[Ww]e|us|[Oo]ur\w*)\b"
    r"|(?<![其吉利])[他她](?![们們乡鄉])|(?<![自忘])[我咱][们們]?"
)
_GENDERS = dict.fromkeys(("she", "her", "hers", "herself", "她"), "f")
_GENDERS |= dict.fromkeys(("he", "him", "his", "himself", "他"), "m")
_CASES = {"she": "I", "he": "I", "him": "me", "his": "my", "hers": "mine", "herself": "myself"}
_CASES |= {"himself": "myself", "i": "I", "me": "me", "my": "my", "mine": "mine", "myself": "myself"}
SOMEONE = {
    "f": re.compile(
        r"\b(?:girl|woman|lady|mother|sister|daughter|aunt|wife|child|friend)\b|[娘妈媽姐妹女婆]"
    ),
    "m": re.compile(
        r"\b(?:boy|(?:gentle)?man|father|brother|son|uncle|husband|child|friend)\b|[爹爸哥弟男爷爺]"
    ),
}
_OWNS_NOTHING = re.compile(
    r"\s*(?:[^\w\s]|$)|\s+(?:an?|the|to|in(?:to)?|on|at|by|of|for|from|with|and|but|or|as|that|this|so|up|out"
    r"|off|down|over|away|again|if|when|what|how|some|no|not|all|very|about|through|his|her|it|was|had"
    r"|\w{4,}ly)\b"
)
_OPENS_A_CLAUSE = re.compile(
    r"(?i)(?:^|[,;:—-]|\b(?:and|but|when|while|as|that|if|then|so|which|because|until|though|where|how|what))\s*$"
)
_BESIDE_ONESELF = re.compile(r"\b(?:with|behind|before|about|a?round|beside|beneath|within)\s+$")
_QUALIFIED = re.compile(r"(?i)\b(?:an?|the|poor|little|old|young|dear|said|asked|cried|named|called|was)\s+$")
_WOULD_NOT_AGREE = re.compile(
    r"['’]s\b|\s+(?:\w+ly\s+)?(?:and\s+[A-Zh]|(?!was\b|always\b|as\b|\w+wards\b)\w+s\b)"
)
_TAKES_AN_OBJECT = re.compile(
    r"\b(?:made|make|let|gave|give|told|called|left|found|thought|saw|heard|bade)\s+$"
)
_ONLY_A_TAG = re.compile(
    r"[说說道问問][。，]|\b(?:said|asked|replied|cried|added|answered|thought|went on)(?: to \w+| \w+ly)?[,.]"
)
_IN_A_LIST = re.compile(r",\s+[A-Z][\w. ]{1,30},?\s+and\b")
_OWNS = re.compile(r"['’]s?(?!\w)")
_WHOLE = re.compile(r"[^a-z,;，(（].*[.!?…。！？][)）]?$")


class _Edit(NamedTuple):
    start: int
    end: int
    words: str


class Retold(NamedTuple):
    text: str
    is_own_view: bool
    """Otherwise it could not be put in the first person, and stands as the book has it."""


def retold(view: Viewpoint, scene: int, deed: Deed) -> Retold | None:
    """None for a sentence that cannot stand alone, or that holds a quotation, which may not be theirs."""
    references = view.references_in(deed.start, deed.end)
    first = next((each for each in references if each.who == deed.who), None)
    if first is None or view.line_within(deed.start, deed.end):
        return None
    sentence = _Sentence(view, scene, deed, references)
    if not _WHOLE.match(as_written := sentence.edited([])) or _ONLY_A_TAG.search(as_written):
        return None
    if (edits := sentence.in_own_view()) is not None:
        return Retold(sentence.edited(edits), True)
    is_named = deed.who == view.who and first is references[0] and first.mention.kind in ("name", "epithet")
    return Retold(as_written, False) if is_named else None


class _Sentence:
    def __init__(self, view: Viewpoint, scene: int, deed: Deed, references: list[Reference]) -> None:
        self._view, self._scene, self._deed, self._references = view, scene, deed, references
        self._text, self._people = view.record.text, view.record.roster.people

    def edited(self, edits: list[_Edit]) -> str:
        parts, at = [], self._deed.start
        for edit in sorted(edits):
            parts += [self._text[at : edit.start], edit.words]
            at = edit.end
        whole = "".join((*parts, self._text[at : self._deed.end]))
        told = inert(plain(whole, 0, len(whole)))
        return capital(told) if edits else told

    def in_own_view(self) -> list[_Edit] | None:
        """None if any word of it might come out wrong."""
        view, edits = self._view, list[_Edit | None]()
        named = [each for each in self._references if each.mention.kind not in ("pronoun", "narrator")]
        edits += [self._own_name(each.mention) for each in named if each.who == view.who]
        told_of = {each.who: each.mention.start for each in reversed(named)}
        meant = {each.mention.start: each for each in self._references}
        for found in _PRONOUN.finditer(self._text, self._deed.start, self._deed.end):
            if any(each.mention.start <= found.start() < each.mention.end for each in named):
                continue
            word = found[0].lower()
            if word not in _GENDERS and view.person.is_narrator:
                continue
            who = self._meant_by(found, meant.get(found.start()), told_of)
            if who is None:
                return None
            if who == view.who:
                edits.append(self._own_pronoun(found))
            elif word not in _GENDERS or told_of.get(who, found.end()) > found.start():
                edits.append(self._name_for(found, who, is_first=who not in told_of))
                told_of[who] = found.start()
        return None if None in edits else [edit for edit in edits if edit]

    def _meant_by(self, found: re.Match[str], given: Reference | None, told_of: dict[str, int]) -> str | None:
        gender, doer = _GENDERS.get(found[0].lower()), self._deed.who
        if not gender:
            is_one = given and (found[0].lower() in _CASES or found[0] == "我")
            return given.who if given and is_one else None
        is_object = self._case(found) == "me" and not _BESIDE_ONESELF.search(self._before(found.start()))
        if given and given.sure and not (is_object and given.who == doer):
            return given.who
        if given and given.who == doer and given is self._references[0]:
            return doer
        fitting = [who for who in dict.fromkeys((doer, *told_of)) if self._people[who].gender in (gender, "")]
        if len(fitting) != 1 or SOMEONE[gender].search(self._text, self._deed.start, found.start()):
            return None
        return None if is_object and fitting[0] == doer else fitting[0]

    def _case(self, found: re.Match[str]) -> str:
        if (word := found[0].lower()) in ("her", "his"):
            stands_alone = _OWNS_NOTHING.match(self._text, found.end(), self._deed.end)
            return "my" if not stands_alone else "me" if word == "her" else "mine"
        return _CASES.get(word, "我")

    def _own_pronoun(self, found: re.Match[str]) -> _Edit | None:
        case = self._case(found)
        # "It made her cross" and "she made her bed" cannot be told apart.
        if found[0] == "her" and case == "my" and _TAKES_AN_OBJECT.search(self._before(found.start())):
            return None
        return None if case == "I" and self._disagrees(found.end()) else _Edit(*found.span(), case)

    def _own_name(self, mention: Mention) -> _Edit | None:
        start, end, before = mention.start, mention.end, self._before(mention.start)
        if not self._view.words.is_english:
            return None if before.endswith(("叫", "是", "的")) else _Edit(start, end, "我")
        if _QUALIFIED.search(before):
            return None
        if owns := _OWNS.match(self._text, end, self._deed.end):
            return None if _OWNS_NOTHING.match(self._text, owns.end()) else _Edit(start, owns.end(), "my")
        if _IN_A_LIST.match(self._text, end, self._deed.end):
            return None
        if mention.role == "subject" or _OPENS_A_CLAUSE.search(before):
            if pair := self._paired_after(end):
                return _Edit(start, pair.end, f"{pair.form} and I")
            return None if self._disagrees(end) else _Edit(start, end, "I")
        return _Edit(start, end, "me")

    def _paired_after(self, end: int) -> Mention | None:
        """The Tom of "Ann and Tom"."""
        named = (each.mention for each in self._references if each.mention.kind in ("name", "epithet"))
        after = next((each for each in named if each.start > end), None)
        is_paired = after and self._text[end : after.start].split() == ["and"]
        return after if after and is_paired and not _OWNS.match(self._text, after.end) else None

    def _name_for(self, found: re.Match[str], who: str, *, is_first: bool) -> _Edit | None:
        """For another's pronoun that nothing before it explains, and for a narrator's "I"."""
        name, case = self._view.called(who, self._scene), self._case(found)
        if not is_first and found[0].lower() not in _GENDERS:
            return _as_another(found, case, self._people[who].gender)
        if case == "myself" or self._text.startswith((" am ", " have ", "'m", "’m"), found.end()):
            return None
        return _Edit(*found.span(), f"{name}'s" if case in ("my", "mine") else name)

    def _before(self, at: int) -> str:
        return self._text[max(self._deed.start, at - 16) : at]

    def _disagrees(self, at: int) -> bool:
        return bool(_WOULD_NOT_AGREE.match(self._text, at, self._deed.end))


def _as_another(found: re.Match[str], case: str, gender: str) -> _Edit | None:
    cases = ("I", "me", "my", "mine", "myself", "我")
    forms = {"f": "she her her hers herself 她", "m": "he him his his himself 他"}.get(gender)
    return _Edit(*found.span(), forms.split()[cases.index(case)]) if forms else None
