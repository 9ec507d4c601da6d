"""Every regular expression that the game has compiled, against runs of what its own repeats accept.

A chance line all but never holds thirty of the one word on which a pattern takes for ever.
"""

import re
import sys
from contextlib import contextmanager, suppress
from itertools import cycle
from random import Random
from re import _constants as codes
from re import _parser
from time import process_time
from unittest.mock import patch

from tests.soak.fuzz.bench import Refused
from tests.soak.fuzz.lines import line_readers, typed_turns
from tests.soak.fuzz.novels import studies
from tests.soak.fuzz.running import Target, TooSlow

_OURS = ("engine.", "app.")
_LETTERS = " \na1A.,的*-_\"'(<[{:。“\t"
_KINDS = {
    "DIGIT": str.isdigit,
    "SPACE": str.isspace,
    "WORD": lambda letter: letter.isalnum() or letter == "_",
}
_REPEATS = (codes.MAX_REPEAT, codes.MIN_REPEAT, codes.POSSESSIVE_REPEAT)
_LENGTHS = (*range(16, 60, 4), 80, 120, 200, 500, 2000)
"""They grow slowly, since two more letters can double the time."""
_SLOW_SECONDS = 0.15


def _is_among(letter, members):
    for code, member in members:
        if code is codes.CATEGORY:
            if _KINDS[member.name.rpartition("_")[2]](letter) != ("NOT" in member.name):
                return True
        elif code is not codes.NEGATE:
            first, last = member if code is codes.RANGE else (member, member)
            if first <= ord(letter) <= last:
                return True
    return False


def _one_of(dice, members):
    listed = [chr(member) for code, member in members if code is codes.LITERAL]
    listed += [chr(member[0]) for code, member in members if code is codes.RANGE]
    is_negated = members[0][0] is codes.NEGATE
    return dice.choice(
        [each for each in (*_LETTERS, *listed) if _is_among(each, members) != is_negated] or "x"
    )


def _spell(dice, parts, spelt, repeats):
    """Adds a text that may match to `spelt`, and the places of its unbounded repeats to `repeats`."""
    for code, part in parts:
        if code is codes.LITERAL:
            spelt.append(chr(part))
        elif code in (codes.ANY, codes.NOT_LITERAL):
            spelt.append(dice.choice(_LETTERS))
        elif code is codes.IN:
            spelt.append(_one_of(dice, part))
        elif code is codes.BRANCH:
            _spell(dice, dice.choice(part[1]), spelt, repeats)
        elif code in (codes.SUBPATTERN, codes.ATOMIC_GROUP):
            _spell(dice, part[3] if code is codes.SUBPATTERN else part, spelt, repeats)
        elif code in _REPEATS:
            (least, most, inner), start = part, len(spelt)
            is_unbounded = most == codes.MAXREPEAT
            for _ in range(least or (dice.choice([1, 1, 1, 2]) if is_unbounded else dice.randrange(2))):
                _spell(dice, inner, spelt, repeats)
            repeats += [(start, len(spelt))] * (is_unbounded and len(spelt) > start)


def _pumps(dice, pattern):
    """Each is a start, and what to repeat after it."""
    parts, found = _parser.parse(pattern.pattern, pattern.flags), set()
    for _ in range(40):
        _spell(dice, parts, spelt := [], repeats := [])
        found |= {("".join(spelt[:start]), "".join(spelt[start:end])) for start, end in repeats}
    return dice.sample(sorted(found), min(len(found), 100))


@contextmanager
def _noting(places):
    def compile_and_note(*arguments, compile_it=re._compile):
        pattern, caller = compile_it(*arguments), sys._getframe(2)
        places.setdefault(pattern, f"{caller.f_globals['__name__']}:{caller.f_lineno}")
        return pattern

    with patch.object(re, "_compile", compile_and_note):
        yield


def _of_the_game(bench):
    """Those that modules hold, and those that are made on the way through a few lines and books."""
    places = {}
    with _noting(places):
        for prepare, cases in ((line_readers, 100), (typed_turns, 6), (studies, 6)):
            case = prepare(bench)
            for number in range(cases):
                with suppress(Refused):
                    case(Random(number))
    places = {pattern: place for pattern, place in places.items() if place.startswith(_OURS)}
    for name, module in list(sys.modules.items()):
        for key, held in list(vars(module).items()) if name.startswith(_OURS) else ():
            inside = (
                held.values()
                if isinstance(held, dict)
                else held
                if isinstance(held, list | tuple)
                else [held]
            )
            places |= {each: f"{name}.{key}" for each in inside if isinstance(each, re.Pattern)}
    return sorted(
        ((place, each) for each, place in places.items() if isinstance(each.pattern, str)),
        key=lambda entry: (entry[0], entry[1].pattern),
    )


def patterns(bench):
    waiting = cycle(_of_the_game(bench))

    def case(dice):
        place, pattern = next(waiting)
        for start, unit in _pumps(dice, pattern):
            for length in _LENGTHS:
                written, began = start + unit * (length // len(unit)) + "\1", process_time()
                pattern.fullmatch(written)
                if (spent := process_time() - began) > _SLOW_SECONDS:
                    bench.input = written.encode()
                    raise TooSlow(place, f"{spent:.1f} s on {start[-20:]!r} and {length} of {unit!r}")

    return case


TARGETS = (Target(patterns, 1800),)
