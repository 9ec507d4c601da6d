"""What stirred the lead, as a phrase that assumes nobody's gender."""

from app.translations import phrase, tr
from engine.view.feelings import Gesture

_GESTURES: dict[Gesture, str] = {
    "greet": phrase("You said hello"),
    "farewell": phrase("You said goodbye"),
    "asks_how": phrase("You asked how {name} was"),
    "thanks": phrase("You said thank you"),
    "praise": phrase("You praised {name}"),
    "affection": phrase("You showed that you care"),
    "tease": phrase("You teased {name}"),
    "joke": phrase("You made a joke"),
    "laugh": phrase("You laughed"),
    "invite": phrase("You asked {name} along"),
    "corrects": phrase("You put {name} right"),
    "jab": phrase("You had a dig at {name}"),
    "insult": phrase("You insulted {name}"),
    "threat": phrase("You made a threat"),
    "dismiss": phrase("You brushed {name} off"),
    "compare": phrase("You compared {name} with someone else"),
    "rival": phrase("You spoke warmly of someone else"),
    "disgust": phrase("You brought up something revolting"),
    "startle": phrase("You made {name} jump"),
    "apology": phrase("You said sorry"),
    "coax": phrase("You tried to win {name} round"),
    "comfort": phrase("You comforted {name}"),
    "understand": phrase("You showed that you understood"),
    "give_space": phrase("You gave {name} some room"),
    "offers_help": phrase("You offered to help"),
    "hug": phrase("You offered a hug"),
    "good_news": phrase("You shared good news"),
    "bad_news": phrase("You shared bad news"),
    "worry": phrase("You spoke of a worry"),
    "tired": phrase("You said you were tired"),
    "confide": phrase("You confided in {name}"),
    "owns_up": phrase("You owned up to something"),
    "likes_way": phrase("You liked the way {name} spoke"),
    "dislikes_way": phrase("You asked {name} to speak differently"),
    "asks_changes": phrase("You asked what had changed"),
    "flirt": phrase("You flirted"),
    "confess": phrase("You confessed your love"),
    "touch": phrase("You reached out to {name}"),
    "kiss": phrase("You leaned in for a kiss"),
    "propose": phrase("You proposed"),
    "break_up": phrase("You spoke of ending things"),
    "lewd": phrase("You crossed a line"),
}
_EVENTS = {
    "promise_accepted": phrase("A promise was made"),
    "promise_fulfilled": phrase("A promise was kept"),
    "promise_broken": phrase("A promise was broken"),
    "gift": phrase("{name} was given something"),
    "danger": phrase("There was danger ahead"),
    "success": phrase("An attempt came off"),
    "failure": phrase("An attempt went wrong"),
    "mended": phrase("A hurt was mended"),
    "hurt": phrase("Something hurt {name}"),
    "closer": phrase("Something brought you closer"),
    "reunion": phrase("You met again after time apart"),
    "secret": phrase("{name} told you a secret"),
    "story": phrase("The story took a turn"),
    "words": phrase("Something you said"),
    "sulks": phrase("A sulk went on"),
    "over_it": phrase("{name} let it go"),
    "ordeal": phrase("You came through danger together"),
    "understood": phrase("{name} felt understood"),
    "admired": phrase("You did something {name} admires"),
    "distance": phrase("Being apart was felt"),
    "confided": phrase("A confidence was shared"),
    "repair": phrase("You made up"),
    "letdown": phrase("{name} was let down"),
}
_UNCITED = {
    "unexplained": phrase("For no reason that {name} could give"),
    "body": phrase("Something physical"),
    "weather": phrase("The weather"),
    "sleep": phrase("Sleep"),
    "unknown": phrase("The cause is not known"),
}
_ANY_OTHER = phrase("Something that happened")
_PHRASES = dict[str, str](_GESTURES.items()) | _EVENTS | _UNCITED


def cause_phrase(what: str, name: str) -> str:
    """`what` is a gesture, a kind of event, a shared moment or a reason that cites nothing."""
    return tr(_PHRASES.get(what, _ANY_OTHER), name=name)
