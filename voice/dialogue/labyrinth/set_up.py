"""Choosing a race by voice: the level, the rivals, and the rules for a family or a team."""

from collections.abc import Callable

from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.labyrinth.joining import Joining
from voice.dialogue.labyrinth.lineup import Lineup, next_strength
from voice.language import GrammarContext, Heard
from voice.rules.labyrinth.dealer import LEVELS
from voice.rules.labyrinth.game import MOST_PLAYERS
from voice.rules.labyrinth.state import STRENGTHS
from voice.script import Script

PHRASEBOOK = "labyrinth/set_up"


class RaceSetUp(Scene):
    """The scene that changes a line-up until the player says "start"."""

    expects_answer = True
    grammar_context = GrammarContext.of(
        "labyrinth_set_up", "labyrinth_levels", "labyrinth_tuning", player=CALL_SIGNS
    )

    def __init__(
        self, context: SceneContext, lineup: Lineup, begin: Callable[[SceneContext, Lineup], None]
    ) -> None:
        super().__init__(context)
        self._lineup, self._begin = lineup, begin
        self._render = context.phrasebook(PHRASEBOOK).render
        self._race = context.phrasebook("labyrinth/keeper").render
        self._level_asked = False

    def enter(self) -> None:
        alone = len(self._lineup.players) == 1
        self.context.say(self._summary() + self._render("offer.alone" if alone else "offer.table"))

    def help(self) -> Script:
        table = self._render("help.table") if len(self._lineup.players) > 1 else ()
        return self._render("help.set_up", table=table)

    def where(self) -> Script:
        return self._render("where") + self._summary() + self._render("ready")

    def on_start(self, heard: Heard) -> None:
        self._begin(self.context, self._lineup)

    def on_cancel(self, heard: Heard) -> None:
        self.context.main_menu()

    def on_rules(self, heard: Heard) -> None:
        self._reply(self._race("rules"))

    def on_level(self, heard: Heard) -> None:
        self._set_level(heard.meaning["level"])

    def on_levels(self, heard: Heard) -> None:
        self._level_asked = True
        self.context.say(self._render("level.which"))

    def on_rivals(self, heard: Heard) -> None:
        lineup, wanted = self._lineup, int(heard.meaning.get("number") or 0)
        lineup.rivals, lineup.team = wanted, False
        seated = len(lineup.rival_names)
        key = "too_many" if seated < wanted else "too_few" if seated > wanted else None
        self._reply((self._render(f"rivals.{key}") if key else ()) + self._summary())

    def on_strength(self, heard: Heard) -> None:
        """A vague wish means the level, if that was asked for or there are no rivals."""
        lineup, wish = self._lineup, heard.meaning["strength"]
        if heard.meaning.get("anything") and (self._level_asked or not lineup.rival_names):
            alike = dict(zip(STRENGTHS, LEVELS, strict=True))
            now = STRENGTHS[list(LEVELS).index(lineup.level)]
            self._set_level(alike[next_strength(now, wish)])
        elif lineup.rival_names:
            lineup.strength = next_strength(lineup.strength, wish)
            self._reply(self._race(f"strength.{lineup.strength}"))
        else:
            self._reply(self._render("rivals.none"))

    def on_join(self, heard: Heard) -> None:
        expected = int(heard.meaning.get("number") or MOST_PLAYERS)
        if expected == 1:
            self.on_alone(heard)
        elif 1 < expected <= MOST_PLAYERS:
            self.context.switch_scene(
                Joining(self.context, self._lineup, expected, self._come_back)
            )
        else:
            self._reply(self._render("join.seats"))

    def on_alone(self, heard: Heard) -> None:
        lineup = self._lineup
        lineup.players = [heard.meaning.get("player") or lineup.players[0]]
        lineup.adults, lineup.team, lineup.rivals = [], False, lineup.rivals or None
        self._reply(
            self._render("call_sign", name=lineup.players[0].capitalize()) + self._summary()
        )

    def on_family(self, heard: Heard) -> None:
        lineup = self._lineup
        if heard.meaning.get("off"):
            lineup.adults, lineup.head_start = [], False
            self._reply(self._render("family.off"))
        elif len(lineup.players) == 1:
            lineup.adults = lineup.players[:]
            self._reply(self._race("intro.family_rule"))
        else:
            self.context.switch_scene(Joining(self.context, lineup, 0, self._come_back))

    def on_team(self, heard: Heard) -> None:
        if len(self._lineup.players) == 1:
            self.context.say(self._render("needs_players"))
        else:
            self._lineup.team = not heard.meaning.get("off")
            self._reply(self._summary())

    def on_head_start(self, heard: Heard) -> None:
        lineup = self._lineup
        if 0 < len(lineup.adults) < len(lineup.players):
            lineup.head_start = not heard.meaning.get("off")
            self._reply(self._race("head_start.on" if lineup.head_start else "head_start.off"))
        else:
            self._reply(self._race("head_start.needs_family"))

    def _come_back(self) -> None:
        self.context.switch_scene(self)

    def _set_level(self, level: str) -> None:
        self._lineup.level = level
        self._reply(self._render(f"level.{level}"))

    def _reply(self, script: Script) -> None:
        self._level_asked = False
        self.context.say(script + self._render("ready"))

    def _summary(self) -> Script:
        lineup, render = self._lineup, self._render
        people, rivals = len(lineup.players), len(lineup.rival_names)
        who = "alone" if people == 1 else "team" if lineup.team else "mixed" if rivals else "table"
        script = render(
            f"summary.{who}",
            level=lineup.level,
            people=people,
            count=rivals,
            strength=lineup.strength,
        )
        return script + (render("summary.family") if lineup.adults else ())
