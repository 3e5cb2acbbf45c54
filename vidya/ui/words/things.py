"""Naming things, deeds and amounts."""

from collections.abc import Sequence

from vidya.game.names import jiva_name
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SecretRow

ARTICLES = ("the", "a", "an")
DEEDS = {"drink": "drink at", "eat": "eat", "hunt": "hunt", "visit": "visit"}
DOINGS = {"drink": "drinking at", "eat": "eating", "hunt": "hunting", "visit": "visiting"}


def verb_of(scenario: Scenario, kind: str) -> str:
    """What a Jiva does to a kind of thing, or "" if it can only walk there."""
    if kind in scenario.species:
        return "hunt"
    return scenario.kinds[kind].verb if kind in scenario.kinds else ""


def is_unheard_of(scenario: Scenario, kind: str) -> bool:
    """Whether instinct says nothing about a kind, so that only a trial or a lesson can."""
    return not any(scenario.things[kind].instinct.levels)


def secret_of(scenario: Scenario, kind: str) -> SecretRow | None:
    """The secret of which this kind is either look-alike."""
    return next((row for row in scenario.secrets.values() if kind in row.looks), None)


def deed_of(scenario: Scenario, kind: str) -> str:
    """As in "drink at the spring"."""
    verb = verb_of(scenario, kind)
    return f"{DEEDS[verb]} {scenario.label_of(kind)}" if verb else "walk over open ground"


def doing_of(scenario: Scenario, kind: str) -> str:
    """As in "eating fruit", of a kind that has a verb."""
    return f"{DOINGS[verb_of(scenario, kind)]} {scenario.label_of(kind)}"


def is_remedy(scenario: Scenario, kind: str) -> bool:
    """Whether it is either look-alike of a secret that ends an ailment or wards one off."""
    secret = secret_of(scenario, kind)
    return bool(secret and (secret.relief or secret.wards))


def icon_of(scenario: Scenario, kind: str) -> str:
    verb = verb_of(scenario, kind)
    if verb == "drink" and not secret_of(scenario, kind):
        return "icon-hydration"
    return (scenario.things[kind].sprite or "icon-energy") if verb else "icon-steps"


def noun_of(scenario: Scenario, kind: str) -> str:
    """Its label without an article."""
    label = scenario.label_of(kind)
    first, _, rest = label.partition(" ")
    return rest if rest and first in ARTICLES else label


def indefinite(label: str) -> str:
    """As in "a lake" for "the lake", or "an oasis"."""
    noun = label.removeprefix("the ")
    return label if noun == label else f"{'an' if noun.startswith((*'aeiou',)) else 'a'} {noun}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def how_often(count: int) -> str:
    return "once" if count == 1 else counted(count, "time")


def listed(names: list[str], total: int = 0) -> str:
    """As in "Asha, Ravi and Mira", or with a larger `total`, "Asha, Ravi and 3 more"."""
    names = [*names, f"{total - len(names):,} more"] if total > len(names) else names
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def named(scenario: Scenario, jivas: Sequence[int], most: int) -> str:
    """Of more than `most` Jivas, the last place counts the rest."""
    shown = jivas if len(jivas) <= most else jivas[: most - 1]
    return listed([jiva_name(scenario, jiva) for jiva in shown], len(jivas))


def score_text(score: float, digits: int = 1) -> str:
    return f"{round(score, digits) + 0.0:.{digits}f}".replace("-", "−")


def trust_change(change: float) -> str:
    points = round(100 * change, 1)
    return f"Trust {points:+g}".replace("-", "−") if points else "Trust unchanged"
