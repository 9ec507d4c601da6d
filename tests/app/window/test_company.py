import re
import time
from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from app.window.company.colours import LEAD, colours_of, ink_of
from app.window.company.guests import lenders, names_in
from app.window.feelings.causes import cause_phrase
from app.window.kit.buttons import Button
from app.window.kit.canvas import unit
from app.window.play import pacing
from app.window.stage.blocking import CHIN
from tests.app.window.handing_over import card
from tests.app.window.reading import change
from tests.app.window.test_every_screen import faults
from tests.tiers import by_default


def begin(player, pack="xiaoman", company=("shenyan", "nana"), lang="en", **settings):
    player.launch(**settings)
    window = player.window
    player.run(window.enter_story(partial(window.game.new, pack, lang, 1, company=company)))
    player.settle()


def panel(player, who=None):
    player.press("Ctrl+B")
    sheet = player.window.sheet
    if who:
        sheet.grid.setCurrentRow([each.id for each in player.view.company].index(who))
    return sheet


def here(player):
    return [each.id for each in player.view.company if each.present]


def offered(picker):
    return [tile.pack.character for tile in picker.grid.tiles]


def watch(player, topic="food"):
    sheet = panel(player)
    player.click(sheet.watch_button)
    player.type(topic)
    player.press("Return")
    player.read_on()


def stays_put(player):
    """Auto has been made to linger for no time at all, so it would have gone on by now."""
    node, until = player.view.node, time.monotonic() + 0.15
    player.until(lambda: time.monotonic() > until)
    return player.view.node == node and not player.play.turns.running


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(pacing, "lingering_ms", lambda page, pause: 0)


def test_a_new_story_takes_four_guests_at_most_and_never_its_own_lead(player, tmp_path):
    player.launch()
    for name in ("Ada", "Bo", "Cy", "Di"):
        player.run(player.window.game.install(card(tmp_path, name)))
    player.run(player.window.show_new_story("xiaoman"))
    sheet = player.window.sheet
    player.click(sheet.company_button)
    assert "Lin Xiaoman" not in offered(sheet.picker)
    assert offered(sheet.picker).count("Nana") == 1
    for name in ("Shen Yan", "Nana", "Ada", "Cy", "Moth"):
        player.paste(sheet.picker.search, name)
        player.press("Return")
    assert "room for 5" in sheet.picker.remark
    player.click(sheet.picker.choose_button)
    assert sheet.company_button.value == "Shen Yan · Nana · Ada · Cy"
    sheet.pack_grid.setCurrentRow([pack.id for pack in sheet.casting.packs].index("shenyan"))
    player.click(sheet.begin_button)
    assert [each.name for each in player.view.company] == ["Shen Yan", "Nana", "Ada", "Cy"]
    assert len(player.window.stage.frame.cast) == 4


def test_a_story_with_a_company_of_its_own_is_offered_none_of_them(player):
    player.launch()
    game = player.window.game
    installed = player.run(game.packs("en"))
    for story in (pack for pack in installed if pack.kind == "story"):
        view = player.run(game.new(story.id))
        names = {each.name for each in view.company} or {view.lead}
        everyone = [pack.character for pack in lenders(installed, ())]
        guests = [pack.character for pack in lenders(installed, names_in(story, installed))]
        assert guests == [name for name in everyone if name not in names]


def test_the_panel_sends_out_calls_in_and_addresses(player):
    begin(player)
    player.click(panel(player, "shenyan").leave_button)
    assert here(player) == ["lead", "nana"]
    sheet = panel(player, "shenyan")
    assert ["Away" in tile.spoken() for tile in sheet.grid.tiles] == [False, True, False]
    assert "Fond of Nana" in sheet.grid.tiles[0].spoken()
    assert not sheet.talk_button.isEnabled()
    player.click(sheet.call_button)
    player.read_on()
    assert list(player.window.stage.frame.cast) == ["lead", "shenyan", "nana"]

    player.type("will it rain?")
    for who in ("nana", "shenyan"):
        player.click(panel(player, who).talk_button)
    assert player.play.reply.text() == "Shen Yan, will it rain?"
    player.press("Return")
    while player.play.reader.page.beat.kind != "dialogue":
        player.press("Space")
    assert player.play.panel.plate.name == "Shen Yan"
    assert player.play.panel.plate.colours not in ((), LEAD)


@pytest.mark.parametrize("lang", by_default(["zh-TW"], ["en", "zh-CN", "zh-TW"]))
def test_talking_alone_is_asked_in_the_storys_language_and_spares_the_draft(player, lang):
    begin(player, lang=lang)
    player.type("unsent")
    player.click(panel(player, "shenyan").alone_button)
    assert (here(player), player.play.reply.text()) == (["shenyan"], "unsent")


@pytest.mark.peer_failure("stale_panels")
def test_anyone_can_be_invited_into_a_plot_and_a_rewind_undoes_it(player):
    begin(player, "nana", ())
    start, sheet = player.view.node, panel(player)
    assert not (sheet.watch_button.isEnabled() or sheet.leave_button.isEnabled())
    player.click(sheet.invite_button)
    assert "Nana" not in offered(sheet.picker)
    assert "Rewinding" in sheet.picker.remark
    sheet.picker.grid.setCurrentRow(offered(sheet.picker).index("Shen Yan"))
    player.click(sheet.picker.choose_button)
    assert here(player) == ["nana", "shenyan"]
    sheet = panel(player, "shenyan")
    assert (sheet.alone_button.isEnabled(), sheet.remark) == (False, "The story needs Nana here.")
    player.run(player.window.rewind(start))
    assert player.view.company == ()


def test_each_has_an_album_a_relationship_and_a_ledger_of_their_own(player):
    begin(player, spoilers=True)
    window = player.window
    player.click(panel(player, "nana").leave_button)
    player.read_on()
    player.say("Shen Yan, you are wonderful, like a walnut.")
    player.click(panel(player, "shenyan").album_button)

    def walnuts():
        player.paste(window.sheet.search, "wonderful walnut")
        player.settle()
        return window.sheet.memory

    assert not walnuts().pinned
    player.click(window.sheet.mending.pin_button)
    assert (window.sheet.memory.pinned, window.sheet.status) == (True, "Shen Yan will keep it.")
    player.click(window.sheet.name_tabs["lead"])
    assert not walnuts().pinned
    player.click(window.sheet.name_tabs["nana"])
    assert walnuts() is None

    player.click(panel(player, "shenyan").relationship_button)
    assert list(window.stage.frame.cast) == ["shenyan"]
    player.click(window.sheet.pause_button)
    assert [each.feeling.paused_by for each in player.view.company[:2]] == [None, "player"]
    player.click(window.sheet.ledger_button)
    assert any("You praised Shen Yan" in each.spoken() for each in window.sheet.list.cards)
    assert list(window.stage.frame.cast) == ["lead", "shenyan"]


@pytest.mark.parametrize(
    "cause",
    ["tone", "in_company", "twist", "friend_hurt", "teased_by_other", "praised_by_other", "hurt_by_other"],
)
def test_causes_in_company_have_words_of_their_own_that_assume_no_gender(cause):
    words = cause_phrase(cause, "Shen Yan")
    assert words != cause_phrase("no such cause", "Shen Yan")
    assert not re.search(r"\b(she|her|he|him|his)\b", words, re.IGNORECASE)


def test_a_talk_goes_on_a_turn_at_a_time_until_it_is_stopped_or_cut_into(player, hasty):
    begin(player)
    watch(player)
    play, first = player.play, player.view.node
    assert "food" in play.ribbon.accessibleName()
    assert stays_put(player)
    player.press("Space")
    assert player.view.parent == first
    player.read_on()
    player.press("Ctrl+R")
    assert (player.view.parent, play.ribbon.mode) == (first, "watching")
    player.click(play.ribbon.stop_button)
    assert (player.view.watching, play.ribbon.mode) == (None, None)

    watch(player, "the weather")
    player.type("I like rain")
    node = player.view.node
    player.click(play, at=play.rect().topLeft() + play.rect().center() / 2)
    assert player.view.node == node
    player.press("Return")
    assert (player.view.line, player.view.watching) == ("I like rain", None)


def test_auto_plays_a_scene_to_its_end_and_typing_holds_it(player, hasty):
    begin(player)
    sheet = panel(player)
    player.click(sheet.watch_button)
    scene = sheet.picker.list.card.point
    player.click(sheet.picker.begin_button)
    player.read_on()
    player.type("h")
    player.press("Ctrl+O")
    assert stays_put(player)
    player.press("Backspace", wait=False)
    player.until(lambda: not (player.view.watching or player.play.reader.unread))
    assert stays_put(player)
    sheet = panel(player)
    player.click(sheet.watch_button)
    seen = [each.spoken() for each in sheet.picker.list.cards if each.spoken().endswith("Seen")]
    assert [words.startswith(scene.title) for words in seen] == [True]


@pytest.mark.thorough
def test_auto_does_not_take_up_a_talk_after_a_failure_a_rewind_or_reopening(player, model_server, hasty):
    begin(player)
    watch(player)
    window, story, node = player.window, player.view.story, player.view.node
    window.game.use_model(model_server.endpoint())
    model_server.refuse(401)
    player.press("Ctrl+O")
    player.until(lambda: window.notice.advice)
    assert stays_put(player)
    assert len(model_server.requests) == 1

    window.game.use_model(None)
    for arrive in (partial(window.game.rewind, node), partial(window.game.open, story)):
        player.run(window.enter_story(arrive))
        player.settle()
        assert player.play.pacer.auto
        assert stays_put(player)
    player.press("Space", wait=False)
    player.until(lambda: not player.view.watching)


@pytest.mark.thorough
@pytest.mark.parametrize(("size", "language"), [((1024, 768), "zh-CN"), ((480, 900), "en")])
def test_controls_in_company_fit_are_read_out_and_take_the_keyboard(player, ear, size, language):
    begin(player, lang=language, language=language, self_voicing=True, spoilers=True)
    window = player.window
    window.resize(*size)

    def screens():
        sheet = panel(player, "shenyan")
        yield "panel"
        for button in (sheet.invite_button, sheet.watch_button):
            player.click(button)
            yield "picker"
            player.press("Esc")
        for page in ("album", "relationship", "ledger"):
            player.click(getattr(panel(player, "shenyan"), f"{page}_button"))
            yield page
        watch(player)
        yield "watching"
        player.run(window.show_title())
        player.run(window.show_new_story("nana"))
        player.click(window.sheet.company_button)
        yield "casting"

    assert [(name, fault) for name in screens() for fault in faults(player, floating=False, ear=ear)] == []


@pytest.mark.thorough
def test_suggestions_cover_no_face_in_a_crowd(player):
    begin(player, "film_night", ("orbit",))
    player.read_on()
    play, stage = player.play, player.window.stage
    for size, text_size in product(((1280, 720), (1024, 768), (500, 450), (480, 900)), (100, 160)):
        player.window.resize(*size)
        change(player, text_size=text_size)
        player.settle()
        chin = max(each.mark.y() + CHIN * each.height for each in stage.frame.cast.values())
        for words in ("Why?", "Tell me the whole of it again, from the night when the bridge went down."):
            for ticket in play.tickets:
                ticket.offer(words)
            play.rearrange()
            for ticket in play.tickets:
                assert ticket.y() + ticket.HALO * unit(play) >= chin - 1, (size, text_size, words)
                assert play.rect().contains(ticket.geometry())


def test_a_story_with_a_company_names_it_before_it_begins(player):
    player.launch()
    player.run(player.window.show_new_story("film_night"))
    assert player.window.sheet.company_button.value == "Nana · Lin Xiaoman · Shen Yan"


def test_an_invitation_says_so_clear_of_the_buttons(player, monkeypatch):
    begin(player, "nana", ())
    window, sheet, seen = player.window, panel(player), []
    invite, card = window.game.invite, window.opening

    async def noting(pack):
        buttons = [each for each in sheet.findChildren(Button) if each.isVisible()]
        seen.append((card.accessibleName(), any(card.geometry().intersects(b.geometry()) for b in buttons)))
        return await invite(pack)

    monkeypatch.setattr(window.game, "invite", noting)
    player.click(sheet.invite_button)
    sheet.picker.grid.setCurrentRow(offered(sheet.picker).index("Shen Yan"))
    player.click(sheet.picker.choose_button)
    assert seen == [("Inviting Shen Yan…", False)]


def test_colours_follow_a_guest_and_reach_the_backlog(player):
    begin(player, "film_night", ())
    film = player.view.company
    other = player.run(player.window.game.new("orbit", "zh-CN", company=("shenyan", "xiaoman"))).company
    for who in ("xiaoman", "shenyan"):
        assert colours_of(film, who) == colours_of(other, who)
    assert len({ink_of(film, each.name).name() for each in film}) == 3
    for first in range(10):
        five = [film[0].model_copy(update={"id": f"guest{first + n}"}) for n in range(5)]
        assert len({colours_of(five, each.id)[0].name() for each in five}) == 5


def test_a_card_says_only_what_sets_one_apart_and_follows_the_text_size(player):
    begin(player, "film_night", (), text_size=160)
    nana, xiaoman, shenyan = player.view.company
    sheet = panel(player)
    assert not any("not yet sure" in tile.spoken() for tile in sheet.grid.tiles)
    tile = sheet.grid.tiles[1]
    assert tile.scale >= 1.6
    fond = xiaoman.model_copy(update={"relationship": dict.fromkeys(xiaoman.relationship, "deep")})
    words = replace(tile, member=fond, company=(nana, fond, shenyan)).spoken()
    assert "Stranger · " in words


def test_the_stage_is_set_before_the_engine_warms_up(player, monkeypatch):
    player.launch()
    window, casts = player.window, []
    monkeypatch.setattr(window.game, "warm_up", lambda: casts.append(len(window.stage.frame.cast)))
    player.run(window.enter_story(partial(window.game.new, "film_night")))
    player.settle()
    assert casts == [3]
