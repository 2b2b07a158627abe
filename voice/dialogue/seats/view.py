"""What a screen may show. It is built from what has been told, and never holds a solution."""

from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from voice.dialogue.keeper import Keeper
from voice.dialogue.seats.scenes import as_library, as_race
from voice.language import Intent, grammar_for
from voice.rules.labyrinth.card import KEYS, Card, links, route

if TYPE_CHECKING:
    from voice.dialogue.labyrinth.race import Race
    from voice.dialogue.library.scene import LibraryScene

MOST_CHOICES = 14  # More would bury the useful ones, above all for a screen reader.
_LAST_IN_A_GAME = ("repeat", "help", "pause")


class Standing(Struct, frozen=True):
    """`name` is the call sign, and `title` what the Keeper calls its player."""

    name: str
    title: str
    cards: int
    keys: tuple[str, ...]
    out: bool


class Room(Struct, frozen=True):
    name: str
    column: int
    row: int
    chests: int


class Maze(Struct, frozen=True):
    """A card that is over. The entrance is the first room, and `route` is empty until "why"."""

    rooms: tuple[Room, ...]
    links: tuple[tuple[str, str, str], ...]
    route: tuple[tuple[str, str], ...]


class Progress(Struct, frozen=True):
    """The library's locks, and its clock in whole minutes. `left` is negative in overtime."""

    opened: int
    failed: int
    locks: int
    played: int
    left: int | None


class View(Struct, frozen=True):
    """`hunting`: a press would be a claim. `choices` are lines that would be understood now."""

    place: str = ""
    choices: tuple[str, ...] = ()
    paused: bool = False
    asking: bool = False
    hunting: bool = False
    alone: bool = False
    claimant: str = ""
    standings: tuple[Standing, ...] = ()
    maze: Maze | None = None
    progress: Progress | None = None


class Viewer:
    """Makes the view of a Keeper."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._explained: Card | None = None
        self._drawn: Card | None = None

    def obeying(self, intent: Intent) -> None:
        race = as_race(self._keeper.context.scene)
        if intent.name == "why" and race and not race.session.state.round.live:
            self._explained = race.session.state.card if race.session.state.drawn else None

    def view(self) -> View:
        context = self._keeper.context
        scene, race, library = context.scene, as_race(context.scene), as_library(context.scene)
        return View(
            place=scene.ambience or "",
            choices=() if context.quitting else self._choices(race is not None),
            paused=context.paused,
            asking=context.asking,
            hunting=bool(race and race.hunting and not context.paused),
            alone=bool(race and race.session.alone),
            claimant=race.claimant if race else "",
            standings=_standings(race) if race else (),
            maze=self._maze(race) if race else None,
            progress=_progress(library) if library else None,
        )

    def _choices(self, racing: bool) -> tuple[str, ...]:
        """The help's sample claims and codes would be wrong answers at one touch.

        In a game, "pause" stands in for "quit", which a stray touch should not reach.
        """
        context, grammar = self._keeper.context, grammar_for(self._keeper.grammar_context)
        playing = context.scene.ambience and not context.paused
        last = _LAST_IN_A_GAME if playing else ("help", "quit")
        samples = ("code", "number", "player") if racing else ("code",)
        labels = [
            intent.text if intent.name == "pass" else label  # A seat passes only for itself.
            for label, intent in self._keeper.keys.choices().items()
            if not any(map(intent.get, samples)) and intent.name not in (*last, "quit")
        ]
        closing = [intent.text for intent in map(grammar.intent_named, last) if intent]
        return (*labels[: MOST_CHOICES - len(last)], *closing)

    def _maze(self, race: "Race") -> Maze | None:
        """It waits for the verdict to be spoken. A wild card's slides and levers have no signs."""
        state = race.session.state
        if not state.drawn or state.round.live or state.card.wild:
            return None
        card = state.card
        if not self._keeper.context.speaking or self._explained is card:
            self._drawn = card
        if self._drawn is not card:
            return None
        keys = state.round.keys.get(race.session.alone or state.round.winner or "", 0)
        walked = route(card, keys) if self._explained is card else []
        return Maze(
            tuple(Room(name, *card.cells[name], chests) for name, chests in card.rooms.items()),
            tuple((step.origin, step.room, step.way) for step in links(card.steps)),
            tuple((s.origin if room == s.room else s.room, room) for s, room in walked),
        )


def _standings(race: "Race") -> tuple[Standing, ...]:
    state = race.session.state
    return tuple(
        Standing(
            name,
            race.session.names.of(name),
            state.score(name),
            KEYS[: state.keys[name]],
            state.round.live and name not in state.hunting,
        )
        for name in (*state.people, *state.rivals)
    )


def _progress(scene: "LibraryScene") -> Progress:
    state, minutes = scene.session.state, scene.session.minutes
    left = ceil(state.deal.mark - minutes) if state.timed else None
    failed = len(state.aside) - state.opened
    return Progress(state.opened, failed, len(state.deal.shelves), int(minutes), left)
