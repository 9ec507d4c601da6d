"""Nothing from after the anchor reaches a screen, a pack or a model."""

import pytest

from engine.novels import bookcase
from tests.engine.canon.refining.scribe import Scribe
from tests.engine.novels.reading import CHINESE, as_text, found_in, illustrated, in_both_languages, plate
from tests.model_server import turn_json
from tests.player import fails_with
from tests.tiers import by_default

reader = in_both_languages(CHINESE)


def cast_of(words):
    return words.marian, words.tobias, words.edith


def go_to_the_end_and_meddle(reader, server):
    """Leaves rulings, a model's notes and packs that all know how the book ends."""
    words = reader.words
    reader.begin(5)
    reader.install([*cast_of(words), words.silas])
    reader.rename(words.silas, f"{words.silas} II")
    reader.set_age(words.silas, 50)
    if reader.person(words.married) == reader.person(words.marian):
        reader.split(words.married)
    reader.merge(words.marian, words.married)
    reader.split(words.marian)
    Scribe(server)
    reader.refine([words.marian], server.endpoint(), 10**7)
    assert len(found_in(reader.all_views(), words.after_the_third)) == len(words.after_the_third)
    reader.dismiss(words.silas)
    server.requests.clear()


@pytest.fixture(params=by_default(["back"], ["straight", "back"]))
def at_the_third(request, reader, model_server):
    if request.param == "back":
        go_to_the_end_and_meddle(reader, model_server)
    reader.begin(3)
    return reader


def test_nothing_later_reaches_a_view_a_pack_a_story_or_a_prompt(at_the_third, player, model_server):
    reader, words = at_the_third, at_the_third.words
    Scribe(model_server)
    seen = [reader.estimate(cast_of(words), model_server.endpoint())]
    seen += [reader.refine([words.marian, words.pip], model_server.endpoint(), 10**7)]
    lead, *company = reader.packs(*cast_of(words))
    seen += [player.packs(words.lang), player.new(lead, words.lang, 1, company=company)]
    seen += [player.say(f"{words.edith}?"), player.talking_points()]
    player.use_model(model_server.endpoint())
    turns = iter(
        (
            "grey and slow",
            "and a gull lands on the rail",
            "while bread is cut",
            "loudly",
            "at last",
            "far out",
            "under the boats",
            "as bells ring",
            "in fog",
        )
    )
    model_server.when_idle = lambda: model_server.reply(turn_json([f"The tide turns, {next(turns)}."]))
    seen += [player.say(f"{name}?") for name in cast_of(words)]
    for who in player.view().company:
        seen += [player.album(who=who.id), player.journal(who=who.id)]
        seen += [player.recall(word, 50, who=who.id) for word in (*words.after_the_third, words.secret)]
    everywhere = {
        "views": reader.all_views(),
        "packs": "".join(map(reader.told, reader.versions())),
        "story": as_text(seen),
        "prompts": "".join(model_server.prompts),
    }
    for where, text in everywhere.items():
        assert found_in(text, words.after_the_third) == [], where
    assert [where for where, text in everywhere.items() if words.edith not in text] == []
    assert words.secret in everywhere["views"] and words.secret in everywhere["packs"]


def test_the_packs_are_the_same_whatever_follows_the_anchor(reader, monkeypatch):
    monkeypatch.setattr(bookcase, "_id_of", lambda _text: "b00c")
    words, whole = reader.words, reader.text()
    head, mark, tail = whole.partition(words.fourth)
    other = tail.replace(words.silas, words.pip).replace(words.marian, words.edith)
    made = []
    for text, was_at in ((head, 3), (whole, 3), (head + mark + other, 5)):
        reader.begin(was_at, text)
        packs = reader.packs(*cast_of(words))
        reader.set_anchor(3)
        made.append([as_text(reader.document(pack)["resources"]) for pack in packs])
        reader.remove()
    assert made[0] == made[1] == made[2]


def test_later_chapters_show_only_their_length(reader):
    view = reader.begin(3)
    assert [chapter.heading is None for chapter in view.contents] == [False] * 3 + [True] * 2
    assert all(chapter.characters > 300 for chapter in view.contents)
    before = reader.text().partition(reader.words.fourth)[0].split()[-1]
    assert view.last_words.endswith(before[-8:])


def test_a_later_id_or_name_is_refused_as_one_that_is_nowhere(reader):
    words = reader.words
    reader.begin(5)
    (scene, *_), (dispute, *_) = reader.scenes(4), reader.contradictions()
    line, claim = scene.lines[0].id, max(claim.id for claim in dispute.claims)
    name = reader.person(words.silas).name
    assert reader.dismiss(words.silas).dismissed == (name,)
    reader.set_anchor(3)
    assert reader.review().dismissed == ()
    nowhere = 10**8
    for call, later, absent in (
        ("rule", (line, words.marian), (nowhere, words.marian)),
        ("unrule", (line,), (nowhere,)),
        ("set_presence", (scene.id, words.marian, True), (nowhere, words.marian, True)),
        ("uphold", (claim,), (nowhere,)),
        ("scenes", (4,), (nowhere,)),
        ("restore", (name,), ("Nobody",)),
        ("split", (words.married,), ("Nobody",)),
        ("portrayal", (words.married,), ("Nobody",)),
        ("install", ([words.married],), (["Nobody"],)),
    ):
        code, message = reader.refusal(call, *later)
        assert code.startswith("unknown_") and (code, message) == reader.refusal(call, *absent)


def test_a_later_picture_is_in_no_view_and_no_pack(english):
    early, late = plate("red"), plate("blue")
    english.begin(5, illustrated(english.text(), {1: early, 4: late}))
    first, second = english.illustrations()
    assert (first.chapter, second.chapter, first.scene) == (1, 4, english.scenes(1)[0].id)
    assert "Marian" in [person.name for person in first.present]
    (pack,) = english.packs("Marian")
    english.pick(second.id, "Marian", "portrait")
    assert (english.picture(second.id), english.person("Marian").portrait) == (late, second.id)
    assert len(english.document(pack)["media"]) == 1

    english.set_anchor(3)
    assert english.illustrations() == [first]
    assert (english.document(pack)["media"], english.person("Marian").portrait) == ({}, None)
    assert found_in(english.all_views(), [second.id, "plate of chapter 4"]) == []
    with fails_with("unknown_passage"):
        english.picture(second.id)
    with fails_with("unknown_passage"):
        english.pick(second.id, "Marian", "outfit")

    english.set_anchor(4)
    assert english.person("Marian").portrait == second.id


def test_someone_who_has_not_appeared_leaves_the_shelf_and_comes_back(reader, player):
    reader.begin(4)
    (pack,) = reader.packs(reader.words.silas)
    story = player.new(pack, reader.words.lang, 1).story
    assert reader.set_anchor(3).packs == () and reader.versions() == {}
    assert player.open(story).lead == reader.words.silas and player.newer_pack() is None
    assert reader.set_anchor(4).packs == (pack,) and reader.versions() == {pack: 2}


@pytest.mark.parametrize("chapter", [0, -1, 6])
def test_the_anchor_stays_within_the_book(english, chapter):
    english.begin(2)
    assert english.refusal("set_anchor", chapter) == (
        "bad_request",
        "The anchor must be a chapter from 1 to 5.",
    )
    assert english.view().anchor == 2
