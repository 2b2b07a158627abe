"""The scene of a visit. Each group of commands has a class of its own."""

from collections.abc import Callable

from voice.dialogue.core import Handler, Scene, find_handler
from voice.dialogue.library import grammar_contexts
from voice.dialogue.library.attempts import Attempts
from voice.dialogue.library.door import DoorCommands
from voice.dialogue.library.ending import conclude, ending
from voice.dialogue.library.finder import Finder
from voice.dialogue.library.handling import Handling
from voice.dialogue.library.hints import Hints
from voice.dialogue.library.moves import Moves
from voice.dialogue.library.notebook import Notebook
from voice.dialogue.library.people import People
from voice.dialogue.library.reader import Reader
from voice.dialogue.library.reports import Reports
from voice.dialogue.library.search import Search
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.library.timekeeper import Timekeeper
from voice.language import GrammarContext, Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.game import Action, code_of
from voice.script import Script


class LibraryScene(Scene):
    """The scene of a visit to the library. `again` begins another, once this one is over."""

    ambience = "library"
    game = "library"

    def __init__(self, session: LibrarySession, resumed: bool, again: Callable[[], None]) -> None:
        super().__init__(session.context)
        self.session, self._resumed, self._again = session, resumed, again
        self._table = grammar_contexts.table(session.state.deal)
        self._reader = reader = Reader(session.context)
        self._clock = Timekeeper(session)
        self._notebook, hints = Notebook(session), Hints(session)
        door, search = DoorCommands(session, reader), Search(session, reader)
        self._door = door
        self._reports = Reports(session, reader, self._notebook, self._clock)
        self._moves = Moves(session, reader, hints, door, self._clock)
        self._attempts = Attempts(session, self.make)
        self._finder = Finder(session, reader, search)
        self._handling = Handling(session, reader, self._notebook)
        self._groups = (
            *(self, reader, self._clock, self._notebook, hints, door, self._reports, search),
            *(self._attempts, self._finder, People(session, reader)),
            self._handling,
        )
        self._in_hand: tuple[object, GrammarContext] = None, self._table
        self._hinted = False

    def make(self, action: Action) -> None:
        """Make a move that has been read back and confirmed."""
        self._moves.make(action)

    @property
    def grammar_context(self) -> GrammarContext:
        state, draft = self.session.state, self._attempts.draft
        live = self._at_hand().over(self._reader.grammar_context)
        if state.over:
            return grammar_contexts.OVER.over(live)
        if self._hinted:
            live = live.over(grammar_contexts.HINTED)
        if draft and draft.shelf and draft.missing == "code":
            length = GrammarContext.of(code_length=[str(len(code_of(state, draft.shelf)))])
            return grammar_contexts.CODE.over(length).over(live)
        if self.context.typed and (state.at_door or (state.held.shelf and state.held.clue)):
            return grammar_contexts.CODE.over(live)  # Bare digits are table talk only when spoken.
        return live

    def _at_hand(self) -> GrammarContext:
        """The table with what is in hand, worked out again only when that changes.

        A read-back keeps what it began with, so that its "yes" never waits for a new grammar.
        """
        state = self.session.state
        choosing = not self.session.chosen_clue(state.held.shelf or "")
        key = state.held, state.drawn, len(state.aside), choosing, grammar_contexts.last_verb(state)
        if key != self._in_hand[0] and not self.context.asking:
            self._in_hand = key, grammar_contexts.in_hand(state, self._table, choosing)
        return self._in_hand[1]

    @property
    def at_break(self) -> bool:
        return self.session.state.over

    @property
    def saving(self) -> bool:
        return not self.session.state.over

    @property
    def expects_answer(self) -> bool:
        return self._attempts.draft is not None

    def enter(self) -> None:
        state, render = self.session.state, self.session.render
        if state.over:
            conclude(self.session)
        elif self._resumed:
            self.context.say(render("begin.resumed") + self.where(), stops_clock=True)
        else:
            mark = render("begin.mark" if state.timed else "begin.untimed", mark=state.deal.mark)
            opening = (
                self.session.story.opening
                + render("begin.task", total=len(state.deal.shelves))
                + mark
            )
            first = render("begin.first", shelf=state.open[0].name)
            self.context.say(opening + self._reports.open()[0] + first, stops_clock=True)
        self._clock.wind()

    def leave(self) -> None:
        self.session.close()

    def help(self) -> Script:
        draft = self._attempts.draft
        return (
            self.session.render(f"help.missing.{draft.missing}") if draft else self._reports.help()
        )

    def where(self) -> Script:
        return self._reports.where()

    def simpler_help(self) -> Script:
        draft = self._attempts.draft
        return self.session.render("help.simpler") if draft and draft.missing == "code" else ()

    def menu(self) -> Script:
        return self._reports.menu() + self.help()

    @property
    def command_groups(self) -> tuple[object, ...]:
        return self._groups

    def move_on(self, heard: Heard) -> None:
        """After a lock, "go on" is for the next shelf."""
        state = self.session.state
        if self._reader.has_more:
            self.obey(self._reader.on_next_part, heard)
        elif state.aside and state.open and not (state.shelf_in_hand or self._reader.has_reading):
            self.obey(self._finder.on_any_shelf, heard)
        else:
            super().move_on(heard)

    def on_code(self, heard: Heard) -> None:
        """At a lock with numbered things, "and seven?" is a move, unless a code was asked for."""
        if self._attempts.draft or not self._handling.by_numbers(heard.meaning["code"]):
            self._attempts.on_code(heard)

    def on_next_part(self, heard: Heard) -> None:
        """Between locks, "the next one" is a shelf."""
        between = not (self._reader.has_reading or self.session.state.shelf_in_hand)
        (
            self._finder.on_any_shelf
            if between and self.session.state.open
            else self._reader.on_next_part
        )(heard)

    def on_read_all(self, heard: Heard) -> None:
        at_the_end = self.session.state.over and not self._reader.has_reading
        (self._door.on_story if at_the_end else self._reader.on_read_all)(heard)

    def on_cancel(self, heard: Heard) -> None:
        if self._attempts.draft:
            self._attempts.forget()
            self.context.say(self.session.render("ask.declined"), stops_clock=True)
        else:
            self.context.default_handler(heard)

    def on_ending(self, heard: Heard) -> None:
        self.context.say(ending(self.session))

    def on_play_again(self, heard: Heard) -> None:
        self._again()

    def obey(self, handler: Handler, heard: Heard) -> None:
        self._hinted = heard.meaning.name in ("hint", "hint_for", "door_hint")
        try:
            if heard.meaning.name == "name" and self._attempts.answers(heard):
                handler = self._attempts.on_try
            elif not find_handler([self._attempts], heard.meaning.name):
                self._attempts.beside(heard)
            handler(heard)
        except IllegalAction as refusal:
            self.context.say(self._refused(refusal.reason), stops_clock=True)

    def _refused(self, reason: str) -> Script:
        state = self.session.state
        if state.over and reason != "no_reading":
            reason = "over"
        elif reason == "no_shelf_in_hand" and not state.open:
            return self._reports.open()[0]
        shelf = state.open[0].name if state.open else ""
        return self.session.render(f"refused.{reason}", shelf=shelf)
