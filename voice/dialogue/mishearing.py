"""Words that were not understood, or not for certain. Chatter must never become a conversation."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.commands import Commands
from voice.dialogue.desk import Desk
from voice.dialogue.question import YES_OR_NO, Question
from voice.language import Heard, Intent, grammar_for, words_of
from voice.language.typed import LONGEST_LINE
from voice.script import Script, Sound

DOUBT_SECONDS = 7.0
ANSWER_SECONDS = 12.0  # Later than this after the Keeper spoke, words are taken for table talk.
MOST_DOUBTS = 2  # In a row, with no command between them.
MOST_PROMPTS = 3
MISSES_BEFORE_OFFER = 5
_PLAIN = ("yes", "no", "cancel")


class Mishearing:
    def __init__(self, desk: Desk, commands: Commands, obey: Callable[[Heard], None]) -> None:
        self._desk, self._commands, self._obey = desk, commands, obey
        self.quiet_since = 0.0
        self._misses = self._doubts = 0
        self._doubt: Question | None = None
        self._in_conversation = False
        self._expected = False  # If not, the words in doubt may be chatter, and get one question.

    def understood(self, intent: Intent) -> None:
        if intent.name not in _PLAIN or not self._in_doubt:
            self._misses = self._doubts = 0
            self._in_conversation = True

    def take(self, heard: Heard) -> None:
        desk, intent = self._desk, heard.intent
        direct = heard.source == "keys" or heard.addressed or bool(intent and intent.addressed)
        if intent is None:
            self._missed(heard, direct)
        elif intent.name in ("yes", "no") and desk.question:
            if not self._in_doubt or desk.question.over or self._expected:
                with desk.turn():
                    desk.ask_again(desk.tell("doubt.yes_or_no"))
        elif direct or self._doubts < MOST_DOUBTS:
            self._doubts += 1
            self._expected = direct or intent.answer or desk.scene.expects_answer
            with desk.turn():
                self._check(heard, None if self._in_doubt else heard.rival)

    @property
    def _in_doubt(self) -> bool:
        return self._doubt is not None and self._desk.question is self._doubt

    def _check(self, heard: Heard, rival: Intent | None) -> None:
        """Ask "five or nine?" once. If that settles nothing, ask for a plain yes or no."""
        desk, typed = self._desk, heard.source == "keys"
        put_off = desk.question.over if desk.question and self._in_doubt else desk.question

        def agreed() -> None:
            desk.question = put_off
            if rival:
                self._check(heard, None)
            else:
                self._obey(heard.confirmed())

        def denied() -> None:
            desk.say(desk.tell("doubt.denied"), aside=True, free=True)
            if put_off:
                desk.ask(put_off, aside=True)

        key = "doubt.either" if rival else "doubt.typed" if typed else "doubt.said"
        script = desk.tell(key, words=heard.meaning.text, other=rival.text if rival else "")
        self._doubt = replace(
            put_off or Question(script, agreed),
            script=script,
            yes=agreed,
            no=denied,
            patience=None if typed else DOUBT_SECONDS,
            costly=heard.meaning.costly,
            over=put_off,
            help=desk.tell("help.either") if rival else (),
            answers={k: v for k, v in put_off.answers.items() if k not in _PLAIN}
            if put_off
            else {},
        )
        desk.ask(self._doubt, aside=True)

    def _missed(self, heard: Heard, direct: bool) -> None:
        desk = self._desk
        recent = not desk.speech.sounding and heard.began - self.quiet_since < ANSWER_SECONDS
        asked = not self._in_doubt if desk.question else desk.scene.expects_answer
        quiet_table = desk.settings.company or desk.paused or desk.speech.mid_message
        if direct or (recent and asked and self._misses < MOST_PROMPTS and not quiet_table):
            self._misses += 1
            with desk.turn():
                self._prompt(heard)
        elif recent and self._in_conversation and not quiet_table:
            desk.say((Sound("not_understood"),), aside=True, free=True)
        self._in_conversation = False

    def _prompt(self, heard: Heard) -> None:
        desk = self._desk
        if heard.source == "keys" and self._doubt and self._in_doubt:
            desk.close_question()
            desk.question = self._doubt.over
        script = self._typed(heard) if heard.source == "keys" else self._spoken()
        if desk.question and not desk.paused:
            desk.ask_again(script)
        else:
            desk.say(script, aside=True, free=True)

    def _typed(self, heard: Heard) -> Script:
        tell = self._desk.tell
        if len(heard.text) >= LONGEST_LINE:
            return tell("missed.too_long", limit=LONGEST_LINE)
        stray = grammar_for(YES_OR_NO).parse(words_of(heard.text))
        if stray and not self._desk.scene.expects_answer:
            return tell("no_question")
        if self._misses == 1 and not stray:
            return tell("missed.typed")
        return tell("missed.again") + self._commands.help()

    def _spoken(self) -> Script:
        """A short prompt, then examples, then a simpler way."""
        desk = self._desk
        if self._misses == 1:
            return desk.tell("missed.first")
        if self._misses == MISSES_BEFORE_OFFER and not desk.public:
            return desk.tell("missed.recogniser")
        if self._misses == 2 or desk.question:
            return desk.tell("missed.again") + self._commands.help()
        return desk.scene.simpler() or desk.tell("missed.simpler")
