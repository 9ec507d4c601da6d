from app.settings import load_settings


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
    for option in (sheet.speed.options["slow"], sheet.spoilers.options[True]):
        for _press in range(20):
            if not option.hasFocus():
                player.press("Tab")
        player.press("Space")
    saved, _problems = load_settings(player.data_dir)
    assert (player.play.reader.speed, saved.text_speed, saved.spoilers) == ("slow", "slow", True)
    player.press("Shift+Tab", "Shift+Tab", "Space")
    assert player.window.sheet.accessibleName() == "Connection"


def test_a_model_given_by_flag_is_used_but_not_saved(player, model_server):
    player.new_story(model_server.endpoint())
    player.press("F6")
    player.click(player.window.sheet.speed.options["fast"])
    saved, _problems = load_settings(player.data_dir)
    assert (saved.text_speed, saved.storyteller, saved.connections) == ("fast", "offline", {})
    assert player.window.game.model.url == model_server.url


def test_an_unrelated_setting_leaves_the_storyteller_what_it_has_learned(player, model_server, monkeypatch):
    player.new_story(model_server.endpoint())
    rebuilt = []
    monkeypatch.setattr(player.window.game, "use_model", rebuilt.append)
    player.press("F6")
    assert player.window.sheet.teller == "mock · command line"
    player.click(player.window.sheet.speed.options["fast"])
    player.click(player.window.sheet.language.options["zh-CN"])
    assert rebuilt == []
