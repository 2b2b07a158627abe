"""Dictionaries by letter, and words taken in the wrong sense: find the word with both meanings."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    volumes = numbered(rng, sorted(rng.sample(list(content["letters"]), 5)))
    letters = rng.sample(list(volumes), 3)
    known = content["words"]
    words = [rng.choice([w for w in known if w[0] == letter.lower()]) for letter in letters]

    subjects = [content["letters"][letter] for letter in volumes]
    shelf = writer.thing("shelf")
    shelf += writer.things("volume", volume=volumes.values(), letter=volumes, subject=subjects)
    told = [known[word][writer.twist] for word in words]
    clue = writer.thing("clue") + writer.things("entry", place=(1, 2, 3), entry=told)
    digits = [volumes[letter] for letter in letters]
    steps = writer.steps(word=words, volume=digits)
    clue += writer.thing("question")
    return writer.puzzle([shelf], [clue], digits, steps=steps, word=words[0])


FAMILY = Family("volumes", USUAL, deal)
