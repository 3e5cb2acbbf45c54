"""Exporting genomes, in the form that `species.NAME.MIND.genomes` takes."""

import json
from pathlib import Path
from typing import Any

from vidya.beings.animals.minds.state import Fact, Gene, MindType, Register, Rulebook
from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.errors import File, VidyaError, as_path
from vidya.files.disk import write_atomically
from vidya.files.envelope import Format
from vidya.game.evolution.seats import layer_of, living_seats
from vidya.game.game import Game
from vidya.game.setup.animal_minds import actions_of, genomes_of
from vidya.scenario.genomes import GENOMES_SUFFIX, SENSORS, IfThen
from vidya.scenario.things import MAX_GENOMES, MarkovGenome

GENOMES = Format("vidya-genomes", GENOMES_SUFFIX, "a file of genomes")
EVOLVING = (MindType.MARKOV, MindType.RULES)


def export_genomes(game: Game, species: str) -> list[Any]:
    """Those of the living, youngest first, and no more than a scenario takes."""
    layer, animal_minds = layer_of(game, species, *EVOLVING), game.state.animal_minds
    species_mind, seats = animal_minds.mind_rules[layer], living_seats(game, layer)[:MAX_GENOMES]
    if len(seats) == 0:
        raise VidyaError(f"No {species} is alive, so there are no genomes to export.")
    if species_mind.mind == MindType.MARKOV:
        states = [action.name.lower() for action in actions_of(game.scenario.species[species])]
        return [_genes_of(states, genome) for genome in genomes_of(animal_minds, layer)[seats]]
    books = (
        rules_of(animal_minds.seats[layer, seat].book, animal_minds.register) for seat in seats
    )
    return [list(map(str, rules.values())) for rules in books]


def check_export(game: Game, species: str, path: Path) -> None:
    """Fail now, and not after a long run."""
    layer_of(game, species, *EVOLVING)
    GENOMES.check_target(path)


def save_genomes(game: Game, species: str, path: File) -> None:
    """Write what `export_genomes` gives to a `.genomes` file, which is TOML."""
    path = as_path("The file of genomes", path)
    check_export(game, species, path)
    genomes, mind = export_genomes(game, species), game.scenario.species[species].mind
    lines = [f'mind = "{mind}"']
    if mind == "rules":
        lines += ["genomes = [", *(f"    {json.dumps(rules)}," for rules in genomes), "]"]
    else:
        lines += [line for genome in genomes for line in ("", "[[genomes]]", *_lines_of(genome))]
    write_atomically(path, "\n".join([*lines, ""]).encode())


def rules_of(book: Rulebook, register: Register) -> dict[int, IfThen]:
    """By their places in the book, in the order that they are tried."""
    rules = {}
    for place in sorted(range(book.count), key=lambda place: -book.rules[place].priority):
        rule = book.rules[place]
        asks, wants = int(register.asks[rule.condition]), int(register.wants[rule.condition])
        tests = {fact: bool(wants >> fact & 1) for fact in Fact if asks >> fact & 1}
        rules[place] = IfThen(tests, Doing(rule.action))
    return rules


def _genes_of(states: list[str], genome: Array) -> MarkovGenome:
    return {
        state: {following: _numbers_of(gene) for following, gene in zip(states, genes, strict=True)}
        for state, genes in zip(states, genome, strict=True)
    }


def _numbers_of(gene: Gene) -> dict[str, float]:
    """Each is the shortest decimal that reads back the same. Zero weights are left out."""
    named = {name: weight for name, weight in zip(SENSORS, gene.weights, strict=True) if weight}
    named |= {"chance": gene.chance, "size": gene.step}
    return {name: float(str(value)) for name, value in named.items()}


def _lines_of(genome: MarkovGenome) -> list[str]:
    return [
        f"{state}.{following} = {{ {', '.join(f'{key} = {gene[key]}' for key in gene)} }}"
        for state, genes in genome.items()
        for following, gene in genes.items()
    ]
