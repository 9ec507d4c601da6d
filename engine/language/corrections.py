"""A short reply that fills in or puts right the detail just spoken of: "Biscuit", "no, Leeds"."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from engine.language.detail import Detail
from engine.language.naming import is_only_a_name, may_be_a_bare_name, names_in
from engine.language.particulars import particular, value_of
from engine.language.statements import Statement, statements_in
from engine.language.writing import fold, letters

_MOST_CLAUSES, _A_SLIP = 4, 0.6
_OBJECTS = re.compile(
    r"(?:no+|nope|nah|wrong|sorry|oops|typo|actually|not \w+)\b|不对|不是|错了|你?[记说打]错|不$"
)
_OFFERS = re.compile(
    r"(?:no+ )*(?:(?P<meant>i meant?|i said) |(?P<is>it'?s|it is|it was|s?he'?s) )?(?P<value>.+?)(?: not .+)?"
)
_OFFERS_IN_CHINESE = re.compile(
    r"(?:不对|不是.{1,5}?)?(?:(?P<meant>应该是|我是说|我说的是)|(?P<is>而?是))(?P<value>.+)"
)
_NO_LONGER = re.compile(
    r"(?:no )?(?:not any ?more|no longer|i don'?t any ?more)$|(?:现在|已经|早就)不(?:是|住|喜欢|怕)?了$"
)
_WAVES_IT_OFF = re.compile(
    r"(?:fine|ok(?:ay)?|all ?right|nothing|no|not|true|right|late|cold|a secret|your|my|just|been|time)\b"
    r"|[的啊吗吧呀啦]|秘密|这样|真的|[你我]"
)
_DISOWNS = re.compile(r"(?:\bnot |不是)(.+)")
_MAY_END = ("pet", "home", "job", "like", "dislike", "favourite", "allergy", "fear")
_CHECKS = {"home": "place", "origin": "place", "job": "job", "favourite": "title"}


def put_right(reply: Sequence[Statement], index: int, context: Detail) -> list[Detail]:
    said = reply[index]
    if _NO_LONGER.match(said.text):
        return [context._replace(gone=True)] if context.kind in _MAY_END and index < 2 else []
    offer = _OFFERS_IN_CHINESE.fullmatch(said.text) or _OFFERS.fullmatch(said.text)
    if not offer or len(reply) > _MOST_CLAUSES or _OBJECTS.match(offer["value"]):
        return []
    typed, old = said.spelling(offer, "value"), fold(context.value)
    if letters(typed) == letters(old):
        return []
    if not old and context.kind in ("pet", "person") and not index:
        # She has just asked for the name.
        is_all = len(reply) == 1 or (
            typed.istitle() and not said.before and reply[1].text.startswith(("he", "she"))
        )
        return _named(context, typed, announced=True) if is_all and may_be_a_bare_name(typed) else []
    objects = bool(_OBJECTS.match(reply[0].text)) or "actually" in said.before
    sentence = said.before + said.text + said.after
    contrasts = bool(old) and (f"not {old}" in sentence or f"不是{old}" in sentence)
    is_slip = SequenceMatcher(None, old, letters(typed)).ratio() >= _A_SLIP
    # In "No, Nana, I'm fine" the name is only who is spoken to.
    is_last = index == len(reply) - 1 or reply[index + 1].text.startswith(("not ", "不是"))
    if not (is_last and (objects or contrasts or offer["meant"])):
        return []
    # "I meant outside" and 我是说外面 explain something else.
    is_sure = (
        contrasts or is_slip or (bool(offer["is"]) and not typed.isascii() and may_be_a_bare_name(typed))
    )
    return _replaced(context, typed, said, is_sure=is_sure)


def supplied(line: str, asked: Detail, *, is_lacking: bool) -> list[Detail]:
    """The player asked her for a detail, and now gives it: "No, it's blue". It may be what she once knew."""
    reply = statements_in(line)
    if not 0 < len(reply) <= 2 or not (said := reply[-1]).is_asserted:
        return []
    offer = _OFFERS_IN_CHINESE.fullmatch(said.text) or _OFFERS.fullmatch(said.text)
    objects = _OBJECTS.match(reply[0].text)
    if not offer or _OBJECTS.match(offer["value"]) or _WAVES_IT_OFF.match(offer["value"]):
        return []
    typed, is_offered = said.spelling(offer, "value"), bool(offer["is"] or offer["meant"])
    if not (objects or (is_lacking and len(reply) == 1)):
        return []
    if asked.kind in ("name", "pet", "person"):
        return _named(asked, typed, announced=True) if may_be_a_bare_name(typed) else []
    is_sure = (is_offered and asked.kind == "favourite") or letters(typed) == letters(asked.value)
    return _replaced(asked, typed, said, is_sure=is_sure) if is_sure or is_offered else []


def disowned(line: str, known: Iterable[Detail]) -> Detail | None:
    """The one whose value is taken back, as in "Bisquit, not Biscuit"."""
    denied = [found[1] for said in statements_in(line) if (found := _DISOWNS.search(said.text))]
    return next((each for each in known if fold(each.value) in denied), None) if denied else None


def _replaced(context: Detail, typed: str, said: Statement, *, is_sure: bool) -> list[Detail]:
    if context.kind in ("name", "pet", "person"):
        return _named(context, typed, announced=is_sure)
    if context.kind == "age":
        age = re.fullmatch(r"([1-9]\d?)岁?", fold(typed))
        return [context._replace(value=age[1])] if age else []
    check, typed = _CHECKS.get(context.kind), re.sub(r"^(?:an?|in|from) ", "", typed)
    if check and (is_sure or check == "job" or is_only_a_name(typed, announced=False)):
        value = value_of(check, typed, said)
        return [particular(context.kind, "" if check == "job" else context.about, value)] if value else []
    return []


def _named(context: Detail, typed: str, *, announced: bool) -> list[Detail]:
    if not is_only_a_name(typed, announced=announced):
        return []
    return [context._replace(value=names_in(typed, announced=announced)[0])]
