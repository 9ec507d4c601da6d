import json

import pytest

from tests.model_server import turn_json
from tests.player import words
from tests.writing_packs import character, write_pack


def message(name, text, **more):
    return {
        "name": name,
        "is_user": name == "Ada",
        "mes": text,
        "send_date": "2024-03-01T10:00:00+08:00",
        **more,
    }


@pytest.fixture
def open_chat(player, tmp_path):
    def open_chat(*messages):
        lines = [{"user_name": "unused", "character_name": "unused"}, *messages]
        (path := tmp_path / "chat.jsonl").write_text("\n".join(map(json.dumps, lines)))
        imported = player.install(path)
        assert imported.pack is None
        return player.open(*imported.stories)

    return open_chat


def test_swipes_are_branches_and_the_chat_goes_on_from_the_one_shown(player, open_chat, model_server):
    view = open_chat(
        message("Ilse", "Evening.", swipes=["Morning.", "Evening."], swipe_id=1),
        message("Ada", "My cat is called {{random:a,b}} Miso."),
        message("Ada", "Anyone there?"),
        message("Ilse", "Here.", swipes=["Here.", "Gone.", "Who?"], swipe_id=0),
        message("Otto", "*coughs*"),
    )
    assert (view.lead, view.player, view.beats[0].speaker, view.can_regenerate) == (
        "Ilse",
        "Ada",
        "Otto",
        False,
    )
    assert [(line.speaker, line.text) for line in player.backlog()][1:] == [
        ("Ilse", "Evening."),
        ("Ada", "My cat is called {{random:a,b}} Miso."),
        ("Ada", "Anyone there?"),
        ("Ilse", "Here."),
        ("Otto", "coughs"),
    ]
    nodes = player.timeline()
    forks = [[words(player.peek(node.id)) for node in nodes if node.depth == depth] for depth in (1, 3)]
    assert forks == [["Evening.", "Morning."], ["Here.", "Gone.", "Who?"]]
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("zxqv")
    situation = player.last_prompt().situation
    assert ("Miso" in situation, "Gone." in situation) == (True, False)


def test_a_chat_meets_its_installed_character_and_its_last_answer_can_be_retold(player, open_chat, tmp_path):
    player.install(write_pack(tmp_path, "ilse", character(greetings=["Not this one."])))
    view = open_chat(message("Ilse", "Evening, {{user}}."), message("Ada", "Hello."), message("Ilse", "Hm."))
    assert [line.text for line in player.backlog()] == ["Evening, Ada.", "Hello.", "Hm."]
    assert player.game._open.book.lead.identity.text == "A ferry pilot."
    again = player.regenerate()
    assert (again.parent, again.line) == (view.parent, "Hello.")


@pytest.mark.parametrize(
    ("text", "lang"),
    [("Hello, 娜娜, and good evening.", "en"), ("这里没有别人。", "zh-CN"), ("這裡沒有別人。", "zh-TW")],
)
def test_the_story_is_in_the_chats_language(open_chat, text, lang):
    assert open_chat(message("Ilse", text)).lang == lang


def test_a_narrator_is_not_a_member_of_the_cast(player, open_chat):
    view = open_chat(
        message("Ilse", "Evening."), message("System", "Night falls.", extra={"type": "narrator"})
    )
    assert [(beat.kind, beat.speaker, beat.text) for beat in view.beats] == [
        ("narration", None, "Night falls.")
    ]
    assert player.game._open.book.find_person("System") is None


def test_a_log_that_is_imported_again_gives_the_story_that_it_made(player, open_chat, tmp_path):
    said = [message("Ilse", "Evening."), message("Ada", "Hello.")]
    first = open_chat(*said).story
    played_on = player.say("Still here?")
    again = player.install(tmp_path / "chat.jsonl")
    assert again.stories == (first,)
    assert "imported before" in again.warnings[-1]
    assert player.open(first).node == played_on.node
    assert open_chat(*said, message("Ilse", "Sit down.")).story != first
    player.bin(first)
    assert open_chat(*said).story != first
