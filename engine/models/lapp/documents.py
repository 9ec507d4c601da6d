"""The shape of each LAPP file."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic.alias_generators import to_camel

from engine.models.lapp import values
from engine.models.lapp.faults import MOST_LISTED, Fault
from engine.models.lapp.ijson import parse_ijson

MOST_MODELS = 10_000
AUTH_MEMBERS = {"none": (), "bearer": ("secret",), "header": ("name", "secret"), "query": ("name", "secret")}
# Pydantic's own wording speaks of Python types, and some of it quotes the input.
REASONS = {
    "missing": "is required",
    "extra_forbidden": "is not a member that LAPP defines",
    "model_type": "must be an object",
    "dict_type": "must be an object",
    "list_type": "must be a list",
    "string_type": "must be text in double quotes",
    "bool_type": "must be true or false, without quotes",
    "int_type": "must be a whole number, without quotes",
    "greater_than": "must be above {gt}",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
    "too_long": "has more than {max_length} entries",
    "literal_error": "must be {expected}",
    "value_error": "{error}",
}


class Part(BaseModel):
    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        alias_generator=to_camel,
        hide_input_in_errors=True,
        defer_build=True,
    )

    @field_validator("*")
    @classmethod
    def _absent_but_never_null(cls, value: object) -> object:
        if value is None:
            raise ValueError("must be left out, not null")
        return value


class Extensible(Part):
    extensions: dict[str, object] = Field(default={}, repr=False)


class Auth(Part):
    type: Literal["none", "bearer", "header", "query"]
    name: values.Text = ""
    secret: values.Secret = Field(default="", repr=False)

    @model_validator(mode="after")
    def _members_fit_the_type(self) -> Self:
        members = ("type", *AUTH_MEMBERS[self.type])
        if self.model_fields_set != set(members):
            raise ValueError(f"must have exactly these members for its type: {', '.join(members)}")
        if self.type == "header" and not re.fullmatch(values.HEADER_NAME, self.name):
            raise ValueError("has a name that is not a header name")
        return self


class Discovery(Part):
    protocol: Literal["openai-models", "anthropic-models"]
    url: values.Address = Field(repr=False)


class SourceFile(Extensible):
    id: values.Id
    name: values.Text = ""
    enabled: bool = True
    protocols: values.Protocols


class ProviderFile(SourceFile):
    schema_version: Literal["1.0"]
    provider_type: values.Slug = ""
    base_url: values.Address = Field(repr=False)
    auth: Auth
    request_headers: dict[values.HeaderName, values.Line] = Field(default={}, repr=False)
    model_discovery: Discovery | None = None


class SignInFile(SourceFile):
    schema_version: Literal["1.1"]
    driver: values.Slug
    config: dict[str, object] = Field(default={}, repr=False)


class Model(Extensible):
    id: values.Label
    name: values.Label = ""
    aliases: values.Labels = []
    enabled: bool = True
    protocols: values.Protocols = []
    type: values.Label = ""
    input_modalities: values.Labels = []
    output_modalities: values.Labels = []
    capabilities: values.Labels = []
    context_window: values.Tokens | None = None
    max_output_tokens: values.Tokens | None = None


class ModelsFile(Extensible):
    schema_version: Literal["1.0"]
    models: Annotated[list[Model], Field(max_length=MOST_MODELS)]


class Default(Part):
    provider_id: values.Slug = ""
    auth_id: values.Slug = ""
    model_id: values.Label

    @model_validator(mode="after")
    def _names_one_source(self) -> Self:
        if bool(self.provider_id) == bool(self.auth_id):
            raise ValueError("must have either providerId or authId")
        return self

    @property
    def folder(self) -> str:
        return f"auth/{self.auth_id}" if self.auth_id else f"providers/{self.provider_id}"


class GlobalFile(Extensible):
    schema_version: Literal["1.0", "1.1"]
    defaults: dict[values.Operation, Default]


Shape = TypeVar("Shape", bound=Part)


def parse_document(
    shape: type[Shape], content: bytes, file: str, code: str
) -> tuple[Shape | None, list[Fault]]:
    """Returns faults instead of raising, since an exception would chain to one that holds the file's text."""
    value, faults = parse_ijson(content, file)
    if faults:
        return None, faults
    try:
        return shape.model_validate(value), []
    except ValidationError as error:
        return None, list(_shape_faults(error, file, code))


def _shape_faults(error: ValidationError, file: str, code: str) -> Iterator[Fault]:
    for detail in error.errors(include_url=False, include_input=False)[: MOST_LISTED + 1]:
        pointer = tuple(step for step in detail["loc"] if step != "[key]")
        if detail["type"].isupper():
            yield Fault(file, pointer, detail["type"], detail["msg"])
        else:
            reason = REASONS.get(detail["type"], "is not valid").format_map(detail.get("ctx", {}))
            yield Fault(file, pointer, code, reason.replace("'", '"'))
