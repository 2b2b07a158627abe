"""What the operator sets."""

from datetime import datetime, time, timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct

from voice.dialogue.kiosk.hours import DAYS, Day, read_days, read_hours, read_time
from voice.dialogue.settings import FASTEST, LOUDEST, SLOWEST, Settings, Volume
from voice.dialogue.start import GameName

LONGEST_LINE = 200  # Characters of a welcome or farewell: about ten seconds of a visitor's time.
LONGEST_IDLE = 3600


def _checked_time(text: str) -> str:
    read_time(text)
    return text


Hour = Annotated[str, Meta(extra={"read": _checked_time, "allowed": "time"})]
Days = Annotated[tuple[Day, ...], Meta(min_length=1, extra={"read": read_days, "allowed": "days"})]
Line = Annotated[str, Meta(max_length=LONGEST_LINE, extra={"allowed": "line"})]
Audible = Annotated[int, Meta(ge=1, le=LOUDEST)]


class KioskConfig(Struct, frozen=True):
    """The kiosk's file. Equal `opens` and `closes` mean all day; `closes` earlier, overnight."""

    games: Annotated[tuple[GameName, ...], Meta(min_length=1)] = ("labyrinth", "library")
    volume: Audible = 7
    quietest: Audible = 3
    loudest: Audible = 9
    ambience: Volume = 3
    speed: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 175
    idle_seconds: Annotated[int, Meta(ge=1, le=LONGEST_IDLE)] = 60
    chime_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    page_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    days: Days = DAYS
    opens: Hour = "0:00"
    closes: Hour = "0:00"
    voice: Literal["auto", "system", "piper"] = "auto"
    recogniser: Literal["auto", "vosk", "whisper"] = "auto"
    welcome: Line = ""
    farewell: Line = ""

    @property
    def volumes(self) -> tuple[int, int]:
        """The limits. Where they cross, `loudest` holds."""
        return min(self.quietest, self.loudest), self.loudest

    @property
    def hours(self) -> tuple[time, time]:
        opens, closes = read_hours(self.opens, self.closes)
        return time(*divmod(opens, 60)), time(*divmod(closes, 60))

    @property
    def hours_are_a_guess(self) -> bool:
        """Whether a time with no "am" or "pm" was taken for a p.m. one, or may be one."""
        opens, closes = read_time(self.opens), read_time(self.closes)
        moved = read_hours(self.opens, self.closes) != (opens.minutes, closes.minutes)
        return moved or (closes.vague and closes.minutes <= opens.minutes)

    def settings(self) -> Settings:
        """What every visit starts with."""
        level = min(max(self.volume, self.quietest), self.loudest)
        return Settings(
            speed=self.speed,
            speech_volume=level,
            effects_volume=level,
            ambience_volume=min(self.ambience, self.loudest),
            voice="system" if self.voice == "auto" else self.voice,
            recogniser=self.recogniser,
            first_visit=False,
        )

    def is_open(self, now: datetime) -> bool:
        opens, closes = self.hours
        opened = datetime.combine(now.date(), opens)
        if opened > now:
            opened -= timedelta(days=1)
        shut = datetime.combine(opened.date(), closes) + timedelta(days=closes <= opens)
        return DAYS[opened.weekday()] in self.days and now < shut

    def next_opening(self, now: datetime) -> datetime:
        today = datetime.combine(now.date(), self.hours[0])
        openings = (today + timedelta(days=ahead) for ahead in range(8))
        return next(at for at in openings if at > now and DAYS[at.weekday()] in self.days)
