"""A Jiva's life in words: who she is, what she did, and how she died."""

from itertools import groupby
from typing import NamedTuple

from vidya.beings.lore import Learnt
from vidya.beings.people import Milestone
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, clan_name, day_of, jiva_name
from vidya.game.passage import Passage, Thing
from vidya.game.views.people import MomentView, Person
from vidya.scenario.schema import Scenario
from vidya.ui.paint.jiva_parts import cairn_of
from vidya.ui.theme import costume_of
from vidya.ui.words.chronicle import death_by
from vidya.ui.words.things import counted, icon_of, listed, sentence_case
from vidya.ui.words.traits import character

MOST_NAMED = 3
LEARNINGS = {
    Learnt.DEVA: "Learnt the secret of {thing} from {deva}.",
    Learnt.ALONE: "Found the secret of {thing} unaided.",
    Learnt.TOLD: "Learnt the secret of {thing} from {others}.",
    Learnt.BORN: "Had the secret of {thing} from {others}, at birth.",
    Learnt.STOLEN: "Stole the secret of {thing} from {others}, a rival.",
}
ALWAYS_KNOWN = "Always knew the secret of {thing}."
MOMENTS = {
    Milestone.CHILD: "Had a child, {others}.",
    Milestone.TAUGHT: "Taught {others} the secret of {thing}.",
    Milestone.RELIED: "Turned to {thing} in a time of need.",
    Milestone.GAVE: "Gave food to {others}.",
    Milestone.FED: "Went hungry, and was fed by {others}.",
    Milestone.FOLLOWED: "Followed a vidya for the first time.",
    Milestone.KILLED: "Made a first kill: {thing}.",
    Milestone.BITTEN: "Was hurt by {thing}, for the first time.",
    Milestone.SICKENED: "Fell ill on {thing}.",
}
ICONS = {  # the rest show the thing concerned
    Milestone.CHILD: "icon-vitality",
    Milestone.GAVE: "icon-energy",
    Milestone.FED: "icon-energy",
    Milestone.FOLLOWED: "star",
}
TOTALS = {  # of one, and of many
    Milestone.CHILD: ("child", "children"),
    Milestone.TAUGHT: ("lesson taught", "lessons taught"),
    Milestone.GAVE: ("gift of food given", "gifts of food given"),
    Milestone.FED: ("gift received", "gifts received"),
    Milestone.FOLLOWED: ("journey on a vidya", "journeys on vidyas"),
    Milestone.KILLED: ("kill", "kills"),
    Milestone.BITTEN: ("wound", "wounds"),
    Milestone.SICKENED: ("illness", "illnesses"),
}


class Entry(NamedTuple):
    day: int | None  # None for an island's heading
    icon: str
    text: str
    golden: bool = False  # the player's doing


def age_of(person: Person, tick: int) -> int:
    """In ticks: at this one, or at her death."""
    return (person.death.tick if person.death else tick) - person.born


def generation_name(generation: int) -> str:
    return f"Generation {generation:,}" if generation else "Founders"


def lifetime(person: Person, tick: int) -> str:
    age = f"{counted(age_of(person, tick) // TICKS_PER_DAY, 'day')} old"
    return f"Died on day {day_of(person.death.tick)}, {age}" if person.death else age


def fate(scenario: Scenario, person: Person) -> str:
    """As in "died of thirst"."""
    return death_by(scenario, person.death.cause, person.death.kind) if person.death else "lives"


def summary(game: Game, person: Person) -> str:
    """A tooltip."""
    scenario, lessons = game.scenario, {} if person.death else game.lessons(person.id)
    about = [f"{lifetime(person, game.tick)}.", character(person.traits)]
    if person.parents:
        about.append(f"Child of {_names(scenario, list(person.parents))}.")
    if known := [each.kind for each in lessons.values() if not each.carried]:
        about.append(f"Knows {_secrets(scenario, known)}.")
    if old := [scenario.label_of(each.kind) for each in lessons.values() if each.carried]:
        about.append(f"By old lore, trusts {listed(old)}.")
    heading = f"{person.name} {fate(scenario, person)}" if person.death else person.name
    return f"{heading}\n{' '.join(filter(None, about))}"


def life_of(game: Game, person: Person) -> list[Entry]:
    """In order. On a voyage, each island of her life has a heading."""
    scenario, passage = game.scenario, game.origin.passage if person.clan == PLAYER else None
    entries = _earlier_life(scenario, person, passage) if passage and passage.log else []
    entries = entries or [_birth(scenario, person, person.born)]
    entries += _entries(scenario, person, list(person.moments), {})
    if death := person.death:
        manner = fate(scenario, person)
        text = f"{sentence_case(manner)}. {losses(game, [person])}".strip()
        entries.append(Entry(day_of(death.tick), cairn_of(person.clan), text))
    return entries


def _earlier_life(scenario: Scenario, person: Person, passage: Passage) -> list[Entry]:
    """From her birth to the heading of the present island."""
    first, born = passage.when(passage.start + person.born)
    things, entries = {each.thing.kind: each.thing for each in person.past}, []
    for island in range(first, passage.island + 1):
        entries.append(Entry(None, "", f"Island {island}"))
        landing = Entry(1, "icon-steps", "Came ashore from the boat.")
        entries.append(_birth(scenario, person, born) if island == first else landing)
        entries += _entries(scenario, person, _moments_on(passage, island, person), things)
    return entries


def _moments_on(passage: Passage, island: int, person: Person) -> list[MomentView]:
    dated = ((*passage.when(each.tick), each) for each in person.past)
    return [
        MomentView(tick, Milestone(each.what), each.thing.kind, each.other, Learnt(each.how))
        for where, tick, each in dated
        if where == island
    ]


def _entries(
    scenario: Scenario, person: Person, moments: list[MomentView], things: dict[str, Thing]
) -> list[Entry]:
    """Those whom she taught or fed on one day share an entry."""
    occasions = groupby(moments, _occasion)
    return [_entry(scenario, person, list(alike), things) for _, alike in occasions]


def totals(person: Person) -> str:
    """A story keeps only the first few moments of each sort, but counts them all."""
    counts = [(person.counts[what], nouns) for what, nouns in TOTALS.items()]
    told = [f"{count:,} {many if count > 1 else one}" for count, (one, many) in counts if count]
    return f"In all: {listed(told)}." if told else ""


def obituary(game: Game, person: Person) -> str:
    """Who she was, and whom she taught."""
    scenario, days = game.scenario, age_of(person, game.tick) // TICKS_PER_DAY
    parts = [character(person.traits), f"Lived {counted(days, 'day') if days else 'under a day'}."]
    if children := others_of(person, Milestone.CHILD):
        named = _names(scenario, children[:MOST_NAMED], person.counts[Milestone.CHILD])
        parts.append(f"Parent of {named}.")
    if pupils := others_of(person, Milestone.TAUGHT):
        parts.append(f"Taught {_names(scenario, pupils[:MOST_NAMED], len(pupils))}.")
    return " ".join(filter(None, parts))


def fates(scenario: Scenario, dead: list[Person]) -> str:
    """Of several, by the manner of their deaths."""
    by_fate: dict[str, list[str]] = {}
    for person in dead:
        by_fate.setdefault(fate(scenario, person), []).append(person.name)
    return " ".join(
        f"{listed(names[:MOST_NAMED], len(names))} "
        f"{manner.replace('was ', 'were ', 1) if len(names) > 1 else manner}."
        for manner, names in list(by_fate.items())[:MOST_NAMED]
    )


def losses(game: Game, dead: list[Person]) -> str:
    """The lessons that died with them, or ""."""
    lost = {kind: each.name for each in dead for kind in lost_with(game, each)}
    if not lost:
        return ""
    holders = listed(list(dict.fromkeys(lost.values())))
    verb = "are" if len(lost) > 1 else "is"
    return f"{sentence_case(_secrets(game.scenario, list(lost)))} {verb} lost with {holders}."


def lost_with(game: Game, person: Person) -> list[str]:
    """Only a true lesson counts as lost, so to name an unproven one of a voyage would prove it."""
    lost = person.death.lost if person.death else ()
    if lost and game.origin.passage:
        return [each.proven for each in game.secrets() if each.name in lost and each.proven]
    return [game.true_kind(secret) for secret in lost]


def _secrets(scenario: Scenario, kinds: list[str]) -> str:
    things = [scenario.label_of(kind) for kind in kinds]
    return f"the {'secrets' if len(things) > 1 else 'secret'} of {listed(things)}"


def _names(scenario: Scenario, jivas: list[int], total: int = 0) -> str:
    return listed([jiva_name(scenario, jiva) for jiva in jivas], total)


def others_of(person: Person, what: Milestone) -> list[int]:
    """Those whom such moments of her life concerned, on every island."""
    earlier = [each.other for each in person.past if each.what == what and each.other is not None]
    later = _concerned([moment for moment in person.moments if moment.what == what])
    return list(dict.fromkeys(earlier + later))


def _concerned(moments: list[MomentView]) -> list[int]:
    return list(dict.fromkeys(each.other for each in moments if each.other is not None))


def _occasion(moment: MomentView) -> object:
    shared = moment.what in (Milestone.TAUGHT, Milestone.GAVE)
    return (moment.what, moment.kind, day_of(moment.tick)) if shared else moment


def _birth(scenario: Scenario, person: Person, tick: int) -> Entry:
    """A save from before life stories knows nobody's parents."""
    text = f"Born to {_names(scenario, list(person.parents))}."
    if person.joined:
        tick, text = person.joined, f"Came to the {clan_name(person.clan)} clan as a stranger."
    elif not person.parents:
        role = "Born into" if tick > 0 else "One of the founders of"
        text = f"{role} the {clan_name(person.clan)} clan."
    return Entry(day_of(max(0, tick)), f"hut:{costume_of(person.clan).name}", text)


def _entry(
    scenario: Scenario, person: Person, moments: list[MomentView], things: dict[str, Thing]
) -> Entry:
    """`things` has those of earlier islands."""
    first, own = moments[0], person.clan == PLAYER
    if first.kind in scenario.things:
        thing, picture = scenario.label_of(first.kind), icon_of(scenario, first.kind)
    else:
        thing, picture = things[first.kind].label, things[first.kind].sprite or "icon-steps"
    learnt = first.how if first.what == Milestone.LEARNT else None
    wording = MOMENTS[first.what] if learnt is None else LEARNINGS[learnt]
    if learnt == Learnt.BORN and first.other is None:
        wording = ALWAYS_KNOWN
    text = wording.format(
        thing=thing,
        others=_names(scenario, _concerned(moments)),
        deva="you" if own else "the clan's Deva",
    )
    golden = own and (learnt == Learnt.DEVA or first.what == Milestone.FOLLOWED)
    return Entry(day_of(first.tick), ICONS.get(first.what, picture), text, golden)
