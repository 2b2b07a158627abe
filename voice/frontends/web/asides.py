"""Speech for one seat alone."""

from contextlib import ExitStack, closing, suppress
from queue import Full, Queue

import soxr

from voice.frontends.web.loudspeaker import ASIDE, packed
from voice.frontends.web.roster import Page
from voice.script import Script
from voice.speaking import RATE, Renderer, RenderSettings, VoiceUnavailable, open_voice

_MOST_WAITING = 12  # Two for each seat. Any more are only shown.
_ASIDE_RATE = 24_000


class Asides:
    """A second voice, opened at first need, so that an aside never waits for a card to be read."""

    def __init__(self) -> None:
        self._jobs: Queue[tuple[Page, Script, RenderSettings] | None] = Queue(_MOST_WAITING)

    def say(self, page: Page, script: Script, style: RenderSettings) -> None:
        with suppress(Full):
            self._jobs.put_nowait((page, script, style))

    def close(self) -> None:
        with suppress(Full):
            self._jobs.put_nowait(None)

    def run(self) -> None:
        """Returns when closed."""
        with ExitStack() as stack:
            renderer = None
            for page, script, style in iter(self._jobs.get, None):
                with suppress(VoiceUnavailable):
                    renderer = renderer or Renderer(
                        stack.enter_context(closing(open_voice("system")))
                    )
                    mono = renderer.render_script(script, style).mean(axis=1)
                    page.send(packed(ASIDE, soxr.resample(mono, RATE, _ASIDE_RATE)))
