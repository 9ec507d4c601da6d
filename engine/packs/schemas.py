"""JSON Schemas of the files that authors write, generated from the models that read them."""

import json
from typing import Any

from pydantic import TypeAdapter

from engine.packs.pack import Manifest, Resource


def schema_files() -> dict[str, bytes]:
    schemas: dict[str, Any] = {"pack": Manifest, "resource": Resource}
    return {
        f"{name}.schema.json": json.dumps(TypeAdapter(model).json_schema(), indent=2).encode()
        for name, model in schemas.items()
    }
