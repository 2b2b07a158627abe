"""Plays against a real Keeper in simulated time, with a loudspeaker that takes time to speak."""

from collections import deque
from datetime import date
from random import Random

from voice.app.interpreter import Interpreter
from voice.dialogue import protocol
from voice.dialogue.keeper import Keeper
from voice.dialogue.start import Start
from voice.frontends.protocol import Frontend
from voice.language import Heard, grammar_for, words_of
from voice.script import Pause, Say, Sound
from voice.storage import DiskStore

TODAY = date(2027, 1, 1)


class SimulatedSession(Frontend):
    """A frontend and a player in one. It saves in this test's LANTERNLESS_HOME.

    With `piped`, it is `--text` from a pipe: no time passes. `type`, `say` and `press` let the
    Keeper finish, unless `finish=False`, and return what it told meanwhile. `dialogue` replaces
    the Keeper. `transcript` has both sides, and `events` each event as a dict with `t` and `type`.
    """

    def __init__(self, start=None, *, piped=False, store=None, seed=0, dialogue=None, finish=True):
        self.store = store or DiskStore()
        self.keeper = dialogue or Keeper(self.store, start or Start(), Random(seed), TODAY)
        self.piped = piped
        self.now = 0.0
        self.events, self.transcript, self.sounds = [], [], []
        self._interpreter = Interpreter(self.keeper, [self])
        self._cues = deque()
        self._ends = None
        self.deliver(protocol.Started(hearing=not piped, text=piped))
        self.deliver(protocol.Ready(hearing=not piped, recogniser="" if piped else "whisper"))
        if finish:
            self.finish()

    @property
    def context(self):
        return self.keeper.context

    @property
    def ended(self):
        return self._interpreter.over

    @property
    def talking(self):
        return bool(self._cues)

    def of(self, kind):
        """The events of one type, without `t` and `type`."""
        found = (event for event in self.events if event["type"] == kind)
        return [{k: v for k, v in event.items() if k not in ("t", "type")} for event in found]

    def type(self, *lines, finish=True):
        mark = len(self.transcript)
        for line in lines:
            self.transcript.append(f"> {line}")
            self.deliver(protocol.Typed(line))
            if finish:
                self.finish()
        return self.told(mark)

    def say(self, words, verdict="accept", *, rival=None, seconds=0.6, finish=True, **fields):
        """Speak. Words outside the grammar are rejected. `fields` are those of `Heard`."""
        mark, began = len(self.transcript), self.now
        self.transcript.append(f"> ({words})")
        self.deliver(protocol.VoiceBegan())
        self.wait(seconds)
        grammar = grammar_for(self.keeper.grammar_context)
        intent = grammar.parse(words_of(words)) if verdict != "reject" else None
        other = grammar.parse(words_of(rival)) if rival else None
        text, verdict = (intent.text, verdict) if intent else ("", "reject")
        self.deliver(Heard(text, verdict, intent, other, began=began, ended=self.now, **fields))
        if finish:
            self.finish()
        return self.told(mark)

    def press(self, *keys, finish=True):
        mark = len(self.transcript)
        for key in keys:
            self.deliver(protocol.KeyPressed(key))
            if finish:
                self.finish()
        return self.told(mark)

    def cough(self, seconds=0.3):
        self.deliver(protocol.VoiceBegan())
        self.wait(seconds)
        self.deliver(protocol.VoiceFaded())

    def close(self):
        self.deliver(protocol.Closing())

    def told(self, since=0):
        return " ".join(line for line in self.transcript[since:] if not line.startswith("> "))

    def wait(self, seconds):
        """Let time pass, and return what was told."""
        mark, end = len(self.transcript), self.now + (0 if self.piped else seconds)
        while self._step(end):
            pass
        self.now = end
        return self.told(mark)

    def finish(self):
        """Run until the Keeper is quiet."""
        self.until(lambda: not self._cues)

    def until(self, condition, limit=3600):
        """Run until the condition holds. It fails if nothing more would happen."""
        end = self.now + limit
        while not condition():
            assert self._step(end), "\n".join(["It never came:", *self.transcript[-12:]])

    def deliver(self, event):
        self._interpreter.deliver(event, self.now)

    def play(self, cues):
        self._cues += cues

    def stop(self):
        self._cues.clear()
        self._ends = None

    def show(self, text):
        self.transcript.append(text)

    def log(self, event):
        self.events.append({"t": self.now, "type": event.type, **event.fields})

    def _step(self, limit):
        if self._cues and self._ends is None:
            cue, item = self._cues[0]
            self._ends = self.now + self._seconds(item)
            self.sounds += [item.name] if isinstance(item, Sound) else []
            self.deliver(protocol.CueStarted(cue))
            return True
        deadline = None if self.piped else self.keeper.deadline
        due = min((time for time in (self._ends, deadline) if time is not None), default=None)
        if due is None or due > limit:
            return False
        self.now = max(self.now, due)
        if due == self._ends:
            self._ends = None
            self.deliver(protocol.CueFinished(self._cues.popleft()[0]))
        else:
            self.deliver(protocol.Tick())
        return True

    def _seconds(self, item):
        if self.piped:
            return 0.0
        if isinstance(item, Say):
            return len(item.text.split()) * 60 / self.keeper.settings.speed
        if isinstance(item, Sound):
            return item.seconds or 0.3
        return item.seconds if isinstance(item, Pause) else 0.0
