"""Joins a story's packs again from the versions that are installed now."""

import json

from engine.adopting.updates import versions_in
from engine.catalogue import Catalogue
from engine.errors import GameError
from engine.packs.combining import borrowed_id, combine, of_kind, ordinal
from engine.packs.fields import OPEN_ROLE
from engine.packs.pack import Manifest, canonical, parse_pack
from engine.packs.small_talk import Document, lent_name, listed
from engine.packs.validation import validate_pack

_LEAD = f"character/{OPEN_ROLE}"
_GUEST = "guest-"
_CUT_SHORT = len(borrowed_id("", "x" * 64))
_LENT = ("worldbook", "persona", "item")


def rejoined(stored: bytes, catalogue: Catalogue) -> bytes:
    """A part that has been removed since, or is installed only in an older version, stays as it was."""
    former = json.loads(stored)
    bound = Manifest.model_validate(former["manifest"])
    plot = catalogue.document(bound.id) or stored
    is_open = parse_pack(plot).has_open_role
    others = [pack_id for pack_id in bound.parts if pack_id not in (bound.id, *bound.company)]
    if not any(of_kind(json.loads(plot), "plot")) or (
        is_open and not (others and _LEAD in former["resources"])
    ):
        raise _of_another_kind(bound.id)
    parts: list[bytes] = []
    kept = []
    for pack_id in others:
        installed, version = catalogue.manifest(pack_id), versions_in(bound)[pack_id] or "0"
        is_lead = is_open and not parts
        if installed and ordinal(installed.version) >= ordinal(version):
            parts.append(catalogue.document(pack_id) or b"")
            if is_lead and not any(of_kind(json.loads(parts[0]), "character")):
                raise _of_another_kind(pack_id)
        else:
            parts.append(canonical(_part_of(former, pack_id, version, is_lead=is_lead)))
            kept.append(pack_id)
    cast = next(of_kind(former, "plot")).get("cast", ()) if is_open else ()
    guests = [each for each in cast if each["id"].startswith(_GUEST)]
    lead = parts.pop(0) if is_open else None
    joined = combine(plot, catalogue.document, lead=lead, extras=parts, supporting=guests)
    for pack_id, who in bound.company.items():
        installed = catalogue.manifest(pack_id)
        if not installed or ordinal(installed.version) < ordinal(bound.versions[pack_id]):
            joined = _with_former_guest(json.loads(joined), former, pack_id, who)
        else:
            joined = catalogue.with_guest(joined, pack_id, who)
    return _with_kept(kept, former, json.loads(joined)) if kept else joined


def _part_of(joined: Document, pack_id: str, version: str, *, is_lead: bool) -> Document:
    """As much of a pack as went into the story, in a form that can be joined again."""
    folder = f"from-{pack_id}/"

    def own_paths(resource: Document) -> Document:
        paths: Document = {
            key: resource[key].removeprefix(folder) for key in ("picture", "background") if key in resource
        }
        if sprite := resource.get("sprite"):
            paths["sprite"] = sprite | {"layers": [layer.removeprefix(folder) for layer in sprite["layers"]]}
        return resource | paths

    resources = {_LEAD: own_paths(joined["resources"][_LEAD])} if is_lead else {}
    for kind in _LENT:
        for resource in of_kind(joined, kind):
            name = resource["id"].rpartition("-")[0]
            if borrowed_id(pack_id, name) == resource["id"]:
                resources[f"{kind}/{name}"] = own_paths(resource) | {"id": name}
    media = {
        path.removeprefix(folder): ref for path, ref in joined["media"].items() if path.startswith(folder)
    }
    return {"manifest": {"id": pack_id, "version": version}, "resources": resources, "media": media}


def _with_former_guest(document: Document, former: Document, pack_id: str, who: str) -> bytes:
    """Their talk went into the plot when they joined, and is carried over from there."""
    plot, was = next(of_kind(document, "plot")), next(of_kind(former, "plot"))
    part, own = was["parts"][who], lent_name(who, "")
    plot["company"] = [*listed(plot.get("company", [])), who]
    plot["parts"] = plot.get("parts", {}) | {who: part}
    plot["moves"] = [*plot.get("moves", ()), *(each for each in was["moves"] if each["id"] in part["moves"])]
    for key in ("passages", "phrasings"):
        plot[key] = plot.get(key, {}) | {
            name: each for name, each in was[key].items() if name.startswith(own)
        }
    for key in (f"character/{who}", *(f"worldbook/{name}" for name in part["worldbooks"])):
        document["resources"].setdefault(key, former["resources"][key])
    document["media"] |= {
        path: ref for path, ref in former["media"].items() if path.startswith(f"from-{pack_id}/")
    }
    manifest = document["manifest"]
    for key in ("versions", "parts", "company"):
        manifest[key] = manifest.get(key, {}) | {pack_id: former["manifest"][key][pack_id]}
    validate_pack(document)
    return canonical(document)


def _with_kept(kept: list[str], former: Document, document: Document) -> bytes:
    """Its manifest names the kept parts as they were, and not as they were pieced together."""
    for key, book in former["resources"].items():
        # An id that was cut short no longer tells which pack lent it.
        if len(book["id"]) == _CUT_SHORT and book["kind"] == "worldbook" and key not in document["resources"]:
            raise GameError("missing_pack", f"Import '{', '.join(kept)}' again first.")
    for pack_id in kept:
        document["manifest"]["parts"][pack_id] = former["manifest"]["parts"][pack_id]
        if pack_id not in former["manifest"].get("versions", {}):
            del document["manifest"]["versions"][pack_id]
    return canonical(document)


def _of_another_kind(pack_id: str) -> GameError:
    return GameError("pack_unfit", f"The installed '{pack_id}' is another kind of pack than this story's.")
