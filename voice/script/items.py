"""The four things that a script is made of. Saves hold them, so tags and fields are fixed."""

from msgspec import Struct
from msgspec.structs import replace


class Say(Struct, frozen=True, tag="say", omit_defaults=True):
    """One sentence. `brief` replaces it in terse mode, and an empty `brief` drops it.

    `choices` are the things to say that it quotes. `speaker` is a rival, or empty for the Keeper.
    """

    text: str
    brief: str | None = None
    choices: tuple[str, ...] = ()
    speaker: str = ""


class Sound(Struct, frozen=True, tag="sound", omit_defaults=True):
    """A sound from `content/sounds.toml`, placed from -1 (left) to 1 (right).

    `seconds` sets the length of a sound that can run on, such as sand.
    `written` replaces the catalogue's written form.
    """

    name: str
    pan: float = 0.0
    seconds: float = 0.0
    written: str | None = None


class Pause(Struct, frozen=True, tag="pause"):
    """Silence. It keeps its length at any speed of speech, so sound puzzles keep their pace."""

    seconds: float


class Mark(Struct, frozen=True, tag="mark", omit_defaults=True):
    """A place in a script. The dialogue is told when it is reached. `index` numbers a series."""

    name: str
    index: int = 0


Item = Say | Sound | Pause | Mark
Script = tuple[Item, ...]


def worded(script: Script, terse: bool) -> Script:
    """Settle each sentence on its full or its brief wording."""
    items: list[Item] = []
    for item in script:
        if not isinstance(item, Say):
            items.append(item)
        elif text := (item.brief if terse and item.brief is not None else item.text):
            items.append(replace(item, text=text, brief=None))
    return tuple(items)


def spoken_by(speaker: str, script: Script) -> Script:
    """The same script in another's voice."""
    return tuple(replace(i, speaker=speaker) if isinstance(i, Say) else i for i in script)


def choices_in(script: Script) -> list[str]:
    """The things to say that a script quotes."""
    return [choice for item in script if isinstance(item, Say) for choice in item.choices]
