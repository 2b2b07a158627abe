"""The kiosk between visits, and the passing from one to the next."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time
from random import Random

from voice.dialogue import signals
from voice.dialogue.kiosk.house import House
from voice.dialogue.kiosk.visit import Tally, Visit
from voice.dialogue.settings import Settings
from voice.dialogue.signals import Effect, Event, Happening
from voice.dialogue.speech import Message, Speech
from voice.language import Heard, Moment, grammar_for
from voice.language.typed import read_line
from voice.script import Book, Say, Script, Sound, read_content

ASLEEP = Moment.of("asleep")


class Kiosk:
    """A `Mind`. `calendar` gives the local time, and `count` is told of each visit as it ends.

    `complaints` about the operator's file are said at the start.
    """

    def __init__(
        self,
        house: House,
        rng: Random,
        calendar: Callable[[], datetime],
        count: Callable[[Tally], None],
        complaints: Sequence[Script] = (),
    ) -> None:
        self._house, self._rng, self._calendar, self._count = house, rng, calendar, count
        self._complaints = complaints
        self._tell = Book(read_content("kiosk"), rng).tell
        self._effects: list[Effect] = []
        self._speech = Speech(self._effects.append)
        self._started = signals.Started(hearing=False, text=False)
        self._ready: signals.Ready | None = None
        self._now = self._chimed = 0.0
        self._spoke = -1.0
        self.visit: Visit | None = None

    @property
    def moment(self) -> Moment:
        return self.visit.keeper.moment if self.visit else ASLEEP

    @property
    def settings(self) -> Settings:
        return self.visit.keeper.settings if self.visit else self._house.settings()

    @property
    def expects_answer(self) -> bool:
        return self.visit is not None and self.visit.keeper.expects_answer

    @property
    def deadline(self) -> float | None:
        if self.visit:
            return self.visit.deadline
        every = self._house.chime_seconds
        return self._chimed + every if every and self._ready else None

    def handle(self, happening: Happening, now: float) -> list[Effect]:
        self._now = now
        if isinstance(happening, signals.Ready):
            if self._ready is None:
                self._effects.append(Event("listening", {}))
            self._ready = happening
        if self.visit:
            self._effects += self.visit.handle(happening, now)
            if self.visit.over:
                self._sleep(self.visit)
        else:
            self._asleep(happening)
        if isinstance(happening, signals.Closing):
            self._effects.append(signals.Quit())
        effects = self._effects[:]
        self._effects.clear()
        return effects

    def _asleep(self, happening: Happening) -> None:
        match happening:
            case signals.Began(cue):
                self._speech.began(cue)
            case signals.Ended(cue) if isinstance(self._speech.ended(cue), Say):
                self._spoke = self._now
            case Heard() | signals.Typed() | signals.Key():
                self._called(happening)
            case signals.Tick():
                self._chime()
            case signals.Fault(part) | signals.Recovered(part):
                kind = "fault" if isinstance(happening, signals.Fault) else "recovered"
                self._effects.append(Event(kind, {"part": part}))
            case signals.Notice(script):
                self._say(script)
            case signals.Started():
                self._started, self._chimed = happening, self._now
                for script in (*self._complaints, *self._doubts(), self._tell("ready")):
                    self._say(script)

    def _called(self, how: Heard | signals.Typed | signals.Key) -> None:
        if isinstance(how, signals.Typed):
            self._effects.append(signals.heard_event(read_line(how.line, grammar_for(ASLEEP))))
        elif isinstance(how, Heard):
            self._effects.append(signals.heard_event(how))
            # The line that says how to wake the kiosk must not wake it.
            own_words = how.overlapped and (how.began < self._spoke or self._saying_words)
            if how.verdict != "accept" or own_words:
                return
        today = self._calendar()
        if self._house.is_open(today):
            self._wake(today)
        elif not self._saying_words:
            self._say_closed(today)

    @property
    def _saying_words(self) -> bool:
        sounding = self._speech.sounding
        return sounding is not None and any(isinstance(item, Say) for item in sounding.items)

    def _wake(self, today: datetime) -> None:
        self._speech.clear()
        self._effects.append(Event("woke", {}))
        self.visit = Visit(self._house, self._rng, today.date(), self._now)
        self._effects += self.visit.handle(self._started, self._now)
        if self._ready:
            self._effects += self.visit.handle(self._ready, self._now)

    def _sleep(self, visit: Visit) -> None:
        self.visit, self._chimed = None, self._now
        self._count(visit.tally)
        self._effects += (signals.Stop(), signals.Ambience(None), signals.Configure(self.settings))
        self._effects.append(Event("slept", {}))
        if not visit.keeper.desk.quitting:
            self._say(self._tell("left"))

    def _chime(self) -> None:
        if self.deadline is not None and self._now >= self.deadline:
            self._chimed = self._now
            if self._house.is_open(self._calendar()) and not self._speech.sounding:
                self._say((Sound("beacon", written=""),))

    def _doubts(self) -> Iterator[Script]:
        """How options that disagree, or could mean two things, have been taken."""
        house = self._house
        if house.hours_are_a_guess:
            opens, closes = map(self._hour, house.hours)
            key = "all_day" if opens == closes else "hours"
            yield self._tell(f"taken.{key}", opens=opens, closes=closes)
        if house.quietest > house.loudest:
            yield self._tell("taken.volumes", loudest=house.loudest)

    def _say_closed(self, now: datetime) -> None:
        opening = self._house.next_opening(now)
        ahead = (opening.date() - now.date()).days
        if opening.time() == time(0):  # People give a midnight to the day that it ends.
            key = "tonight" if ahead == 1 else "any_time"
        else:
            key = {0: "today", 1: "tomorrow"}.get(ahead, "later")
        key = "next_week" if ahead == 7 else key
        day = read_content("home")["weekdays"][opening.weekday()]
        self._say(self._tell(f"closed.{key}", day=day, hour=self._hour(opening.time())))

    def _hour(self, at: time) -> str:
        part = ("night", "morning", "afternoon", "evening")[bisect((1, 12, 18), at.hour)]
        part = {time(0): "midnight", time(12): "noon"}.get(at, part)
        figures = f"{at.hour % 12 or 12}{f':{at.minute:02}' * bool(at.minute)}"
        return str(read_content("kiosk")["hour"][part]).format(time=figures)

    def _say(self, script: Script) -> None:
        self._speech.play(Message(script))
