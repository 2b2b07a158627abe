"""Keys that act alone: short cuts for common commands, and a menu of what can be said."""

from collections.abc import Callable

from voice.dialogue.core.context import DialogueContext
from voice.language import Grammar, Intent, words_of
from voice.script import choices_in

_WHEN_PAUSED = ("continue", "home", "quit")
_AFTER_THE_SCENES = ("help", "settings", "quit")


class KeyCommands:
    """Turns keys into intents. The grammar files say which key stands for which."""

    def __init__(
        self,
        context: DialogueContext,
        grammar: Callable[[], Grammar],
        send: Callable[[Intent], None],
    ) -> None:
        self._context, self._grammar, self._send = context, grammar, send
        self._chosen: str | None = None

    def press(self, name: str) -> None:
        context = self._context
        if name in ("up", "down"):
            self._step(1 if name == "down" else -1)
        elif name == "enter":
            self._choose()
        elif name == "typing":
            context.typed = True
            context.scene.key_pressed(name)
        elif intent := self._grammar().intent_of_key(name):
            self._send(intent)
        elif not context.paused:
            with context.replies.turn():
                context.scene.key_pressed(name)

    def choices(self) -> dict[str, Intent]:
        """The menu of the moment: each choice's label, and what it means."""
        context, grammar = self._context, self._grammar()
        own: dict[str, Intent | None] = {}
        names: tuple[str, ...] = _AFTER_THE_SCENES
        if context.paused:
            names = _WHEN_PAUSED
        elif context.asking:
            names = ("yes", "no", *names)
        else:
            labels = (label.lower() for label in choices_in(context.scene.menu()))
            own = {label: grammar.parse(words_of(label)) for label in labels}
        common = {intent.text: intent for intent in map(grammar.intent_named, names) if intent}
        return {label: intent for label, intent in (own | common).items() if intent}

    def _step(self, way: int) -> None:
        context, labels = self._context, list(self.choices())
        at = labels.index(self._chosen) + way if self._chosen in labels else min(way, 0)
        self._chosen = labels[at % len(labels)]
        with context.replies.turn():
            context.speech.drop()
            named = context.render("choice", label=self._chosen)
            context.remark(named)

    def _choose(self) -> None:
        """With nothing chosen, Enter only names the first choice, so that it never costs."""
        chosen, self._chosen = self._chosen, None
        if chosen is not None and (intent := self.choices().get(chosen)):
            self._send(intent)
        else:
            self._step(1)
