"""The trials, side by side. Any can be played at any time."""

import random
from collections.abc import Callable
from functools import partial

from vidya.game.game import Game
from vidya.game.trial_progress import TRIALS, best_wins, next_trial, trial_scenario
from vidya.ui import theme
from vidya.ui.menus.illustrations import Islander, draw_islet
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.dialog import ENTER, STEPS, Dialog
from vidya.ui.paint.widgets import GOLDEN, OFF, Button, dialog, tag, tag_box
from vidya.ui.window import MakeGame
from vidya.ui.words.medals import medal_icon, medal_rules
from vidya.ui.words.things import counted, sentence_case

SIZE = (1004, 540)
PICTURE_HEIGHT = 138
TUTORIALS = 1
LUCKS, SEEDS = 2**31, 1000
PICTURES = {
    "first-lesson": (
        Islander("sheep-grazing", 17, -17, 22),
        Islander("jiva-ember-pray", -13, -12, 30),
        Islander("pool-bubbling", -10, 7, 22),
        Islander("pool-steaming", 13, 3, 22),
    ),
    "first-water": (
        Islander("fruit-tree", 15, -16, 30),
        Islander("jiva-ember-walk", -15, -8, 30),
        Islander("spring", 8, 7, 22),
        Islander("star", 8, -8, 13),
    ),
    "two-berries": (
        Islander("jiva-ember-pray", 0, -13, 31),
        Islander("berries-plain", -17, 4, 22),
        Islander("berries-spotted", 17, 4, 22),
    ),
    "the-doubter": (
        Islander("dead-tree", -16, -14, 30),
        Islander("jiva-ember-walk", 13, -8, 30),
        Islander("spring-dry", -7, 8, 21),
    ),
    "wolf-winter": (
        Islander("pine", -17, -17, 33),
        Islander("wolf", 10, -7, 33),
        Islander("carcass", -8, 8, 21),
    ),
    "the-silence": (
        Islander("fruit-tree-bare", 0, -21, 35),
        Islander("jiva-tide-walk", -19, -6, 23),
        Islander("jiva-lotus-walk", 19, -6, 23),
        Islander("jiva-ember-elder", 0, 1, 27),
    ),
}


def new_trial(name: str) -> Game:
    """It goes differently every time. It also looks the same, unless it has secrets to deal."""
    seed = random.randrange(SEEDS) if trial_scenario(name).secrets else 1
    return Game.new(name, seed, luck=random.randrange(LUCKS))


class TrialList(Dialog):
    def __init__(self, start: Callable[[MakeGame], None]) -> None:
        self._start, self._won = start, best_wins()
        self._focus = TRIALS.index(next_trial() or TRIALS[0])

    def on_motion(self, motion: int) -> None:
        self._focus = (self._focus + STEPS.get(motion, 0)) % len(TRIALS)

    def on_key(self, symbol: int) -> None:
        if symbol in ENTER:
            self._play(TRIALS[self._focus])

    def _play(self, name: str) -> None:
        self._start(partial(new_trial, name))

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, *SIZE)
        canvas.text("Trials", (box.centre[0], box.top + 38), theme.TITLE, theme.INK, MIDDLE)
        row = Box(box.left + 24, box.top + 68, box.width - 48, box.height - 142)
        for place, seat in enumerate(row.split([1] * len(TRIALS), 10)):
            self._draw_trial(canvas, seat, place)
        back = Box(row.left, box.bottom - 58, 110, 36)
        Button("Back", self.close, "Go back", "Esc").draw(canvas, back, OFF)
        tally = f"{len(self._won)} of {len(TRIALS)} won. Play them in any order."
        canvas.text(tally, (row.right, back.centre[1]), theme.SPEECH, theme.INK, RIGHT)

    def _draw_trial(self, canvas: Canvas, box: Box, place: int) -> None:
        name, x = TRIALS[place], box.centre[0]
        scenario, play = trial_scenario(name), partial(self._play, name)
        tip = "\n".join(["To win", *(goal.text for goal in scenario.goals.values())])
        hovered = canvas.hotspots.add(box, play, tip)
        canvas.rect(box, theme.WHITE if hovered else theme.VELLUM, 12)
        picture = box.inset(6)._replace(height=PICTURE_HEIGHT)
        _draw_picture(canvas, picture, name)
        best = self._won.get(name)
        if best:
            count = "" if best.vidyas is None else f" with {counted(best.vidyas, 'vidya')}"
            _draw_badge(canvas, picture, f"Won{count}", theme.GOLD)
        elif place < TUTORIALS:
            _draw_badge(canvas, picture, "Tutorial", theme.WHITE)
        medal = Box(picture.right - 42, picture.top + 4, 40, 40)
        canvas.icon(medal_icon(best.medal if best else None), medal.centre, medal.height)
        canvas.hotspots.add(medal, play, medal_rules(scenario))
        canvas.text(scenario.title, (x, picture.bottom + 32), theme.HEADING, theme.INK, MIDDLE)
        story, _, lesson = scenario.about.partition(": ")[2].rpartition(". ")
        story = f"{sentence_case(story)}."
        for text, font, drop in ((story, theme.BODY, 56), (lesson, theme.SPEECH, 152)):
            lines = canvas.wrap(text, font, box.width - 24)
            canvas.text_rows(lines, (x, picture.bottom + drop), 18, font, theme.INK, MIDDLE)
        seat = Box(box.left + 12, box.bottom - 46, box.width - 24, 34)
        label = "Play again" if best else "Play"
        Button(label, play, tip).draw(canvas, seat, GOLDEN if place == self._focus else OFF)


def _draw_badge(canvas: Canvas, picture: Box, text: str, fill: theme.Colour) -> None:
    seat = tag_box(canvas, text, (picture.centre[0], picture.bottom), theme.SMALL_BOLD)
    tag(canvas, text, seat, fill, theme.INK, theme.SMALL_BOLD)


def _draw_picture(canvas: Canvas, box: Box, name: str) -> None:
    canvas.rect(box, theme.WATERS[3], 8)
    draw_islet(
        canvas, Box.around(box.moved(0, 12).centre, box.width, 0.6 * box.width), PICTURES[name]
    )
