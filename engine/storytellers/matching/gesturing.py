"""What a line must show before it is taken for a move that hurts, tells of the player, or passes the night.

A move's gesture is felt whenever the reader finds none, so a mere likeness must not be enough.
"""

import re

from engine.language.appraisal import HURTFUL
from engine.language.gestures import Gesture
from engine.storytellers.matching.parsing import Parsed
from engine.storytellers.matching.repertoire import Intent
from engine.storytellers.matching.scoring import TOPIC, Fit, Phrase

_OF_THE_PLAYER: tuple[Gesture, ...] = ("good_news", "bad_news", "worry", "tired")
# The least coverage and focus.
_CLOSE, _CLOSE_WHEN_HURTFUL = (0.7, 0.55), (0.75, 0.8)

_YOU = re.compile(r"\b(?:you|your|u)\b|[你您]")
_DENIED_TWICE = re.compile(r"(?:不是|并非|没有?|不会|怎么会|哪会)不|(?:not|n't) (?:that|like|as if) i\b")
_PAST = re.compile(r"\b(?:had|was|were|did(?:n'?t)?|slept|went)\b|昨|睡得|睡了个|做了")
_SOME_OTHER_DAY = (
    r"(?<!see you )(?<!until )(?<!till )(?<!back )"
    r"\bnext (?:week|month|year|spring|summer|autumn|winter|\w+day)\b"
    r"|\b(?:in|from|this) (?:january|february|march|april|may|june|july|august|september|october|november"
    r"|december|the (?:spring|summer|autumn|fall|winter)|spring|summer|autumn|winter)\b"
    r"|\b(?:from|starting|on) \w+day\b|\b(?:some ?time|some ?day|at christmas)\b"
    r"|下个?(?:月|周|星期|礼拜)(?!再?见|才?回)|明年|[月年]底|[暑寒]假|过年|[一二三四五六七八九十\d]月份?"
)
_LATER, _ONLY_LATER = re.compile(_SOME_OTHER_DAY), re.compile(rf"\W*(?:{_SOME_OTHER_DAY})\W*")


def bears_out(intent: Intent, phrase: Phrase, fit: Fit, line: Parsed, read: Gesture | None) -> bool:
    """`read` is the gesture that the reader finds in the line."""
    gesture, clauses = intent.move.gesture, [line[index].clause for index in fit.clauses]
    texts = [clause.text for clause in clauses]
    is_denied = any(each.negated for each in clauses) and not any(p.clause.negated for p in phrase.parts)
    if intent.ends_the_day:
        is_later = any(map(_LATER.search, texts)) or any(_ONLY_LATER.fullmatch(p.clause.text) for p in line)
        return not (is_denied or is_later or any(map(_PAST.search, texts)))
    if gesture is None or gesture == read:
        return True
    if gesture in HURTFUL:
        if read in HURTFUL:
            return True
        # "Shut up" may be delight, unless it is all that is said.
        is_one_word = phrase.parts[0].clause is TOPIC or sum(len(p.words) for p in phrase.parts) == 1
        return (
            read in (None, "laugh")
            and not (is_denied or any(map(_DENIED_TWICE.search, texts)))
            and not (is_one_word and len(clauses) < len(line))
            and _is_within(fit, _CLOSE_WHEN_HURTFUL)
        )
    if gesture in _OF_THE_PLAYER:
        is_of_another = any(each.subject == "other" or _YOU.search(each.text) for each in clauses)
        return not (is_denied or is_of_another) and _is_within(fit, _CLOSE)
    if gesture == "farewell":
        return not is_denied and _is_within(fit, _CLOSE)
    return not is_denied


def _is_within(fit: Fit, least: tuple[float, float]) -> bool:
    return fit.coverage >= least[0] and fit.focus >= least[1]
