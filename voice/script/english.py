"""Numbers and lists as they are spoken."""

from collections.abc import Sequence

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def number(value: int) -> str:
    """72 as "seventy-two". Figures stay figures past 999, where every voice reads them well."""
    if not 0 <= value <= 999:
        return str(value)
    if value < 20:
        return _SMALL[value]
    if value < 100:
        tens, units = divmod(value, 10)
        return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
    hundreds, rest = divmod(value, 100)
    return f"{_SMALL[hundreds]} hundred" + (f" and {number(rest)}" if rest else "")


def noun(count: int, one: str, many: str) -> str:
    """The form of a noun that goes with a count."""
    return one if count == 1 else many


def counted(count: int, noun: str) -> str:
    """Such as "two chests" or "no chests", or the bare number if there is no noun."""
    return f"{number(count) if count else 'no'} {noun}" if noun else number(count)


def digits(code: str) -> str:
    """A code digit by digit: "472" as "four, seven, two"."""
    return ", ".join(_SMALL[int(digit)] for digit in code)


def listed(things: Sequence[str], joiner: str = "and") -> str:
    """Things as "a, b and c", or with commas alone if that is the joiner."""
    if len(things) < 2 or joiner == ",":
        return ", ".join(things)
    return f"{', '.join(things[:-1])} {joiner} {things[-1]}"
