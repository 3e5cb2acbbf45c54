"""Cultures: the species, in a genetic algorithm's sense, that rulebooks fall into."""

from vidya.beings.animals.minds.rulebooks import distance
from vidya.beings.animals.minds.state import DEEDS, MAX_CULTURES, Wit, Wits
from vidya.beings.state import NOBODY
from vidya.core.jit import inline, kernel

FADING = 0.8  # the part of a culture's tally of deeds that outlasts a generation


@kernel
def join_culture(wits: Wits, layer: int, wit: Wit, tick: int) -> None:
    """It keeps its culture if it is near enough. Else it joins the nearest, or founds its own."""
    rules, cultures = wits.natures[layer].rules, wits.cultures[layer]
    nearest, least, free = 0, 1e30, NOBODY
    for turn in range(MAX_CULTURES):
        place = (wit.culture + turn) % MAX_CULTURES
        if cultures[place].number == 0:
            free = place if free == NOBODY else free
            continue
        gap = distance(wit.book, cultures[place].model, rules.action_weight)
        if gap < least:
            nearest, least = place, gap
        if turn == 0 and gap <= rules.threshold:
            break
    if least > rules.threshold and free != NOBODY:
        nearest, culture, brood = free, cultures[free], wits.broods[layer]
        brood.cultures_founded += 1
        culture.number, culture.arose, culture.model = brood.cultures_founded, tick, wit.book
        for deed in range(DEEDS):
            culture.deeds[deed] = 0
    wit.culture = nearest


@inline
def share_out(wits: Wits, layer: int) -> None:
    """Give each culture its parents, its model and its claim on births, from a ranked batch.

    Fitness is shared: each score is divided by the size of its culture, whose claim is their sum.
    """
    nature, brood, cultures = wits.natures[layer], wits.broods[layer], wits.cultures[layer]
    for place in range(MAX_CULTURES):
        cultures[place].start = cultures[place].parents = brood.shares[place] = 0
        for deed in range(DEEDS):
            cultures[place].deeds[deed] *= FADING
    for rank in range(nature.batch):
        wit = wits.seats[layer, brood.ranking[rank]]
        culture = cultures[wit.culture]
        if culture.parents == 0:
            culture.start, culture.model = rank, wit.book
        culture.parents += 1
        brood.shares[wit.culture] += wit.score
        for deed in range(DEEDS):
            culture.deeds[deed] += wit.deeds[deed]
    for place in range(MAX_CULTURES):
        share = brood.shares[place] / max(1, cultures[place].parents)
        brood.shares[place] = share * (share >= nature.rules.cull * brood.mean_score)


@inline
def forget_the_gone(wits: Wits, layer: int, used: int) -> None:
    """Free the places of cultures with no parent in the batch, and nobody yet to be judged."""
    cultures, first, gone, slot = wits.cultures[layer], wits.natures[layer].first_seat, 0, 0
    for place in range(MAX_CULTURES):
        gone |= (cultures[place].number > 0 and cultures[place].parents == 0) << place
    while gone and slot < used:
        gone &= ~(1 << wits.seats[layer, first + slot].culture)
        slot += 1
    for place in range(MAX_CULTURES):
        if gone >> place & 1:
            cultures[place].number = 0
