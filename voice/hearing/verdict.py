"""From a recogniser's guesses to a verdict, and to the pause that ends the utterance."""

from voice.hearing.recogniser import KEEPER, Guesses, call_signs
from voice.language import GrammarContext, Heard
from voice.language.words import DIGITS, NUMBER_WORDS

SURE = 0.65  # The chance from which a meaning is accepted,
LIKELY = 0.3  # and from which it is worth a question.
SURE_OF_A_LONE_COMMAND = 0.78  # One word that answers nothing, as "happy" is taken for "hint".
CLOSE = 0.35  # A second meaning with this share of the best one's chance is its rival.

# Seconds of quiet that end an utterance.
AT_ONCE = 0.2
AFTER_A_DIGIT = 0.28  # "One" is nearly always the answer, and seldom the start of "one more time".
BREATH = 0.45
NAME_PAUSE = 0.8
CODE_PAUSE = 1.4
PART_OF_A_CODE = 2.8
PATIENT_PAUSE, LONGEST_PAUSE = 0.9, 5.0  # The least in patient mode, and the most of all.
SHORTEST_CODE = 2  # Digits, where the grammar does not say.


def judge(guesses: Guesses) -> Heard:
    chances = [guess.chance for guess in guesses.ranked[:2]]
    best = guesses.ranked[0].intent if guesses.ranked else None
    if best is None or chances[0] < LIKELY:
        return Heard("", "reject", addressed=guesses.addressed, callers=guesses.callers)
    close = len(chances) > 1 and chances[1] >= CLOSE * chances[0]
    lone = len(guesses.ranked[0].words) == 1 and not best.answer
    if (
        chances[0] >= (SURE_OF_A_LONE_COMMAND if lone else SURE)
        and not close
        and len(guesses.callers) < 2
    ):
        return Heard(best.text, "accept", best, addressed=best.addressed)
    rival = guesses.ranked[1].intent if close else None
    return Heard(
        best.text, "confirm", best, rival, addressed=best.addressed, callers=guesses.callers
    )


def speaks_for_itself(heard: Heard, like_the_talk: bool) -> bool:
    """Whether the words are unlikely to come out of talk, as a number or a lone word might.

    A command of several words will do, but not if it also sounds like the talk.
    """
    if heard.addressed or heard.intent is None:
        return heard.addressed
    words = heard.text.split()
    particular = len(words) > 1 and not (NUMBER_WORDS.issuperset(words) or like_the_talk)
    return heard.verdict == "accept" and (particular or heard.intent.get("player") in words)


def patience(
    guesses: Guesses, grammar_context: GrammarContext, longest_gap: float, patient: bool
) -> float:
    """How long a pause must be before these words count as all that will be said.

    Whoever has left a long gap already is given as long again, and a little more.
    """
    usual = _usual_pause(guesses, grammar_context)
    if usual >= CODE_PAUSE:
        usual = max(usual, 1.3 * longest_gap)
    return min(max(2 * usual, PATIENT_PAUSE) if patient else usual, LONGEST_PAUSE)


def _usual_pause(guesses: Guesses, grammar_context: GrammarContext) -> float:
    best = guesses.ranked[0] if guesses.ranked else None
    if guesses.unfinished >= max(LIKELY, best.chance if best else 0):
        return CODE_PAUSE
    if best is None:
        return BREATH
    code = best.intent.get("code")
    if code and best.words[-1] in NUMBER_WORDS:
        lengths = code_lengths(grammar_context)
        if best.chance >= LIKELY and len(code) < min(lengths, default=SHORTEST_CODE):
            return PART_OF_A_CODE
        whole = lengths and len(code) >= max(lengths) and best.chance >= SURE
        return BREATH if whole else CODE_PAUSE
    if best.chance < SURE:
        return BREATH
    if not guesses.may_go_on:
        return AT_ONCE
    if len(best.words) == 1 and best.words[0] in DIGITS:
        return AFTER_A_DIGIT
    return NAME_PAUSE if best.words[-1] in (KEEPER, *call_signs(grammar_context)) else BREATH


def code_lengths(grammar_context: GrammarContext) -> list[int]:
    """The numbers of digits that are wanted, which a grammar may give as the slot `code_length`."""
    return [int(length) for _, length in dict(grammar_context.names).get("code_length", ())]
