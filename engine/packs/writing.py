"""A pack as a zip of readable files, which imports as the very same pack."""

import json
import re
from itertools import groupby
from typing import Any

import yaml

from engine.packs.contents import MEDIA
from engine.packs.files import MAX_YAML_BYTES, zipped
from engine.packs.pack import PackSource

# YAML counts these as line breaks, and only an escape keeps them apart from "\n".
_OTHER_BREAKS = re.compile("[\r\x85\u2028\u2029\ufeff]")


class _Dumper(yaml.SafeDumper):
    """The C dumper would write every emoji as an escape."""


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if _OTHER_BREAKS.search(text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def as_zip(source: PackSource) -> bytes:
    document = json.loads(source.document)
    files = _file("pack", [document["manifest"]])
    resources = [
        {key: value for key, value in resource.items() if key != "hash"}
        for resource in document["resources"].values()
    ]
    # Files are read in the order of their names, and the order of resources is part of the hash.
    for number, (kind, run) in enumerate(groupby(resources, key=lambda resource: resource["kind"]), 1):
        files |= _file(f"{number:0{len(str(len(resources)))}}-{kind}", list(run))
    media = {f"{MEDIA}/{path}": source.files[digest] for path, digest in document["media"].items()}
    return zipped(files | media)


def _file(stem: str, documents: list[Any]) -> dict[str, bytes]:
    """YAML where it fits, and otherwise JSON, whose limit is higher."""
    escaped = json.dumps(documents, indent=1).encode()
    if len(escaped) <= MAX_YAML_BYTES:
        text = yaml.dump_all(documents, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
        if len(content := text.encode()) <= MAX_YAML_BYTES:
            return {f"{stem}.yaml": content}
    return {f"{stem}.json": escaped}
