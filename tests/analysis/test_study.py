"""A study steps the game's own GA, tells the truth about each stage, and changes nothing."""

import numpy as np
import pytest
from worlds import MODES, SMALL_MAP, drawn, plain

from vidya import Game, Study, VidyaError
from vidya.analysis.jiva_copy import copy_of_jiva, rehearse_vidya, think_alone
from vidya.analysis.study.study import Stage
from vidya.mind.square import NO_SPOT

VARIANTS = [
    *({"mind.mode": mode} for mode in MODES),
    {"mind.selection": "tournament", "mind.mutation": 0.5, "mind.f": 5},
    {"mind.breed": False},
    {"senses.occlusion": True},
    {"mind.focus_below": 1, "mind.ps": 2},
    {"mind.ps": 300, "senses.sight": 6},
    {"body.drain.vitality": 0.2},  # sight shrinks under the stored genes
]


def lived_in(settings=None, ticks=300):
    game = Game.new("sandbox", seed=6, settings=SMALL_MAP | (settings or {}))
    game.step(ticks)
    return game


def classroom(seed=1, **mind):
    return Game.new("classroom", seed, {f"mind.{key}": value for key, value in mind.items()})


def score_at(study, cell):
    return study.heat[cell[1] - study.corner[1], cell[0] - study.corner[0]]


@pytest.mark.parametrize("settings", VARIANTS, ids=str)
def test_stepping_by_hand_gives_the_populations_of_the_games_own_thinking(settings):
    """Thinking again on the spot learns from an action that gained nothing, and breeds."""
    game, compared = lived_in(settings), 0
    for jiva in game.jivas():
        study, double = Study(game, jiva.id), copy_of_jiva(game, jiva.id)
        head = double.state.life.minds.heads[0]
        head.decision.pending, searched = False, head.decision.searching
        for generation in range(4):
            think_alone(double.state.life, NO_SPOT, 1)
            real = double.decision(jiva.id)
            if real.searching or searched:  # a real one may turn, which draws a random number
                break
            while study.step() != Stage.SCORE:
                pass
            population = study.population
            assert population.cells.tolist() == [list(each.cell) for each in real.candidates]
            assert population.scores.tolist() == [each.score for each in real.candidates]
            assert study.plan(population.cells[population.best]) == real.plan
            compared += generation > 0
    assert compared >= 15


def test_a_searching_jiva_is_scored_along_the_heading_that_it_would_take():
    for seed in range(20):
        game = drawn(plain(3, {(0, 0): "1"}), {"clans.home_range": 0}, seed, hydration=30)
        game.step(5 * seed)
        double = copy_of_jiva(game, 0)
        double.state.life.minds.heads[0].decision.pending = False
        think_alone(double.state.life, NO_SPOT, 1)
        study = Study(game, 0)
        assert study.situation == double.decision(0)
        assert score_at(study, study.situation.plan[0].cell) == study.situation.score


def test_each_stage_shows_what_really_happened():
    game = lived_in({"mind.mutation": 0.25})
    for jiva in game.jivas():  # so many that every frame comes up
        study = Study(game, jiva.id)
        study.restart(at_random=True)
        assert [study.step() for _ in range(5)] == list(Stage)[1:]
        parents, brood = study.population, study.brood
        assert (brood.crossed[:, 0] == parents.cells[brood.parents[:, 0], 0]).all()
        assert (brood.crossed[:, 1] == parents.cells[brood.parents[:, 1], 1]).all()
        assert parents.scores[brood.champion] == parents.scores.max()
        assert parents.scores[brood.parents].mean() > parents.scores.mean()
        moves = np.abs(brood.mutated - brood.crossed).max(axis=1)
        assert (brood.mutants == (moves > 0)).all()
        assert 0 < moves.max() <= 2
        assert len(brood.survivors) == len(np.unique(brood.mutated, axis=0))
        assert (brood.cells[: len(brood.survivors)] == brood.mutated[brood.survivors]).all()
        study.step()
        assert (study.population.cells == brood.cells).all()


@pytest.mark.parametrize("f", [1, 3, 16])
def test_the_heat_map_the_candidates_and_the_plans_agree(f):
    game = lived_in()
    for jiva in game.jivas()[::4]:
        study = Study(game, jiva.id)
        study.change(f=f)
        population = study.population
        for cell, score, reachable in zip(
            population.cells, population.scores, population.reachable, strict=True
        ):
            plan = study.plan(cell)
            assert bool(plan) == reachable != np.isnan(score_at(study, cell))
            if reachable:
                assert len(plan) <= f
                assert score_at(study, cell) == score
                assert sum(step.gain for step in plan) == pytest.approx(score, abs=1e-4)


def test_a_changed_ps_and_f_score_as_a_jiva_born_with_them_would():
    study, born = Study(classroom(), 0), Study(classroom(ps=384, f=6), 0)
    own = study.population.cells
    study.change(ps=384, f=6)
    assert np.array_equal(study.heat, born.heat, equal_nan=True)
    assert len(study.population.cells) == 384
    assert (study.population.cells[:96] == own).all()
    study.run(3)
    champion = study.population.cells[0]
    study.change(ps=2)
    assert (study.population.cells[0] == champion).all()
    assert [tally.ps for tally in study.history] == [384, 384, 384, 2]


def test_the_history_holds_each_generation_without_a_vidyas_bonus():
    study = Study(classroom(ps=2), 0)
    answer = study.give_vidya((11, 12))
    (tally,), (one, other) = study.history, study.population.cells
    assert tally.best == tally.ceiling == pytest.approx(answer.score - answer.bonus)
    assert tally.mean == pytest.approx((tally.best + answer.rival_score) / 2)
    assert tally.diversity == pytest.approx(np.hypot(*(one - other)) / 2)
    assert tally.heirs == 1


def test_a_restart_brings_back_the_real_population_or_new_random_cells():
    study = Study(lived_in(), 0)
    study.run(5)
    first_run, starts = study.history, set()
    for _ in range(3):
        study.restart(at_random=True)
        starts.add(study.population.cells.tobytes())
    study.restart()
    assert len(starts - {study.population.cells.tobytes()}) == 3
    study.run(5)
    assert study.history == first_run


def test_a_vidya_gets_the_answer_that_the_game_would_give():
    game = drawn(plain(21, {(0, 0): "1", (4, 0): "o", (-6, 0): "w", (0, 3): "#"}), hydration=40)
    answers = [Study(game, 0).give_vidya((x, y)) for x in range(0, 21, 2) for y in (10, 13)]
    assert answers == [rehearse_vidya(game, 0, each.cell).answer for each in answers]
    assert len({each.verdict for each in answers}) >= 4


def test_a_good_vidya_spreads_and_a_bad_one_dies_out():
    picture = plain(31, {(0, 0): "1", (9, 5): "o", (-9, -9): "w"})
    for seed in range(10):
        heirs = {}
        for cell in (24, 20), (6, 6):
            study = Study(drawn(picture, seed=seed, hydration=30), 0)
            study.give_vidya(cell)
            assert study.population.cells[study.population.heirs].tolist() == [list(cell)]
            study.run(5)
            heirs[cell] = [tally.heirs for tally in study.history]
        assert max(heirs[24, 20]) > 3
        assert heirs[6, 6][-1] == 0


def test_without_mutation_every_heir_has_the_vidyas_x_or_y():
    for seed in range(10):
        study = Study(classroom(seed, mutation=0), 0)
        study.give_vidya((11, 12))
        study.run(2)
        population = study.population
        assert population.heirs.any()
        assert (population.cells == (11, 12))[population.heritage].all()


def test_a_rival_has_no_trust_to_add():
    game = drawn("1...o...2", hydration=40)
    assert [Study(game, jiva).give_vidya((4, 0)).bonus > 0 for jiva in (0, 1)] == [True, False]


@pytest.mark.parametrize("mode", MODES)
def test_studying_changes_nothing_and_outlives_the_moment(mode):
    game, alone = lived_in({"mind.mode": mode}), lived_in({"mind.mode": mode})
    for jiva in game.jivas()[::5]:
        study = Study(game, jiva.id)
        heat = study.heat
        game.step(30)
        study.restart()
        assert np.array_equal(study.heat, heat, equal_nan=True)
        for ps, f in (4096, 16), (2, 1):
            study.step()
            study.step()
            study.change(ps, f)
            study.give_vidya(jiva.cell)
            study.run(2)
            study.restart(at_random=True)
    alone.step(game.tick - alone.tick)
    assert game.digest == alone.digest


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda study: study.change(ps=1), "PS must be"),
        (lambda study: study.change(ps=4097), "PS must be"),
        (lambda study: study.change(f=17), "F must be"),
        (lambda study: study.best_plan(0), "F must be"),
        (lambda study: study.run(-1), "generations"),
        (lambda study: study.plan((24, 12)), "in Asha's sight"),
        (lambda study: study.give_vidya((14, 2.5)), "in Asha's sight"),
        (lambda study: study.give_vidya(7), "a pair"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(mistake, cause):
    study = Study(classroom(), 0)
    study.run(2)
    study.step()
    with pytest.raises(VidyaError, match=cause):
        mistake(study)
    assert (study.generation, study.stage) == (1, Stage.SELECT)


@pytest.mark.parametrize(("f", "x"), [(1, 11), (2, 21)])
def test_in_the_classroom_f_decides_between_the_near_water_and_the_far(f, x):
    """Asha stands at x 14. Her first sample is random, so now and then it misses the best shore."""
    real = 0
    for seed in range(1000, 1050):
        game = classroom(seed, f=f)
        study = Study(game, 0)
        plan = study.best_plan()
        assert plan[0].cell[0] == x
        assert [step.kind for step in plan] == ["lake", "fruit_tree"][:f]
        study.run(10)
        assert study.population.cells[study.population.best, 0] == x
        game.step()
        real += (game.decision(0).plan[0].cell[0] > 14) == (x > 14)
    assert real >= 45
