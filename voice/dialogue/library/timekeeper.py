"""The clock: how long is left, and its chimes."""

from math import ceil

from voice.dialogue.library.session import LibrarySession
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
    def __init__(self, session: LibrarySession) -> None:
        self._session, self._render = session, session.render
        due = chimes(session.state.deal.mark) if session.state.timed else {}
        self._to_come = {minute: key for minute, key in due.items() if minute > session.minutes}

    def time(self) -> Script:
        session = self._session
        left = session.state.deal.mark - session.minutes
        if not session.state.timed:
            return ()
        if left > 0:
            return self._render("time.left", minutes=ceil(left - _SLACK))
        return (
            self._render("time.over", minutes=int(-left)) if left <= -1 else self._render("time.up")
        )

    def on_time(self, heard: Heard) -> None:
        session = self._session
        penalty = session.state.penalty_minutes
        played = int(session.seconds // 60)
        script = self._render("time.played" if played else "time.just_begun", minutes=played)
        if penalty:
            script += self._render("time.penalties", minutes=penalty)
        session.explain(script + (self.time() or self._render("time.untimed")))

    def wind(self) -> None:
        """Sound what is due, and wait for the next. A penalty may pass several: tell the last."""
        session = self._session
        clock = session.context.clock
        clock.cancel("chime")
        session.keep_time()
        clock.every(SAVE_SECONDS, session.keep_time)
        if session.state.over:
            return
        due = sorted(minute for minute in self._to_come if minute <= session.minutes + _SLACK)
        keys = [self._to_come.pop(minute) for minute in due]
        if keys:
            session.context.remark(self._render(f"chime.{keys[-1]}", time=self.time()))
        if self._to_come:
            clock.after("chime", (min(self._to_come) - session.minutes) * 60, self.wind)
