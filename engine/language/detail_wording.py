"""A detail in words, addressed to the player. Each is a piece of a sentence, with no full stop."""

from engine.language.details import Detail
from engine.language.writing import Lang


def whole(detail: Detail, lang: Lang) -> str:
    """As in "your cat is called Biscuit"."""
    return f"your {detail.about} is called {detail.value}" if detail.value else gist(detail, lang)


def gist(detail: Detail, lang: Lang) -> str:
    """What is left once the value has faded, as in "you have a cat"."""
    return f"you have a {detail.about}"


def subject(detail: Detail, lang: Lang) -> str:
    """As in "your cat", or "where you live"."""
    return f"your {detail.about}"
