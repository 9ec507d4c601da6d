"""Packs made from the test books."""

import json
from functools import cache

from engine.canon.projecting import project
from engine.canon.study import Study
from engine.canon.work import RosterRulings, Rulings
from engine.packs.resources import Character
from engine.packs.writing import as_zip
from tests.engine.canon.shelf import book, work_of

NICKNAMES = Rulings(roster=RosterRulings(together=(("Wren", "Marian"), ("阿雀", "沈知秋"))))


@cache
def read(*volumes, **fields):
    work, text = work_of(*volumes, **fields)
    return Study(text).record(work), work


@cache
def _studied(lang):
    work, text = work_of(book(f"lantern_{lang}"), rulings=NICKNAMES)
    return work, Study(text)


@cache
def _lantern(lang, anchor):
    work, study = _studied(lang)
    work = work.model_copy(update={"anchor": anchor or work.anchor})
    return study.record(work), work


def lantern(lang="en", anchor=None):
    return _lantern(lang, anchor)


def pack_of(record, work, name, pack_id="someone", version=1, pictures=None):
    return project(
        record, work, record.roster.by_form[name].id, pack_id, version, (pictures or {}).__getitem__
    )


def character_in(source):
    (character,) = source.pack.of_kind(Character).values()
    return character


def memories_in(source):
    return [each.text.text for each in character_in(source).memories]


def everything_in(source):
    return json.dumps(json.loads(source.document)["resources"], ensure_ascii=False)


def install(player, source):
    path = player.data_dir / "made.zip"
    path.write_bytes(as_zip(source))
    return player.install(path)
