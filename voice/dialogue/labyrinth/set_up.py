"""Choosing a race by voice: the level, the rivals, and the rules for a family or a team."""

from collections.abc import Callable

from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.expedition.save import wild_ideas
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.labyrinth.joining import Joining
from voice.dialogue.labyrinth.last_table import forget_names, give_name, last_lineup
from voice.dialogue.labyrinth.lineup import Lineup, children_in, next_strength
from voice.dialogue.labyrinth.names import Names, common_names, typed_name
from voice.language import GrammarContext, Heard, Intent
from voice.rules.labyrinth.dealer import LEVELS
from voice.rules.labyrinth.game import MOST_PLAYERS
from voice.rules.labyrinth.state import STRENGTHS
from voice.script import Script

PHRASEBOOK = "labyrinth/set_up"


class RaceSetUp(Scene):
    """The scene that changes a line-up until the player says "start".

    `table` is a sentence that has already said who plays.
    """

    expects_answer = True
    grammar_context = GrammarContext.of(
        "labyrinth_set_up",
        "labyrinth_levels",
        "labyrinth_tuning",
        "labyrinth_table",
        "labyrinth_last_table",
        "labyrinth_names",
        "labyrinth_forget",
        player=CALL_SIGNS,
        name=common_names(),
    )

    def __init__(
        self,
        context: SceneContext,
        lineup: Lineup,
        begin: Callable[[SceneContext, Lineup], None],
        same_again: Callable[[SceneContext], bool],
        table: Intent | None = None,
    ) -> None:
        super().__init__(context)
        self._lineup, self._begin = lineup, begin
        self._render = context.phrasebook(PHRASEBOOK).render
        self._race = context.phrasebook("labyrinth/keeper").render
        self._same_again, self._table = same_again, table
        self._level_asked = False

    def enter(self) -> None:
        table, self._table = self._table, None
        if table:
            self._seat(table)
        elif self._lineup.players[1:]:
            self.context.say(self._summary() + self._render("offer.table"))
        else:
            self.context.say(self._summary() + self._last_table() + self._render("offer.alone"))

    def free_text(self, line: str) -> Intent | None:
        return typed_name(line)

    def help(self) -> Script:
        table = self._render("help.table") if len(self._lineup.players) > 1 else ()
        wild = self._render("help.wild") if wild_ideas(self.context.store) else ()
        return self._render("help.set_up", table=table) + wild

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

    def on_table(self, heard: Heard) -> None:
        self._seat(heard.meaning)

    on_join = on_friend = on_table

    def on_alone(self, heard: Heard) -> None:
        self._alone(heard.meaning.get("player"))

    def _alone(self, call_sign: str | None) -> None:
        lineup = self._lineup
        if lineup.players[1:] or call_sign:
            lineup.names = Names()
        lineup.players = [call_sign or lineup.players[0]]
        lineup.adults, lineup.team, lineup.rivals = [], False, lineup.rivals or None
        self._reply(
            self._render("call_sign", name=lineup.names.of(lineup.players[0])) + self._summary()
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

    def on_wild_cards(self, heard: Heard) -> None:
        wanted = not heard.meaning.get("off")
        self._lineup.wild = wanted and bool(wild_ideas(self.context.store))
        key = "on" if self._lineup.wild else "none" if wanted else "off"
        self._reply(self._render(f"wild.{key}"))

    def on_why_keys(self, heard: Heard) -> None:
        self._reply(self._race("who.adults_key"))

    def on_same_again(self, heard: Heard) -> None:
        if not self._same_again(self.context):
            self._reply(self.context.phrasebook("home").render("no_table"))

    def on_name(self, heard: Heard) -> None:
        self._reply(give_name(self.context, self._lineup, heard.meaning["name"], keep=False))

    def on_rename(self, heard: Heard) -> None:
        (self.on_name if heard.meaning.get("name") else self.context.default_handler)(heard)

    def on_forget_names(self, heard: Heard) -> None:
        self._reply(forget_names(self.context, self._lineup.names))

    def _seat(self, table: Intent) -> None:
        """Seat the players of one sentence. If it named the level too, the race then begins."""
        lineup, children = self._lineup, children_in(table)
        grown = table.get("grown")
        people = int(grown) + (children or 0) if grown else int(table.get("number") or MOST_PLAYERS)
        lineup.level = table.get("level") or lineup.level

        def joined() -> None:
            if table.get("level") and len(lineup.players) == people:
                self._begin(self.context, lineup)
            else:
                self._come_back()

        if people == 1:
            self._alone(None)
        elif 1 < people <= MOST_PLAYERS:
            self.context.switch_scene(Joining(self.context, lineup, people, joined, children))
        else:
            self._reply(self._render("join.seats"))

    def _last_table(self) -> Script:
        last = last_lineup(self.context)
        if last is None or len(last.players) == 1:
            return ()
        return self._render("offer.last", names=last.names.each(last.players))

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
        adults = lineup.names.each(lineup.adults)
        who = "alone" if people == 1 else "team" if lineup.team else "mixed" if rivals else "table"
        script = render(
            f"summary.{who}",
            level=lineup.level,
            people=people,
            count=rivals,
            strength=lineup.strength,
        )
        script += render("summary.wild") if lineup.wild else ()
        return script + (render("summary.family", names=adults) if adults else ())
