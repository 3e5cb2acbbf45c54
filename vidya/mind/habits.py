"""What a mind has learnt, as plain values: its landmarks, its places and each GA's habit."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from vidya.mind.situation import FEATURES, OWN_SHIFT, THREAT_SHIFT, focus_in, has_feature
from vidya.mind.square import offset_of
from vidya.mind.state import FIRST_NAMED, MAX_KINDS, NONE, Head, MindRules, MindState, Mode
from vidya.mind.storage.portable import ga_arrays_of
from vidya.mind.views import XY


class Form(StrEnum):
    """How an individual stores its destination."""

    OFFSET = "offset"
    LANDMARK = "landmark"
    PLACE = "place"


@dataclass(frozen=True)
class Individual:
    form: Form
    kind: str | None = None  # of a landmark or a place
    cell: XY | None = None  # of a place; for an offset, (ahead, aside) in its situation's frame
    taught: bool = False  # it began with a vidya
    teller: int | None = None  # the Jiva who passed it on
    bare: bool = False  # a place whose thing was used up when it was last seen


@dataclass(frozen=True)
class Habit:
    """A situation, and the champion of its GA. A feature that the key lacks is None."""

    need: str | None  # the most pressing
    focus: str | None  # the kind of the nearest thing in sight for it; "" if there is none
    threatened: bool | None
    champion: Individual
    generation: int  # how often the situation has been met
    own: int | None = None  # what the user's own function in the key returned


def view_individual(head: Head, gene: int, kinds: Sequence[str]) -> Individual:
    number = int(gene) - FIRST_NAMED
    if number < 0:
        return Individual(Form.OFFSET, cell=offset_of(int(gene)))
    named = head.named[number]
    taught = bool(named.held and named.taught)
    teller = int(named.teller) if named.held and named.teller != NONE else None
    if number < MAX_KINDS:
        return Individual(Form.LANDMARK, kinds[number], None, taught, teller)
    cell = int(named.x), int(named.y)
    return Individual(Form.PLACE, kinds[named.kind], cell, taught, teller, bool(named.bare))


def view_finds(head: Head, kinds: Sequence[str]) -> list[Individual]:
    """The landmarks that have paid off and are still thought useful, and then the places."""
    held = head.named["held"].nonzero()[0].tolist()
    kept = (number for number in held if number >= MAX_KINDS or _is_valued(head, number))
    return [view_individual(head, FIRST_NAMED + number, kinds) for number in kept]


def _is_valued(head: Head, kind: int) -> bool:
    return bool(head.named[kind].useful or head.named[kind].migrant)


def view_habits(
    mind: MindState, rules: MindRules, needs: Sequence[str], kinds: Sequence[str]
) -> list[Habit]:
    """The most practised first. A GA whose champion is a place since given up has none for now."""
    if rules.mode != Mode.SITUATION:
        return []
    gas, habits = ga_arrays_of(mind), []
    said = {name: has_feature(rules.key_mask, name) for name in FEATURES}
    for key, generation, gene in zip(
        *(c.tolist() for c in (*gas[:2], gas.genes[:, 0])), strict=True
    ):
        given_up = gene >= FIRST_NAMED + MAX_KINDS and not mind.head.named[gene - FIRST_NAMED].held
        if generation > 0 and not given_up:
            habits.append(
                Habit(
                    needs[key & FEATURES["need"]] if said["need"] else None,
                    ["", *kinds][focus_in(key) + 1] if said["focus"] else None,
                    bool((key & FEATURES["threat"]) >> THREAT_SHIFT) if said["threat"] else None,
                    view_individual(mind.head, gene, kinds),
                    generation,
                    key >> OWN_SHIFT if said["own"] else None,
                )
            )
    return sorted(habits, key=lambda habit: -habit.generation)
