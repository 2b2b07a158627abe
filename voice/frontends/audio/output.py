"""The Keeper's sound on its way to a mixer: the cues, and the ambience under them."""

from functools import partial

from voice.dialogue.protocol import CueFinished
from voice.dialogue.settings import Settings
from voice.frontends.audio.notices import notice
from voice.frontends.audio.recognition import RecognitionService
from voice.frontends.audio.render_queue import RenderQueue, Sink
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Cues, Playback
from voice.speaking import RenderSettings, Samples, ambience

_Ambience = tuple[str | None, RenderSettings]
_APOLOGY_SECONDS = 12.0  # Long enough for the slowest voice, and no hung one holds up the exit.


class AudioPlayback(Playback):
    """A playback with sound. While it has no sink, it plays as text does."""

    def __init__(self, inbox: Inbox, settings: Settings) -> None:
        super().__init__(inbox)
        self._settings = settings
        self._queue = RenderQueue(inbox, settings.voice)
        self._sink: Sink | None = None
        self.recognition: RecognitionService | None = None
        self._ambience: _Ambience = (None, RenderSettings.chosen_in(settings))

    def play(self, cues: Cues) -> None:
        if self._sink:
            self._queue.play(cues, RenderSettings.chosen_in(self._settings), self._sink)
        else:
            super().play(cues)

    def stop(self) -> None:
        self._queue.forget()
        if self._sink:
            self._sink.stop()

    def configure(self, settings: Settings) -> None:
        if settings.voice != self._settings.voice:
            self._queue.change_voice(settings.voice)
        self._settings, made = settings, self._ambience[1]
        if (made.ambience_volume, made.mono) != (settings.ambience_volume, settings.mono):
            self._start_ambience(self._ambience[0])

    def set_ambience(self, name: str | None) -> None:
        if name != self._ambience[0]:
            self._start_ambience(name)

    def apologise(self) -> None:
        self.stop()
        if self._sink:
            self.play([(-1 - at, item) for at, item in enumerate(notice("crash").script)])
            self._queue.finish(_APOLOGY_SECONDS)

    def _change_sink(self, sink: Sink | None) -> None:
        self._sink = sink
        for cue in self._queue.forget():
            self._inbox.post(CueFinished(cue))
        self._start_ambience(self._ambience[0])

    def _start_ambience(self, name: str | None) -> None:
        """It takes a moment to make, and no line should wait for it."""
        wish = self._ambience = (name, RenderSettings.chosen_in(self._settings))

        def start(samples: Samples | None) -> None:
            if self._sink and wish is self._ambience:
                self._sink.set_ambience(samples)

        if name and self._sink:
            self._inbox.spawn(lambda: self._inbox.post(partial(start, ambience(name, wish[1]))))
        else:
            start(None)
