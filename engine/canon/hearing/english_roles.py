"""Whether someone who is mentioned in English acts, is called to, or is only spoken of."""

from collections.abc import Sequence
from typing import Literal

from engine.canon.hearing import english_words as words
from engine.canon.hearing.english_tokens import (
    STOPS,
    Found,
    Token,
    is_a_name_word,
    is_possessive,
    opens_sentence,
    speech_verb,
    token_at,
)

Role = Literal["subject", "vocative", "possessive", "other"]
_LONGEST_ASIDE = 14
_FOND = words.listed("my dear dearest darling poor good old little young sweet own o oh")
_GREETING = words.listed("hello hi hey morning night evening bye good-bye goodbye thanks yes no")
_COMPARING = words.listed("like as of for such not is was")
_MEETING = words.listed("saw beheld perceived found met")
_PAUSES = STOPS | frozenset(",;:—…")


def role_in_narration(tokens: Sequence[Token], found: Found) -> Role:
    form = found.mention.form
    if form in ("he", "she", "I", "it", "they", "we"):
        return "subject"
    if found.mention.kind in ("pronoun", "narrator"):
        following = token_at(tokens, found.after)
        owns = form == "her" and following and following.is_word and following.low not in words.SMALL_WORDS
        return "possessive" if owns or form in ("his", "my") else "other"
    if is_possessive(tokens[found.after - 1]):
        return "possessive"
    before = tokens[found.first - 1].low if found.first else ""
    # Whoever the narration brings in with "a" or "saw" is what it goes on to speak of.
    if (form.startswith(("a ", "an ")) and before not in _COMPARING) or before in _MEETING:
        return "subject"
    if found.first in (1, 2) and (verb := speech_verb(tokens, 0)) and verb[1] == found.first:
        return "subject"
    is_governed = before in words.PREPOSITIONS and not (before == "for" and _pauses(tokens, found.first - 2))
    return "subject" if not is_governed and _has_a_verb(tokens, found) else "other"


def _has_a_verb(tokens: Sequence[Token], found: Found) -> bool:
    at = found.after
    while (token := token_at(tokens, at)) and (token.is_adverb or token.low in ("herself", "himself")):
        at += 1
    if token is None or token.is_verb:
        return token is not None
    is_an_object = found.first and tokens[found.first - 1].is_verb
    if token.low == "who" or (token.low in (",", "(") and not is_an_object):
        # "Ann, who had heard it all, said".
        aside = range(at + 1, min(len(tokens) - 1, at + _LONGEST_ASIDE))
        return token.low == "who" or any(
            tokens[each].low in ",)" and tokens[each + 1].is_verb for each in aside
        )
    is_present_tense = token.low.endswith("s") and token.low not in words.SMALL_WORDS
    return opens_sentence(tokens, found.first) and (is_present_tense or token.low.endswith("n't"))


def role_in_speech(tokens: Sequence[Token], found: Found) -> Role:
    if is_possessive(tokens[found.after - 1]):
        return "possessive"
    at = found.first - 1
    while at >= 0 and tokens[at].low in _FOND:
        at -= 1
    is_set_off = _pauses(tokens, at) or tokens[at].low in _GREETING
    if found.mention.kind != "name" or not is_set_off or not _pauses(tokens, found.after):
        return "other"
    following, further = token_at(tokens, found.after), token_at(tokens, found.after + 1)
    # "Ann!" calls her, but "Miss Ann Gale!" only wonders at her.
    ends = ".?" if found.after - found.first < 3 else ".?!"
    is_whole_sentence = opens_sentence(tokens, at + 1) and (following is None or following.low in ends)
    is_described = following and following.low == "," and further and further.low in ("who", "whom", "whose")
    # "My brother, Tom, has come" and "Ann, Tom, and I" call nobody.
    is_apposed = at > 1 and tokens[at].low == "," and _is_a_person(tokens, at - 1)
    return "other" if is_whole_sentence or is_described or is_apposed else "vocative"


def _is_a_person(tokens: Sequence[Token], at: int) -> bool:
    is_owned = any(token.low in ("my", "your", "his", "her", "our") for token in tokens[max(0, at - 3) : at])
    is_kin = is_owned and any(
        tokens[at].low in nouns for nouns in (words.ANYBODY, words.CALLINGS, words.TITLES)
    )
    return is_kin or (is_a_name_word(tokens[at]) and tokens[at - 1].low == ",")


def _pauses(tokens: Sequence[Token], at: int) -> bool:
    return not 0 <= at < len(tokens) or tokens[at].low in _PAUSES
