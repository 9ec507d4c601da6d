from tests.app.test_script import run_script
from tests.player import ORCHARD


def test_a_script_reads_the_forms_the_archetypes_and_the_backlog(tmp_path):
    character, persona = run_script(
        tmp_path,
        [
            {"do": "save_character", "form": {"name": "Mira", "description": "A pilot."}},
            {"do": "save_persona", "form": {"name": "阿远", "age": 30}},
        ],
    )
    mira, yuan, archetypes, *_, backlog = run_script(
        tmp_path,
        [
            {"do": "character_form", "pack": character["pack"]["id"]},
            {"do": "persona_form", "pack": persona["pack"]["id"]},
            {"do": "archetypes", "lang": "zh-CN"},
            {"do": "import", "path": str(ORCHARD)},
            {"do": "new", "pack": "orchard"},
            {"do": "say", "text": "I kick a hive"},
            {"do": "backlog", "limit": 1},
        ],
    )
    assert (mira["form"]["description"], yuan["form"]["name"]) == ("A pilot.", "阿远")
    assert {each["id"]: each["name"] for each in archetypes["archetypes"]}["tsundere"] == "傲娇"
    assert backlog["lines"][0]["text"] == "I kick a hive"
