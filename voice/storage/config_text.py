"""A file of `name = value` lines as a person's editor saved it, and changing one line of it."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_QUOTES = "\"'\u201c\u201d\u2018\u2019\u201e"
# A list in square brackets may run over several lines, and then they count as one.
_LINE = re.compile(r"(?!\Z)(?:[^\r\n#;=]*=[ \t]*\[[^\[\]=]*\])?[^\r\n]*(?:\r\n|\r|\n|\Z)")
_ENDING = re.compile(r"\r\n|\r|\n")
_LIST = re.compile(r"\[[^\[\]]*\]")
_NOTHING = re.compile(r"([#;]|//|```).*|\[[^\]=]*\]\s*(#.*)?|-*", re.DOTALL)
_DOUBLE = '"\u201c\u201d\u201e'
# Double quotes may hold apostrophes, and escaped quotes.
_QUOTED = re.compile(
    rf"[{_DOUBLE}](?:\\.|[^{_DOUBLE}\\])*[{_DOUBLE}]|[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]"
)


@dataclass(frozen=True)
class ConfigLine:
    """A line that is not blank or a comment. `value` is None if the line sets nothing.

    `rest` follows a semicolon, and is either a comment or more of a list.
    """

    index: int
    number: int
    name: str
    value: str | None
    span: tuple[int, int]
    rest: str


def normalised(name: str) -> str:
    """A name or a word without its case, spacing, quotes or American spelling."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    bare = re.sub(rf"[\s_\-\ufeff\u200b{_QUOTES}]", "", folded)
    return bare.replace("ize", "ise").rstrip(".")


def unquoted(value: str) -> str:
    return value[1:-1].replace('\\"', '"').strip() if _QUOTED.fullmatch(value) else value


class ConfigText:
    def __init__(self, data: bytes) -> None:
        self._encoding, text = _decode(data)
        self._lines: list[str] = _LINE.findall(text)

    def entries(self) -> Iterator[ConfigLine]:
        number = 1
        for index, line in enumerate(self._lines):
            bare = line.replace("\ufeff", "").replace("\x1a", "").strip()
            if not _NOTHING.fullmatch(bare):
                yield ConfigLine(index, number, *_parts(line.rstrip("\r\n")))
            number += len(_ENDING.findall(line))

    def set(self, name: str, value: str) -> None:
        """Change the value on the line that counts, which is the last, or add a line."""
        found = [
            e
            for e in self.entries()
            if e.value is not None and normalised(e.name) == normalised(name)
        ]
        if found:
            index, (start, end) = found[-1].index, found[-1].span
            line = self._lines[index]
            self._lines[index] = line[:start] + value + line[end:]
            return
        ending = _ENDING.search("".join(self._lines))
        newline = ending[0] if ending else "\n"
        if self._lines and not self._lines[-1].endswith(("\r", "\n")):
            self._lines[-1] += newline
        self._lines.append(f"{name} = {value}{newline}")

    def encode(self) -> bytes:
        """The bytes in the encoding that it came in, with its byte order mark and its line ends."""
        return "".join(self._lines).encode(self._encoding)


def _parts(line: str) -> tuple[str, str | None, tuple[int, int], str]:
    sign = re.search(r"[=:\uff1d\uff1a]", line)
    if sign is None:
        return line, None, (0, 0), ""
    start = len(line) - len(line[sign.end() :].lstrip())
    if (listed := _LIST.match(line, start)) and _ENDING.search(listed[0]):
        return line[: sign.start()], re.sub(r"#[^\r\n]*|\s", " ", listed[0]), listed.span(), ""
    quoted = _QUOTED.match(line, start)
    comment = re.compile(r"[#;]|\s//").search(line, quoted.end() if quoted else start)
    value = line[start : comment.start() if comment else None].rstrip().removesuffix(",").rstrip()
    rest = line[comment.end() :].partition("#")[0] if comment and comment[0] == ";" else ""
    return line[: sign.start()], value, (start, start + len(value)), rest.strip()


def _decode(data: bytes) -> tuple[str, str]:
    """The encoding and the text. Latin-1 comes last, since it takes any bytes and keeps them."""
    marked = [encoding for bom, encoding in _BOMS if data.startswith(bom)]
    if data.count(0) > len(data) // 4:
        marked.append("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    for encoding in (*marked, "utf-8", "cp1252"):
        with suppress(UnicodeError):
            return encoding, data.decode(encoding)
    return "latin-1", data.decode("latin-1")
