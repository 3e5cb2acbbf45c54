"""Where a newborn's mind comes from: its own parents, or the best of the lives that have ended."""

from vidya.beings.animals.minds.cultures import forget_the_gone, join_culture, share_out
from vidya.beings.animals.minds.markov import mate
from vidya.beings.animals.minds.rulebooks import cross, mutate
from vidya.beings.animals.minds.state import (
    ANCESTOR,
    DEEDS,
    MAX_CULTURES,
    NO_RULE,
    AnimalMind,
    AnimalMindRules,
    AnimalMinds,
    Deed,
    MindType,
)
from vidya.beings.animals.minds.weighted_choice import lot_of
from vidya.beings.state import NOBODY, Animal, Clock
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Rows
from vidya.core.rng import Stream, below

TOP = 10
SUITORS = 4  # drawn at random, of whom the nearest is the father
GOLDEN = 0.6180339887498949  # its multiples spread births over the cultures with little chance


@kernel
def endow(
    animal_minds: AnimalMinds, clock: Clock, layer: int, herd: Rows[Animal], slot: int, bearer: int
) -> None:
    """Give a newborn its mind. `herd` is the used slots, and `bearer` a slot or NOBODY."""
    species_mind, pool, seats = (
        animal_minds.mind_rules[layer],
        animal_minds.pools[layer],
        animal_minds.seats[layer],
    )
    seat, stream = species_mind.first_seat + slot, clock.animal_stream
    animal_mind = seats[seat]
    if species_mind.batch > 0 and animal_mind.deeds[Deed.TURNS.value] > 0:
        _judge(animal_minds, layer, seat, len(herd))
    if bearer != NOBODY:
        seats[species_mind.first_seat + bearer].deeds[Deed.CHILDREN.value] += 1
    if pool.generation > 0:
        mother, father = _selected_parents(animal_minds, stream, layer)
    else:
        mother, father = _natural_parents(animal_minds, stream, layer, herd, slot, bearer)
    pool.births += 1
    animal_mind.generation = pool.generation if species_mind.batch else seats[mother].generation + 1
    if species_mind.mind == MindType.MARKOV:
        mate(stream, species_mind, animal_minds.genes[layer], mother, father, seat)
    elif species_mind.mind == MindType.RULES:
        animal_mind.book, animal_mind.culture = seats[mother].book, seats[mother].culture
        cross(stream, animal_mind.book, seats[father].book)
        mutate(stream, species_mind, animal_minds.register, animal_mind.book)
        join_culture(animal_minds, layer, animal_mind, clock.tick)
    begin_life(species_mind, animal_mind)
    herd[slot].hurt = False


@inline
def begin_life(species_mind: AnimalMindRules, animal_mind: AnimalMind) -> None:
    animal_mind.choice, animal_mind.fired = species_mind.actions[0], NO_RULE
    animal_mind.facts = 0
    animal_mind.score = animal_mind.level = animal_mind.courage = 0.0
    for deed in range(DEEDS):
        animal_mind.deeds[deed] = 0


@inline
def copy_mind(animal_minds: AnimalMinds, layer: int, model: int, seat: int) -> None:
    genes, length = animal_minds.genes, animal_minds.mind_rules[layer].genome_length
    animal_minds.seats[layer, seat] = animal_minds.seats[layer, model]  # type: ignore[index]
    for at in range(length):
        genes[layer, seat * length + at] = genes[layer, model * length + at]  # type: ignore[index]


@inline
def score_of(species_mind: AnimalMindRules, animal_mind: AnimalMind) -> float:
    score = 0.0
    for deed in range(DEEDS):
        score += species_mind.score[deed] * animal_mind.deeds[deed]
    return max(score, 0.0)


@kernel
def _judge(animal_minds: AnimalMinds, layer: int, seat: int, used: int) -> None:
    """Move an ended life to the batch that is filling. A full batch becomes the parents."""
    species_mind, pool, seats = (
        animal_minds.mind_rules[layer],
        animal_minds.pools[layer],
        animal_minds.seats[layer],
    )
    first = ANCESTOR + 1 + (pool.generation & 1) * species_mind.batch
    seats[seat].score = score_of(species_mind, seats[seat])
    copy_mind(animal_minds, layer, seat, first + pool.judged)
    pool.judged += 1
    if pool.judged < species_mind.batch:
        return
    pool.generation, pool.judged = pool.generation + 1, 0
    _rank(animal_minds, layer, first)
    if species_mind.mind == MindType.RULES:
        share_out(animal_minds, layer)
        forget_the_gone(animal_minds, layer, used)


@inline
def _rank(animal_minds: AnimalMinds, layer: int, first: int) -> None:
    """Sort a batch best first, within each culture if they breed apart."""
    species_mind, pool, seats = (
        animal_minds.mind_rules[layer],
        animal_minds.pools[layer],
        animal_minds.seats[layer],
    )
    ranking, pool.mean_score = pool.ranking, 0.0
    for count in range(species_mind.batch):
        animal_mind, at = seats[first + count], count
        pool.mean_score += animal_mind.score / species_mind.batch
        while at > 0:
            ahead = seats[ranking[at - 1]]
            apart = species_mind.rules.speciation and ahead.culture != animal_mind.culture
            if ahead.culture < animal_mind.culture if apart else ahead.score >= animal_mind.score:
                break
            ranking[at] = ranking[at - 1]
            at -= 1
        ranking[at] = first + count


@inline
def _selected_parents(animal_minds: AnimalMinds, stream: Stream, layer: int) -> tuple[int, int]:
    """The seats of two of the top ten, or of the best of one culture. The fitter comes first."""
    species_mind, pool = animal_minds.mind_rules[layer], animal_minds.pools[layer]
    start, count = 0, min(TOP, species_mind.batch)
    if species_mind.mind == MindType.RULES:
        count = species_mind.batch
        if species_mind.rules.speciation:
            place = lot_of(pool.shares, MAX_CULTURES, pool.births * GOLDEN % 1.0)
            if pool.shares[place] == 0:  # nobody scored
                place = animal_minds.seats[layer, pool.ranking[below(stream, count)]].culture
            start, count = (
                animal_minds.cultures[layer, place].start,
                animal_minds.cultures[layer, place].parents,
            )
        count = max(1, int(count * species_mind.rules.survivors + 0.5))
    one, other = start + below(stream, count), start + below(stream, count)
    return wide(pool.ranking[min(one, other)]), wide(pool.ranking[max(one, other)])


@inline
def _natural_parents(
    animal_minds: AnimalMinds,
    stream: Stream,
    layer: int,
    herd: Rows[Animal],
    child: int,
    bearer: int,
) -> tuple[int, int]:
    """The seats of the bearer and a mate nearby. One that nobody bore has a single parent.

    A rulebook has no fitter parent until lives have been scored, so it follows the bearer's.
    """
    species_mind, home = animal_minds.mind_rules[layer], herd[child].place
    father, least = ANCESTOR if bearer == NOBODY else species_mind.first_seat + bearer, 1 << 30
    mother = father
    for _ in range(SUITORS):
        suitor = below(stream, len(herd))
        gap = abs(herd[suitor].place.x - home.x) + abs(herd[suitor].place.y - home.y)
        if herd[suitor].alive and suitor != child and suitor != bearer and gap < least:
            father, least = species_mind.first_seat + suitor, gap
    if bearer == NOBODY:
        return father, father
    return mother, mother if species_mind.mind == MindType.RULES else father
