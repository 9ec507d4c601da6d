"""A setting book's entries: a name, and then fields such as `Age: 24` or 瞳色：蓝."""

import re
from collections.abc import Iterator

from engine.canon.facts import chinese, colours, english
from engine.canon.facts.roles import ANY_ROLE, is_young
from engine.canon.facts.stated import Stated, figures
from engine.canon.people import Attributed, Roster
from engine.canon.record import Attribute
from engine.language.writing import fold

_KEYS: dict[str, Attribute] = {
    key: attribute
    for attribute, keys in dict[Attribute, str](
        age="age,年龄,年纪",
        eyes="eyes,eye colour,eye color,瞳色,眼睛,眼瞳,瞳孔,眼睛颜色",
        hair="hair,hair colour,hair color,发色,头发,头发颜色",
        role="occupation,role,job,profession,职业,身份",
        home="home,residence,address,住址,住所,居住地,住处",
        trait="personality,traits,character,性格",
    ).items()
    for key in keys.split(",")
}
# A comma parts two fields only when another key follows it.
_FIELD = re.compile(r"(?:(?![,，、][ *]{0,3}[^\W\d][\w ]{0,14}\*{0,2}[:：])[^\r\n/／|｜;；　])+")
_ORNAMENT = " \t-*#>_•·●○■◆◇★☆【】[]「」.。,，、"
_HEADING = re.compile(r"(?:\d+[.、)] ?)?([^(,:—]{1,40}?) ?(?:[(,—] ?(.*))?")
_AGE = re.compile(r"(?:about |aged? |约)?(\d{1,4})(?!\d| ?(?:cm|kg|months?|个月|月|年级))")
_COLOUR = re.compile(rf"\b{colours.ENGLISH}\b|{colours.CHINESE}", re.ASCII)
_ROLE = re.compile(rf"(?<![a-z])(?<!former )(?<!前){ANY_ROLE}(?![a-z'的])", re.ASCII)
_LONGEST_FIELD, _LONGEST_HEADING = 200, 30


def entries_in(text: str, chapter: Attributed, roster: Roster) -> Iterator[Stated]:
    people = {fold(form): person.id for form, person in roster.by_form.items()}
    heading = fold(chapter.chapter.heading)
    titled = (heading, *re.split(r"[:.] ?|(?<=[章节回]) ?", heading, maxsplit=1)[1:])
    who = next((people[each] for each in titled if each in people), None)
    for field in _FIELD.finditer(text, chapter.chapter.body, chapter.chapter.end):
        words = fold(field[0][:_LONGEST_FIELD]).strip(_ORNAMENT)
        key, colon, value = (part.strip(_ORNAMENT) for part in words.partition(":"))
        start = field.end() - len(field[0].lstrip(_ORNAMENT))
        if key in ("name", "full name", "姓名", "名字", "本名"):
            key, colon = value, ""
        elif colon and key in _KEYS:
            for attribute, each in _values(_KEYS[key], value) if who else ():
                yield Stated(start, field.end(), who or "", attribute, each)
            continue
        named = _HEADING.fullmatch(key)
        name = named[1].strip(_ORNAMENT) if named else ""
        if named and name in people:
            who = people[name]
            if age := re.match(r"(?:aged? )?(\d{1,3})(?: years old|岁)?(?:[,)]|$)", named[2] or value):
                yield Stated(start, field.end(), who, "age", age[1])
        elif colon and (relation := _kin(key)):
            if who and people.get(value, who) != who:
                yield Stated(start, field.end(), people[value], "kin", relation, who)
            elif not value:
                who = None
        elif _is_anothers_heading(text, field, words, value if colon else ""):
            who = None


def _is_anothers_heading(text: str, field: re.Match[str], words: str, value: str) -> bool:
    """A stranger's entry must not be read as the last person's."""
    opens_a_line = field.start() == 0 or text[field.start() - 1] in "\r\n　"
    is_named = words.startswith(("name", "full name", "姓名", "名字", "本名"))
    is_a_sentence = field[0].rstrip().endswith((".", "。"))
    return is_named or (
        opens_a_line and 0 < len(words) <= _LONGEST_HEADING and not value and not is_a_sentence
    )


def _kin(key: str) -> str | None:
    return key if any(each.PHRASING.hints["kin"].fullmatch(key) for each in (english, chinese)) else None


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
