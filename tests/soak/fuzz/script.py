"""The commands of `nana-story script`. Those that name a file are left to the targets for files."""

import io
import json
import logging
from logging.handlers import BufferingHandler

from app.script import serve
from tests.engine.canon.shelf import BOOKS
from tests.player import NOW
from tests.soak.fuzz import mutating
from tests.soak.fuzz.running import Target

_COMMANDS_IN_A_CASE = 100


def _commands(story, node, novel, errand, memory):
    def of_novel(do, **more):
        return {"do": f"novel_{do}", "novel": novel, **more}

    form = {"name": "Mira", "description": "Rows. Age 34.", "greeting": "Hi.", "age": 34, "archetype": "cool"}
    return [
        {"do": "new", "pack": "orchard", "lang": "en", "seed": 1, "greeting": 0, "name": "Ann", "extras": []},
        {"do": "rename", "story": story, "title": "Bees"},
        {"do": "export", "format": "html", "story": story, "node": node},
        {"do": "search", "query": "bees left", "limit": 5, "everywhere": True},
        {"do": "recall", "query": "my cat last week", "limit": 3, "who": "odile"},
        {"do": "album", "query": "cat", "after": "1", "limit": 10},
        {"do": "album", "chapter": "1"},
        {"do": "album", "after": "1"},
        {"do": "correct", "memory": memory, "text": "The cat is called Mochi."},
        {"do": "pin", "memory": memory},
        {"do": "ledger", "before": node},
        {"do": "void", "entry": f"{node}.1"},
        {"do": "pause_feelings", "why": "A rest"},
        {"do": "name_branch", "node": node, "name": "Main"},
        {"do": "bookmark", "node": node, "label": "Here"},
        {
            "do": "say",
            "text": "I'm fine.",
            "tone": {"rate": 4, "loudness": -20, "tremor": 0.6, "pauses": 0.2},
        },
        {"do": "edit", "text": "I weed the path", "now": NOW.isoformat(), "zone": "Europe/London"},
        {"do": "peek", "node": node},
        {"do": "timeline", "limit": 5, "before": node},
        {"do": "save_character", "form": form},
        {"do": "save_persona", "form": {"name": "Ann", "description": "A clerk.", "age": 30}},
        {"do": "erase", "story": story},
        {"do": "call_in", "who": "postman"},
        {"do": "watch", "situation": "Rain"},
        {"do": "tick", "now": "2031-03-12T08:00:00+08:00"},
        {"do": "add_errand", "text": "Buy jars", "when": "every 2 weeks on Friday at 9"},
        {"do": "edit_errand", "errand": errand, "text": "Buy wax", "due": "2031-04-01T09:00:00+08:00"},
        {"do": "snooze_errand", "errand": errand, "minutes": 10},
        of_novel("anchor", chapter=2),
        of_novel("scenes", chapter=1),
        of_novel("review", quarantined=False, offset=0, limit=5),
        of_novel("rename", who="Marian", name="Mary"),
        of_novel("age", who="Marian", years=30),
        of_novel("rule", line=500, who="Marian"),
        of_novel("presence", scene=100, who="Marian"),
        of_novel("uphold", claim=100),
        of_novel("split", form="Marian"),
    ]


def script_commands(bench):
    player = bench.player
    story = player.orchard().story
    node = player.play("My cat is called Miso.", "I weed the path").node
    novel = player.run(player.game.novels.add(BOOKS / "lantern_en.txt")).id
    errand, memory = player.add_errand("Buy jars", "tomorrow at 9").id, player.recall("cat")[0].id
    commands = _commands(story, node, novel, errand, memory)
    logging.getLogger("app.script").addHandler(bugs := BufferingHandler(10**6))

    def case(dice):
        bugs.flush()
        lines = [json.dumps({"do": "open", "story": story, "now": NOW.isoformat()}).encode()]
        lines.append(json.dumps({"do": "rewind", "node": node}).encode())
        for command in dice.choices(commands, k=_COMMANDS_IN_A_CASE):
            # What is to be done stays, so that no change can make it a command that reaches a file.
            fields = mutating.as_json(dice, {name: each for name, each in command.items() if name != "do"}, 1)
            lines.append(fields.replace(b"\n", b" ")[:-1] + f', "do": "{command["do"]}"}}'.encode())
        bench.input, replies = b"\n".join(lines), io.BytesIO()
        player.run(serve(player.data_dir, None, io.BytesIO(bench.input), replies))
        answers = list(map(json.loads, replies.getvalue().splitlines()))
        bench.counts["commands carried out"] += sum(answer["ok"] for answer in answers)
        for record in bugs.buffer:
            raise record.exc_info[1]
        assert len(answers) == len(lines), "A command went unanswered"
        assert all(answer["ok"] for answer in answers[:2]), "The story no longer opens"

    return case


TARGETS = (Target(script_commands, 20),)
