"""Lines from a pipe or a file, whatever their encoding, line ends or length."""

import codecs
import os
import time
from collections.abc import Iterable, Iterator
from itertools import chain

from voice.language.typed import LONGEST_LINE

ENDLESS_LINE = 256_000_000


def lines_of(descriptor: int) -> Iterator[str]:
    """Each line that isn't blank. One over the limit comes at once, cut to one character more."""
    return split_lines(_decoded(_chunks(descriptor)))


def split_lines(pieces: Iterable[str]) -> Iterator[str]:
    line, skipped = "", 0
    for piece in chain(pieces, "\n"):
        for at, part in enumerate(piece.replace("\ufeff", "").replace("\r", "\n").split("\n")):
            if at:
                if line:
                    yield line.rstrip()
                line, skipped = "", 0
            if skipped:
                skipped += len(part)
                continue
            line = (line + part).lstrip()
            if len(line.rstrip()) > LONGEST_LINE:
                yield line[: LONGEST_LINE + 1]
                line, skipped = "", 1
            line = line[: LONGEST_LINE + 1]
        if skipped > ENDLESS_LINE:
            return


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """UTF-8, unless the mark that Notepad and PowerShell write says UTF-16."""
    first = next(chunks, b"")
    if first in (b"\xff", b"\xfe"):
        first += next(chunks, b"")
    wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return codecs.iterdecode(chain([first], chunks), "utf-16" if wide else "utf-8", "replace")


def _chunks(descriptor: int) -> Iterator[bytes]:
    """Unbuffered, because a thread that holds a buffer's lock crashes Python's exit."""
    while True:
        try:
            chunk = os.read(descriptor, 65536)
        except BlockingIOError:
            time.sleep(0.02)
            continue
        except OSError:
            return
        if not chunk:
            return
        yield chunk
