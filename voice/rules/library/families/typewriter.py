"""A typewriter with five keys, and a thrifty author: say the letters, and hear the words."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    words, lengths = content["words"], writer.content["lengths"]
    first = rng.choice([letters for letters in words if len(letters) == lengths[0]])
    second = rng.choice([w for w in words if len(w) == lengths[1] and w != first])
    needed = list(dict.fromkeys(first + second))
    spare = rng.sample([key for key in content["keys"] if key not in needed], 5 - len(needed))
    keys = numbered(rng, shuffled(rng, needed + spare))
    typed = shuffled(rng, (first, second))

    names = [content["keys"][key] for key in keys]
    shelf = writer.thing("shelf") + writer.things("key", key=keys.values(), letter=keys, name=names)
    said, meanings = zip(*(words[letters] for letters in typed), strict=True)
    clue = writer.thing("clue") + writer.things("story", place=(1, 2), meaning=meanings)
    digits = [keys[letter] for letters in typed for letter in letters]
    steps = writer.steps(word=said, letters=map(list, typed))
    clue += writer.thing("question")
    return writer.puzzle([shelf], [clue], digits, steps=steps, word=said[0], words=list(said))


FAMILY = Family("typewriter", USUAL, deal)
