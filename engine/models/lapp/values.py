"""The kinds of value in LAPP's files. An error type in capitals is the fault's code."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

from engine.models.lapp.addresses import normal_url

ENV = "env://"
VAULT = "vault://"
SLUG = r"[a-z0-9][a-z0-9._-]{0,63}"
SLUG_RULE = "must be 1 to 64 of a-z, 0-9 and ._-, starting with a letter or digit"
UNFIT_FOR_WINDOWS = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9])(\..*)?|.*\.")


def _matching(pattern: str, rule: str) -> AfterValidator:
    compiled = re.compile(pattern)

    def check(text: str) -> str:
        if not compiled.fullmatch(text):
            raise ValueError(rule)
        return text

    return AfterValidator(check)


def _portable(name: str) -> str:
    if UNFIT_FOR_WINDOWS.fullmatch(name):
        raise ValueError("must not be a Windows device name or end with a dot")
    return name


def _distinct(items: list[str]) -> list[str]:
    if len(set(items)) < len(items):
        raise ValueError("must not list anything twice")
    return items


def _is_id(name: str) -> bool:
    return bool(re.fullmatch(SLUG, name)) and not UNFIT_FOR_WINDOWS.fullmatch(name)


def _secret_form(secret: str) -> str:
    if secret.startswith("env:"):
        if not re.fullmatch(ENV + r"[A-Za-z_][A-Za-z0-9_]*", secret):
            raise PydanticCustomError("INVALID_ENV_SECRET", "must be env:// and the name of a variable")
    elif secret.startswith("vault:"):
        ids = secret.removeprefix(VAULT).split("/")
        if len(ids) != 2 or not all(map(_is_id, ids)):
            raise PydanticCustomError("INVALID_VAULT_SECRET", "must be vault://<provider id>/<credential id>")
    elif re.match(r"[A-Za-z][A-Za-z0-9+.-]*://", secret):
        raise PydanticCustomError("UNSUPPORTED_SECRET_SCHEME", "must be env://, vault:// or the key itself")
    return secret


_ON_ONE_LINE = _matching(r"[^\r\n]*", "must not hold a line break")
_NOT_BLANK = _matching(r"(?s)\s*\S.*", "must not be blank")

Text = Annotated[str, Field(min_length=1)]
Line = Annotated[str, _ON_ONE_LINE]
Label = Annotated[str, _NOT_BLANK, _matching(r"[^\x00-\x1f\x7f]*", "must not hold control characters")]
Labels = Annotated[list[Label], Field(fail_fast=True), AfterValidator(_distinct)]
Slug = Annotated[str, _matching(SLUG, SLUG_RULE)]
Id = Annotated[Slug, AfterValidator(_portable)]
Operation = Annotated[str, _matching(r"[a-z][a-z0-9-]{0,63}", "must be a lower-case name, such as chat")]
ProtocolId = Annotated[str, _matching(r"[A-Za-z0-9][A-Za-z0-9._-]{0,127}", "is not a protocol id")]
Protocols = Annotated[list[ProtocolId], Field(min_length=1, fail_fast=True), AfterValidator(_distinct)]
HEADER_NAME = r"[A-Za-z0-9!#$%&'*+.^_`|~-]+"
HeaderName = Annotated[str, _matching(HEADER_NAME, "is not a header name")]
Address = Annotated[str, AfterValidator(normal_url)]
Secret = Annotated[Line, _NOT_BLANK, AfterValidator(_secret_form)]
Tokens = Annotated[int, Field(gt=0)]
