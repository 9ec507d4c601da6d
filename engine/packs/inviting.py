"""Brings another pack's character into a joined pack, as one of the company."""

import json
from hashlib import sha256

from engine.errors import GameError
from engine.language.writing import letters
from engine.limits import MOST_IN_COMPANY
from engine.packs.assembly import keyed
from engine.packs.combining import (
    STOCK_ARCHETYPES,
    Finder,
    JoinedStory,
    borrowed_id,
    borrowed_path,
    of_kind,
    required_by,
    with_required,
    without,
)
from engine.packs.fields import OPEN_ROLE, PLAYER
from engine.packs.pack import canonical
from engine.packs.small_talk import Document, listed
from engine.packs.sprite import Sprite
from engine.packs.validation import validate_pack

_LONGEST_ID = 24


def with_guest(joined: bytes, guest: bytes, find: Finder, who: str = "") -> bytes:
    """`guest` is a character's pack, or a story that lends its lead. `who` is the id to give them."""
    document, own = json.loads(joined), json.loads(guest)
    manifest, story = document["manifest"], JoinedStory(document)
    pack = with_required(own, required := required_by(own["manifest"], find))
    pack_id, character = own["manifest"]["id"], _character_of(pack)
    _refuse_if_unwelcome(story, manifest, pack_id, character)
    who = who or _free_id(story, pack_id, character["id"])
    books = (
        [] if any(of_kind(pack, "plot")) else [story.adopt(pack, each) for each in of_kind(pack, "worldbook")]
    )
    story.resources[f"character/{who}"] = _as_a_guest(story, pack, character, who)
    story.give_temperaments([], find, only=who)
    story.plot["company"] = [*listed(story.plot.get("company", [])), who]
    story.lend_small_talk(who, character, find, [*books, *_shared_books(story, manifest, find)])
    stock = [json.loads(stored)] if (stored := find(STOCK_ARCHETYPES)) else []
    used = {each["manifest"]["id"]: each["manifest"]["version"] for each in (*stock, own, *required)}
    manifest["versions"] = used | manifest.get("versions", {}) | {pack_id: used[pack_id]}
    manifest["parts"] = manifest.get("parts", {}) | {pack_id: sha256(guest).hexdigest()}
    manifest["company"] = manifest.get("company", {}) | {pack_id: who}
    document = {"manifest": manifest, "resources": keyed(story.resources.values()), "media": story.media}
    validate_pack(document)
    return canonical(document)


def _character_of(pack: Document) -> Document:
    plot, characters = next(of_kind(pack, "plot"), None), list(of_kind(pack, "character"))
    for character in characters:
        if plot is None or character["id"] == plot.get("lead", OPEN_ROLE):
            return character
    raise GameError("bad_request", f"'{pack['manifest']['id']}' has no character to bring along.")


def _refuse_if_unwelcome(story: JoinedStory, manifest: Document, pack_id: str, character: Document) -> None:
    company = {story.plot.get("lead", OPEN_ROLE), *listed(story.plot.get("company", []))}
    if pack_id in (manifest["id"], *manifest.get("parts", ())):
        raise GameError("already_here", f"The character of '{pack_id}' is in this story already.")
    taken = {letters(name) for who in company for name in _names(story.resources[f"character/{who}"])}
    for name in (each for each in _names(character) if letters(each) in taken):
        message = f"Someone called {name} is in this story already, and two could not be told apart."
        raise GameError("already_here", message)
    if len(company) >= MOST_IN_COMPANY:
        raise GameError("company_full", f"A story has room for {MOST_IN_COMPANY} characters.")


def _names(character: Document) -> list[str]:
    name = character["name"]
    return [name] if isinstance(name, str) else list(name.values())


def _free_id(story: JoinedStory, pack_id: str, own_id: str) -> str:
    people = (*of_kind({"resources": story.resources}, "character"), *story.plot.get("cast", ()))
    taken = {PLAYER, OPEN_ROLE, *(each["id"] for each in people)}
    is_free = own_id not in taken and len(own_id) <= _LONGEST_ID
    return own_id if is_free else borrowed_id(pack_id, own_id[: _LONGEST_ID - 7])


def _as_a_guest(story: JoinedStory, pack: Document, character: Document, who: str) -> Document:
    """Only their sprite comes along: the scene is the story's."""
    guest = without(character, "requires", "talk", "background") | {"id": who, "origin": character["id"]}
    if sprite := character.get("sprite"):
        guest["sprite"] = sprite | {"layers": [borrowed_path(pack, layer) for layer in sprite["layers"]]}
        pictures = sorted(Sprite.model_validate(sprite).every_picture())
        story.media |= {borrowed_path(pack, path): pack["media"][path] for path in pictures}
    return guest


def _shared_books(story: JoinedStory, manifest: Document, find: Finder) -> list[str]:
    """Those that the player added. The lead's own, and the plot's, may hold what only the lead knows."""
    added = (json.loads(stored) for stored in map(find, manifest.get("parts", ())) if stored)
    lent = {
        borrowed_id(pack["manifest"]["id"], book["id"])
        for pack in added
        if not (any(of_kind(pack, "character")) or any(of_kind(pack, "plot")))
        for book in of_kind(pack, "worldbook")
    }
    return [name for name in listed(story.plot.get("worldbooks", [])) if name in lent]
