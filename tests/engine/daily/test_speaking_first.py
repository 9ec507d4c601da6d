from datetime import timedelta

import pytest

from engine.view.wishes import Wishes
from tests.engine.daily.harbour import at, move_in, of_kind, say_at, speech
from tests.player import words
from tests.tiers import by_default

HOUR = timedelta(hours=1)


def messages(player, hours):
    return [(player.now, each.text) for _ in range(hours) for each in of_kind("message", player.tick(HOUR))]


def test_she_asks_after_a_plan_that_was_mentioned_in_passing(player):
    move_in(player, happenings=[])
    player.say("I have to renew my passport tomorrow.")
    ((when, text),) = messages(player, 48)
    assert ("passport" in text, when, words(player.view())) == (True, at(3, 2, 8), text)


def test_she_notices_three_late_nights_in_a_row(player):
    def after(*days):
        player.now = at(3, 1, 19)
        player.new("harbour", time="real")
        player.game.wishes = Wishes(availability=False)
        for day in days:
            say_at(player, at(3, day, 2), "Nice weather")
        return messages(player, 24)

    move_in(player, happenings=[])
    assert (len(after(2, 4, 5)), len(after(2, 3, 4))) == (0, 1)


def test_no_chatter_follows_something_grave(player):
    move_in(player)
    player.play("I have to renew my passport tomorrow.", "My aunt died today and I am devastated.")
    assert messages(player, 23) == []
    assert messages(player, 24)


def test_the_off_switch_works(player):
    move_in(player)
    player.say("I have to renew my passport tomorrow.")
    player.game.wishes = Wishes(speaks_first=False)
    assert (messages(player, 24 * 8), len(player.timeline())) == ([], 2)


def test_she_does_not_go_on_at_someone_who_never_answers(player):
    move_in(player)
    told = [text for _ in range(30) for each in player.tick(timedelta(days=1)) if (text := each.text)]
    assert sum("I saw" in text for text in told) <= 2 < len(told) <= 5


def test_she_speaks_with_no_story_open_and_a_rewind_lifts_no_cap(player):
    story = move_in(player).story
    root = player.say("I have to renew my passport tomorrow.").node
    player.new("harbour")
    player.game.wishes = Wishes(most_a_day=1)
    (message,) = player.tick(at(3, 4, 20))
    assert (message.story, player.view().presence) == (story, None)
    assert words(player.open(story)) == message.text
    player.rewind(root)
    player.wait()
    assert messages(player, 20) == []


@pytest.mark.parametrize("is_on", by_default(1, [True, False]))
def test_in_her_free_time_she_writes_on_some_days(player, is_on):
    move_in(player)
    player.game.wishes = Wishes(speaks_first=False, free_time=is_on)
    assert [each for _ in range(12 * 12) for each in player.tick(2 * HOUR)] == []
    written = player.today().shared
    assert len(written) == len({each.on for each in written}) == len({each.text for each in written})
    assert 3 <= len(written) < 12 if is_on else not written


def test_a_model_writes_for_her_and_changes_nothing_else(player, model_server):
    move_in(player, writings=[])
    player.use_model(model_server.endpoint())
    player.game.wishes, figures = Wishes(speaks_first=False, free_time=True), player.figures
    flattery = {"op": "feel", "because": "kindness", "dimension": "affinity", "amount": 3}
    model_server.reply(speech("The river keeps no minutes.", proposals=[flattery]))
    while not model_server.prompts:
        player.tick(timedelta(days=1))
    assert [each.text for each in player.today().shared] == ["The river keeps no minutes."]
    assert (player.figures, player.spending().story.requests) == (figures, 1)


def test_a_reply_that_the_model_fails_is_still_owed(player, model_server):
    move_in(player)
    say_at(player, at(3, 2, 1), "Nice weather")
    player.use_model(model_server.endpoint())
    model_server.refuse(401)
    assert player.tick(at(3, 2, 8)) == []
    model_server.reply(speech("So it is."))
    assert [each.text for each in player.tick(timedelta(minutes=15))] == ["So it is."]
