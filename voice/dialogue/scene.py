"""A scene: one place in the dialogue, such as the greeting or a game."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from voice.language import Heard, Moment
from voice.script import Script, spoken

if TYPE_CHECKING:
    from voice.dialogue.desk import Desk

Handler = Callable[[Heard], object]


def examples(script: Script) -> list[str]:
    """The things to say that a script holds. They stand in double quotes."""
    return [found.strip(" .,") for found in re.findall(r'"([^"]+)"', spoken(script))]


class Scene:
    """The intent `draw` goes to the method `on_draw(heard)`, once the Keeper is sure of it.

    A scene may also take over any intent of `always.toml`, such as `hint`, `status`, `rules`,
    `repeat`, `cancel` or `continue`, and hand it back with `desk.as_usual(heard)`.
    """

    ambience: Literal["labyrinth", "library"] | None = None

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk

    @property
    def moment(self) -> Moment:
        """The scene's own grammar files and names. The Keeper adds those that are always live."""
        raise NotImplementedError

    def help(self) -> Script:
        """What can be said now. Each example stands in double quotes, and must be understood."""
        raise NotImplementedError

    def where(self) -> Script:
        """The answer to "where am I?", and to "status" if the scene has no other."""
        raise NotImplementedError

    def enter(self) -> None:
        """The scene has become the one in play."""

    def leave(self) -> None:
        """Another scene follows, or the program ends. Close the journal."""

    @property
    def saving(self) -> bool:
        """Whether a game here can be resumed after leaving."""
        return False

    @property
    def expects_answer(self) -> bool:
        """Whether words that aren't understood were probably meant for the Keeper."""
        return False

    def simpler(self) -> Script:
        """The last help for a player who keeps being misheard, such as "digit by digit"."""
        return ()

    def choices(self) -> list[str]:
        """The lines that the arrow keys step through, and that Enter then types."""
        return list(dict.fromkeys(examples(self.help())))

    def handler(self, intent: str) -> Handler | None:
        found: Handler | None = getattr(self, f"on_{intent}", None)
        return found

    def ignores(self, heard: Heard) -> bool:
        """Whether words that have an intent are table talk all the same."""
        return False

    def unsure(self, heard: Heard) -> bool:
        """Deal with words that were rejected, doubtful, or costly and spoken over the Keeper.

        Return False to leave them to the Keeper, which asks "did you say ...?" where it should.
        """
        return False

    def reached(self, mark: str) -> None:
        """A mark in a script has been reached. It may be stale, if "continue" picked it up."""

    def fell_quiet(self) -> None:
        """The Keeper has said all that it had to say."""

    def pausing(self) -> Script:
        """Prepare for a pause, and return what the player must be told of its effect."""
        return ()

    def key(self, name: str) -> bool:
        """Take a key, such as a buzzer. Return False to leave it to the Keeper."""
        return False
