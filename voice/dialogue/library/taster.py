"""One easy lock with its clue, for a passer-by. A wrong code costs nothing."""

from collections.abc import Callable
from functools import cached_property

from voice.dialogue.core.scene import Scene, SceneContext
from voice.dialogue.library.keywords import items_of, keywords, numbered
from voice.dialogue.passers_by import take_unsure
from voice.language import GrammarContext, Heard, grammar_for, words_of
from voice.rules.library.families import FAMILIES
from voice.rules.library.family import EASY
from voice.rules.library.handling import facts_called, facts_of
from voice.rules.library.writer import joined
from voice.script import Say, Script, read_content, spoken

STEP_SECONDS = 6.0  # Time to take in one step. Then the next comes unasked, so nobody is stranded.
MISSES_BEFORE_HINT = 2
MOST_PASSAGES = 3  # A word that is in more of them picks nothing out.
_EVERYWHERE = GrammarContext.of("kiosk_visit", "always", "kiosk")
CANDIDATES = 5  # The shortest has seldom a twist, and the longest nearly always.


class LockTaster(Scene):
    """A lock in small steps: the clue, so that one knows what to listen for, and then the shelf.

    The code may be given whole at any time, or a digit at a time.
    """

    ambience = "library"

    def __init__(
        self, context: SceneContext, done: Callable[[], None], hard: bool, met: list[str]
    ) -> None:
        super().__init__(context)
        easy = [f for f in FAMILIES if f.effort == EASY and not f.done]
        fewest = min(met.count(f.name) for f in easy)
        family = context.rng.choice([f for f in easy if met.count(f.name) == fewest])
        met.append(family.name)
        words = read_content(f"locks/{family.name}")
        dealt = (family.deal(context.rng, words) for _ in range(CANDIDATES))
        choose = max if hard else min
        self.puzzle = choose(dealt, key=lambda p: len(spoken(sum((*p.shelf, *p.clue), ()))))
        self._halves = {
            "the shelf": facts_of(self.puzzle.on_shelf),
            "the clue": facts_of(self.puzzle.in_clue),
        }
        self._name, self._done = words["name"], done
        self._render = context.phrasebook("library/taster").render
        self._hints = self._misses = 0
        self._found = ""  # The digits that have been got right, one by one.
        self._shelf_told = False

    @cached_property
    def grammar_context(self) -> GrammarContext:
        lengths = [str(n + 1) for n in range(len(self.puzzle.code))]
        items = items_of(sum(self._halves.values(), ()))
        return GrammarContext.of(
            *("library_code", "library_taster"),
            code_length=lengths[-1:],
            lock_length=lengths,
            numbered=numbered(_passages(sum(self.puzzle.shelf, ()))),
            item=items,
            keyword=keywords(self._halves, items),
        )

    @property
    def expects_answer(self) -> bool:
        return True

    def enter(self) -> None:
        glimpse = self.puzzle.shelf[0][:1]
        self._ask(
            self._render("begin", glimpse=glimpse, count=len(self.puzzle.code)) + self._half("clue")
        )

    def help(self) -> Script:
        return self._render("help") + (() if self._shelf_told else self._question())

    def where(self) -> Script:
        return self._render("where") + self._question()

    def simpler_help(self) -> Script:
        return self._render("simpler")

    def handle_unsure(self, heard: Heard) -> bool:
        """A line that names part of the puzzle, such as "the oak one?", gets that part again."""
        if heard.intent is None and (passage := self._passage_about(heard.text)):
            self._ask(passage)
            return True
        return take_unsure(self.context, heard)

    def speech_ended(self) -> None:
        if not (self._shelf_told or self.context.text_mode):
            self.context.clock.after("step", STEP_SECONDS, self._tell_shelf)

    def move_on(self, heard: Heard) -> None:
        self.on_next(heard)

    def on_next(self, heard: Heard) -> None:
        if self._shelf_told:
            self._ask(self._render("no_more"))
        else:
            self._tell_shelf()

    def on_rules(self, heard: Heard) -> None:
        self.context.say(self._render("rules") + self.help())

    def on_reread(self, heard: Heard) -> None:
        half = heard.meaning.get("half")
        self._ask(self._half(half) if half else self._half("clue") + self._half("shelf"))

    def on_item(self, heard: Heard) -> None:
        facts = facts_called(sum(self._halves.values(), ()), heard.meaning["item"])
        self._ask(joined(fact.told for fact in facts))

    def on_repeat(self, heard: Heard) -> None:
        """After a digit, what is wanted again is the puzzle, and not the verdict."""
        (self.on_reread if self._found or self._misses else self.context.default_handler)(heard)

    def on_hint(self, heard: Heard) -> None:
        self._ask((() if self._shelf_told else self._half("shelf")) + self._hint())

    def on_code(self, heard: Heard) -> None:
        said, code = heard.meaning["code"], self.puzzle.code
        tried = said if len(said) == len(code) else self._found + said
        if not code.startswith(tried) and code.startswith(said) and len(said) > len(self._found):
            tried = said  # They began again from the first digit.
        if tried == code:
            self.context.log_event("lock_opened", shelf=self._name)
            self._finish(self._render("right", code=code))
        elif code.startswith(tried):
            self._found = tried
            self._ask(self._render("so_far", code=tried))
        elif len(tried) > len(code):
            self._ask(self._render("length", count=len(code)))
        else:
            self._misses += 1
            unheard = () if self._shelf_told else self._half("shelf")
            stuck = self._misses % MISSES_BEFORE_HINT == 0
            told = self._render("wrong", code=said) + unheard
            self._ask(told + (self._hint() + self._render("way_out") if stuck else ()))

    def on_give_up(self, heard: Heard) -> None:
        self._finish(self.puzzle.why + self._render("answer", code=self.puzzle.code))

    def _tell_shelf(self) -> None:
        if not (self._shelf_told or self.context.speaking):
            self._ask(self._half("shelf"))

    def _half(self, half: str) -> Script:
        self._shelf_told |= half == "shelf"
        told = sum(self.puzzle.shelf if half == "shelf" else self.puzzle.clue, ())
        return self._render(half) + (told[1:] if half == "shelf" else told)

    def _passage_about(self, line: str) -> Script:
        """The sentences told so far, with their sounds, that share a rare word with the line."""
        told = sum((*self.puzzle.clue, *self.puzzle.shelf * self._shelf_told), ())
        passages = _passages(told)
        commands = grammar_for(self.grammar_context.over(_EVERYWHERE)).vocabulary
        for word in sorted(set(words_of(line)) - commands, key=lambda word: (-len(word), word)):
            found = [passage for passage in passages if word in words_of(spoken(passage))]
            if len(word) > 2 and 0 < len(found) <= MOST_PASSAGES:
                return sum(found, ())
        return ()

    def _hint(self) -> Script:
        self._hints = min(self._hints + 1, len(self.puzzle.hints))
        self.context.log_event("hint", shelf=self._name, level=self._hints)
        return self._render("hint") + self.puzzle.hints[self._hints - 1]

    def _question(self) -> Script:
        if not self._shelf_told:
            return self._render("ask.next")
        key = "ask.digit" if self._found else "ask.first"
        return self._render(key, count=len(self.puzzle.code), place=len(self._found) + 1)

    def _ask(self, before: Script) -> None:
        self.context.clock.cancel("step")
        self.context.say(before + self._question())

    def _finish(self, script: Script) -> None:
        self.context.say(script)
        self._done()


def _passages(told: Script) -> list[Script]:
    """Each sentence, with the sounds that follow it."""
    starts = [at for at, item in enumerate(told) if isinstance(item, Say)]
    return [told[a:b] for a, b in zip(starts, [*starts[1:], len(told)], strict=True)]
