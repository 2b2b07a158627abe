"""Players take their call signs, each with a rehearsal claim, and say who is oldest and grown."""

from collections.abc import Callable

from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.labyrinth.lineup import Lineup
from voice.language import GrammarContext, Heard
from voice.script import Script, Sound

_ADULT_SLOTS = ("player", "second", "third", "fourth", "fifth", "sixth")
_FILES = {
    "join": ("labyrinth_join",),
    "oldest": ("labyrinth_who",),
    "children": ("confirm", "labyrinth_who"),
    "adults": ("labyrinth_adults",),
}


class Joining(Scene):
    """The scene in which up to `expected` players join. With 0, they only name their adults."""

    expects_answer = True

    def __init__(
        self, context: SceneContext, lineup: Lineup, expected: int, done: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._lineup, self._expected, self._done = lineup, expected, done
        self._render = context.phrasebook("labyrinth/set_up").render
        self._joined = lineup.players[:] if len(lineup.players) > 1 else []
        if len(self._joined) >= expected > 0:
            self._joined = []
        self._phase = "join" if expected else "adults"
        self._rehearsing = ""

    @property
    def grammar_context(self) -> GrammarContext:
        players = CALL_SIGNS if self._phase == "join" else self._joined
        return GrammarContext.of(*_FILES[self._phase], player=players)

    def enter(self) -> None:
        opening = self._render("join.begin") if self._phase == "join" else ()
        self.context.say(opening + self._question())

    def help(self) -> Script:
        name = (self._free() or self._joined)[0] if self._phase == "join" else self._joined[0]
        return self._render(f"help.{self._phase}", name=name.capitalize())

    def where(self) -> Script:
        names = [name.capitalize() for name in self._joined]
        return (
            self._render("join.where" if names else "join.nobody", names=names) + self._question()
        )

    def on_cancel(self, heard: Heard) -> None:
        if self._phase == "children":
            self._seat([])
        else:
            self._done()

    def on_call(self, heard: Heard) -> None:
        player = self._rehearsing = heard.meaning["player"]
        told = self._render("join.rehearse", name=player.capitalize())
        self.context.say((Sound(f"call_{player}"), *told))

    def on_claim(self, heard: Heard) -> None:
        player = heard.meaning.get("player") or self._rehearsing
        if not player:
            self.context.say(self._question())
            return
        key = "join.again" if player in self._joined else "join.joined"
        told = self._render(key, name=player.capitalize(), number=int(heard.meaning["number"]))
        self._joined += [] if player in self._joined else [player]
        self._rehearsing = ""
        self.context.say((Sound(f"call_{player}"), *told))
        if len(self._joined) == self._expected:
            self.on_everyone(heard)
        else:
            self.context.say(self._question())

    def on_undo(self, heard: Heard) -> None:
        player = heard.meaning.get("player") or "".join(self._joined[-1:])
        if player in self._joined:
            self._joined.remove(player)
            self.context.say(self._render("join.undone", name=player.capitalize()))
        self.context.say(self._question())

    def on_everyone(self, heard: Heard) -> None:
        if len(self._joined) > 1:
            self._phase = "oldest"
            self.context.say(self._question())
        elif self._joined:
            self._seat([])
        else:
            self._done()

    def on_who(self, heard: Heard) -> None:
        oldest = heard.meaning.get("player") or self._joined[0]
        self._joined.sort(key=lambda name: name != oldest)
        self._phase = "children"
        self.context.say(self._render("family.draws", name=oldest.capitalize()) + self._question())

    on_tie = on_who

    def on_nobody(self, heard: Heard) -> None:
        (self.on_no if self._phase == "children" else self.on_who)(heard)

    def on_yes(self, heard: Heard) -> None:
        if self._phase == "children":
            self._phase = "adults"
        self.context.say(self._question())

    def on_no(self, heard: Heard) -> None:
        self._seat([])

    def on_adults(self, heard: Heard) -> None:
        named = {heard.meaning.get(slot) for slot in _ADULT_SLOTS}
        adults = [name for name in self._joined if name in named]
        if adults:
            self.context.say(
                self._render("family.on", names=[name.capitalize() for name in adults])
            )
        self._seat(adults)

    on_no_adults = on_adults

    def _seat(self, adults: list[str]) -> None:
        lineup = self._lineup
        if len(self._joined) != len(lineup.players):
            lineup.rivals = None
        lineup.players, lineup.adults = self._joined, adults
        lineup.team &= len(self._joined) > 1
        self._done()

    def _free(self) -> list[str]:
        return [sign for sign in CALL_SIGNS if sign not in self._joined]

    def _question(self) -> Script:
        if self._phase != "join":
            return self._render(f"ask.{self._phase}")
        free = [sign.capitalize() for sign in self._free()]
        key = "ask.first" if not self._joined else "ask.second" if len(free) == 5 else "ask.next"
        return self._render(key, signs=free, name=free[0])
