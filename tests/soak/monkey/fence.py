"""Keeps the process to its own mock server and its own folder."""

import os
import sys

import httpx

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo")
_CHANGES = ("os.remove", "os.rename", "os.rmdir", "os.mkdir", "shutil.rmtree")


def refuse_other_servers(patch, url, on_refusal):
    """A request for any address but this one fails as if nothing listened, before a look-up or a socket."""
    own, send = httpx.URL(url), httpx.AsyncHTTPTransport.handle_async_request

    async def send_if_own(transport, request):
        if (request.url.scheme, request.url.netloc) != (own.scheme, own.netloc):
            on_refusal()
            raise httpx.ConnectError("Only the mock server can be reached.")
        return await send(transport, request)

    patch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", send_if_own)


def forbid_the_rest(url, home, on_breach):
    """For good. What gets past the fakes is stopped before it happens, and is a fault of the run."""
    own = httpx.URL(url)

    def is_foreign(path):
        # A relative name here is one within a folder that is open, as in `rmtree`.
        name = "" if isinstance(path, int) else os.fsdecode(path)
        return name.startswith("/") and not name.startswith((f"{home}/", os.devnull)) and name != str(home)

    def is_breach(event, arguments):
        if event in ("socket.connect", "socket.sendto"):
            return arguments[1] != (own.host, own.port)
        if event in _LOOK_UPS:
            return arguments[0] not in (own.host, own.raw_host)
        if event == "subprocess.Popen":
            return list(arguments[1][1:3]) != ["-m", "app.doctor"]
        writes = event in _CHANGES or arguments[2] & (os.O_WRONLY | os.O_RDWR)
        return writes and is_foreign(arguments[0]) and "__pycache__" not in os.fsdecode(arguments[0])

    watched = {"socket.connect", "socket.sendto", "subprocess.Popen", "open", *_LOOK_UPS, *_CHANGES}

    def audit(event, arguments):
        if event in watched and is_breach(event, arguments):
            on_breach(f"{event} {arguments[:2]}")
            raise PermissionError(f"The monkey may not do this: {event}")

    sys.addaudithook(audit)
