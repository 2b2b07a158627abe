"""One small card with no doors, for a passer-by."""

from collections.abc import Callable

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.one_card import OneCard, small_card
from voice.language import GrammarContext
from voice.rules.labyrinth.maze import Plan
from voice.script import Script


class CardTaster(OneCard):
    title = "taster.where"
    tries = 3

    def __init__(self, context: SceneContext, done: Callable[[], None]) -> None:
        super().__init__(context)
        self._done = done

    @property
    def grammar_context(self) -> GrammarContext:
        return super().grammar_context.over(GrammarContext.of("kiosk"))

    def enter(self) -> None:
        rng = self.context.rng
        card = small_card(Plan(rooms=rng.choice((4, 5)), answer=rng.randint(2, 6), doors=()), rng)
        self.deal(card, 0, self.render("taster.begin"))

    def help(self) -> Script:
        return self.render("taster.help")

    def own_keys(self) -> Script:
        return ()  # It has no doors.

    def finished(self, told: Script, won: bool) -> None:
        self.context.say(told)
        self._done()
