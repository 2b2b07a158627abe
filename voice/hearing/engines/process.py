"""A recogniser in a child process, which is started again if it dies or hangs."""

import gc
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, cast

from voice.child import Child, ChildLost, Pipe
from voice.hearing.audio.samples import RATE, Samples
from voice.hearing.events import EventSink, RecogniserLost, RecogniserRestored
from voice.hearing.recogniser import Guesses, Recogniser, Transcript
from voice.language import GrammarContext
from voice.models import ModelUnavailable

LOAD_SECONDS = 120.0
ANSWER_SECONDS = 8.0  # And twice the length of the sound: a Raspberry Pi is slow, not hung.
STARTS = 3  # More ride out a longer fault, but leave a player unheard for longer.
MOST_UNANSWERED = 4  # Few enough to fit in a pipe.


class RecogniserProcess:
    """A `Recogniser` that any number of listeners can share, taking turns.

    `load` is pickled, and called in the child. Raises `ModelUnavailable` if that fails.
    """

    def __init__(self, name: str, load: Callable[[], Recogniser]) -> None:
        self.name = name
        self._sinks: list[EventSink] = []
        self._turn = threading.RLock()
        self._load = load
        self._closed = False
        self._unanswered = 0
        self._start()

    def attach(self, sink: EventSink) -> None:
        """Add a listener, which is told of each loss and restart."""
        self._sinks.append(sink)

    def detach(self, sink: EventSink) -> None:
        """Remove a listener. The last to go closes the recogniser."""
        with suppress(ValueError):
            self._sinks.remove(sink)
        if not self._sinks:
            self.close()

    def prepare(self, grammar_context: GrammarContext) -> None:
        """Waits for no answer, and sends too little to fill the pipe of a child that is frozen."""
        with self._turn, suppress(ChildLost):
            if self._unanswered < MOST_UNANSWERED:
                self._send("prepare", grammar_context)

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses:
        """An utterance that kills the recogniser twice is given up."""
        seconds = ANSWER_SECONDS + 2 * len(samples) / RATE
        with self._turn:
            for _ in range(2):
                with suppress(ChildLost):
                    return cast(Guesses, self._ask(seconds, "recognise", samples, grammar_context))
                self._restart()
        return Guesses()

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        seconds = ANSWER_SECONDS + 2 * len(samples) / RATE
        with self._turn:
            with suppress(ChildLost):
                return cast(Transcript, self._ask(seconds, "transcribe", samples, grammar_context))
            self._restart()
        return Transcript()

    def unknown(self, words: Iterable[str]) -> set[str]:
        try:
            with self._turn:
                return set(self._ask(LOAD_SECONDS, "unknown", list(words)))
        except ChildLost as error:
            raise self._failure(error) from error

    def revive(self) -> None:
        """Start the child again if it has died since it was last needed."""
        with self._turn:
            try:
                while self._child.poll():
                    self._receive(0)
            except ChildLost:
                self._restart()

    def close(self) -> None:
        self._closed = True
        self._child.close()

    def _send(self, method: str, *arguments: object) -> None:
        self._child.send((method, arguments))
        self._unanswered += 1

    def _receive(self, seconds: float) -> Any:
        answer = self._child.receive(seconds)
        self._unanswered -= 1
        return answer

    def _ask(self, seconds: float, method: str, *arguments: object) -> Any:
        """Sound can fill the pipe, so a watchdog frees the sender from a frozen child."""
        watchdog = threading.Timer(seconds, self._child.close)
        watchdog.daemon = True
        watchdog.start()
        try:
            self._send(method, *arguments)
        finally:
            watchdog.cancel()
        while self._unanswered:
            answer = self._receive(seconds)
        return answer

    def _start(self) -> None:
        self._child, self._unanswered = Child(_serve, self._load), 1
        try:
            self._receive(LOAD_SECONDS)
        except ChildLost as error:
            self._child.close()
            raise self._failure(error) from error

    def _restart(self) -> None:
        self._child.close()
        for sink in [] if self._closed else self._sinks[:]:
            sink(RecogniserLost())
        for tries_left in reversed(range(STARTS)):
            if self._closed:
                raise ModelUnavailable("The recogniser has been closed.")
            try:
                self._start()
                break
            except ModelUnavailable:
                if not tries_left:
                    raise
                time.sleep(0.5)
        for sink in self._sinks[:]:
            sink(RecogniserRestored())

    def _failure(self, error: ChildLost) -> ModelUnavailable:
        cause = " ".join(str(error).split())[:200].rstrip(".")
        return ModelUnavailable(
            f"The {self.name.title()} recogniser can't run on this computer just now.",
            f"{cause}. To check its files, use: lanternless models verify",
        )


def calm_the_collector() -> None:
    """A grammar is thousands of new objects and no garbage, so looking for any is time lost."""
    gc.freeze()
    gc.set_threshold(100_000)


def _serve(pipe: Pipe, load: Callable[[], Recogniser]) -> None:
    recogniser = load()
    calm_the_collector()
    pipe.send(None)
    while True:
        method, arguments = pipe.recv()
        pipe.send(getattr(recogniser, method)(*arguments))
