"""Long work: its thread, its progress, stopping it, and going on from where it was stopped."""

import asyncio
import subprocess
import sys
import threading

import pytest

from engine.canon import study
from engine.game import Game
from engine.novels import heard_cache
from tests.app.script_process import ROOT
from tests.engine.canon.refining.scribe import Scribe
from tests.engine.store.folders import query
from tests.player import fails_with
from tests.tiers import by_default


class Listening:
    """Notes each chapter that is laid out, and can hold the reading at one."""

    def __init__(self, monkeypatch):
        self.headings, self.threads, self.hold_at = [], set(), None
        self.holding, self.released = threading.Event(), threading.Event()
        lay_out = study.lay_out

        def watched(text, volume, chapter):
            self.headings.append(chapter.heading[:9])
            self.threads.add(threading.current_thread().name)
            if len(self.headings) == self.hold_at:
                self.holding.set()
                assert self.released.wait(30)
            return lay_out(text, volume, chapter)

        monkeypatch.setattr(study, "lay_out", watched)

    async def held(self, work, at):
        self.hold_at, task = at, asyncio.ensure_future(work)
        assert await asyncio.to_thread(self.holding.wait, 30)
        return task


@pytest.fixture
def listening(monkeypatch):
    return Listening(monkeypatch)


def chapters(*numbers):
    return [f"Chapter {number}" for number in numbers]


def kept_chapters(player):
    return [number for (number,) in query(player.save_file, "SELECT number FROM novel_chapters ORDER BY 1")]


def test_progress_rises_on_the_event_loop_while_the_work_has_its_own_thread(english, listening):
    english.begin(5)
    assert listening.headings == []
    told = []
    english.review(lambda share: told.append((share, threading.current_thread())))
    shares, threads = zip(*told, strict=True)
    assert len(shares) > 5 and list(shares) == sorted(set(shares)) and shares[-1] == 1
    assert (set(threads), listening.threads) == ({threading.main_thread()}, {"novels_0"})


def test_a_cancelled_reading_goes_on_after_a_restart(english, player, listening):
    async def stop_it():
        task = await listening.held(english.calling("review"), 2)
        assert [await player.game.stories(), len(await player.game.novels.cards())] == [[], 1]
        task.cancel()
        await asyncio.wait([task])
        listening.released.set()
        return task

    english.begin(5)
    assert player.run(stop_it()).cancelled()
    english.restart()
    assert kept_chapters(player) == [1, 2]
    resumed = english.review()
    assert listening.headings == chapters(1, 2, 3, 4, 5)
    query(player.save_file, "DELETE FROM novel_chapters")
    english.restart()
    assert english.review() == resumed


def test_chapters_are_on_disk_while_the_reading_goes_on(english, player, listening, monkeypatch):
    async def look():
        task = await listening.held(english.calling("review"), 4)
        kept = kept_chapters(player)
        listening.released.set()
        await task
        return kept

    monkeypatch.setattr(heard_cache, "KEEP_EVERY_SECONDS", 0)
    english.begin(5)
    assert player.run(look()) == [1, 2, 3]


def test_closing_stops_the_reading_and_those_waiting_for_it(english, player, listening):
    async def close():
        reading = await listening.held(english.calling("set_anchor", 5), 2)
        waiting, closing = (
            asyncio.ensure_future(x) for x in (english.calling("review"), player.game.close())
        )
        await asyncio.wait([reading])
        listening.released.set()
        await closing
        player.game = await Game.start(player.data_dir)
        return [error.code for error in await asyncio.gather(reading, waiting, return_exceptions=True)]

    english.begin(1)
    (pack,) = english.packs("Marian")
    assert player.run(close()) == ["cancelled"] * 2
    assert (english.view().anchor, english.versions(), kept_chapters(player)) == (1, {pack: 1}, [1, 2])


def test_calls_made_at_once_take_turns(english, player):
    async def at_once():
        await asyncio.gather(*(english.calling("rename", who, f"{who} II") for who in ("Pip", "Tobias")))

    english.begin(2)
    player.run(at_once())
    assert {"Pip II", "Tobias II"} <= {person.name for person in english.review().people}


@pytest.mark.parametrize(
    "harm", by_default(1, ["body = x'00'", "body = 7", "seal = CAST(x'ff' AS TEXT)", "number = 30"])
)
def test_a_damaged_chapter_in_the_cache_is_listened_to_again(english, player, listening, harm):
    english.begin(4)
    right = english.review()
    query(player.save_file, f"UPDATE novel_chapters SET {harm} WHERE number = 3")
    player.run(player.game.keeper.back_up())
    english.restart()
    assert english.review() == right and listening.headings[4:] == chapters(3, 4)


def test_an_outdated_cache_is_made_again(english, listening, monkeypatch):
    english.begin(2)
    english.review()
    monkeypatch.setattr(heard_cache, "HEARING_VERSION", heard_cache.HEARING_VERSION + 1)
    for _ in range(2):
        english.restart()
        english.review()
    assert listening.headings == chapters(1, 2, 1, 2)


def test_a_models_pass_reaches_the_packs_at_once_and_is_not_paid_for_twice(english, model_server):
    english.begin(3)
    (pack,), scribe, model = english.packs("Marian"), Scribe(model_server), model_server.endpoint()
    assert english.estimate(["Marian"], model).requests > 2 and model_server.requests == []
    assert english.refine(["Marian"], model, 10**7).stopped == "done"
    assert english.versions() == {pack: 2} and "practical and loyal" in english.told(pack)
    english.restart()
    left = english.estimate(["Marian"], model)
    assert (left.requests, left.spent) == (0, scribe.billed)


@pytest.mark.parametrize("by_closing", [False, True])
def test_a_stopped_pass_keeps_what_was_paid_for(english, player, model_server, by_closing):
    def answer_until_a_memory_is_written():
        is_written = english.stored()["notes"]["memories"]
        model_server.hang() if is_written else answer()

    async def stop_it():
        task = asyncio.ensure_future(english.calling("refine", ["Marian"], model_server.endpoint(), 10**7))
        assert await asyncio.to_thread(model_server.holding.wait, 30)
        if by_closing:
            await player.game.close()
            player.game = await Game.start(player.data_dir)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)

    english.begin(3)
    (pack,) = english.packs("Marian")
    Scribe(model_server)
    answer, model_server.when_idle = model_server.when_idle, answer_until_a_memory_is_written
    player.run(stop_it())
    english.review() if by_closing else english.view()
    assert english.versions() == {pack: 2} and "I remember: " in english.told(pack)


def test_a_page_of_lines_has_limits(english):
    english.begin(3)
    everything = english.lines(quarantined=False, limit=1000)
    assert everything.total == len(everything.lines) == english.review().lines
    assert english.lines(quarantined=False, offset=3, limit=2).lines == everything.lines[3:5]
    for beyond in ({"offset": -1}, {"limit": 1001}):
        with fails_with("bad_request"):
            english.lines(**beyond)


def test_an_excerpt_reads_on_from_what_is_before_it(english):
    english.begin(1)
    excerpt = english.line("Thin as a kipper").excerpt
    assert '"Is it a thick one?"\n"Thin as a kipper."\n"Then' in excerpt.before + excerpt.text + excerpt.after
    first = english.person("Tobias").first
    assert "October, Tobias Reed followed" in first.before + first.text + first.after


def test_starting_the_game_loads_nothing_for_novels(tmp_path):
    code = (
        "import sys, app.cli, app.script, tests.player, pathlib\n"
        "with tests.player.Player(pathlib.Path(sys.argv[1])) as player: player.stories()\n"
        "print([name for name in sys.modules if name.startswith('engine.canon')])"
    )
    done = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, cwd=ROOT, check=True)
    assert done.stdout.strip() == b"[]"
