"""What a long play asks of a model: `python -m tests.benchmarks.model_turns`.

Each row is 200 turns of the built-in story against a server on loopback. The script mixes the story's
suggestions, its own small talk and Continue, and starts a new story whenever one ends.
"""

import itertools
import random
import statistics
import tempfile
from pathlib import Path

from engine.language.writing import estimate_tokens
from tests.model_server import ModelServer, turn_json
from tests.player import Player

TURNS = 200
SMALL_TALK = {
    "en": [
        "I used to have a grey cat who slept in the bread bin.",
        "Do you ever think about what the pines are muttering?",
        "My aunt swore that snow tastes different in every province.",
        "There is a hole in my left sock, and I have been brave about it.",
    ],
    "zh-CN": [
        "我以前养过一只灰猫，总睡在米缸里。",
        "你想过那些松树在嘀咕什么吗？",
        "我姑妈总说，每个省的雪味道都不一样。",
        "我左脚的袜子破了个洞，我一直忍着没说。",
    ],
}
REPLY = {
    "en": (
        "The stove settles, and she turns a page of the exercise book without reading it.",
        "That makes {} things I didn't expect to hear tonight. Go on, I've got the pencil ready.",
    ),
    "zh-CN": (
        "炉子里的煤塌下去一块，她把练习本翻过一页，并没有看。",
        "这是今晚第{}件我没料到的事。接着说，铅笔我削好了。",
    ),
}


def reply(server, lang):
    narration, dialogue = REPLY[lang]
    beats = [
        narration,
        {"kind": "dialogue", "speaker": "nana", "text": dialogue.format(len(server.requests))},
    ]
    server.reply(turn_json(beats, proposals=[{"op": "elapse", "minutes": 1}], suggestions=()))


def play(lang, protocol, context, plot_share):
    chance, server = random.Random(1), ModelServer()
    ordinary, stories = [], 1
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.use_model(server.endpoint(protocol=protocol, context_tokens=context))
        server.when_idle = lambda: reply(server, lang)
        view = player.new("nana", lang, 1)
        for _ in range(TURNS):
            if view.ending:
                view, stories = player.new("nana", lang, stories), stories + 1
            before, luck = len(server.requests), chance.random()
            if luck < plot_share:
                view = player.say(chance.choice(view.suggestions))
            else:
                view = player.wait() if luck > 0.95 else player.say(chance.choice(SMALL_TALK[lang]))
            if view.storyteller != "author":
                ordinary.append(len(server.requests) - before)
    server.close()
    return server.prompts, ordinary, stories


def repeated_share(prompts):
    pairs = itertools.pairwise(prompt.encode() for prompt in prompts)
    return statistics.mean(shared_start(last, this) / len(this) for last, this in pairs)


def shared_start(last, this):
    return next((at for at, (a, b) in enumerate(zip(last, this, strict=False)) if a != b), len(last))


def main():
    print("language  protocol          context  suggestions  stories  requests  repeated  first  largest")
    for lang, protocol, context, plot_share in [
        *itertools.product(["en", "zh-CN"], ["openai-chat"], [4096, 8192, 32768], [0, 0.3]),
        *itertools.product(["en"], ["openai-responses", "anthropic"], [8192], [0]),
    ]:
        prompts, ordinary, stories = play(lang, protocol, context, plot_share)
        sizes = [estimate_tokens(prompt) for prompt in prompts]
        print(
            f"{lang:9} {protocol:17} {context:7} {plot_share:12.0%} {stories:8} "
            f"{statistics.mean(ordinary):9.2f} {repeated_share(prompts):9.1%} {sizes[0]:6} {max(sizes):8}"
        )


if __name__ == "__main__":
    main()
