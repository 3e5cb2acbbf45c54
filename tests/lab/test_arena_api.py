"""The arena keeps PettingZoo's contract."""

import copy
import pickle
import subprocess
import sys
import warnings
from functools import partial

import numpy as np
import pytest
from arenas import BRISK, DOOMED, at_random, by_ga, drawn_arena, play, steps_of, toward
from gymnasium.spaces import Discrete
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import BaseParallelWrapper
from pettingzoo.utils.conversions import parallel_to_aec
from threads import together
from worlds import NO_DRAIN, still

from vidya import Game, Timeline, VidyaError, reruns_of
from vidya.game.brushes import use_brush
from vidya.game.fauna import animals_near
from vidya.lab.arena import Arena, roster
from vidya.scenario import builtin

# An episode of "lives" seldom needs every name that it might have.
UNBORN = "ignore:No agents present but not all possible_agents"
pytestmark = pytest.mark.filterwarnings("error", UNBORN)
ARGUMENTS = "settings", "clan", "agents", "mind", "render_mode"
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


def test_seats_pass_with_no_warning_at_all():
    with warnings.catch_warnings(action="error"):
        parallel_api_test(Shifted(1, BRISK, agents="seats"), num_cycles=10_000)


class Counting(BaseParallelWrapper):
    """Like most trainers, it reads `possible_agents` and their spaces once."""

    def __init__(self, env):
        super().__init__(env)
        self.spaces = {agent: env.observation_space(agent) for agent in env.possible_agents}
        self.met = set()

    def step(self, actions):
        step = self.env.step(actions)
        assert list(self.spaces) == self.env.possible_agents == list(self.env.action_spaces)
        assert all(self.spaces[agent] is self.env.observation_space(agent) for agent in step[0])
        self.met |= set(step[0])
        return step


@pytest.mark.parametrize("settings", [None, BRISK], ids=["default", "brisk"])
def test_possible_agents_never_change(settings):
    env = Counting(Arena("island", settings))
    for seed in (1, 2):
        play(env, by_ga, seed)
        assert env.score()["deaths"] > 0
    assert len(env.met) > env.scenario.clans.size


@pytest.mark.parametrize(("gap", "founders"), [(1, 2), (7, 3), (50, 6), (50, 8), (299, 4)])
def test_a_clan_that_breeds_as_fast_as_it_may_has_names_enough(gap, founders):
    clans = {"size": founders, "birth_gap": gap, "adult_age": 0, "well_fed": 0, "birth_cost": 0}
    settings = {"ticks": 600, "clans": clans, "ending.last_clan": False}
    env = Arena("island", BRISK | settings | {"clans.meeting_range": 30})
    play(env, by_ga)
    assert env.game.tick == 600 or env.score()["died"]
    assert founders < founders + env.score()["births"] <= len(env.possible_agents)


def test_the_names_allow_for_the_steered_clans_own_birth_gap():
    island, own = (
        Arena("island", {key: 100}, clan=1) for key in ("clans.birth_gap", "clans.Tide.birth_gap")
    )
    assert own.possible_agents == island.possible_agents != Arena("island").possible_agents


def test_an_episode_that_runs_out_of_names_is_truncated(monkeypatch):
    monkeypatch.setattr(roster, "MOST_BIRTHS", 1)
    env = Counting(Arena("island", BRISK | {"ticks": 10**9}))
    *_, truncated, _ = play(env, by_ga)[-1]
    assert list(truncated) == env.possible_agents == [f"jiva_{life}" for life in range(5)]
    assert all(truncated.values())
    assert env.score()["births"] > 1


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
    "action",
    [-1, 169, 2**70, 1.5, True, float("nan"), "3", None, (1, 2), np.array([1, 2])],
    ids=repr,
)
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env, twin = Arena("island", BRISK), Arena("island", BRISK)
    env.reset(1), twin.reset(1)
    with pytest.raises(VidyaError, match="action of jiva_3 must be a whole number from 0 to 168"):
        env.step(dict.fromkeys(env.agents, 0) | {"jiva_3": action})
    assert data_equivalence(env.step(env.ga_actions()), twin.step(twin.ga_actions()), exact=True)
    assert env.game.digest == twin.game.digest


@pytest.mark.parametrize("number", [float, np.float32, np.array, np.uint8], ids=repr)
def test_whole_numbers_of_any_type_play_the_same_episode(number):
    env, twin = Arena("island", BRISK, clan=number(1)), Arena("island", BRISK, clan=1)
    env.reset(number(4), {"luck": number(9)}), twin.reset(4, {"luck": 9})
    for _ in range(20):
        env.step({agent: number(action) for agent, action in env.ga_actions().items()})
        twin.step(twin.ga_actions())
    assert env.game.digest == twin.game.digest


@pytest.mark.parametrize("wrong", [np.array([1, 2]), [[1]], object()], ids=["array", "list", "any"])
def test_an_argument_of_the_wrong_type_is_named(wrong):
    env = Arena("paper")
    env.reset(1)
    calls = {name: partial(Arena, **{name: wrong}) for name in ARGUMENTS}
    calls["scenario"] = partial(Arena, wrong)
    calls["seed"], calls["options"] = partial(env.reset, wrong), partial(env.reset, 1, wrong)
    calls["luck"] = partial(env.reset, None, {"luck": wrong})
    calls["agent"], calls["actions"] = partial(env.action_space, wrong), partial(env.step, wrong)
    for name, call in calls.items():
        with pytest.raises(VidyaError, match=f"(?i){name}"):
            call()
    twin = Arena("paper")
    twin.reset(1), twin.reset(), env.reset()
    assert env.game.seed == twin.game.seed


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "mine.toml").write_text('extends = "paper"\nticks = 77')
    Game.new("paper").save_mind(tmp_path / "a.mind")
    env = Arena("~/mine.toml", mind="~/a.mind")
    env.reset(1)
    assert (env.scenario.ticks, env.game.mind.kinds) == (77, env.kinds)


def test_threads_take_turns_at_one_arena():
    def stay(env):
        env.step(dict.fromkeys(["jiva_0", "jiva_1"], toward(env, 0, 0)))
        return env

    def work():
        for turn in range(150):
            stay(env)
            if turn % 50 == 0:
                copies.append(pickle.loads(pickle.dumps(env)))

    settings = BRISK | NO_DRAIN | {"ticks": 10**5, "body.lifespan": 10**6, "body.rest_ticks": 30}
    settings |= {"clans.size": 2, "clans.breed": False, "clans.count": 1, "species.wolf.count": 0}
    settings |= {"species.cow.count": 0, "hardships": False}
    env, twin, copies = Arena("island", settings), Arena("island", settings), []
    env.reset(1), twin.reset(1)
    together(work, work, work)
    digests = [stay(twin).game.digest for _ in range(450)]
    assert env.game.digest == digests[-1]
    assert {each.game.digest for each in copies} <= set(digests)


def test_other_mistakes_are_named():
    def refused(message, call, *arguments, **options):
        with pytest.raises(VidyaError, match=message):
            call(*arguments, **options)

    refused("no clan 3 to steer: this scenario has 3", Arena, "island", BRISK, clan=3)
    refused("The clan must be a whole number", Arena, clan=-1)
    refused("'lives' or 'seats'", Arena, agents=["jiva_0"])
    refused("render_mode must be .*'rgb_array'.*, not 'human'", Arena, render_mode="human")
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


def test_a_frame_shows_each_thing_in_its_place():
    def colours():
        """At the middle of each cell. They are 48 pixels wide, and centred from top to bottom."""
        middle = len(frame := env.render()) // 2
        return frame[[middle - 24, middle + 24], 24 : 4 * 48 : 48].reshape(8, 3).tolist()

    env = drawn_arena("1.#s\n~.2F", render_mode="rgb_array", settings=still("sheep"))
    env.reset(1)
    jiva, grass, *others = before = colours()
    assert jiva == [255, 255, 255]
    assert (others[3], len({*map(tuple, before)})) == (grass, 7)
    for _ in range(2):
        env.step({"jiva_0": toward(env, 1, 0)})
    assert colours()[:2] == [grass, jiva]


@pytest.mark.parametrize(
    "settings",
    [BRISK, BRISK | {"world.width": 800, "clans.count": 9}],
    ids=["small", "wide and crowded"],
)
def test_frames_suit_a_video_and_change_nothing(settings):
    env, twin = Arena("island", settings, render_mode="rgb_array"), Arena("island", settings)
    assert env.metadata["render_modes"] == ["ansi", "rgb_array"]
    assert env.metadata["render_fps"] > 0
    frames = []
    for seed in (1, 2):
        env.reset(seed), twin.reset(seed)
        for _ in range(3):
            frames.append(env.render())
            env.step(env.ga_actions()), twin.step(twin.ga_actions())
    [(dtype, height, width, depth)] = {(frame.dtype, *frame.shape) for frame in frames}
    assert (dtype, height % 16, width % 16, depth) == (np.uint8, 0, 0, 3)
    assert len({frame.tobytes() for frame in frames}) == 6
    assert env.game.digest == twin.game.digest


def test_the_state_shows_the_animal_that_an_agent_sees_on_a_shared_cell():
    settings = still("wolf") | {"species.sheep.rooted": True, "species.wolf.catch_chance": 0}
    env = drawn_arena("1..w", settings | {"deva.brushes": ["sheep"]})
    env.reset(1)
    use_brush(env.game.origin, env.game.state, env.game.brushes[0], (3, 0))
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


def test_a_masked_sample_is_what_gymnasium_would_draw():
    env = Arena("paper")
    observations, _ = env.reset(1)
    ours, mask = env.action_space(env.agents[0]), observations[env.agents[0]]["action_mask"]
    theirs = Discrete(ours.n, seed=5)
    ours.seed(5)
    for each in (mask, np.zeros_like(mask), None):
        assert [ours.sample(each) for _ in range(20)] == [theirs.sample(each) for _ in range(20)]
    for unsound in (2 * mask, mask[1:], mask.astype(bool)):
        with pytest.raises(AssertionError):
            ours.sample(unsound)
