"""The Keeper at a table of phones."""

from voice.dialogue import protocol
from voice.dialogue.keeper import Keeper
from voice.dialogue.protocol import Effect, InputEvent
from voice.dialogue.seats.buzzers import Buzzers
from voice.dialogue.seats.manners import SeatManners
from voice.dialogue.seats.view import View, Viewer
from voice.dialogue.settings import Settings
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.language.typed import LONGEST_LINE

# A page can send these while the Keeper still waits to be heard.
_FROM_PLAYERS = (protocol.FromSeat, protocol.Typed, protocol.KeyPressed)


class SeatedKeeper:
    """A `Dialogue` that takes input from seats, and passes all else straight to its Keeper."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper, self.context = keeper, keeper.context
        self._manners, self._viewer = SeatManners(self.context), Viewer(keeper)
        self._buzzers = Buzzers()
        keeper.router.screen = self._screen
        self._from: str | None = None  # Who spoke, until their words are screened. "" is no seat.
        self._further_from = self._has_floor = ""
        self._talking: set[str] = set()
        self._on_keypad: dict[str, bool] = {}
        self._greeted: set[str] = set()
        self._effects: list[Effect] = []
        self._now, self._started = 0.0, False

    @property
    def grammar_context(self) -> GrammarContext:
        return self.keeper.grammar_context

    @property
    def expects_answer(self) -> bool:
        return self.keeper.expects_answer

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def deadline(self) -> float | None:
        due = (self.keeper.deadline, self._buzzers.deadline)
        return min((time for time in due if time is not None), default=None)

    def view(self) -> View:
        return self._viewer.view() if self._started else View()

    def handle(self, event: InputEvent, now: float) -> list[Effect]:
        self._now = now
        self._started |= isinstance(event, protocol.Started)
        if not self._started and isinstance(event, _FROM_PLAYERS):
            return []
        if isinstance(event, protocol.FromSeat):
            self._from_seat(event.seat, event.event)
        elif isinstance(event, protocol.SeatsChanged):
            self._reseat(event)
        else:
            self._pass_on(event)
        if (due := self._buzzers.deadline) is not None and due <= now:
            self._settle_presses()
        effects, self._effects = self._effects, []
        return effects

    def _pass_on(self, event: InputEvent, seat: str = "") -> None:
        self._from = (
            seat if isinstance(event, Heard | protocol.Typed | protocol.KeyPressed) else None
        )
        self._effects += self.keeper.handle(event, self._now)

    def _screen(self, heard: Heard) -> Heard | None:
        """A further request in one breath comes later, and is still that of whoever made it."""
        seat, self._from = self._further_from if self._from is None else self._from, None
        self._further_from = seat if heard.then else self._further_from
        screened = self._manners.screen(seat, heard) if seat else heard
        if screened and screened.intent:
            self._viewer.obeying(screened.intent)
        return screened

    def _reseat(self, change: protocol.SeatsChanged) -> None:
        manners, race = self._manners, self._manners.race
        self.context.seated = manners.seated = change.seats
        manners.speaker = change.speaker
        if self._has_floor and self._has_floor not in change.seats:
            self._from_seat(self._has_floor, protocol.VoiceFaded())
        render = self.context.phrasebook("phones").render
        for seat in (seat for seat in change.seats if seat not in self._greeted):
            self._greeted.add(seat)
            key = "not_in_race" if race and seat not in race.session.state.people else "arrived"
            self._pass_on(protocol.Notice(render(key, name=seat.capitalize())))

    def _from_seat(self, seat: str, event: protocol.SeatInput) -> None:
        match event:
            case protocol.Pressed():
                self._pressed(seat, event)
            case protocol.VoiceBegan():
                self._talking.add(seat)
                self._offer_floor(seat)
            case protocol.Typed(line):
                self._settle_presses()
                self._pass_on(protocol.Typed(self._signed(seat, line)), seat)
            case protocol.KeyPressed() if not self._manners.waits_for(seat):
                self._pass_on(event, seat)
            case Heard() | protocol.VoiceFaded():
                self._settle_presses()
                self._talking.discard(seat)
                if self._has_floor == seat:
                    self._has_floor = ""
                    self._pass_on(event, seat)

    def _offer_floor(self, seat: str) -> None:
        """One microphone counts at a time. In a scramble, it is that of the earliest press."""
        free = not (self._has_floor or self._buzzers.deadline or self._manners.waits_for(seat))
        if free and seat in self._talking:
            self._has_floor = seat
            self._pass_on(protocol.VoiceBegan())

    def _signed(self, seat: str, line: str) -> str:
        """A seat needs no call sign, so a bare number in a hunt is its claim."""
        race = self._manners.race
        if not (race and race.hunting) or len(line) > LONGEST_LINE:
            return line
        signed = grammar_for(self.grammar_context).parse(words_of(f"{seat} {line}"))
        return signed.text if signed and signed.name == "claim" else line

    def _pressed(self, seat: str, press: protocol.Pressed) -> None:
        manners, race = self._manners, self._manners.race
        if claimant := manners.waits_for(seat):
            manners.tell(seat, "second", name=claimant.capitalize())
        elif race and race.hunting and not self.context.paused:
            state = race.session.state
            if seat in state.hunting:
                self._on_keypad[seat] = press.keypad
                self._buzzers.press(seat, press.at)
                if len(race.session.people_hunting) == 1:
                    self._settle_presses()
            else:
                manners.tell(seat, "out" if seat in state.people else "watching")
        self._pass_on(protocol.Tick())

    def _settle_presses(self) -> None:
        """The earliest who may claim does. An adult may still be held back by a head start."""
        pressed, race = self._buzzers.take(), self._manners.race
        if not (pressed and race):
            return
        for seat in pressed:
            people = race.session.state.people
            if race.hunting and seat in people:
                self.context.typed = self._on_keypad[seat]
                self._pass_on(protocol.KeyPressed(f"buzzer{people.index(seat) + 1}"))
            elif race.claimant:
                self._manners.tell(seat, "second", name=race.claimant.capitalize())
        if race.claimant and self._has_floor not in ("", race.claimant):
            self._has_floor = ""
            self._pass_on(protocol.VoiceFaded())
        self._offer_floor(race.claimant)
        self._pass_on(protocol.Tick())
