from datetime import timedelta
from pathlib import Path
from typing import get_args

import pytest
import yaml

from app.commands import COMMANDS, carry_out
from engine.mind.fading import Mark
from engine.remembering import album
from engine.remembering.album_gate import Gate
from engine.remembering.album_loops import loop_figures
from engine.rules import loops
from engine.store import memories
from engine.store.lineage import Lineage
from engine.view.album import Section
from tests.long_acquaintance import SPRING, chat_log
from tests.player import fails_with

SEA = yaml.safe_load((Path(__file__).parents[1] / "content/transcripts/sea.yaml").read_bytes())
STANDING = [section for section in get_args(Section) if section not in ("chapter", "search")]


def know_mira(player, folder, exchanges=SPRING):
    player.open(player.install(chat_log(folder, exchanges)).stories[0])


def play_to_the_sea(player):
    player.new("nana", "en", SEA["seed"])
    return player.play(*(turn["en"] for turn in SEA["turns"]))


def whole(player, section, which="", limit=100):
    pages = [player.album_page(section, which, None, limit)]
    while pages[-1].more:
        pages.append(player.album_page(section, which, pages[-1].more, limit))
    return [memory for page in pages for memory in page.memories]


def texts(player, section, which=""):
    return [memory.text for memory in whole(player, section, which)]


def found(player, words):
    return whole(player, "search", words)[-1]


def everything(player):
    """All that the album shows, as one text."""
    contents = player.album()
    pages = [whole(player, "chapter", chapter.id) for chapter in contents.chapters]
    assert [chapter.count for chapter in contents.chapters] == list(map(len, pages))
    pages += [whole(player, section) for section in STANDING]
    return repr([contents, pages])


def in_the_save(player, work):
    """Stands in for what only a model's job, or a later format, would write."""
    library, at = player.game._library, player.game._open.position

    def write():
        with library.database.writing() as connection:
            return work(connection, Lineage(connection, at.here.id), at)

    return player.game._worker.submit(write).result()


def test_a_plot_names_its_chapters_and_the_unfinished_one_is_current(player):
    ending = play_to_the_sea(player)
    chapters = player.album().chapters
    assert [each.title for each in chapters[-2:]] == ["The way up", "A night of snow"]
    assert {each.titled_by for each in chapters} == {"plot"}
    assert not any(each.current for each in chapters)
    assert all(each.picture and each.highlight for each in chapters)
    player.rewind(ending.parent)
    assert [each.current for each in player.album().chapters[:2]] == [True, False]


def test_without_a_plot_chapters_go_by_the_day_unless_a_model_has_named_them(player, tmp_path):
    know_mira(player, tmp_path)
    chapters = player.album().chapters
    assert [each.title for each in chapters] == ["Day 42", "Day 41", "Day 3", "Day 2", "Day 1"]
    assert chapters[-1].highlight == "I have a cat called Biscuit."
    assert texts(player, "chapter", chapters[-1].id) == [line for _, *said in SPRING[:4] for line in said]
    naming = "UPDATE stretches SET title = 'The yellow lighthouse' WHERE first_depth = 0"
    in_the_save(player, lambda connection, *_: connection.exec_driver_sql(naming))
    first = player.album().chapters[-1]
    assert (first.title, first.titled_by) == ("The yellow lighthouse", "model")
    player.forget(found(player, "lighthouse").id)
    assert "lighthouse" not in everything(player)


def test_nothing_passes_that_either_of_them_did_not_witness(player):
    play_to_the_sea(player)
    traces = in_the_save(player, lambda c, lineage, _: [each.trace for each in memories.newest(c, lineage)])
    shared = [each for each in traces if each.is_known_to_player and "nana" in each.witnesses]
    hidden = [each for each in traces if each not in shared]
    assert {each.source for each in hidden} >= {"backstory", "interaction"}
    chapters = player.album().chapters
    shown = [memory for chapter in chapters for memory in whole(player, "chapter", chapter.id)]
    assert sorted(memory.id for memory in shown) == sorted(each.key for each in shared)
    assert sum(chapter.count for chapter in chapters) == len(shared)
    results = {memory.id for each in hidden for memory in whole(player, "search", each.text[:60])}
    assert results.isdisjoint(each.key for each in hidden)


@pytest.mark.parametrize(
    "change",
    [
        "source = 'from_a_later_format'",
        "source = 'offline_life'",
        "witnesses = ' player '",
        "witnesses = ' lead '",
    ],
)
def test_a_hidden_memory_is_in_no_list_title_count_or_search(player, tmp_path, change):
    know_mira(player, tmp_path)
    player.pin(found(player, "Biscuit").id)
    before = player.album().chapters[-1].count
    assert "Biscuit" in everything(player)
    lead = player.game._open.book.lead.id
    hiding = f"UPDATE memories SET {change.replace('lead', lead)} WHERE text LIKE '%Biscuit%'"
    in_the_save(player, lambda connection, *_: connection.exec_driver_sql(hiding))
    assert "Biscuit" not in everything(player)
    assert player.album().chapters[-1].count == before - 1
    assert whole(player, "search", "Biscuit") == []


def test_what_is_forgotten_or_corrected_goes_from_this_branch_only(player, tmp_path):
    know_mira(player, tmp_path)
    start = player.view().node
    player.forget(found(player, "Biscuit").id)
    player.correct(found(player, "harbour").id, "The canal froze overnight.")
    assert not any(word in everything(player) for word in ("Biscuit", "harbour"))
    assert whole(player, "search", "harbour") == []
    assert found(player, "canal").form == "correction"
    player.rewind(start)
    assert "Biscuit" in everything(player)
    assert "canal" not in everything(player)


def test_a_chapter_of_which_nothing_is_left_is_not_listed(player, tmp_path):
    know_mira(player, tmp_path)
    player.forget(found(player, "harbour").id)
    assert player.album().chapters[0].title == "Day 41"


def test_pinning_brings_back_what_was_fading(player, tmp_path):
    know_mira(player, tmp_path)
    fading = {memory.text: memory for memory in whole(player, "fading")}
    assert "The harbour froze overnight." not in fading
    cat, gulls = fading["I have a cat called Biscuit."], fading["Gulls will disapprove."]
    assert (cat.clarity, cat.gist, gulls.clarity) == ("gist", "you have a cat", "faint")
    player.pin(gulls.id)
    assert gulls.text not in texts(player, "fading")
    assert [(each.id, each.clarity) for each in whole(player, "pinned")] == [(gulls.id, "vivid")]
    player.pin(gulls.id, False)
    assert whole(player, "pinned") == []


def test_a_models_gist_is_shown_as_such(player, tmp_path):
    know_mira(player, tmp_path)
    key, lead = found(player, "lighthouse").id, player.game._open.book.lead.id

    def retell(connection, lineage, at):
        place = memories.Place(at.story, at.here.id, lineage.at(lineage.depth))
        mark = Mark("kept", lineage.depth, at.state.stage.time, "Robin saw fresh paint")
        memories.mark(connection, place, lineage.find(key), lead, mark)

    in_the_save(player, retell)
    memory = found(player, "lighthouse")
    assert (memory.gist, memory.gist_by_model) == ("Robin saw fresh paint", True)
    assert not found(player, "Biscuit").gist_by_model


def test_facts_show_what_was_superseded_and_habits_show_once(player, tmp_path):
    again = [(990, "Good evening, Mira.", "Hello."), (1020, "I have a cat called Biscuit.", "I know.")]
    know_mira(player, tmp_path, SPRING + again)
    facts = [(fact.text, fact.superseded) for memory in whole(player, "facts") for fact in memory.facts]
    assert facts == [
        ("your cat is called Biscuit", False),
        ("you live in Bristol", False),
        ("you live in Leeds", True),
    ]
    assert [(each.text, each.repeats) for each in whole(player, "habits")] == [("Good evening, Mira.", 4)]


def test_search_needs_every_word_and_reads_none_as_syntax(player, tmp_path):
    chinese = [(990, "我的猫怕打雷。", "那就关上窗户。"), (991, "熊猫不吃鱼。", "它吃竹子。")]
    know_mira(player, tmp_path, SPRING + chinese)
    lighthouse = [SPRING[3][1]]
    for query, wanted in {
        "猫": ["熊猫不吃鱼。", "我的猫怕打雷。"],
        "熊貓": ["熊猫不吃鱼。"],
        "窗户": ["那就关上窗户。"],
        "户窗": [],
        "PAINTING yellow": lighthouse,
        "lightho": lighthouse,
        "yellow harbour": [],
        '"yellow*" (^lighthouse': lighthouse,
        "we shall": ["Then we shall skate."],
        "2030q3": [],
        '" *': [],
        " ": [],
    }.items():
        assert texts(player, "search", query) == wanted, query


def test_pages_and_chapters_join_up_and_each_looks_at_only_so_many(player, tmp_path, monkeypatch):
    know_mira(player, tmp_path, [(24 * n, f"Boat {n} is in.", f"That makes {n} boats.") for n in range(70)])
    listed = [player.album()]
    while listed[-1].more:
        listed.append(player.album(listed[-1].more))
    assert [each.day for part in listed for each in part.chapters] == list(range(70, 0, -1))
    for section, which in (("search", "boat"), ("fading", ""), ("chapter", listed[0].chapters[1].id)):
        assert whole(player, section, which, 1 if section == "chapter" else 33) == whole(
            player, section, which, 1000
        )
    monkeypatch.setattr(album, "MOST_LOOKED_AT", 40)
    monkeypatch.setattr(album, "_BATCH", 20)
    first = player.album_page("search", "in", None, 100)
    assert (len(first.memories), bool(first.more)) == (20, True)
    assert len(whole(player, "search", "in")) == 70


def test_a_bad_page_is_refused(player):
    with fails_with("no_story"):
        player.album()
    player.orchard()
    for request in (("chapter", "7"), ("chapter", "x"), ("search", "a" * 201), ("fading", "", "9.9")):
        with fails_with("bad_request"):
            player.album_page(*request)
    with fails_with("bad_request"):
        player.album("soon")


def test_a_plan_is_open_and_then_claimed_and_not_done(player, tmp_path):
    know_mira(player, tmp_path)
    player.say("I'm going to repaint the fence tomorrow.")
    (plan,) = whole(player, "loops")
    assert (plan.loop.kind, plan.loop.standing, player.album().loops.open) == ("plan", "open", 1)
    player.say("I finished repainting the fence.")
    assert [each.loop.standing for each in whole(player, "loops")] == ["claimed"]
    figures = player.album().loops
    assert (figures.open, figures.closed, figures.median_minutes) == (0, 1, None)
    player.forget(plan.id)
    assert (whole(player, "loops"), player.album().loops.closed) == ([], 0)


def test_the_loop_figures(player, tmp_path):
    know_mira(player, tmp_path)
    book = player.game._open.book

    def figures(outcomes):
        """Loop n began with turn n, and closed after n squared hours. Two were followed up."""

        def work(connection, _lineage, at):
            now = at.state.stage.time
            made = [
                loops.Loop(id=f"{n}.0", kind="plan", text="", digest="", opened_at=now, opened_turn=n)
                for n in range(1, 10)
            ]
            closed = [
                loops.Closed(loop=loop, outcome=outcome, at=now + timedelta(hours=loop.opened_turn**2))
                for loop, outcome in zip(made, outcomes, strict=False)
            ]
            business = loops.Business(
                open=(made[-1],), closed=tuple(closed), opened=len(closed) + 1, followed_promptly=2
            )
            gate = Gate(connection, book, at, lambda _depth: None)
            gate.state = at.state.model_copy(update={"loops": loops.Loops(by_who={gate.who: business})})
            return loop_figures(gate)

        return in_the_save(player, work)

    four = figures(["done", "claimed", "answered", "given_up", "lapsed"])
    assert (four.open, four.closed, four.median_minutes, four.followed_up) == (1, 4, None, 0.4)
    assert figures(["done"] * 5).median_minutes == 9 * 60


def test_the_inspector_says_why_even_after_a_pin(player, tmp_path):
    know_mira(player, tmp_path)
    player.say("What did I tell you about the harbour?")
    (record,) = player.inspect().recalled
    assert (record.speaker, record.text) == ("Robin", "The harbour froze overnight.")
    assert record.relevance > 0.3 and "harbour" in record.words and record.known_to_player
    player.pin(record.memory)
    assert player.inspect().recalled == (record,)


def test_a_script_reads_the_album(player, tmp_path):
    know_mira(player, tmp_path)

    def ask(**fields):
        return player.run(carry_out(player.game, COMMANDS.validate_python({"do": "album", **fields})))

    assert set(ask()) == {"lead", "chapters", "more", "loops"}
    assert [each.text for each in ask(query="almond")["memories"]] == [SPRING[7][1]]
    assert ask(chapter=0, limit=1)["more"] == "1.0"
    assert len(ask(section="facts")["memories"]) == 3
    with fails_with("bad_request"):
        ask(section="facts", query="cat")


def test_an_edit_is_no_turn_and_travels_with_the_story(player, tmp_path):
    ending = play_to_the_sea(player)
    player.keep_draft(ending.story, "Unsent")
    view = player.correct(found(player, "kettle").id, "I asked for {{char}} <b>cocoa</b>.")
    assert (view.ending, view.line, view.can_regenerate) == (ending.ending, None, False)
    assert player.draft() == "Unsent"
    for retell in (player.regenerate, lambda: player.edit("Something else")):
        with fails_with("cannot_regenerate"):
            retell()
    assert "{{char}} <b>cocoa</b>" in player.backlog(1)[-1].text
    assert player.export("markdown") == player.export("markdown", None, ending.node)
    (reached,) = filter(None, (each for gallery in player.endings("en") for each in gallery.endings))
    assert reached.node == ending.node
    chapters = player.album().chapters
    (file := tmp_path / "sea.nanastory").write_bytes(player.export_story(ending.story))
    player.open(player.install(file).stories[0])
    assert player.album().chapters == chapters
    assert found(player, "cocoa").form == "correction"
