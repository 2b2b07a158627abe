"""Players of the labyrinth, for tests."""

from random import Random

from tests.support.session import SimulatedSession
from voice.dialogue import protocol
from voice.dialogue.kiosk.null_store import NullStore
from voice.dialogue.settings import Settings
from voice.dialogue.start import Start
from voice.language import Heard, Intent

THREE = ("falcon", "tiger", "dolphin")


def race(players=THREE, *, piped=False, store=None, seed=7, **options):
    return SimulatedSession(
        Start("labyrinth", seed=seed, players=players, **options), piped=piped, store=store
    )


def state_of(table):
    return table.context.scene.session.state


def right(table, player="falcon"):
    state = state_of(table)
    return state.card.solutions[state.keys[player]]


def wrong(table, player="falcon"):
    return right(table, player) % 12 + 1


def win_card(table, player="falcon"):
    table.type("draw")
    table.type(f"{player} {right(table, player)}")
    table.wait(2.1)
    table.finish()


def wins_against(strength, seed, level="normal"):
    """The player answers 1 to 4 seconds after the gong, and is right four times in five."""
    rng = Random(seed)
    table = race((), seed=seed, level=level, store=NullStore(Settings()))
    _voice(table, "strength", strength=strength)
    while not state_of(table).winner:
        table.finish()
        _voice(table, "draw")
        table.finish()
        waited = table.now + rng.uniform(1, 4)
        while table.now < waited and not table.talking:
            table.wait(0.05)
        if table.talking:  # A rival has claimed. If it was wrong, the player's answer is ready.
            table.finish()
            table.wait(0.5)
        if state_of(table).round.live:
            number = right(table) if rng.random() < 0.8 else wrong(table)
            _voice(table, "count", number=str(number))
        table.until(lambda: not state_of(table).round.live)
    return state_of(table).winner == "falcon"


def _voice(table, intent, **slots):
    """Skips the grammar, which would be built anew for every card."""
    table.deliver(protocol.VoiceBegan())
    table.deliver(Heard(intent, "accept", Intent(intent, tuple(slots.items())), began=table.now))
