"""Replies to the questions, wishes and courtesies of `questions.toml`."""

from voice.dialogue.core.commands import CommonCommands
from voice.dialogue.core.context import DialogueContext
from voice.language import Heard


class Answers:
    """Each topic has its reply in `answers.toml`, and may have another for a kiosk."""

    def __init__(self, context: DialogueContext, commands: CommonCommands) -> None:
        self._context, self._commands = context, commands
        self._phrasebook = context.phrasebook("answers")

    def on_question(self, heard: Heard) -> None:
        topic = heard.meaning["topic"]
        public = self._context.public and topic in self._phrasebook.entry("public")
        self._commands.inform(self._phrasebook.render(f"public.{topic}" if public else topic))

    on_wish = on_question

    def on_courtesy(self, heard: Heard) -> None:
        """A word in passing, after which a reading goes on."""
        reply = self._phrasebook.render(heard.meaning["topic"])
        if self._context.asking and not self._context.paused:
            self._commands.inform(reply)
        else:
            self._context.say(reply, no_interrupt=True, stops_clock=True)
