"""Starts the page's server when it is asked for, and never before."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialogue.protocol import Dialogue, LogEvent, Notice
from voice.errors import UsageError
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Frontend, Playback
from voice.frontends.web.site import Site
from voice.script import compose, read_content

if TYPE_CHECKING:
    from voice.frontends.web.frontend import WebFrontend

_BESIDE_A_DEVICE = Site(("seat", "screen"))


class ServerSwitch(Frontend):
    """Adds the web frontend to `frontends`. Its libraries are slow to import, so they wait too."""

    def __init__(
        self, inbox: Inbox, dialogue: Dialogue, playback: Playback, frontends: list[Frontend]
    ) -> None:
        self._inbox, self._dialogue, self._playback = inbox, dialogue, playback
        self._frontends = frontends
        self._web: WebFrontend | None = None

    def serve(self, site: Site, needed: bool = True) -> None:
        """Serve from the start, and give the address. If it is `needed`, failure ends the run."""
        from voice.frontends.audio.output import AudioPlayback
        from voice.frontends.web.address import printed_address, spoken_address

        try:
            server = self._start(site).server
        except UsageError:
            if needed:
                raise
            self._inbox.post(
                Notice(compose(read_content("phones")["fault"]["no_screen"], port=str(site.port)))
            )
            return
        if site.lan:
            server.open_lan()
        for frontend in self._frontends:
            for line in printed_address(server):
                frontend.show(line)
        self._log_url(server.lan_url if site.lan else server.url)
        if "lead" in site.roles and isinstance(self._playback, AudioPlayback):
            from voice.app.announcing import say_aloud

            self._inbox.spawn(lambda: say_aloud(spoken_address(server), self._dialogue.settings))

    def open_lan(self) -> None:
        from voice.frontends.web.address import printed_address, spoken_address

        fresh = self._web is None
        try:
            server = (self._web or self._start_on_any_port()).server
            server.open_lan()
        except UsageError as error:
            if fresh and self._web:
                self._frontends.remove(self._web)
                self.close()
            self._inbox.post(Notice(compose("{cause}", cause=str(error))))
            return
        for frontend in self._frontends:
            frontend.show(" ".join(printed_address(server)))
        if fresh:
            self._log_url(server.lan_url)
        self._inbox.post(Notice(spoken_address(server)))

    def close(self) -> None:
        web, self._web = self._web, None
        if web:
            web.close()

    def _start(self, site: Site) -> WebFrontend:
        from voice.frontends.web.frontend import WebFrontend

        self._web = WebFrontend(self._inbox, site, self._dialogue, self._playback)
        self._frontends.append(self._web)
        return self._web

    def _start_on_any_port(self) -> WebFrontend:
        """A player who asked by voice has no way to choose a port."""
        try:
            return self._start(_BESIDE_A_DEVICE)
        except UsageError:
            return self._start(replace(_BESIDE_A_DEVICE, port=0))

    def _log_url(self, url: str) -> None:
        for frontend in self._frontends:
            frontend.log(LogEvent("serving", {"url": url}))
