"""Numbers in English words and in Chinese characters."""

CARDINALS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
CARDINAL_VALUES = dict(zip(CARDINALS + TENS, [*range(20), *range(20, 100, 10)], strict=True))
ORDINAL_VALUES = {word: value for value, word in enumerate(ORDINALS, 1)}

_HAN_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")}
_HAN_DIGITS |= {"两": 2, "几": 3, "数": 3}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10000}


def han_value(numeral: str) -> int:
    """Of a range such as 十七八, its lower end. "A few" is three."""
    total = digit = 0
    for each in numeral:
        if each in _HAN_UNITS:
            total, digit = total + (digit or 1) * _HAN_UNITS[each], 0
        else:
            digit = digit or _HAN_DIGITS[each]
    return total + digit
