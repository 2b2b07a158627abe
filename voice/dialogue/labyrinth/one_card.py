"""A card with no race around it: no rivals, no clock, and nothing to lose."""

from random import Random

from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.labyrinth import grammar_contexts
from voice.dialogue.labyrinth.deal import WORDS
from voice.dialogue.labyrinth.guide import Guide, own_keys
from voice.dialogue.labyrinth.reading import CardReading
from voice.dialogue.labyrinth.session import PHRASEBOOK
from voice.language import GrammarContext, Heard
from voice.rules.labyrinth.card import Card
from voice.rules.labyrinth.dealer import card_for_plan
from voice.rules.labyrinth.game import HINTS
from voice.rules.labyrinth.maze import Plan
from voice.script import Mark, Script, read_content

PLAYER = grammar_contexts.CALL_SIGNS[0]


def small_card(plan: Plan, rng: Random) -> Card:
    return card_for_plan(plan, read_content(WORDS), rng)


class OneCard(Scene):
    """The base of a scene with one card. A subclass calls `deal`, and defines `finished`."""

    ambience = "labyrinth"
    title = ""  # The key of the sentence that says where the player is.
    tries = 2
    try_again = "card.wrong"
    reading: CardReading

    def __init__(self, context: SceneContext) -> None:
        super().__init__(context)
        self.render = context.phrasebook("labyrinth/learning").render
        self.keys = self.dealt = self.hints = self.wrong = 0

    @property
    def card(self) -> Card:
        return self.reading.card

    @property
    def guide(self) -> Guide:
        return Guide(self.context, self.card)

    @property
    def grammar_context(self) -> GrammarContext:
        return grammar_contexts.one_card(list(self.card.rooms))

    @property
    def expects_answer(self) -> bool:
        return self.reading.over

    def deal(self, card: Card, keys: int, before: Script) -> None:
        self.reading = CardReading(self.context, card)
        self.keys, self.hints, self.wrong = keys, 0, 0
        self.context.log_event("card_drawn", card=self.dealt)
        self.dealt += 1
        self.reading.begin(before)

    def finished(self, told: Script, won: bool) -> None:
        raise NotImplementedError

    def help(self) -> Script:
        return self.render("card.help", room=self.card.entrance)

    def where(self) -> Script:
        return self.render(self.title) + self.own_keys() + self.render("card.question")

    def simpler_help(self) -> Script:
        return self.context.phrasebook(PHRASEBOOK).render("help.simpler")

    def own_keys(self) -> Script:
        return own_keys(self.context, self.keys)

    def is_table_talk(self, heard: Heard) -> bool:
        return self.reading.is_counting_aloud(heard)

    def mark_reached(self, mark: Mark) -> None:
        self.reading.mark_reached(mark)

    def on_count(self, heard: Heard) -> None:
        number = heard.meaning.get("number")
        if number is None:
            self.context.stop_speech()
            self.reading.end()
            self.context.say(self.render("card.question"))
        else:
            self.judge(int(number))

    def on_claim(self, heard: Heard) -> None:
        self.on_count(heard)

    on_call = on_my_claim = on_claim

    def judge(self, number: int) -> None:
        right = number == self.card.solutions[self.keys]
        self.context.log_event("claim", player=PLAYER, number=number, right=right)
        self.wrong += not right
        if right:
            self.context.log_event("card_won", player=PLAYER, by="answer")
            self._finish(self.render("card.right", number=number) + self.guide.solution(self.keys))
        elif self.wrong == self.tries:
            self._finish(self.render("card.walk", number=number) + self.guide.why(self.keys), False)
        else:
            self.context.say(self.render(self.try_again, number=number))

    def on_pass(self, heard: Heard) -> None:
        self._finish(self.guide.why(self.keys), won=False)

    on_why = on_pass

    def on_reread(self, heard: Heard) -> None:
        self.reading.begin()

    def on_repeat(self, heard: Heard) -> None:
        if self.reading.was_last:
            self.reading.begin()
        else:
            self.context.default_handler(heard)

    def on_hint(self, heard: Heard) -> None:
        self.hints = min(self.hints + 1, HINTS)
        self.context.log_event("hint", card=self.dealt - 1, level=self.hints)
        self.context.say(self.guide.hint(self.hints))

    def on_keys(self, heard: Heard) -> None:
        self.context.say(self.own_keys())

    def on_rules(self, heard: Heard) -> None:
        self.context.say(self.render("card.rules"))

    def on_contents(self, heard: Heard) -> None:
        self.context.say(self.guide.answer(heard.meaning))

    on_ways = on_rooms = on_behind = on_obstacle = on_contents

    def _finish(self, told: Script, won: bool = True) -> None:
        self.context.stop_speech()
        self.finished(told, won)
