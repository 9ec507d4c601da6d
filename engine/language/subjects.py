"""The everyday subjects on which any character has something to say."""

from typing import Literal, get_args

Subject = Literal[
    "food", "weather", "travel", "sleep", "work", "childhood",
    "music", "animals", "stories", "money", "fears", "future",
]  # fmt: skip
SUBJECTS: tuple[Subject, ...] = get_args(Subject)
