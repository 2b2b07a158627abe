"""Understanding by rules alone: a command, a number or a code amid words that add nothing."""

import re
from collections.abc import Iterator, Sequence

from voice.language.casual import tidied
from voice.language.free.sentence import BREAK, Sentence

_PADDING = re.compile(
    r"\b(i (think|reckon|guess|suppose|believe|hope|mean|said)|please|kindly|thanks|thank you"
    r"|(can|could|would|will) you|for (me|us)|just|actually|maybe|perhaps|probably|oh|well|okay"
    r"|alright|right then|now|then|mate|love|dear|pal|buddy|dude|man|hey|hi|hello|go on|come on)\b"
)
# What may stand round a number or a code, once the padding is gone.
_ROUND_A_NUMBER = re.compile(
    r"\b((my |the |our )?(final )?(answer|total|code|guess)( is|'s)?|(it|that|there)('s| is| are)"
    r"|(i'll|i'd|i|let's|we'll|(i'm )?(going to|gonna)) (say|go with|go for|guess|make it|get|got)"
    r"|(it |that )?(must|would|could|should|has to) be|that'd be|is it|how about|make (that|it)"
    r"|in (all|total|the total)|na|altogether|chests?|of them"
    r"|plus|add|minus|take away|and|is|makes?|equals"
    r"|so|no|not|wait|sorry|meant|i|yes|definitely|only|says|thinks|here|keeper|that)\b"
)


def unpadded(sentence: Sentence) -> Iterator[Sequence[str]]:
    """Forms of the line that a grammar may know."""
    yield from tidied(sentence.plain)
    if sentence.words[-2:] == (BREAK, "keeper"):
        yield from tidied(sentence.plain[:-1])
    yield from tidied(_PADDING.sub("", " ".join(sentence.words)).replace(BREAK, "").split())


def only_offers(sentence: Sentence, spans: Sequence[tuple[int, int]]) -> bool:
    """Whether the line does nothing but put forward what lies in these spans of words."""
    words = list(sentence.words)
    for start, end in spans:
        words[start:end] = [BREAK] * (end - start)
    rest = _ROUND_A_NUMBER.sub("", _PADDING.sub("", " ".join(words)))
    return not rest.replace(BREAK, "").strip()
