"""The journal in sentences. None has a figure in it, or assumes anyone's gender."""

from collections.abc import Mapping

from app.translations import phrase, tr
from app.window.dates import day_and_time
from engine.view.journal import Happened, Occasion
from engine.view.play import BANDS, Band

# With nobody named, and with somebody.
_HAPPENINGS: dict[Happened, tuple[str, str]] = {
    "had": (phrase("You had it with you"), phrase("You had it from {who}")),
    "borrowed": (phrase("You borrowed it"), phrase("{who} lent it to you")),
    "received": (phrase("It was handed to you"), phrase("{who} gave it to you")),
    "found": (phrase("You found it"), phrase("You found it after {who} had it")),
    "took": (phrase("You took it"), phrase("You took it from {who}")),
    "lent": (phrase("You lent it out"), phrase("You lent it to {who}")),
    "gave": (phrase("You gave it away"), phrase("You gave it to {who}")),
    "returned": (phrase("You gave it back"), phrase("You gave it back to {who}")),
    "left": (phrase("You left it there"), phrase("You left it with {who}")),
    "lost": (phrase("You no longer had it"), phrase("It ended up with {who}")),
    "knew": (phrase("You knew it all along"), phrase("You already knew it from {who}")),
    "told": (phrase("You were told"), phrase("{who} told you")),
    "noticed": (phrase("You found it out"), phrase("You found it out through {who}")),
    "accepted": (phrase("You gave your word"), phrase("{who} made you this promise")),
    "fulfilled": (phrase("You kept your word"), phrase("{who} kept the promise")),
    "broken": (phrase("You broke your word"), phrase("{who} broke the promise")),
    "released": (phrase("You were released from it"), phrase("{who} was released from it")),
}
_ON_THE_WHOLE = (
    phrase("{name} keeps you at a distance."),
    phrase("{name} is not yet sure what to make of you."),
    phrase("{name} is warming to you."),
    phrase("You have come to matter to {name}."),
    phrase("You mean the world to {name}."),
)
# As the strongest feeling, which opens a sentence, and as the weakest, which closes it.
_FEELINGS = {
    "affinity": (phrase("Your company is welcome"), phrase("fondness is slow to come")),
    "trust": (phrase("Your word counts for something"), phrase("trust has yet to be earned")),
    "hope": (phrase("Tomorrow looks brighter with you here"), phrase("hope is hard to come by")),
    "respect": (phrase("You are taken seriously"), phrase("respect has yet to be won")),
    "intimacy": (phrase("It is easy to be open with you"), phrase("much is still left unsaid")),
    "attachment": (phrase("You would be missed"), phrase("the bond between you is still new")),
}


def when_and_where(when: Occasion) -> str:
    return " · ".join(filter(None, (day_and_time(when.on, when.time), when.place)))


def happening_sentence(what: Happened, who: str | None) -> str:
    return tr(_HAPPENINGS[what][bool(who)], who=who)


def feelings_in_words(name: str, bands: Mapping[str, Band]) -> str:
    levels = {feeling: BANDS.index(band) for feeling, band in bands.items()}
    # Some feelings take far longer than others, so the warmer half sets the tone.
    warmer = sorted(levels.values())[len(levels) // 2 :]
    whole = tr(_ON_THE_WHOLE[round(sum(warmer) / len(warmer))], name=name)
    strongest, weakest = max(levels, key=levels.__getitem__), min(levels, key=levels.__getitem__)
    warmth, reserve = tr(_FEELINGS[strongest][0]), tr(_FEELINGS[weakest][1])
    if levels[strongest] < BANDS.index("growing"):
        detail = tr("For now, {reserve}.", reserve=reserve)
    elif levels[weakest] < BANDS.index("growing"):
        detail = tr("{warmth}, though {reserve}.", warmth=warmth, reserve=reserve)
    else:
        detail = tr("{warmth}.", warmth=warmth)
    return f"{whole}\n{detail}"
