"""A study steps the game's own GA, tells the truth about each stage, and changes nothing."""

import numpy as np
import pytest
from worlds import MODES, SMALL_MAP, drawn, plain

from vidya import Game, Study, VidyaError
from vidya.analysis.jiva_copy import copy_of_jiva, rehearse_vidya, think_alone
from vidya.analysis.study.study import Stage
from vidya.mind.habits import Form
from vidya.mind.square import NO_SPOT

VARIANTS = [
    *({"mind.mode": mode} for mode in MODES),
    {"mind.selection": "tournament", "mind.mutation": 0.5, "mind.f": 5},
    {"mind.breed": False},
    {"mind.landmarks": False},
    {"senses.occlusion": True},
    {"mind.focus_below": 1, "mind.ps": 2},
    {"mind.ps": 300, "senses.sight": 6},
    {"body.drain.vitality": 0.2},  # sight shrinks under the stored genes
]


def lived_in(settings=None, ticks=300):
    no_whims = {"clans.curiosity": 0, "clans.desperation": 0}  # which a study does not follow
    game = Game.new("sandbox", seed=6, settings=SMALL_MAP | no_whims | (settings or {}))
    game.step(ticks)
    return game


def classroom(seed=1, **mind):
    return Game.new("classroom", seed, {f"mind.{key}": value for key, value in mind.items()})


@pytest.fixture(scope="module")
def experienced():
    """Short sight, so that the Jivas' places are often beyond it."""
    return lived_in({"senses.sight": 6, "mind.mutation": 0.25}, ticks=1500)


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
            assert study.plan_of(population.best) == real.plan
            assert (population.named, population.best) == (real.named, real.chosen)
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


@pytest.mark.parametrize("at_random", [False, True])
def test_each_stage_shows_what_really_happened(experienced, at_random):
    for jiva in experienced.jivas():  # so many that every frame comes up
        study = Study(experienced, jiva.id)
        study.restart(at_random)
        assert [study.step() for _ in range(5)] == list(Stage)[1:]
        parents, brood = study.population, study.brood
        assert (brood.mates == parents.cells)[~parents.dormant].all()
        inherited = np.take_along_axis(brood.mates, brood.parents, 0)
        assert (brood.crossed == inherited)[brood.kept :].all()
        assert (brood.parents[: brood.kept, 0] == brood.parents[: brood.kept, 1]).all()
        assert set(range(brood.kept)) - set(brood.named) <= {0, brood.kept - 1}
        assert parents.scores[brood.champion] == parents.scores.max()
        assert parents.scores[brood.parents[brood.kept :]].mean() > parents.scores.mean()
        moves = np.abs(brood.mutated - brood.crossed).max(axis=1)
        assert (brood.mutants == (moves > 0)).all()
        assert 0 < moves.max() <= 2
        offsets = np.delete(brood.mutated, list(brood.named), axis=0)
        assert len(brood.survivors) >= len(brood.named) + len(np.unique(offsets, axis=0))
        for row in brood.replaced:
            assert (brood.mutated[:row] == brood.mutated[row]).all(axis=1).any()
        assert (brood.cells[: len(brood.survivors)] == brood.mutated[brood.survivors]).all()
        study.step()
        staying = np.arange(len(brood.cells)) < len(brood.cells) // 2  # migrants join behind
        staying |= [form == Form.OFFSET for form in study.population.forms]
        if min(jiva.levels) > 20:  # or the focus joins too
            assert (study.population.cells == brood.cells)[staying].all()
        assert brood.named.items() <= study.population.named.items()


@pytest.mark.parametrize("f", [1, 3, 16])
def test_the_heat_map_the_candidates_and_the_plans_agree(experienced, f):
    met = set()
    for jiva in experienced.jivas():
        study = Study(experienced, jiva.id)
        study.change(f=f)
        population = study.population
        for index, form in enumerate(population.forms):
            cell, score = population.cells[index], population.scores[index]
            plan, dormant = study.plan_of(index), population.dormant[index]
            met.add((form, bool(dormant)))
            assert bool(plan) == population.reachable[index]
            assert bool(plan) == (not dormant and not np.isnan(score_at(study, cell)))
            if plan:
                assert len(plan) <= f
                assert sum(step.gain for step in plan) == pytest.approx(score, abs=1e-4)
            if plan and form != Form.PLACE:
                assert (score_at(study, cell), study.plan(cell)) == (score, plan)
    assert len(met) == 5  # every form, awake and dormant; an offset is never dormant


def test_the_history_counts_a_place_as_it_was_scored_and_leaves_out_the_dormant(experienced):
    for jiva in experienced.jivas():
        study = Study(experienced, jiva.id)
        study.run(2)
        population, tally = study.population, study.history[-1]
        cells = population.cells[~population.dormant]
        assert tally.ceiling >= tally.best == population.scores[population.best]
        assert tally.mean == population.scores[~population.dormant].mean()
        spread = np.linalg.norm(cells - cells.mean(axis=0), axis=1)
        assert tally.diversity == pytest.approx(spread.mean())


def test_a_random_start_has_no_landmarks_or_places_until_it_breeds_its_own(experienced):
    bred = set()
    for jiva in experienced.jivas():
        study = Study(experienced, jiva.id)
        own = study.population.named
        study.run(2)
        study.step()
        study.restart(at_random=True)
        study.change(ps=200)
        assert set(study.population.forms) == {Form.OFFSET}
        study.run(3)
        assert not study.population.dormant.any()
        bred |= set(study.population.forms)
        study.change(ps=96)
        study.restart()
        assert study.population.named == own != {}
    assert bred == {Form.OFFSET, Form.LANDMARK}


def test_a_larger_population_keeps_its_landmarks_and_places(experienced):
    for jiva in experienced.jivas():
        study = Study(experienced, jiva.id)
        study.run(2)
        named = study.population.named
        study.change(ps=384)
        assert study.population.named == named


@pytest.mark.parametrize(("x", "heir"), [(13, True), (3, False)], ids=["nearest", "further"])
def test_a_landmark_descends_from_a_vidya_only_if_it_stands_on_its_cell(x, heir):
    picture = plain(21, {(0, 0): "1", (3, 0): "o", (-7, 0): "o"})
    study = Study(drawn(picture, {"mind.ps": 4}, hydration=30), 0)
    assert study.give_vidya((x, 10)).followed
    study.run()
    population = study.population
    assert population.forms[:2] == [Form.LANDMARK, Form.OFFSET]
    assert population.cells[:2].tolist() == [[13, 10], [x, 10]]
    assert population.heirs[:2].tolist() == [heir, True]
    study.give_vidya((13, 10))
    assert [population.forms[seat] for seat in np.flatnonzero(study.population.heirs)] == ["offset"]


def test_a_changed_ps_and_f_score_as_a_jiva_born_with_them_would():
    study, born = Study(classroom(), 0), Study(classroom(ps=384, f=6), 0)
    own = study.population.cells
    study.change(ps=384, f=6)
    assert np.array_equal(study.heat, born.heat, equal_nan=True)
    assert len(study.population.cells) == 384
    assert (study.population.cells[: len(own)] == own).all()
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
            study.give_vidya(study.jiva.cell)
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
        (lambda study: study.plan((26, 12)), "in Asha's sight"),
        (lambda study: study.plan_of(16), "index must be"),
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
    """Asha stands at x 14. A few ideas may settle on the wrong shore, and many seldom do."""
    evolved = real = 0
    for seed in range(1000, 1050):
        study = Study(classroom(seed, f=f), 0)
        plan = study.best_plan()
        assert plan[0].cell[0] == x
        assert [step.kind for step in plan] == ["lake", "fruit_tree"][:f]
        study.run(21)
        evolved += (study.population.cells[study.population.best, 0] > 14) == (x > 14)
        game = classroom(seed, f=f, ps=384, think_rate=768)
        game.step()
        real += (game.decision(0).plan[0].cell[0] > 14) == (x > 14)
    assert min(evolved, real) >= 43


@pytest.mark.parametrize("f", [1, 2])
def test_in_the_classroom_the_best_and_the_mean_climb_and_breeding_lifts_the_mean(f):
    def rises(breed):
        for seed in range(1000, 1050):
            study = Study(classroom(seed, f=f, breed=breed), 0)
            study.run(11)
            first, last = study.history[0], study.history[-1]
            yield last.best - first.best, last.mean - first.mean

    bred, drawn_afresh = np.array([*rises(True)]), np.array([*rises(False)])
    assert ((bred > 0.01).sum(axis=0) >= 43).all()
    assert bred[:, 1].mean() > 2 * drawn_afresh[:, 1].mean() > 0
