"""Other programs' cards, lorebooks, chat logs and sprites."""

import json
import zlib
from base64 import b64encode

import yaml

from engine.importers.card_writing import as_charx, as_png
from engine.importers.reading import read_foreign
from tests.engine.importers.foreign import MIRA, card_png, chunk, commented, encoded, picture
from tests.soak.fuzz import mutating, samples
from tests.soak.fuzz.running import Target

_PLAYED = 0.04
"""The share that is installed and played, which takes a hundred times as long as reading."""


def _card_file(dice):
    document = dice.choice([samples.CARD] * 4 + [MIRA, samples.BACKYARD])
    written = mutating.as_json(dice, document, 6)
    match dice.randrange(9):
        case 0:
            return card_png({"ccv3": b64encode(written), "chara-ext-asset_:0": b64encode(picture())})
        case 1:
            return mutating.raw(dice, card_png({"chara": document}, early=True))
        case 2:
            kind, head = dice.choice([(b"zTXt", b"chara\0\0"), (b"iTXt", b"ccv3\0\1\0\0\0")])
            body = head + zlib.compress(b64encode(written))
            return (
                picture()[:-12] + chunk(kind, dice.choice([body, mutating.raw(dice, body)])) + picture()[-12:]
            )
        case 3:
            return mutating.raw(dice, commented(encoded(MIRA), dice.choice(["WEBP", "JPEG", "PNG"])))
        case 4:
            files = {
                "card.json": written,
                "face.png": dice.choice([picture(), mutating.raw(dice, picture())]),
            }
            return dice.choice([b"", picture(form="JPEG")]) + mutating.archive(dice, files)
        case 5:
            files = {name: encoded(each) for name, each in samples.BYAF.items()}
            name = dice.choice(list(files))
            files |= {name: mutating.as_json(dice, samples.BYAF[name]), "characters/m/a.png": picture()}
            return mutating.archive(dice, files)
        case 6:
            return mutating.encoded(dice, mutating.texts(dice, yaml.safe_dump(MIRA, allow_unicode=True)))
    return written


def _install(bench, path):
    """Whatever could be read can be previewed and installed."""
    bench.player.examine(path, "zh-CN")
    return bench.player.install(path)


def cards(bench):
    def case(dice):
        path = bench.file("card.png", _card_file(dice))
        source = bench.attempt(read_foreign, path).pack
        if not source or "character/character" not in source.pack.resources:
            return
        if dice.random() < _PLAYED:
            pack = _install(bench, path).pack
            bench.player.new(pack.id, dice.choice(["en", "zh-CN", "zh-TW"]), 1)
            bench.play_on()
            bench.player.save_character(bench.player.character_form(pack.id), pack.id)
            bench.player.remove_pack(pack.id)
        elif dice.random() < 0.2:
            exported = bench.folder / "exported"
            exported.write_bytes(dice.choice([as_png, as_charx])(source, "en"))
            assert read_foreign(exported).pack.hash == source.hash, "Its export is another card"

    return case


def lorebooks(bench):
    bench.player.orchard()

    def case(dice):
        path = bench.file("book.json", mutating.as_json(dice, dice.choice(samples.LOREBOOKS), 6))
        bench.attempt(read_foreign, path)
        if dice.random() < _PLAYED:
            pack = _install(bench, path).pack
            bench.player.new("orchard", "en", 1, extras=[pack.id])
            bench.play_on()
            bench.player.inspect()
            bench.player.export_pack(pack.id, "pack")
            bench.player.remove_pack(pack.id)

    return case


def chat_logs(bench):
    def case(dice):
        lines = mutating.value(dice, samples.LOG, 8)
        written = "\n".join(map(json.dumps, lines)) if isinstance(lines, list) else json.dumps(lines)
        content = mutating.encoded(dice, mutating.text(dice, written) if dice.random() < 0.2 else written)
        path = bench.file("chat.jsonl", content)
        if bench.attempt(read_foreign, path).chats and dice.random() < 2 * _PLAYED:
            (story,) = _install(bench, path).stories
            bench.player.open(story)
            bench.play_on()

    return case


def sprites(bench):
    faces = {f"Mira/{name}.{form}": picture(form=form) for name, form in _FACES.items()}

    def case(dice):
        name = dice.choice(list(faces))
        path = bench.file("Mira.zip", mutating.archive(dice, faces | {name: mutating.raw(dice, faces[name])}))
        bench.attempt(read_foreign, path)
        if dice.random() < _PLAYED / 4:
            pack = _install(bench, path).pack
            bench.player.new(pack.id, "en", 1)
            bench.play_on()
            for form in ("png", "charx", "pack"):
                bench.player.export_pack(pack.id, form)
            bench.player.remove_pack(pack.id)

    return case


_FACES = {"neutral": "png", "joy": "gif", "anger-2": "jpeg", "害羞": "webp"}
TARGETS = (Target(cards, 600), Target(lorebooks, 1500), Target(chat_logs, 300), Target(sprites, 1000))
