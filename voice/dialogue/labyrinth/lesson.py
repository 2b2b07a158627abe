"""The first visit's lesson: a three-room card, and then one new idea a card."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.core import Question, SceneContext
from voice.dialogue.labyrinth.one_card import OneCard, small_card
from voice.language import GrammarContext, Heard, Intent
from voice.rules.labyrinth.maze import Plan
from voice.script import Script

# Each idea, with its card and the keys that the player holds.
_IDEAS = (
    ("rooms", Plan(3, 0, doors=(), skull=False), 0),
    ("skull", Plan(4, 0, doors=()), 0),
    ("door", Plan(4, 0, free=2, doors=("green", "red"), skull=False), 1),
    ("passage", Plan(4, 0, doors=(), skull=False, passages=1, twist=True), 0),
)
_SKIP = GrammarContext.of("labyrinth_lesson")
_OVER = _SKIP.over(GrammarContext.of("labyrinth_table"))


class Lesson(OneCard):
    title = "lesson.where"

    def __init__(
        self, context: SceneContext, race: Callable[[], None], seat: Callable[[Intent], None]
    ) -> None:
        super().__init__(context)
        self._race, self._seat = race, seat
        self._over = False

    @property
    def grammar_context(self) -> GrammarContext:
        return _OVER if self._over else _SKIP.over(super().grammar_context)

    def enter(self) -> None:
        self._teach(())

    def help(self) -> Script:
        if self._over:
            return self.render("lesson.help_over")
        return super().help() + self.render("lesson.help")

    def where(self) -> Script:
        return self.render("lesson.where_over") if self._over else super().where()

    def finished(self, told: Script, won: bool) -> None:
        if self.dealt < len(_IDEAS):
            self._teach(told)
        else:
            self._over = True
            self.context.say(told + self.render("lesson.end"))
            self._offer()

    def on_hint(self, heard: Heard) -> None:
        if self._over:
            self._offer()
        else:
            super().on_hint(heard)

    def on_rules(self, heard: Heard) -> None:
        super().on_rules(heard)
        if self._over:
            self._offer()

    def on_skip(self, heard: Heard) -> None:
        self.context.stop_speech()
        self.context.main_menu()

    def on_race(self, heard: Heard) -> None:
        self.context.stop_speech()
        self._race()

    def on_table(self, heard: Heard) -> None:
        self._seat(heard.meaning)

    def _offer(self) -> None:
        self.context.ask(Question(self.render("lesson.offer"), self._race, self.context.main_menu))

    def _teach(self, before: Script) -> None:
        idea, plan, keys = _IDEAS[self.dealt]
        rng = self.context.rng
        card = small_card(replace(plan, answer=rng.randint(3, 5)), rng)
        self.deal(card, keys, before + self.render(f"lesson.{idea}"))
