"""The playback of `serve`: a page is the loudspeaker, and the lead page the microphone too."""

import time

from msgspec.structs import replace

from voice.dialogue.protocol import Dialogue, Fault, InputEvent, Recovered, Started
from voice.dialogue.settings import Settings
from voice.frontends.audio.output import AudioPlayback
from voice.frontends.audio.recognition import RecognitionService
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Cues
from voice.frontends.web.loudspeaker import KEEPER, PageLoudspeaker, packed
from voice.frontends.web.messages import wording
from voice.frontends.web.microphone import PageMicrophone
from voice.frontends.web.roster import Page
from voice.script import Say, compose
from voice.speaking import CueReport, Samples

_TAIL_SECONDS = 0.3  # A page plays this far behind at most.


class WebPlayback(AudioPlayback):
    """The Keeper waits until some page can be heard, and stops the clock whenever none can."""

    def __init__(self, inbox: Inbox, settings: Settings) -> None:
        super().__init__(inbox, settings)
        self.speaker: Page | None = None
        self.microphone: PageMicrophone | None = None
        self._sentences: set[int] = set()
        self._loudspeaker = PageLoudspeaker(self._send)
        self._loudspeaker.muted = self._is_for_a_reader
        inbox.spawn(self._loudspeaker.run)

    def open(self) -> list[InputEvent]:
        return []

    def choose_speaker(self, pages: list[Page]) -> None:
        """The lead page, or failing that the seat that joined first."""
        able = [page for page in pages if page.role != "screen" and (page.audible or page.reader)]
        before, self.speaker = self.speaker, min(able, key=lambda p: p.role != "lead", default=None)
        if (before is None) == (self.speaker is None):
            return
        if self.recognition is None:
            self._begin()
        else:
            alone = Fault("sound", compose(wording("nobody_left")))
            self._inbox.post(Recovered("sound") if self.speaker else alone)
        self._loudspeaker.stop()
        self._change_sink(self._loudspeaker if self.speaker else None)

    def play(self, cues: Cues) -> None:
        self._sentences |= {cue for cue, item in cues if isinstance(item, Say)}
        super().play(cues)

    def configure(self, settings: Settings) -> None:
        super().configure(settings)
        if self.recognition:  # The page's own button mutes it, and it has no space bar to hold.
            self.recognition.configure(replace(settings, push_to_talk=False))

    def follow(self, dialogue: Dialogue, speaking: bool) -> None:
        if not speaking:
            self._sentences.clear()
        if self.recognition:
            self.recognition.listener.expect(dialogue.grammar_context)

    def close(self) -> None:
        self.stop()
        if self.speaker:
            time.sleep(_TAIL_SECONDS)
        self._loudspeaker.close()
        self._queue.close()
        if self.recognition:
            self.recognition.close()

    def _begin(self) -> None:
        self._inbox.post(Started(hearing=True, text=False))
        self.recognition = RecognitionService(
            self._inbox, self._inbox.post, lambda _: None, patient=False, keyboard=True
        )
        self.microphone = PageMicrophone(self.recognition.listener, by_button=False)
        self.configure(self._settings)

    def _is_for_a_reader(self, cue: int) -> bool:
        """A screen reader speaks the words, at the Keeper's pace and among its sounds."""
        speaker = self.speaker
        return speaker is not None and speaker.reader and cue in self._sentences

    def _send(self, block: Samples, reports: list[CueReport]) -> None:
        for report in reports:
            self._queue.report(report)
        if speaker := self.speaker:
            if block.any() and speaker.audible:
                speaker.send(packed(KEEPER, block))
            if self.microphone and speaker.role == "lead":
                self.microphone.played(block.mean(axis=1))
