"""A script as plain text, for a terminal, a screen reader or a braille display."""

from itertools import groupby

from voice.script.items import Say, Script, Sound
from voice.script.phrasebook import read_content


def written_sound(sound: Sound) -> str:
    """What a reader gets in place of a sound. Empty where the words already say it all."""
    if sound.written is not None:
        return sound.written
    catalogue = read_content("sounds")
    return str(catalogue["puzzles"].get(sound.name) or catalogue["signals"].get(sound.name, ""))


def written(script: Script) -> str:
    """Sentences, with each run of sounds in one pair of brackets: "[low bell, high bell]"."""
    parts: list[str] = []
    told = [item for item in script if isinstance(item, Say | Sound)]
    for speaker, run in groupby(told, key=lambda i: i.speaker if isinstance(i, Say) else None):
        words = [written_sound(i) if isinstance(i, Sound) else i.text for i in run]
        if words := [word for word in words if word]:
            sounds = speaker is None
            parts.append(f"[{', '.join(words)}]" if sounds else _quoted(speaker, " ".join(words)))
    return " ".join(parts)


def _quoted(speaker: str | None, text: str) -> str:
    """A rival's words, labelled unless they name the speaker: a reader can't hear the voice."""
    name = (speaker or "").capitalize()
    return text if name in text else f'{name}: "{text}"'


def spoken(script: Script) -> str:
    """The sentences alone."""
    return " ".join(item.text for item in script if isinstance(item, Say) and item.text)
