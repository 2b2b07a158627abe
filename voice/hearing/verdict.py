"""From a recogniser's guesses to a verdict, and to the pause that ends the utterance."""

from voice.hearing.recogniser import KEEPER, Guesses, call_signs
from voice.language import GrammarContext, Heard, Intent
from voice.language.words import DIGITS, NUMBER_WORDS

SURE = 0.6  # The chance from which a meaning is accepted,
LIKELY = 0.3  # and from which the best two together are worth a question.
# The same two for a one-word command, which can come out of any talk, and for a yes or no.
_FOR_A_COMMAND = 0.85, 0.55
_FOR_YES_OR_NO = 0.75, 0.5
CLOSE = 0.35  # A second meaning with this share of the best one's chance is its rival.

# Seconds of quiet that end an utterance.
AT_ONCE = 0.2
AFTER_A_DIGIT = 0.28  # "One" is nearly always the answer, and seldom the start of "one more time".
BREATH = 0.45
NAME_PAUSE = 0.8
CODE_PAUSE = 1.4


def judge(guesses: Guesses) -> Heard:
    chances = [guess.chance for guess in guesses.ranked[:2]]
    best = guesses.ranked[0].intent if guesses.ranked else None
    sure, likely = _thresholds(best)
    if best is None or sum(chances) < likely:
        return Heard("", "reject", addressed=guesses.addressed, callers=guesses.callers)
    close = len(chances) > 1 and chances[1] >= CLOSE * chances[0]
    if chances[0] >= sure and not close and len(guesses.callers) < 2:
        return Heard(best.text, "accept", best, addressed=best.addressed)
    rival = guesses.ranked[1].intent if close else None
    return Heard(
        best.text, "confirm", best, rival, addressed=best.addressed, callers=guesses.callers
    )


def _thresholds(intent: Intent | None) -> tuple[float, float]:
    if intent is None or intent.addressed or " " in intent.text:
        return SURE, LIKELY
    if intent.name in ("yes", "no"):
        return _FOR_YES_OR_NO
    return (SURE, LIKELY) if intent.answer else _FOR_A_COMMAND


def patience(guesses: Guesses, grammar_context: GrammarContext) -> float:
    """How long a pause must be before these words count as all that will be said."""
    best = guesses.ranked[0] if guesses.ranked else None
    if guesses.unfinished >= max(LIKELY, best.chance if best else 0):
        return CODE_PAUSE
    if best is None:
        return BREATH
    code = best.intent.get("code")
    if code and best.words[-1] in NUMBER_WORDS:
        return BREATH if _whole(code, grammar_context) and best.chance >= SURE else CODE_PAUSE
    if best.chance < SURE:
        return BREATH
    if not guesses.may_go_on:
        return AT_ONCE
    if len(best.words) == 1 and best.words[0] in DIGITS:
        return AFTER_A_DIGIT
    return NAME_PAUSE if best.words[-1] in (KEEPER, *call_signs(grammar_context)) else BREATH


def _whole(code: str, grammar_context: GrammarContext) -> bool:
    """A context may give the number of digits wanted, as the slot `code_length`."""
    lengths = [int(length) for _, length in dict(grammar_context.names).get("code_length", ())]
    return bool(lengths) and len(code) >= max(lengths)
