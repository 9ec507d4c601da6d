"""All that can be done with one open novel. Every method blocks."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import get_args

from sqlalchemy import Connection

from engine.canon import refining
from engine.canon.people import NARRATOR, Person
from engine.canon.projecting import portray
from engine.canon.reading import read_book
from engine.canon.record import Record
from engine.canon.scenes import witnessed_by
from engine.canon.text import SourceKind
from engine.canon.work import ModelNotes, PictureUse, Work
from engine.errors import GameError
from engine.models.endpoint import ModelEndpoint
from engine.novels import contents, naming, passages, pictures, reviewing, roster_rulings, rulings, volumes
from engine.novels.opened import OpenNovel
from engine.novels.packing import packs_of
from engine.novels.workroom import Workroom
from engine.packs.pack import parse_pack
from engine.store import novels, shelf
from engine.view.cards import described
from engine.view.novels import (
    ContradictionView,
    Estimate,
    IllustrationView,
    LinePage,
    NovelView,
    Portrayal,
    Review,
    SceneView,
)
from engine.view.packs import ImportedPack


class Desk:
    def __init__(self, room: Workroom, novel: OpenNovel) -> None:
        self._room, self._novel = room, novel

    def view(self) -> NovelView:
        return contents.view(self._work, self._novel.text, self._novel.shelved())

    def add_volume(self, path: Path, kind: SourceKind) -> NovelView:
        if kind not in get_args(SourceKind):
            raise GameError("bad_request", f"The kind must be one of {', '.join(get_args(SourceKind))}.")
        self._room.refuse_the_save(path)
        work = self._work
        read = read_book(path, start=work.volumes[-1].end, kind=kind)
        text = read.text.encode()
        if sha256(text).hexdigest() in self._novel.texts:
            raise GameError("bad_request", f"This novel has the text of {path.name} already.")
        self._novel.commit(
            work.model_copy(update={"volumes": (*work.volumes, read.volume)}),
            also=lambda connection: novels.add_volume(
                connection, work.id, len(work.volumes), text, read.pictures
            ),
        )
        return self.view()

    def remove_volume(self) -> NovelView:
        work = volumes.without_the_last(self._work, self._novel.text, self._memories_of_the_last_volume())
        files = {each.file for volume in work.volumes for each in volume.illustrations}
        self._novel.commit(
            work,
            also=lambda connection: novels.keep_only(
                connection, work.id, len(work.volumes), len(work.chapters), files
            ),
        )
        return self.view()

    def set_anchor(self, chapter: int) -> NovelView:
        last = len(self._work.chapters)
        if not 1 <= chapter <= last:
            raise GameError("bad_request", f"The anchor must be a chapter from 1 to {last:,}.")
        self._novel.commit(self._work.model_copy(update={"anchor": chapter}))
        return self.view()

    def review(self) -> Review:
        self.catch_up()
        return self._review()

    def merge(self, who: str, into: str) -> Review:
        roster = self._record.roster
        return self._ruled(roster_rulings.merged(self._work, roster, self._person(who), self._person(into)))

    def split(self, form: str) -> Review:
        person, work = self._person(form), self._work
        if not (found := naming.spelt(person.forms, form)):
            raise GameError("bad_request", "Only a name that the book uses can be split off.")
        work = roster_rulings.split(work, person, found)
        # The book may have made them one by itself since the merge that this undid.
        while found not in work.rulings.roster.apart and self._is_still_one(work, person, found):
            work = roster_rulings.split(work, person, found)
        return self._ruled(work)

    def rename(self, who: str, name: str) -> Review:
        return self._ruled(roster_rulings.renamed(self._work, self._record.roster, self._person(who), name))

    def set_age(self, who: str, years: int | None) -> Review:
        person = self._person(who)
        work = rulings.aged(self._work, self._record, person, years)
        if years is not None:
            rulings.require_age(self._novel.record(work), person, years)
        return self._ruled(work)

    def promote(self, who: str) -> Review:
        return self._ruled(rulings.promoted(self._work, self._record, self._person(who)))

    def dismiss(self, who: str) -> Review:
        return self._ruled(roster_rulings.dismissed(self._work, self._person(who)))

    def restore(self, form: str) -> Review:
        if not (found := naming.spelt(self._dismissed(), form)):
            raise GameError("unknown_person", "Nobody of that name was dismissed, as far as the anchor.")
        return self._ruled(roster_rulings.restored(self._work, found))

    def lines(self, quarantined: bool, who: str, offset: int, limit: int) -> LinePage:
        return passages.page(self._record, quarantined, self._person(who) if who else None, offset, limit)

    def rule(self, line: int, who: str | None, more_to_come: bool) -> Review:
        speech, person = passages.speech_at(self._record, line), None if who is None else self._person(who)
        work = rulings.attributed(self._work, self._record, speech, person)
        if not more_to_come:
            return self._ruled(work)
        self._novel.record(work)
        self._novel.store(work.model_copy(update={"packs_behind": True}))
        return self._review()

    def unrule(self, line: int) -> Review:
        return self._ruled(rulings.unattributed(self._work, passages.speech_at(self._record, line)))

    def scenes(self, chapter: int) -> list[SceneView]:
        return passages.scenes(self._record, chapter)

    def set_presence(self, scene: int, who: str, present: bool) -> Review:
        found = passages.scene_at(self._record, scene)
        return self._ruled(rulings.placed(self._work, self._record, found, self._person(who), present))

    def contradictions(self) -> list[ContradictionView]:
        return passages.contradictions(self._record)

    def uphold(self, claim: int) -> Review:
        return self._ruled(rulings.upheld(self._work, self._record, claim))

    def illustrations(self) -> list[IllustrationView]:
        return pictures.views(self._work, self._record) if pictures.reached(self._work) else []

    def picture(self, illustration: str) -> bytes:
        pictures.require(self._work, illustration)
        return self._room.read(partial(novels.read_picture, novel=self._work.id, digest=illustration))

    def pick(self, illustration: str, who: str, use: PictureUse, chosen: bool) -> list[IllustrationView]:
        roster = self._record.roster
        self._novel.commit(pictures.picked(self._work, roster, illustration, self._person(who), use, chosen))
        return self.illustrations()

    def portrayal(self, who: str) -> Portrayal:
        drawn, roster = portray(self._record, self._work, self._person(who).id), self._record.roster
        knows = naming.all_named(roster, (each.id for each in drawn.knows))
        return drawn.model_copy(update={"who": naming.named(self._person(who)), "knows": knows})

    def chosen(self, people: Sequence[str]) -> list[str]:
        """Their ids, each once."""
        return list(dict.fromkeys(self._person(who).id for who in people))

    def estimate(self, people: Sequence[str], model: ModelEndpoint) -> Estimate:
        return refining.estimate(self._record, self._work, self.chosen(people), model)

    def current(self) -> tuple[Record, Work]:
        return self._record, self._work

    def keep_notes(self, notes: ModelNotes) -> None:
        """Even when the job has been stopped, since they were paid for."""
        self._novel.store(self._work.model_copy(update={"notes": notes, "packs_behind": True}))

    def catch_up(self) -> None:
        if self._work.packs_behind:
            self._novel.commit(self._work)

    def install(self, people: Sequence[str]) -> list[ImportedPack]:
        ids = self.chosen(people)
        if not ids:
            raise GameError("bad_request", "Choose at least one person.")
        self._novel.commit(self._work, installing=ids)
        packs = packs_of(self._work, self._record.roster, self._novel.shelved())

        def read(connection: Connection) -> list[bytes]:
            shelved = shelf.current_packs(connection)
            return [shelf.read_document(connection, shelved[packs[who]]) for who in ids]

        return [described(parse_pack(document)) for document in self._room.read(read)]

    @property
    def _work(self) -> Work:
        return self._novel.work

    @property
    def _record(self) -> Record:
        return self._novel.record()

    def _person(self, who: str) -> Person:
        return naming.find(self._record.roster, who)

    def _review(self) -> Review:
        return reviewing.review(self._work, self._record, self._novel.shelved(), self._dismissed())

    def _ruled(self, work: Work) -> Review:
        self._novel.record(work)  # Before the commit, so that a ruling which is stopped is not made.
        self._novel.commit(work)
        return self.review()

    def _is_still_one(self, work: Work, person: Person, form: str) -> bool:
        now = self._novel.record(work).roster.by_form.get(form)
        return now is not None and set(now.forms) >= set(person.forms)

    def _dismissed(self) -> list[str]:
        """One form of each, and only one that the book has used by the anchor."""
        if not (dismissals := self._work.rulings.roster.dismissals):
            return []
        heard = self._novel.study.forms_heard(len(self._record.chapters)) | {NARRATOR}
        return list(filter(None, (next((form for form in each if form in heard), "") for each in dismissals)))

    def _memories_of_the_last_volume(self) -> set[str]:
        work = self._work
        if not work.notes.memories or len(work.volumes) == 1:
            return set()
        record = self._novel.record(work.model_copy(update={"anchor": len(work.chapters)}))
        lived = (each for who in record.roster.people for each in witnessed_by(record, who))
        return {each.digest for each in lived if each.scene.start >= work.volumes[-1].start}
