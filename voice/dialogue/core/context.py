"""The state of one dialogue. Scenes see only its `SceneContext` side."""

from collections.abc import Callable
from datetime import date
from random import Random

from msgspec.structs import replace

from voice.dialogue.core.clock import Clock
from voice.dialogue.core.questions import Handler, QuestionStack
from voice.dialogue.core.replies import Replies
from voice.dialogue.core.scene import Scene, SceneContext
from voice.dialogue.core.speech import SpeechQueue
from voice.dialogue.protocol import Ambience, Configure, Effect, LogEvent
from voice.dialogue.settings import Settings
from voice.dialogue.store import Store
from voice.script import Phrasebook, Script, read_content


class DialogueContext:
    """The scene in play, the speech, the questions and the pause. `SceneContext` has the details.

    `menu` makes the scene that "main menu" leads to, and `default` is the router's last resort.
    """

    def __init__(
        self,
        store: Store,
        settings: Settings,
        rng: Random,
        today: date,
        *,
        public: bool,
        menu: Callable[[SceneContext], Scene],
        default: Handler,
    ) -> None:
        self.store, self.settings, self.rng, self.today = store, settings, rng, today
        self.public, self.default_handler = public, default
        self.hearing = self.text_mode = self.typed = self.quitting = self._paused = False
        self.recogniser = ""
        self.seated: tuple[str, ...] = ()
        self.effects: list[Effect] = []
        self.clock = Clock()
        self.speech = SpeechQueue(self.effects.append)
        self.replies = Replies(self.speech, lambda: self.settings.terse)
        self.questions = QuestionStack(
            self.speech,
            self.replies,
            lambda: self._paused,
            lambda: self.remark(self.render("cancelled")),
        )
        self.say, self.ask = self.replies.say, self.questions.ask
        self._phrasebooks: dict[str, Phrasebook] = {}
        self.render = self.phrasebook("keeper").render
        self.scene = Scene(self)
        self.menu = menu(self)

    @property
    def speaking(self) -> bool:
        return self.speech.sounding is not None

    @property
    def interrupted(self) -> bool:
        return self.speech.unfinished

    @property
    def asking(self) -> bool:
        return self.questions.top is not None

    @property
    def last_message(self) -> Script:
        return self.replies.history[-1] if self.replies.history else ()

    @property
    def paused(self) -> bool:
        return self._paused

    def pause(self) -> None:
        self._paused = True
        effect = self.scene.pausing()
        self.speech.hold()
        self.speech.park(True)
        self.say(effect + self.render("paused"), no_interrupt=True)

    def unpause(self) -> None:
        self._paused = False

    def phrasebook(self, name: str) -> Phrasebook:
        if name not in self._phrasebooks:
            self._phrasebooks[name] = Phrasebook(read_content(name), self.rng)
        return self._phrasebooks[name]

    def remark(self, script: Script) -> None:
        self.say(script, no_interrupt=True, stops_clock=True)

    def stop_speech(self) -> None:
        self.speech.clear()

    def close_question(self) -> None:
        self.questions.close()

    def log_event(self, kind: str, /, **fields: object) -> None:
        self.effects.append(LogEvent(kind, fields))

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.keep_settings(changes)
        self.effects.append(Configure(self.settings))

    def switch_scene(self, scene: Scene) -> None:
        before = self.scene
        before.leave()
        self.unpause()
        self.questions.close()
        self.clock.cancel_all()
        self.speech.abandon()
        self.scene = scene
        if scene.ambience != before.ambience:
            self.effects.append(Ambience(scene.ambience))
        scene.enter()

    def main_menu(self) -> None:
        self.switch_scene(self.menu)
