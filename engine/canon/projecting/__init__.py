"""One person's view of the record, as an ordinary character pack."""

from collections.abc import Callable

from engine.canon.projecting.acquaintances import acquaintances_of
from engine.canon.projecting.describing import world_book
from engine.canon.projecting.memories import memories_of
from engine.canon.projecting.moments import moments_of
from engine.canon.projecting.pictures import pictures_of
from engine.canon.projecting.sheet import Sheet
from engine.canon.projecting.talk import Talk
from engine.canon.projecting.viewpoint import Viewpoint
from engine.canon.projecting.voice import Voice
from engine.canon.projecting.wording import inert
from engine.canon.record import Record
from engine.canon.work import Work
from engine.packs.assembly import assemble
from engine.packs.pack import PACK_FORMAT, PackSource
from engine.view.novels import Named, Portrayal

__all__ = ["portray", "project"]

_LATEST_SHOWN, _KNOWN_SHOWN = 5, 12


class _Projection:
    def __init__(self, record: Record, work: Work, who: str) -> None:
        self.view = view = Viewpoint(record, work, who)
        self.moments = [moments_of(view, scene) for scene in range(len(view.scenes))]
        self.known = acquaintances_of(view, self.moments)
        self.voice = Voice(view, self.moments)
        self.sheet = Sheet(view, self.known, self.voice)
        self.memories = memories_of(view, self.moments)


def project(
    record: Record, work: Work, who: str, pack_id: str, version: int, picture: Callable[[str], bytes]
) -> PackSource:
    """`picture` gives an illustration's bytes. Only the manifest has the title, anchor and version."""
    made, pictures = _Projection(record, work, who), pictures_of(record, work, who, picture)
    view, talk = made.view, Talk(made.view, made.moments, made.memories, made.known)
    memories = [{"text": each.text, "source": "canon", "salience": each.salience} for each in made.memories]
    character = made.sheet.character(made.memories) | {
        "memories": memories,
        "temperament": made.voice.temperament() | {"lines": talk.lines()},
        "talk": talk.as_data(pictures.outfits),
        "sprite": pictures.sprite,
        "background": pictures.background,
    }
    named = {"name": view.name, "title": inert(work.title), "chapter": len(record.chapters)}
    manifest = {
        "format": PACK_FORMAT,
        "id": pack_id,
        "version": version,
        "title": view.words.one("title", **named),
        "blurb": view.words.one("blurb", **named),
        "author": inert(work.volumes[0].author) or None,
        "cover": pictures.cover,
    }
    return assemble(manifest, [character, world_book(view, made.known, made.sheet.set_aside)], pictures.files)


def portray(record: Record, work: Work, who: str) -> Portrayal:
    made = _Projection(record, work, who)
    latest = sorted(made.memories, key=lambda each: (-each.scene, each.rank))[:_LATEST_SHOWN]
    people = record.roster.people
    return Portrayal(
        who=Named(id=who, name=people[who].name),
        identity=made.view.words.space.join([*made.sheet.set_aside, made.sheet.identity]),
        speech=made.sheet.speech,
        memories=len(made.memories),
        latest=tuple(each.text for each in sorted(latest)),
        examples=tuple(made.sheet.examples),
        knows=tuple(Named(id=each.id, name=people[each.id].name) for each in made.known[:_KNOWN_SHOWN]),
    )
