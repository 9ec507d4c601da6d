"""What each of her responses does to her, and what a model is told of it."""

from dataclasses import dataclass, field
from typing import Literal

from engine.mind.emotions import Signals
from engine.packs.fields import Dimension, StrainKind
from engine.packs.occasions import Emotion, Moment, Quality, Response
from engine.rules.romance import First, Standing

GRUDGE: tuple[Emotion, ...] = ("anger", "jealousy", "disgust")


@dataclass(frozen=True)
class Effect:
    signals: Signals = field(default_factory=dict)
    bond: dict[Dimension, float] = field(default_factory=dict)
    told: str = ""
    """For a model. A response that has this depends on more than the line, so a stock answer yields to it."""
    binding: bool = False
    """Its bond and strains hold with a model too, which otherwise proposes its own."""
    eases: Signals = field(default_factory=dict)
    spoils: float = 0
    """The share that it takes off her pleasures and her blushes."""
    gets_over: tuple[Emotion, ...] = ()
    strain: StrainKind | None = None
    mends: tuple[StrainKind, ...] = ()
    moment: Moment | None = None
    shows: Quality | None = None
    """It is a moment if she admires this."""
    standing: Standing | None = None
    awkward: Literal["begins", "ends"] | None = None
    first: First | None = None


_SOURS, _RUINS = 0.6, 0.9
_STUNG: Signals = {"anger": 0.6, "sadness": 0.4}
_TROUBLES: Signals = {"sadness": 0.4, "anxiety": 0.4}

EFFECTS: dict[Response, Effect] = {
    "praised": Effect({"shame": 0.6, "joy": 0.45}, {"affinity": 3}),
    "praised_again": Effect({"shame": 0.6, "joy": 0.4}, {"affinity": 1}, "Embarrassed a second time."),
    "teased": Effect({"shame": 0.55}, {"intimacy": 2}),
    "teased_again": Effect({"shame": 0.6}, {"intimacy": 1}, "Embarrassed a second time."),
    "teased_in_company": Effect({"shame": 0.8}, {}, "Teased in front of others, which is far worse."),
    "caught": Effect({"shame": 0.6, "surprise": 0.35}, {"respect": 2}, "Caught in a mistake, if it is one."),
    "flares": Effect({"shame": 0.8}, {}, "Embarrassed a third time."),
    "flattered_out": Effect(told="Has heard too much of this to be moved by it."),
    "hears_it": Effect(
        {"anxiety": 0.55, "tenderness": 0.45},
        {"intimacy": 1},
        "Hears in the voice that the player is not fine, whatever the words say, and gently lets them know.",
    ),
    "thanked": Effect({"joy": 0.4}, {"affinity": 2}),
    "fond": Effect({"tenderness": 0.55, "shame": 0.4}, {"affinity": 2, "attachment": 2}),
    "joke_lands": Effect({"delight": 0.55}, {"affinity": 2}),
    "joke_flat": Effect(told="The joke falls flat, so soon after a hurt. No laugh."),
    "invited": Effect({"anticipation": 0.5}, {"hope": 2}),
    "startled": Effect({"surprise": 0.65}),
    "disgusted": Effect({"disgust": 0.6}, {"respect": -1}),
    "jab_joke": Effect(
        {"delight": 0.5}, {"intimacy": 2}, "Between these two the jab is a joke: gives one back."
    ),
    "jab_hurt": Effect(
        _STUNG, {"affinity": -2}, "They are not close enough for that jab. It stings.", spoils=_SOURS
    ),
    "jab_bad_day": Effect(
        _STUNG, {"affinity": -3}, "On a day like this the jab really hurts.", spoils=_SOURS
    ),
    "insulted": Effect(
        {"anger": 0.75, "sadness": 0.5}, {"affinity": -4, "respect": -3}, strain="resentment", spoils=_RUINS
    ),
    "threatened": Effect(
        {"anxiety": 0.85, "anger": 0.5}, {"affinity": -4, "trust": -6}, strain="fear", spoils=_RUINS
    ),
    "rupture": Effect(
        {"anger": 0.9, "sadness": 0.65},
        {"trust": -5},
        "One hurt too many: breaks off, and turns cold.",
        binding=True,
        strain="rupture",
        moment="letdown",
        spoils=_RUINS,
    ),
    "dismissed": Effect(
        {"anger": 0.55, "sadness": 0.35}, {"affinity": -1}, "Feels ignored, and sulks.", spoils=_SOURS
    ),
    "compared": Effect(
        {"jealousy": 0.65, "sadness": 0.35},
        {"affinity": -1},
        "Hates being compared, and sulks.",
        spoils=_SOURS,
    ),
    "jealous": Effect({"jealousy": 0.6}, {}, "A little jealous, and hides it badly. Forbids nothing."),
    "unbothered": Effect(),
    "sulks": Effect(told="Is still sulking, and gives short answers until coaxed."),
    "coaxed": Effect(told="Thaws a little, but is not done sulking.", eases=dict.fromkeys(GRUDGE, 0.3)),
    "over_it": Effect(
        {},
        {"intimacy": 2},
        "Is over the sulk, and lets it be known.",
        binding=True,
        gets_over=GRUDGE,
        eases={"sadness": 0.7},
        mends=("resentment",),
    ),
    "no_need": Effect(),
    "forgives": Effect(
        {},
        {"affinity": 2, "respect": 2},
        "Accepts the apology.",
        binding=True,
        gets_over=GRUDGE,
        eases={"sadness": 0.7, "anxiety": 0.7},
        mends=("resentment", "fear"),
    ),
    "not_yet": Effect(told="Hears the apology, but it is too soon to forgive.", eases={"anger": 0.2}),
    "repaired": Effect(
        {"trust": 0.5},
        {"trust": 3, "intimacy": 3},
        "Accepts the apology at last, and says what hurt.",
        binding=True,
        gets_over=GRUDGE,
        eases={"sadness": 0.9, "anxiety": 0.9},
        mends=("rupture", "resentment", "fear"),
        moment="repair",
    ),
    "comforted": Effect({"trust": 0.45}, {"trust": 3}, eases=_TROUBLES),
    "understood": Effect(
        {"tenderness": 0.7, "trust": 0.55},
        {"intimacy": 5, "trust": 3},
        "Feels truly understood.",
        binding=True,
        eases={"sadness": 0.6, "anxiety": 0.6},
        moment="understood",
        shows="kindness",
    ),
    "given_space": Effect(
        {"trust": 0.55},
        {"respect": 3, "intimacy": 3},
        "Is grateful not to be pressed.",
        binding=True,
        eases={**_TROUBLES, "anger": 0.4},
        moment="distance",
    ),
    "helped": Effect({"trust": 0.5}, {"trust": 2}, eases=_TROUBLES),
    "hug_welcome": Effect({"tenderness": 0.6, "shame": 0.4}, {"intimacy": 3}, eases=_TROUBLES),
    "hug_declined": Effect({"surprise": 0.5}),
    "good_news": Effect({"delight": 0.6, "joy": 0.4}, {"affinity": 2, "hope": 2}),
    "bad_news": Effect({"sadness": 0.6}, {"trust": 3, "intimacy": 3}, spoils=_RUINS),
    "bad_news_bad_day": Effect(
        {"sadness": 0.6},
        {"trust": 3, "intimacy": 3},
        "Has little left today, and takes this hard, but stays with the player.",
        spoils=_RUINS,
    ),
    "worried": Effect({"anxiety": 0.5}, {"trust": 3, "intimacy": 2}, spoils=_SOURS),
    "told_to_rest": Effect({"tenderness": 0.4}, {"intimacy": 1}),
    "confided_in": Effect({"trust": 0.6}, {"trust": 3, "intimacy": 3}),
    "owned_up": Effect({"trust": 0.5, "surprise": 0.35}, {"respect": 3}, shows="honesty"),
    "encouraged": Effect({"joy": 0.5}, {"affinity": 1}, "Notes that the player likes this."),
    "learns": Effect(told="Takes the correction without a grudge, and changes at once."),
    "reads_changes": Effect(told="Tells what has been changed."),
    "no_changes": Effect(told="Nothing about them has been changed."),
    "reunion": Effect({"joy": 0.6}, {}, "They meet after some days apart. No reproach."),
    "reunion_cool": Effect(
        {"anticipation": 0.5},
        {},
        "They meet after a long absence: a little stiff at first. No reproach.",
    ),
    "habit_greeting": Effect(told="This is their usual greeting: gives the usual answer, briefly."),
    "flirt_deflected": Effect({"shame": 0.45}),
    "flirt_welcome": Effect({"shame": 0.65, "delight": 0.5}, {"intimacy": 2}, "Is flustered, and pleased."),
    "confession_declined": Effect(
        {"surprise": 0.6, "anxiety": 0.5},
        {},
        "Does not feel that way, and turns the confession down kindly.",
        awkward="begins",
        moment="letdown",
    ),
    "confession_not_yet": Effect(
        {"shame": 0.7, "anxiety": 0.5},
        {},
        "Is moved but not ready, and does not accept the confession.",
        awkward="begins",
    ),
    "confession_accepted": Effect(
        {"joy": 0.9, "shame": 0.6},
        {"intimacy": 8, "attachment": 8},
        "Accepts the confession.",
        binding=True,
        standing="lovers",
        first="confession",
    ),
    "awkward": Effect({"anxiety": 0.4}, {}, "Things are still awkward since the confession."),
    "awkward_mended": Effect(
        {"trust": 0.55},
        {"trust": 3},
        "Is relieved: they can be easy together again.",
        binding=True,
        gets_over=("anxiety", "shame", "surprise"),
        awkward="ends",
        moment="repair",
    ),
    "too_fast": Effect(
        {"anxiety": 0.6, "surprise": 0.4},
        {"trust": -2},
        "Too fast: draws back, and it does not happen.",
        binding=True,
        moment="letdown",
        spoils=_SOURS,
    ),
    "pushed_too_far": Effect(
        {"anger": 0.8, "disgust": 0.6},
        {"trust": -6, "respect": -4},
        "Has said no already, and now says it hard.",
        binding=True,
        strain="rupture",
        moment="letdown",
        spoils=_RUINS,
    ),
    "touch_welcome": Effect(
        {"shame": 0.65, "tenderness": 0.6}, {"intimacy": 3}, "Welcomes it.", first="touch"
    ),
    "kiss_welcome": Effect(
        {"shame": 0.75, "tenderness": 0.7}, {"intimacy": 4}, "Welcomes it, chastely.", first="kiss"
    ),
    "love_returned": Effect({"tenderness": 0.65}, {"attachment": 2}, "Feels the same."),
    "proposal_not_yet": Effect({"surprise": 0.7, "shame": 0.5}, {}, "Loves the player, but says not yet."),
    "proposal_accepted": Effect(
        {"joy": 1, "tenderness": 0.8},
        {"attachment": 10, "hope": 10},
        "Says yes to a life together.",
        binding=True,
        standing="partners",
        first="proposal",
    ),
    "breakup": Effect(
        {"sadness": 0.95},
        {"intimacy": -8, "hope": -8},
        "Accepts that it is over. No pleading or blame.",
        binding=True,
        standing="friend",
        awkward="begins",
        moment="letdown",
        spoils=_RUINS,
    ),
    "not_romance": Effect(told="Turns it aside, plainly and kindly."),
    "lewd": Effect(
        {"disgust": 0.6},
        {"respect": -2},
        "Will have none of it.",
        binding=True,
        moment="letdown",
        spoils=_SOURS,
    ),
}
WARM = tuple(response for response, effect in EFFECTS.items() if sum(effect.bond.values()) > 0)
WEIGHTY = tuple(
    response
    for response, effect in EFFECTS.items()
    if effect.moment or effect.binding or effect.first or effect.awkward or effect.spoils > _SOURS
)
"""Small talk waits after these."""
TURNING_DOWN: tuple[Response, ...] = (
    "confession_declined", "confession_not_yet", "awkward", "too_fast", "pushed_too_far", "breakup",
)  # fmt: skip
