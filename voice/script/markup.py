"""How a sentence in a data file becomes a script.

    {room}              a value: text, a number (in words), a list ("a, b and c") or a script
    {code:digits}       digit by digit          {place:ordinal}   1 as "first"
    {names:or}          "a, b or c"             {n:chest|chests}  "one chest", "no chests"
    {names:,}           "a, b, c"               {n:=chest|chests} "chest", "chests"
    {rooms:and:the ~}   "the a and the b"       "draw"            a thing to say: a menu's choice
    [gong]              a sound                 [pause 0.5]       silence, in seconds
    <<prose>>           dropped in terse mode   <<long|short>>    reworded in terse mode

Values are put in after the markup is read, so text from a player can never become markup.
"""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from voice.script import english
from voice.script.items import Item, Pause, Say, Script, Sound

Value = str | int | list[str] | list[int] | Script

_TOKEN = re.compile(r"(\{[^{}]*\}|\[[^\[\]]*\]|<<|>>|\||\"|\s+)")
_SENTENCE_END = re.compile(r"[.!?]['\"]?$")


def compose(template: str, /, **values: Value) -> Script:
    """Turn a template into a script, a sentence an item."""
    return _Draft(opens_sentence=True).written(template, values)


def fragment(template: str, /, **values: Value) -> str:
    """Turn a template into words that stand inside a sentence, and so take no capital."""
    script = _Draft(opens_sentence=False).written(template, values)
    return " ".join(item.text for item in script if isinstance(item, Say))


def _write(draft: "_Draft", template: str, values: Mapping[str, Value]) -> None:
    for token in filter(None, _TOKEN.split(template)):
        if token in _MODES:
            draft.mode = _MODES[token]
        elif token.isspace():
            draft.space()
        elif token[0] == "[":
            draft.insert((_cue(token[1:-1]),))
        elif token[0] == "{":
            _write_field(draft, token[1:-1], values)
        elif token == '"':
            draft.quote()
        else:
            draft.put(token)


_MODES = {"<<": "full", "|": "brief", ">>": "both"}


class _Draft:
    """A script being written, with both wordings of the sentence in hand."""

    def __init__(self, opens_sentence: bool) -> None:
        self.items: list[Item] = []
        self.mode = "both"
        self._full = self._brief = ""
        self._opens_sentence = opens_sentence
        self._quoted: str | None = None
        self._choices: tuple[str, ...] = ()

    def written(self, template: str, values: Mapping[str, Value]) -> Script:
        _write(self, template, values)
        self.end_sentence()
        return tuple(self.items)

    def quote(self) -> None:
        quoted, self._quoted = self._quoted, None
        self.put('"')
        if quoted is None:
            self._quoted = ""
        elif quoted:
            self._choices += (quoted.strip(" .,"),)

    def put(self, value: str | Script) -> None:
        if not isinstance(value, str):
            self.insert(value)
            return
        if self.mode != "brief":
            self._full += value
            self._quoted = None if self._quoted is None else self._quoted + value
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
            script = tuple(replace(i, brief="") if isinstance(i, Say) else i for i in script)
        self.items.extend(script)

    def end_sentence(self) -> None:
        full, brief = self._tidy(self._full), self._tidy(self._brief)
        choices, self._choices = self._choices, ()
        self._full = self._brief = ""
        if full or brief:
            self.items.append(Say(full, None if brief == full else brief, choices))
            self._opens_sentence = bool(_SENTENCE_END.search(full or brief))

    def _tidy(self, text: str) -> str:
        text = re.sub(r" (?=[,.:;!?])", "", " ".join(text.split()))
        if not any(letter.isalnum() for letter in text):
            return ""
        return text[0].upper() + text[1:] if self._opens_sentence else text


def _cue(text: str) -> Item:
    name, _, seconds = text.partition(" ")
    return Pause(float(seconds)) if name == "pause" else Sound(name)


def _write_field(draft: _Draft, field: str, values: Mapping[str, Value]) -> None:
    name, _, form = field.partition(":")
    value = values[name]
    if isinstance(value, list):
        joiner, _, each = form.partition(":")
        fields = [(each or "~").replace("~", f"{{{at}}}") for at in range(len(value))]
        things = {str(at): value[at] for at in range(len(value))}
        _write(draft, english.listed(fields, joiner or "and"), things)
    else:
        draft.put(value if isinstance(value, tuple) else _words(value, form))


def _words(value: str | int, form: str) -> str:
    if form == "digits":
        return english.digits(str(value))
    if isinstance(value, str):
        return value
    if form == "ordinal":
        return english.ORDINALS[value - 1]
    one, _, many = form.removeprefix("=").partition("|")
    noun = english.noun(value, one, many)
    return noun if form.startswith("=") else english.counted(value, noun)
