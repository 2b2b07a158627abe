"""What the Keeper is saying, what a voice has paused, and what a command has cut off."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from voice.dialogue.protocol import Effect, LogEvent, Play, Stop
from voice.script import Item, Mark, Say, Script, Sound, read_content

# One run for all, so that a late report to one visitor's Keeper means nothing to the next one's.
_CUE_NUMBERS = count()


@dataclass(eq=False)
class Message:
    """A script under way. `SceneContext.say` explains `resume_after` and `stops_clock`.

    `at` is the item that is sounding or comes next, and `begun` the number that have begun.
    A `parked` message waits for a question to close or a pause to end.
    """

    items: Script
    resume_after: bool = False
    stops_clock: bool = False
    parked: bool = False
    at: int = 0
    begun: int = 0

    def rest(self) -> Script:
        """From the start of the interrupted sentence, without the marks already reached."""
        start = self._restart()
        again = (item for item in self.items[start : self.begun] if not isinstance(item, Mark))
        return (*again, *self.items[max(start, self.begun) :])

    @property
    def nearly_told(self) -> bool:
        """Whether no more than its last sentence is left."""
        return sum(isinstance(item, Say) for item in self.items[self.at :]) <= 1

    def rewind(self) -> None:
        self.items, self.at, self.begun = self.rest(), 0, 0

    def _restart(self) -> int:
        """Half a run of chimes would be miscounted, so go back to the sentence before it."""
        told = [n for n, item in enumerate(self.items) if isinstance(item, Say | Sound)]
        near = [n for n in told if n <= self.at][-2:]
        if not any(_is_puzzle(self.items[n]) for n in near):
            return self.at
        return max((n for n in told if n < near[-1] and isinstance(self.items[n], Say)), default=0)


def _is_puzzle(item: Item) -> bool:
    return isinstance(item, Sound) and item.name in read_content("sounds")["puzzles"]


class SpeechQueue:
    """The messages that are playing, held or cut off, and the cues that stand for them."""

    def __init__(self, emit: Callable[[Effect], None]) -> None:
        self._emit = emit
        self._cues: dict[int, tuple[Message, int]] = {}
        self._playing: list[Message] = []
        self._held: list[Message] = []
        self._cut_off: list[Message] = []
        self._only_paused = False  # If so, a transcript already has what goes on.

    @property
    def sounding(self) -> Message | None:
        return self._playing[0] if self._playing else None

    @property
    def unfinished(self) -> bool:
        """Whether anything is waiting to go on."""
        return bool(self._held)

    @property
    def mid_message(self) -> bool:
        """Whether a voice has paused something that is about to go on."""
        return any(not (message.parked or message.nearly_told) for message in self._held)

    def play(self, message: Message, again: bool = False) -> None:
        if not message.items:
            return
        cues = tuple((next(_CUE_NUMBERS), item) for item in message.items)
        self._cues |= {number: (message, n) for n, (number, _) in enumerate(cues)}
        self._playing.append(message)
        self._only_paused &= again
        self._emit(Play(cues, again))

    def began(self, cue: int) -> Item | None:
        """The item that has begun, unless it was stopped meanwhile."""
        if cue not in self._cues:
            return None
        message, n = self._cues[cue]
        message.at, message.begun = n, n + 1
        item = message.items[n]
        if isinstance(item, Say):
            self._emit(LogEvent("said", {"text": item.text}))
        return item

    def ended(self, cue: int) -> Item | None:
        if cue not in self._cues:
            return None
        message, n = self._cues.pop(cue)
        message.at = n + 1
        if message.at == len(message.items):
            self._playing.remove(message)
            if not self._playing:
                self._emit(LogEvent("quiet", {"cut_off": False}))
        return message.items[n]

    def hold(self) -> None:
        """Fall silent, and keep the place."""
        if not self._playing:
            return
        self._emit(Stop())
        self._emit(LogEvent("quiet", {"cut_off": True}))
        for message in self._playing:
            message.rewind()
        self._held, self._playing = self._playing + self._held, []
        self._cues.clear()
        self._only_paused = True

    def release(self) -> None:
        """Go on with all that is held and not parked."""
        ready = [message for message in self._held if not message.parked]
        self._held = [message for message in self._held if message.parked]
        again = self._only_paused
        for message in ready:
            self.play(message, again)

    def park(self, parked: bool) -> None:
        self._only_paused &= not parked
        for message in self._held:
            message.parked = parked

    def drop(self) -> None:
        """A command has taken the floor. What it cut off is left for `pick_up`."""
        dropped = [
            message for message in self._held if not (message.resume_after or message.parked)
        ]
        self._held = [message for message in self._held if message not in dropped]
        if any(isinstance(item, Say) for message in dropped for item in message.items):
            self._cut_off = dropped

    def pick_up(self) -> bool:
        """Go back to what was cut off, if anything was."""
        wanted, self._cut_off = self._cut_off, []
        if wanted:
            self._held = wanted + [message for message in self._held if message.resume_after]
        return bool(wanted)

    def forget(self, message: Message) -> None:
        self._held = [other for other in self._held if other is not message]

    def abandon(self) -> None:
        """Never go back to anything that is held or was cut off."""
        self._held, self._cut_off = [], []

    def clear(self) -> Script:
        """Stop for good, and return all that was still to come."""
        self.hold()
        rest = tuple(item for message in self._held for item in message.items)
        self.abandon()
        return rest
