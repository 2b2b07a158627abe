"""Who gets in, and how much they may send."""

import secrets
import time
from collections import deque
from collections.abc import Callable

from voice.frontends.web.messages import Refused

CODE_DIGITS = 6
# At this pace, trying half of the codes takes over two weeks. Fewer would lock out fumbling thumbs.
WRONG_CODES_FROM_ONE, WRONG_CODES_IN_ALL, WITHIN_SECONDS = 5, 20, 60.0
Clock = Callable[[], float]


class Guard:
    """The checks on a request. `names` are those that this server answers to."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.names = {"localhost", "127.0.0.1"}
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()

    def check_source(self, scheme: str, host: str, origin: str | None) -> None:
        """Another site's page may reach this port, by its own name or by ours. Neither gets in."""
        name, _, port = host.lower().partition(":")
        if name not in self.names or not (port.isascii() and (port or "0").isdigit()):
            raise Refused("host")
        if origin is not None and origin.lower() != f"{scheme}://{host.lower()}":
            raise Refused("origin")

    def check_code(self, code: str, address: str) -> None:
        """Past the limit, even the right code is refused, or guessing could simply go on."""
        now = self._clock()
        while self._wrong and self._wrong[0][0] < now - WITHIN_SECONDS:
            self._wrong.popleft()
        own = sum(guesser == address for _, guesser in self._wrong)
        if own >= WRONG_CODES_FROM_ONE or len(self._wrong) >= WRONG_CODES_IN_ALL:
            raise Refused("guesses", 429)
        digits = "".join(filter(str.isalnum, code))
        if not secrets.compare_digest(digits.encode(), self.code.encode()):
            self._wrong.append((now, address))
            raise Refused("code")


class Allowance:
    """A token bucket: so much a second, of which up to `burst` can be saved up."""

    def __init__(self, per_second: float, burst: float, clock: Clock = time.monotonic) -> None:
        self._rate, self._burst, self._clock = per_second, burst, clock
        self._left, self._at = burst, clock()

    def spend(self, amount: float = 1) -> None:
        before, self._at = self._at, self._clock()
        self._left = min(self._burst, self._left + (self._at - before) * self._rate)
        if amount > self._left:
            raise Refused("flood", 429)
        self._left -= amount
