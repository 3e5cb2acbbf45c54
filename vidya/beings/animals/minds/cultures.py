"""Cultures: the species, in a genetic algorithm's sense, that rulebooks fall into."""

from vidya.beings.animals.minds.rulebooks import distance
from vidya.beings.animals.minds.state import DEEDS, MAX_CULTURES, AnimalMind, AnimalMinds
from vidya.beings.state import NOBODY
from vidya.core.jit import inline, kernel

FADING = 0.8  # the part of a culture's tally of deeds that outlasts a generation


@kernel
def join_culture(animal_minds: AnimalMinds, layer: int, animal_mind: AnimalMind, tick: int) -> None:
    """It keeps its culture if it is near enough. Else it joins the nearest, or founds its own."""
    rules, cultures = animal_minds.mind_rules[layer].rules, animal_minds.cultures[layer]
    nearest, least, free = 0, 1e30, NOBODY
    for turn in range(MAX_CULTURES):
        place = (animal_mind.culture + turn) % MAX_CULTURES
        if cultures[place].number == 0:
            free = place if free == NOBODY else free
            continue
        gap = distance(animal_mind.book, cultures[place].model, rules.action_weight)
        if gap < least:
            nearest, least = place, gap
        if turn == 0 and gap <= rules.threshold:
            break
    if least > rules.threshold and free != NOBODY:
        nearest, culture, pool = free, cultures[free], animal_minds.pools[layer]
        pool.cultures_founded += 1
        culture.number, culture.arose, culture.model = pool.cultures_founded, tick, animal_mind.book
        for deed in range(DEEDS):
            culture.deeds[deed] = 0
    animal_mind.culture = nearest


@inline
def share_out(animal_minds: AnimalMinds, layer: int) -> None:
    """Give each culture its parents, its model and its claim on births, from a ranked batch.

    Fitness is shared: each score is divided by the size of its culture, whose claim is their sum.
    """
    species_mind, pool, cultures = (
        animal_minds.mind_rules[layer],
        animal_minds.pools[layer],
        animal_minds.cultures[layer],
    )
    for place in range(MAX_CULTURES):
        cultures[place].start = cultures[place].parents = pool.shares[place] = 0
        for deed in range(DEEDS):
            cultures[place].deeds[deed] *= FADING
    for rank in range(species_mind.batch):
        animal_mind = animal_minds.seats[layer, pool.ranking[rank]]
        culture = cultures[animal_mind.culture]
        if culture.parents == 0:
            culture.start, culture.model = rank, animal_mind.book
        culture.parents += 1
        pool.shares[animal_mind.culture] += animal_mind.score
        for deed in range(DEEDS):
            culture.deeds[deed] += animal_mind.deeds[deed]
    for place in range(MAX_CULTURES):
        share = pool.shares[place] / max(1, cultures[place].parents)
        pool.shares[place] = share * (share >= species_mind.rules.cull * pool.mean_score)


@inline
def forget_the_gone(animal_minds: AnimalMinds, layer: int, used: int) -> None:
    """Free the places of cultures with no parent in the batch, and nobody yet to be judged."""
    cultures, first, gone, slot = (
        animal_minds.cultures[layer],
        animal_minds.mind_rules[layer].first_seat,
        0,
        0,
    )
    for place in range(MAX_CULTURES):
        gone |= (cultures[place].number > 0 and cultures[place].parents == 0) << place
    while gone and slot < used:
        gone &= ~(1 << animal_minds.seats[layer, first + slot].culture)
        slot += 1
    for place in range(MAX_CULTURES):
        if gone >> place & 1:
            cultures[place].number = 0
