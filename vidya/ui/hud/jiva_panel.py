"""The selected Jiva's panel: how it fares, what it is doing, and what is in its mind."""

import math
from functools import partial

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_DAY, clan_name, day_of
from vidya.game.views.jivas import JivaView
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.hud import panel_parts as parts
from vidya.ui.hud.faces import OpenLife, draw_trait_words
from vidya.ui.hud.roster import draw_face, elder_note
from vidya.ui.hud.thoughts import draw_thoughts
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, OFF, SPENT, Button
from vidya.ui.play.alerts import LOW
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.words import mind
from vidya.ui.words.ailments import Condition, conditions_of
from vidya.ui.words.chronicle import manner_of_death
from vidya.ui.words.needs import NEEDS
from vidya.ui.words.status import next_vidya
from vidya.ui.words.things import counted, sentence_case
from vidya.ui.words.traits import leanings
from vidya.world.state import Vital

DOING_HEIGHT = 86
STUDY_WIDTH = 78
MOST_CONDITIONS = 2
TRUST_TIP = (
    "Trust\nIt adds to the score of your vidyas. A chain of them is one journey, judged"
    " when it ends. One that helps raises trust, and any other lowers it."
)
SPARK_SECONDS = 1.6
SPARKS = 7
SPARK_LAG = 0.05  # of the flight, behind the one before


def draw_panel(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, study: Action, open_life: OpenLife
) -> None:
    jiva = selected.view
    life = Button(
        "",
        partial(open_life, jiva.id),
        f"{jiva.name}'s family and life story (O)",
        icon="icon-life",
    )
    if not selected.alive:
        box, death = box._replace(height=parts.EPITAPH_HEIGHT), selected.death
        when = f"Died on day {day_of(death.tick)}" if death else "Dead"
        _draw_banner(
            canvas,
            play,
            selected,
            box,
            parts.Banner(jiva.name, _about(jiva), when, theme.SLATE, life),
        )
        manner = manner_of_death(play.game.scenario, death) if death else "died"
        parts.draw_epitaph(canvas, play, f"{jiva.name} {manner}.", box)
        return
    _draw_living_banner(canvas, play, selected, box, life)
    inner = box.inset(parts.PADDING)
    y = _draw_needs(canvas, play, selected, inner._replace(top=box.top + parts.BANNER_HEIGHT + 7))
    _draw_doing(canvas, play, selected, Box(inner.left, y, inner.width, DOING_HEIGHT))
    y, floor = y + DOING_HEIGHT + 2, inner.bottom - parts.BUTTON_HEIGHT
    seat = Box(inner.left, floor, inner.width, parts.BUTTON_HEIGHT)
    if play.game.player_scenario.deva.store:
        _draw_give_button(canvas, play, selected, seat._replace(width=seat.width - STUDY_WIDTH - 6))
        seat = seat._replace(left=seat.right - STUDY_WIDTH, width=STUDY_WIDTH)
    tip = f"Step through {jiva.name}'s genetic algorithm by hand, on a copy (I)"
    Button("Study", study, tip, "I").draw(canvas, seat, OFF)
    canvas.hotspots.places[Control.STUDY] = seat
    draw_thoughts(canvas, play, selected, Box(inner.left, y, inner.width, floor - y - 2))


def _about(jiva: JivaView) -> str:
    return f"{clan_name(jiva.clan)} clan · {counted(jiva.age // TICKS_PER_DAY, 'day')} old"


def _sight(jiva: JivaView) -> str:
    return f"Sees {2 * jiva.sight + 1} × {2 * jiva.sight + 1} cells"


def _draw_living_banner(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, life: Button
) -> None:
    """Its two lines give way, from the lower, to her traits and then to her conditions."""
    jiva, left = selected.view, box.left + 87
    conditions, marked = conditions_of(play.game, [jiva]).get(jiva.id, []), leanings(jiva.traits)
    about = "" if marked and conditions else _about(jiva)
    note = "" if marked or conditions else _sight(jiva)
    banner = parts.Banner(jiva.name, about, note, theme.costume_of(jiva.clan).banner, life)
    _draw_banner(canvas, play, selected, box, banner)
    draw_trait_words(canvas, jiva.traits, (left, box.top + 63.5), box.right - left - 5)
    _draw_conditions(canvas, conditions, (left, box.top + (45 if marked else 63)))


def _draw_banner(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, banner: parts.Banner
) -> None:
    jiva, face = selected.view, banner.draw(canvas, play, box, selected.alive)
    scenario = play.game.scenario_of(jiva.clan)
    draw_face(canvas, scenario, jiva, face)
    if life := banner.button:
        about = f"\n{_about(jiva)}. {_sight(jiva)}. {elder_note(scenario, jiva)}".rstrip()
        canvas.hotspots.add(face, life.action, life.tip + about * selected.alive)


def _draw_conditions(canvas: Canvas, conditions: list[Condition], left_middle: Point) -> None:
    left, y = left_middle
    for each in conditions[:MOST_CONDITIONS]:
        word = sentence_case(each.word)
        box = Box(left, y - 9, canvas.width_of(word, theme.BOLD) + 31, 18)
        canvas.hotspots.add(box, tip=f"{word}\n{each.about}")
        canvas.rect(box, theme.PALE_GOLD if each.shielded else theme.WHITE, 9)
        canvas.icon(each.icon, (left + 12, y), 15)
        canvas.text(
            word, (left + 23, y), theme.BOLD, theme.GOLD_INK if each.shielded else theme.ALARM
        )
        left = box.right + 4


def _draw_needs(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> float:
    """Returns the y below them."""
    jiva, full = selected.view, play.game.scenario_of(selected.view.clan).body.full
    row, need = (
        box._replace(height=parts.GAUGE_HEIGHT),
        selected.decision and selected.decision.need,
    )
    canvas.hotspots.places[Control.NEEDS] = row._replace(height=len(Vital) * parts.GAUGE_HEIGHT)
    for vital, level in zip(Vital, jiva.levels, strict=True):
        name, shown = vital.name.title(), NEEDS[vital]
        parts.Gauge(
            name,
            shown.icon,
            shown.colour,
            level / full,
            f"{max(level, 0):.0f}",
            f"{name}\n{shown.about}"
            + (" This is the most pressing need." if vital == need else ""),
            bold=vital == need,
            low=level < LOW * full,
        ).draw(canvas, row)
        row = row.moved(0, parts.GAUGE_HEIGHT)
    if not selected.hears:
        return row.top + 8
    trust = parts.Gauge(
        "Trust", "star", theme.DEEP_GOLD, jiva.trust, f"{100 * jiva.trust:.0f}", TRUST_TIP
    )
    bar = trust.draw(canvas, row)
    canvas.hotspots.places[Control.TRUST] = row._replace(height=parts.GAUGE_HEIGHT + 12)
    canvas.hotspots.places["trust bar"] = bar
    _draw_record(canvas, play, jiva.id, row._replace(top=row.bottom - 2, height=14), bar.left)
    return row.bottom + 18


def _draw_record(canvas: Canvas, play: Play, jiva: int, row: Box, indent: float) -> None:
    """How her vidyas have gone, or why the latest came to nothing."""
    news, y = play.news, row.centre[1]
    record = mind.track_record(news.judgements.get(jiva, ()), jiva in news.on_journeys)
    if lapse := news.lapses.get(jiva):
        canvas.hotspots.add(row, tip=f"Your last vidya\n{lapse.line.text}\n{record}.")
        text = f"Day {lapse.line.day}, {lapse.brief}"
        canvas.text(text, (row.left + 2, y), theme.SMALL, theme.ALARM, room=row.width)
    else:
        canvas.text(record, (indent, y), theme.SMALL, theme.SOFT_INK)


def _draw_doing(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    scenario = play.game.scenario_of(selected.view.clan)
    decision, reply = selected.decision, selected.reply
    canvas.rect(box, theme.PALE_GOLD if reply else theme.VELLUM, 10)
    x, room = box.left + 11, box.width - 18
    jiva, doing = selected.view, "Looking around"
    if decision:
        doing = mind.doing(scenario, jiva, decision, selected.bound_for, selected.motive)
    font = theme.LARGE_BOLD if canvas.width_of(doing, theme.LARGE_BOLD) <= room else theme.BOLD
    canvas.text(doing, (x, box.top + 16), font, theme.INK, room=room)
    if reply:
        speech = mind.spoken(scenario, reply.answer, reply.judgement)
        gist = mind.verdict(reply.answer)
        detail = mind.sequel(scenario, reply.answer, jiva.id in play.news.on_journeys)
        if reply.judgement:
            gist, detail = mind.outcome(scenario, reply.judgement), gist
        lead = "" if selected.acts_on_reply or reply.judgement else "Earlier: "
        canvas.text(f"{lead}“{speech}”", (x, box.top + 35), theme.SPEECH, theme.INK, room=room)
        canvas.text(gist, (x, box.top + 55), theme.BOLD, theme.GOLD_INK, room=room)
        canvas.text(detail, (x, box.top + 73), theme.SMALL, theme.GOLD_INK, room=room)
    elif decision:
        musing = f"“{mind.musing(scenario, selected.view, decision, selected.motive)}”"
        lines = canvas.wrap(musing, theme.SPEECH, room)[:2]
        canvas.text_rows(lines, (x, box.top + 35), 18, theme.SPEECH, theme.INK)
        progress = mind.progress(selected.view, decision)
        canvas.text(progress, (x, box.top + 73), theme.SMALL, theme.SOFT_INK, room=room)


def _draw_give_button(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    if selected.view.clan != PLAYER:
        canvas.rect(box, theme.VELLUM, 8)
        canvas.text("A rival does not hear you", box.centre, theme.BODY, theme.SOFT_INK, MIDDLE)
        return
    label, look = "Give a vidya", GOLDEN
    tip = f"Suggest a place to {selected.view.name}. Time stands still while you aim (V)"
    if play.aiming:
        label, tip = "Cancel the vidya", "Stop aiming, and keep the vidya (V)"
    elif not play.live:
        tip, look = "The past takes no vidyas. Press Enter to play on from here", SPENT
    elif play.game.vidyas < 1:
        label, look = f"No vidya left: {next_vidya(play.game)}", SPENT
    Button(label, play.toggle_aim, tip, "V").draw(canvas, box, look)
    canvas.hotspots.places[Control.GIVE] = box


def draw_trust_changes(canvas: Canvas, play: Play) -> None:
    """Sparks fly into the gauge, or to an unselected Jiva's portrait. A loss drains away."""
    places, selected = canvas.hotspots.places, play.living_jiva
    for event, seconds in play.news.moments:
        age = (play.seconds - seconds) / SPARK_SECONDS
        if event.what != Happening.JUDGED or age >= 1:
            continue
        goal, bar = places.get(f"portrait:{event.jiva}"), places.get("trust bar")
        if bar and selected and selected.view.id == event.jiva:
            width = bar.width * abs(event.amount)
            left = bar.left + bar.width * selected.view.trust - width * (event.amount > 0)
            goal = Box(left, bar.top, width, bar.height)
            if event.amount < 0:
                canvas.rect(goal._replace(width=width * (1 - age**2)), theme.ALARM, 5)
            else:
                canvas.rect(goal, theme.faded(theme.WHITE, math.sin(math.pi * age**2)), 5)
        if goal and event.amount > 0:
            _draw_sparks(canvas, play.camera.middle_of(event.cell), goal.centre, age)


def _draw_sparks(canvas: Canvas, start: Point, end: Point, age: float) -> None:
    for spark in range(SPARKS):
        share = (age - spark * SPARK_LAG) / (1 - SPARKS * SPARK_LAG)
        if 0 < share < 1:
            x, y = between(start, end, share**2)
            arc = math.sin(math.pi * share)
            centre = x + 30 * arc * math.cos(2.4 * spark), y - arc * (50 + 9 * spark)
            canvas.icon("star", centre, 18 - spark)
