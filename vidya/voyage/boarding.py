"""The end of an island: what each survivor would take aboard, and the island's line in the log."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from vidya.beings.lore import LINE_KEPT, Learnt
from vidya.beings.state import PLAYER
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.passage import CarriedLesson, Chapter, Passage, Passenger, PastMoment, Thing
from vidya.game.views.people import Person
from vidya.mind.storage.file_format import MindPart, pack_mind

Lore = dict[str, CarriedLesson]  # by secret


@contextmanager
def _within_limits() -> Iterator[None]:
    """An edited save can hold a count at its very limit, which play then takes beyond it."""
    try:
        yield
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise VidyaError(f"This voyage cannot go on, as its `{field}` is out of range.") from None


@_within_limits()
def lore_of_the_living(game: Game, passage: Passage) -> dict[int, Lore]:
    """By id. The lessons of secrets that this island lacks have passed from parent to child."""
    absent = {
        each.id: {
            name: lesson
            for name, lesson in each.lessons.items()
            if name not in game.scenario.secrets
        }
        for each in passage.passengers
    }
    for person in game.people(PLAYER):  # parents come before their children
        for parent in () if person.id in absent else person.parents:
            heard = {
                name: _inherited(each, parent, person.id)
                for name, each in absent.get(parent, {}).items()
            }
            absent[person.id] = heard | absent.get(person.id, {})
    return {
        jiva.id: absent.get(jiva.id, {}) | _learnt_here(game, passage, jiva.id)
        for jiva in game.jivas(PLAYER)
    }


@_within_limits()
def passenger_of(game: Game, passage: Passage, person: Person, lore: Lore | None) -> Passenger:
    """With no `lore`, she brings no mind either."""
    earlier = next((each.moments for each in passage.passengers if each.id == person.id), [])
    moments = [
        PastMoment(
            tick=passage.start + each.tick,
            what=int(each.what),
            thing=thing_of(game, each.kind),
            other=each.other,
            how=int(each.how),
        )
        for each in person.moments
    ]
    return Passenger(
        id=person.id,
        born=passage.start + person.born,
        traits=list(person.traits),
        trust=game.jiva(person.id).trust,
        parents=list(person.parents),
        generation=person.generation,
        moments=[*earlier, *moments],
        counts=list(person.counts.values()),
        lessons=lore or {},
        mind=None
        if lore is None
        else MindPart.model_validate(pack_mind(game.export_mind(person.id))),
    )


@_within_limits()
def chapter_of(game: Game, passage: Passage) -> Chapter:
    clans = game.state.life.clans
    return Chapter(
        land=game.scenario.world.climate,
        seed=game.seed,
        ticks=game.tick,
        tries=passage.tries,
        digest=game.digest,
        hardships=[season.label for season in game.forecast()],
        secrets={name: thing_of(game, game.true_kind(name)) for name in game.scenario.secrets},
        turned=passage.turned,
        vidyas=game.vidyas_given,
        births=int(clans[PLAYER].births),
        joined=int(clans[PLAYER].joined),
        deaths=int(clans[PLAYER].deaths.sum()),
        alive=int(clans[PLAYER].alive),
        best_rival=int(clans["alive"][PLAYER + 1 :].max(initial=0)),
    )


def thing_of(game: Game, kind: str) -> Thing:
    return Thing(
        kind=kind, label=game.scenario.label_of(kind), sprite=game.scenario.things[kind].sprite
    )


def _learnt_here(game: Game, passage: Passage, jiva: int) -> Lore:
    return {
        name: CarriedLesson(
            thing=thing_of(game, lesson.kind),
            how=int(lesson.how),
            teller=lesson.teller,
            from_deva=lesson.from_deva,
            began=passage.start + lesson.began,
            links=lesson.links,
            line=list(lesson.line),
        )
        for name, lesson in game.lessons(jiva).items()
    }


def _inherited(lesson: CarriedLesson, parent: int, child: int) -> CarriedLesson:
    line = [*lesson.line[: LINE_KEPT - 1], child]
    return lesson.model_copy(
        update={"how": int(Learnt.BORN), "teller": parent, "links": lesson.links + 1, "line": line}
    )
