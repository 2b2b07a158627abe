"""The further request in a breath such as "read the shelf, and then the clue"."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import PLAIN_ANSWERS
from voice.language import Grammar, Heard
from voice.language.typed import read_line

_SETTINGS = ("faster", "slower", "louder", "quieter", "level", "clock", "rivals", "alone")


class FurtherRequest:
    """Holds it until the first has had its reply, and reads it as a line of that later moment.

    It follows a setting or a change of scene at once. Any other command calls it off.
    """

    def __init__(
        self,
        context: DialogueContext,
        grammar: Callable[[], Grammar],
        route: Callable[[Heard], bool],
    ) -> None:
        self._context, self._grammar, self._route = context, grammar, route
        self._waiting: Heard | None = None

    def take(self, heard: Heard) -> bool:
        """Route what was heard, and tell whether it was obeyed."""
        context, scene = self._context, self._context.scene
        doubt = context.questions.top
        if doubt and doubt.is_repair and not heard.then.lower().startswith("and "):
            heard = replace(heard, then="") if heard.text == "yes" else heard  # "Yes, the diary."
        if not self._route(heard):
            return False
        if heard.then or heard.meaning.name not in PLAIN_ANSWERS[:2]:
            self._waiting = heard if heard.then else None
        moved = context.scene is not scene and not context.asking
        if (heard.meaning.name in _SETTINGS or moved) and not context.text_mode:
            self._follow()  # A printed reply can't be cut short, so there it waits its turn.
        return True

    def settle(self) -> None:
        context = self._context
        if not (context.speaking or context.asking):
            self._follow()

    def _follow(self) -> None:
        first, self._waiting = self._waiting, None
        if first is None or self._context.quitting:
            return
        read, now = read_line(first.then, self._grammar()), self._context.clock.now
        if read.intent is None:
            return  # Such as "on my own", after a game that has no such choice.
        intent = replace(read.intent, addressed=first.meaning.addressed)
        self.take(replace(read, intent=intent, source=first.source, began=now, ended=now))
