"""What a line does to the person who hears it."""

from typing import Literal, NamedTuple

Gesture = Literal[
    # Toward her
    "greet", "farewell", "asks_how", "thanks", "praise", "affection", "tease", "joke", "laugh", "invite",
    "corrects", "jab", "insult", "threat", "dismiss", "compare", "rival", "disgust", "startle",
    "apology", "coax", "comfort", "understand", "give_space", "offers_help", "hug",
    # About the player
    "good_news", "bad_news", "worry", "tired", "confide", "owns_up",
    # About how she behaves
    "likes_way", "dislikes_way", "asks_changes",
    # Romantic
    "flirt", "confess", "touch", "kiss", "propose", "break_up", "lewd",
]  # fmt: skip
ROMANTIC: tuple[Gesture, ...] = ("flirt", "confess", "touch", "kiss", "propose")

Way = Literal["teasing", "gentle", "brief", "chatty", "nickname", "formal"]
"""A way of responding that a player can ask for."""


class Appraisal(NamedTuple):
    gesture: Gesture
    strength: float = 1
    """From 0.6 for a hedged one to 1.3 for an emphatic one."""
    way: Way | None = None
    """Of `likes_way` and `dislikes_way`, where the line names one."""
