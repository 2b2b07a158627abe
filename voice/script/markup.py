"""How a sentence in a data file becomes a script.

    {room}              a value: text, a number (in words), a list ("a, b and c") or a script
    {code:digits}       digit by digit          {place:ordinal}   1 as "first"
    {names:or}          "a, b or c"             {n:chest|chests}  "one chest", "no chests"
    [gong]              a sound                 [pause 0.5]       silence, in seconds
    <<prose>>           dropped in terse mode   <<long|short>>    reworded in terse mode

Values are put in after the markup is read, so text from a player can never become markup.
"""

import re
from collections.abc import Mapping

from voice.script import english
from voice.script.items import Item, Pause, Say, Script, Sound

Value = str | int | list[str] | list[int] | Script

_TOKEN = re.compile(r"(\{[^{}]*\}|\[[^\[\]]*\]|<<|>>|\||\s+)")
_SENTENCE_END = re.compile(r"[.!?]['\"]?$")


def compose(template: str, /, **values: Value) -> Script:
    """Turn a template into a script, a sentence an item."""
    draft = _Draft()
    for token in filter(None, _TOKEN.split(template)):
        if token in _MODES:
            draft.mode = _MODES[token]
        elif token.isspace():
            draft.space()
        elif token[0] == "[":
            draft.insert((_cue(token[1:-1]),))
        elif token[0] == "{":
            draft.put(_field(token[1:-1], values))
        else:
            draft.put(token)
    draft.end_sentence()
    return tuple(draft.items)


_MODES = {"<<": "full", "|": "brief", ">>": "both"}


class _Draft:
    """A script being written, with both wordings of the sentence in hand."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.mode = "both"
        self._full = self._brief = ""
        self._opens_sentence = True

    def put(self, value: str | Script) -> None:
        if not isinstance(value, str):
            self.insert(value)
            return
        if self.mode != "brief":
            self._full += value
        if self.mode != "full":
            self._brief += value

    def space(self) -> None:
        if self.mode != "brief" and _SENTENCE_END.search(self._full):
            self.end_sentence()
        else:
            self.put(" ")

    def insert(self, script: Script) -> None:
        if not script:
            return
        self.end_sentence()
        if self.mode == "full":
            script = tuple(Say(i.text, "") if isinstance(i, Say) else i for i in script)
        self.items.extend(script)

    def end_sentence(self) -> None:
        full, brief = self._tidy(self._full), self._tidy(self._brief)
        self._full = self._brief = ""
        if full or brief:
            self.items.append(Say(full, None if brief == full else brief))
            self._opens_sentence = bool(_SENTENCE_END.search(full or brief))

    def _tidy(self, text: str) -> str:
        text = re.sub(r" (?=[,.:;!?])", "", " ".join(text.split()))
        if not any(letter.isalnum() for letter in text):
            return ""
        return text[0].upper() + text[1:] if self._opens_sentence else text


def _cue(text: str) -> Item:
    name, _, seconds = text.partition(" ")
    return Pause(float(seconds)) if name == "pause" else Sound(name)


def _field(field: str, values: Mapping[str, Value]) -> str | Script:
    name, _, form = field.partition(":")
    value = values[name]
    if isinstance(value, tuple):
        return value
    if isinstance(value, list):
        return english.listed([_words(thing, "") for thing in value], form or "and")
    return _words(value, form)


def _words(value: str | int, form: str) -> str:
    if form == "digits":
        return english.digits(str(value))
    if isinstance(value, str):
        return value
    if form == "ordinal":
        return english.ORDINALS[value - 1]
    one, _, many = form.partition("|")
    count = "no" if many and not value else english.number(value)
    return f"{count} {one if value == 1 else many}".strip()
