"""Who sits at the table in a race: arriving, leaving, and what everyone is called."""

from collections.abc import Callable

from voice.dialogue.core.questions import Question
from voice.dialogue.labyrinth import rivals
from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.last_table import forget_names, give_name
from voice.dialogue.labyrinth.latecomer import Latecomer
from voice.dialogue.labyrinth.lineup import Lineup
from voice.dialogue.labyrinth.session import RaceSession
from voice.language import Heard
from voice.rules.labyrinth.game import MOST_PLAYERS, Leave


class Seating:
    """The handlers of commands about the players. `back` returns to the race's scene."""

    def __init__(
        self, session: RaceSession, hunt: Callable[[], Hunt], back: Callable[[], None]
    ) -> None:
        self._session, self._context, self._render = session, session.context, session.render
        self._hunt, self._back = hunt, back
        self.admitting = False  # The race is being left for a latecomer, and will go on.
        self._waiting: str | None = None  # A latecomer's call sign, or "" if they chose none.

    def on_late(self, heard: Heard) -> None:
        state = self._session.state
        if state.winner or len(state.people) == MOST_PLAYERS:
            key = "join.next_race" if state.winner else "join.full"
            self._context.say(self._render(key), no_interrupt=True)
            return
        self._waiting = heard.meaning.get("newcomer") or ""
        if state.round.live:
            self._context.say(self._render("join.after_this_card"), no_interrupt=True)
        else:
            self.admit()

    on_friend = on_late

    def admit(self) -> None:
        """Let in whoever is waiting, if this is a moment between cards."""
        state = self._session.state
        if self._waiting is not None and not (state.round.live or state.winner):
            call_sign, self._waiting = self._waiting, None
            self.admitting = True
            self._context.switch_scene(Latecomer(self._session, self._back, call_sign))
            self.admitting = False

    def on_leave(self, heard: Heard) -> None:
        session, player = self._session, heard.meaning["player"]

        def leave() -> None:
            stand_in = rivals.fresh_names(1, taken=session.state.rivals)[0]
            self._hunt().make(Leave(player, stand_in))

        if session.alone or session.state.winner:
            self._context.say(self._render("leave.last"), stops_clock=True)
        elif heard.source == "keys":
            leave()
        else:
            asking = self._render("leave.ask", name=session.names.of(player))
            self._context.ask(Question(asking, leave, timeout=10, costly=True))

    def on_who_plays(self, heard: Heard) -> None:
        session, names = self._session, self._session.names
        script = self._render("who.players", names=names.each(s.name for s in session.state.seats))
        if session.alone:
            script += self._render("who.you", name=names.of(session.alone))
        if session.state.rivals:
            script += self._render("who.strength", strength=session.state.strength)
        for player in session.state.people:
            if player in names.given and not session.alone:
                script += self._render("who.sign", name=names.of(player), sign=player.capitalize())
        if not (session.alone or names.given):
            script += self._render("who.order")
        self._context.say(script, stops_clock=True)

    def on_why_keys(self, heard: Heard) -> None:
        key = "who.adults_key" if self._session.state.family else "who.winners_key"
        self._context.say(self._render(key), stops_clock=True)

    def on_name(self, heard: Heard) -> None:
        told = give_name(self._context, Lineup.of(self._session), heard.meaning["name"], keep=True)
        self._context.say(told, stops_clock=True)

    def on_rename(self, heard: Heard) -> None:
        (self.on_name if heard.meaning.get("name") else self._context.default_handler)(heard)

    def on_forget_names(self, heard: Heard) -> None:
        self._context.say(forget_names(self._context, self._session.names), stops_clock=True)
