"""The selected Jiva's panel: how it fares, what it is doing, what it weighed and believes."""

import math
from functools import partial

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_DAY, clan_name, day_of
from vidya.scenario.controls import Control
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.hud import panel_parts as parts
from vidya.ui.hud.roster import draw_face
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, OFF, SPENT, Button, ButtonStyle, meter
from vidya.ui.play.alerts import LOW
from vidya.ui.play.candidates import BARE_GROUND, WeighedOption
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.words import mind
from vidya.ui.words.beliefs import SURENESS, BeliefLine
from vidya.ui.words.chronicle import manner_of_death
from vidya.ui.words.needs import NEEDS
from vidya.ui.words.status import next_vidya
from vidya.ui.words.things import counted, deed_of, icon_of, score_text, sentence_case
from vidya.world.state import Vital

DOING_HEIGHT = 90
STUDY_WIDTH = 78
TRUST_TIP = "Trust\nIt adds to the score of your vidyas. Those that help raise it; others lower it."
SPARK_SECONDS = 1.6
SPARKS = 7
SPARK_LAG = 0.05  # of the flight, behind the one before
OPTION_HEIGHT = 39
BELIEF_HEIGHT = 34
NOTE_HEIGHT = 16
OPTIONS_SHARE = 0.46  # of the height that the headings leave
LEAST_OPTIONS, MOST_OPTIONS = 2, 4
BAR_WIDTH = 124
ON_PARCHMENT = ButtonStyle(theme.VELLUM, theme.GROOVE, theme.INK, theme.INK)
FAMILIARITY_TIP = (
    "A Jiva keeps a genetic algorithm for each situation, and breeds one generation of ideas"
    " each time that it comes round."
)


def draw_panel(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, study: Action) -> None:
    jiva, side = selected.view, 2 * selected.view.sight + 1
    if not selected.alive:
        box, death = box._replace(height=parts.EPITAPH_HEIGHT), selected.death
        when = f"Died on day {day_of(death.tick)}" if death else "Dead"
        _draw_banner(canvas, play, selected, box, when)
        manner = manner_of_death(play.game.scenario, death) if death else "died"
        parts.draw_epitaph(canvas, play, f"{jiva.name} {manner}.", box)
        return
    _draw_banner(canvas, play, selected, box, f"Sees {side} × {side} cells")
    inner = box.inset(parts.PADDING)
    y = _draw_needs(canvas, play, selected, inner._replace(top=box.top + parts.BANNER_HEIGHT + 7))
    _draw_doing(canvas, play, selected, Box(inner.left, y, inner.width, DOING_HEIGHT))
    y, floor = y + DOING_HEIGHT + 2, inner.bottom - parts.BUTTON_HEIGHT
    seat = Box(inner.left, floor, inner.width, parts.BUTTON_HEIGHT)
    if play.game.scenario.deva.store:
        _draw_give_button(canvas, play, selected, seat._replace(width=seat.width - STUDY_WIDTH - 6))
        seat = seat._replace(left=seat.right - STUDY_WIDTH, width=STUDY_WIDTH)
    tip = f"Step through {jiva.name}'s genetic algorithm by hand, on a copy (I)"
    Button("Study", study, tip, "I").draw(canvas, seat, OFF)
    canvas.hotspots.places[Control.STUDY] = seat
    _draw_thoughts(canvas, play, selected, Box(inner.left, y, inner.width, floor - y - 4))


def _draw_banner(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, note: str) -> None:
    jiva = selected.view
    about = f"{clan_name(jiva.clan)} clan · {counted(jiva.age // TICKS_PER_DAY, 'day')} old"
    colour = theme.costume_of(jiva.clan).banner if selected.alive else theme.SLATE
    face = parts.Banner(jiva.name, about, note, colour).draw(canvas, play, box, selected.alive)
    draw_face(canvas, play.game.scenario, jiva, face)


def _draw_needs(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> float:
    """Returns the y below them."""
    jiva, full = selected.view, play.game.scenario.body.full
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
    record = mind.track_record(play.news.judgements.get(jiva.id, ()))
    canvas.text(record, (bar.left, row.bottom + 5), theme.SMALL, theme.SOFT_INK)
    return row.bottom + 18


def _draw_doing(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    scenario, decision, reply = play.game.scenario, selected.decision, selected.reply
    canvas.rect(box, theme.PALE_GOLD if reply else theme.VELLUM, 10)
    x, room = box.left + 11, box.width - 18
    doing = mind.doing(scenario, selected.view, decision) if decision else "Looking around"
    canvas.text(doing, (x, box.top + 17), theme.LARGE_BOLD, theme.INK, room=room)
    if reply:
        speech = mind.spoken(scenario, reply.answer, reply.judgement)
        sequel = (
            mind.outcome(reply.judgement)
            if reply.judgement
            else mind.sequel(scenario, reply.answer)
        )
        lead = "" if selected.acts_on_reply or reply.judgement else "Earlier: "
        canvas.text(f"{lead}“{speech}”", (x, box.top + 37), theme.SPEECH, theme.INK, room=room)
        canvas.text(
            mind.verdict(reply.answer), (x, box.top + 58), theme.BOLD, theme.GOLD_INK, room=room
        )
        canvas.text(sequel, (x, box.top + 76), theme.SMALL, theme.GOLD_INK, room=room)
    elif decision:
        musing = f"“{mind.musing(scenario, selected.view, decision)}”"
        lines = canvas.wrap(musing, theme.SPEECH, room)[:2]
        canvas.text_rows(lines, (x, box.top + 37), 18, theme.SPEECH, theme.INK)
        progress = mind.progress(selected.view, decision)
        canvas.text(progress, (x, box.top + 76), theme.SMALL, theme.SOFT_INK, room=room)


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
        label, look = f"No vidya left: {next_vidya(play.game, play.pace.rate)}", SPENT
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


def _draw_thoughts(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    """As many rows as fit."""
    fixed = parts.HEADING_HEIGHT + NOTE_HEIGHT
    share = OPTIONS_SHARE * (box.height - fixed - parts.HEADING_HEIGHT)
    seats = max(LEAST_OPTIONS, min(int(share // OPTION_HEIGHT), MOST_OPTIONS))
    weighed = box._replace(height=fixed + seats * OPTION_HEIGHT - 3)
    believed = box._replace(top=weighed.bottom, height=box.bottom - weighed.bottom)
    canvas.hotspots.places |= {Control.WEIGHED: weighed, Control.BELIEFS: believed}
    _draw_weighing(canvas, play, selected, weighed, seats)
    _draw_beliefs(canvas, selected, believed)


def _draw_weighing(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, seats: int
) -> None:
    """While a vidya's answer is shown, so is the weighing behind it."""
    reply = selected.reply
    decision = reply.decision if reply else selected.decision
    options = (reply.options if reply else selected.options)[:seats]
    note = "for your vidya" if reply else "best of each kind"
    parts.draw_heading(canvas, box, f"What {selected.view.name} weighed", note)
    row = Box(box.left, box.top + parts.HEADING_HEIGHT - 3, box.width, NOTE_HEIGHT)
    if decision:
        canvas.hotspots.add(row, tip=FAMILIARITY_TIP)
        at = row.left + 3, row.centre[1]
        canvas.text(mind.familiarity(decision), at, theme.SMALL, theme.SOFT_INK, room=row.width)
    row = Box(row.left, row.bottom + 3, row.width, OPTION_HEIGHT - 3)
    best = max([1.0, *(option.score for option in options)])
    for option in options:
        canvas.hotspots.add(row, partial(play.point_out, option.cell), _tip_for(option))
        _draw_option(canvas, play.game.scenario, option, best, row)
        row = row.moved(0, OPTION_HEIGHT)
    if len(options) < seats:
        nothing = "No other kind of idea came to mind." if options else "Nothing yet."
        canvas.text(nothing, row.centre, theme.SMALL, theme.SOFT_INK, MIDDLE)


def _tip_for(option: WeighedOption) -> str:
    trust = ", with what trust adds" if option.bonus else ""
    return f"The gain expected from the plan that starts so{trust}. Click to see the place."


def _draw_beliefs(canvas: Canvas, selected: SelectedJiva, box: Box) -> None:
    rows = max(1, int((box.height - parts.HEADING_HEIGHT) // BELIEF_HEIGHT))
    pages = max(1, math.ceil(len(selected.beliefs) / rows))
    page, title = selected.belief_page % pages, f"What {selected.view.name} believes"
    if pages == 1:
        parts.draw_heading(canvas, box, title, "how sure")
    else:
        parts.draw_heading(
            canvas, box._replace(width=box.width - 26), title, f"{page + 1} of {pages}"
        )
        more = Button("", selected.turn_belief_page, "More beliefs", icon="icon-next")
        more.draw(canvas, Box(box.right - 22, box.top + 6, 22, 21), ON_PARCHMENT)
    row = Box(box.left, box.top + parts.HEADING_HEIGHT, box.width, BELIEF_HEIGHT)
    for place, belief in enumerate(selected.beliefs[page * rows :][:rows]):
        _draw_belief(canvas, belief, row.moved(0, place * BELIEF_HEIGHT))


def _draw_option(
    canvas: Canvas, scenario: Scenario, option: WeighedOption, best: float, row: Box
) -> None:
    suggested, (_, y) = option.bonus is not None, row.centre
    if suggested or option.chosen:
        canvas.rect(row, theme.PALE_GOLD if suggested else theme.WHITE, 8)
    if option.chosen:
        canvas.rect(row, theme.GOLD_INK if suggested else theme.NAVY, 8, stroke=1.5)
    label = "Rest here" if option.rests else sentence_case(deed_of(scenario, option.kind))
    if suggested:
        thing = "that way" if option.kind == BARE_GROUND else scenario.label_of(option.kind)
        label = f"Your vidya: {thing}"
    canvas.icon("star" if suggested else icon_of(scenario, option.kind), (row.left + 18, y), 21)
    font = theme.BOLD if suggested or option.chosen else theme.BODY
    rise = 7 if option.score > 0 or option.bonus else 0  # above its bar
    canvas.text(label, (row.left + 36, y - rise), font, theme.INK, room=row.width - 82)
    canvas.text(score_text(option.score), (row.right - 8, y), theme.LARGE_BOLD, theme.INK, RIGHT)
    bar = Box(row.left + 36, y + 4, BAR_WIDTH, 6)
    if option.bonus:
        meter(canvas, bar, option.score / best, theme.DEEP_GOLD)
        x = bar.left + BAR_WIDTH * max(option.score / best, 0) + 7
        canvas.text(
            f"+{score_text(option.bonus)} trust", (x, y + 7), theme.SMALL_BOLD, theme.GOLD_INK
        )
    meter(canvas, bar, (option.score - (option.bonus or 0)) / best, theme.INDIGO)


def _draw_belief(canvas: Canvas, belief: BeliefLine, row: Box) -> None:
    x, y = row.left + 36, row.top + 16
    canvas.hotspots.add(row, tip=f"{belief.claim}\n{belief.expectation} The dots show how sure.")
    canvas.icon(belief.icon, (row.left + 17, y), 18 if belief.icon.startswith("icon") else 26)
    canvas.text(belief.claim, (x, y - 7), theme.BOLD, theme.INK, room=row.width - 38)
    canvas.text(
        belief.source, (x, y + 8), theme.SMALL, theme.GOLD_INK if belief.golden else theme.SOFT_INK
    )
    for dot in range(len(SURENESS)):
        centre = row.right - 8 - 12 * (len(SURENESS) - 1 - dot), y + 7
        canvas.disc(centre, 4, theme.NAVY if dot < belief.sureness else theme.GROOVE)
