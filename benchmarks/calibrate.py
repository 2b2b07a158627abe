"""Fits Whisper's calibration on the tuning speakers, rooms and words, and prints its weights.

python -m benchmarks.calibrate FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks import sound_alikes, voices
from benchmarks.conditions import REAL_ROOMS, TARGETS
from benchmarks.corpus import read_index
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.samples import Samples
from voice.hearing.engines.registry import WHISPER
from voice.hearing.engines.whisper.calibration import Evidence
from voice.hearing.engines.whisper.recogniser import Whisper
from voice.hearing.recogniser import Guesses, Transcript
from voice.hearing.replay import hear
from voice.language import GrammarContext, grammar_for, words_of
from voice.models import ensure

ROWS = (TARGETS[0], TARGETS[2], TARGETS[4], *REAL_ROOMS)
# The voices that say the sound-alikes say commands too, or the fit would learn to distrust them.
COMMANDS = {
    "claim": "one; two; three; four; five; six; seven; eight; nine; hint; repeat; help; pause",
    "confirm": "yes; no",
    "table": "quit; continue; louder; slower; cancel; examine birthday; examine the napkin; "
    "examine poetry; search the desk; examine plumbing; examine atlas",
    "race": "falcon, five; tiger; koala, two; penguin, eight",
}
RIDGE = 0.5
Case = tuple[str, Samples, str]


class Witness:
    """A recogniser that keeps the evidence for its last best guess."""

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        self.last: tuple[Evidence, str] | None = None

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses:
        guesses = self._whisper.recognise(samples, grammar_context)
        if guesses.ranked and (guesses.speech or not self.last):
            self.last = self._whisper.evidence, guesses.ranked[0].intent.text
        return guesses

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        return Transcript()


def cases(folder: Path) -> Iterator[Case]:
    """Each sound with its context and its meaning, which is empty if it has none."""
    clips = [clip for clip in read_index(folder) if not clip.held_out]
    for row in ROWS:
        yield from ((clip.context, sound, clip.text) for clip, sound in row.sounds(clips))
    yield from ((context, sound, "") for context, sound in sound_alikes.sounds(held_out=False))
    speakers = list(filter(voices.present, sound_alikes.VOICES[::2]))
    for context, lines in COMMANDS.items():
        for n, line in enumerate(lines.split("; ")):
            meant = grammar_for(CONTEXTS[context]).parse(words_of(line)).text
            for voice in (speakers[(n + k) % len(speakers)] for k in range(3)):
                yield context, voices.speak(line, voice), meant


def fit(evidence: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Logistic regression, by Newton's method."""
    weights, ridge = np.zeros(evidence.shape[1]), RIDGE * np.eye(evidence.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-evidence @ weights))
        curvature = evidence.T * (chance * (1 - chance)) @ evidence + ridge
        weights += np.linalg.solve(curvature, evidence.T @ (right - chance) - ridge @ weights)
    return weights


def main() -> None:
    witness, rows, right = Witness(Whisper(ensure(WHISPER))), [], []
    for context, sound, meant in cases(Path(sys.argv[1])):
        witness.last = None
        hear(sound, CONTEXTS[context], witness)
        if witness.last:
            rows.append(witness.last[0])
            right.append(witness.last[1] == meant)
    weights = fit(np.array(rows), np.array(right)).round(2).tolist()
    print(f"From {len(rows)} clips: WEIGHTS = Evidence{tuple(weights)}")


if __name__ == "__main__":
    main()
