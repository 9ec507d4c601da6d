import codecs
import json
import os
import sys
from pathlib import Path

import keyring
import pytest
from hypothesis import given
from hypothesis import strategies as st
from keyring.backends import fail

from engine.errors import GameError
from engine.models.endpoint import Credentials
from engine.models.lapp import snapshot
from engine.models.lapp.connection import profile_endpoint
from engine.models.lapp.places import profile_root, writer_lock
from engine.models.lapp.profile import ProfileModel, read_profile

KEY = "sk-4f9Qz81LmT07"
CHAT = "openai-chat-completions"
PROVIDER = "providers/inn/provider.json"
MODELS = "providers/inn/models.json"
SERVICE = "dev.lapp.vault.v1"
ABSENT = object()
needs_posix = pytest.mark.skipif(os.name != "posix", reason="Makes links and pipes.")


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


@pytest.fixture(autouse=True)
def store(monkeypatch):
    store = Store()
    monkeypatch.setattr(keyring, "get_keyring", lambda: store)
    return store


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LAPP_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("INN_KEY", raising=False)
    monkeypatch.setattr(snapshot, "SECONDS_BETWEEN_TRIES", 0)
    return Home(tmp_path / "lapp")


class TestPlaces:
    def test_the_root_is_the_variable_or_else_in_the_home_folder(self, monkeypatch, tmp_path):
        monkeypatch.setenv("LAPP_HOME", str(tmp_path))
        assert profile_root() == tmp_path
        monkeypatch.setenv("LAPP_HOME", "")
        assert profile_root() == Path.home() / ".lapp"

    @pytest.mark.parametrize(
        ("platform", "folder"),
        [
            ("win32", "local/OpenLAPP"),
            ("darwin", "home/Library/Application Support/OpenLAPP"),
            ("linux", "xdg/openlapp"),
        ],
    )
    def test_the_lock_is_in_the_platforms_state_folder(self, monkeypatch, platform, folder):
        monkeypatch.delenv("LAPP_STATE_HOME", raising=False)
        monkeypatch.setenv("LOCALAPPDATA", "local")
        monkeypatch.setenv("XDG_STATE_HOME", "xdg")
        monkeypatch.setattr(Path, "home", lambda: Path("home"))
        monkeypatch.setattr(sys, "platform", platform)
        assert writer_lock() == Path(folder, "locks/writer-v1.lock")


class TestListing:
    def test_it_lists_what_is_enabled_and_says_what_cannot_be_played(self, home):
        home.provider(name="山の宿", baseUrl=f"https://INN.test:443/v1?k={KEY}", protocols=["smoke", CHAT])
        home.models(
            {"id": "owl", "name": "Owl", "contextWindow": 32000},
            {"id": "bat", "enabled": False},
            {"id": "moth", "protocols": ["smoke"]},
        )
        home.provider("shut", enabled=False, auth={"type": "none"})
        home.models({"id": "owl"}, folder="providers/shut")
        home.sign_in()
        home.defaults("1.1", chat={"authId": "inn", "modelId": "crane"})
        profile = home.read()
        assert profile.models == (
            ProfileModel("inn", "山の宿", "owl", "Owl", "https://inn.test/v1", 32000, None),
            ProfileModel("inn", "山の宿", "moth", "moth", "https://inn.test/v1", None, "protocol"),
            ProfileModel("auth/inn", "inn", "crane", "crane", "", None, "sign_in"),
        )
        assert profile.default == profile.models[2]
        (warning,) = profile.warnings
        assert warning.startswith(f"{PROVIDER}#/auth/secret")
        assert KEY not in repr(profile)

    def test_neither_listing_nor_choosing_resolves_a_secret(self, home, store):
        for secret in ("vault://inn/main", "env://INN_KEY"):
            home.provider(auth=bearer(secret))
            assert home.read().warnings == ()
            home.endpoint()
        assert store.asked == []

    def test_a_providers_name_is_shown_on_one_line(self, home):
        home.provider(name="The\r\nInn\0")
        assert home.read().models[0].provider_name == "The Inn"

    def test_stray_files_are_ignored(self, home):
        for file in ("manifest.json", "providers/.DS_Store", "providers/inn/notes.txt"):
            home.write(file, b"\xff")
        assert len(home.read().models) == 1

    @pytest.mark.parametrize("host", ["localhost:8080", "LOCALHOST", "127.8.0.1", "[::1]:1"])
    def test_plain_http_is_allowed_on_this_computer(self, home, host):
        home.provider(baseUrl=f"http://{host}")
        assert home.read().models[0].url == f"http://{host.lower()}"

    def test_a_whole_number_may_be_written_with_a_point(self, home):
        home.models({"id": "owl", "contextWindow": 4096.0}, extensions={"edge": [2**53 - 1, 0.5, None, "🦉"]})
        assert repr(home.read().models[0].context_tokens) == "4096"


class TestText:
    def test_a_utf8_byte_order_mark_is_accepted(self, home):
        home.write(MODELS, codecs.BOM_UTF8 + (home.root / MODELS).read_bytes())
        assert len(home.read().models) == 1

    @pytest.mark.parametrize(
        ("content", "words"),
        [
            ("{}".encode("utf-16"), "UTF-16"),
            ("{}".encode("utf-16-le"), "UTF-16"),
            ('{\n"name": "山"}'.encode("gbk") + b"\xff", "not UTF-8 at line 2"),
            (b" \n", "is empty"),
            (b'{\n  // mine\n  "a": 1}', "line 2, column 3: comments"),
            (b'{"a": [1,\n]}', "a comma"),
            (b'{"a": 1, }', "a comma"),
            (b"```json\n{}\n```", "code fence"),
            ('{"a": “b”}'.encode(), "straight double quotes"),
            (b'{"secret": "%s' % KEY.encode(), "Unterminated string (INVALID_JSON)"),
            (b'{"a": [{"b/": 1, "\\u0062/": 2}]}', "#/a/0/b~1: appears twice (IJSON_DUPLICATE_KEY)"),
            (b'{"a": "\\ud83e"}', "IJSON_INVALID_UNICODE"),
            (b'{"\\udc00": 1}', "IJSON_INVALID_UNICODE"),
            (b'{"a": NaN}', "IJSON_NONFINITE_NUMBER"),
            (b'{"a": 1e999}', "IJSON_NONFINITE_NUMBER"),
            (b'{"a": -9007199254740992}', "IJSON_UNSAFE_INTEGER"),
            pytest.param(b"9" * 5000, "IJSON_NONFINITE_NUMBER", id="long number"),
            pytest.param(b"[" * 70 + b"]" * 70, "levels deep", id="deep"),
            pytest.param(b"[" * 200_000, "levels deep", id="deeper than the stack"),
            (b"[]", "must be an object"),
        ],
    )
    def test_a_refusal_names_the_cause(self, home, content, words):
        home.write(PROVIDER, content)
        assert words in home.refusal()


class TestRules:
    @pytest.mark.parametrize(
        ("changes", "pointer", "code"),
        [
            ({"schemaVersion": "1.1"}, "schemaVersion", "SCHEMA_PROVIDER"),
            ({"baseUrl": ABSENT}, "baseUrl", "SCHEMA_PROVIDER"),
            ({"provider_type": "a"}, "provider_type", "SCHEMA_PROVIDER"),
            ({"apiKey": KEY}, "apiKey", "SCHEMA_PROVIDER"),
            ({KEY: ""}, "…", "SCHEMA_PROVIDER"),
            ({"enabled": 1}, "enabled", "SCHEMA_PROVIDER"),
            ({"name": None}, "name", "SCHEMA_PROVIDER"),
            ({"modelDiscovery": None}, "modelDiscovery", "SCHEMA_PROVIDER"),
            ({"id": "inn\n"}, "id", "SCHEMA_PROVIDER"),
            ({"id": "lpt3.old"}, "id", "SCHEMA_PROVIDER"),
            ({"id": "inn."}, "id", "SCHEMA_PROVIDER"),
            ({"id": KEY.lower()}, "id", "PROVIDER_DIRECTORY_MISMATCH"),
            ({"protocols": []}, "protocols", "SCHEMA_PROVIDER"),
            ({"protocols": [CHAT, CHAT]}, "protocols", "SCHEMA_PROVIDER"),
            ({"baseUrl": KEY}, "baseUrl", "INVALID_URL"),
            ({"baseUrl": f"https://me:{KEY}@inn.test"}, "baseUrl", "URL_CREDENTIALS"),
            ({"baseUrl": "https://@inn.test"}, "baseUrl", "URL_CREDENTIALS"),
            ({"baseUrl": "https://inn.test/#"}, "baseUrl", "URL_FRAGMENT"),
            ({"baseUrl": "http://192.168.1.4/v1"}, "baseUrl", "INSECURE_URL"),
            ({"baseUrl": "http://127.0.0.1.inn.test"}, "baseUrl", "INSECURE_URL"),
            ({"baseUrl": "ftp://localhost"}, "baseUrl", "INSECURE_URL"),
            ({"auth": KEY}, "auth", "SCHEMA_PROVIDER"),
            ({"auth": {"type": KEY}}, "auth/type", "SCHEMA_PROVIDER"),
            ({"auth": {"type": "none", "secret": KEY}}, "auth", "SCHEMA_PROVIDER"),
            ({"auth": {"type": "query", "secret": KEY}}, "auth", "SCHEMA_PROVIDER"),
            ({"auth": {"type": "header", "name": "a b", "secret": KEY}}, "auth", "SCHEMA_PROVIDER"),
            ({"auth": bearer(" ")}, "auth/secret", "SCHEMA_PROVIDER"),
            ({"auth": bearer(f"{KEY}\n")}, "auth/secret", "SCHEMA_PROVIDER"),
            ({"auth": bearer(f"env://{KEY}")}, "auth/secret", "INVALID_ENV_SECRET"),
            ({"auth": bearer("env:INN_KEY")}, "auth/secret", "INVALID_ENV_SECRET"),
            ({"auth": bearer("vault:inn/main")}, "auth/secret", "INVALID_VAULT_SECRET"),
            ({"auth": bearer("vault://inn/nul")}, "auth/secret", "INVALID_VAULT_SECRET"),
            ({"auth": bearer("vault://inn/a/b")}, "auth/secret", "INVALID_VAULT_SECRET"),
            ({"auth": bearer("vault://inner/main")}, "auth/secret", "VAULT_PROVIDER_MISMATCH"),
            ({"auth": bearer(f"ENV://{KEY}")}, "auth/secret", "UNSUPPORTED_SECRET_SCHEME"),
            ({"requestHeaders": {f"Key: {KEY}": ""}}, "requestHeaders/…", "SCHEMA_PROVIDER"),
            ({"requestHeaders": {"Room": "a\r\nb"}}, "requestHeaders/Room", "SCHEMA_PROVIDER"),
            ({"requestHeaders": {"Bed": "", "BED": ""}}, "requestHeaders/BED", "DUPLICATE_REQUEST_HEADER"),
            ({"requestHeaders": {"Api_Key": KEY}}, "requestHeaders/Api_Key", "SENSITIVE_REQUEST_HEADER"),
            (
                {"auth": {"type": "header", "name": "Pass", "secret": KEY}, "requestHeaders": {"pass": ""}},
                "requestHeaders/pass",
                "DUPLICATE_AUTH_HEADER",
            ),
            (
                {"modelDiscovery": {"protocol": "openai-models", "url": "https://inn.test:8443/models"}},
                "modelDiscovery/url",
                "CROSS_ORIGIN_DISCOVERY",
            ),
        ],
    )
    def test_a_providers_fault(self, home, changes, pointer, code):
        home.provider(**changes)
        home.defaults(chat={"providerId": "inn", "modelId": "owl"})
        home.refuses(f"{PROVIDER}#/{pointer}", code)

    @pytest.mark.parametrize(
        ("model", "pointer", "code"),
        [
            ({"id": " "}, "id", "SCHEMA_MODELS"),
            ({"id": "a\tb"}, "id", "SCHEMA_MODELS"),
            ({"id": "bat", "contextWindow": 0}, "contextWindow", "SCHEMA_MODELS"),
            ({"id": "bat", "contextWindow": "8192"}, "contextWindow", "SCHEMA_MODELS"),
            ({"id": "bat", "maxOutputTokens": True}, "maxOutputTokens", "SCHEMA_MODELS"),
            ({"id": "bat", "protocols": []}, "protocols", "SCHEMA_MODELS"),
            ({"id": "bat", "protocols": ["smoke"]}, "protocols/0", "MODEL_PROTOCOL_NOT_DECLARED"),
            ({"id": "owl", "enabled": False}, "id", "DUPLICATE_MODEL_IDENTITY"),
            ({"id": "bat", "aliases": ["b", "bat"]}, "aliases/1", "DUPLICATE_MODEL_IDENTITY"),
        ],
    )
    def test_a_models_fault(self, home, model, pointer, code):
        home.models({"id": "owl"}, model)
        home.refuses(f"{MODELS}#/models/1/{pointer}", code)

    @pytest.mark.parametrize(
        ("default", "pointer", "code"),
        [
            ({"providerId": "hut", "modelId": "owl"}, "/providerId", "DEFAULT_PROVIDER_NOT_FOUND"),
            ({"authId": "hut", "modelId": "owl"}, "/authId", "DEFAULT_AUTH_NOT_FOUND"),
            ({"authId": "inn", "modelId": "crane"}, "/authId", "DEFAULT_AUTH_DISABLED"),
            ({"providerId": "inn", "modelId": "hoot"}, "/modelId", "DEFAULT_MODEL_NOT_FOUND"),
            ({"providerId": "inn", "modelId": "bat"}, "/modelId", "DEFAULT_MODEL_DISABLED"),
            ({"providerId": "inn", "authId": "inn", "modelId": "owl"}, "", "SCHEMA_GLOBAL"),
            ({"modelId": "owl"}, "", "SCHEMA_GLOBAL"),
        ],
    )
    def test_a_defaults_fault_even_if_it_is_not_for_chat(self, home, default, pointer, code):
        home.models({"id": "owl", "aliases": ["hoot"]}, {"id": "bat", "enabled": False})
        home.sign_in(enabled=False)
        home.defaults("1.1", embedding=default)
        home.refuses(f"global.json#/defaults/embedding{pointer}", code)

    def test_what_needs_version_1_1(self, home):
        home.defaults()
        home.refuses("global.json#/defaults", "SCHEMA_GLOBAL")
        home.sign_in()
        home.defaults(chat={"authId": "inn", "modelId": "crane"})
        assert "chat/authId: needs version 1.1" in home.refusal()
        (home.root / "global.json").unlink()
        home.refuses("auth", "AUTH_REQUIRES_GLOBAL_1_1")

    def test_a_sign_in_source_holds_nothing_named_like_a_credential(self, home):
        home.sign_in(config={"token_endpoint": "", "list": [{"Refresh-Token": KEY}]})
        home.refuses("auth/inn/auth.json#/config/list/0/Refresh-Token", "SENSITIVE_AUTH_CONFIG_KEY")
        home.sign_in()
        home.models({"id": "crane", "extensions": {"passWord": KEY}}, folder="auth/inn")
        home.refuses("auth/inn/models.json#/models/0/extensions/passWord", "SENSITIVE_AUTH_CONFIG_KEY")

    def test_faults_in_several_files_are_told_together_up_to_a_limit(self, home):
        home.provider(enabled="no", name="")
        home.models(*[{}] * 100)
        lines = home.refusal().splitlines()
        assert [line.split("#")[0] for line in lines[1:-1]] == [PROVIDER] * 2 + [MODELS] * 38
        assert "more faults" in lines[-1]

    @given(
        member=st.sampled_from(
            ["id", "name", "baseUrl", "protocols", "auth", "requestHeaders", "extensions"]
        ),
        value=st.recursive(
            st.none() | st.booleans() | st.floats() | st.text() | st.just(KEY),
            lambda inner: (
                st.lists(inner) | st.dictionaries(st.sampled_from(["type", "secret", "{", KEY]), inner)
            ),
            max_leaves=5,
        ),
    )
    def test_any_value_is_accepted_or_refused_without_being_quoted(self, home, member, value):
        home.provider(**{member: value})
        try:
            home.read()
        except GameError as error:
            assert KEY not in error.message


class TestFolders:
    def test_a_missing_root_and_an_empty_one(self, home, tmp_path):
        assert f"{tmp_path / 'none'} is not a folder" in failure(
            "bad_profile", read_profile, tmp_path / "none"
        )
        assert "MISSING_PROVIDERS" in failure("bad_profile", read_profile, tmp_path)
        (tmp_path / "global.json").write_text('{"schemaVersion": "1.1", "defaults": {}}')
        assert "MISSING_REGISTRY" in failure("bad_profile", read_profile, tmp_path)

    def test_a_missing_file_and_a_drafts_file(self, home):
        home.write("global.jsonc", {})
        home.refuses("global.jsonc", "UNSUPPORTED_FILE")
        (home.root / "global.jsonc").unlink()
        (home.root / MODELS).unlink()
        home.refuses(MODELS, "MISSING_MODELS")

    def test_a_file_in_place_of_a_folder(self, home):
        home.write("auth", {})
        home.refuses("auth", "INVALID_AUTH_DIRECTORY")

    def test_an_unreadable_file(self, home, monkeypatch):
        def deny(*_):
            raise PermissionError(13, "Permission denied")

        monkeypatch.setattr(Path, "open", deny)
        assert f"{MODELS}: cannot be read: Permission denied (FILE_ACCESS_FAILED)" in home.refusal()

    @needs_posix
    def test_links_and_pipes_are_not_followed(self, home, tmp_path):
        (home.root / "providers/twin").symlink_to("inn")
        assert "providers/twin: is a link" in home.read().warnings[0]
        (home.root / MODELS).rename(tmp_path / "models.json")
        (home.root / MODELS).symlink_to(tmp_path / "models.json")
        home.refuses(MODELS, "NON_REGULAR_FILE")
        (home.root / MODELS).unlink()
        os.mkfifo(home.root / MODELS)
        home.refuses(MODELS, "NON_REGULAR_FILE")

    def test_size_limits(self, home):
        home.models(*({"id": str(number)} for number in range(10_001)))
        assert "more than 10000 entries" in home.refusal()
        home.write(MODELS, b" " * (snapshot.LARGEST_FILE + 1))
        assert "larger than 2 MiB" in home.refusal()
        for number in range(3):
            home.write(f"providers/more{number}/models.json", b" " * snapshot.LARGEST_FILE)
        assert "past 8 MiB" in home.refusal()
        for number in range(snapshot.MOST_ENTRIES):
            (home.root / f"providers/{number}").mkdir()
        assert "more than 256 entries" in home.refusal()


class TestAnotherAppIsWriting:
    def after_each_pass(self, monkeypatch, action):
        take, passes = snapshot.take_snapshot, []

        def take_then_act(root):
            passes.append(take(root))
            action(len(passes))
            return passes[-1]

        monkeypatch.setattr(snapshot, "take_snapshot", take_then_act)
        return passes

    def test_its_lock_is_named_and_left_alone(self, home):
        writer_lock().mkdir(parents=True)
        assert f"{writer_lock()} (PROFILE_READ_UNSTABLE)" in home.refusal()
        assert writer_lock().is_dir()

    def test_a_lock_that_is_released_is_waited_for(self, home, monkeypatch):
        writer_lock().mkdir(parents=True)
        monkeypatch.setattr(snapshot.time, "sleep", lambda _: writer_lock().rmdir())
        assert home.read().models

    def test_a_lock_taken_during_the_read_discards_it(self, home, monkeypatch):
        self.after_each_pass(monkeypatch, lambda _: writer_lock().mkdir(parents=True, exist_ok=True))
        assert "PROFILE_READ_UNSTABLE" in home.refusal()

    def test_a_half_written_file_is_read_again(self, home, monkeypatch):
        home.write(MODELS, b'{"schemaV')
        self.after_each_pass(monkeypatch, lambda _: home.models({"id": "bat"}))
        assert home.read().models[0].id == "bat"

    def test_three_tries_are_the_last(self, home, monkeypatch):
        passes = self.after_each_pass(monkeypatch, lambda count: home.models({"id": str(count)}))
        assert "keeps changing" in home.refusal()
        assert len(passes) == 6


class TestEndpoint:
    def test_the_default_with_its_limits_and_query(self, home):
        home.provider(baseUrl="https://inn.test/v1/?room=2&room=3")
        home.models({"id": "owl", "contextWindow": 64000, "maxOutputTokens": 900})
        home.defaults(chat={"providerId": "inn", "modelId": "owl"})
        endpoint = profile_endpoint(home.root)
        assert (endpoint.url, endpoint.model) == ("https://inn.test/v1?room=2&room=3", "owl")
        assert (endpoint.context_tokens, endpoint.max_output_tokens) == (64000, 900)
        assert KEY not in repr(endpoint) + repr(endpoint.credentials) + repr(endpoint.credentials())

    def test_an_alias_and_the_first_protocol_that_we_speak(self, home):
        home.provider(protocols=["openai-images", "anthropic-messages", "openai-responses", CHAT])
        home.models(
            {"id": "a/owl", "aliases": ["owl"]}, {"id": "bat", "protocols": [CHAT, "openai-responses"]}
        )
        owl = home.endpoint()
        assert (owl.model, owl.protocol, owl.context_tokens) == ("a/owl", "anthropic", 8192)
        assert home.endpoint("bat").protocol == "openai-chat"

    @pytest.mark.parametrize(
        ("provider", "model", "words"),
        [
            ("", "", "no default"),
            ("inn", "", "Name both"),
            ("", "owl", "Name both"),
            ("hut", "owl", "It has: inn, shut, auth/inn"),
            ("shut", "owl", "disabled"),
            ("inn", "crane", "no model"),
            ("inn", "bat", "disabled"),
            ("inn", "owl", "unsupported"),
            ("auth/inn", "crane", "sign-in"),
        ],
    )
    def test_a_choice_that_cannot_be_played(self, home, provider, model, words):
        home.provider(protocols=["openai-images"])
        home.models({"id": "owl"}, {"id": "bat", "enabled": False})
        home.provider("shut", enabled=False)
        home.models({"id": "owl"}, folder="providers/shut")
        home.sign_in()
        assert words in failure("bad_profile", profile_endpoint, home.root, provider, model)


class TestCredentials:
    @pytest.mark.parametrize(
        ("auth", "headers", "query"),
        [
            ({"type": "none"}, {}, {}),
            (bearer(f"{KEY} "), {"Authorization": f"Bearer {KEY}"}, {}),
            ({"type": "header", "name": "x-api-key", "secret": KEY}, {"x-api-key": KEY}, {}),
            ({"type": "query", "name": "k", "secret": "钥&匙"}, {}, {"k": "钥&匙"}),
        ],
    )
    def test_each_way_of_sending_a_key(self, home, auth, headers, query):
        home.provider(auth=auth, requestHeaders={"Room": " 2"})
        assert home.credentials() == Credentials({"Room": "2", **headers}, query)

    def test_the_key_is_looked_up_for_each_request(self, home, monkeypatch):
        credentials = home.endpoint().credentials
        home.provider(auth=bearer("newer"))
        assert credentials().headers == {"Authorization": "Bearer newer"}
        home.provider(auth=bearer("env://INN_KEY"))
        for value in ("one", "two"):
            monkeypatch.setenv("INN_KEY", value)
            assert credentials().headers == {"Authorization": f"Bearer {value}"}

    @pytest.mark.parametrize(
        ("changes", "words"),
        [({"baseUrl": "https://hut.test/v1"}, "new address"), ({"enabled": False}, "disabled")],
    )
    def test_no_key_is_given_once_the_provider_has_moved_or_closed(self, home, changes, words):
        credentials = home.endpoint().credentials
        home.provider(**changes)
        assert words in failure("bad_profile", credentials)

    def test_a_missing_variable_is_named_unless_it_could_be_a_key(self, home, store):
        home.provider(auth=bearer("env://INN_KEY"))
        assert "INN_KEY is not set (ENV_SECRET_MISSING)" in failure("profile_secret", home.credentials)
        home.provider(auth=bearer(f"env://{KEY.replace('-', '_')}"))
        assert "ENV_SECRET_MISSING" in failure("profile_secret", home.credentials)
        assert store.asked == []

    @pytest.mark.parametrize("value", [f"{KEY}\r", f"{KEY}\u200b", f"“{KEY}”", "  "])
    def test_a_key_that_cannot_go_in_a_header(self, home, monkeypatch, value):
        home.provider(auth=bearer("env://INN_KEY"))
        monkeypatch.setenv("INN_KEY", value)
        assert "cannot go in a header" in failure("profile_secret", home.credentials)

    def test_a_line_break_in_a_key_for_the_query(self, home, monkeypatch):
        home.provider(auth={"type": "query", "name": "k", "secret": "env://INN_KEY"})
        monkeypatch.setenv("INN_KEY", f"{KEY}\n")
        assert "line break" in failure("profile_secret", home.credentials)

    def test_a_static_header_that_cannot_be_sent(self, home):
        home.provider(requestHeaders={"Room": "雪"})
        assert "#/requestHeaders/Room" in failure("bad_profile", home.credentials)


class TestVault:
    @pytest.fixture(autouse=True)
    def key_in_the_vault(self, home):
        home.provider(auth=bearer("vault://inn/main"))

    @pytest.mark.parametrize(
        ("platform", "service"), [("linux", SERVICE), ("darwin", SERVICE), ("win32", f"inn/main.{SERVICE}")]
    )
    def test_the_record_is_asked_for_by_the_platforms_name(self, home, store, monkeypatch, platform, service):
        store.record = envelope()
        credentials = home.endpoint().credentials
        monkeypatch.setattr(sys, "platform", platform)
        assert credentials().headers == {"Authorization": f"Bearer {KEY}"}
        assert store.asked == [(service, "inn/main")]

    @pytest.mark.parametrize(
        ("url", "origin"),
        [
            ("https://INN.test:443/v1?a=1", "https://inn.test"),
            ("https://straße.test:8443", "https://xn--strae-oqa.test:8443"),
            ("http://[0:0::1]:80/v1", "http://[::1]"),
        ],
    )
    def test_the_origin_and_a_headers_name_are_compared_in_normal_form(self, home, store, url, origin):
        home.provider(baseUrl=url, auth={"type": "header", "name": "X-Pass", "secret": "vault://inn/main"})
        store.record = envelope(origin=origin, auth={"type": "header", "name": "x-pass"})
        assert home.credentials().headers == {"X-Pass": KEY}

    def test_a_query_name_is_compared_exactly(self, home, store):
        home.provider(auth={"type": "query", "name": "Pass", "secret": "vault://inn/main"})
        store.record = envelope(auth={"type": "query", "name": "Pass"})
        assert home.credentials().query == {"Pass": KEY}
        store.record = envelope(auth={"type": "query", "name": "pass"})
        assert "VAULT_BINDING_MISMATCH" in failure("profile_secret", home.credentials)

    @pytest.mark.parametrize(
        ("record", "code"),
        [
            (None, "VAULT_CREDENTIAL_NOT_FOUND"),
            (KEY, "VAULT_RECORD_INVALID"),
            ("", "VAULT_RECORD_INVALID"),
            (envelope(version=2), "VAULT_RECORD_INVALID"),
            (envelope(version=True), "VAULT_RECORD_INVALID"),
            (envelope(origin=ABSENT), "VAULT_RECORD_INVALID"),
            (envelope(note=KEY), "VAULT_RECORD_INVALID"),
            (envelope(secret=""), "VAULT_RECORD_INVALID"),
            (envelope(secret=f"{KEY}\n"), "VAULT_RECORD_INVALID"),
            (envelope()[:-1] + ', "version": 1}', "VAULT_RECORD_INVALID"),
            (envelope(providerId="hut"), "VAULT_BINDING_MISMATCH"),
            (envelope(credentialId="spare"), "VAULT_BINDING_MISMATCH"),
            (envelope(origin="https://inn.test:8443"), "VAULT_BINDING_MISMATCH"),
            (envelope(auth={"type": "header", "name": "authorization"}), "VAULT_BINDING_MISMATCH"),
            (envelope(auth={"type": "bearer", "name": "a"}), "VAULT_BINDING_MISMATCH"),
            (keyring.errors.InitError(KEY), "VAULT_BACKEND_UNAVAILABLE"),
            (keyring.errors.KeyringLocked(KEY), "VAULT_ACCESS_DENIED"),
            (RuntimeError(KEY), "VAULT_OPERATION_FAILED"),
        ],
    )
    def test_a_failure_has_its_code_and_no_second_attempt(self, home, store, record, code):
        store.record = record
        assert code in failure("profile_secret", home.credentials)
        assert len(store.asked) == 1

    def test_a_system_without_a_store(self, home, monkeypatch):
        monkeypatch.setattr(keyring, "get_keyring", fail.Keyring)
        assert "VAULT_BACKEND_UNAVAILABLE" in failure("profile_secret", home.credentials)
