import pytest

from app.settings import load_settings
from tests.model_server import turn_json

KEY = "sk-not-for-the-disk"


def enter_model(player, url, name="little-model", key=KEY):
    player.press("F6")
    sheet = player.window.sheet
    player.click(sheet.teller.options["model"])
    for field, text in ((sheet.url, url), (sheet.model, name), (sheet.key, key)):
        player.click(field)
        player.type(text)
    player.press("Return")
    return sheet


def test_the_language_switches_at_once_and_is_remembered(player):
    player.new_story()
    player.press("F6")
    player.click(player.window.sheet.language.options["zh-CN"])
    assert (player.window.windowTitle(), player.window.sheet.accessibleName()) == ("听娜娜讲故事", "设置")
    player.press("Esc")
    assert player.play.send_button.accessibleName() == "发送"
    assert player.play.reply.placeholderText() == "想说些什么，或做些什么……"
    player.quit()
    player.launch()
    assert player.window.title.new_button.caption == "新的故事"


def test_every_setting_is_within_reach_of_the_keyboard(player):
    player.new_story()
    player.press("F6")
    sheet = player.window.sheet
    for option in (sheet.speed.options["slow"], sheet.teller.options["model"]):
        for _press in range(20):
            if not option.hasFocus():
                player.press("Tab")
        player.press("Space")
    player.press("Tab")
    assert sheet.url.hasFocus()
    assert (player.play.reader.speed, load_settings(player.data_dir)[0].text_speed) == ("slow", "slow")


def test_a_model_chosen_in_the_settings_tells_the_next_turn_and_its_key_is_never_written(
    player, model_server
):
    player.new_story()
    assert player.play.teller.text == "Offline storyteller"
    sheet = enter_model(player, model_server.url)
    assert "no usable credential store" in sheet.status()[0]
    assert (sheet.key.text(), player.window.game.model.api_key) == ("", KEY)
    player.press("Esc")
    assert player.play.teller.text == "Told by little-model"

    model_server.reply(turn_json(beats=[{"kind": "dialogue", "speaker": "nana", "text": "Evening."}]))
    assert player.say("Good evening") == "“Evening.”"
    player.quit()
    files = [path for path in player.data_dir.rglob("*") if path.is_file()]
    assert [path for path in files if KEY.encode() in path.read_bytes()] == []

    player.launch()
    assert (player.window.game.model.url, player.window.game.model.api_key) == (model_server.url, None)


def test_the_key_can_be_forgotten_and_the_model_left(player, model_server):
    player.new_story()
    sheet = enter_model(player, model_server.url)
    player.click(sheet.forget_button)
    assert player.window.game.model.api_key is None
    player.click(sheet.teller.options["offline"])
    assert player.window.game.model is None


@pytest.mark.parametrize(
    ("scheme", "name", "key", "complaint"),
    [("", "m", "", "http://"), ("http://", " ", "", "name"), ("http://", "m", "密钥", "key")],
)
def test_a_mistake_is_pointed_out_and_changes_nothing(player, model_server, scheme, name, key, complaint):
    player.new_story()
    sheet = enter_model(player, model_server.url.replace("http://", scheme), name, key)
    status, well = sheet.status()
    assert complaint in status
    assert (well, player.window.game.model, load_settings(player.data_dir)[0].model_url) == (False, None, "")


def test_a_model_given_by_flag_is_used_but_not_saved(player, model_server):
    player.new_story(model_server.endpoint())
    player.press("F6")
    player.click(player.window.sheet.speed.options["fast"])
    saved, _problems = load_settings(player.data_dir)
    assert (saved.text_speed, saved.storyteller, saved.model_url) == ("fast", "offline", "")
    assert player.window.game.model.url == model_server.url


def test_the_context_size_is_checked_and_reaches_the_storyteller(player, model_server):
    player.new_story()
    sheet = enter_model(player, model_server.url, key="")
    player.click(sheet.context)
    for typed, tokens, well in (("4k", 8192, False), ("100", 8192, False), ("4096", 4096, True)):
        player.press("Ctrl+A")
        player.type(typed)
        player.press("Return")
        assert (player.window.game.model.context_tokens, sheet.status()[1]) == (tokens, well)
