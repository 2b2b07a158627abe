"""The one interpreter of effects, under the main loop, the demo recorder and the tests."""

from collections.abc import Sequence
from itertools import count

from voice.dialogue import protocol
from voice.frontends.protocol import Frontend
from voice.language import Heard
from voice.script import written


class Interpreter:
    """Gives input to a dialogue, and its effects to the frontends. It has no clock or thread."""

    def __init__(self, dialogue: protocol.Dialogue, frontends: Sequence[Frontend]) -> None:
        self.dialogue, self._frontends = dialogue, frontends
        self.over = False
        # Frontends get numbers that are never reused, so a late report of a stopped cue is moot.
        self._serials = count()
        self._unfinished: dict[int, int] = {}
        self._sounding: int | None = None

    def deliver(self, event: protocol.InputEvent, now: float) -> None:
        if not isinstance(event, protocol.CueStarted | protocol.CueFinished):
            self._handle(event, now)
            return
        if event.cue in self._unfinished and event.cue != self._sounding:
            self._sounding = event.cue
            for frontend in self._frontends:
                frontend.cue_started(event.cue)
            self._handle(protocol.CueStarted(self._unfinished[event.cue]), now)
        if event.cue in self._unfinished and isinstance(event, protocol.CueFinished):
            self._handle(protocol.CueFinished(self._unfinished.pop(event.cue)), now)

    def _handle(self, event: protocol.InputEvent, now: float) -> None:
        if isinstance(event, Heard) and event.verdict != "reject":
            for frontend in self._frontends:
                frontend.show_heard(event.text + "?" * (event.verdict == "confirm"))
        for effect in map(self._track, self.dialogue.handle(event, now)):
            for frontend in self._frontends:
                _apply(effect, frontend)
        self.over |= isinstance(event, protocol.Closing)
        for frontend in () if self.over else self._frontends:
            frontend.follow(self.dialogue, speaking=bool(self._unfinished))

    def _track(self, effect: protocol.Effect) -> protocol.Effect:
        """The effect as frontends get it, with its cues numbered afresh."""
        match effect:
            case protocol.Play(cues, again):
                numbered = [(next(self._serials), cue, item) for cue, item in cues]
                self._unfinished |= {serial: cue for serial, cue, _ in numbered}
                return protocol.Play(tuple((serial, item) for serial, _, item in numbered), again)
            case protocol.Stop():
                self._unfinished.clear()
            case protocol.Quit():
                self.over = True
        return effect


def _apply(effect: protocol.Effect, frontend: Frontend) -> None:
    match effect:
        case protocol.Play(cues, again):
            frontend.play(cues)
            if not again and (text := written(tuple(item for _, item in cues))):
                frontend.show(text)
        case protocol.Stop():
            frontend.stop()
        case protocol.LogEvent():
            frontend.log(effect)
        case protocol.Configure(settings):
            frontend.configure(settings)
        case protocol.Ambience(name):
            frontend.set_ambience(name)
        case protocol.ToSeat():
            frontend.tell_seat(effect)
        case protocol.OpenToPhones():
            frontend.open_lan()
