"""Turns grammar files into one word graph."""

from collections.abc import Mapping, Sequence
from functools import cache

from hassil import expression as tree

from voice.language import numbers
from voice.language.files import GrammarError, GrammarFile, Meaning, expression
from voice.language.graph import Label, Node
from voice.language.words import words_of

MEANING, ADDRESSED = "<meaning>", "<addressed>"  # Labels that no slot can be named.
_words_in = cache(words_of)  # The same few hundred chunks recur in every grammar.


class GraphBuilder:
    """The graph of a moment: "Keeper" or a filler, then one meaning, then a courtesy."""

    def __init__(
        self, files: Sequence[GrammarFile], names: Mapping[str, Sequence[tuple[str, str]]]
    ) -> None:
        self._phrases = {name: text for file in files[::-1] for name, text in file.phrases.items()}
        self._names = {
            slot: [(said, value) for value, said in values.items()]
            for file in files[::-1]
            for slot, values in file.slots.items()
        } | {slot: list(pairs) for slot, pairs in names.items()}
        self.meanings: list[tuple[str, Meaning]] = []
        self.kinds: dict[str, str] = {}
        self.has_dead_ends = False
        self.start, said = Node(), Node()
        opened = self._opening()
        for file in files:
            for name, meaning in file.meanings.items():
                chosen = opened.link(label=(MEANING, str(len(self.meanings))))
                self.meanings.append((name, meaning))
                for template in meaning.say:
                    self._add(expression(template), chosen).link(to=said)
        self.end = self._optional("after", said)

    def names(self, slot: str) -> list[str]:
        """A slot's values, each as it is first said if that is one word, as a player's name is."""
        first: dict[str, str] = {}
        for said, value in self._names.get(slot, ()):
            first.setdefault(value, said if said.isalpha() and said != value.lower() else value)
        return list(first.values())

    def _opening(self) -> Node:
        called = Node()
        if "wake" in self._phrases:
            woken = self._add(expression(self._phrases["wake"]), self.start)
            woken.link(to=called, label=(ADDRESSED, ""))
        self.start.link(to=called)
        return self._optional("before", called)

    def _optional(self, phrase: str, start: Node) -> Node:
        end = start.link()
        if phrase in self._phrases:
            self._add(expression(self._phrases[phrase]), start).link(to=end)
        return end

    def _join(
        self, part: tree.Expression, start: Node, end: Node, label: Label | None = None
    ) -> None:
        """Plain words go straight to the end, which halves the nodes of a list of names."""
        while isinstance(part, tree.Sequence) and len(part.items) == 1:
            part = part.items[0]
        if isinstance(part, tree.TextChunk):
            start.link(_words_in(part.text), end, label)
        else:
            self._add(part, start).link(to=end, label=label)

    def _add(self, part: tree.Expression, start: Node) -> Node:
        if isinstance(part, tree.TextChunk):
            words = _words_in(part.text)
            return start.link(words) if words else start
        if isinstance(part, tree.Alternative):
            end = Node()
            for item in part.items:
                self._join(item, start, end)
            return end
        if isinstance(part, tree.Sequence):
            for item in part.items:
                start = self._add(item, start)
            return start
        if isinstance(part, tree.ListReference):
            return self._slot(part.list_name, part.slot_name, start)
        if isinstance(part, tree.RuleReference) and part.rule_name in self._phrases:
            return self._add(expression(self._phrases[part.rule_name]), start)
        raise GrammarError(f"A grammar line uses {part}, which no live file defines.")

    def _slot(self, kind: str, slot: str, start: Node) -> Node:
        if kind in numbers.SLOTS:
            self.kinds[slot] = kind
            return numbers.SLOTS[kind][0](start, slot)
        end = Node()
        self.has_dead_ends |= not self._names.get(kind)
        for said, value in self._names.get(kind, ()):
            self._join(expression(said), start, end, (slot, value))
        return end


def prune(nodes: frozenset[Node], end: Node) -> None:
    """Cut the paths that lead nowhere, as those through a slot with no names do."""
    before: dict[Node, list[Node]] = {}
    for node in nodes:
        for edge in node.edges:
            before.setdefault(edge.to, []).append(node)
    alive, pending = {end}, [end]
    while pending:
        fresh = set(before.get(pending.pop(), ())) - alive
        alive |= fresh
        pending += fresh
    for node in nodes:
        node.edges = [edge for edge in node.edges if edge.to in alive]
