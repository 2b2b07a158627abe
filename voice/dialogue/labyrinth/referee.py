"""Claims that a parent would sort out: a number shouted with no name, and "you misheard me"."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.session import RaceSession
from voice.language import Heard
from voice.rules.labyrinth.card import FEWEST, MOST
from voice.rules.labyrinth.game import Appeal
from voice.rules.labyrinth.state import Claimed
from voice.script import Script

MOST_UNOWNED = 3  # Shouts on one card. After that, the table is only counting aloud.


class Referee:
    """The handlers of shouts and appeals. Each asks the table, and believes its answer."""

    def __init__(self, session: RaceSession, hunt: Callable[[], Hunt]) -> None:
        self._session, self._context, self._hunt = session, session.context, hunt
        self._unowned: dict[int, int] = {}  # By how many cards had been drawn.

    def is_table_talk(self, heard: Heard) -> bool:
        intent, state = heard.meaning, self._session.state
        if heard.source == "keys" or intent.addressed:
            return False
        if intent.name == "misheard":  # "I said five" is also what players tell each other.
            return bool(intent.get("number")) and self._appealed(heard) is None
        if intent.name != "shout":
            return False
        echo = heard.overlapped and not self._context.settings.headphones
        pestered = self._unowned.get(state.drawn, 0) >= MOST_UNOWNED
        return echo or pestered or not FEWEST <= int(intent["number"]) <= MOST

    def on_shout(self, heard: Heard) -> None:
        session, hunt = self._session, self._hunt()
        hunting = session.people_hunting
        if not (session.state.round.live and hunting):
            return
        calls = [session.names.call(player) for player in hunting]
        which = session.render("shout.which", names=calls)
        number, waiting = int(heard.meaning["number"]), list[Heard]()

        def owned(answer: Heard) -> None:
            hunt.claims.take(_as_claim(heard.confirmed(), answer.meaning["player"]))

        def claimed(answer: Heard) -> None:
            """A claim of another number waits its turn, unless it is made twice."""
            if answer.meaning["number"] == heard.meaning["number"] or waiting:
                hunt.claims.take(answer)
            else:
                waiting.append(answer)
                name = session.names.of(answer.meaning["player"])
                ask(session.render("shout.wait", name=name, number=number))

        def unowned() -> None:
            if waiting:
                hunt.claims.take(waiting[0])
                return
            drawn = session.state.drawn
            self._unowned[drawn] = self._unowned.get(drawn, 0) + 1
            hunt.claims.withdraw()

        def ask(script: Script) -> None:
            hunt.claims.ask(
                script,
                yes=lambda: ask(which),
                no=unowned,
                lapsed=unowned,
                files=("labyrinth_owner", "labyrinth_who", "labyrinth_number"),
                help=session.render("help.shout", name=calls[0]),
                answers={
                    "who": owned,
                    "claim": claimed,
                    **dict.fromkeys(("me", "tie"), lambda _: ask(which)),
                },
            )

        hunt.claims.open(hunting[0], hunt.reading.seconds_to(heard), guessed=True)
        ask(session.render("shout.who", number=number))

    def on_misheard(self, heard: Heard) -> None:
        session, claims = self._session, self._hunt().claims
        card, wrong = session.state.round, self._appealed(heard)
        if wrong is None and heard.meaning.get("player") and not heard.meaning.get("number"):
            wrong = self._appealed(heard, anyone=True)  # "That was Sam, not me."
        still_in = card.live and session.alone in session.people_hunting
        if wrong is None and still_in and heard.meaning.get("number"):
            self._insists(heard)
            return
        if wrong is None:
            judged = any(claim.player not in session.state.rivals for claim in card.wrong)
            key = "appeal.nobody_out" if not judged or card.live else "appeal.too_late"
            self._context.say(session.render(key), no_interrupt=True, stops_clock=True)
            return
        if wrong.player in card.objected:
            self._context.say(session.render("refused.objected"), no_interrupt=True)
            return

        def allowed() -> None:
            session.act(Appeal(wrong.player))
            claims.close()
            told = session.about("appeal.back_in", wrong.player)
            if heard.meaning.get("number"):
                claims.take(_as_claim(heard, wrong.player), before=told)
            else:
                claims.say_again(wrong.number, told + session.about("claim.number", wrong.player))

        def refused() -> None:
            claims.withdraw(session.render("appeal.stands"))

        claims.open(wrong.player, None, guessed=True)

        def ask() -> None:
            claims.ask(
                session.about("appeal.ask", wrong.player),
                allowed,
                refused,
                lapsed=refused,
                answers=dict.fromkeys(("claim", "objection"), lambda _: ask()),
            )

        ask()

    def _insists(self, heard: Heard) -> None:
        """A lone player's "I said eight", when the Keeper missed it, is the claim itself."""
        hunt, player = self._hunt(), self._session.state.people[0]
        hunt.claims.open(player, hunt.reading.seconds_to(heard))
        hunt.claims.take(_as_claim(heard, player))

    def _appealed(self, heard: Heard, anyone: bool = False) -> Claimed | None:
        """The wrong claim that is meant: the named player's, or else a person's latest."""
        state, named = self._session.state, heard.meaning.get("player")
        meant = {named} if named and not anyone else set(state.people)
        wrong = [c for c in state.round.wrong if c.player in meant & state.round.out]
        return wrong[-1] if wrong and state.round.live else None


def _as_claim(heard: Heard, player: str) -> Heard:
    slots = (("player", player), ("number", heard.meaning["number"]))
    return replace(heard, intent=replace(heard.meaning, slots=slots))
