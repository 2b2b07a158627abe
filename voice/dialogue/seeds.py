"""Seeds with names that can be spoken, such as "sleepy copper walrus"."""

from collections.abc import Sequence
from math import prod
from random import Random

from voice.script import read_content
from voice.script.markup import fragment

PLACES = ("mood", "stuff", "beast")
LARGEST_SEED = 2**63 - 1


def name_words() -> dict[str, list[str]]:
    """The words for each place in a name."""
    return {place: read_content("seeds")[place] for place in PLACES}


def _named_seeds() -> int:
    return prod(len(words) for words in name_words().values())


def fresh_seed(rng: Random) -> int:
    return rng.randrange(_named_seeds())


def seed_name(seed: int) -> str:
    """What to say after "play the library" to get this seed. A large one is told in digits."""
    if seed >= _named_seeds():
        return fragment(read_content("seeds")["numbered"], seed=seed)
    name = []
    for words in reversed(name_words().values()):
        seed, index = divmod(seed, len(words))
        name.append(words[index])
    return " ".join(reversed(name))


def seed_of(name: Sequence[str]) -> int:
    seed = 0
    for word, words in zip(name, name_words().values(), strict=True):
        seed = seed * len(words) + words.index(word)
    return seed
