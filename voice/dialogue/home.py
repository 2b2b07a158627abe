"""The greeting and the main menu."""

from dataclasses import replace
from typing import cast

from voice.dialogue import games, seeds
from voice.dialogue.desk import Desk
from voice.dialogue.question import Question
from voice.dialogue.saved_games import SavedGames
from voice.dialogue.scene import Handler, Scene
from voice.dialogue.start import GameName, Level, Start
from voice.dialogue.tour import Tour
from voice.language import Heard, Intent, Moment
from voice.script import Script


def begin(desk: Desk, start: Start) -> None:
    """Open the way that the command line asked for."""
    if start.game is None:
        desk.go(Home(desk, greet=True))
    elif not start.resume:
        games.entry(start.game).begin(desk, _seeded(desk, start))
    elif not games.entry(start.game).resume(desk):
        desk.say(_notices(desk), free=True)
        if start.game in desk.store.saved():  # It is there, but can't be opened just now.
            desk.home()
        else:
            desk.say(desk.book("home").tell("no_save_so_new", game=start.game), free=True)
            games.entry(start.game).begin(desk, _seeded(desk, start))


def _notices(desk: Desk) -> Script:
    return tuple(item for notice in desk.store.notices() for item in notice)


def _seeded(desk: Desk, start: Start) -> Start:
    return start if start.seed is not None else replace(start, seed=seeds.fresh_seed(desk.rng))


class Home(Scene):
    def __init__(self, desk: Desk, greet: bool = False) -> None:
        super().__init__(desk)
        self._greet = greet
        self._tell = desk.book("home").tell
        self._list: SavedGames | None = None

    @property
    def moment(self) -> Moment:
        menu = Moment.of("home", **seeds.name_words())
        return Moment.of("home_saves").over(menu) if self._list else menu

    @property
    def _saved(self) -> list[str]:
        return [game for game in self.desk.store.saved() if game in games.GAMES]

    @property
    def expects_answer(self) -> bool:
        return True

    def enter(self) -> None:
        desk = self.desk
        if not self._greet:
            desk.say(self._voice_offer() + self._menu())
        elif desk.settings.first_visit and not self._saved:
            desk.newcomer = True
            way = "speak" if desk.hearing else "type"
            desk.say(self._tell("first.welcome", way=self._tell(f"first.{way}")))
            desk.ask(Question(self._tell("first.offer"), self._lesson, self._no_lesson))
        else:
            company = self._tell("company") if desk.settings.company else ()
            desk.say(self._tell("welcome") + company + self._menu())

    def leave(self) -> None:
        if self.desk.settings.first_visit and not self.desk.quitting:
            self.desk.change(first_visit=False)

    def help(self) -> Script:
        resumes = [f'"resume the {game}"' for game in self._saved]
        saved = self._tell("help_saved", lines=resumes) if resumes else ()
        return (self._list.help() if self._list else ()) + self._tell("help", saved=saved)

    def handler(self, intent: str) -> Handler | None:
        return getattr(self._list, f"on_{intent}", None) or super().handler(intent)

    def where(self) -> Script:
        return self._tell("where") + (() if self.desk.question else self._menu())

    def simpler(self) -> Script:
        return self._tell("simpler")

    def on_play(self, heard: Heard) -> None:
        intent = heard.meaning
        if int(intent.get("seed") or 0) > seeds.LARGEST_SEED:
            self.desk.say(self._tell("seed_too_long"))
            return
        start = _start(intent)
        assert start.game is not None
        if start == Start(start.game) and start.game in self._saved and not intent.get("fresh"):
            self._saved_or_new(start.game)
        else:
            self._new(start)

    def on_which(self, heard: Heard) -> None:
        self.desk.say(self._tell("which"))

    def on_games(self, heard: Heard) -> None:
        self.desk.say(self._tell("games") + self._tell("which"))

    def on_resume(self, heard: Heard) -> None:
        self._resume(heard.meaning.get("game") or next(iter(self._saved), None))

    def on_continue(self, heard: Heard) -> None:
        if self._saved:
            self._resume(self._saved[0])
        else:
            self.desk.as_usual(heard)

    def on_saved_games(self, heard: Heard) -> None:
        self._list = SavedGames(self.desk, self._resume) if self._saved else None
        self.desk.say(self._list.opening() if self._list else self._tell("no_saves") + self._menu())

    def on_lesson(self, heard: Heard) -> None:
        self._lesson()

    def on_practice(self, heard: Heard) -> None:
        games.labyrinth().practice(self.desk)

    def on_daily(self, heard: Heard) -> None:
        games.labyrinth().daily(self.desk)

    def on_tour(self, heard: Heard) -> None:
        self.desk.go(Tour(self.desk))

    def on_records(self, heard: Heard) -> None:
        told = tuple(item for game in games.GAMES for item in games.entry(game).records(self.desk))
        self.desk.say(told or self._tell("no_records"))

    def on_game_rules(self, heard: Heard) -> None:
        self.desk.say(self._tell(f"rules.{heard.meaning['game']}"))

    def on_rules(self, heard: Heard) -> None:
        self.desk.say(self._tell("games") + self._tell("rules.more"))

    def on_home(self, heard: Heard) -> None:
        self.desk.say(self._menu())

    def _menu(self) -> Script:
        saves = [save for save in self.desk.store.saves() if save.game in games.GAMES]
        kinds = list(dict.fromkeys(save.game for save in saves))
        if not saves:
            return self._tell("menu", saved=())
        key = "several" if len(saves) > len(kinds) else str(len(kinds))
        key = "unwritten" if saves[0].day is None else key
        return self._tell("menu", saved=self._tell(f"saved.{key}", game=kinds[0], count=len(saves)))

    def _voice_offer(self) -> Script:
        """Made once, on the first visit, when the player has heard enough to judge."""
        desk = self.desk
        due, desk.newcomer = desk.newcomer, False
        plain = desk.settings.voice == "system" and not desk.text
        return self._tell("first.voice") if due and plain else ()

    def _lesson(self) -> None:
        games.labyrinth().lesson(self.desk)

    def _no_lesson(self) -> None:
        self.desk.change(first_visit=False)
        self.desk.say(self._tell("first.declined") + self._menu())

    def _saved_or_new(self, game: GameName) -> None:
        def resume(heard: Heard | None = None) -> None:
            self._resume(game)

        def new(heard: Heard | None = None) -> None:
            self._new(Start(game))

        self.desk.ask(
            Question(
                self._tell("saved_or_new", game=game),
                resume,
                new,
                answers={"continue": resume, "which": new, "cancel": self.on_home},
            )
        )

    def _new(self, start: Start) -> None:
        assert start.game is not None
        games.entry(start.game).set_up(self.desk, _seeded(self.desk, start))

    def _resume(self, game: str | None, token: str = "") -> None:
        if game and games.entry(game).resume(self.desk, token):
            return
        why = _notices(self.desk)
        if game in self._saved:
            self.desk.say((why or self._tell("list.gone")) + self._tell("which"))
        else:
            none = self._tell("no_save", game=game) if game else self._tell("no_saves")
            self.desk.say(why + none + self._menu())


def _start(intent: Intent) -> Start:
    seed = int(intent["seed"]) if intent.get("seed") else None
    if intent.get(seeds.PLACES[0]):
        seed = seeds.seed_of([intent[place] for place in seeds.PLACES])
    level, short = intent.get("level"), bool(intent.get("short"))
    game = intent.get("game") or ("library" if short else "labyrinth")
    return Start(cast(GameName, game), seed=seed, level=cast(Level, level or "normal"), short=short)
