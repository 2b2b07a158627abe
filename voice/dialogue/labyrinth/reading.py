"""Reads a card aloud, and keeps the place when the reading is stopped."""

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.session import PHRASEBOOK
from voice.language import Heard
from voice.rules.labyrinth.card import Card, Step
from voice.rules.labyrinth.narration import leans_on_last
from voice.script import Mark, Script, Sound

GO_ON = Mark("go on")
STEP = "step"
_END = Mark("end")
_GONG = Sound("gong")


class CardReading:
    """A card being read. `over`: the gong has ended it. `gong_at` is when the first gong came."""

    def __init__(self, context: SceneContext, card: Card) -> None:
        self._context, self.card = context, card
        self._at = self._most = 0
        self.over = False
        self.gong_at: float | None = None

    @property
    def told(self) -> tuple[Step, ...]:
        """The sentences that have been heard to their end."""
        return self.card.steps[: self._most]

    @property
    def was_last(self) -> bool:
        """Whether "repeat" means the card."""
        return not self.over or self._context.last_message[-1:] in ((), (_GONG,))

    def begin(self, before: Script = ()) -> None:
        """Stop whatever is being said, and read from the entrance."""
        self._at, self.over = 0, False
        self._context.stop_speech()
        self._say(before)

    def go_on(self) -> None:
        """Start the interrupted sentence again. If it says "from there", first say where."""
        step = self.card.steps[self._at]
        lost = leans_on_last(step, self.card.steps[: self._at])
        render = self._context.phrasebook(PHRASEBOOK).render
        self._say(render("hunt.back_to", room=step.origin) if lost else ())

    def end(self) -> None:
        """The whole card counts as told from now on."""
        self.over, self._most = True, len(self.card.steps)
        self.gong_at = self._context.clock.now if self.gong_at is None else self.gong_at

    def mark_reached(self, mark: Mark) -> None:
        if mark == _END:
            self.end()
        elif mark.name == STEP:
            self._at = mark.index
            self._most = max(self._most, self._at)

    def is_counting_aloud(self, heard: Heard) -> bool:
        """Whether this is a bare number, spoken before the gong."""
        intent = heard.meaning
        bare = intent.name == "count" and not intent.addressed
        return bare and heard.source == "voice" and not self.over

    def seconds_to(self, heard: Heard) -> float | None:
        """From the gong to the start of a claim. A claim before it, or in text, is not timed."""
        if self.gong_at is None or self._context.text_mode:
            return None
        return round(max(0.1, heard.began - self.gong_at), 1)

    def _say(self, before: Script) -> None:
        script = before
        for at in range(self._at, len(self.card.steps)):
            script += (Mark(STEP, at), *self.card.steps[at].told)
        self._context.say((*script, _END, _GONG, GO_ON), resume_after=True)
