"""The clock: how long is left, and its chimes."""

from math import ceil

from voice.dialogue.library.visit import Visit
from voice.language import Heard
from voice.script import Script

QUARTER = 15
LAST_MINUTES = (10, 5, 1)
SAVE_SECONDS = 10  # The most that a kill can forget, against the wear of writing more often.
_SLACK = 0.002  # Minutes. The time is kept to a tenth of a second.


def chimes(mark: int) -> dict[int, str]:
    """Which chime sounds at each minute of play."""
    quarters = dict.fromkeys(range(QUARTER, mark, QUARTER), "quarter")
    return quarters | {mark - left: f"left_{left}" for left in LAST_MINUTES} | {mark: "overtime"}


class Timekeeper:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._tell = visit, visit.tell
        due = chimes(visit.state.deal.mark) if visit.state.timed else {}
        self._to_come = {minute: key for minute, key in due.items() if minute > visit.minutes}

    def time(self) -> Script:
        visit = self._visit
        left = visit.state.deal.mark - visit.minutes
        if not visit.state.timed:
            return ()
        if left > 0:
            return self._tell("time.left", minutes=ceil(left - _SLACK))
        return self._tell("time.over", minutes=int(-left)) if left <= -1 else self._tell("time.up")

    def on_time(self, heard: Heard) -> None:
        visit = self._visit
        penalty = visit.state.penalty_minutes
        played = int(visit.seconds // 60)
        script = self._tell("time.played" if played else "time.just_begun", minutes=played)
        if penalty:
            script += self._tell("time.penalties", minutes=penalty)
        visit.desk.say(script + (self.time() or self._tell("time.untimed")), free=True)

    def wind(self) -> None:
        """Sound what is due, and wait for the next. A penalty may pass several: tell the last."""
        visit = self._visit
        clock = visit.desk.clock
        clock.cancel("chime")
        visit.keep_time()
        clock.every(SAVE_SECONDS, visit.keep_time)
        if visit.state.over:
            return
        due = sorted(minute for minute in self._to_come if minute <= visit.minutes + _SLACK)
        keys = [self._to_come.pop(minute) for minute in due]
        if keys:
            visit.desk.say(self._tell(f"chime.{keys[-1]}", time=self.time()), aside=True, free=True)
        if self._to_come:
            clock.after("chime", (min(self._to_come) - visit.minutes) * 60, self.wind)
