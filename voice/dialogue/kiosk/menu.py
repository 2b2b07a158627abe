"""A visitor's menu: a taster at once, and then another or a whole game."""

from collections.abc import Sequence
from dataclasses import replace

from voice.dialogue import games, seeds
from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.start import GameName, Start
from voice.language import GrammarContext, Heard, Intent
from voice.script import Script


class KioskMenu(Scene):
    """The kiosk's menu. One serves a whole visit, and is entered again after each game.

    Its handlers also answer in other scenes, wherever their grammar is live.
    """

    def __init__(self, context: SceneContext, offered: Sequence[GameName], welcome: str) -> None:
        super().__init__(context)
        self._offered, self._welcome = tuple(dict.fromkeys(offered)), welcome
        self._render = context.phrasebook("kiosk").render
        self._last: GameName | None = None
        self._in_whole_game = False

    @property
    def grammar_context(self) -> GrammarContext:
        return GrammarContext.of("kiosk", "confirm")

    @property
    def expects_answer(self) -> bool:
        return True

    def enter(self) -> None:
        self._in_whole_game = False
        if self._last is None:
            welcome = self._render("operator", line=self._welcome)
            self.context.say(self._render("hello", welcome=welcome))
            self._taste(self._offered[0])
        else:
            self.context.say(self._offer())

    def help(self) -> Script:
        return self._render("help", games=self._each("help_for"))

    def where(self) -> Script:
        return self._offer()

    def simpler_help(self) -> Script:
        return self._render("simpler")

    def on_about(self, heard: Heard) -> None:
        self._explain(self._render("about"), heard)

    def on_privacy(self, heard: Heard) -> None:
        self._explain(self._render("privacy"), heard)

    def on_another(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            self._taste(game)

    on_yes = on_another

    def on_other_game(self, heard: Heard) -> None:
        self._taste(next((game for game in self._offered if game != self._last), self._offered[0]))

    def on_whole(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            games.entry(game).set_up(self.context, self._start(game))

    def on_friend(self, heard: Heard) -> None:
        """Friends go straight into an easy race, unless they are busy with the library."""
        if self._in_whole_game or "labyrinth" not in self._offered:
            self._explain(self._render("together"), heard)
            return
        people = heard.meaning.get("number") or "2"
        table = Intent(
            "table", (("number", people), ("children", "no children"), ("level", "easy"))
        )
        self.context.stop_speech()
        self.context.say(self._render("race"))
        games.labyrinth().set_up(self.context, self._start("labyrinth"), table)

    def on_no(self, heard: Heard) -> None:
        self._as_if("quit", heard)

    def on_home(self, heard: Heard) -> None:
        self.context.say(self._offer())

    def _explain(self, script: Script, heard: Heard) -> None:
        """Answer, and then say what the Keeper is waiting for."""
        if self.context.interrupted and not self.context.asking:
            self.context.say(script, no_interrupt=True, stops_clock=True)
        else:
            self.context.say(script, stops_clock=True)
            self._as_if("where", heard)

    def _as_if(self, intent: str, heard: Heard) -> None:
        self.context.default_handler(replace(heard, intent=Intent(intent)))

    def _asked_for(self, heard: Heard) -> GameName | None:
        game = heard.meaning.get("game") or heard.meaning.get("whole") or self._last
        if game in self._offered:
            return game
        self.context.say(self._render("not_here"))
        self._as_if("where", heard)
        return None

    def _start(self, game: GameName) -> Start:
        self._last, self._in_whole_game = game, True
        seed = seeds.fresh_seed(self.context.rng)
        return Start(game, seed=seed, level="easy", short=game == "library")

    def _taste(self, game: GameName) -> None:
        self._last = game
        games.entry(game).taster(self.context, self.context.main_menu)

    def _offer(self) -> Script:
        both = len(self._offered) > 1
        return self._render(f"offer.{self._last}.{'both' if both else 'alone'}")

    def _each(self, key: str) -> Script:
        return tuple(item for game in self._offered for item in self._render(f"{key}.{game}"))
