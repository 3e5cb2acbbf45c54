"""Panning, zooming and resizing."""

import numpy as np
import pytest
from window_driver import MEADOW, drawn_game

BUSH = (4, 1)
BERRY = (174, 31, 98)


@pytest.mark.pixels
@pytest.mark.parametrize(
    ("width", "height", "pixel_ratio"), [(1024, 640, 1), (1920, 1080, 1), (1100, 700, 2)]
)
def test_a_click_hits_what_is_drawn_after_resize_zoom_and_pan(driver, width, height, pixel_ratio):
    rows = [list(row) for row in MEADOW.split()]
    rows[BUSH[1]][BUSH[0]] = "b"
    game = driver.start(drawn_game("\n".join(map("".join, rows))))
    driver.resize(width, height, pixel_ratio)
    driver.draw()
    driver.scroll((420, 330), 3)
    driver.drag((500, 400), (537, 451))
    driver.press("TAB", "V")

    pixels, density = driver.pixels(), pixel_ratio * driver.screen.magnification
    the_map = pixels[:, : int(driver.play.camera.stage.right * density)]
    y, x = np.argwhere(np.all(the_map == BERRY, axis=2)).mean(axis=0) / density
    driver.click((x, y))
    driver.suggest((9, 6))
    assert [vidya.cell for vidya in game.commands] == [BUSH, (9, 6)]


def test_the_wheel_zooms_about_the_pointer(driver):
    driver.start(drawn_game())
    camera = driver.play.camera
    place, zoom = camera.to_world((400, 300)), camera.zoom
    driver.scroll((400, 300), 4)
    assert camera.zoom == pytest.approx(2 * zoom)
    assert camera.to_world((400, 300)) == pytest.approx(place)


def test_losing_focus_stops_a_held_pan_key(driver):
    driver.start(drawn_game())
    camera = driver.play.camera
    start = camera.centre
    driver.hold("D")
    driver.run(1)
    moved = camera.centre
    assert moved[0] > start[0]
    driver.send("on_deactivate")
    driver.run(3)
    assert camera.centre == moved


def test_a_walker_is_drawn_between_cells(driver):
    strip = "\n".join(["." * 15, "..1.........o..", "." * 15])  # no room for a hut to go round
    driver.start(drawn_game(strip, body__start=40, body__pace=4))
    places = []
    for _ in range(12):
        driver.run(1)
        places.append(driver.screen.scene.feet_of(0))
    steps = np.abs(np.diff(places, axis=0))
    assert steps.max() == pytest.approx(0.25, abs=1e-4)
