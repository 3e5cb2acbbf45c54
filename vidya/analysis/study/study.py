"""`Study`: the stages of a Jiva's GA, one at a time."""

from enum import IntEnum

import numpy as np

from vidya.analysis.study.generations import Brood, Population, Tally, diversity_of
from vidya.analysis.study.studied_mind import StudiedMind
from vidya.core.records import Array
from vidya.errors import as_pair, check_type, whole_number
from vidya.files.sections import MAX_TICKS
from vidya.game.game import Game
from vidya.game.views.jivas import XY, StepView, VidyaAnswer
from vidya.mind.square import SWAP
from vidya.mind.state import MAX_F, MAX_PS, MindRules, Verdict

MIN_PS = 2


class Stage(IntEnum):
    START = 0  # a first population, not yet scored
    SCORE = 1
    SELECT = 2
    CROSS = 3
    MUTATE = 4
    REPLACE = 5


class Study:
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
        """From the Jiva's real population, or from new random cells. PS and F stay as they are."""
        studied, ps, f = self._studied, self.ps, self.f
        if at_random:
            studied.scatter()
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
        """Score again with a cell in the weakest candidate's place, and follow its descendants.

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
            self._children = brood.mutated if Stage.MUTATE in self.stages else None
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
        self.population = Population(
            studied.cells_of(candidates["spot"]),
            candidates["score"].copy(),
            candidates["reachable"].copy(),
            int(studied.decision.chosen),
            self._heritage(),
        )

    def _heritage(self) -> Array:
        """A gene that has been overwritten since it was bred is no heir."""
        candidates, advice = self._studied.candidates, self._studied.decision.advice
        heritage = np.zeros((len(candidates), 2), bool)
        genes, inherited = (part[: len(candidates)] for part in self._inherited)
        heritage[: len(genes)] = inherited & (candidates["gene"][: len(genes)] == genes)[:, None]
        if advice.verdict not in (Verdict.NONE, Verdict.UNREACHABLE):
            heritage[np.argmax(candidates["spot"] == advice.spot)] = True
        return heritage

    def _tally(self) -> None:
        population, (x, y) = self.population, (self.population.cells - self.corner).T
        scores = np.where(population.reachable, self.heat[y, x], population.scores)
        self.history[self.generation :] = [
            Tally(
                self.generation,
                self.ps,
                self.f,
                float(scores.max()),
                float(scores.mean()),
                diversity_of(population.cells),
                diversity_of(population.cells if self._children is None else self._children),
                int(population.heirs.sum()),
                float(np.nanmax(self.heat)),
            )
        ]

    def _breed(self) -> None:
        """The kernel makes one whole child after another. The stages reveal what it noted."""
        studied, frame = self._studied, self._studied.decision.frame
        self._bred, noted = studied.breed()
        noted = noted if studied.rules.breed else noted[:1]
        givers = ("father", "mother") if frame & SWAP else ("mother", "father")
        parents = np.column_stack([noted[giver] for giver in givers])
        self.brood = Brood(
            parents=parents,
            crossed=studied.cells_of(noted["crossed"], frame),
            mutated=studied.cells_of(noted["mutated"], frame),
            mutants=noted["mutated"] != noted["crossed"],
            heritage=np.take_along_axis(self.population.heritage, parents, 0),
            survivors=np.sort(np.unique(noted["mutated"], return_index=True)[1]),
            cells=studied.cells_of(self._bred, frame),
        )
