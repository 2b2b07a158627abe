"""The form in which hosts and authors read an expedition."""

from voice.rules.expedition.game import EXPEDITION, GiveAnswer, NextCard
from voice.rules.expedition.journey import Departure, set_out
from voice.rules.expedition.route import STAGES
from voice.script import written


def deal_json(seed: int) -> dict[str, object]:
    """The cards of a new player who gets each right at the first try, with no help."""
    cards: list[list[dict[str, object]]] = [[] for _ in STAGES]
    journey = set_out(Departure(seed))
    while not journey.over:
        journey, _ = EXPEDITION.step(journey, NextCard())
        assert journey.hand is not None
        card = journey.hand.card
        cards[journey.place].append(
            {
                "ideas": list(card.kind),
                "teaching": journey.teaching,
                "narration": written(card.reading + card.question),
                "answer": card.answer.lower(),
                "explanation": written(card.explanation),
            }
        )
        journey, _ = EXPEDITION.step(journey, GiveAnswer(card.answer))
    stages = zip(STAGES, cards, strict=True)
    return {"stages": [{"idea": stage.idea, "cards": dealt} for stage, dealt in stages]}
