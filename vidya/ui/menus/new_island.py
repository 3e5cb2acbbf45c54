"""Choosing a new island, with a chart of what its seed makes."""

import random
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from arcade import key

from vidya.game.islands import Island
from vidya.game.names import TICKS_PER_SECOND, clan_name
from vidya.game.views.jivas import XY
from vidya.scenario.deal import dealt
from vidya.scenario.lands import lands
from vidya.scenario.load import load_scenario
from vidya.ui import theme
from vidya.ui.menus.form import PLAIN, Carousel, Field, Form, Option, Segments, draw_entry, switch
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.widgets import Button, portrait
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.window import GameWindow, MakeGame

WIDTH = 840
FIELDS_WIDTH = 480
LABEL_WIDTH = 122
PREVIEW_SIDE = 272
LEAST_HEIGHT = 340  # of the chart and the words under it
RANDOM_SEEDS = 100_000
SEED_DIGITS = 9

LANDS = tuple(Option(name.title(), name, land.about) for name, land in lands().items())
SIZES = tuple(
    Option(label, side, f"{side} by {side} cells")
    for label, side in (("Small", 96), ("Medium", 128), ("Large", 176))
)
DIFFICULTIES = (
    Option("Gentle", "gentle", "Your clan trusts you and knows the berries. Vidyas come quickly"),
    Option("Normal", "normal", "Every clan starts alike"),
    Option(
        "Harsh", "harsh", "The rivals have Devas of their own, and your vidyas come more slowly"
    ),
)
ANIMALS = (
    Option("Plain", "reactive", "Animals follow fixed reflexes"),
    Option("Mixed", "mixed", "Flocks form cultures, foxes have courage, and the rest evolve"),
    Option("Genes", "markov", "Animals inherit the odds of changing what they do, and evolve"),
    Option("Rules", "rules", "Animals evolve if-then rules, and split into cultures"),
    Option("Courage", "courage", "Animals grow bold while unhurt, and shy once bitten"),
)
SIGHTS = (
    Option("Clear", False, "Jivas see their whole square"),
    Option("Shadowed", True, "Trees and rocks hide what is behind them. You still see it all"),
)
PS_TIP = "Population size\nPlaces that a Jiva weighs in each decision. More take longer to weigh."
F_TIP = "Lookahead\nSteps that a Jiva imagines for each place. More take longer to imagine."
MIND_TIP = "Your founders can start with a Jiva's mind. Export one from the menu of any game."
ADVANCED_TIP = "Laboratory settings: how Jivas think and see, and how animals decide"
LABORATORY = ("ps", "f", "occlusion", "animals", "mind")  # the choices behind the switch
CAMP_SIDE = 26


@cache
def games() -> tuple[Option, ...]:
    timed = (("Short", "short-island"), ("Full", "island"))
    endless = "No ending, and brushes for land, life, secrets and hardships"
    return (
        *(
            Option(label, name, f"About {_minutes_of(name):g} minutes. The largest clan wins")
            for label, name in timed
        ),
        Option("Sandbox", "sandbox", endless),
    )


def _minutes_of(scenario: str) -> float:
    """To the nearest half, for one deal of its seasons."""
    ticks = dealt(load_scenario(scenario), np.random.default_rng(0)).ending.at
    return round(ticks / TICKS_PER_SECOND / 30) / 2


def _numbers(*numbers: int) -> list[Option]:
    return [Option(str(number), number) for number in numbers]


@dataclass
class SeedField(Field):
    def step(self, by: int) -> None:
        self.choose((self.value() + by) % 10**SEED_DIGITS)

    def draw(self, canvas: Canvas, box: Box) -> None:
        entry = box._replace(width=box.width * 2 / 3 - 3)
        canvas.hotspots.add(entry, tip=self.tip)
        draw_entry(canvas, entry, str(self.value() or ""), "0")
        shuffle = Button("Another", lambda: self.choose(random_seed()), "Pick a seed at random")
        shuffle.draw(canvas, Box(entry.right + 4, box.top, box.width / 3 - 1, box.height), PLAIN)


def random_seed() -> int:
    return random.randrange(1, RANDOM_SEEDS)


def _plain(island: Island) -> Island:
    """With the usual laboratory settings, so that none is in force unseen."""
    return island._replace(**{name: Island._field_defaults[name] for name in LABORATORY})


class SeededForm(Form):
    """Digits go to the seed wherever the focus is, and the first replaces a random one."""

    island: Island  # the choices so far
    _typing = False

    def _bound(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(self.island, name), partial(self._choose, name)

    def _choose(self, name: str, value: Any) -> None:
        self.island = self.island._replace(**{name: value})
        self._typing &= name != "seed"

    def _type(self, seed: int) -> None:
        self.island, self._typing = self.island._replace(seed=seed), True

    def on_text(self, text: str) -> None:
        for digit in filter("0123456789".__contains__, text):
            seed = 10 * self.island.seed * self._typing + int(digit)
            if seed < 10**SEED_DIGITS:
                self._type(seed)

    def on_motion(self, motion: int) -> None:
        super().on_motion(motion)
        if motion == key.MOTION_BACKSPACE:
            self._type(self.island.seed // 10)


class NewIsland(SeededForm):
    def __init__(
        self, window: GameWindow, minds: Sequence[Path], start: Callable[[MakeGame], None]
    ) -> None:
        last = window.last_island or Island(0, games()[0].value)
        self.island = last._replace(
            seed=random_seed(), mind=last.mind if last.mind in minds else None
        )
        self._window, self._start = window, start
        self._preview = IslandPreview()
        saved = [
            Option("Newborn minds", None),
            *(Option(path.stem, path) for path in minds),
        ]
        bound = self._bound
        self._plain_fields = [
            Segments("Game", "How long it lasts", *bound("scenario"), games()),
            Segments("Land", "Its ground, plants, animals and secrets", *bound("climate"), LANDS),
            Segments("Difficulty", "How hard it is to win", *bound("difficulty"), DIFFICULTIES),
            SeedField("Seed", "Type a number. The same one makes the same island", *bound("seed")),
            Segments("Size", "How large the map is", *bound("side"), SIZES),
            Segments("Rivals", "Other clans to outgrow", *bound("rivals"), _numbers(1, 2, 3, 4)),
            switch("Advanced", ADVANCED_TIP, lambda: self._advanced, self._show_advanced),
        ]
        self._advanced_fields = [
            Segments("Ideas (PS)", PS_TIP, *bound("ps"), _numbers(24, 48, 96, 192, 384)),
            Segments("Foresight (F)", F_TIP, *bound("f"), _numbers(1, 2, 3, 4, 6)),
            Segments("Sight", "What Jivas can see", *bound("occlusion"), SIGHTS),
            Segments("Animals", "How animals decide", *bound("animals"), ANIMALS),
            Carousel("Saved mind", MIND_TIP, *bound("mind"), saved),
        ]
        buttons = [
            Button("Begin", self._begin, "Play this island (Enter)"),
            Button("Back", self.close, "Go back (Esc)"),
        ]
        super().__init__("New island", self._plain_fields, buttons)
        self._show_advanced(self.island != _plain(self.island))

    def _show_advanced(self, shown: bool) -> None:
        self._advanced = shown
        self.fields = self._plain_fields + self._advanced_fields * shown

    def _begin(self) -> None:
        island = self._window.last_island = self.island if self._advanced else _plain(self.island)
        self._start(island.game)

    def draw(self, canvas: Canvas) -> None:
        body = self.draw_card(canvas, WIDTH, max(self.fields_height, LEAST_HEIGHT))
        self.draw_fields(canvas, body._replace(width=FIELDS_WIDTH), LABEL_WIDTH)
        chart = Box(body.right - PREVIEW_SIDE - 4, body.top + 8, PREVIEW_SIDE, PREVIEW_SIDE)
        self._preview.draw(canvas, chart, self.island)
        about = next(option.tip for option in games() if option.value == self.island.scenario)
        lines = canvas.wrap(f"{about}.", theme.SPEECH, chart.width)
        canvas.text_rows(lines, (chart.left, chart.bottom + 26), 20, theme.SPEECH, theme.INK)


class IslandChart(NamedTuple):
    landscape: Landscape
    camps: list[XY]


class IslandPreview:
    """Another thread makes the island, so that typing stays quick."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "preview")
        self._asked: Island | None = None
        self._coming: Future[IslandChart] | None = None
        self._shown: IslandChart | None = None

    def draw(self, canvas: Canvas, box: Box, island: Island) -> None:
        """Until the new chart is ready, the last one stays, dimmed."""
        self._keep_up(_plain(island))
        canvas.rect(box, theme.WATERS[3], 10)
        if self._shown:
            side = canvas.pixels(box.width)
            canvas.stamp(box.centre, theme.WHITE, self._shown.landscape.chart, side, side)
            scale = box.width / len(self._shown.landscape.ground)
            for clan, (x, y) in enumerate(self._shown.camps):
                at = box.left + scale * x, box.top + scale * y
                tip = f"The camp of the {clan_name(clan)} clan{'' if clan else ', which is yours'}"
                canvas.hotspots.add(Box.around(at, CAMP_SIDE, CAMP_SIDE), tip=tip)
                canvas.disc(at, CAMP_SIDE / 2 + 2.5, theme.NAVY if clan else theme.GOLD)
                portrait(canvas, whole_jiva(clan), at, CAMP_SIDE)
        if self._coming:
            canvas.rect(box, theme.faded(theme.NAVY, 0.35), 10)
            canvas.text("Raising the island…", box.centre, theme.BOLD, theme.WHITE, MIDDLE)
        canvas.rect(box.inset(-4), theme.NAVY, 13, stroke=5)

    def _keep_up(self, island: Island) -> None:
        if self._coming and self._coming.done():
            self._shown, self._coming = self._coming.result(), None
        if self._coming is None and island != self._asked:
            self._asked, self._coming = island, self._worker.submit(_chart_of, island)


def _chart_of(island: Island) -> IslandChart:
    game = island.game()
    return IslandChart(Landscape(game), [clan.camp for clan in game.clans()])
