"""What a line does in a conversation, as far as memory and unfinished business need to know."""

import re
from typing import Literal


def recall_query(line: str) -> str | None:
    """If it asks what she remembers of their talk or their time together: the part that says of what."""
    found = re.search(r"(?i)what did i (?:say|tell you) about (.*)", line)
    return found[1] if found else None


def plan_in(line: str) -> str | None:
    """The clause, as typed, in which the player says what they will do or face some other time."""
    return line if re.search(r"(?i)\bi\b.* tomorrow", line) else None


def puts_off(line: str) -> bool:
    """It breaks off something that the player means to come back to."""
    return "tell you later" in line


def verdict(line: str) -> Literal["yes", "no"] | None:
    """As an answer to "was it so?"."""
    return "yes" if re.match(r"(?i)yes\b", line) else "no" if re.match(r"(?i)no\b", line) else None


def progress(line: str) -> Literal["done", "not_yet", "given_up"] | None:
    """As news of something that the player meant to do."""
    return "done" if re.search(r"(?i)\bi did\b|\bwent\b", line) else None


def sets_boundary(line: str) -> bool:
    """It asks her never to do or bring up something."""
    return re.search(r"(?i)(don't ever|never) (call|ask|mention)", line) is not None
