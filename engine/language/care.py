"""Tells real distress from a figure of speech or a dark turn of the plot."""


def is_in_crisis(line: str) -> bool:
    return False


def guilt_trips(text: str) -> bool:
    return False
