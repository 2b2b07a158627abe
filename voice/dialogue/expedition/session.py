"""An expedition in play: its state, its save, its records and its events."""

from voice.dialogue.core.scene import SceneContext
from voice.dialogue.expedition.save import FINISHED, GAME, ideas_met
from voice.dialogue.store import Journal, Result
from voice.dialogue.tables import CALL_SIGNS
from voice.rules.expedition import journey as to
from voice.rules.expedition.card import ExpeditionCard
from voice.rules.expedition.game import EXPEDITION, GiveAnswer, JourneyMove, TakeHelp
from voice.rules.expedition.journey import Journey, JourneyEntry

PLAYER = CALL_SIGNS[0]  # Who the events say is playing, for a team too.


class ExpeditionSession:
    """An expedition in play."""

    def __init__(self, context: SceneContext, journey: Journey, journal: Journal) -> None:
        self.context, self.journey, self.journal = context, journey, journal

    @property
    def card(self) -> ExpeditionCard:
        """The card in play, or the last one."""
        assert self.journey.hand is not None
        return self.journey.hand.card

    def act(self, move: JourneyMove) -> tuple[JourneyEntry, ...]:
        """Make a move, save it, and only then write its events. May raise `IllegalAction`."""
        before = self.journey
        self.journey, entries = EXPEDITION.step(before, move)
        self.journal.append(entries)
        store, idea = self.context.store, before.stage.idea
        if before.teaching and self.journey.ended > before.ended and idea not in ideas_met(store):
            store.add_result(Result(GAME, idea, before.seed, won=True))
        self._log_move(move)
        for entry in entries:
            self._log_entry(entry)
        return entries

    def finish(self) -> None:
        """The last stage is over: close the save, and enter the journey in the records."""
        journey = self.journey
        figures = {"cards": journey.ended, "right": journey.right, "rooms": journey.largest}
        self.journal.finish()
        self.context.store.add_result(Result(GAME, FINISHED, journey.seed, True, {**figures}))
        self.context.log_event("game_won", player=PLAYER)

    def _log_move(self, move: JourneyMove) -> None:
        log, journey = self.context.log_event, self.journey
        match move:
            case GiveAnswer(answer):
                number = int(answer) if self.card.form == "number" else None
                right = answer == self.card.answer
                log("claim", player=PLAYER, number=number, right=right, answer=answer.lower())
            case TakeHelp(hint=True) if journey.hand:
                log("hint", card=journey.dealt - 1, level=journey.hand.hints)

    def _log_entry(self, entry: JourneyEntry) -> None:
        log = self.context.log_event
        match entry:
            case to.CardDealt():
                log("card_drawn", card=self.journey.dealt - 1)
            case to.CardEnded(won=True):
                log("card_won", player=PLAYER, by="answer")
            case to.StageEnded(detour):
                log("stage_ended", stage=self.journey.place, detour=detour)
