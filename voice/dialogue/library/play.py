"""The scene of a visit. Each group of commands has a part of its own, and this routes to them."""

from collections.abc import Callable

from voice.dialogue.library import moments
from voice.dialogue.library.attempts import Attempts
from voice.dialogue.library.door import Door
from voice.dialogue.library.ending import conclude, ending
from voice.dialogue.library.finder import Finder
from voice.dialogue.library.hints import Hints
from voice.dialogue.library.moves import Moves
from voice.dialogue.library.notebook import Notebook
from voice.dialogue.library.reader import Reader
from voice.dialogue.library.reports import Reports
from voice.dialogue.library.timekeeper import Timekeeper
from voice.dialogue.library.visit import Visit
from voice.dialogue.scene import Handler, Scene
from voice.language import Heard, Moment
from voice.rules.engine import IllegalAction
from voice.rules.library.game import code_of
from voice.script import Script


class Library(Scene):
    """`again` begins another visit, once this one is over."""

    ambience = "library"

    def __init__(self, visit: Visit, resumed: bool, again: Callable[[], None]) -> None:
        super().__init__(visit.desk)
        self.visit, self._resumed, self._again = visit, resumed, again
        self._table = moments.table(visit.state.deal)
        self._reader = reader = Reader(visit.desk)
        self._clock = Timekeeper(visit)
        notebook, hints, door = Notebook(visit), Hints(visit), Door(visit, reader)
        self._reports = Reports(visit, reader, notebook, self._clock)
        self._attempts = Attempts(visit, Moves(visit, reader, hints, door, self._clock).make)
        self._parts = (
            *(self, reader, self._clock, notebook, hints, door),
            *(self._reports, self._attempts, Finder(visit, reader)),
        )

    @property
    def moment(self) -> Moment:
        moment, draft = self._table.over(self._reader.moment), self._attempts.draft
        state = self.visit.state
        if state.over:
            return moments.OVER.over(moment)
        if draft and draft.shelf and draft.missing == "code":
            length = len(code_of(state, draft.shelf))
            return moments.CODE.over(Moment.of(code_length=[str(length)])).over(moment)
        if self.desk.typed and (state.at_door or (state.held.shelf and state.held.clue)):
            return moments.CODE.over(moment)  # Bare digits are table talk only when spoken.
        return moment

    @property
    def saving(self) -> bool:
        return not self.visit.state.over

    @property
    def expects_answer(self) -> bool:
        return self._attempts.draft is not None

    def enter(self) -> None:
        state, tell = self.visit.state, self.visit.tell
        if state.over:
            conclude(self.visit)
        elif self._resumed:
            self.desk.say(tell("begin.resumed") + self.where(), free=True)
        else:
            mark = tell("begin.mark", mark=state.deal.mark) if state.timed else ()
            opening = tell("begin.story") + tell("begin.task", total=len(state.deal.shelves)) + mark
            first = tell("begin.first", shelf=state.open[0].name)
            self.desk.say(opening + self._reports.open()[0] + first, free=True)
        self._clock.wind()

    def leave(self) -> None:
        self.visit.close()

    def help(self) -> Script:
        draft = self._attempts.draft
        return self.visit.tell(f"help.missing.{draft.missing}") if draft else self._reports.help()

    def where(self) -> Script:
        return self._reports.where()

    def simpler(self) -> Script:
        return self.visit.tell("help.simpler") if self._attempts.draft else ()

    def choices(self) -> list[str]:
        return list(dict.fromkeys(self._reports.choices() + super().choices()))

    def handler(self, intent: str) -> Handler | None:
        for part in self._parts:
            if method := getattr(part, f"on_{intent}", None):
                return lambda heard: self._obey(method, heard, part is self._attempts)
        return None

    def on_cancel(self, heard: Heard) -> None:
        if self._attempts.draft:
            self._attempts.forget()
            self.desk.say(self.visit.tell("ask.declined"), free=True)
        else:
            self.desk.as_usual(heard)

    def on_ending(self, heard: Heard) -> None:
        self.desk.say(ending(self.visit))

    def on_play_again(self, heard: Heard) -> None:
        self._again()

    def _obey(self, method: Handler, heard: Heard, is_attempt: bool) -> None:
        try:
            if heard.meaning.name == "name" and self._attempts.answers(heard):
                method = self._attempts.on_try
            elif not is_attempt:
                self._attempts.beside(heard)
            method(heard)
        except IllegalAction as refusal:
            self.desk.say(self._refused(refusal.reason), free=True)

    def _refused(self, reason: str) -> Script:
        state = self.visit.state
        if state.over and reason != "no_reading":
            reason = "over"
        elif reason == "no_shelf_in_hand" and not state.open:
            return self._reports.open()[0]
        shelf = state.open[0].name if state.open else ""
        return self.visit.tell(f"refused.{reason}", shelf=shelf)
