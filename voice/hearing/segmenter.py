"""Frames in, events out. It has no clock and no thread, so a recording is heard as a room is."""

import time
from collections import deque
from dataclasses import dataclass, replace

from voice.hearing.audio.echo_filter import EchoFilter, Frame
from voice.hearing.audio.pitch import two_voices
from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.audio.utterance import AFTER, Utterance
from voice.hearing.events import EventSink, Faded, Onset
from voice.hearing.free_speech import reconsider
from voice.hearing.recogniser import Guesses, Recogniser, call_signs
from voice.hearing.verdict import AT_ONCE, BREATH, LIKELY, judge, patience
from voice.language import GrammarContext, Heard
from voice.language.meaning import SOMEONE

LONGEST_UTTERANCE = 15.0  # Seconds. Longer allows more words, but lets talk hold the floor.
SHORTEST_WORD = 0.06  # Seconds. Shorter hears a clipped "two", but also more clicks.
ONSET, ONSET_WINDOW = (
    4,
    5,
)  # So many voiced frames among the last so many: more is surer, but later.
PRE_ROLL = frames_in(0.5)  # Kept from before the onset, for a soft first sound.
KEY_WAIT = 5.0  # How long the push-to-talk key waits for a voice.


@dataclass(frozen=True)
class _Decoding:
    """What the recogniser made of some frames, and how many quiet ones would end them."""

    span: tuple[int, int]
    grammar_context: GrammarContext
    guesses: Guesses
    pause: int


class UtteranceSegmenter:
    """Cuts frames into utterances, and has each recognised. `feed` waits for the recogniser."""

    def __init__(
        self, sink: EventSink, recogniser: Recogniser | None, grammar_context: GrammarContext | None
    ) -> None:
        self.recogniser, self.grammar_context = recogniser, grammar_context
        self.headphones = self.push_to_talk = False
        self.filter = EchoFilter()
        self.decode_seconds = 0.0
        self._sink = sink
        self._recent: deque[Frame] = deque(maxlen=PRE_ROLL)
        self._utterance: Utterance | None = None
        self._decoding: _Decoding | None = None
        self._quiet_wanted = 0

    @property
    def busy(self) -> bool:
        return self._utterance is not None

    def feed(self, mic: Samples, played: Samples | None, now: float, eager: bool = False) -> None:
        """`eager`: there is time to spare, so begin on words that may prove unfinished."""
        frame = self.filter.take(mic, played, now)
        self._recent.append(frame)
        if self._utterance:
            self._utterance.add(frame)
            self._follow(self._utterance, eager)
        elif self._quiet_wanted:
            self._quiet_wanted = frames_in(AT_ONCE) if frame.voice else self._quiet_wanted - 1
        elif frame.voice and not self.push_to_talk:
            latest = list(self._recent)[-ONSET_WINDOW:]
            if len(voiced := [frame for frame in latest if frame.voice]) >= ONSET:
                self._begin(voiced[0].at)

    def press(self) -> None:
        """The push-to-talk key begins an utterance, or ends the one in hand."""
        if self._utterance:
            self._end(self._utterance)
        elif self._recent:
            now = self._recent[-1].at
            self._recent = deque((replace(f, voice=0.0) for f in self._recent), PRE_ROLL)
            self._begin(now)

    def drop(self) -> None:
        """Give up the utterance in hand: a part of a code is worse than none."""
        if self._utterance:
            self._close(Faded())

    def _begin(self, at: float) -> None:
        if self.recogniser and self.grammar_context:
            self._utterance = Utterance(self._recent)
            self._sink(Onset(at))

    def _follow(self, utterance: Utterance, eager: bool) -> None:
        if utterance.seconds > LONGEST_UTTERANCE:
            self._quiet_wanted = frames_in(AT_ONCE)
            self._close(Heard("", "reject", began=utterance.began, ended=utterance.ended))
        elif utterance.voiced_seconds < SHORTEST_WORD:
            if utterance.seconds > (KEY_WAIT if self.push_to_talk else 1.0):
                self._close(Faded())
        elif utterance.pause >= self._first_look(eager):
            pause = self._decode(utterance).pause
            if utterance.pause >= pause:
                self._end(utterance)

    def _first_look(self, eager: bool) -> int:
        """Talk that began as no command is not worth reading again at every gap."""
        known = self._decoding
        if known and known.guesses.unfinished < LIKELY and judge(known.guesses).verdict == "reject":
            return min(frames_in(BREATH), known.pause)
        return AFTER if eager else frames_in(AT_ONCE)

    def _decode(self, utterance: Utterance) -> _Decoding:
        span, grammar_context, known = utterance.span, self.grammar_context, self._decoding
        assert self.recogniser and grammar_context
        if known is None or (known.span, known.grammar_context) != (span, grammar_context):
            began = time.perf_counter()
            samples = utterance.samples()
            guesses = self.recogniser.recognise(samples, grammar_context)
            if (
                len(guesses.callers) == 1
                and len(call_signs(grammar_context)) > 1
                and two_voices(samples)
            ):
                guesses = replace(guesses, callers=(*guesses.callers, SOMEONE))
            self.decode_seconds = time.perf_counter() - began
            known = _Decoding(
                span, grammar_context, guesses, frames_in(patience(guesses, grammar_context))
            )
        self._decoding = known
        return known

    def _end(self, utterance: Utterance) -> None:
        decoding = self._decode(utterance)
        guesses, began = decoding.guesses, time.perf_counter()
        heard = judge(guesses)
        if guesses.speech and self.recogniser:
            heard = reconsider(
                heard, utterance.samples(), decoding.grammar_context, self.recogniser
            )
            self.decode_seconds += time.perf_counter() - began
        heard = replace(
            heard,
            began=utterance.began,
            ended=utterance.ended,
            overlapped=utterance.overlapped and not self.headphones,
        )
        self._close(heard if guesses.speech else Faded())

    def _close(self, event: Heard | Faded) -> None:
        """Only the last few frames can belong to the next utterance."""
        self._utterance = self._decoding = None
        self._recent = deque(list(self._recent)[-ONSET_WINDOW:], PRE_ROLL)
        self._sink(event)
