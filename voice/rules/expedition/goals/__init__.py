"""The questions that a card can ask. Each fills a layout with chests, or raises `PlanFailed`."""

from collections.abc import Callable
from random import Random

from voice.rules.expedition.goals import chests, choices, walks
from voice.rules.expedition.goals.posed import Posed
from voice.rules.expedition.ideas import CardPlan, Goal
from voice.rules.expedition.layout import Layout
from voice.script import Phrasebook

GOALS: dict[Goal, Callable[[Layout, CardPlan, Phrasebook, Random], Posed]] = {
    "count": chests.count,
    "dry": chests.dry,
    "slip": chests.slip,
    "richest": choices.richest,
    "best_key": choices.best_key,
    "shortest": walks.shortest,
    "trail": walks.trail,
}
