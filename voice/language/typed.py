"""Typed lines: their meaning, a guess at a mistyped one, and completion."""

from dataclasses import replace
from difflib import get_close_matches

from voice.language.casual import spelt_out, tidied
from voice.language.grammar import Grammar
from voice.language.meaning import Heard, Intent
from voice.language.words import NUMBER_WORDS, words_of

LONGEST_LINE = 500  # Characters. Far above any command, and still quick to parse.


def read_line(line: str, grammar: Grammar) -> Heard:
    """What a typed line means. A near miss is to be confirmed. A number is never guessed."""
    if len(line) > LONGEST_LINE:
        return Heard(line[:LONGEST_LINE], "reject", source="keys")
    spellings = {word.replace("'", ""): word for word in grammar.vocabulary}
    words = [w if w in grammar.vocabulary else spellings.get(w, w) for w in words_of(line)]
    words = spelt_out(words, grammar.vocabulary)
    if intent := next(filter(None, map(grammar.parse, tidied(words))), None):
        return Heard(intent.text, "accept", intent, source="keys")
    from voice.language.free.understand import understand  # Not needed at launch.

    free = understand(line, grammar)
    if free.verdict != "accept" and (intent := _spelling_corrected(words, grammar)):
        return Heard(intent.text, "confirm", intent, source="keys")
    return replace(free, text=free.text or " ".join(words), source="keys")


def _spelling_corrected(words: list[str], grammar: Grammar) -> Intent | None:
    """Replace each word that can't come next with the most like it that can."""
    state, mended = grammar.start, []
    for word in words:
        options = grammar.after(state)
        if word not in options:
            if word in NUMBER_WORDS:
                return None
            near = get_close_matches(word, options, n=1, cutoff=0.72)
            if not near or near[0] in NUMBER_WORDS:
                return None
            word = near[0]
        mended.append(word)
        state = options[word]
    return grammar.parse(mended)


def completions(line: str, grammar: Grammar) -> list[str]:
    """The words that could finish the last word of the line, or follow it after a space."""
    words = words_of(line[:LONGEST_LINE])
    begun = words.pop() if words and not line[-1].isspace() else ""
    state = grammar.start
    for word in words:
        if word not in grammar.after(state):
            return []
        state = grammar.after(state)[word]
    return [word for word in grammar.after(state) if word.startswith(begun)]
