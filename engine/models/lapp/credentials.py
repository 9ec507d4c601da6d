"""The headers and query that a provider wants on one request."""

import os
import re

from engine.models.endpoint import Credentials
from engine.models.lapp.documents import ProviderFile
from engine.models.lapp.faults import Fault, refusal, secret_failure
from engine.models.lapp.values import ENV, VAULT
from engine.models.lapp.vault import vault_secret

# Checked here because an HTTP library's own refusal quotes the value.
HEADER_VALUE = re.compile(r"[\t -~]*")
PADDING = " \t"


def resolve_credentials(provider: ProviderFile) -> Credentials:
    headers = _static_headers(provider)
    auth = provider.auth
    if auth.type == "none":
        return Credentials(headers, {})
    secret = _secret(provider)
    if auth.type == "query":
        if not secret.isprintable():
            raise secret_failure(provider.id, "", "it holds a line break or another invisible character")
        return Credentials(headers, {auth.name: secret})
    secret = secret.strip(PADDING)
    if not secret or not HEADER_VALUE.fullmatch(secret):
        reason = "it cannot go in a header, being blank or holding a line break or a character outside ASCII"
        raise secret_failure(provider.id, "", reason)
    headers |= {"Authorization": f"Bearer {secret}"} if auth.type == "bearer" else {auth.name: secret}
    return Credentials(headers, {})


def _static_headers(provider: ProviderFile) -> dict[str, str]:
    file = f"providers/{provider.id}/provider.json"
    faults = [
        Fault(file, ("requestHeaders", name), "", "can be sent only if it is printable ASCII")
        for name, value in provider.request_headers.items()
        if not HEADER_VALUE.fullmatch(value)
    ]
    if faults:
        raise refusal(faults)
    return {name: value.strip(PADDING) for name, value in provider.request_headers.items()}


def _secret(provider: ProviderFile) -> str:
    written = provider.auth.secret
    if written.startswith(VAULT):
        return vault_secret(provider)
    if not written.startswith(ENV):
        return written
    variable = written.removeprefix(ENV)
    if secret := os.environ.get(variable):
        return secret
    # Some keys pass for a variable's name, but hardly one in capitals.
    shown = variable if variable.isupper() else "that its provider.json names"
    raise secret_failure(provider.id, "ENV_SECRET_MISSING", f"the environment variable {shown} is not set")
