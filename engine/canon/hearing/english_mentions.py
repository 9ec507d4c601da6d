"""Finds the people in a run of English words."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.canon.cues import Gender, Mention
from engine.canon.hearing import english_words as words
from engine.canon.hearing.english_given_names import GENDERS
from engine.canon.hearing.english_roles import role_in_narration, role_in_speech
from engine.canon.hearing.english_tokens import (
    Found,
    Token,
    bare,
    is_a_name_word,
    is_possessive,
    opens_sentence,
    speech_verb,
    title_gender,
    token_at,
)

_LONGEST_NAME, _LONGEST_DESCRIPTION = 5, 6
_OF_AGE_OR_SIZE = ("old", "young", "little", "poor", "good", "one")
_OR_ADJECTIVES = ("other", "elder", "younger", "first", "second", "third", "one")
_ALSO_WORDS = words.listed("Will May Mark Rose Grace Bill Frank Sue Rob Jack Drew Penny Victor")
_KNOWN_AS = re.compile(
    r"[,(—] (?:whom (?:\w+ ){1,3}called"
    r"|(?:who was )?(?:\w+ )?(?:known (?:to (?:\w+ ){1,3})?as|called|nicknamed)|alias)"
)
_MONTHS = words.listed("March April May June August")
_OF_A_DATE = words.listed("in till until since last next early late")


@dataclass(frozen=True)
class Capitals:
    """Tells a name from a word that has a capital only because it opens a sentence."""

    known: Container[str]
    within: frozenset[str]
    small: frozenset[str]

    @classmethod
    def of(cls, runs: Iterable[Sequence[Token]], known: Container[str]) -> "Capitals":
        within, small = set(), set()
        for tokens in runs:
            for at, token in enumerate(tokens):
                if not token.is_capital:
                    small.add(token.low)
                elif not opens_sentence(tokens, at) or _stands_alone_as_a_subject(tokens, at):
                    within.add(bare(token))
        return cls(known, frozenset(within), frozenset(small))

    def opens_with_a_name(self, tokens: Sequence[Token], at: int) -> bool:
        word = bare(tokens[at])
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        if word.lower() in self.small or word in _ALSO_WORDS:
            is_used_so = following is None or following.is_verb or following.low in ",!?"
            return (word in self.known or word in self.within) and (is_used_so or is_a_name_word(following))
        if word in self.known or word in self.within or word.lower() in GENDERS:
            return True
        is_a_verb = word.endswith(("ing", "ly", "ed"))
        return not is_a_verb and is_a_name_word(following) and title_gender(following) is None


def people_in(tokens: Sequence[Token], capitals: Capitals, *, quoted: bool) -> list[Found]:
    found: list[Found] = []
    at = 0
    while at < len(tokens):
        each = _name_at(tokens, at, capitals) or (None if quoted else _nameless_at(tokens, at))
        if each:
            role = (role_in_speech if quoted else role_in_narration)(tokens, each)
            owner = "" if quoted else _known_as(tokens, found, each)
            found.append(
                each._replace(mention=each.mention._replace(role=role, quoted=quoted, alias_of=owner))
            )
        at = each.after if each else at + 1
    return found


def _known_as(tokens: Sequence[Token], earlier: Sequence[Found], found: Found) -> str:
    """Whose other name it is, as in "Ann Gale, whom her friends called Wren"."""
    owner = next((each for each in reversed(earlier[-3:]) if each.mention.kind == "name"), None)
    if owner is None or found.mention.kind not in ("name", "epithet") or found.first - owner.after > 10:
        return ""
    between = " ".join(token.low for token in tokens[owner.after : found.first])
    return owner.mention.form if _KNOWN_AS.fullmatch(between) else ""


def _name_at(tokens: Sequence[Token], first: int, capitals: Capitals) -> Found | None:
    has_article = tokens[first].low in ("the", "a", "an")
    start = first + has_article
    if (
        tokens[first].text in ("aunt", "uncle")
        and is_a_name_word(token_at(tokens, first + 1))
        and (kin := _name_at(tokens, first + 1, capitals))
    ):
        title = tokens[first]
        form, gender = f"{title.text.capitalize()} {kin.mention.form}", words.TITLES[title.low]
        return Found(first, kin.after, Mention(title.start, kin.mention.end, "name", form, gender))
    while has_article and start < len(tokens) and tokens[start].text in _OF_AGE_OR_SIZE:
        start += 1
    if start == len(tokens) or not is_a_name_word(tokens[start]):
        return None
    if tokens[start].text in _MONTHS and start and tokens[start - 1].low in _OF_A_DATE:
        return None
    is_titled = title_gender(tokens[start]) is not None and is_a_name_word(token_at(tokens, start + 1))
    if not is_titled and opens_sentence(tokens, start) and not capitals.opens_with_a_name(tokens, start):
        return None
    parts = list(_parts_of_a_name(tokens, start))
    if bare(parts[0]).rstrip(".") in words.ABBREVIATED and len(parts) == 1:
        return None
    form = " ".join(map(bare, parts))
    gender = title_gender(parts[0]) or GENDERS.get(bare(parts[0]).lower(), "")
    after, end = start + len(parts), parts[-1].start + len(bare(parts[-1]))
    gender = _said_to_be(tokens, after) or gender
    if has_article and not is_titled:
        gender = title_gender(parts[0]) or title_gender(parts[-1]) or words.CALLINGS.get(parts[-1].low, "")
        return Found(first, after, Mention(tokens[first].start, end, "epithet", f"The {form}", gender))
    return Found(start, after, Mention(parts[0].start, end, "name", form, gender))


def _said_to_be(tokens: Sequence[Token], after: int) -> Gender:
    """As in "Pip was a small girl"."""
    following = [token.low for token in tokens[after : after + 4]]
    if following[:2] not in (["was", "a"], ["was", "an"], ["is", "a"], ["is", "an"]):
        return ""
    return next(filter(None, map(words.ANYBODY.get, following[2:])), "")


def _parts_of_a_name(tokens: Sequence[Token], start: int) -> Iterator[Token]:
    for at in range(start, min(len(tokens), start + _LONGEST_NAME)):
        token = tokens[at]
        joins = token.low in words.PARTICLES and is_a_name_word(token_at(tokens, at + 1))
        # In "told Anne Mr. Bell had come" a second name begins.
        begins_another = at > start and token.text[:-1] in words.ABBREVIATED - {"St"}
        if not (joins or is_a_name_word(token)) or (begins_another and title_gender(tokens[at - 1]) is None):
            return
        yield token
        if is_possessive(token):
            return


def _nameless_at(tokens: Sequence[Token], at: int) -> Found | None:
    token = tokens[at]
    if token.low in words.DETERMINERS and (described := _description_at(tokens, at)):
        return described
    word = token.low.partition("'")[0]
    if word in words.PRONOUNS:
        return Found(at, at + 1, Mention(token.start, token.end, "pronoun", word, words.PRONOUNS[word]))
    if (word == "i" and token.is_capital) or word in words.FIRST_PERSON:
        return Found(at, at + 1, Mention(token.start, token.end, "narrator", "I" if word == "i" else word))
    if word == "it" and (speech_verb(tokens, at + 1) or (at == 1 and speech_verb(tokens, 0))):
        return Found(at, at + 1, Mention(token.start, token.end, "pronoun", word, "n"))
    if word in ("they", "we", "someone", "somebody", "everyone", "everybody"):
        return Found(at, at + 1, Mention(token.start, token.end, "description", word))
    return None


def _description_at(tokens: Sequence[Token], first: int) -> Found | None:
    """Any noun is a person if it speaks, and otherwise only one that is known to be."""
    follows_a_verb, head = first > 0 and speech_verb(tokens, 0) is not None and first <= 2, None
    for at in range(first + 1, min(len(tokens), first + 1 + _LONGEST_DESCRIPTION)):
        token = tokens[at]
        is_an_adjective = token.low in _OF_AGE_OR_SIZE
        if token.low == "," and head is None and first + 1 < at and tokens[first].low in ("a", "an"):
            continue
        if head is None and token.is_verb and at > first + 1:
            break
        if not token.is_word or token.is_capital or (token.low in words.SMALL_WORDS and not is_an_adjective):
            break
        if head is not None and (token.is_verb or token.is_adverb or token.low.endswith("ing")):
            break
        noun = bare(token)
        speaks = follows_a_verb or (first == 0 and speech_verb(tokens, at + 1) is not None)
        if noun in words.ANYBODY or noun in words.CALLINGS or (speaks and not is_an_adjective):
            head = at
        if is_possessive(token) or (
            head is not None and noun in words.ANYBODY and noun not in _OR_ADJECTIVES
        ):
            break
    if head is None or is_a_name_word(token_at(tokens, head + 1)):
        return None
    noun = bare(tokens[head])
    is_fixed = tokens[first].low == "the" or (tokens[first].low == "my" and noun in words.ONLY_ONE)
    form = " ".join(
        [
            tokens[first].low.capitalize() if is_fixed else tokens[first].low,
            *(bare(each) for each in tokens[first + 1 : head + 1] if each.is_word),
        ]
    )
    gender = words.ANYBODY.get(noun) or words.CALLINGS.get(noun, "")
    end = tokens[head].start + len(noun)
    kind: Literal["epithet", "description"] = "epithet" if is_fixed else "description"
    return Found(first, head + 1, Mention(tokens[first].start, end, kind, form, gender))


def _stands_alone_as_a_subject(tokens: Sequence[Token], at: int) -> bool:
    """A name that only ever opens sentences still shows itself by speaking."""
    return speech_verb(tokens, at + 1) is not None and tokens[at + 1].low.endswith(("ed", "said", "says"))
