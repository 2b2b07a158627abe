"""Reading a save as far as it is good."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Generic, Literal

from msgspec.json import Decoder

from voice.dialogue.store import SaveShape, State
from voice.storage import jsonl


@dataclass(frozen=True)
class Salvaged(Generic[State]):
    """What could be read. In a `torn` save, the power went before the last move was announced."""

    state: State
    payloads: list[bytes]
    condition: Literal["sound", "torn", "damaged"]


def salvage(data: bytes, shape: SaveShape[State]) -> Salvaged[State] | None:
    """The longest good start of a save, or None if not even the deal can be read."""
    head, *body = jsonl.split(data) or [b""]
    if jsonl.unframe(head):  # The header is lost, and this is the deal.
        body.insert(0, head)
    payloads = _checked(body)
    values = _decoded(payloads, shape)
    if not values or not (restored := _longest_valid(values[0], values[1:], shape)):
        return None
    state, moves = restored
    kept = payloads[: moves + 1]
    if not jsonl.is_header(head, "save") or len(kept) < len(payloads):
        return Salvaged(state, kept, "damaged")
    if len(kept) == len(body):
        return Salvaged(state, kept, "sound")
    cut_short = not data.endswith(b"\n") and body[-1].count(b'{"crc":') <= 1
    return Salvaged(state, kept, "torn" if cut_short and len(kept) == len(body) - 1 else "damaged")


def _checked(body: Sequence[bytes]) -> list[bytes]:
    payloads, crc = [], 0
    for line in body:
        if not (found := jsonl.unframe(line, crc)):
            break
        payloads.append(found[0])
        crc = found[1]
    return payloads


def _decoded(payloads: Sequence[bytes], shape: SaveShape[State]) -> list[Any]:
    opening: Decoder[Any] = Decoder(shape.opening)
    move: Decoder[Any] = Decoder(list[shape.entry])  # type: ignore[name-defined]
    values: list[Any] = []
    for payload in payloads:
        try:
            values.append((move if values else opening).decode(payload))
        except (ValueError, RecursionError):
            break
    return values


def _longest_valid(
    opening: Any, moves: Sequence[Any], shape: SaveShape[State]
) -> tuple[State, int] | None:
    """The state after the most moves that the game accepts, and their number, by bisection."""
    best, low, high = None, 0, len(moves)
    count = high
    while low <= high:
        try:
            best = shape.restore(opening, list(chain.from_iterable(moves[:count]))), count
            low = count + 1
        except Exception:
            high = count - 1
        count = (low + high) // 2
    return best
