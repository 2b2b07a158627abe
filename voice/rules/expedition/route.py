"""The expedition's stages in order, and the kinds of card that must be won in each."""

from dataclasses import dataclass

from voice.rules.expedition.ideas import Kind


@dataclass(frozen=True)
class Stage:
    """`region` and `part` find its story. If it `teaches`, its first card is a tiny one."""

    region: str
    part: int
    idea: str
    teaches: bool
    kinds: tuple[Kind, ...]


# Each region has three stages and ends at a bell. A space parts cards, and a plus joins ideas.
_REGIONS = {
    "gatehouse": ("skull skull", "passage passage", "passage"),
    "chutes": ("slide slide", "slide", "slide+passage"),
    "treasury": ("richest richest", "slide richest", "richest+slide"),
    "mint": ("clinks clinks", "richest clinks", "clinks+passage"),
    "clockworks": ("lever lever", "clinks+slide lever", "richest+lever"),
    "roost": ("slip slip", "lever slip", "slip+clinks"),
    "cistern": ("flood flood", "richest+slide flood", "flood+clinks"),
    "warren": ("shortest shortest", "slip shortest", "shortest+slide"),
    "locksmiths": ("key key", "flood richest+key", "key+lever"),
    "doors": ("door_sounds door_sounds", "lever+clinks door_sounds", "door_sounds+clinks"),
    "bridge": ("best_key best_key", "slip best_key", "best_key+door_sounds"),
    "deep": ("trail trail", "shortest+slide trail", "flood slip shortest"),
}
PARTS = 3


def _stages() -> tuple[Stage, ...]:
    stages: list[Stage] = []
    for region, parts in _REGIONS.items():
        for part, cards in enumerate(parts):
            kinds = tuple(tuple(card.split("+")) for card in cards.split())
            teaches = all(stage.idea != kinds[0][0] for stage in stages)
            idea = kinds[0][0] if teaches else stages[-1].idea
            stages.append(Stage(region, part, idea, teaches, kinds))
    return tuple(stages)


STAGES = _stages()
BELLS = len(_REGIONS)
