"""Sorts what is called out during a race into claims, objections and table talk."""

from collections.abc import Callable

from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.match import Match
from voice.dialogue.labyrinth.rivals import TYPING_SECONDS
from voice.dialogue.scene import Handler
from voice.language import Heard
from voice.language.meaning import SOMEONE
from voice.rules.engine import IllegalAction
from voice.rules.labyrinth.game import check_claim

_CLAIMS = ("claim", "call", "count", "my_claim")


class Calls:
    def __init__(self, match: Match, hunt: Callable[[], Hunt]) -> None:
        self._match, self._desk, self._hunt = match, match.desk, hunt

    def handler(self, intent: str) -> Handler | None:
        claims = self._hunt().claims
        if intent in _CLAIMS:
            return self._claim
        if claims.stage == "number" and intent in ("cancel", "nobody"):
            return lambda _: claims.withdraw()
        if claims.stage != "objection":
            return None
        return {
            "objection": lambda _: claims.take_back(),
            "cancel": lambda _: claims.take_back(),
            "correction": claims.take_back,
            "agreed": lambda _: claims.settle(),
        }.get(intent)

    def ignores(self, heard: Heard) -> bool:
        """Numbers and call signs are table talk between cards, and so is counting aloud."""
        hunt, intent = self._hunt(), heard.meaning
        if intent.name not in _CLAIMS or heard.source == "keys" or hunt.claims.stage:
            return False
        state = self._match.state
        if not state.round.live:
            return not intent.addressed
        doubted = heard.verdict != "accept" or heard.overlapped or intent.name == "call"
        out = (intent.get("player") or self._match.alone) not in state.hunting
        return hunt.reading.is_counting_aloud(heard) or (doubted and out)

    def unsure(self, heard: Heard) -> bool:
        claims, state = self._hunt().claims, self._match.state
        name = heard.intent.name if heard.intent else None
        if heard.source == "keys":
            return False
        if not state.round.live:
            return self._is_among_players(heard)
        callers = [caller for caller in heard.callers if caller in state.hunting]
        clash = callers and len(callers) + (SOMEONE in heard.callers) > 1
        if clash and claims.stage in ("", "question"):
            claims.clash(callers)
        elif name in _CLAIMS:
            self._claim(heard, sure=False)
        elif claims.stage in ("number", "objection"):
            claims.missed(heard)
        else:
            return self._is_among_players(heard)
        return True

    def key(self, name: str) -> bool:
        """Buzzers are numbered by seat. Whoever is typing is waited for."""
        hunt, state = self._hunt(), self._match.state
        if name == "typing":
            hunt.rivals.hold_back(TYPING_SECONDS)
            hunt.claims.typing()
            return True
        seat = int(name.removeprefix("buzzer")) if name.startswith("buzzer") else 0
        if not 0 < seat <= len(state.people) or hunt.claims.stage:
            return False
        if self._may_claim(state.people[seat - 1]):
            self._desk.close_question()
            hunt.claims.open(state.people[seat - 1], None)
            hunt.claims.await_number()
        return True

    def _is_among_players(self, heard: Heard) -> bool:
        """At a table, words that mean nothing to the Keeper get not even a puzzled sound."""
        return not (heard.intent or heard.addressed or self._match.alone)

    def _claim(self, heard: Heard, sure: bool = True) -> None:
        hunt, intent = self._hunt(), heard.meaning
        if not hunt.claims.stage:
            player = intent.get("player") or self._match.state.people[0]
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
            check_claim(self._match.state, player)
            if self._hunt().must_wait(player):
                raise IllegalAction("head_start")
        except IllegalAction as refusal:
            reason = "over" if self._match.state.winner else refusal.reason
            self._desk.say(self._match.about(f"refused.{reason}", player), aside=True)
            return False
        return True
