"""Free decoding: Whisper's likeliest token, one after another, with no grammar."""

import math
from collections.abc import Sequence

import numpy as np

from voice.hearing.engines.whisper.network import Tree
from voice.hearing.engines.whisper.spelling import NUMBERS, letters, spellings
from voice.hearing.engines.whisper.tokens import END, OPENING, PREVIOUS, Tokens
from voice.hearing.recogniser import Transcript
from voice.language import GrammarContext

TOKENS_A_SECOND, SPARE_TOKENS = 6, 6  # More than anyone says, so Whisper has begun to loop.
SILENT = 0.6  # From this chance that nobody spoke, any words would be invented.
NAMED_SLOTS = ("player", "room", "shelf", "clue")
MOST_NAME_TOKENS = 64
_OTHERS_LOOKED_AT = 12
_NUMBER_OF = {spelling: value for word, value in NUMBERS.items() for spelling in spellings(word)}


def prompt_for(grammar_context: GrammarContext, tokens: Tokens) -> list[int]:
    """The names of the moment as previous text, so that Whisper spells them our way."""
    slots = dict(grammar_context.names)
    names = dict.fromkeys(value for slot in NAMED_SLOTS for _, value in slots.get(slot, ()))
    games = (
        ("chests",)
        if "player" in slots
        else ("shelf", "clue")
        if "shelf" in slots
        else ("labyrinth", "maze")
    )
    listed = tokens.encode(f" Keeper, {' '.join((*games, *names)).lower()}")[:MOST_NAME_TOKENS]
    return [PREVIOUS, *listed, *tokens.encode(". Well, okay."), *OPENING]


def transcribe(tree: Tree, tokens: Tokens, prompt: Sequence[int], seconds: float) -> Transcript:
    chances, silent = tree.begin(prompt)
    if silent > SILENT:
        return Transcript()
    texts: list[str] = []
    of_words: list[float] = []
    of_numbers = [1.0]
    for _ in range(round(TOKENS_A_SECOND * seconds) + SPARE_TOKENS):
        token = int(np.argmax(chances[: END + 1]))
        if token == END:
            confidence = math.exp(np.mean(np.log(of_words))) if of_words else 0.0
            return Transcript("".join(texts).strip(), confidence, min(of_numbers))
        texts.append(tokens.texts.get(token, " "))
        if word := letters(texts[-1]):
            others = np.argpartition(chances[:END], -_OTHERS_LOOKED_AT)[-_OTHERS_LOOKED_AT:]
            rivals = {n: letters(tokens.texts.get(n, "")) for n in others.tolist()}
            chance = sum(float(chances[n]) for n, other in rivals.items() if _same(word, other))
            of_words.append(chance)
            of_numbers += [chance] if word in NUMBERS or word.isdecimal() else []
        (chances,) = tree.grow([(len(tree) - 1, token)], [0])
    return Transcript()


def _same(word: str, other: str) -> bool:
    """Whether two tokens may begin the same words, as "Four", "4" and "47" do."""
    one, two = (str(_NUMBER_OF.get(text, text)) for text in (word, other))
    if one.isdecimal() and two.isdecimal():
        return one.startswith(two) or two.startswith(one)
    return one == two
