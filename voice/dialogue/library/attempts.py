"""Whatever can cost time or a shelf: gathered, checked, read back, and done only on "yes"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice.dialogue.library.moments import CORRECTION
from voice.dialogue.library.visit import Visit
from voice.dialogue.question import Question
from voice.dialogue.scene import Handler
from voice.language import Heard
from voice.rules.engine import Refused
from voice.rules.library import game
from voice.rules.library.outcomes import BLANK, DOOR
from voice.script import Script

# Past these, a "yes" or a number is more likely table talk than an answer.
READ_BACK_SECONDS = 20.0
DRAFT_SECONDS = 45.0


@dataclass(frozen=True)
class Draft:
    """An attempt, perhaps with something still missing. `shelf` may be `DOOR`."""

    shelf: str | None
    clue: str | None
    code: str | None

    @property
    def missing(self) -> str | None:
        if not self.shelf:
            return "shelf"
        if not self.clue and self.shelf != DOOR:
            return "clue"
        return None if self.code else "code"


class Attempts:
    """`draft` is set while the Keeper waits for what is missing. `do` makes a confirmed move."""

    def __init__(self, visit: Visit, do: Callable[[game.Action], None]) -> None:
        self._visit, self._do, self._tell = visit, do, visit.tell
        self.draft: Draft | None = None

    def forget(self) -> None:
        self.draft = None
        self._visit.desk.clock.cancel("draft")

    def on_try(self, heard: Heard) -> None:
        earlier = self.draft or Draft(None, None, None)
        self.forget()
        shelf = self._visit.shelf_named(heard) or earlier.shelf
        clue, code = (
            heard.meaning.get("clue") or earlier.clue,
            heard.meaning.get("code") or earlier.code,
        )
        self._consider(self._filled(Draft(shelf, clue, code)))

    on_try_code = on_code = on_try

    def on_try_notes(self, heard: Heard) -> None:
        self.forget()
        draft = self._filled(Draft(None, None, None))
        if draft.shelf is None:
            raise Refused("no_shelf_in_hand")
        digits = self._visit.state.notes.get(draft.shelf, "")
        if not digits or BLANK in digits:
            raise Refused("notes_unfinished")
        self._consider(replace(draft, code=digits))

    def on_try_door(self, heard: Heard) -> None:
        self.forget()
        self._consider(Draft(DOOR, None, heard.meaning.get("code")))

    def on_draw(self, heard: Heard) -> None:
        game.decide(self._visit.state, game.Draw())
        self._read_back(self._tell("ask.draw"), game.Draw(), {})

    def _filled(self, draft: Draft) -> Draft:
        """What wasn't named comes from the player's pairings, and then from their hands."""
        state = self._visit.state
        if state.at_door and not (draft.shelf or draft.clue):
            return replace(draft, shelf=DOOR)
        paired = next((s for s, clue in state.pairs.items() if clue == draft.clue), None)
        shelf = draft.shelf or paired or state.held.shelf
        clue = draft.clue or (self._visit.clue_for(shelf) if shelf else state.held.clue)
        return Draft(shelf, clue, draft.code)

    def _consider(self, draft: Draft) -> None:
        state, desk = self._visit.state, self._visit.desk
        if state.over:
            raise Refused("over")
        if draft.shelf == DOOR:
            game.check_door(state)
        elif draft.shelf:
            game.check_shelf(state, draft.shelf)
        if draft.clue:
            game.check_clue(state, draft.clue)
        wanted = game.code_of(state, draft.shelf) if draft.shelf else ""
        if draft.code and wanted and self._unfit(draft.code, wanted):
            return
        if draft.missing:
            self.draft = draft
            desk.clock.after("draft", DRAFT_SECONDS, self.forget)
            desk.say(self._tell(f"ask.{draft.missing}", count=len(wanted)), free=True)
        else:
            self._offer(draft)

    def _unfit(self, code: str, wanted: str) -> bool:
        """Say why, if this lock could not take the code at all."""
        try:
            game.check_code(code, wanted)
        except Refused as refusal:
            told = self._tell(f"unfit.{refusal.reason}", given=len(code), count=len(wanted))
            self._visit.desk.say(told, free=True)
            return True
        return False

    def _offer(self, draft: Draft) -> None:
        state = self._visit.state
        shelf, clue, code = draft.shelf or "", draft.clue or "", draft.code or ""

        def corrected(heard: Heard) -> None:
            named = heard.meaning.get
            self._consider(Draft(shelf, named("clue") or draft.clue, named("code") or code))

        if shelf == DOOR:
            script, action = self._tell("ask.door", code=code), game.TryDoor(code)
            self._read_back(script, action, {"correction": corrected})
            return
        self._visit.hold(shelf, clue)
        first = not state.aside and game.WRONG_CLUE not in state.penalties
        script = self._tell("ask.warning") if first else ()
        if (shelf, clue) in state.ruled_out:
            script += self._tell("ask.ruled_out")
        script += self._tell("ask.attempt", shelf=shelf, clue=clue, code=code)
        answers: dict[str, Handler] = {"correction": corrected, "other_clue": corrected}
        self._read_back(script, game.Attempt(shelf, clue, code), answers)

    def _read_back(self, script: Script, action: game.Action, answers: dict[str, Handler]) -> None:
        desk = self._visit.desk
        question = Question(
            script,
            yes=lambda: self._do(action),
            no=lambda: desk.say(self._tell("ask.declined"), free=True),
            patience=None if desk.typed else READ_BACK_SECONDS,
            lapsed=lambda: desk.say(self._tell("ask.lapsed"), free=True),
            costly=True,
            answers=answers,
        )
        desk.ask(replace(question, moment=CORRECTION) if answers else question)
