"""Jivas sent toward what they cannot see yet, each of whom will need a second vidya."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.views.jivas import XY, JivaView
from vidya.mind.state import Verdict
from vidya.ui.play.aim import Aim, Prospect
from vidya.ui.play.secrets import CAMP, Secrets
from vidya.ui.words import errands as words
from vidya.ui.words.errands import Notice
from vidya.ui.words.hunches import is_doubted
from vidya.ui.words.mind import Odds, prospect
from vidya.ui.words.seasons import is_silent
from vidya.ui.words.things import verb_of

ASTRAY = 8  # cells lost since she was nearest
PATIENCE = 25 * TICKS_PER_SECOND  # without coming any nearer
MOST_TRIED = 3  # of the cells in her sight


@dataclass
class Errand:
    kind: str  # a look-alike, or CAMP
    goal: XY
    nearest: float  # that she has come, in cells
    gained: int  # the tick at which she did
    unpaid: bool = False  # the player has been told that the store is empty


class Sighting(NamedTuple):
    """She sees what she was sent toward, and a vidya at `cell` would take her there."""

    jiva: JivaView
    kind: str
    cell: XY
    odds: Odds
    reason: str
    hunch: Prospect | None = None  # of a vidya that would send her to look it over instead


class Errands:
    """A trial whose hints lead its Jivas asks for the second vidya by itself."""

    def __init__(self, game: Game, secrets: Secrets) -> None:
        self._game, self._secrets = game, secrets
        self._kept = not any(row.leads for row in game.scenario.hints.values())
        self._errands: dict[int, Errand] = {}  # by Jiva
        self._trying: dict[int, str] = {}  # the look-alike that a Jiva has agreed to try
        self._looking: dict[int, XY] = {}  # the cell from which one has agreed to look one over
        self.sighting: Sighting | None = None  # that waits for the player's answer

    def note_vidya(self, jiva: JivaView, aimed: XY, toward: XY | None) -> None:
        """It ends her errand. One that she follows `toward` something far begins another."""
        self._errands.pop(jiva.id, None)
        if self._game.vidyas < 1:
            self.sighting = None
        game, secrets = self._game, self._secrets
        decision = game.decision(jiva.id)
        self._trying.pop(jiva.id, None)
        if (
            decision
            and decision.answer
            and decision.answer.followed
            and secrets.find(decision.answer.kind)
        ):
            self._trying[jiva.id] = decision.answer.kind
        self._looking.pop(jiva.id, None)
        if is_off_to_look(game, jiva.id):
            self._looking[jiva.id] = aimed
        if not (toward and self._kept):
            return
        kind = CAMP if toward == secrets.camp else game.kinds[game.kind_map()[toward[::-1]]]
        if not (secrets.in_camp(aimed) if kind == CAMP else aimed == toward):
            self._errands[jiva.id] = Errand(kind, toward, math.dist(jiva.cell, toward), game.tick)

    def ask_about(self, aim: Aim, cell: XY) -> Sighting | None:
        """A click on a look-alike that she could try or look over asks the player which."""
        kind = self._secrets.look_at(cell)
        sighting = self._sighting_at(aim.jiva, kind, cell) if kind and self._kept else None
        if sighting and sighting.hunch:
            self.sighting = sighting
            return sighting
        return None

    def update(self, clan: list[JivaView]) -> list[Notice]:
        """It may set `sighting`. Returns what to say of errands that are going wrong."""
        living, notices = {jiva.id: jiva for jiva in clan}, []
        for number, errand in list(self._errands.items()):
            if number not in living or not self._still_matters(living[number], errand):
                del self._errands[number]
            elif self.sighting is None:
                notices.append(self._review(living[number], errand))
        for number, kind in list(self._trying.items()):
            notices.append(self._review_trying(number, living.get(number), kind))
        for number, cell in list(self._looking.items()):
            notices.append(self._review_looking(number, living.get(number), cell))
        return list(filter(None, notices))

    def _review_looking(self, number: int, jiva: JivaView | None, cell: XY) -> Notice | None:
        """Say once why she has chosen something else before giving her hunch."""
        game = self._game
        if jiva and is_off_to_look(game, number):
            return None
        del self._looking[number]
        if (
            jiva
            and (kind := game.look_beside(number, cell))
            and (decision := game.decision(number))
        ):
            return words.gave_no_hunch(game, jiva, kind, decision)
        return None

    def _review_trying(self, number: int, jiva: JivaView | None, kind: str) -> Notice | None:
        """Say once why she has chosen something else before trying it."""
        decision = jiva and self._game.decision(number)
        if decision and decision.plan[0].kind == kind:
            return None
        del self._trying[number]
        if not (jiva and decision) or self._game.beliefs(number)[kind].evidence:
            return None
        return words.put_off(self._game, jiva, kind, decision)

    def _still_matters(self, jiva: JivaView, errand: Errand) -> bool:
        game, secrets = self._game, self._secrets
        if game.over or is_silent(game):
            return False
        if errand.kind == CAMP:
            return secrets.can_be_called(jiva.id)
        decision = game.decision(jiva.id)
        going = decision is not None and decision.plan[0].kind == errand.kind
        hopes = (look.kind for puzzle in secrets.pressing for look in puzzle.hopes)
        return errand.kind in hopes and not going

    def _review(self, jiva: JivaView, errand: Errand) -> Notice | None:
        game, gap = self._game, math.dist(jiva.cell, errand.goal)
        if gap < errand.nearest:
            errand.nearest, errand.gained = gap, game.tick
        if is_off_to_look(game, jiva.id):  # the question waits for her hunch
            return None
        if game.vidyas < 1 and jiva.sees(errand.goal):
            told, errand.unpaid = errand.unpaid, True
            return None if told else words.seen_with_no_vidya(game, jiva, errand.kind)
        if game.vidyas >= 1 and (sighting := self._sighting(jiva, errand)):
            self.sighting = sighting
            del self._errands[jiva.id]
        elif gap > errand.nearest + ASTRAY or game.tick > errand.gained + PATIENCE:
            del self._errands[jiva.id]
            found = self._secrets.find(errand.kind)
            doubted = found and is_doubted(*found)
            return None if doubted else words.turned_aside(game, jiva, errand.kind)
        return None

    def _sighting(self, jiva: JivaView, errand: Errand) -> Sighting | None:
        cells = self._cells_seen(jiva, errand)[:MOST_TRIED]
        return next(filter(None, (self._sighting_at(jiva, errand.kind, at) for at in cells)), None)

    def _sighting_at(self, jiva: JivaView, kind: str, cell: XY) -> Sighting | None:
        """What she cannot walk to, or cannot make out, does not count as seen."""
        answer = rehearse_vidya(self._game, jiva.id, cell).answer
        if not answer or answer.verdict == Verdict.UNREACHABLE or kind not in (CAMP, answer.kind):
            return None
        odds, reason = self._secrets.allow_for_shunning(jiva.id, kind, *prospect(answer))
        aim = Aim(self._game, jiva)
        side = aim.side_of(cell, kind) if kind != CAMP else None
        return Sighting(jiva, kind, cell, odds, reason, side and aim.at(side))

    def _cells_seen(self, jiva: JivaView, errand: Errand) -> list[XY]:
        """The best first."""
        if errand.kind == CAMP:
            seen = jiva.sees(errand.goal)
            return self._secrets.calling_cells(Aim(self._game, jiva)) if seen else []
        return self._secrets.seen_by(jiva, errand.kind)


def is_off_to_look(game: Game, jiva: int) -> bool:
    """Whether a vidya is taking her to look a look-alike over."""
    decision = game.decision(jiva)
    if not (decision and decision.answer and decision.answer.followed):
        return False
    bare = not verb_of(game.scenario, decision.answer.kind)
    return bare and game.look_beside(jiva, decision.answer.cell) is not None
