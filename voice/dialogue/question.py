"""A question that waits for its answer, above whatever scene is in play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from voice.language import Heard, Moment
from voice.script import Script

Then = Callable[[], object]
YES_OR_NO = Moment.of("confirm")


@dataclass(frozen=True, eq=False)
class Question:
    """The clock of play stands still while a question is open.

    "Cancel" means `no`. `dropped` is called when the question closes unanswered: just before some
    other command is obeyed, or after `patience` seconds of silence, when `lapsed` follows it.
    A `costly` "yes" over a loudspeaker counts only from the question's last sentence on.
    `answers` takes further intents by name, which `moment` makes live.
    An `exclusive` question shuts out the scene's own commands.
    `help` is for a question that wants more than a yes or a no.
    """

    script: Script
    yes: Then
    no: Then | None = None
    dropped: Then | None = None
    patience: float | None = None
    lapsed: Then | None = None
    costly: bool = False
    answers: Mapping[str, Callable[[Heard], object]] = field(default_factory=dict)
    moment: Moment = YES_OR_NO
    exclusive: bool = False
    help: Script = ()
    over: "Question | None" = None  # For "did you say ...?": the question that it has put off.
