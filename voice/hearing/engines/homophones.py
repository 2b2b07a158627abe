"""Words that sound the same, which no recogniser can tell apart. A number comes first."""

HOMOPHONES = (
    ("one", "won"),
    ("two", "to", "too"),
    ("four", "for", "fore"),
    ("eight", "ate"),
    ("no", "know"),
    ("okay", "ok"),
    ("fourth", "forth"),
    ("right", "write"),
    ("red", "read"),
    ("blue", "blew"),
    ("pause", "paws"),
    ("hear", "here"),
    ("their", "there"),
    ("hall", "haul"),
    ("cellar", "seller"),
    ("stairs", "stares"),
    ("night", "knight"),
    ("sea", "see"),
    ("tide", "tied"),
    ("whale", "wail"),
    ("bear", "bare"),
    ("grey", "gray"),
    ("practice", "practise"),
)
_GROUPS = {word: group for group in HOMOPHONES for word in group}


def homophones(word: str) -> tuple[str, ...]:
    """Every spelling of this word's sound, its own among them."""
    return _GROUPS.get(word, (word,))
