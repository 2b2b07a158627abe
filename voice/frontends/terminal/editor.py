"""The line being typed, with its history and completion."""

from collections import deque
from collections.abc import Callable

from voice.frontends.terminal.screen import Screen, common_start
from voice.language.typed import LONGEST_LINE

_HISTORY = 100
_LISTED = 12


class Editor:
    """An editor of one line. `completions` gives the words that could finish its last word."""

    def __init__(self, screen: Screen, completions: Callable[[str], list[str]]) -> None:
        self._screen, self._completions = screen, completions
        self._before = self._after = ""
        self._history: deque[str] = deque(maxlen=_HISTORY)
        self._recalled = 0

    @property
    def text(self) -> str:
        return self._before + self._after

    def insert(self, text: str) -> None:
        """One character past the limit is kept, so that the line is refused and not misread."""
        room = LONGEST_LINE + 1 - len(self.text)
        plain = "".join(c if c.isprintable() else " " for c in text[:room])
        self._show(self._before + plain, self._after)

    def backspace(self) -> None:
        self._show(self._before[:-1], self._after)

    def delete(self) -> None:
        self._show(self._before, self._after[1:])

    def delete_word(self) -> None:
        self._show(self.text[: self._word_start()], self._after)

    def delete_next_word(self) -> None:
        self._show(self._before, self.text[self._word_end() :])

    def word_back(self) -> None:
        self.move(self._word_start() - len(self._before))

    def word_forward(self) -> None:
        self.move(self._word_end() - len(self._before))

    def clear(self) -> None:
        self._recalled = 0
        self._show("")

    def move(self, steps: int) -> None:
        at = max(0, len(self._before) + steps)
        self._show(self.text[:at], self.text[at:])

    def recall(self, steps: int) -> None:
        """Go back through earlier lines, or forward for a negative step."""
        self._recalled = min(max(self._recalled + steps, 0), len(self._history))
        self._show(self._history[-self._recalled] if self._recalled else "")

    def complete(self) -> None:
        """Finish the word as far as is certain. Where nothing is, list the choices."""
        words = self._completions(self._before)
        head, space, begun = self._before.rpartition(" ")
        certain = words[0] + " " if len(words) == 1 else common_start(words)
        if len(certain) > len(begun) and certain.startswith(begun.lower()):
            self._show(head + space + certain, self._after)
        elif words:
            more = f", and {len(words) - _LISTED} more" if len(words) > _LISTED else ""
            self._screen.line(", ".join(words[:_LISTED]) + more)

    def enter(self) -> str:
        line = self.text
        if line.strip() and line not in list(self._history)[-1:]:
            self._history.append(line)
        self._screen.end_draft()
        self.clear()
        return line

    def _word_start(self) -> int:
        return self._before.rstrip().rfind(" ") + 1

    def _word_end(self) -> int:
        _, space, rest = self._after.lstrip().partition(" ")
        return len(self.text) - len(space + rest)

    def _show(self, before: str, after: str = "") -> None:
        self._before, self._after = before, after
        self._screen.draft(self.text, len(before))
