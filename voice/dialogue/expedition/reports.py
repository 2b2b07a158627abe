"""What the Keeper tells round the expedition's cards: the story, the verdicts and the progress."""

from voice.dialogue.core.scene import SceneContext
from voice.rules.expedition.card import ExpeditionCard
from voice.rules.expedition.journey import CardInHand, Journey
from voice.rules.expedition.route import BELLS, PARTS, STAGES
from voice.rules.expedition.wild import WILD_IDEAS
from voice.script import Pause, Script, Sound, spoken_by

PHRASEBOOK = "expedition/keeper"
_RUNS_TOLD = (5, 10, 20, 30, 50)  # Praise wears out if it comes more often.
_LARGE_CARD = 6  # Rooms. A new best below this is no news.
_BELL_SECONDS = 0.5  # The carillon plays a note in each.
_BEAT = Pause(0.4)


class JourneyReports:
    """Scripts about a journey. None of them changes it."""

    def __init__(self, context: SceneContext) -> None:
        self._keeper = context.phrasebook(PHRASEBOOK)
        self._story = context.phrasebook("expedition/story")
        self._render = self._keeper.render

    def prologue(self) -> Script:
        return self._story.render("prologue")

    def welcome_back(self, journey: Journey, new_day: bool) -> Script:
        """The story so far, with the tune as far as it has been found."""
        script = self._render("where.back")
        if new_day:
            last = len(self._story.entry("mornings")) + 1
            gift = self._story.render(f"mornings.{min(journey.days, last)}")
            script += self._render("where.morning", day=journey.days, gift=gift)
        recap = self._story.render(f"{journey.stage.region}.recap")
        script += self.place(journey) + _tune(journey.bells)
        return script + self._render("aside", words=recap)

    def story_so_far(self, journey: Journey) -> Script:
        recap = self._story.render(f"{journey.stage.region}.recap")
        found = recap + _tune(journey.bells) if journey.bells else ()
        return self.prologue() + (_tune(BELLS) if journey.over else found)

    def place(self, journey: Journey) -> Script:
        return self._render(
            "where.stage" if journey.bells else "where.first_stages",
            number=journey.place + 1,
            stages=len(STAGES),
            region=self._region(journey),
            bells=journey.bells,
            all=BELLS,
        )

    def score(self, journey: Journey) -> Script:
        script = self._render("where.score", right=journey.right, cards=journey.ended)
        best = self._render("where.largest", rooms=journey.largest) if journey.largest else ()
        return script + best if journey.ended else ()

    def before_card(self, journey: Journey, card: ExpeditionCard, last: tuple[str, ...]) -> Script:
        """The stage's story if it begins here, then a lesson or a reminder. `last` is a kind."""
        stage = journey.stage
        script: Script = ()
        if not (journey.won or journey.lost):
            story = self._told(stage.region, f"stages.{stage.part}")
            key = "stage" if stage.part else "region"
            told = self._render(key, number=journey.place + 1, region=self._region(journey))
            script = (*told, *self._render("aside", words=story), _BEAT)
        if journey.teaching and not journey.lost:
            news = self._render("new_idea") if journey.place else ()
            return script + news + self.lesson(card) + self._render("tiny")
        if card.kind == last:
            return script
        if stage is STAGES[-1]:
            story = self._told(stage.region, f"cards.{journey.won}")
            script += (*self._render("aside", words=story), _BEAT)
        return (*script, *self.reminder(card), _BEAT)

    def lesson(self, card: ExpeditionCard) -> Script:
        return tuple(item for idea in card.kind for item in self._render(f"teach.{idea}"))

    def reminder(self, card: ExpeditionCard) -> Script:
        return tuple(item for idea in card.kind for item in self._render(f"remind.{idea}"))

    def about_answer(self, key: str, card: ExpeditionCard, answer: str) -> Script:
        """The entry `verdict.KEY`, with the answer in the words that suit its form."""
        value = int(answer) if card.form == "number" else answer
        words = self._keeper.phrase(f"said.{card.form}", answer=value)
        return self._render(f"verdict.{key}", answer=words)

    def hint(self, hand: CardInHand) -> Script:
        """After a wrong number, a hint ends with the way that it was wrong."""
        card, script = hand.card, (Sound("hint", written=""), *hand.card.hints[hand.hints - 1])
        if card.form != "number" or not hand.misses:
            return script
        side = "too_few" if int(hand.misses[-1]) < int(card.answer) else "too_many"
        return script + self.about_answer(side, card, hand.misses[-1])

    def solution(self, card: ExpeditionCard) -> Script:
        return self.about_answer("solution", card, card.answer) + card.explanation

    def praise(self, before: Journey, after: Journey) -> Script:
        if after.run in _RUNS_TOLD:
            return self._render("verdict.run", count=after.run)
        if after.largest > max(before.largest, _LARGE_CARD - 1):
            return self._render("verdict.largest", count=after.largest)
        return ()

    def onward(self, before: Journey, after: Journey, won: bool) -> Script:
        """What follows a card's verdict: the next card, the next stage, or a bell."""
        if after.place == before.place:
            lost = () if won else self._render("verdict.another")
            return lost + self._render("next.plain" if after.ended == 1 else "next.card")
        detour = () if won else self._render("detour")
        if after.place % PARTS:
            first_wild = before.stage.teaches and before.stage.idea == WILD_IDEAS[0]
            news = self._render("wild_won") if first_wild else ()
            return detour + news + self._render("next.card" if detour else "next.stage")
        notes = 2 * BELLS if after.over else after.bells
        bell = self._told(before.stage.region, "bell", tune=_tune(notes))
        script = (*detour, _BEAT, *bell, _BEAT)
        if after.over:
            return script + self._render("end.the_end")
        camp = "next.first_camp" if after.bells == 1 else "next.camp"
        return script + self._render(camp, region=self._region(after))

    def summary(self, journey: Journey) -> Script:
        days = self._render("end.summary", days=journey.days)
        return days + self.score(journey) + self._render("end.next")

    def _told(self, region: str, key: str, **values: Script) -> Script:
        """A piece of a region's story, with its characters' lines in their own voices."""
        story = self._story
        for speaker in story.entry("voices"):
            for name in story.entry(region).get(speaker, ()):
                values[name] = spoken_by(speaker, story.render(f"{region}.{speaker}.{name}"))
        return story.render(f"{region}.{key}", **values)

    def _region(self, journey: Journey) -> str:
        return self._story.phrase(f"{journey.stage.region}.name")


def _tune(notes: int) -> Script:
    return (Sound("carillon", seconds=notes * _BELL_SECONDS),) if notes else ()
