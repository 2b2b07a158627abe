"""What can be said at a moment, what words mean, and how sure anyone is of having heard them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

Verdict = Literal["accept", "confirm", "reject"]
WhenPaused = Literal["refuse", "obey", "unpause"]
SOMEONE = ""  # Among `callers`, a second voice whose call sign was lost.
Names = Iterable[str] | Mapping[str, str]


@dataclass(frozen=True)
class GrammarContext:
    """Which files of `grammars/` are live, and the names that fill their slots.

    Where two files understand the same words, the earlier file wins.
    """

    files: tuple[str, ...]
    names: tuple[tuple[str, tuple[tuple[str, str], ...]], ...] = ()

    @classmethod
    def of(cls, *files: str, **slots: Names) -> "GrammarContext":
        """A slot takes a list of names, or a mapping from what is said to what it means."""
        return cls(files, tuple((slot, _pairs(names)) for slot, names in slots.items()))

    @property
    def in_conversation(self) -> bool:
        """Whether free wording counts. A sleeping kiosk hears its grammar and no more."""
        return "always" in self.files

    def over(self, other: "GrammarContext") -> "GrammarContext":
        """Everything of both moments, with this one winning."""
        names = dict(other.names) | dict(self.names)
        return GrammarContext(tuple(dict.fromkeys(self.files + other.files)), tuple(names.items()))


def _pairs(names: Names) -> tuple[tuple[str, str], ...]:
    return tuple(names.items()) if isinstance(names, Mapping) else tuple((n, n) for n in names)


@dataclass(frozen=True)
class Intent:
    """A meaning. Two wordings of one meaning have the same `text`, its plainest words.

    Numbers and codes are figures in `slots`. `addressed`: it began with "Keeper".
    The rest is the policy that its grammar file declares, as `grammars/README.md` explains.
    """

    name: str
    slots: tuple[tuple[str, str], ...] = ()
    text: str = ""
    addressed: bool = False
    costly: bool = False
    answer: bool = False
    keeps_question: bool = False
    when_paused: WhenPaused = "refuse"

    def get(self, slot: str) -> str | None:
        return dict(self.slots).get(slot)

    def __getitem__(self, slot: str) -> str:
        return dict(self.slots)[slot]


@dataclass(frozen=True)
class Heard:
    """One utterance or typed line, with its verdict.

    `intent` is None when rejected. `runner_up` is a close second, for "five or nine?".
    `began` and `ended` are on the `time.monotonic` clock. `overlapped`: the Keeper was sounding
    from a loudspeaker during some of it. `addressed`: though rejected, it began with "Keeper".
    `callers` are the call signs that seem to be in an utterance that was not accepted; two or more
    are a clash. `then` holds the words of a further request in the same breath. `elsewhere`: though
    rejected, it fits a meaning of this grammar file, which is not live. `is_a_remark`: it was
    rejected as table talk, or thinking aloud.
    """

    text: str
    verdict: Verdict
    intent: Intent | None = None
    runner_up: Intent | None = None
    source: Literal["voice", "keys"] = "voice"
    began: float = 0.0
    ended: float = 0.0
    overlapped: bool = False
    addressed: bool = False
    callers: tuple[str, ...] = ()
    then: str = ""
    elsewhere: str = ""
    is_a_remark: bool = False

    @property
    def meaning(self) -> Intent:
        """The intent of something that was understood."""
        assert self.intent is not None
        return self.intent

    def confirmed(self) -> "Heard":
        """The same, once the player has agreed to it."""
        return replace(self, verdict="accept", runner_up=None, overlapped=False)
