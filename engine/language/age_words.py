"""Figures for ages that are spelt out, and the lowest usual age of a role."""

import re

from engine.language.numerals import CARDINAL_VALUES, CARDINALS, han_value

ADULT = 18
_SPELT = re.compile(
    rf"\b({'|'.join(CARDINAL_VALUES)})(?:(?<=ty)[ -]({'|'.join(CARDINALS[1:10])}))?\b", re.ASCII
)
_DECADE = re.compile(
    r"\bin (?:her|his|their|my) (?:(?:early|mid|late)[ -])?(?:(twen|thir|for|fif|six|seven|eigh|nine)ties"
    r"|([2-9]0)'?s)\b"
)
_GREAT = re.compile(
    r"\b(?:(\d{1,3})|a|several|many)? ?(hundred|thousand|centur(?=ies[ -]old))(?:s of|ies)?(?= years|[ -]old"
    r"|-year)"
)
_HAN_NUMBER = "[零一二两三四五六七八九十百千万几数]{1,8}"
_HAN_AGE = re.compile(
    rf"({_HAN_NUMBER})[多来余]?(?=周?岁)|(?:(?<=今年)|(?<=年方)|(?<=年龄:)|(?<=年仅)|(?<=我才))"
    rf"({_HAN_NUMBER})(?=$|[了啦,。.!;\s])"
)

# The first that fits counts, so a narrower role stands ahead of a wider one.
_ROLES: tuple[tuple[int, str, str], ...] = (
    (3, r"toddler|preschooler|kindergart[e]?ner|infant", r"幼儿园(?:的)?(?:小朋友|学生)|幼童"),
    (
        6,
        r"(?:elementary|primary|grade)[ -]school(?:er| (?:student|pupil|girl|boy|kid))|(?:little|young) "
        r"(?:child|kid)|little (?:girl|boy)"
        r"|(?:\d{1,2}(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven"
        r"|twelf)th)[ -]grade(?:r| student)"
        r"|school ?(?:girl|boy|child|kid)|school (?:pupil)|preteen|minor(?!:)|under 18|not (?:yet )?an adult"
        r"|underage(?: girl| boy)?|(?<!only )(?<!eldest )(?<!oldest )(?<!youngest )(?<!middle )(?<!inner )"
        r"(?:child|kid)(?! of| at heart)",
        r"小学(?:[一二三四五六1-6]年级)?的?[女男学]?生|小学[一二三四五六1-6]年级|小女孩|小男孩|儿童|小孩子?"
        r"|未成年人?(?:少女|少年)?",
    ),
    (
        12,
        r"(?:middle|junior[ -]high|secondary)(?:[ -]school)?(?:er| (?:student|pupil|girl|boy))"
        r"|teen(?:ager|aged? (?:girl|boy))?|adolescent",
        r"(?:初中|国中|中学)(?:[一二三]年级)?的?[女男学]?生|[初国][一二三](?:的?[女男学]生)?"
        r"|初中[一二三]年级",
    ),
    (
        15,
        r"high[ -]?school(?:er| (?:student|pupil|girl|boy|freshman|sophomore|junior|senior|classmate))"
        r"|(?:student|pupil|classmate|freshman|sophomore|junior|senior|(?:first|second|third)[ -]year) "
        r"(?:at|in|of) (?:[\w']+ ){0,3}(?:high|middle|elementary|primary|secondary)(?: ?school)?",
        r"高中(?:[一二三]年级)?的?[女男学]?生|高[一二三](?:的?[女男学]生)?|高中[一二三]年级|女高中生|jk",
    ),
    (
        30,
        r"professor|grand(?:mother|father)|retiree|pensioner|headmaster|headmistress",
        r"教授|校长|退休\w{0,2}",
    ),
    (
        24,
        r"doctor|physician|surgeon|lawyer|attorney|dentist|veterinarian|psychiatrist|ceo|lecturer",
        r"医生|医师|律师|总裁|讲师|博士生?",
    ),
    (
        21,
        r"nurse|teacher|engineer|accountant|architect|pharmacist|librarian|journalist|scientist|paramedic"
        r"|(?:graduate|phd|doctoral) student",
        r"护士|老师|教师|工程师|会计师?|建筑师|药剂师|记者|科学家|研究生|研究员",
    ),
    (
        ADULT,
        r"(?:college|university) (?:student|freshman|sophomore|junior|senior)|undergraduate"
        r"|office (?:worker|lady)|salaryman|bartender"
        r"|police(?:man|woman| officer)|firefighter|flight attendant|landlady|landlord|housewife|widower"
        r"|widow|adult(?: woman| man)?"
        r"|(?:grown|middle-aged|elderly|old) (?:woman|man)",
        r"大学生|大[一二三四]的?[女男学]生|上班族|白领|公司职员|调酒师|警察|警官|刑警|消防员|空姐|房东"
        r"|家庭主妇|寡妇|成年(?:人|女性|男性|女子|男子)|中年(?:人|男人|女人|妇女)",
    ),
)
ROLE = "|".join(rf"\b(?:{english})\b|{chinese}" for _, english, chinese in _ROLES)
_BY_AGE = [(age, re.compile(f"{english}|{chinese}")) for age, english, chinese in _ROLES]


def age_of_role(role: str) -> int:
    """Of words that `ROLE` has matched."""
    return next(age for age, pattern in _BY_AGE if pattern.fullmatch(role))


def in_figures(folded: str) -> str:
    text = _DECADE.sub(lambda found: f"{found[2] or CARDINAL_VALUES[found[1] + 'ty']} years old", folded)
    text = _SPELT.sub(lambda found: str(CARDINAL_VALUES[found[1]] + CARDINAL_VALUES.get(found[2], 0)), text)
    text = _GREAT.sub(_great_age, re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    return _HAN_AGE.sub(lambda found: str(han_value(found[1] or found[2])), text)


def _great_age(found: re.Match[str]) -> str:
    years = int(found[1] or 1) * (1000 if found[2] == "thousand" else 100)
    return f" {years} years" if found[2] == "centur" else f" {years}"
