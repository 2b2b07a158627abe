"""The greeting and the main menu."""

from dataclasses import replace
from functools import partial
from typing import cast

from voice.dialogue import games, seeds
from voice.dialogue.core import Question, Scene, SceneContext
from voice.dialogue.menus.saved_games import SavedGames
from voice.dialogue.menus.tour import Tour
from voice.dialogue.start import Level, PlayName, Start
from voice.language import GrammarContext, Heard, Intent
from voice.script import Script


def begin(context: SceneContext, start: Start) -> None:
    """Open the way that the command line asked for."""
    if start.game is None:
        context.main_menu()
    elif start.resume and start.game == "labyrinth" and _left_on_expedition(context):
        begin(context, replace(start, game="expedition"))
    elif not start.resume:
        games.entry(start.game).begin(context, _seeded(context, start))
    elif not games.entry(start.game).resume(context):
        context.say(_notices(context), stops_clock=True)
        if start.game in context.store.saved():  # It is there, but can't be opened just now.
            context.main_menu()
        else:
            told = context.phrasebook("home").render("no_save_so_new", game=start.game)
            context.say(told, stops_clock=True)
            games.entry(start.game).begin(context, _seeded(context, start))


def _left_on_expedition(context: SceneContext) -> bool:
    """Whether the labyrinth's latest save is an expedition, and not a race."""
    return [game for game in context.store.saved() if game != "library"][:1] == ["expedition"]


def _notices(context: SceneContext) -> Script:
    return tuple(item for notice in context.store.notices() for item in notice)


def _seeded(context: SceneContext, start: Start) -> Start:
    """The library picks its own seed, by what the player has met."""
    if start.seed is not None or start.game == "library":
        return start
    return replace(start, seed=seeds.fresh_seed(context.rng))


class MainMenu(Scene):
    """The main menu. One serves a whole run, and with `greet` it opens with the greeting."""

    at_break = True
    expects_answer = True

    def __init__(self, context: SceneContext, greet: bool = False) -> None:
        super().__init__(context)
        self._greet = greet
        self._render = context.phrasebook("home").render
        self._list: SavedGames | None = None
        self._chosen: Heard | None = None

    @property
    def grammar_context(self) -> GrammarContext:
        menu = GrammarContext.of(
            "home",
            "labyrinth_table",
            "labyrinth_last_table",
            "labyrinth_forget",
            **seeds.name_words(),
        )
        return GrammarContext.of("home_saves").over(menu) if self._list else menu

    @property
    def _saved(self) -> list[str]:
        return [game for game in self.context.store.saved() if game in games.GAMES]

    def enter(self) -> None:
        context = self.context
        greet, self._greet, self._list = self._greet, False, None
        chosen, self._chosen = self._chosen, None
        if chosen:
            self.on_play(chosen)
        elif not greet:
            context.say(self._menu())
        elif context.settings.first_visit and not self._saved:
            way = "speak" if context.hearing else "type"
            context.say(self._render("first.welcome", way=self._render(f"first.{way}")))
            context.ask(Question(self._render("first.offer"), self._lesson, self._no_lesson))
        else:
            company = self._render("company") if context.settings.company else ()
            last = context.store.tables().last
            usual = self._render("usual") if last and last.players[1:] and not self._saved else ()
            context.say(self._render("welcome") + company + usual + self._menu())

    def leave(self) -> None:
        if self.context.settings.first_visit and not self.context.quitting:
            self.context.change_settings(first_visit=False)

    def help(self) -> Script:
        saved = self._render("help_saved", games=self._saved) if self._saved else ()
        return (self._list.help() if self._list else ()) + self._render("help", saved=saved)

    @property
    def command_groups(self) -> tuple[object, ...]:
        return self._list, self

    def where(self) -> Script:
        return self._render("where") + (() if self.context.asking else self._menu())

    def simpler_help(self) -> Script:
        return self._render("simpler")

    def on_play(self, heard: Heard) -> None:
        intent = heard.meaning
        if int(intent.get("seed") or 0) > seeds.LARGEST_SEED:
            self.context.say(self._render("seed_too_long"))
            return
        start = _start(intent)
        assert start.game is not None
        if start == Start(start.game) and start.game in self._saved and not intent.get("fresh"):
            self._saved_or_new(start.game)
        else:
            self._new(start)

    def on_switch(self, heard: Heard) -> None:
        """A game was asked for from within another, so the menu itself is not read."""
        self._chosen = heard
        self.context.main_menu()

    def on_table(self, heard: Heard) -> None:
        if heard.meaning.get("agreed") and self.context.settings.first_visit and not self._saved:
            games.labyrinth().lesson(self.context, heard.meaning)  # That is what was offered.
        else:
            start = _seeded(self.context, Start("labyrinth"))
            games.labyrinth().set_up(self.context, start, heard.meaning)

    def on_same_again(self, heard: Heard) -> None:
        if not games.labyrinth().same_again(self.context):
            self.context.say(self._render("no_table") + self._render("which"))

    def on_forget_names(self, heard: Heard) -> None:
        self.context.say(games.labyrinth().forget_names(self.context) + self._render("which"))

    def on_rename(self, heard: Heard) -> None:
        if name := heard.meaning.get("name"):
            self.context.remark(games.labyrinth().rename(self.context, name))
        else:
            self.context.default_handler(heard)

    def on_which(self, heard: Heard) -> None:
        self.context.say(self._render("which"))

    def on_games(self, heard: Heard) -> None:
        self.context.say(self._render("games") + self._render("which"))

    def on_resume(self, heard: Heard) -> None:
        self._resume(heard.meaning.get("game") or next(iter(self._saved), None))

    def on_continue(self, heard: Heard) -> None:
        if self._saved:
            self._resume(self._saved[0])
        else:
            self.context.default_handler(heard)

    def on_saved_games(self, heard: Heard) -> None:
        self._list = SavedGames(self.context, self._resume) if self._saved else None
        told = self._list.opening() if self._list else self._render("no_saves") + self._menu()
        self.context.say(told)

    def on_lesson(self, heard: Heard) -> None:
        self._lesson()

    def on_practice(self, heard: Heard) -> None:
        games.labyrinth().practice(self.context)

    def on_daily(self, heard: Heard) -> None:
        games.labyrinth().daily(self.context)

    def on_daily_lock(self, heard: Heard) -> None:
        games.library().daily(self.context)

    def on_tour(self, heard: Heard) -> None:
        self.context.switch_scene(Tour(self.context))

    def on_records(self, heard: Heard) -> None:
        told = tuple(
            item for game in games.GAMES for item in games.entry(game).records(self.context)
        )
        self.context.say(told or self._render("no_records"))

    def on_game_rules(self, heard: Heard) -> None:
        self.context.say(self._render(f"rules.{heard.meaning['game']}"))

    def on_rules(self, heard: Heard) -> None:
        self.context.say(self._render("games") + self._render("rules.more"))

    def on_home(self, heard: Heard) -> None:
        self.context.say(self._menu())

    def _menu(self) -> Script:
        saves = [save for save in self.context.store.saves() if save.game in games.GAMES]
        kinds = list(dict.fromkeys(save.game for save in saves))
        if not saves:
            return self._render("menu", saved=())
        key = "several" if len(saves) > min(len(kinds), 2) else str(len(kinds))
        key = "expedition" if key == "1" and kinds == ["expedition"] else key
        key = "unwritten" if saves[0].day is None else key
        saved = self._render(f"saved.{key}", game=kinds[0], games=kinds, count=len(saves))
        return self._render("menu", saved=saved)

    def _lesson(self) -> None:
        games.labyrinth().lesson(self.context)

    def _no_lesson(self) -> None:
        self.context.change_settings(first_visit=False)
        self.context.say(self._render("first.declined") + self._menu())

    def _saved_or_new(self, game: PlayName) -> None:
        resume, new = partial(self._resume, game), partial(self._new, Start(game))
        answers = {"continue": lambda _: resume(), "which": lambda _: new(), "cancel": self.on_home}
        asking = self._render("saved_or_new", game=game)
        self.context.ask(Question(asking, resume, new, answers=answers))

    def _new(self, start: Start) -> None:
        assert start.game is not None
        games.entry(start.game).set_up(self.context, _seeded(self.context, start))

    def _resume(self, game: str | None, token: str = "") -> None:
        if game and games.entry(game).resume(self.context, token):
            return
        why = _notices(self.context)
        if game in self._saved:
            self.context.say((why or self._render("list.gone")) + self._render("which"))
        else:
            none = self._render("no_save", game=game) if game else self._render("no_saves")
            self.context.say(why + none + self._menu())


def _start(intent: Intent) -> Start:
    seed = int(intent["seed"]) if intent.get("seed") else None
    if intent.get(seeds.PLACES[0]):
        seed = seeds.seed_of([intent[place] for place in seeds.PLACES])
    level, short = intent.get("level"), bool(intent.get("short"))
    game = intent.get("game") or ("library" if short else "labyrinth")
    start = Start(cast(PlayName, game), seed=seed, level=cast(Level, level or "normal"))
    return replace(start, short=short, wild=bool(intent.get("wild")))
