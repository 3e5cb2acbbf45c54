"""Worlds depend on every bit of these results, so each is held to scipy's."""

import numpy as np
import pytest
from scipy import ndimage

from vidya.game.views.pointing import COVERED
from vidya.world.grids import (
    AROUND,
    BESIDE,
    blurred,
    dilated,
    distances_to,
    highest_near,
    regions_of,
    sums_near,
    with_room,
)
from vidya.world.terrain import highest

pytestmark = pytest.mark.parametrize("shape", [(1, 1), (1, 9), (7, 2), (40, 57), (150, 260)])


def masks(shape):
    rng = np.random.default_rng(1)
    return [rng.random(shape) < share for share in (0, 0.002, 0.3, 0.6, 0.995, 1)]


@pytest.mark.parametrize("scale", [0.55, 4, (3.2, 9)])
def test_a_blur(shape, scale):
    field = np.random.default_rng(1).standard_normal(shape)
    theirs = ndimage.gaussian_filter(field, scale)
    assert np.allclose(blurred(field, scale, "symmetric"), theirs, rtol=0, atol=1e-14)
    field = field.astype(np.float32)
    theirs = ndimage.gaussian_filter(field, scale, mode="wrap")
    assert blurred(field, scale, "wrap").tobytes() == theirs.tobytes()


def test_dilating_and_finding_room(shape):
    for mask in masks(shape):
        for stamp in (AROUND, BESIDE, COVERED):
            assert np.array_equal(dilated(mask, stamp), ndimage.binary_dilation(mask, stamp))
        theirs = ndimage.minimum_filter(mask, (5, 9), mode="constant")
        assert np.array_equal(with_room(mask, 5, 9), theirs)


def test_distances_are_exact_as_far_as_asked_and_never_understated(shape):
    for mask in filter(np.any, masks(shape)):
        ours = distances_to(mask, 6.5, row_height=1.3)
        theirs = ndimage.distance_transform_edt(~mask, sampling=(1.3, 1))
        assert np.allclose(ours[theirs <= 6.5], theirs[theirs <= 6.5], rtol=1e-15, atol=0)
        assert (ours > theirs - 1e-9).all()
    assert np.isinf(distances_to(np.zeros(shape, bool), 6.5)).all()


@pytest.mark.parametrize("sides", [1, 13, (2, 1), (1, 9), (3, 4)])
def test_the_highest_nearby(shape, sides):
    for field in (*masks(shape), np.random.default_rng(1).standard_normal(shape)):
        assert np.array_equal(highest_near(field, sides), ndimage.maximum_filter(field, sides))


@pytest.mark.parametrize(("edges", "mode"), [("edge", "nearest"), ("constant", "constant")])
def test_weighted_sums_nearby(shape, edges, mode):
    weights = np.array([1, 2, 1], np.int16)
    for mask in masks(shape):
        theirs = ndimage.correlate(mask.astype(int), np.outer(weights, weights), mode=mode)
        assert np.array_equal(sums_near(mask, weights, edges), theirs)


@pytest.mark.parametrize("joins", [BESIDE, AROUND])
def test_regions_are_numbered_in_reading_order(shape, joins):
    for mask in masks(shape):
        regions = regions_of(mask, by_corners=joins is AROUND)
        ranks = np.searchsorted(np.union1d(regions, [0]), regions)
        assert np.array_equal(ranks, ndimage.label(mask, joins)[0])


@pytest.mark.parametrize("count", [0, 1, 5.4, 700, 10**6])
def test_the_highest_cells_are_those_of_a_stable_sort(shape, count):
    field = np.random.default_rng(2).integers(9, size=shape).astype(np.float32)
    for among in masks(shape):
        cells = np.flatnonzero(among)
        best = cells[np.argsort(-field[among], kind="stable")[: round(count)]]
        assert np.array_equal(np.flatnonzero(highest(field, among, count)), np.sort(best))
