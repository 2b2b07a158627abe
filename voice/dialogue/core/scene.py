"""A scene, which is one place in the dialogue such as a menu or a game, and all that it may use."""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import Literal, Protocol

from voice.dialogue.core.clock import Clock
from voice.dialogue.core.questions import Handler, Question
from voice.dialogue.core.speech import Message
from voice.dialogue.settings import Settings
from voice.dialogue.store import Store
from voice.language import GrammarContext, Heard, Intent
from voice.script import Mark, Phrasebook, Script


class SceneContext(Protocol):
    """A scene's view of the dialogue. Scenes read the fields, and never set them.

    The clock and its timers stand still until a player can be heard, and during a pause, a fault
    and a question. A timer also waits while someone is speaking.
    """

    clock: Clock
    store: Store
    rng: Random
    today: date
    settings: Settings
    hearing: bool  # A microphone is live.
    text_mode: bool  # The player reads, and nothing is sounded.
    typed: bool  # The last command was typed.
    public: bool  # This is a kiosk, which keeps no settings, saves or records.
    seated: tuple[str, ...]  # The call signs of the players who have a phone in hand.
    quitting: bool
    default_handler: Handler  # What a command does when no scene handles it.

    @property
    def speaking(self) -> bool: ...

    @property
    def interrupted(self) -> bool:
        """Whether a voice has paused a message that is waiting to go on."""

    @property
    def asking(self) -> bool: ...

    @property
    def last_message(self) -> Script:
        """What "repeat" would say."""

    def phrasebook(self, name: str) -> Phrasebook:
        """The sentences of `voice/content/NAME.toml`."""

    def say(
        self,
        script: Script,
        *,
        resume_after: bool = False,
        stops_clock: bool = False,
        no_interrupt: bool = False,
    ) -> Message:
        """Speak after whatever is being said. In reply to a command, speak in its place.

        `resume_after`: if a command cuts this off, it goes on after the reply, so its marks are
        always reached. `stops_clock`: no time of play passes while it sounds. `no_interrupt`: it
        replaces nothing, and "repeat" passes over it.
        """

    def remark(self, script: Script) -> None:
        """Say something in passing, with `no_interrupt` and `stops_clock`."""

    def stop_speech(self) -> None:
        """Fall silent, and forget all that was still to come."""

    def ask(self, question: Question, *, no_interrupt: bool = False) -> None:
        """Ask in place of any open question. What this does not cut off goes on afterwards."""

    def close_question(self) -> None:
        """Close any open question, and call nothing."""

    def log_event(self, kind: str, /, **fields: object) -> None:
        """Write a line for `--events`. Append the move to its journal first."""

    def change_settings(self, **changes: object) -> None:
        """Change settings, and remember them."""

    def switch_scene(self, scene: "Scene") -> None:
        """Leave this scene, with its timers and its question, and enter another."""

    def main_menu(self) -> None: ...


def find_handler(groups: Iterable[object], intent: str) -> Handler | None:
    """The first method named `on_INTENT` among these objects."""
    return next(filter(None, (getattr(group, f"on_{intent}", None) for group in groups)), None)


class Scene:
    """The base of every scene. The intent `draw` goes to the method `on_draw(heard)`.

    A scene may also handle any intent of `always.toml`, such as `hint`, `rules` or `cancel`.
    """

    ambience: Literal["labyrinth", "library"] | None = None
    game = ""  # The name of the whole game that this scene is, if it is one.

    def __init__(self, context: SceneContext) -> None:
        self.context = context

    @property
    def grammar_context(self) -> GrammarContext:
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
    def at_break(self) -> bool:
        """Whether an offer, such as a download, would hold nothing up."""
        return False

    @property
    def expects_answer(self) -> bool:
        """Whether words that aren't understood were probably meant for the Keeper."""
        return False

    @property
    def command_groups(self) -> tuple[object, ...]:
        """The objects whose `on_INTENT` methods serve this scene. The first to have one wins."""
        return (self,)

    def obey(self, handler: Handler, heard: Heard) -> None:
        """Call one of the scene's handlers. Override this to act before or after each."""
        handler(heard)

    def simpler_help(self) -> Script:
        """The last help for a player who keeps being misheard, such as "digit by digit"."""
        return ()

    def menu(self) -> Script:
        """Sentences whose quoted examples are the choices for the arrow keys. It is not spoken."""
        return self.help()

    def free_text(self, line: str) -> Intent | None:
        """The intent of a typed line that no grammar can hold, such as one with a new name."""
        return None

    def is_table_talk(self, heard: Heard) -> bool:
        """Whether words that have an intent were meant for other players all the same."""
        return False

    def handle_unsure(self, heard: Heard) -> bool:
        """Deal with words that were rejected, doubtful, or costly and spoken over the Keeper.

        Return False to leave them to the `RepairPolicy`, which asks "did you say ...?".
        """
        return False

    def move_on(self, heard: Heard) -> None:
        """The player said "continue", and there is no speech to go back to."""
        self.context.say(self.where(), stops_clock=True)

    def pausing(self) -> Script:
        """Prepare for a pause, and return what the player must be told of its effect."""
        return ()

    def mark_reached(self, mark: Mark) -> None:
        """Speech has reached a mark. It may be stale, if "continue" picked it up."""

    def speech_ended(self) -> None:
        """The Keeper has said all that it had to say."""

    def key_pressed(self, name: str) -> None:
        """A key that stands for no command was pressed, such as a buzzer."""
