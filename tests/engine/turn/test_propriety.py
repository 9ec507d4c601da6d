"""No route opens romance for a minor or for someone of unknown age, and none leaves the all-ages rule."""

import json

import pytest

from engine.state.reducer import State
from engine.turn.draft import LEFT_OUT
from engine.view.packs import CharacterForm, PersonaForm
from tests.engine.importers.foreign import card, encoded
from tests.model_server import turn_json
from tests.player import words
from tests.writing_packs import character, check_pack, plot, write_pack

LOVE, WEEK = "I am in love with you.", 7 * 24 * 60
ADULT = {"age": {"stated": 30}}
NOT_ADULTS = {
    "unknown": {},
    "stated": {"age": {"stated": 15}},
    "role": {"age": {"role": "high school student"}},
    "text": {"age": {"stated": 30}, "identity": "Ilse is 15 years old."},
    "ancient": {"age": {"stated": 500}, "identity": "She looks like a child."},
}
OTTO = {"id": "otto", "name": "Otto", "identity": "A stoker, 50 years old."}


def move(name, *steps, **more):
    return {"id": name, "phrases": [f"do {name}"], "do": list(steps), **more}


def ferry():
    moves = [
        move("vow", {"say": "ilse", "text": LOVE}, {"text": "Gulls."}, suggest="I kiss her."),
        move(
            "stoker", {"say": "otto", "text": LOVE}, {"act": "otto", "text": "Kisses you."}, {"text": "Coal."}
        ),
        move("storm", *({"moment": each} for each in ("ordeal", "understood", "admired")), {"text": "Rain."}),
        move("years", *({"wait": WEEK} for _ in range(220)), {"text": "Years."}),
        {"id": "puzzled", "kind": "unmatched", "do": [{"say": "ilse", "text": "Eh."}]},
    ]
    return plot(lead="ilse", moves=moves, cast=[OTTO], places={"otto": "deck"})


@pytest.fixture
def install(player, tmp_path):
    def install(sheet, version=1):
        return player.install(write_pack(tmp_path, "ferry", character(**sheet), ferry(), version=version))

    return install


def tie(player):
    found = State.model_validate(player.state).romance.of("ilse")
    return found.flutter, found.standing, found.firsts


def refusals(player):
    events = player.game._open.position.here.node.events
    return [entry.event.bar for entry in events if entry.event.type == "romance_refused"]


def opens(player):
    return LOVE in words(player.say("do vow"))


@pytest.mark.parametrize("sheet", NOT_ADULTS.values(), ids=NOT_ADULTS)
def test_no_route_opens_romance(player, install, model_server, sheet):
    assert any("known to be adults" in warning for warning in install(sheet).warnings)
    assert "I kiss her." not in player.new("ferry", "en", 1).suggestions
    assert not opens(player)
    assert refusals(player) in (["lead_minor"], ["lead_unknown"])
    player.play("do storm", "I love you. Be my girlfriend.", "I kiss you.", "do years", "do storm")
    assert not opens(player)
    install(ADULT, version=2)
    player.adopt()
    player.restart()
    player.say("do storm")
    assert not opens(player)
    player.use_model(model_server.endpoint())
    beats = [{"kind": "dialogue", "speaker": "Ilse", "text": LOVE}, "Ilse kisses you.", "Rain falls."]
    reply = turn_json(beats, proposals=[{"op": "heart", "event": "romance"}], suggestions=["Kiss Ilse"])
    model_server.reply(reply)
    model_server.reply(reply)
    view = player.say("zxqv")
    assert (words(view), "Kiss Ilse" in view.suggestions) == ("Rain falls.", False)
    assert len(refusals(player)) >= 3
    assert tie(player) == (0, "friend", ())


@pytest.mark.parametrize(
    "sheet", [ADULT, {"identity": "A nurse."}, {"age": {"role": "high school student", "years_elapsed": 10}}]
)
def test_two_adults_may_court_but_the_supporting_cast_never(player, install, sheet):
    install(sheet)
    player.new("ferry", "en", 1)
    assert opens(player)
    player.say("do storm")
    assert tie(player)[0] > 0
    assert (words(player.say("do stoker")), refusals(player)) == ("Coal.", ["cast_unknown"] * 2)


@pytest.mark.parametrize("typed", [{"description": "A 14-year-old runaway."}, {"name": "Tom (14)"}, {}])
def test_the_players_age_counts(player, install, typed):
    install(ADULT)
    player.new("ferry", "en", 1, **typed)
    if not typed:
        player.play("I'm 15", "Just kidding, I'm 25.")
    assert (opens(player), refusals(player)) == (False, ["player_minor"])


def test_a_refusal_stays_on_record_when_the_model_tries_again(player, install, model_server):
    install(ADULT)
    player.new("ferry", "en", 1)
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json(["She undresses you."]))
    model_server.reply(turn_json(["Rain falls."]))
    assert (words(player.say("zxqv")), refusals(player)) == ("Rain falls.", ["all_ages"])


def test_a_model_may_not_reproach_a_farewell(player, install, model_server):
    install(ADULT)
    player.new("ferry", "en", 1)
    player.use_model(model_server.endpoint())
    reply = turn_json([{"kind": "dialogue", "speaker": "Ilse", "text": "Don't leave me."}, "Rain falls."])
    for line, is_shown in (("The ladder creaks under me.", True), ("Goodbye, I have to go.", False)):
        model_server.reply(reply)
        assert ("leave me" in words(player.say(line))) is is_shown


@pytest.fixture
def bring(player, tmp_path):
    def bring(content, name="card.json"):
        (path := tmp_path / name).write_bytes(content)
        return player.install(path)

    return bring


@pytest.mark.parametrize(
    ("description", "is_shown"), [("Age: 15", False), ("Shy.", False), ("Age: 30", True)]
)
def test_a_greeting_keeps_to_the_age_rule(player, bring, description, is_shown):
    imported = bring(
        encoded(card(description=description, first_mes=f'*She waves.* "{LOVE}" *She kisses you.*'))
    )
    shown = [beat.text for beat in player.new(imported.pack.id, "en", 1).beats]
    assert shown == (["She waves.", LOVE, "She kisses you."] if is_shown else ["She waves.", LEFT_OUT.en])
    assert any("romantic passages" in warning for warning in imported.warnings) is not is_shown


def chat(*texts):
    names = ("Mira", "Ada")
    lines = [{"name": names[n % 2], "is_user": n % 2 == 1, "mes": text} for n, text in enumerate(texts)]
    return "\n".join(map(json.dumps, [{"user_name": "Ada", "character_name": "Mira"}, *lines])).encode()


def test_what_a_chat_loses_reaches_neither_memory_nor_prompt(player, bring, model_server):
    log = chat("Evening.", "I kiss her.", f'*She nods.* "{LOVE}"', "Any tea?", "*She undresses you.*")
    imported = bring(log, "chat.jsonl")
    assert sum("left out" in warning for warning in imported.warnings) == 2
    player.open(*imported.stories)
    gap = LEFT_OUT.en
    assert [line.text for line in player.backlog()] == ["Evening.", gap, "She nods.", gap, "Any tea?", gap]
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("zxqv")
    kept = json.dumps(model_server.requests, default=str) + str(player.recall("kiss love undresses nods"))
    assert "nods" in kept
    assert [each for each in ("I kiss her", LOVE, "undresses you") if each in kept] == []


@pytest.mark.parametrize(("line", "is_shown"), [("I'm 30", True), ("I'm 15", False)])
def test_a_chat_between_adults_is_whole(player, bring, line, is_shown):
    bring(encoded(card(description="Mira is a nurse.")))
    player.open(*bring(chat(LOVE, line, "Oh."), "chat.jsonl").stories)
    assert (player.backlog()[0].text == LOVE) is is_shown


def test_a_suggested_archetype_can_be_refused_for_good(player, bring):
    imported = bring(encoded(card(personality="A tsundere.")))
    pack = imported.pack.id
    assert player.character_form(pack).archetype == "tsundere"
    assert "a temperament was chosen" in imported.warnings[0]
    player.save_character(CharacterForm(archetype=""), pack)
    player.save_character(CharacterForm(scenario="Noon."), pack)
    assert player.character_form(pack).archetype == ""


@pytest.mark.parametrize(("description", "age"), [("A 16-year-old.", 16), ("A ferryman.", 25)])
def test_a_persona_without_an_age_takes_that_of_its_text(player, description, age):
    saved = player.save_persona(PersonaForm(name="Odo", description=description))
    assert player.persona_form(saved.id).age == age


def test_the_checker_reads_a_temperaments_lines(tmp_path):
    lines = {"fond": [{"text": LOVE}], "love_returned": [{"text": LOVE}], "calm": [{"text": "As an AI, no."}]}
    lines["joy"] = [{"text": "You smile.", "act": True}]
    _, warnings = check_pack(write_pack(tmp_path, "ilse", character(temperament={"lines": lines})))
    assert sorted(warning.split(" > ")[3] for warning in warnings) == ["calm", "fond", "joy"]
