"""What players may ask in a race: about the card, the score, the keys and the rules."""

from collections.abc import Callable

from voice.dialogue.labyrinth import reports
from voice.dialogue.labyrinth.guide import Guide
from voice.dialogue.labyrinth.hunt import Hunt
from voice.dialogue.labyrinth.session import RaceSession
from voice.dialogue.seeds import seed_name
from voice.language import Heard
from voice.rules.labyrinth.game import Hint
from voice.script import Script


class Enquiries:
    """The handlers of players' questions. `help` gives what can be said in the race just now."""

    def __init__(
        self, session: RaceSession, hunt: Callable[[], Hunt], help: Callable[[], Script]
    ) -> None:
        self._session, self._context, self._render = session, session.context, session.render
        self._hunt, self._help = hunt, help

    def on_repeat(self, heard: Heard) -> None:
        hunt = self._hunt()
        if self._session.state.round.live and not hunt.claims.phase and hunt.reading.was_last:
            self.on_reread(heard)
        else:
            self._context.default_handler(heard)

    def on_reread(self, heard: Heard) -> None:
        state = self._session.state
        if not state.drawn:
            self._context.say(self._render("refused.no_card.you"))
        elif not state.round.live:
            self._context.say(sum((step.told for step in state.card.steps), ()))
        elif self._session.alone or self._hunt().reading.over:
            self._hunt().read()
        else:
            self._hunt().after_the_gong("reread", self._hunt().read)

    def on_hint(self, heard: Heard) -> None:
        session = self._session
        if not session.state.round.live or self._hunt().claims.phase:
            self._context.say(self._render("hint.not_now") + self._help(), stops_clock=True)
            return

        def hint() -> Script:
            session.act(Hint())
            return Guide(self._context, session.state.card).hint(session.state.round.hints)

        self._answer(heard, hint, spoils=True)

    def on_score(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.score(self._session))

    def on_to_win(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.to_win(self._session))

    def on_mistakes(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.mistakes(self._session))

    def on_question(self, heard: Heard) -> None:
        """Whoever asks about the deal's name hears it again."""
        setup = self._session.state.setup
        if heard.meaning["topic"] == "what is a deal's name" and not self._context.public:
            told = self._render("end.seed_again", level=setup.level, name=seed_name(setup.seed))
            self._context.say(told, stops_clock=True)
        else:
            self._context.default_handler(heard)

    def on_drawer(self, heard: Heard) -> None:
        state = self._session.state
        if state.winner:
            self._context.say(self._render("refused.over.you"))
        elif state.round.live:
            self._answer(heard, lambda: self._render("draw.no_turns"))
        else:
            self._context.say(reports.next_draw(self._session))

    def on_keys(self, heard: Heard) -> None:
        self._answer(heard, lambda: reports.keys(self._session, asked=True))

    def on_why(self, heard: Heard) -> None:
        drawn = self._session.state.drawn
        self._context.say(
            reports.why(self._session) if drawn else self._render("refused.no_card.you")
        )

    def on_rules(self, heard: Heard) -> None:
        family = self._render("intro.family_rule") if self._session.state.family else ()
        self._context.say(self._render("rules") + family, stops_clock=True)

    def on_contents(self, heard: Heard) -> None:
        state, question = self._session.state, heard.meaning
        if not state.drawn:
            self._context.say(self._render("refused.no_card.you"))
            return
        known = question.get("room") in {step.room for step in self._hunt().reading.told}
        spoils = question.name != "contents" or not known
        self._answer(heard, lambda: Guide(self._context, state.card).answer(question), spoils)

    on_ways = on_rooms = on_behind = on_obstacle = on_contents

    def _answer(self, heard: Heard, answer: Callable[[], Script], spoils: bool = False) -> None:
        """Before the gong, only a lone player is answered, and only if it gives nothing away."""
        reading = self._hunt().reading

        def say() -> None:
            self._context.say(answer(), stops_clock=True)

        early = self._session.state.round.live and not reading.over
        if early and (not self._session.alone or (spoils and reading.gong_at is None)):
            self._hunt().after_the_gong(heard.meaning.text, say)
        else:
            say()
