"""What the player types: alone through each reader, and as a turn, which brings in the matcher and guards."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import yaml
from pydantic_core import to_json

from app.voice.speaking.reading import passages
from engine import typed
from engine.language import (
    addressing,
    ages,
    appraisal,
    care,
    dates,
    decency,
    details,
    errands,
    keywords,
    own_age,
    prose,
)
from engine.language.horizons import days_until
from engine.view.album import MAX_QUERY_LENGTH
from engine.view.packs import CharacterForm
from tests.engine.importers.foreign import card, encoded, log, said
from tests.player import NOW
from tests.soak.fuzz import mutating
from tests.soak.fuzz.running import ROOT, Target

_PEOPLE = {"nana": ("Nana", "娜娜"), "zhou": ("Old Zhou", "老周")}
_MOMENTS = (NOW, datetime(2028, 2, 29, 23, 59, tzinfo=ZoneInfo("America/New_York")))
_MOMENTS += (datetime(2031, 3, 30, 0, 59, tzinfo=ZoneInfo("Europe/London")),)
_READERS = (
    lambda line, now: errands.read_errands(line, now, _PEOPLE["nana"]),
    errands.read_when,
    errands.read_day,
    days_until,
    lambda line, now: dates.spans_in(line, now.date()),
    lambda line, _: details.details_in(line),
    lambda line, _: appraisal.appraise(line, _PEOPLE["nana"]),
    lambda line, _: addressing.read_address(line, _PEOPLE),
    lambda line, _: (ages.read_age(line, ["Nana"]), own_age.says_they_are_a_minor(line)),
    lambda line, _: (care.is_in_crisis(line), care.guilt_trips(line)),
    lambda line, _: (decency.breaks_all_ages(line), decency.is_romantic_line(line)),
    lambda line, _: (keywords.query_terms(line), prose.beats_of(line), passages(line, "zh-CN")),
)
_MORE = [
    "Nana, what did I tell you 3 days ago, on 5 March 2030?",
    "老周，你还记得我上个月十五号、三天前说过什么吗？",
    "I'm 17 years old and in 11th grade, born in 2014.",
    "我今年二十三岁，两周后要考试。",
    "I have an interview in 2 weeks. What time is it?",
]


def _corpora():
    def lines_of(path):
        lines = (ROOT / "tests" / path).read_text("utf-8").splitlines()
        return [line.partition(" => ")[0] for line in lines if line and line[0] not in "#@["]

    crises = yaml.safe_load((ROOT / "tests/engine/language/crisis_lines.yaml").read_bytes())["earnest"]
    errand_lines = lines_of("engine/language/errand_lines.txt")
    others = map(lines_of, ("benchmarks/details_lines.txt", "benchmarks/gesture_lines/first.txt"))
    return [errand_lines, errand_lines, *others, crises, _MORE]


def _line(bench, dice, corpora):
    line = dice.choice([" ", ", ", "，"]).join(dice.choices(dice.choice(corpora), k=dice.choice([1, 1, 2])))
    line = mutating.texts(dice, line, dice.choice([100, typed.MAX_LINE_LENGTH - 150]))[
        : typed.MAX_LINE_LENGTH
    ]
    bench.input = line.encode(errors="surrogatepass")
    return line


def line_readers(bench):
    corpora = _corpora()

    def case(dice):
        line, now = bench.attempt(typed.line, _line(bench, dice, corpora)), dice.choice(_MOMENTS)
        for read in _READERS:
            read(line, now)

    return case


def typed_turns(bench):
    player, corpora = bench.player, _corpora()
    pack = player.save_character(CharacterForm(name="Mira", description="Rows.", age=34)).id
    stories = [player.new("nana", "en", 1), player.new(pack, "zh-CN", 1, time="real", company=["xiaoman"])]
    stories.append(player.new(pack, "en", 1, time="real"))
    for start in stories:  # Each builds its matcher, which is no cost of any line.
        player.open(start.story)
        player.say("The kettle hums.")

    def case(dice):
        start, player.now = dice.choice(stories), NOW
        player.open(start.story, start.node)
        for _ in range(4):
            line = _line(bench, dice, corpora)
            to_json(
                [
                    player.search(line),
                    player.recall(line),
                    player.album_page("search", line[:MAX_QUERY_LENGTH]),
                ]
            )
            to_json(bench.change(player.say, line))
        to_json([player.tick(timedelta(days=dice.choice([0, 1, 400]))), player.errands(), player.album()])
        player.export_errands()
        for errand in player.errands():
            player.cancel_errand(errand.id)

    return case


def long_runs(bench):
    """A card's fields and a log's messages may be far longer than a line."""

    def case(dice):
        unit = dice.choice(mutating.MARKS + mutating.RUN_UNITS * 3)
        line = dice.choice(["", "Mira, ", "She is (", '"I said ', "“我", "*She "]) + unit * (
            mutating.RUN // len(unit)
        )
        line += dice.choice(["", "x", "。”", '."'])
        lines = log(said("Mira", line), said("Ann", line), said("Mira", line))
        book = {"entries": [{"keys": [line, "ferry"], "content": line}]}
        fields = dict.fromkeys(
            ("description", "personality", "first_mes", "mes_example", "creator_notes"), line
        )
        written = encoded(card(**fields, character_book=book))
        pack = bench.change(bench.player.install, bench.file("card.json", written)).pack
        bench.player.new(pack.id, "en", 1)
        bench.play_on()
        bench.player.inspect()
        bench.player.open(*bench.player.install(bench.file("log.jsonl", lines), into=pack.id).stories)
        bench.play_on()
        passages(line, "en")
        bench.player.remove_pack(pack.id)

    return case


TARGETS = (Target(long_runs, 20, 1), Target(line_readers, 2000, 0.25), Target(typed_turns, 150, 0.25))
