"""A copy of a Jiva's mind, held in the situation in which it stands."""

from typing import Any

import numpy as np

from vidya.analysis.jiva_copy import copy_of_jiva, think_alone
from vidya.analysis.study import kernels
from vidya.beings.jivas.trust import bonus_for
from vidya.beings.state import PLAYER, rules_of
from vidya.core.records import Array, Rows
from vidya.game.game import Game
from vidya.game.setup.tables import life_rules
from vidya.game.views.jivas import XY, DecisionView, StepView, view_decision
from vidya.mind.habits import Individual, view_individual
from vidya.mind.settings import link_functions
from vidya.mind.square import NO_SPOT, offset_of, spot_at
from vidya.mind.state import (
    FIRST_NAMED,
    UNREACHED,
    Candidate,
    DecisionRecord,
    MindRules,
    Minds,
    Mode,
    new_minds,
)
from vidya.mind.views import view_plan

OUT_OF_SIGHT = NO_SPOT + 1  # in the square's margin


def _forget_finds(minds: Minds) -> None:
    named = minds.heads["named"]
    named["held"] = named["migrant"] = False


class StudiedMind:
    """The Jiva looks once, so the game may go on."""

    def __init__(self, game: Game, jiva: int) -> None:
        self.jiva, self.scenario, self._names = (
            game.jiva(jiva),
            game.scenario_of(game.jiva(jiva).clan),
            game.kinds,
        )
        self._original = copy_of_jiva(game, jiva)
        start = self._original.state.life.minds.heads[0]
        start.decision.pending = False  # an unfinished action has nothing to teach
        # A decision looks around and may face home. With a suggestion and no places to face, it
        # does not turn again.
        self._life = life = copy_of_jiva(self._original, jiva).state.life
        _forget_finds(life.minds)
        think_alone(life, OUT_OF_SIGHT, 1)
        turned = life.minds.heads[0]
        start.heading_x, start.heading_y = turned.heading_x, turned.heading_y
        self._view, reach = life.scratch, np.arange(-self.jiva.sight, self.jiva.sight + 1)
        self._spots = spot_at(reach[None, :], reach[:, None]).astype(np.int16)
        self._reachable = self._view.steps[self._spots] != UNREACHED
        hears = self.jiva.clan == PLAYER
        self._bonus = float(bonus_for(rules_of(life, 0), life.jivas[0])) if hears else 0.0
        self._scored = Candidate.grid(1, self._spots.size)
        self.reset()

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        link_functions(self.rules, self.scenario.mind)

    def reset(self) -> None:
        """Go back to the Jiva's own rules and population."""
        life = copy_of_jiva(self._original, self.jiva.id).state.life
        self._minds, self.rules = life.minds, rules_of(life, 0).mind
        self._heads: Any = np.array(life.minds.heads)  # as each decision begins
        self.decide(None)

    @property
    def decision(self) -> DecisionRecord:
        return self._minds.heads[0].decision

    @property
    def candidates(self) -> Rows[Candidate]:
        return self._minds.candidates[0][: self.decision.candidate_count]

    @property
    def _genes(self) -> Array:
        return np.asarray(self._minds.genes[0, self._minds.ga_lists[0].newest, : self.rules.ps])

    def decision_view(self) -> DecisionView:
        view = view_decision(self._life._replace(minds=self._minds), 0, self._names)
        assert view is not None
        return view

    def rules_for(self, ps: int, f: int) -> MindRules:
        """With the thinking time that these cost."""
        mind = self.scenario.mind.model_copy(update={"ps": ps, "f": f})
        scenario = self.scenario.model_copy(update={"mind": mind})
        return life_rules(scenario, self._life.world.kinds).mind

    def decide(self, vidya: XY | None) -> None:
        """Score the population. Doing so again draws the same random numbers."""
        np.copyto(np.asarray(self._minds.heads), self._heads)
        suggestion = self.spot_of(vidya) if vidya else NO_SPOT
        if vidya is None:
            kernels.pass_over_whim(self._life._replace(minds=self._minds))
        kernels.choose(self._minds, self.rules, self._view, suggestion, self._bonus)
        self._heads["named"] = self._minds.heads["named"]  # what it saw of its places

    def breed(self) -> tuple[Array, Array, int]:
        """The next genes, for `move_on`, each one's `Birth`, and how many were kept as they are.

        Afterwards each candidate's gene is the offset that it mated as.
        """
        genes = np.zeros(self.rules.ps, np.int16)
        kept = kernels.breed(self._minds, self.rules, self._view, genes)
        return genes, np.array(self._view.births[: len(genes) if self.rules.breed else kept]), kept

    def move_on(self, genes: Array | None) -> None:
        """The next decision has these genes, if the mind keeps any, and new random numbers."""
        if genes is not None:
            self._genes[:] = genes
        for field in ("stream", "named"):
            self._heads[field] = self._minds.heads[field]

    def resize(self, ps: int, f: int) -> None:
        """A population loses its last genes, or gains random ones."""
        old, self.rules = self._minds, self.rules_for(ps, f)
        stored, old_ps = old.ga_lists[0].stored, old.ga_lists[0].ps
        if ps == old_ps:
            return
        blank = new_minds(1, self.rules, len(self._names), old.gas.shape[1], self.jiva.sight)
        self._minds = old._replace(genes=blank.genes, candidates=blank.candidates)
        old.ga_lists[0].ps, kept = ps, min(ps, old_ps)
        blank.genes[0, :stored, :kept] = old.genes[0, :stored, :kept]
        self._scatter(kept)

    def start_afresh(self) -> None:
        """Random cells only, and no landmarks or places to migrate into them."""
        _forget_finds(self._minds)
        self._scatter(0)

    def _scatter(self, kept: int) -> None:
        """All but the first `kept` genes become random cells."""
        if self.decision.from_ga or self.rules.mode == Mode.OWN:
            kernels.fill_up(self._minds, self._view, self._genes, kept)
        self.move_on(None)

    def heat(self, rules: MindRules) -> Array:
        """[y, x]: the score of every cell in its square, with NaN where the Jiva cannot go."""
        scores = self._score(rules, self._spots.ravel()).reshape(self._spots.shape)
        return np.where(self._reachable, scores, np.nan)

    def plan(self, rules: MindRules, cell: XY) -> list[StepView]:
        spot = self.spot_of(cell)
        return [] if self._view.steps[spot] == UNREACHED else self.plan_of(rules, spot)

    def plan_of(self, rules: MindRules, gene: int) -> list[StepView]:
        """Of a spot in reach, or of a landmark or a place that is awake."""
        self._score(rules, np.array([gene], np.int16))
        return view_plan(self._view, self._names, self.jiva.cell)

    def _score(self, rules: MindRules, spots: Array) -> Array:
        """As the candidates of a spare head, in no frame, so that the decision stays as it is."""
        heads = self._heads.copy()
        heads[0].decision.frame, heads[0].decision.need = 0, self.decision.need
        spare = self._minds._replace(heads=heads, candidates=self._scored)
        kernels.score(spare, rules, self._view, spots)
        return self._scored["score"][0, : len(spots)]

    def named_among(self, genes: Array) -> dict[int, Individual]:
        head, seats = self._minds.heads[0], np.flatnonzero(genes >= FIRST_NAMED).tolist()
        return {seat: view_individual(head, genes[seat], self._names) for seat in seats}

    def dormant_among(self, genes: Array) -> Array:
        return np.isin(genes, FIRST_NAMED + np.flatnonzero(self._view.named_spots == NO_SPOT))

    def spot_of(self, cell: XY) -> int:
        return spot_at(cell[0] - self.jiva.cell[0], cell[1] - self.jiva.cell[1])

    def cells_of(self, spots: Array, frame: int = 0) -> Array:
        """[spot, xy] on the map. Genes, in their frame, stop at the edge of a shrunken sight."""
        genes, spots = np.array(spots, np.int16), np.zeros(len(spots), np.int64)
        kernels.read_genes(int(frame), self._view, genes, spots)
        return np.asarray(np.column_stack(offset_of(spots)) + self.jiva.cell)
