"""The live meanings of one moment, and how a sentence fills their slots."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from voice.language.files import Meaning, read_file
from voice.language.free import actions, quantities
from voice.language.free.example_files import Section, Sense, area_of, read_examples
from voice.language.free.masking import FAMILY
from voice.language.free.names import Mention, NameFinder, chosen
from voice.language.free.quantities import Numeral
from voice.language.free.sentence import Sentence
from voice.language.free.templates import Signature, signatures
from voice.language.grammar import SHARED, Grammar, grammar_for, intent_of
from voice.language.meaning import GrammarContext, Intent
from voice.language.words import NUMBER_WORDS, ORDINALS

QUESTIONS = "questions"
_PARENT = f"({'|'.join(sorted(FAMILY))})"
_ADULTS = ("adult", "adults", "grown", "parent", "parents")
_A_PARENT_SPEAKS = (f"{_PARENT} (says|here)", f"(for|this is|it's) {_PARENT}")


@dataclass(frozen=True)
class Findings:
    """What the rules find in a sentence."""

    sentence: Sentence
    numerals: list[Numeral]
    mentions: list[Mention]
    number: str | None
    code: str | None
    ordinal: str | None

    @property
    def addressed(self) -> bool:
        return "keeper" in self.sentence.words

    @property
    def adults(self) -> str | None:
        """The number that counts a table's adults, and so is not the number of its players."""
        return next((n.figures for n in self.numerals if self.sentence.at(n.end) in _ADULTS), None)

    @property
    def puts_a_clue_on_a_shelf(self) -> bool:
        """Whether it has the shape of an attempt, though its verb and digits may be misheard."""
        pairs = ((clue, shelf) for clue in self.named("clue") for shelf in self.named("shelf"))
        return any(
            self.sentence.words[c.end : s.start] in (("on",), ("on", "the")) for c, s in pairs
        )

    def named(self, kind: str) -> list[Mention]:
        return [found for found in self.mentions if found.kind == kind and not found.ruled_out]


class LiveMeanings:
    """The meanings of a grammar, and the questions that may always be put to the Keeper.

    A game may supply slots that no grammar uses: `keyword` for words that pick out a thing,
    `offered` for the clues to choose from, `lock_length` for the digits that would fit,
    `open_shelf` for the shelves that can be taken, `last_verb` for the latest move's verb,
    `numbered` for things that stand for a digit, `sole_adult` for whom "Mum says" means, and
    `deal_word` for the words of a deal's name.
    """

    def __init__(self, grammar: Grammar) -> None:
        self.grammar, grammar_context, folder = grammar, grammar.grammar_context, grammar.folder
        self.files = tuple(dict.fromkeys((*grammar_context.files, QUESTIONS)))
        self._folder = folder
        self._grammars = {name: read_file(folder, name) for name in self.files}
        last_first = [read_file(folder, SHARED), *reversed(self._grammars.values())]
        self._phrases = {name: text for file in last_first for name, text in file.phrases.items()}
        names = {
            kind: [(said, value) for value, said in values.items()]
            for file in last_first
            for kind, values in file.slots.items()
        } | {kind: list(pairs) for kind, pairs in grammar_context.names}
        for name in self.files:
            for kind, pairs in read_examples(folder, name).other_names.items():
                values = {value for _, value in names.get(kind, ())}
                names.get(kind, []).extend(pair for pair in pairs if pair[1] in values)
        self.commands = commands = frozenset[str]().union(*(file.words for file in last_first))
        telling = (pair for pair in names.pop("keyword", ()) if pair[0] not in commands)
        self.keywords = NameFinder({"keyword": telling}, commands)
        for _, adult in names.pop("sole_adult", ()):
            taken = any(said in FAMILY for said, _ in names.get("player", ()))
            wordings = () if taken else _A_PARENT_SPEAKS  # A player's own name comes first.
            names.get("player", []).extend((wording, adult) for wording in wordings)
        self.numbered = NameFinder({"numbered": names.pop("numbered", ())})
        self.offered = {clue for _, clue in names.pop("offered", ())}
        lengths = names.pop("lock_length", []) or names.get("code_length", [])
        self.lock_lengths = [int(length) for _, length in lengths]
        self.open_shelves = {shelf for _, shelf in names.pop("open_shelf", ())}
        last_verb = "".join(verb for _, verb in names.pop("last_verb", ()))
        self._finder = NameFinder(names, grammar.vocabulary)
        listed = [read_examples(folder, name).other_names for name in self.files]
        nicknames = (pair for other in listed for pair in other.get("nickname", ()))
        self.nicknames = NameFinder(
            {"nickname": (p for p in nicknames if p[1] in self.open_shelves)}
        )
        synonyms = [pair for other in listed for pair in other.get(actions.SYNONYMS, ())]
        self._actions = actions.ActionFinder(names.get(actions.SLOT, ()), synonyms, last_verb)
        self._signatures: dict[tuple[str, str], list[Signature]] = {}

    @cached_property
    def wants_codes(self) -> bool:
        meanings = (m for file in self._grammars.values() for m in file.meanings.values())
        return any("{code}" in meaning.means for meaning in meanings)

    @cached_property
    def asking(self) -> bool:
        """Whether the foremost file holds nothing but answers, as it does after a question."""
        return all(meaning.answer for meaning in self._grammars[self.files[0]].meanings.values())

    @cached_property
    def sets_up(self) -> bool:
        """Whether a game is being chosen, so that options such as "for three" may be tacked on."""
        own = (read_examples(self._folder, name) for name in self.files if name != "always")
        return "home" in self.files or any(s.rider for file in own for s in file.sections.values())

    @property
    def questions(self) -> Grammar:
        return grammar_for(GrammarContext.of(QUESTIONS))

    def sense_of(self, intent: Intent) -> Sense:
        """The sense of what a grammar has parsed."""
        senses = (Sense(name, intent.name) for name in self.files)
        plain = next(sense for sense in senses if self.meaning(sense))
        fitting = (
            sense
            for sense in read_examples(self._folder, plain.file).sections
            if sense.intent == intent.name
            and sense.implied
            and set(sense.implied) <= set(intent.slots)
        )
        return next(fitting, plain)

    def action(self, sentence: Sentence, verbless: bool = False) -> Intent | None:
        """The move on a lock that the sentence asks for, if any. See `ActionFinder.find`."""
        wording = self._actions.find(sentence, verbless)
        return self.grammar.parse(wording.split()) if wording else None

    def action_on_a_thing(self, sentence: Sentence) -> Intent | None:
        """As "that's a job for the plumber" rings the plumber."""
        wording = self._actions.by_its_thing(sentence)
        return self.grammar.parse(wording.split()) if wording else None

    def names_a_move(self, sentence: Sentence) -> bool:
        return self._actions.has_a_verb(sentence) and self.action(sentence) is not None

    def meaning(self, sense: Sense) -> Meaning | None:
        file = self._grammars.get(sense.file)
        return file.meanings.get(sense.intent) if file else None

    def section(self, sense: Sense) -> Section:
        return read_examples(self._folder, sense.file).sections.get(sense) or Section()

    def cued(self, sentence: Sentence) -> tuple[set[Sense], set[Sense]]:
        """The senses that the sentence has a cue for, and those that it can't mean here."""
        text, areas = sentence.text, set(map(area_of, self.files))
        cued, unmet = set(), set()
        for name in self.files:
            for sense, section in read_examples(self._folder, name).sections.items():
                if any(cue.search(text) for cue in section.cues):
                    cued.add(sense)
                lacking = section.needs and not section.needs.search(text)
                if lacking or (section.area and section.area not in areas):
                    unmet.add(sense)
        return cued, unmet

    def are_akin(self, one: Sense, other: Sense) -> bool:
        pairs = ((self.section(one), other), (self.section(other), one))
        return any(sense in (*section.akin, *section.borrows) for section, sense in pairs)

    def examine(self, sentence: Sentence) -> Findings:
        sentence = quantities.with_idioms_spelt(sentence)
        supplied = dict(self.grammar.grammar_context.names)
        mentions = [replace(m, supplied=m.kind in supplied) for m in self._finder.find(sentence)]
        working = self.lock_lengths and NUMBER_WORDS.intersection(sentence.words)
        names_one = any(m.kind == "shelf" and m.value in self.open_shelves for m in mentions)
        by_alias = all(m.value not in sentence.text for m in mentions if m.kind == "shelf")
        if self.open_shelves and (working or names_one or (by_alias and self.lock_lengths)):
            # Amid a player's working, "the telephone box" is no shelf unless that one is open.
            mentions = [m for m in mentions if m.kind != "shelf" or m.value in self.open_shelves]
        if "library_moves" in self.files:
            # With the telephone in hand, "the baker" is a line, and nobody in the story.
            things = {(m.start, m.end) for m in mentions if m.kind == "item"}
            mentions = [m for m in mentions if m.kind != "person" or (m.start, m.end) not in things]
        phrases = (
            m for m in mentions if not NUMBER_WORDS.issuperset(sentence.words[m.start : m.end])
        )
        named = {place for mention in phrases for place in range(mention.start, mention.end)}
        numerals = [
            n for n in quantities.numerals(sentence, self.wants_codes) if n.start not in named
        ]
        number = _first_claim(sentence, mentions, numerals) or quantities.number_in(
            sentence, numerals
        )
        code = quantities.code_for(sentence, numerals, self.lock_lengths)
        return Findings(sentence, numerals, mentions, number, code, self._place_in(sentence))

    def _place_in(self, sentence: Sentence) -> str | None:
        """The one ordinal in it, as a figure. "Last" and "middle" are places in the lock's code."""
        places = {word: place for place, word in enumerate(ORDINALS, 1)}
        if length := max(self.lock_lengths, default=0):
            places |= {"last": length} | ({"middle": length // 2 + 1} if length % 2 else {})
        said = {places[word] for word in sentence.words if word in places}
        return str(said.pop()) if len(said) == 1 else None

    def intent(self, sense: Sense, found: Findings) -> Intent | None:
        """The meaning with as many slots filled as the sentence allows. None if it lacks one."""
        meaning = self.meaning(sense)
        if meaning is None:
            return None
        key = sense.file, sense.intent
        if key not in self._signatures:
            sets = (slots for say in meaning.say for slots in signatures(say, self._phrases))
            self._signatures[key] = list(dict.fromkeys(sets))
        fillings = (_filled(slots, dict(sense.implied), found) for slots in self._signatures[key])
        best = max(filter(None, fillings), key=lambda f: (len(f.slots), f.latest), default=None)
        if best is None:
            return None
        return intent_of(sense.intent, meaning, best.slots, dict(best.signature), found.addressed)


@dataclass(frozen=True)
class _Filling:
    """`latest` is where the last name that it uses stands."""

    signature: Signature
    slots: dict[str, str]
    latest: int


def _filled(signature: Signature, implied: dict[str, str], found: Findings) -> _Filling | None:
    """What the sentence says outranks what the examples imply."""
    if not implied.keys() <= dict(signature).keys():
        return None
    kinds = [kind for _, kind in signature]
    slots: dict[str, str] = {}
    latest = -1
    for place, (slot, kind) in enumerate(signature):
        value = implied.get(slot)
        if kind in ("number", "digit", "code", "ordinal"):
            unnamed = slot != kind and len(signature) > 1 and kind == "code"
            value = None if unnamed and slot not in found.sentence.words else _quantity(kind, found)
            if kind == "number" and (found.adults or slot == "grown"):
                value = found.adults if slot == "grown" else None
        elif kinds.count(kind) > 1:
            values = list(dict.fromkeys(mention.value for mention in found.named(kind)))
            value = next(iter(values[kinds[:place].count(kind) :]), None)
        elif mentions := found.named(kind):
            mention = chosen(found.sentence, mentions)
            value, latest = mention.value, max(latest, mention.start)
        if value is None:
            return None
        slots[slot] = value
    return _Filling(signature, slots, latest)


def _first_claim(
    sentence: Sentence, mentions: list[Mention], numerals: list[Numeral]
) -> str | None:
    """In "Poppy ten, Sam eight", the number of the player who is taken to speak."""
    players = [m for m in mentions if m.kind == "player" and not m.ruled_out]
    if len({m.value for m in players}) < 2:
        return None
    speaker = chosen(sentence, players)
    others = [m.start for m in players if m.start > speaker.start and m.value != speaker.value]
    if not others or not any(numeral.start > others[0] for numeral in numerals):
        return None
    own = [numeral for numeral in numerals if speaker.start < numeral.start < others[0]]
    return quantities.number_in(sentence, own) if own else None


def _quantity(kind: str, found: Findings) -> str | None:
    if kind == "ordinal":
        return found.ordinal
    if kind == "digit":
        return found.number if len(found.number or "") == 1 else None
    return found.code if kind == "code" else found.number


@lru_cache(maxsize=12)
def live_meanings(grammar: Grammar) -> LiveMeanings:
    return LiveMeanings(grammar)
