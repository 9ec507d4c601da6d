import json
import sqlite3
from contextlib import closing

import pytest
import yaml

from app.commands import COMMANDS, carry_out
from engine import catalogue
from engine.packs import combining
from engine.tools import check_health
from engine.view.packs import CharacterForm, PersonaForm
from tests.engine.importers.foreign import picture
from tests.model_server import turn_json
from tests.player import fails_with, words
from tests.writing_packs import character, plot, worldbook, write_pack

DECK, HOLD = ({"id": name, "name": name.title(), "description": "Wet."} for name in ("deck", "hold"))
OTTO = {"id": "otto", "name": "Otto", "identity": "A stoker."}
ROPE = {"kind": "item", "id": "rope", "name": "A rope", "looks": "Tarred."}
SPRITE = {"layers": ["{face}.png"], "expressions": {"calm": {"face": "a"}, "cross": {"face": "b"}}}
MEDIA = {"a.png": picture("red"), "b.png": picture("blue")}
BELOW = {
    "id": "below",
    "kind": "deed",
    "suggest": "I go below.",
    "do": [{"go": "hold"}, {"say": "ilse", "text": "Mind your head.", "face": "cross"}],
}
PAST = "She fears geese. She was born on a barge."


@pytest.fixture
def ferry(player, tmp_path):
    """Installs a version of one pack."""

    def install(version, *more, backstory=PAST, sprite=SPRITE, name="Ilse", **changes):
        lead = character(backstory=backstory, sprite=sprite) | {"name": name}
        story = plot(**{"lead": "ilse", "scenes": [DECK, HOLD], "moves": [BELOW]} | changes)
        player.install(write_pack(tmp_path, "ferry", lead, story, *more, media=MEDIA, version=version))

    return install


@pytest.fixture
def below(player, ferry):
    ferry(1)
    player.new("ferry", seed=1)
    view = player.say("I go below.")
    assert view.stage.place == "Hold"
    return view


def rows(player, statement):
    with closing(sqlite3.connect(player.save_file)) as connection:
        return connection.execute(statement).fetchall()


def past(player, query):
    return [memory.text for memory in player.recall(query) if query in memory.text]


def is_healthy(player):
    return [each for each in check_health(player.data_dir) if not each.ok and each.subject != "backups"] == []


def test_only_a_higher_version_is_offered(player, ferry):
    ferry(2)
    player.new("ferry")
    assert player.newer_pack() is None
    for version, offered in (("1.9", False), ("2.0", False), ("10", True)):
        ferry(version, goal=f"Goal {version}")
        assert bool(player.newer_pack()) == offered
    (update,) = player.newer_pack().updates
    assert (update.pack, update.former, update.version) == ("ferry", "2", "10")
    player.remove_pack("ferry")
    assert player.newer_pack() is None
    for refused in (player.adopt, player.decline_pack):
        with fails_with("bad_request"):
            refused()


def test_earlier_nodes_keep_their_pack_and_a_rewind_undoes_it(player, ferry, below):
    ferry(2, goal="Get home.")
    assert player.misfit() is None
    taken = player.adopt()
    assert (taken.parent, taken.goal, taken.stage.time) == (below.node, "Get home.", below.stage.time)
    assert rows(player, "SELECT kind FROM nodes ORDER BY id")[-1] == ("adoption",)
    assert player.newer_pack() is None
    for retelling in (player.regenerate, lambda: player.edit("I wait.")):
        with fails_with("cannot_regenerate"):
            retelling()
    assert player.restart() == taken
    assert player.wait().goal == player.regenerate().goal == "Get home."
    assert player.rewind(below.node) == below
    assert player.newer_pack() and player.wait().goal == "Get across."


def test_a_refusal_is_kept_until_there_is_a_still_newer_version(player, ferry, below):
    ferry(2)
    player.decline_pack()
    player.restart()
    assert player.newer_pack().declined
    ferry(3)
    assert not player.newer_pack().declined
    player.decline_pack()
    assert player.adopt().parent == below.node


USES = {
    "cast": [OTTO],
    "items": [{"id": "line", "spec": "rope", "holder": "player"}],
    "facts": [{"id": "tide", "text": "The tide is out.", "known_by": "ilse"}],
    "clocks": [{"id": "fog", "segments": 9, "every": 60}],
    "events": [{"id": "horn", "when": {"scene": "hold"}, "do": [{"promise": "back"}]}],
    "promises": [{"id": "back", "to": "ilse", "text": "To come back."}],
}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"scenes": [DECK], "moves": [], "events": []}, "scene 'hold'"),
        ({"moves": []}, "move 'below'"),
        ({"cast": []}, "person 'otto'"),
        ({"items": []}, "item 'line'"),
        ({"facts": []}, "fact 'tide'"),
        ({"clocks": []}, "clock 'fog'"),
        ({"events": []}, "event 'horn'"),
        ({"events": [], "promises": []}, "promise 'back'"),
        (
            {"moves": [], "sprite": SPRITE | {"expressions": {"calm": {"face": "a"}}}},
            "expression 'ilse/cross'",
        ),
        ({"starts": "1999-01-01T09:00"}, "start '2001-01-01T09:00'"),
    ],
)
def test_a_pack_that_lacks_what_the_story_uses_is_refused_by_name(player, ferry, change, named):
    ferry(1, ROPE, **USES)
    player.new("ferry")
    view = player.say("I go below.")
    ferry(2, ROPE, **USES | change)
    assert named in player.misfit()
    with fails_with("pack_unfit") as refusal:
        player.adopt()
    assert named in refusal.value.message
    assert player.view() == view and len(player.timeline()) == 2


def test_it_fits_at_a_moment_before_the_missing_part_was_used(player, ferry, below):
    ferry(2, scenes=[DECK], moves=[])
    assert player.misfit()
    player.rewind(below.parent)
    assert player.adopt().stage.place == "Deck"


def test_an_ended_branch_is_not_offered_anything(player, ferry):
    endings = [{"id": "down", "title": "Down", "when": {"scene": "hold"}}]
    ferry(1, endings=endings)
    player.new("ferry")
    ended = player.say("I go below.")
    ferry(2, endings=endings)
    assert player.newer_pack() is None
    with fails_with("story_ended"):
        player.adopt()
    player.rewind(ended.parent)
    assert player.newer_pack()


def test_everything_copes_with_two_packs_in_one_story(player, ferry, below, tmp_path, model_server):
    while len(player.timeline()) < 32:  # So that a checkpoint and a stretch's end fall on the adoption.
        last = player.wait()
    lit = HOLD | {"backdrops": [{"picture": "b.png", "if": {"holds": "line"}}]}
    hello = {"id": "hello", "when": {"present": "otto"}, "do": [{"say": "otto", "text": "Coal is low."}]}
    ferry(2, ROPE, **USES | {"scenes": [DECK, lit], "places": {"otto": "hold"}, "events": [hello]})
    taken = player.adopt()
    assert [item.text for item in taken.belongings] == ["A rope"]
    assert "Coal is low." in words(player.wait())
    state, told = player.inspect().state_hash, player.backlog()
    assert {"Mind your head.", "Coal is low.", words(taken)} <= {line.text for line in told}
    assert "Coal is low" in player.export("markdown") and words(taken) not in player.export("html")
    pictures = {node.id: node.picture for node in player.map().nodes}
    assert (pictures[last.node], pictures[taken.node]) == (None, taken.stage.background) != (None, None)
    assert [record.item.text for record in player.journal().carried] == ["A rope"]

    (file := tmp_path / "two.nanastory").write_bytes(player.export_story(taken.story))
    player.rewind(below.node)
    assert [line.speaker for line in player.search("coal", everywhere=True)] == ["Otto"]
    player.remove_pack("ferry")
    player.run(player.game.keeper.erase(taken.story))
    assert rows(player, "SELECT id FROM packs WHERE id = 'ferry'") == []

    player.open(*player.install(file).stories)
    assert player.inspect().state_hash == state
    assert [line.text for line in player.backlog()] == [line.text for line in told]
    assert is_healthy(player)
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("zxqv")
    assert "Coal is low." in player.last_prompt().situation
    assert words(taken) not in json.dumps(player.last_prompt().body)


def test_her_past_is_not_doubled_and_follows_the_newer_pack(player, ferry, below):
    ferry(2, backstory="She loves geese. She was born on a barge. She keeps a concertina.")
    second = player.adopt()
    assert past(player, "barge") == ["She was born on a barge."]
    assert past(player, "concertina") == ["She keeps a concertina."]
    assert past(player, "geese") == ["She loves geese."]
    ferry(3)
    player.adopt()
    assert (past(player, "geese"), past(player, "concertina")) == (["She fears geese."], [])
    assert is_healthy(player)

    kept = rows(player, "SELECT * FROM memories"), rows(player, "SELECT * FROM memory_marks")
    with closing(sqlite3.connect(player.save_file)) as connection, connection:
        connection.execute("UPDATE stories SET remembered = 0, chronicled = 0")
    player.restart()
    assert (rows(player, "SELECT * FROM memories"), rows(player, "SELECT * FROM memory_marks")) == kept
    player.rewind(second.parent)
    assert (past(player, "geese"), past(player, "concertina")) == (["She fears geese."], [])


def test_a_pack_that_the_story_requires_is_one_of_its_parts(player, tmp_path):
    player.install(write_pack(tmp_path, "ilse", character()))
    player.install(write_pack(tmp_path, "crossing", plot(lead="ilse"), requires={"ilse": "1"}))
    player.new("crossing")
    player.install(write_pack(tmp_path, "ilse", character() | {"name": "Captain Ilse"}, version=2))
    assert [update.pack for update in player.newer_pack().updates] == ["ilse"]
    assert (player.adopt().lead, player.newer_pack()) == ("Captain Ilse", None)


@pytest.fixture(autouse=True)
def talk(tmp_path, monkeypatch):
    """The built-in plot for characters as it was before she had words for memories. Returns the upgrade."""
    today, built_in = catalogue.BUILT_IN, tmp_path / "content"
    before = plot(open_ended=True, reminiscences={}, first_scene="here", scenes=[DECK | {"id": "here"}])
    write_pack(tmp_path, "conversation", before).rename(built_in.mkdir() or built_in / "conversation")
    monkeypatch.setattr(catalogue, "BUILT_IN", built_in)

    def upgrade(player):
        monkeypatch.setattr(catalogue, "BUILT_IN", today)
        player.restart()

    return upgrade


def test_afterwards_she_asks_after_a_cat_that_she_was_told_of_before(player, talk):
    player.new(player.save_character(CharacterForm(name="Ilse", greeting="Hello.")).id, seed=1)
    player.say("My cat is called Miso.")
    assert not any("Miso" in words(player.wait()) for _ in range(12))
    talk(player)
    assert [update.pack for update in player.newer_pack().updates] == ["conversation"]
    player.adopt()
    assert any("Miso" in words(player.say(line)) for line in ("I like the rain.", "Hello.", "Thank you.") * 4)


@pytest.mark.parametrize("versions_noted", [True, False])
def test_an_edited_character_is_offered_and_the_other_parts_stay(player, talk, monkeypatch, versions_noted):
    ilse = player.save_character(CharacterForm(name="Ilse", greeting="Hello.")).id
    ada = player.save_persona(PersonaForm(name="Ada")).id
    with monkeypatch.context() as patch:
        if not versions_noted:
            patch.setattr(combining, "validate_pack", lambda document: document["manifest"].pop("versions"))
        player.new(ilse, persona=ada)
    assert player.newer_pack() is None
    player.save_character(CharacterForm(name="Elsa"), ilse)
    (update,) = player.newer_pack().updates
    assert (update.title, update.former, update.version) == ("Elsa", "1" if versions_noted else None, "2")
    view = player.adopt()
    assert (view.lead, view.player, player.newer_pack()) == ("Elsa", "Ada", None)


def test_parts_that_were_removed_since_are_carried_over(player, talk, tmp_path):
    lore = worldbook({"keys": ["river"], "text": "The river is wide."})
    player.install(write_pack(tmp_path, "ilse", character(sprite=SPRITE, background="b.png"), media=MEDIA))
    player.install(write_pack(tmp_path, "river", lore))
    player.install(write_pack(tmp_path, "gear", ROPE | {"picture": "a.png"}, media=MEDIA))
    ada = player.save_persona(PersonaForm(name="Ada")).id
    before = player.new("ilse", extras=["river", "gear"], persona=ada)
    for pack in ("ilse", "river", "gear", ada):
        player.remove_pack(pack)
    talk(player)
    after = player.adopt()
    player.say("What a river.")
    assert (after.lead, after.player, after.belongings[:1]) == ("Ilse", "Ada", before.belongings)
    assert (after.stage.sprites, after.stage.background) == (before.stage.sprites, before.stage.background)
    assert player.inspect().lore == ("The river is wide.",)
    assert is_healthy(player)
    player.install(tmp_path / "ilse-1")
    assert player.newer_pack() is None


def test_a_chat_with_no_card_keeps_its_guests_and_can_be_exported(player, talk, tmp_path):
    said = [("Ilse", "Evening."), ("Ada", "Hello."), ("Otto", "Coal is low.")]
    lines = [{"user_name": "Ada", "character_name": "Ilse"}]
    lines += [{"name": name, "is_user": name == "Ada", "mes": text} for name, text in said]
    (chat := tmp_path / "chat.jsonl").write_text("\n".join(map(json.dumps, lines)))
    story = player.open(*player.install(chat).stories).story
    talk(player)
    player.adopt()
    (file := tmp_path / "chat.nanastory").write_bytes(player.export_story(story))
    player.open(*player.install(file).stories)
    assert [(line.speaker, line.text) for line in player.backlog()][:3] == said
    assert is_healthy(player)


def test_a_script_can_see_decline_and_take_up_the_offer(player, ferry, below):
    def do(command):
        return player.run(carry_out(player.game, COMMANDS.validate_python({"do": command})))

    assert do("newer_pack") == {"newer_pack": None, "misfit": None}
    ferry(2, goal="Get home.")
    do("decline_pack")
    assert (do("newer_pack")["newer_pack"].declined, do("newer_pack")["misfit"]) == (True, None)
    assert do("adopt")["view"].goal == "Get home."


def test_a_broken_built_in_pack_does_not_keep_a_story_from_opening(player, talk):
    view = player.new(player.save_character(CharacterForm(name="Ilse")).id)
    (catalogue.BUILT_IN / "conversation" / "pack.yaml").write_text(yaml.safe_dump(["no manifest"]))
    assert (player.restart(), player.newer_pack()) == (view, None)
