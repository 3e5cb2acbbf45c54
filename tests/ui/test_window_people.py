"""Jivas as individuals: their faces, traits, life stories, family trees and deaths."""

import pytest
from test_window_lessons import CAVES, cave_game, run_until, teach, told
from window_driver import MEADOW, drawn_game, set_levels

from vidya import Game
from vidya.beings.events import Happening
from vidya.ui.paint.box import Box
from vidya.ui.paint.looks import Look, look_of
from vidya.ui.play.family import Family

SMALLEST = Box(0, 0, 1024, 640)
SIX = MEADOW.replace("....1.....", ".111111...")
BRIEF_LIVES = {
    "world": {"width": 64, "height": 64},
    "hardships": False,
    "clans": {"count": 1, "size": 30, "max_size": 60, "adult_age": 100, "birth_gap": 100},
    "body": {"lifespan": 700, "decline": 100},
}


@pytest.fixture(autouse=True)
def smallest(driver):
    driver.resize(SMALLEST.width, SMALLEST.height)


@pytest.fixture(scope="module")
def old_clan():
    game = Game.new("sandbox", 5, BRIEF_LIVES)
    game.step(12_000)
    return game


def kill(driver, *jivas):
    for jiva in jivas:
        set_levels(driver.play.game, jiva, vitality=0.001, hydration=0, energy=90)
    driver.run(3)


def assert_dialog_fits(driver):
    hotspots = driver.window.ui_canvas.hotspots
    card = hotspots.cards[-1]
    first = max(at for at, spot in enumerate(hotspots.spots) if spot.box == card)
    assert card.kept_inside(SMALLEST) == card
    assert all(spot.box.kept_inside(card) == spot.box for spot in hotspots.spots[first:])


def test_founders_differ_within_a_clan_and_between_seeds():
    clans = set()
    for seed in range(4):
        game = Game.new("island", seed, {"world": {"width": 64, "height": 64}})
        for clan in range(3):
            looks = [look_of(game.scenario.clans.names, jiva.id) for jiva in game.jivas(clan)]
            assert len({look.build for look in looks}) == len({look.mark for look in looks}) == 6
            clans.add(tuple(looks))
    assert len(clans) == 12


def test_the_usual_names_keep_the_usual_faces():
    assert [look_of(1, jiva) for jiva in range(20)] == [Look(at % 9, 0, 0) for at in range(20)]


def test_the_panel_and_the_portrait_name_only_marked_traits(driver):
    traits = {"generosity": 0.9, "boldness": 0.1, "curiosity": 0.55, "talkativeness": 1}
    driver.start(drawn_game(founders__Asha__traits=traits))
    driver.press("TAB")
    assert {"Generous", "Timid", "Talkative"} <= set(driver.texts)
    assert not {"Curious", "Wary"} & set(driver.texts)
    driver.hover(driver.places["Generous"])
    assert "Cost: the food is her own." in told(driver)
    driver.hover(driver.window.ui_canvas.hotspots.places["portrait:0"].centre)
    assert "Generous, timid and talkative." in told(driver)


def test_the_four_longest_words_fit_the_panel(driver):
    traits = {"generosity": 1, "boldness": 0, "curiosity": 1, "talkativeness": 1}
    driver.start(drawn_game(founders__Asha__traits=traits))
    driver.press("TAB")
    panel, spots = driver.screen.lay_out().panel, driver.window.ui_canvas.hotspots.spots
    chips = [spot.box for spot in spots if "Benefit" in spot.tip]
    assert len(chips) == 4
    assert all(chip.kept_inside(panel) == chip for chip in chips)


def test_a_death_card_names_the_lost_lesson_and_opens_her_story(driver):
    driver.start(cave_game(CAVES.replace(".1.", ".11"), clans__camp_telling=0))
    teach(driver)
    run_until(driver, Happening.LEARNT)
    driver.run(75)
    kill(driver, 0)
    assert "The secret of the mossy cave is lost with Asha." in told(driver)
    assert "last to know it. It must" not in told(driver)
    assert not driver.play.held
    driver.click(driver.control("Read Asha's life story"))
    assert driver.says("Learnt the secret of the mossy cave from you.")
    assert driver.says("Followed a vidya for the first time.")
    assert driver.says("Died of thirst.")
    assert_dialog_fits(driver)


def test_a_death_card_says_whom_she_taught(driver):
    driver.start(cave_game(CAVES.replace(".1.", ".11"), clans__camp_telling=1, clans__telling=1))
    teach(driver)
    run_until(driver, Happening.LEARNT)
    driver.run(150)
    kill(driver, 0)
    assert "Taught Ravi." in told(driver)
    assert "is lost" not in told(driver)


def test_several_deaths_share_a_card_that_leaves_the_alerts_clear_and_then_goes(driver):
    game = driver.start(drawn_game(SIX))
    driver.press("TAB")
    kill(driver, 1, 2, 3)
    set_levels(game, 0, hydration=0, vitality=20)
    kill(driver, 4)
    assert "4 of your clan have died" in told(driver)
    assert "Ravi, Mira, Uma and 1 more died of thirst." in told(driver)
    hotspots = driver.window.ui_canvas.hotspots
    card = next(spot.box for spot in hotspots.spots if "Read Ravi's" in spot.tip)
    assert not card.overlaps(hotspots.places["alerts"])
    set_levels(game, 0, hydration=100, vitality=100)
    driver.run(115)
    assert "have died" not in told(driver)


def test_a_story_leads_to_relatives_and_back(driver, old_clan):
    driver.start(old_clan)
    driver.press("TAB", "O")
    story = driver.screen.dialogs.top
    child = story.person
    parent = old_clan.person(child.parents[0])
    assert f"Born to {parent.name} and" in told(driver)
    assert_dialog_fits(driver)
    driver.click(driver.control(f"{parent.name}{' died' if parent.death else chr(10)}"))
    assert story.person == parent
    assert child.id in Family(old_clan, 0).children(parent)
    driver.press("BACKSPACE")
    assert story.person == child


def test_the_tree_opens_on_the_latest_generations_and_reaches_the_earliest(driver, old_clan):
    people = old_clan.people(0)
    generations = [person.generation for person in people]
    assert min(generations) > 0  # the first dead are forgotten
    driver.start(old_clan)
    driver.click(driver.control("family tree"))
    assert f"Generation {max(generations)}" in driver.texts
    assert sum(text.startswith("Generation") for text in driver.texts) == 5
    assert_dialog_fits(driver)
    driver.press("HOME")
    earliest = min(people, key=lambda person: person.generation)
    driver.choose(earliest.name)
    assert driver.screen.dialogs.top.person == earliest
    assert driver.control("too long ago to be remembered")
    driver.press("U", "U")
    assert driver.screen.dialogs.top is None


def test_every_member_of_a_wide_generation_can_be_reached(driver):
    game = driver.start(Game.new("sandbox", 5, BRIEF_LIVES))
    driver.press("U")
    seen = set()
    for _ in range(4):
        seen |= set(driver.texts[driver.texts.index("The Ember clan") :])
        driver.edit("RIGHT")
    assert {jiva.name for jiva in game.jivas(0)} <= seen


def test_the_tree_is_a_selected_rivals(driver):
    game = driver.start(drawn_game(MEADOW.replace("1..", "1.2")))
    driver.play.select(game.jivas(1)[0].id)
    driver.press("U")
    assert driver.says("The Tide clan")


def test_the_epilogue_opens_the_tree_of_a_clan_that_is_gone(driver):
    driver.start(drawn_game())
    kill(driver, 0)
    driver.run(15)
    driver.choose("Family tree")
    assert driver.says("0 living, and 1 dead remembered")
    driver.press("ESCAPE")
    assert driver.says("Look around")
