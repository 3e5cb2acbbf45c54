"""Everything in view that moves: Jivas, animals, and what befalls them."""

import numpy as np

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.ui.play.camera import Region
from vidya.ui.play.play import Play
from vidya.ui.scene.beings.jivas import BODY, JivaFigures
from vidya.ui.scene.beings.walkers import Herds, Separation, herds_in
from vidya.ui.scene.effects.events import EventEffects
from vidya.ui.scene.effects.particles import Gossip
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.props.static_layer import StaticLayer
from vidya.ui.scene.sprites.figures import NO_FIGURES, OPACITY, SCALE, X, Y, by_depth

# Points to a cell, below which Jivas stop shrinking with the map.
OWN_ZOOM, LEGIBLE_ZOOM, THRONG_ZOOM = 13, 9, 5
MOST_ENLARGED = 32  # a larger clan of the player's is drawn like any other
THRONG = 120  # with more Jivas in view, each is one sprite
GHOST = 0.64  # the opacity with which a hidden Jiva, or a menace, shows through a canopy


class MovingLayer:
    """Once posed, `jivas` and `animals` have a row for each of `jiva_figures` and of `herds`."""

    def __init__(self, play: Play, landscape: Landscape, static: StaticLayer) -> None:
        self._play, self._kind_sprites, self._static = play, landscape.kind_sprites, static
        self._moments, self._gossip = EventEffects(play.game), Gossip(landscape)
        self._separation = Separation()
        self.herds: Herds | None = None  # there are none while they are dots

    def read(self) -> None:
        """Catch up with the game's Jivas and events."""
        game, seconds = self._play.game, self._play.seconds
        self.jiva_figures = JivaFigures(game, self._kind_sprites)
        self._own = self.jiva_figures.jivas["clan"] == PLAYER
        self._own &= np.count_nonzero(self._own) <= MOST_ENLARGED
        self._separation.spread(list(self.jiva_figures.rows), self.jiva_figures.walkers.arrived)
        self._gossip.hear(self._moments.read(seconds), game.kinds, seconds)

    def gather(self, region: Region) -> None:
        """Find the animals in view, and who stands behind a tree or a hut."""
        self.herds = herds_in(region, self._play.game, self._kind_sprites)
        self._lurking = self.herds.menacing & self._static.veils(self.herds.walkers.arrived)
        self._hidden = self._static.veils(self.jiva_figures.walkers.arrived)

    def pose(self, region: Region, elapsed: float) -> None:
        """For a frame that is `elapsed` seconds after the last."""
        play, jiva_figures, now = self._play, self.jiva_figures, self._play.pace.now
        self.animals = self.herds.walkers.at(now) if self.herds else NO_FIGURES
        self.jivas = figures = jiva_figures.walkers.at(now)
        self._separation.ease(elapsed)
        figures[:, X] += self._separation.lags
        self._static.detours.steer(figures)
        self._static.detours.steer(self.animals)
        self._seen = region.holds(figures[:, X], figures[:, Y])
        throng = np.count_nonzero(self._seen) > THRONG
        if play.camera.zoom < OWN_ZOOM:
            least = np.where(self._own, OWN_ZOOM, THRONG_ZOOM if throng else LEGIBLE_ZOOM)
            figures[:, SCALE] *= np.maximum(1, least / play.camera.zoom)
        if throng:
            self._parts = figures[:, None]
        else:
            bearing = jiva_figures.bearing(play.seconds)
            self._moments.act(bearing, jiva_figures.rows, play.seconds)
            self._parts = jiva_figures.parts(figures, bearing)

    def layers(self) -> list[Array]:
        """Its figures among those of the static layer, from back to front."""
        seconds, moments, static = self._play.seconds, self._moments, self._static
        jivas = _flattened(self._parts[self._seen])
        standing = np.concatenate([static.standing, *moments.cairns(seconds), self.animals, jivas])
        aloft = self._gossip.figures(self.jivas, self.jiva_figures.rows, seconds)
        particles = moments.particles.at(seconds)
        return [by_depth(standing), self._ghosts(), particles, *aloft]

    def body_of(self, jiva: int) -> Array:
        """Its parts, without the shadow."""
        return (
            self._parts[self.jiva_figures.rows[jiva], BODY]
            if jiva in self.jiva_figures.rows
            else NO_FIGURES
        )

    def _ghosts(self) -> Array:
        if not self.herds:
            return NO_FIGURES
        jivas = _flattened(self._parts[self._hidden, BODY])
        ghosts = by_depth(np.concatenate([self.animals[self._lurking], jivas]))
        ghosts[:, OPACITY] = GHOST * (ghosts[:, OPACITY] > 0)
        return ghosts


def _flattened(parts: Array) -> Array:
    return parts.reshape(-1, parts.shape[-1])
