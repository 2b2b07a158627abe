"""What a server offers, and where. Importing this costs nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# A lead page is the game's loudspeaker and microphone. A seat is one player's. A screen only shows.
Role = Literal["lead", "seat", "screen"]

USUAL_PORT = 5757
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Site:
    """`port` 0 is any free one. `certificate` is the owner's own PEM file, with its key."""

    roles: tuple[Role, ...]
    port: int = USUAL_PORT
    lan: bool = False
    certificate: Path | None = None
