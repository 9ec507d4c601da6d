"""The record as one person has it: what they lived through, and the names that they know people by."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from engine.canon.facts.years import Years
from engine.canon.people import Line, Reference
from engine.canon.projecting.wording import inert, words_in
from engine.canon.record import Age, Claim, Record, Witnessed
from engine.canon.scenes import witnessed_by
from engine.canon.scenes.witnessing import MOURNING, is_there
from engine.canon.work import Work
from engine.importers.values import slug
from engine.language.age_words import ADULT
from engine.language.writing import fold

_IN_THEIR_OWN_MOUTH, _AS_A_NAME, _AS_AN_EPITHET = 20, 4, 1
_ARTICLE = re.compile("^The ")


def character_id(work: Work, who: str) -> str:
    """Alike in every pack of one work, and at every anchor."""
    return f"{slug(who, 6) or 'who'}-{sha256(f'{work.id}/{who}'.encode()).hexdigest()[:10]}"


class Viewpoint:
    def __init__(self, record: Record, work: Work, who: str) -> None:
        self.record, self.work, self.who = record, work, who
        self.person = record.roster.people[who]
        self.words = words_in(record.lang)
        self.name = name_as_text(self.person.name)
        scenes = witnessed_by(record, who)
        died = _death_of(record, who, scenes)
        self.scenes = scenes if died is None else _while_alive(scenes, died)
        self.age = record.facts.ages[who] if died is None else _age_at(record, who, died)
        self._references = [each for chapter in record.chapters for each in chapter.references]
        self._starts = [each.mention.start for each in self._references]
        self._lines = [line for chapter in record.chapters for line in chapter.lines]
        self._line_ends = [line.end for line in self._lines]
        self.forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """Of each person, the names that were used before them."""
        self._called: list[dict[str, str]] = []
        for witnessed in self.scenes:
            self._learn_names(witnessed)
        self.claims = tuple(self._known_claims())

    def called(self, who: str, scene: int | None = None) -> str:
        """As they knew them by that scene, so that a later name does not reword an older memory."""
        name = self.record.roster.people[who].name
        if name not in self.work.rulings.roster.renamed.values():
            if scene is not None:
                name = self._called[scene].get(who, name)
            elif forms := self.forms.get(who):
                name = forms.most_common(1)[0][0]
        return _ARTICLE.sub("the ", name_as_text(name))

    def company(self, scene: int) -> list[str]:
        """Those who had most to say first."""
        said = Counter(line.speaker for line in self.scenes[scene].lines)
        return sorted(
            (who for who in self.scenes[scene].company if who != self.who), key=lambda who: -said[who]
        )

    def references_in(self, start: int, end: int) -> list[Reference]:
        return self._references[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def line_within(self, start: int, end: int) -> Line | None:
        """The first quotation that overlaps."""
        index = bisect_right(self._line_ends, start)
        return self._lines[index] if index < len(self._lines) and self._lines[index].start < end else None

    def _learn_names(self, witnessed: Witnessed) -> None:
        heard, people = {line.start for line in witnessed.lines}, self.record.roster.people
        met = dict.fromkeys(witnessed.company)
        for span in witnessed.scene.present.get(self.who, ()):
            for mention, who, _ in self.references_in(*span):
                if mention.kind not in ("name", "epithet") or mention.form not in people[who].forms:
                    continue
                line = self.line_within(mention.start, mention.end)
                # The narration may speak of anyone, and they do not hear it.
                if line.start in heard if line else who in witnessed.company:
                    weight = _IN_THEIR_OWN_MOUTH if line and line.speaker == self.who else _AS_A_NAME
                    self.forms[who][mention.form] += weight if mention.kind == "name" else _AS_AN_EPITHET
                    met[who] = None
        self._called.append({who: self.forms[who].most_common(1)[0][0] for who in met if self.forms.get(who)})

    def _known_claims(self) -> Iterator[Claim]:
        """What stands and was witnessed, and what the book itself says of them and their kin."""
        witnessed = {claim for each in self.scenes for claim in each.facts} | set(self._funerals_heard_of())
        for claim in self.record.facts.claims:
            is_own = claim.who == self.who
            if claim.attribute == "death" and is_own:
                continue
            is_theirs = is_own or (claim.attribute == "kin" and claim.other == self.who)
            if claim in witnessed or (is_theirs and claim.said_by in (None, self.who)):
                yield claim._replace(value=inert(claim.value))

    def _funerals_heard_of(self) -> Iterator[Claim]:
        """A funeral is no secret. Whoever knew the dead hears of it on next meeting someone who went."""
        last_met = {who: each.scene.start for each in self.scenes for who in each.company}
        for scene in self.record.scenes:
            for claim in scene.facts:
                is_a_rite = claim.attribute == "death" and MOURNING.fullmatch(fold(claim.value))
                is_open = not claim.said_by and claim.start not in scene.audiences
                if is_a_rite and is_open and claim.who in last_met:
                    mourners = (who for who in scene.present if is_there(scene, who, claim.start))
                    if any(last_met.get(who, 0) > claim.start for who in mourners):
                        yield claim


def name_as_text(name: str) -> str:
    """A world book would read a key that begins with a slash as a pattern."""
    return inert(name).lstrip("/ ") or "?"


def _death_of(record: Record, who: str, scenes: Sequence[Witnessed]) -> int | None:
    spoke = max((line.start for each in scenes for line in each.lines if line.speaker == who), default=-1)
    deaths = (
        claim.start
        for claim in record.facts.claims
        if (claim.who, claim.attribute, claim.source) == (who, "death", "novel") and claim.start > spoke
    )
    return min(deaths, default=None)


def _age_at(record: Record, who: str, died: int) -> Age:
    """The record counts the years up to the anchor, and the dead grow no older."""
    age = record.facts.ages[who]
    if age.from_player or [each.attribute for each in age.evidence] != ["age"]:
        return age
    (claim,) = age.evidence
    years = int(claim.value) + Years(record.text, record.chapters).since(claim.start, died)
    if age.years is not None:
        return age._replace(years=min(years, age.years))
    return age._replace(verdict="minor", years=years) if years < ADULT else age


def _while_alive(scenes: Sequence[Witnessed], died: int) -> list[Witnessed]:
    return [
        each if each.scene.end <= died else _until(each, died) for each in scenes if each.scene.start < died
    ]


def _until(witnessed: Witnessed, end: int) -> Witnessed:
    """A model's memories of the whole scene do not go with its digest."""
    return replace(
        witnessed,
        lines=tuple(each for each in witnessed.lines if each.end <= end),
        deeds=tuple(each for each in witnessed.deeds if each.end <= end),
        thoughts=tuple(each for each in witnessed.thoughts if each.end <= end),
        interactions=tuple(each for each in witnessed.interactions if each.end <= end),
        facts=tuple(each for each in witnessed.facts if each.end <= end),
        digest="",
    )
