"""The forecast, the signs and the lore as plain data: only what a player can see."""

import math
from dataclasses import dataclass, replace

from vidya.beings.jivas.hunches import look_beside
from vidya.beings.jivas.knowing import kind_held
from vidya.beings.lore import LOOKS, SIGNS_KEPT, Evidence, Learnt
from vidya.beings.state import NOBODY, PLAYER, Life, rules_of
from vidya.game.names import hardship_label
from vidya.game.views.jivas import XY
from vidya.scenario.schema import Scenario
from vidya.sim.state import State
from vidya.world.hardships import called_strike, strikes_by

SUREST = 1 - 1e-6  # so that two witnesses who are never wrong can yet disagree


@dataclass(frozen=True)
class SeasonView:
    """One strike of a hardship: the one in force, or else the next, or else the last."""

    hardship: str
    label: str
    strikes: int  # the tick
    passes: int
    secrets: tuple[str, ...]  # that answer it


@dataclass(frozen=True)
class LookView:
    """What has been seen to happen at one look-alike."""

    kind: str
    animals: int  # visits
    rivals_well: int  # rivals who tried it, and were the better for it
    rivals_ill: int
    own_well: int  # the same for the player's clan
    own_ill: int
    signs: tuple[tuple[int, XY], ...]  # the tick and cell of the latest few, oldest first
    hunches: int = 0  # Jivas who looked the pair over, and took this one for the true one
    chance: float = 0.5  # that it is the true one, by the animals and the hunches alone


@dataclass(frozen=True)
class SecretView:
    name: str
    label: str
    hardship: str
    appears: int  # the tick
    looks: tuple[LookView, LookView]
    shunned_until: int  # before this tick, only the knowing and the desperate of the clan touch it

    @property
    def proven(self) -> str | None:
        """The true kind, once any Jiva has been seen to try either."""
        for look, other in (self.looks, self.looks[::-1]):
            if look.rivals_well or look.own_well or other.rivals_ill or other.own_ill:
                return look.kind
        return None


@dataclass(frozen=True)
class LessonView:
    how: Learnt
    teller: int | None  # who told her, bore her, or was watched by her
    from_deva: bool  # its chain of tellers began with a vidya
    tried: bool  # if not, it is hearsay
    fades: int | None  # the tick at which she forgets hearsay, unless she hears it afresh
    warded_until: int  # its hardship cannot ail her before this tick
    kind: str  # the look-alike that she takes for the true one
    carried: bool  # from another island, and not yet borne out on this one. It may be wrong
    began: int  # the tick at which the first of its line tried it
    line: tuple[int, ...]  # ids, from that one to her. A long one leaves out those just before her
    links: int  # in the whole line


def view_forecast(scenario: Scenario, state: State) -> list[SeasonView]:
    seasons, tick = [], int(state.life.clock.tick)
    for rules, (name, row) in zip(state.rules.hardships, scenario.hardships.items(), strict=False):
        passed = min(int(strikes_by(rules, tick - rules.lasts)), int(rules.times) - 1)
        strikes = called_strike(rules, tick) or row.first + passed * row.every
        secrets = tuple(key for key, secret in scenario.secrets.items() if secret.answers == name)
        label = hardship_label(scenario, name)
        seasons.append(SeasonView(name, label, strikes, strikes + int(rules.lasts), secrets))
    return sorted(seasons, key=lambda season: season.strikes)


def view_secrets(scenario: Scenario, life: Life) -> list[SecretView]:
    views = []
    for number, (name, row) in enumerate(scenario.secrets.items()):
        first, second = map(_view_look, row.looks, life.lore.evidence[number])
        chance = _chance_of(first, second, scenario, life)
        first, second = replace(first, chance=chance), replace(second, chance=1 - chance)
        label, appears = row.label or name.replace("_", " "), life.lore.secrets[number].appears
        shunned = int(life.lore.lessons["wary_until"][:1, number].max(initial=0))
        views.append(SecretView(name, label, row.answers, int(appears), (first, second), shunned))
    return views


def _chance_of(look: LookView, other: LookView, scenario: Scenario, life: Life) -> float:
    """Each hunch counts as that of a middling Jiva of the player's clan."""
    lead = (look.animals - other.animals) * _weight_of(scenario.seasons.sign_truth)
    if look.hunches != other.hunches:
        lead += (look.hunches - other.hunches) * _weight_of(life.rules[PLAYER].clans.hunch_truth)
    return (1 + math.tanh(lead / 2)) / 2


def _weight_of(truth: float) -> float:
    """In log odds, of a witness who is right so often."""
    truth = max(1 - SUREST, min(truth, SUREST))
    return math.log(truth / (1 - truth))


def view_look_beside(scenario: Scenario, life: Life, slot: int, cell: XY) -> str | None:
    found = look_beside(life, slot, *cell)
    if found == NOBODY:
        return None
    return list(list(scenario.secrets.values())[found // LOOKS].looks)[found % LOOKS]


def _view_look(kind: str, seen: Evidence) -> LookView:
    counts = [
        int(count)
        for count in (seen.animals, seen.rivals_well, seen.rivals_ill, seen.own_well, seen.own_ill)
    ]
    total = sum(counts[:3])
    seats = [number % SIGNS_KEPT for number in range(max(0, total - SIGNS_KEPT), total)]
    signs = tuple((int(seen.ticks[at]), (int(seen.x[at]), int(seen.y[at]))) for at in seats)
    animals, rivals_well, rivals_ill, own_well, own_ill = counts
    return LookView(
        kind, animals, rivals_well, rivals_ill, own_well, own_ill, signs, int(seen.hunches)
    )


def view_lessons(scenario: Scenario, life: Life, slot: int) -> dict[str, LessonView]:
    kinds = list(scenario.things)
    return {
        name: LessonView(
            Learnt(lesson.how),
            None if lesson.teller == NOBODY else int(lesson.teller),
            bool(lesson.from_deva),
            bool(lesson.tried),
            None
            if lesson.tried
            else int(lesson.heard) + int(rules_of(life, slot).clans.forgetting),
            int(lesson.warded_until),
            kinds[kind_held(life, slot, list(scenario.secrets).index(name))],
            bool(lesson.carried),
            int(lesson.began),
            tuple(lesson.line[: lesson.links].tolist()),
            int(lesson.links),
        )
        for name, lesson in zip(scenario.secrets, life.lore.lessons[slot], strict=True)
        if lesson.how != Learnt.NOT
    }
