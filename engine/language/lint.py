"""Finds the phrasing of an assistant in a character's mouth."""


def assistant_phrase(text: str) -> str | None:
    return None
