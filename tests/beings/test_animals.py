import math

import numpy as np
import pytest
from worlds import drawn, plain, step_until, still

from vidya import Game


def cells_of(game, name):
    herd = game.state.life.animals[game.scenario.layer_of(name)]
    places = herd["place"][herd["alive"]]
    return list(zip(places["x"].tolist(), places["y"].tolist(), strict=True))


def kinds_shown(game):
    return {game.kinds[kind] for kind in np.unique(game.kind_map())}


def test_a_sheep_grazes_and_the_grass_grows_back():
    game = drawn("s", {"species.sheep.start_energy": [1, 1], "kinds.grass.lasts": 400})
    assert step_until(game, lambda: kinds_shown(game) == {"grazed_grass"}, 20)
    assert game.state.life.animals[0, 0].energy == 1 - 0.5 + 6
    assert step_until(game, lambda: game.populations["sheep"] == 0, 300)
    assert kinds_shown(game) == {"dead_sheep"}
    game.step(450)
    assert kinds_shown(game) == {"grass"}


@pytest.mark.parametrize(("picture", "survivors"), [("c..#..~ ...#... .......", 1), ("c..#..~", 0)])
def test_a_cow_walks_to_water_or_dies_of_thirst(picture, survivors):
    game = drawn(picture, {"species.cow.thirst_ticks": 100, "species.cow.burn": 0})
    game.step(3000)
    assert game.populations["cow"] == survivors


@pytest.mark.parametrize("seed", range(5))
def test_a_sheep_flees_a_wolf(seed):
    game = drawn(
        plain(21, {(0, 0): "s", (1, 2): "w"}),
        still("wolf") | {"species.sheep.persistence": 1},
        seed,
    )
    game.step(30)
    assert math.dist(*cells_of(game, "sheep"), (11, 12)) > 4


@pytest.mark.parametrize("seed", range(5))
def test_a_hungry_wolf_hunts_and_leaves_a_carcass(seed):
    settings = still("sheep") | {
        "species.wolf.start_energy": [20, 20],
        "species.sheep.wary_below": 0,
    }
    game = drawn(plain(21, {(0, 0): "s", (5, 4): "w"}), settings, seed)
    assert step_until(game, lambda: game.populations["sheep"] == 0, 400)
    assert "dead_sheep" in kinds_shown(game)


def test_foxes_shun_whichever_berry_is_poisonous():
    settings = {
        "kinds.plain_berries.lookalike": "spotted_berries",
        "species.fox.start_energy": [9, 9],
    }
    poisons = set()
    for seed in range(8):
        game = drawn("bxp", settings, seed)
        game.step(100)
        (left,) = kinds_shown(game) & {"plain_berries", "spotted_berries"}
        assert game.state.life.world.kinds[game.kinds.index(left)].effect[0] < 0
        poisons.add(left)
    assert len(poisons) == 2


@pytest.mark.parametrize("order", [("sheep", "wolf"), ("wolf", "sheep")])
def test_survivors_act_once_and_the_dead_never(order):
    scenario = Game.new(
        "wolf-sheep", 1, {f"species.{name}.breed_chance": 0 for name in order}
    ).scenario
    change = {"start_energy": (20, 20), "graze_gain": 0}
    species = {name: scenario.species[name].model_copy(update=change) for name in order}
    game = Game(scenario.model_copy(update={"species": species}), 1)
    game.step()
    sheep = game.state.life.animals[order.index("sheep")][:1000]
    eaten = sheep[~sheep["alive"]]
    assert len(eaten) > 20
    assert set(sheep["energy"][sheep["alive"]]) == {19}
    assert set(eaten["energy"]) == {19 if order[0] == "sheep" else 20}
    assert game.state.life.clock.animal_updates == 1500 - (len(eaten) if order[0] == "wolf" else 0)


def test_births_grow_the_arrays_and_capacity_never_changes_the_outcome():
    settings = {"species.sheep.count": 5, "species.wolf.count": 0}
    tight, roomy = (Game.new("wolf-sheep", 3, settings) for _ in range(2))
    life, room = roomy.state.life, tight.state.life.animals.shape[1]
    animals = np.zeros((2, 100_000), life.animals.dtype)
    animals[:, :room] = life.animals
    roomy.state = roomy.state._replace(
        life=life._replace(animals=animals, turns=np.zeros(100_000, np.int32))
    )
    tight.step(60)
    roomy.step(60)
    assert tight.populations["sheep"] > 10 * room
    assert tight.digest == roomy.digest
    sheep = tight.state.life.animals[0]
    assert len(set(sheep["id"][sheep["alive"]])) == tight.populations["sheep"]


def test_wolf_sheep_reaches_the_published_populations():
    counts = []
    for seed in range(12):
        game = Game.new("wolf-sheep", seed)
        game.step(100)
        counts.append(list(game.populations.values()))
    assert np.mean(counts, axis=0) == pytest.approx([1400, 2550], rel=0.15)


def test_of_two_wolves_beside_one_sheep_each_eats_it_about_half_the_time():
    rules = {"start_energy": [20, 20], "catch_chance": 1, "pace": 1, "eats": []}
    settings = still("sheep") | {f"species.wolf.{key}": value for key, value in rules.items()}
    scenario = drawn("wsw", settings | {"species.sheep.guard": 0, "species.sheep.wary_below": 0})
    first_ate = []
    for luck in range(200):
        game = Game(scenario.scenario, 1, luck)
        game.step()
        first, second = game.state.life.animals[game.scenario.layer_of("wolf")][:2]
        assert abs(first.energy - second.energy) == pytest.approx(40)
        first_ate.append(first.energy > second.energy)
    assert np.mean(first_ate) == pytest.approx(0.5, abs=0.1)
