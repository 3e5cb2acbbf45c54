"""Genomes as people write them, in a scenario or in a file of genomes."""

import re
from typing import NamedTuple

from vidya.beings.animals.minds.rulebooks import MOST_TESTS
from vidya.beings.animals.minds.state import Fact
from vidya.beings.state import Doing
from vidya.errors import VidyaError
from vidya.scenario.messages import check_among
from vidya.scenario.things import MarkovGenome, SpeciesRow

GENOMES_SUFFIX = ".genomes"
ANY_STATE = "any"
ACTIONS = {doing.name.lower(): doing for doing in Doing if doing not in (Doing.EAT, Doing.SEEK)}
FACT_NAMES = [fact.name.lower() for fact in Fact]
SENSORS = ["base", "energy", *FACT_NAMES]  # in the order of a gene's weights
_RULE = re.compile(r"(?:always|if (?P<tests>.+?),? then) (?P<action>\w+)\.?")


class IfThen(NamedTuple):
    tests: dict[Fact, bool]  # each fact asked about, and whether it must hold
    action: Doing

    def __str__(self) -> str:
        tests = [("" if holds else "not ") + FACT_NAMES[fact] for fact, holds in self.tests.items()]
        opening = f"if {' and '.join(tests)} then" if tests else "always"
        return f"{opening} {self.action.name.lower()}"


def parse_rule(key: str, text: str) -> IfThen:
    match = _RULE.fullmatch(" ".join(text.lower().split()))
    if not match:
        raise VidyaError(
            f"{key}: {text!r} is not a rule. Write one like 'if prey and not threat then hunt'"
            " or 'always wander'."
        )
    tests = match["tests"].split(" and ") if match["tests"] else []
    names = [test.removeprefix("not ") for test in tests]
    check_among(key, names, FACT_NAMES)
    check_among(key, [match["action"]], ACTIONS)
    if len(tests) > MOST_TESTS or len(set(names)) < len(names):
        raise VidyaError(f"{key}: {text!r} may test at most {MOST_TESTS} different facts.")
    wanted = {Fact[name.upper()]: name == test for name, test in zip(names, tests, strict=True)}
    return IfThen(wanted, ACTIONS[match["action"]])


def check_genomes(key: str, species: SpeciesRow) -> None:
    for number, genome in enumerate(species.markov.genomes):
        _check_genes(f"{key}.markov.genomes.{number}", genome)
    for number, texts in enumerate(species.rules.genomes):
        where = f"{key}.rules.genomes.{number}"
        conditions = [parse_rule(where, text).tests for text in texts]
        for place, condition in enumerate(conditions):
            if condition in conditions[:place]:
                raise VidyaError(f"{where}: {texts[place]!r} repeats an earlier condition.")


def _check_genes(key: str, genome: MarkovGenome) -> None:
    check_among(key, genome, [ANY_STATE, *ACTIONS])
    for state, genes in genome.items():
        check_among(f"{key}.{state}", genes, ACTIONS)
        for following, gene in genes.items():
            where = f"{key}.{state}.{following}"
            check_among(where, gene, [*SENSORS, "chance", "size"])
            if not 0 <= gene.get("chance", 0) <= 1 or gene.get("size", 0) < 0:
                raise VidyaError(f"{where}: chance must be from 0 to 1, and size at least 0.")
