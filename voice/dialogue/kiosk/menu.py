"""A visitor's menu: a taster at once, and then another or a whole game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice.dialogue import games, seeds
from voice.dialogue.core import Question, Scene, SceneContext
from voice.dialogue.passers_by import take_unsure
from voice.dialogue.start import GameName, Start
from voice.language import GrammarContext, Heard, Intent
from voice.script import Script

SURE_SECONDS = 7.0  # To answer, before the puzzle goes on.


class KioskMenu(Scene):
    """The kiosk's menu. One serves a whole visit, and is entered again after each game.

    Its handlers also answer in other scenes, wherever their grammar is live.
    """

    def __init__(
        self,
        context: SceneContext,
        offered: Sequence[GameName],
        welcome: str,
        first_words: Intent | None,
    ) -> None:
        super().__init__(context)
        self._offered, self._welcome = tuple(dict.fromkeys(offered)), welcome
        self._render = context.phrasebook("kiosk").render
        self._last: GameName | None = None
        self._in_whole_game = self._at_menu = False
        self._first_words = first_words  # What was asked for on waking the kiosk.
        self._hard = False
        self._people = 1
        self._met: list[str] = []

    @property
    def grammar_context(self) -> GrammarContext:
        return GrammarContext.of("kiosk", "confirm")

    @property
    def expects_answer(self) -> bool:
        return True

    def enter(self) -> None:
        self._in_whole_game, self._at_menu = False, True
        welcome = self._render("operator", line=self._welcome)
        first, self._first_words = self._first_words, None
        if self._last is not None:
            self.context.say(self._offer())
        elif first and first.name in ("about", "privacy"):
            self.context.say(self._render(first.name) + welcome + self._offer())
        elif first and first.name in ("help", "more_help"):
            self.context.say(self._render("hello", welcome=welcome) + self._offer())
        else:
            self.context.say(self._render("hello", welcome=welcome))
            if first and first.name in ("another", "whole", "effort"):
                self.context.default_handler(Heard(first.text, "accept", first))
            else:
                self._taste(self._offered[0])

    def leave(self) -> None:
        self._at_menu = False

    def help(self) -> Script:
        if self._last is None:
            return self._render("help_first")
        return self._render("help", games=self._each("help_for"))

    def where(self) -> Script:
        return self._offer()

    def simpler_help(self) -> Script:
        return self._render("simpler")

    def handle_unsure(self, heard: Heard) -> bool:
        return take_unsure(self.context, heard)

    def on_about(self, heard: Heard) -> None:
        self._explain(self._render("about"), heard)

    def on_privacy(self, heard: Heard) -> None:
        self._explain(self._render("privacy"), heard)

    def on_another(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            self._once_sure(heard, f"another.{game}", lambda: self._taste(game))

    on_yes = on_another

    def on_effort(self, heard: Heard) -> None:
        self._hard = heard.meaning["effort"] == "harder"
        self.on_another(heard)

    def on_other_game(self, heard: Heard) -> None:
        game = next((game for game in self._offered if game != self._last), self._offered[0])
        self._once_sure(heard, f"another.{game}", lambda: self._taste(game))

    def on_whole(self, heard: Heard) -> None:
        if game := self._asked_for(heard):
            self._once_sure(heard, f"whole.{game}", lambda: self._play(game))

    def on_friend(self, heard: Heard) -> None:
        """Friends finish the puzzle in hand together. At the menu, they go straight into a race."""
        self._people = max(2, int(heard.meaning.get("number") or 2))
        if "labyrinth" not in self._offered or self._in_whole_game:
            self._explain(self._render("together"), heard)
        elif self._at_menu:
            self._play("labyrinth")
        else:
            self._explain(self._render("together") + self._render("or_race"), heard)

    def on_no(self, heard: Heard) -> None:
        self._as_if("quit", heard)

    def on_home(self, heard: Heard) -> None:
        self.context.say(self._offer())

    def _once_sure(self, heard: Heard, key: str, then: Callable[[], object]) -> None:
        """Only a yes ends a whole game, or a taster for a doubted wish. A menu risks nothing."""
        sure = heard.verdict == "accept" or (self._at_menu and not heard.overlapped)
        if sure and not self._in_whole_game:
            then()
            return

        def stay() -> None:
            self._as_if("where", heard)

        self.context.ask(
            Question(self._render(f"sure.{key}"), then, stay, timeout=SURE_SECONDS, costly=True)
        )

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
        game = (
            heard.meaning.get("game")
            or heard.meaning.get("whole")
            or self._last
            or self._offered[0]
        )
        if game in self._offered:
            return game
        self.context.say(self._render("not_here"))
        self._as_if("where", heard)
        return None

    def _play(self, game: GameName) -> None:
        """A whole game: the library's short visit, or an easy race for all who are here."""
        self._last, self._in_whole_game = game, True
        seed = seeds.fresh_seed(self.context.rng)
        start = Start(game, seed=seed, level="easy", short=game == "library")
        if game == "library" or self._people == 1:
            games.entry(game).set_up(self.context, start)
            return
        slots = ("number", str(self._people)), ("children", "no children"), ("level", "easy")
        self.context.say(self._render("race"))
        games.labyrinth().set_up(self.context, start, Intent("table", slots))

    def _taste(self, game: GameName) -> None:
        self._last, self._in_whole_game = game, False
        games.entry(game).taster(self.context, self.context.main_menu, self._hard, self._met)

    def _offer(self) -> Script:
        both = len(self._offered) > 1
        if self._last is None:
            return self._render("offer.first_of_both" if both else "offer.first")
        return self._render(f"offer.{self._last}.{'both' if both else 'alone'}")

    def _each(self, key: str) -> Script:
        return tuple(item for game in self._offered for item in self._render(f"{key}.{game}"))
