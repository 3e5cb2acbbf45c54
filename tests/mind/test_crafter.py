"""The example in which a mind plays Crafter."""

import random
import sys
from pathlib import Path

import crafter
import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "examples"))
from crafter_baselines import play_at_random, play_by_script
from crafter_episode import GROUND, HERE, KINDS, Crafter, Episode
from crafter_mind import live, new_mind, use


def staged(things, **levels):
    """An episode on bare grass, with these materials and creatures around the player."""
    episode = Episode(1)
    world, player = episode.game._world, episode.game._player
    for creature in set(world.objects) - {player}:
        world.remove(creature)
    world._mat_map[:] = KINDS.index("grass")
    for cell, thing in things.items():
        if thing == "cow":
            world.add(crafter.objects.Cow(world, player.pos + cell))
        else:
            world[player.pos + cell] = thing
    player.inventory |= levels
    episode.press("noop")
    return episode


def test_the_view_is_that_of_crafters_own_picture():
    episode = staged({(4, -3): "water", (-1, 2): "cow", (0, 4): "lava", (5, 0): "tree"})
    assert episode.game._local_view._grid.tolist() == [9, 7]
    assert (episode.square[1][8], episode.at(HERE)) == ("water", "player")
    assert {kind for row in episode.square for kind in row} == {
        *("water", "cow", "player", "grass", "unseen")
    }
    view = episode.game._sem_view
    numbers = view._mat_ids | {kind.__name__.lower(): n for kind, n in view._obj_ids.items()}
    assert numbers == {None: 0} | {kind: n for n, kind in enumerate(KINDS) if n}


def test_leaving_out_the_pictures_changes_nothing_even_at_night():
    class Drawn(Crafter):
        _obs = crafter.Env._obs

    ends = []
    for game in (Crafter(seed=3), Drawn(seed=3)):
        game.reset()
        game._step = 150
        for step in range(60):
            info = game.step(1 + step // 5 % 4)[3]
        ends.append((info["semantic"].tolist(), info["inventory"], game._world.random.uniform()))
    assert ends[0] == ends[1]


def test_the_mind_is_told_nothing_that_tells_things_apart():
    kinds = new_mind(1).kinds
    (alike,) = {repr(kinds[kind]) for kind in set(KINDS) - GROUND - {"unseen"}}
    assert "instinct={}, menace=0" in alike


@pytest.mark.parametrize(
    ("cell", "thing", "need", "sign"),
    [
        ((1, -1), "water", "drink", 1),
        ((-1, 0), "cow", "food", 1),
        ((0, -1), "lava", "health", -1),
        (HERE, "player", "energy", 1),
    ],
)
def test_using_a_thing_teaches_what_it_does(cell, thing, need, sign):
    episode = staged({cell: thing} if cell != HERE else {}, food=2, drink=5, energy=7)
    mind = new_mind(1)
    cell = episode.follow(cell, thing)
    decision = mind.suggest(episode.square, episode.levels, cell, bonus=100)
    use(episode, mind, decision)
    effect = mind.beliefs[thing].effect
    assert sign * effect.pop(need) > 1
    assert not any(effect.values())


def test_a_few_lives_teach_water_cows_and_zombies():
    mind = new_mind(1)
    for seed in range(4):
        live(Episode(seed), mind)
    assert mind.beliefs["water"].effect["drink"] > 0.5
    assert mind.beliefs["cow"].effect["food"] > 0.5
    assert mind.beliefs["zombie"].menace > 1
    assert not any(mind.beliefs["tree"].effect.values())


def test_the_mind_remembers_where_it_drank_but_not_in_its_next_life():
    episode, mind = staged({(1, 0): "water"}, drink=3), new_mind(1)
    x, y = episode.game._player.pos.tolist()
    live(episode, mind)
    assert ("water", (x + 1, y)) in [(find.kind, find.cell) for find in mind.finds]
    live(staged({}), mind)
    assert [find.form for find in mind.finds if find.kind == "water"] == ["landmark"]


@pytest.mark.parametrize("play", [play_at_random, play_by_script])
def test_a_baseline_plays_the_same_life_from_the_same_seed(play):
    episodes = [Episode(2), Episode(2)]
    for episode in episodes:
        play(episode, random.Random(2))
    assert episodes[0].over
    assert len({(episode.steps, str(episode.square)) for episode in episodes}) == 1
