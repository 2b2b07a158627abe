"""Who is about to play, and by which rules."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from voice.dialogue.labyrinth import banter, rivals
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.labyrinth.names import Names
from voice.dialogue.labyrinth.session import RaceSession
from voice.dialogue.start import Start
from voice.language import Intent
from voice.rules.expedition.wild import with_wild_cards
from voice.rules.labyrinth.game import FEWEST_PLAYERS, MOST_PLAYERS
from voice.rules.labyrinth.state import STRENGTHS, Seat, Setup, Strength
from voice.script import Script

RIVALS_WHEN_ALONE = 2
# The values of the grammars' slot `children`, in order.
_CHILDREN = (
    "no children",
    "one child",
    "two children",
    "three children",
    "four children",
    "five children",
)


@dataclass
class Lineup:
    """The choices for a race. The oldest is first, and `rivals` is None unless asked for."""

    seed: int
    level: str
    players: list[str] = field(default_factory=lambda: [CALL_SIGNS[0]])
    adults: list[str] = field(default_factory=list)
    rivals: int | None = None
    strength: Strength = STRENGTHS[0]
    team: bool = False
    head_start: bool = False
    wild: bool = False
    names: Names = field(default_factory=Names)

    @classmethod
    def asked_for(cls, start: Start) -> "Lineup":
        assert start.seed is not None
        lineup = cls(start.seed, start.level, adults=list(start.adults), rivals=start.rivals)
        lineup.wild = start.wild
        if start.players:
            return replace(lineup, players=list(start.players), rivals=start.rivals or 0)
        return lineup

    @classmethod
    def of(cls, session: RaceSession) -> "Lineup":
        state, setup = session.state, session.state.setup
        lineup = cls(setup.seed, setup.level, strength=state.strength, team=setup.team)
        wild = any(card.wild for card in setup.cards)
        return replace(lineup, head_start=state.head_start, wild=wild).seated_as(session)

    def seated_as(self, session: RaceSession) -> "Lineup":
        state = session.state
        adults = [seat.name for seat in state.seats if seat.adult]
        return replace(
            self, players=state.people, adults=adults, rivals=len(state.rivals), names=session.names
        )

    def with_phones(self, seated: tuple[str, ...]) -> "Lineup":
        """All who have taken a seat play. They stand in for a lone player, and join a table."""
        if set(seated) <= set(self.players):
            return self
        table = self.players if self.players[1:] else []
        players = list(dict.fromkeys([*table, *seated]))
        return replace(self, players=players, rivals=self.rivals if table else None)

    @property
    def rival_names(self) -> list[str]:
        """A team meets one rival, and nobody plays without an opponent."""
        people = len(self.players)
        usual = RIVALS_WHEN_ALONE if people == 1 else 0
        wanted = usual if self.rivals is None else self.rivals
        count = max(min(wanted, MOST_PLAYERS - people), FEWEST_PLAYERS - people)
        return rivals.fresh_names(1 if self.team else count)

    def setup(self, ideas: Collection[str] = ()) -> Setup:
        """`ideas` are those of the expedition that may be dealt as wild cards."""
        family = bool(self.adults)
        seats = [
            Seat(name, adult=name in self.adults, child=family and name not in self.adults)
            for name in self.players
        ]
        seats += [Seat(name, rival=True) for name in self.rival_names]
        cards, waits = deck(self.seed, self.level), self.head_start and family
        cards = with_wild_cards(cards, ideas, self.seed) if self.wild else cards
        return Setup(self.seed, self.level, tuple(seats), cards, self.strength, self.team, waits)


def children_in(intent: Intent) -> int | None:
    """How many children a sentence tells of, if it says."""
    return _CHILDREN.index(intent["children"]) if intent.get("children") else None


def next_strength(now: Strength, wish: str) -> Strength:
    """`wish` is a strength, "harder" or "easier"."""
    if wish in STRENGTHS:
        return wish
    at = STRENGTHS.index(now) + (1 if wish == "harder" else -1)
    return STRENGTHS[min(max(at, 0), len(STRENGTHS) - 1)]


def introduction(session: RaceSession, explain: bool = True) -> Script:
    """All that is needed to play, and no more. A table that has played before needs no rules."""
    state, render = session.state, session.render
    first = state.people[0]
    people, others = session.names.each(state.people), session.names.each(state.rivals)
    script = render("intro.level", level=state.setup.level)
    if session.alone:
        script += render("intro.alone", name=people[0], rivals=others)
    elif state.setup.team:
        script += render("intro.team", names=people, rivals=others)
    else:
        script += render("intro.table", names=people + others)
    script += banter.greetings(session)
    if not explain:
        return script
    if adults := [seat.name for seat in state.seats if seat.adult]:
        script += render("intro.family", names=session.names.each(adults))
    if session.context.seated and not session.alone:
        how = session.context.phrasebook("phones").render("how")
        return script + how + session.about("intro.draw", first)
    return script + session.about("intro.how", first) + session.about("intro.draw", first)
