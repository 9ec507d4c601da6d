"""A sample save for each format, with what it should open as beside it.

After adding a format, run `python -m tests.engine.store.samples`. A sample that exists is never made again.
A missing description is written from how its sample opens today, so compare it with the one it replaces.
"""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from engine.catalogue import built_in_ids
from engine.files import SAVE_FILE
from engine.store import shelf
from engine.store.database import Database
from engine.store.files import FORMATS, SAVE_FORMAT
from engine.view.packs import CharacterForm
from engine.view.play import ReadingPlace
from engine.view.voice import Tone
from tests.engine.canon.shelf import BOOKS
from tests.engine.importers.foreign import picture
from tests.player import Player

FOLDER = Path(__file__).parent / "formats"


def sample_in(data_dir, form=SAVE_FORMAT):
    data_dir.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(FOLDER / f"{form}.sqlite3", data_dir / SAVE_FILE))


def expected(form=SAVE_FORMAT):
    return json.loads((FOLDER / f"{form}.json").read_text("utf-8"))


def described(player):
    """Visits every turn, and leaves each story where it was and the list in its order."""
    cards = [*player.stories(), *player.stories(binned=True)]
    return {card.id: _story(player, card) for card in reversed(cards)}


def errands(player):
    return [
        each.model_dump(mode="json") for closed in (False, True) for each in player.errands(closed=closed)
    ]


def own_packs(player):
    return {pack.id: pack.title for pack in player.packs() if not pack.built_in}


def novels(player):
    """As stored. Who is in them depends on how they are read today."""
    views = (player.run(player.game.novels.view(card.id)) for card in player.run(player.game.novels.cards()))
    return [view.model_dump(mode="json") for view in views]


def _story(player, card):
    if card.binned_at:
        player.restore(card.id)
    view = player.open(card.id)
    place, chart = player.place(), player.map()
    story = {
        "title": card.title,
        "lang": card.lang,
        "binned": bool(card.binned_at),
        "left_at": view.node,
        "reading": place.beat,
        "draft": player.draft(),
        "cover": card.cover and sha256(player.media(card.cover)).hexdigest(),
        "bookmarks": chart.bookmarks,
        "branch_names": chart.branch_names,
        "lines": [line.text for line in player.backlog()],
        "turns": {},
    }
    for node in chart.nodes:
        player.rewind(node.id)
        story["turns"][node.id] = f"after {node.parent}, on {node.branch}: {player.inspect().state_hash}"
    player.rewind(view.node)
    if card.binned_at:
        player.bin(card.id)
    return story


def _play(player, scratch):
    """A little of everything that a save can hold."""
    (portrait := scratch / "portrait.png").write_bytes(picture())
    form = CharacterForm(name="Ilse", description="A ferry pilot.", greeting="All aboard.")
    ilse = player.save_character(form, portrait=portrait)

    ended = player.orchard(seed=2, lang="zh-CN").story
    while not player.view().ending:
        player.say("I nap under a tree")
    ending = player.view().node
    player.go_on()
    player.play("每周一九点提醒我给门上油", "Add honey to my list", "一小时后提醒我休息")
    player.tick(timedelta(hours=1))
    player.finish_errand(player.errands()[0].id)
    player.rewind(ending)
    player.rename(ended, "黄昏")
    player.bin(ended)

    story = player.orchard().story
    fork = player.play("I promise to fetch the swarm by noon.", "I weed the path").node
    player.bookmark(player.play("I enter the shed", "I pocket the key").node, "The key 🔑")
    player.rewind(fork)
    player.invite(ilse.id)
    guest = player.view().company[-1].id
    player.call_in(guest)
    player.say("Ilse, you're blushing.")
    player.say("I'm fine.", tone=Tone(rate=4, loudness=-20, tremor=0.9, pauses=0))
    player.watch("topic", "food")
    player.say("Ilse, give us a minute.")
    player.rewind(fork)
    player.name_branch(player.say("I climb the ladder.").node, "Up the tree")
    view = player.regenerate()
    player.keep_draft(story, "I was about to say 蜜蜂")
    player.keep_place(story, ReadingPlace(node=view.node, beat=view.beats[-1].id))
    player.rename(story, "Bees")
    _read_a_novel(player)


def _read_a_novel(player):
    books = player.game.novels
    novel = player.run(books.add(BOOKS / "lantern_en.txt")).id
    player.run(books.add_volume(novel, BOOKS / "lantern_setting_en.txt", "setting"))
    player.run(books.set_anchor(novel, 3))
    player.run(books.merge(novel, "Pip", "Tobias"))
    player.run(books.rename(novel, "Marian", "Lamplighter"))
    player.run(books.set_age(novel, "Tobias", 31))
    player.run(books.dismiss(novel, "Edith"))
    player.run(books.rule(novel, player.run(books.lines(novel, quarantined=False)).lines[0].id, None))
    player.run(books.install(novel, ["Marian"]))


def _make_sample(target):
    with tempfile.TemporaryDirectory() as scratch:
        with Player(Path(scratch, "data")) as player:
            _play(player, Path(scratch))
        # The built-in packs are megabytes, and are installed again on first need.
        with closing(Database(player.save_file)) as database, database.writing() as connection:
            for pack_id in built_in_ids():
                shelf.remove(connection, pack_id)
        with closing(sqlite3.connect(player.save_file)) as connection:
            connection.execute("VACUUM")
        shutil.copyfile(player.save_file, target)


def main():
    if not (newest := FOLDER / f"{SAVE_FORMAT}.sqlite3").exists():
        _make_sample(newest)
    for form in FORMATS:
        if not (beside := FOLDER / f"{form}.json").exists():
            with tempfile.TemporaryDirectory() as scratch:
                with Player(sample_in(Path(scratch), form).parent) as player:
                    whole = {
                        "stories": described(player),
                        "packs": own_packs(player),
                        "errands": errands(player),
                        "novels": novels(player),
                    }
                beside.write_text(
                    json.dumps(whole, ensure_ascii=False, indent=1) + "\n", "utf-8", newline="\n"
                )


if __name__ == "__main__":
    main()
