from datetime import timedelta

import pytest

from engine.rules.feelings import Stirred
from engine.rules.progress import StoryEnded
from tests.engine.company.circle import (
    Understudy,
    events,
    gather,
    install,
    node_of,
    occasions,
    present,
    speakers,
)
from tests.player import Player, fails_with, words


def bond(player, who, toward="player"):
    return player.state["relationships"]["bonds"][who][toward]["figures"]


def test_five_from_any_packs_and_no_more(player):
    install(player, "ada")
    install(player, "ben")
    view = player.new("nana", "en", 1, company=["orbit", "xiaoman", "shenyan", "ada"])
    assert present(view) == ["Nana", "Moth", "Lin Xiaoman", "Shen Yan", "Ada"]
    assert [each.character for each in view.stage.sprites] == [each.id for each in view.company]
    assert all(player.media(layer) for each in view.stage.sprites for layer in each.layers)
    with fails_with("company_full"):
        player.invite("ben")


@pytest.mark.parametrize(
    ("company", "code"),
    [
        (["nana"], "already_here"),
        (["shenyan", "shenyan"], "already_here"),
        (["conversation"], "bad_request"),
        (["x"], "unknown_pack"),
    ],
)
def test_unfit_company_begins_no_story(player, company, code):
    with fails_with(code):
        player.new("nana", company=company)
    assert not player.stories()


def test_a_guest_may_have_the_id_of_one_of_the_cast(player):
    install(player, "ben", id="zhou")
    view = player.new("nana", seed=1, company=["ben"])
    assert view.company[1].id != "zhou"
    assert speakers(player.say("Ben, how are you?"))[0] == "Ben"


def test_they_come_and_go_by_word_or_command(player):
    gather(player, "cleo", "ben", "ada")
    assert present(player.say("Ben, could you give us a minute?")) == ["Cleo", "Ada"]
    assert words(player.say("Ben, how are you?")) == "Ben is not here."
    assert present(player.say("Ben, come back in.")) == ["Cleo", "Ben", "Ada"]
    assert present(player.say("Ben, don't go away.")) == ["Cleo", "Ben", "Ada"]
    assert present(player.say("I want to talk to Ada alone.")) == ["Ada"]
    assert present(player.regenerate()) == ["Ada"]
    assert present(player.send_out("ada")) == ["Cleo"]
    with fails_with("cannot_leave"):
        player.send_out("lead")
    with fails_with("cannot_come"):
        player.call_in("lead")
    with fails_with("unknown_character"):
        player.call_in("nobody")


def test_a_plot_keeps_its_lead(player):
    player.new("nana", seed=1, company=["shenyan"])
    with fails_with("cannot_leave"):
        player.send_out("nana")


def test_an_invitation_is_a_node_that_a_rewind_undoes(player):
    install(player, "ben", backstory="He once kept bees.")
    root = gather(player, "cleo")
    player.invite("ben")
    assert present(player.call_in("ben")) == ["Cleo", "Ben"]
    assert player.recall("bees", who="ben")
    here = player.restart().node
    assert player.rewind(root.node).company == ()
    assert present(player.rewind(here)) == ["Cleo", "Ben"]


def test_a_story_keeps_a_guest_whose_pack_is_removed_and_travels_with_them(player, tmp_path):
    gather(player, "cleo", "ben", "shenyan")
    player.say("Ben, how are you?")
    player.remove_pack("ben")
    assert speakers(player.restart())[0] == "Ben"
    (file := tmp_path / "ours.nanastory").write_bytes(player.export_story(player.view().story))
    with Player(tmp_path / "other") as other:
        view = other.open(other.install(file).stories[0])
        assert present(view) == ["Cleo", "Ben", "Shen Yan"]
        assert speakers(other.say("Ben, what do you like?"))[0] == "Ben"


def test_a_newer_guest_is_taken_up(player):
    gather(player, "cleo", "ben")
    player.say("Ben, thank you.")
    before = bond(player, "ben")
    install(player, "ben", version="2", name="Benedict", aliases=["Ben"])
    assert [each.pack for each in player.newer_pack().updates] == ["ben"]
    view = player.adopt()
    assert present(view) == ["Cleo", "Benedict"]
    assert "Ben is told of a change of name" in words(view)
    assert bond(player, "ben") == before


def test_each_has_their_own_relationship_and_a_friend_takes_sides(player):
    install(player, "ben", toward={"ada": {"affinity": 70}})
    gather(player, "cleo", "ben", "ada")
    view = player.say("Ada, you are an idiot.")
    assert speakers(view) == ["Ada", "Ben"]
    assert "takes_side" in occasions(player)
    assert (
        bond(player, "ada")["affinity"] < bond(player, "ben")["affinity"] < bond(player, "lead")["affinity"]
    )
    assert {each.who for each in events(player, Stirred)} == {"ada", "ben"}
    assert {each.what for each in player.ledger(who="ben").entries} >= {"friend_hurt"}


def test_a_cause_cites_its_own_event_whoever_spoke_first(player):
    gather(player, "cleo", "ben", "ada")
    view, cited = player.watch("topic", "zebras"), set()
    while view.watching:
        for stirred in events(player, Stirred):
            cited.add((stirred.why.what, node_of(player).events[stirred.why.event].event.type))
        view = player.wait()
    assert cited >= {("twist", "watch_turned"), ("teased_by_other", "taken_to_heart")}
    assert {kind for _, kind in cited} == {"watch_turned", "taken_to_heart"}


def test_someone_pushed_too_far_walks_out(player):
    gather(player, "cleo", "ben")
    player.say("Ben, you are a worthless idiot.")
    assert present(player.say("Ben, you are a worthless idiot.")) == ["Cleo"]


def test_romance_waits_until_they_are_alone(player):
    gather(player, "cleo", "ben")
    player.say("Ben, I am in love with you.")
    assert occasions(player) == ["not_in_company"]
    assert not player.state["romance"]["by_who"].get("ben", {}).get("awkward_from")


def test_no_romantic_beat_is_shown_before_a_child(player):
    install(player, "dot", age={"stated": 12})
    gather(player, "cleo", "ben", "dot")
    Understudy(
        player, lambda name: ["Look at the sky.", "I am in love with you. Kiss me."] if name == "Ben" else []
    )
    assert words(player.say("Ben, what is it?")) == "Look at the sky."
    player.say("Dot, I am in love with you.")
    assert "not_romance" in occasions(player)


def test_in_daily_life_a_guest_keeps_their_own_hours(player):
    night = [{"id": "night", "start": "23:00", "end": "07:00", "availability": "asleep"}]
    install(player, "ben", schedule=night)
    gather(player, "cleo", "ben", time="real")
    assert speakers(player.say("Ben, how are you?"))[0] == "Ben"
    player.now += timedelta(hours=3)
    assert present(player.say("How are you?")) == ["Cleo"]
    assert "07:00" in words(player.call_in("ben"))
    player.now += timedelta(hours=9)
    assert present(player.call_in("ben")) == ["Cleo", "Ben"]


def test_a_guest_answers_while_the_lead_sleeps(player):
    night = [{"id": "night", "start": "23:00", "end": "07:00", "availability": "asleep"}]
    install(player, "cleo", schedule=night)
    gather(player, "cleo", "ben", time="real")
    player.now += timedelta(hours=3)
    assert speakers(player.say("How are you?")) == ["Ben"]
    assert player.say("Cleo, are you awake?").presence.owes_reply


def test_a_note_left_for_the_lead_is_not_heard_by_a_guest_who_comes_later(player):
    night = [{"id": "night", "start": "23:00", "end": "07:00", "availability": "asleep"}]
    install(player, "cleo", schedule=night)
    gather(player, "cleo", "ben", time="real")
    player.send_out("ben")
    player.now += timedelta(hours=3)
    player.say("The lighthouse was painted green last spring.")
    player.call_in("ben")
    player.now += timedelta(hours=9)
    player.wait()
    assert player.recall("lighthouse")
    assert not player.recall("lighthouse", who="ben")


def test_each_has_their_own_moments(player):
    gather(player, "cleo", "ben")
    player.say("Ben, you are a worthless idiot.")
    (moment,) = player.journal(who="ben").moments
    assert moment.changes["affinity"] == "fell"
    assert not player.journal().moments


def test_two_of_one_name_are_refused_with_the_reason(player):
    install(player, "ben", name="cleo")
    with fails_with("already_here") as raised:
        gather(player, "cleo", "ben")
    assert "could not be told apart" in raised.value.message
    with fails_with("already_here"):
        player.new("film_night", company=["shenyan"])


def test_all_can_be_called_back_at_once(player):
    gather(player, "cleo", "ben", "ada", lang="zh-CN")
    player.say("我想和Ben单独聊聊")
    assert present(player.say("你们都回来吧")) == ["Cleo", "Ben", "Ada"]


def test_the_player_is_told_when_the_lead_cannot_be_sent_out(player):
    player.new("nana", seed=1, company=["shenyan", "xiaoman"])
    view = player.say("Can I talk to Xiaoman alone?")
    assert present(view) == ["Nana", "Lin Xiaoman"]
    assert "Nana is needed here" in view.beats[-1].text


def test_an_ending_plays_once_with_a_guest_there(player):
    root = player.orchard()
    install(player, "ben")
    view = player.new("orchard", "en", 1, company=["ben"])
    assert [beat.text for beat in view.beats] == ["Keeping you company: Ben.", *(b.text for b in root.beats)]
    for _ in range(500):
        if (view := player.wait()).ending:
            break
    assert "ben" in node_of(player).beats[0].witnesses
    assert len(events(player, StoryEnded)) == 1


def test_a_ledger_holds_only_its_owners_entries(player):
    gather(player, "cleo", "ben", "ada")
    player.say("Ben, you are wonderful.")
    (entry,) = (each for each in player.ledger(who="ben").entries if each.what == "praise")
    assert "praise" not in {each.what for who in ("lead", "ada") for each in player.ledger(who=who).entries}
    with fails_with("unknown_entry"):
        player.void(entry.id, who="ada")
    player.void(entry.id, who="ben")
