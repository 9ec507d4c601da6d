"""API keys, each bound to the URL it was entered for, in the system's credential store."""

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

SERVICE = "nana-story"


class Keys:
    """Every method may block on the credential store, so the window calls them on a worker thread.

    Backends raise whatever their platform does (D-Bus, pywin32), so any exception means "no usable store".
    """

    def __init__(self) -> None:
        self._until_exit: dict[str, str] = {}

    def get(self, url: str) -> str | None:
        account = _account(url)
        if account in self._until_exit:
            return self._until_exit[account]
        with suppress(Exception):
            return _store().get_password(SERVICE, account)
        return None

    def put(self, url: str, key: str) -> None:
        account = _account(url)
        try:
            _store().set_password(SERVICE, account, key)
        except Exception:
            self._until_exit[account] = key
        else:
            self._until_exit.pop(account, None)

    def forget(self, url: str) -> None:
        self._until_exit.pop(_account(url), None)
        with suppress(Exception):
            _store().delete_password(SERVICE, _account(url))

    def has_store(self) -> bool:
        with suppress(Exception):
            _store()
            return True
        return False

    def lasts_until_exit(self, url: str) -> bool:
        """Whether the store refused this key, so that it is held in memory only. Never blocks."""
        return _account(url) in self._until_exit


def _account(url: str) -> str:
    return url.rstrip("/")


def _store() -> "KeyringBackend":
    import keyring  # Slow to import, and the offline storyteller never needs it.

    store = keyring.get_keyring()
    # Below 1 are the backends that drop a key silently or write it to a plain file.
    if store.priority < 1:
        raise keyring.errors.NoKeyringError
    return store
