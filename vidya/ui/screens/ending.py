"""The end of a finished voyage."""

from vidya.ui.paint.widgets import Button
from vidya.ui.screens.sea_chart import SeaChartScreen
from vidya.ui.voyage.ending_pages import LessonsPage, StoryPage
from vidya.ui.voyage.way import Way
from vidya.ui.window import GameWindow


class EndingScreen(SeaChartScreen):
    def __init__(self, window: GameWindow, way: Way) -> None:
        super().__init__(window, way)
        self.pages = [StoryPage(way), LessonsPage(way)]

    def last_buttons(self) -> list[Button]:
        return [self.menu.new_voyage, self.menu.title]
