"""Pages as a frontend: the transcript and the view out, and lines, presses and sound in."""

from functools import partial

from voice.dialogue import protocol
from voice.dialogue.protocol import Dialogue, FromSeat, LogEvent
from voice.dialogue.seats.seated_keeper import SeatedKeeper
from voice.dialogue.seats.view import View
from voice.frontends.audio.output import AudioPlayback
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Cues, Frontend, Playback
from voice.frontends.web.asides import Asides
from voice.frontends.web.messages import Line, Listen, Message, Typing
from voice.frontends.web.microphone import PageMicrophone
from voice.frontends.web.playback import WebPlayback
from voice.frontends.web.roster import Page, Roster
from voice.frontends.web.seat_microphones import SeatMicrophones
from voice.frontends.web.server import Server
from voice.frontends.web.site import Site
from voice.frontends.web.transcript import Entry, Transcript
from voice.language import Heard
from voice.script import written
from voice.speaking import RenderSettings


class WebFrontend(Frontend):
    """Starts a server, which may raise `UsageError`. It is that server's `Receiver`."""

    def __init__(self, inbox: Inbox, site: Site, dialogue: Dialogue, playback: Playback) -> None:
        self._inbox, self._dialogue, self._playback = inbox, dialogue, playback
        self._own = playback if isinstance(playback, WebPlayback) else None
        self._roster, self._transcript = Roster(site.roles), Transcript()
        self._seats, self._asides = SeatMicrophones(inbox, self._seat_finished), Asides()
        self._shown: dict[Page, object] = {}  # The pages that have been caught up, and their views.
        self._seating = protocol.SeatsChanged((), "")
        self._view, self._hearing = View(), False
        self.server = Server(site, self._roster, self)
        inbox.spawn(self._asides.run)

    # Effects, on the main thread.

    def play(self, cues: Cues) -> None:
        self._transcript.queue(cues)

    def stop(self) -> None:
        self._transcript.drop_queue()

    def cue_started(self, cue: int) -> None:
        unheard = self._own is not None and self._own.speaker is None
        if (entry := self._transcript.started(cue)) and not unheard:
            self._broadcast(entry)
        elif entry:
            self._transcript.recent.pop()

    def show_heard(self, text: str) -> None:
        self._broadcast(self._transcript.add(Entry(text, "player")))

    def log(self, event: LogEvent) -> None:
        if event.type == "slept":  # A kiosk's next visitor should not read the last one's game.
            self._transcript.recent.clear()
            self._broadcast({"type": "history", "entries": []})

    def tell_seat(self, aside: protocol.ToSeat) -> None:
        for page in self._pages_of(aside.seat):
            page.send(Entry(written(aside.script), "aside"))
            if page.audible and not page.reader:
                self._asides.say(page, aside.script, RenderSettings.chosen_in(aside.settings))

    def follow(self, dialogue: Dialogue, speaking: bool) -> None:
        self._seats.expect(dialogue.grammar_context)
        self._show_views()

    def close(self) -> None:
        self._asides.close()
        self.server.close()

    # What pages do, on the server's thread.

    def connected(self, page: Page) -> None:
        self._inbox.post(partial(self._catch_up, page))

    def changed(self, page: Page) -> None:
        if page.outbox is None and (microphone := self._microphone(page)):
            microphone.shut()
        self._inbox.post(self._reseat)

    def checked(self, page: Page) -> None:
        if microphone := self._microphone(page):
            microphone.check()
        self._inbox.post(self._show_views)  # The library's clock moves while nothing happens.

    def pressed(self, page: Page, at: float, keypad: bool) -> None:
        if page.seat:
            self._post(page, protocol.Pressed(at, keypad))

    def received(self, page: Page, message: Message | bytes) -> None:
        match message:
            case bytes() if microphone := self._microphone(page):
                microphone.heard(message)
            case Listen(rate):
                self._listen(page, rate)
            case Line(text):
                page.send(Entry(text, "player"))
                self._post(page, protocol.Typed(text))
            case Typing():
                self._post(page, protocol.KeyPressed("typing"))

    def _post(self, page: Page, event: protocol.SeatInput) -> None:
        if page.seat:
            self._inbox.post(FromSeat(page.seat, event))
        elif not isinstance(event, protocol.Pressed):
            self._inbox.post(event)

    def _listen(self, page: Page, rate: int) -> None:
        playback = self._playback
        service = playback.recognition if isinstance(playback, AudioPlayback) else None
        if page.seat and service:
            self._seats.open(page.seat, rate, service)
        elif microphone := self._microphone(page):
            microphone.open(rate)

    def _microphone(self, page: Page) -> PageMicrophone | None:
        if page.role == "lead":
            return self._own.microphone if self._own else None
        return self._seats.of(page.seat)

    def _seat_finished(self, seat: str, heard: Heard | None) -> None:
        for page in self._pages_of(seat):
            page.send({"type": "heard"})
            if heard and heard.verdict != "reject":
                page.send(Entry(heard.text, "player"))

    # Keeping pages up to date, on the main thread.

    def _pages_of(self, seat: str) -> list[Page]:
        return [page for page in self._roster.present if page.seat == seat]

    def _broadcast(self, message: object) -> None:
        for page in self._shown:
            page.send(message)

    def _catch_up(self, page: Page) -> None:
        page.send({"type": "history", "entries": list(self._transcript.recent)})
        self._shown[page] = None
        self._reseat()

    def _reseat(self) -> None:
        pages = self._roster.present
        self._shown = {page: view for page, view in self._shown.items() if page in pages}
        if self._own:
            self._own.choose_speaker(pages)
        speaker = self._own.speaker if self._own else None
        seating = protocol.SeatsChanged(
            tuple(page.seat for page in pages if page.seat), speaker.seat if speaker else ""
        )
        if seating != self._seating:
            self._seating = seating
            self._inbox.post(seating)
        self._show_views()

    def _show_views(self) -> None:
        if not self._shown:
            return
        dialogue, own = self._dialogue, self._own
        if isinstance(dialogue, SeatedKeeper):
            self._view, context = dialogue.view(), dialogue.context
            self._hearing = context.hearing and bool(context.recogniser)
        for page, before in self._shown.items():
            shown = {
                "type": "view",
                "view": self._view,
                "seats": self._seating.seats,
                "hearing": self._hearing,
                "speaker": own is not None and own.speaker is page,
                "waiting": own is not None and own.speaker is None,
                "lan": bool(self.server.address),
            }
            if shown != before:
                self._shown[page] = shown
                page.send(shown)
