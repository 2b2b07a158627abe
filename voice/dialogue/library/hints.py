"""Hints before a lock is tried, and its explanation after."""

from voice.dialogue.library.visit import Visit
from voice.language import Heard
from voice.rules.engine import IllegalAction
from voice.rules.library import game
from voice.rules.library.outcomes import DOOR
from voice.script import Script


class Hints:
    """`wrong_clue_on` is the shelf of the last attempt, if that had the wrong clue."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._tell = visit, visit.tell
        self.wrong_clue_on: str | None = None

    def on_hint(self, heard: Heard) -> None:
        visit = self._visit
        clue = heard.meaning.get("clue")
        about = visit.shelf_named(heard) or clue or self._in_hand()
        visit.act(game.AskHint(about))
        name = game.hinted(visit.state, about)
        if name != DOOR:
            visit.hold(name, clue)
        level, hints = visit.state.hints[name], game.hints_of(visit.state, name)
        last = self._tell("hint.one_more") if level + 1 == len(hints) else ()
        visit.desk.say(self._tell("hint.sound") + self._hint(name, level) + last, free=True)

    on_hint_for = on_hint

    def on_door_hint(self, heard: Heard) -> None:
        game.check_door(self._visit.state)
        self.on_hint(heard)

    def on_hints_again(self, heard: Heard) -> None:
        state = self._visit.state
        name = game.hinted(state, self._in_hand())
        given = [self._hint(name, level + 1) for level in range(state.hints.get(name, 0))]
        self._visit.desk.say(sum(given, ()) or self._tell("hint.none_yet"), free=True)

    def on_why(self, heard: Heard) -> None:
        self._visit.desk.say(self._why(self._visit.shelf_named(heard)), free=True)

    def _why(self, name: str | None) -> Script:
        state = self._visit.state
        if name is None and state.over:
            return state.deal.door.why + self._tell("why.code", code=state.deal.door.code)
        if name is None and self.wrong_clue_on:
            return self._tell("why.wrong_clue", look=state.deal.shelf(self.wrong_clue_on).look)
        name = name or next(reversed(list(state.aside)), None)
        if name is None or name not in state.aside:
            raise IllegalAction("no_why")
        shelf = state.deal.shelf(name)
        opening = self._tell("why.lock", shelf=name, clue=shelf.clue)
        return opening + shelf.why + self._tell("why.code", code=shelf.code)

    def _in_hand(self) -> str:
        """With empty hands, a hint is for the first open shelf."""
        state = self._visit.state
        if state.at_door:
            return DOOR
        if about := state.held.shelf or state.held.clue:
            return about
        if not state.open:
            raise IllegalAction("none_open")
        return state.open[0].name

    def _hint(self, name: str, level: int) -> Script:
        hints = game.hints_of(self._visit.state, name)
        key = "hint.last" if level == len(hints) else "hint.level"
        return self._tell(key, level=level) + hints[level - 1]
