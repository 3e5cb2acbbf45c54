"""`Study`: the stages of a Jiva's GA, one at a time."""

from enum import IntEnum

import numpy as np

from vidya.analysis.study.generations import Brood, Population, Tally, diversity_of
from vidya.analysis.study.studied_mind import StudiedMind
from vidya.core.pictured import Pictured
from vidya.core.records import Array
from vidya.errors import as_pair, check_type, whole_number
from vidya.files.sections import MAX_TICKS
from vidya.game.game import Game
from vidya.game.views.jivas import XY, StepView, VidyaAnswer
from vidya.mind.square import SWAP
from vidya.mind.state import FIRST_NAMED, MAX_F, MAX_PS, Crossover, MindRules, Verdict

MIN_PS = 2
SMALL_PS = 16  # so few random cells seldom include the best, which leaves it to be bred


class Stage(IntEnum):
    START = 0  # a first population, not yet scored
    SCORE = 1
    SELECT = 2
    CROSS = 3
    MUTATE = 4
    REPLACE = 5


class Study(Pictured):
    """A copy of a living Jiva, of any clan, that meets its present situation again and again.

    It never acts, so no score is requalified and no belief changes. The game is left untouched.
    `heat` covers its sight, as [y, x] from the cell `corner`.
    """

    stage: Stage  # the last one done
    generation: int  # counted from the study's start
    population: Population
    brood: Brood | None  # once the stage after SCORE is done
    heat: Array  # each cell's score, or NaN if it is out of reach
    history: list[Tally]
    vidya: VidyaAnswer | None  # the latest, as it was weighed
    vidya_generation: int
    scattered: bool  # it was started from random cells
    _genes: Array  # of the population
    _children: Array | None  # the cells that this generation was bred on
    _suggestion: XY | None  # only during the generation that it was given to

    def __init__(self, game: Game, jiva: int) -> None:
        check_type("The game", game, Game, "a Game")
        self._studied = studied = StudiedMind(game, jiva)
        self.jiva, self.scenario = studied.jiva, studied.scenario
        self.sight = game.sight(jiva)
        self.corner = self.sight.corner
        self.situation = studied.decision_view()  # what the Jiva would decide now
        self.stages = [Stage.SCORE]  # of each generation, for this kind of mind
        if studied.decision.from_ga:
            self.stages = list(Stage)[1:] if studied.rules.breed else [Stage.SCORE, Stage.REPLACE]
        self.restart()

    def __repr__(self) -> str:
        best = self.population.scores[self.population.best]
        return (
            f"<Study of {self.jiva.name}, PS {self.ps:,}, F {self.f}: generation"
            f" {self.generation:,}, {self.stage.name.lower()}, best {best:.2f}>"
        )

    @property
    def ps(self) -> int:
        return int(self._studied.rules.ps)

    @property
    def f(self) -> int:
        return int(self._studied.rules.f)

    @property
    def next_stage(self) -> Stage:
        return next((stage for stage in self.stages if stage > self.stage), Stage.SCORE)

    def restart(self, at_random: bool = False) -> None:
        """From the Jiva's real population, or from new random cells. PS and F stay as they are.

        With random cells the copy also forgets its landmarks and places, which would join them.
        """
        studied, ps, f = self._studied, self.ps, self.f
        if at_random:
            studied.start_afresh()
        else:
            studied.reset()
        if at_random or (ps, f) != (self.ps, self.f):
            studied.resize(ps, f)
            studied.decide(None)
        self.stage, self.generation, self.history = Stage.START, 0, []
        self.vidya, self.vidya_generation, self.scattered = None, 0, at_random
        self._children = None
        self._forget_heirs()
        self._read_scores()

    def step(self) -> Stage:
        """Do the next stage, and return it."""
        stage = self.next_stage
        if self.stage == Stage.START:
            self._tally()
        elif stage == Stage.SCORE:
            self._move_on()
            self._score()
        elif self.stage == Stage.SCORE:
            self._breed()
        self.stage = stage
        return stage

    def run(self, generations: int = 1) -> None:
        """Step on until so many more generations have been scored."""
        for _ in range(whole_number("The number of generations", generations, MAX_TICKS)):
            while self.step() != Stage.SCORE:
                pass

    def change(self, ps: int | None = None, f: int | None = None) -> None:
        """Score again with another PS or F. Any breeding under way is finished first."""
        ps = whole_number("PS", self.ps if ps is None else ps, MAX_PS, MIN_PS)
        f = whole_number("F", self.f if f is None else f, MAX_F, 1)
        self._finish_breeding()
        self._studied.resize(ps, f)
        self._score()

    def give_vidya(self, cell: XY) -> VidyaAnswer:
        """Score again with a cell in the weakest offset's place, and follow its descendants.

        Any breeding under way is finished first. Trust's bonus lasts for this generation.
        """
        cell = self._checked(cell)
        self._finish_breeding()
        self._forget_heirs()
        self._suggestion, self.vidya_generation = cell, self.generation
        self._score()
        assert self.vidya is not None
        return self.vidya

    def plan(self, cell: XY, f: int | None = None) -> list[StepView]:
        """The imagined steps whose gains add up to a cell's score. Empty if out of reach."""
        return self._studied.plan(self._rules(f), self._checked(cell))

    def plan_of(self, candidate: int) -> list[StepView]:
        """The plan of one of the population. A place's counts its thing, beyond its cell."""
        population = self.population
        index = whole_number("The candidate's index", candidate, len(population.cells) - 1)
        if index in population.named and population.reachable[index]:
            return self._studied.plan_of(self._studied.rules, self._genes[index])
        return self.plan(population.cells[index]) if population.reachable[index] else []

    def best_plan(self, f: int | None = None) -> list[StepView]:
        """The plan of the best cell in sight, at this F or another. Of equals, the nearest."""
        heat = self._studied.heat(self._rules(f))
        cells = np.argwhere(heat == np.nanmax(heat))[:, ::-1] + self.corner
        x, y = cells[np.hypot(*(cells - self.jiva.cell).T).argmin()].tolist()
        return self.plan((x, y), f)

    def _rules(self, f: int | None) -> MindRules:
        studied = self._studied
        return (
            studied.rules
            if f is None
            else studied.rules_for(self.ps, whole_number("F", f, MAX_F, 1))
        )

    def _checked(self, cell: XY) -> XY:
        x, y = as_pair(cell)
        (left, top), span = self.corner, 2 * self.jiva.sight
        return (
            whole_number(f"The x of a cell in {self.jiva.name}'s sight", x, left + span, left),
            whole_number(f"The y of a cell in {self.jiva.name}'s sight", y, top + span, top),
        )

    def _forget_heirs(self) -> None:
        self._suggestion = None
        self._inherited = np.zeros(0, np.int16), np.zeros((0, 2), bool)  # genes, and heritage

    def _finish_breeding(self) -> None:
        if self.stage > Stage.SCORE:
            self._move_on()

    def _move_on(self) -> None:
        self._studied.move_on(self._bred if self.brood else None)
        if brood := self.brood:
            self._inherited = self._bred[: len(brood.survivors)], brood.heritage[brood.survivors]
            bred = Stage.MUTATE in self.stages
            self._children = brood.mutated[~brood.dormant] if bred else None
        self._suggestion = None
        self.generation += 1

    def _score(self) -> None:
        self._studied.decide(self._suggestion)
        if self._suggestion:
            self.vidya = self._studied.decision_view().answer
        self.stage = Stage.SCORE
        self._read_scores()
        self._tally()

    def _read_scores(self) -> None:
        studied, candidates = self._studied, self._studied.candidates
        self.heat, self.brood = studied.heat(studied.rules), None
        self._genes = candidates["gene"].copy()
        self.population = Population(
            studied.cells_of(candidates["spot"]),
            candidates["score"].copy(),
            candidates["reachable"].copy(),
            int(studied.decision.chosen),
            self._heritage(),
            studied.named_among(self._genes),
            studied.dormant_among(self._genes),
        )

    def _vidya_seat(self) -> int | None:
        """A landmark or a place may share its cell."""
        candidates, advice = self._studied.candidates, self._studied.decision.advice
        if advice.verdict in (Verdict.NONE, Verdict.UNREACHABLE):
            return None
        return int(np.argmax((candidates["spot"] == advice.spot) & (self._genes < FIRST_NAMED)))

    def _heritage(self) -> Array:
        """A gene that has been overwritten since it was bred is no heir."""
        heritage = np.zeros((len(self._genes), 2), bool)
        genes, inherited = (part[: len(heritage)] for part in self._inherited)
        heritage[: len(genes)] = inherited & (self._genes[: len(genes)] == genes)[:, None]
        if (seat := self._vidya_seat()) is not None:
            heritage[seat] = True
        return heritage

    def _tally(self) -> None:
        population, awake = self.population, ~self.population.dormant
        cells, scores = population.cells[awake], population.scores.copy()
        if (seat := self._vidya_seat()) is not None:
            x, y = population.cells[seat] - self.corner
            scores[seat] = self.heat[y, x]
        best = float(scores[population.reachable].max())
        self.history[self.generation :] = [
            Tally(
                self.generation,
                self.ps,
                self.f,
                best,
                float(scores[awake].mean()),
                diversity_of(cells),
                diversity_of(cells if self._children is None else self._children),
                int(population.heirs.sum()),
                max(float(np.nanmax(self.heat)), best),
            )
        ]

    def _breed(self) -> None:
        """The kernel makes one whole child after another. The stages reveal what it noted."""
        studied, frame = self._studied, self._studied.decision.frame
        self._bred, noted, kept = studied.breed()
        givers = ("father", "mother") if frame & SWAP else ("mother", "father")
        parents = np.column_stack([noted[giver] for giver in givers])
        crossed, mutated = (studied.cells_of(noted[when], frame) for when in ("crossed", "mutated"))
        heritage = np.take_along_axis(self.population.heritage, parents, 0)
        if studied.rules.crossover != Crossover.XY:  # either half may owe to either parent
            heritage[kept:] = self.population.heirs[parents[kept:]].any(axis=1, keepdims=True)
        # A landmark owes its cell to no parent that stood elsewhere.
        unmoved = crossed[:kept] == self.population.cells[parents[:kept, 0]]
        heritage[:kept] &= unmoved.all(axis=1, keepdims=True)
        self.brood = Brood(
            kept=kept,
            mates=studied.cells_of(studied.candidates["gene"], frame),
            parents=parents,
            crossed=crossed,
            mutated=mutated,
            mutants=(mutated != crossed).any(axis=1),
            heritage=heritage,
            survivors=np.sort(np.unique(noted["mutated"], return_index=True)[1]),
            cells=studied.cells_of(self._bred, frame),
            named=studied.named_among(self._bred),
            dormant=studied.dormant_among(self._bred),
        )
