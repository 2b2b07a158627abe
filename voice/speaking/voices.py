"""A voice: a synthesiser in a child process, replaced when it hangs or dies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice.child import Child, ChildLost, Pipe
from voice.speaking.samples import Wave
from voice.speaking.sentence import RawSentence, finished


class VoiceUnavailable(Exception):
    """The voice can't speak. The text gives the cause and the cure."""


class Voice(Protocol):
    """Speaks one sentence at a time, for one thread. The callbacks run on that thread."""

    name: str
    speaks_english: bool
    on_fault: Callable[[], object]
    on_recovered: Callable[[], object]

    def speak(self, text: str, speed: int) -> Iterator[Wave]:
        """One channel at full volume, not yet limited. A new sentence abandons the one before."""

    def close(self) -> None: ...


class Synthesiser(Protocol):
    speaks_english: bool

    def take(self, text: str, speed: int) -> RawSentence: ...


@dataclass(frozen=True)
class SynthesiserInfo:
    """How to make a synthesiser in a child, and how many seconds to wait for it."""

    name: str
    make: Callable[[], Synthesiser]
    cure: str
    start_seconds: float = 30.0
    answer_seconds: float = 5.0


class ChildVoice:
    """A `Voice` in a child process. If a sentence fails twice, the next engine takes over."""

    def __init__(self, engines: Sequence[SynthesiserInfo]) -> None:
        self.on_fault: Callable[[], object] = lambda: None
        self.on_recovered: Callable[[], object] = lambda: None
        self.name, self.speaks_english = engines[0].name, True
        self._engines = list(engines)
        self._child: Child | None = None
        self._faulty = self._closed = False
        try:
            self._running()
        except ChildLost as error:
            self.close()
            raise self._unavailable(error) from error
        except BaseException:
            self.close()
            raise

    def speak(self, text: str, speed: int) -> Iterator[Wave]:
        failures = 0
        while not self._closed:
            try:
                yield from self._chunks(text, speed)
                return
            except ChildLost as error:
                failures += 1
                self._mend(error, give_up=failures % 2 == 0)

    def close(self) -> None:
        """End the child. Any thread may call this, and a sentence under way just ends."""
        self._closed = True
        self._discard()

    def _chunks(self, text: str, speed: int) -> Iterator[Wave]:
        child, patience = self._running(), self._engines[0].answer_seconds
        child.send((text, speed))
        while (chunk := child.receive(patience)) is not None:
            if self._faulty:
                self._faulty = False
                self.on_recovered()
            yield chunk
            child.send(None)

    def _running(self) -> Child:
        if child := self._child:
            return child
        engine = self._engines[0]
        child = self._child = Child(_serve, engine.make)
        if self._closed:
            child.close()
        self.speaks_english = child.receive(engine.start_seconds)
        self.name = engine.name
        return child

    def _mend(self, error: ChildLost, give_up: bool) -> None:
        self._discard()
        if self._closed:
            return
        if not self._faulty:
            self._faulty = True
            self.on_fault()
        if give_up:
            if len(self._engines) == 1:
                raise self._unavailable(error) from error
            del self._engines[0]

    def _discard(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _unavailable(self, error: ChildLost) -> VoiceUnavailable:
        engine, cause = self._engines[0], " ".join(str(error).split()).rstrip(".!")
        return VoiceUnavailable(f"The {engine.name} voice can't speak: {cause}. {engine.cure}")


def _serve(pipe: Pipe, make: Callable[[], Synthesiser]) -> None:
    """Answer each request with one chunk: the first of a new sentence, or else the next."""
    synthesiser = make()
    pipe.send(synthesiser.speaks_english)
    chunks: Iterator[Wave] = iter(())
    while True:
        if request := pipe.recv():
            text, speed = request
            chunks = finished(synthesiser.take(text, speed), speed)
        pipe.send(next(chunks, None))
