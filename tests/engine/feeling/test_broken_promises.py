"""A promise that lapses is seen to hurt, and can be made up for."""

import pytest

from tests.engine.daily.harbour import at, move_in, say_at, speech
from tests.player import words


@pytest.mark.parametrize(
    ("lang", "shown"),
    [("en", "Ilse had been counting on it: “Pay the fare”"), ("zh-CN", "Ilse本来是当了真的：“Pay the fare”")],
)
def test_she_is_seen_to_be_let_down_once(player, lang, shown):
    move_in(player, lang=lang)
    player.say("I promise to pay")
    view = say_at(player, at(3, 2, 19), "Fine weather")
    assert (view.beats[-1].text, view.feeling.state) == (shown, "sad")
    assert player.temper().hurts == ("resentment",)
    assert shown not in words(player.say("Still fine"))


def test_an_apology_mends_a_broken_promise_that_the_plot_knows_nothing_of(player, model_server):
    def strains():
        return [each["kind"] for each in player.state["relationships"]["bonds"]["ilse"]["player"]["strains"]]

    move_in(player)
    player.use_model(model_server.endpoint())
    promise = {"op": "promise", "by": "player", "text": "Bring the jam", "due": "20:00", "answer": "accepted"}
    model_server.reply(speech("Good.", proposals=[promise]))
    player.say("I will bring the jam by eight")
    model_server.reply(speech("Evening."))
    assert "counting on it: “Bring the jam”" in words(say_at(player, at(3, 1, 21), "Fine weather"))
    assert strains() == ["resentment"]
    model_server.reply(speech("All right."))
    player.say("I'm so sorry")
    assert strains() == []


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("I promise to bring the jam tomorrow at 8pm", 2),
        ("我保证周五晚上八点带果酱来", 5),
        ("I promise jam by 8", 1),
    ],
)
def test_a_promise_for_a_later_day_is_not_broken_before_it(player, model_server, line, day):
    move_in(player)
    player.use_model(model_server.endpoint())
    promise = {"op": "promise", "by": "player", "text": "Bring the jam", "due": "20:00", "answer": "accepted"}
    model_server.reply(speech("Good.", proposals=[promise]))
    player.say(line)
    player.use_model(None)
    statuses = [say_at(player, at(3, day, *time), "Fine").promises[0].status for time in ((19, 59), (20, 1))]
    assert statuses == ["accepted", "broken"]
