"""The seats' microphones. Each has a listener of its own, and all share one recogniser."""

from collections.abc import Callable
from functools import partial

from voice.dialogue.protocol import FromSeat, VoiceBegan, VoiceFaded
from voice.frontends.audio.recognition import RecognitionService
from voice.frontends.inbox import Inbox
from voice.frontends.web.microphone import PageMicrophone
from voice.hearing.events import Faded, HearingEvent, Onset
from voice.language import GrammarContext, Heard


class SeatMicrophones:
    """A listener is made at a seat's first press. `on_end` is told the seat, and what was heard."""

    def __init__(self, inbox: Inbox, on_end: Callable[[str, Heard | None], None]) -> None:
        self._inbox, self._on_end = inbox, on_end
        self._microphones: dict[str, PageMicrophone] = {}
        self._expected: GrammarContext | None = None

    def of(self, seat: str) -> PageMicrophone | None:
        return self._microphones.get(seat)

    def open(self, seat: str, rate: int, service: RecognitionService) -> None:
        if seat not in self._microphones:
            listener = service.add_listener(partial(self._forward, seat))
            listener.configure(headphones=False, push_to_talk=True)
            self._microphones[seat] = PageMicrophone(listener, by_button=True)
            if self._expected:
                listener.expect(self._expected)
        self._microphones[seat].open(rate)

    def expect(self, grammar_context: GrammarContext) -> None:
        self._expected = grammar_context
        for microphone in list(self._microphones.values()):
            microphone.listener.expect(grammar_context)

    def _forward(self, seat: str, event: HearingEvent) -> None:
        """The recogniser's own troubles reach the dialogue by the service."""
        if isinstance(event, Onset):
            self._inbox.post(FromSeat(seat, VoiceBegan()))
        elif isinstance(event, Heard | Faded):
            heard = event if isinstance(event, Heard) else None
            self._on_end(seat, heard)
            self._inbox.post(FromSeat(seat, heard or VoiceFaded()))
