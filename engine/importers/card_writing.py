"""A pack's character as a V3 card."""

from engine.language.writing import Lang
from engine.packs.pack import PackSource


def as_png(source: PackSource, lang: Lang) -> bytes:
    raise NotImplementedError


def as_charx(source: PackSource, lang: Lang) -> bytes:
    raise NotImplementedError
