"""One claim, from the first voice to the verdict. Nobody is put out by a guess of the machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from voice.dialogue.core import Handler, Question
from voice.dialogue.labyrinth import reports
from voice.dialogue.labyrinth.session import RaceSession
from voice.language import GrammarContext, Heard
from voice.rules.engine import IllegalAction
from voice.rules.labyrinth.game import Claim, Object, check_claim
from voice.script import Mark, Script, Sound

# Each wait trades a slow player's chance against the pace of the table.
NUMBER_SECONDS, CHILD_SECONDS, PATIENT_SECONDS, TYPED_SECONDS = 3, 6, 10, 10
OBJECTION_SECONDS = 2.0
QUESTION_SECONDS = 7.0
# Help and the like stop the countdown. Past this, they have bought time to think.
LONGEST_CALL_SECONDS = 20.0
_TICKS = 2
_WAIT = Mark("wait")
_TIMER = "claim"
ClaimPhase = Literal["", "number", "objection", "question"]


class HuntControl(Protocol):
    """What a claim does to the hunt."""

    def stop(self) -> None: ...

    def carry_on(self, before: Script) -> None: ...

    def must_wait(self, player: str) -> bool: ...

    def make(self, action: Claim, before: Script = ()) -> None: ...


@dataclass
class _Pending:
    """A claim that has not been judged.

    `missed`: the claimant may have spoken unheard. `taken_back`: the number objected to.
    `stands`: it was read back, and nobody has objected. `paused`: the game was paused during it.
    `guessed`: nobody has owned it yet, so `player` only holds the place.
    """

    player: str
    seconds: float | None
    number: int = 0
    missed: bool = False
    taken_back: int | None = None
    stands: bool = False
    paused: bool = False
    guessed: bool = False
    asked_at: float = 0.0


class Claims:
    """The claim under way. `phase` is what the Keeper waits for, or empty if there is none."""

    def __init__(self, session: RaceSession, hunt: HuntControl) -> None:
        self._session, self._hunt, self._context = session, hunt, session.context
        self.phase: ClaimPhase = ""
        self._claim = _Pending("", None)
        self._question: Question | None = None

    @property
    def player(self) -> str:
        return self._claim.player

    @property
    def grammar_context(self) -> GrammarContext:
        file = "labyrinth_objection" if self.phase == "objection" else "labyrinth_number"
        return GrammarContext.of(file, player=self._session.player_slot)

    def open(self, player: str, seconds: float | None, guessed: bool = False) -> None:
        """Stop the hunt for this player. If they were `guessed`, another may take the claim."""
        self._hunt.stop()
        self._claim = _Pending(player, seconds, missed=guessed, guessed=guessed)

    def await_number(self, prompt: Script = ()) -> None:
        call = reports.tune_of(self._session, self.player) + self._about("claim.call")
        if self.phase != "number":
            self._claim.asked_at = self._context.clock.now
        self._claim.stands = self._claim.guessed = False
        if self._claim.paused:
            self.withdraw(self._session.render("claim.stale"))
        else:
            self._wait("number", prompt or call)

    def take(self, heard: Heard, sure: bool = True, before: Script = ()) -> None:
        """The claimant's number. A call sign before it mends a misheard one."""
        session, claim = self._session, self._claim
        player = heard.meaning.get("player") or claim.player
        number = int(heard.meaning["number"])
        late = self._context.clock.now - claim.asked_at > LONGEST_CALL_SECONDS
        if claim.paused or (late and self.phase == "number"):
            self.withdraw(session.render("claim.stale"))
            return
        if claim.guessed and self._question and not heard.meaning.get("player"):
            self._put(self._question)
            return
        if player != claim.player and not claim.missed:
            self.await_number(self._about("claim.taken"))
            return
        try:
            check_claim(session.state, player, number)
            if self._hunt.must_wait(player):
                raise IllegalAction("head_start")
        except IllegalAction as refusal:
            self.withdraw(session.about(f"refused.{refusal.reason}", player))
            return
        claim.player, claim.number, claim.stands, claim.guessed = player, number, False, False
        if not sure or (heard.source == "voice" and number == claim.taken_back):
            self._check(heard)
        elif self._context.text_mode:
            self.settle(before + self._read_back())
        else:
            claim.missed, claim.stands = False, True
            self._wait("objection", before + self._read_back())

    def take_back(self, correction: Heard | None = None) -> None:
        claim = self._claim
        try:
            self._session.act(Object(claim.player))
        except IllegalAction:
            self.settle(self._session.render("refused.objected"))
            return
        claim.missed, claim.taken_back = True, claim.number
        if correction:
            self.take(correction)
        else:
            self.await_number(self._about("claim.taken_back"))

    def say_again(self, misheard: int | None, prompt: Script) -> None:
        """Ask for the number in place of one that was misheard. Silence withdraws the claim."""
        self._claim.missed, self._claim.taken_back = True, misheard or 0
        self.await_number(prompt)

    def missed(self, heard: Heard) -> bool:
        """Words that may have been a number or an objection. Tell whether they get a reply."""
        claim = self._claim
        again, claim.missed = claim.missed, True
        if self.phase == "number":
            if not again:
                self.await_number(self._about("claim.again"))
            return not again
        if heard.intent or self._session.alone:
            self._check(None)
            return True
        if not again and self._context.clock.left(_TIMER) is not None:
            self._count_down()
        return False

    def clash(self, callers: list[str]) -> None:
        """The table knows who was first. If it can't agree, the one who is behind has the claim."""
        session = self._session
        behind = min(
            (name for name in session.state.people if name in callers), key=session.state.score
        )
        if self.phase:
            self._choose(behind, session.about("clash.behind", behind))
            return
        self.open(behind, None, guessed=True)
        self.ask(
            session.render("clash.who"),
            yes=lambda: self.clash(callers),
            no=self.withdraw,
            files=("labyrinth_who", "labyrinth_number"),
            help=session.render("help.clash", name=session.names.call(behind)),
            answers={
                "who": lambda heard: self._choose(heard.meaning["player"]),
                "tie": lambda _: self.clash(callers),
                "nobody": lambda _: self.withdraw(),
                "count": lambda _: self.clash(callers),
            },
        )

    def settle(self, before: Script = ()) -> None:
        claim = self._claim
        self.close()
        self._hunt.make(Claim(claim.player, claim.number, claim.seconds), before)

    def withdraw(self, before: Script = ()) -> None:
        self.close()
        self._hunt.carry_on(before or self._session.render("claim.none"))

    def pausing(self) -> Script:
        """A number that was given can still be judged, but no other can follow the pause."""
        self._claim.paused = True
        if self.phase != "number":
            return ()
        self.close()
        self._hunt.carry_on(())
        return self._session.render("claim.paused")

    def leaving(self) -> None:
        """Judge a claim that has been read back, so that leaving does not undo it."""
        claim, session = self._claim, self._session
        if self.phase and claim.stands:
            self.close()
            outcomes = session.act(Claim(claim.player, claim.number, claim.seconds))
            self._context.say(session.render("claim.stands") + reports.outcomes(session, outcomes))

    def close(self) -> None:
        if self.phase == "question":
            self._context.close_question()
        self.phase = ""
        self._context.clock.cancel(_TIMER)

    def mark_reached(self, mark: Mark) -> None:
        if mark == _WAIT and self.phase in ("number", "objection"):
            self._count_down()

    def speech_ended(self) -> None:
        """The seconds for an objection are quiet ones."""
        if self.phase == "objection":
            self._count_down()

    def typing(self) -> None:
        if self.phase == "number":
            self._count_down()

    def _choose(self, player: str, prompt: Script = ()) -> None:
        try:
            check_claim(self._session.state, player)
        except IllegalAction as refusal:
            self.withdraw(self._session.about(f"refused.{refusal.reason}", player))
            return
        self._claim.player = player
        self.await_number(prompt or self._about("claim.number"))

    def _wait(self, phase: ClaimPhase, script: Script) -> None:
        """The time runs from the end of the script."""
        self.close()
        self._context.close_question()
        self._context.stop_speech()
        self.phase = phase
        self._context.say((*script, _WAIT), resume_after=True)

    def _count_down(self) -> None:
        clock, child = self._context.clock, self._session.state.seat(self.player).child
        if self.phase == "objection":
            clock.after(_TIMER, OBJECTION_SECONDS, self._unopposed)
            return
        spoken = CHILD_SECONDS if child else NUMBER_SECONDS
        spoken = PATIENT_SECONDS if self._context.settings.patient else spoken
        seconds = TYPED_SECONDS if self._context.typed else spoken
        clock.after(_TIMER, seconds - _TICKS, lambda: self._tick(_TICKS))

    def _unopposed(self) -> None:
        if not self._context.speaking:
            self.settle()

    def _tick(self, left: int) -> None:
        if left:
            self._context.say((Sound("countdown", written=""),), no_interrupt=True)
            self._context.clock.after(_TIMER, 1, lambda: self._tick(left - 1))
        elif self._claim.taken_back is not None:
            self.withdraw()
        else:
            self.ask(self._about("claim.did_you"), self._owned_up, self.withdraw)

    def _owned_up(self) -> None:
        if self._claim.missed:
            self.await_number(self._about("claim.number"))
        else:
            self.close()
            self._hunt.make(Claim(self.player, None))

    def _check(self, heard: Heard | None) -> None:
        """Ask before judging. With no `heard`, the claim has been read back, and silence agrees."""
        claim = self._claim
        other = int(heard.runner_up.get("number") or 0) if heard and heard.runner_up else 0
        claim.missed |= heard is not None and heard.verdict != "accept"
        close = other not in (0, claim.number)
        either = self._about("claim.either", number=claim.number, other=other) if close else ()
        denied = self._deny if heard else self.take_back
        script = self._about("claim.check", number=claim.number)
        self.ask(script, self.settle, denied, lapsed=None if heard else self.settle, either=either)

    def _deny(self) -> None:
        self.say_again(self._claim.number, self._about("claim.denied"))

    def ask(
        self,
        script: Script,
        yes: Callable[[], object],
        no: Callable[[], object],
        *,
        lapsed: Callable[[], object] | None = None,
        files: tuple[str, ...] = ("labyrinth_number",),
        answers: Mapping[str, Handler] | None = None,
        help: Script = (),
        either: Script = (),
    ) -> None:
        """Ask about the claim. `lapsed` follows silence, which otherwise withdraws it."""
        numbers = dict.fromkeys(("count", "claim", "correction"), self.take)
        denials = dict.fromkeys(("objection", "nobody"), lambda _: no())
        people = self._session.player_slot
        question = Question(
            script,
            yes,
            no,
            dropped=lapsed or self.withdraw,
            timeout=None if self._context.typed else QUESTION_SECONDS,
            costly=True,
            answers={**numbers, **denials, **(answers or {})},
            grammar_context=GrammarContext.of(*files, "labyrinth_objection", player=people),
            exclusive=True,
            help=help,
            either=either,
        )
        self._put(question)

    def _put(self, question: Question) -> None:
        self.close()
        self._context.stop_speech()
        self.phase, self._question = "question", question
        self._context.ask(question)

    def _read_back(self) -> Script:
        told = self._about("claim.says", number=self._claim.number)
        return reports.tune_of(self._session, self.player) + told

    def _about(self, key: str, **values: int) -> Script:
        return self._session.about(key, self.player, **values)
