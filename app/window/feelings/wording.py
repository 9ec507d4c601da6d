"""The lead's state in words. None has a figure in it, or assumes anyone's gender."""

from collections.abc import Iterable

from app.translations import phrase, tr
from engine.view.play import FeelingView

# The emotion's name, and then how it feels when slight, clear and strong.
EMOTIONS = {
    "joy": (phrase("Joy"), phrase("Quietly pleased"), phrase("Happy"), phrase("Overjoyed")),
    "delight": (phrase("Delight"), phrase("A little amused"), phrase("Delighted"), phrase("Thrilled")),
    "trust": (phrase("Trust"), phrase("A little reassured"), phrase("Reassured"), phrase("Wholly at ease")),
    "tenderness": (
        phrase("Tenderness"),
        phrase("A little touched"),
        phrase("Touched"),
        phrase("Deeply moved"),
    ),
    "anticipation": (
        phrase("Anticipation"),
        phrase("A little hopeful"),
        phrase("Expectant"),
        phrase("Hardly able to wait"),
    ),
    "surprise": (phrase("Surprise"), phrase("A little surprised"), phrase("Startled"), phrase("Astonished")),
    "sadness": (phrase("Sadness"), phrase("A little low"), phrase("Sad"), phrase("Miserable")),
    "anger": (phrase("Anger"), phrase("A little cross"), phrase("Angry"), phrase("Furious")),
    "anxiety": (phrase("Anxiety"), phrase("A little uneasy"), phrase("Worried"), phrase("Frightened")),
    "disgust": (phrase("Disgust"), phrase("A little put off"), phrase("Disgusted"), phrase("Revolted")),
    "shame": (
        phrase("Embarrassment"),
        phrase("A little bashful"),
        phrase("Embarrassed"),
        phrase("Thoroughly flustered"),
    ),
    "jealousy": (phrase("Jealousy"), phrase("A little left out"), phrase("Jealous"), phrase("Very jealous")),
}
STRENGTHS = ("slight", "clear", "strong")
MOODS = {
    "bad": phrase("Having a bad day"),
    "even": phrase("An ordinary day"),
    "good": phrase("Having a good day"),
}
CLOSENESS = {
    "stranger": phrase("Stranger"),
    "acquaintance": phrase("Acquaintance"),
    "friend": phrase("Friend"),
    "confidant": phrase("Confidant"),
    "bonded": phrase("Bonded"),
}
STANDINGS = {
    "friend": phrase("There is no romance between you."),
    "interested": phrase("{name} has begun to see you differently."),
    "ambiguous": phrase("More than friends, though it has not been settled."),
    "lovers": phrase("You and {name} are a couple."),
    "partners": phrase("You and {name} are partners for life."),
}
BARS = {
    "lead_minor": phrase("This is a story of friendship, as {name} is a minor."),
    "lead_unknown": phrase("This is a story of friendship, as {name}'s age is not known."),
    "player_minor": phrase("This is a story of friendship, as you are a minor in it."),
    "player_unknown": phrase("This is a story of friendship, as your age in it is not known."),
}
FIRSTS = {
    "confession": phrase("The confession"),
    "touch": phrase("The first touch"),
    "kiss": phrase("The first kiss"),
    "proposal": phrase("The proposal"),
}
WAYS = {
    "teasing": phrase("Teasing you"),
    "gentle": phrase("Being gentle"),
    "brief": phrase("Keeping it short"),
    "chatty": phrase("Chatting on"),
    "nickname": phrase("Using a nickname"),
    "formal": phrase("Being formal"),
}
LIKINGS = {
    "liked": phrase("Knows that you like it"),
    "habit": phrase("Has become a habit"),
    "dropped": phrase("Dropped, as you asked"),
}
_SHEET_FIELDS = {
    "name": phrase("Name"),
    "description": phrase("Description"),
    "speech": phrase("Way of speaking"),
    "past": phrase("The past"),
    "age": phrase("Age"),
    "temperament": phrase("Temperament"),
    "looks": phrase("Looks"),
    "hours": phrase("Their hours"),
}
_OWN_REASONS = {
    "overwhelmed": phrase("It had all become too much."),
    "asked": phrase("{name} asked for a moment."),
    "recovered": phrase("{name} had had time to recover."),
}


def feeling_in_words(feeling: FeelingView) -> str:
    if feeling.paused_by:
        return tr("Feelings paused")
    if feeling.emotion and feeling.strength:
        return tr(EMOTIONS[feeling.emotion][1 + STRENGTHS.index(feeling.strength)])
    return tr("Calm")


def who_paused(by: str, name: str) -> str:
    if by == "player":
        return tr("You paused {name}'s feelings.", name=name)
    return tr("{name} is taking a few turns to settle.", name=name)


def why_paused(by: str, reason: str, name: str) -> str:
    """The player's reason is in their own words."""
    return (
        tr(_OWN_REASONS[reason], name=name) if by != "player" and reason in _OWN_REASONS else quoted(reason)
    )


def quoted(words: str) -> str:
    return tr("“{words}”", words=words) if words else ""


def sheet_fields(fields: Iterable[str]) -> str:
    return " · ".join(tr(_SHEET_FIELDS[field]) if field in _SHEET_FIELDS else field for field in fields)
