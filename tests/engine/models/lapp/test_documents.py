import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import GameError
from tests.engine.models.lapp.homes import (
    ABSENT,
    CHAT,
    KEY,
    MODELS,
    PROVIDER,
    bearer,
)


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
