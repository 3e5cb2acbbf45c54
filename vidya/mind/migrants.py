"""How landmarks and places enter a mind's GAs: by paying off, from the latest GA, and from kin."""

from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.mind.places import gives_way, is_at, place_for
from vidya.mind.square import offset_of
from vidya.mind.state import (
    FIRST_NAMED,
    MAX_KINDS,
    NO_PLACE,
    NONE,
    Head,
    MindRules,
    Named,
    Scratch,
)


@kernel
def admit_migrants(head: Head, scratch: Scratch, genes: Array) -> None:
    """Migrants take the last seats, up to half. The nearest place for the pressing need is one."""
    for number in range(len(head.named)):
        scratch.awaited[number] = head.named[number].migrant
    scratch.awaited[scratch.nearest_place] |= scratch.nearest_place != NO_PLACE
    for gene in genes:
        if gene >= FIRST_NAMED:
            scratch.awaited[gene - FIRST_NAMED] = False
    seat = len(genes) - 1
    for number in range(len(head.named)):
        if scratch.awaited[number] and seat >= len(genes) // 2:
            genes[seat] = FIRST_NAMED + number
            seat -= 1


@kernel
def note_reward(head: Head, rules: MindRules, taught: bool) -> None:
    """The destination did good: its kind is a landmark, and where it stands is a place."""
    decision = head.decision
    kind, (dx, dy) = wide(decision.plan[0].kind), offset_of(decision.plan[0].spot)
    landmark, x, y = head.named[kind], decision.x + dx, decision.y + dy
    landmark.useful = landmark.migrant = True
    if not landmark.held:
        _take_up(landmark, taught, NONE)
    if decision.located and rules.places > 0 and not rules.appearances[kind].moves:
        place = head.named[place_for(head, rules, kind, x, y, MAX_KINDS)]
        known = place.held and is_at(place, kind, x, y)
        if not known and not gives_way(place, rules, kind, taught):
            return
        if not known or (taught and not place.taught):
            _take_up(place, taught, NONE)
        place.kind, place.x, place.y, place.seen, place.bare = kind, x, y, decision.tick, False


@inline
def _take_up(named: Named, taught: bool, teller: int) -> None:
    named.held = named.migrant = True
    named.taught, named.teller = taught, teller


@kernel
def tell_of_finds(
    speaker: Head, hearer: Head, rules: MindRules, teller: int, kinds: int, one_deva: bool
) -> None:
    """Pass on the landmarks that have paid off, and news of the places that are worth telling:
    those that never run out, and those that the Deva showed. `kinds` has a bit for each kind that
    is spoken of. Only where both have one Deva does the hearer credit her own."""
    for kind in range(MAX_KINDS):
        told = speaker.named[kind]
        if kinds >> kind & 1 and told.held and told.useful and not hearer.named[kind].held:
            _take_up(hearer.named[kind], told.taught and one_deva, teller)
    for number in range(MAX_KINDS, MAX_KINDS + rules.places):
        told = speaker.named[number]
        news = told.held or (told.seen > 0 and not told.bare)  # that it is there, or seen gone
        if (
            news
            and kinds >> told.kind & 1
            and (told.taught or not rules.appearances[told.kind].used_up)
        ):
            seat = place_for(hearer, rules, told.kind, told.x, told.y, number)
            _hear_of_place(told, hearer.named[seat], rules, teller, told.taught and one_deva)


@inline
def _hear_of_place(told: Named, heard: Named, rules: MindRules, teller: int, taught: bool) -> None:
    """Of two accounts of one place the later counts, so word that it has failed spreads too."""
    same = is_at(heard, told.kind, told.x, told.y)
    if same and told.seen <= heard.seen:
        return
    if not same and not (told.held and gives_way(heard, rules, told.kind, told.taught)):
        return
    if told.held and not (same and heard.held):
        _take_up(heard, taught, teller)
    heard.held, heard.bare, heard.seen = told.held, told.bare, told.seen
    heard.kind, heard.x, heard.y = told.kind, told.x, told.y


@kernel
def copy_named(copy: Named, named: Named) -> None:
    copy.held, copy.useful, copy.migrant = named.held, named.useful, named.migrant
    copy.taught, copy.teller, copy.kind = named.taught, named.teller, named.kind
    copy.x, copy.y, copy.seen, copy.bare = named.x, named.y, named.seen, named.bare
