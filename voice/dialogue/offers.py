"""Things that the Keeper proposes unasked, such as a download. None of them holds up play."""

from collections import deque

from voice.dialogue.desk import Desk
from voice.dialogue.question import Question
from voice.dialogue.signals import Announcement, Event, Offer

PATIENCE = 20.0  # Seconds of silence that count as "no".
_SUCCESSES = ("card_won", "lock_opened")
_BREAKS = frozenset(("home", "labyrinth_between", "labyrinth_over", "library_over"))


class Offers:
    """The offers that wait for a break, and the announcement that can still be declined.

    Each success earns one offer, so a newcomer has played before the first, and two never come
    together. A kiosk's visitor and a player in text get none.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._waiting: deque[Offer] = deque()
        self._earned = False
        self._announced: Announcement | None = None
        self._telling = False

    def add(self, offer: Offer) -> None:
        if not (self._desk.public or self._desk.text):
            self._waiting.append(offer)

    def announce(self, announcement: Announcement) -> None:
        self._announced, self._telling = announcement, True
        self._desk.say(announcement.script, aside=True, free=True, keep=True)

    def decline(self) -> bool:
        """Call off what was announced, and tell whether there was anything."""
        announced, self._announced = self._announced, None
        return announced is not None and announced.decline()

    def settle(self) -> None:
        """Call this after every happening, while its effects are still on the desk."""
        desk = self._desk
        self._earned |= any(isinstance(e, Event) and e.type in _SUCCESSES for e in desk.effects)
        if desk.speech.sounding or desk.speech.unfinished:
            return
        if self._announced and self._telling:
            self._telling = False
            self._announced.told()
        busy = desk.question or desk.paused or desk.quitting
        if self._waiting and self._earned and not busy and _BREAKS & set(desk.scene.moment.files):
            self._earned = False
            self._ask(self._waiting.popleft())

    def _ask(self, offer: Offer) -> None:
        desk = self._desk

        def answer(agreed: bool) -> None:
            offer.settle(agreed)
            desk.say(offer.agreed if agreed else offer.declined, aside=True, free=True)

        question = Question(
            offer.question,
            yes=lambda: answer(True),
            no=lambda: answer(False),
            dropped=lambda: offer.settle(False),
            patience=PATIENCE,
            lapsed=lambda: desk.say(offer.declined, aside=True, free=True),
            costly=True,
        )
        desk.ask(question, aside=True)
