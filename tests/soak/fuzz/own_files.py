"""Packs, story files, backups and exports."""

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256

import yaml

from engine.authoring import start_pack
from engine.catalogue import BUILT_IN
from engine.examining import explore_pack
from engine.files import SAVE_FILE
from engine.health import check_health
from engine.view.packs import STARTERS
from tests.engine.importers.foreign import picture
from tests.player import ORCHARD, Player
from tests.soak.fuzz import mutating
from tests.soak.fuzz.bench import Refused
from tests.soak.fuzz.running import ROOT, Target

_DEEDS = ("I promise to fetch the swarm by noon.", "My cat is called Miso.", "I climb the ladder.")
_DEEDS += ("I climb regardless.", "I kick a hive", "I enter the shed", "I nap under a tree")


def _files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*.yaml"))}


def _changed_yaml(dice, content):
    if dice.random() < 0.2:
        return mutating.encoded(dice, mutating.texts(dice, content.decode()))
    documents = list(yaml.load_all(content, yaml.CBaseLoader))
    # JSON is YAML too, and can spell what no YAML writer would.
    return json.dumps(mutating.value(dice, documents if documents[1:] else documents[0], 1)).encode()


def _play(bench, dice, card):
    player, lang = bench.player, dice.choice(["en", "zh-CN"])
    if card.kind == "story":
        bench.change(player.new, card.id, lang, dice.randrange(99))
    elif card.kind in ("worldbook", "persona", "items"):
        bench.change(player.new, "orbit", lang, 1, extras=[card.id])
    else:
        return
    for _ in range(4):
        if (view := player.view()).suggestions and not view.ending:
            bench.attempt(player.say, dice.choice(view.suggestions))
    bench.play_on(dice.sample(_DEEDS, 5))


def packs(bench):
    for kind in STARTERS:
        start_pack(bench.folder / kind, kind)
    starters = [_files_of(bench.folder / kind) for kind in STARTERS]
    orchard = _files_of(ORCHARD) | {"media/cover.png": picture()}

    def case(dice):
        files = dict(dice.choice([orchard] * 12 + starters))
        name = dice.choices(list(files), [len(each) for each in files.values()])[0]
        files[name] = (_changed_yaml if name.endswith(".yaml") else mutating.raw)(dice, files[name])
        path = bench.file("pack.zip", mutating.archive(dice, files))
        if dice.random() < 0.2:
            shutil.rmtree(path := bench.folder / "files" / "pack", ignore_errors=True)
            for each in sorted(files, key=name.__eq__):
                bench.file(f"pack/{each}", files[each])
        pack = bench.change(bench.player.install, path).pack
        try:
            if pack:
                _play(bench, dice, next(each for each in bench.player.packs() if each.id == pack.id))
                bench.player.install(bench.file("again.zip", bench.player.export_pack(pack.id, "pack")))
        finally:
            if pack:
                bench.player.remove_pack(pack.id)

    return case


def large_packs(bench):
    """With temperaments, schedules and daily life, as `pack check` reads and plays them."""
    folder = bench.folder / "large"
    shutil.copytree(BUILT_IN / "orbit", folder)
    (folder / "pack.yaml").write_text(
        (folder / "pack.yaml").read_text("utf-8").replace("id: orbit", "id: far"), "utf-8"
    )
    files = _files_of(folder)

    def case(dice):
        name = dice.choice(list(files))
        bench.input = _changed_yaml(dice, files[name])
        (folder / name).write_bytes(bench.input)
        try:
            bench.attempt(explore_pack, folder, 40)
        finally:
            (folder / name).write_bytes(files[name])

    return case


def _with_changed_pack(dice, files):
    """Under its new hash, so that only its sense can be objected to."""
    name = next(name for name in files if name.startswith("packs/"))
    document = mutating.as_json(dice, json.loads(files.pop(name)), 1)
    old, new = name[len("packs/") : -len(".json")], sha256(document).hexdigest()
    story = files["story.json"].replace(old.encode(), new.encode())
    return files | {f"packs/{new}.json": document, "story.json": story}


def story_files(bench):
    player = bench.player
    root = player.orchard()
    player.bookmark(player.play(*_DEEDS[:6]).node, "The shed")
    player.rewind(root.node)
    player.name_branch(player.play(*_DEEDS[:2]).node, "Again")
    whole = mutating.members_of(player.export_story(root.story))
    story = json.loads(whole["story.json"])

    def case(dice):
        if dice.random() < 0.2:
            files = _with_changed_pack(dice, dict(whole))
        else:
            files = whole | {"story.json": mutating.as_json(dice, story, 1)}
        imported = bench.change(player.install, bench.file("a.nanastory", mutating.archive(dice, files)))
        for each in imported.stories:
            player.open(each)
            player.rewind(dice.choice(player.timeline()).id)
            bench.play_on(dice.sample(_DEEDS, 2))
            player.bin(each)

    return case


def _change_a_cell(dice, path):
    """Damage that leaves the file's own structure sound."""
    with closing(sqlite3.connect(path, isolation_level=None)) as save:
        for (trigger,) in save.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            if dice.random() < 0.02:
                save.execute(f"DROP TRIGGER {trigger}")
        listed = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = ?"
        columns = save.execute(listed, ["table"]).fetchall()
        table, column = dice.choice(columns)
        olds = [old for (old,) in save.execute(f'SELECT "{column}" FROM "{table}"')]
        old = dice.choice(olds or [None])
        news = [None, -1, 0, 2**62, 1e308, "", "x", b"\xff", "{}"]
        if isinstance(old, str):
            news += [mutating.text(dice, old).encode(errors="replace").decode()] * 5
        update = f'UPDATE OR IGNORE "{table}" SET "{column}" = ?1 WHERE "{column}" IS ?2'
        try:
            save.execute(update, [dice.choice(news), old])
        except sqlite3.Error:
            raise Refused from None


def backups(bench):
    saves = sorted((ROOT / "tests/engine/store/formats").glob("*.sqlite3"))

    def case(dice):
        content = dice.choice([*saves, *saves[-1:] * 6]).read_bytes()
        if dice.random() < 0.3:
            path = bench.file("backup.sqlite3", mutating.raw(dice, content))
        else:
            _change_a_cell(dice, path := bench.file("backup.sqlite3", content))
            bench.input = path.read_bytes()
        if dice.random() < 0.2:
            files = {SAVE_FILE: path.read_bytes(), "settings.json": b"{}"}
            path = bench.file("export.zip", mutating.archive(dice, files))
        shutil.rmtree(folder := bench.folder / "restored", ignore_errors=True)
        with Player(folder) as player:
            try:
                bench.attempt(player.run, player.game.keeper.restore(path))
            except Refused:
                assert not player.stories(), "A refusal changed the save"
                raise
            bench.counts["played"] += 1
            player.errands()
            player.run(player.game.novels.cards())
            for story in player.stories():
                if not player.open(story.id).ending:
                    player.say("Do you remember my cat?")
                player.album(), player.journal(), player.map(), player.spending()
                player.export_story(story.id)
        assert not [each for each in check_health(folder) if each.what == "unchecked"], "The doctor failed"

    return case


TARGETS = (
    Target(packs, 500),
    Target(large_packs, 20, 2),
    Target(story_files, 250),
    Target(backups, 60),
)
