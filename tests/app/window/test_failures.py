"""A turn that fails leaves no node, withdraws its beats and gives the line back."""

import pytest

from app.window.advice import ADVICE, SETTINGS_UNREAD
from app.window.failed_start import FailedStart
from engine.files import SAVE_FILE
from tests.model_server import turn_json

LINE = "Is the kettle <b>always</b> on?"
FIRST, SECOND = "Only when it snows.", "Which is to say, yes, from November until the thaw."
ANSWER = turn_json(beats=[{"kind": "dialogue", "speaker": "nana", "text": text} for text in (FIRST, SECOND)])
MID_SECOND_BEAT = ANSWER.index("November")


@pytest.fixture
def opening(player, model_server):
    """The page in view before the turn."""
    player.new_story(model_server.endpoint())
    return player.play.panel.text


def begin_a_turn_that_hangs(player, model_server):
    model_server.reply(ANSWER, hold_at=MID_SECOND_BEAT)
    player.type(LINE)
    player.press("Return", wait=False)
    player.until(lambda: FIRST in player.play.panel.text)


def assert_nothing_happened(player, opening, code):
    assert player.window.notice.advice.happened == ADVICE[code].happened
    assert player.window.notice.isVisible()
    assert (player.play.reply.text(), player.play.panel.text) == (LINE, opening)
    assert player.play.reply.hasFocus()
    assert len(player.nodes()) == 1


@pytest.mark.peer_failure("stuck_input")
def test_a_cut_stream_is_withdrawn_and_the_line_can_be_sent_again(player, model_server, opening):
    streamed = []
    player.play.turns.beat.connect(lambda beat: streamed.append(beat.text))
    model_server.reply(ANSWER, cut_at=MID_SECOND_BEAT)
    player.say(LINE)
    assert streamed == [FIRST]
    assert_nothing_happened(player, opening, "model_cut_off")

    model_server.reply(ANSWER)
    player.press("Return")
    assert player.read_on() == f"“{FIRST}”\n“{SECOND}”"
    assert (player.view.line, player.window.notice.isVisible()) == (LINE, False)


def test_stop_withdraws_what_was_streamed(player, model_server, opening):
    begin_a_turn_that_hangs(player, model_server)
    assert not player.play.send_button.isVisible()
    player.click(player.play.stop_button)
    assert_nothing_happened(player, opening, "cancelled")


def test_what_was_typed_during_a_failed_turn_is_kept_too(player, model_server, opening):
    begin_a_turn_that_hangs(player, model_server)
    player.type("And the stove?")
    player.press("Return", wait=False)
    player.press("Esc")
    assert player.play.reply.text() == f"{LINE} And the stove?"


def test_a_malformed_answer(player, model_server, opening):
    for _attempt in range(4):
        model_server.reply("Sure! Here is the next scene.")
    player.say(LINE)
    assert_nothing_happened(player, opening, "model_malformed")


def test_a_refused_key_is_explained_in_the_interface_language(player, model_server):
    player.new_story(model_server.endpoint(), language="zh-CN")
    opening = player.play.panel.text
    model_server.refuse(401, "{}")
    player.say(LINE)
    assert_nothing_happened(player, opening, "model_denied")
    assert player.window.notice.paragraphs[0] == "服务器没有接受密钥"


@pytest.mark.peer_failure("late_work")
def test_rewinding_during_a_turn_drops_it(player, model_server, opening):
    begin_a_turn_that_hangs(player, model_server)
    player.press("F5", wait=False)
    player.until(lambda: player.window.sheet)
    player.press("Return")
    assert (player.play.reply.text(), player.play.panel.text) == (LINE, opening)
    assert (len(player.nodes()), player.window.notice.advice) == (1, None)


@pytest.mark.peer_failure("stuck_input")
def test_quitting_during_a_turn_leaves_no_node(player, model_server, opening):
    begin_a_turn_that_hangs(player, model_server)
    player.quit()
    player.launch()
    player.press("Return")
    assert (player.play.panel.text, len(player.nodes())) == (opening, 1)


@pytest.mark.peer_failure("failed_read")
def test_a_save_that_cannot_be_opened_is_explained_and_left_alone(player):
    save, content = player.data_dir / SAVE_FILE, b"not a database" * 100
    save.write_bytes(content)
    player.launch()
    assert isinstance(player.window, FailedStart)
    player.until(lambda: player.window.tasks.idle)
    assert player.window.page.leaf.heading == ADVICE["save_damaged"].happened
    player.press("Esc")
    assert player.window.closed.is_set()
    assert save.read_bytes() == content


def test_unreadable_settings_are_reported_and_the_game_starts(player):
    (player.data_dir / "settings.json").write_text('{"text_speed": "warp"}')
    player.launch()
    assert player.window.notice.advice.happened == SETTINGS_UNREAD.happened
    assert player.window.title.new_button.hasFocus()
