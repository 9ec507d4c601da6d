"""Reads from the English narration beside a quotation who says it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.canon.cues import Cue, Mention
from engine.canon.hearing import english_words as words
from engine.canon.hearing.english_tokens import STOPS, Found, Token, sentences_of, speech_verb

_LEADS_IN = frozenset(",:—(")
_SHOWING = words.listed("said says read reads ran")
_SUBORDINATING = words.listed(
    "when as while after before if because since though although until that which whom what where"
)
_LONGEST_TAG, _LONGEST_PHRASE = 24, 6


class Run(NamedTuple):
    """A stretch of narration, or the inside of a quotation."""

    tokens: Sequence[Token]
    people: Sequence[Found]

    def starting_at(self, at: int) -> Found | None:
        return next((each for each in self.people[:8] if each.first == at), None)

    def within(self, sentence: range) -> list[Found]:
        return [each for each in self.people if each.first in sentence]


def cue_for(before: Run, said: Run, after: Run, earlier: Run | None) -> Cue:
    """`earlier` is the paragraph before, if that is narration and nothing comes between them."""
    if _is_only_cited(before, said, after) or _is_written(before, after):
        return Cue("unspoken")
    return (
        _tag_after(said, after)
        or _tag_before(before)
        or (earlier and _tag_before(earlier))
        or _beat(before, after)
        or Cue()
    )


def _is_only_cited(before: Run, said: Run, after: Run) -> bool:
    length = sum(token.is_word for token in said.tokens)
    if not before.tokens or not before.tokens[-1].is_word:
        return length == 0
    last = before.tokens[-1]
    if last.low in words.NAMING and last.low != "called":
        return length <= _LONGEST_PHRASE
    is_a_sentence = bool(said.tokens) and said.tokens[0].is_capital and said.tokens[-1].low in "!?"
    is_told = any(token.low in words.SPEAKING - {"called"} for token in before.tokens[-4:])
    return length <= _LONGEST_PHRASE and not (is_a_sentence or is_told or _tag_after(said, after))


def _is_written(before: Run, after: Run) -> bool:
    """As in "The sign on the door said", and in "read the label"."""
    leading = [token.low for token in before.tokens[-3:] if token.low not in _LEADS_IN]
    following = [token.low for token in after.tokens[:4] if token.is_word][:3]
    if leading and leading[-1] in _SHOWING:
        sentence = list(sentences_of(before.tokens))[-1]
        opening = [token.low for token in before.tokens[sentence.start : sentence.start + 3]]
        return opening[0] in words.DETERMINERS and not words.WRITINGS.isdisjoint(opening)
    is_inverted = len(following) == 3 and following[0] in _SHOWING and following[1] in ("the", "a")
    return is_inverted and following[2] in words.WRITINGS


def _tag_after(said: Run, after: Run) -> Cue | None:
    tokens = after.tokens
    start = next((at for at, token in enumerate(tokens[:3]) if token.is_word), None)
    if start is None or tokens[0].low in STOPS:
        return None
    last = said.tokens[-1].low if said.tokens else ""
    runs_on = last == "," or tokens[0].low == "," or not tokens[start].is_capital
    if last == "." and not runs_on:
        return None
    if subject := after.starting_at(start):
        return _subject_first(after, subject, runs_on=runs_on)
    while start + 1 < len(tokens) and tokens[start].is_adverb:
        start += 1
    verb, end = speech_verb(tokens, start) or (tokens[start].low, start + 1)
    if not runs_on or not (verb in words.SPEAKING or tokens[start].is_verb):
        return None
    # Adverbs and adjectives may come between: "cried out poor little Ann".
    for at in range(end, min(len(tokens), end + 4)):
        if (subject := after.starting_at(at)) and (verb not in words.AUXILIARIES or _owns(subject)):
            return _tag(after, subject, verb, max(end, subject.after))
        if not tokens[at].is_word or tokens[at].low in words.PREPOSITIONS:
            break
    return None


def _subject_first(run: Run, subject: Found, *, runs_on: bool) -> Cue | None:
    tokens, at = run.tokens, subject.after
    if _owns(subject):
        return None
    for reach in range(at, min(len(tokens), at + 5)):
        if verb := speech_verb(tokens, reach):
            following = [token.low for token in tokens[verb[1] : verb[1] + 1]]
            if not runs_on and following and following[0] in ("nothing", "no", "that", "of", "for", "it"):
                return None
            is_next = all(token.is_adverb or token.low in words.AUXILIARIES for token in tokens[at:reach])
            opens_the_next = not runs_on and _leads_in(run) and len(list(sentences_of(tokens))) == 1
            if (runs_on or is_next) and not opens_the_next:
                return _tag(run, subject, *verb)
        if not tokens[reach].is_word:
            break
    return _tag(run, subject, "", at) if runs_on and subject.mention.role == "subject" else None


def _tag_before(run: Run) -> Cue | None:
    if not _leads_in(run) or not (sentences := list(sentences_of(run.tokens))):
        return None
    tokens, sentence = run.tokens, sentences[-1]
    people = run.within(sentence)
    for at in reversed(sentence[-_LONGEST_TAG:]):
        if not (verb := speech_verb(tokens, at)) or (
            at and tokens[at - 1].low in words.DETERMINERS - {"her"}
        ):
            continue
        own = [
            each for each in people if at - 4 <= each.after <= at and _only_helpers(tokens[each.after : at])
        ]
        inverted = [each for each in people if each.first == verb[1] and at == sentence.start]
        subject = next((each for each in (*own, *inverted) if not _owns(each)), None)
        if subject and (subject.mention.kind != "pronoun" or subject.mention.role == "subject"):
            return _tag(run, subject, *verb)
        subjects = _main_subjects(tokens, [each for each in people if each.after <= at])
        opening = [each for each in people[:1] if each.first == sentence.start and not _owns(each)]
        if doers := [*subjects[-1:], *opening]:
            cue = _tag(run, doers[-1], *verb)
            # With several clauses, the verb may belong to any of them.
            others = [each for each in people if each.mention.role == "subject" and each.after <= at]
            is_plain = len({each.mention.form for each in (*others, *doers)}) == 1
            return cue if is_plain else cue._replace(link="beat")
    return None


def _beat(before: Run, after: Run) -> Cue | None:
    """What is done just before a line says more than what is done after it, which may be a reaction."""
    nearest_first = [(before, each) for each in reversed(list(sentences_of(before.tokens))[-3:])]
    nearest_first += [(after, each) for each in list(sentences_of(after.tokens))[:1]]
    for run, sentence in nearest_first:
        people = run.within(sentence)
        if run is before and (voices := [each for each in people if _is_a_voice(run, each)]):
            return Cue(speaker=voices[-1].mention, link="tag" if _leads_in(run) else "beat")
        owners = [each for each in people if each.first == sentence.start and _owns(each)]
        if subjects := _main_subjects(run.tokens, people) or owners:
            return Cue(speaker=subjects[0].mention, link="beat")
    return None


def _is_a_voice(run: Run, found: Found) -> bool:
    """As in "then came a voice", and not as in "in a low voice"."""
    is_nobodys = found.mention.form.startswith(("a ", "an ", "another ")) and found.mention.form.endswith(
        "voice"
    )
    return is_nobodys and not (found.first and run.tokens[found.first - 1].low in words.PREPOSITIONS)


def _tag(run: Run, subject: Found, verb: str, end: int) -> Cue:
    rest = [token.low for token in run.tokens[end : end + 3]]
    is_inward = verb in words.THINKING or (verb == "told" and rest[:1] in (["herself"], ["himself"]))
    return Cue(
        manner="thought" if is_inward and "aloud" not in rest else "said",
        speaker=subject.mention,
        link="tag",
        addressee=_addressee(run, verb, max(end, subject.after)),
        turn="answers" if verb in words.ANSWERING else "goes_on" if verb in words.GOING_ON else "",
    )


def _addressee(run: Run, verb: str, end: int) -> Mention | None:
    for each in run.people:
        if end <= each.first <= end + _LONGEST_PHRASE and not _owns(each):
            between = [token.low for token in run.tokens[end : each.first]]
            is_object = not between and verb in ("told", "asked", "assured", "informed", "reminded")
            is_faced = between[-1:] in (["to"], ["addressing"], ["at"]) and STOPS.isdisjoint(between)
            if (is_object or is_faced) and not each.mention.form.endswith("self"):
                return each.mention
    return None


def _main_subjects(tokens: Sequence[Token], people: Sequence[Found]) -> list[Found]:
    subjects = [each for each in people if each.mention.role == "subject"]
    main = [each for each in subjects if not each.first or tokens[each.first - 1].low not in _SUBORDINATING]
    return main or subjects


def _leads_in(run: Run) -> bool:
    return bool(run.tokens) and (run.tokens[-1].is_word or run.tokens[-1].low in _LEADS_IN)


def _only_helpers(tokens: Sequence[Token]) -> bool:
    relative = 2 if [token.low for token in tokens[:2]] == [",", "who"] else 0
    return all(token.is_adverb or token.low in words.AUXILIARIES for token in tokens[relative:])


def _owns(found: Found) -> bool:
    return found.mention.role == "possessive"
