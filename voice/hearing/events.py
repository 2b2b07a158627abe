"""What a listener reports, besides each `Heard`."""

from collections.abc import Callable
from dataclasses import dataclass

from voice.language import Heard


@dataclass(frozen=True)
class Onset:
    """A voice began. One `Heard` or `Faded` follows before the next onset.

    Words that were no louder than the room's own talk come as a `Heard` with no onset.
    """

    at: float


@dataclass(frozen=True)
class Faded:
    """What seemed a voice was none."""


@dataclass(frozen=True)
class RoomTooLoud:
    """Words keep being lost in the room's own sound."""


@dataclass(frozen=True)
class SlowSpeaker:
    """Someone stammers, or leaves long gaps between words."""


@dataclass(frozen=True)
class RecogniserLost:
    """The recogniser died or hung, and is being started again. No sound is dropped meanwhile."""


@dataclass(frozen=True)
class RecogniserRestored:
    """The recogniser is back."""


@dataclass(frozen=True)
class RecogniserFailed:
    """The recogniser can't be started again. `detail` is for printing."""

    detail: str


HearingEvent = (
    Onset
    | Faded
    | Heard
    | RoomTooLoud
    | SlowSpeaker
    | RecogniserLost
    | RecogniserRestored
    | RecogniserFailed
)
EventSink = Callable[[HearingEvent], object]
