"""The Keeper's replies: which takes the place of which, and the history that "repeat" reads."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voice.dialogue.core.speech import Message, SpeechQueue
from voice.script import Mark, Say, Script, Sound, worded

HISTORY_LENGTH = 30  # How far "go back" reaches, against the memory of a long game.
_CLICK = Sound("understood", written="")


class Replies:
    """Puts scripts on the speech queue, and owns the state of the player's turn."""

    def __init__(self, speech: SpeechQueue, is_terse: Callable[[], bool]) -> None:
        self._speech, self._is_terse = speech, is_terse
        self.history: deque[Script] = deque(maxlen=HISTORY_LENGTH)
        self._in_turn = self._click = self._joining = False

    def say(
        self,
        script: Script,
        *,
        resume_after: bool = False,
        stops_clock: bool = False,
        no_interrupt: bool = False,
    ) -> Message:
        """See `SceneContext.say`. A command that gets no reply cuts nothing off."""
        items = worded(script, self._is_terse())
        if items and not no_interrupt:
            if self._in_turn:
                self._speech.drop()
            self._remember(items)
        if items and self._click:
            self._click = False
            items = (_CLICK, *items) if isinstance(items[0], Say) else items
        message = Message(items, resume_after, stops_clock)
        self._speech.play(message)
        return message

    @contextmanager
    def turn(self, click: bool = False) -> Iterator[None]:
        """The player's turn. With `click`, the reply opens with the sound of understanding."""
        self._speech.hold()
        self._in_turn, self._click, self._joining = True, click, False
        try:
            yield
        finally:
            self._in_turn = self._click = False

    def end_message(self) -> None:
        """What is said from now on is a new entry in the history."""
        self._joining = False

    def _remember(self, items: Script) -> None:
        told = tuple(item for item in items if not isinstance(item, Mark))
        if self._joining:
            self.history[-1] += told
        elif any(isinstance(item, Say) for item in told):
            self.history.append(told)
            self._joining = True
