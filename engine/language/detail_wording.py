"""A detail in words, addressed to the player. Each is a piece of a sentence, with no full stop."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.language.detail_words import FAVOURITES, PARTNERS, PEOPLE, PETS, Noun
from engine.language.details import Detail
from engine.language.numerals import CARDINAL_VALUES, han_value
from engine.language.writing import Lang, fold, to_traditional


class _Wording(NamedTuple):
    subject: str
    whole: str
    gist: str
    whole_gone: str
    gist_gone: str


def _table(text: str) -> dict[str, _Wording]:
    rows = ([cell.strip() for cell in row.split("|")] for row in re.split(r"\n(?! )", text.strip()))
    return {key: _Wording(*cells) for key, *cells in rows}


_ENGLISH = _table("""
name | your name | your name is {value} | you once gave your name
    | you no longer go by {value} | you go by another name now
pet | your {noun} | your {noun} is called {value} | you have {a_noun}
    | your {noun} {value} is no longer with you | your {noun} is no longer with you
person | your {noun} | your {noun} is called {value} | you have {a_noun}
    | you have lost your {noun} {value} | you have lost your {noun}
person:common | your {noun} | your {noun} is called {value} | you once spoke of your {noun}
    | you have lost your {noun} {value} | you have lost your {noun}
person:partner | your {noun} | your {noun} is called {value} | you have {a_noun}
    | your {noun} {value} is no longer with you | your {noun} is no longer with you
home | where you live | you live in {value} | you once said where you live
    | you no longer live in {value} | you have moved
origin | where you come from | you come from {value} | you once said where you come from
    | you don't come from {value} after all | you come from somewhere else after all
job | your work | you are {a_value} | you once spoke of what you do
    | you are no longer {a_value} | you have left your job
job:field | your work | you work in {value} | you once spoke of your work
    | you no longer work in {value} | you have left your job
job:place | where you work | you work at {value} | you once said where you work
    | you no longer work at {value} | you have left your job
job:study | your studies | you study {value} | you are studying something
    | you no longer study {value} | your studies are over
birthday | your birthday | your birthday is {value} | you once said when your birthday is
    | your birthday isn't {value} after all | your birthday is on another day
age | your age | you are {value} years old | you once said how old you are
    | you are no longer {value} | you are older now
like | what you like | you like {value} | you once spoke of something you like
    | you no longer like {value} | there is something you no longer like
dislike | what you dislike | you don't like {value} | you once spoke of something you don't like
    | you no longer mind {value} | there is something you no longer mind
favourite | your favourite {noun} | your favourite {noun} is {value} | you have a favourite {noun}
    | your favourite {noun} is no longer {value} | your favourite {noun} has changed
allergy | your allergy | you are allergic to {value} | you are allergic to something
    | you are no longer allergic to {value} | your allergy has gone
fear | what frightens you | you are afraid of {value} | there is something you are afraid of
    | you are no longer afraid of {value} | you have got over a fear
other | what you said | you said “{value}” | you once said something about yourself
    | it is no longer so that “{value}” | something you once said is no longer so
""")
_CHINESE = _table("""
name | 你的名字 | 你叫{value} | 你说过你的名字 | 你不叫{value}了 | 你改了名字
pet | 你的{noun} | 你的{noun}叫{value} | 你养了{a_noun} | 你的{noun}{value}已经不在你身边了
    | 你的{noun}已经不在你身边了
person | 你{noun} | 你{noun}叫{value} | 你有{a_noun} | 你{noun}{value}已经不在了 | 你{noun}已经不在了
person:common | 你{noun} | 你{noun}叫{value} | 你提起过你{noun} | 你{noun}{value}已经不在了
    | 你{noun}已经不在了
person:partner | 你{noun} | 你{noun}叫{value} | 你有{a_noun} | 你{noun}{value}已经不在你身边了
    | 你{noun}已经不在你身边了
home | 你住的地方 | 你住在{value} | 你提过住的地方 | 你已经不住在{value}了 | 你搬家了
origin | 你的老家 | 你来自{value} | 你说过你的老家 | 你的老家其实不是{value} | 你的老家其实在别处
job | 你的工作 | 你是{value} | 你说过你是做什么的 | 你已经不当{value}了 | 你已经不做那份工作了
job:field | 你的工作 | 你是做{value}的 | 你说过你的工作 | 你已经不做{value}了 | 你已经不做那份工作了
job:place | 你工作的地方 | 你在{value}工作 | 你提过上班的地方 | 你已经不在{value}工作了
    | 你已经不做那份工作了
job:study | 你的学业 | 你学的是{value} | 你还在念书 | 你已经不学{value}了 | 你已经不念书了
birthday | 你的生日 | 你的生日是{value} | 你说过你的生日 | 你的生日其实不是{value} | 你的生日其实是另一天
age | 你的年纪 | 你{value}岁 | 你说过你多大 | 你已经不是{value}岁了 | 你又长大了一些
like | 你喜欢的东西 | 你喜欢{value} | 你说过你喜欢什么 | 你已经不喜欢{value}了 | 有样东西你已经不喜欢了
dislike | 你不喜欢的东西 | 你不喜欢{value} | 你说过你不喜欢什么 | 你已经不讨厌{value}了
    | 有样东西你已经不讨厌了
favourite | 你最喜欢的{noun} | 你最喜欢的{noun}是{value} | 你说过你最喜欢的{noun}
    | 你最喜欢的{noun}已经不是{value}了 | 你最喜欢的{noun}变了
allergy | 你过敏的事 | 你对{value}过敏 | 你对某样东西过敏 | 你对{value}已经不过敏了 | 你已经不过敏了
fear | 你害怕的东西 | 你怕{value} | 你有害怕的东西 | 你已经不怕{value}了 | 有样东西你已经不怕了
other | 你说过的事 | 你说过“{value}” | 你说过一件自己的事 | “{value}”已经是过去的事了
    | 你说过的一件事已经变了
""")
_NOUNS = {"pet": PETS, "person": PEOPLE, "favourite": FAVOURITES}
_PLURALS = {"fish": "fish", "mouse": "mice", "child": "children", "wife": "wives", "baby": "babies"}
_ENGLISH_PARTICLE = re.compile(r"^(?:to|an?|the|in) ")
_HAN_DIGIT = "[零一二两三四五六七八九]"
_HAN_NUMBER = re.compile(f"{_HAN_DIGIT}?十{_HAN_DIGIT}?|{_HAN_DIGIT}")
_VOWEL_SOUND = re.compile(r"(?i:(?!uni|eu|u[sxit])[aeiou])|[FHLMNRSX][A-Z]")


def whole(detail: Detail, lang: Lang) -> str:
    """As in "your cat is called Biscuit"."""
    if not detail.value:
        return gist(detail, lang)
    wording = _wording(detail, lang)
    return _filled(wording.whole_gone if detail.gone else wording.whole, detail, lang)


def together(details: Sequence[Detail], lang: Lang) -> str:
    """As in "your cats are called Salt and Pepper, and you live in Leeds"."""
    groups: dict[str, list[Detail]] = {}
    for each in details:
        is_named = each.kind in ("pet", "person") and each.value and not each.gone
        groups.setdefault(each.about if is_named else each.slot, []).append(each)
    facts = [_of_a_kind(group, lang) for group in groups.values()]
    if lang != "en":
        return "，".join(facts)
    return ", and ".join(filter(None, (", ".join(facts[:-1]), facts[-1])))


def _of_a_kind(alike: Sequence[Detail], lang: Lang) -> str:
    *others, last = (each.value for each in alike)
    if not others:
        return whole(alike[0], lang)
    if lang != "en":
        return whole(alike[0]._replace(value=f"{'、'.join(others)}和{last}"), lang)
    noun = _noun(alike[0]).english[0]
    return f"your {_PLURALS.get(noun, noun + 's')} are called {', '.join(others)} and {last}"


def gist(detail: Detail, lang: Lang) -> str:
    """What is left once the value has faded, as in "you have a cat"."""
    wording = _wording(detail, lang)
    return _filled(wording.gist_gone if detail.gone else wording.gist, detail, lang)


def subject(detail: Detail, lang: Lang) -> str:
    """As in "your cat", or "where you live"."""
    return _filled(_wording(detail, lang).subject, detail, lang)


def _wording(detail: Detail, lang: Lang) -> _Wording:
    table, variant = _ENGLISH if lang == "en" else _CHINESE, detail.about
    if detail.kind == "person":
        variant = "partner" if detail.about in PARTNERS else "" if _noun(detail).measure else "common"
    return table.get(f"{detail.kind}:{variant}") or table[detail.kind]


def _noun(detail: Detail) -> Noun:
    """A model may name a kind of pet or favourite that no table has."""
    unlisted = Noun((detail.about or "one",), (detail.about or "那个",), "只" * (detail.kind == "pet"))
    return _NOUNS.get(detail.kind, {}).get(detail.about, unlisted)


def _filled(template: str, detail: Detail, lang: Lang) -> str:
    noun, value = _noun(detail), _value(detail, lang)
    if lang == "en":
        name = noun.english[0]
        return template.format(
            noun=name, a_noun=_with_article(name), value=value, a_value=_with_article(value)
        )
    name = noun.chinese[0]
    # Her words are converted, and the player's spelling is not.
    pieces = [
        piece.format(noun=name, a_noun=f"一{noun.measure}{name}") for piece in template.split("{value}")
    ]
    return value.join(map(to_traditional, pieces) if lang == "zh-TW" else pieces)


def _value(detail: Detail, lang: Lang) -> str:
    """Told in the other language, it loses the grammar that would not fit this one."""
    value = detail.value
    if detail.kind == "other":
        return value.rstrip(".。 ")
    if detail.kind == "age":
        return _in_figures(fold(value)) or value
    if lang != "en" and detail.kind not in ("name", "pet", "person", "favourite"):
        return _ENGLISH_PARTICLE.sub("", value)
    return value


def _in_figures(number: str) -> str:
    if number.isdecimal():
        return number
    if _HAN_NUMBER.fullmatch(number):
        return str(han_value(number))
    parts = [CARDINAL_VALUES.get(word, 0) for word in re.split("[ -]", number)]
    return str(sum(parts)) if all(parts) else ""


def _with_article(noun: str) -> str:
    return f"an {noun}" if _VOWEL_SOUND.match(noun) else f"a {noun}"
