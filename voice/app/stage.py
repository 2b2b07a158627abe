"""Where the Keeper performs. The plain stage is text alone, and `VoiceStage` adds sound."""

from collections.abc import Sequence

from voice.app.inbox import Inbox
from voice.dialogue.settings import Settings
from voice.dialogue.signals import Closing, Ended, Happening, Ready, Started
from voice.language import Moment
from voice.script import Item

Cues = Sequence[tuple[int, Item]]


class Stage:
    """Every method is called on the Keeper's thread, and none may keep it waiting."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox

    def open(self) -> list[Happening]:
        """What the Keeper must be told before anything else. This alone may take its time."""
        return [Started(hearing=False, text=True), Ready(hearing=False)]

    def play(self, cues: Cues) -> None:
        """Post `Ended` for each cue when it is over. `Began` before it is optional."""
        for cue, _ in cues:
            self._inbox.post(Ended(cue))

    def stop(self) -> None:
        """Fall silent."""

    def configure(self, settings: Settings) -> None:
        """Text has no speed or volume."""

    def set_ambience(self, name: str | None) -> None:
        """Nor a background."""

    def attend(self, moment: Moment, expects_answer: bool) -> None:
        """This is what can be said from now on, and whether the Keeper waits for it."""

    def press_to_talk(self) -> bool:
        """Whether the key opened the microphone."""
        return False

    def input_ended(self) -> None:
        self._inbox.post(Closing())

    def apologise(self) -> None:
        """The program is about to stop on a fault, which it will print."""

    def close(self) -> None:
        """Free whatever `open` took."""
