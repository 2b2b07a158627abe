"""From the classifier's scores to one request, and how sure of it the Keeper may be."""

import math
import re
from dataclasses import dataclass, replace
from typing import Protocol

from voice.language.free import negation, opposites
from voice.language.free.example_files import TALK, Sense
from voice.language.free.live import QUESTIONS, Findings, LiveMeanings
from voice.language.free.masking import MASKED_KINDS, masked
from voice.language.meaning import Intent, Verdict
from voice.language.words import DIGITS

# The chance from which a request is obeyed. The more a mistake would cost, the higher.
SURE_IF_HARMLESS, SURE_IF_READ_BACK, SURE_IF_COSTLY = 0.5, 0.6, 0.75
SURE_OF_A_YES = 0.65
SURELY_A_REQUEST, SURE_OF_A_REQUEST = 0.15, 0.42  # With so little chance of talk, this will do.
WORTH_ASKING, MOST_TALK_TO_ASK = 0.35, 0.3
TALK_ODDS = 0.4  # Added to the score of table talk,
ADDRESSED_ODDS = 2.0  # and taken off it when the Keeper is named.
INVITED_ODDS = 1.5  # Also taken off where the Keeper leads: a menu, the lesson, a kiosk.
ANSWER_ODDS, RARE_ODDS = 0.5, -1.0
ELSEWHERE_ODDS = -4.5  # For meanings that are not live,
UNFILLED_ODDS = -2.0  # and for those that lack a number or a name.
OPENING_ODDS = 2.0  # For a yes or a no that the sentence begins with.
NAMED_ODDS = 4.0  # For a meaning whose names make up the whole sentence.
CUE_ODDS = 3.5  # For one whose cue is there.
_URGES = re.compile(r"\b(go on|yes)\b")  # To a question, these are no "continue".
FAREWELL = re.compile(r"\b(bye|goodbye|see you)\b")
_WITH_A_CODE = re.compile(
    rf"\bwith (({'|'.join(DIGITS)})(,| point)? ?){{2}}"
)  # A misheard attempt.
_OF_THE_VOICE = frozenset(("faster", "slower", "louder", "quieter"))
_LEADERS = 3
_FLOOR = 8.0  # A meaning this far below the best is not looked at.
_INVITING = frozenset(
    ("home", "kiosk", "labyrinth_set_up", "labyrinth_join", "labyrinth_children", "library_set_up")
) | {"labyrinth_over", "labyrinth_card", "labyrinth_table", "library_over"}
# These are often put as a prohibition: "don't shout", "I don't want any rivals".
_MAY_FORBID = frozenset(
    (
        *("no", "cancel", "objection", "nobody", "undo", "hush", "quit", "leave", "skip", "wish"),
        *("less_talk", "more_talk", "other_voice", "nudge", "note", "rule_out"),
        *opposites.OPPOSITE,
    )
)
_NEVER_A_QUESTION = frozenset(
    (
        *("quit", "home", "switch", "play", "pass", "give_up", "leave", "gentle", "rule_set"),
        *("mode", "stereo", "team", "family", "head_start", "clear_notes", "rule_out", "pair"),
    )
)


class Model(Protocol):
    @property
    def ordinary(self) -> frozenset[str]: ...

    def is_english(self, word: str) -> bool: ...

    def scores(self, tokens: tuple[str, ...]) -> dict[Sense, float]: ...


@dataclass(frozen=True)
class Request:
    """The likeliest live meaning of some words, if any is left.

    `talk` is the chance of table talk. `elsewhere` is a meaning that fits well but is not live.
    """

    intent: Intent | None = None
    sense: Sense = TALK
    chance: float = 0.0
    talk: float = 1.0
    elsewhere: Sense | None = None

    @classmethod
    def by_rule(cls, intent: Intent, live: LiveMeanings, chance: float = 1.0) -> "Request":
        """What a rule has found, which is never table talk."""
        return cls(intent, live.sense_of(intent), chance, talk=0.0)

    @property
    def verdict(self) -> Verdict:
        if self.intent is None:
            return "reject"
        sure_from = _sure_from(self.intent)
        if sure_from == SURE_IF_HARMLESS and self.talk < SURELY_A_REQUEST:
            sure_from = SURE_OF_A_REQUEST
        if self.chance >= sure_from:
            return "accept"
        real_doubt = self.chance >= WORTH_ASKING and self.talk < MOST_TALK_TO_ASK
        return "confirm" if real_doubt and self.sense.file != QUESTIONS else "reject"

    @property
    def is_clear_unless_talk(self) -> bool:
        """Whether it is worth a question when the words were surely meant for the Keeper."""
        clear = self.chance >= max(WORTH_ASKING / 2, SURE_IF_COSTLY * (1 - self.talk))
        return clear and self.sense.file != QUESTIONS


def _sure_from(intent: Intent) -> float:
    if intent.get("number") or intent.get("code"):
        return SURE_IF_READ_BACK
    if intent.name == "yes":
        return SURE_OF_A_YES
    return SURE_IF_COSTLY if intent.costly or intent.name == "quit" else SURE_IF_HARMLESS


def likeliest_request(found: Findings, live: LiveMeanings, model: Model) -> Request:
    """A clause that forbids something counts only for a meaning that is put that way."""
    request = _weighed(found, live, model)
    rest = negation.without_prohibitions(found.sentence)
    if rest is None or request.intent is None or _names_a_prohibition(found):
        return request
    if request.intent.name in _MAY_FORBID or (
        request.sense.implied and request.sense.file != QUESTIONS
    ):
        return request
    allowed = _weighed(live.examine(rest), live, model) if rest.words else Request()
    keyword = request.intent.text.split()[-1]
    if allowed.sense != request.sense:
        return replace(allowed, chance=min(allowed.chance, 1 - request.talk))
    if keyword in found.sentence.words and keyword not in rest.words:
        return Request()
    return replace(allowed, chance=(allowed.chance + request.chance) / 2)


def _names_a_prohibition(found: Findings) -> bool:
    """Whether a slot's value is itself put that way, as "don't want to be timed" is."""
    names = (found.sentence.words[m.start : m.end] for m in found.mentions)
    return any("don't" in name or "not" in name for name in names)


def _weighed(found: Findings, live: LiveMeanings, model: Model) -> Request:
    tokens = masked(
        found.sentence, found.numerals, found.mentions, model.ordinary, live.wants_codes
    )
    scores = model.scores(tokens)
    talk_score = scores[TALK] + TALK_ODDS - ADDRESSED_ODDS * found.addressed
    talk_score -= INVITED_ODDS * (not _INVITING.isdisjoint(live.files))
    barred, (cued, unmet) = _barred(found, live), live.cued(found.sentence)
    scores = {s: score for s, score in scores.items() if s.intent not in barred and s not in unmet}
    here = {
        sense: score + _prior(sense, live) + CUE_ODDS * (sense in cued)
        for sense, score in scores.items()
        if sense.file in live.files
    }
    top = max(talk_score, *here.values())
    away = max(
        (sense for sense in scores if sense not in here and sense != TALK),
        key=scores.__getitem__,
        default=TALK,
    )
    talk, lost = math.exp(talk_score - top), math.exp(scores[away] + ELSEWHERE_ODDS - top)
    elsewhere = away if lost > 1 else None
    candidates: dict[Sense, tuple[Intent, float]] = {}
    for sense, score in here.items():
        if score > top - _FLOOR:
            meant = _turned(sense, found)
            intent = live.intent(meant, found)
            if intent is None:
                lost += math.exp(score + UNFILLED_ODDS - top)
            elif _is_ruled_out(intent, found):
                lost += math.exp(score - top)
            else:
                score += NAMED_ODDS * _share_named(intent, found)
                score += OPENING_ODDS * (intent.name == negation.opening_answer(found.sentence))
                candidates[meant] = (
                    intent,
                    candidates.get(meant, (0, 0.0))[1] + math.exp(score - top),
                )
    total = talk + lost + sum(weight for _, weight in candidates.values())
    if not candidates:
        return Request(talk=talk / total, elsewhere=elsewhere)
    sense, weight = _best(candidates, live, found)
    return Request(candidates[sense][0], sense, weight / total, talk / total, elsewhere)


def _barred(found: Findings, live: LiveMeanings) -> frozenset[str]:
    """A question about quitting is no order to quit, and one digit is no whole code."""
    too_short = len(found.code or "") == 1 < min(live.lock_lengths, default=1)
    barred = _NEVER_A_QUESTION if found.sentence.is_a_question else frozenset()
    barred |= {"yes"} if barred and not negation.opening_answer(found.sentence) else set()
    urges = "confirm" in live.files and _URGES.search(found.sentence.text)
    barred |= {"continue", "resume"} if urges else set()
    agrees = "kiosk" in live.files and negation.opening_answer(found.sentence) == "yes"
    barred |= {"yes" if FAREWELL.search(found.sentence.text) else "quit"} if agrees else set()
    barred |= {"code", "try_code"} if "library_over" in live.files else set()
    an_attempt = found.puts_a_clue_on_a_shelf or _WITH_A_CODE.search(found.sentence.text)
    barred |= {"examine", "name", "choose"} if an_attempt else set()
    in_passing = live.lock_lengths and found.named("clue") and found.numerals
    barred |= {"examine", "name"} if in_passing and " so " in found.sentence.text else set()
    barred |= _OF_THE_VOICE if opposites.describes_something_else(found.sentence) else set()
    barred |= {"count", "my_claim"} if "labyrinth_between" in live.files else set()
    return barred | ({"code", "correction"} if too_short else set())


def _prior(sense: Sense, live: LiveMeanings) -> float:
    """People mostly answer what they were asked, and seldom chat or change a setting."""
    meaning = live.meaning(sense)
    if meaning and meaning.answer:
        return ANSWER_ODDS
    beside_the_point = live.asking and sense.file != "always"
    return RARE_ODDS * (beside_the_point + (sense.file in (QUESTIONS, "settings")))


def _share_named(intent: Intent, found: Findings) -> float:
    """How much of the sentence is names that the intent uses, and that training never saw."""
    values = {value for _, value in intent.slots}
    unseen = (m for m in found.mentions if m.supplied and m.kind not in MASKED_KINDS)
    used = {place for m in unseen if m.value in values for place in range(m.start, m.end)}
    return len(used) / len(found.sentence.plain)


def _turned(sense: Sense, found: Findings) -> Sense:
    """The meaning or its opposite, whichever the words ask for."""

    def asked(pole: str) -> str:
        if pole not in opposites.OPPOSITE:
            return pole
        return opposites.pole_asked_for(found.sentence, pole) or pole

    implied = tuple((slot, asked(value)) for slot, value in sense.implied)
    return Sense(sense.file, asked(sense.intent), implied)


def _is_ruled_out(intent: Intent, found: Findings) -> bool:
    if intent.name == "yes":
        return negation.last_word_agrees(found.sentence) is False
    if intent.name == "no" and "no" not in found.sentence.words:
        return negation.last_word_agrees(found.sentence) is True
    if len(intent.get("code") or "00") < 2 and intent.name not in ("note", "code"):
        return True  # No lock has one digit, so the others were missed.
    named = {mention.value for mention in found.mentions if not mention.ruled_out}
    if any(m.value not in named and (m.kind, m.value) in intent.slots for m in found.mentions):
        return True
    if intent.name in _MAY_FORBID or intent.slots:
        return False
    return negation.denies(found.sentence, intent.text.split()[-1])


def _best(
    candidates: dict[Sense, tuple[Intent, float]], live: LiveMeanings, found: Findings
) -> tuple[Sense, float]:
    """Meanings that come to the same thing pool their weight.

    Among them, one whose value is named wins ("easy maze" is no plain maze), and of twins that
    share their examples, the earlier file.
    """

    def alike(one: Sense, other: Sense) -> bool:
        return live.are_akin(one, other) or candidates[one][0].text == candidates[other][0].text

    def pool_of(one: Sense) -> list[Sense]:
        return [other for other in candidates if alike(one, other)]

    def weight(*senses: Sense) -> float:
        return sum(candidates[sense][1] for sense in senses)

    leaders = sorted(candidates, key=weight, reverse=True)[:_LEADERS]
    pool = max(map(pool_of, leaders), key=lambda senses: weight(*senses))
    best = max(pool, key=weight)
    named = {mention.value for mention in found.mentions if not mention.ruled_out}
    narrower = (s for s in pool if s.implied and best in live.section(s).akin)
    best = next((sense for sense in narrower if sense.implied[0][1] in named), best)
    text = candidates[best][0].text
    twins = (s for s in pool if best in live.section(s).borrows or candidates[s][0].text == text)
    return min((best, *twins), key=lambda sense: live.files.index(sense.file)), weight(*pool)
