"""How a pack is listed."""

from collections.abc import Iterable

from engine.language.decency import allure_in, breaks_all_ages, romance_in
from engine.language.macros import expand
from engine.language.prose import beats_of
from engine.language.writing import Lang, clipped
from engine.mind.age import verdict_on_sheet
from engine.packs.book import localize
from engine.packs.combining import borrowed_id
from engine.packs.fields import Wording
from engine.packs.pack import CARD_FILE, Pack
from engine.packs.resources import DEFAULT_PERSONA, Character, ItemSpec, Persona, WorldBook
from engine.rules.stage import Look
from engine.view.packs import ImportedPack, PackCard, PackKind, PersonaCard
from engine.view.stage import SpriteView
from engine.view.staging import cameo_of, drawn

_PREVIEW_LENGTH = 400
_SOMEONE = Wording(en="Traveller", zh="旅人")


def kind_of(pack: Pack) -> PackKind:
    if pack.plot:
        return "plot" if pack.has_open_role else "story"
    if pack.of_kind(Character):
        return "character"
    return "persona" if pack.of_kind(Persona) else "items" if pack.of_kind(ItemSpec) else "worldbook"


def lead_of(pack: Pack) -> Character | None:
    characters = pack.of_kind(Character)
    return characters.get(pack.plot.lead) if pack.plot else next(iter(characters.values()), None)


def described(pack: Pack) -> ImportedPack:
    lead = lead_of(pack)
    return ImportedPack(
        id=pack.manifest.id,
        name=localize(pack.manifest.title, "en"),
        greetings=1 if pack.plot else len(lead.greetings) if lead else 0,
        lore_entries=sum(len(worldbook.entries) for worldbook in pack.of_kind(WorldBook).values()),
    )


def pack_card(pack: Pack, lang: Lang, *, built_in: bool) -> PackCard:
    manifest, lead, kind = pack.manifest, lead_of(pack), kind_of(pack)
    names = {
        "char": localize(lead.nickname or lead.name, lang) if lead else "",
        "user": localize(_SOMEONE, lang),
    }

    def is_withheld(words: str) -> bool:
        is_romantic = any(romance_in(words, [names["user"]])) or any(allure_in(words))
        if is_romantic and lead and verdict_on_sheet(lead, pack.of_kind(WorldBook).values()) != "adult":
            return True
        return breaks_all_ages(words)

    def preview(wording: Wording) -> str:
        beats = beats_of(expand(localize(wording, lang)[: 8 * _PREVIEW_LENGTH], names, seed=""))
        return clipped(" ".join(words for _, words in beats if not is_withheld(words)), _PREVIEW_LENGTH)

    cover = _cover(pack, lead)
    return PackCard(
        id=manifest.id,
        kind=kind,
        title=localize(manifest.title, lang),
        blurb=preview(manifest.blurb) if kind == "character" else localize(manifest.blurb, lang),
        author=manifest.author,
        version=manifest.version,
        built_in=built_in,
        cover=pack.media.get(cover or ""),
        languages=(*["en"] * bool(manifest.blurb.en), *["zh-CN", "zh-TW"] * bool(manifest.blurb.zh)),
        personas=tuple(_personas(pack, lang)),
        greetings=tuple(map(preview, lead.greetings)) if lead and not pack.plot else (),
        lore_entries=described(pack).lore_entries,
        expressions=tuple(lead.sprite.expressions) if lead and lead.sprite else (),
        requires=tuple(manifest.requires),
        open_ended=bool(pack.plot and pack.plot.open_ended),
        has_character=lead is not None,
        character=localize(lead.name, lang) if lead else "",
        figure=_figure(pack, lead) if lead else None,
        cameo=cameo_of(lead, localize(lead.name, lang)) if lead else None,
        company=len({pack.plot.lead, *pack.plot.company}) if pack.plot else int(lead is not None),
        editable=CARD_FILE in pack.media or (kind == "persona" and len(pack.resources) == 1),
    )


def _figure(pack: Pack, lead: Character) -> SpriteView | None:
    """None if its pictures are another pack's."""
    sprite = lead.sprite
    is_drawn = sprite and sprite.framing == "figure" and sprite.every_picture() <= pack.media.keys()
    return drawn(pack, lead, Look()) if is_drawn else None


def _cover(pack: Pack, lead: Character | None) -> str | None:
    if pack.manifest.cover:
        return pack.manifest.cover
    if plot := pack.plot:
        backdrops = next(scene for scene in plot.scenes if scene.id == plot.first_scene).backdrops
        # The last backdrop is the one with no condition, so it gives nothing away.
        return backdrops[-1].picture if backdrops else None
    if lead and lead.sprite:
        return lead.sprite.portrait
    return next((item.picture for item in pack.of_kind(ItemSpec).values() if item.picture), None)


def _personas(pack: Pack, lang: Lang) -> Iterable[PersonaCard]:
    personas = pack.of_kind(Persona)
    if plot := pack.plot:
        default = personas.get(plot.persona or "", DEFAULT_PERSONA)
        personas = {default.id: default} | personas
    for persona in personas.values():
        yield PersonaCard(
            id=persona.id if pack.plot else borrowed_id(pack.manifest.id, persona.id),
            title=localize(persona.title or persona.name, lang),
            name=localize(persona.name, lang),
            description=localize(persona.description, lang),
        )
