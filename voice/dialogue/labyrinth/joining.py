"""Players take a name or a call sign, each with a rehearsal claim, and say who is a child."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.core.scene import Scene, SceneContext
from voice.dialogue.labyrinth.last_table import forget_names, last_lineup
from voice.dialogue.labyrinth.lineup import Lineup, children_in
from voice.dialogue.labyrinth.names import Names, common_names, typed_name
from voice.dialogue.tables import CALL_SIGNS, LONGEST_NAME
from voice.language import GrammarContext, Heard, Intent
from voice.rules.engine import IllegalAction
from voice.script import Script, Sound

_ADULT_SLOTS = ("player", "second", "third", "fourth", "fifth", "sixth")
_FILES = {
    "join": ("labyrinth_join", "labyrinth_names", "labyrinth_forget", "labyrinth_last_table"),
    "children": ("labyrinth_children", "confirm", "labyrinth_who"),
    "adults": ("labyrinth_adults",),
}
MISSES_OF_A_NAME = 2  # In rehearsal. Then the recogniser can't hear it, and the call sign serves.


class Joining(Scene):
    """The scene in which up to `expected` players join. With 0, they only name their adults.

    They join oldest first, so the last are the `children`. If that is None, they are asked.
    """

    def __init__(
        self,
        context: SceneContext,
        lineup: Lineup,
        expected: int,
        done: Callable[[], None],
        children: int | None = None,
    ) -> None:
        super().__init__(context)
        self._lineup, self._expected, self._done, self._children = lineup, expected, done, children
        self._render = context.phrasebook("labyrinth/set_up").render
        stay = not expected or 1 < len(lineup.players) < expected
        self._joined = lineup.players[:] if stay else []
        self._names = Names(lineup.names.given if stay else {})
        self._phase = "join" if expected else "adults"
        self._rehearsing = ""
        self._misses = 0

    @property
    def grammar_context(self) -> GrammarContext:
        if self._phase != "join":
            return GrammarContext.of(*_FILES[self._phase], player=self._names.slot(self._joined))
        players = self._names.slot(CALL_SIGNS)
        return GrammarContext.of(*_FILES["join"], player=players, name=common_names())

    @property
    def expects_answer(self) -> bool:
        return True

    def enter(self) -> None:
        self.context.say(self._question())

    def help(self) -> Script:
        if self._phase != "join":
            return self._render(f"help.{self._phase}", name=self._names.call(self._joined[0]))
        signs = [sign.capitalize() for sign in self._free()]
        return self._render("help.join", signs=signs, name=self._names.call(self._next()))

    def where(self) -> Script:
        names = self._names.each(self._joined)
        return (
            self._render("join.where" if names else "join.nobody", names=names) + self._question()
        )

    def free_text(self, line: str) -> Intent | None:
        return typed_name(line, asked=True) if self._phase == "join" else None

    def handle_unsure(self, heard: Heard) -> bool:
        """The rehearsal is the test of whether the recogniser can hear a name."""
        player, names = self._rehearsing, self._names
        if heard.source == "voice" and heard.intent and heard.intent.name == "name":
            self.on_name(heard)  # The name is said back, and "no" undoes it.
            return True
        by_name = names.claims_by_name(player)
        doubted_name = by_name and heard.intent and heard.intent.name in ("claim", "call")
        if heard.source == "keys" or self._phase != "join" or (heard.intent and not doubted_name):
            return False
        self._misses += 1
        if self._misses < MISSES_OF_A_NAME and doubted_name:
            self.context.say(self._render("name.once_more", name=names.call(player)))
        elif self._misses != MISSES_OF_A_NAME or (player and not by_name):
            return False
        elif by_name:
            names.claim_by_call_sign(player)
            self.context.say(self._render("name.unheard", name=names.of(player)) + self._question())
        else:
            self.context.say(self._render("name.unknown", name=names.call(self._next())))
        return True

    def on_cancel(self, heard: Heard) -> None:
        if self._phase == "children":
            self._seat([])
        else:
            self._done()

    def on_name(self, heard: Heard) -> None:
        player, names = self._next(), self._names
        try:
            unfit = names.give(player, heard.meaning["name"])
        except IllegalAction as error:
            self.context.say(self._render(f"name.{error.reason}", longest=LONGEST_NAME))
            return
        self._rehearsing, self._misses = player, 0
        told = self._render("name.hello", name=names.of(player))
        told += () if heard.verdict == "accept" else self._render("name.doubt")
        if unfit:
            told += self._render(
                "name.alike" if unfit[1:] else "name.unfit", names=names.each(unfit)
            )
        for sign in unfit:
            told += self._render("name.call_sign", name=names.of(sign), sign=names.call(sign))
        if self.context.hearing:
            self.context.say((Sound(f"call_{player}"), *told, *self._question()))
        else:  # With no voice to try, there is nothing to rehearse.
            name, _, rest = (heard.meaning.get("others") or "").partition("\n")
            more = bool(name) and len(self._joined) + 1 < self._expected
            self._admit(player, told, heard, ask=not more)
            if more:
                slots = ("name", name), ("others", rest)
                self.on_name(replace(heard, intent=Intent("name", slots)))

    def on_same_again(self, heard: Heard) -> None:
        """The last table's players take their seats, for a game that may be set up otherwise."""
        last = last_lineup(self.context)
        if last is None or len(last.players) < 2:
            self.context.say(self.context.phrasebook("home").render("no_table") + self._question())
        else:
            self._joined, self._names, self._rehearsing = last.players, last.names, ""
            self._seat(last.adults)

    def on_forget_names(self, heard: Heard) -> None:
        self._lineup.names.given.clear()
        self.context.say(forget_names(self.context, self._names) + self._question())

    def on_call(self, heard: Heard) -> None:
        player = self._take(heard.meaning["player"])
        told = self._render("name.name_taken") if player in self._joined else ()
        self.context.say((Sound(f"call_{player}"), *told, *self._question()))

    def on_claim(self, heard: Heard) -> None:
        if not (heard.meaning.get("player") or self._rehearsing):
            self.context.say(self._question())
            return
        player = self._take(heard.meaning.get("player") or self._rehearsing)
        key = "join.again" if player in self._joined else "join.joined"
        told = self._render(key, name=self._names.of(player), number=int(heard.meaning["number"]))
        self._admit(player, told, heard)

    def _admit(self, player: str, told: Script, heard: Heard, ask: bool = True) -> None:
        if player not in self._joined:
            self._joined.append(player)
            self._rehearsing, self._misses = "", 0
        self.context.say((Sound(f"call_{player}"), *told))
        if len(self._joined) == self._expected:
            self.on_everyone(heard)
        elif ask:
            self.context.say(self._question())

    def on_undo(self, heard: Heard) -> None:
        player = heard.meaning.get("player") or self._rehearsing or "".join(self._joined[-1:])
        if player == self._rehearsing:
            self._rehearsing = ""
            if self._names.given.pop(player, None):
                self.context.say(self._render("name.dropped"))
        elif self._may_undo(player):
            self.context.say(self._render("join.undone", name=self._names.of(player)))
            self._joined.remove(player)
            self._names.given.pop(player, None)
        self.context.say(self._question())

    def on_everyone(self, heard: Heard) -> None:
        if not self._joined:
            self._done()
        elif len(self._joined) == 1 or self._children is not None:
            self._seat_children(self._children or 0)
        else:
            self._phase = "children"
            self.context.say(self._question())

    def on_who(self, heard: Heard) -> None:
        """A name, when the children are asked about, says who is really the oldest."""
        oldest = heard.meaning.get("player") or self._joined[0]
        self._joined.sort(key=lambda name: name != oldest)
        self.context.say(
            self._render("family.draws", name=self._names.of(oldest)) + self._question()
        )

    on_tie = on_who

    def on_children(self, heard: Heard) -> None:
        children = int(heard.meaning.get("number") or children_in(heard.meaning) or 0)
        if children > len(self._joined):  # It is an age, or was misheard.
            self.on_yes(heard)
        else:
            self._seat_children(children)

    def on_all_children(self, heard: Heard) -> None:
        self._seat([])

    def on_child(self, heard: Heard) -> None:
        self._seat([player for player in self._joined if player != heard.meaning["player"]])

    def on_yes(self, heard: Heard) -> None:
        if self._phase == "children":
            self._phase = "adults"
        self.context.say(self._question())

    def on_friend(self, heard: Heard) -> None:
        self.context.say(self._question())

    def on_no(self, heard: Heard) -> None:
        self._seat([])

    on_nobody = on_no

    def on_adults(self, heard: Heard) -> None:
        named = {heard.meaning.get(slot) for slot in _ADULT_SLOTS}
        self._seat([name for name in self._joined if name in named])

    on_no_adults = on_adults

    def _take(self, player: str) -> str:
        """Rehearse with this call sign. A name that was just given moves to it."""
        if player not in self._joined:
            if name := self._names.given.pop(self._rehearsing, None):
                self._names.given[player] = name
            self._rehearsing = player
        return player

    def _may_undo(self, player: str) -> bool:
        return player in self._joined

    def _seat_children(self, children: int) -> None:
        self._seat(self._joined[:-children] if children else [])

    def _seat(self, adults: list[str]) -> None:
        lineup = self._lineup
        if len(self._joined) != len(lineup.players):
            lineup.rivals = None
        self._names.given.pop(self._rehearsing, None)
        lineup.players, lineup.adults, lineup.names = self._joined, adults, self._names
        lineup.team &= len(self._joined) > 1
        self._done()

    def _free(self) -> list[str]:
        return [sign for sign in CALL_SIGNS if sign not in self._joined]

    def _next(self) -> str:
        return self._rehearsing or self._free()[0]

    def _question(self) -> Script:
        if self._phase != "join":
            return self._render(f"ask.{self._phase}")
        rehearse = "rehearse_again" if self._joined else "rehearse"
        key = rehearse if self._rehearsing else self._invitation()
        return self._render(f"ask.{key}", name=self._names.call(self._next()))

    def _invitation(self) -> str:
        """The key of the words that call the next player."""
        if not self._joined:
            return "first"
        if self._expected - len(self._joined) <= (self._children or 0):
            return "child"
        return "any_more" if self._expected == len(CALL_SIGNS) and self._joined[1:] else "next"
