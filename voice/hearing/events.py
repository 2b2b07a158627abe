"""What a listener reports, besides each `Heard`."""

from collections.abc import Callable
from dataclasses import dataclass

from voice.language import Heard


@dataclass(frozen=True)
class Onset:
    """A voice began. One `Heard` or `Faded` follows before the next onset."""

    at: float


@dataclass(frozen=True)
class Faded:
    """What seemed a voice was none."""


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


HearingEvent = Onset | Faded | Heard | RecogniserLost | RecogniserRestored | RecogniserFailed
EventSink = Callable[[HearingEvent], object]
