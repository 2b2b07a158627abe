"""Questions that wait for an answer, above whatever scene is in play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from voice.dialogue.core.replies import Replies
from voice.dialogue.core.speech import Message, SpeechQueue
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.script import Script, choices_in

Callback = Callable[[], object]
Handler = Callable[[Heard], object]
YES_OR_NO = GrammarContext.of("confirm")
PLAIN_ANSWERS = ("yes", "no", "cancel")


@dataclass(frozen=True, eq=False)
class Question:
    """A question, and what follows each answer. The clock of play stands still while it is open."""

    script: Script
    yes: Callback
    no: Callback | None = None  # "Cancel" means no.
    dropped: Callback | None = None  # It closed unanswered, for another command or a timeout.
    timeout: float | None = None  # Seconds of silence.
    lapsed: Callback | None = None  # Follows `dropped` after a timeout.
    costly: bool = False  # A "yes" over the loudspeaker counts only from the last sentence on.
    answers: Mapping[str, Handler] = field(default_factory=dict)  # Further intents, by name.
    grammar_context: GrammarContext = YES_OR_NO  # It makes `answers` live.
    exclusive: bool = False  # The scene's own commands are shut out.
    help: Script = ()  # For a question that wants more than a yes or a no.
    either: Script = ()  # "Five, or nine?", asked first. A mere "yes" to it brings `script`.
    in_passing: bool = False  # A mere offer, which any other request ends.
    is_repair: bool = False  # It asks only whether the player was heard rightly.


class QuestionStack:
    """The open question, and those that it has suspended.

    A suspended question keeps its grammar and its `answers`, but yes and no go to the top one.
    """

    def __init__(
        self,
        speech: SpeechQueue,
        replies: Replies,
        is_paused: Callable[[], bool],
        cancelled: Callback,
    ) -> None:
        self._speech, self._replies = speech, replies
        self._is_paused, self._cancelled = is_paused, cancelled
        self._open: list[Question] = []
        self._asked = Message(())
        self._no_interrupt = False

    @property
    def top(self) -> Question | None:
        return self._open[-1] if self._open else None

    @property
    def has_suspended(self) -> bool:
        return len(self._open) > 1

    @property
    def exclusive(self) -> bool:
        return any(question.exclusive for question in self._open)

    def over(self, scene: GrammarContext) -> GrammarContext:
        """What can be said, given what the scene would allow."""
        for question in self._open:
            scene = question.grammar_context.over(
                GrammarContext(()) if question.exclusive else scene
            )
        return scene

    def ask(self, question: Question, *, no_interrupt: bool = False) -> None:
        self.close()
        self.push(question, no_interrupt=no_interrupt)

    def push(self, question: Question, *, no_interrupt: bool = True) -> None:
        """Ask, and suspend the open question."""
        if self._open:
            self._silence()
        self._open.append(question)
        self._no_interrupt = no_interrupt
        script = question.either or question.script
        self._asked = self._replies.say(script, no_interrupt=no_interrupt)
        self._speech.park(True)

    def pop(self) -> Question:
        """Close the top question alone. One that it suspended is open again, but is not spoken."""
        self._silence()
        return self._open.pop()

    def resume(self) -> None:
        """Speak the question that was suspended, if there is one."""
        if self._open:
            self.push(self.pop())

    def ask_again(self, before: Script = ()) -> None:
        question = self._open[-1]
        self._speech.forget(self._asked)
        script = before + (question.either or question.script)
        self._asked = self._replies.say(script, no_interrupt=True)

    def close(self) -> list[Question]:
        """Close every question, and call nothing."""
        return [self.pop() for _ in self._open[:]]

    def drop(self) -> None:
        """Close every question as unanswered."""
        for question in self.close():
            if question.dropped:
                question.dropped()

    def lapse(self) -> None:
        """The top question's timeout has passed."""
        question = self._open[-1]
        if self.has_suspended:
            self.pop()
            self.resume()
            return
        self.drop()
        if question.lapsed:
            question.lapsed()

    def is_answer(self, intent: str) -> bool:
        return bool(self._open) and (intent in PLAIN_ANSWERS or bool(self._further(intent)))

    def answer(self, heard: Heard) -> None:
        name = heard.meaning.name
        if handler := self._further(name):
            self.close()
            handler(heard)
            return
        question = self.pop()
        if name == "yes" and question.either:
            self.push(replace(question, either=()), no_interrupt=self._no_interrupt)
        elif name == "yes":
            question.yes()
        elif question.no:
            question.no()
        else:
            self._cancelled()
            self.resume()

    def trusts_overlapped_yes(self) -> bool:
        """Whether a "yes" heard while the Keeper spoke is surely the player's, and informed."""
        quoted = (grammar_for(YES_OR_NO).parse(words_of(c)) for c in choices_in(self._asked.items))
        own_word = any(intent and intent.name == "yes" for intent in quoted)
        return not self._open[-1].costly or (self._asked.nearly_told and not own_word)

    def _further(self, intent: str) -> Handler | None:
        able = self._open[-1:] if intent in PLAIN_ANSWERS else self._open
        return next((q.answers[intent] for q in reversed(able) if intent in q.answers), None)

    def _silence(self) -> None:
        self._speech.forget(self._asked)
        self._speech.park(self._is_paused())
