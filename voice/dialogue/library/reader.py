"""Reads aloud in parts, and keeps the place: next, back, again, just the facts, spell that."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from voice.dialogue.core import SceneContext
from voice.dialogue.core.speech import Message
from voice.language import GrammarContext, Heard
from voice.rules.engine import IllegalAction
from voice.rules.library.family import Reading
from voice.script import Pause, Say, Script, spoken, worded

MOST_ITEMS = 5  # In one part: more need fewer turns, and more memory.
_BREATH = Pause(0.6)
T = TypeVar("T")


def in_parts(things: Sequence[T]) -> list[Sequence[T]]:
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
        self._stops_clock = self._runs_on = False
        self._then: Callable[[], object] | None = None
        self._onward: Callable[[], object] | None = None
        self._message = Message(())
        self._told: Script | None = None
        self.grammar_context = GrammarContext(())

    @property
    def has_reading(self) -> bool:
        return bool(self._parts)

    @property
    def has_more(self) -> bool:
        return self._at + 1 < len(self._parts) or self._onward is not None

    def read(
        self,
        parts: Reading,
        *,
        stops_clock: bool = False,
        run_on: bool = False,
        then: Callable[[], object] | None = None,
        onward: Callable[[], object] | None = None,
    ) -> None:
        """`then` follows the last part. `onward` is what "next" does after that.

        With `run_on`, the parts follow one another with only a breath between, so none is missed.
        """
        self._parts, self._stops_clock, self._then, self._onward = parts, stops_clock, then, onward
        self._runs_on = run_on
        self._part(0)

    def cut_off_before(self, script: Script) -> bool:
        """Whether the reading was stopped with some of this script still to come."""
        coming = self._message.items[self._message.at + 1 :]
        told = worded(script, terse=False) + worded(script, terse=True)
        return any(item in told for item in coming if not isinstance(item, Pause))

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
        self._runs_on = False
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
            parts = self._reading()
            words = _words(sum(parts, ()) if self._runs_on else parts[self._at])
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
        self._at = len(self._parts) - 1 if self._runs_on else at
        last = self._at + 1 == len(self._parts)
        more = () if last else self._render("reading.more")
        told = self._parts[at]
        if self._runs_on:
            told = tuple(item for part in self._parts for item in (_BREATH, *part))[1:]
        self._message = self._context.say(told + more, stops_clock=self._stops_clock)
        if last and self._then:
            self._then()
        self._told = self._context.last_message


def _words(script: Script) -> list[str]:
    return [w for w in re.findall(r"[a-z']+", spoken(script).lower()) if w.isalpha() and len(w) > 2]
