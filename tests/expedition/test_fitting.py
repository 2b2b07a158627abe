"""Cards grow and shrink until about four in five are got right."""

from statistics import mean

import pytest

from tests.support.explorers import travel


def settled(holds, seeds):
    """The mean rooms and the share right, over the second half of each journey."""
    journeys = [travel(seed, holds) for seed in range(seeds)]
    late = [card for journey in journeys for card in journey[len(journey) // 2 :]]
    return mean(rooms for rooms, _ in late), mean(right for _, right in late)


@pytest.mark.parametrize("holds", [4, 6, 9])
def test_a_player_settles_at_about_four_in_five(holds):
    rooms, right = settled(holds, seeds=4)
    assert 0.7 <= right <= 0.9
    assert abs(rooms - holds) < 1.5


@pytest.mark.long
@pytest.mark.parametrize("holds", [4, 6, 9])
def test_forty_players_settle_at_about_four_in_five(holds):
    rooms, right = settled(holds, seeds=40)
    print(f"holds {holds}: {right:.1%} right, {rooms:.1f} rooms")
    assert 0.7 <= right <= 0.9
