"""A LAPP profile on disk, and a credential store, for the tests to change."""

import json

import pytest

from engine.errors import GameError
from engine.models.lapp.connection import profile_endpoint
from engine.models.lapp.profile import read_profile

KEY = "sk-4f9Qz81LmT07"
CHAT = "openai-chat-completions"
PROVIDER = "providers/inn/provider.json"
MODELS = "providers/inn/models.json"
SERVICE = "dev.lapp.vault.v1"
ABSENT = object()


def present(members):
    return {name: value for name, value in members.items() if value is not ABSENT}


def bearer(secret):
    return {"type": "bearer", "secret": secret}


class Home:
    """A profile with one provider, `inn`, and one model, `owl`."""

    def __init__(self, root):
        self.root = root
        self.provider()
        self.models({"id": "owl"})

    def write(self, file, content):
        path = self.root / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())

    def provider(self, folder="inn", /, **changes):
        usual = {"schemaVersion": "1.0", "id": folder, "baseUrl": "https://inn.test/v1", "protocols": [CHAT]}
        self.write(f"providers/{folder}/provider.json", present(usual | {"auth": bearer(KEY)} | changes))

    def models(self, *models, folder="providers/inn", **more):
        self.write(f"{folder}/models.json", {"schemaVersion": "1.0", "models": models, **more})

    def defaults(self, version="1.0", **defaults):
        self.write("global.json", {"schemaVersion": version, "defaults": defaults})

    def sign_in(self, **changes):
        usual = {"schemaVersion": "1.1", "id": "inn", "driver": "ticket", "protocols": [CHAT]}
        self.write("auth/inn/auth.json", usual | changes)
        self.models({"id": "crane"}, folder="auth/inn")
        self.defaults("1.1")

    def read(self):
        return read_profile(self.root)

    def endpoint(self, model="owl"):
        return profile_endpoint(self.root, "inn", model)

    def credentials(self):
        return self.endpoint().credentials()

    def refusal(self):
        return failure("bad_profile", self.read)

    def refuses(self, place, code):
        lines = self.refusal().splitlines()[1:]
        assert len(lines) == 1, lines
        assert lines[0].startswith(f"{place}: ")
        assert lines[0].endswith(f"({code})")


class Store:
    """Not a `KeyringBackend`: subclassing one would register it for every other test."""

    priority = 5

    def __init__(self):
        self.record = None
        self.asked = []

    def get_password(self, service, account):
        self.asked.append((service, account))
        if isinstance(self.record, Exception):
            raise self.record
        return self.record


def envelope(**changes):
    usual = {"version": 1, "providerId": "inn", "credentialId": "main", "origin": "https://inn.test"}
    return json.dumps(present(usual | {"auth": {"type": "bearer"}, "secret": KEY} | changes))


def failure(code, action, *arguments):
    with pytest.raises(GameError) as caught:
        action(*arguments)
    error = caught.value
    assert error.code == code
    assert KEY.lower()[3:] not in error.message.lower()
    assert error.__context__ is None
    assert error.__cause__ is None
    error.message.encode()
    return error.message
