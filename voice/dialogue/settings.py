"""What a player can set, with each value's range."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SLOWEST, FASTEST, LOUDEST = 80, 450, 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]


class Settings(Struct, frozen=True):
    """The settings. Speech can't be 0, because a player who can't see would have no way back."""

    speed: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 175
    speech_volume: Annotated[int, Meta(ge=1, le=LOUDEST)] = 7
    effects_volume: Volume = 7
    ambience_volume: Volume = 4
    mono: bool = False
    terse: bool = False
    company: bool = False
    headphones: bool = False
    push_to_talk: bool = False
    patient: bool = False
    voice: Literal["system", "piper"] = "system"
    recogniser: Literal["auto", "vosk", "whisper"] = "auto"
    first_visit: bool = True
