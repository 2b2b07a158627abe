"""A visit under way: its state, its save and its time."""

from collections.abc import Sequence

from msgspec.structs import asdict

from voice.dialogue.core import SceneContext
from voice.dialogue.store import Journal
from voice.language import Heard
from voice.language.files import GRAMMARS, read_file
from voice.rules.engine import IllegalAction
from voice.rules.library import outcomes as o
from voice.rules.library.deal import Shelf
from voice.rules.library.dealer import STORIES
from voice.rules.library.door import framed
from voice.rules.library.game import LIBRARY, Action
from voice.rules.library.state import State
from voice.script import Script, compose, read_content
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
        self._remember_clue()
        first = read_content(f"library/stories/{STORIES[0]}")
        self.story = state.deal.story or framed(first, state.deal.short)

    def render(self, key: str, /, **values: Value) -> Script:
        """A line of the library's, reworded for the gentle rules or for play with no clock."""
        gentle, untimed = self.state.gentle, not self.state.timed
        tables = {"gentle_untimed": gentle and untimed, "gentle": gentle, "untimed": untimed}
        for table, applies in tables.items():
            if applies and key in self.phrasebook.entry(table):
                return compose(self.phrasebook.entry(table)[key], **values)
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
        held, named = self.state.held, clue
        if shelf and shelf != held.shelf:
            clue = clue or self.clue_for(shelf)
        wanted = o.Held(shelf or held.shelf, clue or held.clue)
        if wanted != held:
            self.act(wanted)
        if named or wanted.clue not in self._held_with.values():
            self._remember_clue()

    def chosen_clue(self, shelf: str) -> str | None:
        """The clue that the player has settled on for a shelf, rightly or not."""
        state = self.state
        chosen = state.pairs.get(shelf) or self._held_with.get(shelf)
        unspent = any(clue.name == chosen for clue in state.clues)
        return chosen if unspent and (shelf, chosen) not in state.ruled_out else None

    def how(self, shelf: Shelf) -> Script:
        """What to say to a lock that is done, until the player has said it."""
        return () if shelf.name in self.state.moves_made else shelf.how

    def untried(self, shelf: Shelf) -> Script:
        how = self.how(shelf)
        return how and self.render("handling.untried") + how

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

    def both_meant(self, heard: Heard) -> tuple[str, str]:
        """The shelf and the clue that are named, or else in hand."""
        shelf = self.shelf_meant(heard)
        if clue := heard.meaning.get("clue") or self.state.held.clue:
            return shelf, clue
        raise IllegalAction("no_clue_in_hand")

    def teach(self, tip: str) -> None:
        """Give a tip once, and only until the first lock is done."""
        if not self.state.aside and tip not in self._taught:
            self._taught.add(tip)
            self.context.say(self.render(f"tip.{tip}"), stops_clock=True)

    def could_fit(self, shelf: str, clue: str) -> bool:
        """Whether they carry the same kind of token."""
        both = [s for s in self.state.deal.shelves if s.name == shelf or s.clue == clue]
        return len({s.motif for s in both}) == 1

    def _remember_clue(self) -> None:
        held = self.state.held
        if held.shelf and held.clue and self.could_fit(held.shelf, held.clue):
            self._held_with[held.shelf] = held.clue

    def _save(self, outcomes: Sequence[o.Outcome]) -> None:
        time = [o.ClockRead(self.seconds)] if self.seconds != self.state.seconds else []
        if entries := [*time, *outcomes]:
            self.journal.append(entries)
            self.state = LIBRARY.replay(self.state, entries)
