"""LAPP's rules that reach across members or files."""

import re
from collections.abc import Iterator

from engine.models.lapp.addresses import origin_of
from engine.models.lapp.documents import Default, GlobalFile, ModelsFile, ProviderFile, SignInFile, SourceFile
from engine.models.lapp.faults import Fault, Pointer
from engine.models.lapp.snapshot import GLOBAL
from engine.models.lapp.values import VAULT

# Both are matched against a name in lower case without its punctuation.
SECRET_HEADER = re.compile(r"(proxy)?authorization|(set)?cookie|.*(apikey|token|secret|credential)")
SECRET_SETTING = re.compile(
    r"token|secret|pass(word|phrase)|(api|private|access|session|signing)key|credential|cookie"
    r"|authorization|(device|user)code|codeverifier|deviceauthid"
)
PUBLIC_SETTINGS = ("tokenendpoint", "devicecodeurl")


def provider_faults(provider: ProviderFile, file: str) -> Iterator[Fault]:
    secret = provider.auth.secret
    if secret.startswith(VAULT) and not secret.startswith(f"{VAULT}{provider.id}/"):
        yield Fault(file, ("auth", "secret"), "VAULT_PROVIDER_MISMATCH", "names another provider's key")
    discovery = provider.model_discovery
    if discovery and origin_of(discovery.url) != origin_of(provider.base_url):
        reason = "must have the scheme, host and port of baseUrl"
        yield Fault(file, ("modelDiscovery", "url"), "CROSS_ORIGIN_DISCOVERY", reason)

    seen: set[str] = set()
    for name in provider.request_headers:
        at = ("requestHeaders", name)
        if name.lower() in seen:
            yield Fault(file, at, "DUPLICATE_REQUEST_HEADER", "appears twice, ignoring case")
        seen.add(name.lower())
        if SECRET_HEADER.fullmatch(_bare(name)):
            yield Fault(file, at, "SENSITIVE_REQUEST_HEADER", "carries a credential, which belongs in auth")
        if provider.auth.type == "header" and name.lower() == provider.auth.name.lower():
            yield Fault(file, at, "DUPLICATE_AUTH_HEADER", "is the header that auth sends")


def sign_in_faults(source: SignInFile, file: str) -> Iterator[Fault]:
    yield from _secret_settings(source.config, file, ("config",))
    yield from _secret_settings(source.extensions, file, ("extensions",))


def models_faults(catalog: ModelsFile, source: SourceFile, file: str) -> Iterator[Fault]:
    signs_in = isinstance(source, SignInFile)
    kind = "AUTH_MODEL" if signs_in else "MODEL"
    if signs_in:
        yield from _secret_settings(catalog.extensions, file, ("extensions",))
    declared = set(source.protocols)
    owners: dict[str, int] = {}
    for index, model in enumerate(catalog.models):
        at = ("models", index)
        for place, name in enumerate([model.id, *model.aliases]):
            if name in owners:
                pointer = (*at, "aliases", place - 1) if place else (*at, "id")
                reason = f"is already an id or alias of /models/{owners[name]}"
                yield Fault(file, pointer, f"DUPLICATE_{kind}_IDENTITY", reason)
            owners.setdefault(name, index)
        for place, protocol in enumerate(model.protocols):
            if protocol not in declared:
                reason = "is not among the protocols of the model's source"
                yield Fault(file, (*at, "protocols", place), f"{kind}_PROTOCOL_NOT_DECLARED", reason)
        if signs_in:
            yield from _secret_settings(model.extensions, file, (*at, "extensions"))


def version_faults(settings: GlobalFile) -> Iterator[Fault]:
    if settings.schema_version == "1.1":
        return
    if not settings.defaults:
        yield Fault(GLOBAL, ("defaults",), "SCHEMA_GLOBAL", "must not be empty in version 1.0")
    for operation, default in settings.defaults.items():
        if default.auth_id:
            yield Fault(GLOBAL, ("defaults", operation, "authId"), "SCHEMA_GLOBAL", "needs version 1.1")


def default_faults(
    operation: str, default: Default, source: SourceFile | None, enabled_by_id: dict[str, bool]
) -> Iterator[Fault]:
    kind, member = ("AUTH", "authId") if default.auth_id else ("PROVIDER", "providerId")
    at = ("defaults", operation)
    if source is None:
        yield Fault(GLOBAL, (*at, member), f"DEFAULT_{kind}_NOT_FOUND", "names nothing in this profile")
        return
    if not source.enabled:
        yield Fault(GLOBAL, (*at, member), f"DEFAULT_{kind}_DISABLED", "names a source that is disabled")
    if default.model_id not in enabled_by_id:
        reason = f"is not an id in {default.folder}/models.json; an alias will not do"
        yield Fault(GLOBAL, (*at, "modelId"), "DEFAULT_MODEL_NOT_FOUND", reason)
    elif not enabled_by_id[default.model_id]:
        yield Fault(GLOBAL, (*at, "modelId"), "DEFAULT_MODEL_DISABLED", "names a model that is disabled")


def _secret_settings(value: object, file: str, at: Pointer) -> Iterator[Fault]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _secret_settings(item, file, (*at, index))
    elif isinstance(value, dict):
        for name, item in value.items():
            if SECRET_SETTING.search(_bare(name)) and _bare(name) not in PUBLIC_SETTINGS:
                reason = "is named like a credential, which a sign-in source must not hold"
                yield Fault(file, (*at, name), "SENSITIVE_AUTH_CONFIG_KEY", reason)
            yield from _secret_settings(item, file, (*at, name))


def _bare(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", name).lower()
