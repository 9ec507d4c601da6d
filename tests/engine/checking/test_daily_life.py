import json

import pytest

from engine.tools import explore_pack
from tests.writing_packs import character, plot, write_pack

SCHEDULE = [
    {"id": "sleep", "start": "22:00", "end": "06:00", "availability": "asleep"},
    {"id": "ferry", "days": "weekday", "start": "09:00", "end": "12:00", "availability": "busy"},
    {"id": "dance", "days": "fri", "start": "20:00", "end": "01:00", "availability": "free"},
    {"id": "buried", "start": "23:00", "end": "23:30", "availability": "free"},
    {"id": "over_it", "start": "22:30", "end": "23:45", "availability": "asleep"},
    {"id": "race", "days": "regatta", "start": "10:00", "end": "16:00", "availability": "busy"},
]
REGATTA = {"id": "regatta", "name": "The regatta", "dates": ["08-20"], "holiday": True}
SECRET = {
    "id": "wreck",
    "text": "She sank the first ferry.",
    "giveaways": ["sank"],
    "when": {"flag": "asked"},
    "reveal": [{"text": "It comes out."}],
}
SAID, LEAK = {"text": "Gulls."}, {"say": "ilse", "text": "I sank it."}
STORY = [
    {"id": "ask", "do": [{"set": "asked"}, SAID]},
    {"id": "land", "do": [{"set": "landed"}, SAID]},
]
ENDINGS = [
    {"id": "told", "title": "Told", "when": {"flag": ["asked", "landed"]}},
    {"id": "untold", "title": "Untold", "when": {"flag": "landed"}},
]
FALLBACKS = [{"id": kind, "kind": kind, "time": "real", "do": [SAID]} for kind in ("silence", "unmatched")]


@pytest.fixture
def check(tmp_path):
    def check(moves=(), fallbacks=FALLBACKS, more=None, **daily):
        keys = {
            "secrets": [SECRET],
            "endings": ENDINGS,
            "moves": [*STORY, *fallbacks, *moves],
            **(more or {}),
        }
        lead = character(schedule=SCHEDULE, special_days=[REGATTA])
        folder = write_pack(tmp_path, "ferry", lead)
        (folder / "plot.json").write_text(json.dumps(plot(lead="ilse", daily=daily, **keys)))
        return [each.removeprefix("plot/crossing > ") for each in explore_pack(folder, 600).warnings]

    return check


def happening(tell=SAID, **keys):
    return [{"id": "h", "text": "A thing.", "tell": tell, **keys}]


def milestone(*chapters):
    return [{"id": "m", "title": "Boat", "chapters": [{"text": "So far.", **each} for each in chapters]}]


def test_what_only_daily_life_reaches_is_not_missed_in_the_story(check):
    answers = [{"then": [SAID]}, {"if": {"season": "winter"}, "then": [SAID]}]
    moves = [
        {"id": "weather", "time": "any", "answers": answers},
        {"id": "paint", "time": "any", "when": {"flag": "building"}, "do": [{"go": "yard"}, SAID]},
    ]
    scenes = [{"id": name, "name": name, "description": name} for name in ("deck", "hut", "yard")]
    later = SECRET | {"id": "later", "text": "She cannot swim.", "giveaways": [], "when": {"daily": True}}
    found = check(
        moves,
        more={"scenes": scenes, "secrets": [SECRET, later]},
        home={"scene": "hut"},
        milestones=milestone({"do": [{"set": "building"}, {"learn": "later"}, SAID]}),
    )
    assert found == []


def test_what_neither_reaches_is_still_reported(check):
    moves = [
        {"id": "late", "time": "story", "when": {"flag": "dawn"}, "do": [SAID]},
        {"id": "never", "time": "any", "when": {"daily": False, "season": "winter"}, "do": [SAID]},
    ]
    assert check(moves, each_day=[{"set": "dawn"}]) == [
        "moves > late: cannot be reached.",
        "moves > never: cannot be reached.",
    ]


@pytest.mark.parametrize(
    ("daily", "place", "occasion"),
    [
        ({"happenings": happening(LEAK)}, "happenings > h > tell > 1", "with no story before it"),
        ({"happenings": happening(text="She sank it.")}, "happenings > h > text", "with no story before it"),
        ({"opening": [{"if": {"ending": "untold"}, "then": LEAK}]}, "opening > 1 > then > 1", "'untold'"),
        ({"writings": [{"id": "w", "if": {"did": "land"}, "text": "It sank."}]}, "writings > w", "'untold'"),
        ({"milestones": milestone({"do": [LEAK, {"learn": "wreck"}]})}, "milestones > m", "no story"),
        (
            {"milestones": milestone({"summons": "It sank.", "do": {"learn": "wreck"}})},
            "milestones",
            "no story",
        ),
        ({"goal": "Ask why it sank."}, "goal", "no story"),
    ],
)
def test_a_secret_that_daily_life_gives_away(check, daily, place, occasion):
    (warning,) = check(**daily)
    assert warning.startswith(f"daily > {place}") and "'wreck'" in warning and occasion in warning


@pytest.mark.parametrize(
    "daily",
    [
        {"happenings": happening(LEAK, **{"if": {"knows": "wreck"}})},
        {"happenings": happening(LEAK, **{"if": {"ending": "told"}})},
        {"happenings": happening(LEAK, **{"if": {"flag": "asked"}})},
        {"happenings": happening({"if": {"not": {"knows": "wreck"}}, "then": SAID, "else": LEAK})},
        {"happenings": happening(LEAK), "opening": [{"learn": "wreck"}]},
        {
            "happenings": happening(LEAK, **{"if": {"ending": "untold"}}),
            "opening": [{"if": {"ending": "untold"}, "then": {"learn": "wreck"}}],
        },
        {
            "happenings": happening(LEAK, **{"if": {"flag": "out"}}),
            "milestones": milestone({"do": [{"set": "out"}, {"learn": "wreck"}, LEAK]}, {"do": LEAK}),
        },
        {"each_day": [LEAK]},
        {"happenings": happening({"one_of": [{"learn": "wreck"}, LEAK], "in_order": True})},
    ],
)
def test_a_secret_that_is_sure_to_be_known_may_be_spoken_of(check, daily):
    assert check(**daily) == []


@pytest.mark.parametrize(
    ("keys", "can_happen"),
    [
        ({"during": "ferry", "if": {"day": "weekend"}}, False),
        ({"during": "ferry", "if": {"hours": ["12:00", "09:00"]}}, False),
        ({"during": "ferry", "if": {"hours": ["11:59", "09:00"], "flag": "asked"}}, True),
        ({"during": "race", "if": {"season": "winter"}}, False),
        ({"during": "race", "if": {"season": "summer", "day": "holiday"}}, True),
        ({"during": "dance", "if": {"day": "sat"}}, True),
        ({"during": "dance", "if": {"not": {"day": ["fri", "sat", "holiday"]}}}, False),
        ({"if": {"hours": ["02:00", "05:00"]}}, False),
        ({"if": {"any": [{"hours": ["02:00", "05:00"]}, {"ending": "told"}]}}, True),
        ({"during": "buried"}, False),
    ],
)
def test_a_happening_must_meet_the_schedule(check, keys, can_happen):
    found = [warning.partition(".")[0] for warning in check(happenings=happening(**keys))]
    assert found == ([] if can_happen else ["daily > happenings > h: can never happen"])


def test_a_place_for_a_block_that_is_always_overruled(check):
    assert check(places={block: {"scene": "deck"} for block in ("buried", "race")}) == [
        "daily > places > buried: this block of the lead's schedule is never in force."
    ]


def test_daily_life_needs_its_own_fallbacks_once_it_has_its_own_moves(check):
    story_only = {"id": "hush", "kind": "silence", "do": [SAID]}
    assert check(fallbacks=[story_only, FALLBACKS[1]]) == [
        "daily: daily life has no move of kind `silence`, to answer Continue."
    ]


def test_daily_texts_are_read_like_any_other(check):
    texts = {"reminder": "Now: {{what}}.", "errand_taken": "{{what}}, then.", "busy": "{{when}}."}
    lines = {occasion: [{"text": text}] for occasion, text in texts.items()}
    found = check(
        [{"id": "chat", "time": "real", "do": [{"text": "It is about {{like}}."}]}],
        happenings=happening([{"text": "You walk home, by way of {{like}}."}, {"text": "{{laik}}"}]),
        writings=[{"id": "w", "text": "As an AI, I like {{goal}}."}],
        milestones=milestone({"summons": "Your affinity is now 12.", "do": SAID}),
        temperament={"lines": lines},
    )
    expected = [
        ("moves > chat", "no macro 'like'"),
        ("happenings > h > tell > 1", "it moves the player"),
        ("happenings > h > tell > 2", "no macro 'laik'"),
        ("writings > w", "sounds like an assistant"),
        ("summons", "would be left out"),
        ("errand_taken", "must use {{when}}"),
        ("busy", "no macro 'when'"),
    ]
    assert [sum(place in each and words in each for each in found) for place, words in expected] == [1] * 7
    assert len(found) == len(expected)
