"""The crossing: choosing an island, a boon and the passengers, and setting sail."""

from vidya.ui.paint.widgets import Button
from vidya.ui.screens.sea_chart import SeaChartScreen
from vidya.ui.voyage.boarding_page import BoardingPage
from vidya.ui.voyage.boon_page import BoonPage
from vidya.ui.voyage.island_page import IslandPage
from vidya.ui.voyage.sailing import Sailing
from vidya.ui.voyage.way import Way
from vidya.ui.window import GameWindow
from vidya.ui.words.crossing import BOAT_IS_EMPTY


class CrossingScreen(SeaChartScreen):
    """It autosaves whenever a choice has changed."""

    def __init__(self, window: GameWindow, way: Way) -> None:
        super().__init__(window, way)
        assert way.plan is not None
        self.plan = plan = way.plan
        boons = [BoonPage(way, plan)] if plan.crossing.boons else []
        self.pages = [IslandPage(way, plan), *boons, BoardingPage(way, plan, self.toast)]
        self._saved_draft = way.voyage.passage.draft
        self.saver.autosave()  # a loaded crossing may not be the newest save

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        draft = self.way.voyage.passage.draft
        if draft != self._saved_draft and not self.saver.busy:
            self._saved_draft = draft
            self.saver.autosave()

    def last_buttons(self) -> list[Button]:
        return [Button("Set sail", self._set_sail, "These choices are then final (Enter)")]

    def _set_sail(self) -> None:
        if self.plan.aboard:
            self.menu.sail(self.plan.landing, Sailing(self.way, self.plan))
        else:
            self.toast.tell(BOAT_IS_EMPTY)
