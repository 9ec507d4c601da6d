import pytest

from engine.errors import GameError
from tests.writing_packs import character, check_pack, write_pack


def test_names_that_stand_for_nothing_are_warned_of(player, tmp_path):
    lines = [{"text": "Ta, {{yuo}}.", "face": "nope"}, {"text": "{{You}}, {{random:a,b}}.", "face": "shy"}]
    temperament = {"lines": {"praised": lines}, "unlocks": {"friend": {"outfits": ["coat"]}}}
    pack = write_pack(tmp_path, "ilse", character(archetype="tsundre", temperament=temperament))
    assert [warning.partition(": ")[2] for warning in player.install(pack).warnings] == [
        "there is no archetype 'tsundre'; did you mean 'tsundere'?",
        "there is no outfit 'coat'.",
        "there is no face 'nope'.",
        "there is no macro 'yuo'; did you mean 'you'?",
    ]


def test_lines_for_company_have_the_macros_of_their_occasions(player, tmp_path):
    lines = {
        "agrees": [{"text": "Yes, {{other}}."}, {"text": "Yes."}],
        "recalls_together": [{"text": "{{other}} said, {{quote}}"}],
        "arrives": [{"text": "Hello, {{other}}."}],
        "no_take": [{"text": "Pass."}],
    }
    temperament = {"lines": lines, "takes": {"food": [{"text": "Soup, {{you}}."}]}}
    pack = write_pack(tmp_path, "ilse", character(temperament=temperament))
    unknown, missing = player.install(pack).warnings
    assert "arrives" in unknown and "there is no macro 'other'" in unknown
    assert "`no_take` must use {{topic}}" in missing


@pytest.mark.parametrize(
    ("temperament", "ending"),
    [
        ({"romance": [1]}, "temperament > romance: needs three entries"),
        ({"romance": [1, 1, 1, 1]}, "temperament > romance: needs three entries"),
        ({"ladder": ["a"]}, "temperament > ladder: needs three entries"),
        ({"tells": {"angry": ["x"]}}, "shy, sulky; did you mean 'anger'?"),
    ],
)
def test_a_mistake_gives_one_plain_error(tmp_path, temperament, ending):
    with pytest.raises(GameError) as raised:
        check_pack(write_pack(tmp_path, "ilse", character(temperament=temperament)))
    (line,) = raised.value.message.splitlines()
    assert line.endswith(ending)
    assert "literal" not in line
