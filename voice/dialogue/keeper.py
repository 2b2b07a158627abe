"""The Keeper: it is told what happened, and answers with what to play, write and change."""

from collections.abc import Callable, Mapping
from dataclasses import replace as with_fields
from datetime import date
from functools import partial
from random import Random

from msgspec.structs import replace

from voice.dialogue import protocol
from voice.dialogue.core.asides import without_asides
from voice.dialogue.core.commands import CommonCommands
from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.floor import Floor
from voice.dialogue.core.further import FurtherRequest
from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.core.keys import KeyCommands
from voice.dialogue.core.offers import Offers
from voice.dialogue.core.router import IntentRouter
from voice.dialogue.core.scene import Scene, SceneContext
from voice.dialogue.core.settings_commands import SettingsCommands
from voice.dialogue.menus.main_menu import MainMenu, begin
from voice.dialogue.protocol import Effect, InputEvent
from voice.dialogue.settings import LOUDEST, Settings
from voice.dialogue.start import Start
from voice.dialogue.store import Store
from voice.language import GrammarContext, Heard, Intent, grammar_for, words_of
from voice.language.typed import LONGEST_LINE, read_line
from voice.script import Mark, Say, Script, Sound


class Keeper:
    """The `Dialogue` of one player or table. `overrides` are settings for this run only.

    A kiosk passes `menu`, which stands in for the greeting and the main menu, and `volumes`,
    the quietest and loudest that a visitor may choose.
    """

    def __init__(
        self,
        store: Store,
        start: Start,
        rng: Random,
        today: date,
        overrides: Mapping[str, object] | None = None,
        *,
        menu: Callable[[SceneContext], Scene] | None = None,
        volumes: tuple[int, int] = (1, LOUDEST),
    ) -> None:
        straight_in = {"company": False} if start.game else {}
        context = self.context = DialogueContext(
            store,
            replace(store.settings(), **{**straight_in, **(overrides or {})}),
            rng,
            today,
            public=menu is not None,
            menu=menu or partial(MainMenu, greet=start.game is None),
            default=lambda heard: self.router.default(heard),
        )
        self._start = start
        self._commands = CommonCommands(context)
        settings = SettingsCommands(context, *volumes)
        self.router: IntentRouter = IntentRouter(context, self._commands, settings)
        self.keys = KeyCommands(context, lambda: grammar_for(self.grammar_context), self._keyed)
        self._requests = FurtherRequest(
            context, lambda: grammar_for(self.grammar_context), self.router.route
        )
        self._floor = Floor(context)
        self._offers = Offers(context)
        self._notices: list[Script] = []
        self._faults: set[str] = set()
        self._started = self._ready = self._over = self._addressed = False

    @property
    def settings(self) -> Settings:
        return self.context.settings

    @property
    def grammar_context(self) -> GrammarContext:
        context = self.context
        own = context.scene.grammar_context if self._started else GrammarContext(())
        return live(context.questions.over(own), asking=context.asking, public=context.public)

    @property
    def deadline(self) -> float | None:
        if self._over:
            return None
        clock = self.context.clock
        timer = self._lapse() if self.context.asking else clock.deadline
        due = (None if self._floor.taken else timer, clock.chore_deadline)
        return min((time for time in due if time is not None), default=None)

    @property
    def expects_answer(self) -> bool:
        context = self.context
        return context.asking or context.scene.expects_answer or not self._addressed

    def handle(self, event: InputEvent, now: float) -> list[Effect]:
        context = self.context
        if not self._over:
            self._addressed |= isinstance(event, Heard | protocol.Typed | protocol.KeyPressed)
            if isinstance(event, protocol.Stalled):
                context.clock.skip(event.seconds)
                self.router.repair.quiet_since += event.seconds
            context.clock.advance(now)
            self._dispatch(event)
            self._settle()
        effects = context.effects[:]
        context.effects.clear()
        return effects

    def _dispatch(self, event: InputEvent) -> None:
        match event:
            case protocol.CueStarted(cue):
                self._cue_started(cue)
            case protocol.CueFinished(cue):
                self._cue_finished(cue)
            case protocol.VoiceBegan():
                self._floor.voice_began()
            case protocol.VoiceFaded():
                self._floor.voice_ended(obeyed=False)
            case protocol.HearingTrouble(cause):
                self._floor.trouble(cause)
            case Heard():
                self._floor.voice_ended(obeyed=self._requests.take(event))
            case protocol.Typed(line):
                self._typed(line)
            case protocol.KeyPressed(name) if not self.context.quitting:
                self.keys.press(name)
            case protocol.Offer():
                self._offers.add(event)
            case protocol.Announcement():
                self._tell_notices()
                self._offers.announce(event)
            case _:
                self._from_machine(event)

    def _from_machine(self, event: InputEvent) -> None:
        context = self.context
        match event:
            case protocol.Started(hearing, text):
                context.hearing, context.text_mode, context.typed = hearing, text, not hearing
                self._started = True
                self._tell_notices()
                begin(context, self._start)
            case protocol.Ready():
                self._became_ready(event)
            case protocol.Notice(script):
                self._notices.append(script)
            case protocol.Fault(part) if part not in self._faults:
                self._fault(part, event.script)
            case protocol.Recovered(part):
                self._recovered(part)
            case protocol.Closing():
                self._over = True
                self._commands.finish()

    def _became_ready(self, ready: protocol.Ready) -> None:
        context = self.context
        context.hearing, context.recogniser = ready.hearing, ready.recogniser
        self._faults.discard("recogniser")
        if ready.instead:
            context.change_settings(recogniser=ready.recogniser)  # Or the next start would be deaf.
        if not self._ready and not context.public:
            context.log_event("listening")
            if ready.hearing and not context.speech.sounding:
                context.say((Sound("listening", written=""),), no_interrupt=True)
        self._ready = True

    def _fault(self, part: str, script: Script) -> None:
        context = self.context
        self._faults.add(part)
        context.log_event("fault", part=part)
        if part == "sound":
            self._floor.taken = False
            context.speech.hold()
            context.say(script or context.render("fault.sound"), no_interrupt=True)

    def _recovered(self, part: str) -> None:
        context = self.context
        self._faults.discard(part)
        context.log_event("recovered", part=part)
        with context.replies.turn():
            context.remark(context.render(f"recovered.{part}"))

    def _cue_started(self, cue: int) -> None:
        item = self.context.speech.began(cue)
        if isinstance(item, Mark) and not self.context.quitting:
            self.context.scene.mark_reached(item)

    def _cue_finished(self, cue: int) -> None:
        context = self.context
        item = context.speech.ended(cue)
        if isinstance(item, Say):
            self._floor.sentence_ended()
        if item is not None and not context.speech.sounding:
            self.router.repair.quiet_since = context.clock.now
            context.replies.end_message()
            if not (context.quitting or context.interrupted or context.asking or context.paused):
                context.scene.speech_ended()

    def _typed(self, line: str) -> None:
        self.context.typed = True  # Before the line is read: some things may be typed but not said.
        if line.strip() == "?":
            self.keys.press("help")
        elif line.replace("\ufeff", "").strip():
            heard = self._read(line)
            if heard.verdict != "accept" and self.context.public and len(line) <= LONGEST_LINE:
                part = without_asides(line, self._read) or heard
                heard = heard if part.text == heard.text == "quit" else part  # That doubt stands.
            self._from_keyboard(heard)

    def _read(self, line: str) -> Heard:
        if intent := self._free_text(line):
            return Heard(intent.text, "accept", intent, source="keys")
        return read_line(line, grammar_for(self.grammar_context))

    def _free_text(self, line: str) -> Intent | None:
        """A scene's own reading of a line, unless it is a command word for word."""
        intent = self.context.scene.free_text(line) if len(line) <= LONGEST_LINE else None
        command = intent and grammar_for(self.grammar_context).parse(words_of(line))
        return None if command else intent

    def _keyed(self, intent: Intent) -> None:
        self._from_keyboard(Heard(intent.text, "accept", intent, source="keys"))

    def _from_keyboard(self, heard: Heard) -> None:
        self.context.typed, now = True, self.context.clock.now
        if heard.intent and heard.intent.name == "cancel" and self._offers.decline():
            return
        if self._requests.take(with_fields(heard, began=now, ended=now)):
            self._faults.clear()  # Whoever types can play on.

    def _settle(self) -> None:
        """Do whatever was waiting for the room to be quiet."""
        context = self.context
        if self._over or not self._started:
            return
        if not self._floor.taken:
            if (due := self._lapse()) is not None and due <= context.clock.now:
                context.questions.lapse()
            self._requests.settle()
            self._tell_notices()
            if "sound" not in self._faults:
                context.speech.release()
            self._set_clock()
            while context.clock.fire_next():
                self._set_clock()
            self._offers.settle()
        self._set_clock()
        if context.quitting and not context.speech.sounding:
            self._over = True
            self._commands.finish()

    def _tell_notices(self) -> None:
        notices, self._notices = self._notices + self.context.store.notices(), []
        for notice in notices:
            self.context.say(notice, no_interrupt=True, stops_clock=True, resume_after=True)

    def _set_clock(self) -> None:
        context = self.context
        free = context.speech.sounding is not None and context.speech.sounding.stops_clock
        stopped = context.paused or context.asking or context.quitting or self._faults or free
        context.clock.running = self._ready and not stopped

    def _lapse(self) -> float | None:
        context = self.context
        waiting = context.speech.sounding or context.paused or self._faults or not self._ready
        question = context.questions.top
        if question is None or question.timeout is None or waiting:
            return None
        return self.router.repair.quiet_since + question.timeout
