"""LAPP profiles, pasted addresses and keys, the settings file, and what a later launch hands over.

Addresses are only read: nothing here connects to one, or asks for a key.
"""

import json
import os
from unittest.mock import patch

from pydantic_core import to_json
from PySide6.QtCore import QCoreApplication
from PySide6.QtNetwork import QLocalSocket

from app.settings import Connection, Settings, is_plain_web_address, load_settings, save_settings
from app.window.connection.pasted import clean_address, clean_key, clean_name, is_exposed
from app.window.hand_over import Doorway
from engine.models.client import service_of
from engine.models.endpoint import ModelEndpoint
from engine.models.lapp.connection import profile_endpoint
from engine.models.lapp.profile import read_profile
from tests.soak.fuzz import mutating
from tests.soak.fuzz.bench import Refused
from tests.soak.fuzz.running import Target

_CHAT = "openai-chat-completions"
_PROFILE = {
    "global.json": {"schemaVersion": "1.0", "defaults": {"chat": {"providerId": "inn", "modelId": "owl"}}},
    "providers/inn/provider.json": {
        "schemaVersion": "1.0",
        "id": "inn",
        "name": "The Inn",
        "baseUrl": "https://inn.test:8443/v1?version=2",
        "protocols": [_CHAT],
        "auth": {"type": "header", "name": "X-Key", "secret": "not-a-key"},
        "requestHeaders": {"X-Title": "Inn"},
        "modelDiscovery": {"protocol": "openai-models", "url": "https://inn.test:8443/v1/models"},
        "extensions": {"inn.rooms": [1, 2]},
    },
    "providers/inn/models.json": {
        "schemaVersion": "1.0",
        "models": [{"id": "owl", "aliases": ["bird"], "protocols": [_CHAT], "contextWindow": 8192}],
    },
}
_PASTED = [
    "https://inn.test/v1/chat/completions",
    "“127.0.0.1：8080”",
    "http://[::1]:11434/v1/",
    "http://客栈.test/v1?a=1#b",
    "xn--inn-9o0f.test",
    'Authorization: Bearer "not-a-key";',
]


def lapp_profiles(bench):
    def case(dice):
        changed = dice.choice(list(_PROFILE))
        for name in sorted(_PROFILE, key=changed.__eq__):
            content = (
                mutating.as_json(dice, _PROFILE[name], 1) if name == changed else to_json(_PROFILE[name])
            )
            bench.file(f"lapp/{name}", content)
        root = bench.folder / "files" / "lapp"
        to_json(bench.attempt(read_profile, root))
        bench.attempt(service_of, bench.attempt(profile_endpoint, root))

    return case


def pasted_text(bench):
    def case(dice):
        pasted = mutating.texts(dice, dice.choice(_PASTED))
        bench.input = pasted.encode(errors="surrogatepass")
        clean_key(pasted), clean_name(pasted)
        is_exposed(address := clean_address(pasted, "/v1"))
        is_plain_web_address(address)
        bench.attempt(service_of, ModelEndpoint(address, "owl"))

    return case


def settings(bench):
    connections = {"other": Connection(url="http://inn.test/v1", model="owl", transport="tool")}
    usual = Settings(connections=connections, source="other", voices={"built_in:en:nana": "a"}, font="Serif")

    def case(dice):
        written = mutating.as_json(dice, usual.model_dump(mode="json"), 8)
        # Without quotation marks it is read as YAML.
        written = written.replace(b'"', b"") if dice.random() < 0.2 else written
        folder = bench.file("settings.json", written).parent
        loaded, problems = load_settings(folder)
        to_json(problems)
        save_settings(folder, loaded)
        assert load_settings(folder) == (loaded, []), "What was saved is not what is loaded"

    return case


def hand_overs(bench):
    bench.enter_context(patch.dict(os.environ, XDG_RUNTIME_DIR=str(bench.folder)))
    application = QCoreApplication.instance() or QCoreApplication()
    doorway, heard, escaped = Doorway(bench.folder), [], []
    bench.enter_context(patch("sys.excepthook", lambda _kind, error, _trace: escaped.append(error)))
    assert not doorway.hand_over([])
    bench.callback(doorway.release)
    doorway.called.connect(heard.append)

    def case(dice):
        heard.clear()
        bench.input = mutating.as_json(dice, [str(bench.folder / "娜娜.png"), str(bench.folder / "a b.json")])
        caller = QLocalSocket()
        caller.connectToServer(doorway._address)
        caller.write(bench.input.replace(b"\n", b"") + b"\n")
        while (
            not (caller.bytesAvailable() or escaped)
            and caller.state() == caller.LocalSocketState.ConnectedState
        ):
            application.processEvents()
        caller.abort()
        if escaped:
            raise escaped.pop()
        if not heard:
            raise Refused
        assert len(heard[0]) == len(names := json.loads(bench.input.replace(b"\n", b"")))
        assert isinstance(names, list), "What is no list of files was taken for one"

    return case


TARGETS = (
    Target(lapp_profiles, 2000),
    Target(pasted_text, 5000),
    Target(settings, 1000),
    Target(hand_overs, 1000),
)
