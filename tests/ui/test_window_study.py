"""The study view in the real window."""

import random

import pytest
from window_driver import SPRING, drawn_game, set_levels

from vidya import Game
from vidya.mind.habits import Form
from vidya.ui.words.study import SELECTIONS

GOLD = 0xFF, 0xC9, 0x3C
KEYS = ["SPACE"] * 6 + ["G", "T", "P", "R", "X", "E", "UP", "DOWN", "LEFT", "RIGHT"]


def view_of(driver):
    return driver.screen.dialogs.top


def reads(driver, words):
    """Even across the lines of a paragraph."""
    return words in " ".join(driver.texts)


def test_it_opens_on_the_selected_jiva_and_holds_the_game(driver):
    game = driver.start(drawn_game())
    driver.press("I")
    assert driver.says("First choose a Jiva to study")
    driver.press("TAB")
    driver.choose("Study")
    digest = game.digest
    driver.press("P")
    driver.run(12)
    assert driver.says("Inside Asha's mind")
    assert driver.says("Generation 2")
    driver.press("ESCAPE")
    assert driver.says("What Asha weighed")
    assert game.digest == digest


def test_the_classroom_opens_on_its_lesson_and_explains_each_stage(driver):
    driver.start(Game.new("classroom"))
    assert reads(driver, "only the far water has fruit beside it")
    assert driver.says("The lake, 3 west")
    assert driver.says("9.76 + 3.82 = 13.58")
    for words in ("imagining 1 step", "roulette", "x from this parent", "mutate", "random cells"):
        assert not reads(driver, words)
        driver.press("SPACE")
        assert reads(driver, words)
    driver.click(driver.control("Imagine more steps"))
    driver.press("E", "T", "T", "T")
    assert reads(driver, "imagining 2 steps ahead. The best is the lake, 7 east")


def test_the_classroom_shows_its_scores_climb(driver):
    def charted():
        legends = (text.replace("−", "-").split() for text in driver.texts)
        return [
            float(each[1]) for each in legends if len(each) == 2 and each[0] in ("Best", "Mean")
        ]

    driver.start(Game.new("classroom"))
    driver.press("SPACE")
    best, mean = charted()
    driver.press("T")
    assert charted()[0] > best + 0.5
    assert charted()[1] > mean + 0.5


def test_any_jiva_can_be_watched_evolving_from_scratch(driver):
    driver.start(drawn_game(founders={"Asha": {"hydration": 40}}))
    driver.press("TAB", "I")
    driver.choose("Watch it evolve from scratch")
    driver.run(60)
    history = view_of(driver).player.study.history
    assert driver.says("PS 16")
    assert history[-1].best > history[0].best + 1


@pytest.mark.pixels
def test_your_landmarks_and_places_are_gold_and_the_dormant_are_listed(driver):
    """Asha drinks at the spring, and then wanders out of its sight."""
    row = "o..1....F..........."
    thirsty = {"Asha": {"hydration": 30, "energy": 60}}
    game = drawn_game(row, founders=thirsty, senses__sight=4, senses__least_sight=4)
    game.give_vidya(0, (0, 0))
    game.step(40)
    game.state.life.minds.heads["named"]["taught"] = True  # she might have gone there anyway
    while game.jiva(0).cell[0] < 6 and game.tick < 1000:
        game.step()
    set_levels(game, hydration=30)
    driver.start(game)
    driver.press("TAB", "I", "SPACE")
    view = view_of(driver)
    population = view.player.study.population
    assert driver.says("1 dormant:")
    assert "the spring" in driver.texts
    assert driver.control("the spring (landmark, yours)")
    cell = population.cells[population.forms.index(Form.PLACE)]
    x, y = map(round, view.board.middle_of(cell))
    assert (driver.pixels()[y - 16 : y + 16, x - 16 : x + 16] == GOLD).all(axis=2).any()
    driver.hover((x, y))
    assert reads(driver, "One idea here is the way to the spring, 6 west")
    driver.press("SPACE")
    assert reads(driver, "The champion stays, with 2 landmarks.")


def test_an_operator_without_a_caption_is_not_called_a_tournament(driver, monkeypatch):
    monkeypatch.delitem(SELECTIONS, "roulette")
    driver.start(Game.new("classroom"))
    driver.press("SPACE", "SPACE")
    assert reads(driver, "Parents are drawn by roulette selection.")


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_cell_tells_its_plan_and_takes_a_vidya(driver, size):
    driver.resize(*size)
    game = driver.start(drawn_game(founders={"Asha": {"hydration": 40, "energy": 40}}))
    driver.press("TAB", "I")
    view, digest = view_of(driver), game.digest
    driver.hover(view.board.middle_of(SPRING))
    assert driver.says("Drink at the spring, 5 east, 2 north")
    assert driver.says("Eat fruit, 5 west, 2 south")
    assert {f"+{step.gain:.2f}" for step in view.player.study.plan(SPRING)} <= set(driver.texts)
    driver.click(view.board.middle_of(SPRING))
    assert driver.says("Your vidya wins")
    driver.press("G")
    assert driver.says("after 1 generation")
    driver.click(view.board.middle_of((-3, 4)))
    assert driver.says("Out of reach: the edge of the world")
    assert driver.says("there is no way there")
    assert (game.digest, game.vidyas) == (digest, 5)


def test_a_long_plan_lists_every_step(driver):
    founders = {"Asha": {"energy": 5}}
    herbs = "\n".join([",,,,,,,", ",,,1,,,", ",,,,,,,"])
    driver.resize(1024, 640)
    driver.start(drawn_game(herbs, founders=founders, mind__f=16, mind__toil=0, mind__effort=0))
    driver.press("TAB", "I")
    driver.hover(view_of(driver).board.middle_of((4, 1)))
    assert sum(text.startswith("Eat herbs") for text in driver.texts) == 16


def test_a_cell_in_shadow_is_not_passed_off_as_seen(driver):
    driver.start(drawn_game("1.#.o", senses__occlusion=True))
    driver.press("TAB", "I")
    driver.hover(view_of(driver).board.middle_of((4, 0)))
    assert driver.says("unseen ground, 4 east")


def test_a_finished_game_can_be_studied(driver):
    game = drawn_game("1.o.2", founders={"Ravi": {"vitality": 0.001}})
    game.step(5)
    assert game.over
    driver.start(game)
    driver.press("TAB", "I", "T")
    driver.run(20)
    assert driver.says("Generation 9")


@pytest.mark.parametrize(
    "settings",
    [
        *({"mind.mode": mode} for mode in ("exact", "fresh", "exhaustive", "random")),
        {"mind.breed": False, "senses.sight": 1},
        {"mind.ps": 4096, "mind.f": 16, "mind.mutation": 1, "mind.think_rate": 1e6},
        {"mind.ps": 2, "mind.mutation": 0, "mind.selection": "tournament"},
    ],
    ids=str,
)
def test_random_input_raises_nothing_and_leaves_the_digest(driver, settings):
    rng, small = random.Random(1), {"world.width": 32, "world.height": 32, "mind.memory": 8}
    game = Game.new("sandbox", 2, small | settings)
    game.step(200)
    driver.resize(1024, 640)
    driver.start(game)
    driver.play.select(game.jivas()[-1].id)
    driver.press("I")
    digest, board = game.digest, view_of(driver).board.box
    for _ in range(14):
        point = rng.uniform(board.left, board.right + 300), rng.uniform(board.top, board.bottom)
        (driver.click if rng.random() < 0.2 else driver.hover)(point)
        driver.press(rng.choice(KEYS))
        driver.run(1)
        assert all(spot.tip for spot in driver.window.ui_canvas.hotspots.spots if spot.action)
    assert driver.says("Inside")
    assert game.digest == digest
