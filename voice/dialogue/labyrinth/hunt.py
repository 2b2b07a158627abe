"""The hunt of one card: the reading, the rivals and the questions, which a claim stops."""

from collections.abc import Callable
from functools import partial

from voice.dialogue.labyrinth import banter, reports, rivals
from voice.dialogue.labyrinth.claims import Claims
from voice.dialogue.labyrinth.ending import conclude
from voice.dialogue.labyrinth.reading import GO_ON, STEP, CardReading
from voice.dialogue.labyrinth.session import RaceSession
from voice.rules.labyrinth.game import Action, Claim, head_start
from voice.script import Mark, Script

SILENT_SECONDS = 20.0  # Time to think, before one more reading is offered.
MOST_WAITING = 3  # Questions kept for the gong. More would delay the hunt.


class Hunt:
    """One card, from its first sentence until it is won or given up."""

    def __init__(self, session: RaceSession) -> None:
        self._session, self._context = session, session.context
        self.reading = CardReading(session.context, session.state.card)
        self.rivals = rivals.Rivals(session, self.reading, self._rival_claims)
        self.claims = Claims(session, self)
        self._waiting: dict[str, Callable[[], object]] = {}
        self._offered = False
        self._since: float | None = None  # The time of play at the first gong.

    def read(self, before: Script = ()) -> None:
        self.stop()
        self.rivals.start_afresh()
        self.reading.begin(before)

    def stop(self) -> None:
        self.rivals.stop()
        self._context.clock.cancel("silence", *self._session.state.people)

    def carry_on(self, before: Script) -> None:
        self._context.stop_speech()
        self._context.say((*before, GO_ON), resume_after=True)

    def make(self, action: Action, before: Script = ()) -> None:
        """Make a move that may end the card, and tell what came of it."""
        session = self._session
        self.stop()
        script = before + reports.outcomes(session, session.act(action))
        if session.state.round.live:
            self.carry_on(script)
            return
        self._context.stop_speech()
        if session.state.winner:
            conclude(session, script)
        else:
            self._context.say(script + reports.next_draw(session))

    def after_the_gong(self, question: str, answer: Callable[[], object]) -> None:
        """Keep a question until the reading is over."""
        if len(self._waiting) < MOST_WAITING:
            self._waiting[question] = answer
        self._context.say(self._session.render("hunt.after_the_gong"), no_interrupt=True)

    def must_wait(self, player: str) -> bool:
        """Whether the children's head start still holds this player back."""
        wait = self._head_start(player)
        return bool(wait) and (
            self._since is None or self._context.clock.played < self._since + wait
        )

    def mark_reached(self, mark: Mark) -> None:
        self.reading.mark_reached(mark)
        self.claims.mark_reached(mark)
        if self.claims.phase or not self._session.state.round.live:
            return
        if mark.name == STEP:
            self.rivals.listen()
        elif mark == GO_ON:
            self._go_on()

    def _go_on(self) -> None:
        clock = self._context.clock
        if not self.reading.over:
            self.reading.go_on()
            return
        self._since = clock.played if self._since is None else self._since
        while self._waiting and self.reading.over:
            self._waiting.pop(next(iter(self._waiting)))()
        if not self.reading.over:
            return
        if not (self._offered or self._context.text_mode):
            clock.after("silence", SILENT_SECONDS, self._offer)
        self._time_the_adults()
        self.rivals.think()

    def _time_the_adults(self) -> None:
        assert self._since is not None
        clock = self._context.clock
        by_wait: dict[int, list[str]] = {}
        for adult in filter(self.must_wait, self._session.people_hunting):
            by_wait.setdefault(self._head_start(adult), []).append(adult)
        for wait, adults in by_wait.items():
            script = self._session.render("hunt.go", names=self._session.names.each(adults))
            release = partial(self._context.say, script, no_interrupt=True)
            clock.after(adults[0], self._since + wait - clock.played, release)

    def _head_start(self, player: str) -> int:
        """In text the whole card appears at once, so there is no gong to wait from."""
        return 0 if self._context.text_mode else head_start(self._session.state, player)

    def _offer(self) -> None:
        self._offered = True
        self._context.remark(self._session.render("hunt.offer"))

    def _rival_claims(self, name: str, number: int) -> None:
        kind = "claims" if self.reading.over else "gambles"
        told = banter.line(self._session, name, kind, number=number)
        self.make(Claim(name, number), reports.tune_of(self._session, name) + told)
