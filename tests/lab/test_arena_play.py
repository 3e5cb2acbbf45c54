"""Outside agents see, act and are scored as Jivas' own minds are."""

from collections import Counter

import numpy as np
import pytest
from arenas import BRISK, DOOMED, at_random, by_ga, drawn_arena, play, steps_of, toward
from worlds import NO_DRAIN, happened, plain, still

from vidya import Game, lab
from vidya.beings.events import Happening
from vidya.game.views.jivas import kinds_with_animals
from vidya.lab.arena import Arena
from vidya.scenario.load import load_scenario
from vidya.scenario.secrets import MAX_POOL


@pytest.mark.parametrize(
    ("settings", "clan"),
    [
        ({"ticks": 20_000}, 0),
        (BRISK, 0),
        (DOOMED, 0),
        ({"ticks": 3000, "senses.occlusion": True}, 0),
        (BRISK | {"mind.think_rate": float("inf"), "body.start": 60}, 0),
        (BRISK | {"mind.ps": 384, "mind.f": 6}, 2),
        (BRISK | {"deva.bot": "wise"}, 1),
        (BRISK | {"species.sheep.breed_chance": 1, "species.sheep.room": 5000}, 0),
    ],
    ids=[
        "island",
        "brisk",
        "doomed",
        "occlusion",
        "free thought",
        "slow thought",
        "a bot",
        "growing herds",
    ],
)
def test_agents_that_repeat_the_gas_choices_play_the_very_same_game(settings, clan):
    env = Arena("island", settings, clan=clan)
    for seed in (1, 2):
        env.reset(seed)
        used = 0
        while env.agents:
            used += len(env.deciding)
            env.step(env.ga_actions())
        game = Game(env.scenario, seed)
        game.step(env.game.tick - 1)
        before_the_last_tick = game.state.life.clans[clan].decisions
        game.step(1)
        assert env.game.digest == game.digest
        assert before_the_last_tick <= used <= game.state.life.clans[clan].decisions


@pytest.mark.parametrize("think_rate", [384, float("inf")])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_same_choices_give_the_same_life_whatever_mind_they_replace(seed, think_rate):
    """A hunt draws its luck from the mind's stream, so this world has nothing worth hunting."""
    settings = {"ticks": 2000, "species.sheep.count": 0, "mind.think_rate": think_rate}
    choices = []

    def recording(env, observations):
        choices.append(env.ga_actions())
        return choices[-1]

    play(Arena("paper", settings), recording, seed)
    env, game = (
        Arena("paper", settings | {"mind.mode": "random"}),
        Game.new("paper", seed, settings),
    )
    env.reset(seed)
    overruled = 0
    for actions in choices:
        overruled += actions != env.ga_actions()
        env.step(actions)
    game.step(2000)
    assert overruled > 0.9 * len(choices)
    assert env.game.jivas() == game.jivas() != []
    assert env.game.events() == game.events()
    assert np.array_equal(env.game.kind_map(), game.kind_map())


def test_the_score_is_a_sweeps():
    env = Arena("island", DOOMED)
    for row in lab.sweep("island", settings=DOOMED, vary={"mind.f": [2]}, runs=3, jobs=1):
        play(env, by_ga, row["seed"])
        assert env.score() == {name: row.get(name, 0) for name in env.score()}


def test_an_agent_sees_kinds_needs_and_where_it_can_go():
    picture = "..#.F\n.1#..\n~.#.s"
    env = drawn_arena(picture, NO_DRAIN | still("sheep") | {"senses.sight": 3, "body.start": 80})
    observations, infos = env.reset(1)
    seen = observations["jiva_0"]
    assert [[env.kinds[kind] for kind in row] for row in seen["kinds"][2:5, 1:]] == [
        ["edge", "grass", "grass", "rock", "grass", "fruit_tree"],
        ["edge", "grass", "grass", "rock", "grass", "grass"],
        ["edge", "lake", "grass", "rock", "grass", "sheep"],
    ]
    reachable = [toward(env, dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0)]
    assert seen["action_mask"].nonzero()[0].tolist() == reachable
    assert seen["needs"].tolist() == [80, 80, 80]
    assert infos == {"jiva_0": {"alive": True, "deciding": True, "tick": 1, "cell": (1, 1)}}


def test_occlusion_hides_things_from_agents_too():
    def seen_behind_a_rock(occlusion):
        picture = plain(11, {(0, 0): "1", (2, 0): "#", (4, 0): "F"})
        env = drawn_arena(picture, {"senses.occlusion": occlusion})
        return env.kinds[env.reset(1)[0]["jiva_0"]["kinds"].ravel()[toward(env, 4, 0)]]

    assert (seen_behind_a_rock(False), seen_behind_a_rock(True)) == ("fruit_tree", "grass")


def test_sight_shrinks_with_vitality():
    env = drawn_arena(plain(31, {(0, 0): "1"}), {"body.drain.vitality": 1, "senses.least_sight": 5})
    radii = set()
    for observations, *_ in steps_of(env, lambda env, _: {"jiva_0": toward(env, 0, 0)}):
        if env.deciding:
            radii.add(radius := env.game.jiva(0).sight)
            assert np.count_nonzero(observations["jiva_0"]["kinds"]) == (2 * radius + 1) ** 2
            assert observations["jiva_0"]["action_mask"].sum() == (2 * radius + 1) ** 2
    assert len(radii) > 5


@pytest.mark.parametrize(("settings", "thought"), [({}, 1), ({"mind.ps": 384, "mind.f": 6}, 6)])
def test_an_action_takes_the_time_of_thinking_walking_and_drinking(settings, thought):
    env = drawn_arena("1.#~\n....", NO_DRAIN | settings | {"body.start": 50})
    env.reset(1)
    observations, rewards, _, _, infos = env.step({"jiva_0": toward(env, 3, 0)})
    assert env.game.jiva(0).cell == (2, 1)
    assert infos["jiva_0"]["tick"] == 1 + thought + 2 * 3 + 10
    assert observations["jiva_0"]["needs"].tolist() == [50, 90, 50]
    assert rewards["jiva_0"] == pytest.approx(0.3 * 40)


@pytest.mark.parametrize(
    "offset", [(2, 0), (3, 0), (-1, 0)], ids=["rock", "cut off", "off the map"]
)
def test_a_cell_that_the_mask_rules_out_means_staying(offset):
    env = drawn_arena("1.#.")
    env.reset(1)
    env.step({"jiva_0": toward(env, *offset)})
    assert (env.game.jiva(0).cell, env.game.tick, env.score()["refused"]) == ((0, 0), 10, 1)


def test_an_agent_hunts_the_animal_that_it_points_at():
    sure = {"species.sheep.guard": 0, "species.sheep.wary_below": 0, "species.sheep.fears": []}
    env = drawn_arena("s..1......s", still("sheep") | sure)
    env.reset(1)
    env.step({"jiva_0": toward(env, 7, 0)})
    assert [event.cell for event in happened(env.game, Happening.KILLED)] == [(9, 0)]


def test_a_wolf_raises_the_alarm():
    def stop_of(symbol):
        env = drawn_arena(plain(31, {(0, 0): "1", (10, 3): symbol}), still("wolf"))
        env.reset(1)
        env.step({"jiva_0": toward(env, 14, 0)})
        return env.game.jiva(0).cell[0] - 15

    assert (stop_of("."), stop_of("w")) == (14, 6)


def test_a_stray_knows_the_way_home():
    env = drawn_arena("1" + "." * 30)
    assert env.reset(1)[0]["jiva_0"]["home"].tolist() == [0, 0]
    assert env.step({"jiva_0": toward(env, 15, 0)})[0]["jiva_0"]["home"].tolist() == [-1, 0]


def test_a_busy_agent_sees_nothing_new_and_its_action_is_ignored():
    env = drawn_arena("1..........\n1.........F")
    first, _ = env.reset(1)
    assert env.deciding == ["jiva_0", "jiva_1"]
    observations, *_ = env.step({"jiva_0": toward(env, 9, 0), "jiva_1": toward(env, 0, 0)})
    assert env.deciding == ["jiva_1"]
    assert env.game.jiva(0).cell != (0, 0)
    assert np.array_equal(observations["jiva_0"]["kinds"], first["jiva_0"]["kinds"])
    assert observations["jiva_0"]["action_mask"].nonzero()[0].tolist() == [toward(env, 0, 0)]
    while "jiva_0" not in env.deciding:
        env.step(dict.fromkeys(env.agents, toward(env, 0, 0)))
    assert env.game.jiva(0).cell == (9, 0)


@pytest.mark.parametrize("seed", range(3))
def test_lives_follow_births_and_deaths(seed):
    rules = BRISK | {"ending.last_clan": False, "clans.fire_range": 0}
    env, returns, deaths = Arena("island", rules), Counter(), []
    for observations, rewards, terminated, truncated, infos in steps_of(env, at_random, seed):
        returns.update(rewards)
        deaths += [agent for agent in terminated if terminated[agent]]
        for agent, info in infos.items():
            assert info["alive"] != terminated[agent] or env.game.over
            assert info["alive"] or not observations[agent]["needs"].any()
            assert truncated[agent] == (info["alive"] and info["tick"] == 600)
        cells = {info["cell"] for info in infos.values() if info["alive"]}
        assert cells <= {jiva.cell for jiva in env.game.jivas(0)}
        assert all(info["alive"] or info["cell"] is None for info in infos.values())
        newborn = sum(jiva.age == 0 for jiva in env.game.jivas(0))
        assert not env.agents or len(env.agents) == len(env.game.jivas(0)) - newborn
    score = env.score()
    assert len(set(deaths)) == len(deaths) == score["deaths"] >= 4  # the founders, at least
    assert score["births"] > 0
    assert list(returns) == env.possible_agents[: 4 + score["births"]]
    assert [returns[f"jiva_{founder}"] for founder in range(4)] == pytest.approx([-100] * 4)
    env.reset()
    assert env.agents == ["jiva_0", "jiva_1", "jiva_2", "jiva_3"]


def test_seats_stay_through_births_and_deaths_and_are_paid_the_clans_gain():
    env, total = Arena("island", BRISK | {"ticks": 400}, agents="seats"), 0
    seats = list(env.possible_agents)
    for _, rewards, *_ in steps_of(env, by_ga):
        assert list(rewards) == env.possible_agents == seats
        total += sum(rewards.values())
    assert (len(seats), env.game.tick) == (6, 400)
    assert min(env.score()["births"], env.score()["deaths"], env.score()["alive"]) > 0
    assert total == pytest.approx(sum(jiva.gvc for jiva in env.game.jivas(0)) - 400)


def test_a_lone_jivas_return_is_the_papers_gain():
    env = Arena("paper", {"ticks": 1000})
    total = sum(rewards["jiva_0"] for _, rewards, *_ in steps_of(env, by_ga))
    assert total == pytest.approx(env.score()["gvc_gain"], abs=1e-3)
    assert total != 0


@pytest.mark.parametrize("clan", [0, 1])
def test_winning_and_dying_terminate(clan):
    """The second clan is walled off from the water."""
    settings = {
        "ending.last_clan": True,
        "body.drain": {"vitality": 0, "hydration": 1, "energy": 0},
    }
    env = drawn_arena("~1#2", settings, clan=clan)
    _, _, terminated, truncated, infos = play(env, by_ga)[-1]
    assert (terminated, truncated) == ({"jiva_0": True}, {"jiva_0": False})
    assert infos["jiva_0"]["alive"] == env.score()["won"] == (clan == 0)


@pytest.mark.parametrize("clan", [0, 1])
def test_the_end_of_the_silence_terminates_everyone_and_the_larger_clan_wins(clan):
    settings = {"world.map": "1.1#2", "seasons": {"count": 1, "first": 40, "every": 30}}
    calm = {"hardships": {"replace": True, "calm": {"lasts": 30}}, "seasons.silence": 50}
    env = Arena("island", settings | calm, clan=clan, agents="seats")
    steps = play(env, by_ga)
    _, _, terminated, truncated, _ = steps[-1]
    assert ({*terminated.values()}, {*truncated.values()}) == ({True}, {False})
    assert [event.tick for event in happened(env.game, Happening.SILENCE)] == [20]
    assert (env.game.tick, env.score()["won"], env.score()["died"]) == (70, clan == 0, 0)
    paid = sum(sum(rewards.values()) for _, rewards, *_ in steps)
    assert paid == pytest.approx(sum(jiva.gvc - 100 for jiva in env.game.jivas(clan)))


def test_a_number_means_the_same_thing_whatever_the_deal():
    near = {"seasons.distance": [2, 5], "seasons.first": 1, "seasons.every": 1, "senses.sight": 15}
    env, deals, met = Arena("island", BRISK | near, render_mode="rgb_array"), set(), set()
    released = list(load_scenario("classic").things)
    assert env.kinds[: len(released) + 1] == [*released, "sprout"]
    frames = set()
    for seed in range(6):
        observations, infos = env.reset(seed)
        game, names = env.game, np.array(env.kinds)
        deals.add(tuple(game.kinds))
        frames.add(env.render().shape)
        assert env.state_space.contains(env.state())
        shown = np.array(game.kinds)[kinds_with_animals(game.state.life)]
        assert np.array_equal(names[env.state()[..., 0]], shown)
        for agent in env.deciding:
            assert env.observation_space(agent).contains(observations[agent])
            x, y = infos[agent]["cell"]
            around = np.pad(shown, 15, constant_values="edge")[y : y + 31, x : x + 31]
            assert np.array_equal(names[observations[agent]["kinds"]], around)
            met |= {*around.ravel()}
    assert (len(deals) > 1, len(frames)) == (True, 1)
    assert len(met - {*released}) > 10


def test_the_largest_pool_of_secrets_fits_the_spaces():
    pool = {
        f"s{n}": {"answers": "drought", "looks": {f"a{n}": {}, f"b{n}": {}}, "effect": {}}
        for n in range(MAX_POOL)
    }
    env = Arena("island", BRISK | {"secrets": {"replace": True, **pool}, "seasons.first": 1})
    observations, _ = env.reset(1)
    assert env.observation_space("jiva_0")["kinds"].high.max() == len(env.kinds) - 1 > 127
    assert env.observation_space("jiva_0").contains(observations["jiva_0"])
    assert env.state_space.contains(env.state())


def test_another_clans_episode_outlasts_the_first_clan():
    settings = {"ticks": 900, "body.drain": {"vitality": 0, "hydration": 1, "energy": 0}}
    env = Arena("island", settings | {"world.map": "1#2~3"}, clan=1)
    _, _, terminated, truncated, _ = play(env, by_ga)[-1]
    assert (terminated, truncated) == ({"jiva_0": False}, {"jiva_0": True})
    assert env.game.jivas(0) == []


@pytest.mark.parametrize("settings", [{"ticks": 1}, {"body.drain.vitality": 500}], ids=str)
def test_an_episode_that_is_over_at_once_still_has_a_step(settings):
    env = drawn_arena("1.1", settings)
    [(_, _, terminated, truncated, _)] = play(env, by_ga)
    assert [terminated[agent] + truncated[agent] for agent in env.possible_agents] == [1, 1]
