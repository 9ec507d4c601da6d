"""The small personal things that a player tells about themselves.

A false detail that she repeats is worse than one that she missed, so every doubt is settled against it.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from engine.language import companions
from engine.language.detail import Detail, DetailKind
from engine.language.detail_questions import slot_asked_about
from engine.language.detail_words import PEOPLE
from engine.language.naming import is_only_a_name, names_in
from engine.language.particulars import particular, particular_in, value_of
from engine.language.statements import Statement, statements_in
from engine.language.writing import fold, letters

__all__ = ["Detail", "DetailKind", "details_in", "slot_asked_about"]

MOST_IN_A_LINE = 8
_A_SLIP = 0.6
_OF_ONESELF = re.compile(r"(?i)\b(?:i|im|ive|my|me|we|our|name'?s)\b|[我俺咱家ｉｍ]|本人|今年")
_OBJECTS = re.compile(
    r"(?:no+|nope|nah|wrong|sorry|oops|actually|not \w+)\b|不对|不是|错了|[记说打]错|不[, ]"
)
_PUTS_RIGHT = re.compile(
    r"(?:no )?(?:(?P<meant>i meant?|i said) |(?:it'?s|it is|it was|s?he'?s) )?(?P<value>.+?)(?P<not> not .+)?"
)
_PUTS_RIGHT_IN_CHINESE = re.compile(r"(?:不对|不是.{1,5}?)?(?:应该是|我是说|我说的是|而?是)(?P<value>.+)")
_NO_LONGER = re.compile(
    r"(?:no )?(?:not any ?more|no longer|i don'?t any ?more)$|(?:现在|已经|早就)不(?:是|住|喜欢|怕)?了$"
)
_CHECKS = {"home": "place", "origin": "place", "job": "job", "favourite": "title"}


def details_in(line: str, context: Detail | None = None) -> list[Detail]:
    """Only what is asserted. `context` is the detail that was just being talked of."""
    if not (context or _OF_ONESELF.search(line)):
        return []
    by_slot: dict[str, Detail] = {}
    for detail in _told(statements_in(line), context):
        if detail.value or detail.gone or detail.slot not in by_slot:
            by_slot[detail.slot] = detail
        if len(by_slot) == MOST_IN_A_LINE:
            break
    named = {each.about for each in by_slot.values() if each.value}
    return [each for each in by_slot.values() if each.value or _is_news_unnamed(each, named)]


def _is_news_unnamed(detail: Detail, named: set[str]) -> bool:
    if detail.gone:
        return True
    return detail.about not in named and (detail.kind == "pet" or bool(PEOPLE[detail.about].measure))


def _told(statements: tuple[Statement, ...], context: Detail | None) -> Iterator[Detail]:
    in_hand = context if context and context.kind in ("pet", "person") else None
    may_list = False
    for index, said in enumerate(statements):
        found = companions.more_of(said, in_hand) if in_hand else []
        if in_hand and may_list and said.before and not found:
            found = companions.listed_after(said, in_hand)
        listed = bool(found) and may_list and "," in said.after
        if not found:
            found = [*filter(None, [particular_in(said)]), *companions.companions_in(said)]
            mentions = companions.mentions_in(said.text) if found else []
            listed = any(each.end() == len(said.text) for each in mentions) and not found[-1].value
        if context and not found and index < 3:
            found = _put_right(
                said, context, objects=bool(_OBJECTS.match(statements[0].text)) or "actually" in said.before
            )
        if found and said.is_asserted:
            yield from found
            in_hand = found[-1] if found[-1].kind in ("pet", "person") else None
            context, may_list = None, listed
        else:
            may_list = False


def _put_right(said: Statement, context: Detail, *, objects: bool) -> list[Detail]:
    if _NO_LONGER.match(said.text) and context.kind not in ("name", "birthday", "origin", "person"):
        return [context._replace(gone=True)]
    found = _PUTS_RIGHT_IN_CHINESE.fullmatch(said.text) if not said.text.isascii() else None
    is_explicit = bool(found)
    if not (found := found or _PUTS_RIGHT.fullmatch(said.text)):
        return []
    typed, old = said.spelling(found, "value"), fold(context.value)
    is_explicit = is_explicit or bool(found.groupdict().get("meant"))
    contrasts = bool(old) and any(
        f"{no}{old}" in said.before + said.text + said.after for no in ("not ", "不是")
    )
    is_slip = bool(old) and SequenceMatcher(None, old, letters(typed)).ratio() >= _A_SLIP
    is_an_answer = not old and not said.before and not said.then and typed == said.typed
    if not (objects or contrasts or is_an_answer or (is_explicit and is_slip)) or letters(typed) == letters(
        old
    ):
        return []
    announced = contrasts or is_slip or (is_explicit and objects)
    if _OBJECTS.match(fold(typed)):
        return []
    if context.kind in ("name", "pet", "person"):
        if not is_only_a_name(typed, announced=announced):
            return []
        return [context._replace(value=names_in(typed, announced=announced)[0])]
    if context.kind == "age":
        return (
            [context._replace(value=age[1])] if (age := re.fullmatch(r"([1-9]\d?)岁?", fold(typed))) else []
        )
    check = _CHECKS.get(context.kind)
    typed = re.sub(r"^(?:an?|in|from) ", "", typed)
    if check and (announced or check == "job" or is_only_a_name(typed, announced=False)):
        value = value_of(check, typed, said)
        return [particular(context.kind, context.about, value)] * bool(value)
    return []
