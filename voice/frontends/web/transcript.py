"""The transcript for pages. Each sentence enters it only as it begins to sound."""

from collections import deque

from msgspec import Struct

from voice.frontends.protocol import Cues
from voice.script import Item, Say, written

KEPT_LINES = 60  # What a page that reloads gets back.


class Entry(Struct, frozen=True, tag="entry"):
    """`by` is keeper, player or aside. Entries with one `paragraph` belong together."""

    text: str
    by: str = "keeper"
    paragraph: int = -1


class Transcript:
    def __init__(self) -> None:
        self.recent: deque[Entry] = deque(maxlen=KEPT_LINES)
        self._queued: dict[int, tuple[Item, int]] = {}

    def queue(self, cues: Cues) -> None:
        self._queued |= {cue: (item, cues[0][0]) for cue, item in cues}

    def drop_queue(self) -> None:
        self._queued.clear()

    def started(self, cue: int) -> Entry | None:
        """The cue's entry, unless it has no words, or merely starts again after a cough."""
        if cue not in self._queued:
            return None
        item, paragraph = self._queued.pop(cue)
        text = written((item,))
        last = self.recent[-1] if self.recent else None
        again = isinstance(item, Say) and last and (last.text, last.by) == (text, "keeper")
        return self.add(Entry(text, paragraph=paragraph)) if text and not again else None

    def add(self, entry: Entry) -> Entry:
        self.recent.append(entry)
        return entry
