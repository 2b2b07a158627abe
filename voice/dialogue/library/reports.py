"""Where things stand: what's open, what's left, the recap, and what can be said now."""

from voice.dialogue.library.notebook import Notebook
from voice.dialogue.library.reader import Reader, in_parts
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.library.timekeeper import Timekeeper
from voice.language import Heard
from voice.rules.library.family import Reading
from voice.rules.library.game import check_shelf, code_of
from voice.rules.library.handling import position
from voice.rules.library.names import wordings
from voice.rules.library.outcomes import DOOR
from voice.script import Script


class Reports:
    """The handlers of questions about the visit as a whole."""

    def __init__(
        self, session: LibrarySession, reader: Reader, notebook: Notebook, clock: Timekeeper
    ) -> None:
        self._session, self._reader, self._notebook, self._clock = session, reader, notebook, clock
        self._render = session.render

    def on_open(self, heard: Heard) -> None:
        self._reader.read(self.open())

    def on_left(self, heard: Heard) -> None:
        state = self._session.state
        stack = self._render("report.stack", count=len(state.stack)) if state.stack else ()
        self._session.context.say(self._score() + stack + sum(self.open(), ()))

    def on_status(self, heard: Heard) -> None:
        self._session.explain(self._score() + self._clock.time())

    def on_shelf_status(self, heard: Heard) -> None:
        state, name = self._session.state, self._session.shelf_meant(heard)
        if name not in state.aside:
            check_shelf(state, name)
        key = {True: "opened", False: "lost", None: "locked"}[state.aside.get(name)]
        self._session.explain(self._render(f"report.shelf.{key}", shelf=name))

    def on_length(self, heard: Heard) -> None:
        session = self._session
        state = session.state
        name = DOOR if state.at_door else check_shelf(state, session.shelf_meant(heard)).name
        session.mention("reading.digits", count=len(code_of(state, name)))

    def on_question(self, heard: Heard) -> None:
        """Whoever asks about the gentle rules is told first whether they hold."""
        if heard.meaning["topic"] == "what are gentle rules":
            gentle = self._session.state.gentle
            self._session.explain(self._render("report.gentle" if gentle else "report.printed"))
        self._session.context.default_handler(heard)

    def on_rules(self, heard: Heard) -> None:
        self._reader.read(
            tuple(self._render(f"rules.{part}") for part in ("pair", "try", "things", "door")),
            stops_clock=True,
        )

    def open(self) -> Reading:
        state = self._session.state
        if state.over:
            return (self._render("refused.over"),)
        if state.at_door:
            return (self._render("report.door"),)
        if not state.open:
            return (self._render("refused.none_open"),)
        first, *rest = in_parts([shelf.name for shelf in state.open])
        opening = self._render("report.open", count=len(state.open), shelves=list(first))
        return (opening, *(self._render("report.also", shelves=list(part)) for part in rest))

    def where(self) -> Script:
        state = self._session.state
        script = self._render("report.where") + self._score()
        if state.over:
            return script + self._render("refused.over")
        script += self._clock.time() + sum(self.open(), ())
        if state.at_door:
            key = "report.people" if state.deal.story else "report.dials"
            script += self._render(key, names=state.people_met, dials=list(state.deal.door.emblems))
            return script + self._notebook.page(DOOR)
        shelf, clue = state.held.shelf, state.held.clue
        if shelf or clue:
            held = "both" if shelf and clue else "shelf" if shelf else "clue"
            script += self._render(f"report.in_hand.{held}", shelf=shelf or "", clue=clue or "")
        return script + (self._notebook.page(shelf) if shelf else ())

    def help(self) -> Script:
        state = self._session.state
        more = self._render("help.next") if self._reader.has_more else ()
        if state.over:
            return self._render("help.over")
        if state.at_door and state.deal.story:
            return more + self._render("help.people", first=state.people_met[0])
        if state.at_door:
            return more + self._render("help.door", first=state.deal.door.emblems[0])
        if not state.open:
            return self._render("refused.none_open")
        if not (shelf := state.shelf_in_hand):
            return more + self._render("help.choose", shelf=state.open[0].name)
        if not state.held.clue:
            return more + self._render("help.search", motif=shelf.motif)
        if shelf.moves:
            more += shelf.how + self._render("help.found")
        elif shelf.facts:
            fullest = max(shelf.facts, key=lambda fact: len(fact.names))
            more += self._render("help.item", item=wordings(fullest.names[0])[0])
        return more + self._render("help.solve")

    def menu(self) -> Script:
        """For the arrow keys: the open shelves, and the clues that could fit the one in hand."""
        state = self._session.state
        held = state.held.shelf
        fitting = [c.name for c in state.clues if held and self._session.could_fit(held, c.name)]
        names = fitting + [s.name for s in state.open]
        walking = state.at_door and not state.over
        dials = state.deal.door.emblems if walking and not state.deal.story else ()
        people = state.people_met if walking else []
        shelf = state.shelf_in_hand
        now = position(shelf.moves, state.moves_made.get(shelf.name, ())) if shelf else 0
        moves = [m for m in (shelf.moves if shelf else ()) if m.when in (None, now)]
        actions = list(dict.fromkeys(wordings(move.names[0])[0] for move in moves))
        return self._render(
            "report.menu", names=names, dials=list(dials), people=people, actions=actions
        )

    def _score(self) -> Script:
        state = self._session.state
        lost = len(state.aside) - state.opened
        key = "report.score_lost" if lost else "report.score" if state.opened else "report.none"
        return self._render(key, opened=state.opened, lost=lost, total=len(state.deal.shelves))
