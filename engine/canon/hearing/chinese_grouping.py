"""Tells which Chinese names are one person's. A wrong merge is worse than a missed one."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.canon.cues import Gender, Grouping, Usage
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_page import simplified
from engine.canon.hearing.chinese_shapes import is_foreign, short_forms

_SAME_KIN = (
    ("母亲", "妈妈", "我妈", "老妈", "妈"),
    ("父亲", "爸爸", "我爸", "老爸", "爸"),
    ("我娘", "娘", "娘亲"),
    ("我爹", "爹", "爹爹"),
    ("我姐", "姐姐"),
    ("我哥", "哥哥"),
    ("掌柜", "老掌柜"),
    ("小二", "店小二"),
    ("老头", "老头儿"),
    ("皇帝", "皇上"),
)
_KIN_OF = {form: forms[0] for forms in _SAME_KIN for form in forms}
_ONE_BREATH = 30
"""Two forms that first appear this near each other may be an introduction."""
_ONE_SCENE = 1500


@dataclass(eq=False)
class _Someone:
    name: str
    """In Simplified."""
    usage: Usage
    forms: list[str] = field(default_factory=list)


def group(usages: Mapping[str, Usage]) -> Grouping:
    everyone = _by_spelling(usages)
    answering: dict[str, list[_Someone]] = defaultdict(list)
    families: dict[str, list[_Someone]] = defaultdict(list)
    people: list[_Someone] = []
    shared: dict[str, list[str]] = {}
    for someone in sorted(everyone, key=_fullest_first):
        name = someone.name
        owners = [] if someone.usage.is_epithet else _owners(someone, answering, families)
        if len(owners) == 1:
            owners[0].forms += someone.forms
        elif owners:
            shared |= {form: [owner.forms[0] for owner in owners] for form in someone.forms}
        elif _is_person(someone):
            people.append(someone)
            if not someone.usage.is_epithet:
                for form in (name, *short_forms(name), *_callings(name)):
                    answering[form].append(someone)
                families[_family(name)].append(someone)
    _join_bare_titles(people)
    _join_aliases(people, usages, shared)
    people.sort(key=lambda each: each.usage.first)
    return Grouping([each.forms for each in people if each.forms], shared)


def _join_bare_titles(people: list[_Someone]) -> None:
    """员外 is 钱员外, and 道人 is 灰衣道人, if there is no other and both first appear in one scene."""
    holders: dict[str, list[_Someone]] = defaultdict(list)
    for someone in (each for each in people if not each.usage.is_epithet):
        for title in dict.fromkeys(words.title_of(simplified(form)) for form in someone.forms):
            holders[title].append(someone)
    for someone in (each for each in people if each.usage.is_epithet and len(each.name) > 3):
        holders[someone.name[2:]].append(someone)
    for bare in (each for each in people if each.usage.is_epithet):
        found = holders.get(bare.name, [])
        is_kin = bare.name in words.KIN and bare.name in words.OF_THE_FAMILY
        if (
            len(found) == 1
            and not is_kin
            and -_ONE_BREATH < bare.usage.first - found[0].usage.first < _ONE_SCENE
        ):
            found[0].forms, bare.forms = found[0].forms + bare.forms, []


def _join_aliases(
    people: list[_Someone], usages: Mapping[str, Usage], shared: Mapping[str, list[str]]
) -> None:
    """Those that the narration states, as in 小名阿雀."""
    home = {form: someone for someone in people for form in someone.forms}
    for form in (form for form, usage in usages.items() if usage.alias_of and form not in shared):
        owner, other = home.get(usages[form].alias_of), home.get(form)
        # One doctor's name is not that of every doctor before.
        is_far = owner and owner.usage.is_epithet and abs(owner.usage.first - usages[form].first) > _ONE_SCENE
        if owner and owner is not other and not is_far:
            moved = other.forms if other else [form]
            owner.forms = owner.forms + moved
            home |= dict.fromkeys(moved, owner)
            if other:
                other.forms = []


def _by_spelling(usages: Mapping[str, Usage]) -> list[_Someone]:
    found: dict[str, _Someone] = {}
    for form, usage in sorted(usages.items(), key=lambda item: (-item[1].total, item[0])):
        name = simplified(form)
        name = _KIN_OF.get(name, name)
        found.setdefault(name, _Someone(name, usage)).forms.append(form)
    return list(found.values())


def _fullest_first(someone: _Someone) -> tuple[int, int, int, str]:
    name = someone.name
    if _by_surname(name):
        return 2, -someone.usage.narrated, 0, name
    return (
        int(bool(words.title_of(name))),
        -len(name),
        int(name[0] in "小阿" or name[-1] in "儿" + name[0]),
        name,
    )


def _by_surname(name: str) -> str:
    """The surname of a form that has no given name in it, such as 老周 or 周师傅."""
    if name[0] in "老小" and name[1:] in words.SURNAMES:
        return name[1:]
    stem = name.removesuffix(words.title_of(name))
    if stem != name and stem[0] in "老小" and stem[1:] in words.SURNAMES:
        return stem[1:]
    return stem if stem != name and stem in words.SURNAMES else ""


def _family(name: str) -> str:
    return _by_surname(name) or ("" if is_foreign(name) else words.surname_of(name))


def _callings(name: str) -> list[str]:
    """The one character that a title may follow, as in 凤姐, or 云娘 for 孟云娘."""
    if words.title_of(name) in words.FAMILIAR and len(name) == 3 and name[0] in words.SURNAMES:
        return [] if _by_surname(name) else [name[1:]]
    is_whole = not words.title_of(name) and not _by_surname(name) and not is_foreign(name)
    return [name.removesuffix("儿")[-1]] if is_whole and "·" not in name else []


def _owners(
    someone: _Someone, answering: Mapping[str, list[_Someone]], families: Mapping[str, list[_Someone]]
) -> list[_Someone]:
    name, title = someone.name, words.title_of(someone.name)
    stem = name.removesuffix(title)
    surname = _by_surname(name)
    answerers = answering.get(name) or answering.get(stem, [])
    candidates = [each for each in dict.fromkeys(answerers) if _may_be_one(someone, each)]
    if surname:
        family = [each for each in families.get(surname, ()) if _may_be_one(someone, each)]
        pet_name = [] if title else candidates
        candidates = [each for each in family if _may_bear(someone, each, title)] or pet_name
    elif title in words.OF_THE_FAMILY or title in words.OF_ELDERS:
        candidates = [each for each in candidates if _gender(each) == _gender(someone)]
    is_pet_name = name[0] in "小阿" or name[-1] in "儿" + name[0] or len(stem) == 1
    if is_pet_name and not surname and len(name) > 1:
        candidates = [each for each in candidates if not _both_narrated(someone, each) or name in each.name]
    return candidates


def _gender(someone: _Someone) -> Gender:
    return words.TITLES.get(words.title_of(someone.name), "") or someone.usage.gender


def _may_be_one(one: _Someone, other: _Someone) -> bool:
    return {_gender(one), _gender(other)} != {"f", "m"}


def _both_narrated(one: _Someone, other: _Someone) -> bool:
    """Narration keeps to one name for a person, whatever others call them."""
    return all(each.usage.subject > 2 and each.usage.narrated > each.usage.quoted for each in (one, other))


def _may_bear(titled: _Someone, other: _Someone, title: str) -> bool:
    """Whether 周师傅 or 老周 can be this other 周."""
    if title in words.OF_THE_FAMILY or words.title_of(other.name) in words.OF_THE_FAMILY:
        return False
    if {titled.name[0], other.name[0]} == {"老", "小"} or _both_narrated(titled, other):
        return False
    usage = titled.usage
    if not usage.subject:
        is_elder = title in words.OF_ELDERS or titled.name[0] == "老"
        return bool(usage.called) or not (is_elder or usage.narrated)
    is_introduced = abs(usage.first - other.usage.first) < _ONE_BREATH
    if other.usage.subject <= 1:
        return is_introduced or (_gender(titled) != "" and _gender(titled) == _gender(other))
    return usage.called > usage.subject and title not in words.OF_ELDERS


def _is_person(someone: _Someone) -> bool:
    usage, name = someone.usage, someone.name
    if usage.tagged:
        return True
    if usage.is_epithet:
        return usage.subject > 1
    if name[-1] in words.PLACE_ENDINGS and not usage.called:
        return False
    # A town is often named, and seldom does anything.
    if usage.narrated > 8 * (usage.subject + usage.called + 1):
        return False
    return bool(usage.subject or usage.called or usage.total > 1 or _is_full_name(name))


def _is_full_name(name: str) -> bool:
    return len(name) > 2 and bool(short_forms(name))
