"""What the window keeps of the seasons, the signs and the clan's lore."""

import math
from collections import Counter, deque
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from vidya.beings.events import OF_LESSONS
from vidya.beings.jivas.remedies import DESPERATE
from vidya.beings.state import PLAYER, Phase
from vidya.game.game import Game
from vidya.game.views.births import ChildChance
from vidya.game.views.jivas import XY, EventView, JivaView
from vidya.game.views.seasons import LessonView, LookView, SeasonView, SecretView
from vidya.game.views.strangers import StrangersView
from vidya.ui.play.aim import Aim
from vidya.ui.words.errands import can_call
from vidya.ui.words.lore import Footing, footing_of
from vidya.ui.words.mind import Odds
from vidya.ui.words.status import time_span

CAMP = ""  # in place of a kind
MOST_PRESSING = 3  # secrets that are marked on the map and under the portraits
GROVE = 5  # cells within which things alike count as one
SIGNS_KEPT = 12
LORE_TICKS = 10  # between readings of the lessons, if no event says that they have changed


class Puzzle(NamedTuple):
    """A secret, with the strike of the hardship that it answers."""

    secret: SecretView
    season: SeasonView

    @property
    def hopes(self) -> list[LookView]:
        """The look-alikes that may be the true one."""
        return [look for look in self.secret.looks if self.secret.proven in (None, look.kind)]


class Witness(Enum):
    ANIMAL = auto()
    WELL = auto()  # a rival who was the better for it
    ILL = auto()


class Sign(NamedTuple):
    witness: Witness
    kind: str
    cell: XY
    seconds: float  # of unpaused play, when it was seen


class Assurance(NamedTuple):
    """A Jiva has heard that her old lore holds on this island."""

    jiva: int
    kind: str
    sure: int  # how many of the clan now are
    seconds: float  # of unpaused play


class Secrets:
    def __init__(self, game: Game) -> None:
        self._game, scenario = game, game.scenario
        seasonal = any(row.season for row in scenario.hardships.values())
        self.in_play = seasonal or bool(scenario.secrets)
        self.camp = next((clan.camp for clan in game.clans()), (0, 0))  # the player's
        self._has_clans = bool(game.clans())
        self.forecast: list[SeasonView] = []
        self.puzzles: list[Puzzle] = []  # in the order of their hardships
        self.open: list[Puzzle] = []  # those that have appeared, and whose hardship has not passed
        self.lessons: dict[int, dict[str, LessonView]] = {}  # of the clan, by Jiva and secret
        self.child_chances: dict[int, ChildChance] = {}  # of those who can be called, by Jiva
        self.strangers: StrangersView | None = None
        self.signs: deque[Sign] = deque(maxlen=SIGNS_KEPT)  # that told something, oldest first
        self.assurance: Assurance | None = None  # the latest
        self._warned: dict[str, set[int]] = {}  # by a secret that some are wrong about
        self._secret_of = {kind: key for key, row in scenario.secrets.items() for kind in row.looks}
        self._groves: dict[str, list[XY]] = {}
        self._cells: dict[str, list[XY]] = {}
        self._lore_read, self._map_stamp = 0, (-1, -1)
        self._visits: dict[str, int] = {}  # how many of each look-alike's signs have been shown

    def update(self, events: list[EventView], clan: list[JivaView], seconds: float) -> None:
        game = self._game
        if not self.in_play:
            return
        undecided = [each.secret for each in self.open if not each.secret.proven]
        secrets = {each.name: self._as_shown(each, clan) for each in game.secrets()}
        self.forecast = game.forecast()
        self.strangers = game.strangers() if self._has_clans else None
        self.puzzles = [
            Puzzle(secrets[name], season) for season in self.forecast for name in season.secrets
        ]
        tick = game.tick
        self.open = [
            each for each in self.puzzles if each.secret.appears <= tick < each.season.passes
        ]
        for before in undecided:
            for old, new in zip(before.looks, secrets[before.name].looks, strict=True):
                self._note_sign(old, new, seconds)
        self._read_lore(events, clan, seconds)
        self._read_map()

    def _as_shown(self, secret: SecretView, clan: list[JivaView]) -> SecretView:
        """The first proof waits until she who gives it has finished, and has her banner."""
        first, second = (replace(look, own_well=0) for look in secret.looks)
        untried, game = replace(secret, looks=(first, second)), self._game
        if untried.proven or sum(look.own_well for look in secret.looks) != 1:
            return secret
        for jiva in (each.id for each in clan if each.phase == Phase.ACTING):
            decision, lesson = game.decision(jiva), game.lessons(jiva).get(secret.name)
            trying = decision is not None and decision.plan[0].kind == secret.proven
            if trying and (lesson is None or lesson.carried):
                return untried
        return secret

    @property
    def pressing(self) -> list[Puzzle]:
        return self.open[:MOST_PRESSING]

    @property
    def coming(self) -> Puzzle | None:
        """The next to appear."""
        hidden = [each for each in self.puzzles if each.secret.appears > self._game.tick]
        return min(hidden, key=lambda each: each.secret.appears, default=None)

    def find(self, kind: str) -> tuple[SecretView, LookView] | None:
        """What a kind is, if it is a look-alike."""
        looks = ((secret, look) for secret, _ in self.puzzles for look in secret.looks)
        return next(((secret, look) for secret, look in looks if look.kind == kind), None)

    def allow_for_shunning(self, jiva: int, kind: str, odds: Odds, reason: str) -> tuple[Odds, str]:
        """The odds of leading her to a kind. She may set out for one that she will then refuse."""
        game, found = self._game, self.find(kind)
        if not found or game.tick >= found[0].shunned_until:
            return odds, reason
        wait = time_span(found[0].shunned_until - game.tick)
        if game.shuns(jiva, found[0].name):
            return Odds.UNLIKELY, f"the clan shuns both for {wait}"
        desperate = self.desperate(found[0], [game.jiva(jiva)])
        return odds, reason or ("she is desperate" if desperate else "she does not shun it")

    def is_shunned(self, secret: SecretView) -> bool:
        """By some of the clan."""
        return self._game.tick < secret.shunned_until and self.holders(secret) < len(self.lessons)

    def desperate(self, secret: SecretView, jivas: list[JivaView]) -> list[JivaView]:
        """Those who lack a secret, and whose need overcomes their shunning of its pair."""
        game = self._game
        low = DESPERATE * game.player_scenario.body.full
        needy = (jiva for jiva in jivas if min(jiva.levels) < low)
        lacking = (jiva for jiva in needy if self.footing(jiva.id, secret) is None)
        return [jiva for jiva in lacking if not game.shuns(jiva.id, secret.name)]

    def footing(self, jiva: int, secret: SecretView) -> Footing | None:
        lesson = self.lessons.get(jiva, {}).get(secret.name)
        return footing_of(secret, lesson) if lesson else None

    def on_footing(self, secret: SecretView, *footings: Footing | None) -> set[int]:
        return {jiva for jiva in self.lessons if self.footing(jiva, secret) in footings}

    def holders(self, secret: SecretView) -> int:
        """Those whose lesson has not been shown to be wrong."""
        return len(self.on_footing(secret, Footing.SURE, Footing.OLD))

    def old_lore(self, secret: SecretView) -> tuple[str, int] | None:
        """The look-alike that most of those with old lore trust, and how many do."""
        held = (lessons.get(secret.name) for lessons in self.lessons.values())
        kinds = Counter(lesson.kind for lesson in held if lesson and lesson.carried)
        return next(iter(kinds.most_common(1)), None)

    def warners(self, secret: SecretView) -> set[int]:
        """Those who could put right the ones whose old lore is disproved, if any are left."""
        return self._warned.get(secret.name, set())

    def is_over(self, kind: str) -> bool:
        """Whether it is a look-alike for a season that has passed."""
        name = self._secret_of.get(kind)
        return name is not None and all(each.secret.name != name for each in self.open)

    def unheard(self, jiva: int) -> set[int]:
        """Those of her clan who know less of a pressing secret than she does."""
        unheard: set[int] = set()
        for secret, _ in self.pressing:
            footing = self.footing(jiva, secret)
            if footing == Footing.SURE:
                unheard |= self.on_footing(secret, None, Footing.OLD)
            elif footing == Footing.OLD:
                unheard |= self.on_footing(secret, None)
            if jiva in self.warners(secret):
                unheard |= self.on_footing(secret, Footing.DISPROVED)
        return unheard

    def has_news(self, jiva: int) -> bool:
        return bool(self.unheard(jiva))

    def can_be_called(self, jiva: int) -> bool:
        """Whether a call to the camp has a point: to tell a secret, or perhaps to have a child."""
        return jiva in self.child_chances or self.has_news(jiva)

    def could_have_child(self, jiva: int) -> bool:
        return jiva in self.child_chances and not self.child_chances[jiva].hindrance

    def read_child_chances(self) -> None:
        """They are read with the lore, and afresh whenever the player is about to act on them."""
        game = self._game
        calls = can_call(game) and not game.over
        self.child_chances = game.child_chances(PLAYER) if calls else {}

    @property
    def known_to_few(self) -> bool:
        """Whether some pressing secret has holders, who are half of the clan at most."""
        counts = (self.holders(secret) for secret, _ in self.pressing)
        return any(0 < count <= len(self.lessons) / 2 for count in counts)

    def in_camp(self, cell: XY) -> bool:
        gap = max(abs(cell[0] - self.camp[0]), abs(cell[1] - self.camp[1]))
        return gap <= self._game.player_scenario.clans.camp_range

    def calling_cells(self, aim: Aim) -> list[XY]:
        """The camp's bare cells in her sight, from the fire outward."""
        (x, y), reach = self.camp, self._game.player_scenario.clans.camp_range
        cells = product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1))
        return sorted(filter(aim.is_bare, cells), key=lambda cell: math.dist(cell, self.camp))

    def cells_of(self, kind: str) -> list[XY]:
        """Of a look-alike that has appeared."""
        return self._cells.get(kind, [])

    def seen_by(self, jiva: JivaView, kind: str) -> list[XY]:
        """Those of a look-alike's cells that lie in her square, the nearest first."""
        cells = filter(jiva.sees, self.cells_of(kind))
        return sorted(cells, key=lambda cell: math.dist(cell, jiva.cell))

    def look_at(self, cell: XY | None) -> str | None:
        """The look-alike that stands there, if one does."""
        return next((kind for kind, cells in self._cells.items() if cell in cells), None)

    def groves(self, kind: str) -> list[XY]:
        """One cell of each clump of a look-alike."""
        return self._groves.get(kind, [])

    def next_sign(self, look: LookView) -> tuple[int, XY]:
        """The tick and cell of each of its signs in turn, from the latest back."""
        turn = self._visits[look.kind] = self._visits.get(look.kind, 0) % len(look.signs) + 1
        return look.signs[-turn]

    def _note_sign(self, old: LookView, new: LookView, seconds: float) -> None:
        if new.signs != old.signs:
            ill, well = new.rivals_ill > old.rivals_ill, new.rivals_well > old.rivals_well
            witness = Witness.ILL if ill else Witness.WELL if well else Witness.ANIMAL
            self.signs.append(Sign(witness, new.kind, new.signs[-1][1], seconds))
            self._visits.pop(new.kind, None)

    def _read_lore(self, events: list[EventView], clan: list[JivaView], seconds: float) -> None:
        game, ids = self._game, [jiva.id for jiva in clan]
        changed = ids != list(self.lessons) or any(event.what in OF_LESSONS for event in events)
        if changed or game.tick - self._lore_read >= LORE_TICKS:
            before = self.lessons
            self.lessons, self._lore_read = {jiva: game.lessons(jiva) for jiva in ids}, game.tick
            self.read_child_chances()
            self._warned = {secret.name: self._read_warned(secret) for secret, _ in self.open}
            for secret, _ in self.open:
                self._note_assurance(secret, before, seconds)

    def _read_warned(self, secret: SecretView) -> set[int]:
        if not self.on_footing(secret, Footing.DISPROVED):
            return set()
        (harmful,) = (look.kind for look in secret.looks if look.kind != secret.proven)
        beliefs = {
            jiva: self._game.beliefs(jiva)[harmful] for jiva in self.on_footing(secret, None)
        }
        warned = {jiva for jiva, belief in beliefs.items() if sum(belief.effect) < 0}
        return warned | self.on_footing(secret, Footing.SURE)

    def _note_assurance(
        self, secret: SecretView, before: dict[int, dict[str, LessonView]], seconds: float
    ) -> None:
        """No event tells of it. The first to be sure has a banner instead."""
        sure = self.on_footing(secret, Footing.SURE)
        for jiva in sure if len(sure) > 1 else ():
            old = before.get(jiva, {}).get(secret.name)
            if old and old.carried and old.kind == secret.proven:
                self.assurance = Assurance(jiva, old.kind, len(sure), seconds)

    def _read_map(self) -> None:
        """Look-alikes stay where they are, unless a brush clears one."""
        game = self._game
        appeared = [each.secret for each in self.puzzles if each.secret.appears <= game.tick]
        stamp = len(appeared), len(game.commands)
        if stamp == self._map_stamp:
            return
        kinds, self._map_stamp = game.kind_map(), stamp
        for look in (look for secret in appeared for look in secret.looks):
            cells = np.argwhere(kinds == game.kinds.index(look.kind)).tolist()
            self._cells[look.kind] = [(x, y) for y, x in cells]
            groves = self._groves[look.kind] = []
            for y, x in cells:
                if all(math.dist((x, y), other) > GROVE for other in groves):
                    groves.append((x, y))
