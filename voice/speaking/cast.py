"""The voices of the rivals and the expedition's characters: the Keeper's own, changed.

Pitch and pace are changed in finished speech, which suits any synthesiser and needs no model.
"""

from collections.abc import Iterable, Iterator

from voice.script import read_content
from voice.speaking.samples import RATE, Wave
from voice.speaking.sentence import resampled
from voice.speaking.stretch import stretched


def in_voice_of(speaker: str, chunks: Iterable[Wave]) -> Iterator[Wave]:
    """The Keeper's speech as this member of the cast says it. Anyone else sounds like the Keeper.

    Resampling moves pitch and pace together, so stretching first makes up the difference.
    """
    voice = read_content("labyrinth/rivals").get(speaker, {}).get("voice")
    voice = voice or read_content("expedition/story")["voices"].get(speaker)
    if voice is None:
        return iter(chunks)
    pitch, pace = voice["pitch"], voice["pace"]
    return resampled(stretched(chunks, RATE, pace / pitch), round(RATE * pitch))
