"""Habits, remembered places and journeys, as the player reads and sees them."""

import itertools

import numpy as np
import pytest
from window_driver import FRUIT, drawn_game, set_levels

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.state import Judgement
from vidya.game.views.jivas import EventView
from vidya.mind.habits import Form, Habit, Individual
from vidya.mind.settings import FIRST_MIND
from vidya.ui.paint.box import Box
from vidya.ui.play.candidates import CandidateDots
from vidya.ui.words import mind
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.habits import habit_lines, place_of

GOLD = (255, 201, 60)
SPRING, START = (7, 2), (7, 16)
NEAR_SIGHT = {"senses__sight": 5, "senses__least_sight": 5}
YOURS = Individual(Form.PLACE, "spring", SPRING, taught=True)


def hidden_spring(**settings):
    """Asha is thirsty, and the spring is three stretches to her north."""
    rows = [["."] * 15 for _ in range(61)]
    rows[SPRING[1]][SPRING[0]], rows[START[1]][START[0]] = "o", "1"
    game = drawn_game("\n".join(map("".join, rows)), **NEAR_SIGHT, **settings)
    set_levels(game, hydration=35)
    return game


def run_until(driver, condition, frames=400):
    for _ in range(frames):
        if condition():
            return driver.draw()
        driver.send("on_update", 0.1)
    raise AssertionError("It never happened.")


def lead_to_the_spring(driver):
    game = driver.start(hidden_spring(deva__refill=10, deva__trust_weight=5))
    driver.press("TAB")
    for y in (11, 6):
        driver.suggest((7, y))
        assert driver.says("A journey is yet to be judged")
        run_until(driver, lambda y=y: game.jiva(0).cell[1] <= y)
    run_until(driver, lambda: driver.play.news.judgements[0])
    return game


def send_far_south(driver, game):
    """Until she is thirsty again, and on her way back."""
    selected = driver.play.selected_jiva
    while game.jiva(0).cell[1] < 34:
        x, y = game.jiva(0).cell
        set_levels(game, hydration=100, energy=30)
        game.give_vidya(0, (x, y + 5))
        game.step(18)
    set_levels(game, hydration=20, energy=100)
    run_until(driver, lambda: selected.bound_for and not selected.reply)


def sentences(game, *habits, ideas=()):
    return [line.sentence for line in habit_lines(game, habits, ideas, game.beliefs(0))]


def offset(*cell):
    return Individual(Form.OFFSET, cell=cell)


def landmark(kind, **source):
    return Individual(Form.LANDMARK, kind, **source)


@pytest.mark.parametrize(
    ("habit", "sentence"),
    [
        (
            ("hydration", "", False, Individual(Form.PLACE, "spring", SPRING, True, 2)),
            "Thirsty, no water in sight: go to the north spring. From you, through Mira",
        ),
        (
            ("energy", "", False, Individual(Form.PLACE, "fruit_tree", (14, 60), bare=True)),
            "Hungry, no food in sight: go to the south-east fruit. Own idea · bare",
        ),
        (
            ("hydration", "lake", False, landmark("lake", teller=1)),
            "Thirsty, a lake in sight: drink at the nearest lake. From Ravi",
        ),
        (
            ("energy", "sheep", False, landmark("sheep", taught=True)),
            "Hungry, a sheep in sight: hunt a sheep. From you",
        ),
        (
            ("vitality", "", True, offset(-6, 1)),
            "Weak, no healing food in sight, in danger: run away. Own idea",
        ),
        (("energy", "", False, offset(9, 2)), "Hungry, no food in sight: search on. Own idea"),
        ((None, "", None, offset(0, 0)), "Nothing needed in sight: stay put. Own idea"),
        (("energy", None, None, offset(3, 0)), "Hungry: walk on. Own idea"),
        ((None, None, False, offset(3, 0)), "When safe: walk on. Own idea"),
        ((None, None, None, landmark("small_plant")), "Always: eat the nearest herbs. Own idea"),
    ],
)
def test_a_habit_in_words(habit, sentence):
    assert sentences(hidden_spring(), Habit(*habit, generation=1)) == [sentence]


def test_every_ninth_of_the_world_has_its_own_name():
    game = hidden_spring()
    cells = itertools.product((0, 7, 14), (0, 30, 60))
    assert len({place_of(game, Individual(Form.PLACE, "spring", cell)).name for cell in cells}) == 9


def test_lessons_come_first_and_once_each_even_if_they_are_no_champions():
    fruit = landmark("fruit_tree", taught=True)
    habits = [
        Habit("hydration", "", False, offset(5, 0), 50),
        Habit("energy", "fruit_tree", False, fruit, 9),
        Habit("hydration", "", False, offset(-5, 0), 4),  # as in a mind keyed by offsets
        Habit("vitality", "fruit_tree", False, fruit, 3),
    ]
    assert sentences(hidden_spring(), *habits, ideas=[fruit, landmark("lake"), YOURS]) == [
        "Kept for when thirsty: go to the north spring. From you",
        "Hungry, fruit in sight: eat the nearest fruit. From you",
        "Weak, fruit in sight: eat the nearest fruit. From you",
        "Thirsty, no water in sight: search on. Own idea",
    ]


@pytest.mark.parametrize(
    ("judgement", "kind", "spoken", "chronicled"),
    [
        (Judgement.HELPED, "spring", "You were right, Deva.", "You helped Asha."),
        (Judgement.HELPED, "grass", "I got away, Deva!", "You led Asha to safety."),
        (Judgement.REVEALED, "lake", "You led me to it, Deva!", "You led Asha to the lake."),
        (Judgement.FRUITLESS, "grass", "I found nothing that way.", "Asha got nothing."),
        (Judgement.FRUITLESS, "lake", "That gained me nothing.", "Asha got nothing."),
        (Judgement.HURT, "grass", "That hurt, Deva!", "You hurt Asha."),
    ],
)
def test_each_ending_of_a_journey_has_its_words(judgement, kind, spoken, chronicled):
    scenario = hidden_spring().scenario
    event = EventView(1, Happening.JUDGED, judgement, kind, 0, 0, -1, START, 0)
    assert mind.ending_of(scenario, event).spoken == spoken
    assert line_for(scenario, event).text == chronicled


def test_a_chain_of_vidyas_is_judged_once_and_its_lesson_shows_at_once(driver):
    driver.resize(1024, 640)
    lead_to_the_spring(driver)
    assert len(driver.play.news.judgements[0]) == 1
    assert driver.says("It led to the spring. Trust +")
    assert not driver.says("yet to be judged")
    assert not driver.says("nothing")
    assert {"go to the north spring", "From you"} <= set(driver.texts)


def test_the_newest_lesson_takes_the_only_row(driver):
    driver.resize(1024, 640)
    game = drawn_game(deva__trust_weight=10)
    driver.start(game)
    driver.press("TAB")
    judgements = driver.play.news.judgements[0]
    for judged, (cell, other_need, deed) in enumerate(
        [((12, 2), "energy", "north-east spring"), (FRUIT, "hydration", "south-west fruit")]
    ):
        set_levels(game, **{"hydration": 70, "energy": 70, other_need: 40})
        driver.suggest(cell)
        run_until(driver, lambda judged=judged: len(judgements) > judged)
        assert f"go to the {deed}" in driver.texts


def test_a_late_outcome_is_told_with_the_journeys_answer_and_not_a_refusals(driver):
    game = driver.start(drawn_game("\n".join(["." * 9] * 4 + ["1.......#"] + ["." * 9] * 4)))
    set_levels(game, hydration=35)
    driver.press("TAB")
    driver.suggest((4, 0))
    selected = driver.play.selected_jiva
    followed = selected.reply
    run_until(driver, lambda: selected.reply is None)
    assert driver.says("A journey is yet to be judged")
    driver.suggest((8, 4))
    assert driver.says("Refused")
    run_until(driver, lambda: driver.play.news.judgements[0], 2000)
    assert selected.reply is followed
    assert driver.says("I found nothing that way.")
    assert not driver.says("yet to be judged")


@pytest.mark.pixels
def test_the_way_back_to_a_place_out_of_view_is_named_and_marked(driver):
    game = lead_to_the_spring(driver)
    send_far_south(driver, game)
    driver.run(10)
    assert not driver.play.map_in_view.contains(driver.at(SPRING))
    assert {"Going to the north spring", "The north spring"} <= set(driver.texts)
    assert driver.says("You showed me the way.")
    x, y = driver.places["To the north spring"]
    assert driver.play.map_in_view.contains((x, y))
    assert y < 200

    minimap = np.s_[580:700, 18:135]
    assert np.all(driver.pixels()[minimap] == GOLD, axis=2).any()
    driver.press("T")
    assert not np.all(driver.pixels()[minimap] == GOLD, axis=2).any()
    assert not driver.says("To the north spring")

    driver.choose("go to the north spring")
    driver.run(20)
    assert driver.play.map_in_view.contains(driver.at(SPRING))


def test_your_ideas_have_gold_dots_and_dormant_ones_have_none(driver):
    game = lead_to_the_spring(driver)
    send_far_south(driver, game)
    decision, dots = game.decision(0), CandidateDots()
    dormant = [decision.candidates[seat] for seat in decision.named if seat != decision.chosen]
    assert [(each.cell, each.reachable) for each in dormant] == [(decision.origin, False)]
    dots.turn_to(decision)
    assert dots.slide.places[dots.taught].tolist() == [list(decision.plan[0].cell)]
    assert dots.slide.places[dots.grades < 0].tolist().count(list(decision.origin)) == 0


@pytest.mark.parametrize("mind_keys", [{}, FIRST_MIND], ids=["default", "first mind"])
def test_every_habit_can_be_read_in_the_smallest_window(driver, mind_keys):
    driver.resize(1024, 640)
    game = Game.new("island", 2, {f"mind.{key}": value for key, value in mind_keys.items()})
    game.step(2400)
    driver.start(game)
    driver.press("SPACE", "TAB")
    habits, hotspots = driver.play.selected_jiva.habits, driver.window.ui_canvas.hotspots
    assert len(habits) > 5
    assert sum("The dots show how sure" in spot.tip for spot in hotspots.spots) == 2
    rows = [spot.box for spot in hotspots.spots if spot.tip and spot.box.left > 720]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(rows, 2))
    assert all(row.kept_inside(Box(0, 0, 1024, 628)) == row for row in rows)

    driver.click(driver.control("Show only habits"))
    read = set()
    for _ in range(len(habits) // 4):
        read |= set(driver.texts)
        driver.click(driver.control("More habits"))
    assert {f"{habit.situation}:" for habit in habits} <= read | set(driver.texts)
    driver.click(driver.control("Show the other lists"))
    assert driver.says("believes")


@pytest.mark.parametrize(
    ("mode", "words"), [("fresh", "keeps no habits"), ("exact", "situations have no words")]
)
def test_a_mind_without_habits_says_so(driver, mode, words):
    driver.start(drawn_game(mind__mode=mode))
    driver.press("TAB", "C")
    driver.run(30)
    assert driver.says(words)
