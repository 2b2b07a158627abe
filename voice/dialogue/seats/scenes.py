"""Which game a scene is, found without loading any game's code before the greeting."""

from typing import TYPE_CHECKING, cast

from voice.dialogue.core import Scene

if TYPE_CHECKING:
    from voice.dialogue.labyrinth.race import Race
    from voice.dialogue.library.scene import LibraryScene


def as_race(scene: Scene) -> "Race | None":
    return cast("Race", scene) if scene.game == "labyrinth" else None


def as_library(scene: Scene) -> "LibraryScene | None":
    return cast("LibraryScene", scene) if scene.game == "library" else None
