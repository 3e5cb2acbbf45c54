"""What a notebook shows of a game, a decision and a study."""

import ast
import dataclasses
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image
from worlds import drawn, plain

from vidya import Game, Study
from vidya.ui.notebook.card import MAP

TOUR = Path(__file__).parents[2] / "examples" / "tour.ipynb"
MARKUP = "<script>&\"'</text>"


def texts_in(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def colour_at(svg, cell, side):
    """In the middle of a cell of a map with so many across."""
    image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, skip_system_fonts=True)))
    x, y = (np.add(cell, 0.5) * MAP.width / side + MAP[:2]).tolist()
    return image.getpixel((x, y))[:3]


@pytest.fixture
def game():
    picture = plain(9, {(0, 0): "1", (3, -2): "~", (-4, 4): "s"})
    game = drawn(picture, {"title": f"{MARKUP}\x07", "kinds.lake.label": MARKUP}, hydration=20)
    game.step(1)
    return game


def test_a_game_shows_its_map_and_its_numbers(game):
    digest, svg = game.digest, game._repr_svg_()
    assert " ".join(texts_in(svg)[2:]).startswith("Clans Ember 1 Animals Sheep 1")
    (_, green, blue), water = colour_at(svg, (2, 7), 9), colour_at(svg, (7, 2), 9)
    assert (green > blue + 50, water[2] > water[0] + 50) == (True, True)
    assert game.digest == digest


def test_a_decision_shows_its_plan_and_stays_as_it_was(game):
    assert game.give_vidya(0, (7, 2)).followed
    decision = game.decision(0)
    svg = decision._repr_svg_()
    assert f"The plan, which scores {decision.score:.2f}" in texts_in(svg)
    assert "The vidya" in texts_in(svg)
    game.step(200)
    assert decision._repr_svg_() == svg
    assert "scenario" not in json.dumps(dataclasses.asdict(decision))


def test_a_study_is_drawn_at_every_stage_with_its_figures(game):
    study = Study(game, 0)
    for _ in range(7):
        assert "Asha's GA, at PS 96 and F 2" in texts_in(study._repr_svg_())
        study.step()
    assert f"{max(each.diversity for each in study.history):.1f}" in texts_in(study._repr_svg_())


def test_a_users_text_stays_text_and_each_prints_as_one_short_line(game):
    for value in (game, game.decision(0), Study(game, 0)):
        svg = value._repr_svg_()
        assert any(MARKUP[:9] in text for text in texts_in(svg))
        assert "<script" not in svg
        assert len(repr(value)) < 120
        assert repr(value).isprintable()


@pytest.mark.parametrize(
    "size", [{"world.map": "1"}, {"world.map": "." * 600}], ids=["one", "strip"]
)
def test_the_smallest_and_the_thinnest_worlds_are_drawn(size):
    game = Game.new("sandbox", settings=size)
    game.step(1)
    for value in (game, *(game.decision(each.id) for each in game.jivas())):
        assert texts_in(value._repr_svg_())
        assert "nan" not in value._repr_svg_().split("base64")[-1].partition('"')[2]


def test_the_example_notebook_runs_and_each_cell_ends_in_a_picture_or_a_table():
    cells = [c for c in json.loads(TOUR.read_text("utf-8"))["cells"] if c["cell_type"] == "code"]
    names, shown = {"__name__": "__main__"}, []
    for cell in cells:
        assert (cell["outputs"], cell["execution_count"]) == ([], None)
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), TOUR, "exec"), names)
        value = eval(compile(ast.Expression(last.value), TOUR, "eval"), names)
        shown.append((getattr(value, "_repr_svg_", None) or value._repr_html_)())
    assert [("<svg" in each, "<table" in each) for each in shown] == [(1, 0)] * 3 + [(0, 1)] * 3
