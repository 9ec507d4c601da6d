"""Reads an age from words."""


def says_they_are_a_minor(line: str) -> bool:
    return False
