"""The one next move that the signs card suggests, and the Jiva to make it with."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from vidya.game.views.jivas import JivaView
from vidya.game.views.seasons import SecretView
from vidya.ui.play.errands import is_off_to_look
from vidya.ui.play.play import Play
from vidya.ui.words import errands, hunches
from vidya.ui.words.births import SPARE_VIDYA
from vidya.ui.words.lore import warning_advice
from vidya.ui.words.seasons import is_silent
from vidya.ui.words.status import can_guide

KEEP_TICKS = 600  # before a season, from which vidyas are better kept for its secret
CLEAR = 0.9  # the chance from which the signs are no longer close
FAVOURED = 0.6  # and from which they lean one way
SPARE = 2  # vidyas, so that one is left for the trial


class Advice(NamedTuple):
    text: str
    jiva: JivaView | None = None


def advice_for(play: Play) -> Advice | None:
    """A trial leaves the secrets to its hints, or to the player."""
    game = play.game
    if not (play.live and can_guide(game)) or is_silent(game) or game.over:
        return None
    solving = () if game.scenario.goals else _to_solve(play)
    return next(_to_spread(play), None) or next(iter(solving), None) or _to_grow(play)


def _to_spread(play: Play) -> Iterator[Advice]:
    game, secrets = play.game, play.secrets
    if not errands.can_call(game):
        return
    for secret, _ in secrets.pressing:
        warners = [jiva for jiva in play.clan if jiva.id in secrets.warners(secret)]
        if warners and (old := secrets.old_lore(secret)):
            jiva = min(warners, key=lambda each: math.dist(each.cell, secrets.camp))
            yield Advice(warning_advice(game.scenario, *old, jiva.name), jiva)
    if secrets.known_to_few:
        yield Advice(errands.HOW_TO_SPREAD)


def _to_solve(play: Play) -> Iterator[Advice]:
    """Old lore that the signs favour needs no vidya."""
    game, secrets = play.game, play.secrets
    for secret, _ in secrets.pressing:
        best, old = hunches.favourite(secret), secrets.old_lore(secret)
        doubted = old and not secret.proven and (best.kind != old[0] or best.chance < FAVOURED)
        if secrets.holders(secret) and not doubted:
            continue
        if secret.proven or best.chance >= CLEAR:
            kind = secret.proven or best.kind
            if game.vidyas >= 1 and (jiva := pupil_who_sees(play, kind)):
                yield Advice(errands.sees_already(game, jiva, kind), jiva)
        elif game.vidyas >= SPARE and (jiva := _examiner(play, secret)):
            yield Advice(hunches.CLOSE.format(jiva.name), jiva)


def pupil_who_sees(play: Play, kind: str) -> JivaView | None:
    """The nearest who has a look-alike in her square, and might try it, unless one is about to."""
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
    return min(seeing, key=lambda pair: pair[0])[1]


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
