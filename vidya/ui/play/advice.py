"""The one next move that the signs card suggests, and the Jiva to make it with."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.views.jivas import JivaView
from vidya.game.views.seasons import SeasonView, SecretView
from vidya.ui.paint.box import Box, Point
from vidya.ui.play.errands import is_off_to_look
from vidya.ui.play.play import Play
from vidya.ui.words import errands, hunches
from vidya.ui.words.births import SPARE_VIDYA
from vidya.ui.words.lore import warning_advice
from vidya.ui.words.seasons import is_silent
from vidya.ui.words.status import can_guide

KEEP_TICKS = 600  # before a season, from which vidyas are better kept for its secret
CLEAR = 0.9  # the chance from which the signs need no hunch
MOST_ASKED = 3  # of those who see a look-alike, whether they would try it
STEADY_TICKS = 40
SPARE = 2  # vidyas, so that one is left for the trial


class Advice(NamedTuple):
    text: str
    jiva: JivaView | None = None


class Adviser:
    """Its advice holds still under the pointer, so that a click does what was read."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._advice: Advice | None = None
        self._vidyas_given = self._since = 0
        self.seat: Box | None = None  # where it was last drawn

    def advice(self, pointer: Point) -> Advice | None:
        play, game = self._play, self._play.game
        if not (play.live and can_guide(game)) or is_silent(game) or game.over:
            return None
        if not (self.seat and self.seat.contains(pointer)) or self._is_spent():
            fresh = _advice_for(play)
            if self._is_spent() or not self._is_same_with_another(fresh):
                self._advice, self._since = fresh, game.tick
            self._vidyas_given = game.vidyas_given
        return self._advice

    def _is_same_with_another(self, fresh: Advice | None) -> bool:
        """Whether it differs only in its Jiva from advice that is too new to have been acted on."""
        old, is_new = self._advice, self._play.game.tick < self._since + STEADY_TICKS
        if not (is_new and old and old.jiva and fresh and fresh.jiva):
            return False
        return fresh.text.replace(fresh.jiva.name, old.jiva.name) == old.text

    def _is_spent(self) -> bool:
        game, jiva = self._play.game, self._advice.jiva if self._advice else None
        return not (jiva and game.is_alive(jiva.id)) or game.vidyas_given != self._vidyas_given


def _advice_for(play: Play) -> Advice | None:
    """A trial leaves the secrets to its hints, or to the player."""
    solving = () if play.game.scenario.goals else _to_solve(play)
    return next(chain(_to_warn(play), solving, _to_spread(play)), None) or _to_grow(play)


def _to_warn(play: Play) -> Iterator[Advice]:
    game, secrets = play.game, play.secrets
    if not errands.can_call(game):
        return
    for secret, _ in secrets.pressing:
        warners = [jiva for jiva in play.clan if jiva.id in secrets.warners(secret)]
        if warners and (old := secrets.old_lore(secret)):
            jiva = min(warners, key=lambda each: math.dist(each.cell, secrets.camp))
            yield Advice(warning_advice(game.scenario, *old, jiva.name), jiva)


def _to_spread(play: Play) -> Iterator[Advice]:
    if errands.can_call(play.game) and play.secrets.known_to_few:
        yield Advice(errands.HOW_TO_SPREAD)


def _to_solve(play: Play) -> Iterator[Advice]:
    """Old lore that the signs favour needs no vidya."""
    game, secrets = play.game, play.secrets
    for secret, season in secrets.pressing:
        best, old = hunches.favourite(secret), secrets.old_lore(secret)
        favoured = old and best.kind == old[0] and best.chance >= hunches.FAVOURED
        doubted = old and not (secret.proven or favoured)
        if secrets.holders(secret) and not doubted:
            continue
        if secret.proven or best.chance >= CLEAR:
            kind = secret.proven or best.kind
            if game.vidyas >= 1 and (jiva := pupil_who_sees(play, kind)):
                yield Advice(errands.sees_already(game, jiva, kind), jiva)
            elif _is_urgent(play, season) and not play.news.on_journeys & _ids(play):
                yield Advice(errands.nobody_knows(game, kind))
        elif game.vidyas >= SPARE and (jiva := _examiner(play, secret)):
            yield Advice(hunches.suggestion(secret, jiva.name), jiva)


def _is_urgent(play: Play, season: SeasonView) -> bool:
    due = min(season.strikes, play.game.player_scenario.deva.silence)
    return due - play.game.tick < KEEP_TICKS


def pupil_who_sees(play: Play, kind: str) -> JivaView | None:
    """The nearest who has a look-alike in her square, and would try it, unless one is about to."""
    game, secrets, found = play.game, play.secrets, play.secrets.find(kind)
    seeing = [
        (math.dist(jiva.cell, cells[0]), jiva)
        for jiva in play.clan
        if found
        and (cells := secrets.seen_by(jiva, kind))
        and not game.shuns(jiva.id, found[0].name)
    ]
    decisions = filter(None, (game.decision(jiva.id) for _, jiva in seeing))
    if not seeing or any(decision.plan[0].kind == kind for decision in decisions):
        return None
    nearest = sorted(seeing, key=lambda pair: pair[0])[:MOST_ASKED]
    return next((jiva for _, jiva in nearest if _would_try(play, jiva, kind)), None)


def _would_try(play: Play, jiva: JivaView, kind: str) -> bool:
    answer = rehearse_vidya(play.game, jiva.id, play.secrets.seen_by(jiva, kind)[0]).answer
    return answer is not None and answer.followed and answer.kind == kind


def _examiner(play: Play, secret: SecretView) -> JivaView | None:
    """The nearest who has yet to look the pair over, unless one is on her way."""
    game, kinds = play.game, [look.kind for look in secret.looks]
    cells = [cell for kind in kinds for cell in play.secrets.groves(kind)]
    if not cells or any(is_off_to_look(game, jiva) for jiva in play.news.on_journeys & _ids(play)):
        return None
    ways = [(jiva, min(cells, key=lambda at: math.dist(at, jiva.cell))) for jiva in play.clan]
    ways.sort(key=lambda way: math.dist(way[0].cell, way[1]))
    return next((jiva for jiva, cell in ways if game.look_beside(jiva.id, cell) in kinds), None)


def _ids(play: Play) -> set[int]:
    return {jiva.id for jiva in play.clan}


def _to_grow(play: Play) -> Advice | None:
    """A child is for a store that is full, or one short, with no unknown secret soon needed."""
    game, secrets = play.game, play.secrets
    ready = [jiva for jiva in play.clan if secrets.could_have_child(jiva.id)]
    spare = game.vidyas >= max(1, game.player_scenario.deva.store - 1)
    needed = any(
        not secrets.holders(secret) and season.strikes - game.tick < KEEP_TICKS
        for secret, season in secrets.open
    )
    if not ready or needed or not spare:
        return None
    return Advice(SPARE_VIDYA.format(ready[0].name), ready[0])
