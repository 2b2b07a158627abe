"""What a recogniser must show before it is trusted: that it knows the words, and hears numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from voice.hearing.audio.samples import Samples
from voice.hearing.recogniser import KEEPER, Recogniser
from voice.hearing.replay import hear
from voice.language import GrammarContext
from voice.language.words import DIGITS, words_of

Speak = Callable[[str], Samples | None]

NUMBERS_MOMENT = GrammarContext.of("numbers")
PASS_MARK = 6  # Of nine. The system's voice is harder to hear than a person's.
# No game can be finished without these. Any other command can be typed, or put another way.
ESSENTIAL = (
    *DIGITS,
    *(KEEPER, "yes", "no", "help", "repeat", "hint", "play", "labyrinth", "library"),
    *("draw", "search", "read", "try", "quit"),
)
ESSENTIAL_SLOTS = ("player", "shelf", "clue")


def knows_enough(recogniser: Recogniser, grammar_contexts: Iterable[GrammarContext]) -> bool:
    """Whether it knows the essential words, and one name at least for each thing in play."""
    ways: dict[str, list[list[str]]] = defaultdict(list, {word: [[word]] for word in ESSENTIAL})
    for grammar_context in grammar_contexts:
        for slot in ESSENTIAL_SLOTS:
            for said, thing in dict(grammar_context.names).get(slot, ()):
                ways[thing].append(words_of(said))
    unknown = recogniser.unknown({word for names in ways.values() for n in names for word in n})
    return all(any(map(unknown.isdisjoint, names)) for names in ways.values())


def hears_numbers(recogniser: Recogniser, speak: Speak) -> bool | None:
    """None if there is no voice to test it with."""
    right = 0
    for word in DIGITS[1:]:
        if (samples := speak(word)) is None:
            return None
        right += hear(samples, NUMBERS_MOMENT, recogniser).heard.text == word
    return right >= PASS_MARK
