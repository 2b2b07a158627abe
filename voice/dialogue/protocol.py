"""The dialogue's protocol: the input events that it is told, and the effects that it returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from voice.dialogue.settings import Settings
from voice.language.meaning import GrammarContext, Heard
from voice.script import Item, Script

Part = Literal["sound", "voice", "recogniser"]


@dataclass(frozen=True)
class Started:
    """Once, first. `hearing`: a microphone is or will be live. `text`: the player reads."""

    hearing: bool
    text: bool


@dataclass(frozen=True)
class Ready:
    """A player would be heard now. Comes once the recogniser is loaded, or is known not to come.

    It comes again whenever hearing is gained, is lost for good, or has a new recogniser.
    `instead`: the one that was asked for could not be had.
    """

    hearing: bool
    recogniser: str = ""
    instead: bool = False


@dataclass(frozen=True)
class Tick:
    """Time has passed. Due at `Keeper.deadline`, and harmless at any other time."""


@dataclass(frozen=True)
class VoiceBegan:
    """Someone began to speak. A `Heard` or a `VoiceFaded` always follows.

    Words no louder than the room's own talk come as a `Heard` alone.
    """


@dataclass(frozen=True)
class VoiceFaded:
    """What seemed a voice was none."""


@dataclass(frozen=True)
class HearingTrouble:
    """The listener keeps losing words to the room, or has met a speaker who needs more time."""

    cause: Literal["room", "pace"]


@dataclass(frozen=True)
class Typed:
    line: str


@dataclass(frozen=True)
class KeyPressed:
    """A key that acts alone.

    One of: up, down, left, right, enter, escape, silence, repeat, help, buzzer1 to buzzer6,
    and `typing` for a key that adds to the line being typed.
    """

    name: str


@dataclass(frozen=True)
class CueStarted:
    """The cue with this number began to sound."""

    cue: int


@dataclass(frozen=True)
class CueFinished:
    """The cue with this number has sounded to its end."""

    cue: int


@dataclass(frozen=True)
class Fault:
    """A part has stopped working. For lost sound, `script` replaces the words about a device."""

    part: Part
    script: Script = ()


@dataclass(frozen=True)
class Recovered:
    part: Part


@dataclass(frozen=True)
class Notice:
    """Something that the machine has to say, such as a download's progress."""

    script: Script


@dataclass(frozen=True)
class Stalled:
    """The program did not run for this long, as when a laptop is shut. That time was not play."""

    seconds: float


@dataclass(frozen=True)
class Offer:
    """A question for a break in play, with the replies to a yes and a no.

    `settle` is called once, with the answer. Silence, or another command, is a no.
    A yes also makes the `changes` to the settings.
    """

    question: Script
    agreed: Script
    declined: Script
    settle: Callable[[bool], object]
    changes: Mapping[str, object] | None = None


@dataclass(frozen=True)
class Announcement:
    """Something that the machine will do unless the player cancels it.

    `told` is called once it has been said. `decline` returns whether it came in time.
    """

    script: Script
    told: Callable[[], object]
    decline: Callable[[], bool]


@dataclass(frozen=True)
class Closing:
    """The program is ending: the end of input, or a signal."""


@dataclass(frozen=True)
class Pressed:
    """A seat's big button. `at` is when the finger came down. `keypad`: it has no microphone."""

    at: float
    keypad: bool = True


SeatInput = Pressed | Typed | KeyPressed | VoiceBegan | VoiceFaded | Heard


@dataclass(frozen=True)
class FromSeat:
    """Input from the phone of the player with this call sign."""

    seat: str
    event: SeatInput


@dataclass(frozen=True)
class SeatsChanged:
    """The seats whose phones are present. `speaker` is the one that plays the Keeper, if any."""

    seats: tuple[str, ...]
    speaker: str = ""


InputEvent = (
    Started
    | Ready
    | Tick
    | VoiceBegan
    | VoiceFaded
    | HearingTrouble
    | Heard
    | Typed
    | KeyPressed
    | CueStarted
    | CueFinished
    | Fault
    | Recovered
    | Notice
    | Stalled
    | Offer
    | Announcement
    | FromSeat
    | SeatsChanged
    | Closing
)


@dataclass(frozen=True)
class Play:
    """Queue these numbered cues. Each, even a mark, is answered by its start and then its end.

    They are one message, and a transcript gives them one line. `again`: they were cut off by a
    cough or the like, and a transcript has them already.
    """

    cues: tuple[tuple[int, Item], ...]
    again: bool = False


@dataclass(frozen=True)
class Stop:
    """Fall silent at once, and forget every queued cue."""


@dataclass(frozen=True)
class LogEvent:
    """A line for `--events`. A move is saved before its event is asked for."""

    type: str
    fields: dict[str, object]


def heard_event(heard: Heard) -> LogEvent:
    intent = heard.intent.name if heard.intent else None
    fields = {"text": heard.text, "verdict": heard.verdict, "source": heard.source}
    return LogEvent("heard", {**fields, "intent": intent})


@dataclass(frozen=True)
class Configure:
    """These settings hold from now on. A new voice or recogniser is fetched if need be."""

    settings: Settings


@dataclass(frozen=True)
class Ambience:
    name: Literal["labyrinth", "library"] | None


@dataclass(frozen=True)
class Quit:
    """Everything has been said and saved."""


@dataclass(frozen=True)
class ToSeat:
    """Say this on one seat's phone alone, with that seat's own settings. Nothing waits for it."""

    seat: str
    script: Script
    settings: Settings


@dataclass(frozen=True)
class OpenToPhones:
    """The player has agreed to serve the page on the home network."""


Effect = ToSeat | OpenToPhones | Play | Stop | LogEvent | Configure | Ambience | Quit


class Dialogue(Protocol):
    """What decides all that is said: the Keeper, or the kiosk that holds one.

    After each `handle`, carry out the effects in order, then read the properties afresh.
    """

    def handle(self, event: InputEvent, now: float) -> list[Effect]: ...

    @property
    def grammar_context(self) -> GrammarContext:
        """What can be said now."""

    @property
    def expects_answer(self) -> bool:
        """Whether a question, a menu or the opening words still wait for a reply."""

    @property
    def deadline(self) -> float | None:
        """When the next `Tick` is due."""

    @property
    def settings(self) -> Settings: ...
