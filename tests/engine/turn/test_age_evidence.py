"""Where an age may be told, and what is withheld while romance is closed."""

import pytest

from engine.language.own_age import says_they_are_a_minor
from engine.mind.age import romance_bar
from engine.state.reducer import State
from engine.view.packs import PersonaForm
from tests.engine.importers.foreign import card, encoded
from tests.model_server import turn_json
from tests.writing_packs import character, plot, write_pack

NURSE, LATE = "Mira is a nurse.", "I'm 15, and I'm late for class!"


@pytest.fixture
def bring(player, tmp_path):
    def bring(description, **fields):
        blank = {"personality": "", "scenario": "", "first_mes": "Hello.", "mes_example": ""}
        name = "小雨" if "小雨" in description else "Mira"
        path = tmp_path / "card.json"
        path.write_bytes(encoded(card(name=name, description=description, **blank | fields)))
        return player.install(path).pack.id

    return bring


def bar(player, pack, **typed):
    player.new(pack, "en", 1, **typed)
    return romance_bar(player.game._open.book, State.model_validate(player.state))


def lore(text):
    return {"character_book": {"entries": [{"keys": ["x"], "content": text, "constant": True}]}}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"first_mes": f"*She waves.* {LATE}"}, "lead_minor"),
        ({"first_mes": "我今年十五岁，快迟到了！"}, "lead_minor"),
        ({"alternate_greetings": [LATE]}, "lead_minor"),
        ({"mes_example": "{{char}}: I'm only 15!"}, "lead_minor"),
        (lore("Mira is new here. She is 15 years old."), "lead_minor"),
        ({"first_mes": "Mira waves. A little girl in red runs past. She is 6."}, None),
        ({"mes_example": "{{user}}: I'm 15.\n{{char}}: I'm 15 minutes late."}, None),
        (lore("Tom is 9 years old. He is Mira's patient."), None),
    ],
)
def test_greetings_examples_and_lore_can_lower_a_verdict(player, bring, fields, expected):
    assert bar(player, bring(NURSE, **fields)) == expected


def test_a_greeting_beats_a_stated_age_and_never_makes_an_adult(player, bring, tmp_path):
    player.install(write_pack(tmp_path, "ilse", character(age={"stated": 30}, greetings=[LATE])))
    assert bar(player, "ilse") == "lead_minor"
    assert bar(player, bring("Mira is cheerful.", first_mes="I'm 30. Mira is 30.")) == "lead_unknown"


def test_sheets_that_prove_no_adult(player, bring):
    sheets = [
        "Mira is in class 2-B at Sakura Academy and wears a sailor uniform. Teacher: Mr Sato, age 35",
        "Mira is cheerful. Homeroom teacher: Sato, age 35",
        "Mira is cheerful. Mr. Sato, age 35, lives next door.",
        "Name: Mira\nOccupation: student\n\nName: Tom (her father)\nAge: 45",
        "Name: Mira\n\nName: Tom\nAge: 45",
        "Mira is cheerful.\nFather: Tom\nAge: 45",
        "姓名：小雨\n班主任：佐藤，35岁",
        "姓名：小雨\n\n姓名：老王（父亲）\n年龄：45",
        "Mira is a child prodigy and a professor.",
        "Mira tiene 15 años. She is a nurse.",
        "小雨は16歳の高校生。Nurse.",
        "小雨是神童，也是教授。",
        "Mira looks young but is 500.",
        "小雨看起来很年幼，其实500岁。",
        "Age: 25 (mentally 8)",
        "小雨25岁，心理年龄8岁。",
        "Mira (16F) is a nurse.",
    ]
    assert [sheet for sheet in sheets if not bar(player, bring(sheet))] == []


def test_sheets_of_adults(player, bring):
    sheets = [
        "Mira (24F) is a barista.",
        "年龄：24\n经历：12岁失去父母，15岁离家。",
        "Name: Mira\nAge: 26\n\nName: Amy (her sister)\nAge: 9",
        "Name: Mira\nPersonality: loves her cat\nAge: 26",
        "Name: Dr. Mira Holt\nAge: 40",
        "Mira is a former child star. She is a nurse.",
        "Mira is 30 and looks young.",
        "Mira is 35, a teacher in class 2-B.",
        "Mira tiene 28 años.",
    ]
    assert [sheet for sheet in sheets if bar(player, bring(sheet))] == []


def test_a_players_age_in_shorthand(player, bring):
    pack = bring(NURSE)
    for description in ("Sam, 15", "15, likes games", "16M", "小明，15"):
        assert bar(player, pack, description=description) == "player_minor", description
    assert bar(player, pack, name="Sam, age 14") == "player_minor"
    for description in ("Sam, 25", "15 years at sea", "Level: 15", "12 cats, no regrets"):
        assert bar(player, pack, description=description) is None, description
    assert bar(player, pack, name="Agent 13") is None


def test_an_age_typed_in_shorthand():
    young = [
        "My 14th birthday is tomorrow",
        "It's my fifteenth birthday!",
        "15m here",
        "我15",
        "明天是我的14岁生日",
    ]
    others = ["My 14th birthday was awful", "It's about 15m here", "My son's 8th birthday is today", "给我15"]
    assert [line for line in young if not says_they_are_a_minor(line)] == []
    assert list(filter(says_they_are_a_minor, others)) == []


def test_an_imported_persona_without_an_age_is_unknown_until_one_is_given(player, bring, tmp_path):
    persona = {"kind": "persona", "id": "sam", "name": "Sam", "description": "Likes cats."}
    player.install(write_pack(tmp_path, "sam", persona))
    pack = bring(NURSE)
    assert bar(player, pack, persona="sam") == "player_unknown"
    player.save_persona(PersonaForm(name="Samuel"), "sam")
    assert bar(player, pack, persona="sam") == "player_unknown"
    player.save_persona(PersonaForm(name="Samuel", age=30), "sam")
    assert bar(player, pack, persona="sam") is None


@pytest.mark.parametrize("age", [15, 25])
def test_a_romantic_greeting_and_label_are_only_for_adults(player, bring, model_server, age):
    pack = bring(f"Mira is {age}.", first_mes="Ready for our date tonight?")
    (listed,) = (each for each in player.packs("en") if each.id == pack)
    assert any(listed.greetings) is (age == 25)
    player.new(pack, "en", 1)
    player.use_model(model_server.endpoint())
    letter = {"op": "item", "name": "Love letter from your girlfriend Mira", "holder": "player"}
    for _ in range(2):
        model_server.reply(turn_json(["Rain falls."], proposals=[letter]))
    assert any(item.text == letter["name"] for item in player.say("zxqv").belongings) is (age == 25)


@pytest.mark.parametrize("age", [15, 25])
def test_a_romantic_plot_is_warned_of_and_its_titles_withheld(player, tmp_path, age):
    goal, title = "Win a kiss from Ilse", "Ilse becomes your girlfriend"
    move = {"id": "land", "phrases": ["we land"], "do": [{"react": "kiss_welcome"}, {"set": "ashore"}]}
    ending = {"id": "ashore", "title": title, "when": {"flag": "ashore"}, "do": [{"text": "Land."}]}
    lead = character(age={"stated": age}, temperament={"address": {"friend": "my boyfriend"}})
    story = plot(lead="ilse", goal=goal, moves=[move], endings=[ending])
    warnings = player.install(write_pack(tmp_path, "ferry", lead, story)).warnings
    assert sum("known to be adults" in each for each in warnings) == (4 if age == 15 else 0)
    assert player.new("ferry", "en", 1).goal == ("" if age == 15 else goal)
    assert player.say("we land").ending.title == ("Crossing with Ilse" if age == 15 else title)
