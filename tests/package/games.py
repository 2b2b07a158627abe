"""Both games, played to the end through the command line alone."""

import json


def win_both_games(lanternless):
    """`lanternless(*words, stdin="")` runs the command under test, and returns what it printed."""

    def play(game, lines):
        deal = json.loads(lanternless("deal", game, "--seed", "1", "--json"))
        typed = "\n".join(lines(deal))
        return lanternless("play", game, "--seed", "1", "--text", stdin=typed)

    def race(deal):
        for card, keys in zip(deal["cards"], (0, 0, 1, 2, 3), strict=False):
            yield f"draw\nfalcon {card['solutions'][keys]}"

    def escape(deal):
        for shelf in deal["shelves"]:
            yield f"try {shelf['clue']} on {shelf['name']} with {shelf['code']}\nyes"
        yield f"try the door with {deal['door']['code']}\nyes"

    assert "You win the labyrinth" in play("labyrinth", race)
    assert "great door swings" in play("library", escape)
