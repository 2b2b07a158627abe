"""Solves the tunnels shelf, by timing the echoes."""

from tests.library.solvers.listening import codes, meant, numbers, said, whole
from voice.script import Pause, Say, Sound


def _echoes(reading):
    """The kind of echo at each arch."""
    kinds, arch, waited = {}, None, 0
    for item in (item for part in reading for item in part):
        if isinstance(item, Say) and item.text.startswith("Arch"):
            (arch,) = numbers(item.text.lower())
        elif isinstance(item, Pause):
            waited += item.seconds
        elif isinstance(item, Sound) and item.name == "tongue":
            kinds[arch], waited = "none", 0
        elif isinstance(item, Sound) and item.name == "echo":
            kinds[arch] = "quick" if waited < 0.3 else "late" if waited > 0.9 else "unclear"
    return kinds


def solve(shelf, clue, knowledge, say):
    stops = [kind for text in whole(clue).split(".") for kind in meant(text, knowledge["echoes"])]
    heard, taken = say("click"), []
    for kind in stops:
        taken.append([arch for arch, echo in _echoes(heard).items() if echo == kind])
        if len(taken) < len(stops):
            heard = say(f"go through {said(taken[-1][0])}")
    return codes(taken)
