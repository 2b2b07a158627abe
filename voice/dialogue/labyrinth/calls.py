"""Sorts what is called out during a race into claims, objections and table talk."""

from collections.abc import Callable

from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.rivals import TYPING_SECONDS
from voice.dialogue.labyrinth.session import RaceSession
from voice.language import Heard
from voice.language.meaning import SOMEONE
from voice.rules.engine import IllegalAction
from voice.rules.labyrinth.game import check_claim

_CLAIMS = ("claim", "call", "count", "my_claim")


class Calls:
    """The handlers of claims and objections, spoken or buzzed."""

    def __init__(self, session: RaceSession, hunt: Callable[[], Hunt]) -> None:
        self._session, self._context, self._hunt = session, session.context, hunt

    def on_claim(self, heard: Heard) -> None:
        self._claim(heard)

    on_call = on_count = on_my_claim = on_claim

    def on_cancel(self, heard: Heard) -> None:
        claims = self._hunt().claims
        if claims.phase == "number":
            claims.withdraw()
        elif claims.phase == "objection":
            claims.take_back(heard if heard.meaning.name == "correction" else None)
        else:
            self._context.default_handler(heard)

    on_nobody = on_objection = on_correction = on_cancel

    def on_agreed(self, heard: Heard) -> None:
        claims = self._hunt().claims
        if claims.phase == "objection":
            claims.settle()

    def is_table_talk(self, heard: Heard) -> bool:
        """Numbers and call signs are table talk between cards, and so is counting aloud."""
        hunt, intent = self._hunt(), heard.meaning
        if intent.name not in _CLAIMS or heard.source == "keys" or hunt.claims.phase:
            return False
        state = self._session.state
        if not state.round.live:
            return not intent.addressed
        doubted = heard.verdict != "accept" or heard.overlapped or intent.name == "call"
        out = (intent.get("player") or self._session.alone) not in state.hunting
        return hunt.reading.is_counting_aloud(heard) or (doubted and out)

    def handle_unsure(self, heard: Heard) -> bool:
        claims, state = self._hunt().claims, self._session.state
        name = heard.intent.name if heard.intent else None
        if heard.source == "keys":
            return False
        if not state.round.live:
            return self._is_among_players(heard)
        callers = [caller for caller in heard.callers if caller in state.hunting]
        clash = callers and len(callers) + (SOMEONE in heard.callers) > 1
        if clash and claims.phase in ("", "question"):
            claims.clash(callers)
        elif name in _CLAIMS:
            self._claim(heard, sure=False)
        elif claims.phase in ("number", "objection"):
            claims.missed(heard)
        else:
            return self._is_among_players(heard)
        return True

    def key_pressed(self, name: str) -> None:
        """Buzzers are numbered by seat. Whoever is typing is waited for."""
        hunt, state = self._hunt(), self._session.state
        if name == "typing":
            hunt.rivals.hold_back(TYPING_SECONDS)
            hunt.claims.typing()
            return
        seat = int(name.removeprefix("buzzer")) if name.startswith("buzzer") else 0
        if not 0 < seat <= len(state.people) or hunt.claims.phase:
            return
        if self._may_claim(state.people[seat - 1]):
            self._context.close_question()
            hunt.claims.open(state.people[seat - 1], None)
            hunt.claims.await_number()

    def _is_among_players(self, heard: Heard) -> bool:
        """At a table, words that mean nothing to the Keeper get not even a puzzled sound."""
        return not (heard.intent or heard.addressed or self._session.alone)

    def _claim(self, heard: Heard, sure: bool = True) -> None:
        hunt, intent = self._hunt(), heard.meaning
        if not hunt.claims.phase:
            player = intent.get("player") or self._session.state.people[0]
            if not self._may_claim(player):
                return
            hunt.claims.open(player, hunt.reading.seconds_to(heard))
        if intent.get("number") is None:
            hunt.claims.await_number()
        else:
            hunt.claims.take(heard, sure)

    def _may_claim(self, player: str) -> bool:
        """If not, say why. The hunt goes on, and it has cost nothing."""
        try:
            check_claim(self._session.state, player)
            if self._hunt().must_wait(player):
                raise IllegalAction("head_start")
        except IllegalAction as refusal:
            reason = "over" if self._session.state.winner else refusal.reason
            self._context.say(self._session.about(f"refused.{reason}", player), no_interrupt=True)
            return False
        return True
