"""Changes to texts, to JSON-like values, to bytes and to archives. Each takes its dice first."""

import io
import json
import re
import struct
import warnings
import zipfile
from copy import deepcopy

RUN = 20_000
"""Characters in a long repeat: nothing to a linear reader, and seconds to a quadratic one."""

ODD_CHARACTERS = [
    *"\0\t\n\r\x0b\x1a\x1b\x7f\x85\xa0\xad\u2028\u200b\u200d\u202e\u3000\ufeff\ufffd\uffff\ud800\udfff",
    *"\u0301İıßſǅﬃ\ufdfa²½①Ⅻ٣３〇𠮷😀",
]
MARKS = [
    *" .,:;!?-_*#'\"`~/\\|%$&@+=<>()[]{}“”‘’「」『』（）【】《》，。：！？、…—·",
    "\n\n",
    "\r\n",
    ", ",
    ". ",
]
RUN_UNITS = [*" \n\taA1的我哈", "a ", "Ab ", "I ", "1 ", "她，"]
SYNTAX = [
    *("{{", "}}", "{{char}}", "{{user}}", "{{description}}", "{{random:", "{{pick::", "{{roll:99d999999}}"),
    *("{{reverse:", "{0}", "%s", "\\1", "\\u", "<START>", "@@activate\n", "@@depth ", "/(a+)+$/", "/[/"),
    *("<b>", "</", "<!--", "<![", "&#", "&#xD800;", "![", "](", "<think>", "</think>", "```", "---\n", "../"),
    *(
        " AND ",
        " NEAR(",
        "http://",
        "data:,",
        "第",
        "章",
        "Chapter ",
        "Mr. ",
        " said ",
        "说",
        "的",
        "了",
        "不",
    ),
]
NUMBERS = [0, 1, -1, 2, 13, 24, 31, 60, 61, 100, 101, 256, 9999, 10**5, 10**7, 2**31, 2**63, -(2**63) - 1]
NUMBERS += [10**30, 10**400, 0.5, -0.0, 1e-320, 1e18, 1e308, float("inf"), float("nan")]
NUMERALS = [
    *map(str, NUMBERS),
    "9" * 5000,
    "00",
    "1,000",
    "1.2.3",
    "٣",
    "²",
    "３",
    "十十",
    "零",
    "两万亿",
    "半",
]
TIMES = ["24:00", "23:60", "02-29", "2001-02-30", "0001-01-01T00:00", "9999-12-31T23:59", "1969-12-31T23:59"]
TIMES += ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2031-03-09T02:30:00+08:00"]
_FIGURES = re.compile(r"\d+|[一二两三四五六七八九十]+")
_PIECES = ODD_CHARACTERS + MARKS + SYNTAX


def text(dice, written, run=RUN):
    at = dice.randint(0, len(written))
    head, tail = written[:at], written[at:]
    match dice.randrange(11):
        case 0 | 1:
            return head + "".join(dice.choices(_PIECES, k=dice.randint(1, 3))) + tail
        case 2:
            return dice.choice([head, tail, head + tail[dice.randint(1, 12) :]])
        case 3:
            unit = dice.choice(
                [tail[: dice.randint(1, 12)] or "a", *map(dice.choice, (_PIECES, MARKS, RUN_UNITS))]
            )
            return head + unit * (run // len(unit)) + tail
        case 4:
            unit = dice.choice(re.findall(r"\w{1,8}\W{0,2}", written) or ["a "]) + dice.choice(
                ["", "", *MARKS]
            )
            return head + unit * (run // len(unit)) + dice.choice(["", tail])
        case 5 | 6 if figures := list(_FIGURES.finditer(written)):
            found = dice.choice(figures)
            return written[: found.start()] + dice.choice(NUMERALS) + written[found.end() :]
        case 7:
            start = dice.randint(0, len(written))
            return head + written[start : start + dice.randint(1, 60)] + tail
        case 8 if written:
            return written.replace(dice.choice(written), dice.choice(["", *_PIECES]))
        case 9:
            return dice.choice([str.upper, str.title, str.swapcase, _with_lookalikes])(written)
    return head + dice.choice(_PIECES) + tail[1:]


def _with_lookalikes(written):
    """Letters that a pattern which ignores case takes for others, though `lower` does not."""
    return written.replace("s", "ſ").replace("i", "ı").replace("I", "İ")


def texts(dice, written, run=RUN):
    for _ in range(dice.randint(1, 3)):
        written = text(dice, written, run if len(written) < run else 10)
    return written


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


def _of_the_same_type(dice, old, others):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return dice.choice(NUMBERS)
    if isinstance(old, str):
        strangers = [each for each in others if isinstance(each, str)]
        if old[:1].isdigit() and dice.random() < 0.5:
            return dice.choice(TIMES + NUMERALS)
        return dice.choice(strangers) if dice.random() < 0.3 else text(dice, old)
    if isinstance(old, list):
        many = 300 if len(str(old)) < 500 else 2
        return json.loads(json.dumps(dice.choice([old[::-1], old[1:], old * 2, old * many, []])))
    return deepcopy(dice.choice(others))


def _of_any_type(dice, old, others):
    nested = old
    for _ in range(dice.choice([1, 1, 40, 150])):
        nested = [nested]
    odd = [None, True, "", " ", [], {}, [None], {"": old}, nested, dice.choice(others), str(old)]
    return deepcopy(dice.choice(odd + [dice.choice(each) for each in (NUMBERS, NUMERALS, _PIECES, TIMES)]))


def value(dice, document, most=3):
    """A changed copy. Most changes keep the type, so that the input gets past its schema."""
    root = [deepcopy(document)]
    places = list(_places(root))
    others = [holder[key] for holder, key in places]
    weights = [1 if isinstance(each, dict | list) else 5 for each in others]
    chosen = set(
        dice.choices(range(len(places)), weights, k=dice.randint(1, min(most, len(places) // 8 + 1)))
    )
    for holder, key in (places[at] for at in sorted(chosen, reverse=True)):
        luck = dice.random()
        if luck < 0.15 and holder is not root:
            gone = holder.pop(key)
            if luck < 0.05 and isinstance(holder, dict):
                holder[text(dice, key)] = gone
        else:
            holder[key] = (_of_the_same_type if luck < 0.7 else _of_any_type)(dice, holder[key], others)
    return root[0]


def encoded(dice, written):
    """Mostly UTF-8, with half characters as a careless program would write them."""
    if dice.random() < 0.9:
        return written.encode(errors="surrogatepass")
    return written.encode(
        dice.choice(["utf-16", "utf-16-le", "utf-32", "gb18030", "cp950", "cp1252"]), "replace"
    )


def as_json(dice, document, most=3):
    """Changed as a value, as text or as bytes."""
    luck = dice.random()
    if luck < 0.85:
        return json.dumps(value(dice, document, most)).encode()
    written = json.dumps(document, ensure_ascii=False)
    if luck < 0.87:
        return written.replace(": ", ": " + dice.choice(["[", '{"a":']) * 5000, 1).encode()
    return encoded(dice, texts(dice, written)) if luck < 0.95 else raw(dice, written.encode())


def raw(dice, content):
    changed = bytearray(content)
    for _ in range(dice.randint(1, 4)):
        # Headers and directories lie at the ends.
        near = dice.randrange(min(len(changed), 120) or 1)
        at = dice.choice([dice.randrange(len(changed) or 1), near, max(0, len(changed) - 1 - near)])
        match dice.randrange(8):
            case 0:
                del changed[at:]
            case 1:
                del changed[at : at + dice.randint(1, 16)]
            case 2:
                changed[at:at] = dice.randbytes(dice.randint(1, 8))
            case 3 | 4:
                extreme = dice.choice([0, 1, 0xFFFF, 2**31 - 1, 2**31, 2**32 - 1])
                changed[at : at + 4] = struct.pack(dice.choice(["<I", ">I"]), extreme)
            case _:
                changed[at : at + 1] = dice.randbytes(1)
    return bytes(changed)


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def archive(dice, files):
    """Now and then with a member lost, doubled or renamed, or with the zip itself damaged."""
    members, luck = list(files.items()), dice.random()
    if luck < 0.12:
        name, content = members.pop(dice.randrange(len(members)))
        renamed = text(dice, name, 300).encode(errors="replace").decode()
        members += dice.choice([[], [(renamed, content)], [(name, content), (name, b"")]])
    packed = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(packed, "w") as zipped:
        for name, content in members:
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return raw(dice, packed.getvalue()) if luck > 0.9 else packed.getvalue()
