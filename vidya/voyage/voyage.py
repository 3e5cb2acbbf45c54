"""`Voyage`: the island in play, and the way from it to the next."""

import hashlib
import json
import math
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any, Self

from vidya.beings.state import PLAYER
from vidya.errors import File, VidyaError, brief, check_type, whole_number
from vidya.files.sections import MAX_SEED
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.game.passage import Chapter, Passage
from vidya.scenario.load import Settings, checked_settings
from vidya.scenario.messages import check_among
from vidya.scenario.voyage import ISLANDS, boons, island_rules, voyage_rules
from vidya.voyage.boarding import chapter_of, lore_of_the_living, passenger_of
from vidya.voyage.crossing import Crossing
from vidya.voyage.deal import Past, boons_for, offers_for, pair_to_turn
from vidya.voyage.traces import Trace, traces_of


class Stage(StrEnum):
    ISLAND = auto()  # one is being played
    CROSSING = auto()
    LOST = auto()  # the island, which can be tried again
    FINISHED = auto()


NO_CROSSING = {
    Stage.ISLAND: "the island is still being played",
    Stage.LOST: "the island was lost, and must be tried again",
    Stage.FINISHED: "the voyage is finished",
}


class Voyage:
    """All of a voyage is in its present `game`, so saving that game saves the voyage.

    The same seed, settings, vidyas and choices always lead to the same `digest`.
    """

    def __init__(self, game: Game) -> None:
        check_type("The game", game, Game, "a Game (Voyage.new begins a voyage)")
        if game.origin.passage is None:
            raise VidyaError("This game is a single island, and no part of a voyage.")
        self.game = game
        self._crossing: Crossing | None = None

    @classmethod
    def new(cls, seed: int = 1, settings: Settings | None = None) -> Self:
        """`settings` may hold the voyage's own keys, and any key of an island."""
        seed, plain = whole_number("The seed", seed, MAX_SEED), _checked(settings)
        (offer,) = offers_for(seed, plain, 1, Past())
        return cls(Game(offer.scenario, offer.seed, passage=Passage(seed=seed, settings=plain)))

    @classmethod
    def load(cls, path: File) -> Self:
        return cls(Game.load(path))

    def save(self, path: File) -> None:
        self.game.save(path)

    @property
    def passage(self) -> Passage:
        assert self.game.origin.passage is not None
        return self.game.origin.passage

    @property
    def island(self) -> int:
        """The number of the present one, from 1."""
        return self.passage.island

    @property
    def stage(self) -> Stage:
        if not self.game.over or self.game.winner != PLAYER:
            return Stage.LOST if self.game.over else Stage.ISLAND
        return Stage.FINISHED if self.island == ISLANDS else Stage.CROSSING

    @property
    def islands_won(self) -> int:
        return self.island - (self.stage in (Stage.ISLAND, Stage.LOST))

    @property
    def log(self) -> list[Chapter]:
        """Each island so far, with the present one as it stands."""
        return [*self.passage.log, chapter_of(self.game, self.passage)]

    @property
    def digest(self) -> str:
        course = [(each.digest, each.boon, each.sailed) for each in self.log]
        return hashlib.blake2b(repr(course).encode(), digest_size=16).hexdigest()

    def lessons(self) -> list[Trace]:
        """Those that the living hold, each traced to its beginning."""
        return traces_of(self.passage, lore_of_the_living(self.game, self.passage))

    def crossing(self) -> Crossing:
        """What there is to choose from, once an island is won."""
        if self.stage != Stage.CROSSING:
            raise VidyaError(f"There is no crossing: {NO_CROSSING[self.stage]}.")
        if self._crossing is None:
            self._crossing = self._deal_crossing()
        return self._crossing

    def _deal_crossing(self) -> Crossing:
        game, passage = self.game, self.passage
        lore = lore_of_the_living(game, passage)
        known = frozenset(secret for lessons in lore.values() for secret in lessons)
        past = Past(game.scenario.world.climate, self._met(), known)
        more = sum(boons()[name].seats for name in passage.boons if name in boons())
        return Crossing(
            islands=offers_for(passage.seed, passage.settings, self.island + 1, past),
            boons=boons_for(passage),
            people=sorted(
                (each for each in game.people(PLAYER) if not each.death), key=lambda each: each.born
            ),
            lore=lore,
            seats=voyage_rules(passage.settings).seats + more,
            adult_since=game.tick - game.player_scenario.clans.adult_age,
        )

    def sail(self, island: int, passengers: Iterable[int], boon: str | None = None) -> None:
        """Make for the crossing's first island (0) or its second (1). `game` is then new."""
        crossing, game, passage = self.crossing(), self.game, self.passage
        offer = crossing.islands[whole_number("The island", island, len(crossing.islands) - 1)]
        if boon is not None or crossing.boons:
            check_among("The boon", [boon], crossing.boons)  # type: ignore[list-item]
        aboard = _checked_passengers(passengers, crossing, boon)
        carried = voyage_rules(passage.settings).carry_minds
        stayed = sorted(set(crossing.lore) - set(aboard))
        chapter = self.log[-1].model_copy(
            update={"boon": boon or "", "sailed": aboard, "stayed": stayed}
        )
        known = {secret for jiva in aboard for secret in crossing.lore[jiva]}
        onward = Passage(
            seed=passage.seed,
            settings=passage.settings,
            log=[*passage.log, chapter],
            turned=pair_to_turn(passage, offer, self._met(), known),
            first_id=int(game.state.life.clock.next_jiva),
            passengers=[
                passenger_of(game, passage, each, crossing.lore[each.id] if carried else None)
                for each in crossing.people
                if each.id in aboard
            ],
        )
        keys = {**offer.keys, f"clans.{clan_name(PLAYER)}.size": len(aboard)}
        if (share := len(crossing.people) / voyage_rules(passage.settings).seats) < 1:
            keys["clans.size"] = math.ceil(share * offer.scenario.clans.size)  # or it is hopeless
        scenario = island_rules(offer.number, passage.settings, keys, onward.boons)
        self.game, self._crossing = Game(scenario, offer.seed, passage=onward), None

    def retry(self) -> None:
        """Begin the present island again from its shore, with those who landed there."""
        game, passage = self.game, self.passage
        again = passage.model_copy(update={"tries": passage.tries + 1})
        self.game, self._crossing = (
            Game(game.scenario, game.seed, game.luck + 1, passage=again),
            None,
        )

    def play_on(self) -> bool:
        """Let `deva.bot` play the island out, or make the crossing. False if neither is left."""
        if self.stage == Stage.CROSSING:
            self.sail(*self.crossing().bot_choice())
        elif self.stage == Stage.ISLAND and self.game.tick < self.game.scenario.ticks:
            self.game.step(self.game.scenario.ticks - self.game.tick)
        else:
            return False
        return True

    def play(self) -> None:
        """Let `deva.bot` play until the voyage is finished, or an island is lost."""
        while self.play_on():
            pass

    def summary(self) -> dict[str, Any]:
        """What `vidya voyage --json` prints."""
        log = self.log
        return {
            "seed": self.passage.seed,
            "islands_won": self.islands_won,
            "finished": self.stage == Stage.FINISHED,
            "lost": self.stage == Stage.LOST,
            "digest": self.digest,
            "ticks": sum(chapter.ticks for chapter in log),
            "islands": [
                chapter.model_dump()
                | {
                    "won": number < self.islands_won,
                    "secrets": {name: thing.kind for name, thing in chapter.secrets.items()},
                }
                for number, chapter in enumerate(log)
            ],
        }

    def _met(self) -> frozenset[str]:
        earlier = (secret for chapter in self.passage.log for secret in chapter.secrets)
        return frozenset([*earlier, *self.game.scenario.secrets])


def _checked(settings: Settings | None) -> dict[str, Any]:
    """A save holds them, and a fault in them must show now, and not at some later crossing."""
    try:
        plain: dict[str, Any] = json.loads(json.dumps(dict(checked_settings(settings))))
    except TypeError:
        raise VidyaError(
            "A voyage's settings must be plain numbers, words, lists and tables."
        ) from None
    voyage_rules(plain)
    first = island_rules(1, plain, {})
    if first.world.map or not first.clans.count:
        raise VidyaError("A voyage needs generated islands, with at least one clan.")
    for number in (2, ISLANDS) if plain else ():
        island_rules(number, plain, {}, boons())
    return plain


def _checked_passengers(passengers: Any, crossing: Crossing, boon: str | None) -> list[int]:
    if not isinstance(passengers, Iterable) or isinstance(passengers, str):
        raise VidyaError(f"The passengers are a list of Jivas' ids, not {brief(passengers)}.")
    aboard = sorted({whole_number("A Jiva's id", jiva, 2**31 - 1) for jiva in passengers})
    if strangers := [jiva for jiva in aboard if jiva not in crossing.lore]:
        raise VidyaError(f"No living Jiva of your clan has the id {strangers[0]}.")
    if not 1 <= len(aboard) <= crossing.seats_with(boon):
        raise VidyaError(
            f"The boat takes 1 to {crossing.seats_with(boon)} Jivas, and not {len(aboard)}."
        )
    return aboard
