"""Speech that fits no grammar: it is transcribed freely, and understood as a typed line is."""

from dataclasses import replace

from voice.hearing.audio.samples import RATE, Samples
from voice.hearing.recogniser import Recogniser, Transcript
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.language.casual import spelt_out

SHORTEST = 0.7  # Seconds, with the margins. Less is one word, which a grammar judges better.
SURE, AUDIBLE = 0.45, 0.3  # The transcript's confidence from which it is obeyed, or asked about.
SURE_OF_A_NUMBER = 0.5
FEW_WORDS = 2


def reconsider(
    heard: Heard, samples: Samples, grammar_context: GrammarContext, recogniser: Recogniser
) -> Heard:
    """The verdict on an utterance, once free wording has had its turn after the grammar."""
    settled = heard.verdict == "accept" or len(heard.callers) > 1
    if settled or len(samples) < SHORTEST * RATE or not grammar_context.in_conversation:
        return heard
    from voice.language.free.understand import understand  # Not needed at launch.

    transcript = recogniser.transcribe(samples, grammar_context)
    grammar, words = grammar_for(grammar_context), words_of(transcript.text)
    weighed_already = len(words) <= FEW_WORDS and grammar.parse(words)
    stray_word = len(words) == 1 and spelt_out(words) == words
    if transcript.confidence < AUDIBLE or weighed_already or stray_word:
        return heard
    free = understand(transcript.text, grammar, spoken=True)
    if free.intent is None and heard.intent and len(words) <= len(heard.text.split()) + FEW_WORDS:
        return heard  # Perhaps the grammar's words misspelt, so its question stands.
    if free.verdict == "accept" and not _is_clear(transcript, free, heard):
        free = replace(free, verdict="confirm", then="")
    return replace(free, addressed=free.addressed or heard.addressed, callers=heard.callers)


def _is_clear(transcript: Transcript, free: Heard, heard: Heard) -> bool:
    """A number must be well heard itself, and not one of two that the grammar found alike."""
    if not any(value.isdecimal() for _, value in free.meaning.slots):
        return transcript.confidence >= SURE
    heard_well = transcript.number_confidence >= SURE_OF_A_NUMBER and not heard.runner_up
    return transcript.confidence >= SURE and heard_well
