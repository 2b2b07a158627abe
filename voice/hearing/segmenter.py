"""Frames in, events out. It has no clock and no thread, so a recording is heard as a room is."""

import time
from collections import deque
from dataclasses import replace
from math import inf

from voice.hearing.audio.echo_filter import EchoFilter, Frame
from voice.hearing.audio.samples import FRAME, Samples, frames_in
from voice.hearing.audio.utterance import RANGE, Utterance
from voice.hearing.decoding import Decoding, decode
from voice.hearing.difficulties import Difficulties
from voice.hearing.events import EventSink, Faded, Onset
from voice.hearing.free_speech import reconsider
from voice.hearing.recogniser import Recogniser
from voice.hearing.room_talk import MONOLOGUE, RoomTalk
from voice.hearing.verdict import AT_ONCE, BREATH, LIKELY, judge, patience, speaks_for_itself
from voice.language import GrammarContext, Heard

LONGEST_UTTERANCE = 20.0  # Seconds. Longer allows a slower speaker, but takes longer to recognise.
LONGEST_IN_TALK = 4.0  # Seconds of voice. Amid the room's talk, nothing longer is recognised.
SHORTEST_WORD = 0.06  # Seconds. Shorter hears a clipped "two", but also more clicks.
ONSET, ONSET_WINDOW = 4, 5  # So many voiced frames of the last so many: more is surer, but later.
PRE_ROLL = frames_in(0.5)  # Kept from before the onset, for a soft first sound.
RINGS_FOR = 0.8  # Seconds after words in which a far fainter sound is only their ring, or a breath.
FIRST_LOOK = frames_in(0.12)  # Sooner often falls in the closure of a "p" or "t", and is wasted.
KEY_WAIT = 5.0  # How long the push-to-talk key waits for a voice.
SPEAKING = 1e-4 * FRAME  # A frame played with more energy than this is no mere ambience.


class UtteranceSegmenter:
    """Cuts frames into utterances, and has each recognised. `feed` waits for the recogniser.

    1. `_listen` begins an utterance at a voice.
    2. `_follow` reports the `Onset` once it stands out from the room, and recognises it at a pause.
    3. `_end` gives the verdict, or holds it back if the words may be part of the room's talk.
    4. `_release` gives a verdict that was held back, if no more talk has followed it.
    """

    def __init__(
        self, sink: EventSink, recogniser: Recogniser | None, grammar_context: GrammarContext | None
    ) -> None:
        self.recogniser, self.grammar_context = recogniser, grammar_context
        self.headphones = self.push_to_talk = self.patient = False
        self.filter = EchoFilter()
        self.decode_seconds = 0.0
        self._sink = sink
        self._talk, self._difficulties = RoomTalk(), Difficulties(sink)
        self._recent: deque[Frame] = deque(maxlen=PRE_ROLL)
        self._utterance: Utterance | None = None
        self._decoded: tuple[tuple[int, int], Decoding] | None = None
        self._held: Heard | None = None
        self._has_floor = self._pressed = False
        self._keeper_spoke = -inf
        self._ring = -inf, 0.0

    @property
    def busy(self) -> bool:
        return self._utterance is not None or self._held is not None

    def feed(self, mic: Samples, played: Samples | None, now: float, eager: bool = False) -> None:
        """`eager`: there is time to spare, so begin on words that may prove unfinished."""
        frame = self.filter.take(mic, played, now)
        self._recent.append(frame)
        if frame.echo and played is not None and played @ played > SPEAKING:
            self._keeper_spoke = now
        if self._utterance:
            self._utterance.add(frame)
            self._follow(self._utterance, eager)
        elif self._held and now - self._held.ended > self._talk.hold:
            self._release(self._held)
        elif frame.voice and not self.push_to_talk:
            self._listen()

    def press(self) -> None:
        """The push-to-talk key begins an utterance, or ends the one in hand."""
        if self._utterance:
            self._end(self._utterance)
        elif self._recent and self.recogniser and self.grammar_context:
            self._talk.forget()
            self._utterance = Utterance(frame._replace(voice=0.0) for frame in self._recent)
            self._has_floor = self._pressed = True
            self._sink(Onset(self._recent[-1].at))

    def drop(self) -> None:
        """Give up the utterance in hand: a part of a code is worse than none."""
        self._held = None
        self._close(None)

    def _listen(self) -> None:
        now, (ended, ring) = self._recent[-1].at, self._ring
        least = ring if now - ended < RINGS_FOR else 0.0
        voiced = sum(frame.voice > least for frame in list(self._recent)[-ONSET_WINDOW:])
        if voiced >= ONSET and self.recogniser and self.grammar_context:
            took_turns = self._talk.ended < self._keeper_spoke < now - AT_ONCE
            if took_turns and not self._talk.lasting(now):
                self._talk.forget()
            self._utterance = Utterance(self._recent, self._talk.level(now))
            self._follow(self._utterance, eager=False)

    def _follow(self, utterance: Utterance, eager: bool) -> None:
        if not self._has_floor and utterance.stands_out:
            self._has_floor = True
            self._sink(Onset(utterance.began))
        if utterance.voiced_seconds < SHORTEST_WORD:
            if utterance.seconds > (KEY_WAIT if self._pressed else 1.0):
                self._close(None)
        elif utterance.seconds > LONGEST_UTTERANCE or (
            utterance.voiced_seconds > MONOLOGUE and not self._pressed
        ):
            self._pass_over(utterance)
        elif utterance.pause < self._first_look(utterance, eager):
            return
        elif self.filter.floor.covers(utterance.loudest, utterance.usual) and not self._pressed:
            self._close(None)  # It was the start of a fan, or of a crowd.
        elif not self._worth_recognising(utterance):
            self._pass_over(utterance)
        elif utterance.pause >= frames_in(self._pause_needed(utterance)):
            self._end(utterance)

    def _first_look(self, utterance: Utterance, eager: bool) -> int:
        """Talk that began as no command is not worth recognising again at every gap."""
        known = self._decoded[1].guesses if self._decoded else None
        if known and known.unfinished < LIKELY and judge(known).verdict == "reject":
            return frames_in(BREATH)
        if not self._has_floor:
            return frames_in(AT_ONCE + 0.1)
        return max(utterance.tail, FIRST_LOOK) if eager else frames_in(AT_ONCE)

    def _worth_recognising(self, utterance: Utterance) -> bool:
        if self._has_floor:
            return True
        faint = self._talk.too_faint(utterance.began, utterance.loudest)
        return utterance.above_babble and not faint and utterance.voiced_seconds < LONGEST_IN_TALK

    def _pause_needed(self, utterance: Utterance) -> float:
        decoding = self._decode(utterance)
        seconds = patience(
            decoding.guesses, decoding.grammar_context, utterance.longest_gap, self.patient
        )
        return seconds if self._has_floor else min(seconds, BREATH)

    def _decode(self, utterance: Utterance) -> Decoding:
        assert self.recogniser and self.grammar_context
        span, known = self._decoded or (None, None)
        if known is None or (span, known.grammar_context) != (utterance.span, self.grammar_context):
            known = decode(self.recogniser, utterance.samples(), self.grammar_context)
            self._decoded, self.decode_seconds = (utterance.span, known), known.seconds
        return known

    def _end(self, utterance: Utterance) -> None:
        decoding = self._decode(utterance)
        if not decoding.guesses.speech:
            self._close(None)
            return
        began, level = utterance.began, utterance.loudest
        heard, maybe_talk = judge(decoding.guesses), self._talk.could_be(began, level)
        if heard.addressed or not (maybe_talk and self._talk.lasting(began)):
            heard = self._reconsider(heard, decoding)
        heard = replace(
            heard,
            began=began,
            ended=utterance.ended,
            overlapped=utterance.overlapped and not self.headphones,
        )
        if maybe_talk and not speaks_for_itself(heard, self._talk.is_like(began, level)):
            is_talk = heard.intent is not None or self._talk.lasting(began)
            self._pass_over(utterance, None if is_talk else heard)
            self._held = heard if heard.intent else None
            return
        if heard.verdict == "accept":
            self._talk.add_player(began, level)
        elif heard.verdict == "reject" and not heard.addressed:
            self._talk.add(began, utterance.ended, level)
        noisy = bool(self.filter.floor.ceiling) or self._talk.lasting(began)
        self._held = None
        self._close(heard)
        self._difficulties.note(heard, noisy, utterance.longest_gap, decoding.stammered)

    def _reconsider(self, heard: Heard, decoding: Decoding) -> Heard:
        assert self.recogniser
        began = time.perf_counter()
        heard = reconsider(heard, decoding.samples, decoding.grammar_context, self.recogniser)
        self.decode_seconds += time.perf_counter() - began
        return heard

    def _pass_over(self, utterance: Utterance, heard: Heard | None = None) -> None:
        """Count the utterance as talk. Whatever was held back was then only more of it."""
        if utterance.above_babble:
            self._talk.add(utterance.began, utterance.ended, utterance.loudest)
            if self._held:
                self._difficulties.note_drowned()
            self._held = None
        self._close(heard)

    def _release(self, heard: Heard) -> None:
        """It may yet be a radio's last word, so what could cost anything is asked about."""
        self._held = None
        if self._talk.lasting(heard.ended) and heard.meaning.costly:
            heard = replace(heard, verdict="confirm")
        self._sink(heard)

    def _close(self, heard: Heard | None) -> None:
        """Only the last few frames can belong to the next utterance."""
        event = heard or (Faded() if self._has_floor else None)
        utterance, understood = self._utterance, heard and heard.intent
        if utterance and self._has_floor and utterance.overlapped and not understood:
            self.filter.false_alarm()
        if utterance and heard:
            self._ring = heard.ended, utterance.loudest * RANGE
        self._utterance = self._decoded = None
        self._has_floor = self._pressed = False
        self._recent = deque(list(self._recent)[-ONSET_WINDOW:], PRE_ROLL)
        if event:
            self._sink(event)
