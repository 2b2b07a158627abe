"""Plays a game with a scripted player, faster than real time, and keeps all that is heard."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from random import Random

import numpy as np
import soxr

from voice.app.interpreter import Interpreter
from voice.dialogue import protocol
from voice.dialogue.keeper import Keeper
from voice.dialogue.kiosk.null_store import NullStore
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.settings import Settings
from voice.dialogue.start import GameName, Start
from voice.frontends.protocol import Cues, Frontend
from voice.language import grammar_for
from voice.language.typed import read_line
from voice.rules.library.dealer import deal_library
from voice.script import Say, english, read_content
from voice.speaking import RATE, Mixer, Renderer, RenderSettings, Samples, ambience
from voice.speaking.level import limited
from voice.speaking.placement import placed

SHORTEST = 60.0  # Seconds: time for a card or a lock to be won, in a file that is quick to make.
_BLOCK = RATE // 50
_THINKING = 0.5
_PLAYERS_PITCH, _PLAYERS_SIDE = 1.25, 0.5


class DemoRecorder(Frontend):
    """A frontend that mixes into memory. Its player has the Keeper's voice, higher and aside."""

    def __init__(self, start: Start, settings: Settings, renderer: Renderer) -> None:
        self._start, self._renderer = start, renderer
        self._delivery = RenderSettings.chosen_in(settings)
        self._keeper = Keeper(NullStore(settings), start, Random(start.seed), date.today())
        self._interpreter, self._mixer = Interpreter(self._keeper, [self]), Mixer()
        self._blocks: list[Samples] = []

    def record(self) -> Samples:
        assert self._start.game and self._start.seed is not None
        self._deliver(protocol.Started(hearing=True, text=False))
        self._deliver(protocol.Ready(hearing=True))
        self._wait(_THINKING)
        for lines in _router(self._start.game, self._start.seed):
            for line in lines:
                self._speak(line)
                self._wait(_THINKING)
            self._wait(2.5)
            if self._now >= SHORTEST:
                break
        self._mixer.set_ambience(None)
        self._wait(1.0)
        return np.concatenate(self._blocks)

    def play(self, cues: Cues) -> None:
        for cue, item in cues:
            self._mixer.queue(cue, self._renderer.render(item, self._delivery))

    def stop(self) -> None:
        self._mixer.stop()

    def show(self, text: str) -> None:
        print(text)

    def set_ambience(self, name: str | None) -> None:
        self._mixer.set_ambience(ambience(name, self._delivery) if name else None)

    @property
    def _now(self) -> float:
        return len(self._blocks) * _BLOCK / RATE

    def _speak(self, line: str) -> None:
        began = self._now
        self.show(f"> {line}")
        self._deliver(protocol.VoiceBegan())
        voice = self._renderer.render(Say(line), self._delivery).mean(axis=1)
        voice = limited(soxr.resample(voice, RATE * _PLAYERS_PITCH, RATE))
        sound = placed(voice, 0.0 if self._delivery.mono else _PLAYERS_SIDE)
        for at in range(0, len(sound), _BLOCK):
            part = sound[at : at + _BLOCK]
            self._advance()
            self._blocks[-1][: len(part)] += part
        heard = read_line(line, grammar_for(self._keeper.grammar_context))
        self._deliver(replace(heard, source="voice", began=began, ended=self._now))

    def _wait(self, seconds: float) -> None:
        """Until the Keeper has been quiet for so long."""
        until = self._now + seconds
        while self._now < until:
            self._advance()
            if self._keeper.context.speaking:
                until = self._now + seconds

    def _advance(self) -> None:
        block, reports = self._mixer.read(_BLOCK)
        self._blocks.append(block)
        for cue, began in reports:
            self._deliver(protocol.CueStarted(cue) if began else protocol.CueFinished(cue))
        self._deliver(protocol.Tick())

    def _deliver(self, event: protocol.InputEvent) -> None:
        self._interpreter.deliver(event, self._now)


def demo_start(game: GameName, seed: int) -> Start:
    if game == "library":
        return Start(game, seed=seed, short=True)
    return Start(game, seed=seed, players=("falcon",), level="easy")


def _router(game: str, seed: int) -> Iterator[list[str]]:
    """What the player says, a card or a lock at a time."""
    if game == "labyrinth":
        for card, keys in zip(deck(seed, "easy"), (0, 0, 1, 2, 3), strict=False):
            yield ["draw", english.number(card.solutions[keys])]
        return
    for shelf in deal_library(seed, True, read_content).shelves:
        looking = [f"examine the {shelf.name}", "find the clue", f"examine the {shelf.clue}"]
        yield [*looking, f"try {english.digits(shelf.code)}", "yes"]
