"""The rules of the library: what each action leads to, or why it is refused."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice.rules.engine import Game, IllegalAction
from voice.rules.library import outcomes as o
from voice.rules.library.deal import Shelf
from voice.rules.library.state import State, apply
from voice.script import Script

WRONG_CLUE = o.Penalty(5, "wrong_clue")
WRONG_CODE = o.Penalty(5, "wrong_code")
EXTRA_SHELF = o.Penalty(10, "extra_shelf")
WRONG_DOOR = o.Penalty(10, "wrong_door")


@dataclass(frozen=True)
class Attempt:
    shelf: str
    clue: str
    code: str


@dataclass(frozen=True)
class TryDoor:
    code: str


@dataclass(frozen=True)
class GiveUp:
    """Under the gentle rules: hear a lock's code, and lose the lock."""

    shelf: str


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class AskHint:
    """For a shelf, a clue or `DOOR`."""

    about: str


Action = Attempt | TryDoor | GiveUp | Draw | AskHint | o.Jotting


def decide(state: State, action: Action) -> Sequence[o.Outcome]:
    if state.over:
        raise IllegalAction("over")
    match action:
        case Attempt():
            return _attempt(state, action)
        case TryDoor(code):
            check_door(state)
            check_code(code, state.deal.door.code)
            right = code == state.deal.door.code
            return [o.Escaped(True)] if right else [WRONG_DOOR, o.Escaped(False)]
        case GiveUp(shelf):
            check_shelf(state, shelf)
            if not state.gentle:
                raise IllegalAction("not_gentle")
            return [o.LockFailed(shelf)]
        case Draw():
            if not state.stack:
                raise IllegalAction("stack_empty")
            return [EXTRA_SHELF, o.ShelfDrawn(state.stack[0].name)]
        case AskHint(about):
            name = hinted(state, about)
            level = min(
                max(state.hints.get(name, 0), _hints_needless(state, name)) + 1,
                len(hints_of(state, name)),
            )
            return [o.HintGiven(name, level)]
        case o.Paired(shelf, clue) | o.RuledOut(shelf, clue):
            check_shelf(state, shelf)
            check_clue(state, clue)
    return [action]


def _attempt(state: State, attempt: Attempt) -> list[o.Outcome]:
    shelf = check_shelf(state, attempt.shelf)
    check_clue(state, attempt.clue)
    check_code(attempt.code, shelf.code)
    if attempt.clue != shelf.clue:
        return [WRONG_CLUE, o.RuledOut(shelf.name, attempt.clue)]
    if attempt.code != shelf.code:
        return [WRONG_CODE] if state.gentle else [o.LockFailed(shelf.name)]
    return [o.LockOpened(shelf.name), *(o.ShelfDrawn(top.name) for top in state.stack[:1])]


def _hints_needless(state: State, name: str) -> int:
    """How many hints tell only what the player has done: found the clue, or taken to the roads."""
    if name == o.DOOR:
        return int(bool(state.deal.story and state.road))
    shelf = state.deal.shelf(name)
    return int(knows_clue(state, name) and shelf.nudge in shelf.hints)


def knows_clue(state: State, name: str) -> bool:
    """Whether a shelf's hints can go straight to its nudge, as the player has the right clue."""
    if name == o.DOOR:
        return False
    shelf = state.deal.shelf(name)
    return bool(shelf.nudge) and state.has_clue(shelf)


def check_shelf(state: State, name: str) -> Shelf:
    """The shelf, if it is open."""
    for shelf in state.open:
        if shelf.name == name:
            return shelf
    if name in state.aside:
        raise IllegalAction("shelf_aside")
    raise IllegalAction("shelf_stacked" if any(s.name == name for s in state.stack) else "no_shelf")


def check_clue(state: State, name: str) -> None:
    if all(clue.name != name for clue in state.deal.clues):
        raise IllegalAction("no_clue")
    if all(clue.name != name for clue in state.clues):
        raise IllegalAction("clue_spent")


def check_door(state: State) -> None:
    if not state.at_door:
        raise IllegalAction("door_barred")


def check_code(code: str, wanted: str) -> None:
    """Whether the lock could take this code at all."""
    if not set(code) <= set("123456789"):
        raise IllegalAction("zero")
    if len(code) != len(wanted):
        raise IllegalAction("length")


def hinted(state: State, about: str) -> str:
    """The open shelf, or the door, whose hints are meant."""
    if about == o.DOOR:
        check_door(state)
        return about
    if all(clue.name != about for clue in state.deal.clues):
        return check_shelf(state, about).name
    check_clue(state, about)
    if state.deal.shelf_of(about) in state.stack:
        raise IllegalAction("clue_waits")
    return state.deal.shelf_of(about).name


def code_of(state: State, name: str) -> str:
    return state.deal.door.code if name == o.DOOR else state.deal.shelf(name).code


def hints_of(state: State, name: str) -> tuple[Script, ...]:
    return state.deal.door.hints if name == o.DOOR else state.deal.shelf(name).hints


LIBRARY: Game[State, Action, o.Outcome] = Game(decide, apply)
