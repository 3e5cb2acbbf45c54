"""Quick voyages: a lone, hardy and curious clan on small islands wins each by lasting."""

from vidya import Voyage
from vidya.voyage.voyage import Stage

QUICK = {
    "world.width": 56,
    "world.height": 56,
    "mind.memory": 64,
    "mind.ps": 24,
    "clans.count": 1,
    "clans.curiosity": 0.3,
    "clans.birth_gap": 250,
    "clans.adult_age": 100,
    "clans.max_size": 10,
    "clans.well_fed": 0.3,
    "body.start": 1000,
    "body.full": 1000,
    "seasons.first": 200,
    "seasons.every": 80,
    "seasons.distance": [3, 8],
}


def at_crossing(seed=1, settings=None, number=1):
    """Once so many islands are won."""
    voyage = Voyage.new(seed, QUICK | (settings or {}))
    while voyage.islands_won < number:
        assert voyage.play_on()
    assert voyage.stage in (Stage.CROSSING, Stage.FINISHED)
    return voyage
