import pytest

from engine.checking.report import play_through
from engine.errors import GameError
from engine.packs.loading import load_pack
from tests.engine.turn.porch import porch, says
from tests.writing_packs import character, write_pack

SECRET = {
    "id": "s",
    "text": "Hid.",
    "when": {"flag": "painted"},
    "reveal": says("So."),
    "giveaways": ["mermaid"],
}


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"reminiscences": {"ask_afer": says("Hm.")}}, "did you mean 'ask_after'"),
        (
            {"reminiscences": {"answer": says("{{quote}}")}},
            "answer: there is no macro 'quote' here, only {{fact}}",
        ),
        ({"reminiscences": {"heard": {"play": "p"}}, "passages": {"p": {"set": "fire"}}}, "not `set`"),
        ({"at_ease": {"flag": "fier"}}, "there is no flag 'fier'"),
        ({"concerns": [{"id": "a", "about": "A.", "when": {"scene": "dock"}}]}, "there is no scene 'dock'"),
        ({"concerns": [{"id": "a", "about": "A.", "lines": [says("{{name}}")]}]}, "no macro 'name'"),
        ({"concerns": [{"id": "a", "about": "A."}] * 2}, "concern 'a' is defined twice"),
        ({"opening": {"by_name": "pet", "then": says("{{nmae}}")}}, "did you mean 'name'"),
        ({"opening": {"by_name": "pet", "then": {"wait": 5}}}, "not `wait`"),
    ],
)
def test_a_mistake_in_her_words_for_memory_is_named(tmp_path, written, message):
    with pytest.raises(GameError) as caught:
        load_pack(write_pack(tmp_path, "porch", porch(**written), character()))
    assert message in caught.value.message


@pytest.mark.parametrize(("when", "count"), [({}, 3), ({"knows": "s"}, 1)])
def test_a_secret_in_a_concern_or_in_her_past_is_a_warning(tmp_path, when, count):
    concern = {"id": "a", "when": when, "about": "The mermaid.", "lines": [says("That mermaid.")]}
    lead = character(memories=[{"text": "She met a mermaid."}])
    source = load_pack(write_pack(tmp_path, "porch", porch(secrets=[SECRET], concerns=[concern]), lead))
    warnings, _ = play_through(source, 200)
    assert sum("while the secret 's' is hidden" in warning for warning in warnings) == count
