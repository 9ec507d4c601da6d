"""JSON Schemas of the files that authors write, generated from the models that read them."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.packs.pack import Manifest, Resource
from engine.packs.resources import Header

_AS_TEXT = {
    "integer": r"^[-+]?\d+(\.0+)?$",
    "number": r"^[-+]?(\d+\.?\d*|\.\d+)$",
    "boolean": "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|[Nn]o|[Oo]n|[Oo]ff)$",
}


def schema_files() -> dict[str, bytes]:
    def generated(model: Any) -> JsonSchemaValue:
        return TypeAdapter(model).json_schema(schema_generator=_AsAuthored)

    resource = generated(Resource)
    kinds = resource["discriminator"]["mapping"]
    # Chosen by `kind`, so that an editor reports the mistakes of that kind alone.
    one = {
        "type": "object",
        "required": ["kind", "id"],
        "properties": {"kind": {"enum": list(kinds)}},
        "allOf": [
            {"if": {"required": ["kind"], "properties": {"kind": {"const": kind}}}, "then": {"$ref": model}}
            for kind, model in kinds.items()
        ],
    }
    reference = {"$ref": "#/$defs/Resource"}
    schemas = {
        "pack": {"title": "Nana Story pack manifest", **generated(Manifest)},
        "resource": {
            "title": "Nana Story resource",
            "description": "A resource, a part of one, or a list of them.",
            **_one_or_many({"type": "array", "items": reference}, reference),
            "$defs": resource["$defs"] | {"Resource": one},
        },
    }
    dialect = {"$schema": GenerateJsonSchema.schema_dialect}
    return {
        f"{name}.schema.json": (json.dumps(dialect | schema, indent=1, ensure_ascii=False) + "\n").encode()
        for name, schema in schemas.items()
    }


def _one_or_many(many: JsonSchemaValue, one: JsonSchemaValue) -> JsonSchemaValue:
    return {"if": {"type": "array"}, "then": many, "else": one}


class _AsAuthored(GenerateJsonSchema):
    """The loader takes more than the models say: any scalar as text, a null for nothing, one for a list."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, described = schema["cls"], super().model_schema(schema)
        described.pop("title", None)
        properties = described["properties"]
        if issubclass(model, Header | Manifest):
            properties["$schema"] = {"type": "string"}
            properties.pop("parts" if model is Manifest else "hash")
        if issubclass(model, Header):
            needed = [key for key in described["required"] if key not in ("kind", "id", "hash")]
            described["required"] = ["kind", "id"]
            if needed:
                summary = described.get("description", "")
                described["description"] = f"{summary} Its parts together need: {', '.join(needed)}.".strip()
        descriptions = _field_docstrings(model)
        for name, field in model.model_fields.items():
            if (key := field.alias or name) in properties:
                if issubclass(model, Header):
                    properties[key].pop("minItems", None)
                if field.default is None or isinstance(field.default, BaseModel | tuple | dict):
                    properties[key].pop("default", None)
                if not field.is_required():
                    properties[key] = _or_null(properties[key])
                if description := descriptions.get(name):
                    properties[key]["description"] = description
        return described

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        described = super().function_before_schema(schema)
        if described.get("type") != "array":
            return described
        return _one_or_many(described, described["items"])

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        described = super().tagged_union_schema(schema)
        described["anyOf"] = described.pop("oneOf")
        return described

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        described = super().dict_schema(schema)
        for pattern, values in described.pop("patternProperties", {}).items():
            described |= {"propertyNames": {"pattern": pattern}, "additionalProperties": values}
        if names := described.get("propertyNames"):
            names.pop("type", None)
        return described

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return _or_as_text(super().int_schema(schema))

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return _or_as_text(super().float_schema(schema))

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return _or_as_text(super().bool_schema(schema))

    def datetime_schema(self, schema: core_schema.DatetimeSchema) -> JsonSchemaValue:
        """The format `date-time` would ask for a time zone, which story time has not."""
        return {"type": "string", "pattern": r"^\d{4}-\d\d-\d\d([Tt ]\d\d:\d\d(:\d\d(\.\d+)?)?)?$"}


def _or_as_text(described: JsonSchemaValue) -> JsonSchemaValue:
    return described | {"type": [described["type"], "string"], "pattern": _AS_TEXT[described["type"]]}


def _or_null(described: JsonSchemaValue) -> JsonSchemaValue:
    if "type" in described and "enum" not in described:
        kinds = described["type"]
        return described | {"type": [*([kinds] if isinstance(kinds, str) else kinds), "null"]}
    return {"anyOf": [described, {"type": "null"}]}


def _field_docstrings(model: type) -> dict[str, str]:
    """Read here and not by pydantic, which would parse these sources every time the game starts."""
    found: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith(__package__):
            (definition,) = ast.parse(inspect.getsource(base)).body
            for field, after in pairwise(ast.iter_child_nodes(definition)):
                match field, after:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[name] = " ".join(text.split())
    return found
