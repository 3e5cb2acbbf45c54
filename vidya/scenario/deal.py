"""Dealing an island: which hardships come when, which secrets answer them, and the Jivas' names.

The result is an ordinary scenario, in which every hardship has its timetable and every secret its
two kinds. Dealing that again changes nothing, so a save holds the dealt scenario.
"""

import math

import numpy as np

from vidya.files.sections import MAX_AMOUNT
from vidya.scenario.clans import clan_count, clan_name
from vidya.scenario.schema import Factors, HardshipRow, Scenario
from vidya.scenario.secrets import SPROUT, SecretRow
from vidya.scenario.things import KindRow

USUAL_NAMES = 1  # the value of `clans.names` that begins with Asha
SPROUT_ROW = KindRow(label="something stirring", sprite="sprout", blocks=True)


def with_certain_secrets(scenario: Scenario) -> Scenario:
    """With the kinds of the secrets that no seed decides. A drawn map keeps only those drawn."""
    secrets, drawing = scenario.secrets, set(scenario.world.map)
    if drawing:
        secrets = {
            name: row.model_copy(update={"always": True})
            for name, row in secrets.items()
            if any(look.symbol in drawing for look in row.looks.values())
        }
    return _with_secrets(scenario, secrets)


def dealt(scenario: Scenario, rng: np.random.Generator) -> Scenario:
    scenario = _with_seasons(scenario, _seasons_of(scenario, rng))
    secrets = {}
    for hardship in scenario.hardships:
        pool = {name: row for name, row in scenario.secrets.items() if row.answers == hardship}
        certain = [name for name, row in pool.items() if row.always]
        free = [name for name, row in pool.items() if not row.looks.keys() & scenario.things]
        for name in certain or rng.permutation(free)[:1].tolist():
            secrets[name] = pool[name].model_copy(update={"always": True})
    return _with_names(_with_secrets(scenario, secrets), rng)


def before_dealing(scenario: Scenario) -> Scenario:
    """With the hardships and secrets that it was dealt, but no order or harshness of seasons."""
    seasons, rows = sum(row.season > 0 for row in scenario.hardships.values()), {}
    untimed = HardshipRow().model_dump(include={"season", "first", "every", "times"})
    for name, row in scenario.hardships.items():
        if row.season:
            harshness = _harshness_at(scenario, row.season - 1, seasons)
            row = _rounded(_harshened(row, 1 / (harshness or 1))).model_copy(update=untimed)
        rows[name] = row
    secrets = {
        name: row.model_copy(update={"always": False}) for name, row in scenario.secrets.items()
    }
    return scenario.model_copy(update={"hardships": rows, "secrets": secrets})


def _rounded(row: HardshipRow) -> HardshipRow:
    drain = Factors.model_validate({need: round(factor, 9) for need, factor in row.drain})
    amounts = {key: round(getattr(row, key), 9) for key in ("harm", "pack_size")}
    return row.model_copy(update={"drain": drain, **amounts})


def is_dealt(scenario: Scenario) -> bool:
    timetabled = all(row.first for row in scenario.hardships.values())
    return timetabled and all(row.always for row in scenario.secrets.values())


def _with_names(scenario: Scenario, rng: np.random.Generator) -> Scenario:
    """A drawn map keeps the usual names, and so does a scenario that calls a founder by one."""
    clans = {clan_name(clan) for clan in range(clan_count(scenario))}
    usual = scenario.world.map or scenario.founders.keys() - clans
    names = scenario.clans.names or (USUAL_NAMES if usual else int(rng.integers(2, MAX_AMOUNT)))
    return scenario.model_copy(update={"clans": scenario.clans.model_copy(update={"names": names})})


def _with_secrets(scenario: Scenario, secrets: dict[str, SecretRow]) -> Scenario:
    kinds = dict(scenario.kinds)
    for row in secrets.values():
        for name, kind in ({SPROUT: SPROUT_ROW} | row.kinds()).items() if row.always else ():
            kinds.setdefault(name, kind)
    return scenario.model_copy(update={"kinds": kinds, "secrets": secrets})


def _seasons_of(scenario: Scenario, rng: np.random.Generator) -> list[str]:
    """In the order of their coming. A hardship whose secret is certain is never left out."""
    pool = drawn_by_odds(
        {name: row.odds for name, row in scenario.hardships.items() if not row.first}, rng
    )
    answered = {row.answers for row in scenario.secrets.values() if row.always}
    chosen = sorted(pool, key=lambda name: name not in answered)[: scenario.seasons.count]
    return [str(name) for name in rng.permutation(chosen)]


def drawn_by_odds(odds: dict[str, float], rng: np.random.Generator) -> list[str]:
    """Every name, drawn one at a time by its odds."""
    names, weights = list(odds), np.array(list(odds.values()))
    if len(set(weights)) <= 1:
        return [str(name) for name in rng.permutation(names)]
    return [names[place] for place in np.argsort(rng.exponential(size=len(names)) / weights)]


def _with_seasons(scenario: Scenario, order: list[str]) -> Scenario:
    seasons, rows = scenario.seasons, {}
    has_end = seasons.silence > 0 and scenario.ending.last_clan and not scenario.goals
    for place, name in enumerate(order):
        harshness = _harshness_at(scenario, place, len(order))
        timetable = {
            "season": place + 1,
            "first": seasons.first + place * seasons.every,
            "every": len(order) * seasons.every,
            "times": 1.0 if has_end else math.inf,
            "warning": min(scenario.hardships[name].warning, seasons.first - 1, seasons.every),
            "lasts": float(min(scenario.hardships[name].lasts, seasons.every)),
        }
        rows[name] = _harshened(scenario.hardships[name], harshness).model_copy(update=timetable)
    timetabled = {name: row for name, row in scenario.hardships.items() if row.first}
    scenario = scenario.model_copy(update={"hardships": rows | timetabled})
    return _with_silence(scenario, rows[order[-1]]) if order and has_end else scenario


def _harshness_at(scenario: Scenario, place: int, seasons: int) -> float:
    return float(np.interp(place, [0, max(1, seasons - 1)], scenario.seasons.harshness))


def _harshened(row: HardshipRow, harshness: float) -> HardshipRow:
    drain = {need: _as_amount(1 + (factor - 1) * harshness) for need, factor in row.drain}
    return row.model_copy(
        update={
            "drain": Factors.model_validate(drain),
            "harm": _as_amount(row.harm * harshness),
            "pack_size": row.pack_size * harshness,
        }
    )


def _as_amount(value: float) -> float:
    """Undoing a mild season can take a value that was set on loading past its range."""
    return min(max(0.0, value), float(MAX_AMOUNT))


def _with_silence(scenario: Scenario, last: HardshipRow) -> Scenario:
    """The Silence and the game end as the last season does."""
    end = min(last.first + last.lasts, scenario.ending.at)
    latest = max(0.0, end - scenario.seasons.silence)
    own = {
        name: keys | {"deva": keys["deva"] | {"silence": min(latest, keys["deva"]["silence"])}}
        for name, keys in scenario.clans.own.items()
        if "silence" in keys.get("deva", {})
    }
    return scenario.model_copy(
        update={
            "ending": scenario.ending.model_copy(update={"at": end}),
            "deva": scenario.deva.model_copy(
                update={"silence": min(latest, scenario.deva.silence)}
            ),
            "clans": scenario.clans.model_copy(update=own),
        }
    )
