"""The commands about one expedition card: reading it, helping with it, and judging an answer."""

from voice.dialogue.core.questions import Question
from voice.dialogue.expedition.reports import PHRASEBOOK, JourneyReports
from voice.dialogue.expedition.session import ExpeditionSession
from voice.language import Heard
from voice.rules.expedition.card import AnswerForm
from voice.rules.expedition.game import TRIES, GiveAnswer, GiveUp, NextCard, TakeBack, TakeHelp
from voice.rules.expedition.journey import Journey
from voice.script import Mark, Pause, Script, Sound, worded

END_OF_READING = Mark("end of reading")
_CARD, _GONG = Sound("card", written=""), Sound("gong")
_BEFORE_GONG = Pause(0.3)  # Or else it might be counted as a clink.


class CardCommands:
    """The handlers of the commands about a card. `reading`: the gong has yet to come."""

    def __init__(self, session: ExpeditionSession, reports: JourneyReports) -> None:
        self._session, self._context, self._reports = session, session.context, reports
        self._render = session.context.phrasebook(PHRASEBOOK).render
        self.reading = False
        self._heard_out = False  # The card has been read to its end since it was drawn or resumed.
        self._last_kind: tuple[str, ...] = ()
        self._card_ending: Script = ()  # While this was the last thing said, "repeat" is the card.
        self._told_of_second_try = False

    def read(self, before: Script = ()) -> None:
        card = self._session.card
        self.reading, self._last_kind = True, card.kind
        self._context.stop_speech()
        script = (
            *before,
            _CARD,
            *card.reading,
            END_OF_READING,
            _BEFORE_GONG,
            _GONG,
            *card.question,
        )
        self._say_of_card(script, resume_after=True)

    def reading_ended(self) -> None:
        self.reading, self._heard_out = False, True

    def on_draw(self, heard: Heard) -> None:
        """Before an open card has been heard, "next" skips its story."""
        session, before = self._session, self._session.journey
        if before.live and self._heard_out:
            self._say_of_card(self._render("refused.in_play") + session.card.question)
        elif before.live:
            self.read()
        else:
            session.act(NextCard())
            self._heard_out = False
            self.read(self._reports.before_card(before, session.card, self._last_kind))

    def on_reread(self, heard: Heard) -> None:
        journey = self._session.journey
        if journey.live:
            self._note_help()
            self.read()
        else:
            self._context.say(self._session.card.reading + self._render("next.plain"))

    def on_repeat(self, heard: Heard) -> None:
        was_card = self.reading or self._context.last_message[-1:] == self._card_ending
        if self._session.journey.live and was_card:
            self.on_reread(heard)
        else:
            self._context.default_handler(heard)

    def on_hush(self, heard: Heard) -> None:
        """Someone who stops the reading may well have the answer."""
        self.reading = False
        self._context.default_handler(heard)

    def on_hint(self, heard: Heard) -> None:
        self._session.act(TakeHelp(hint=True))
        hand = self._session.journey.hand
        assert hand is not None
        self._context.say(self._reports.hint(hand))

    def on_contents(self, heard: Heard) -> None:
        self._note_help()
        self._context.say(self._session.card.about(heard.meaning["room"]))

    on_ways = on_contents

    def on_rooms(self, heard: Heard) -> None:
        rooms = list(self._session.card.rooms)
        self._context.say(self._render("where.rooms", count=len(rooms), rooms=rooms))

    def on_keys(self, heard: Heard) -> None:
        self._context.say(self._session.card.keys or self._render("where.no_keys"))

    def on_give_number(self, heard: Heard) -> None:
        self._answer(heard, "number", str(int(heard.meaning["number"])))

    def on_give_room(self, heard: Heard) -> None:
        self._answer(heard, "room", heard.meaning["room"])

    def on_give_colour(self, heard: Heard) -> None:
        self._answer(heard, "colour", heard.meaning["colour"])

    def on_misheard(self, heard: Heard) -> None:
        self._session.act(TakeBack())
        self._say_of_card(self._render("verdict.taken_back") + self._session.card.question)

    def on_pass(self, heard: Heard) -> None:
        if heard.source == "keys" or not self._session.journey.live:
            self._give_up()
        else:
            self._ask_to_give_up("give_up")

    def on_why(self, heard: Heard) -> None:
        journey = self._session.journey
        if journey.live:
            self._ask_to_give_up("give_away")
        else:
            onward = self._render("end.next" if journey.over else "next.card")
            self._context.say(self._reports.solution(self._session.card) + onward)

    def _note_help(self) -> None:
        if self._session.journey.live and self._heard_out:
            self._session.act(TakeHelp(hint=False))

    def _ask_to_give_up(self, wording: str) -> None:
        asking = self._render(f"verdict.{wording}")
        self._context.ask(Question(asking, self._give_up, self._ask_again, costly=True))

    def _give_up(self) -> None:
        before = self._session.journey
        self._session.act(GiveUp())
        self._end_card(before, self._reports.solution(self._session.card), won=False)

    def _answer(self, heard: Heard, form: AnswerForm, answer: str) -> None:
        """A spoken last try is read back, right or wrong, so no mishearing can lose a card."""
        hand = self._session.journey.hand
        if hand is None or not hand.live:
            self._context.say(self._render("refused.no_card"))
        elif form != hand.card.form:
            self._say_of_card(self._render(f"refused.{hand.card.form}") + hand.card.question)
        elif (
            heard.source == "voice" and len(hand.misses) == TRIES - 1 and answer not in hand.misses
        ):
            asking = self._reports.about_answer("check", hand.card, answer)
            question = Question(asking, lambda: self._judge(answer), self._ask_again, costly=True)
            self._context.ask(question)
        else:
            self._judge(answer)

    def _judge(self, answer: str) -> None:
        before, card = self._session.journey, self._session.card
        self._session.act(GiveAnswer(answer))
        after = self._session.journey
        if answer == card.answer:
            verdict = self._reports.about_answer("right" if after.run else "late", card, answer)
            self._end_card(before, verdict + self._reports.praise(before, after), won=True)
        elif not after.live:
            verdict = self._reports.about_answer("lost", card, answer)
            self._end_card(before, verdict + self._reports.solution(card), won=False)
        else:
            self._offer_second_try(answer)

    def _offer_second_try(self, answer: str) -> None:
        """The first time in a sitting, say what help there is."""
        script = self._reports.about_answer("wrong", self._session.card, answer)
        if not self._told_of_second_try:
            self._told_of_second_try = True
            script += self._render("verdict.help" if self._context.typed else "verdict.help_spoken")
        self._say_of_card(script)

    def _end_card(self, before: Journey, verdict: Script, won: bool) -> None:
        after = self._session.journey
        self.reading = False
        self._context.stop_speech()
        if after.over:
            self._session.finish()
        self._context.say(verdict + self._reports.onward(before, after, won))

    def _ask_again(self) -> None:
        self._say_of_card(self._session.card.question)

    def _say_of_card(self, script: Script, resume_after: bool = False) -> None:
        self._card_ending = worded(script, self._context.settings.terse)[-1:]
        self._context.say(script, resume_after=resume_after)
