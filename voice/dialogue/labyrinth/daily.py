"""The card of the day: the same for everyone, and only the first try counts."""

from functools import partial

from voice.dialogue.core import Question
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.labyrinth.ending import DAILY
from voice.dialogue.labyrinth.one_card import OneCard
from voice.dialogue.labyrinth.save import GAME
from voice.dialogue.store import Result
from voice.language import Heard
from voice.rules.labyrinth.card import KEYS
from voice.script import Script

_SATURDAY = 5


class Daily(OneCard):
    """The scene of the day's card, which is a hard one at weekends."""

    title = "daily.where"
    tries = 1

    def enter(self) -> None:
        today = self.context.today
        self._day = today.toordinal()
        level = "hard" if today.weekday() >= _SATURDAY else "normal"
        self.keys = self._day % (len(KEYS) + 1)
        opening = self.render("daily.again" if self._day in self._days() else "daily.begin")
        self.deal(deck(self._day, level, cards=1)[0], self.keys, opening + self.own_keys())

    def on_count(self, heard: Heard) -> None:
        number = heard.meaning.get("number")
        if number is None or heard.source == "keys":
            super().on_count(heard)
        else:
            asking = self.render("daily.check", number=int(number))
            again = partial(self.context.say, self.render("card.question"))
            self.context.ask(Question(asking, partial(self.judge, int(number)), again, costly=True))

    def on_pass(self, heard: Heard) -> None:
        give_up = partial(super().on_pass, heard)
        self.context.ask(Question(self.render("daily.give_up"), give_up, costly=True))

    on_why = on_pass

    def finished(self, told: Script, won: bool) -> None:
        days = self._days()
        if self._day not in days:
            self.context.store.add_result(
                Result(GAME, DAILY, self._day, won, {"hints": self.hints})
            )
            days[self._day], streak = won, 0
            while days.get(self._day - streak):
                streak += 1
            told += self.render("daily.streak", count=streak) if streak > 1 else ()
        self.context.say(told + self.render("daily.end"))
        self.context.main_menu()

    def _days(self) -> dict[int, bool]:
        return {r.seed: r.won for r in self.context.store.results(GAME) if r.level == DAILY}
