"""A setting book's entries: a name, and then fields such as `Age: 24` or 瞳色：蓝."""

import re
from collections.abc import Iterator

from engine.canon.facts import chinese, colours, english
from engine.canon.facts.roles import ANY_ROLE, CHILDS_BODY, is_young
from engine.canon.facts.stated import Stated, figures
from engine.canon.people import Attributed, Roster
from engine.canon.record import Attribute
from engine.language.age_words import ADULT
from engine.language.ages import read_age
from engine.language.writing import fold

_HEADS: dict[Attribute, str] = {
    "age": "age,年龄,年纪",
    "eyes": "eyes,eye colour,eye color,瞳色,眼睛,眼瞳,瞳孔,眼睛颜色",
    "hair": "hair,hair colour,hair color,发色,头发,头发颜色",
    "role": "occupation,role,job,profession,职业,身份",
    "home": "home,residence,address,住址,住所,居住地,住处",
    "trait": "personality,traits,character,性格",
}
_KEYS = {key: attribute for attribute, keys in _HEADS.items() for key in keys.split(",")}
_NAME_KEYS = ("name", "full name", "姓名", "名字", "本名")
_OF_LOOKS = re.compile("look|appear|body|[外看体]")
# A comma parts two fields only when another key follows it.
_FIELD = re.compile(r"(?:(?![,，、][ *]{0,3}[^\W\d][\w ]{0,14}\*{0,2}[:：])[^\r\n/／|｜;；　])+")
_ORNAMENT = " \t-*#>_•·●○■◆◇★☆【】[]「」.。,，、"
_HEADING = re.compile(r"(?:\d+[.、)] ?)?([^(,:—]{1,40}?) ?(?:[(,—] ?(.*))?")
_AGE = re.compile(r"(?:about |aged? |约)?(\d{1,4})(?!\d| ?(?:cm|kg|months?|个月|月|年级))")
_BESIDE_A_NAME = re.compile(r"(?:aged? )?(\d{1,3})(?: years old|岁)?(?:[,)]|$)")
_NUMBERING = re.compile(r"^(?:chapter \w+|第.{1,8}?[章节回]|\d+)\W*")
_COLOUR = re.compile(rf"\b{colours.ENGLISH}\b|{colours.CHINESE}", re.ASCII)
_ROLE = re.compile(rf"(?<![a-z])(?<!former )(?<!前){ANY_ROLE}(?![a-z'的])", re.ASCII)
_LONGEST_FIELD, _LONGEST_HEADING = 200, 30


def entries_in(text: str, chapter: Attributed, roster: Roster) -> Iterator[Stated]:
    people = {fold(form): person.id for form, person in roster.by_form.items()}
    who, follows_kin = (
        next((people[each] for each in _headings(text, chapter) if each in people), None),
        False,
    )
    for field in _FIELD.finditer(text, chapter.chapter.body, chapter.chapter.end):
        words = fold(field[0][:_LONGEST_FIELD]).strip(_ORNAMENT)
        key, colon, value = (part.strip(_ORNAMENT) for part in words.partition(":"))
        start, end = field.end() - len(field[0].lstrip(_ORNAMENT)), field.end()
        named = _HEADING.fullmatch(value if key in _NAME_KEYS else key)
        if who and value and _OF_LOOKS.search(words) and read_age(words).has_a_childs_body:
            yield Stated(start, end, who, "youth", CHILDS_BODY[chapter.lang[:2]])
        if colon and key in _KEYS:
            for attribute, each in _values(_KEYS[key], value):
                # After "Mother: Jane", an age or a trade may be hers.
                is_hers = follows_kin and (attribute == "role" or (attribute == "age" and int(each) >= ADULT))
                if who and not is_hers:
                    yield Stated(start, end, who, attribute, each)
        elif named and (name := named[1].strip(_ORNAMENT)) in people:
            who, follows_kin = people[name], False
            if age := _BESIDE_A_NAME.match(named[2] or value):
                yield Stated(start, end, who, "age", age[1])
        elif colon and _is_kin(key):
            follows_kin = True
            if who and people.get(value, who) != who:
                yield Stated(start, end, people[value], "kin", key, who)
            elif not value:
                who = None
        elif key in _NAME_KEYS or (not value and _is_a_heading(text, field, words)):
            # A stranger's entry must not be read as the last person's.
            who = None


def _headings(text: str, chapter: Attributed) -> list[str]:
    """With no heading, the line before: the first name in a file is taken for its title."""
    start = chapter.chapter.start
    before = text[max(0, start - _LONGEST_FIELD) : start].rstrip().rpartition("\n")[2]
    heading = fold(chapter.chapter.heading or before)
    return [each.strip(_ORNAMENT) for each in (heading, _NUMBERING.sub("", heading))]


def _is_a_heading(text: str, field: re.Match[str], words: str) -> bool:
    opens_a_line = field.start() == 0 or text[field.start() - 1] in "\r\n　"
    return opens_a_line and 0 < len(words) <= _LONGEST_HEADING and not field[0].rstrip().endswith((".", "。"))


def _is_kin(key: str) -> bool:
    return any(each.PHRASING.hints["kin"].fullmatch(key) for each in (english, chinese))


def _values(attribute: Attribute, value: str) -> Iterator[tuple[Attribute, str]]:
    if attribute == "age":
        if age := _AGE.match(figures(f"年龄:{value}").removeprefix("年龄:")):
            yield "age", age[1]
    elif attribute in ("eyes", "hair"):
        if colour := _COLOUR.search(value):
            yield attribute, colour[0]
    elif attribute == "trait":
        traits = (each.strip() for each in re.split(r"[,、]| and ", value))
        yield from (("trait", each) for each in traits if 0 < len(each) <= _LONGEST_HEADING)
    elif attribute == "role" and (roles := [found[0] for found in _ROLE.finditer(value)]):
        yield from (("youth" if is_young(each) else "role", each) for each in roles)
    elif value:
        yield attribute, value
