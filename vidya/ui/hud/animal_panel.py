"""The panel of the selected animal: how it fares, and how its kind of mind decides."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from vidya.beings.animals.minds.state import Deed
from vidya.beings.state import Doing
from vidya.game.evolution.cultures import cultures_of
from vidya.game.evolution.minds import CourageView, MarkovView, RulesView
from vidya.game.fauna import AnimalView
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.scenario.things import SpeciesRow
from vidya.ui import theme
from vidya.ui.hud import panel_parts as parts
from vidya.ui.paint.box import Box, Point, barbs, between
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import meter
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedAnimal
from vidya.ui.words import animals as words
from vidya.ui.words.things import counted

BANNER_COLOUR = theme.rgb(0x2C6E4F)
DOING_HEIGHT = 36
RULE_HEIGHT = 38
CULTURE_HEIGHT = 46
DIAGRAM_HEIGHT = 224
SENSES_HEIGHT = 52
STATE_RADIUS = 25
ARROW_HEAD = 9


def draw_animal_panel(canvas: Canvas, play: Play, selected: SelectedAnimal, box: Box) -> None:
    animal, scenario = selected.view, play.game.scenario
    species, name = scenario.species[animal.species], words.species_name(scenario, animal.species)
    gauges = _gauges(species, animal)
    top = box.top + parts.BANNER_HEIGHT + 7
    below = top + len(gauges) * parts.GAUGE_HEIGHT + 7
    doing = box.inset(parts.PADDING)._replace(top=below, height=DOING_HEIGHT)
    page = page_of(play.game, selected, box.bottom - parts.PADDING - doing.bottom)
    bottom = doing.bottom + page.height + parts.PADDING
    box = box._replace(height=bottom - box.top if selected.alive else parts.EPITAPH_HEIGHT)
    about = f"One of {play.game.populations[animal.species]:,}" if selected.alive else "Dead"
    side = 2 * animal.sight + 1
    face = parts.Banner(
        name,
        f"{about} · {counted(animal.age // TICKS_PER_DAY, 'day')} old",
        f"Sees {side} × {side} cells" if animal.sight else "Sees only its own cell",
        BANNER_COLOUR if selected.alive else theme.SLATE,
    ).draw(canvas, play, box, selected.alive)
    canvas.disc(face.centre, face.width / 2, theme.VELLUM)
    canvas.icon(species.sprite, face.centre, 48)
    if not selected.alive:
        parts.draw_epitaph(canvas, play, f"This {name.lower()} has died.", box)
        return
    for place, gauge in enumerate(gauges):
        gauge.draw(
            canvas, doing._replace(top=top + place * parts.GAUGE_HEIGHT, height=parts.GAUGE_HEIGHT)
        )
    canvas.rect(doing, theme.VELLUM, 10)
    at = doing.left + 11, doing.centre[1]
    canvas.text(words.doing_in_words(species, animal.doing), at, theme.LARGE_BOLD, theme.INK)
    page.draw(canvas, doing._replace(top=doing.bottom + 2, height=page.height))


def _gauges(species: SpeciesRow, animal: AnimalView) -> list[parts.Gauge]:
    sated = species.appetite if math.isfinite(species.appetite) else species.start_energy[1]
    share, figure = animal.energy / max(sated, 1), f"{min(animal.energy, 999):.0f}"
    tip = "Energy\nEach move burns some. It needs enough to breed."
    gauges = [parts.Gauge("Energy", "icon-energy", theme.GREEN, share, figure, tip)]
    if math.isfinite(species.thirst_ticks):
        share = max(0, 1 - animal.since_drink / species.thirst_ticks)
        tip, blue = "Hydration\nAt zero it heads for water.", theme.BLUE
        gauges.append(
            parts.Gauge("Hydration", "icon-hydration", blue, share, f"{100 * share:.0f}", tip)
        )
    return gauges


class MindPage(NamedTuple):
    height: float
    draw: Callable[[Canvas, Box], None]


def page_of(game: Game, selected: SelectedAnimal, room: float) -> MindPage:
    """`room` is the most height that it may take."""
    mind, scenario, name = selected.mind, game.scenario, selected.view.species
    species = scenario.species[name]
    if isinstance(mind, MarkovView):
        senses = words.senses_in_words(scenario, species, mind)
        height = parts.HEADING_HEIGHT + DIAGRAM_HEIGHT + SENSES_HEIGHT
        return MindPage(height, partial(_draw_states, species, mind, senses))
    if isinstance(mind, CourageView):
        height = 2 * parts.HEADING_HEIGHT + (2 + len(mind.odds)) * parts.GAUGE_HEIGHT
        return MindPage(height, partial(_draw_courage, species, mind))
    if isinstance(mind, RulesView):
        rules = words.rules_in_words(scenario, species, mind)
        height = CULTURE_HEIGHT + parts.HEADING_HEIGHT + len(rules) * RULE_HEIGHT
        return MindPage(min(room, height), partial(_draw_cultured, game, name, mind, rules))
    reflexes = words.reflexes_of(scenario, species)
    fired = [reflex.doing == selected.view.doing for reflex in reflexes]
    return MindPage(
        parts.HEADING_HEIGHT + len(reflexes) * RULE_HEIGHT, partial(_draw_rules, reflexes, fired)
    )


def _draw_rules(rules: list[words.Reflex], fired: list[bool], canvas: Canvas, box: Box) -> None:
    """The rule that it last acted on is outlined."""
    parts.draw_heading(canvas, box, "How it decides", "the first that applies")
    pitch = (box.height - parts.HEADING_HEIGHT) / len(rules)
    for place, (rule, lit) in enumerate(zip(rules, fired, strict=True)):
        row = box._replace(top=box.top + parts.HEADING_HEIGHT + place * pitch, height=pitch - 3)
        if lit:
            canvas.rect(row, theme.WHITE, 8)
            canvas.rect(row, theme.NAVY, 8, stroke=1.5)
        x, y, room = row.left + 11, row.centre[1], row.width - 18
        canvas.hotspots.add(row, tip=f"{rule.deed}\n{rule.condition}")
        canvas.text(rule.deed, (x, y - 7), theme.BOLD if lit else theme.BODY, theme.INK, room=room)
        canvas.text(rule.condition, (x, y + 8), theme.SMALL, theme.SOFT_INK, room=room)


def _draw_cultured(
    game: Game, species: str, mind: RulesView, rules: list[words.Reflex], canvas: Canvas, box: Box
) -> None:
    culture = next(each for each in cultures_of(game, species) if each.number == mind.culture)
    x, y, habits = box.left + 36, box.top + 16, culture.habits
    canvas.disc((x - 20, y + 9), 11, theme.INK)
    canvas.disc((x - 20, y + 9), 9.5, theme.CULTURE_COLOURS[culture.place])
    title = f"Culture {culture.number}" + (f": {habits.way.value}" if habits else "")
    canvas.text(title, (x, y), theme.LARGE_BOLD, theme.INK)
    about = f"{culture.members:,} alive · generation {mind.generation:,}"
    canvas.text(about, (x, y + 18), theme.SMALL, theme.SOFT_INK)
    tip = "Culture\nAnimals whose rules are alike. They mate only with each other."
    if habits:
        tip += f" They step on {habits.stepping:.0%} of turns; {habits.meat:.0%} of food is prey."
    canvas.hotspots.add(box._replace(height=CULTURE_HEIGHT), tip=tip)
    lit = len(mind.rules) if mind.fired is None else mind.fired
    acted = mind.deeds[Deed.TURNS] > 0
    below = box._replace(top=box.top + CULTURE_HEIGHT, height=box.height - CULTURE_HEIGHT)
    _draw_rules(rules, [acted and place == lit for place in range(len(rules))], canvas, below)


def _draw_states(
    species: SpeciesRow, mind: MarkovView, senses: str, canvas: Canvas, box: Box
) -> None:
    """Its states in a ring, with an arrow from the present one as thick as each change's odds."""
    parts.draw_heading(canvas, box, "Its next state", f"generation {mind.generation:,}")
    diagram = box._replace(top=box.top + parts.HEADING_HEIGHT, height=DIAGRAM_HEIGHT)
    (x, y), reach = diagram.centre, DIAGRAM_HEIGHT / 2 - STATE_RADIUS - 3
    angles = {state: math.tau * turn / len(mind.odds) for turn, state in enumerate(mind.odds)}
    places = {
        state: (x + 1.2 * reach * math.sin(angle), y - reach * math.cos(angle))
        for state, angle in angles.items()
    }
    for state, odds in mind.odds.items():
        if odds > 0 and state != mind.choice and mind.choice in places:
            _draw_change(canvas, places[mind.choice], places[state], odds)
    for state, (x, y) in places.items():
        present, odds = state == mind.choice, mind.odds[state]
        ink = theme.WHITE if present else theme.INK if odds else theme.SOFT_INK
        canvas.disc((x, y), STATE_RADIUS, theme.NAVY if present else theme.WHITE)
        canvas.disc((x, y), STATE_RADIUS, theme.NAVY if odds else theme.GROOVE, 1.5)
        canvas.text(words.state_name(species, state), (x, y - 6), theme.TINY, ink, MIDDLE)
        canvas.text(f"{odds:.0%}", (x, y + 9), theme.BOLD, ink, MIDDLE)
    tip = "States\nIt is in the dark one. Its genes weigh what it senses to give the odds of each."
    canvas.hotspots.add(diagram, tip=tip)
    lines = canvas.wrap(senses, theme.BODY, box.width - 6)[:3]
    canvas.text_rows(lines, (box.left + 3, diagram.bottom + 12), 16, theme.BODY, theme.INK)


def _draw_change(canvas: Canvas, start: Point, end: Point, odds: float) -> None:
    width = 1 + 6 * odds
    tip = between(end, start, (STATE_RADIUS + width) / math.dist(start, end))
    for tail in (start, *barbs(tip, start, ARROW_HEAD, 0.5)):
        canvas.line(tip, tail, theme.INDIGO, width)


def _draw_courage(species: SpeciesRow, mind: CourageView, canvas: Canvas, box: Box) -> None:
    parts.draw_heading(canvas, box, "Its nerve", "dodging now" if mind.choice == Doing.FLEE else "")
    row = box._replace(top=box.top + parts.HEADING_HEIGHT, height=parts.GAUGE_HEIGHT)
    share, figure = (mind.courage / species.courage.most + 1) / 2, f"{round(mind.courage):+}"
    tip = "Courage\nIt falls when the animal is hurt, and rises on every other turn."
    parts.Gauge("Courage", "icon-vitality", theme.RED, share, figure, tip).draw(canvas, row)
    row, share = row.moved(0, parts.GAUGE_HEIGHT), mind.zone / max(species.sight, 1)
    tip = "Zone\nIt dodges any threat within so many cells. Courage shrinks the zone."
    parts.Gauge("Zone", "icon-warning", theme.AMBER, share, f"{mind.zone:.1f}", tip).draw(
        canvas, row
    )
    parts.draw_heading(canvas, row.moved(0, parts.GAUGE_HEIGHT), "Its odds", "with the zone clear")
    row = row.moved(0, parts.HEADING_HEIGHT)
    for action, odds in mind.odds.items():
        row = row.moved(0, parts.GAUGE_HEIGHT)
        _draw_odds(canvas, row, words.state_name(species, action), odds, action == mind.choice)


def _draw_odds(canvas: Canvas, row: Box, name: str, odds: float, chosen: bool) -> None:
    y, ink = row.centre[1], theme.INK if odds else theme.SOFT_INK
    canvas.text(name, (row.left + 11, y), theme.BOLD if chosen else theme.BODY, ink)
    bar = Box(row.left + 98, y - 5, row.width - 142, 10)
    if odds:
        canvas.rect(bar, theme.GROOVE, 5)
        meter(canvas, bar, odds, theme.INDIGO)
        canvas.text(f"{odds:.0%}", (row.right - 4, y), theme.BOLD, ink, RIGHT)
    else:
        canvas.text("No use now", (bar.left, y), theme.SMALL, ink)
