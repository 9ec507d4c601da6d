"""A pack as a zip of readable files, which imports as the very same pack."""

from engine.packs.pack import PackSource


def as_zip(source: PackSource) -> bytes:
    raise NotImplementedError
