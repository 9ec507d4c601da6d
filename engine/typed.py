"""What a player may type, and how it is tidied before it is kept."""

from typing import cast, get_args

from engine.errors import GameError
from engine.language.writing import Lang
from engine.limits import (
    MAX_AGE,
    MAX_DESCRIPTION_LENGTH,
    MAX_FORM_TEXT_LENGTH,
    MAX_LABEL_LENGTH,
    MAX_LINE_LENGTH,
    MAX_NAME_LENGTH,
    MAX_PERSONA_LENGTH,
)
from engine.rules.story import Casting
from engine.view.packs import CharacterForm, PersonaForm

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u2060\0 \n\t"


def storable(text: str) -> str:
    """Half of an emoji cannot be saved, and is no reason to lose the rest."""
    return text.encode(errors="replace").decode()


def language(lang: str) -> Lang:
    if lang not in get_args(Lang):
        raise GameError("bad_request", f"The language must be one of {', '.join(get_args(Lang))}.")
    return cast(Lang, lang)


def line(text: str, if_empty: str = "The line is empty. To stay silent, continue instead.") -> str:
    tidied = text.replace("\r\n", "\n").strip()
    if len(tidied) > MAX_LINE_LENGTH:
        raise GameError(
            "line_too_long", f"A line may have {MAX_LINE_LENGTH:,} characters; this has {len(tidied):,}."
        )
    if not tidied.strip(_INVISIBLE):
        raise GameError("empty_line", if_empty)
    return storable(tidied)


def label(text: str, longest: int = MAX_LABEL_LENGTH, what: str = "A name") -> str:
    """On one line. One that shows nothing is empty."""
    tidied = " ".join(text.split())
    if len(tidied) > longest:
        raise GameError("bad_request", f"{what} may have {longest} characters; this has {len(tidied):,}.")
    return storable(tidied) if tidied.strip(_INVISIBLE) else ""


def title(text: str) -> str:
    if tidied := label(text, what="A title"):
        return tidied
    raise GameError("bad_request", "A title cannot be empty.")


def casting(persona: str, name: str, description: str) -> Casting | None:
    chosen = Casting(
        persona=storable(persona),
        name=label(name, MAX_NAME_LENGTH),
        description=label(description, MAX_DESCRIPTION_LENGTH, "A description"),
    )
    return None if chosen == Casting() else chosen


def character(form: CharacterForm) -> CharacterForm:
    texts = {name: storable(value).strip() for name, value in form if isinstance(value, str)}
    if (longest := max(map(len, texts.values()))) > MAX_FORM_TEXT_LENGTH:
        raise GameError(
            "bad_request", f"A field may have {MAX_FORM_TEXT_LENGTH:,} characters; one has {longest:,}."
        )
    if form.age is not None:
        check_age(form.age)
    return form.model_copy(update=texts | {"name": _name(form.name, MAX_LABEL_LENGTH)})


def persona(form: PersonaForm) -> PersonaForm:
    check_age(form.age)
    description = label(form.description, MAX_PERSONA_LENGTH, "A description")
    return form.model_copy(update={"name": _name(form.name, MAX_NAME_LENGTH), "description": description})


def _name(text: str, longest: int) -> str:
    if tidied := label(text, longest):
        return tidied
    raise GameError("bad_request", "A name cannot be empty.")


def check_age(age: int) -> None:
    if not 1 <= age <= MAX_AGE:
        raise GameError("bad_request", f"An age must be from 1 to {MAX_AGE:,}.")
