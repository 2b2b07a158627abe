"""Practice: any level and any keys, card after card, by ear or on foot."""

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.labyrinth.one_card import OneCard
from voice.dialogue.labyrinth.walk import Walk
from voice.dialogue.seeds import fresh_seed
from voice.language import GrammarContext, Heard
from voice.script import Script

_KEY_SETS = ("no keys", "the green key", "two keys", "all three keys")
_OWN = GrammarContext.of("labyrinth_practice", "labyrinth_levels")


class Practice(OneCard):
    title = "practice.where"
    tries = 3

    def __init__(self, context: SceneContext) -> None:
        super().__init__(context)
        self._level = "easy"
        self._walk: Walk | None = None

    @property
    def grammar_context(self) -> GrammarContext:
        return _OWN.over(super().grammar_context)

    def enter(self) -> None:
        self._draw(self.render("practice.begin"))

    def help(self) -> Script:
        if self._walk:
            return self.render("walk.help", room=self.card.entrance)
        return self.render("practice.help", room=self.card.entrance)

    def where(self) -> Script:
        return self._walk.look() if self._walk else super().where()

    def finished(self, told: Script, won: bool) -> None:
        self.reading.end()
        self.context.say(told + self.render("practice.next"))

    def on_draw(self, heard: Heard) -> None:
        self._draw(())

    def on_level(self, heard: Heard) -> None:
        self._level = heard.meaning["level"]
        self._draw(self.context.phrasebook("labyrinth/set_up").render(f"level.{self._level}"))

    def on_levels(self, heard: Heard) -> None:
        self.context.say(self.context.phrasebook("labyrinth/set_up").render("level.which"))

    def on_take_keys(self, heard: Heard) -> None:
        self.keys, self._walk = _KEY_SETS.index(heard.meaning["keys"]), None
        self.wrong = 0
        self.context.say(self.own_keys() + self.render("practice.same_card"))

    def on_walk(self, heard: Heard) -> None:
        self._walk = None
        look = self._walking().look()
        self.context.say(self.render("walk.begin") + look)

    def on_go(self, heard: Heard) -> None:
        self.context.say(self._walking().go(heard.meaning["point"]))

    def on_go_to(self, heard: Heard) -> None:
        self.context.say(self._walking().go_to(heard.meaning["room"]))

    def on_open_door(self, heard: Heard) -> None:
        self.context.say(self._walking().open_door(heard.meaning.get("colour")))

    def on_look(self, heard: Heard) -> None:
        self.context.say(self._walking().look())

    def _walking(self) -> Walk:
        """A walk ends the reading."""
        self.context.stop_speech()
        self.reading.end()
        self._walk = self._walk or Walk(self.context, self.card, self.keys)
        return self._walk

    def _draw(self, before: Script) -> None:
        self._walk = None
        card = deck(fresh_seed(self.context.rng), self._level, cards=1)[0]
        self.deal(card, self.keys, before + self.own_keys())
