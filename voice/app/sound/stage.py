"""The stage with sound. Where a part is missing, it does what it can with the rest."""

import time
from functools import partial

from msgspec.structs import replace

from voice.app.device import Block, Device, NoDevice, Opened
from voice.app.device.link import TAIL_SECONDS
from voice.app.inbox import Inbox
from voice.app.sound.ears import Ears
from voice.app.sound.line import Line
from voice.app.sound.mouth import Mouth
from voice.app.sound.notices import notice
from voice.app.sound.silence import SilenceWatch
from voice.app.stage import Cues, Stage
from voice.dialogue.settings import Settings
from voice.dialogue.signals import Closing, Ended, Fault, Happening, Ready, Recovered, Started
from voice.language import Moment
from voice.speaking import RenderSettings, Samples, ambience

_APOLOGY_SECONDS = 12.0


class VoiceStage(Stage):
    """If `patient`, it waits for a device or a model that is missing at the start.

    With no `keyboard`, push to talk would leave it deaf, so it listens all the time.
    """

    def __init__(self, inbox: Inbox, settings: Settings, patient: bool, keyboard: bool) -> None:
        super().__init__(inbox)
        self._settings, self._patient, self._keyboard = settings, patient, keyboard
        self._silence = SilenceWatch()
        self._mouth = Mouth(inbox, settings.voice)
        self._line = Line(inbox, self._take_block, self._change_device)
        self._device: Device | None = None
        self._ears: Ears | None = None
        self._ambience: tuple[str | None, RenderSettings] = (
            None,
            RenderSettings.chosen_in(settings),
        )
        self._deaf = self._listening = self._input_ended = False

    def open(self) -> list[Happening]:
        try:
            self._device = Device()
        except NoDevice as error:
            return self._open_without_device(str(error))
        self._line.keep(self._device, seek_microphone=self._patient)
        if self._device.opened.microphone:
            self._open_ears()
            reminder = notice("push_to_talk.on" if self._keyboard else "push_to_talk.no_keyboard")
            return [*[reminder] * self._settings.push_to_talk, Started(hearing=True, text=False)]
        self._deaf = True
        return [
            notice("no_hearing", cause=self._device.opened.deaf),
            Started(hearing=False, text=False),
            Ready(hearing=False),
        ]

    def play(self, cues: Cues) -> None:
        if self._device:
            self._mouth.play(cues, RenderSettings.chosen_in(self._settings), self._device)
        else:
            super().play(cues)

    def stop(self) -> None:
        self._mouth.forget()
        if self._device:
            self._device.stop()

    def configure(self, settings: Settings) -> None:
        if settings.voice != self._settings.voice:
            self._mouth.change_voice(settings.voice)
        if settings.push_to_talk > self._settings.push_to_talk and not self._keyboard:
            self._inbox.post(notice("push_to_talk.no_keyboard"))
        self._settings = settings
        self._configure_ears()
        made = self._ambience[1]
        if (made.ambience_volume, made.mono) != (settings.ambience_volume, settings.mono):
            self._start_ambience(self._ambience[0])

    def set_ambience(self, name: str | None) -> None:
        if name != self._ambience[0]:
            self._start_ambience(name)

    def attend(self, moment: Moment, expects_answer: bool) -> None:
        self._silence.waiting = expects_answer and self._listening
        if self._ears:
            self._ears.listener.expect(moment)
        self._close_if_stranded()

    def press_to_talk(self) -> bool:
        if not self._ears or not self._settings.push_to_talk:
            return False
        self._ears.listener.press()
        return True

    def input_ended(self) -> None:
        self._input_ended = True
        self._close_if_stranded()

    def apologise(self) -> None:
        self.stop()
        if self._device:
            self.play([(-1 - at, item) for at, item in enumerate(notice("crash").script)])
            self._mouth.finish(_APOLOGY_SECONDS)

    def close(self) -> None:
        self.stop()
        if self._device:
            time.sleep(TAIL_SECONDS)
        self._line.close()
        self._mouth.close()
        if self._ears:
            self._ears.close()

    def _open_without_device(self, cause: str) -> list[Happening]:
        if self._patient:
            self._line.keep(None, seek_microphone=True)
            self._open_ears()
            return [Started(hearing=True, text=False), Fault("sound")]
        self._deaf = True
        self._mouth.close()
        return [notice("no_device", cause=cause), Started(hearing=False, text=True), Ready(False)]

    def _open_ears(self) -> None:
        self._ears = Ears(self._inbox, self._become_ready, self._hurry, self._patient)
        self._configure_ears()

    def _configure_ears(self) -> None:
        if self._ears:
            by_key = self._settings.push_to_talk and self._keyboard
            self._ears.configure(replace(self._settings, push_to_talk=by_key))

    def _hurry(self, hurried: bool) -> None:
        if device := self._device:
            device.hurry(hurried)

    def _become_ready(self, ready: Ready) -> None:
        self._listening, self._deaf = ready.hearing, not ready.hearing
        self._inbox.post(ready)

    def _close_if_stranded(self) -> None:
        """With no hearing and no more input, nobody can ever answer."""
        if self._deaf and self._input_ended and self._mouth.finish(0):
            self._inbox.post(Closing())

    def _take_block(self, opened: Opened, block: Block) -> None:
        for report in block.reports:
            self._mouth.report(report)
        if self._ears and opened.microphone:
            self._ears.feed(opened, block)
            if self._silence.warning_due(block.heard, block.at):
                self._inbox.post(notice("silent_microphone"))

    def _change_device(self, device: Device | None) -> None:
        before, self._device = self._device, device
        if self._ears:
            self._ears.listener.interrupted()
        if (before is None) != (device is None):
            self._inbox.post(Recovered("sound") if device else Fault("sound"))
        for cue in self._mouth.forget():
            self._inbox.post(Ended(cue))
        if device and device.opened.microphone and not self._ears:
            self._open_ears()
        self._start_ambience(self._ambience[0])

    def _start_ambience(self, name: str | None) -> None:
        """It takes a moment to make, and no line should wait for it."""
        wish = self._ambience = (name, RenderSettings.chosen_in(self._settings))

        def start(samples: Samples | None) -> None:
            if self._device and wish is self._ambience:
                self._device.set_ambience(samples)

        if name and self._device:
            self._inbox.spawn(lambda: self._inbox.post(partial(start, ambience(name, wish[1]))))
        else:
            start(None)
