"""Printing for the command-line tools."""


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line), flush=True)


def printable(line: str) -> str:
    """Words from someone else's file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)


def some(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or f'{one}s'}"
