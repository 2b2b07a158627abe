"""The rivals' voices: the Keeper's own, at another pitch and pace.

The change is made to finished speech, so it works for any synthesiser and needs no more models.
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
    if voice is None:
        return iter(chunks)
    pitch, pace = voice["pitch"], voice["pace"]
    return resampled(stretched(chunks, RATE, pace / pitch), round(RATE * pitch))
