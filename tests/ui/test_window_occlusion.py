"""Shadows on the map, and a vidya aimed into one."""

import pytest
from window_driver import drawn_game, set_levels

WALLED = """
    ...............
    ...............
    .......#.......
    .......#.......
    ....1..#...o...
    .......#.w.....
    .......#.......
    ...............
    ...............
"""
SPRING, OPEN, BEHIND = (11, 4), (2, 2), (13, 3)
CALM = {"species__wolf__pace": 1000, "species__wolf__run_pace": 1000}


def shown(driver, drawing=WALLED, **settings):
    game = drawn_game(drawing, senses__occlusion=True, **CALM, **settings)
    set_levels(game, hydration=30)
    driver.start(game)
    driver.press("TAB")
    return game


def patch_at(driver, cell):
    x, y = map(round, driver.at(cell))
    return driver.pixels()[y - 5 : y + 5, x - 5 : x + 5].sum(axis=2)


@pytest.mark.pixels
def test_the_sight_overlay_darkens_the_unknown_and_hatches_the_remembered(driver):
    game = shown(driver, body__rest_ticks=1000)
    assert driver.says("remembered")
    unknown, lit = patch_at(driver, BEHIND), patch_at(driver, OPEN)
    driver.press("P")
    assert not driver.says("remembered")
    bare = patch_at(driver, BEHIND)
    assert unknown.mean() < 0.75 * bare.mean()
    assert abs(lit.mean() / patch_at(driver, OPEN).mean() - 1) < 0.05

    driver.press("P", "SPACE")
    game.state.life.memories["kinds"][:] = game.kinds.index("grass")
    game.state.life.memories["until"][:] = 1000
    driver.play.catch_up()
    driver.draw()
    driver.run(5)
    remembered = patch_at(driver, BEHIND)
    assert unknown.mean() < remembered.mean() < bare.mean()
    assert remembered.std() > 1.5 * unknown.std()


def test_the_danger_overlay_leaves_out_a_hidden_wolf(driver):
    for drawing, threats in ((WALLED, 0), (WALLED.replace("#", "~"), 1)):
        shown(driver, drawing)
        assert len(driver.play.selected_jiva.outlook.threats) == threats


def test_the_aim_names_what_the_jiva_cannot_see(driver):
    shown(driver, WALLED.replace("o...", "o.~~"))
    driver.press("V")
    kinds = [driver.play.aim.at(cell).target.kind for cell in (SPRING, (9, 5), (14, 4))]
    assert kinds == ["spring", "wolf", "lake"]


def test_a_vidya_at_a_hidden_spring_is_taken_on_trust_and_pays_off(driver):
    game = shown(driver, WALLED.replace("w", "."))
    digest = game.digest
    driver.press("V")
    driver.hover(driver.at(SPRING))
    assert driver.says("Drink at the spring")
    assert driver.says("She will go: hidden, so on trust alone")
    assert game.digest == digest
    driver.click(driver.at(SPRING))
    assert driver.says("I cannot see it, but I will look.")
    assert driver.says("Going to look")
    said = set()
    for _ in range(12):
        driver.run(4)
        said |= set(driver.texts)
        assert driver.play.selected_jiva.decision.route == game.decision(0).route
    assert {"Going to drink at the spring", "It paid off. Trust +8."} <= said
