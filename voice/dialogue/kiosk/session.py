"""One visit: a Keeper of its own, and the watch for a visitor who has walked away."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from random import Random

from voice.dialogue import protocol
from voice.dialogue.core import Question
from voice.dialogue.keeper import Keeper
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.menu import KioskMenu
from voice.dialogue.kiosk.null_store import NullStore
from voice.dialogue.passers_by import telling_word
from voice.dialogue.protocol import Effect, InputEvent
from voice.dialogue.start import Start
from voice.language import GrammarContext, Heard, Intent, grammar_for, words_of
from voice.language.typed import read_line

GRACE_SECONDS = 10.0  # To answer the warning, against keeping the next visitor waiting.
# Rivals can keep the Keeper talking to an empty room, and chatter can keep it waiting.
LONGEST_MONOLOGUE = 120.0
_IN_A_VISIT = GrammarContext.of("kiosk_visit", "always", "kiosk")
_ANSWERED_ON_WAKING = ("about", "privacy", "another", "whole", "effort")
_PRESENT = GrammarContext.of("kiosk_present", "confirm")


@dataclass
class Tally:
    """Spoken words by their verdict. No word itself is kept."""

    understood: int = 0
    doubted: int = 0
    not_understood: int = 0

    def add(self, heard: Heard) -> None:
        self.understood += heard.verdict == "accept"
        self.doubted += heard.verdict == "confirm"
        self.not_understood += heard.verdict == "reject"


class VisitorSession:
    """One visit to the kiosk. It is idle while the Keeper is quiet and no command comes.

    `line` is what was typed to wake the kiosk.
    """

    def __init__(
        self, config: KioskConfig, rng: Random, today: date, now: float, line: str = ""
    ) -> None:
        self._idle = float(config.idle_seconds)
        menu = partial(
            KioskMenu, offered=config.games, welcome=config.welcome, first_words=_request_in(line)
        )
        store = NullStore(config.settings())
        self.keeper = Keeper(store, Start(), rng, today, menu=menu, volumes=config.volumes)
        self.tally = Tally()
        self.over = self._warned = False
        self._now = self._since = now
        self._quiet_for = 0.0

    @property
    def deadline(self) -> float:
        return min(self.keeper.deadline or self._due(), self._due())

    def handle(self, event: InputEvent, now: float) -> list[Effect]:
        if self._quiet:
            self._quiet_for += now - self._now
        self._now = now
        effects = self.keeper.handle(event, now)
        if isinstance(event, Heard):
            self.tally.add(event)
        if _shows_presence(event):
            self._warned = False
            self._restart()
        elif now + 1e-6 >= self._due():
            effects += self._warn_or_end()
        self.over |= any(isinstance(effect, protocol.Quit) for effect in effects)
        return [effect for effect in effects if not isinstance(effect, protocol.Quit)]

    @property
    def _quiet(self) -> bool:
        return not self.keeper.context.speaking

    def _due(self) -> float:
        allowed = min(self._idle, GRACE_SECONDS) if self._warned else self._idle
        latest = self._since + allowed + LONGEST_MONOLOGUE
        return min(latest, self._now + allowed - self._quiet_for) if self._quiet else latest

    def _restart(self) -> None:
        self._since, self._quiet_for = self._now, 0.0

    def _warn_or_end(self) -> list[Effect]:
        context = self.keeper.context
        if self._warned or context.quitting:
            self.over = True
            return []
        self._warned = True
        self._restart()
        render = context.phrasebook("kiosk").render

        def still_here() -> None:
            context.remark(render("still_here"))
            context.questions.resume()

        context.unpause()
        with context.replies.turn():
            context.questions.push(
                Question(render("warning"), still_here, grammar_context=_PRESENT)
            )
        return self.keeper.handle(protocol.Tick(), self._now)


def _request_in(line: str) -> Intent | None:
    """What the line that woke the kiosk asks for, if anything."""
    if not line:
        return None
    grammar = grammar_for(_IN_A_VISIT)
    intent = read_line(line, grammar).intent or telling_word(line)
    wonders = any(word.startswith("what") for word in words_of(line)) and not (
        intent and intent.name in _ANSWERED_ON_WAKING
    )
    return grammar.intent_named("help") if wonders else intent


def _shows_presence(event: InputEvent) -> bool:
    """Chatter does not, or a busy hall would never let the kiosk reset."""
    if isinstance(event, Heard):
        return event.verdict == "accept" or event.addressed
    return isinstance(event, protocol.KeyPressed | protocol.Typed)
