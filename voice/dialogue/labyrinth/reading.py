"""Reads a card aloud, and keeps the place when the reading is stopped."""

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth.match import BOOK
from voice.language import Heard
from voice.rules.labyrinth.card import Card, Step
from voice.script import Mark, Script, Sound, spoken

GO_ON = Mark("go on")
_GONG = Sound("gong")


class Reading:
    """`over`: the gong has ended this reading. `gong_at` is the time of the card's first gong."""

    def __init__(self, desk: Desk, card: Card) -> None:
        self._desk, self.card = desk, card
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
        history = self._desk.history
        return not self.over or not history or history[-1][-1] == _GONG

    def begin(self, before: Script = ()) -> None:
        """Stop whatever is being said, and read from the entrance."""
        self._at, self.over = 0, False
        self._desk.hush()
        self._say(before)

    def go_on(self) -> None:
        """Start the interrupted sentence again. If it says "from there", first say where."""
        step = self.card.steps[self._at]
        lost = step.way != "wall" and step.origin not in spoken(step.told)
        self._say(self._desk.book(BOOK).tell("hunt.back_to", room=step.origin) if lost else ())

    def end(self) -> None:
        """The whole card counts as told from now on."""
        self.over, self._most = True, len(self.card.steps)
        self.gong_at = self._desk.clock.now if self.gong_at is None else self.gong_at

    def reached(self, mark: str) -> None:
        if mark == "gong":
            self.end()
        elif mark.startswith("step "):
            self._at = int(mark.split()[1])
            self._most = max(self._most, self._at)

    def is_counting_aloud(self, heard: Heard) -> bool:
        """Whether this is a bare number, spoken before the gong."""
        intent = heard.meaning
        bare = intent.name == "count" and not intent.addressed
        return bare and heard.source == "voice" and not self.over

    def seconds_to(self, heard: Heard) -> float | None:
        """From the gong to the start of a claim. A claim before it, or in text, is not timed."""
        if self.gong_at is None or self._desk.text:
            return None
        return round(max(0.1, heard.began - self.gong_at), 1)

    def _say(self, before: Script) -> None:
        script = before
        for at in range(self._at, len(self.card.steps)):
            script += (Mark(f"step {at}"), *self.card.steps[at].told)
        self._desk.say((*script, Mark("gong"), _GONG, GO_ON), keep=True)
