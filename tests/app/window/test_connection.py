"""The connection screen, against servers on loopback."""

import json
import socket
from contextlib import closing

import pytest

from app.keys import SERVICE
from app.settings import load_settings
from tests.model_server import ModelServer, turn_json
from tests.tiers import by_default

KEY = "sk-not-for-the-disk"


@pytest.fixture
def second_server():
    with closing(ModelServer()) as server:
        yield server


def saved(player):
    return load_settings(player.data_dir)[0]


def said(sheet):
    return sheet.status.accessibleName()


def connect(player, server, source="other", model="owl", key=KEY):
    sheet = player.fill_connection(source, server.url, model, key)
    server.reply(turn_json())
    player.click(sheet.test_button)
    assert sheet.status.verdict.tone == "good", said(sheet)
    return sheet


def test_nothing_is_contacted_until_a_button_is_pressed(player, store, model_server, monkeypatch):
    player.launch()
    connect(player, model_server)
    player.quit()
    attempts = []

    def refuse(*arguments, **_options):
        attempts.append(arguments)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    player.new_story()
    sheet = player.fill_connection("openai", model_server.url, "owl", KEY)
    for source in sheet.rail.entries:
        player.pick_source(source)
    player.click(sheet.rail.use_buttons["offline"])
    player.click(sheet.rail.use_buttons["other"])
    assert (attempts, len(model_server.paths)) == ([], 1)


@pytest.mark.parametrize(
    ("source", "path"),
    by_default(1, [("openai", "responses"), ("anthropic", "messages"), ("ollama", "chat/completions")]),
)
def test_a_preset_is_listed_tested_and_played(player, store, model_server, source, path):
    player.new_story()
    messy_address = f' "{model_server.url.removeprefix("http://")}/"\n'
    sheet = player.fill_connection(source, messy_address, key=f"Bearer {KEY}\n")
    model_server.list_models("crane", "owl")
    player.click(sheet.server.picker.button)
    player.type("OW")
    model_server.reply(turn_json())
    player.press("Down", "Return")
    assert said(sheet) == "owl is telling the story\nJSON-schema output works."
    assert (sheet.server.key.text(), store.passwords) == ("", {(SERVICE, model_server.url): KEY})
    player.click(sheet.done_button)
    assert player.play.teller.caption == "Told by owl"
    player.quit()

    player.new_story()
    model_server.reply(turn_json(["Snow."]))
    assert player.say("Good evening") == "Snow."
    assert model_server.paths[-1] == f"/v1/{path}"
    assert all(KEY in str(headers) for headers in model_server.headers)
    assert player.window.game.model.timeout == (600 if source == "ollama" else 120)


def test_hundreds_of_models_are_filtered_and_give_their_context(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", model_server.url)
    sizes = {"<b>vast</b>": 1_000_000, "tiny": 512, "middling": 16_000}
    model_server.list_models(
        *(f"maker/model-{number}" for number in range(600)),
        *({"id": name, "context_length": size} for name, size in sizes.items()),
    )
    picker = sheet.server.picker
    player.click(picker.button)
    player.type("maker 599")
    assert [row.id for row in picker.shown] == ["maker/model-599"]
    for name, context in zip(sizes, ("32768", "2048", "16000"), strict=True):
        player.paste(picker.field, name[:-1])
        player.press("Down")
        assert (picker.field.text(), sheet.server.context.text()) == (name, context)


def test_the_form_that_works_is_named_and_saved(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl")
    for _rejected in range(3):
        model_server.refuse(400)
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    assert "Tool calls work. It is not streaming" in said(sheet)
    assert (saved(player).connection.transport, saved(player).connection.stream) == ("tool", False)


def test_a_model_that_can_do_neither_may_be_used_anyway(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl")
    model_server.when_idle = lambda: model_server.reply("Good evening!", as_call=False)
    player.click(sheet.test_button)
    assert "neither tool calls nor JSON-schema output" in said(sheet)
    assert player.window.game.model is None
    player.click(sheet.anyway_button)
    assert player.window.game.model.transport == saved(player).connection.transport == "json"


def test_a_timeout_offers_the_model_anyway_until_the_form_changes(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl")
    player.paste(sheet.server.timeout, "1")
    model_server.reply(turn_json(), hold_at=1)
    player.click(sheet.test_button)
    assert ("took too long" in said(sheet), sheet.anyway_button.isVisible()) == (True, True)
    player.paste(sheet.server.picker.field, "crane")
    assert not sheet.anyway_button.isVisible()


@pytest.mark.parametrize("how", ["stop", "close", "edit", "pick", "quit"])
def test_an_abandoned_test_changes_nothing(player, model_server, how):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl", KEY)
    model_server.reply(turn_json(), hold_at=1)
    player.click(sheet.test_button, wait=False)
    player.until(model_server.holding.is_set)
    assert said(sheet) == "Testing owl\nAsking for JSON-schema output…"
    game, keys = player.window.game, player.window.preferences.keys
    {
        "stop": lambda: player.click(sheet.stop_button),
        "close": lambda: player.press("Esc"),
        "edit": lambda: player.paste(sheet.server.context, "4096"),
        "pick": lambda: player.pick_source("gemini"),
        "quit": player.quit,
    }[how]()
    player.settle()
    assert (game.model, saved(player).connections, keys.get(model_server.url)) == (None, {}, None)


@pytest.mark.peer_failure("shared_credentials")
def test_a_key_never_follows_the_player_to_another_address(player, store, model_server, second_server):
    player.launch()
    sheet = connect(player, model_server)
    form = sheet.server
    assert form.forget_button.isVisible()
    second_server.when_idle = second_server.list_models

    player.paste(form.address, second_server.url)
    player.click(form.picker.button)
    assert not form.forget_button.isVisible()

    player.fill_connection("other", model_server.url, key=KEY)
    player.paste(form.address, second_server.url)
    assert "was cleared" in form.key.accessibleDescription()
    player.click(form.key)
    player.press("Ctrl+Z")
    player.click(form.picker.button)

    player.fill_connection("other", model_server.url, key=KEY)
    player.pick_source("deepseek")
    player.paste(form.address, second_server.url)
    player.click(form.picker.button)
    assert len(second_server.headers) == 3
    assert KEY not in str(second_server.headers)


def test_a_key_may_be_pasted_ahead_of_its_address(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", "", key=KEY)
    player.click(sheet.server.address)
    player.type(model_server.url)
    model_server.list_models("owl")
    player.press("Return")
    assert (sheet.server.model, model_server.headers[0]["Authorization"]) == ("owl", f"Bearer {KEY}")


@pytest.mark.peer_failure("shared_credentials")
def test_a_key_is_in_no_file_and_no_notice(player, model_server):
    player.new_story()
    sheet = player.fill_connection("other", model_server.url, "owl", KEY)
    assert "only until you quit" in sheet.server.key.accessibleDescription()
    echo = json.dumps({"error": {"message": f"Incorrect API key provided: {KEY}"}})
    model_server.refuse(401, echo)
    player.click(sheet.test_button)
    assert "did not accept the key" in said(sheet)
    assert KEY not in said(sheet)
    connect(player, model_server)
    player.press("Esc")
    model_server.refuse(401, echo)
    player.say("Good evening")
    assert player.window.notice.isVisible()
    assert KEY not in player.window.notice.accessibleName()
    player.quit()
    files = [path for path in player.data_dir.rglob("*") if path.is_file()]
    assert [path for path in files if KEY.encode() in path.read_bytes()] == []


def test_plain_http_to_another_computer_is_warned_of(player):
    player.launch()
    sheet = player.fill_connection("other", "http://inn.test/v1", key=KEY)
    assert "plain http" in sheet.server.key.accessibleDescription()


def test_a_key_can_be_forgotten(player, store, model_server):
    player.launch()
    sheet = connect(player, model_server)
    player.click(sheet.server.forget_button)
    assert (player.window.game.model.api_key, store.passwords) == (None, {})
    assert not sheet.server.forget_button.isVisible()


def test_switching_back_is_one_click(player, store, model_server, second_server):
    player.launch()
    connect(player, model_server, "llama-cpp")
    sheet = connect(player, second_server, "openrouter", "crane", "sk-second")
    player.click(sheet.rail.use_buttons["llama-cpp"])
    model = player.window.game.model
    assert (model.url, model.model, model.api_key, model.context_tokens) == (
        model_server.url,
        "owl",
        KEY,
        4096,
    )
    assert (sheet.server.url, sheet.server.model) == (model_server.url, "owl")


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("address", "", "address"),
        ("key", "密钥", "key"),
        ("context", "4k", "context"),
        ("timeout", "nan", "timeout"),
    ],
)
def test_a_mistake_is_pointed_out_and_sends_nothing(player, model_server, name, text, complaint):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl")
    field = getattr(sheet.server, name)
    player.paste(field, text)
    player.click(sheet.test_button)
    assert (complaint in said(sheet), field.hasFocus(), model_server.paths) == (True, True, [])


def test_a_context_too_small_to_play_with_is_to_be_raised(player, model_server):
    player.launch()
    sheet = player.fill_connection("other", model_server.url, "owl")
    player.paste(sheet.server.context, "2048")
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    assert "Raise the context to 4,096 at least" in said(sheet)
    assert player.window.game.model is None


def test_the_keyboard_is_enough(player, model_server):
    player.new_story()
    player.press("F8", "Up", "Up")
    sheet = player.window.sheet
    assert sheet.source == "other"
    for widget, text in ((sheet.server.address, model_server.url), (sheet.server.picker.field, "owl")):
        for _press in range(10):
            if not widget.hasFocus():
                player.press("Tab")
        player.type(text)
    model_server.reply(turn_json())
    player.press("Return", "Esc")
    assert player.play.teller.caption == "Told by owl"
