"""A whole profile, checked. It may hold a plaintext key, so nothing keeps one after use."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from engine.models.lapp import rules
from engine.models.lapp.documents import (
    Default,
    GlobalFile,
    Model,
    ModelsFile,
    ProviderFile,
    Shape,
    SignInFile,
    parse_document,
)
from engine.models.lapp.faults import MOST_LISTED, Fault, refusal
from engine.models.lapp.snapshot import GLOBAL, Snapshot, stable_snapshot
from engine.models.lapp.values import ENV, VAULT


@dataclass(frozen=True)
class Source:
    document: ProviderFile | SignInFile
    models: list[Model]

    @property
    def id(self) -> str:
        """A provider and a sign-in source may have the same id of their own."""
        return self.document.id if isinstance(self.document, ProviderFile) else f"auth/{self.document.id}"

    @cached_property
    def enabled_by_id(self) -> dict[str, bool]:
        return {model.id: model.enabled for model in self.models}


@dataclass(frozen=True)
class Registry:
    sources: dict[str, Source]
    default_chat: tuple[str, str] | None
    """The ids of a source and of its model."""
    warnings: list[Fault]


def read_registry(root: Path) -> Registry:
    return _Check(stable_snapshot(root)).registry()


class _Check:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._faults = list(snapshot.faults)
        self._warnings = list(snapshot.warnings)

    def registry(self) -> Registry:
        settings = self._parse(GlobalFile, GLOBAL, "SCHEMA_GLOBAL")
        self._check_layout(settings)
        by_folder = {
            f"{group}/{name}": self._source(group, name)
            for group, names in self._snapshot.folders.items()
            for name in names
        }
        if settings:
            self._add(rules.version_faults(settings))
            for operation, default in settings.defaults.items():
                self._check_default(operation, default, by_folder)
        if self._faults:
            raise refusal(self._faults)

        sources = {folder: source for folder, source in by_folder.items() if source}
        chat = settings.defaults.get("chat") if settings else None
        return Registry(
            sources={source.id: source for source in sources.values()},
            default_chat=(sources[chat.folder].id, chat.model_id) if chat else None,
            warnings=self._warnings,
        )

    def _check_layout(self, settings: GlobalFile | None) -> None:
        if self._faults:
            return  # An unreadable file or folder is not also reported as absent.
        groups = self._snapshot.folders
        if settings and settings.schema_version == "1.1":
            if not groups:
                self._add([Fault(".", (), "MISSING_REGISTRY", "has neither a providers nor an auth folder")])
        elif "auth" in groups:
            self._add([Fault("auth", (), "AUTH_REQUIRES_GLOBAL_1_1", f"needs a {GLOBAL} of version 1.1")])
        elif not groups:
            self._add([Fault("providers", (), "MISSING_PROVIDERS", "is missing")])

    def _source(self, group: str, name: str) -> Source | None:
        kind = "provider" if group == "providers" else "auth"
        file, models_file = f"{group}/{name}/{kind}.json", f"{group}/{name}/models.json"
        document = self._provider(file) if kind == "provider" else self._sign_in(file)
        if document and document.id != name:
            reason = "must be the name of its folder"
            self._add([Fault(file, ("id",), f"{kind.upper()}_DIRECTORY_MISMATCH", reason)])
        catalog = self._parse(ModelsFile, models_file, "SCHEMA_MODELS")
        if not (document and catalog):
            return None
        self._add(rules.models_faults(catalog, document, models_file))
        return Source(document, catalog.models)

    def _provider(self, file: str) -> ProviderFile | None:
        if provider := self._parse(ProviderFile, file, "SCHEMA_PROVIDER"):
            self._add(rules.provider_faults(provider, file))
            if provider.auth.secret and not provider.auth.secret.startswith((ENV, VAULT)):
                reason = "is a key in plain text; env:// or vault:// is safer"
                self._warnings.append(Fault(file, ("auth", "secret"), "PLAINTEXT_SECRET", reason))
        return provider

    def _sign_in(self, file: str) -> SignInFile | None:
        if sign_in := self._parse(SignInFile, file, "SCHEMA_AUTH"):
            self._add(rules.sign_in_faults(sign_in, file))
        return sign_in

    def _check_default(self, operation: str, default: Default, by_folder: dict[str, Source | None]) -> None:
        # A source that is there but could not be read has its own faults already.
        if source := by_folder.get(default.folder):
            self._add(rules.default_faults(operation, default, source.document, source.enabled_by_id))
        elif default.folder not in by_folder:
            self._add(rules.default_faults(operation, default, None, {}))

    def _parse(self, shape: type[Shape], file: str, code: str) -> Shape | None:
        if file not in self._snapshot.files or len(self._faults) > MOST_LISTED:
            return None
        document, faults = parse_document(shape, self._snapshot.files[file], file, code)
        self._add(faults)
        return document

    def _add(self, faults: Iterable[Fault]) -> None:
        self._faults.extend(islice(faults, MOST_LISTED + 1))
