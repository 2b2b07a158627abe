"""What the Keeper does about words that it did not understand, or not for certain."""

from voice.dialogue.core.commands import CommonCommands
from voice.dialogue.core.context import DialogueContext
from voice.dialogue.core.questions import PLAIN_ANSWERS, YES_OR_NO, Handler, Question
from voice.language import Heard, Intent, grammar_for, words_of
from voice.language.typed import LONGEST_LINE
from voice.language.words import NUMBER_WORDS
from voice.script import Script, Sound, choices_in

# Each limit trades help for a misheard player against pestering a table that is only talking.
DOUBT_SECONDS = 7.0  # How long "did you say ...?" waits.
ANSWER_SECONDS = 12.0  # Later than this after the Keeper spoke, words are taken for table talk.
MOST_DOUBTS = 2  # In a row, with no command between them.
MOST_PROMPTS = 3
EXAMPLES = 2  # Of what can be typed, after a first miss.
MISSES_BEFORE_OFFER = 5  # Then another recogniser is suggested.
_ABOUT_THE_DOUBT = (*PLAIN_ANSWERS, "help", "repeat", "pause", "continue")


class RepairPolicy:
    """Asks "did you say ...?", or prompts. Chatter must never become a conversation."""

    def __init__(self, context: DialogueContext, commands: CommonCommands, obey: Handler) -> None:
        self._context, self._commands, self._obey = context, commands, obey
        self._questions, self._render = context.questions, context.render
        self.quiet_since = 0.0
        self._misses = self._doubts = 0
        self._doubted = ""
        self._in_conversation = False
        self._expected = False  # If not, the words in doubt may be chatter, and get one question.

    def understood(self, intent: Intent) -> None:
        """A request about something else ends an offer, and a typed doubt, which never lapses."""
        top = self._questions.top
        passing = top and (top.in_passing or (top.is_repair and self._context.typed))
        if passing and intent.name not in _ABOUT_THE_DOUBT:
            self._questions.pop()
        if intent.name not in PLAIN_ANSWERS or not self._in_doubt:
            self._misses = self._doubts = 0
            self._in_conversation = True

    def is_answered_by(self, intent: Intent) -> bool:
        """Its own question can be answered even in a pause."""
        return self._in_doubt and intent.name in PLAIN_ANSWERS

    def take(self, heard: Heard) -> None:
        context, intent = self._context, heard.intent
        direct = heard.source == "keys" or heard.addressed or bool(intent and intent.addressed)
        if intent is None:
            self._missed(heard, direct)
        elif intent.name in ("yes", "no") and context.asking:
            if not self._in_doubt or self._questions.has_suspended or self._expected:
                with context.replies.turn():
                    self._questions.ask_again(self._render("doubt.yes_or_no"))
        elif heard.source == "keys" and self._in_doubt and intent.text == self._doubted:
            with context.replies.turn():  # To type it again is to mean it.
                self._questions.pop()
                self._obey(heard.confirmed())
        elif direct or self._doubts < MOST_DOUBTS:
            self._doubted = intent.text
            self._doubts += 1
            self._expected = direct or intent.answer or context.scene.expects_answer
            with context.replies.turn():
                self._check(heard)

    @property
    def _in_doubt(self) -> bool:
        return self._questions.top is not None and self._questions.top.is_repair

    def _check(self, heard: Heard) -> None:
        """A second doubt replaces the first, and asks for a plain yes or no."""
        typed, words, other = heard.source == "keys", heard.meaning.text, heard.runner_up
        if self._in_doubt:
            self._questions.pop()
            other = None

        def denied() -> None:
            waiting = self._context.scene.expects_answer and not self._context.asking
            examples = self._examples() if waiting else []
            advice = self._render("doubt.instead", examples=examples) if examples else ()
            self._context.remark(self._render("doubt.denied") + advice)
            self._questions.resume()
            if self._context.public and not (self._context.asking or self._context.interrupted):
                self._context.remark(self._context.scene.where())  # A visitor knows no commands.

        question = Question(
            self._render("doubt.typed" if typed else "doubt.said", words=words),
            yes=lambda: self._obey(heard.confirmed()),
            no=denied,
            timeout=None if typed else DOUBT_SECONDS,
            costly=heard.meaning.costly,
            either=self._render("doubt.either", words=words, other=other.text) if other else (),
            is_repair=True,
        )
        self._questions.push(question)

    def _missed(self, heard: Heard, direct: bool) -> None:
        context = self._context
        recent = not context.speaking and heard.began - self.quiet_since < ANSWER_SECONDS
        asked = not self._in_doubt if context.asking else context.scene.expects_answer
        quiet_table = context.settings.company or context.paused or context.speech.mid_message
        if direct or (recent and asked and self._misses < MOST_PROMPTS and not quiet_table):
            self._misses += 1
            with context.replies.turn():
                self._prompt(heard)
        elif recent and self._in_conversation and not quiet_table:
            context.remark((Sound("not_understood"),))
        self._in_conversation = False

    def _prompt(self, heard: Heard) -> None:
        context = self._context
        if heard.source == "keys" and self._in_doubt:
            self._questions.pop()
        script = self._typed(heard) if heard.source == "keys" else self._spoken(heard)
        if context.asking and not context.paused:
            self._questions.ask_again(script)
        else:
            context.remark(script)

    def _typed(self, heard: Heard) -> Script:
        if len(heard.text) >= LONGEST_LINE:
            return self._render("missed.too_long", limit=LONGEST_LINE)
        stray = grammar_for(YES_OR_NO).parse(words_of(heard.text))
        if stray and not self._context.scene.expects_answer:
            return self._render("no_question")
        wants_a_number = self._context.scene.expects_answer and not self._context.asking
        if wants_a_number and _is_a_bare_sum(words_of(heard.text)):
            return self._render("missed.sum")
        if heard.elsewhere and not stray:
            return self._elsewhere(heard)
        examples = self._examples()
        if self._misses == 1 and examples and not stray:
            key = "missed.remark" if heard.is_a_remark else "missed.typed"
            return self._render(key, examples=examples)
        return self._render("missed.again") + self._commands.help()

    def _examples(self) -> list[str]:
        """A few things that can be said now. None has a number, which might be taken as a claim."""
        offered = choices_in(self._commands.help())
        return [f'"{x}"' for x in offered if NUMBER_WORDS.isdisjoint(words_of(x))][:EXAMPLES]

    def _elsewhere(self, heard: Heard) -> Script:
        """The request is a good one, but belongs to another part of the game."""
        if heard.elsewhere == "home" and not self._context.public:
            return self._render("missed.at_the_menu")
        return self._render("missed.not_here") + self._commands.help()

    def _spoken(self, heard: Heard) -> Script:
        """A short prompt, then examples, then a simpler way."""
        context = self._context
        if self._misses == 1:
            return self._elsewhere(heard) if heard.elsewhere else self._render("missed.first")
        if self._misses == MISSES_BEFORE_OFFER and not context.public:
            return self._render("missed.recogniser")
        if self._misses == 2 or context.asking:
            return self._render("missed.again") + self._commands.help()
        return context.scene.simpler_help() or self._render("missed.simpler")


def _is_a_bare_sum(words: list[str]) -> bool:
    signs = words.count("plus") + words.count("and")
    numbers = sum(word in NUMBER_WORDS for word in words)
    return 0 < signs == numbers - 1 or (numbers > 1 and bool({"plus", "more"} & set(words)))
