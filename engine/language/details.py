"""The small personal things that a player tells about themselves.

A false detail that she repeats is worse than one that she missed, so every doubt is settled against it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from engine.language import companions
from engine.language.corrections import put_right
from engine.language.detail import Detail, DetailKind
from engine.language.detail_questions import slot_asked_about
from engine.language.detail_words import PEOPLE
from engine.language.particulars import particulars_in
from engine.language.reconciling import Known
from engine.language.statements import LONGEST_READ, Statement, statements_in
from engine.language.writing import fold, mentions

__all__ = ["Detail", "DetailKind", "details_in", "slot_asked_about", "slots_spoken_of"]

MOST_IN_A_LINE = 8
_MOST_WEIGHED = 16
"""Whether a clause is asserted is the costly question."""
_OF_ONESELF = re.compile(r"\b(?:i|im|ive|my|me|we|our|name'?s)\b|[我俺咱家]|本人|今年")
_NO_SUBJECT = (
    r"(?:(?:just|recently|never|always) )?(?:got (?:an?|two|three) |lost my |been living |grew up |turned \d"
    r"|moved to |liked |loved |quit my |adopted )"
    r"|(?:上个?[月周]|去年|最近|现在|刚刚?|从小就?|平时){0,2}(?:住在|搬[到来]|最喜欢|最讨厌|最怕|养了)"
)
_UNSAID_SUBJECT = re.compile(_NO_SUBJECT)
_SHARED_SUBJECT = re.compile(
    rf"{_NO_SUBJECT}|(?:live|work|have|am|love|like|hate|study) |(?:现在|也)?[是在住喜讨怕来对]"
)
_NAMES = re.compile(r"\b(?:call|name)|[叫名]")
_ELDER = re.compile("爷爷|奶奶|外[公婆]|姥[姥爷]|爸爸|妈妈")


def details_in(
    line: str, context: Detail | None = None, known: Iterable[Detail] = (), cast: Collection[str] = ()
) -> list[Detail]:
    """Only what is asserted. `context` is the detail that was just being talked of.

    `known` is what was told before, the newest first. It is read only if the line needs it.
    The names of the story's `cast` are taken for a pet's or a relative's only where the line says so.
    """
    plain = fold(line[:LONGEST_READ])
    tells_of_a_death = companions.may_tell_of_a_death(plain)
    if not (context or tells_of_a_death or _OF_ONESELF.search(plain) or _UNSAID_SUBJECT.search(plain)):
        return []
    earlier, statements = Known(known), statements_in(line)
    by_slot: dict[str, Detail] = {}
    for detail in _told(
        statements, context and earlier.in_full(context), earlier if tells_of_a_death else None
    ):
        if detail.value and not _NAMES.search(plain) and fold(detail.value) in map(fold, cast):
            if detail.kind not in ("pet", "person"):
                continue
            detail = companions.companion(detail.about, gone=detail.gone)
        if detail.value or detail.gone or detail.slot not in by_slot:
            by_slot[detail.slot] = detail
        if len(by_slot) == MOST_IN_A_LINE:
            break
    named = {each.about for each in by_slot.values() if each.value}
    return earlier.reconciled([each for each in by_slot.values() if each.value or _is_news(each, named)])


def slots_spoken_of(line: str, known: Iterable[Detail]) -> list[str]:
    """Of those that it names, or calls "my cat". The living come first."""
    plain = fold(line[:LONGEST_READ])
    kinds = set(map(companions.about_of, companions.mentions_in(plain)))
    named = [
        each
        for each in known
        if each.kind not in ("name", "age", "other")
        and (
            (
                each.kind in ("pet", "person")
                and not kinds.isdisjoint((each.about, each.about.partition(":")[0]))
            )
            or (each.value and fold(each.value) in plain and mentions(plain, each.value))
        )
    ]
    named.sort(key=lambda each: each.kind not in ("pet", "person"))
    return list(dict.fromkeys(each.slot for each in named))


def _is_news(nameless: Detail, named: set[str]) -> bool:
    if nameless.gone:
        return True
    return nameless.about not in named and (nameless.kind == "pet" or bool(PEOPLE[nameless.about].measure))


def _told(statements: Sequence[Statement], context: Detail | None, mortal: Known | None) -> Iterator[Detail]:
    in_hand = context if context and context.kind in ("pet", "person") else None
    may_list = of_oneself = False
    weighed = 0
    for index, said in enumerate(statements):
        found = companions.more_of(said, in_hand) if in_hand else []
        if in_hand and may_list and said.before and not found:
            found = companions.listed_after(said, in_hand)
        may_list = bool(found) and may_list and "," in said.after
        if not found:
            whole = _with_subject(said, goes_on=of_oneself, opens=not in_hand)
            about_them = companions.named_before(statements[index - 1], said) if index else []
            about_them = about_them or companions.companions_in(whole)
            found = [*particulars_in(whole), *about_them]
            may_list = bool(about_them) and not found[-1].value and companions.ends_with_one(whole)
        if mortal and not found:
            found = [
                each._replace(gone=True) for each in mortal.companions() if companions.has_died(said, each)
            ]
        if context and not found:
            found = put_right(statements, index, context)
        if (weighed := weighed + bool(found)) > _MOST_WEIGHED:
            return
        if found and said.is_asserted:
            yield from found
            in_hand = found[-1] if found[-1].kind in ("pet", "person") else None
            context, of_oneself = None, in_hand is None
        else:
            may_list = of_oneself = False
            # Once the talk has turned to something else, "she" may be anyone.
            in_hand = in_hand if companions.may_go_on_about_one(said) else None


def _with_subject(said: Statement, *, goes_on: bool, opens: bool) -> Statement:
    """Players leave out "I" at the start of a sentence, and while they go on about themselves."""
    cue = (_SHARED_SUBJECT if goes_on else None) if said.before else (_UNSAID_SUBJECT if opens else None)
    if not ((cue and cue.match(said.text)) or (not said.before and _ELDER.match(said.text))):
        return said
    subject = "i " if said.text[0].isascii() else "我"
    return said._replace(text=subject + said.text, typed=subject + said.typed)
