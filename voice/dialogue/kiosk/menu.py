"""A visitor's menu: a taster at once, and then another or a whole game."""

from collections.abc import Sequence

from voice.dialogue import games, seeds
from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.start import GameName, Start
from voice.language import GrammarContext, Heard
from voice.script import Script


class KioskMenu(Scene):
    """The kiosk's menu. One serves a whole visit, and is entered again after each game."""

    expects_answer = True
    grammar_context = GrammarContext.of("kiosk", "confirm")

    def __init__(self, context: SceneContext, offered: Sequence[GameName]) -> None:
        super().__init__(context)
        self._offered = tuple(dict.fromkeys(offered))
        self._render = context.phrasebook("kiosk").render
        self._last: GameName | None = None

    def enter(self) -> None:
        if self._last is None:
            self.context.say(self._render("hello"))
            self._taste(self._offered[0])
        else:
            self.context.say(self._offer())

    def help(self) -> Script:
        return self._render("help", games=self._each("help_for"))

    def where(self) -> Script:
        return self._render("where") + self._offer()

    def simpler_help(self) -> Script:
        return self._render("simpler")

    def on_another(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            self._taste(game)

    on_yes = on_another

    def on_whole(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            self._last = game
            start = Start(game, seed=seeds.fresh_seed(self.context.rng), level="easy")
            games.entry(game).set_up(self.context, start)

    def on_no(self, heard: Heard) -> None:
        self.context.say(self._render("declined"))

    def on_home(self, heard: Heard) -> None:
        self.context.say(self._offer())

    def _asked_for(self, heard: Heard) -> GameName | None:
        game = heard.meaning.get("game") or self._last
        if game in self._offered:
            return game
        self.context.say(self._render("not_here") + self._offer())
        return None

    def _taste(self, game: GameName) -> None:
        self._last = game
        games.entry(game).taster(self.context, self.context.main_menu)

    def _offer(self) -> Script:
        others = [game for game in self._offered if game != self._last]
        return self._render(f"offer.{others[0] if others else 'alone'}")

    def _each(self, key: str) -> Script:
        return tuple(item for game in self._offered for item in self._render(f"{key}.{game}"))
