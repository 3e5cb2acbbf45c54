"""Everything in view that moves: Jivas, animals, and what befalls them."""

import numpy as np

from vidya.core.records import Array
from vidya.ui.play.camera import Region
from vidya.ui.play.play import Play
from vidya.ui.scene.beings.animals import Herds, herds_in
from vidya.ui.scene.beings.jivas import BODY, JivaFigures
from vidya.ui.scene.beings.separation import Separation
from vidya.ui.scene.effects.events import EventEffects
from vidya.ui.scene.effects.gossip import Gossip
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.sprites.figures import NO_FIGURES, OPACITY, SCALE, X, Y, by_depth
from vidya.ui.scene.static_layer import StaticLayer

DOLL_ZOOM, THRONG_ZOOM = 10, 5  # points to a cell, below which Jivas stop shrinking with the map
THRONG = 120  # with more Jivas in view, each is one sprite
GHOST = 0.64  # the opacity with which a hidden Jiva, or a menace, shows through a canopy


class MovingLayer:
    """Once posed, `jivas` has a figure for each of `folk`, and `animals` for each of `herds`."""

    def __init__(self, play: Play, landscape: Landscape, setting: StaticLayer) -> None:
        self._play, self._wardrobe, self._setting = play, landscape.wardrobe, setting
        self._moments, self._gossip = EventEffects(play.game), Gossip(landscape)
        self._elbows = Separation()
        self.herds: Herds | None = None  # there are none while they are specks

    def read(self) -> None:
        """Catch up with the game's Jivas and events."""
        game, seconds = self._play.game, self._play.seconds
        self.folk = JivaFigures(game, self._wardrobe)
        self._elbows.spread(list(self.folk.rows), self.folk.walkers.arrived)
        self._gossip.hear(self._moments.read(seconds), game.kinds, seconds)

    def gather(self, region: Region) -> None:
        """Find the animals in view, and who stands behind the setting."""
        self.herds = herds_in(region, self._play.game, self._wardrobe)
        self._lurking = self.herds.menacing & self._setting.veils(self.herds.walkers.arrived)
        self._hidden = self._setting.veils(self.folk.walkers.arrived)

    def pose(self, region: Region, elapsed: float) -> None:
        """For a frame that is `elapsed` seconds after the last."""
        play, folk, now = self._play, self.folk, self._play.pace.now
        self.animals = self.herds.walkers.at(now) if self.herds else NO_FIGURES
        self.jivas = figures = folk.walkers.at(now)
        self._elbows.ease(elapsed)
        figures[:, X] += self._elbows.lags
        self._setting.detours.steer(figures)
        self._setting.detours.steer(self.animals)
        self._seen = region.holds(figures[:, X], figures[:, Y])
        throng = np.count_nonzero(self._seen) > THRONG
        figures[:, SCALE] *= max(1, (THRONG_ZOOM if throng else DOLL_ZOOM) / play.camera.zoom)
        if throng:
            self._dolls = figures[:, None]
        else:
            bearing = folk.bearing(play.seconds)
            self._moments.act(bearing, folk.rows, play.seconds)
            self._dolls = folk.dolls(figures, bearing)

    def layers(self) -> list[Array]:
        """Its figures among those of the setting, from back to front."""
        seconds, moments, setting = self._play.seconds, self._moments, self._setting
        jivas = _flattened(self._dolls[self._seen])
        standing = np.concatenate([setting.standing, *moments.cairns(seconds), self.animals, jivas])
        aloft = self._gossip.figures(self.jivas, self.folk.rows, seconds)
        particles = moments.particles.at(seconds)
        return [by_depth(standing), self._ghosts(), particles, setting.falling, *aloft]

    def body_of(self, jiva: int) -> Array:
        """Its parts, without the shadow."""
        return self._dolls[self.folk.rows[jiva], BODY] if jiva in self.folk.rows else NO_FIGURES

    def _ghosts(self) -> Array:
        if not self.herds:
            return NO_FIGURES
        jivas = _flattened(self._dolls[self._hidden, BODY])
        ghosts = by_depth(np.concatenate([self.animals[self._lurking], jivas]))
        ghosts[:, OPACITY] = GHOST
        return ghosts


def _flattened(dolls: Array) -> Array:
    return dolls.reshape(-1, dolls.shape[-1])
