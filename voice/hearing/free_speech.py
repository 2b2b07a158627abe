"""Speech that fits no grammar: it is transcribed freely, and understood as a typed line is."""

from dataclasses import replace

from voice.hearing.audio.samples import RATE, Samples
from voice.hearing.recogniser import Recogniser
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.language.casual import spelt_out
from voice.language.free.understand import is_open, understand

SHORTEST = 0.5  # Seconds. Anything shorter is one word, which a grammar judges better.
SURE, AUDIBLE = 0.5, 0.3  # The transcript's confidence from which it is obeyed, or asked about.
SURE_OF_A_NUMBER = 0.5
_FEW_WORDS = 2


def reconsider(
    heard: Heard, samples: Samples, grammar_context: GrammarContext, recogniser: Recogniser
) -> Heard:
    """The verdict on an utterance, once free wording has had its turn after the grammar."""
    settled = heard.verdict == "accept" or len(heard.callers) > 1
    if settled or len(samples) < SHORTEST * RATE or not is_open(grammar_context):
        return heard
    transcript, grammar = (
        recogniser.transcribe(samples, grammar_context),
        grammar_for(grammar_context),
    )
    words = words_of(transcript.text)
    weighed_already = len(words) <= _FEW_WORDS and grammar.parse(words)
    stray_word = len(words) == 1 and spelt_out(words) == words
    if transcript.confidence < AUDIBLE or weighed_already or stray_word:
        return heard
    free = understand(transcript.text, grammar, spoken=True)
    if free.intent is None:
        if heard.intent and len(words) <= len(heard.text.split()) + _FEW_WORDS:
            return heard
        addressed = heard.addressed or free.addressed
        return replace(
            heard,
            text="",
            verdict="reject",
            intent=None,
            runner_up=None,
            addressed=addressed,
            elsewhere=free.elsewhere,
        )
    has_number = any(value.isdecimal() for _, value in free.intent.slots)
    sure = transcript.confidence >= SURE and (
        transcript.number_confidence >= SURE_OF_A_NUMBER or not has_number
    )
    agreed = sure and free.verdict == "accept" and not (heard.runner_up and has_number)
    return replace(
        heard,
        text=free.text,
        verdict="accept" if agreed else "confirm",
        intent=free.intent,
        runner_up=None,
        addressed=free.addressed,
        then=free.then if agreed else "",
    )
