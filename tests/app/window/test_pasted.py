import pytest

from app.window.connection.pasted import clean_address, clean_key, is_exposed
from app.window.words import compact_count


@pytest.mark.parametrize(
    "text",
    [
        " sk-a1\n",
        '"sk-a1",',
        "Bearer sk-a1",
        "'Authorization: bearer  sk-a1'",
        "“sk-\r\na1”",
        "\ufeffsk-a1\u200b",
    ],
)
def test_a_key_is_found_in_what_was_pasted(text):
    assert clean_key(text) == "sk-a1"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (' "HTTPS://inn.test/v1/"\n', "https://inn.test/v1"),
        ("inn.test/api", "https://inn.test/api"),
        ("localhost：1234", "http://localhost:1234/v1"),
        ("192.168.1.20:11434/", "http://192.168.1.20:11434/v1"),
        ("[::1]:8080", "http://[::1]:8080/v1"),
        ("attic.local:8080/v1", "http://attic.local:8080/v1"),
        (" ", ""),
    ],
)
def test_an_address_is_completed_once(text, address):
    assert clean_address(text, "/v1") == clean_address(address, "/v1") == address


@pytest.mark.parametrize(
    ("address", "exposed"),
    [("http://inn.test", True), ("https://inn.test", False), ("http://[::1]:1", False), ("http://[", False)],
)
def test_only_plain_http_to_another_computer_is_exposed(address, exposed):
    assert is_exposed(address) == exposed


def test_counts_are_compact():
    counts = map(compact_count, (0, 999, 1000, 1240, 32_768, 999_900, 2_500_000))
    assert list(counts) == ["0", "999", "1k", "1.2k", "33k", "1M", "2.5M"]
