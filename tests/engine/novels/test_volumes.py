"""A new volume waits for the anchor, and a story that takes it up keeps all that was lived in it."""

from types import SimpleNamespace

import pytest

from tests.engine.canon.refining.scribe import Scribe
from tests.engine.novels.reading import CHINESE, as_text, found_in, in_both_languages
from tests.engine.store.folders import query
from tests.model_server import turn_json
from tests.tiers import by_default

LIVED = {
    "en": SimpleNamespace(
        lines=("My cat is called Biscuit.", "Thank you, you are wonderful."),
        promise="I promise to bring you a kite.",
        detail="Biscuit",
        reminder="Remind me tomorrow at 9 to oil the gate",
    ),
    "zh-CN": SimpleNamespace(
        lines=("我的猫叫饼干。", "谢谢你，你真好。"),
        promise="我保证给你带一只风筝。",
        detail="饼干",
        reminder="明天九点提醒我给门上油",
    ),
}

reader = in_both_languages(CHINESE)


def live_a_little(player, server, lang):
    lived = LIVED[lang]
    player.play(*lived.lines)
    player.use_model(server.endpoint())
    server.reply(turn_json(proposals=[{"op": "promise", "by": "player", "text": lived.promise}]))
    server.when_idle = lambda: server.reply(turn_json())
    player.say(lived.promise)
    player.use_model(None)
    player.say(lived.reminder)


def all_that_was_lived(player, lang):
    people = [each.id for each in player.view().company] or [None]
    own = "SELECT id, text FROM memories WHERE form != 'past'"
    return {
        "turns": player.backlog(1000),
        "memories": query(player.save_file, own),
        "details": query(player.save_file, "SELECT slot, value, gone FROM memory_details"),
        "recalled": [
            {
                each.quote
                for each in player.recall(LIVED[lang].detail, 3, who=who)
                if LIVED[lang].detail in each.quote
            }
            for who in people
        ],
        "promises": player.view().promises,
        "bonds": player.state["relationships"]["bonds"],
        "errands": player.errands(),
    }


def test_a_new_volume_is_inactive_until_the_anchor_passes_it(reader):
    words = reader.words
    reader.begin(5)
    (pack,) = reader.packs(words.marian)
    review, document = reader.review(), reader.document(pack)
    view = reader.append("lantern_sequel")
    assert (view.anchor, view.chapters) == (5, 7)
    assert [(each.title is None, each.first, each.last) for each in view.volumes] == [
        (False, 1, 5),
        (True, 6, 7),
    ]
    assert (reader.review(), reader.document(pack)) == (review, document)
    assert found_in(reader.all_views(), words.of_the_sequel) == []

    assert reader.set_anchor(7).volumes[1].title
    assert reader.versions() == {pack: 2} and words.of_the_sequel[0] in reader.told(pack)
    assert reader.person(words.pip).age.years == 19


@pytest.mark.parametrize("how", by_default(["in company"], ["alone", "in company", "in daily life"]))
def test_adopting_it_keeps_everything_that_the_player_lived_through(reader, player, model_server, how):
    words, lang = reader.words, reader.words.lang
    reader.begin(5)
    lead, guest = reader.packs(words.marian, words.tobias)
    company, time = [guest] * (how == "in company"), "real" if how == "in daily life" else "story"
    player.new(lead, lang, 1, company=company, time=time)
    at_first = player.state["relationships"]["bonds"]
    live_a_little(player, model_server, lang)
    left, before = player.view(), all_that_was_lived(player, lang)
    assert before["details"] and before["promises"] and before["bonds"] != at_first
    assert LIVED[lang].lines[0] in before["recalled"][0]

    def knows_the_sequel():
        return words.of_the_sequel[0] in as_text(player.recall(words.of_the_sequel[0]))

    reader.append("lantern_sequel")
    assert player.newer_pack() is None
    reader.set_anchor(7)
    assert {each.pack for each in player.newer_pack().updates} == {lead, *company}
    assert not knows_the_sequel()

    assert player.adopt().parent == left.node and knows_the_sequel()
    after = all_that_was_lived(player, lang)
    for grown in ("turns", "memories"):
        after[grown] = after[grown][: len(before[grown])]
    assert after == before
    assert player.say(LIVED[lang].lines[1]).beats

    player.rewind(left.node)
    player.decline_pack()
    player.say(LIVED[lang].lines[1])
    assert player.newer_pack().declined and not knows_the_sequel()


def test_a_story_can_follow_the_anchor_back_too(reader, player):
    words = reader.words
    reader.begin(5)
    player.new(*reader.packs(words.marian), words.lang, 1)
    player.say(LIVED[words.lang].lines[0])
    assert words.silas in as_text(player.recall(words.silas))
    reader.set_anchor(3)
    player.adopt()
    assert (
        found_in(as_text([player.recall(word, 50) for word in words.after_the_third]), words.after_the_third)
        == []
    )
    assert LIVED[words.lang].lines[0] in [each.quote for each in player.recall(LIVED[words.lang].detail)]


def test_a_setting_book_yields_to_the_novel(reader):
    reader.begin(5)
    reader.append("lantern_setting", "setting")
    reader.set_anchor(7)
    (hair,) = (each for each in reader.contradictions() if each.attribute == "hair")
    assert (hair.by, [claim.source for claim in hair.claims if claim.id == hair.upheld]) == (
        "rank",
        ["novel"],
    )
    assert reader.scenes(6) == []


def test_removing_the_last_volume_drops_what_points_into_it(english, model_server):
    english.begin(5)
    (pack,) = english.packs("Marian")
    english.rule(english.line("We could ask the chapel").id, "Tobias")
    Scribe(model_server)
    english.refine(["Marian"], model_server.endpoint(), 10**7)
    before, resources = english.stored(), english.document(pack)["resources"]
    newcomer = (
        '\n"Good day," said Captain Orlop.\n\nCaptain Orlop bowed.\n\n"Good night," said Captain Orlop.\n'
    )
    english.add_volume(english.file(english.text("lantern_sequel") + newcomer))
    english.set_anchor(7)
    (scene, *_) = english.scenes(7)
    english.rule(scene.lines[0].id, "Tobias")
    english.set_presence(scene.id, "Edith", True)
    english.set_age("Tobias", 41)
    english.promote("Captain Orlop")
    english.rename("Captain Orlop", "Skipper")
    english.refine(["Marian"], model_server.endpoint(), 10**7)
    assert "Letter from the Board" in as_text(english.stored())

    view = english.remove_volume()
    assert (view.anchor, view.chapters, english.document(pack)["resources"]) == (5, 5, resources)
    after = english.stored()
    assert after["rulings"] == before["rulings"]
    assert after["notes"]["sheets"] == before["notes"]["sheets"]
    assert after["notes"]["memories"].items() >= before["notes"]["memories"].items()
    assert "Letter from the Board" not in as_text(after)
    counts = "SELECT (SELECT count(*) FROM novel_texts), (SELECT max(number) FROM novel_chapters)"
    assert query(english.player.save_file, counts) == [(1, 5)]
    english.append("lantern_film", "adaptation")
    english.set_anchor(6)
    assert found_in(english.all_views(), ["Orlop", "periwinkle"]) == []


def test_the_first_volume_stays_and_none_is_added_twice(english):
    english.begin()
    assert english.refusal("remove_volume")[0] == "bad_request"
    assert english.refusal("append", "lantern")[0] == "bad_request"
    assert english.refusal("append", "lantern_sequel", "opera")[0] == "bad_request"
    assert english.view().chapters == 5
