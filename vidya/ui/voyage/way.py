"""All that the sea chart shows of a voyage. It is slow to make, and needs no window."""

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.passage import Passage
from vidya.scenario.schema import Scenario
from vidya.scenario.voyage import island_rules
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.looks import look_of
from vidya.ui.scene.sprites.ids import portrait_of_person
from vidya.ui.voyage.island_picture import IslandPicture
from vidya.voyage.plan import Plan
from vidya.voyage.voyage import Stage, Voyage


class Way:
    """Of a voyage whose present island is won."""

    def __init__(self, voyage: Voyage) -> None:
        self.voyage, self.game, self.log = voyage, voyage.game, voyage.log
        settings = voyage.passage.settings
        earlier = [
            self._unplayed(island_rules(number, settings, {"world.climate": each.land}), each.seed)
            for number, each in enumerate(voyage.passage.log, 1)
        ]
        self.pictures = [IslandPicture(game) for game in [*earlier, self.game]]
        self.plan = Plan(voyage) if voyage.stage == Stage.CROSSING else None
        offers = self.plan.crossing.islands if self.plan else []
        ahead = [self._unplayed(offer.scenario, offer.seed) for offer in offers]
        self.pictures_ahead = [IslandPicture(game) for game in ahead]
        self.forecasts = [game.forecast() for game in ahead]
        # The true look-alike of each secret, on the latest island that had it.
        self.truths = {name: thing for each in self.log for name, thing in each.secrets.items()}
        self.trusts = {jiva.id: jiva.trust for jiva in self.game.jivas(PLAYER)}
        self._faces = {
            each.id: portrait_of_person(self.game, each) for each in self.game.people(PLAYER)
        }

    def face_of(self, jiva: int) -> str:
        """One who never saw this island is shown as an adult."""
        look = look_of(self.game.scenario.clans.names, jiva)
        return self._faces.get(jiva) or whole_jiva(PLAYER, look)

    def _unplayed(self, scenario: Scenario, seed: int) -> Game:
        """Its ground is the real island's only if it too is made as part of a voyage."""
        return Game(scenario, seed, passage=Passage(seed=self.voyage.passage.seed, settings={}))
