"""The expedition as a scene: what can be said, and the commands about the journey as a whole."""

from collections.abc import Callable

from voice.dialogue.core.questions import YES_OR_NO, Handler, Question
from voice.dialogue.core.scene import Scene
from voice.dialogue.expedition.cards import END_OF_READING, CardCommands
from voice.dialogue.expedition.reports import PHRASEBOOK, JourneyReports
from voice.dialogue.expedition.session import ExpeditionSession
from voice.dialogue.tables import CALL_SIGNS
from voice.language import GrammarContext, Heard
from voice.rules.engine import IllegalAction
from voice.rules.expedition.game import Resize
from voice.rules.expedition.journey import DayBegun, PartyChanged
from voice.rules.expedition.route import STAGES
from voice.script import Mark, Script

_ANSWERS = ("give_number", "give_room", "give_colour")


class Expedition(Scene):
    """The expedition.

    `start_again` begins a new one, for a team or not. `back_to_earlier` resumes the one that was
    under way when this one was begun, if there was any.
    """

    ambience = "labyrinth"
    game = "expedition"

    def __init__(
        self,
        session: ExpeditionSession,
        start_again: Callable[[bool], None],
        back_to_earlier: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(session.context)
        self.session, self._start_again, self._earlier = session, start_again, back_to_earlier
        self._phrasebook = self.context.phrasebook(PHRASEBOOK)
        self._render = self._phrasebook.render
        self._reports = JourneyReports(self.context)
        self._cards = CardCommands(session, self._reports)
        self._team_reminded = False

    @property
    def grammar_context(self) -> GrammarContext:
        journey = self.session.journey
        files = ["expedition_number", "expedition"]
        if journey.hand is None:
            first = ["expedition_earlier"] if self._earlier else []
            return GrammarContext.of(*first, *files, player=CALL_SIGNS).over(YES_OR_NO)
        card = journey.hand.card
        if journey.live and card.form != "number":
            files.insert(0, f"expedition_{card.form}")
        files += ["expedition_card", "labyrinth_rooms"]
        own = GrammarContext.of(*files, player=CALL_SIGNS, room=card.rooms)
        return own if journey.live else own.over(YES_OR_NO)

    @property
    def command_groups(self) -> tuple[object, ...]:
        return self, self._cards

    @property
    def saving(self) -> bool:
        return not self.session.journey.over

    @property
    def at_break(self) -> bool:
        journey = self.session.journey
        return bool(journey.bells) and not (journey.live or journey.stage.part or journey.won)

    @property
    def expects_answer(self) -> bool:
        return not (self.session.journey.team or self._cards.reading)

    def enter(self) -> None:
        session, journey = self.session, self.session.journey
        team = self._team_rule() if journey.team else ()
        if journey.over:
            session.finish()
            self.context.say(self._reports.summary(journey))
        elif self._earlier:
            self.context.say(team + self._render("begin_or_resume"))
        elif not journey.dealt:
            self.context.say(self._reports.prologue() + team + self._render("begin"))
        else:
            new_day = bool(session.act(DayBegun(self.context.today.toordinal())))
            recap = self._reports.welcome_back(session.journey, new_day) + team
            if journey.live:
                self._cards.read(recap + self._reports.reminder(session.card))
            else:
                self.context.say(recap + self._render("next.resumed"))

    def leave(self) -> None:
        self.session.journal.close()

    def help(self) -> Script:
        journey = self.session.journey
        if journey.over:
            return self._render("end.next")
        if journey.live:
            card, party = self.session.card, "team" if journey.team else "alone"
            answer = self._render(f"help.{party}.{card.form}", room=card.rooms[0])
            return answer + self._render("help.card", room=card.rooms[0])
        switch = self._render("help.to_alone" if journey.team else "help.to_team")
        return self._render("help.between" if journey.dealt else "help.first") + switch

    def where(self) -> Script:
        journey = self.session.journey
        if journey.over:
            return self._reports.summary(journey)
        return self._reports.place(journey) + self._prompt()

    def simpler_help(self) -> Script:
        return self._render("help.simpler" if self.session.journey.live else "next.plain")

    def obey(self, handler: Handler, heard: Heard) -> None:
        try:
            handler(heard)
        except IllegalAction as refusal:
            self.context.say(self._render(f"refused.{refusal.reason}"))

    def is_table_talk(self, heard: Heard) -> bool:
        """A bare answer is thinking aloud before the gong, between cards, and always in a team.

        A team that may have forgotten how to answer is told, once in a sitting.
        """
        intent, journey = heard.meaning, self.session.journey
        meant = intent.addressed or intent.get("agreed") or intent.get("player")
        if intent.name not in _ANSWERS or meant or heard.source != "voice":
            return False
        if not journey.live:
            return True
        if self._cards.reading:  # The magpie may be caught in the act.
            return journey.team or not (intent.name == "give_room" and self._is_slip_card())
        if journey.team and not self._team_reminded:
            self._team_reminded = True
            self.context.say(self._render("party.agreed"), no_interrupt=True)
        return journey.team

    def mark_reached(self, mark: Mark) -> None:
        if mark == END_OF_READING:
            self._cards.reading_ended()

    def move_on(self, heard: Heard) -> None:
        journey = self.session.journey
        if journey.live or journey.over:
            self.context.say(self.where())
        else:
            self._cards.on_draw(heard)

    def on_yes(self, heard: Heard) -> None:
        """The Keeper's "shall we go on?" stays open for as long as the player likes."""
        self.move_on(heard)

    def on_no(self, heard: Heard) -> None:
        self.context.say(self._render("end.next" if self.session.journey.over else "next.wait"))

    def on_score(self, heard: Heard) -> None:
        journey = self.session.journey
        told = self._reports.place(journey) + self._reports.score(journey)
        self.context.say(self.where() if journey.over else told)

    def on_rules(self, heard: Heard) -> None:
        if self.session.journey.live:
            self.context.say(self._reports.lesson(self.session.card) + self._render("rules_more"))
        else:
            self.context.say(self._render("rules", stages=len(STAGES)) + self._prompt())

    def on_story(self, heard: Heard) -> None:
        journey = self.session.journey
        self.context.say(self._reports.story_so_far(journey) + self._prompt())

    def on_resize(self, heard: Heard) -> None:
        size, way = self.session.journey.size, heard.meaning["size"]
        self.session.act(Resize(harder=way == "harder"))
        key = way if self.session.journey.size != size else f"no_{way}"
        self.context.say(self._render(f"size.{key}") + self._prompt())

    def on_team(self, heard: Heard) -> None:
        self.session.act(PartyChanged(team=True))
        self.context.say(self._team_rule() + self._prompt())

    def on_alone(self, heard: Heard) -> None:
        self.session.act(PartyChanged(team=False))
        self.context.say(self._render("party.alone") + self._prompt())

    def on_new_expedition(self, heard: Heard) -> None:
        journey = self.session.journey
        if journey.over:
            self._start_again(journey.team)
        else:
            asking = self._render("end.again")
            self.context.ask(Question(asking, lambda: self._start_again(journey.team), costly=True))

    def on_earlier_expedition(self, heard: Heard) -> None:
        assert self._earlier is not None
        self._earlier()

    def _team_rule(self) -> Script:
        return self._render("party.team" if self.context.hearing else "party.team_typed")

    def _is_slip_card(self) -> bool:
        return self.session.card.kind[0] == "slip"

    def _prompt(self) -> Script:
        """What the Keeper is waiting for. A reading that was cut off will ask for itself."""
        journey = self.session.journey
        if journey.live:
            return () if self._cards.reading else self.session.card.question
        return self._render("end.next" if journey.over else "next.plain")
