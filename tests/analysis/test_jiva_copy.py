"""A double decides as its Jiva would, and shares nothing that a decision writes to."""

import numpy as np
import pytest
from worlds import SMALL_MAP

from vidya import Game, VidyaError
from vidya.analysis.jiva_copy import DecisionTimer, copy_of_jiva, think_alone
from vidya.mind.square import NO_SPOT, spot_at


def every_byte(part):
    """Of a state, with the scratch space and the unused room that a digest leaves out."""
    if isinstance(part, tuple):
        return [every_byte(each) for each in part]
    return np.asarray(part).tobytes()


@pytest.fixture
def game():
    game = Game.new("sandbox", seed=4, settings=SMALL_MAP)
    game.step(400)
    return game


def test_a_double_of_any_clan_keeps_its_body_beliefs_and_gas(game):
    for jiva in game.jivas():
        double = copy_of_jiva(game, jiva.id)
        assert double.jivas() == [jiva]
        assert double.decision(jiva.id) == game.decision(jiva.id)
        assert double.beliefs(jiva.id) == game.beliefs(jiva.id)
        for copied, real in zip(double.state.life.minds, game.state.life.minds, strict=True):
            assert copied[0].tobytes() == real[game.slot_of(jiva.id)].tobytes()


def test_a_double_decides_as_the_jiva_does_on_the_next_tick():
    game = Game.new("paper", seed=2, settings={"world.map": "~..1....F"})
    double = copy_of_jiva(game, 0)
    think_alone(double.state.life, NO_SPOT, 1)
    game.step()
    foretold, real = double.decision(0), game.decision(0)
    assert [each.cell for each in foretold.candidates] == [each.cell for each in real.candidates]
    assert foretold.route == real.route


def test_thinking_on_a_double_changes_no_byte_of_the_game(game):
    before = every_byte(game.state)
    watched = game.jivas(0)[0]
    copy_of_jiva(game, watched.id).give_vidya(watched.id, watched.cell)
    for jiva in game.jivas():
        life = copy_of_jiva(game, jiva.id).state.life
        think_alone(life, spot_at(0, 0), 1)
        think_alone(life, NO_SPOT, 3)
        assert life.minds.heads[0].decisions == game.decision(jiva.id).number + 4
    assert every_byte(game.state) == before


def test_a_double_that_learns_a_secret_teaches_the_game_nothing():
    looks = {"flowering_cactus": {"symbol": "C"}, "spiny_cactus": {"symbol": "S"}}
    settings = {
        "hardships": {"replace": True, "drought": {"first": 5000}},
        "secrets.cactus": {"looks": looks, "shuffled": False, "ahead": 5000},
        "clans": {"stealing": 1, "curiosity": 0},
        "deva.trust_weight": 5,
        "world.map": "1#2..\n##1.C",
    }
    game, learnt = Game.new("island", 1, settings), False
    assert game.give_vidya(1, (4, 1)).followed
    while not learnt:
        assert game.tick < 100
        game.step()
        before, double = every_byte(game.state), copy_of_jiva(game, 1)
        think_alone(double.state.life, NO_SPOT, 1)
        assert every_byte(game.state) == before
        learnt = bool(double.lessons(1))


def test_the_dead_have_no_double(game):
    with pytest.raises(VidyaError, match="No living Jiva"):
        copy_of_jiva(game, 999)


@pytest.mark.parametrize("scenario", ["paper", "island"])
def test_a_kept_timer_decides_as_a_new_copy_would_and_changes_no_game(scenario, monkeypatch):
    def call(_, entry, life, *others):
        lives.append(life)
        entry(life, *others)

    def decided(life):
        own = life.jivas, life.minds.heads, life.minds.beliefs, life.lore.lessons, life.first
        genes = life.minds.genes[0, : life.minds.ga_lists[0].stored]
        return every_byte((*own, life.clans, life.memories, genes))

    game = Game.new(scenario, 3, SMALL_MAP | {"senses.occlusion": True})
    timer, lives = DecisionTimer(game), []
    monkeypatch.setattr(timer, "_thinking", type("Spy", (), {"call": call})())
    while jivas := game.jivas(0):
        before = every_byte(game.state)
        assert timer.microseconds() is not None
        assert every_byte(game.state) == before
        first = min(jivas, key=lambda jiva: game.slot_of(jiva.id))
        new = copy_of_jiva(game, first.id).state.life
        think_alone(new, NO_SPOT, 2)
        assert decided(lives[-1]) == decided(new)
        if game.over or game.tick >= 6000:
            break
        game.step(250)
    assert len({id(life) for life in lives}) < game.tick // 500, "it hardly kept its copy"


def test_a_timer_moves_on_to_the_living_and_then_has_nothing_to_time():
    drains = {"vitality": 1, "hydration": 0, "energy": 0}
    settings = {"world.map": "1.1", "body.drain": drains, "founders.Asha.vitality": 5}
    game = Game.new("paper", 1, settings)
    timer = DecisionTimer(game)
    assert timer.microseconds() is not None
    game.step(20)
    assert timer.microseconds() is not None
    assert [jiva.id for jiva in game.jivas()] == timer._alone.life.jivas["id"].tolist() == [1]
    game.step(200)
    assert timer.microseconds() is None
