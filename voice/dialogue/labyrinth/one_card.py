"""A card with no race around it: no rivals, no clock, and nothing to lose."""

from random import Random

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth import moments
from voice.dialogue.labyrinth.deal import WORDS
from voice.dialogue.labyrinth.guide import Guide, own_keys
from voice.dialogue.labyrinth.match import BOOK
from voice.dialogue.labyrinth.reading import Reading
from voice.dialogue.scene import Scene
from voice.language import Heard, Moment
from voice.rules.labyrinth.card import Card
from voice.rules.labyrinth.dealer import card_for_plan
from voice.rules.labyrinth.game import HINTS
from voice.rules.labyrinth.maze import Plan
from voice.script import Script, read_content

PLAYER = moments.CALL_SIGNS[0]


def small_card(plan: Plan, rng: Random) -> Card:
    return card_for_plan(plan, read_content(WORDS), rng)


class OneCard(Scene):
    """A subclass calls `deal`, and says in `finished` what follows a card."""

    ambience = "labyrinth"
    title = ""  # The key of the sentence that says where the player is.
    tries = 2
    reading: Reading

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tell = desk.book("labyrinth/learning").tell
        self.keys = self.dealt = self.hints = self.wrong = 0

    @property
    def card(self) -> Card:
        return self.reading.card

    @property
    def guide(self) -> Guide:
        return Guide(self.desk, self.card)

    @property
    def moment(self) -> Moment:
        return moments.one_card(list(self.card.rooms))

    @property
    def expects_answer(self) -> bool:
        return self.reading.over

    def deal(self, card: Card, keys: int, before: Script) -> None:
        self.reading = Reading(self.desk, card)
        self.keys, self.hints, self.wrong = keys, 0, 0
        self.desk.event("card_drawn", card=self.dealt)
        self.dealt += 1
        self.reading.begin(before)

    def finished(self, told: Script, won: bool) -> None:
        raise NotImplementedError

    def help(self) -> Script:
        return self.tell("card.help", room=self.card.entrance)

    def where(self) -> Script:
        return self.tell(self.title) + self.own_keys() + self.tell("card.question")

    def simpler(self) -> Script:
        return self.desk.book(BOOK).tell("help.simpler")

    def own_keys(self) -> Script:
        return own_keys(self.desk, self.keys)

    def ignores(self, heard: Heard) -> bool:
        return self.reading.is_counting_aloud(heard)

    def reached(self, mark: str) -> None:
        self.reading.reached(mark)

    def on_count(self, heard: Heard) -> None:
        number = heard.meaning.get("number")
        if number is None:
            self.desk.hush()
            self.reading.end()
            self.desk.say(self.tell("card.question"))
        else:
            self.judge(int(number))

    def on_claim(self, heard: Heard) -> None:
        self.on_count(heard)

    on_call = on_my_claim = on_claim

    def judge(self, number: int) -> None:
        right = number == self.card.solutions[self.keys]
        self.desk.event("claim", player=PLAYER, number=number, right=right)
        self.wrong += not right
        if right:
            self.desk.event("card_won", player=PLAYER, by="answer")
            self._finish(self.tell("card.right", number=number) + self.guide.solution(self.keys))
        elif self.wrong == self.tries:
            self._finish(self.tell("card.walk", number=number) + self.guide.why(self.keys), False)
        else:
            self.desk.say(self.tell("card.wrong", number=number))

    def on_pass(self, heard: Heard) -> None:
        self._finish(self.guide.why(self.keys), won=False)

    on_why = on_pass

    def on_reread(self, heard: Heard) -> None:
        self.reading.begin()

    def on_repeat(self, heard: Heard) -> None:
        if self.reading.was_last:
            self.reading.begin()
        else:
            self.desk.as_usual(heard)

    def on_hint(self, heard: Heard) -> None:
        self.hints = min(self.hints + 1, HINTS)
        self.desk.event("hint", card=self.dealt - 1, level=self.hints)
        self.desk.say(self.guide.hint(self.hints))

    def on_keys(self, heard: Heard) -> None:
        self.desk.say(self.own_keys())

    def on_rules(self, heard: Heard) -> None:
        self.desk.say(self.tell("card.rules"))

    def on_contents(self, heard: Heard) -> None:
        self.desk.say(self.guide.answer(heard.meaning))

    on_ways = on_rooms = on_contents

    def _finish(self, told: Script, won: bool = True) -> None:
        self.desk.hush()
        self.finished(told, won)
