"""Solves the staircase shelf."""

from tests.library.solvers.listening import codes, lines, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    log = whole(clue)
    rise = -1 if "numbered from the top" in log else 1
    moves = {
        "step_up": rise * (2 if "up is two" in log else 1),
        "step_down": -rise * (2 if "down is two" in log else 1),
    }
    floor = next(numbers(text)[0] for text in sentences(clue) if "start" in text)
    doors = []
    for noise in (n for line in lines(shelf) if "like this" not in line.text for n in line.noises):
        floor += moves.get(noise, 0)
        if noise == "door_shut":
            doors.append([floor])
    return codes(doors)
