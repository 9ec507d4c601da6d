"""Which response a gesture gets, from how she feels and how the two of them stand."""

from datetime import timedelta

from engine.language.gestures import ROMANTIC, Gesture
from engine.mind import closeness, flutter, showing
from engine.mind.emotions import level_of
from engine.mind.mood import BAD_DAY
from engine.packs.book import Book
from engine.packs.occasions import Emotion, Response
from engine.rules.feelings import CITING
from engine.rules.manners import SLEPT
from engine.rules.relationship import Strain
from engine.state.reducer import State

QUARREL = "quarrel"
"""The source of a strain that a gesture made."""
_PLOTS_OWN = ("promise:", "event:", "clock:")
HABIT_FROM = 3
_COAXING: tuple[Gesture, ...] = ("coax", "apology", "praise", "affection", "comfort", "hug")
_LIGHT: tuple[Gesture, ...] = ("joke", "laugh", "tease")
_LADDER = ("praised", "praised_again", "teased", "teased_again", "teased_in_company", "caught", "flares")
_PUSHES = ("too_fast", "pushed_too_far", "confession_declined", "confession_not_yet", "awkward", "lewd")
_SULKS: tuple[Emotion, ...] = ("anger", "jealousy")
_TROUBLES: tuple[Emotion, ...] = ("sadness", "anxiety", "shame")
_LADDER_TURNS, _PUSH_TURNS, _JEALOUS_TURNS, _TURNS_TO_COOL, _MOST_COAXING = 6, 12, 10, 3, 3
_STILL_CROSS, _ATTACHED, _TRUST_TO_SAY_YES = 25, 30, 60
_SHORTEST_COURTSHIP = timedelta(days=7)
_PLAIN: dict[Gesture, Response] = {
    "thanks": "thanked", "affection": "fond", "joke": "joke_lands", "laugh": "joke_lands",
    "invite": "invited", "startle": "startled", "disgust": "disgusted", "dismiss": "dismissed",
    "compare": "compared",
    "apology": "no_need", "coax": "no_need", "comfort": "comforted", "understand": "comforted",
    "give_space": "comforted", "offers_help": "helped", "good_news": "good_news", "bad_news": "bad_news",
    "worry": "worried", "tired": "told_to_rest", "confide": "confided_in", "owns_up": "owned_up",
    "likes_way": "encouraged", "dislikes_way": "learns", "insult": "insulted", "threat": "threatened",
}  # fmt: skip
_TOGETHER: dict[Gesture, Response] = {
    "flirt": "flirt_welcome", "confess": "love_returned", "touch": "touch_welcome", "kiss": "kiss_welcome",
}  # fmt: skip


def is_the_plots_own(strain: Strain) -> bool:
    """Then only the plot can mend it. It knows nothing of an improvised promise, whose id has a dot."""
    return strain.source.startswith(_PLOTS_OWN) and "." not in strain.source


class Situation:
    def __init__(self, book: Book, state: State) -> None:
        self._book, self._state, who = book, state, book.lead.id
        self._heart, self._manner = state.feelings.of(who), state.manners.of(who)
        self._tie, self._turn = state.romance.of(who), state.story.turn
        self._bond, self._tone = closeness.bond_of(book, state), closeness.tone(book, state)
        self._standing = flutter.standing_of(book, state)
        self._is_a_bad_day = self._heart.mood.valence <= BAD_DAY

    def response_to(self, gesture: Gesture) -> Response | None:
        """Romance must be open, if the gesture is romantic."""
        if gesture in ROMANTIC:
            return self._to_romance(gesture)
        return (
            self._making_up(gesture)
            or self._to_a_hurt(gesture)
            or self._in_context(gesture)
            or _PLAIN.get(gesture)
        )

    @property
    def is_sulking(self) -> bool:
        """At the player. Anger that the story or her body gave her is not theirs to coax away."""
        whys = (self._heart.felt[each].why for each in _SULKS if self._level(each) >= showing.NOTICEABLE)
        return any(why.reason in CITING and why.what != "story" for why in whys)

    @property
    def is_upset(self) -> bool:
        return self.is_sulking or max(self._level("sadness"), self._level("anxiety")) >= showing.NOTICEABLE

    @property
    def has_a_trouble_of_her_own(self) -> bool:
        """One that the player's own words did not cause."""
        return any(
            self._level(each) >= showing.NOTICEABLE and self._heart.felt[each].why.reason != "line"
            for each in _TROUBLES
        )

    @property
    def rung(self) -> int:
        """How often she has just been embarrassed."""
        since = max(self._turn - _LADDER_TURNS, self._manner.did.get(SLEPT, 0) + 1)
        return self._manner.times(*_LADDER, "flattered_out", since=since)

    @property
    def _is_quarrelling(self) -> bool:
        strained = closeness.has_strain(self._book, self._state, "resentment", "rupture", "fear")
        return strained or self._level("anger") >= _STILL_CROSS

    def _level(self, emotion: Emotion) -> float:
        return level_of(self._heart, emotion, self._state.stage.time)

    def _making_up(self, gesture: Gesture) -> Response | None:
        strains, awkward_from = self._bond.strains, self._tie.awkward_from
        if gesture in ("apology", "coax") and any(
            s.kind == "rupture" and not (is_the_plots_own(s) or s.source.startswith("move:")) for s in strains
        ):
            hurts = ("rupture", "pushed_too_far", "insulted", "threatened")
            return (
                "not_yet" if self._manner.times(*hurts, since=self._turn - _TURNS_TO_COOL + 1) else "repaired"
            )
        if awkward_from is not None and gesture in ("apology", "give_space"):
            return "awkward_mended"
        if gesture == "apology" and closeness.has_strain(
            self._book, self._state, "resentment", "fear", "rupture"
        ):
            return "forgives"
        if gesture in _COAXING and self.is_sulking:
            hurt_at = max(
                self._heart.felt[each].turn for each in ("anger", "jealousy") if each in self._heart.felt
            )
            tries = self._manner.times("coaxed", since=hurt_at) + 1
            is_slight = max(self._level("anger"), self._level("jealousy")) < showing.NOTICEABLE / 0.7
            return "over_it" if tries >= _MOST_COAXING or is_slight or gesture == "apology" else "coaxed"
        if gesture in ("understand", "offers_help") and self.has_a_trouble_of_her_own:
            return "understood"
        return "given_space" if gesture == "give_space" and self.is_upset else None

    def _to_a_hurt(self, gesture: Gesture) -> Response | None:
        is_raw = closeness.has_strain(self._book, self._state, "resentment", "fear")
        if gesture in ("insult", "threat", "jab") and is_raw:
            return "rupture"
        if gesture != "jab":
            return None
        if self._is_a_bad_day:
            return "jab_bad_day"
        return (
            "jab_joke" if closeness.reaches(self._tone, "friend") and not self._is_quarrelling else "jab_hurt"
        )

    def _in_context(self, gesture: Gesture) -> Response | None:
        if gesture in _LIGHT and self._is_quarrelling:
            return "joke_flat"
        if gesture in ("praise", "tease", "corrects"):
            return self._embarrassed(gesture)
        if gesture in ("invite", "thanks", "joke", "laugh") and self.is_sulking:
            return "sulks"
        if gesture in ("greet", "asks_how", "invite", "affection") and self._tie.awkward_from is not None:
            return "awkward"
        match gesture:
            case "affection" if self._standing in flutter.TOGETHER:
                return "love_returned"
            case "bad_news" if self._is_a_bad_day:
                return "bad_news_bad_day"
            case "hug":
                is_welcome = closeness.reaches(self._tone, "friend") and not self._is_quarrelling
                return "hug_welcome" if is_welcome else "hug_declined"
            case "rival":
                minds = self._standing != "friend" or self._bond.figures["attachment"] >= _ATTACHED
                is_rested = not self._manner.times("jealous", since=self._turn - _JEALOUS_TURNS)
                return "jealous" if minds and is_rested else "unbothered"
            case "break_up" if self._standing in flutter.TOGETHER:
                return "breakup"
            case "asks_changes":
                return "reads_changes" if self._manner.changes else "no_changes"
        return None

    def _embarrassed(self, gesture: Gesture) -> Response:
        rung, is_praise = self.rung, gesture == "praise"
        if rung >= 2:
            return "flares" if rung == 2 or not is_praise else "flattered_out"
        if gesture == "tease" and len(self._state.stage.in_earshot) > 2:
            return "teased_in_company"
        if rung:
            return "praised_again" if is_praise else "teased_again"
        return "praised" if is_praise else "teased" if gesture == "tease" else "caught"

    def _to_romance(self, gesture: Gesture) -> Response:
        standing, is_awkward = self._standing, self._tie.awkward_from is not None
        is_together, is_at_peace = standing in flutter.TOGETHER, not self._is_quarrelling
        was_refused = self._manner.times(*_PUSHES, since=self._turn - _PUSH_TURNS)
        if is_together and not is_at_peace:
            return "sulks"
        if is_together:
            return _TOGETHER.get(gesture) or self._to_a_proposal()
        is_ready = (
            standing == "ambiguous"
            and is_at_peace
            and not is_awkward
            and closeness.reaches(self._tone, "friend")
        )
        if is_ready and gesture in ("confess", "touch"):
            return "confession_accepted" if gesture == "confess" else "touch_welcome"
        if was_refused > (gesture in ("flirt", "confess")):
            return "pushed_too_far"
        if gesture == "flirt":
            is_welcome = standing != "friend" and is_at_peace
            return "awkward" if is_awkward else "flirt_welcome" if is_welcome else "flirt_deflected"
        if gesture != "confess":
            return "too_fast"
        if is_awkward:
            return "awkward"
        return "confession_declined" if standing == "friend" else "confession_not_yet"

    def _to_a_proposal(self) -> Response:
        if self._standing == "partners":
            return "love_returned"
        has_waited = self._tie.since and self._state.stage.time - self._tie.since >= _SHORTEST_COURTSHIP
        is_sure = self._tone == "bonded" and self._bond.figures["trust"] >= _TRUST_TO_SAY_YES
        return "proposal_accepted" if has_waited and is_sure else "proposal_not_yet"
