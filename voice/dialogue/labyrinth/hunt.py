"""The hunt of one card: the reading, the rivals and the questions, which a claim stops."""

from collections.abc import Callable
from functools import partial

from voice.dialogue.labyrinth import reports, rivals
from voice.dialogue.labyrinth.claims import Claims
from voice.dialogue.labyrinth.ending import conclude
from voice.dialogue.labyrinth.match import Match
from voice.dialogue.labyrinth.reading import GO_ON, Reading
from voice.rules.labyrinth.game import Action, Claim, head_start
from voice.script import Script

SILENT_SECONDS = 20.0
MOST_WAITING = 3


class Hunt:
    def __init__(self, match: Match) -> None:
        self._match, self._desk = match, match.desk
        self.reading = Reading(match.desk, match.state.card)
        self.rivals = rivals.Rivals(match, self.reading, self._rival_claims)
        self.claims = Claims(match, self)
        self._waiting: dict[str, Callable[[], object]] = {}
        self._offered = False
        self._since: float | None = None  # The time of play at the first gong.

    def read(self, before: Script = ()) -> None:
        self.stop()
        self.rivals.start_afresh()
        self.reading.begin(before)

    def stop(self) -> None:
        self.rivals.stop()
        self._desk.clock.cancel("silence", *self._match.state.people)

    def carry_on(self, before: Script) -> None:
        self._desk.hush()
        self._desk.say((*before, GO_ON), keep=True)

    def make(self, action: Action, before: Script = ()) -> None:
        """Make a move that may end the card, and tell what came of it."""
        match = self._match
        self.stop()
        script = before + reports.outcomes(match, match.act(action))
        if match.state.round.live:
            self.carry_on(script)
            return
        self._desk.hush()
        if match.state.winner:
            conclude(match, script)
        else:
            self._desk.say(script + reports.next_draw(match))

    def after_the_gong(self, question: str, answer: Callable[[], object]) -> None:
        """Keep a question until the reading is over."""
        if len(self._waiting) < MOST_WAITING:
            self._waiting[question] = answer
        self._desk.say(self._match.tell("hunt.after_the_gong"), aside=True)

    def must_wait(self, player: str) -> bool:
        """Whether the children's head start still holds this player back."""
        wait = self._head_start(player)
        return bool(wait) and (self._since is None or self._desk.clock.played < self._since + wait)

    def reached(self, mark: str) -> None:
        self.reading.reached(mark)
        self.claims.reached(mark)
        if self.claims.stage or not self._match.state.round.live:
            return
        if mark.startswith("step "):
            self.rivals.listen()
        elif mark == GO_ON.name:
            self._go_on()

    def _go_on(self) -> None:
        clock = self._desk.clock
        if not self.reading.over:
            self.reading.go_on()
            return
        self._since = clock.played if self._since is None else self._since
        while self._waiting and self.reading.over:
            self._waiting.pop(next(iter(self._waiting)))()
        if not self.reading.over:
            return
        if not (self._offered or self._desk.text):
            clock.after("silence", SILENT_SECONDS, self._offer)
        self._time_the_adults()
        self.rivals.think()

    def _time_the_adults(self) -> None:
        assert self._since is not None
        clock = self._desk.clock
        by_wait: dict[int, list[str]] = {}
        for adult in filter(self.must_wait, self._match.people_hunting):
            by_wait.setdefault(self._head_start(adult), []).append(adult)
        for wait, adults in by_wait.items():
            script = self._match.tell("hunt.go", names=[adult.capitalize() for adult in adults])
            release = partial(self._desk.say, script, aside=True)
            clock.after(adults[0], self._since + wait - clock.played, release)

    def _head_start(self, player: str) -> int:
        """In text the whole card appears at once, so there is no gong to wait from."""
        return 0 if self._desk.text else head_start(self._match.state, player)

    def _offer(self) -> None:
        self._offered = True
        self._desk.say(self._match.tell("hunt.offer"), aside=True, free=True)

    def _rival_claims(self, name: str, number: int) -> None:
        key = rivals.remark(name, "claims" if self.reading.over else "gambles")
        told = self._desk.book(rivals.BOOK).tell(key, number=number)
        self.make(Claim(name, number), reports.tune_of(self._match, name) + told)
