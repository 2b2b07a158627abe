"""How often a recogniser is right, wrong or in doubt on recorded speech, beside its peers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Protocol

from benchmarks.conditions import TARGETS, Row
from benchmarks.corpus import Clip
from benchmarks.table import met, percent, show
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.samples import Samples
from voice.hearing.recogniser import Recogniser
from voice.hearing.replay import ReplayResult, hear
from voice.language import GrammarContext

MOST_QUESTIONS = 15
_HEADS = ("Right", "Wrong", "Asked", "Median ms")


class Judge(Protocol):
    name: str

    def hear(self, samples: Samples, grammar_context: GrammarContext) -> ReplayResult: ...


class Ours:
    """The microphone's whole path."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.name, self._recogniser = f"Lanternless ({recogniser.name})", recogniser

    def hear(self, samples: Samples, grammar_context: GrammarContext) -> ReplayResult:
        return hear(samples, grammar_context, self._recogniser)


@dataclass
class Tally:
    count: int = 0
    right: int = 0
    wrong: int = 0
    asked: int = 0
    ms: list[float] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def cells(self) -> list[str]:
        shares = (percent(n, self.count) for n in (self.right, self.wrong, self.asked))
        return [*shares, f"{median(self.ms):.0f}"]


def tally(judge: Judge, sounds: Sequence[tuple[Clip, Samples]]) -> Tally:
    total = Tally()
    for clip, samples in sounds:
        result = judge.hear(samples, CONTEXTS[clip.context])
        accepted = result.heard.verdict == "accept"
        total.count += 1
        total.right += accepted and result.heard.text == clip.text
        total.wrong += accepted and result.heard.text != clip.text
        total.asked += result.heard.verdict == "confirm"
        total.ms.append(result.ms)
    return total


def report(
    ours: Judge, clips: Sequence[Clip], rows: Sequence[Row], most: int | None = None
) -> None:
    totals = ((row, tally(ours, some(row, clips, most))) for row in rows)
    lines = ([row.title, t.count, *t.cells(), _target(row, t)] for row, t in totals if t.count)
    show(f"Accuracy of {ours.name}", ["Speech", "Clips", *_HEADS, "Target"], lines)


def some(row: Row, clips: Sequence[Clip], most: int | None) -> list[tuple[Clip, Samples]]:
    sounds = list(row.sounds(clips))
    return Random(0).sample(sounds, most) if most and most < len(sounds) else sounds


def compare(judges: Sequence[Judge], clips: Sequence[Clip], most: int) -> dict[str, Tally]:
    """Every judge hears the same clips, `most` of each row. Returns their tallies over all rows."""
    lines, totals = [], {judge.name: Tally() for judge in judges}
    for row in TARGETS:
        sounds = some(row, clips, most)
        for judge in judges if sounds else ():
            total = tally(judge, sounds)
            totals[judge.name].add(total)
            lines.append([row.title, total.count, judge.name, *total.cells()])
    show("Beside the peers, on the same clips", ["Speech", "Clips", "Recogniser", *_HEADS], lines)
    return totals


def _target(row: Row, total: Tally) -> str:
    right, wrong, asked = (100 * n / total.count for n in (total.right, total.wrong, total.asked))
    if row.wrong is None:
        return "none"
    if row.right is None:
        passed = wrong <= row.wrong and asked <= MOST_QUESTIONS
        return f"{row.wrong}% wrong, {MOST_QUESTIONS}% asked: {met(passed)}"
    return (
        f"{row.right}% right, {row.wrong}% wrong: {met(right >= row.right and wrong <= row.wrong)}"
    )
