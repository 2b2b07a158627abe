"""The Keeper: it is told what happened, and answers with what to play, write and change."""

from collections.abc import Callable, Mapping
from dataclasses import replace as with_fields
from datetime import date
from random import Random

from msgspec.structs import replace

from voice.dialogue import signals
from voice.dialogue.commands import Commands
from voice.dialogue.desk import Desk
from voice.dialogue.floor import Floor
from voice.dialogue.home import Home, begin
from voice.dialogue.keys import Keys
from voice.dialogue.moments import live
from voice.dialogue.offers import Offers
from voice.dialogue.settings import LOUDEST, Settings
from voice.dialogue.signals import Effect, Happening
from voice.dialogue.start import Start
from voice.dialogue.store import Store
from voice.dialogue.tuning import Tuning
from voice.dialogue.turns import Turns
from voice.language import Heard, Moment, grammar_for, words_of
from voice.language.typed import read_line
from voice.script import Mark, Say, Script, Sound


class Keeper:
    """A `Mind`. `overrides` are settings that hold for this run only.

    A kiosk passes `opening`, which stands in for the greeting and the main menu, and `volumes`,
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
        opening: Callable[[Desk], None] | None = None,
        volumes: tuple[int, int] = (1, LOUDEST),
    ) -> None:
        straight_in = {"company": False} if start.game else {}
        settings = replace(store.settings(), **{**straight_in, **(overrides or {})})
        desk = self.desk = Desk(store, settings, rng, today, public=opening is not None)
        desk.home = (lambda: opening(desk)) if opening else (lambda: desk.go(Home(desk)))
        self._begin = desk.home if opening else (lambda: begin(desk, start))
        self._commands = Commands(desk)
        self._turns = Turns(desk, self._commands, Tuning(desk, *volumes))
        self._keys = Keys(desk, self._typed, self._understood)
        self._floor = Floor(desk)
        self._offers = Offers(desk)
        self._notices: list[Script] = []
        self._faults: set[str] = set()
        self._started = self._ready = self._over = self._addressed = False

    @property
    def settings(self) -> Settings:
        return self.desk.settings

    @property
    def moment(self) -> Moment:
        desk = self.desk
        own = desk.scene.moment if self._started else Moment(())
        if desk.question:
            own = desk.question.moment.over(Moment(()) if desk.question.exclusive else own)
        return live(own, asking=desk.question is not None, public=desk.public)

    @property
    def deadline(self) -> float | None:
        if self._over:
            return None
        clock = self.desk.clock
        timer = self._lapse() if self.desk.question else clock.deadline
        due = (None if self._floor.taken else timer, clock.chore_deadline)
        return min((time for time in due if time is not None), default=None)

    @property
    def expects_answer(self) -> bool:
        desk = self.desk
        return desk.question is not None or desk.scene.expects_answer or not self._addressed

    def handle(self, happening: Happening, now: float) -> list[Effect]:
        desk = self.desk
        if not self._over:
            self._addressed |= isinstance(happening, Heard | signals.Typed | signals.Key)
            if isinstance(happening, signals.Stalled):
                desk.clock.skip(happening.seconds)
                self._turns.mishearing.quiet_since += happening.seconds
            desk.clock.advance(now)
            self._dispatch(happening)
            self._settle()
        effects = desk.effects[:]
        desk.effects.clear()
        return effects

    def _dispatch(self, happening: Happening) -> None:
        match happening:
            case signals.Began(cue):
                self._began(cue)
            case signals.Ended(cue):
                self._ended(cue)
            case signals.VoiceBegan():
                self._floor.voice_began()
            case signals.VoiceFaded():
                self._floor.voice_ended(obeyed=False)
            case Heard():
                self._floor.voice_ended(obeyed=self._turns.take(happening))
            case signals.Typed(line):
                self._typed(line)
            case signals.Key(name) if not self.desk.quitting:
                self._keys.press(name)
            case signals.Offer():
                self._offers.add(happening)
            case signals.Announcement():
                self._tell_notices()
                self._offers.announce(happening)
            case _:
                self._from_machine(happening)

    def _from_machine(self, happening: Happening) -> None:
        desk = self.desk
        match happening:
            case signals.Started(hearing, text):
                desk.hearing, desk.text, desk.typed = hearing, text, not hearing
                self._started = True
                self._tell_notices()
                self._begin()
            case signals.Ready():
                self._became_ready(happening)
            case signals.Notice(script):
                self._notices.append(script)
            case signals.Fault(part) if part not in self._faults:
                self._fault(part)
            case signals.Recovered(part):
                self._recovered(part)
            case signals.Closing():
                self._over = True
                self._commands.finish()

    def _became_ready(self, ready: signals.Ready) -> None:
        desk = self.desk
        desk.hearing, desk.recogniser = ready.hearing, ready.recogniser
        self._faults.discard("recogniser")
        if ready.instead:
            desk.change(recogniser=ready.recogniser)  # Or the next start would be deaf.
        if not self._ready and not desk.public:
            desk.event("listening")
            if ready.hearing and not desk.speech.sounding:
                desk.say((Sound("listening", written=""),), aside=True)
        self._ready = True

    def _fault(self, part: str) -> None:
        desk = self.desk
        self._faults.add(part)
        desk.event("fault", part=part)
        if part == "sound":
            self._floor.taken = False
            desk.speech.hold()
            desk.say(desk.tell("fault.sound"), aside=True)

    def _recovered(self, part: str) -> None:
        desk = self.desk
        self._faults.discard(part)
        desk.event("recovered", part=part)
        with desk.turn():
            desk.say(desk.tell(f"recovered.{part}"), aside=True, free=True)

    def _began(self, cue: int) -> None:
        item = self.desk.speech.began(cue)
        if isinstance(item, Mark) and not self.desk.quitting:
            self.desk.scene.reached(item.name)

    def _ended(self, cue: int) -> None:
        desk = self.desk
        item = desk.speech.ended(cue)
        if isinstance(item, Say):
            self._floor.sentence_ended()
        if item is not None and not desk.speech.sounding:
            self._turns.mishearing.quiet_since = desk.clock.now
            desk.end_message()
            if not (desk.quitting or desk.speech.unfinished or desk.question or desk.paused):
                desk.scene.fell_quiet()

    def _typed(self, line: str) -> None:
        self.desk.typed = True  # Before the line is read: some things may be typed but not said.
        if not line.replace("\ufeff", "").strip():
            return
        line = "help" if line.strip() == "?" else line
        now = self.desk.clock.now
        heard = with_fields(read_line(line, grammar_for(self.moment)), began=now, ended=now)
        if heard.intent and heard.intent.name == "cancel" and self._offers.decline():
            return
        if self._turns.take(heard):
            self._faults.clear()  # Whoever types can play on.

    def _understood(self, line: str) -> bool:
        return grammar_for(self.moment).parse(words_of(line)) is not None

    def _settle(self) -> None:
        """Do whatever was waiting for the room to be quiet."""
        desk = self.desk
        if self._over or not self._started:
            return
        if not self._floor.taken:
            self._let_question_lapse()
            self._tell_notices()
            if "sound" not in self._faults:
                desk.speech.release()
            self._set_clock()
            while desk.clock.fire_next():
                self._set_clock()
            self._offers.settle()
        self._set_clock()
        if desk.quitting and not desk.speech.sounding:
            self._over = True
            self._commands.finish()

    def _tell_notices(self) -> None:
        notices, self._notices = self._notices + self.desk.store.notices(), []
        for notice in notices:
            self.desk.say(notice, aside=True, free=True, keep=True)

    def _set_clock(self) -> None:
        desk = self.desk
        free = desk.speech.sounding is not None and desk.speech.sounding.free
        stopped = desk.paused or desk.question or desk.quitting or self._faults or free
        desk.clock.running = self._ready and not stopped

    def _lapse(self) -> float | None:
        desk = self.desk
        waiting = desk.speech.sounding or desk.paused or self._faults or not self._ready
        if desk.question is None or desk.question.patience is None or waiting:
            return None
        return self._turns.mishearing.quiet_since + desk.question.patience

    def _let_question_lapse(self) -> None:
        due = self._lapse()
        desk, question = self.desk, self.desk.question
        if question is None or due is None or due > desk.clock.now:
            return
        if question.over:
            desk.ask(question.over, aside=True)
        else:
            desk.drop_question()
            if question.lapsed:
                question.lapsed()
