"""The sound device as a frontend. Where a part is missing, it does what it can with the rest."""

import time

from msgspec.structs import replace

from voice.dialogue.protocol import Closing, Dialogue, Fault, InputEvent, Ready, Recovered, Started
from voice.dialogue.settings import Settings
from voice.frontends.audio.frames import Framer
from voice.frontends.audio.notices import notice
from voice.frontends.audio.output import AudioPlayback
from voice.frontends.audio.recognition import RecognitionService
from voice.frontends.audio.voice_offer import voice_offer
from voice.frontends.device import Block, Device, NoDevice, Opened
from voice.frontends.device.link import TAIL_SECONDS
from voice.frontends.device.silence import SilenceWatch
from voice.frontends.device.supervisor import DeviceSupervisor
from voice.frontends.inbox import Inbox


class DeviceFrontend(AudioPlayback):
    """The loudspeaker and the microphone. If `patient`, it waits for a missing device or model.

    With no `keyboard`, push to talk would leave it deaf, so it listens all the time.
    """

    def __init__(self, inbox: Inbox, settings: Settings, patient: bool, keyboard: bool) -> None:
        super().__init__(inbox, settings)
        self._patient, self._keyboard = patient, keyboard
        self._supervisor = DeviceSupervisor(inbox, self._take_block, self._change_device)
        self._silence = SilenceWatch()
        self._framer: tuple[Opened, Framer] | None = None
        self._deaf = self._listening = self._input_ended = False

    def open(self) -> list[InputEvent]:
        try:
            self._sink = device = Device()
        except NoDevice as error:
            return self._open_without_device(str(error))
        self._supervisor.keep(device, seek_microphone=self._patient)
        if device.opened.microphone:
            self._listen()
            reminder = notice("push_to_talk.on" if self._keyboard else "push_to_talk.no_keyboard")
            return [*[reminder] * self._settings.push_to_talk, Started(hearing=True, text=False)]
        self._deaf, cause = True, device.opened.deaf
        return [notice("no_hearing", cause=cause), Started(hearing=False, text=False), Ready(False)]

    def configure(self, settings: Settings) -> None:
        if settings.push_to_talk > self._settings.push_to_talk and not self._keyboard:
            self._inbox.post(notice("push_to_talk.no_keyboard"))
        super().configure(settings)
        if self.recognition:
            by_key = settings.push_to_talk and self._keyboard
            self.recognition.configure(replace(settings, push_to_talk=by_key))

    def follow(self, dialogue: Dialogue, speaking: bool) -> None:
        self._silence.waiting = self._listening and not speaking and dialogue.expects_answer
        if self.recognition:
            self.recognition.listener.expect(dialogue.grammar_context)
        self._close_if_stranded()

    def press_to_talk(self) -> bool:
        if not self.recognition or not self._settings.push_to_talk:
            return False
        self.recognition.listener.press()
        return True

    def input_ended(self) -> None:
        self._input_ended = True
        self._close_if_stranded()

    def close(self) -> None:
        self.stop()
        if self._sink:
            time.sleep(TAIL_SECONDS)
        self._supervisor.close()
        self._queue.close()
        if self.recognition:
            self.recognition.close()

    def _open_without_device(self, cause: str) -> list[InputEvent]:
        if self._patient:
            self._supervisor.keep(None, seek_microphone=True)
            self._listen()
            return [Started(hearing=True, text=False), Fault("sound")]
        self._deaf = True
        self._queue.close()
        return [notice("no_device", cause=cause), Started(hearing=False, text=True), Ready(False)]

    def _listen(self) -> None:
        if self._keyboard and (offer := voice_offer(self._settings)):
            self._inbox.post(offer)
        self.recognition = RecognitionService(
            self._inbox, self._become_ready, self._hurry, self._patient, self._keyboard
        )
        self.configure(self._settings)

    def _hurry(self, hurried: bool) -> None:
        if isinstance(device := self._sink, Device):
            device.hurry(hurried)

    def _become_ready(self, ready: Ready) -> None:
        self._listening, self._deaf = ready.hearing, not ready.hearing
        self._inbox.post(ready)

    def _close_if_stranded(self) -> None:
        """With no hearing and no more input, nobody can ever answer."""
        if self._deaf and self._input_ended and self._queue.finish(0):
            self._inbox.post(Closing())

    def _take_block(self, opened: Opened, block: Block) -> None:
        for report in block.reports:
            self._queue.report(report)
        if not (self.recognition and opened.microphone):
            return
        if self._framer is None or self._framer[0] is not opened:
            self._framer = opened, Framer(opened.microphone_rate)
        for frame in list(self._framer[1].frames(block.heard, block.played, block.at)):
            self.recognition.listener.feed(*frame)  # All at once, so that it wakes only once.
        if self._silence.warning_due(block.heard, block.at):
            self._inbox.post(notice("silent_microphone"))

    def _change_device(self, device: Device | None) -> None:
        if self.recognition:
            self.recognition.listener.interrupted()
        if (self._sink is None) != (device is None):
            self._inbox.post(Recovered("sound") if device else Fault("sound"))
        self._change_sink(device)
        if device and device.opened.microphone and not self.recognition:
            self._listen()
