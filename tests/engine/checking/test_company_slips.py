import pytest

from engine.checking.company import company_slips
from engine.errors import GameError
from engine.packs.assembly import assemble
from tests.talk import conversation

MANIFEST = {"format": 1, "id": "keeper", "version": "1", "title": "Keeper", "blurb": "A test."}


def pack_of(**sheet):
    character = {"kind": "character", "id": "keeper", "name": "Maren", "identity": "She keeps a light."}
    return assemble(MANIFEST, [character | sheet], {}).pack


def skit(**line):
    return [{"id": "tea", "title": "Tea", "turns": [[{"text": "Tea?", **line}]]}]


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ({"skits": skit(who="keepr")}, "did you mean 'keeper'"),
        ({"skits": skit(who="keeper", face="smug")}, "'smug'"),
        ({"toward": {"keepr": {"affinity": 50}}}, "did you mean 'keeper'"),
        ({"talk": {"passages": {"greeet": {"say": "keeper", "text": "Hello."}}}}, "did you mean 'greet'"),
        ({"skits": skit(who="someone_else", face="smug"), "toward": {"someone_else": {}}}, None),
    ],
)
def test_a_name_that_stands_for_nothing_is_warned_of(sheet, warning):
    found = list(company_slips(pack_of(**sheet), lambda _id: conversation()))
    assert [warning in each for each in found] == [True] * bool(warning)


def test_talk_may_not_move_the_story():
    with pytest.raises(GameError, match="cannot hold `wait`"):
        pack_of(talk={"moves": [{"id": "nap", "do": [{"wait": 30}]}]})
