"""The numbers that chapters bear."""

import re
import unicodedata

from engine.language.numerals import CARDINAL_VALUES, ORDINAL_VALUES, TENS

_WORDS = CARDINAL_VALUES | ORDINAL_VALUES | {"zeroth": 0}
_WORDS |= {word.removesuffix("y") + "ieth": CARDINAL_VALUES[word] for word in TENS}
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_HAN_DIGITS = {"两": 2, "兩": 2, "○": 0} | {
    digit: value
    for row in ("零一二三四五六七八九", "〇壹贰叁肆伍陆柒捌玖", "〇壹貳參肆伍陸柒捌玖")
    for value, digit in enumerate(row)
}
_HAN_UNITS = {"十": 10, "拾": 10, "廿": 20, "卅": 30, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))

ARABIC = r"\d{1,5}"
ROMAN = r"(?:(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[ivxlc])|[Ⅰ-Ⅻ])"
SPELLED = rf"(?:(?:{_WORD}) hundred(?: and)? )?(?:(?:{'|'.join(TENS)})[- ])?(?:{_WORD})(?: hundred)?"
CHINESE = f"[{''.join(_HAN_DIGITS | _HAN_UNITS)}]{{1,9}}"


def value_of(numeral: str) -> int:
    """Of anything that one of the four patterns matches, in either case."""
    numeral = unicodedata.normalize("NFKC", numeral).lower()
    if numeral.isdecimal():
        return int(numeral)
    if set(numeral) <= set(_ROMAN_VALUES):
        values = [_ROMAN_VALUES[letter] for letter in numeral]
        return sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True))
    total = digits = 0
    for word in re.findall("[a-z]+", numeral):
        total = total * 100 if word == "hundred" else total + _WORDS.get(word, 0)
    for character in numeral:
        if character in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[character], 0
        elif character in _HAN_DIGITS:
            digits = digits * 10 + _HAN_DIGITS[character]
    return total + digits
