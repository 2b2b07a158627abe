"""The voice in use: opening it, changing it, and doing without one."""

from collections.abc import Callable, Iterator
from functools import partial

from voice.dialogue.protocol import Fault, Notice, Recovered
from voice.frontends.audio.notices import notice
from voice.frontends.inbox import Inbox
from voice.frontends.progress import progress_script
from voice.script import Item, Say, Sound
from voice.script.items import Pause
from voice.speaking import (
    MAX_CHARACTERS,
    Renderer,
    RenderSettings,
    Samples,
    Voice,
    VoiceUnavailable,
    is_installed,
    open_voice,
    render_sound,
)
from voice.speaking.samples import silence

_SYSTEM = "system"


class VoiceManager:
    """The voice's owner. Only `close` is safe off the render thread, where `later` runs a job."""

    def __init__(self, inbox: Inbox, later: Callable[[Callable[[], None]], None]) -> None:
        self._inbox, self._later = inbox, later
        self._voice: Voice | None = None
        self._wanted = ""
        self._fetching = self._voiceless = self._closed = False

    def change(self, name: str) -> None:
        """A voice that must be fetched takes over when it is ready."""
        self._wanted = name
        if is_installed(name):
            self._adopt(name, self._open(name))
        elif not self._fetching:
            self._fetching = True
            self._inbox.spawn(partial(self._fetch, name))
        if self._voice is None and name != _SYSTEM:
            self._voice = self._watched(self._open(_SYSTEM))

    def chunks(self, item: Item, delivery: RenderSettings) -> Iterator[Samples]:
        """With no voice a sentence has no sound, and the transcript is all there is of it."""
        if isinstance(item, Sound):
            yield render_sound(item, delivery)
        elif isinstance(item, Pause):
            yield silence(item.seconds)
        elif isinstance(item, Say) and self._voice:
            try:
                yield from Renderer(self._voice).chunks(
                    Say(item.text[:MAX_CHARACTERS], speaker=item.speaker), delivery
                )
                self._voiceless = False
            except VoiceUnavailable as error:
                self._report_no_voice(error)

    def close(self) -> None:
        self._closed = True
        if voice := self._voice:
            voice.close()

    def _fetch(self, name: str) -> None:
        voice = self._open(name)

        def fetched() -> None:
            self._fetching = False
            self._adopt(name, voice)

        self._later(fetched)

    def _open(self, name: str) -> Voice | None:
        try:
            return open_voice(
                name, lambda progress: self._inbox.post(Notice(progress_script(progress)))
            )
        except VoiceUnavailable as error:
            if name == _SYSTEM:
                self._report_no_voice(error)
            else:
                self._inbox.post(notice("same_voice", cause=str(error)))
            return None

    def _adopt(self, name: str, voice: Voice | None) -> None:
        if voice and name == self._wanted and not self._closed:
            if not voice.speaks_english:
                self._inbox.post(notice("no_english"))
            voice, self._voice = self._voice, self._watched(voice)
        if voice:
            voice.close()

    def _watched(self, voice: Voice | None) -> Voice | None:
        if voice:
            voice.on_fault = lambda: self._inbox.post(Fault("voice"))
            voice.on_recovered = lambda: self._inbox.post(Recovered("voice"))
        return voice

    def _report_no_voice(self, error: VoiceUnavailable) -> None:
        if not self._voiceless:
            self._voiceless = True
            self._inbox.post(notice("no_voice", cause=str(error)))
