"""A queue of what the player must be told about the disk, which the Keeper empties."""

import errno
from random import Random

from voice.script import Phrasebook, Script, read_content, spoken
from voice.script.markup import Value


def sentence(key: str, /, **values: Value) -> Script:
    return Phrasebook(read_content("storage"), Random(0)).render(key, **values)


def phrase(key: str, /, **values: Value) -> str:
    """Words to go in the middle of a sentence."""
    text = spoken(sentence(key, **values))
    return text[0].lower() + text[1:]


class StorageNotices:
    def __init__(self) -> None:
        self._waiting: list[Script] = []
        self._told: set[Script] = set()
        self._failing = self._has_recovered = False

    def add(self, script: Script, again: bool = False) -> None:
        """Queue a notice once only, or with `again`, each time that the player asks."""
        if script not in (self._waiting if again else self._told):
            self._told.add(script)
            self._waiting.append(script)

    def write_failed(self, error: OSError) -> None:
        if not self._failing:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self._waiting.append(sentence("disk.full" if full else "disk.unwritable"))
        self._failing = True

    def write_recovered(self) -> None:
        """Queue the good news only once, so that a disk which comes and goes can't nag."""
        if self._failing and not self._has_recovered:
            self._failing, self._has_recovered = False, True
            self._waiting.append(sentence("disk.recovered"))

    def take(self) -> list[Script]:
        waiting, self._waiting = self._waiting, []
        return waiting
