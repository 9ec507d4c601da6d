"""Times a large import of each kind through the facade: `python -m tests.benchmarks.imports`."""

import io
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from PIL import Image

from engine.turn import asking
from tests.engine.importers.foreign import card, card_png, encoded, log, said
from tests.model_server import ModelServer, turn_json
from tests.player import Player

CARDS, MESSAGES, ENTRIES, TURNS = 500, 20_000, 5_000, 40
DICE = Random(1)
WORDS = ["".join(DICE.choices("aeioubcdfghklmnprst", k=DICE.randint(3, 9))) for _ in range(30_000)]
COMMON, KEYS = WORDS[:3000], sorted(set(WORDS[3000:]) - set(WORDS[:3000]))


def prose(words):
    return " ".join(DICE.choices(COMMON, k=words)).capitalize() + "."


def reply():
    return f'*{prose(25)}* "{prose(15)}"\n\n*{prose(20)}*'


def entries(count, mentions=0):
    return [
        {
            "keys": [*DICE.sample(KEYS, 3), *[f"/{DICE.choice(KEYS)}s?\\b/i"] * (number % 100 == 0)],
            "content": " ".join([prose(60), *DICE.sample(KEYS, mentions)]),
            "insertion_order": number,
        }
        for number in range(count)
    ]


def portrait():
    """Grainy, so that it is as heavy as a real one."""
    grain = Image.frombytes("RGB", (400, 600), bytes(byte & 0x3F for byte in DICE.randbytes(720_000)))
    while True:
        grain.putpixel((0, 0), tuple(DICE.randbytes(3)))
        grain.save(content := io.BytesIO(), "PNG", compress_level=1)
        yield content.getvalue()


def cards(player, folder):
    folder.mkdir()
    for number, picture in zip(range(CARDS), portrait(), strict=False):
        written = card(
            3,
            name=f"{DICE.choice(WORDS).title()} {number}",
            description=prose(600),
            first_mes=reply(),
            alternate_greetings=[reply(), reply()],
            character_book={"entries": entries(10)},
        )
        (folder / f"{number}.png").write_bytes(card_png({"chara": written, "ccv3": written}, picture))
    size, began = sum(path.stat().st_size for path in folder.iterdir()), time.perf_counter()
    for path in player.importable([folder]):
        player.install(path)
    assert sum(pack.kind == "character" for pack in player.packs()) == CARDS
    print(f"{CARDS} cards, {size / 1e6:.0f} MB: {time.perf_counter() - began:.1f} s (target 30)")


def chat(player, path):
    lines = [said("Ann", prose(15)) if number % 2 else said("Mira", reply()) for number in range(MESSAGES)]
    for line in lines[::20]:
        line |= {"swipes": [line["mes"], reply()], "swipe_id": 0}
    path.write_bytes(log({"chat_metadata": {}}, *lines))
    began = time.perf_counter()
    player.install(path)
    print(f"{MESSAGES:,} messages: {time.perf_counter() - began:.1f} s (target 15)")


def lore(player, path, mentions=0):
    path.write_bytes(encoded(card(character_book={"entries": entries(ENTRIES, mentions)})))
    began = time.perf_counter()
    pack = player.install(path).pack
    print(f"{ENTRIES:,} entries, {mentions} cross-references each: {time.perf_counter() - began:.1f} s")
    activate, spent, told = asking.activate, [], []

    def timed(*arguments):
        began = time.perf_counter()
        result = activate(*arguments)
        spent.append((time.perf_counter() - began) * 1000)
        told.append(len(result[0]))
        return result

    server = ModelServer()
    server.when_idle = lambda: server.reply(turn_json([prose(40), prose(20)]))
    try:
        player.use_model(server.endpoint())
        player.new(pack.id)
        with patch.object(asking, "activate", timed):
            player.play(*(f"{prose(12)} {' '.join(DICE.sample(KEYS, 5))}" for _ in range(TURNS)))
    finally:
        server.close()
    print(
        f"added to a turn: median {statistics.median(spent[1:]):.1f} ms, worst {max(spent[1:]):.1f} ms"
        f" (target 10), first {spent[0]:.0f} ms; {statistics.median(told):.0f} entries met"
    )


def main():
    for measure in (cards, chat, lore, partial(lore, mentions=3)):
        with tempfile.TemporaryDirectory() as folder, Player(Path(folder) / "data") as player:
            player.packs()
            measure(player, Path(folder) / "input")


if __name__ == "__main__":
    main()
