"""Things that the Keeper proposes unasked, such as a download. None of them holds up play."""

from collections import deque

from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import Question
from voice.dialogue.protocol import Announcement, LogEvent, Offer

QUESTION_SECONDS = 20.0  # Seconds of silence that count as "no".
_SUCCESSES = ("card_won", "lock_opened")


class Offers:
    """The offers that wait for a break, and the announcement that can still be declined.

    Each success earns one offer, so a newcomer has played before the first, and two never come
    together. A kiosk's visitor and a player in text get none.
    """

    def __init__(self, context: DialogueContext) -> None:
        self._context = context
        self._waiting: deque[Offer] = deque()
        self._earned = False
        self._announced: Announcement | None = None
        self._telling = False

    def add(self, offer: Offer) -> None:
        if not (self._context.public or self._context.text_mode):
            self._waiting.append(offer)

    def announce(self, announcement: Announcement) -> None:
        self._announced, self._telling = announcement, True
        self._context.say(
            announcement.script, no_interrupt=True, stops_clock=True, resume_after=True
        )

    def decline(self) -> bool:
        """Call off what was announced, and tell whether there was anything."""
        announced, self._announced = self._announced, None
        return announced is not None and announced.decline()

    def settle(self) -> None:
        """Call this after every input event, before its effects are handed over."""
        context = self._context
        self._earned |= any(
            isinstance(e, LogEvent) and e.type in _SUCCESSES for e in context.effects
        )
        if context.speech.sounding or context.speech.unfinished:
            return
        if self._announced and self._telling:
            self._telling = False
            self._announced.told()
        busy = context.asking or context.paused or context.quitting
        if self._waiting and self._earned and not busy and context.scene.at_break:
            self._earned = False
            self._ask(self._waiting.popleft())

    def _ask(self, offer: Offer) -> None:
        context = self._context

        def answer(agreed: bool) -> None:
            offer.settle(agreed)
            if agreed and offer.changes:
                context.change_settings(**offer.changes)
            context.remark(offer.agreed if agreed else offer.declined)

        question = Question(
            offer.question,
            yes=lambda: answer(True),
            no=lambda: answer(False),
            dropped=lambda: offer.settle(False),
            timeout=QUESTION_SECONDS,
            lapsed=lambda: context.remark(offer.declined),
            costly=True,
        )
        context.ask(question, no_interrupt=True)
