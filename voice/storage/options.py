"""A forgiving reader for files that people edit, for any Struct whose fields all have defaults.

Fields may be whole numbers, booleans, strings, literals, or lists or tuples of those.
A field's `Meta(extra=...)` may give `read`, its own reader, and `allowed`, the key of a phrase.
"""

import re
import textwrap
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, inspect

from voice.script import Script
from voice.storage import files
from voice.storage.config_text import ConfigLine, ConfigText, normalised, unquoted
from voice.storage.notices import phrase, sentence

FORMAT = 1
MAX_BYTES = 64_000  # Sixty times a real file, and read in no time.
_MOST_COMPLAINTS = 3  # The rest are counted, so that a wrong file isn't read out whole.
_SHOWN = 40  # Characters of a bad value to read out: enough to find it by.
_SWITCH = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "enabled"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "disabled"), False),
}
_SEVERAL = (inspect.ListType, inspect.VarTupleType, inspect.FrozenSetType)

Shape = TypeVar("Shape", bound=Struct)


@dataclass(frozen=True)
class Options(Generic[Shape]):
    """A file as read. `contents` is None with no file. If not `changeable`, leave it alone."""

    values: Shape
    complaints: list[Script]
    contents: ConfigText | None = None
    changeable: bool = True


def read_options(path: Path, shape: type[Shape], title: str) -> Options[Shape]:
    """Read a file, with a default in place of whatever is wrong. `title` names it aloud."""
    try:
        contents = ConfigText(files.read(path, MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return Options(shape(), [])
    except OSError as error:
        fault = "too_large" if isinstance(error, files.TooLarge) else "unreadable"
        return Options(shape(), [sentence(f"options.{fault}", file=title)], changeable=False)
    entries = list(contents.entries())
    values, complaints = _interpret(entries, shape, title)
    if any(_is_format(e) and (_number(e.value or "") or 0) > FORMAT for e in entries):
        return Options(values, [sentence("options.newer", file=title)], contents, changeable=False)
    if (more := len(complaints) - _MOST_COMPLAINTS) > 0:
        complaints[_MOST_COMPLAINTS:] = [sentence("options.more", count=more)]
    return Options(values, complaints, contents)


def _is_format(entry: ConfigLine) -> bool:
    return normalised(entry.name) == "format" and _number(entry.value or "") is not None


def _interpret(
    entries: list[ConfigLine], shape: type[Shape], title: str
) -> tuple[Shape, list[Script]]:
    fields = {normalised(field.name): field for field in msgspec.structs.fields(shape)}
    defaults = shape()
    values: dict[str, Any] = {}
    complaints = []
    for entry in entries:
        field, fault = fields.get(normalised(entry.name)), ""
        words = {"file": title, "name": _shown(entry.name), "line": str(entry.number)}
        if entry.value is None:
            fault = "no_value"
        elif field is None:
            fault = "" if _is_format(entry) else "unknown"
        else:
            try:
                value, fault = _read(entry, field.type)
                fault = "twice" if values.get(field.name, value) != value else fault
            except ValueError:
                value = getattr(defaults, field.name)
                fault = "bad_value" if unquoted(entry.value) else "empty"
            values[field.name] = value
            words |= {"value": _shown(entry.value), "allowed": _allowed(field.type)}
            words["used"] = _said(value)
        if fault:
            complaints.append(sentence(f"options.{fault}", **words))
    return shape(**values), complaints


def _read(entry: ConfigLine, annotation: Any) -> tuple[Any, str]:
    """The value, and any fault. A semicolon parts a list's items, or else begins a comment."""
    text = entry.value or ""
    kind = inspect.type_info(annotation)
    if text != unquoted(text) and isinstance(getattr(kind, "type", kind), inspect.StrType):
        return _convert(text, annotation), ""  # The quotes show where the text ends.
    with suppress(ValueError):
        return _convert(f"{text}; {entry.rest}" if entry.rest else text, annotation), ""
    value = _convert(text, annotation)
    meant = isinstance(value, list | tuple | frozenset) or re.search(r"^\d|=", entry.rest)
    return value, "after_semicolon" if meant else ""


def _convert(text: str, annotation: Any) -> Any:
    """The text as a value within the field's constraints. Raises `ValueError`."""
    return msgspec.convert(_parsed(text, inspect.type_info(annotation)), annotation)


def _parsed(text: str, kind: inspect.Type) -> object:
    while isinstance(kind, inspect.Metadata):
        if read := (kind.extra or {}).get("read"):
            return read(unquoted(text))
        kind = kind.type
    if isinstance(kind, _SEVERAL):
        items = re.split(r"[,;/&+|\s\[\]()]|\b(?:and|the)\b", text, flags=re.IGNORECASE)
        return [_parsed(item, kind.item_type) for item in items if normalised(item)]
    if isinstance(kind, inspect.BoolType):
        return _SWITCH.get(normalised(text)) if not text.startswith("-") else None
    if isinstance(kind, inspect.IntType):
        return _number(text)
    if isinstance(kind, inspect.LiteralType):
        return {normalised(str(choice)): choice for choice in kind.values}.get(normalised(text))
    return unquoted(text)


def _number(text: str) -> int | None:
    """A whole number: 200, +200 or 200.0, but not 200.000, which is 200,000 to some."""
    plain = unicodedata.normalize("NFKC", unquoted(text))
    found = re.fullmatch(r"([+-]?\d{1,15})([.,]0{0,2})?", plain)
    return int(found[1]) if found else None


def _allowed(annotation: Any) -> str:
    kind = inspect.type_info(annotation)
    if isinstance(kind, inspect.Metadata):
        if allowed := (kind.extra or {}).get("allowed"):
            return _phrase(allowed)
        kind = kind.type
    if isinstance(kind, _SEVERAL) and isinstance(kind.item_type, inspect.LiteralType):
        return _phrase("several", choices=[str(choice) for choice in kind.item_type.values])
    if isinstance(kind, inspect.LiteralType):
        return _phrase("choice", choices=[str(choice) for choice in kind.values])
    if isinstance(kind, inspect.IntType) and kind.ge is not None and kind.le is not None:
        return _phrase("range", low=str(kind.ge), high=str(kind.le))
    if isinstance(kind, inspect.IntType):
        return _phrase("number")
    return _phrase("switch" if isinstance(kind, inspect.BoolType) else "other")


def _phrase(name: str, **values: str | list[str]) -> str:
    return phrase(f"allowed.{name}", **values)


def _said(value: object) -> str:
    if isinstance(value, bool):
        return _phrase("on" if value else "off")
    if isinstance(value, list | tuple | frozenset):
        return _phrase("list", items=[str(item) for item in value])
    return _shown(str(value))


def _shown(text: str) -> str:
    """A person's own text, made short and safe to print and to say."""
    plain = "".join(c if c.isprintable() and c != "_" else " " for c in unquoted(text.strip()))
    words = textwrap.wrap(" ".join(plain.split()), _SHOWN, break_on_hyphens=False)
    return (
        _phrase("and_so_on", start=words[0]) if words[1:] else "".join(words) or _phrase("nothing")
    )
