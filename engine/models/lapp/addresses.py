"""URLs as browsers read them (WHATWG), which is how LAPP defines an origin and how pydantic parses."""

import re

from pydantic import ValidationError
from pydantic_core import PydanticCustomError, Url

USUAL_PORTS = {"http": 80, "https": 443}
LOOPBACK = re.compile(r"localhost|\[::1\]|127(\.[0-9]+){3}")
# Catches an empty user name too, which the parser drops.
USER_INFO = re.compile(r"[^/?#]*//[^/?#]*@")


def normal_url(text: str) -> str:
    try:
        url = Url(text)
    except ValidationError:
        raise PydanticCustomError("INVALID_URL", "must be a whole URL, starting with https://") from None
    if url.username or url.password or USER_INFO.match(text):
        raise PydanticCustomError("URL_CREDENTIALS", "must not hold a user name or password")
    if url.fragment is not None:
        raise PydanticCustomError("URL_FRAGMENT", "must not hold a #")
    if url.scheme != "https" and not (url.scheme == "http" and LOOPBACK.fullmatch(url.host or "")):
        raise PydanticCustomError("INSECURE_URL", "must start with https://, or http:// on this computer")
    return str(url)


def origin_of(address: str) -> str:
    url = Url(address)
    port = "" if url.port == USUAL_PORTS[url.scheme] else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"
