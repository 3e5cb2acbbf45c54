"""No two purposes draw the same random numbers."""

import numpy as np

from vidya import Game
from vidya.analysis.python_deva import PlayerView
from vidya.lab.arena import Arena


def generators_made_by(call, monkeypatch):
    """The starting state of each."""

    def noting(seed, real=np.random.default_rng):
        made = real(seed)
        states.append(made.bit_generator.state["state"]["state"])
        return made

    states = []
    with monkeypatch.context() as patch:
        patch.setattr(np.random, "default_rng", noting)
        call()
    return states


def test_a_python_deva_has_a_stream_of_its_own(monkeypatch):
    def use_every_stream():
        env.reset(7)
        PlayerView(env.game)

    env = Arena("paper")
    states = generators_made_by(use_every_stream, monkeypatch)
    assert len(set(states)) == len(states) >= 5


def test_its_stream_follows_the_luck_alone():
    def first_draw(seed, luck):
        return PlayerView(Game.new("paper", seed, {"world.map": "1."}, luck)).rng.random()

    assert first_draw(1, 5) == first_draw(2, 5) != first_draw(1, 6)


def test_newborn_agents_draw_apart_from_those_of_the_next_seed():
    def draws(seed):
        env.reset(seed)
        while len(env.agents) < 4:
            env.step(env.ga_actions())
        return {env.action_space(agent).np_random.random() for agent in ("jiva_2", "jiva_3")}

    clans = {"birth_gap": 5, "adult_age": 0, "well_fed": 0, "birth_cost": 0}
    env = Arena("island", {"world.map": "11~", "clans": clans, "ending.last_clan": False})
    first, second, again = draws(1), draws(2), draws(1)
    assert first == again
    assert len(first | second) == 4
