"""Whatever can cost time or a shelf: gathered, checked, read back, and done only on "yes"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice.dialogue.core import Handler, Question
from voice.dialogue.library.grammar_contexts import CORRECTION
from voice.dialogue.library.handling import digits_last_told
from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library import game
from voice.rules.library.outcomes import BLANK, DOOR, MadeGentle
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


_EMPTY = Draft(None, None, None)


class Attempts:
    """The handlers of attempts. `draft` is one that lacks something. `do` makes the move."""

    def __init__(self, session: LibrarySession, do: Callable[[game.Action], None]) -> None:
        self._session, self._do, self._render = session, do, session.render
        self.draft: Draft | None = None
        self._offered = self._unanswered = _EMPTY
        self._answered: set[tuple[str | None, str | None]] = set()

    def forget(self) -> None:
        self.draft = None
        self._session.context.clock.cancel("draft")

    def beside(self, heard: Heard) -> None:
        """Another command has come. The draft waits, unless the player has turned from it."""
        draft = self.draft
        if draft is None:
            return
        shelf, clue = self._session.shelf_named(heard), heard.meaning.get("clue")
        if (shelf and shelf != draft.shelf) or (clue and draft.clue and clue != draft.clue):
            self.forget()
            if draft.code:
                self._session.explain(self._render("ask.dropped", code=draft.code))
        else:
            self._wait(draft)

    def answers(self, heard: Heard) -> bool:
        """Whether a name said alone supplies what the draft lacks."""
        missing = self.draft.missing if self.draft else None
        return missing == "shelf" or (missing == "clue" and bool(heard.meaning.get("clue")))

    def on_try(self, heard: Heard) -> None:
        shelf, earlier = self._session.shelf_named(heard), self.draft or _EMPTY
        if shelf and earlier.shelf not in (None, shelf):
            earlier = _EMPTY
        shelf = shelf or earlier.shelf
        clue, code = (
            heard.meaning.get("clue") or earlier.clue,
            heard.meaning.get("code") or earlier.code,
        )
        draft = self._filled(Draft(shelf, clue, code))
        self._consider(draft if code else replace(draft, code=self._code_to_hand(draft.shelf)))

    on_try_code = on_code = on_try

    def on_try_notes(self, heard: Heard) -> None:
        draft = self._filled(self.draft or _EMPTY)
        if draft.shelf is None:
            raise IllegalAction("no_shelf_in_hand")
        digits = self._session.state.notes.get(draft.shelf) or self._code_to_hand(draft.shelf)
        if not digits or BLANK in digits:
            raise IllegalAction("notes_unfinished")
        self._consider(replace(draft, code=digits))

    def on_try_again(self, heard: Heard) -> None:
        """The attempt that was last read back, unless its shelf has gone since."""
        spent = self._offered.shelf in self._session.state.aside
        self._consider(self._filled(_EMPTY if spent else self._offered))

    def on_try_door(self, heard: Heard) -> None:
        self._consider(Draft(DOOR, None, heard.meaning.get("code") or self._code_to_hand(DOOR)))

    def on_draw(self, heard: Heard) -> None:
        game.decide(self._session.state, game.Draw())
        self._read_back(self._render("ask.draw"), game.Draw(), {})

    def on_give_up(self, heard: Heard) -> None:
        if self._session.state.at_door:
            raise IllegalAction("door_needs_code")
        action = game.GiveUp(self._session.shelf_meant(heard))
        game.decide(self._session.state, action)
        self._read_back(self._render("ask.give_up", shelf=action.shelf), action, {})

    def on_gentle(self, heard: Heard) -> None:
        if self._session.state.gentle:
            raise IllegalAction("gentle_already")
        game.decide(self._session.state, MadeGentle())
        self._read_back(self._render("ask.gentle"), MadeGentle(), {})

    def _code_to_hand(self, shelf: str | None) -> str | None:
        """For "try it": a code that was read back and not answered, noted, or told by a move."""
        state, unanswered = self._session.state, self._unanswered
        if unanswered.shelf == shelf:
            return unanswered.code
        noted = state.notes.get(shelf or "", "")
        fresh = noted and BLANK not in noted and (shelf, noted) not in self._answered
        if fresh and len(noted) == len(game.code_of(state, shelf or "")):
            return noted
        told = digits_last_told(state, shelf or "")
        return told if told and (shelf, told) not in self._answered else None

    def _filled(self, draft: Draft) -> Draft:
        """What wasn't named comes from the player's pairings, and then from their hands."""
        state = self._session.state
        if state.at_door and not (draft.shelf or draft.clue):
            return replace(draft, shelf=DOOR)
        paired = next((s for s, clue in state.pairs.items() if clue == draft.clue), None)
        shelf = draft.shelf or paired or state.held.shelf
        clue = draft.clue or (self._session.clue_for(shelf) if shelf else state.held.clue)
        return Draft(shelf, clue, draft.code)

    def _consider(self, draft: Draft, asked: bool = False) -> None:
        """A refusal leaves open whatever was `asked`: the draft's question, or a read-back."""
        state, context = self._session.state, self._session.context
        if state.over:
            raise IllegalAction("over")
        if draft.shelf == DOOR:
            game.check_door(state)
        elif draft.shelf:
            game.check_shelf(state, draft.shelf)
        if draft.clue:
            game.check_clue(state, draft.clue)
        wanted = game.code_of(state, draft.shelf) if draft.shelf else ""
        if draft.code and wanted and self._unfit(draft.code, wanted):
            if asked or self.draft:
                self._consider(replace(draft, code=None))
        elif draft.missing:
            if draft.shelf and draft.shelf != DOOR:
                self._session.hold(draft.shelf, draft.clue)
            self._wait(draft)
            context.say(self._render(f"ask.{draft.missing}", count=len(wanted)), stops_clock=True)
        else:
            self._offer(draft)

    def _wait(self, draft: Draft) -> None:
        self.forget()
        self.draft, context = draft, self._session.context
        if not context.typed:
            context.clock.after("draft", DRAFT_SECONDS, self.forget)

    def _unfit(self, code: str, wanted: str) -> bool:
        """Say why, if this lock could not take the code at all."""
        try:
            game.check_code(code, wanted)
        except IllegalAction as refusal:
            told = self._render(f"unfit.{refusal.reason}", given=len(code), count=len(wanted))
            self._session.explain(told)
            return True
        return False

    def _offer(self, draft: Draft) -> None:
        state, self._offered, self._unanswered = self._session.state, draft, draft
        shelf, clue, code = draft.shelf or "", draft.clue or "", draft.code or ""
        action = game.TryDoor(code) if shelf == DOOR else game.Attempt(shelf, clue, code)

        def corrected(heard: Heard) -> None:
            named = heard.meaning.get
            at = int(named("ordinal") or 0)
            digits = f"{code[: at - 1]}{named('digit')}{code[at:]}" if at else named("code")
            mended = Draft(shelf, named("clue") or draft.clue, digits or code)
            if named("agreed") and mended == draft:
                self._answer(action, agreed=True)
                return
            try:
                self._consider(mended, asked=True)
            except IllegalAction as refusal:
                self._session.explain(self._render(f"refused.{refusal.reason}"))
                self._consider(replace(mended, clue=None))

        corrections: dict[str, Handler] = {"correction": corrected, "other_digit": corrected}
        if shelf == DOOR:
            self._read_back(self._render("ask.door", code=code), action, corrections)
            return
        self._session.hold(shelf, clue)
        first = not (state.aside or {game.WRONG_CLUE, game.WRONG_CODE} & set(state.penalties))
        script = self._render("ask.warning") if first else ()
        if (shelf, clue) in state.ruled_out:
            script += self._render("ask.ruled_out")
        script += self._render("ask.attempt", shelf=shelf, clue=clue, code=code)
        answers = corrections | {"other_clue": corrected}
        self._read_back(script, action, answers)

    def _read_back(self, script: Script, action: game.Action, answers: dict[str, Handler]) -> None:
        context = self._session.context
        self.forget()
        question = Question(
            script,
            yes=lambda: self._answer(action, agreed=True),
            no=lambda: self._answer(action, agreed=False),
            timeout=None if context.typed else READ_BACK_SECONDS,
            lapsed=lambda: context.say(self._render("ask.lapsed"), stops_clock=True),
            costly=True,
            answers=answers,
        )
        context.ask(replace(question, grammar_context=CORRECTION) if answers else question)

    def _answer(self, action: game.Action, agreed: bool) -> None:
        self._answered.add((self._unanswered.shelf, self._unanswered.code))
        self._unanswered = _EMPTY
        if agreed:
            self._do(action)
        else:
            self._session.explain(self._render("ask.declined"))
