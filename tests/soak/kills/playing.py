"""Turns, and the jobs that follow them."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from unittest.mock import patch

from engine.library import Library
from engine.remembering import catching_up
from tests.engine.daily.harbour import harbour
from tests.soak.kills.session import Scenario, Step
from tests.writing_packs import character, write_pack

_DEEDS = ("I weed the path", "I kick a hive", "I am sorry", "Where do swarms go?", "I climb the ladder.")
_NEWS = (
    "My cat is called Biscuit and she sleeps on the piano",
    "My sister is called Wren",
    "I work at the library",
    "My favourite food is plum cake",
    "I live in Lisbon",
)
_DOORS = ("I enter the shed", "I walk outside")


def scenarios(dice, files):
    guest, life = write_pack(files, "guest", character()), harbour(files)

    def in_daily_life(session):
        session.player.install(life)
        session.player.new("harbour", "en", 1, time="real")

    def with_a_guest(session):
        session.player.install(guest)
        session.player.orchard()

    for teller, told in (("offline", _offline), ("with a model", _by_a_model)):
        yield Scenario("turns", f"a story, {teller}", in_the_orchard, told(_story(dice)), resumes=True)
        yield Scenario("turns", f"company, {teller}", with_a_guest, told(_company()), resumes=True)
        yield Scenario("turns", f"daily life, {teller}", in_daily_life, told(_days()), resumes=True)
    yield Scenario("jobs", "consolidation", _with_jobs_waiting, [Step("consolidate", _open, in_parts=True)])
    tending = [Step("summaries", _retell, in_parts=True), Step("embeddings", _embed, in_parts=True)]
    yield Scenario("jobs", "tending", through_many_scenes, tending, resumes=True)
    yield Scenario("jobs", "catching up", _without_memories, [Step("catch up", _open, in_parts=True)])


def through_many_scenes(session):
    session.player.orchard()
    for number, news in enumerate(_NEWS):
        session.player.play(news, _DEEDS[number], _DOORS[number % 2])


def _doing(method, *arguments, **how):
    return Step(method, lambda session: getattr(session.player, method)(*arguments), **how)


def _offline(steps):
    return steps


def _by_a_model(steps):
    def told(step):
        def work(session):
            if not session.player.game.model:
                session.player.use_model(session.model)
            step.work(session)

        return Step(step.name, work, step.in_parts, step.waits)

    return list(map(told, steps))


def in_the_orchard(session):
    session.player.orchard()


def _story(dice):
    def rewind(session):
        session.player.rewind(session.player.timeline()[1].id)

    def pin(session):
        session.player.pin(session.player.recall("cat")[0].id)

    return [
        _doing("say", _NEWS[0]),
        _doing("say", dice.choice(_DEEDS)),
        _doing("regenerate"),
        _doing("say", _DOORS[0]),
        _doing("edit", dice.choice(_DEEDS + _NEWS)),
        Step("rewind", rewind),
        _doing("say", dice.choice(_DEEDS + _NEWS)),
        Step("pin", pin),
        _doing("wait"),
        _doing("new", "orchard", "zh-CN", dice.randrange(1000)),
    ]


def _company():
    def call_in(session):
        session.player.call_in(session.player.view().company[-1].id)

    return [
        _doing("invite", "guest"),
        Step("call_in", call_in),
        _doing("say", "What do you both think of honey?"),
        _doing("regenerate"),
        _doing("watch", "topic", "food"),
        _doing("say", "Ilse, give us a minute."),
    ]


def _days():
    def finish(session):
        session.player.finish_errand(session.player.errands()[0].id)

    return [
        _doing("say", "Remind me in an hour to water the fern"),
        _doing("edit", "Remind me in two hours to water the fern"),
        _doing("add_errand", "Oil the hinges", "every Friday at 9"),
        _doing("ring", waits=timedelta(hours=2)),
        Step("finish_errand", finish),
        _doing("say", "Are you still awake?", waits=timedelta(hours=4)),
        _doing("live", waits=timedelta(hours=7)),
        _doing("say", "Add rope to my list", waits=timedelta(days=2)),
    ]


def _with_jobs_waiting(session):
    with patch.object(Library, "consolidate"):
        through_many_scenes(session)
        session.wait_for_jobs()


def _without_memories(session):
    through_many_scenes(session)
    session.wait_for_jobs()
    with closing(sqlite3.connect(session.player.save_file)) as connection, connection:
        connection.execute("UPDATE stories SET remembered = 0")


def _open(session):
    session.set_clock(session.now + session.lateness)
    with patch.object(catching_up, "TURNS_AT_ONCE", 3):
        session.resume()


def _retell(session):
    session.set_clock(session.now + session.lateness)
    session.player.use_model(session.model)
    tended = session.player.tend()
    assert not (tended.retelling_error or tended.waiting), tended


def _embed(session):
    session.player.use_embedder(session.model)
    tended = session.player.tend(0)
    assert not tended.embedding_error, tended
