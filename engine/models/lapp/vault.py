"""Keys in the system's credential store, each in an envelope that says where it may be sent."""

import sys
from typing import Annotated, Literal

from pydantic import Field

from engine.models.lapp import values
from engine.models.lapp.addresses import origin_of
from engine.models.lapp.documents import Part, ProviderFile, parse_document
from engine.models.lapp.faults import secret_failure

SERVICE = "dev.lapp.vault.v1"


class Binding(Part):
    type: Literal["bearer", "header", "query"]
    name: values.Text = ""


class Envelope(Part):
    version: Annotated[int, Field(ge=1, le=1)]  # Literal[1] would let `true` through.
    provider_id: values.Id
    credential_id: values.Id
    origin: str
    auth: Binding
    secret: values.Line = Field(min_length=1, repr=False)


def vault_secret(provider: ProviderFile) -> str:
    account = provider.auth.secret.removeprefix(values.VAULT)
    record = _stored_record(provider.id, account).encode(errors="surrogatepass")
    envelope, _ = parse_document(Envelope, record, file="", code="")
    if envelope is None:
        raise secret_failure(provider.id, "VAULT_RECORD_INVALID", "the stored record is not a LAPP envelope")

    auth = provider.auth
    name = auth.name.lower() if auth.type == "header" else auth.name
    matches = {
        "provider or credential id": f"{envelope.provider_id}/{envelope.credential_id}" == account,
        "address": envelope.origin == origin_of(provider.base_url),
        "way of authenticating": (envelope.auth.type, envelope.auth.name) == (auth.type, name),
    }
    for what, same in matches.items():
        if not same:
            reason = f"it was stored for another {what}; store it again with the app that manages the profile"
            raise secret_failure(provider.id, "VAULT_BINDING_MISMATCH", reason)
    return envelope.secret


def _stored_record(provider: str, account: str) -> str:
    import keyring  # Slow to import, and most providers never need it.

    # On Windows, LAPP's SDK files a record under a target name that keyring would not try by itself.
    service = f"{account}.{SERVICE}" if sys.platform == "win32" else SERVICE
    try:
        store = keyring.get_keyring()
        # Below 1 are the stand-ins for a missing store, and those that read a plain file.
        if store.priority < 1:
            raise keyring.errors.NoKeyringError
        record = store.get_password(service, account)
    except (keyring.errors.NoKeyringError, keyring.errors.InitError):
        failure = "VAULT_BACKEND_UNAVAILABLE", "this system has no credential store that can be opened"
    except (keyring.errors.KeyringLocked, PermissionError):
        failure = "VAULT_ACCESS_DENIED", "the credential store is locked or refused access"
    except Exception:  # Backends raise whatever their platform does.
        failure = "VAULT_OPERATION_FAILED", "the credential store failed"
    else:
        if record is not None:
            return record
        failure = "VAULT_CREDENTIAL_NOT_FOUND", "it is not in the credential store"
    # Raised out here so that the platform's error, which might quote the record, is not chained to it.
    raise secret_failure(provider, *failure)
