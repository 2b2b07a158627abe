"""One small card with no doors, for a passer-by."""

from collections.abc import Callable

from msgspec.structs import replace

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.one_card import OneCard, small_card
from voice.dialogue.passers_by import take_unsure
from voice.language import Heard
from voice.rules.labyrinth.maze import Plan
from voice.script import Script, worded


class CardTaster(OneCard):
    title = "taster.where"
    tries = 3
    try_again = "taster.wrong"

    def __init__(self, context: SceneContext, done: Callable[[], None], hard: bool) -> None:
        super().__init__(context)
        self._done, self._hard = done, hard

    def enter(self) -> None:
        rng = self.context.rng
        plan = Plan(rooms=rng.choice((4, 5)), answer=rng.randint(2, 6), doors=())
        if self._hard:
            plan = Plan(8, rng.randint(5, 9), "branches", doors=(), passages=1, twist=True)
        card = small_card(plan, rng)
        brief = tuple(replace(step, told=worded(step.told, terse=True)) for step in card.steps)
        self.deal(
            replace(card, steps=brief),
            0,
            self.render("taster.hard" if self._hard else "taster.begin"),
        )

    def handle_unsure(self, heard: Heard) -> bool:
        return take_unsure(self.context, heard)

    def help(self) -> Script:
        return self.render("taster.help")

    def own_keys(self) -> Script:
        return ()  # It has no doors.

    def finished(self, told: Script, won: bool) -> None:
        self.context.say(told)
        self._done()
