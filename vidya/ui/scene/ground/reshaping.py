"""Patching a landscape where a brush has changed the ground, or the timeline has changed it back.

Only the surroundings of the change are shaped anew. Areas here have the margin.
"""

import copy

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui.scene.ground.coast import islets_of, surrounded
from vidya.ui.scene.ground.fields import MARGIN, Layer, inner
from vidya.ui.scene.ground.landscape import Landscape, Sources
from vidya.world.grids import highest_near
from vidya.world.mending import Area, area_of
from vidya.world.terrain import Ground

REACH = 12  # cells over which a change of ground can be seen
RIM = 3  # cells from a change within which `surrounded` can differ
DECORATED = 9  # the side of the square around a changed cell that is decorated anew


def reshape(landscape: Landscape, game: Game) -> Area | None:
    """Give the landscape the game's ground. Returns the area that changed, if any did."""
    before, landscape.ground = landscape.ground, game.ground
    if before is game.ground or not (repainted := before != game.ground).any():
        return None
    changed = _follow_sources(landscape, game, repainted)
    area = area_of(*changed.nonzero()).grown(REACH, changed.shape)
    context = area.grown(REACH, changed.shape)
    part, rng = copy.copy(landscape), np.random.default_rng([game.seed, landscape.edition])
    part.shape(Sources(*(grid[context.slices] for grid in landscape.sources)), rng, deserted=False)
    _take_shape(landscape, part, area, context)
    near = highest_near(changed[context.slices], DECORATED)
    landscape.decorations.take(part.decorations, context, near)
    landscape.lake_cells = (game.ground == Ground.LAKE.value).nonzero()
    landscape.edition += 1
    return area


def _follow_sources(landscape: Landscape, game: Game, repainted: Array) -> Array:
    """Returns a mask of the cells that changed, with all of any islet that was joined or made."""
    sources, cells, sea = landscape.sources, repainted.nonzero(), Ground.SEA.value
    lasting = game.state.life.world.cells["lasting"][cells]
    inner(sources.woods)[cells] = landscape.kind_sprites.wooded[lasting]
    inner(sources.crags)[cells] &= landscape.kind_sprites.rocky[lasting]

    crop = area_of(*cells).grown(2 * RIM, repainted.shape)
    with_margin = Area(crop.left, crop.top, crop.right + 2 * MARGIN, crop.bottom + 2 * MARGIN)
    ground = surrounded(game.ground[crop.slices], sources.drifts[with_margin.slices])
    area = area_of(*cells).moved(MARGIN, MARGIN).grown(RIM, sources.ground.shape)
    ground, before = ground[area.within(with_margin).slices], sources.ground[area.slices].copy()
    sources.ground[area.slices] = ground

    changed = np.pad(repainted, MARGIN)
    if ((ground == sea) != (before == sea)).any():
        islets = islets_of(sources.ground)
        changed |= islets != sources.islets
        sources.islets[:] = islets
    return changed


def _take_shape(whole: Landscape, part: Landscape, area: Area, context: Area) -> None:
    """`part` was shaped over `context`, and is right within `area`."""
    inside, detail = area.within(context), whole.detail

    def patched(layer: Layer, new: Layer) -> Layer:
        layer.fields[area.scaled(detail).slices] = new.fields[inside.scaled(detail).slices]
        if np.array_equal(layer.needed[area.slices], new.needed[inside.slices]):
            return layer
        layer.needed[area.slices] = new.needed[inside.slices]
        return Layer.over(layer.fields, layer.needed)

    whole.land, whole.sea = patched(whole.land, part.land), patched(whole.sea, part.sea)
    whole.lakes, whole.bluffs = patched(whole.lakes, part.lakes), patched(whole.bluffs, part.bluffs)
    old, new = ((*each.coast, each.openness, each.hearts) for each in (whole, part))
    for grid, patch in zip(old, new, strict=True):
        grid[area.slices] = patch[inside.slices]
