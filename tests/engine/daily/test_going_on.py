from tests.engine.daily.harbour import harbour, move_in
from tests.player import words


def test_a_version_that_the_player_chose_to_keep_is_kept_past_the_ending(player, tmp_path):
    move_in(player, time="story", opening=[])
    player.install(harbour(tmp_path, 2))
    player.decline_pack()
    player.say("I step ashore")
    assert words(player.go_on()) == "From here on, Ilse's days go by as yours do."
    assert player.newer_pack().declined
