"""What a listener tells, besides each `Heard`."""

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
class Lost:
    """The recogniser died or hung, and is being started again. No sound is dropped meanwhile."""


@dataclass(frozen=True)
class Restored:
    """The recogniser is back."""


@dataclass(frozen=True)
class Deaf:
    """The recogniser can't be started again. `detail` is for printing."""

    detail: str


Event = Onset | Faded | Heard | Lost | Restored | Deaf
Tell = Callable[[Event], object]
