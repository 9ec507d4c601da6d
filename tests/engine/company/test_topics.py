import pytest

from tests.engine.company.circle import gather, install


@pytest.mark.parametrize(("lang", "topic"), [("en", "food"), ("zh-CN", "吃的")])
def test_a_topic_that_is_talked_out_leads_to_the_skit_on_it_once(player, lang, topic):
    lines = [{"who": "ben", "text": "Soup."}, {"who": "cleo", "text": "Again?"}]
    install(player, "cleo", skits=[{"id": "soup", "title": "Soup", "subject": "food", "turns": [lines] * 2}])
    gather(player, "cleo", "ben", lang=lang)
    kinds = []
    while not next(each.seen for each in player.talking_points() if each.id == topic):
        kinds.append(player.watch("topic", topic).watching.kind)
        player.wait()
    assert kinds == ["topic"] * max(1, len(kinds) - 1) + ["skit"]
    assert player.watch("topic", topic).watching.kind == "topic"
