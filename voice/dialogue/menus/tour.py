"""The tour of the sounds, a few at a time."""

from voice.dialogue.core import Scene, SceneContext
from voice.language import GrammarContext, Heard
from voice.script import Pause, Say, Script, Sound

_GAP = Pause(0.35)


class Tour(Scene):
    """The scene that plays each sound after its meaning."""

    expects_answer = True
    grammar_context = GrammarContext.of("home_tour")

    def __init__(self, context: SceneContext) -> None:
        super().__init__(context)
        self._phrasebook = context.phrasebook("tour")
        self._parts: list[dict[str, str]] = self._phrasebook.entry("parts")
        self._at = 0

    def enter(self) -> None:
        muted = () if self.context.settings.effects_volume else self._phrasebook.render("muted")
        self.context.say(self._phrasebook.render("opening", count=len(self._parts)) + muted)
        self._play()

    def help(self) -> Script:
        return self._phrasebook.render("help")

    def where(self) -> Script:
        return self._phrasebook.render("where", part=self._at + 1, count=len(self._parts))

    def on_next(self, heard: Heard) -> None:
        if self._at + 1 == len(self._parts):
            self.context.main_menu()
        else:
            self._at += 1
            self._play()

    def on_continue(self, heard: Heard) -> None:
        if self.context.interrupted:
            self.context.default_handler(heard)
        else:
            self.on_next(heard)

    def on_back(self, heard: Heard) -> None:
        self._at = max(self._at - 1, 0)
        self._play()

    def on_cancel(self, heard: Heard) -> None:
        self.context.stop_speech()
        self.context.main_menu()

    def _play(self) -> None:
        script: Script = ()
        for name, words in self._parts[self._at].items():
            script += (Say(words),) if name == "title" else (Say(words), Sound(name), _GAP)
        last = self._at + 1 == len(self._parts)
        ending = "last" if last else "more" if self._at else "first"
        self.context.say(script + self._phrasebook.render(ending))
