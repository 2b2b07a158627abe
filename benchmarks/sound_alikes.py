"""Real words that are one sound away from an answer, in synthetic voices."""

from collections.abc import Iterator

from benchmarks import voices
from voice.hearing.audio.samples import Samples

# Every second word, and every second voice, is held out.
WORDS = {
    "claim": """
        gate late fine wine hive dive mine line sticks fix mix sits heaven leaven tree free door
        more pour floor shoe zoo sun run done fun wait date mint tint nice night
    """,
    "confirm": "guess mess less chess yet yell go so low toe note nose",
}
VOICES = (
    *("flite:slt", "flite:rms", "piper:en_US-john-medium", "piper:en_GB-cori-high"),
    *("flite:kal16", "flite:awb", "espeak:en-us+f3", "piper:en_US-ljspeech-medium"),
)


def cases(held_out: bool) -> Iterator[tuple[str, str, str]]:
    """Each word, with its context and a voice."""
    for context, words in WORDS.items():
        for word in words.split()[held_out::2]:
            for voice in filter(voices.present, VOICES[held_out::2]):
                yield word, context, voice


def sounds(held_out: bool) -> Iterator[tuple[str, Samples]]:
    for word, context, voice in cases(held_out):
        yield context, voices.speak(word, voice)
