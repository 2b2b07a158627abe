"""What every recogniser does: it weighs the meanings of a grammar against one utterance."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from voice.hearing.audio.samples import Samples
from voice.language import Grammar, GrammarContext, Intent

Words = tuple[str, ...]
KEEPER = "keeper"
RARE = 0.2  # The weight of a rare word: less means fewer false commands, but more repeating.


class WordGraph(Protocol):
    @property
    def start(self) -> Hashable: ...

    def after(self, state: Any) -> Mapping[str, Hashable]: ...

    def complete(self, state: Any) -> bool: ...


@dataclass(frozen=True)
class Guess:
    """A meaning, the likeliest words for it, and the chance that it is what was said."""

    intent: Intent
    words: Words
    chance: float


@dataclass(frozen=True)
class Guesses:
    """A recogniser's answer, `ranked` best first. What the chances leave over is "none of these".

    `unfinished` is the chance that a command was begun and not ended. `may_go_on`: more words
    could give the best guess another meaning. `speech`: it was a voice, understood or not.
    `addressed` and `callers` are as in `Heard`.
    """

    ranked: tuple[Guess, ...] = ()
    unfinished: float = 0.0
    may_go_on: bool = False
    speech: bool = True
    addressed: bool = False
    callers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Transcript:
    """Words heard with no grammar, a typical word's chance, and that of the least sure number."""

    text: str = ""
    confidence: float = 0.0
    number_confidence: float = 1.0


class Recogniser(Protocol):
    @property
    def name(self) -> str: ...

    def prepare(self, grammar_context: GrammarContext) -> None:
        """Do now whatever would delay the first verdict of this moment."""

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses: ...

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        """Whatever was said. The context serves only to suggest names."""

    def unknown(self, words: Iterable[str]) -> set[str]:
        """Those of the words that this recogniser could never hear."""


def weigh(phrases: Mapping[Words, float], none: float, grammar: Grammar) -> Guesses:
    """Sums the weights of each meaning's wordings, and sets them against `none`."""
    phrases = {w: p * (RARE if grammar.rare.intersection(w) else 1) for w, p in phrases.items()}
    meanings: dict[str, Guess] = {}
    unfinished = 0.0
    for words in sorted(phrases, key=phrases.__getitem__, reverse=True):
        if intent := grammar.parse(words):
            known = meanings.get(intent.text, Guess(intent, words, 0))
            meanings[intent.text] = Guess(known.intent, known.words, known.chance + phrases[words])
        else:
            unfinished += phrases[words]
    total = none + sum(phrases.values())
    ranked = sorted(meanings.values(), key=lambda guess: -guess.chance)
    return Guesses(
        tuple(Guess(guess.intent, guess.words, guess.chance / total) for guess in ranked),
        unfinished / total,
        bool(ranked) and _may_go_on(ranked[0], grammar),
    )


def _may_go_on(guess: Guess, grammar: Grammar) -> bool:
    """ "Hint" may become "hint for the clock", but "help me" is still "help"."""
    state = grammar.start
    for word in guess.words:
        state = grammar.after(state)[word]
    endings = ((word, *ending(grammar, beyond)) for word, beyond in grammar.after(state).items())
    meanings = (grammar.parse(guess.words + ending) for ending in endings)
    return any(meaning and meaning.text != guess.intent.text for meaning in meanings)


def ending(graph: WordGraph, state: Hashable) -> Words:
    """The fewest words that finish a sentence from here."""
    ways: dict[Hashable, Words] = {state: ()}
    queue = [state]
    for here in queue:
        if graph.complete(here):
            return ways[here]
        for word, there in graph.after(here).items():
            if there not in ways:
                ways[there] = (*ways[here], word)
                queue.append(there)
    return ()


def call_signs(grammar_context: GrammarContext) -> dict[str, str]:
    """From each name that can be said for a player to the player."""
    return dict(dict(grammar_context.names).get("player", ()))
