"""The play screen's overlays, alerts, chronicle, inspectors, hints and brushes."""

import math

import numpy as np
import pytest
from window_driver import FRAME, FRUIT, PLAIN, SPRING, drawn_game, set_levels

from vidya import Game
from vidya.game.fauna import animals_near
from vidya.game.names import clan_name
from vidya.ui.play.news import News
from vidya.ui.preferences import Preferences
from vidya.ui.sound.cues import Cue
from vidya.ui.words.chronicle import omens_among
from vidya.ui.words.status import forecasts

NEIGHBOURS = """
    ...............
    .2..........o..
    ...............
    .......1...w...
    ..F............
"""
TAME = {"species.wolf.hunts": [], "species.wolf.pace": 1000}


def listen(driver, monkeypatch):
    cues = []
    monkeypatch.setattr(driver.window.speaker, "play", cues.append)
    return cues


@pytest.mark.pixels
@pytest.mark.parametrize("menace", [0, 20])
def test_danger_shows_what_the_jiva_fears_and_not_the_truth(driver, menace):
    driver.start(drawn_game(NEIGHBOURS, **TAME, species__wolf__menace=menace))
    driver.press("TAB")
    x, y = map(round, driver.at((11, 4)))
    before = driver.pixels()[y, x]
    driver.press("G")
    assert (driver.pixels()[y, x, 1] < before[1] - 20) == (menace > 0)
    assert "feared" in driver.texts


def test_beliefs_mark_each_thing_as_the_jiva_judges_it(driver):
    driver.start(drawn_game(kinds__fruit_tree__instinct={"vitality": -20, "energy": 0}))
    driver.press("TAB", "B")
    things = driver.play.selected_jiva.outlook.things
    assert {cell: belief.stance.value for cell, belief in things} == {
        FRUIT: "harmful",
        SPRING: "untried",
    }
    assert driver.says("Fruit: harmful")
    assert Preferences.load().overlays == {"sight", "goal", "beliefs"}


def test_aiming_gives_the_odds_and_the_fate_is_heard(driver, monkeypatch):
    game, cues = drawn_game(deva__trust_weight=0.2), listen(driver, monkeypatch)
    set_levels(game, hydration=20)
    driver.start(game)
    driver.press("TAB", "V")
    driver.hover(driver.at((0, 8)))
    assert "She will refuse" in driver.texts
    driver.click(driver.at((0, 8)))
    assert cues[-1] == Cue.IGNORED
    driver.press("V")
    driver.hover(driver.at(SPRING))
    assert "Drink at the spring" in driver.texts
    assert any(text.startswith("She will go") for text in driver.texts)
    driver.click(driver.at(SPRING))
    assert cues[-1] == Cue.FOLLOWED


def test_an_alert_selects_its_jiva_and_can_pause(driver, monkeypatch):
    game, cues = driver.start(drawn_game("1....1....")), listen(driver, monkeypatch)
    set_levels(game, hydration=1)
    driver.run(3)
    assert (cues, driver.play.selected_jiva, driver.play.held) == ([Cue.ALERT], None, False)
    driver.click(driver.control("Pause at every alert: off"))
    driver.choose("Asha is dying of thirst.")
    assert driver.play.selected_jiva.view.name == "Asha"

    set_levels(game, 1, energy=1, vitality=50)
    driver.run(5)
    assert (game.tick, driver.play.selected_jiva.view.name) == (4, "Ravi")
    driver.press("SPACE")
    driver.run(5)
    assert game.tick == 9, "the same dangers raise no second alert"


def test_the_chronicle_scrolls_and_goes_to_the_place(driver):
    game = driver.start(drawn_game(PLAIN, deva__store=30, deva__refund=1))
    cells = [(x, 3) for x in range(25)]
    for cell in cells:
        game.give_vidya(0, cell)
    driver.run(1)
    driver.press("J")
    assert "1–18 of 25" in driver.texts
    driver.scroll((640, 360), -10)
    assert "8–25 of 25" in driver.texts
    spots = [spot for spot in driver.window.ui_canvas.hotspots.spots if "Go to" in spot.tip]
    driver.click(spots[-1].box.centre)
    driver.run(4)
    assert driver.play.camera.centre == pytest.approx(cells[0])


def test_rivals_and_animals_are_inspected_but_hear_nothing(driver):
    game = driver.start(drawn_game(NEIGHBOURS, **TAME))
    driver.click(driver.at((1, 0.6)))
    driver.press("V")
    assert driver.says("is of the Tide clan, and does not hear you")
    assert driver.says("believes")
    driver.click(driver.at((11, 2.7)))
    [wolf] = animals_near(game, "wolf", (11, 3), 0, 1)
    assert (driver.play.selected_animal.view, driver.play.selected_jiva) == (wolf, None)
    driver.run(10)
    assert math.dist(driver.play.camera.centre, driver.play.selected_animal.view.cell) < 3
    game.state.life.animals["energy"] = -1000
    game.step(1000)
    driver.run(1)
    assert driver.says("This wolf has died.")


def test_candidates_slide_to_their_new_cells(driver):
    driver.start(drawn_game(PLAIN))
    driver.run(1)
    driver.press("TAB", "SPACE")
    driver.run(5)
    ideas = driver.play.selected_jiva.dots
    old = {tuple(place) for place in ideas.slide.places.tolist()}
    driver.suggest((3, 3))
    assert {tuple(place) for place in ideas.slide.places.tolist()} <= old
    driver.run(5)
    new = {each.cell for each in driver.play.selected_jiva.decision.candidates}
    assert {tuple(place) for place in ideas.slide.places.tolist()} == new != old


def test_a_hint_waits_for_its_jiva_and_then_for_a_vidya(driver):
    game = driver.start(Game.new("first-water", seed=1, settings={"hints.walking": False}))
    driver.run(3)
    hint = game.hint()
    assert game.tick == 0
    assert driver.says(hint.unselected[:20])
    assert driver.says(game.goals()[0].text)
    driver.click(driver.screen.scene.box_of(hint.jiva).centre)
    assert driver.says(hint.text[:20])
    driver.suggest(hint.cell)
    driver.run(3)
    assert game.tick == 3


def test_a_hints_ring_goes_once_it_is_obeyed(driver):
    drink = {"text": "Drink", "toward": ["spring"], "leads": True, "pauses": True}
    drawing = "1" + "." * 12 + "o"
    game = driver.start(drawn_game(drawing, hints__drink=drink, deva__trust_weight=30))
    play = driver.play
    play.select(0)
    play.toggle_aim()
    play.give(play.guide.hint.cell)
    for _ in range(20):
        driver.send("on_update", FRAME)
        assert (game.hint().cell, play.guide.hint.cell) == ((13, 0), None)
    assert game.tick >= 20


def test_a_hint_that_leads_rings_the_next_cell_while_its_jiva_walks(driver):
    east = {"text": "Go east", "toward": ["spring"], "leads": True}
    driver.start(drawn_game("1" + "." * 40 + "o", hints__east=east, deva__trust_weight=10))
    first = driver.play.guide.hint.cell
    driver.press("TAB")
    driver.play.toggle_aim()
    driver.play.give(first)
    assert driver.play.guide.hint.cell is None
    driver.run(15)
    assert driver.play.selected_jiva.acts_on_reply
    assert driver.play.guide.hint.cell > first


def test_a_brush_paints_along_a_drag_and_is_put_down(driver):
    game = driver.start(drawn_game(deva__brushes=["rock", "sheep"]))
    driver.click(driver.control("rock"))
    driver.drag(driver.at((3, 1)), driver.at((8, 1)), driver.at((3, 1)))
    assert [stroke.cell for stroke in game.commands] == [(x, 1) for x in range(3, 9)]
    driver.click(driver.at((-3, 1)))
    driver.press("ESCAPE")
    driver.click(driver.at((5, 7)))
    assert len(game.commands) == 6


def test_the_tray_sizes_a_brush_calls_a_hardship_and_exports(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_dir", lambda: tmp_path)
    game = driver.start(Game.new("sandbox", 1, {"world.map": PLAIN, "seasons.first": 5000}))
    for tip in ("The lake", "3 across"):
        driver.click(driver.control(tip))
    x, y = game.clans()[0].camp
    driver.click(driver.at((x + 6, y)))
    for tip in ("Brushes for hardships", "Winter\nClick", "Export", "Export"):
        driver.click(driver.control(tip))
    assert [stroke[1:] for stroke in game.commands] == [
        ("lake", (x + 6, y), 3),
        ("winter", (0, 0)),
    ]
    second = tmp_path / "Vidya" / "island-1-2.toml"
    assert str(second) in driver.play.toast.text
    assert Game.new(second).ground.tolist() == game.ground.tolist()
    game.step(60)
    assert "Winter on day 1," in omens_among(game.scenario, game.events()[:1])
    assert forecasts(game)[0].startswith("Winter: ")


def test_a_trackpad_pans_and_the_minimap_drags(driver):
    driver.start(drawn_game(PLAIN))
    driver.window.preferences.change(scroll_pans=True)
    camera = driver.play.camera
    (x, y), zoom = camera.centre, camera.zoom
    driver.scroll((500, 300), -1.5)
    assert (camera.centre[0], camera.centre[1] > y, camera.zoom) == (x, True, zoom)
    driver.hold("LCTRL")
    driver.scroll((500, 300), 0.5)
    assert camera.zoom > zoom
    middle = driver.control("Click or drag")
    driver.drag(middle, (middle[0] - 200, middle[1]))
    assert camera.centre == pytest.approx((0, 15.5), abs=0.2)


@pytest.mark.pixels
def test_a_replayed_frame_is_the_same_as_a_fresh_one(driver):
    driver.start(drawn_game())
    driver.press("TAB", "SPACE")
    spots = [spot.box for spot in driver.window.ui_canvas.hotspots.spots]
    driver.send("on_update", 0.01)
    replayed = driver.pixels()
    assert "Vitality" not in driver.texts
    assert [spot.box for spot in driver.window.ui_canvas.hotspots.spots] == spots
    assert np.array_equal(driver.pixels(), replayed)
    assert "Vitality" in driver.texts


def test_a_save_from_the_very_start_opens_paused(driver, tmp_path):
    drawn_game().save(tmp_path / "start.vidya")
    game = driver.start(Game.load(tmp_path / "start.vidya"))
    driver.run(3)
    assert game.tick == 0
    assert driver.says("loaded and paused")


def test_flat_out_stops_exactly_at_a_last_tick_and_only_once(driver):
    game = driver.start(drawn_game())
    driver.play.pace.last_tick = 7
    driver.press("KEY_4")
    driver.run(5)
    assert game.tick == 7
    assert driver.says(f"Tick 7. Digest {game.digest}")
    driver.press("KEY_1")
    driver.run(2)
    assert game.tick == 9


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_the_top_bar_has_a_seat_for_each_of_five_clans(driver, size):
    driver.resize(*size)
    driver.start(drawn_game("\n".join(["." * 15, ".1..2..3..4..5.", "." * 15])))
    for clan in range(5):
        driver.click(driver.control(f"{clan_name(clan)}\n"))
        assert driver.play.selected_jiva.view.clan == clan


@pytest.mark.parametrize("contested", [True, False])
def test_an_island_says_how_it_is_won(driver, contested):
    driver.start(drawn_game(NEIGHBOURS, **TAME, ending__last_clan=contested))
    assert driver.says("Outlive the other clans.") == contested
    driver.press("TAB", "F1")
    assert driver.says("Outlive the other clans.") == contested


def test_escape_closes_the_charts_before_it_opens_the_menu(driver):
    driver.start(drawn_game())
    driver.press("H", "ESCAPE")
    assert not {"Populations", "Resume"} & set(driver.texts)
    driver.press("ESCAPE")
    assert "Resume" in driver.texts


def test_an_answer_is_marked_as_earlier_once_the_jiva_has_decided_again(driver):
    driver.start(drawn_game(body__start=60))
    driver.press("TAB")
    driver.suggest(driver.play.selected_jiva.view.cell)
    selected = driver.play.selected_jiva
    assert selected.acts_on_reply
    assert not driver.says("Earlier")
    while selected.acts_on_reply:
        driver.run(1)
    selected.reply.judgement = None  # an outcome has words of its own
    driver.draw()
    assert driver.says("Earlier: ")


@pytest.mark.parametrize(("lasts", "endings"), [(20, 1), (10, 2)])
def test_a_hardship_is_not_said_to_end_as_it_strikes_again(lasts, endings):
    heat = {"first": 10, "every": 20, "times": 2, "lasts": lasts, "drain": {"hydration": 1.1}}
    game = drawn_game(hardships={"replace": True, "heat": heat})
    news, told = News(game), []
    for _ in range(60):
        game.step(1)
        news.lines.clear()
        news.read(0)
        told += [line.text for line in news.lines]
    assert (told.count("Heat from today."), told.count("Heat no more.")) == (2, endings)


def test_hearsay_that_came_with_a_saved_mind_is_shown_without_its_teller(driver):
    teacher = drawn_game("11.", founders={"Asha": {"knows": ["fruit_tree"]}})
    teacher.step(40)
    assert teacher.beliefs(1)["fruit_tree"].teller == 0
    driver.start(Game.new("island", 3, {"world.map": "1.F"}, mind=teacher.export_mind(1)))
    driver.press("TAB")
    assert "Told by kin" in [line.source for line in driver.play.selected_jiva.beliefs]
