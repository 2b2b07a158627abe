"""Decides which of several presses came first."""

# How long after a press an earlier one may still be on its way. Longer is fairer to a phone on bad
# Wi-Fi, and makes every claim wait.
WINDOW_SECONDS = 0.2


class Buzzers:
    """The presses of one scramble, each by the time at which the finger came down."""

    def __init__(self) -> None:
        self._pressed: dict[str, float] = {}

    @property
    def deadline(self) -> float | None:
        """When no earlier press can come any more."""
        return min(self._pressed.values()) + WINDOW_SECONDS if self._pressed else None

    def press(self, seat: str, at: float) -> None:
        self._pressed.setdefault(seat, at)

    def take(self) -> list[str]:
        """The seats that pressed, earliest first. A new scramble begins."""
        pressed, self._pressed = self._pressed, {}
        return sorted(pressed, key=pressed.__getitem__)
