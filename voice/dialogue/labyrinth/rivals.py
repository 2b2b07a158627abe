"""The computer rivals at the table: who they are, and when each is about to speak."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from voice.dialogue.labyrinth.banter import PHRASEBOOK, character
from voice.dialogue.labyrinth.reading import CardReading
from voice.dialogue.labyrinth.session import RaceSession
from voice.dialogue.settings import Settings
from voice.rules.labyrinth.rivals import Rival, Temper
from voice.script import read_content

BREATHING_SPACE = 1.5  # After the Keeper has spoken, no rival claims sooner than this.
TYPING_SECONDS = 8.0  # What a typist is granted, to be level with a speaker.
PATIENT_SECONDS = 4.0  # And someone who stammers or speaks slowly, to get the first word out.
BRAILLE_WORDS_A_SECOND = 1.2


def fresh_names(count: int, taken: Iterable[str] = ()) -> list[str]:
    names = [name for name in read_content(PHRASEBOOK) if name not in set(taken)]
    return names[:count]


def temper_of(name: str) -> Temper:
    return Temper(**read_content(PHRASEBOOK)[character(name)]["temper"])


class Rivals:
    """The rivals' hunt of one card. They know only the sentences that `reading` has told."""

    def __init__(
        self, session: RaceSession, reading: CardReading, claim: Callable[[str, int], None]
    ) -> None:
        self._session, self._reading, self._claim = session, reading, claim
        self._clock = session.context.clock
        self._rivals: dict[str, Rival] = {}
        self._left: dict[str, float] = {}

    def listen(self) -> None:
        """Another sentence has been told. Nobody gambles against a player who reads or types."""
        if self._session.context.typed or self._reading.gong_at is not None:
            return
        for name in self._hunting():
            if self._rival(name).jumps_in(self._reading.told):
                self._speak(name)
                return

    def think(self) -> None:
        """The reading is over, and the hunt is on. With nobody to race, the quickest speaks."""
        waits = {name: self._left.pop(name, 0.0) or self._wait(name) for name in self._hunting()}
        if waits and not self._session.people_hunting:
            self._speak(min(waits, key=waits.__getitem__))
            return
        for name, seconds in waits.items():
            if self._clock.left(name) is None:
                self._clock.after(name, seconds, partial(self._speak, name))

    def stop(self) -> None:
        for name in self._rivals:
            if (left := self._clock.left(name)) is not None:
                self._left[name] = max(left, BREATHING_SPACE)
        self._clock.cancel(*self._rivals)

    def start_afresh(self) -> None:
        """After a new reading they take their whole time again."""
        self._left.clear()

    def hold_back(self, seconds: float) -> None:
        """Let nobody speak for at least this long."""
        for name in self._rivals:
            left = self._clock.left(name)
            if left is not None and left < seconds:
                self._clock.after(name, seconds, partial(self._speak, name))

    def _hunting(self) -> list[str]:
        state = self._session.state
        return [name for name in state.rivals if name in state.hunting]

    def _rival(self, name: str) -> Rival:
        if name not in self._rivals:
            state = self._session.state
            rng = Random(f"{state.setup.seed} {state.drawn} {name}")
            self._rivals[name] = Rival(temper_of(name), state.strength, state.keys[name], rng)
        return self._rivals[name]

    def _wait(self, name: str) -> float:
        context = self._session.context
        seconds = self._rival(name).seconds * max(1.0, Settings().speed / context.settings.speed)
        if context.text_mode:
            seconds += len(self._reading.card.narration.split()) / BRAILLE_WORDS_A_SECOND
        return seconds + max(
            TYPING_SECONDS * context.typed, PATIENT_SECONDS * context.settings.patient
        )

    def _speak(self, name: str) -> None:
        self._claim(name, self._rival(name).answer(self._reading.told))
