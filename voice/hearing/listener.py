"""A segmenter on a thread of its own, so that a sound device never waits for a recogniser."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.events import EventSink, RecogniserFailed
from voice.hearing.segmenter import UtteranceSegmenter
from voice.language import GrammarContext
from voice.models import ModelUnavailable

MOST_WAITING = frames_in(60)  # More survive a longer stall, but are answered later.
CHECK_EVERY = frames_in(0.6)  # How soon a dead recogniser is noticed, against idle load.


class ListenerThread:
    """The listener for one microphone. Any thread may call any method, and none waits."""

    def __init__(self, sink: EventSink) -> None:
        self._sink = sink
        self._segmenter = UtteranceSegmenter(sink, None, None)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._recogniser: RecogniserProcess | None = None
        self._prepared: GrammarContext | None = None
        self._frames = 0
        self._overflowed = self._closed = False
        self._thread = threading.Thread(target=self._work, name="listener", daemon=True)
        self._thread.start()

    @property
    def echo_db(self) -> float | None:
        """The gain from loudspeaker to microphone, once enough has been played to know it."""
        return self._segmenter.filter.echo.gain_db

    def feed(self, mic: Samples, played: Samples | None, now: float) -> None:
        """One frame, what the loudspeaker was given meanwhile, and the time at their end."""
        full = self._jobs.qsize() >= MOST_WAITING
        if not full:
            copy = None if played is None else played.copy()
            self._jobs.put(partial(self._hear, mic.copy(), copy, now))
        elif not self._overflowed:
            self.interrupted()
        self._overflowed = full

    def expect(self, grammar_context: GrammarContext) -> None:
        """What can be said from now on. It holds for an utterance already begun."""
        self._segmenter.grammar_context = grammar_context

    def configure(self, *, headphones: bool, push_to_talk: bool, patient: bool = False) -> None:
        self._segmenter.patient = patient
        self._segmenter.headphones, self._segmenter.push_to_talk = headphones, push_to_talk

    def press(self) -> None:
        """The push-to-talk key: it opens the microphone for one utterance, or ends that."""
        self._jobs.put(self._segmenter.press)

    def interrupted(self) -> None:
        """Frames have been lost, so the utterance in hand is given up."""
        self._jobs.put(self._segmenter.drop)

    def use(self, recogniser: RecogniserProcess) -> None:
        """Hear with this recogniser, and let go of the one before."""
        recogniser.attach(self._sink)
        if self._closed:
            recogniser.detach(self._sink)
        self._jobs.put(partial(self._change, recogniser))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if recogniser := self._recogniser:
            recogniser.detach(self._sink)
        self._thread.join(2)

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            try:
                job()
            except ModelUnavailable as error:
                self._segmenter.drop()
                self._change(None)
                if not self._closed:
                    self._sink(RecogniserFailed(error.detail))
        self._change(None)

    def _change(self, recogniser: RecogniserProcess | None) -> None:
        if self._recogniser:
            self._recogniser.detach(self._sink)
        self._segmenter.recogniser = self._recogniser = recogniser
        self._prepared = None

    def _hear(self, mic: Samples, played: Samples | None, now: float) -> None:
        if self._closed:
            return
        self._frames += 1
        if self._recogniser:
            if self._frames % CHECK_EVERY == 0:
                self._recogniser.revive()
            wanted = self._segmenter.grammar_context
            if wanted and wanted is not self._prepared:
                if wanted != self._prepared:
                    self._recogniser.prepare(wanted)
                self._prepared = wanted
        self._segmenter.feed(mic, played, now, eager=self._jobs.qsize() < 3)
