import keyring
import pytest
from keyring.backends import fail

from app.keys import SERVICE, Keys

URL = "http://127.0.0.1:8080/v1"


class Store:
    """Not a `KeyringBackend`: subclassing one would register it for every other test."""

    priority = 5

    def __init__(self):
        self.passwords = {}

    def get_password(self, service, account):
        return self.passwords.get((service, account))

    def set_password(self, service, account, password):
        self.passwords[service, account] = password

    def delete_password(self, service, account):
        del self.passwords[service, account]


@pytest.fixture
def store(monkeypatch):
    store = Store()
    monkeypatch.setattr(keyring, "get_keyring", lambda: store)
    return store


def test_a_key_outlives_the_process_in_the_credential_store(store):
    keys = Keys()
    keys.put(URL, "sk-one")
    assert store.passwords == {(SERVICE, URL): "sk-one"}
    assert keys.has_store()
    assert not keys.lasts_until_exit(URL)
    assert Keys().get(URL + "/") == "sk-one"


def test_a_key_is_not_offered_to_another_server(store):
    Keys().put(URL, "sk-one")
    assert Keys().get("http://127.0.0.1:9090/v1") is None


def test_forgetting_removes_the_key_and_may_be_repeated(store):
    keys = Keys()
    keys.put(URL, "sk-one")
    keys.forget(URL)
    keys.forget(URL)
    assert (keys.get(URL), store.passwords) == (None, {})


def test_with_no_store_a_key_lasts_until_exit(monkeypatch):
    monkeypatch.setattr(keyring, "get_keyring", fail.Keyring)
    keys = Keys()
    keys.put(URL, "sk-one")
    assert (keys.get(URL), keys.lasts_until_exit(URL)) == ("sk-one", True)
    assert Keys().get(URL) is None
    assert not keys.has_store()


def test_a_plain_text_store_is_never_given_a_key(store):
    store.priority = 0.5
    keys = Keys()
    keys.put(URL, "sk-one")
    assert (store.passwords, keys.lasts_until_exit(URL)) == ({}, True)
