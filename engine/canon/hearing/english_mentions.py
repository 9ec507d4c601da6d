"""Finds the people in a run of English words."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.canon.cues import Gender, Mention
from engine.canon.hearing import english_words as words
from engine.canon.hearing.english_given_names import GENDERS
from engine.canon.hearing.english_tokens import STOPS, Token, opens_sentence, speech_verb

Role = Literal["subject", "vocative", "possessive", "other"]
_LONGEST_NAME, _LONGEST_DESCRIPTION, _LONGEST_ASIDE = 5, 6, 14
_FOND = words.listed("my dear dearest darling poor good old little young sweet own o oh")
_GREETING = words.listed("hello hi hey morning night evening bye good-bye goodbye thanks yes no")
_OF_AGE_OR_SIZE = ("old", "young", "little", "poor", "good", "one")
_OR_ADJECTIVES = ("other", "elder", "younger", "first", "second", "third", "one")
_ALSO_WORDS = words.listed("Will May Mark Rose Grace Bill Frank Sue Rob Jack Drew Penny Victor")
_MONTHS = words.listed("March April May June August")
_OF_A_DATE = words.listed("in till until since last next early late")
_PAUSES = STOPS | frozenset(",;:—…")


class Found(NamedTuple):
    first: int
    after: int
    """Both count tokens."""
    mention: Mention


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
                    within.add(_bare(token))
        return cls(known, frozenset(within), frozenset(small))

    def opens_with_a_name(self, tokens: Sequence[Token], at: int) -> bool:
        word = _bare(tokens[at])
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        if word.lower() in self.small or word in _ALSO_WORDS:
            is_used_so = following is None or following.is_verb or following.low in ",!?"
            return (word in self.known or word in self.within) and (is_used_so or _is_a_name_word(following))
        if word in self.known or word in self.within or word.lower() in GENDERS:
            return True
        is_a_verb = word.endswith(("ing", "ly", "ed"))
        return not is_a_verb and _is_a_name_word(following) and _title(following) is None


def people_in(tokens: Sequence[Token], capitals: Capitals, *, quoted: bool) -> list[Found]:
    found, at = [], 0
    while at < len(tokens):
        each = _name_at(tokens, at, capitals) or (None if quoted else _nameless_at(tokens, at))
        if each:
            role = _role_in_speech(tokens, each) if quoted else _role_in_narration(tokens, each)
            found.append(each._replace(mention=each.mention._replace(role=role, quoted=quoted)))
        at = each.after if each else at + 1
    return found


def _name_at(tokens: Sequence[Token], first: int, capitals: Capitals) -> Found | None:
    has_article = tokens[first].low in ("the", "a", "an")
    start = first + has_article
    if (
        tokens[first].text in ("aunt", "uncle")
        and _is_a_name_word(_at(tokens, first + 1))
        and (kin := _name_at(tokens, first + 1, capitals))
    ):
        title = tokens[first]
        form, gender = f"{title.text.capitalize()} {kin.mention.form}", words.TITLES[title.low]
        return Found(first, kin.after, Mention(title.start, kin.mention.end, "name", form, gender))
    while has_article and start < len(tokens) and tokens[start].text in _OF_AGE_OR_SIZE:
        start += 1
    if start == len(tokens) or not _is_a_name_word(tokens[start]):
        return None
    if tokens[start].text in _MONTHS and start and tokens[start - 1].low in _OF_A_DATE:
        return None
    is_titled = _title(tokens[start]) is not None and _is_a_name_word(_at(tokens, start + 1))
    if not is_titled and opens_sentence(tokens, start) and not capitals.opens_with_a_name(tokens, start):
        return None
    parts = list(_parts_of_a_name(tokens, start))
    if _bare(parts[0]).rstrip(".") in words.ABBREVIATED and len(parts) == 1:
        return None
    form = " ".join(map(_bare, parts))
    gender = _title(parts[0]) or GENDERS.get(_bare(parts[0]).lower(), "")
    after, end = start + len(parts), parts[-1].start + len(_bare(parts[-1]))
    if has_article and not is_titled:
        gender = _title(parts[0]) or _title(parts[-1]) or words.CALLINGS.get(parts[-1].low, "")
        return Found(first, after, Mention(tokens[first].start, end, "epithet", f"The {form}", gender))
    return Found(start, after, Mention(parts[0].start, end, "name", form, gender))


def _parts_of_a_name(tokens: Sequence[Token], start: int) -> Iterator[Token]:
    for at in range(start, min(len(tokens), start + _LONGEST_NAME)):
        token = tokens[at]
        joins = token.low in words.PARTICLES and _is_a_name_word(_at(tokens, at + 1))
        # In "told Anne Mr. Bell had come" a second name begins.
        begins_another = at > start and token.text[:-1] in words.ABBREVIATED - {"St"}
        if not (joins or _is_a_name_word(token)) or (begins_another and _title(tokens[at - 1]) is None):
            return
        yield token
        if _is_possessive(token):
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
        noun = _bare(token)
        speaks = follows_a_verb or (first == 0 and speech_verb(tokens, at + 1) is not None)
        if noun in words.ANYBODY or noun in words.CALLINGS or (speaks and not is_an_adjective):
            head = at
        if _is_possessive(token) or (
            head is not None and noun in words.ANYBODY and noun not in _OR_ADJECTIVES
        ):
            break
    if head is None or _is_a_name_word(_at(tokens, head + 1)):
        return None
    noun = _bare(tokens[head])
    is_fixed = tokens[first].low == "the" or (tokens[first].low == "my" and noun in words.ONLY_ONE)
    form = " ".join(
        [
            tokens[first].low.capitalize() if is_fixed else tokens[first].low,
            *(_bare(each) for each in tokens[first + 1 : head + 1] if each.is_word),
        ]
    )
    gender = words.ANYBODY.get(noun) or words.CALLINGS.get(noun, "")
    end = tokens[head].start + len(noun)
    kind: Literal["epithet", "description"] = "epithet" if is_fixed else "description"
    return Found(first, head + 1, Mention(tokens[first].start, end, kind, form, gender))


def _role_in_narration(tokens: Sequence[Token], found: Found) -> Role:
    form = found.mention.form
    if form in ("he", "she", "I", "it", "they", "we"):
        return "subject"
    if found.mention.kind in ("pronoun", "narrator"):
        following = _at(tokens, found.after)
        owns = form == "her" and following and following.is_word and following.low not in words.SMALL_WORDS
        return "possessive" if owns or form in ("his", "my") else "other"
    if _is_possessive(tokens[found.after - 1]):
        return "possessive"
    before = tokens[found.first - 1].low if found.first else ""
    # Whoever the narration brings in with "a" is what it goes on to speak of.
    if form.startswith(("a ", "an ")) and before not in (
        "like",
        "as",
        "of",
        "for",
        "such",
        "not",
        "is",
        "was",
    ):
        return "subject"
    if found.first in (1, 2) and (verb := speech_verb(tokens, 0)) and verb[1] == found.first:
        return "subject"
    is_governed = before in words.PREPOSITIONS and not (before == "for" and _pauses(tokens, found.first - 2))
    return "subject" if not is_governed and _has_a_verb(tokens, found) else "other"


def _has_a_verb(tokens: Sequence[Token], found: Found) -> bool:
    at = found.after
    while (token := _at(tokens, at)) and (token.is_adverb or token.low in ("herself", "himself")):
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


def _role_in_speech(tokens: Sequence[Token], found: Found) -> Role:
    if _is_possessive(tokens[found.after - 1]):
        return "possessive"
    at = found.first - 1
    while at >= 0 and tokens[at].low in _FOND:
        at -= 1
    is_set_off = _pauses(tokens, at) or tokens[at].low in _GREETING
    if found.mention.kind != "name" or not is_set_off or not _pauses(tokens, found.after):
        return "other"
    following, further = _at(tokens, found.after), _at(tokens, found.after + 1)
    is_whole_sentence = opens_sentence(tokens, at + 1) and (following is None or following.low in ".?")
    is_described = following and following.low == "," and further and further.low in ("who", "whom", "whose")
    # "My brother, Tom, has come" and "Ann, Tom, and I" call nobody.
    is_apposed = at > 1 and tokens[at].low == "," and _is_a_person(tokens, at - 1)
    return "other" if is_whole_sentence or is_described or is_apposed else "vocative"


def _is_a_person(tokens: Sequence[Token], at: int) -> bool:
    is_kin = tokens[at].low in words.ANYBODY and tokens[at - 1].low in ("my", "your", "his", "her", "our")
    return is_kin or (_is_a_name_word(tokens[at]) and tokens[at - 1].low == ",")


def _stands_alone_as_a_subject(tokens: Sequence[Token], at: int) -> bool:
    """A name that only ever opens sentences still shows itself by speaking."""
    return speech_verb(tokens, at + 1) is not None and tokens[at + 1].low.endswith(("ed", "said", "says"))


def _pauses(tokens: Sequence[Token], at: int) -> bool:
    return not 0 <= at < len(tokens) or tokens[at].low in _PAUSES


def _at(tokens: Sequence[Token], at: int) -> Token | None:
    return tokens[at] if at < len(tokens) else None


def _is_a_name_word(token: Token | None) -> bool:
    if token is None or not token.is_capital:
        return False
    word = _bare(token).lower()
    if word in words.TITLES or token.text.endswith("."):
        return True
    is_shouted = token.text.isupper()
    return not (is_shouted or "'" in word[2:] or word in words.NO_NAME or word in words.SMALL_WORDS)


def _title(token: Token | None) -> Gender | None:
    return words.TITLES.get(token.low.rstrip(".")) if token else None


def _is_possessive(token: Token) -> bool:
    return token.low.endswith("'s")


def _bare(token: Token) -> str:
    word = token.text[:-2] if _is_possessive(token) else token.text
    return word.capitalize() if word.endswith(".") or word.isupper() else word
