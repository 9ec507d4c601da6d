"""The `{{macros}}` of character cards that depend on the story. What one gives is never expanded again."""

import re
from collections.abc import Mapping
from random import Random

MACRO = re.compile(r"\{\{((?:[^{}]|\{\{[^{}]*+\}\})*+)\}\}")
_CALL = re.compile(r"\s*(random|pick|roll|reverse)(?:\s*(::)|\s*:|\s)(.*)", re.IGNORECASE | re.DOTALL)
_DICE = re.compile(r"(?:(\d{0,2})d)?(\d{1,6})([+-]\d{1,6})?", re.IGNORECASE | re.ASCII)
_UNESCAPED_COMMA = re.compile(r"(?<!\\),")


def expand(text: str, names: Mapping[str, str], *, seed: str, fresh: str = "") -> str:
    """`pick` follows from the seed and the text; `random` and `roll`, from what is `fresh` as well."""
    if "{{" not in text:
        return text

    def value(macro: re.Match[str]) -> str:
        for name in (macro[1].strip(), macro[1].strip().lower()):
            if name in names:
                return names[name]
        if not (call := _CALL.fullmatch(macro[1])):
            return macro[0]
        kind, arguments = call[1].lower(), call[3]
        dice = Random(f"{seed}|{'' if kind == 'pick' else fresh}|{macro.start()}|{macro[0]}")
        if kind == "roll":
            return _rolled(arguments.strip(), dice)
        if kind == "reverse":
            return expand(arguments, names, seed=seed, fresh=fresh)[::-1]
        options = arguments.split("::") if call[2] else _UNESCAPED_COMMA.split(arguments)
        return expand(dice.choice(options).strip().replace("\\,", ","), names, seed=seed, fresh=fresh)

    return MACRO.sub(value, text)


def _rolled(formula: str, dice: Random) -> str:
    parsed = _DICE.fullmatch(formula)
    if parsed is None or not int(parsed[2]):
        return ""
    rolls = (dice.randint(1, int(parsed[2])) for _ in range(int(parsed[1] or 1)))
    return str(sum(rolls) + int(parsed[3] or 0))
