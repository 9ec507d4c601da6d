"""Addresses and keys, as they come off a web page or out of a shell script."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from engine.connecting import is_this_computer

_WRAPPING = "\"'`“”‘’「」<>,;，；"
_BLANKS = re.compile(r"[\s\u200b-\u200d\u2060\ufeff]+")
_KEY_LABEL = re.compile(r"^(?:(?:authorization|x-api-key)\s*:\s*)?(?:bearer\s+)?", re.IGNORECASE)
_HOME_SUFFIXES = (".local", ".lan", ".internal", ".home.arpa")


def clean_key(text: str) -> str:
    bare = _BLANKS.sub(" ", text).strip(_WRAPPING + " ")
    return _BLANKS.sub("", _KEY_LABEL.sub("", bare)).strip(_WRAPPING)


def clean_name(text: str) -> str:
    return text.strip().strip("\"'`“”")


def clean_address(text: str, usual_path: str = "") -> str:
    """`usual_path` completes an address that is only a host."""
    address = _BLANKS.sub("", text).strip(_WRAPPING).replace("：", ":")
    if not address:
        return ""
    scheme, mark, rest = address.partition("://")
    if not mark:
        scheme, rest = "http" if _is_nearby(_host(f"//{address}")) else "https", address
    rest = rest.rstrip("/")
    return f"{scheme.lower()}://{rest}{usual_path if rest and '/' not in rest else ''}"


def is_exposed(address: str) -> bool:
    """Whether what is sent there crosses a network unencrypted."""
    host = _host(address)
    return address.startswith("http://") and bool(host) and not is_this_computer(host)


def _host(address: str) -> str:
    with suppress(ValueError):
        return urlsplit(address).hostname or ""
    return ""


def _is_nearby(host: str) -> bool:
    """Servers on a home network hardly ever have a certificate."""
    with suppress(ValueError):
        return not ip_address(host).is_global
    return "." not in host or host.endswith(_HOME_SUFFIXES) or is_this_computer(host)
