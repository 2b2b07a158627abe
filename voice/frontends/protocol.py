"""What the interpreter of effects asks of a frontend."""

from collections.abc import Sequence

from voice.dialogue.protocol import (
    Closing,
    CueFinished,
    Dialogue,
    InputEvent,
    LogEvent,
    Ready,
    Started,
    ToSeat,
)
from voice.dialogue.settings import Settings
from voice.frontends.inbox import Inbox
from voice.script import Item

Cues = Sequence[tuple[int, Item]]


class Frontend:
    """A way in or out. Each is given every effect, and overrides the methods that concern it.

    They are called on the main thread, and none may wait. Input goes back through the `Inbox`.
    """

    def play(self, cues: Cues) -> None:
        """Queue these numbered sentences, sounds and marks."""

    def stop(self) -> None:
        """Fall silent, and drop the queue."""

    def cue_started(self, cue: int) -> None:
        """One of those cues has begun to sound."""

    def show(self, text: str) -> None:
        """Add one of the Keeper's messages to the transcript."""

    def show_heard(self, text: str) -> None:
        """Add what a player was heard to say."""

    def log(self, event: LogEvent) -> None:
        """Record a public event."""

    def configure(self, settings: Settings) -> None:
        """Use these settings from now on."""

    def set_ambience(self, name: str | None) -> None:
        """Change the background sound."""

    def tell_seat(self, aside: ToSeat) -> None:
        """Say something to one player's phone."""

    def open_lan(self) -> None:
        """Serve the page on the home network."""

    def follow(self, dialogue: Dialogue, speaking: bool) -> None:
        """Read the dialogue's properties afresh. `speaking`: some cue has yet to end."""

    def close(self) -> None:
        """Free whatever it holds."""


class Playback(Frontend):
    """The one frontend of a run that starts the dialogue and times its cues. Alone, it is text."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox

    def open(self) -> list[InputEvent]:
        """The dialogue's first input. This alone may take its time."""
        return [Started(hearing=False, text=True), Ready(hearing=False)]

    def play(self, cues: Cues) -> None:
        """Post the end of each cue when it comes. Its start is optional."""
        for cue, _ in cues:
            self._inbox.post(CueFinished(cue))

    def press_to_talk(self) -> bool:
        """Whether the key opened a microphone."""
        return False

    def input_ended(self) -> None:
        self._inbox.post(Closing())

    def apologise(self) -> None:
        """The program is about to stop on a fault, which it will print."""
