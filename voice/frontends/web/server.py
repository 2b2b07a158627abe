"""The web server, on a thread of its own."""

import asyncio
import errno
import logging
import os
import ssl
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import web

from voice.errors import UsageError
from voice.frontends.web import certificate, network
from voice.frontends.web.connection import Receiver
from voice.frontends.web.guard import Guard
from voice.frontends.web.messages import wording
from voice.frontends.web.roster import Roster
from voice.frontends.web.routes import Routes
from voice.frontends.web.site import LOOPBACK, Site
from voice.storage import home_folder

_Result = TypeVar("_Result")
_CLOSING_SECONDS = 0.5


class Server:
    """It listens on loopback from the start, and on the home network after `open_lan`.

    Both raise `UsageError`. `address` is the one for phones, once there is one.
    """

    def __init__(self, site: Site, roster: Roster, receiver: Receiver) -> None:
        self._site, self._roster = site, roster
        self.guard, self.address = Guard(), ""
        self._routes = Routes(self.guard, roster, receiver)
        if not os.environ.get("LANTERNLESS_DEBUG"):  # A broken request is no news to a player.
            for name in ("aiohttp", "asyncio"):
                logging.getLogger(name).setLevel(logging.CRITICAL)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="server", daemon=True).start()
        self._runner = self._call(self._set_up())
        try:
            self.port = self._listen(LOOPBACK, site.port)
        except UsageError:
            self.close()
            raise

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def lan_url(self) -> str:
        return f"http://{self.address}:{self.port}/"

    def open_lan(self) -> None:
        """Plain HTTP needs no warning clicked through. HTTPS, on the next port, adds the voice."""
        if self.address:
            return
        if not (addresses := network.home_addresses()):
            raise UsageError(wording("fault.no_network"))
        context, names = self._certificate(addresses)
        self.guard.names = self.guard.names | names | set(addresses)
        secure_port = self.port + 1 if self._site.port and self.port < 65535 else 0
        for address in addresses:
            self._listen(address, self.port)
            if context:
                secure_port = self._listen(address, secure_port, context)
        self.address = addresses[0]
        self._routes.secure_port = secure_port if context else 0
        self._routes.invitation = f"{self.lan_url}#{self.guard.code}"

    def close(self) -> None:
        for page in self._roster.present:
            page.dismiss("over")
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _certificate(self, addresses: list[str]) -> tuple[ssl.SSLContext | None, set[str]]:
        """On a full disk there is none of our own, and phones have their keypads."""
        if self._site.certificate is None:
            with suppress(OSError):
                own = certificate.self_signed(home_folder() / "certificate.pem", addresses)
                return certificate.load(own)
            return None, set()
        try:
            return certificate.load(self._site.certificate)
        except (ssl.SSLError, ValueError) as error:
            raise UsageError(wording("fault.certificate", path=self._site.certificate)) from error
        except OSError as error:
            path, cause = self._site.certificate, error.strerror
            raise UsageError(wording("fault.unreadable", path=path, cause=cause)) from error

    def _call(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set_up(self) -> web.AppRunner:
        app = self._routes.application()
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_CLOSING_SECONDS)
        await runner.setup()
        return runner

    def _listen(self, address: str, port: int, context: ssl.SSLContext | None = None) -> int:
        async def start() -> int:
            await web.TCPSite(self._runner, address, port, ssl_context=context).start()
            return int(self._runner.addresses[-1][1])

        try:
            return self._call(start())
        except OSError as error:
            key = "port_in_use" if error.errno == errno.EADDRINUSE else "port"
            cause = os.strerror(error.errno or 0)
            raise UsageError(wording(f"fault.{key}", port=port, cause=cause)) from error
