"""A visit under way: its state, its save and its time."""

from collections.abc import Sequence

from msgspec.structs import asdict

from voice.dialogue.core import SceneContext
from voice.dialogue.store import Journal
from voice.language import Heard
from voice.language.files import GRAMMARS, read_file
from voice.rules.engine import IllegalAction
from voice.rules.library import outcomes as o
from voice.rules.library.game import LIBRARY, Action
from voice.rules.library.state import State
from voice.script import Script, compose
from voice.script.markup import Value

_ANNOUNCED = (o.ShelfDrawn, o.LockOpened, o.LockFailed, o.Penalty, o.HintGiven)


class LibrarySession:
    """One visit's state, journal and time. Every move goes through `act`."""

    def __init__(self, context: SceneContext, state: State, journal: Journal) -> None:
        self.context, self.state, self.journal = context, state, journal
        self.phrasebook = context.phrasebook("library/keeper")
        self._played_before = context.clock.played - state.seconds
        self._taught: set[str] = set()
        self._held_with: dict[str, str] = {}

    def render(self, key: str, /, **values: Value) -> Script:
        """A line of the library's, in its `untimed` wording if there is no clock."""
        reworded = not self.state.timed and key in self.phrasebook.entry("untimed")
        if reworded:
            return compose(self.phrasebook.entry("untimed")[key], **values)
        return self.phrasebook.render(key, **values)

    def mention(self, key: str, /, **values: Value) -> None:
        """Say a line that cuts into no reading."""
        self.context.say(self.render(key, **values), no_interrupt=True)

    def explain(self, script: Script) -> None:
        """Say something for which the clock stands still."""
        self.context.say(script, stops_clock=True)

    @property
    def seconds(self) -> float:
        """Of play, without penalties."""
        if self.state.over:
            return self.state.seconds
        return round(self.context.clock.played - self._played_before, 1)

    @property
    def minutes(self) -> float:
        return self.seconds / 60 + self.state.penalty_minutes

    def act(self, action: Action) -> Sequence[o.Outcome]:
        """Make a move, save it with the time, and only then announce it. Raises `IllegalAction`."""
        outcomes = LIBRARY.decide(self.state, action)
        self._save(outcomes)
        for outcome in outcomes:
            if isinstance(outcome, _ANNOUNCED):
                self.context.log_event(str(outcome.__struct_config__.tag), **asdict(outcome))
            elif isinstance(outcome, o.Escaped):
                self.context.log_event(
                    "escaped",
                    door_right=outcome.door_right,
                    penalty_minutes=self.state.penalty_minutes,
                    minutes=round(self.state.minutes, 2),
                )
        return outcomes

    def keep_time(self) -> None:
        if not self.state.over:
            self._save(())

    def close(self) -> None:
        self.keep_time()
        self.journal.close()

    def hold(self, shelf: str | None = None, clue: str | None = None) -> None:
        """Take these in hand. A shelf brings its clue, if the player has chosen one."""
        held = self.state.held
        if shelf and shelf != held.shelf:
            clue = clue or self.clue_for(shelf)
        wanted = o.Held(shelf or held.shelf, clue or held.clue)
        if wanted != held:
            self.act(wanted)
        if wanted.shelf and wanted.clue and self.could_fit(wanted.shelf, wanted.clue):
            self._held_with[wanted.shelf] = wanted.clue

    def clue_for(self, shelf: str) -> str | None:
        """The clue that the player most likely means, judged only by what they were told."""
        state = self.state
        in_hand = state.held.clue
        fitting = in_hand if in_hand and self.could_fit(shelf, in_hand) else None
        earlier = next((c.name for c in state.clues if c.name == self._held_with.get(shelf)), None)
        if fitting and shelf == state.held.shelf:
            return fitting
        chosen_for_another = in_hand == self._held_with.get(state.held.shelf or "")
        likely = earlier or fitting if chosen_for_another else fitting or earlier
        return state.pairs.get(shelf) or likely or in_hand

    def shelf_named(self, heard: Heard) -> str | None:
        """The shelf in these words. "Shelf two" is the second of those open."""
        name = heard.meaning.get("shelf")
        by_place = list(read_file(GRAMMARS, "library").slots["nth"])
        if name not in by_place:
            return name
        place = by_place.index(name) + 1
        if place > len(self.state.open):
            raise IllegalAction("no_shelf")
        return self.state.open[place - 1].name

    def shelf_meant(self, heard: Heard) -> str:
        """The shelf named, or else the one in hand."""
        if name := self.shelf_named(heard) or self.state.held.shelf:
            return name
        raise IllegalAction("no_shelf_in_hand")

    def teach(self, tip: str) -> None:
        """Give a tip once, and only until the first lock is done."""
        if not self.state.aside and tip not in self._taught:
            self._taught.add(tip)
            self.context.say(self.render(f"tip.{tip}"), stops_clock=True)

    def could_fit(self, shelf: str, clue: str) -> bool:
        """Whether they carry the same kind of token."""
        both = [s for s in self.state.deal.shelves if s.name == shelf or s.clue == clue]
        return len({s.motif for s in both}) == 1

    def _save(self, outcomes: Sequence[o.Outcome]) -> None:
        time = [o.ClockRead(self.seconds)] if self.seconds != self.state.seconds else []
        if entries := [*time, *outcomes]:
            self.journal.append(entries)
            self.state = LIBRARY.replay(self.state, entries)
