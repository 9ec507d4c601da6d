"""What a character's sheet says, under a label, that they like and want."""

import re
from collections.abc import Iterator

_MOST_LIKES, _MOST_GOALS, _LONGEST_LIKE, _LONGEST_GOAL = 6, 3, 40, 100
_LONGEST_SHEET = 20_000


def _labelled(labels: str) -> re.Pattern[str]:
    """As `Likes: tea, rain`, `Likes("tea" + "rain")`, or a label over a list."""
    return re.compile(
        rf"(?:^|(?<=[\[{{;；.。]))[ \t*#>【-]{{0,8}}(?:{labels})[ *】]{{0,4}}"
        r"(?:[:：=][ *]{0,4}(?:((?:\n[ \t]{0,8}[-*•] [^\n]{1,200}){1,12})|([^\n\]}]{1,400}))"
        r"|\(([^()\n]{1,400})\))",
        re.IGNORECASE | re.MULTILINE,
    )


_LIKES = _labelled("likes|loves|hobbies|interests|喜好|喜欢|喜歡|爱好|愛好|兴趣|興趣")
_GOALS = _labelled("goals?|wants|dreams?|ambitions?|目标|目標|梦想|夢想|心愿|心願|愿望|願望")
_NEXT_LABEL = re.compile(r"[.。;；][^.。;；:：]{1,24}[:：].*", re.DOTALL)
_BETWEEN_GOALS = re.compile(r"[;；\n+。]|\. ")
_BETWEEN_LIKES = re.compile(r"[;；\n+。,，、]|\. ")
_AROUND = " \t\r\"'“”「」()[]*•.-"
_NOT_A_PHRASE = re.compile(r"[{}<>:：]|^(?:none|nothing|n/a|unknown|无|無|没有|沒有|未知)$", re.IGNORECASE)


def likes_in(sheet: str) -> list[str]:
    return list(dict.fromkeys(_listed(sheet, _LIKES, _BETWEEN_LIKES, _LONGEST_LIKE)))[:_MOST_LIKES]


def goals_in(sheet: str) -> list[str]:
    return list(dict.fromkeys(_listed(sheet, _GOALS, _BETWEEN_GOALS, _LONGEST_GOAL)))[:_MOST_GOALS]


def _listed(sheet: str, label: re.Pattern[str], between: re.Pattern[str], longest: int) -> Iterator[str]:
    for found in label.finditer(sheet[:_LONGEST_SHEET].replace("\r", "")):
        for piece in between.split(_NEXT_LABEL.sub("", found[1] or found[2] or found[3])):
            phrase = piece.strip(_AROUND).removeprefix("and ")
            if 0 < len(phrase) <= longest and not _NOT_A_PHRASE.search(phrase):
                yield phrase
