"""A graph of words. A path through it is a sentence, and the labels on the path are its meaning."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Label = tuple[str, str]


class Edge(NamedTuple):
    """A step that takes one word, or none. Of two paths, the one by the earlier edge wins."""

    word: str | None
    to: "Node"
    label: Label | None


class Node:
    __slots__ = ("edges",)

    def __init__(self) -> None:
        self.edges: list[Edge] = []

    def link(
        self, words: Sequence[str] = (), to: "Node | None" = None, label: Label | None = None
    ) -> "Node":
        """Add a path by these words, and return its end."""
        node, end = self, to or Node()
        for word in words[:-1]:
            node = node.link([word])
        node.edges.append(Edge(words[-1] if words else None, end, label))
        return end


def reach(nodes: Iterable[Node], *, by_words: bool = False) -> frozenset[Node]:
    """These nodes and all that follow them with no word between, or, if asked, with any."""
    found = set(nodes)
    pending = list(found)
    while pending:
        for word, to, _ in pending.pop().edges:
            if (by_words or word is None) and to not in found:
                found.add(to)
                pending.append(to)
    return frozenset(found)


def labels_on_path(start: Node, end: Node, words: Sequence[str]) -> tuple[Label, ...] | None:
    """The labels along the winning path that takes exactly these words."""
    paths: Iterable[tuple[Node, tuple[Label, ...]]] = [(start, ())]
    for word in (*words, None):
        arrived: list[tuple[Node, tuple[Label, ...]]] = []
        seen: set[Node] = set()
        for node, labels in paths:
            arrived += _steps(node, labels, word, end, seen)
        paths = arrived
    return next((labels for _, labels in paths), None)


def _steps(
    node: Node, labels: tuple[Label, ...], word: str | None, end: Node, seen: set[Node]
) -> Iterator[tuple[Node, tuple[Label, ...]]]:
    """Where this word leads, best first. No word leads only to the end."""
    if node in seen:
        return
    seen.add(node)
    if word is None and node is end:
        yield node, labels
    for edge in node.edges:
        if edge.word in (None, word):
            labelled = (*labels, edge.label) if edge.label else labels
            if edge.word is None:
                yield from _steps(edge.to, labelled, word, end, seen)
            else:
                yield edge.to, labelled
