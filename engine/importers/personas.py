"""A persona from the player's form, and back."""

import secrets
from typing import get_args

from engine.language.ages import lowest_usual_age, read_age
from engine.packs.assembly import assemble
from engine.packs.book import localize
from engine.packs.pack import PACK_FORMAT, Pack, PackSource
from engine.packs.resources import Persona
from engine.view.packs import PersonaForm, Skill

_USUAL, _GOOD, _BAD = 50, 70, 35


def persona_form(pack: Pack) -> PersonaForm:
    (persona,) = pack.of_kind(Persona).values()
    skills: dict[Skill, int] = {skill: persona.skills.get(skill, _USUAL) for skill in get_args(Skill)}
    best, worst = max(skills, key=skills.__getitem__), min(skills, key=skills.__getitem__)
    name, description = localize(persona.name, "en"), localize(persona.description, "en")
    form = PersonaForm(
        name=name,
        description="" if description == name else description,
        good_at=best if skills[best] > _USUAL else None,
        bad_at=worst if skills[worst] < _USUAL else None,
    )
    # Left unset, the default age is shown but not saved by an edit that gives none.
    return form.model_copy(update={"age": age}) if (age := _age_of(persona)) else form


def _age_of(persona: Persona) -> int | None:
    evidence = persona.age
    age = (
        evidence.stated
        or read_age(localize(persona.description, "en"), persona.name.versions, of_player=True).age
        or (lowest_usual_age(localize(evidence.role, "en")) if evidence.role else None)
    )
    return age and age + evidence.years_elapsed


def persona_pack(form: PersonaForm, former: Pack | None) -> PackSource:
    description = form.description or form.name
    told = read_age(description, [form.name], of_player=True).age
    was_ageless = former is not None and not any(map(_age_of, former.of_kind(Persona).values()))
    age = form.age if "age" in form.model_fields_set else told or (None if was_ageless else form.age)
    skills = dict.fromkeys(get_args(Skill), _USUAL) | {form.bad_at: _BAD, form.good_at: _GOOD}
    persona = {
        "kind": "persona",
        "id": next(iter(former.of_kind(Persona))) if former else "me",
        "name": form.name,
        "description": description,
        "age": {"stated": age} if age else {},
        "skills": {skill: level for skill, level in skills.items() if skill},
    }
    manifest = {
        "format": PACK_FORMAT,
        "id": former.manifest.id if former else f"persona-{secrets.token_hex(4)}",
        "version": int(former.manifest.version.partition(".")[0]) + 1 if former else 1,
        "title": form.name,
        "blurb": description,
    }
    return assemble(manifest, [persona], {})
