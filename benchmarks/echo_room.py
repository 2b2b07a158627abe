"""A simulated room in which the Keeper's voice rings, and a player cuts in from under it.

It runs as a script in the checkout being measured, which may be the first release's:

    python echo_room.py SCENE.npz

It prints, as JSON, what became of each interruption, and how often the Keeper stopped for nobody.
"""

import json
import sys
from contextlib import closing

import numpy as np

try:
    from voice.dialogue.hear_contexts import CONTEXTS
    from voice.hearing.segmenter import UtteranceSegmenter
except ImportError:
    from voice.dialogue.contexts import CONTEXTS
    from voice.hearing.ear import Ear as UtteranceSegmenter
from voice.hearing.choose import open_recogniser

RATE, FRAME = 16000, 320
DELAY = 1700  # Samples from the mixer to the microphone, buffers included.
STOPS_IN = 3  # Frames between an onset and the mixer's silence.
DRIVE, HISS = 1.5, 3e-4  # A small loudspeaker squeezes the sound, and a microphone hisses.
GAP = 150  # Frames of the Keeper alone before each interruption.
WARM_UP = 400


class EchoRoom:
    """The Keeper reads `speech` round and round, and pauses from an onset until its verdict."""

    def __init__(self, speech, response, recogniser):
        self._speech = speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME)
        taps = np.pad(response / np.sqrt(response @ response), (DELAY, 0))
        parts = np.pad(taps, (0, -len(taps) % FRAME)).reshape(-1, FRAME)
        self._response = np.fft.rfft(parts, 2 * FRAME)
        self._air, self._last = np.zeros_like(self._response), np.zeros(FRAME)
        self._random = np.random.default_rng(0)
        self._read = self.frames = 0
        self._silent_from = None
        self.events = []
        self.segmenter = UtteranceSegmenter(self._note, recogniser, CONTEXTS["claim"])

    def run(self, player):
        """Let this sound, a whole number of frames, reach the microphone. Returns the events."""
        self.events = []
        for voice in player.reshape(-1, FRAME):
            self.frames += 1
            played = np.zeros(FRAME, np.float32)
            if self._silent_from is None or self.frames < self._silent_from:
                played = self._speech[self._read % len(self._speech)]
                self._read += 1
            mic = self._echo(played) + voice + self._random.normal(0, HISS, FRAME)
            self.segmenter.feed(mic.astype(np.float32), played, self.frames * FRAME / RATE)
        return self.events

    def alone(self, frames):
        """How often the Keeper stops for itself in this many frames."""
        return sum(map(_is_onset, self.run(np.zeros(frames * FRAME))))

    def interrupt(self, words, context):
        """Whether the Keeper stops, and the meaning that it takes or asks about."""
        self.segmenter.moment = self.segmenter.grammar_context = CONTEXTS[context]
        events = self.run(np.pad(words, (0, -len(words) % FRAME + 15 * FRAME)))
        stopped = any(map(_is_onset, events))
        events = events + self.run(np.zeros(GAP * FRAME))
        return stopped, next((e.text for e in events if getattr(e, "text", "")), "")

    def _echo(self, played):
        squeezed = np.tanh(DRIVE * played) / DRIVE
        self._air[1:] = self._air[:-1]
        self._air[0], self._last = np.fft.rfft(np.concatenate([self._last, squeezed])), squeezed
        return np.fft.irfft((self._air * self._response).sum(axis=0))[FRAME:]

    def _note(self, event):
        self.events.append(event)
        self._silent_from = self.frames + STOPS_IN if _is_onset(event) else None


def _is_onset(event):
    return type(event).__name__ == "Onset"


def main():
    scene = np.load(sys.argv[1])
    with closing(open_recogniser(str(scene["recogniser"]), lambda _: None)) as recogniser:
        room = EchoRoom(scene["speech"], scene["response"], recogniser)
        room.alone(WARM_UP)
        cuts = [room.interrupt(scene[f"words{n}"], c) for n, c in enumerate(scene["contexts"])]
        room = EchoRoom(scene["speech"], scene["response"], recogniser)
        print(json.dumps({"cuts": cuts, "own": room.alone(int(scene["alone"]))}))


if __name__ == "__main__":
    main()
