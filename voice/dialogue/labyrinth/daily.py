"""The card of the day: the same for everyone, and only the first try counts."""

from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.labyrinth.ending import DAILY
from voice.dialogue.labyrinth.one_card import OneCard
from voice.dialogue.labyrinth.save import GAME
from voice.dialogue.question import Question
from voice.dialogue.store import Result
from voice.language import Heard
from voice.rules.labyrinth.card import KEYS
from voice.script import Script

_SATURDAY = 5


class Daily(OneCard):
    """The card is a hard one at weekends."""

    title = "daily.where"
    tries = 1

    def enter(self) -> None:
        today = self.desk.today
        self._day = today.toordinal()
        level = "hard" if today.weekday() >= _SATURDAY else "normal"
        self.keys = self._day % (len(KEYS) + 1)
        opening = self.tell("daily.again" if self._day in self._days() else "daily.begin")
        self.deal(deck(self._day, level, cards=1)[0], self.keys, opening + self.own_keys())

    def on_count(self, heard: Heard) -> None:
        number = heard.meaning.get("number")
        if number is None or heard.source == "keys":
            super().on_count(heard)
        else:
            asking = self.tell("daily.check", number=int(number))
            again = self.tell("card.question")
            self.desk.ask(
                Question(
                    asking,
                    lambda: self.judge(int(number)),
                    lambda: self.desk.say(again),
                    costly=True,
                )
            )

    def on_pass(self, heard: Heard) -> None:
        give_up = super().on_pass
        self.desk.ask(Question(self.tell("daily.give_up"), lambda: give_up(heard), costly=True))

    on_why = on_pass

    def finished(self, told: Script, won: bool) -> None:
        days = self._days()
        if self._day not in days:
            self.desk.store.add_result(Result(GAME, DAILY, self._day, won, {"hints": self.hints}))
            days[self._day], streak = won, 0
            while days.get(self._day - streak):
                streak += 1
            told += self.tell("daily.streak", count=streak) if streak > 1 else ()
        self.desk.say(told + self.tell("daily.end"))
        self.desk.home()

    def _days(self) -> dict[int, bool]:
        return {r.seed: r.won for r in self.desk.store.results(GAME) if r.level == DAILY}
