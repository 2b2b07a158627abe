"""The server's addresses: the page's files, joining, and the two ways to stay connected."""

import asyncio
import io
import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

import segno
from aiohttp import WSMsgType, web

from voice.dialogue.tables import CALL_SIGNS
from voice.frontends.web.connection import Connection, Receiver
from voice.frontends.web.guard import Guard
from voice.frontends.web.messages import MOST_BYTES, MOST_TEXT_BYTES, Refused, read_join
from voice.frontends.web.roster import Page, Roster
from voice.frontends.web.site import LOOPBACK

_STATIC = Path(__file__).parent / "static"
# By ending, since Windows' own table often calls a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_BODY_SECONDS = 10.0
_LAST_WORDS_SECONDS = 1.0
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Routes:
    """The handlers. `invitation` and `secure_port` are set once the home network is open."""

    def __init__(self, guard: Guard, roster: Roster, receiver: Receiver) -> None:
        self._guard, self._roster, self._receiver = guard, roster, receiver
        self._files = {f.name: f.read_bytes() for f in _STATIC.iterdir() if f.suffix in _TYPES}
        self._polled: dict[Page, Connection] = {}
        self.invitation, self.secure_port = "", 0

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guarded], client_max_size=MOST_BYTES + 1)
        app.router.add_get("/door", self._door)
        app.router.add_get("/invitation.svg", self._qr_code)
        app.router.add_get("/socket", self._socket)
        app.router.add_post("/join", self._join)
        app.router.add_post("/open", self._open)
        app.router.add_post("/poll", self._poll)
        app.router.add_post("/send", self._send)
        app.router.add_get("/{name:[^/]*}", self._file)
        return app

    @web.middleware
    async def _guarded(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        try:
            self._guard.check_source(request.scheme, host, request.headers.get("Origin"))
            response = await handler(request)
        except Refused as refusal:
            response, host = web.Response(text=str(refusal), status=refusal.status), ""
        if not response.prepared:
            sockets = f"{'wss' if request.secure else 'ws'}://{host}" if host else ""
            response.headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
            response.headers["Cache-Control"] = "no-store"
        return response

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        kind = _TYPES[Path(name).suffix]
        return web.Response(body=self._files[name], content_type=kind, charset="utf-8")

    async def _door(self, request: web.Request) -> web.Response:
        """What is on offer. Only the game's own computer is told the invitation."""
        local = _is_local(request)
        door = {"roles": self._roster.roles, "signs": CALL_SIGNS, "needs_code": not local}
        invitation = self.invitation if local else ""
        return web.json_response(door | {"secure_port": self.secure_port, "invitation": invitation})

    async def _qr_code(self, request: web.Request) -> web.Response:
        if not (self.invitation and _is_local(request)):
            raise web.HTTPNotFound
        image = io.BytesIO()
        segno.make_qr(self.invitation).save(image, kind="svg", light="white", omitsize=True)
        return web.Response(body=image.getvalue(), content_type=_TYPES[".svg"])

    async def _join(self, request: web.Request) -> web.Response:
        wish, local = read_join(await _body(request, MOST_TEXT_BYTES)), _is_local(request)
        if not local:
            self._guard.check_code(wish.code, request.remote or "")
        page = self._roster.join(wish, local)
        return web.json_response({"token": page.token, "role": page.role, "seat": page.seat})

    def _connect(self, request: web.Request) -> tuple[Page, Callable[[], Connection]]:
        page = self._roster.find(request.query.get("token", ""))
        page.commands.spend()
        return page, lambda: Connection(page, self._roster, self._receiver)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        _, connect = self._connect(request)
        socket = web.WebSocketResponse(compress=False, max_msg_size=4 * MOST_BYTES, timeout=1)
        await socket.prepare(request)
        connection = connect()
        reading = asyncio.create_task(_read(socket, connection))
        writing = asyncio.create_task(_write(socket, connection))
        try:
            await connection.outbox.closed.wait()
            await asyncio.wait([writing], timeout=_LAST_WORDS_SECONDS)
            if not writing.done() and request.transport:
                request.transport.abort()  # It has stopped reading, so it would never see a close.
        finally:
            connection.outbox.close()
            reading.cancel()
            writing.cancel()
        return socket

    async def _open(self, request: web.Request) -> web.Response:
        """Connect by plain requests, where a browser refuses the WebSocket."""
        page, connect = self._connect(request)
        self._polled = {p: c for p, c in self._polled.items() if not c.alive.done()}
        self._polled[page] = connect()
        return web.Response(status=204)

    def _polling(self, request: web.Request) -> Connection:
        token = request.query.get("token", "")
        for page, connection in self._polled.items():
            if page.token == token:
                return connection
        raise Refused("token", 401)

    async def _poll(self, request: web.Request) -> web.Response:
        """All that waits, each as a byte that is 1 for sound, four of length, and the data."""
        taken = await self._polling(request).outbox.take()
        parts = [(isinstance(m, bytes), m if isinstance(m, bytes) else m.encode()) for m in taken]
        body = b"".join(struct.pack("<BI", sound, len(data)) + data for sound, data in parts)
        return web.Response(body=body, status=200 if taken else 410)

    async def _send(self, request: web.Request) -> web.Response:
        connection, data = self._polling(request), await _body(request, MOST_BYTES)
        sound = request.content_type == "application/octet-stream"
        connection.take(data if sound else data.decode(errors="replace"))
        return web.Response(status=204)


def _is_local(request: web.Request) -> bool:
    """Whether it came to the loopback address, which no other machine can reach."""
    own = request.get_extra_info("sockname")
    return bool(own) and own[0] == LOOPBACK


async def _body(request: web.Request, most: int) -> bytes:
    try:
        data = await asyncio.wait_for(request.read(), _BODY_SECONDS)
    except web.HTTPRequestEntityTooLarge as error:
        raise Refused("too_long", 413) from error
    except (TimeoutError, ConnectionError) as error:
        raise Refused("message", 400) from error
    if len(data) > most:
        raise Refused("too_long", 413)
    return data


async def _read(socket: web.WebSocketResponse, connection: Connection) -> None:
    async for message in socket:
        if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            connection.take(message.data)
            await asyncio.sleep(0)  # Or a full buffer would keep the other pages waiting.
    connection.outbox.close()


async def _write(socket: web.WebSocketResponse, connection: Connection) -> None:
    with suppress(ConnectionError):
        while taken := await connection.outbox.take():
            for data in taken:
                await (
                    socket.send_bytes(data) if isinstance(data, bytes) else socket.send_str(data)
                )
    connection.outbox.close()
