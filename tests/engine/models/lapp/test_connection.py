import sys

import keyring
import pytest
from keyring.backends import fail

from engine.models.endpoint import Credentials
from engine.models.lapp.connection import profile_endpoint
from tests.engine.models.lapp.homes import ABSENT, CHAT, KEY, SERVICE, bearer, envelope, failure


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
