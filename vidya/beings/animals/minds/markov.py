"""The `markov` mind: the odds of each change of state are a weighted sum of sensors."""

from vidya.beings.animals.minds.state import (
    BASE,
    ENERGY,
    FACTS,
    FIRST_FACT,
    MOST_WEIGHT,
    STATES,
    WEIGHTS,
    AnimalMind,
    AnimalMindRules,
    Gene,
    Genomes,
)
from vidya.core.intrinsics import pick
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import Stream, below, uniform

LEAST_DRIFTED = 0.001  # so that no gene drifts into never mutating again


@inline
def odds_of(gene: Gene, level: float, facts: int) -> float:
    weights = gene.weights
    odds = weights[BASE] + weights[ENERGY] * level
    for fact in range(FACTS):
        odds += weights[FIRST_FACT + fact] * (facts >> fact & 1)
    return max(odds, 0.0)


@inline
def weigh_states(
    species_mind: AnimalMindRules, animal_mind: AnimalMind, genes: Genomes, seat: int, odds: Array
) -> None:
    """Fill `odds` for the next state, in the order of the species' actions."""
    chromosome = (
        seat * species_mind.action_count + species_mind.places[animal_mind.choice]
    ) * species_mind.action_count
    for place in range(species_mind.action_count):
        odds[place] = odds_of(genes[chromosome + place], animal_mind.level, animal_mind.facts)


@kernel
def mate(
    stream: Stream,
    species_mind: AnimalMindRules,
    genes: Genomes,
    mother: int,
    father: int,
    child: int,
) -> None:
    """Of three seats. Each chromosome is the parents' average, or takes each gene from either."""
    length = species_mind.genome_length
    for state in range(species_mind.action_count):
        averaged, coins = (
            uniform(stream) < species_mind.markov.averaging,
            below(stream, 1 << STATES),
        )
        for place in range(species_mind.action_count):
            at = state * species_mind.action_count + place
            gene = genes[child * length + at]
            if averaged:
                _average(genes[mother * length + at], genes[father * length + at], gene)
            else:
                parent = pick(coins >> place & 1 > 0, mother, father)
                genes[child * length + at] = genes[parent * length + at]  # type: ignore[index]
            _mutate(stream, gene, species_mind.markov.drift)


@inline
def _average(mother: Gene, father: Gene, child: Gene) -> None:
    for index in range(WEIGHTS):
        child.weights[index] = (mother.weights[index] + father.weights[index]) / 2
    child.chance = (mother.chance + father.chance) / 2
    child.step = (mother.step + father.step) / 2


@inline
def _mutate(stream: Stream, gene: Gene, drift: float) -> None:
    """Each number mutates with the gene's chance. One draw tells which is the next to do so."""
    chance, luck, spared = float(gene.chance), uniform(stream), 1.0
    if luck >= (WEIGHTS + 2) * chance:
        return
    for index in range(WEIGHTS + 2):
        spared *= 1 - chance
        if luck < 1 - spared:
            _nudge(gene, index, 2 * uniform(stream) - 1, drift)
            luck, spared = uniform(stream), 1.0


@inline
def _nudge(gene: Gene, index: int, push: float, drift: float) -> None:
    """`push` is from -1 to 1. The chance and the size come after the weights, and scale."""
    factor = pick(push > 0, 1 + drift * push, 1 / (1 - drift * push))
    if index < WEIGHTS:
        weight = gene.weights[index] + push * gene.step
        gene.weights[index] = min(max(weight, -MOST_WEIGHT), MOST_WEIGHT)
    elif index == WEIGHTS:
        gene.chance = min(max(gene.chance * factor, LEAST_DRIFTED), 1.0)
    else:
        gene.step = min(max(gene.step * factor, LEAST_DRIFTED), MOST_WEIGHT)
