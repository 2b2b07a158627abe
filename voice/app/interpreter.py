"""The one interpreter of effects, under the main loop, the demo recorder and the tests."""

from collections.abc import Sequence
from itertools import count

from voice.dialogue import signals
from voice.frontends.protocol import Frontend
from voice.language import Heard
from voice.script import written


class Interpreter:
    """Gives input to a dialogue, and its effects to the frontends. It has no clock or thread."""

    def __init__(self, dialogue: signals.Mind, frontends: Sequence[Frontend]) -> None:
        self.dialogue, self._frontends = dialogue, frontends
        self.over = False
        # Frontends get numbers that are never reused, so a late report of a stopped cue is moot.
        self._serials = count()
        self._unfinished: dict[int, int] = {}
        self._sounding: int | None = None

    def deliver(self, event: signals.Happening, now: float) -> None:
        if not isinstance(event, signals.Began | signals.Ended):
            self._handle(event, now)
            return
        if event.cue in self._unfinished and event.cue != self._sounding:
            self._sounding = event.cue
            self._handle(signals.Began(self._unfinished[event.cue]), now)
        if event.cue in self._unfinished and isinstance(event, signals.Ended):
            self._handle(signals.Ended(self._unfinished.pop(event.cue)), now)

    def _handle(self, event: signals.Happening, now: float) -> None:
        if isinstance(event, Heard) and event.verdict != "reject":
            for frontend in self._frontends:
                frontend.show_heard(event.text + "?" * (event.verdict == "confirm"))
        for effect in map(self._track, self.dialogue.handle(event, now)):
            for frontend in self._frontends:
                _apply(effect, frontend)
        self.over |= isinstance(event, signals.Closing)
        for frontend in () if self.over else self._frontends:
            frontend.follow(self.dialogue, speaking=bool(self._unfinished))

    def _track(self, effect: signals.Effect) -> signals.Effect:
        """The effect as frontends get it, with its cues numbered afresh."""
        match effect:
            case signals.Play(cues, again):
                numbered = [(next(self._serials), cue, item) for cue, item in cues]
                self._unfinished |= {serial: cue for serial, cue, _ in numbered}
                return signals.Play(tuple((serial, item) for serial, _, item in numbered), again)
            case signals.Stop():
                self._unfinished.clear()
            case signals.Quit():
                self.over = True
        return effect


def _apply(effect: signals.Effect, frontend: Frontend) -> None:
    match effect:
        case signals.Play(cues, again):
            frontend.play(cues)
            if not again and (text := written(tuple(item for _, item in cues))):
                frontend.show(text)
        case signals.Stop():
            frontend.stop()
        case signals.Event():
            frontend.log(effect)
        case signals.Configure(settings):
            frontend.configure(settings)
        case signals.Ambience(name):
            frontend.set_ambience(name)
