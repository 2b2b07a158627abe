"""Where things stand: what's open, what's left, the recap, and what can be said now."""

from voice.dialogue.library.notebook import Notebook
from voice.dialogue.library.reader import Reader, in_parts
from voice.dialogue.library.timekeeper import Timekeeper
from voice.dialogue.library.visit import Visit
from voice.language import Heard
from voice.rules.library.family import Reading
from voice.rules.library.game import check_shelf, code_of
from voice.rules.library.outcomes import DOOR
from voice.script import Script


class Reports:
    def __init__(self, visit: Visit, reader: Reader, notebook: Notebook, clock: Timekeeper) -> None:
        self._visit, self._reader, self._notebook, self._clock = visit, reader, notebook, clock
        self._tell = visit.tell

    def on_open(self, heard: Heard) -> None:
        self._reader.read(self.open())

    def on_left(self, heard: Heard) -> None:
        state = self._visit.state
        stack = self._tell("report.stack", count=len(state.stack)) if state.stack else ()
        self._visit.desk.say(self._score() + stack + sum(self.open(), ()))

    def on_status(self, heard: Heard) -> None:
        self._visit.desk.say(self._score() + self._clock.time(), free=True)

    def on_length(self, heard: Heard) -> None:
        visit = self._visit
        state = visit.state
        name = DOOR if state.at_door else check_shelf(state, visit.shelf_meant(heard)).name
        visit.desk.say(self._tell("reading.digits", count=len(code_of(state, name))), aside=True)

    def on_rules(self, heard: Heard) -> None:
        self._reader.read(
            tuple(self._tell(f"rules.{part}") for part in ("pair", "try", "door")), free=True
        )

    def open(self) -> Reading:
        state = self._visit.state
        if state.over:
            return (self._tell("refused.over"),)
        if state.at_door:
            return (self._tell("report.door"),)
        if not state.open:
            return (self._tell("refused.none_open"),)
        first, *rest = in_parts([shelf.name for shelf in state.open])
        opening = self._tell("report.open", count=len(state.open), shelves=list(first))
        return (opening, *(self._tell("report.also", shelves=list(part)) for part in rest))

    def where(self) -> Script:
        state = self._visit.state
        script = self._tell("report.where") + self._score()
        if state.over:
            return script + self._tell("refused.over")
        script += self._clock.time() + sum(self.open(), ())
        if state.at_door:
            dials = [f"the {emblem}" for emblem in state.deal.door.emblems]
            return script + self._tell("report.dials", dials=dials) + self._notebook.page(DOOR)
        shelf, clue = state.held.shelf, state.held.clue
        things = ([f"the {shelf} shelf"] if shelf else []) + ([f"the {clue}"] if clue else [])
        if things:
            script += self._tell("report.in_hand", things=things)
        return script + (self._notebook.page(shelf) if shelf else ())

    def help(self) -> Script:
        state = self._visit.state
        more = self._tell("help.next") if self._reader.has_more else ()
        if state.over:
            return self._tell("help.over")
        if state.at_door:
            return more + self._tell("help.door", first=state.deal.door.emblems[0])
        if not state.open:
            return self._tell("refused.none_open")
        if not state.held.shelf:
            return more + self._tell("help.choose", shelf=state.open[0].name)
        if not state.held.clue:
            return more + self._tell("help.search", motif=state.deal.shelf(state.held.shelf).motif)
        return more + self._tell("help.solve")

    def choices(self) -> list[str]:
        """For the arrow keys: the open shelves, and the clues that could fit the one in hand."""
        state = self._visit.state
        held = state.held.shelf
        fitting = [c.name for c in state.clues if held and self._visit.could_fit(held, c.name)]
        names = fitting + [s.name for s in state.open]
        dials = state.deal.door.emblems if state.at_door and not state.over else ()
        return [f"examine the {name}" for name in names] + [f"follow the {e}" for e in dials]

    def _score(self) -> Script:
        state = self._visit.state
        lost = len(state.aside) - state.opened
        key = "report.score_lost" if lost else "report.score" if state.opened else "report.none"
        return self._tell(key, opened=state.opened, lost=lost, total=len(state.deal.shelves))
