"""The arena keeps PettingZoo's contract."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from arenas import BRISK, DOOMED, at_random, by_ga, drawn_arena, play, steps_of, toward
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils.conversions import parallel_to_aec
from worlds import still

from vidya import Game, Timeline, VidyaError, reruns_of
from vidya.game.brushes import use_brush
from vidya.game.fauna import animals_near
from vidya.game.scenario import builtin
from vidya.lab.arena import Arena

pytestmark = pytest.mark.filterwarnings("error")
FREE = {"mind.think_rate": float("inf")}


class Shifted(Arena):
    """PettingZoo's tests choose the seeds 0 and 42. This moves them, and keeps every score."""

    def __init__(self, shift, *arguments, **options):
        super().__init__("island", *arguments, **options)
        self.shift, self.scores = shift, []

    def reset(self, seed=None, options=None):
        start = super().reset(None if seed is None else seed + self.shift, options)
        for number, agent in enumerate(self.agents):
            self.action_space(agent).seed(self.shift + number)
        return start

    def step(self, actions):
        step = super().step(actions)
        if not self.agents:
            self.scores.append(self.score())
        return step


@pytest.mark.parametrize("agents", ["lives", "seats"])
@pytest.mark.parametrize("settings", [BRISK, DOOMED, BRISK | FREE], ids=["brisk", "doomed", "free"])
def test_pettingzoos_parallel_tests_pass_through_births_deaths_and_endings(settings, agents):
    scores = []
    for shift in range(3):
        env = Shifted(shift, settings, agents=agents)
        parallel_api_test(env, num_cycles=10_000)
        parallel_seed_test(lambda shift=shift: Shifted(shift, settings, agents=agents))
        scores += env.scores
    assert len(scores) == 6
    assert all(sum(score[count] for score in scores) for count in ("births", "deaths"))


@pytest.mark.parametrize("agents", ["lives", "seats"])
@pytest.mark.parametrize("settings", [BRISK, DOOMED], ids=["brisk", "doomed"])
def test_pettingzoos_tests_of_the_turn_based_form_pass(settings, agents):
    env = Shifted(1, settings, agents=agents)
    api_test(parallel_to_aec(env), num_cycles=10_000)
    seed_test(lambda: parallel_to_aec(Shifted(1, settings, agents=agents)))
    assert env.scores[0]["births"] > 0
    assert env.scores[0]["deaths"] > 0


def test_the_default_arena_passes_too():
    parallel_api_test(Arena(), num_cycles=200)
    parallel_seed_test(Arena, num_cycles=20)


@pytest.mark.parametrize("name", sorted(set(builtin.NAMES) - {"crowd"}))
def test_every_scenario_with_jivas_can_be_steered(name):
    game = Game.new(name, settings={"ticks": 100})
    if not game.jivas():
        with pytest.raises(VidyaError, match="no clan 0 to steer"):
            Arena(name)
        return
    env = Arena(name, {"ticks": 100})
    play(env, by_ga)
    game.step(100)
    assert env.game.digest == game.digest


@pytest.mark.parametrize("agents", ["lives", "seats"])
def test_observations_and_states_lie_in_their_spaces(agents):
    env = Arena("island", BRISK | {"species.cow.kick": 500, "body.full": 100.1}, agents=agents)
    for observations, *_ in steps_of(env, at_random):
        assert all(
            env.observation_space(agent).contains(seen) for agent, seen in observations.items()
        )
        assert env.state_space.contains(env.state())


def test_observations_are_the_callers_to_keep_and_to_spoil():
    def spoiling(env, observations):
        kept.append(copy.deepcopy(observations))
        for array in (array for seen in observations.values() for array in seen.values()):
            array.fill(99)
        return env.ga_actions()

    kept, env = [], Arena("island", BRISK)
    play(env, spoiling)
    untouched = [step[0] for step in play(env, by_ga)]
    assert data_equivalence(kept[1:], untouched[:-1], exact=True)


def test_a_reset_with_no_seed_goes_on_from_the_last_seed():
    def series(env, seed):
        return [(env.reset(seed), env.game.seed)[1] for seed in (seed, None, None)]

    env = Arena("island", BRISK)
    first = series(env, 5)
    assert len(set(first)) == 3
    assert first == series(env, 5) == series(Arena("island", BRISK), 5)
    assert not set(first) & set(series(env, 6))
    assert series(Arena("island", BRISK), None) != series(Arena("island", BRISK), None)


def test_copies_of_an_unseeded_arena_play_different_islands():
    original = Arena("paper")
    copies = [copy.deepcopy(original) for _ in range(3)]
    for each in copies:
        each.reset()
    assert len({each.game.seed for each in copies}) == 3


def test_luck_varies_play_on_one_island():
    env = Arena("island", BRISK)
    env.reset(5, {"luck": 9})
    while env.agents:
        env.step(env.ga_actions())
    game = Game.new("island", 5, BRISK, luck=9)
    game.step(env.game.tick)
    assert env.game.digest == game.digest


@pytest.mark.parametrize(
    "settings",
    [BRISK | {"senses.occlusion": True}, BRISK | FREE],
    ids=["between ticks", "in mid-tick"],
)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(clone, settings):
    def rest_of(env, observations):
        steps = []
        while env.agents:
            steps.append(env.step(at_random(env, observations)))
            observations = steps[-1][0]
        return steps, env.game.digest

    env = clone(Arena("island", settings))
    observations, _ = env.reset(3)
    for _ in range(20):
        observations, *_ = env.step(env.ga_actions())
    for agent in env.agents:
        env.action_space(agent).seed(1)
    twin = clone(env)
    assert data_equivalence(rest_of(env, observations), rest_of(twin, observations), exact=True)


@pytest.mark.parametrize(
    "action", [-1, 169, 2**70, 1.0, float("nan"), "3", None, (1, 2), np.array([1, 2])], ids=repr
)
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env, twin = Arena("island", BRISK), Arena("island", BRISK)
    env.reset(1), twin.reset(1)
    with pytest.raises(VidyaError, match="action of jiva_3 must be a whole number from 0 to 168"):
        env.step(dict.fromkeys(env.agents, 0) | {"jiva_3": action})
    assert data_equivalence(env.step(env.ga_actions()), twin.step(twin.ga_actions()), exact=True)
    assert env.game.digest == twin.game.digest


def test_other_mistakes_are_named():
    def refused(message, call, *arguments, **options):
        with pytest.raises(VidyaError, match=message):
            call(*arguments, **options)

    refused("no clan 3 to steer: this scenario has 3", Arena, "island", BRISK, clan=3)
    refused("The clan must be a whole number", Arena, clan=-1)
    refused("'lives' or 'seats'", Arena, agents=["jiva_0"])
    refused("'ansi' or None", Arena, render_mode="human")
    refused("hear no vidyas", Arena, "island", BRISK | {"deva.bot": "wise"})
    refused("A mind is", Arena, mind=3)
    refused("mind.ps", Arena, "island", {"mind.ps": 0})
    env = Arena("island", BRISK)
    for call in (env.state, env.score, env.ga_actions, lambda: env.step({})):
        refused("Call reset first", call)
    refused("The seed must be", env.reset, -1)
    refused("The luck must be", env.reset, 1, {"luck": "good"})
    refused("options is a dictionary", env.reset, 1, 2)
    env.reset(1)
    refused("render_mode='ansi'", env.render)
    refused("dictionary from agents to actions", env.step, [0, 0, 0, 0])
    refused("jiva_0 is deciding, and needs an action", env.step, {})
    refused("no agent 'jiva0'", env.step, env.ga_actions() | {"jiva0": 0})
    refused("no agent 'jiva0'", env.observation_space, "jiva0")
    play(env, by_ga)
    refused("Call reset first", env.step, {})
    env.close()
    refused("Call reset first", env.state)
    assert env.reset(1)[0]


def test_a_steered_game_cannot_be_kept_or_played_by_other_means(tmp_path):
    env = Arena("sandbox", BRISK)
    env.reset(1)
    game, jiva, digest = env.game, env.game.jivas(0)[0], env.game.digest
    for call in (
        lambda: game.save(tmp_path / "a.vidya"),
        lambda: game.save_mind(tmp_path / "a.mind"),
        lambda: game.commands,
        lambda: Timeline(game),
        lambda: list(reruns_of(game)),
        lambda: game.step(1),
        lambda: game.give_vidya(jiva.id, jiva.cell),
        lambda: game.paint("sheep", jiva.cell),
    ):
        with pytest.raises(VidyaError, match="steered by outside agents"):
            call()
    assert not list(tmp_path.iterdir())
    assert game.digest == digest


def test_the_state_and_the_picture_show_the_whole_map():
    env = drawn_arena("1.#s\n~.2.", render_mode="ansi", settings={"species.sheep.pace": 1000})
    env.reset(1)
    assert env.render() == "@.#s\n~.1."
    kinds, jivas = np.moveaxis(env.state(), -1, 0)
    assert [env.kinds[kind] for kind in kinds[0]] == ["grass", "grass", "rock", "sheep"]
    assert jivas.tolist() == [[1, 0, 0, 0], [0, 0, 2, 0]]
    for _ in range(2):
        env.step({"jiva_0": toward(env, 1, 0)})
    assert env.render().startswith(".@#")


def test_the_state_shows_the_animal_that_an_agent_sees_on_a_shared_cell():
    settings = still("wolf") | {"species.sheep.rooted": True, "species.wolf.catch_chance": 0}
    env = drawn_arena("1..w", settings)
    env.reset(1)
    use_brush(env.game.origin, env.game.state, "sheep", (3, 0))
    seen = env.step({"jiva_0": toward(env, 0, 0)})[0]["jiva_0"]["kinds"].ravel()[toward(env, 3, 0)]
    assert animals_near(env.game, "sheep", (3, 0), 0, 1)
    assert env.kinds[env.state()[0, 3, 0]] == env.kinds[seen] == "wolf"


def test_only_the_arena_needs_the_extra():
    code = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
from vidya.lab import *
import vidya.cli
print("the rest works")
import vidya.lab.arena
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout == "the rest works\n"
    assert 'pip install ".[rl]"' in run.stderr.splitlines()[-1]
