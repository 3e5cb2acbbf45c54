"""The genetic operators, the flood fill and the exact hash, compiled on their own."""

from itertools import pairwise, product

import numpy as np
import pytest
from scipy.sparse import csgraph

from vidya.core.jit import entry
from vidya.core.records import fill
from vidya.core.rng import Stream
from vidya.mind import breeding, exact, walking
from vidya.mind.square import offset_of, spot_at
from vidya.mind.state import (
    UNREACHED,
    Candidate,
    Crossover,
    DecisionRecord,
    MindRules,
    Scratch,
    Selection,
)
from vidya.scenario.load import load_scenario

breed, replace_duplicates = entry(breeding.breed), entry(breeding.replace_duplicates)
flood, trace_route = entry(walking.flood), entry(walking.trace_route)
CHILDREN = 200_000


def children_of(scores, seeking=False, **rules):
    """Parent i has the gene (i, i), so that a child's x and y name its mother and its father."""
    numbers = np.arange(len(scores))
    parents = fill(Candidate.rows(len(scores)), score=scores, gene=spot_at(numbers, numbers))
    children = np.zeros(CHILDREN, np.int16)
    stream, scratch = Stream.one(state=7), Scratch.one(radius=15)
    for batch in children.reshape(100, -1):
        breed(stream, MindRules.one(**rules), scratch, parents, batch, 0, seeking)
    return offset_of(children)


@pytest.mark.parametrize(
    "scores", [[3, 3, 3, 3], [0, 0], [-1, 1, -2, 2], [-5, -4, -9], [7], [1e-9, 2e-9]]
)
def test_the_roulette_is_uniform_when_scores_are_equal_and_else_favours_the_better(scores):
    span = np.ptp(scores)
    slices = breeding.LEAST_SLICE + ((np.array(scores) - min(scores)) / (span or 1)) ** 4
    for parents in children_of(scores):
        shares = np.bincount(parents) / CHILDREN
        assert shares == pytest.approx(slices / slices.sum(), abs=0.004)
        assert span == 0 or shares.argsort().tolist() == np.argsort(scores).tolist()


def test_a_tournament_takes_the_better_of_two():
    mothers, _ = children_of([-1, 1, -2, 2], selection=Selection.TOURNAMENT)
    assert np.bincount(mothers) / CHILDREN == pytest.approx(np.array([3, 5, 1, 7]) / 16, abs=0.004)


def test_crossover_takes_x_and_y_from_independent_parents():
    x, y = children_of([1, 1])
    assert np.bincount(2 * x + y) / CHILDREN == pytest.approx([0.25] * 4, abs=0.004)


def test_a_blend_falls_evenly_in_the_rectangle_that_its_parents_span():
    x, y = children_of([1, 0, 1], crossover=Crossover.BLEND)
    expected = np.full(9, 0.5 / 9) + np.array([0.25, 0, 0, 0, 0, 0, 0, 0, 0.25])
    assert np.bincount(3 * x + y) / CHILDREN == pytest.approx(expected, abs=0.004)


def test_without_crossover_a_child_copies_one_parent():
    x, y = children_of([1, 1], crossover=Crossover.NONE)
    assert np.bincount(2 * x + y) / CHILDREN == pytest.approx([0.5, 0, 0, 0.5], abs=0.004)


def test_one_child_in_32_is_mutated_in_no_favoured_direction():
    x, y = children_of([1], mutation=load_scenario("island").mind.mutation)
    mutants = (x != 0) | (y != 0)
    assert mutants.mean() == pytest.approx(1 / 32, rel=0.05)
    assert abs(x[mutants].mean()) + abs(y[mutants].mean()) < 0.1


def test_while_seeking_a_child_that_repeats_a_parent_mutates_unless_mutation_is_off():
    x, y = children_of([1], seeking=True, mutation=1e-9)
    assert set(np.maximum(abs(x), abs(y))) == {1, 2}
    assert not np.any(children_of([1], seeking=True, mutation=0))


@pytest.mark.parametrize(("radius", "distinct"), [(15, 96), (1, 9)])
def test_duplicates_give_way_to_random_cells_and_the_champion_stays(radius, distinct):
    genes = np.array([spot_at(1, 0), spot_at(0, 1)] * 48, np.int16)
    replace_duplicates(Stream.one(state=3), Scratch.one(), genes, radius)
    assert genes[:2].tolist() == [spot_at(1, 0), spot_at(0, 1)]
    assert len(set(genes)) == distinct
    assert np.abs(offset_of(genes)).max() <= radius


@entry
def hash_from(rules, view, x, y):
    exact.sum_objects(rules, view)
    return exact.exact_hash(view, x, y)


@pytest.mark.parametrize("radius", [1, 4, 15, 30])
def test_an_imagined_exact_hash_is_the_real_one_of_what_would_still_be_in_sight(radius):
    rng, rules = np.random.default_rng(radius), MindRules.one()
    fill(rules.appearances[:3], blocks=[False, True, False], usable=[False, False, True])
    dx, dy = np.meshgrid(*[np.arange(-radius, radius + 1)] * 2)
    for x, y in rng.integers(-radius, radius + 1, (10, 2)).tolist():
        here, there = Scratch.one(radius=radius), Scratch.one(radius=radius)
        here.kinds[:] = rng.choice(3, len(here.kinds))
        both = np.maximum(abs(dx - x), abs(dy - y)) <= radius
        there.kinds[spot_at(dx - x, dy - y)[both]] = here.kinds[spot_at(dx, dy)[both]]
        assert hash_from(rules, here, x, y) == hash_from(rules, there, 0, 0)
        there.kinds[spot_at(-x, -y)] = (there.kinds[spot_at(-x, -y)] + 1) % 3
        assert hash_from(rules, here, x, y) != hash_from(rules, there, 0, 0)


def allowed(blocked, start, end):
    (x, y), (to_x, to_y) = start, end
    return not blocked[y, x] and not (blocked[y, to_x] and blocked[to_y, x])


@pytest.mark.parametrize(("seed", "radius"), list(enumerate([1, 2, 5, 9, 15, 15, 30])))
def test_the_flood_fill_agrees_with_a_graph_search_and_routes_can_be_walked(seed, radius):
    rng, side = np.random.default_rng(seed), 2 * radius + 1
    kinds = rng.choice(3, (side, side), p=[0.62, 0.3, 0.08])  # ground, rock, water
    kinds[radius, radius] = 0
    rules, view, decision = MindRules.one(), Scratch.one(radius=radius), DecisionRecord.one()
    fill(rules.appearances[:3], blocks=[False, True, True], usable=[False, False, True])
    spots = spot_at(*np.meshgrid(*[np.arange(-radius, radius + 1)] * 2))
    view.kinds[spots] = kinds
    flood(rules, view)

    graph = np.zeros((side, side, side, side), bool)
    for y, x in np.ndindex(side, side):
        for to_y, to_x in product(range(y - 1, y + 2), range(x - 1, x + 2)):
            if 0 <= to_x < side and 0 <= to_y < side and kinds[to_y, to_x] != 1:
                graph[y, x, to_y, to_x] = allowed(kinds > 0, (x, y), (to_x, to_y))
    steps = csgraph.shortest_path(graph.reshape(side**2, -1), indices=side**2 // 2, unweighted=True)
    assert view.steps[spots].ravel().tolist() == np.minimum(steps, UNREACHED).tolist()

    for goal in spots[view.steps[spots] != UNREACHED]:
        trace_route(view, int(goal), decision)
        trail = [(radius, radius)]
        trail += [np.add(offset_of(spot), radius) for spot in decision.route[: view.steps[goal]]]
        assert all(graph[y, x, to_y, to_x] for (x, y), (to_x, to_y) in pairwise(trail))
        assert decision.route_length == view.steps[goal] - (view.kinds[goal] == 2)
