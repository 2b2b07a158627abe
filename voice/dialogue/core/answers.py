"""Replies to the questions, wishes and courtesies of `questions.toml`."""

import re
from dataclasses import replace
from functools import partial

from voice.dialogue.core.commands import CommonCommands
from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import Question
from voice.dialogue.core.scene import find_handler
from voice.dialogue.core.settings_commands import field_of
from voice.language import Heard, Intent
from voice.script import Script, read_content

OFFER_SECONDS = 8.0
_MODES = {f"what is {mode} mode": mode for mode in ("patient", "company", "terse")} | {
    "do directions matter": "terse"
}


class Answers:
    """Each topic has its reply in `answers.toml`, and may have another for a kiosk."""

    def __init__(self, context: DialogueContext, commands: CommonCommands) -> None:
        self._context, self._commands = context, commands
        self._phrasebook = context.phrasebook("answers")

    def on_question(self, heard: Heard) -> None:
        topic = heard.meaning["topic"]
        public = self._context.public and topic in self._phrasebook.entry("public")
        reply = self._phrasebook.render(f"public.{topic}" if public else topic)
        self._reply(heard, reply, _MODES.get(topic))

    def _reply(self, heard: Heard, reply: Script, mode: str | None) -> None:
        if mode and self._may_offer(mode):
            switch_on = replace(heard, intent=Intent("mode", (("mode", mode),)))
            offer = reply + self._context.render("offer_mode")
            agreed = partial(self._context.default_handler, switch_on)
            question = Question(offer, agreed, timeout=OFFER_SECONDS, in_passing=True)
            self._context.ask(question, no_interrupt=True)
        else:
            self._commands.inform(reply)

    def _may_offer(self, mode: str) -> bool:
        """Whoever asks what a mode is may well want it. An open question is not put aside."""
        context = self._context
        free = not (context.public or context.asking or context.paused)
        return free and mode in _MODES.values() and not getattr(context.settings, mode)

    def on_wish(self, heard: Heard) -> None:
        if subjects := _subjects_in(heard.meaning.get("count_of") or ""):
            render = self._context.phrasebook("facts").render
            self._commands.inform(tuple(item for subject in subjects for item in render(subject)))
        else:
            self.on_question(heard)

    def on_rename(self, heard: Heard) -> None:
        """A lone player's name, given outside a race, is kept for the next."""
        rename = find_handler([self._context.menu], "rename")
        if rename and heard.meaning.get("name"):
            rename(heard)
            self._commands.inform(())
        else:
            self._commands.inform(
                self._phrasebook.render(f"rename.{'how' if rename else 'public'}")
            )

    def on_setting(self, heard: Heard) -> None:
        mode = heard.meaning["switch"]
        state = "on" if getattr(self._context.settings, field_of(mode)) else "off"
        self._reply(heard, self._phrasebook.render(f"setting.{state}", mode=mode), mode)

    def on_courtesy(self, heard: Heard) -> None:
        """A word in passing, after which a reading goes on."""
        reply = self._phrasebook.render(heard.meaning["topic"])
        if self._context.asking and not self._context.paused:
            self._commands.inform(reply)
        else:
            self._context.say(reply, no_interrupt=True, stops_clock=True)


def _subjects_in(words: str) -> list[str]:
    """The keys of `facts.toml` that are named, singly or in the plural."""
    named = re.findall(rf"\b({'|'.join(read_content('facts'))})s?\b", words)
    return list(dict.fromkeys(named))
