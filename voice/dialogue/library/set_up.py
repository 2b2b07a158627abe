"""Choosing the length of a visit, the clock and the rules, by voice."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.core import Scene, SceneContext
from voice.dialogue.start import Start
from voice.language import GrammarContext, Heard
from voice.script import Script


class LibrarySetUp(Scene):
    expects_answer = True
    grammar_context = GrammarContext.of("library_set_up")

    def __init__(
        self, context: SceneContext, start: Start, begin: Callable[[SceneContext, Start], None]
    ) -> None:
        super().__init__(context)
        self._start, self._begin = start, begin
        self._render = context.phrasebook("library/keeper").render

    def enter(self) -> None:
        offer = self._render("set_up.short" if self._start.short else "set_up.both")
        rules = self._render("set_up.is_gentle" if self._start.gentle else "set_up.gentle")
        self.context.say(offer + rules + self._question())

    def help(self) -> Script:
        return self._render("set_up.help")

    def where(self) -> Script:
        return self._render("set_up.where") + self._question()

    def on_length(self, heard: Heard) -> None:
        self._start = replace(self._start, short=heard.meaning["length"] == "short visit")
        self._set_options(heard)
        self.on_start(heard)

    def on_clock(self, heard: Heard) -> None:
        self._set_options(heard)
        told = self._render("set_up.timed" if self._start.clock else "set_up.untimed")
        self.context.say(told + self._question())

    def on_rule_set(self, heard: Heard) -> None:
        self._set_options(heard)
        told = self._render("set_up.is_gentle" if self._start.gentle else "set_up.is_printed")
        self.context.say(told + self._question())

    def on_start(self, heard: Heard) -> None:
        self._begin(self.context, self._start)

    def on_rules(self, heard: Heard) -> None:
        rules = self.context.phrasebook("home").render("rules.library")
        self.context.say(rules + self._question())

    def on_cancel(self, heard: Heard) -> None:
        self.context.main_menu()

    def _set_options(self, heard: Heard) -> None:
        if clock := heard.meaning.get("clock"):
            self._start = replace(self._start, clock=clock != "no clock")
        if rules := heard.meaning.get("rule_set"):
            self._start = replace(self._start, gentle=rules == "gentle rules")

    def _question(self) -> Script:
        return self._render("set_up.ready" if self._start.short else "set_up.which")
