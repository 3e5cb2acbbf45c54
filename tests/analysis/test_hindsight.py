"""The island without its Deva, and the Deva's lessons."""

import numpy as np
import pytest
from worlds import NO_DRAIN, drawn

from vidya import Game, Timeline, VidyaError, lessons_of, reruns_of
from vidya.analysis.history.reruns import Rerun, band_of
from vidya.beings.events import Happening

SMALL = {"world.width": 64, "world.height": 64, "clans.count": 2, "mind.memory": 64}
BERRIES = (5, 1)
LESSON = """
    ...................
    1....b.............
    1..................
    ..................1
"""


def test_a_rerun_is_the_same_island_played_alone_with_another_luck():
    game = Game.new("short-island", 5, {**SMALL, "deva.bot": "wise"})
    game.step(20_000)
    digest, reruns = game.digest, list(reruns_of(game))
    assert game.digest == digest
    assert len({game.luck, *(rerun.luck for rerun in reruns)}) == 9
    assert len({(rerun.ended, *rerun.alive) for rerun in reruns}) > 4
    for rerun in reruns[:3]:
        alone = Game.new("short-island", 5, SMALL, rerun.luck)
        alone.step(20_000)
        assert (rerun.won, rerun.ended) == (alone.winner == 0, alone.tick)
        counts = dict(zip(rerun.ticks, rerun.alive, strict=True))
        census = dict(zip(alone.census()["tick"], alone.census()["Ember"], strict=True))
        assert all(counts[tick] == census[tick] for tick in set(counts) & set(census))


def test_a_rerun_that_ends_early_goes_on_until_it_can_be_compared():
    goal = {"text": "See day 2", "when": [{"count": "day", "at_least": 2}]}
    game = drawn("1.o", {**NO_DRAIN, "goals": {"dawn": goal}})
    game.step(300)
    game.state.life.clock.tick = 1000
    (rerun,) = reruns_of(game, 1)
    assert (rerun.won, rerun.ended, rerun.ticks[-1], rerun.alive[-1]) == (True, 300, 1000, 1)


def test_reruns_follow_changed_rules_but_no_bot(tmp_path):
    game = Game.new("sandbox", 3, {**SMALL, "ticks": 1})
    game.step(300)
    game.save(tmp_path / "a.vidya")
    game = Game.load(tmp_path / "a.vidya", {"body.drain.vitality": 1, "deva.bot": "wise"})
    game.step(200)
    for rerun in reruns_of(game, 2):
        assert rerun.alive[rerun.ticks.index(300)] > 0
        assert rerun.alive[-1] == 0


def test_a_world_without_clans_has_no_reruns():
    with pytest.raises(VidyaError, match="no clans"):
        next(reruns_of(Game.new("wolf-sheep")))


def test_the_band_reaches_as_far_as_every_count_is_known():
    died = Rerun(1, False, 400, [0, 200, 400], [4, 2, 0])
    lived = Rerun(2, True, 900, [0, 500, 900], [4, 6, 5])
    band = band_of([died, lived], present=600)
    assert band.ticks[-1] == 900
    at = np.searchsorted(band.ticks, [0, 300, 600])
    assert band.alive[:, at].tolist() == [[4, 2, 0], [4, 4, 6]]
    assert band_of([died], present=600).ticks[-1] == 600
    assert band_of([died], present=100).ticks[-1] == 400


def taught(settings, ticks):
    """Asha (0) is shown berries that nobody wants. Ravi (1) is beside her, and Mira (2) far off."""
    lazy = {"mind.effort": 0.5, "mind.wanderlust": 0, "deva.trust_weight": 5, "clans.max_size": 5}
    berries = {"kinds.plain_berries.instinct": {"vitality": 0, "hydration": 0, "energy": 0}}
    game = drawn(LESSON, {**NO_DRAIN, **lazy, **berries, **settings})
    timeline = Timeline(game)
    assert game.give_vidya(0, BERRIES).followed
    game.step(ticks)
    return game, timeline


def test_a_lesson_is_traced_from_the_vidya_to_those_who_were_told():
    game, timeline = taught({}, 200)
    digest = game.digest
    (lesson,) = lessons_of(timeline)
    assert game.digest == digest
    assert lesson.belief.kind == "plain_berries"
    told = [(pupil.jiva, pupil.teller, pupil.removes) for pupil in lesson.pupils]
    assert told == [(0, None, 0), (1, 0, 1)]
    assert lesson.living == 2


def test_children_inherit_a_lesson():
    fertile = {"clans.breed": True, "clans.birth_gap": 150, "clans.birth_cost": 0}
    game, timeline = taught(fertile, 400)
    (lesson,) = lessons_of(timeline)
    born = {event.jiva for event in game.events() if event.what == Happening.BORN}
    assert len(born) == 2
    assert {pupil.jiva for pupil in lesson.pupils if pupil.inherited} == born


def test_what_a_clan_knew_or_found_for_itself_is_no_lesson():
    _, timeline = taught({"founders.Asha.knows": ["plain_berries"]}, 200)
    assert lessons_of(timeline) == []
    alone = Game.new("short-island", 5, SMALL)
    alone.step(900)
    assert any(belief.evidence for belief in alone.beliefs(alone.jivas(0)[0].id).values())
    assert lessons_of(Timeline(alone)) == []
