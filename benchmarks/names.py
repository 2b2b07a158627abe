"""Which names and commands are taken for one another, over many synthetic voices."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

import numpy as np

from benchmarks import voices
from benchmarks.table import percent, show
from tests.library.visits import deal_with
from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.hear_contexts import CONTEXTS
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS, race
from voice.dialogue.library import grammar_contexts as library
from voice.hearing.audio.samples import RATE
from voice.hearing.recogniser import Recogniser
from voice.hearing.replay import hear
from voice.language import GrammarContext, grammar_for, words_of
from voice.language.words import DIGITS
from voice.rules.library.dealer import deal_library
from voice.rules.library.families import FAMILIES
from voice.rules.library.names import wordings
from voice.rules.library.outcomes import Held
from voice.rules.library.state import begin
from voice.script import read_content

COMMANDS = "help, repeat, hint, pause, continue, faster, slower, louder, quieter, cancel, quit"
VOICES_A_LINE = 10


def groups() -> Iterator[tuple[str, GrammarContext, list[str]]]:
    table = CONTEXTS["table"]
    names = {slot: list(dict.fromkeys(name for _, name in pairs)) for slot, pairs in table.names}
    rooms = [alike[0] for alike in read_content("labyrinth/cards")["rooms"]]
    claims = [f"{sign}, {number}" for sign in CALL_SIGNS for number in ("two", "five", "twelve")]
    yield "Call signs alone", CONTEXTS["race"], list(CALL_SIGNS)
    yield "Claims", CONTEXTS["race"], claims
    yield "Rooms", live(race(rooms=rooms)), [f"what's in the {room}" for room in rooms]
    yield "Shelves", table, [f"examine {name}" for name in names["shelf"]]
    yield "Clues", table, [f"examine {name}" for name in names["clue"]]
    yield "People", table, [f"who is {name}" for name in names["person"]]
    yield from _locks_in_hand()
    yield _at_the_door()
    yield "Commands", table, COMMANDS.split(", ")
    yield (
        "Between cards",
        live(GrammarContext.of("labyrinth_between").over(race())),
        ["draw", "why", "score"],
    )
    yield "Waking", GrammarContext.of("asleep"), ["hey keeper"]


def _locks_in_hand() -> Iterator[tuple[str, GrammarContext, list[str]]]:
    """For each lock that is done, its first move. For two that are read, a thing."""
    for family in FAMILIES:
        if family.done or family.name in ("riddles", "stairs"):
            deal, shelf = deal_with(family.name)
            state = replace(begin(deal, timed=False), held=Held(shelf.name, shelf.clue))
            context = live(library.in_hand(state, library.table(deal), choosing=False))
            moves = list(dict.fromkeys(wordings(move.names[0])[0] for move in shelf.moves))
            things = [f"read {wordings(fact.names[0])[0]}" for fact in shelf.facts[1:]]
            yield f"In hand: {shelf.name}", context, (moves or things)[:1]


def _at_the_door() -> tuple[str, GrammarContext, list[str]]:
    deal = deal_library(0, False, read_content)
    state = replace(begin(deal, timed=False), aside={shelf.name: True for shelf in deal.shelves})
    context = live(library.in_hand(state, library.table(deal), choosing=False))
    return "At the door", context, [f"follow {name}" for name in state.people_met]


def report(recogniser: Recogniser, most: int | None) -> None:
    """Each line is said by the `most` voices, taken in turn. A sample leaves out the clashes."""
    speakers = list(filter(voices.present, voices.VOICES))
    rows, mixed, turns = [], Counter[str](), cycle(speakers)
    for title, grammar_context, lines in groups():
        verdicts = Counter[str]()
        for line in lines:
            meant = grammar_for(grammar_context).parse(words_of(line))
            assert meant, line
            for voice in islice(turns, min(most or VOICES_A_LINE, len(speakers))):
                heard = hear(voices.speak(line, voice), grammar_context, recogniser).heard
                wrong = heard.verdict == "accept" and heard.text != meant.text
                verdicts["wrong" if wrong else heard.verdict] += 1
                if heard.text != meant.text:
                    mixed[f"{meant.text}: {heard.text or 'nothing'}"] += 1
        shares = (percent(verdicts[v], verdicts.total()) for v in ("accept", "wrong", "confirm"))
        rows.append([title, verdicts.total(), *shares])
    heads = ["Words", "Clips", "Right", "Wrong", "Asked"]
    show(f"Names and commands, in {len(speakers)} synthetic voices", heads, rows)
    show("Commonest mix-ups", ["Said: heard", "Times"], mixed.most_common(12))
    if not most:
        _clashes(recogniser, speakers)


def _clashes(recogniser: Recogniser, speakers: list[str]) -> None:
    """Two claims at the same loudness, begun within half a second."""
    rng, outcomes = Random(5), Counter[str]()
    for _ in range(100):
        lines = [f"{sign} {rng.choice(DIGITS[1:])}" for sign in rng.sample(CALL_SIGNS, 2)]
        one, other = map(voices.speak, lines, rng.sample(speakers, 2))
        both = np.zeros(4 * RATE, np.float32)
        late = round(rng.uniform(0, 0.5) * RATE)
        both[: len(one)] += one
        both[late : late + len(other)] += other
        heard = hear(both, CONTEXTS["race"], recogniser).heard
        if heard.verdict == "confirm" or len(heard.callers) > 1:
            outcomes["A question"] += 1
        elif heard.verdict == "reject":
            outcomes["Nothing"] += 1
        else:
            whole = any(line.startswith(heard.text) for line in lines)
            outcomes["One of the two claims" if whole else "A blend, read back for objection"] += 1
    show(
        "A hundred clashes of synthetic voices",
        ["The Keeper hears", "Times"],
        outcomes.most_common(),
    )
