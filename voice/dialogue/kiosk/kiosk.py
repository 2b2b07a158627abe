"""The kiosk between visits, and the passing from one to the next."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time
from random import Random

from voice.dialogue import protocol
from voice.dialogue.core.speech import Message, SpeechQueue
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.session import Tally, VisitorSession
from voice.dialogue.protocol import Effect, InputEvent, LogEvent
from voice.dialogue.settings import Settings
from voice.language import GrammarContext, Heard, grammar_for
from voice.language.typed import read_line
from voice.script import Phrasebook, Say, Script, Sound, read_content

ASLEEP = GrammarContext.of("asleep")


class Kiosk:
    """The `Dialogue` of a kiosk, which gives each visitor a Keeper of their own.

    `calendar` gives the local time, and `count` is told of each visit as it ends.
    `complaints` about the operator's file are said at the start.
    """

    def __init__(
        self,
        config: KioskConfig,
        rng: Random,
        calendar: Callable[[], datetime],
        count: Callable[[Tally], None],
        complaints: Sequence[Script] = (),
    ) -> None:
        self._config, self._rng, self._calendar, self._count = config, rng, calendar, count
        self._complaints = complaints
        self._phrasebook = Phrasebook(read_content("kiosk"), rng)
        self._render = self._phrasebook.render
        self._effects: list[Effect] = []
        self._speech = SpeechQueue(self._effects.append)
        self._started = protocol.Started(hearing=False, text=False)
        self._ready: protocol.Ready | None = None
        self._now = self._chimed = 0.0
        self._spoke = -1.0
        self.session: VisitorSession | None = None

    @property
    def grammar_context(self) -> GrammarContext:
        return self.session.keeper.grammar_context if self.session else ASLEEP

    @property
    def settings(self) -> Settings:
        return self.session.keeper.settings if self.session else self._config.settings()

    @property
    def expects_answer(self) -> bool:
        return self.session is not None and self.session.keeper.expects_answer

    @property
    def deadline(self) -> float | None:
        if self.session:
            return self.session.deadline
        every = self._config.chime_seconds
        return self._chimed + every if every and self._ready else None

    def handle(self, event: InputEvent, now: float) -> list[Effect]:
        self._now = now
        if isinstance(event, protocol.Ready):
            if self._ready is None:
                self._effects.append(LogEvent("listening", {}))
            self._ready = event
        if self.session:
            self._effects += self.session.handle(event, now)
            if self.session.over:
                self._sleep(self.session)
        else:
            self._asleep(event)
        if isinstance(event, protocol.Closing):
            self._effects.append(protocol.Quit())
        effects = self._effects[:]
        self._effects.clear()
        return effects

    def _asleep(self, event: InputEvent) -> None:
        match event:
            case protocol.CueStarted(cue):
                self._speech.began(cue)
            case protocol.CueFinished(cue) if isinstance(self._speech.ended(cue), Say):
                self._spoke = self._now
            case Heard() | protocol.Typed() | protocol.KeyPressed():
                self._called(event)
            case protocol.Tick():
                self._chime()
            case protocol.Fault(part) | protocol.Recovered(part):
                kind = "fault" if isinstance(event, protocol.Fault) else "recovered"
                self._effects.append(LogEvent(kind, {"part": part}))
            case protocol.Notice(script):
                self._say(script)
            case protocol.Started():
                self._started, self._chimed = event, self._now
                for script in (*self._complaints, *self._doubts(), self._render("ready")):
                    self._say(script)

    def _called(self, how: Heard | protocol.Typed | protocol.KeyPressed) -> None:
        if isinstance(how, protocol.Typed):
            self._effects.append(protocol.heard_event(read_line(how.line, grammar_for(ASLEEP))))
        elif isinstance(how, Heard):
            self._effects.append(protocol.heard_event(how))
            # The line that says how to wake the kiosk must not wake it.
            own_words = how.overlapped and (how.began < self._spoke or self._saying_words)
            if how.verdict != "accept" or own_words:
                return
        today = self._calendar()
        if self._config.is_open(today):
            self._wake(today, how.line if isinstance(how, protocol.Typed) else "")
        elif not self._saying_words:
            self._say_closed(today)

    @property
    def _saying_words(self) -> bool:
        sounding = self._speech.sounding
        return sounding is not None and any(isinstance(item, Say) for item in sounding.items)

    def _wake(self, today: datetime, line: str) -> None:
        self._speech.clear()
        self._effects.append(LogEvent("woke", {}))
        self.session = VisitorSession(self._config, self._rng, today.date(), self._now, line)
        self._effects += self.session.handle(self._started, self._now)
        if self._ready:
            self._effects += self.session.handle(self._ready, self._now)

    def _sleep(self, session: VisitorSession) -> None:
        self.session, self._chimed = None, self._now
        self._count(session.tally)
        self._effects += (
            protocol.Stop(),
            protocol.Ambience(None),
            protocol.Configure(self.settings),
        )
        self._effects.append(LogEvent("slept", {}))
        if not session.keeper.context.quitting:
            self._say(self._render("left"))
        if self._config.farewell:
            self._say(self._render("operator", line=self._config.farewell))

    def _chime(self) -> None:
        if self.deadline is not None and self._now >= self.deadline:
            self._chimed = self._now
            if self._config.is_open(self._calendar()) and not self._speech.sounding:
                self._say((Sound("beacon", written=""),))

    def _doubts(self) -> Iterator[Script]:
        """How options that disagree, or could mean two things, have been taken."""
        config = self._config
        if config.hours_are_a_guess:
            opens, closes = map(self._hour, config.hours)
            key = "all_day" if opens == closes else "hours"
            yield self._render(f"taken.{key}", opens=opens, closes=closes)
        if config.quietest > config.loudest:
            yield self._render("taken.volumes", loudest=config.loudest)

    def _say_closed(self, now: datetime) -> None:
        opening = self._config.next_opening(now)
        ahead = (opening.date() - now.date()).days
        if opening.time() == time(0):  # People give a midnight to the day that it ends.
            key = "tonight" if ahead == 1 else "any_time"
        else:
            key = {0: "today", 1: "tomorrow"}.get(ahead, "later")
        key = "next_week" if ahead == 7 else key
        day = read_content("home")["weekdays"][opening.weekday()]
        self._say(self._render(f"closed.{key}", day=day, hour=self._hour(opening.time())))

    def _hour(self, at: time) -> str:
        part = ("night", "morning", "afternoon", "evening")[bisect((1, 12, 18), at.hour)]
        part = {time(0): "midnight", time(12): "noon"}.get(at, part)
        figures = f"{at.hour % 12 or 12}{f':{at.minute:02}' * bool(at.minute)}"
        return self._phrasebook.phrase(f"hour.{part}", time=figures)

    def _say(self, script: Script) -> None:
        self._speech.play(Message(script))
