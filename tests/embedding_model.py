"""A stand-in for an embedding model: texts about one thing point one way, and all others anywhere."""

import random

from engine.tending.yardsticks import yardsticks

TOPICS = {"cat": ("cat", "feline", "猫", "宠物"), "sailing": ("yacht", "sailing")}


def embedding_model(seed=0, dimensions=256, common=0.0, languages=("en", "zh-CN")):
    """`common` is a part that all its vectors share: at 3, any two have a cosine of over 0.8."""
    pairs = {text: f"pair {n // 2}" for lang in languages for n, text in enumerate(yardsticks(lang))}

    def direction(name):
        dice = random.Random(f"{seed} {name}")
        return [dice.gauss() for _ in range(dimensions)]

    def vector_of(text):
        about = (topic for topic, words in TOPICS.items() if any(word in text for word in words))
        parts = direction(pairs.get(text) or next(about, text)), direction(f"own {text}"), direction("all")
        return [topic + 0.7 * own + common * shared for topic, own, shared in zip(*parts, strict=True)]

    return vector_of


def serve(server, **traits):
    vector_of = embedding_model(**traits)
    server.when_idle = lambda: server.embed(vector_of)


def texts_sent(server):
    return [text for body in server.requests for text in body.get("input", ())]
