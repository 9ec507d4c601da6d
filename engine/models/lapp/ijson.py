"""I-JSON (RFC 7493): JSON without the forms that two parsers could read differently."""

import codecs
import json
import math
import re

from engine.models.lapp.faults import MOST_LISTED, Fault, Pointer

LARGEST_INTEGER = 2**53 - 1
DEEPEST = 64
TOO_DEEP = f"is nested more than {DEEPEST} levels deep"
LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_ijson(content: bytes, file: str) -> tuple[object, list[Fault]]:
    """The value means nothing if there are faults."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        reason = "is saved as UTF-16, which Notepad may call “Unicode”; save it as UTF-8"
        return None, [Fault(file, (), "IJSON_INVALID_UTF8", reason)]
    try:
        # The reference SDK drops a UTF-8 byte-order mark too, and reads every number as a double.
        raw = json.loads(content.decode("utf-8-sig"), object_pairs_hook=tuple, parse_int=float)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        return None, [Fault(file, (), "IJSON_INVALID_UTF8", f"is not UTF-8 at line {line}; save it as UTF-8")]
    except json.JSONDecodeError as error:
        return None, [Fault(file, (), "INVALID_JSON", _syntax_fault(error))]
    except RecursionError:
        return None, [Fault(file, (), "", TOO_DEEP)]
    walk = _Walk(file)
    return walk.value(raw, ()), walk.faults


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "is empty"
    if "\0" in error.doc:
        return "holds zero bytes, as UTF-16 does; save it as UTF-8"
    if after.startswith(("//", "/*", "#")):
        cause = "comments are not allowed"
    elif re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        cause = "a comma is not allowed before a closing bracket"
    elif after.startswith(("'", "‘", "“", "”")):
        cause = "text needs straight double quotes"
    elif after.startswith("```"):
        cause = "a Markdown code fence was pasted with it"
    else:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"is not JSON at line {error.lineno}, column {error.colno}: {cause}"


class _Walk:
    """Objects come in as tuples of pairs, which keeps a repeated name visible."""

    def __init__(self, file: str) -> None:
        self._file = file
        self.faults: list[Fault] = []

    def value(self, raw: object, at: Pointer) -> object:
        if len(self.faults) > MOST_LISTED:
            return None
        if len(at) > DEEPEST:
            self._refuse(at[:1], "", TOO_DEEP)
            return None
        if isinstance(raw, tuple):
            return self._members(raw, at)
        if isinstance(raw, list):
            return [self.value(item, (*at, index)) for index, item in enumerate(raw)]
        if isinstance(raw, float):
            return self._number(raw, at)
        if isinstance(raw, str) and LONE_SURROGATE.search(raw):
            self._refuse(at, "IJSON_INVALID_UNICODE", "holds half of a surrogate pair")
        return raw

    def _members(self, pairs: tuple[tuple[str, object], ...], at: Pointer) -> dict[str, object]:
        members: dict[str, object] = {}
        for name, raw in pairs:
            if name in members:
                self._refuse((*at, name), "IJSON_DUPLICATE_KEY", "appears twice")
            self.value(name, (*at, name))
            members[name] = self.value(raw, (*at, name))
        return members

    def _number(self, number: float, at: Pointer) -> float:
        if not math.isfinite(number):
            self._refuse(at, "IJSON_NONFINITE_NUMBER", "is not a finite number")
        elif abs(number) > LARGEST_INTEGER:
            self._refuse(at, "IJSON_UNSAFE_INTEGER", f"is beyond ±{LARGEST_INTEGER}")
        return int(number) if number.is_integer() else number

    def _refuse(self, at: Pointer, code: str, reason: str) -> None:
        if len(self.faults) <= MOST_LISTED:
            self.faults.append(Fault(self._file, at, code, reason))
