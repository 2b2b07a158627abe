"""Reads aloud in parts, and keeps the place: next, back, again, just the facts, spell that."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from voice.dialogue.core import SceneContext
from voice.dialogue.core.speech import Message
from voice.language import GrammarContext, Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.family import Reading
from voice.script import Say, Script, spoken, worded

MOST_ITEMS = 5  # In one part: more need fewer turns, and more memory.
Thing = TypeVar("Thing")


def in_parts(things: Sequence[Thing]) -> list[Sequence[Thing]]:
    """As few parts of at most five as will do, and about equal."""
    count = -(-len(things) // MOST_ITEMS)
    return [things[n * len(things) // count : (n + 1) * len(things) // count] for n in range(count)]


def listing(heading: Script, items: Sequence[Script]) -> Reading:
    first, *rest = [sum(part, ()) for part in in_parts(items)] or [()]
    return (heading + first, *rest)


class Reader:
    """The reading in hand, and the handlers that move through it."""

    def __init__(self, context: SceneContext) -> None:
        self._context = context
        self._phrasebook = context.phrasebook("library/keeper")
        self._render = self._phrasebook.render
        self._parts: Reading = ()
        self._at = 0
        self._stops_clock = False
        self._then: Callable[[], object] | None = None
        self._onward: Callable[[], object] | None = None
        self._message = Message(())
        self._told: Script | None = None
        self.grammar_context = GrammarContext(())

    @property
    def has_more(self) -> bool:
        return self._at + 1 < len(self._parts) or self._onward is not None

    def read(
        self,
        parts: Reading,
        *,
        stops_clock: bool = False,
        then: Callable[[], object] | None = None,
        onward: Callable[[], object] | None = None,
    ) -> None:
        """`then` follows the last part. `onward` is what "next" does after that."""
        self._parts, self._stops_clock, self._then, self._onward = parts, stops_clock, then, onward
        self._part(0)

    def offer_spelling(self, readings: Sequence[Reading]) -> None:
        words = {word for reading in readings for part in reading for word in _words(part)}
        self.grammar_context = GrammarContext.of(word=sorted(words))

    def put_down(self) -> None:
        self._parts, self._at, self._onward = (), 0, None

    def on_next_part(self, heard: Heard) -> None:
        if self._at + 1 < len(self._reading()):
            self._part(self._at + 1)
        elif self._onward:
            self._onward()
        else:
            self._context.remark(self._render("reading.ended"))

    def on_last_part(self, heard: Heard) -> None:
        self._reading()
        self._part(max(self._at - 1, 0))

    def on_again(self, heard: Heard) -> None:
        self._reading()
        self._part(self._at)

    def on_read_all(self, heard: Heard) -> None:
        self._context.say(sum(self._reading(), ()), stops_clock=self._stops_clock)
        self._at = len(self._parts) - 1
        if self._then:
            self._then()

    def on_facts(self, heard: Heard) -> None:
        self._parts = tuple(worded(part, terse=True) for part in self._reading())
        self._part(0)

    def on_slower(self, heard: Heard) -> None:
        """Straight after a part, "slower" asks to hear it again."""
        context = self._context
        just_read = self._parts and not context.interrupted and context.last_message is self._told
        context.default_handler(heard)
        if just_read:
            self._part(self._at)

    def on_spell(self, heard: Heard) -> None:
        """With no word named, spell the last of the sentence that was cut into, or of the part."""
        word, others = heard.meaning.get("word"), self._render("reading.spell_others")
        if word is None:
            words = _words(self._reading()[self._at])
            rest = [item for item in self._message.items[self._message.at :] if type(item) is Say]
            cut_into = _words(tuple(rest[:1])) if self._context.interrupted else []
            word = (
                [w for w in cut_into if w in words]
                or words
                or [self._phrasebook.phrase("reading.no_word")]
            )[-1]
        else:
            others = ()
        spelt = self._render("reading.spelt", word=word, letters=list(word.upper()))
        self._context.say(spelt + others, no_interrupt=True)

    def _reading(self) -> Reading:
        if not self._parts:
            raise IllegalAction("no_reading")
        return self._parts

    def _part(self, at: int) -> None:
        self._at = at
        last = at + 1 == len(self._parts)
        more = () if last else self._render("reading.more")
        self._message = self._context.say(self._parts[at] + more, stops_clock=self._stops_clock)
        if last and self._then:
            self._then()
        self._told = self._context.last_message


def _words(script: Script) -> list[str]:
    return [w for w in re.findall(r"[a-z']+", spoken(script).lower()) if w.isalpha() and len(w) > 2]
