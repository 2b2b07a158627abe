"""The file format that saves and records share: JSON Lines, a header, then checksummed data."""

import codecs
import re
from zlib import crc32

FORMAT = 1
_LINE = re.compile(rb'\{"crc":"([0-9a-f]{8})","data":(.*)\}', re.DOTALL)
_FORMAT = re.compile(rb'"format"\s*:\s*(\d{1,9})')


def header(kind: str, version: int | None = None) -> bytes:
    return b'{"lanternless":"%s","format":%d}\n' % (kind.encode(), version or FORMAT)


def is_header(line: bytes, kind: str) -> bool:
    """Whether the line opens a file of this kind, in this format or any earlier one."""
    return any(line.strip() == header(kind, n).strip() for n in range(1, FORMAT + 1))


def is_newer(data: bytes) -> bool:
    """Whether a later release wrote this. Every format gives its number in its first line."""
    found = _FORMAT.search(data[:200].split(b"\n")[0])
    return found is not None and int(found[1]) > FORMAT


def frame(payload: bytes, previous: int = 0) -> tuple[bytes, int]:
    """A line and its checksum. One that runs on from the last shows up a lost or moved line."""
    crc = crc32(payload, previous)
    return b'{"crc":"%08x","data":%s}\n' % (crc, payload), crc


def unframe(line: bytes, previous: int = 0) -> tuple[bytes, int] | None:
    """The payload and its checksum, if they agree."""
    found = _LINE.fullmatch(line)
    if found and crc32(found[2], previous) == int(found[1], 16):
        return found[2], int(found[1], 16)
    return None


def split(data: bytes) -> list[bytes]:
    """The lines, whatever a text editor has done to their ends."""
    stripped = map(bytes.strip, data.removeprefix(codecs.BOM_UTF8).splitlines())
    return [line for line in stripped if line]
