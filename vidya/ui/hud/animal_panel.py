"""The panel of the selected animal: how it fares, and how its kind of mind decides."""

import math

from vidya.game.fauna import AnimalView
from vidya.game.names import TICKS_PER_DAY
from vidya.scenario.things import SpeciesRow
from vidya.ui import theme
from vidya.ui.hud.mind_pages import page_of
from vidya.ui.hud.sheet import (
    BANNER_HEIGHT,
    EPITAPH_HEIGHT,
    GAUGE_HEIGHT,
    PADDING,
    Banner,
    Gauge,
    draw_epitaph,
)
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.creature import Creature
from vidya.ui.play.play import Play
from vidya.ui.words.animals import doing_in_words, species_name
from vidya.ui.words.things import counted

BANNER_COLOUR = theme.rgb(0x2C6E4F)
DOING_HEIGHT = 36


def draw_animal_panel(canvas: Canvas, play: Play, creature: Creature, box: Box) -> None:
    animal, scenario = creature.view, play.game.scenario
    species, name = scenario.species[animal.species], species_name(animal.species)
    gauges = _gauges(species, animal)
    top = box.top + BANNER_HEIGHT + 7
    below = top + len(gauges) * GAUGE_HEIGHT + 7
    doing = box.inset(PADDING)._replace(top=below, height=DOING_HEIGHT)
    page = page_of(play.game, creature, box.bottom - PADDING - doing.bottom)
    bottom = doing.bottom + page.height + PADDING
    box = box._replace(height=bottom - box.top if creature.alive else EPITAPH_HEIGHT)
    about = f"One of {play.game.populations[animal.species]:,}" if creature.alive else "Dead"
    side = 2 * animal.sight + 1
    face = Banner(
        name,
        f"{about} · {counted(animal.age // TICKS_PER_DAY, 'day')} old",
        f"Sees {side} × {side} cells" if animal.sight else "Sees only its own cell",
        BANNER_COLOUR if creature.alive else theme.SLATE,
    ).draw(canvas, play, box, creature.alive)
    canvas.disc(face.centre, face.width / 2, theme.VELLUM)
    canvas.icon(species.sprite, face.centre, 48)
    if not creature.alive:
        draw_epitaph(canvas, play, f"This {name.lower()} has died.", box)
        return
    for place, gauge in enumerate(gauges):
        gauge.draw(canvas, doing._replace(top=top + place * GAUGE_HEIGHT, height=GAUGE_HEIGHT))
    canvas.rect(doing, theme.VELLUM, 10)
    at = doing.left + 11, doing.centre[1]
    canvas.text(doing_in_words(species, animal.doing), at, theme.LARGE_BOLD, theme.INK)
    page.draw(canvas, doing._replace(top=doing.bottom + 2, height=page.height))


def _gauges(species: SpeciesRow, animal: AnimalView) -> list[Gauge]:
    sated = species.appetite if math.isfinite(species.appetite) else species.start_energy[1]
    share, figure = animal.energy / max(sated, 1), f"{min(animal.energy, 999):.0f}"
    tip = "Energy\nEach move burns some. It needs enough to breed."
    gauges = [Gauge("Energy", "icon-energy", theme.GREEN, share, figure, tip)]
    if math.isfinite(species.thirst_ticks):
        share = max(0, 1 - animal.since_drink / species.thirst_ticks)
        tip, blue = "Hydration\nAt zero it heads for water.", theme.BLUE
        gauges.append(Gauge("Hydration", "icon-hydration", blue, share, f"{100 * share:.0f}", tip))
    return gauges
