"""Reads aloud in parts, and keeps the place: next, back, again, just the facts, spell that."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from voice.dialogue.desk import Desk
from voice.dialogue.speech import Message
from voice.language import Heard, Moment
from voice.rules.engine import IllegalAction
from voice.rules.library.family import Reading
from voice.script import Say, Script, spoken, worded

MOST_ITEMS = 5
Thing = TypeVar("Thing")


def in_parts(things: Sequence[Thing]) -> list[Sequence[Thing]]:
    """As few parts of at most five as will do, and about equal."""
    count = -(-len(things) // MOST_ITEMS)
    return [things[n * len(things) // count : (n + 1) * len(things) // count] for n in range(count)]


def listing(heading: Script, items: Sequence[Script]) -> Reading:
    first, *rest = [sum(part, ()) for part in in_parts(items)] or [()]
    return (heading + first, *rest)


class Reader:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tell = desk.book("library/keeper").tell
        self._parts: Reading = ()
        self._at = 0
        self._free = False
        self._then: Callable[[], object] | None = None
        self._onward: Callable[[], object] | None = None
        self._message = Message(())
        self._told: Script | None = None
        self.moment = Moment(())

    @property
    def has_more(self) -> bool:
        return self._at + 1 < len(self._parts) or self._onward is not None

    def read(
        self,
        parts: Reading,
        *,
        free: bool = False,
        then: Callable[[], object] | None = None,
        onward: Callable[[], object] | None = None,
    ) -> None:
        """`then` follows the last part. `onward` is what "next" does after that."""
        self._parts, self._free, self._then, self._onward = parts, free, then, onward
        self._part(0)

    def offer_spelling(self, readings: Sequence[Reading]) -> None:
        words = {word for reading in readings for part in reading for word in _words(part)}
        self.moment = Moment.of(word=sorted(words))

    def put_down(self) -> None:
        self._parts, self._at, self._onward = (), 0, None

    def on_next_part(self, heard: Heard) -> None:
        if self._at + 1 < len(self._reading()):
            self._part(self._at + 1)
        elif self._onward:
            self._onward()
        else:
            self._desk.say(self._tell("reading.ended"), aside=True, free=True)

    def on_last_part(self, heard: Heard) -> None:
        self._reading()
        self._part(max(self._at - 1, 0))

    def on_again(self, heard: Heard) -> None:
        self._reading()
        self._part(self._at)

    def on_read_all(self, heard: Heard) -> None:
        self._desk.say(sum(self._reading(), ()), free=self._free)
        self._at = len(self._parts) - 1
        if self._then:
            self._then()

    def on_facts(self, heard: Heard) -> None:
        self._parts = tuple(worded(part, terse=True) for part in self._reading())
        self._part(0)

    def on_continue(self, heard: Heard) -> None:
        speech = self._desk.speech
        if not self.has_more or speech.unfinished:
            self._desk.as_usual(heard)
        elif not speech.pick_up():
            self.on_next_part(heard)

    def on_slower(self, heard: Heard) -> None:
        """Straight after a part, "slower" asks to hear it again."""
        desk = self._desk
        just_read = self._parts and not desk.speech.unfinished and desk.history[-1] is self._told
        desk.as_usual(heard)
        if just_read:
            self._part(self._at)

    def on_spell(self, heard: Heard) -> None:
        """With no word named, spell the last of the sentence that was cut into, or of the part."""
        word, others = heard.meaning.get("word"), self._tell("reading.spell_others")
        if word is None:
            words = _words(self._reading()[self._at])
            rest = [item for item in self._message.items[self._message.at :] if type(item) is Say]
            cut_into = _words(tuple(rest[:1])) if self._desk.speech.unfinished else []
            word = ([w for w in cut_into if w in words] or words or ["nothing"])[-1]
        else:
            others = ()
        spelt = self._tell("reading.spelt", word=word, letters=", ".join(word.upper()))
        self._desk.say(spelt + others, aside=True)

    def _reading(self) -> Reading:
        if not self._parts:
            raise IllegalAction("no_reading")
        return self._parts

    def _part(self, at: int) -> None:
        self._at = at
        last = at + 1 == len(self._parts)
        more = () if last else self._tell("reading.more")
        self._message = self._desk.say(self._parts[at] + more, free=self._free)
        if last and self._then:
            self._then()
        self._told = self._desk.history[-1] if self._desk.history else None


def _words(script: Script) -> list[str]:
    return [w for w in re.findall(r"[a-z']+", spoken(script).lower()) if w.isalpha() and len(w) > 2]
