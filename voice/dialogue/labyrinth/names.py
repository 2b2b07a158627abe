"""Players' own names: what each is called, and which names can stand for a call sign."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cache

from voice.dialogue.labyrinth import grammar_contexts
from voice.dialogue.labyrinth.deal import WORDS
from voice.dialogue.tables import CALL_SIGNS, LONGEST_NAME, NAME_PATTERN, PlayerName
from voice.language import GrammarContext, Intent, grammar_for, words_of
from voice.language.words import NUMBER_WORDS
from voice.rules.engine import IllegalAction
from voice.script import read_content

CONTENT = "labyrinth/names"
_ALIKE = 0.66  # Tim and Kim are alike. Any lower, and too few names could be used for claims.
_WORD = r"[^\W\d_][^\s,?]*"
_TITLE = "(?:Miss|Mister|Mrs|Mr|Aunt|Auntie|Uncle)"
_SAME_SOUND = (("ph", "f"), ("[cq]", "k"), ("[h' ]", ""), ("y|ie$", "i"), (r"(.)\1", r"\1"))


class Names:
    """The names at one table, by call sign. A player with none goes by their call sign."""

    def __init__(self, given: Mapping[str, PlayerName] | None = None) -> None:
        self.given = dict(given or {})

    def of(self, player: str) -> str:
        """What the Keeper calls a player or a rival."""
        return self.given[player].text if player in self.given else player.capitalize()

    def each(self, players: Iterable[str]) -> list[str]:
        return [self.of(player) for player in players]

    def claims_by_name(self, player: str) -> bool:
        return player in self.given and self.given[player].claims

    def call(self, player: str) -> str:
        """What this player should say to claim."""
        return self.of(player) if self.claims_by_name(player) else player.capitalize()

    def slot(self, players: Iterable[str]) -> dict[str, str]:
        """The grammar's names for these players. A call sign works beside any name."""
        return {said: player for player in players for said in (*self._spellings(player), player)}

    def give(self, player: str, text: str) -> list[str]:
        """Name a player, and return those who must claim by call sign because of it.

        Raises `IllegalAction` for what can't be a name here.
        """
        text = " ".join(unicodedata.normalize("NFC", text).replace("\u2019", "'").split())
        if len(text) > LONGEST_NAME or not re.match(NAME_PATTERN, text):
            raise IllegalAction("not_a_name")
        text = text.title() if text.islower() or text.isupper() else text
        others = {sign: name.text for sign, name in self.given.items() if sign != player}
        taken = (*others.values(), *CALL_SIGNS, *read_content("labyrinth/rivals"))
        if text.casefold() in map(str.casefold, taken):
            raise IllegalAction("name_taken")
        self.given[player] = PlayerName(text)
        alike = [sign for sign, other in others.items() if _sound_alike(text, other)]
        unfit = [*alike, player] if alike or not _fit_for_claims(text) else []
        for sign in unfit:
            self.claim_by_call_sign(sign)
        return unfit

    def claim_by_call_sign(self, player: str) -> None:
        self.given[player] = PlayerName(self.given[player].text, claims=False)

    def _spellings(self, player: str) -> tuple[str, ...]:
        if not self.claims_by_name(player):
            return ()
        return _unaccented(self.of(player)), " ".join(words_of(self.of(player)))


def common_names() -> list[str]:
    """Those that can be given by voice."""
    return str(read_content(CONTENT)["names"]).split()


def typed_name(line: str, asked: bool = False) -> Intent | None:
    """The intent of a line that gives any name. If one was `asked` for, "I'm ..." will do.

    So will a name alone, if it has a capital and is no word of the game's, or a list of them.
    Further names are in the slot `others`, a line each.
    """
    content = read_content(CONTENT)
    line = " ".join(line.replace("\u2019", "'").split()).rstrip(".!")
    leads = "|".join(map(re.escape, content["leads"]))
    before = r"(?:.*\s)?" if asked else ""
    whole = rf"(?i){before}(?:{leads}) (.+?)(?:(?:,|[.!?] | {content['and']} ).*)?"
    if (found := re.fullmatch(whole, line)) and not found[1].startswith("not "):
        names = [found[1]]
    elif (amid := re.search(rf"\b(?i:{leads}) ((?:{_TITLE} )?{_WORD})", line)) and amid[1][
        0
    ].isupper():
        names = [amid[1].rstrip(".!")]
    else:
        names = _names_in_an_answer(line) if asked else []
    slots = zip(("name", "others"), (*names[:1], "\n".join(names[1:])), strict=False)
    return Intent("name", tuple(slots), content["leads"][0]) if names else None


def _names_in_an_answer(line: str) -> list[str]:
    """Of several that are said to be the speaker's, the last counts: "I'm not Anna, I'm Mia"."""
    content = read_content(CONTENT)
    short, weak = ("|".join(map(re.escape, content[key])) for key in ("short_leads", "weak_leads"))
    listed = rf"(?i)(?:(?:{weak}) )?((?:{_WORD}, )*{_WORD},? {content['and']} {_WORD})"
    if row := re.fullmatch(listed, line):
        names = re.split(rf",? {content['and']} |, ", row[1])
        return names if all(map(_looks_like_a_name, names)) else []
    said = re.finditer(rf"(?i)\b(?:{short}) ({_WORD})(?=$|,| {content['and']} )", line)
    no_names = NUMBER_WORDS | set(content["ranks"])
    plain = [found[1] for found in said if not no_names.issuperset(words_of(found[1]))]
    patterns = (
        rf"\b(?:{short}|{weak}) ({_WORD})",
        rf"({_WORD}) {content['here']}\b",
        rf"(?:^|, | {content['is']} )({_WORD})(?:,? \d+)?$",
    )
    others = (name for pattern in patterns for name in re.findall(f"(?i){pattern}", line))
    return plain[-1:] or list(filter(_looks_like_a_name, others))[-1:]


def _looks_like_a_name(word: str) -> bool:
    return word[0].isupper() and not _game_words().intersection(words_of(word))


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return " ".join(words_of("".join(c for c in letters if not unicodedata.combining(c))))


def _sounds(text: str) -> str:
    """A rough spelling by sound, in which Hannah and Anna are the same."""
    sounds = _unaccented(text)
    for letters, sound in _SAME_SOUND:
        sounds = re.sub(letters, sound, sounds)
    return sounds


def _sound_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, _sounds(one), _sounds(other)).ratio() >= _ALIKE


def _fit_for_claims(text: str) -> bool:
    """Whether an English recogniser could spell the name, and tell it from the game's words."""
    plain = _unaccented(text)
    if len(plain) < 2 or not plain.isascii() or _game_words().intersection(plain.split()):
        return False
    return not any(_sound_alike(text, sign) for sign in CALL_SIGNS)


@cache
def _game_words() -> frozenset[str]:
    rooms = [room for alike in read_content(WORDS)["rooms"] for room in alike]
    race = grammar_contexts.BETWEEN.over(grammar_contexts.race(CALL_SIGNS, rooms))
    return grammar_for(race.over(GrammarContext.of("always", "confirm"))).vocabulary
