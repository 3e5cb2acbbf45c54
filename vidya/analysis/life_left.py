"""How long each Jiva has to live if nothing changes, and what it would die of."""

import math
from collections import Counter
from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.jivas.traits import drain_of
from vidya.beings.state import Cause, Doing
from vidya.game.fauna import animals_near
from vidya.game.game import Game
from vidya.game.views.jivas import EventView, JivaView
from vidya.scenario.schema import Scenario
from vidya.world.state import Vital

EMPTY_NEEDS = {Vital.HYDRATION: Cause.THIRST, Vital.ENERGY: Cause.HUNGER}
BLOWS = (Happening.BITTEN, Happening.SICKENED)
# Any other cause takes vitality steadily, at a rate that is learnt by watching.
UNSTEADY = {*EMPTY_NEEDS.values(), Cause.POISON, Cause.BITE, Cause.HUNT, Cause.AGE}
SAMPLE_TICKS, SAMPLES = 10, 5
FATAL_BITES = 2  # a Jiva that can take more usually gets away
STRIKING_RANGE, PACK = 4, 8  # cells, and the most animals within them that are looked at
BITE_TICKS = 50  # that each bite is reckoned to take


class Peril(NamedTuple):
    ticks: float
    cause: Cause
    kind: str = ""  # the animal, if it is one


class Reading(NamedTuple):
    tick: int
    jiva: JivaView
    losses: tuple[float, ...]  # of vitality a tick, in the latest samples


def man_eaters(scenario: Scenario) -> dict[str, float]:
    """The species that hunt Jivas, with the vitality that a bite takes."""
    rows = scenario.species.items()
    return {name: row.bite for name, row in rows if "jiva" in row.hunts and row.bite > 0}


class LifeWatch:
    def __init__(self, game: Game) -> None:
        self._game, self._bites = game, man_eaters(game.scenario)
        self._readings: dict[int, Reading] = {}
        self._blows: Counter[int] = Counter()  # vitality lost to them since each one's reading

    def perils(self, events: list[EventView], jivas: list[JivaView]) -> dict[int, Peril]:
        """The soonest death of each. `events` are those since the last call."""
        tick, drains = self._game.tick, {jiva.id: self._drains_of(jiva) for jiva in jivas}
        for event in events:
            if event.what in BLOWS and event.jiva in self._readings:
                self._blows[event.jiva] += round(event.amount)
        self._readings = {
            jiva.id: self._read(jiva, tick, drains[jiva.id][Vital.VITALITY]) for jiva in jivas
        }
        return {jiva.id: self._soonest(jiva, drains[jiva.id]) for jiva in jivas}

    def _drains_of(self, jiva: JivaView) -> list[float]:
        life = self._game.state.life
        row = life.jivas[self._game.slot_of(jiva.id)]
        return [drain_of(life, row, vital) for vital in Vital]

    def _read(self, jiva: JivaView, tick: int, usual: float) -> Reading:
        last = self._readings.get(jiva.id) or Reading(tick, jiva, (usual,) * SAMPLES)
        if tick - last.tick < SAMPLE_TICKS:
            return last
        lost = last.jiva.vitality - jiva.vitality - self._blows.pop(jiva.id, 0)
        if self._is_failing(jiva) or self._is_failing(last.jiva):
            return Reading(tick, jiva, last.losses)
        return Reading(tick, jiva, (*last.losses[1:], lost / (tick - last.tick)))

    def _is_failing(self, jiva: JivaView) -> bool:
        """Whether an empty need or old age is taking vitality, which hides any steady loss."""
        body = self._game.scenario_of(jiva.clan).body
        ceiling = body.full * (body.lifespan - jiva.age) / body.decline
        return min(jiva.levels) <= 0 or jiva.vitality > ceiling - 0.01

    def _soonest(self, jiva: JivaView, drains: list[float]) -> Peril:
        age = Peril(self._game.scenario_of(jiva.clan).body.lifespan - jiva.age, Cause.AGE)
        return min(self._wasting(jiva, drains), age, *self._attacks(jiva))

    def _wasting(self, jiva: JivaView, drains: list[float]) -> Peril:
        """By the steady loss, to which each need adds once it is empty."""
        # The second least, so that neither a meal nor a few knocks pass for steady.
        steady = max(0.0, sorted(self._readings[jiva.id].losses)[1])
        failing, levels = self._game.scenario_of(jiva.clan).body.failing_drain, jiva.levels
        empties = sorted(
            (_lasts(levels[vital], drains[vital]), cause) for vital, cause in EMPTY_NEEDS.items()
        )
        reserve, rate = jiva.vitality, steady
        for empty, _ in empties:
            if empty < _lasts(reserve, rate):
                reserve, rate = reserve + failing * empty, rate + failing
        ticks = _lasts(reserve, rate)
        if ticks == math.inf:
            return Peril(ticks, Cause.WEAKNESS)
        mostly_steady = steady * ticks > jiva.vitality / 2
        return Peril(ticks, self._steady_cause(jiva) if mostly_steady else empties[0][1])

    def _steady_cause(self, jiva: JivaView) -> Cause:
        latest = Cause(self._game.state.life.jivas["cause"][self._game.slot_of(jiva.id)])
        return Cause.WEAKNESS if latest in UNSTEADY else latest

    def _attacks(self, jiva: JivaView) -> list[Peril]:
        return [
            Peril(BITE_TICKS * math.ceil(jiva.vitality / bite), Cause.BITE, name)
            for name, bite in self._bites.items()
            if jiva.vitality <= FATAL_BITES * bite
            and not jiva.guarded
            and self._is_hunted(jiva, name)
        ]

    def _is_hunted(self, jiva: JivaView, species: str) -> bool:
        near = animals_near(self._game, species, jiva.cell, STRIKING_RANGE, PACK)
        return any(animal.doing == Doing.HUNT for animal in near)


def _lasts(level: float, drain: float) -> float:
    return 0 if level <= 0 else level / drain if drain > 0 else math.inf
