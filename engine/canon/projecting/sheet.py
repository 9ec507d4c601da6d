"""What a model is told of someone, worded so that the game reads their age as the record has it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from zlib import crc32

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.describing import described, family
from engine.canon.projecting.memories import Memory
from engine.canon.projecting.viewpoint import Viewpoint, character_id, name_as_text
from engine.canon.projecting.voice import Voice
from engine.canon.projecting.wording import inert, may_be_said
from engine.canon.reading import sentences
from engine.canon.refining import sheet_for
from engine.language.age_words import ADULT
from engine.language.ages import read_age, shows_a_minor
from engine.language.decency import breaks_all_ages
from engine.mind.age import verdict_on_sheet
from engine.packs.resources import Character

_MOST_EXAMPLES, _MOST_NEAR, _MOST_IN_COMPANY, _MOST_LATELY, _MOST_ALIASES = 8, 6, 3, 3, 12
_MOST_CALLED, _GREETINGS, _OLDEST_CHILD = 3, 2, 12
_TIMBRES = {"f": "female", "m": "male"}
_CHILDREN = {"f": "girl", "m": "boy"}


class Sheet:
    def __init__(self, view: Viewpoint, known: Sequence[Acquaintance], voice: Voice) -> None:
        self._view, self._known, self._voice, self._words = view, known, voice, view.words
        self._age = view.age
        aliases = dict.fromkeys(map(name_as_text, view.person.aliases))
        self._names = (view.name, *islice((each for each in aliases if each != view.name), _MOST_ALIASES))
        self.set_aside: list[str] = []
        """True of them, such as a trade, but on a sheet it would prove an age that the record does not."""
        written = sheet_for(view.record, view.work, view.who)
        self.identity = self._fitting(_cut(written.identity) if written else ()) or self._identity()
        self.speech = self._fitting(_cut(written.speech) if written else ()) or self._speech()
        self._backstory = self._people_in_their_life()
        self.examples = list(dict.fromkeys(filter(self._may_be_quoted, voice.samples(_MOST_EXAMPLES))))

    def character(self, memories: Sequence[Memory]) -> dict[str, Any]:
        view, words = self._view, self._words
        character = {
            "kind": "character",
            "id": character_id(view.work, view.who),
            "name": view.name,
            "aliases": self._names[1:],
            "identity": self.identity,
            "speech": self.speech,
            "backstory": self._backstory,
            "scenario": self._scenario(memories),
            "manner": words.one("manner"),
            "greetings": self._greetings(),
            "examples": [words.one("quoted", words=each) for each in self.examples],
            "age": self._evidence(),
            "archetype": self._voice.archetype,
            "voice": {"timbre": timbre} if (timbre := _TIMBRES.get(view.person.gender)) else None,
            "cameo": self._cameo(),
            "toward": {character_id(view.work, each.id): each.figures for each in self._known if each.scenes},
        }
        character = {key: value for key, value in character.items() if value}
        # Sentences that say nothing of age one by one still might together.
        verdict = verdict_on_sheet(Character.model_validate(character | {"hash": ""}))
        is_too_old = verdict == "adult" and self._age.verdict != "adult"
        return character | {"age": {"role": "minor"}} if is_too_old else character

    def _cameo(self) -> str:
        profiles, either = (_CHILDREN, "child") if self._age.verdict == "minor" else (_TIMBRES, "neutral")
        return profiles.get(self._view.person.gender, either)

    def _greetings(self) -> list[str]:
        """By their id, so that they are the same at every anchor."""
        is_a_child = self._age.verdict == "minor" and (self._age.years or 0) <= _OLDEST_CHILD
        key, first = "greeting_child" if is_a_child else "greeting", crc32(self._view.who.encode())
        return [self._words.one(key, first + n) for n in range(_GREETINGS)]

    def _evidence(self) -> dict[str, Any]:
        verdict, years = self._age.verdict, self._age.years
        if verdict == "unknown":
            return {}
        is_borne_out = years is not None and (years >= ADULT) == (verdict == "adult")
        return {"stated": years} if is_borne_out else {"role": verdict}

    def _fitting(self, written: Iterable[str]) -> str:
        kept: list[str] = []
        for sentence in (each for each in written if not breaks_all_ages(each)):
            if self._fits_their_age(sentence):
                kept.append(sentence)
            elif self._age.verdict == "unknown" and not read_age(sentence, self._names).is_a_minor:
                self.set_aside.append(sentence)
        return self._words.space.join(kept)

    def _fits_their_age(self, sentence: str) -> bool:
        reading = read_age(sentence, self._names)
        if self._age.verdict == "adult":
            return not (reading.is_a_minor or reading.seems_young)
        return self._age.verdict == "minor" or (reading.age is None and not reading.is_a_minor)

    def _may_be_quoted(self, words: str) -> bool:
        """A grown woman may well say "I am only a child" in jest."""
        return self._age.verdict == "minor" or not shows_a_minor(words, self._names, is_their_speech=True)

    def _identity(self) -> str:
        view, words, years = self._view, self._words, self._evidence().get("stated")
        near = [each.name for each in self._known if each.scenes and not each.is_dead][:_MOST_IN_COMPANY]
        aliases = [each for each in self._names[1:] if each.split()[-1].lower() not in view.name.lower()][
            :_MOST_CALLED
        ]

        def told(name: str) -> Iterator[str]:
            if years is not None:
                yield words.one("is_aged", name=name, value=years)
            yield from described(view, view.who, name)
            yield (
                words.one("is_seen_with", name=name, value=words.listed(near))
                if near
                else words.one("is_alone", name=name)
            )
            if aliases:
                yield words.one("is_called", name=name, value=words.listed(aliases))

        return self._flowing(told) or view.name

    def _speech(self) -> str:
        return self._flowing(self._voice.speech) or self._words.one("talks_plainly")

    def _flowing(self, told: Callable[[str], Iterable[str]]) -> str:
        """The name once, and after that a pronoun."""
        name, gender = self._view.name, self._view.person.gender
        pronoun = self._words.one(f"he_{gender}") if gender in _TIMBRES else name
        kept = [each for each in zip(told(name), told(pronoun), strict=True) if self._fitting(each[:1])]
        return self._words.space.join(each[bool(place)] for place, each in enumerate(kept))

    def _people_in_their_life(self) -> str:
        view, words = self._view, self._words
        told = family(view)
        for stance in ("fond", "familiar", "mixed", "wary", "hostile"):
            near = [each.name for each in self._known if each.stance == stance and not each.is_dead]
            if near:
                told.append(
                    words.one(f"lore_{stance}", name=view.name, other=words.listed(near[:_MOST_NEAR]))
                )
        lost = [each.name for each in self._known[:_MOST_NEAR] if each.is_dead]
        return self._fitting([*told, *(words.one("lore_dead", other=each) for each in lost)])

    def _last_company(self) -> str:
        view, dead = self._view, {each.id for each in self._known if each.is_dead}
        names = [view.called(who) for who in (view.company(-1) if view.scenes else ()) if who not in dead]
        return self._words.listed(names[:_MOST_IN_COMPANY]) if names else ""

    def _scenario(self, memories: Sequence[Memory]) -> str:
        words, company = self._words, self._last_company()
        after = words.one("scenario_after", others=company)
        told = after if company and self._fits_their_age(after) else ""
        latest = sorted(memories, key=lambda each: (-each.scene, each.rank))[: 2 * _MOST_LATELY]
        fresh = [each for each in latest if self._fits_their_age(each.text) and may_be_said(each.text)]
        lately = [each.text for each in sorted(fresh[:_MOST_LATELY])]
        parts = (told, words.one("scenario"), words.one("scenario_lately") if lately else "", *lately)
        return words.space.join(filter(None, parts))


def _cut(text: str) -> list[str]:
    text = inert(text)
    return [text[start:end] for start, end in sentences(text, 0, len(text))]
