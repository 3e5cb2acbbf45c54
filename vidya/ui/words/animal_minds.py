"""An animal's facts, actions and rules in plain words."""

from vidya.beings.animals.minds.state import Fact
from vidya.beings.state import Doing
from vidya.game.evolution.minds import MindView, RulesView
from vidya.scenario.schema import Scenario
from vidya.scenario.things import SpeciesRow
from vidya.ui.words.animals import Reflex, any_of, deed_of

STATE_NAMES = {
    Doing.WANDER: "Wander",
    Doing.GRAZE: "Feed",
    Doing.DRINK: "Drink",
    Doing.FLEE: "Flee",
    Doing.HUNT: "Hunt",
    Doing.FOLLOW: "Rejoin",
    Doing.REST: "Rest",
    Doing.LURK: "Lurk",
}
CLAUSES = {  # when the fact holds, and when it does not
    Fact.HUNGRY: ("it is hungry", "it is fed"),
    Fact.THIRSTY: ("it is thirsty", "it is not thirsty"),
    Fact.HURT: ("it was just hurt", "it is unhurt"),
    Fact.THREAT: ("it sees danger", "it sees no danger"),
    Fact.THREAT_CLOSE: ("danger is close", "no danger is close"),
    Fact.FOOD: ("it smells food", "it smells no food"),
    Fact.PREY: ("it sees prey", "it sees no prey"),
    Fact.PREY_CLOSE: ("prey is close", "no prey is close"),
    Fact.HAUNT: ("it sees {haunt}", "it cannot see {haunt}"),
    Fact.HAUNT_CLOSE: ("it is by {haunt}", "it is not by {haunt}"),
    Fact.STRAYED: ("it has strayed", "it has not strayed"),
}


def state_name(species: SpeciesRow, state: Doing) -> str:
    return "Close" if species.rooted and state == Doing.FLEE else STATE_NAMES[state]


def rules_in_words(scenario: Scenario, species: SpeciesRow, mind: RulesView) -> list[Reflex]:
    """In the order tried, with what it does when none applies."""
    rows: list[Reflex] = []
    for rule in mind.rules:
        clauses = [_clause(scenario, species, *test) for test in rule.tests.items()]
        condition = f"If {' and '.join(clauses)}" if clauses else "Otherwise" if rows else "Always"
        rows.append(Reflex(rule.action, deed_of(scenario, species, rule.action), condition))
    if all(rule.tests for rule in mind.rules):
        rows.append(Reflex(Doing.REST, "Rest", "If no rule applies"))
    return rows


def senses_in_words(scenario: Scenario, species: SpeciesRow, mind: MindView) -> str:
    clauses = [_clause(scenario, species, fact, True) for fact in sorted(mind.facts)]
    return f"{', '.join(clauses) or 'it notices nothing'}.".capitalize()


def _clause(scenario: Scenario, species: SpeciesRow, fact: Fact, holds: bool) -> str:
    return CLAUSES[fact][not holds].format(haunt=any_of(scenario, species.haunts) or "a haunt")
