"""Hints before a lock is tried, and its explanation after."""

from voice.dialogue.library.session import LibrarySession
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library import game
from voice.rules.library.outcomes import DOOR
from voice.script import Script


class Hints:
    """The handlers of hints. `wrong_clue_on` is the shelf last tried with a wrong clue."""

    def __init__(self, session: LibrarySession) -> None:
        self._session, self._render = session, session.render
        self.wrong_clue_on: str | None = None
        self.after_wrong_code = False

    def on_hint(self, heard: Heard) -> None:
        session = self._session
        clue = heard.meaning.get("clue")
        about = session.shelf_named(heard) or clue or self._in_hand()
        earlier = session.state.hints
        session.act(game.AskHint(about))
        name = game.hinted(session.state, about)
        paired = game.knows_clue(session.state, name)
        if name != DOOR:
            session.hold(name, clue)
        level, hints = session.state.hints[name], game.hints_of(session.state, name)
        skipped = level > earlier.get(name, 0) + 1
        told = hints[level - 1] if skipped else self._hint(name, level)
        if paired and level < len(hints):
            shelf = session.state.deal.shelf(name)
            told = self._render("hint.paired") + shelf.nudge + session.untried(shelf)
        last = self._render("hint.one_more") if level + 1 == len(hints) else ()
        session.explain(self._render("hint.sound") + told + last)

    on_hint_for = on_hint

    def on_door_hint(self, heard: Heard) -> None:
        game.check_door(self._session.state)
        self.on_hint(heard)

    def on_hints_again(self, heard: Heard) -> None:
        state = self._session.state
        name = game.hinted(state, self._in_hand())
        given = [self._hint(name, level + 1) for level in range(state.hints.get(name, 0))]
        self._session.explain(sum(given, ()) or self._render("hint.none_yet"))

    def on_why(self, heard: Heard) -> None:
        self._session.explain(self._why(self._session.shelf_named(heard)))

    def _why(self, name: str | None) -> Script:
        state = self._session.state
        if name is None and state.over:
            return state.deal.door.why + self._render("why.code", code=state.deal.door.code)
        if name is None and self.after_wrong_code:
            raise IllegalAction("still_open")
        if name is None and self.wrong_clue_on:
            return self._render("why.wrong_clue", look=state.deal.shelf(self.wrong_clue_on).look)
        name = name or next(reversed(list(state.aside)), None)
        if name is None or name not in state.aside:
            raise IllegalAction("no_why")
        shelf = state.deal.shelf(name)
        opening = self._render("why.lock", shelf=name, clue=shelf.clue)
        return opening + shelf.why + self._render("why.code", code=shelf.code)

    def _in_hand(self) -> str:
        """With empty hands, a hint is for the first open shelf."""
        state = self._session.state
        if state.at_door:
            return DOOR
        if about := state.held.shelf or state.held.clue:
            return about
        if not state.open:
            raise IllegalAction("none_open")
        return state.open[0].name

    def _hint(self, name: str, level: int) -> Script:
        hints = game.hints_of(self._session.state, name)
        key = "hint.last" if level == len(hints) else "hint.level"
        return self._render(key, level=level) + hints[level - 1]
