"""A grammar as the list of lines that Vosk takes, and Vosk's answers as the grammar's words.

Vosk only counts the words, and the pairs of neighbours, in those lines. A word that is listed more
often is heard more often, so numbers and decoys are all listed equally often.
"""

from collections import Counter
from collections.abc import Callable, Hashable

from voice.hearing.engines.homophones import homophones
from voice.hearing.recogniser import WordGraph, Words
from voice.language import Grammar
from voice.language.graph import reach
from voice.language.words import NUMBER_WORDS

LEAST_COUNT = 3  # More evens out the commonest words too, but makes a longer list.
MOST_READINGS = 64
# Common words, and near misses of numbers and commands, give stray talk somewhere else to go.
DECOYS = """
    about bed bird but cat come day dog fine fire free fun gate good happy hate have heaven hello
    house just kelp late learn life like line live look mind mine mint more much nice night
    people really sick sticks so some that then there they thing think this time tree true very
    was well went when wife wine with wow yet you
"""


def word_list(grammar: Grammar, unknown_word: str, knows: Callable[[str], bool]) -> tuple[str, ...]:
    """Each sound has one spelling, or its spellings would share out the chance between them."""
    edges = [e for node in reach(grammar.start, by_words=True) for e in node.edges if e.word]
    side_by_side = {(e.word, onward.word) for e in edges for onward in e.to.edges}
    spelt = {
        word: spelling
        for word in (*{edge.word or "" for edge in edges}, *DECOYS.split(), unknown_word)
        if (spelling := next(filter(knows, homophones(word)), None))
    }
    free = {word for word, spelling in spelt.items() if spelling not in NUMBER_WORDS}
    pairs = {(spelt[a], spelt[b]) for a, b in side_by_side if a in free and b in free}
    counts = Counter(word for pair in pairs for word in pair)
    singles = [w for w in sorted(set(spelt.values())) for _ in range(LEAST_COUNT - counts[w])]
    return (*map(" ".join, sorted(pairs)), *singles)


def readings(graph: WordGraph, heard: Words) -> list[Words]:
    """The sentences that sound like these words, or failing that the starts of sentences."""
    ways: list[tuple[Words, Hashable]] = [((), graph.start)] if heard else []
    for sound in heard:
        ways = [
            ((*words, word), graph.after(state)[word])
            for words, state in ways[:MOST_READINGS]
            for word in homophones(sound)
            if word in graph.after(state)
        ]
    return [words for words, state in ways if graph.complete(state)] or [w for w, _ in ways]
