"""The race as a scene: what each command does between cards and during the hunt."""

from collections.abc import Callable
from typing import Literal

from voice.dialogue.core import Question, Scene
from voice.dialogue.labyrinth import grammar_contexts, reports, rivals
from voice.dialogue.labyrinth.calls import Calls
from voice.dialogue.labyrinth.ending import conclude
from voice.dialogue.labyrinth.enquiries import Enquiries
from voice.dialogue.labyrinth.guide import own_keys
from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.lineup import Lineup, introduction, next_strength
from voice.dialogue.labyrinth.names import typed_name
from voice.dialogue.labyrinth.referee import Referee
from voice.dialogue.labyrinth.seating import Seating
from voice.dialogue.labyrinth.session import RaceSession
from voice.dialogue.seeds import seed_name
from voice.dialogue.tables import CALL_SIGNS
from voice.language import GrammarContext, Heard, Intent, words_of
from voice.rules.labyrinth.game import Draw, Pass, Tune
from voice.script import Mark, Script

Again = Callable[[Lineup, bool, Intent | None], None]
# How the scene is entered. `usual` is for "same as last time", and `back` follows a latecomer.
Opening = Literal["new", "usual", "resumed", "back"]


class Race(Scene):
    """The scene of a race.

    `again` starts another. It may go by way of set-up, with a sentence that has said who plays.
    """

    ambience = "labyrinth"
    game = "labyrinth"

    def __init__(self, session: RaceSession, opening: Opening, again: Again) -> None:
        super().__init__(session.context)
        self.session, self._render = session, session.render
        self._opening, self._again = opening, again
        self._hunt = Hunt(session)
        self._calls = Calls(session, lambda: self._hunt)
        self._referee = Referee(session, lambda: self._hunt)
        self._seating = Seating(
            session, lambda: self._hunt, lambda: self.context.switch_scene(self)
        )
        self._enquiries = Enquiries(session, lambda: self._hunt, self.help)
        self._keys_told: dict[str, int] = {}
        self._rematch = Lineup.of(session)

    @property
    def grammar_context(self) -> GrammarContext:
        session, state = self.session, self.session.state
        if self._hunt.claims.phase:
            return self._hunt.claims.grammar_context
        rooms = list(state.card.rooms) if state.drawn else []
        hunt = (
            grammar_contexts.lone_hunt(session.alone, rooms)
            if session.alone
            else grammar_contexts.race(CALL_SIGNS, rooms)
        )
        free = [sign for sign in CALL_SIGNS if sign not in state.people]
        adults = [seat.name for seat in state.seats if seat.adult]
        sole = adults if len(adults) == 1 and not session.alone else []
        hunt = GrammarContext.of(player=session.player_slot, newcomer=free, sole_adult=sole).over(
            hunt
        )
        if state.round.live:
            shouts = self._hunt.reading.over and not session.alone
            return hunt.over(grammar_contexts.SHOUT) if shouts else hunt
        between = grammar_contexts.BETWEEN.over(hunt)
        if session.alone and not (state.drawn or self.context.public):
            return between.over(grammar_contexts.TABLE)  # A family may only now speak up.
        if not state.winner:
            return between
        named = GrammarContext.of(deal_word=words_of(seed_name(state.setup.seed)))
        return grammar_contexts.OVER.over(between).over(named)

    @property
    def claimant(self) -> str:
        """The player whose claim is open, if any."""
        return self._hunt.claims.player if self._hunt.claims.phase else ""

    @property
    def hunting(self) -> bool:
        """Whether a card is in play, and no claim has stopped it."""
        return self.session.state.round.live and not self._hunt.claims.phase

    @property
    def card_is_told(self) -> bool:
        return self._hunt.reading.over

    @property
    def at_break(self) -> bool:
        return not self.session.state.round.live

    @property
    def saving(self) -> bool:
        return not self.session.state.winner

    @property
    def expects_answer(self) -> bool:
        return (
            bool(self.session.alone) and self._hunt.reading.over and self.session.state.round.live
        )

    def enter(self) -> None:
        session, state = self.session, self.session.state
        opening, self._opening = self._opening, "back"
        if state.winner:
            conclude(session)
        elif state.round.live:
            out = [name for name in state.people if name not in state.still_in]
            recap = self._recap() + sum((session.about("refused.out", name) for name in out), ())
            self._hunt.read(recap + self._key_news() + self._render("hunt.again"))
        elif opening == "resumed":
            self.context.say(self._recap() + reports.next_draw(session))
        elif opening == "back":
            self.context.say(self._render("draw.alone"))
        elif opening == "usual":
            self._draw(introduction(session, explain=False))
        else:
            self.context.say(introduction(session))

    def pausing(self) -> Script:
        return self._hunt.claims.pausing()

    def leave(self) -> None:
        self._hunt.claims.leaving()
        if not self._seating.admitting:
            self.session.journal.close()

    def help(self) -> Script:
        session, state = self.session, self.session.state
        player = self._hunt.claims.player or state.people[0]
        if phase := self._hunt.claims.phase:
            return session.about(
                f"help.{'objection' if phase == 'objection' else 'number'}", player
            )
        if state.round.live:
            return session.about("help.hunt", player, room=state.card.entrance)
        if state.winner:
            return self._render("help.over")
        script = self._render("help.between" if state.drawn else "help.first")
        script += self._render("help.rivals") if state.rivals else ()
        return script + (
            () if session.alone else self._render("help.table", name=session.names.call(player))
        )

    def where(self) -> Script:
        session, state = self.session, self.session.state
        if state.winner:
            return self._render("where.over") + reports.score(session) + self._render("end.next")
        place = "where.hunt" if state.round.live else "where.between"
        script = self._render(place, level=state.setup.level, card=state.drawn) + reports.score(
            session
        )
        if session.alone:
            script += own_keys(self.context, state.keys[session.alone])
        return script if state.round.live else script + self._render("draw.alone")

    def simpler_help(self) -> Script:
        return self._render("help.simpler")

    @property
    def command_groups(self) -> tuple[object, ...]:
        return self._calls, self._referee, self._seating, self._enquiries, self

    def free_text(self, line: str) -> Intent | None:
        return None if self._hunt.claims.phase else typed_name(line)

    def is_table_talk(self, heard: Heard) -> bool:
        return self._calls.is_table_talk(heard) or self._referee.is_table_talk(heard)

    def handle_unsure(self, heard: Heard) -> bool:
        if heard.intent and heard.intent.name == "shout" and not heard.callers:
            self._referee.on_shout(heard)  # It only asks, and the claim is then read back.
            return True
        return self._calls.handle_unsure(heard)

    def key_pressed(self, name: str) -> None:
        self._calls.key_pressed(name)

    def mark_reached(self, mark: Mark) -> None:
        self._hunt.mark_reached(mark)

    def speech_ended(self) -> None:
        self._hunt.claims.speech_ended()
        if not self._hunt.reading.was_last:
            self._hunt.rivals.hold_back(rivals.BREATHING_SPACE)
        self._seating.admit()

    def on_draw(self, heard: Heard) -> None:
        if self.session.state.winner:
            self.context.say(self.where())
        else:
            self._draw()

    def _draw(self, before: Script = ()) -> None:
        session = self.session
        session.act(Draw())
        self._hunt = Hunt(session)
        card = self._render("hunt.card", card=session.state.drawn)
        self._hunt.read(before + self._key_news() + card)

    def move_on(self, heard: Heard) -> None:
        """Between cards, a lone player's "keep going" asks for the next."""
        if self.session.state.round.live or not self.session.alone:
            super().move_on(heard)
        else:
            self.on_draw(heard)

    def on_pass(self, heard: Heard) -> None:
        session = self.session
        player = heard.meaning.get("player") or session.alone

        def everyone() -> None:
            self._hunt.make(Pass(session.people_hunting))

        def one(player: str) -> None:
            self._hunt.make(Pass([player]), session.about("pass.one", player))

        if not session.state.round.live:
            self.context.say(self._render("refused.no_card.you"))
        elif not player:
            self.context.ask(Question(self._render("pass.ask"), everyone, timeout=10, costly=True))
        elif heard.source == "keys" or session.alone:
            one(player)
        else:  # "Falcon, pass" is one sound away from a claim.
            asking = self._render("pass.ask_one", name=session.names.of(player))
            self.context.ask(Question(asking, lambda: one(player), timeout=10, costly=True))

    def on_strength(self, heard: Heard) -> None:
        if not self.session.state.rivals:
            over = self.session.state.winner
            (self.on_change if over else self.on_other_level)(heard)
            return
        now = self._rematch if self.session.state.winner else self.session.state
        strength = next_strength(now.strength, heard.meaning["strength"])
        self._tune(Tune(strength, now.head_start))
        self.context.say(self._render(f"strength.{strength}") + self._prompt())

    def on_other_level(self, heard: Heard) -> None:
        self.context.say(self._render("strength.same_level"))

    def on_head_start(self, heard: Heard) -> None:
        state, wanted = self.session.state, not heard.meaning.get("off")
        if state.family:
            self._tune(Tune(state.strength, wanted))
        key = "needs_family" if not state.family else "on" if wanted else "off"
        self.context.say(self._render(f"head_start.{key}") + self._prompt())

    def on_rematch(self, heard: Heard) -> None:
        self._again(self._rematch.seated_as(self.session), False, None)

    def on_change(self, heard: Heard) -> None:
        self._again(self._rematch.seated_as(self.session), True, None)

    on_levels = on_change

    def on_table(self, heard: Heard) -> None:
        self._again(self._rematch.seated_as(self.session), True, heard.meaning)

    def on_level(self, heard: Heard) -> None:
        self._rematch.level = heard.meaning["level"]
        self.on_change(heard)

    def _tune(self, tune: Tune) -> None:
        self._rematch.strength, self._rematch.head_start = tune.strength, tune.head_start
        if not self.session.state.winner:
            self.session.act(tune)

    def _recap(self) -> Script:
        return self._render("resumed") + reports.score(self.session)

    def _prompt(self) -> Script:
        return self._render("end.next" if self.session.state.winner else "draw.alone")

    def _key_news(self) -> Script:
        """Who holds which keys, if that has changed. A lone player is reminded of their own."""
        session = self.session
        held = {name: keys for name, keys in session.state.keys.items() if keys}
        changed, self._keys_told = held != self._keys_told, held
        if changed:
            return reports.keys(session)
        if session.alone in held:
            return own_keys(self.context, held[session.alone])
        return ()
