"""What a page may send, and its limits. Sound comes as bytes: mono, 16 bits, little-endian."""

from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from voice.frontends.web.site import Role
from voice.language.typed import LONGEST_LINE
from voice.script import Phrasebook, read_content

MOST_TEXT_BYTES = 4096  # The longest line, at six bytes for each escaped character.
MOST_BYTES = 96_000  # A second of sound at 48 kHz.
_Milliseconds = Annotated[float, Meta(ge=0, le=1e13)]


class Refused(Exception):
    """A page can't have what it asked for. `reason` is a key of `content/phones.toml`."""

    def __init__(self, reason: str, status: int = 403) -> None:
        super().__init__(wording(f"refused.{reason}", limit=LONGEST_LINE))
        self.reason, self.status = reason, status


def wording(key: str, /, **values: object) -> str:
    """A line to be shown as it stands, with its numbers in figures."""
    return str(Phrasebook(read_content("phones"), Random(0)).entry(key)).format(**values)


class Join(Struct, frozen=True):
    """`name` is a call sign, or empty for the first that is free."""

    role: Role
    code: str = ""
    name: str = ""


class Line(Struct, frozen=True, tag="line"):
    text: str


class Typing(Struct, frozen=True, tag="typing"):
    """A key was added to the line, so rivals and countdowns should wait."""


class Press(Struct, frozen=True, tag="press"):
    """The big button. `at` is on the page's own clock."""

    at: _Milliseconds
    keypad: bool = True


class Listen(Struct, frozen=True, tag="listen"):
    """Sound follows at this rate: one utterance from a seat, or a stream from the lead page."""

    rate: Annotated[int, Meta(ge=8000, le=96_000)]


class Output(Struct, frozen=True, tag="output"):
    """`audible`: the page can play sound. `reader`: a screen reader speaks the Keeper's words."""

    audible: bool
    reader: bool


class Pong(Struct, frozen=True, tag="pong"):
    """The answer to a ping, with its number and the page's time."""

    ping: int
    at: _Milliseconds


class Leave(Struct, frozen=True, tag="leave"):
    """The seat is given up."""


Message = Line | Typing | Press | Listen | Output | Pong | Leave
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(data: bytes | str) -> Message:
    if len(data) > MOST_TEXT_BYTES:
        raise Refused("too_long", 413)
    try:
        message = _DECODER.decode(data)
    except (ValueError, RecursionError) as error:
        raise Refused("message", 400) from error
    if isinstance(message, Line) and len(message.text) > LONGEST_LINE:
        raise Refused("too_long", 413)
    return message


def read_join(data: bytes) -> Join:
    try:
        return msgspec.json.decode(data, type=Join)
    except (ValueError, RecursionError) as error:
        raise Refused("message", 400) from error
