"""A race in play: its state, its save, and the words for whoever is at the table."""

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.names import Names
from voice.dialogue.store import Journal
from voice.rules.labyrinth import state as to
from voice.rules.labyrinth.game import LABYRINTH, Action
from voice.rules.labyrinth.state import Outcome, State
from voice.script import Script
from voice.script.markup import Value

PHRASEBOOK = "labyrinth/keeper"


class RaceSession:
    """One race's state and journal. Every move goes through `act`."""

    def __init__(self, context: SceneContext, state: State, journal: Journal, names: Names) -> None:
        self.names = names
        self.context, self.state, self.journal = context, state, journal
        self.render = context.phrasebook(PHRASEBOOK).render

    @property
    def alone(self) -> str | None:
        """The player, if only one person plays."""
        people = self.state.people
        return people[0] if len(people) == 1 else None

    @property
    def player_slot(self) -> dict[str, str]:
        """The names and call signs of the people, for a grammar."""
        return self.names.slot(self.state.people)

    @property
    def people_hunting(self) -> list[str]:
        return [name for name in self.state.people if name in self.state.hunting]

    def about(self, key: str, player: str, /, **values: Value) -> Script:
        """The entry `KEY.you` for a lone player, and `KEY.they` for anyone else."""
        person = "you" if player == self.alone else "they"
        return self.render(
            f"{key}.{person}", name=self.names.of(player), call=self.names.call(player), **values
        )

    def in_team(self, player: str) -> bool:
        return not self.alone and len(self.state.side(player)) > 1

    def side_name(self, player: str) -> str:
        return (
            self.context.phrasebook(PHRASEBOOK).phrase("team") if self.in_team(player) else player
        )

    def act(self, action: Action) -> tuple[Outcome, ...]:
        """Make a move, save it, and only then write its events. May raise `IllegalAction`."""
        self.state, outcomes = LABYRINTH.step(self.state, action)
        if outcomes:
            self.journal.append(outcomes)
        for outcome in outcomes:
            self._announce(outcome)
        return outcomes

    def _announce(self, outcome: Outcome) -> None:
        event = self.context.log_event
        match outcome:
            case to.Drawn(card):
                event("card_drawn", card=card)
            case to.Claimed(player, number, right):
                event("claim", player=player, number=number, right=right)
            case to.CardWon(player, by):
                event("card_won", player=player, by=by)
            case to.KeyWon(player, key):
                event("key_won", player=player, key=key)
            case to.GameWon(player):
                event("game_won", player=player)
            case to.Reinstated(player):
                event("reinstated", player=player)
            case to.Hinted(level):
                event("hint", card=self.state.round.place, level=level)
