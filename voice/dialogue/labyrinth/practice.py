"""Practice: any level and any keys, card after card, by ear or on foot."""

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.labyrinth.one_card import OneCard
from voice.dialogue.labyrinth.walk import Walk
from voice.dialogue.seeds import fresh_seed
from voice.language import Heard, Moment
from voice.script import Script

_KEY_SETS = ("no keys", "the green key", "two keys", "all three keys")
_OWN = Moment.of("labyrinth_practice", "labyrinth_levels")


class Practice(OneCard):
    title = "practice.where"
    tries = 3

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._level = "easy"
        self._walk: Walk | None = None

    @property
    def moment(self) -> Moment:
        return _OWN.over(super().moment)

    def enter(self) -> None:
        self._draw(self.tell("practice.begin"))

    def help(self) -> Script:
        if self._walk:
            return self.tell("walk.help", room=self.card.entrance)
        return self.tell("practice.help", room=self.card.entrance)

    def where(self) -> Script:
        return self._walk.look() if self._walk else super().where()

    def finished(self, told: Script, won: bool) -> None:
        self.reading.end()
        self.desk.say(told + self.tell("practice.next"))

    def on_draw(self, heard: Heard) -> None:
        self._draw(())

    def on_level(self, heard: Heard) -> None:
        self._level = heard.meaning["level"]
        self._draw(self.desk.book("labyrinth/set_up").tell(f"level.{self._level}"))

    def on_levels(self, heard: Heard) -> None:
        self.desk.say(self.desk.book("labyrinth/set_up").tell("level.which"))

    def on_take_keys(self, heard: Heard) -> None:
        self.keys, self._walk = _KEY_SETS.index(heard.meaning["keys"]), None
        self.wrong = 0
        self.desk.say(self.own_keys() + self.tell("practice.same_card"))

    def on_walk(self, heard: Heard) -> None:
        self._walk = None
        look = self._walking().look()
        self.desk.say(self.tell("walk.begin") + look)

    def on_go(self, heard: Heard) -> None:
        self.desk.say(self._walking().go(heard.meaning["point"]))

    def on_go_to(self, heard: Heard) -> None:
        self.desk.say(self._walking().go_to(heard.meaning["room"]))

    def on_open_door(self, heard: Heard) -> None:
        self.desk.say(self._walking().open_door(heard.meaning.get("colour")))

    def on_look(self, heard: Heard) -> None:
        self.desk.say(self._walking().look())

    def _walking(self) -> Walk:
        """A walk ends the reading."""
        self.desk.hush()
        self.reading.end()
        self._walk = self._walk or Walk(self.desk, self.card, self.keys)
        return self._walk

    def _draw(self, before: Script) -> None:
        self._walk = None
        card = deck(fresh_seed(self.desk.rng), self._level, cards=1)[0]
        self.deal(card, self.keys, before + self.own_keys())
