"""The card that says what to do: a trial's goals, losses and medal, or else what to watch."""

from vidya.game.game import Game
from vidya.game.views.trials import GoalView, medal_for
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.play import Play
from vidya.ui.words.medals import medal_icon, medal_in_reach, medal_rules
from vidya.ui.words.status import can_guide, things_to_watch

WIDTH, PADDING = 236, 12
TITLE_HEIGHT, LINE_HEIGHT, ROW_GAP = 32, 16, 5
INDENT = 22
MEDAL_HEIGHT = 30
MOST_ROWS = 6
MOST_LINES = 12


def draw_goals(canvas: Canvas, play: Play, corner: Point) -> Box | None:
    """Of a long list, the goals that are met give way first."""
    goals, losses = play.guide.goals, play.guide.losses
    has_medals = bool(play.game.scenario.ending.medals)
    if not (goals or losses or has_medals):
        return None
    if len(goals) + len(losses) > MOST_ROWS:
        goals = [goal for goal in goals if not goal.met]
    rows = [(goal, False) for goal in goals] + [(loss, True) for loss in losses]
    wrapped = [(goal, loses, _lines_of(canvas, goal, loses)) for goal, loses in rows[:MOST_ROWS]]
    height = TITLE_HEIGHT + sum(len(lines) * LINE_HEIGHT + ROW_GAP for *_, lines in wrapped) + 4
    height += has_medals * MEDAL_HEIGHT
    box = canvas.hotspots.places[Control.GOALS] = Box(*corner, WIDTH, height)
    card(canvas, box, tip=play.game.scenario.about)
    inner = box.inset(PADDING)
    title = play.game.scenario.title
    canvas.text(title, (inner.left, box.top + 18), theme.HEADING, theme.PARCHMENT, room=inner.width)
    y = box.top + TITLE_HEIGHT + LINE_HEIGHT / 2
    for goal, loses, lines in wrapped:
        ink = theme.AMBER if loses else theme.WHITE if goal.active and not goal.met else theme.MIST
        _draw_mark(canvas, goal, loses, (inner.left + 7, y))
        canvas.text(goal.progress, (inner.right, y), theme.SMALL_BOLD, ink, RIGHT)
        canvas.text_rows(lines, (inner.left + INDENT, y), LINE_HEIGHT, theme.BODY, ink)
        y += len(lines) * LINE_HEIGHT + ROW_GAP
    if has_medals:
        row = inner._replace(top=box.bottom - MEDAL_HEIGHT - 2, height=MEDAL_HEIGHT)
        _draw_medal(canvas, play.game, row)
    return box


def _draw_medal(canvas: Canvas, game: Game, row: Box) -> None:
    scenario, given, y = game.scenario, game.vidyas_given, row.centre[1]
    medal = medal_for(scenario, given)
    name, tally = medal_in_reach(scenario, given)
    canvas.hotspots.add(row, tip=medal_rules(scenario))
    canvas.rect(row._replace(height=1), theme.SLATE, 0)
    canvas.icon(medal_icon(medal.name if medal else None), (row.left + 7, y), 21)
    canvas.text(name, (row.left + INDENT, y), theme.BODY, theme.WHITE if medal else theme.MIST)
    canvas.text(tally, (row.right, y), theme.SMALL_BOLD, theme.MIST, RIGHT)


def _lines_of(canvas: Canvas, goal: GoalView, loses: bool) -> list[str]:
    progress = canvas.width_of(f" {goal.progress}", theme.SMALL_BOLD) if goal.progress else 0
    text = f"Lost if: {goal.text}" if loses else goal.text
    return canvas.wrap(text, theme.BODY, WIDTH - 2 * PADDING - INDENT - progress)


def _draw_mark(canvas: Canvas, goal: GoalView, loses: bool, centre: Point) -> None:
    if loses:
        canvas.icon("icon-warning", centre, 14)
    elif goal.met:
        canvas.disc(centre, 7.5, theme.GREEN)
        canvas.icon("icon-check", centre, 9)
    else:
        canvas.disc(centre, 7, theme.GOLD if goal.active else theme.LIT_SLATE, stroke=2)


def draw_introduction(canvas: Canvas, play: Play, corner: Point) -> Box | None:
    """What to watch, in a world where the player has nothing else to do."""
    scenario, guide = play.game.scenario, play.guide
    busy = can_guide(play.game) or scenario.hints or play.brushes or guide.goals or guide.losses
    if busy or not play.introducing:
        return None
    room, lines, y = WIDTH - 2 * PADDING, [], TITLE_HEIGHT + LINE_HEIGHT / 2
    for paragraph in things_to_watch(scenario):
        for line in canvas.wrap(paragraph, theme.BODY, room):
            lines.append((line, y))
            y += LINE_HEIGHT
        y += ROW_GAP
    lines = lines[:MOST_LINES]
    box = Box(*corner, WIDTH, lines[-1][1] + LINE_HEIGHT + 2)
    card(canvas, box)
    x = box.left + PADDING
    canvas.text(scenario.title, (x, box.top + 18), theme.HEADING, theme.PARCHMENT, room=room - 28)
    close = Button("", play.close_introduction, "Close this", icon="icon-cross")
    close.draw(canvas, Box(box.right - 32, box.top + 7, 22, 22), OFF)
    for line, y in lines:
        canvas.text(line, (x, box.top + y), theme.BODY, theme.WHITE)
    return box
