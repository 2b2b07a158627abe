"""Free decoding: Vosk with its own language model, and no grammar."""

import json
import math
from collections.abc import Iterable
from statistics import fmean

from voice.hearing.recogniser import Transcript
from voice.language.words import NUMBER_WORDS

_FAINTEST = 1e-3


def transcript_of(results: Iterable[str], unknown_word: str) -> Transcript:
    """From the results of a decoder that reports each word with its confidence."""
    words = [word for result in results for word in json.loads(result).get("result", ())]
    known = [word for word in words if word["word"] != unknown_word]
    if not known:
        return Transcript()
    mean = fmean(math.log(max(word["conf"], _FAINTEST)) for word in known)
    numbers = (word["conf"] for word in known if word["word"] in NUMBER_WORDS)
    text = " ".join(word["word"] for word in known)
    return Transcript(text, math.exp(mean) * len(known) / len(words), min(numbers, default=1.0))
