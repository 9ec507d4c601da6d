"""What a Chinese name's own characters say of it."""

from functools import lru_cache

from engine.canon.cues import Gender
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_page import part_of_speech, words_of

NAME_PARTS = ("nr", "nrt", "nrfg")
PREDICATE_PARTS = ("v", "d", "p", "z", "zg", "ad", "i", "l")
ALSO_VERBS = "闻封付谢夜战计宣展"
"""Surnames that oftener begin a phrase."""
_NOUNS = ("n", "nr", "nrt", "nrfg", "ns", "nz", "ng", "t", "x", "j")
_WOMENS = "娟婷娜妮媛婉姝嫣妍芳莉玲芬娥妞薇莺娅莎丝婵娇娴姣婕钗翠"
_MENS = "伟强刚勇彪雄虎柱发栓"
_NEVER = 1000.0


@lru_cache(maxsize=20_000)
def short_forms(name: str) -> tuple[str, ...]:
    """What someone with this full name may also be called, titles aside."""
    if "·" in name:
        return tuple(part for part in name.split("·") if len(part) > 1)
    surname = words.surname_of(name)
    given = name[len(surname) :]
    if not surname or not given or words.title_of(name) or is_foreign(name):
        return ()
    if surname in words.JAPANESE_SURNAMES:
        return surname, given
    if part_of_speech(given) and len(given) > 1 and not words.IN_GIVEN_NAMES.issuperset(given):
        return ()
    last = given[-1]
    if last in "之大小一少子儿":
        return (given,)
    pet_names = (f"小{last}", f"阿{last}", f"{last}儿", last * 2, f"{last}姐", f"{last}哥")
    return given, *(each for each in pet_names if last in words.IN_GIVEN_NAMES or not part_of_speech(each))


def may_stand_alone(character: str) -> bool:
    return character in words.IN_GIVEN_NAMES and part_of_speech(character) not in (
        "v",
        "d",
        "a",
        "m",
        "f",
        "p",
    )


def gender_of(name: str) -> Gender:
    """By its title, or by a last character that is hardly ever given to the other sex."""
    if title := words.title_of(name):
        return words.TITLES[title]
    given = name.partition("·")[0].removeprefix(words.surname_of(name)).removesuffix("儿")
    if not given or given[-1] in words.SURNAMES:
        return ""
    return "f" if given[-1] in _WOMENS else "m" if given[-1] in _MENS and not is_foreign(name) else ""


def is_foreign(name: str) -> bool:
    if not words.IN_FOREIGN_NAMES.issuperset(name):
        return False
    may_be_chinese = (
        len(name) <= 3 and name[0] in words.SURNAMES and words.IN_GIVEN_NAMES.issuperset(name[1:])
    )
    return not may_be_chinese or part_of_speech(name) == "nrt"


def completes(name: str, others: set[str]) -> bool:
    """One sight of 高志豪 is enough in a book that has 志豪 or 阿豪."""
    if len(name) != 3 or name[0] not in words.PLAIN_SURNAMES or name[0] in ALSO_VERBS or part_of_speech(name):
        return False
    if name[1:] in others:
        return not part_of_speech(name[1:]).startswith(("v", "d")) and name[1] not in words.COMMONEST_SURNAMES
    return words.IN_GIVEN_NAMES.issuperset(name[1:]) and not others.isdisjoint(short_forms(name)[1:3])


def _is_homely(name: str) -> bool:
    """Such as 平儿 and 二奎."""
    own = name[0] if name[1:] == "儿" else name[1:] if name[0] in "二三四五六七" else ""
    return own in words.IN_GIVEN_NAMES and own not in "年月时日"


def points_needed(name: str) -> tuple[float, float]:
    """The points that a string of this shape needs, and how many of them must be firm."""
    listed, surname, title = part_of_speech(name), words.surname_of(name), words.title_of(name)
    is_word = listed not in ("", *NAME_PARTS)
    plain = bool(surname) and surname not in words.DOUBTFUL_SURNAMES
    given = name[len(surname) :]
    fits = words.IN_GIVEN_NAMES.issuperset(given.removesuffix("儿"))
    if title and name == surname + title:
        if not plain or surname in ALSO_VERBS or title in "少局导工队老君桑酱公郎妃兄":
            return (2, 2) if is_word or not plain else (1.5, 0)
        return (1, 0) if is_word and len(name) == 2 else (0.5, 0)
    if name[0] in "老小" and name[1:] in words.PLAIN_SURNAMES:
        return (1.5, 0) if is_word else (0.5, 0)
    if title in words.FAMILIAR and len(name) == len(title) + 1:
        return (1, 0) if name[0] in words.IN_GIVEN_NAMES and name[0] not in "大小三五七九一" else (4, 3)
    if _is_homely(name):
        return 3, 3
    if is_word:
        if (listed == "ns" and not fits) or (listed not in _NOUNS and not (plain and fits)):
            return _NEVER, _NEVER
        if fits or name[0] in "阿小":
            return (3, 3) if plain or name[0] in "阿小" else (4, 4)
        return 6, 5
    if surname in words.JAPANESE_SURNAMES:
        return 2, 0
    if plain and fits:
        if surname in ALSO_VERBS or "之" in name or name[-1] in "中兵军":
            return 2, 2
        if len(given) > 1 and part_of_speech(given) not in ("", *NAME_PARTS):
            return 2, 0
        return (0.5, 0) if len(name) > 2 and surname in words.COMMONEST_SURNAMES else (1.5, 0)
    if name[0] == "阿" or (name[-1] in "君酱" and len(name) == 3 and fits):
        return 1, 0
    if is_foreign(name):
        return (1, 0) if len(name) > 3 else (2, 0) if len(name) > 2 else (2, 2)
    if name[-1] in "里上下中外边":
        return 9, 7
    if fits or plain or name[0] in "小老":
        return 3, 2
    parts = [part for _, part in words_of(name)]
    if parts[0] in PREDICATE_PARTS or parts[0][0] in "mrcf":
        return 9, 7
    return (3, 3) if all(part[0] in "nx" for part in parts) and len(parts) == len(name) else (5, 4)
