"""Cuts Chinese narration into clauses, and finds whom each is about."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from engine.canon.cues import Mention
from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing.chinese_page import Page, words_of
from engine.canon.hearing.chinese_words import ANYONE, KIN, ROLES, any_of
from engine.canon.text import Span

_CLAUSE = re.compile(r"([^，。！？；：…—\s]{1,120})([，。！？；：…—\s]*)")
_LEAD_IN = re.compile(f"{verbs.LEAD_IN}*+")
_WHEN = re.compile(
    "(?:时候?|[之以]后|[之以]前|[^身背]后|路上|会儿|半天|[一那这][天晚夜年]|[早晚]上|[上中下]午)$"
)
_COUNTED = re.compile(r"(?:[一两三几那这有]|另一|有一)[个位名群些]\w{0,8}$")
_BESIDE = re.compile("(?:[身旁][边后旁前侧]|对面|面前|怀里|手下|家)?的")
_TOGETHER = re.compile(
    "@(?:[和与跟同、]@)+.{0,3}(?:同时|一起|一齐|齐声|异口同声|都|对视|相视|两人|二人|俩)|@[和与、]@(?!说)"
)
_POINTS = re.compile("(?:[那这](?![时回次才样么下会天些里])|另?一[个位名])")
_MANNER_OF_SPEECH = re.compile("[声气色口笑头脸眼手身礼泪牙眉地]$")
_SOUND = re.compile("(?:听[见到得]|传来|响起)了?(.{1,12})$")
_LABEL = re.compile(any_of(ROLES | KIN | ANYONE) + "$")
_CIRCUMSTANCES = ("t", "f", "s", "d", "c", "tg", "ad")
_LONGEST_DESCRIPTION = 12


@dataclass
class Clause:
    start: int
    outline: str
    """Its words, with `@` for each mention."""
    stop: str
    mentions: list[Mention]
    subject: Mention | None = None
    owner: Mention | None = None
    """Whose face, hand or voice it is about."""
    is_about_a_thing: bool = False
    is_joint: bool = False

    @property
    def ends_sentence(self) -> bool:
        return any(mark in self.stop for mark in "。！？…")

    @property
    def speaks(self) -> bool:
        ending = self.outline[-24:]
        return bool(verbs.SPEAKS.search(ending)) and not verbs.KEEPS_SILENT.search(ending[-8:])

    def around(self) -> list[tuple[str, Mention, str]]:
        """Each mention, with the outline before it and after it."""
        places = [at for at, character in enumerate(self.outline) if character == "@"]
        return [
            (self.outline[:at], mention, self.outline[at + 1 :])
            for at, mention in zip(places, self.mentions, strict=True)
        ]


def clauses_in(page: Page, span: Span, mentions: Sequence[Mention]) -> list[Clause]:
    clauses = []
    for match in _CLAUSE.finditer(page.text, *span):
        start, end = match.span(1)
        first, last = (bisect_left(mentions, at, key=lambda each: each.start) for at in (start, end))
        within = [each for each in mentions[first:last] if each.end <= end]
        edges = [start, *(edge for each in within for edge in each[:2]), end]
        outline = "@".join(page.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        clause = Clause(start, outline, match[2].strip(), within)
        _find_subject(page, clause)
        clauses.append(clause)
    return clauses


def _find_subject(page: Page, clause: Clause) -> None:
    for before, mention, after in clause.around():
        if not _leads_to_subject(before, after):
            continue
        if verbs.OF_THE_BODY.match(after) and after[0] == "的":
            clause.owner = mention
            return
        if after[:1] == "@" and clause.mentions[before.count("@") + 1].kind in ("epithet", "description"):
            continue
        if not _BESIDE.match(after):
            clause.subject = mention
            clause.is_joint = bool(_TOGETHER.match("@" + after))
            return
    _find_stranger(page, clause)
    if not clause.mentions and clause.stop.startswith("：") and (sound := _SOUND.search(clause.outline)):
        start, end = (clause.start + at for at in sound.span(1))
        clause.subject = Mention(start, end, "description", page.written[start:end])


def _leads_to_subject(before: str, after: str) -> bool:
    lead = _LEAD_IN.match(before)
    rest = _LABEL.sub("", (before[lead.end() :] if lead else before)[-24:])
    if not rest:
        return True
    if not after or len(rest) > 20:
        return False
    if rest == "@" or _WHEN.search(rest):
        return True
    if rest.endswith("的") or _COUNTED.search(before):
        return not verbs.GOVERNS.search(rest[:3])
    parts = [part for _, part in words_of(rest)]
    if "@" in rest or verbs.GOVERNS.search(rest):
        return False
    return all(part in _CIRCUMSTANCES or part[0] in "nm" for part in parts)


def _find_stranger(page: Page, clause: Clause) -> None:
    """A subject that no list has, as in 卖花的问. It must not be taken for the subject before it."""
    lead = _LEAD_IN.match(clause.outline)
    skipped = lead.end() if lead else 0
    rest = clause.outline[skipped:].partition("@")[0]
    start = clause.start + skipped
    if not rest or verbs.OF_THE_BODY.match(rest) or verbs.ACTS.match(page.text, start):
        return
    is_pointed_at = bool(_POINTS.match(clause.outline[: skipped + 2]))
    clause.is_about_a_thing = is_pointed_at or page.word_at(start)[1][0] in "nxsf"
    if not clause.speaks:
        return
    for size in range(1, min(len(rest), _LONGEST_DESCRIPTION + 1)):
        acts = rest[size] == "在" or verbs.ACTS.match(page.text, start + size)
        if verbs.SAYS.match(page.text, start + size) or (acts and page.starts_word(start + size)):
            if _is_somebody(rest[:size], is_pointed_at=is_pointed_at):
                form = page.written[start : start + size]
                clause.subject, clause.is_about_a_thing = (
                    Mention(start, start + size, "description", form),
                    False,
                )
            return


def _is_somebody(phrase: str, *, is_pointed_at: bool) -> bool:
    if verbs.GOVERNS.search(phrase[:2]) or _MANNER_OF_SPEECH.search(phrase):
        return False
    parts = [part for _, part in words_of(phrase)]
    if phrase[-1] == "的":
        return len(phrase) > 2 and phrase[0] in "卖开送看守赶打管当穿戴做修"
    ends_in_noun = parts[-1][0] in "nx" or phrase[-1] in "人者" or "的" in phrase[-3:-2]
    return is_pointed_at or (ends_in_noun and ("的" in phrase or all(part[0] not in "vpd" for part in parts)))
