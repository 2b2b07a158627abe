"""Notices a microphone that has given nothing at all while a question went unanswered."""

from voice.hearing.audio.samples import DEAD_DB, Samples, level

# Shorter would tell a slow starter with a gated headset that it is broken. Longer strands a player.
UNANSWERED_SECONDS = 8.0


class SilenceWatch:
    """A watch on the microphone until its first signal. Set `waiting` while an answer is due."""

    def __init__(self) -> None:
        self.waiting = self._over = False
        self._since = float("inf")

    def warning_due(self, heard: Samples, now: float) -> bool:
        """Take the microphone's next block. True once at most."""
        if self._over or not len(heard):
            return False
        self._since = min(self._since, now) if self.waiting else float("inf")
        signal = level(heard - heard.mean()) > DEAD_DB
        self._over = signal or now - self._since > UNANSWERED_SECONDS
        return self._over and not signal
