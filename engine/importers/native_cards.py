"""A card for a character who was written as a pack. It holds only what a model is told from the start."""

import io

from engine.errors import GameError
from engine.importers.card_packs import Card
from engine.importers.card_shapes import as_card
from engine.importers.looks import Looks, usable
from engine.importers.lorebooks import ALSO_NEEDS
from engine.importers.notes import Notes
from engine.importers.values import Data
from engine.language.ages import lowest_usual_age
from engine.language.writing import Lang
from engine.packs.book import localize
from engine.packs.conditions import ALWAYS
from engine.packs.fields import Wording
from engine.packs.files import Picture
from engine.packs.lore import LoreEntry
from engine.packs.pack import PackSource
from engine.packs.resources import WorldBook
from engine.packs.sprite import Sprite
from engine.view.cards import lead_of

_LABELS = {
    "likes": Wording(en="Likes: ", zh="喜欢："),
    "goals": Wording(en="Wants: ", zh="心愿："),
}


def native_card(source: PackSource, lang: Lang) -> Card:
    def say(wording: Wording | None) -> str:
        return localize(wording, lang) if wording else ""

    pack, lead = source.pack, lead_of(source.pack)
    if lead is None:
        raise GameError("bad_request", "This pack has no character to make a card of.")
    lists = [
        f"{say(label)} {'; '.join(map(say, items))}"
        for name, label in _LABELS.items()
        if (items := getattr(lead, name))
    ]
    books = [
        book for book in pack.of_kind(WorldBook).values() if not pack.plot or book.id in pack.plot.worldbooks
    ]
    # An entry that waits for something in the story may be a secret.
    lore = [_entry(each, book, lang) for book in books for each in book.entries if _is_open(each)]
    data = {
        "name": say(lead.name),
        "nickname": say(lead.nickname),
        "description": "\n\n".join(filter(None, (say(lead.identity), say(lead.backstory), *lists))),
        "personality": say(lead.speech),
        "scenario": say(lead.scenario),
        "first_mes": say(next(iter(lead.greetings), None)),
        "alternate_greetings": list(map(say, lead.greetings[1:])),
        "mes_example": "\n".join(f"<START>\n{_spoken(say(example))}" for example in lead.examples),
        "system_prompt": f"{{{{original}}}}\n{say(lead.manner)}" if lead.manner else "",
        "creator_notes": say(pack.manifest.blurb),
        "creator": pack.manifest.author,
        "character_version": pack.manifest.version,
        "character_book": {"entries": lore, "recursive_scanning": any(b.recursive for b in books)}
        if lore
        else None,
    }
    portrait = _portrait(source, lead.sprite) if lead.sprite else None
    looks = Looks(portrait, _picture(source, lead.background) if lead.background else None)
    age = lead.age.stated or (lowest_usual_age(say(lead.age.role)) if lead.age.role else None)
    age = age and age + lead.age.years_elapsed
    return Card(as_card(data), looks).with_own(age=age, archetype=lead.archetype)


def _spoken(example: str) -> str:
    return example if "{{char}}:" in example else f"{{{{char}}}}: {example}"


def _is_open(entry: LoreEntry) -> bool:
    return entry.when == ALWAYS and entry.enabled and bool(entry.keys or not entry.tags)


def _entry(entry: LoreEntry, book: WorldBook, lang: Lang) -> Data:
    unless = f"@@exclude_keys {','.join(entry.unless)}\n" if entry.unless else ""
    return {
        "comment": entry.id,
        "keys": list(entry.keys),
        "secondary_keys": list(entry.also),
        "selective": bool(entry.also),
        "constant": not entry.keys,
        "content": unless + (localize(entry.text, lang) if entry.text else ""),
        "insertion_order": entry.priority,
        "extensions": {
            "selectiveLogic": ALSO_NEEDS.index(entry.also_needs),
            "scan_depth": book.scan_depth if entry.scan_depth is None else entry.scan_depth,
            "match_whole_words": entry.whole_words,
            "probability": entry.chance,
            "exclude_recursion": entry.from_lore == "never",
            "delay_until_recursion": entry.from_lore == "only",
            "prevent_recursion": not entry.leads_on,
            "group": ", ".join(entry.groups),
            **entry.model_dump(
                include={"case_sensitive", "sticky", "cooldown", "delay"}
                | {"group_override", "group_weight", "ignore_budget"}
            ),
        },
    }


def _picture(source: PackSource, path: str) -> Picture | None:
    return usable(source.files[source.pack.media[path]], path, Notes())


def _portrait(source: PackSource, sprite: Sprite) -> Picture | None:
    from PIL import Image

    paths = sprite.pictures(next(iter(sprite.expressions)), sprite.poses[0], sprite.outfits[0], {})
    layers = [picture for path in paths if path and (picture := _picture(source, path))]
    if len(layers) < 2:
        return next(iter(layers), None)
    canvas, content = Image.new("RGBA", layers[0].size), io.BytesIO()
    try:
        for layer in layers:
            with Image.open(io.BytesIO(layer.content)) as image:
                canvas.alpha_composite(image.convert("RGBA").resize(canvas.size))
    except (OSError, ValueError, SyntaxError) as error:
        raise GameError("bad_pack", f"A picture of the character is damaged: {error}.") from error
    canvas.save(content, "PNG")
    return Picture(content.getvalue(), "png", canvas.size)
