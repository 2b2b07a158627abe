"""One easy lock with its clue, for a passer-by. A wrong code costs nothing."""

from collections.abc import Callable

from voice.dialogue.core import Scene, SceneContext
from voice.language import GrammarContext, Heard
from voice.rules.library.dealer import EASY
from voice.rules.library.families import FAMILIES
from voice.script import Script, read_content


class LockTaster(Scene):
    ambience = "library"
    expects_answer = True

    def __init__(self, context: SceneContext, done: Callable[[], None]) -> None:
        super().__init__(context)
        family = context.rng.choice([family for family in FAMILIES if family.effort == EASY])
        words = read_content(f"locks/{family.name}")
        self.puzzle = family.deal(context.rng, words)
        self._name, self._done = words["name"], done
        self._render = context.phrasebook("library/keeper").render
        self._hints = 0
        length = [str(len(self.puzzle.code))]
        self._grammar_context = GrammarContext.of(
            "library_code", "library_taster", code_length=length
        )

    @property
    def grammar_context(self) -> GrammarContext:
        return self._grammar_context

    def enter(self) -> None:
        self._ask(self._render("taster.begin") + self._half("shelf") + self._half("clue"))

    def help(self) -> Script:
        return self._render("taster.help")

    def where(self) -> Script:
        return self._render("taster.where") + self._question()

    def simpler_help(self) -> Script:
        return self._render("help.simpler")

    def on_rules(self, heard: Heard) -> None:
        self.context.say(self._render("taster.begin") + self.help())

    def on_reread(self, heard: Heard) -> None:
        self._ask(self._half(heard.meaning["half"]))

    def on_hint(self, heard: Heard) -> None:
        self._hints = min(self._hints + 1, len(self.puzzle.hints))
        self.context.log_event("hint", shelf=self._name, level=self._hints)
        self.context.say(self._render("hint.sound") + self.puzzle.hints[self._hints - 1])

    def on_code(self, heard: Heard) -> None:
        code = heard.meaning["code"]
        if code == self.puzzle.code:
            self.context.log_event("lock_opened", shelf=self._name)
            self._finish(self._render("taster.right", code=code))
        elif len(code) == len(self.puzzle.code):
            self.context.say(self._render("taster.wrong", code=code))
        else:
            self.context.say(self._question())

    def on_give_up(self, heard: Heard) -> None:
        self._finish(self.puzzle.why + self._render("why.code", code=self.puzzle.code))

    def _half(self, half: str) -> Script:
        parts = self.puzzle.shelf if half == "shelf" else self.puzzle.clue
        return self._render(f"taster.{half}") + sum(parts, ())

    def _question(self) -> Script:
        return self._render("ask.code", count=len(self.puzzle.code))

    def _ask(self, before: Script) -> None:
        self.context.say(before + self._question())

    def _finish(self, script: Script) -> None:
        self.context.say(script)
        self._done()
