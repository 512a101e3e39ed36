"""The web server. Its threads check each request and touch nothing but the mailbox."""

import json
import logging
import re
import threading
import time
from collections import Counter
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from game.i18n.language import ENGLISH, LANGUAGES
from game.phones import limits
from game.phones.addresses import Address
from game.phones.files import JSON, gzipped, inline_script_hash, page_files
from game.phones.limits import Refused
from game.phones.mailbox import Json, Mailbox, digest, to_bytes

_BEARER = re.compile(r"Bearer ([0-9a-f]{32})")
_POLICY = (
    f"default-src 'self'; script-src 'self' '{inline_script_hash()}'; "
    "media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = (
    ("Content-Security-Policy", _POLICY),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


class _Response(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = JSON
    headers: tuple[tuple[str, str], ...] = ()
    caching: str = "no-store"


class Server:
    def __init__(self, address: Address, mailbox: Mailbox) -> None:
        """Listens at once. Raises OSError."""
        self._mailbox, self._files = mailbox, page_files()
        listener = address.bind()
        self.address = address._replace(port=listener.getsockname()[1])
        names = [str(self.address)]
        if address.host == "127.0.0.1":
            names.append(f"localhost:{self.address.port}")
        self._names = {name.removesuffix(":80") for name in names}
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._waitress: Any
        self._sockets: dict[int, Any] = {}
        self._waitress = create_server(
            self._application,
            self._sockets,
            sockets=[listener],
            ident="",
            threads=2 * limits.MAX_DEVICES,  # each device keeps one waiting for its next screen
            connection_limit=2 * limits.MAX_CONNECTIONS,  # `_Connection` makes room well before
            max_request_header_size=limits.MAX_HEADER_BYTES,
            max_request_body_size=limits.MAX_BODY_BYTES,
            channel_timeout=limits.IDLE_SECONDS,
            cleanup_interval=1,
            log_socket_errors=False,
        )
        self._waitress.channel_class = _Connection
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Close the mailbox first, so that waiting devices are told."""
        self._waitress.task_dispatcher.shutdown()
        self._closing = True
        self._waitress.pull_trigger()
        self._thread.join()
        wasyncore.close_all(self._sockets)

    def _run(self) -> None:
        """Waitress's own loop has no way to be stopped from another thread."""
        while not self._closing:
            wasyncore.loop(timeout=1, map=self._sockets, count=1)

    def _application(self, request: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        try:
            response = self._answer(request)
        except Refused as refusal:
            response = _Response(refusal.status, to_bytes({"error": str(refusal)}))
        status, body, kind, headers, caching = response
        about = (("Content-Type", kind), ("Content-Length", str(len(body)))) if body else ()
        headers += (*about, ("Cache-Control", caching), *_HEADERS)
        start(f"{status.value} {status.phrase}", list(headers))
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, request: WSGIEnvironment) -> _Response:
        method, path, name = (request.get(k) for k in ("REQUEST_METHOD", "PATH_INFO", "HTTP_HOST"))
        # Another site can reach this port through a name of its own, or from a visitor's browser.
        if name not in self._names:
            raise Refused(HTTPStatus.FORBIDDEN, "Use the address that the table shows")
        own = f"http://{name}"
        if request.get("HTTP_ORIGIN", None if method == "POST" else own) != own:
            raise Refused(HTTPStatus.FORBIDDEN, "Only the table's own page may ask")
        if path not in self._files and path not in ("/poll", "/send"):
            if method == "GET" and "text/html" in request.get("HTTP_ACCEPT", ""):
                # Someone has mistyped the address, or added the code to it. The page can help.
                return self._get(request | {"PATH_INFO": "/"})._replace(status=HTTPStatus.NOT_FOUND)
            raise Refused(HTTPStatus.NOT_FOUND)
        if method not in (("GET", "HEAD") if path in self._files else ("POST",)):
            raise Refused(HTTPStatus.METHOD_NOT_ALLOWED)
        return self._post(request) if method == "POST" else self._get(request)

    def _get(self, request: WSGIEnvironment) -> _Response:
        file = self._files[request["PATH_INFO"]]
        packed = "gzip" in request.get("HTTP_ACCEPT_ENCODING", "")
        headers = (("Vary", "Accept-Encoding"), *[("Content-Encoding", "gzip")] * packed)
        caching = "max-age=86400" if file.lasting else "no-store"
        body = gzipped(file) if packed else file.read()
        return _Response(HTTPStatus.OK, body, file.kind, headers, caching)

    def _post(self, request: WSGIEnvironment) -> _Response:
        bearer = _BEARER.fullmatch(request.get("HTTP_AUTHORIZATION", ""))
        device, address = digest(bearer[1].encode()) if bearer else "", request["REMOTE_ADDR"]
        device = self._mailbox.identify(device, address)
        self._mailbox.count(device, address)
        if not bearer:
            raise Refused(HTTPStatus.FORBIDDEN, "A device must send its token")
        data = _read(request)
        language = str(data.get("language"))
        language = language if language in LANGUAGES else ENGLISH
        if request["PATH_INFO"] == "/send":
            reply = self._mailbox.post(device, address, language, data)
            return _Response(HTTPStatus.OK, to_bytes(reply))
        if news := self._mailbox.poll(device, language, str(data.get("seen"))):
            return _Response(HTTPStatus.OK, news[1], headers=(("Screen-Tag", news[0]),))
        return _Response(HTTPStatus.NO_CONTENT)


def _read(request: WSGIEnvironment) -> Json:
    try:
        data = json.loads(request["wsgi.input"].read())
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Refused(HTTPStatus.BAD_REQUEST, "The body must be one JSON object")
    return data


class _Connection(HTTPChannel):
    """Left to itself, waitress lets slow or idle connections take every place, and stops there."""

    server: Any
    requests: list[Any]
    requests_lock: threading.Lock
    _began = 0.0

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        others = [c for c in self.server.active_channels.values() if c is not self]
        spare = [other for other in others if not other.requests]
        if len(others) >= limits.MAX_CONNECTIONS:
            held = Counter(other.addr[0] for other in others)
            min(spare or [self], key=lambda c: (-held[c.addr[0]], c.last_activity)).handle_close()

    def received(self, data: bytes) -> bool:
        arriving = self.request
        taken = super().received(data)
        if self.request is not arriving:
            self._began = time.monotonic()
        with self.requests_lock:
            # No browser pipelines, and a pile of unread answers would hold a thread.
            self.will_close |= len(self.requests) > 1
            del self.requests[1:]
        return taken

    def readable(self) -> bool:
        late = self.request is not None and time.monotonic() - self._began > limits.REQUEST_SECONDS
        self.will_close |= late and not self.requests
        return super().readable()
