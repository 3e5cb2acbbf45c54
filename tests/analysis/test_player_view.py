"""A Python Deva is told no more than a player is."""

import numpy as np
import pytest
from worlds import drawn

from vidya import Game, VidyaError
from vidya.analysis.python_deva import PlayerView
from vidya.beings.events import Happening


def test_of_rival_clans_the_news_tells_only_illness_and_death():
    game = Game.new("classic", 7)
    game.step(3500)
    events, news = game.events(), PlayerView(game).news()
    private = {Happening.BORN, Happening.TAUGHT}
    assert private | {Happening.SICKENED} <= {event.what for event in events if event.clan > 0}
    told = [event for event in news if event.clan > 0]
    assert {event.what for event in told} - {Happening.DIED} == {Happening.SICKENED}
    assert not any(event.amount for event in told)  # it would be the poison's true strength
    assert [each for each in news if each.clan <= 0] == [each for each in events if each.clan <= 0]


@pytest.mark.parametrize("kinds", [["spring", "lake"], np.array([1, 2]), None], ids=repr)
def test_a_kind_of_the_wrong_type_is_refused(kinds):
    with pytest.raises(VidyaError, match="is not one of edge, "):
        PlayerView(drawn("1.")).where(kinds)
