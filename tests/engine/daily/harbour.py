"""A small story with an ending and a daily life, whose lead keeps ordinary hours."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.model_server import turn_json
from tests.writing_packs import character, plot, write_pack

BERLIN = ZoneInfo("Europe/Berlin")
SCHEDULE = [
    {"id": "sleep", "start": "23:00", "end": "07:00", "availability": "asleep"},
    {
        "id": "ferry",
        "days": "weekday",
        "start": "09:00",
        "end": "12:00",
        "availability": "busy",
        "doing": "at the wheel",
    },
    {
        "id": "nets",
        "days": "weekday",
        "start": "14:00",
        "end": "15:00",
        "availability": "half_busy",
        "doing": "mending nets",
    },
    {
        "id": "market",
        "days": "weekend",
        "start": "10:00",
        "end": "13:00",
        "availability": "busy",
        "doing": "at the market",
    },
    {
        "id": "feast",
        "days": "holiday",
        "start": "12:00",
        "end": "18:00",
        "availability": "free",
        "doing": "feasting",
    },
]
THINGS = ["gull", "rope", "kettle", "tide", "bell", "crab", "lantern", "oar", "anchor", "chart"]


def at(month, day, hour, minute=0, zone=BERLIN, year=2027):
    return datetime(year, month, day, hour, minute, tzinfo=zone)


MONDAY_EVENING = at(3, 1, 19)


def says(text):
    return {"say": "ilse", "text": text}


def speech(*texts, **more):
    """A model's reply."""
    return turn_json(beats=[{"kind": "dialogue", "speaker": "ilse", "text": each} for each in texts], **more)


def happening(name, during, thing):
    text = f"She saw a {name} {thing}."
    return {
        "id": f"{name}_{thing}",
        "during": list(during),
        "text": text,
        "tell": says(f"I saw a {name} {thing}."),
    }


def harbour(folder, version=1, *, lead=(), **daily):
    happenings = [
        happening(name, during, thing)
        for name, during in {"dreamt": ["sleep"], "wet": ["ferry"], "cheap": ["market"], "plain": []}.items()
        for thing in THINGS
    ]
    chapters = [{"after_days": 3, "text": f"Part {n}.", "do": says(f"The boat, part {n}.")} for n in (1, 2)]
    life = {
        "home": {"scene": "house"},
        "places": {"nets": {"scene": "deck", "with": "otto"}},
        "opening": {"if": {"ending": "across"}, "then": says("You again."), "else": says("A new face.")},
        "happenings": happenings,
        "milestones": [{"id": "boat", "title": "Her boat", "if": {"ending": "across"}, "chapters": chapters}],
        "writings": [{"id": thing, "text": f"A note on the {thing}."} for thing in THINGS],
    }
    story = plot(
        lead="ilse",
        scenes=[{"id": name, "name": name, "description": "Wet."} for name in ("deck", "house")],
        cast=[{"id": "otto", "name": "Otto", "identity": "A deckhand."}],
        promises=[{"id": "fare", "to": "ilse", "text": "Pay the fare", "due": "10:00"}],
        moves=[
            {"id": "land", "kind": "deed", "phrases": ["I step ashore"], "do": {"set": "ashore"}},
            {"id": "owe", "time": "any", "phrases": ["I promise to pay"], "do": {"promise": "fare"}},
            {"id": "chat", "time": "real", "kind": "unmatched", "small_talk": True, "do": says("Quite.")},
        ],
        endings=[{"id": "across", "title": "Across", "when": {"flag": "ashore"}, "do": says("There.")}],
        daily=life | daily,
    )
    regatta = {"id": "regatta", "name": "the regatta", "dates": "04-07", "holiday": True}
    ilse = character(age={"stated": 30}, schedule=SCHEDULE, special_days=[regatta]) | dict(lead)
    return write_pack(folder, "harbour", story, ilse, version=version)


def move_in(player, now=MONDAY_EVENING, *, lang="en", time="real", **more):
    player.now = now
    player.install(harbour(player.data_dir.parent, **more))
    return player.new("harbour", lang, 1, time=time)


def say_at(player, now, line):
    player.now = now
    return player.say(line)


def of_kind(kind, notifications):
    return [each for each in notifications if each.kind == kind]
