import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.seeds import seed_name
from voice.dialogue.start import Start
from voice.script import read_content

FIRST_MOVES = {"labyrinth": ["draw"], "library": ["draw a shelf", "yes"]}


def test_the_first_greeting_offers_both_games_and_a_lesson_and_later_ones_do_not():
    first = SimulatedSession()
    assert all(word in first.told() for word in ("labyrinth", "library", "lesson"))
    assert first.of("listening") == [{}]
    first.say("no")
    again = SimulatedSession().told()
    assert again.endswith("The labyrinth, the expedition, or the library?")
    assert "lesson" not in again


def test_a_first_visit_reaches_play_within_half_a_minute_of_speech():
    table = SimulatedSession()
    table.say("yes", finish=False)
    table.until(lambda: "chest" in table.sounds)
    assert table.now < 30


@pytest.mark.parametrize("game", FIRST_MOVES)
@pytest.mark.parametrize("lines", [["resume"], ["continue"], ["play the {}", "yes"]])
def test_the_greeting_offers_a_saved_game_and_resumes_it(game, lines):
    before = SimulatedSession(Start(game, seed=3), piped=True)
    before.type(*FIRST_MOVES[game])
    status = before.type("status")
    before.type("quit")
    table = SimulatedSession(piped=True)
    assert f"saved {game} game" in table.told()
    table.type(*(line.format(game) for line in lines))
    assert table.type("status") == status


def test_resume_with_nothing_saved_says_so_and_deals_a_game():
    table = SimulatedSession(Start("library", resume=True))
    assert table.told().startswith("There's no saved library game")
    assert table.context.scene.saving


@pytest.mark.parametrize("seed", [0, 1, 4711, 13_823, 13_824, 2**63 - 1])
def test_a_seeds_name_deals_that_seed(seed, monkeypatch):
    dealt = []
    monkeypatch.setattr("voice.dialogue.library.entry.set_up", lambda _, start: dealt.append(start))
    SimulatedSession().say(f"play the short visit {seed_name(seed)}")
    assert dealt == [Start("library", seed=seed, short=True)]


def test_a_name_keeps_its_seed():
    assert (seed_name(0), seed_name(4711)) == ("sleepy copper walrus", "polite rubber peacock")


def test_the_tour_plays_real_sounds_and_ends_at_the_menu():
    table = SimulatedSession()
    table.say("sound tour")
    parts = read_content("tour")["parts"]
    for _ in parts:
        last = table.say("next")
    assert last.endswith("The labyrinth, the expedition, or the library?")
    toured = {name for part in parts for name in part} - {"title"}
    assert toured <= set(table.sounds) <= set(read_content("sounds")["signals"])
