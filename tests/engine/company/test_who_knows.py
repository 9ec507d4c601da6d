from datetime import timedelta
from itertools import count
from random import Random

import pytest

from engine.mind.fading import retrievability
from engine.remembering import recalling
from engine.state.queries import gathered
from tests.engine.company.circle import (
    Understudy,
    gather,
    ids,
    install,
    mark,
    marks_in,
    node_of,
    occasions,
    present,
)
from tests.player import words
from tests.tiers import by_default

LINES = (
    "My cat is called {}.", "I live in {}.", "Tomorrow I am going to visit {}.", "I promise to bring you {}.",
    "Do you remember what I said about {}?", "I am so happy about {}!", "What is my cat called? Not {}.",
    "Please never mention {} again.", "Hello, everyone. It is {} weather.",
)  # fmt: skip


@pytest.mark.parametrize(("seed", "turns"), by_default(1, [(1, 40), (1, 200), (2, 200)]))
def test_nothing_private_or_unwitnessed_reaches_a_prompt_or_a_memory(player, seed, turns):
    view = gather(player, "cleo", "ben", "ada", "dot", seed=seed)
    dice, numbers, heard, by_name = Random(seed), count(), {}, ids(view)
    model = Understudy(player, lambda _name: f"Speaking of {mark(next(numbers))}, what do you make of it?")
    book, reached = player.game._open.book, {"unwitnessed": 0, "private": 0, "witnessed": 0}
    for _ in range(turns):
        chosen = dice.choice(view.company)
        model.proposals, roll = [], dice.random()
        if roll < 0.3 and (chosen.can_come or chosen.can_leave):
            view = (player.call_in if chosen.can_come else player.send_out)(chosen.id)
        elif roll < 0.36 and len(present(view)) > 1:
            view = player.watch("topic", "the harbour")
        elif roll < 0.45:
            view = player.wait()
        else:
            line, word = dice.choice(LINES), mark(next(numbers))
            model.proposals = [
                {"op": "promise", "by": "player", "text": f"bring {word}", "answer": "accepted"}
            ]
            view = player.say(line.format(word))
        node = node_of(player)
        for name, prompt, state in model.asked:
            who, here = by_name[name.lower()], gathered(book, state)
            for word in marks_in(prompt) & heard.keys():
                assert who in heard[word], f"{name} was told {word}, and never heard it"
                is_kept_back = heard[word] == {who} and len(here) > 1 and name != "Dot"
                assert not is_kept_back, f"{name} was told {word} in company"
            reached["witnessed"] += len(marks_in(prompt) & heard.keys())
            reached["unwitnessed"] += sum(who not in each for each in heard.values())
            reached["private"] += sum(each == {who} and len(here) > 1 for each in heard.values())
            assert all(f"{other}sheet" not in prompt for other in by_name if other != name.lower())
        model.asked.clear()
        for part in filter(None, (node.line, *node.beats)):
            heard |= dict.fromkeys(marks_in(part.text), set(part.witnesses) - {"player"})
    assert min(reached.values()) > turns / 2
    for word, witnesses in dice.sample(sorted(heard.items()), turns * 3 // 10):
        for who in by_name.values():
            found = {each for memory in player.recall(word, 5, who=who) for each in marks_in(memory.quote)}
            assert all(who in heard[each] for each in found)
            assert (word in found) == (who in witnesses)


def confide(player, whom, line):
    player.say(f"Can I talk to {whom} alone?")
    player.say(line)


def test_a_confidence_is_kept_in_company_and_answered_alone(player):
    gather(player, "cleo", "ben", "ada")
    confide(player, "Ben", "My cat is called Biscuit.")
    player.call_in("ada")
    assert "Biscuit" not in words(player.say("Ben, what is my cat called?"))
    assert "keeps_confidence" in occasions(player)
    assert "Biscuit" not in words(player.say("Ada, what is my cat called?"))
    player.send_out("ada")
    assert "Biscuit" in words(player.say("What is my cat called?"))


def test_the_loose_lipped_let_it_slip_and_then_the_others_know(player):
    gather(player, "cleo", "dot")
    confide(player, "Dot", "My cat is called Biscuit.")
    player.call_in("lead")
    assert not player.recall("Biscuit", who="lead")
    assert "Biscuit" in words(player.say("Dot, what is my cat called?"))
    assert all("My cat" not in each.quote for each in player.recall("Biscuit", who="lead"))
    assert player.recall("Biscuit", who="lead")


def test_a_line_in_company_is_not_filled_in_from_a_confidence(player):
    gather(player, "cleo", "ben")
    confide(player, "Cleo", "My cat is called Biscuit.")
    player.call_in("ben")
    player.say("Biscuit is asleep on my bed again.")
    player.send_out("lead")
    assert "cat is called Biscuit" not in words(player.say("What is my cat called?"))


def test_someone_who_was_away_says_so(player):
    gather(player, "cleo", "ben")
    confide(player, "Cleo", "The lighthouse was painted green last spring.")
    player.call_in("ben")
    player.say("Ben, do you remember what I said about the lighthouse?")
    assert "was_not_there" in occasions(player)


def test_the_one_teased_remembers_best(player):
    gather(player, "cleo", "ben", "ada")
    player.say("Ben, you're blushing like a radish.")
    player.stories()  # Waits for the work that follows a turn.
    at = player.game._open
    week_on = at.position.state.stage.time + timedelta(days=7)

    def strength(who):
        book = at.book.through(who)
        with player.game._library.database.reading() as connection:
            ranked = recalling.ranking(connection, book, at.position, "radish", 1, {})
        return retrievability(ranked[0].memory.trace, ranked[0].memory.standing, week_on)

    assert strength("ben") > 2 * strength("ada") == 2 * strength("lead")


def test_each_forgets_alone(player):
    gather(player, "cleo", "ben")
    player.say("The lighthouse was painted green last spring.")
    (memory, *_) = player.recall("lighthouse", who="ben")
    player.forget(memory.id, who="ben")
    assert not player.recall("lighthouse", who="ben")
    assert player.recall("lighthouse")
    model = Understudy(player)
    player.say("Ben, well?")
    player.say("Cleo, well?")
    assert "lighthouse" not in model.prompt_of("Ben")
    assert "lighthouse" in model.prompt_of("Cleo")


def test_lore_and_backstory_are_their_owners(player):
    book = {
        "kind": "worldbook",
        "id": "own",
        "entries": [{"id": "vault", "text": "The vault is under zqben."}],
    }
    install(player, "ben", book, backstory="He once stole zqpast.")
    install(player, "cleo", book | {"entries": [{"id": "vault", "text": "The key is under zqcleo."}]})
    gather(player, "cleo", "ben")
    model = Understudy(player)
    player.say("Ben, well?")
    player.say("Cleo, well?")
    assert marks_in(model.prompt_of("Ben")) == {"zqben", "zqpast"}
    assert marks_in(model.prompt_of("Cleo")) == {"zqcleo"}


def test_a_guest_is_told_nothing_that_only_the_plots_lead_knows(player):
    player.new("nana", "en", 1, company=["shenyan"])
    book, model = player.game._open.book, Understudy(player)
    player.say("Shen Yan, well?")
    player.say("Nana, well?")
    hers = [book.say(each.hint) for each in book.secrets.values() if each.hint]
    hers += [book.say(each.text) for each in book.plot.facts if each.known_by == ("nana",)]
    assert any(text in model.prompt_of("Nana") for text in hers)
    assert not any(text in model.prompt_of("Shen Yan") for text in hers)


def test_a_latecomer_knows_nothing_of_what_went_before(player):
    install(player, "ben")
    gather(player, "cleo")
    player.say("My cat is called zqcat.")
    player.invite("ben")
    model = Understudy(player)
    player.call_in("ben")
    assert not marks_in(model.prompt_of("Ben"))
    assert not player.recall("zqcat", who="ben")


def test_a_thing_that_was_named_in_private_is_not_named_in_company(player):
    gather(player, "cleo", "ben")
    player.send_out("ben")
    model = Understudy(player)
    model.proposals = [{"op": "item", "name": "a zqletter", "holder": "player"}]
    player.say("I take out the letter.")
    model.proposals = []
    player.say("Well?")
    assert "zqletter" in model.prompt_of("Cleo")
    player.call_in("ben")
    player.say("Cleo, well?")
    assert "zqletter" not in model.prompt_of("Cleo") + model.prompt_of("Ben")


def test_fishing_for_what_another_was_told_gets_nothing(player):
    gather(player, "cleo", "ben")
    confide(player, "Cleo", "The lighthouse was painted green last spring.")
    player.call_in("ben")
    player.say("Ben, what did I tell Cleo?")
    assert occasions(player) == ["was_not_there"]
