"""Everything that can be said at one moment. Typed lines and every recogniser go through this."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from voice.language import numbers
from voice.language.build import ADDRESSED, MEANING, GraphBuilder, prune
from voice.language.files import GRAMMARS, Meaning, read_file
from voice.language.graph import Node, labels_on_path, reach
from voice.language.meaning import GrammarContext, Intent
from voice.language.words import words_of

State = frozenset[Node]
SHARED = "phrases"
_SLOT = re.compile(r"\{(\w+)\}")


class Grammar:
    """A word graph to walk from `start` by `after`, and a parser of whole sentences."""

    def __init__(self, grammar_context: GrammarContext, folder: Path = GRAMMARS) -> None:
        self.grammar_context, self.folder = grammar_context, folder
        shared = [SHARED] if (folder / f"{SHARED}.toml").exists() else []
        self._files = [read_file(folder, name) for name in (*grammar_context.files, *shared)]
        self._graph = GraphBuilder(self._files, dict(grammar_context.names))
        if self._graph.has_dead_ends:
            prune(reach([self._graph.start], by_words=True), self._graph.end)
        self.start: State = reach([self._graph.start])
        self._after: dict[State, Mapping[str, State]] = {}

    def after(self, state: State) -> Mapping[str, State]:
        """Each word that may come next, and where it leads. Every one can end in a sentence."""
        if state not in self._after:
            targets: dict[str, list[Node]] = {}
            for node in state:
                for word, to, _ in node.edges:
                    if word:
                        targets.setdefault(word, []).append(to)
            self._after[state] = {word: reach(targets[word]) for word in sorted(targets)}
        return self._after[state]

    def complete(self, state: State) -> bool:
        """Whether the words so far are a whole sentence."""
        return self._graph.end in state

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        nodes = reach(self.start, by_words=True)
        return frozenset(edge.word for node in nodes for edge in node.edges if edge.word)

    @cached_property
    def primer(self) -> tuple[str, ...]:
        """A few lines typical of the moment, to prime a recogniser with. No name comes twice."""
        left: dict[str, list[str]] = {}
        lines = []
        for line in (line for file in self._files for line in file.primer):
            slots = {s: left.setdefault(s, self._graph.names(s)) for s in _SLOT.findall(line)}
            lines.append(_fill(line, {s: names.pop(0) for s, names in slots.items() if names}))
        return tuple(filter(None, lines))

    @cached_property
    def reminder(self) -> tuple[str, ...]:
        """The names and commands to put to a recogniser that is in doubt."""
        entries = (entry for file in self._files for entry in file.reminder)
        named = (self._graph.names(e[1:-1]) if _SLOT.fullmatch(e) else [e] for e in entries)
        return tuple(name for names in named for name in names)

    @cached_property
    def rare(self) -> frozenset[str]:
        """Words that are seldom said at this moment, so that a recogniser needs more proof."""
        return frozenset(word for file in self._files for word in file.rare)

    def parse(self, words: Sequence[str]) -> Intent | None:
        """The meaning of exactly these words, if they have one."""
        labels = labels_on_path(self._graph.start, self._graph.end, words)
        if labels is None:
            return None
        slots: dict[str, str] = {}
        for slot, value in labels:
            so_far = slots.get(slot, "") if slot in self._graph.kinds else ""
            slots[slot] = (so_far + value).rpartition(numbers.START_AGAIN)[2]
        name, meaning = self._graph.meanings[int(slots.pop(MEANING))]
        addressed = slots.pop(ADDRESSED, None) is not None
        return intent_of(name, meaning, slots, self._graph.kinds, addressed)

    def intent_named(self, name: str) -> Intent | None:
        """The live intent of this name, with no slot filled."""
        return next((intent_of(n, m, {}, {}) for n, m in self._graph.meanings if n == name), None)

    def intent_of_key(self, key: str) -> Intent | None:
        """The first live intent that this key stands for."""
        return next(
            (intent_of(n, m, {}, {}) for n, m in self._graph.meanings if m.key == key), None
        )


def intent_of(
    name: str,
    meaning: Meaning,
    slots: Mapping[str, str],
    kinds: Mapping[str, str],
    addressed: bool = False,
) -> Intent:
    """A meaning with its slots filled. `kinds` gives the type of each slot that holds figures."""
    said = {
        slot: numbers.SLOTS[kinds[slot]][1](value) if kinds.get(slot) in numbers.SLOTS else value
        for slot, value in slots.items()
    }
    parts = re.split(r"[\[\]]", meaning.means)
    text = " ".join(words_of(" ".join(_fill(part, said) for part in parts)))
    policy = meaning.costly, meaning.answer, meaning.keeps_question, meaning.when_paused
    return Intent(name, tuple(slots.items()), text, addressed, *policy)


def _fill(template: str, values: Mapping[str, str]) -> str:
    """The template with its slots filled, or nothing if one has no value."""
    if any(slot not in values for slot in _SLOT.findall(template)):
        return ""
    return _SLOT.sub(lambda slot: values[slot[1]], template)


@lru_cache(maxsize=12)
def grammar_for(grammar_context: GrammarContext) -> Grammar:
    return Grammar(grammar_context)
