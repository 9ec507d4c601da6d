"""HTTP to a model's server: its address, the key, the system's proxy, and failures of the network."""

import asyncio
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from errno import ENETDOWN, ENETUNREACH
from functools import cache
from urllib.request import getproxies, proxy_bypass

import httpx

from engine.errors import GameError
from engine.models.endpoint import Credentials, ModelEndpoint
from engine.models.faults import rejection
from engine.models.protocols import WIRES
from engine.models.services import is_this_computer

MAX_REPLY_BYTES = 32_000_000
EMBEDDINGS_PATH = "/embeddings"
_ERROR_BYTES = 20_000
_LONGEST_ADDRESS = 8000
_CONNECT_SECONDS = 15.0

# Below this level they record each address and header, and a key can be in either.
for _library in ("httpx", "httpcore"):
    logging.getLogger(_library).setLevel(logging.WARNING)


def base_url(endpoint: ModelEndpoint) -> httpx.URL:
    """The whole address of a request, as services' own examples give it, does as well as the base."""
    try:
        url = httpx.URL(endpoint.url.strip())
        usable = url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 2**16
        usable = usable and len(str(url)) <= _LONGEST_ADDRESS
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable:
        raise GameError("model_unreachable", "The model's address is not an http or https URL.")
    path = written_path(url).rstrip("/").removesuffix(EMBEDDINGS_PATH)
    for wire in WIRES.values():
        path = path.removesuffix(wire.PATH)
    return url.copy_with(path=WIRES[endpoint.protocol].base(path))


def written_path(url: httpx.URL) -> str:
    """With its percent escapes, which `url.path` undoes."""
    return url.raw_path.decode().partition("?")[0]


@asynccontextmanager
async def answer(
    endpoint: ModelEndpoint,
    path: str,
    body: bytes | None = None,
    query: dict[str, str] | None = None,
    content_type: str = "application/json",
) -> AsyncIterator[httpx.Response]:
    """A successful response, unread. Redirects are not followed, so a key goes only where it was meant."""
    base = base_url(endpoint)
    credentials, proxy, tls = await asyncio.to_thread(_prepare, endpoint, base)
    url = base.copy_with(path=written_path(base).rstrip("/") + path)
    if added := credentials.query | (query or {}):
        url = url.copy_merge_params(added)
    # A compressed stream is held back until its compressor has enough.
    headers = httpx.Headers({"Accept-Encoding": "identity", "Content-Type": content_type})
    headers.update(WIRES[endpoint.protocol].headers(_key(endpoint)))
    headers.update(credentials.headers)
    timeout = httpx.Timeout(endpoint.timeout, connect=min(endpoint.timeout, _CONNECT_SECONDS))
    with _explained(endpoint, proxied=proxy is not None):
        async with (
            httpx.AsyncClient(timeout=timeout, verify=tls, proxy=proxy, trust_env=False) as client,
            client.stream("POST" if body else "GET", url, content=body, headers=headers) as response,
        ):
            if response.status_code == 407:
                raise httpx.ProxyError("")
            if not response.is_success:
                raise rejection(response.status_code, await _start_of(response), response.headers)
            assert isinstance(response.stream, httpx.AsyncByteStream)
            response.stream = _Limited(response.stream)
            yield response


def _prepare(
    endpoint: ModelEndpoint, url: httpx.URL
) -> tuple[Credentials, httpx.Proxy | None, ssl.SSLContext]:
    """Each of these can wait on the system."""
    return endpoint.credentials() if endpoint.credentials else Credentials(), _proxy(url), _tls_context()


def _key(endpoint: ModelEndpoint) -> str:
    key = "" if endpoint.credentials else (endpoint.api_key or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise GameError("model_denied", "The API key holds a character that no key has. Copy it again.")
    return key


def _proxy(url: httpx.URL) -> httpx.Proxy | None:
    """Not left to httpx, which would ignore the exceptions listed in Windows' and macOS's settings."""
    proxies = getproxies()
    address = proxies.get(url.scheme) or proxies.get("all") or proxies.get("socks")
    if not address or is_this_computer(url.host) or proxy_bypass(url.netloc.decode()):
        return None
    try:
        return httpx.Proxy(
            address.replace("socks://", "socks5://") if "://" in address else f"http://{address}"
        )
    except (ValueError, httpx.InvalidURL):
        raise GameError("model_proxy", "The system's proxy is not an HTTP or SOCKS5 address.") from None


@cache
def _tls_context() -> ssl.SSLContext:
    """The system's certificates too, since a company's proxy signs with one of those."""
    context = httpx.create_ssl_context()
    context.load_default_certs()
    return context


async def _start_of(response: httpx.Response) -> str:
    start = b""
    async with aclosing(response.aiter_bytes()) as chunks:  # type: ignore[type-var]
        async for chunk in chunks:
            if len(start := start + chunk) >= _ERROR_BYTES:
                break
    return start[:_ERROR_BYTES].decode(errors="replace")


class _Limited(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise GameError("model_error", f"The server sent over {MAX_REPLY_BYTES:,} bytes.")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


@contextmanager
def _explained(endpoint: ModelEndpoint, *, proxied: bool) -> Iterator[None]:
    # Nothing is chained: httpx's own messages can quote a header or a body.
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        raise _unreachable(error, proxied=proxied) from None
    except httpx.TimeoutException:
        message = f"The model sent nothing for {endpoint.timeout:g} s. Try again, or allow it longer."
        raise GameError("model_timeout", message) from None
    except (httpx.TransportError, httpx.DecodingError):
        raise GameError("model_cut_off", "The connection to the model broke. Try again.") from None


def _unreachable(error: BaseException, *, proxied: bool) -> GameError:
    causes = list(_causes(error))
    if any(isinstance(cause, ssl.SSLError) for cause in causes):
        message = "No secure connection could be made. Check http against https, and the computer's date."
        return GameError("model_insecure", message)
    if proxied:
        return GameError("model_proxy", "Cannot connect through the system's proxy. Start it or turn it off.")
    for cause in causes:
        if isinstance(cause, socket.gaierror) or getattr(cause, "errno", None) in (ENETDOWN, ENETUNREACH):
            message = "The server's name cannot be found. Check the network, and the address."
            return GameError("model_no_network", message)
    return GameError("model_unreachable", "Cannot connect to the model's server. Check that it is running.")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
