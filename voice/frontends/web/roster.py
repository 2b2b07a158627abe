"""The pages that have joined. Only the server's thread changes the roster."""

import secrets
import time
from dataclasses import dataclass, field

from voice.dialogue.tables import CALL_SIGNS
from voice.frontends.web.guard import Allowance, Clock
from voice.frontends.web.messages import Join, Refused
from voice.frontends.web.outbox import Outbox
from voice.frontends.web.site import Role

MOST_PAGES = 16
SEAT_KEPT_SECONDS = 60.0  # After this a flat phone's seat can go to another. Until then, it waits.


@dataclass(eq=False)
class Page:
    """One browser tab, across its reloads. `local`: it is on the game's own computer."""

    role: Role
    seat: str
    local: bool
    seen_at: float
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    outbox: Outbox | None = None
    audible: bool = False
    reader: bool = False
    # A quick typist on a keypad stays well inside the first. The second is twice 48 kHz.
    commands: Allowance = field(default_factory=lambda: Allowance(5, 25))
    sound: Allowance = field(default_factory=lambda: Allowance(200_000, 1_000_000))
    messages: Allowance = field(default_factory=lambda: Allowance(120, 400))

    def send(self, message: object) -> None:
        """Bytes go as sound, and anything else as JSON. It never waits. Any thread may call it."""
        if outbox := self.outbox:
            outbox.put(message)

    def dismiss(self, reason: str) -> None:
        """Tell the page why, and that it should not come back by itself."""
        self.send({"type": "dismissed", "text": str(Refused(reason))})
        if self.outbox:
            self.outbox.close()


class Roster:
    """The pages by token. `roles` are those on offer."""

    def __init__(self, roles: tuple[Role, ...], clock: Clock = time.monotonic) -> None:
        self.roles, self._clock = roles, clock
        self._pages: dict[str, Page] = {}

    @property
    def present(self) -> list[Page]:
        """Those connected now, in the order of joining. Any thread may ask."""
        return [page for page in list(self._pages.values()) if page.outbox]

    def find(self, token: str) -> Page:
        if token not in self._pages:
            raise Refused("token", 401)
        return self._pages[token]

    def join(self, wish: Join, local: bool) -> Page:
        if wish.role not in self.roles:
            raise Refused("role")
        seat = self._seat_for(wish.name.strip().lower()) if wish.role == "seat" else ""
        before = [p for p in self._pages.values() if p.role == wish.role and p.seat == seat]
        if wish.role == "lead" and not local and any(page.outbox for page in before):
            raise Refused("lead_taken", 409)
        for page in before if wish.role != "screen" else ():
            page.dismiss("replaced")
            self.remove(page)
        self._make_room()
        page = Page(wish.role, seat, local, self._clock())
        self._pages[page.token] = page
        return page

    def remove(self, page: Page) -> None:
        self._pages.pop(page.token, None)

    def _is_held(self, page: Page) -> bool:
        return page.outbox is not None or self._clock() - page.seen_at < SEAT_KEPT_SECONDS

    def _seat_for(self, name: str) -> str:
        if name and name not in CALL_SIGNS:
            raise Refused("name", 400)
        pages = {page.seat: page for page in self._pages.values()}
        never_used = [sign for sign in CALL_SIGNS if sign not in pages]
        left = [sign for sign in CALL_SIGNS if sign in pages and not self._is_held(pages[sign])]
        free = [sign for sign in never_used + left if name in ("", sign)]
        if not free:
            raise Refused("seat_taken" if never_used + left else "no_seats", 409)
        return free[0]

    def _make_room(self) -> None:
        """Only screens can be many, so one of them goes, and there is always room to play."""
        screens = [page for page in self._pages.values() if page.role == "screen"]
        if len(self._pages) >= MOST_PAGES:
            self.remove(oldest := min(screens, key=lambda p: (p.outbox is not None, p.seen_at)))
            oldest.dismiss("full")
