"""Seeded property tests: the digest, and the state's own consistency under any rules."""

import copy
import gc
import hashlib
import pickle
import random
import tracemalloc

import numpy as np
import pytest
from worlds import MODES

from vidya import Game
from vidya.analysis.jiva_copy import time_decision
from vidya.beings.rules import JIVAS
from vidya.core.jit import entry
from vidya.core.rng import uniform
from vidya.mind.decide import turn_at_random
from vidya.mind.state import Head
from vidya.scenario.builtin import NAMES


@pytest.mark.parametrize("name", sorted({*NAMES} - {"crowd"}))  # which is only a larger sandbox
def test_the_size_of_each_step_changes_nothing(name):
    rng, ticks = random.Random(name), 60 if name == "wolf-sheep" else 1500
    whole, pieces, other = Game.new(name, 9), Game.new(name, 9), Game.new(name, 10)
    whole.step(ticks)
    other.step(ticks)
    while pieces.tick < ticks and not pieces.over:
        pieces.step(min(rng.randrange(40), ticks - pieces.tick))
    assert whole.digest == pieces.digest != other.digest
    assert whole.events() == pieces.events()


@entry
def draw_headings(head, twin, headings, turns) -> None:
    for index in range(len(turns)):
        turn_at_random(head)
        headings[index, 0], headings[index, 1] = head.heading_x, head.heading_y
        turns[index] = uniform(twin.stream)


def test_random_headings_go_round_the_circle_with_the_same_bits_on_every_system():
    headings, turns = np.zeros((10_000, 2)), np.zeros(10_000)
    draw_headings(Head.one(), Head.one(), headings, turns)
    assert abs(headings @ [1, 1j] - np.exp(2j * np.pi * turns)).max() < 1e-14
    assert abs(headings).max() <= 1
    assert hashlib.sha256(headings).hexdigest()[:16] == "75bdd6bdd15326af"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_in_play_goes_on_alike_and_apart(clone):
    game = Game.new(seed=3)
    for _ in range(3):
        game.step()
    twin = clone(game)
    for _ in range(50):
        twin.step()
    assert (game.tick, twin.tick) == (3, 53)
    game.step(50)
    assert game.digest == twin.digest


def test_a_game_steps_the_state_that_it_was_last_given():
    game, other, alone = (Game.new(seed=seed) for seed in (3, 4, 4))
    game.step(), game.step()
    old, game.state = game.state, other.state
    game.step(), game.step()
    alone.step(2)
    assert (old.life.clock.tick, game.digest) == (2, alone.digest)


def test_looking_and_timing_change_nothing():
    watched, alone = Game.new(seed=3), Game.new(seed=3)
    for _ in range(10):
        watched.step(50)
        time_decision(watched)
        for jiva in watched.jivas():
            assert watched.decision(jiva.id).candidates
            assert watched.beliefs(jiva.id)
            watched.export_mind(jiva.id)
    alone.step(500)
    assert watched.digest == alone.digest


def test_the_log_of_commands_replays_a_game():
    rng, played, replayed, unguided = random.Random(1), *(Game.new(seed=2) for _ in range(3))
    for _ in range(8):
        played.step(rng.randrange(300, 400))
        jiva = rng.choice(played.jivas(clan=0))
        played.give_vidya(jiva.id, (jiva.cell[0] + 2, jiva.cell[1] - 1))
    for tick, jiva, cell in played.commands:
        replayed.step(tick - replayed.tick)
        replayed.give_vidya(jiva, cell)
    unguided.step(played.tick)
    assert played.digest == replayed.digest != unguided.digest


CHOICES = {
    "world.width": [16, 40, 90],
    "world.height": [16, 33],
    "world.land": [0.3, 0.6, 1],
    "world.lake": [0, 0.1, 0.9],
    "world.forest": [0, 0.9],
    "mind.mode": MODES,
    "mind.ps": [2, 31, 300],
    "mind.f": [1, 3, 16],
    "mind.memory": [1, 2, 50],
    "mind.selection": ["roulette", "tournament"],
    "mind.crossover": ["xy", "blend", "none"],
    "mind.mutation": [0, 1],
    "mind.breed": [True, False],
    "mind.focus_below": [0, 1],
    "mind.think_rate": [384, float("inf")],
    "senses.sight": [1, 6, 30],
    "clans.count": [0, 1, 4],
    "clans.size": [1, 3],
    "clans.max_size": [1, 4],
    "clans.birth_gap": [1, 200],
    "clans.adult_age": [0, 100],
    "body.pace": [1, 3],
    "body.drain.hydration": [0, 0.05, 0.6],
    "body.failing_drain": [0, 2],
    "deva.bot": ["none", "wise", "shepherd", "guesser", "random", "cruel"],
    "deva.refill": [1, 200],
    "species.wolf.count": [0, 30],
    "species.sheep.breed_chance": [0, 1],
    "senses.occlusion": [False, True],
    "senses.memory": [0, 200],
    "seasons.first": [1, 100],
    "seasons.every": [1, 40, 1000],
}


@pytest.mark.parametrize("seed", range(30))
def test_any_rules_keep_the_state_consistent_and_saveable(seed, tmp_path):
    rng = random.Random(seed)
    game = Game.new("sandbox", seed, {key: rng.choice(values) for key, values in CHOICES.items()})
    game.step(300)
    game.save(tmp_path / "any.vidya")
    assert Game.load(tmp_path / "any.vidya").digest == game.digest
    life = game.state.life
    occupants = np.zeros(game.ground.shape, int)
    for plane, (layer, beings) in enumerate([*enumerate(life.animals), (JIVAS, life.jivas)]):
        chained = []
        for y, x in np.argwhere(life.first[plane] >= 0):
            occupants[y, x] |= 1 << layer
            slot = life.first[plane, y, x]
            while slot >= 0:
                assert (beings[slot].place.x, beings[slot].place.y) == (x, y)
                chained.append(slot)
                slot = beings[slot].place.next
        assert sorted(chained) == np.flatnonzero(beings["alive"]).tolist()
    assert (occupants == life.world.cells["occupants"]).all()
    assert not life.world.kinds["blocks"][game.kind_map()][occupants > 0].any()
    assert life.herds["alive"].tolist() == life.animals["alive"].sum(axis=1).tolist()
    assert life.clans["alive"].sum() == len(game.jivas())
    assert np.isfinite(life.minds.candidates["score"]).all()
    assert ((life.jivas["levels"][:, 1:] >= 0) & (life.jivas["levels"][:, 1:] <= 100)).all()


def test_memory_levels_off_over_a_long_life_and_over_many_runs():
    def held():
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    game = Game.new("sandbox", 1, {"world.width": 48, "world.height": 48, "clans.count": 1})
    game.step(1000)
    tracemalloc.start()
    before = held()
    game.step(60_000)
    for seed in range(100):
        Game(
            game.scenario.model_copy(
                update={"world": game.scenario.world.model_copy(update={"map": "1.o"})}
            ),
            seed,
        ).step(20)
    growth = held() - before
    tracemalloc.stop()
    assert growth < 300_000


def test_a_world_that_is_made_again_is_the_same_and_shares_nothing_with_the_first():
    first = Game.new("island", 77_001)
    digest = first.digest
    first.step(300)
    assert Game.new("island", 77_001).digest == digest
    assert Game.new("island", 77_001, {"kinds.spring.count": 3}).digest != digest
