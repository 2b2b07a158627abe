"""One more player joins a race between cards."""

from collections.abc import Callable

from voice.dialogue.labyrinth import reports
from voice.dialogue.labyrinth.joining import Joining
from voice.dialogue.labyrinth.last_table import remember
from voice.dialogue.labyrinth.lineup import Lineup
from voice.dialogue.labyrinth.session import RaceSession
from voice.language import GrammarContext, Heard
from voice.rules.labyrinth.game import Join
from voice.script import Script


class Latecomer(Joining):
    """The scene of a latecomer's rehearsal. The race stays open, and `back` returns to it."""

    ambience = "labyrinth"
    saving = True

    def __init__(self, session: RaceSession, back: Callable[[], None], call_sign: str = "") -> None:
        people = session.state.people
        super().__init__(session.context, Lineup.of(session), len(people) + 1, self._return)
        self._session, self._back, self._returning = session, back, False
        self._joined, self._rehearsing = people[:], call_sign
        self._names.given = dict(session.names.given)

    @property
    def grammar_context(self) -> GrammarContext:
        if self._phase == "is_child":
            return GrammarContext.of("labyrinth_age", "confirm")
        return super().grammar_context

    def help(self) -> Script:
        return self._render("help.is_child") if self._phase == "is_child" else super().help()

    def leave(self) -> None:
        if not self._returning:
            self._session.journal.close()

    def on_forget_names(self, heard: Heard) -> None:
        self._session.names.given.clear()
        super().on_forget_names(heard)

    def on_same_again(self, heard: Heard) -> None:
        self.context.say(self._question())

    def on_everyone(self, heard: Heard) -> None:
        if len(self._joined) < self._expected:
            self._return()
        elif self._session.state.family:
            self._phase = "is_child"
            self.context.say(self._question())
        else:
            self._join(child=False)

    def on_yes(self, heard: Heard) -> None:
        if self._phase == "is_child":
            self._join(child=heard.meaning.name == "yes")
        else:
            self.context.say(self._question())

    on_no = on_yes

    def _join(self, child: bool) -> None:
        session, was_alone = self._session, self._session.alone
        session.names = self._names
        told = reports.outcomes(session, session.act(Join(self._joined[-1], child)))
        remember(self.context, Lineup.of(session))
        if was_alone:
            told += session.render("join.claim_by_name", name=self._names.call(was_alone))
        self.context.say(told)
        self._return()

    def _return(self) -> None:
        self._returning = True
        self._back()

    def _may_undo(self, player: str) -> bool:
        return False

    def _free(self) -> list[str]:
        """A call sign that somebody left comes last, since their cards go with it."""
        return sorted(super()._free(), key=lambda sign: sign in self._session.state.keys)

    def _question(self) -> Script:
        if self._phase == "is_child":
            return self._render("ask.is_child", name=self._names.of(self._joined[-1]))
        return super()._question()

    def _invitation(self) -> str:
        return "late"
