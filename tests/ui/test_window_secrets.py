"""The forecast, the signs card, the marks on the map and the lore grid."""

import itertools
import math

import numpy as np
import pytest
from menu_moves import show_title
from window_driver import drawn_game
from worlds import NO_DRAIN, plain

from vidya import Game
from vidya.beings.lore import Learnt
from vidya.scenario.controls import Control
from vidya.ui.paint.box import Box
from vidya.ui.play.overlay import Overlay

TRUE, FALSE = "flowering_cactus", "spiny_cactus"
# Asha is at (20, 20), and sees the harmful cactus but not the true one.
FAR, NEAR = (38, 20), (20, 26)
THINGS = {(0, 0): "1", (1, 1): "1", (18, 0): "Q", (0, 6): "Z"}
SHEEP = {(12, -9): "s"}
RULES = {
    **NO_DRAIN,
    "secrets.cactus.looks.flowering_cactus.symbol": "Q",
    "secrets.cactus.looks.spiny_cactus.symbol": "Z",
    "secrets.cactus.shuffled": False,
    "secrets.cactus.ahead": 900,
    "secrets.cactus.animals": ["sheep"],
    "hardships.drought.lasts": 600,
    **{f"hardships.{name}": False for name in ("blight", "winter", "fever", "wolves")},
    "seasons.first": 900,
    "seasons.every": 900,
    "seasons.notice": 1,
    "seasons.silence": 700,
    "seasons.sign_gap": 40,
    "seasons.sign_truth": 1,
    "species.sheep.fears": [],
    "senses.sight": 10,
    "clans.breed": False,
    "clans.curiosity": 0,
    "clans.desperation": 0,
    "clans.camp_telling": 1,
    "clans.telling": 1,
    "clans.meeting_range": 30,
    "clans.forgetting": 600,
    "clans.wariness": 100,
    "deva.store": 5,
    "deva.least_bonus": 20,
    "deva.most_bonus": 20,
}
NEW_PARTS = {Control.FORECAST, Control.SIGNS, Control.LORE}


def cactus_game(things=None, seed=1, **settings):
    dotted = {name.replace("__", "."): value for name, value in settings.items()}
    drawing = plain(41, THINGS | (things or {}))
    return Game.new("island", seed, {"world.map": drawing, **RULES, **dotted})


def start_anew(driver, game):
    show_title(driver)
    driver.start(game)


def hotspots(driver):
    return driver.window.ui_canvas.hotspots


def tips(driver):
    return [spot.tip for spot in hotspots(driver).spots]


def run_until(driver, condition, frames=800):
    for _ in range(frames):
        driver.send("on_update", 0.1)
        if condition():
            driver.draw()
            return
    pytest.fail("It never happened.")


def looks_at(driver, cell):
    driver.run(4)
    return math.dist(driver.play.camera.centre, cell) < 1


def badge_of(driver, kind):
    from vidya.ui.overlays.leads import placed_leads

    leads = placed_leads(driver.screen.scene, driver.play.aim)
    return next(centre for lead, centre in leads if lead.kind == kind)


def aim_at_badge(driver, kind):
    driver.press("V")
    driver.run(4)
    driver.click(badge_of(driver, kind))


def teach_asha(driver, **settings):
    """With nothing but the badge of the true cactus, first from afar."""
    game = driver.start(cactus_game(**settings))
    driver.press("TAB")
    aim_at_badge(driver, TRUE)
    run_until(driver, lambda: driver.play.held)
    aim_at_badge(driver, TRUE)
    run_until(driver, lambda: game.lessons(0))
    return game


def test_a_game_with_no_seasons_or_secrets_has_none_of_their_screen(driver):
    driver.start(drawn_game())
    driver.press("K", "N")
    assert not NEW_PARTS & hotspots(driver).places.keys()
    assert driver.screen.dialogs.top is None
    assert driver.says("Fair weather")


def test_the_forecast_counts_down_alike_at_any_speed_and_tells_of_each_season(driver):
    game = driver.start(cactus_game())
    assert "Drought in 90 s" in driver.texts
    assert any(game.scenario.hardships["drought"].about in tip for tip in tips(driver))
    assert any("Hydration drains" in tip and "It lasts 60 s." in tip for tip in tips(driver))
    driver.press("KEY_2")
    assert "Drought in 90 s" in driver.texts
    driver.press("KEY_1")
    driver.run(1000)
    assert "Drought: 50 s left" in driver.texts


def test_the_seasons_are_in_order_and_come_round_in_the_sandbox(driver):
    short = {"seasons.first": 50, "seasons.every": 60, "world.width": 64, "world.height": 64}
    game = driver.start(Game.new("sandbox", 2, short))

    def labels():
        names = [season.label for season in game.forecast()]
        return sorted(names, key=lambda name: driver.control(f"{name} in")[0])

    first = labels()
    assert first == [row.label for row in game.scenario.hardships.values()]
    assert not any("Silence" in tip for tip in tips(driver))
    driver.run(115)
    assert driver.control(f"{first[0]} in")[0] > driver.control(f"{first[-1]} in")[0]


def test_a_skip_stops_before_the_silence_in_which_no_vidya_can_be_aimed(driver):
    driver.start(cactus_game(hardships__drought__warning=0))
    driver.press("TAB", "KEY_5")
    run_until(driver, lambda: driver.play.held)
    assert driver.says("The Silence falls in")
    driver.press("SPACE")
    run_until(driver, lambda: driver.play.game.tick == 1000)
    driver.press("V")
    assert not driver.play.aiming
    assert {"The Silence", "No vidyas. It ends in 50 s"} <= set(driver.texts)
    assert driver.says("Your clan cannot hear you")


def test_each_clan_is_told_how_it_stands(driver):
    driver.start(cactus_game({(-15, -15): "2"}))
    standings = [tip.split("\n")[-1] for tip in tips(driver) if "Click to visit each" in tip]
    assert standings == [
        f"The largest clan wins. It {is_}." for is_ in ("leads by 1", "is 1 behind")
    ]


def test_a_secret_is_a_teaser_until_it_appears_and_goes_when_its_hardship_passes(driver):
    driver.start(cactus_game(secrets__cactus__ahead=800))
    assert driver.says("Drought: a secret appears in 10 s")
    driver.press("K")
    assert not any("actus" in text for text in [*driver.texts, *tips(driver)])
    driver.press("K")
    driver.run(101)
    assert {"Flowering", "Spiny", "0/2 know"} <= set(driver.texts)
    assert not driver.says("a secret appears")
    driver.run(1400)
    assert not driver.says("Flowering")


@pytest.mark.pixels
def test_nothing_on_the_screen_depends_on_which_look_alike_is_true(driver):
    games = [cactus_game(secrets__cactus__shuffled=True, seed=seed) for seed in range(12)]
    by_truth = {game.true_kind("cactus"): game for game in games}
    shown = []
    for kind in (TRUE, FALSE):
        start_anew(driver, by_truth[kind])
        card = hotspots(driver).places[Control.SIGNS].inset(6)
        rows, columns = (slice(int(card[at]), int(card[at] + card[at + 2])) for at in (1, 0))
        picture = driver.pixels()[rows, columns].tolist()
        driver.press("K")
        shown.append((picture, tips(driver), [t for t in driver.texts if "Seed" not in t]))
    assert shown[0] == shown[1]


def test_a_sign_is_tallied_and_marked_and_a_click_goes_to_it(driver):
    game = driver.start(cactus_game(SHEEP, body__pace=1000))
    assert driver.texts.count("no signs") == 2
    run_until(driver, lambda: game.secrets()[0].looks[0].animals == 2)
    assert driver.texts.count("no signs") == 1
    assert not driver.says("True")
    driver.press("SPACE")
    driver.click(driver.control("Animal visits: 2"))
    assert looks_at(driver, FAR)
    assert driver.says("(1 of the latest 2)")
    driver.click(driver.control("Animal visits: 2"))
    assert driver.says("(2 of the latest 2)")
    driver.press("HOME", "N")
    assert looks_at(driver, FAR)
    driver.hover(driver.at(FAR))
    assert "Flowering cactus · for drought · 99% by the signs" in driver.texts


@pytest.mark.parametrize("view", ["far out", "elsewhere"])
def test_a_sign_shows_for_some_seconds_wherever_the_camera_is(driver, monkeypatch, view):
    from vidya.ui.overlays import signs

    game = driver.start(cactus_game(SHEEP, seasons__sign_gap=400))
    marks = []
    monkeypatch.setattr(signs, "_draw_sign", lambda _, sign, centre, radius: marks.append(centre))
    driver.play.camera.zoom_by(0.3 if view == "far out" else 3)
    run_until(driver, lambda: game.secrets()[0].looks[0].animals)
    (mark,) = marks
    assert driver.play.map_in_view.contains(mark)
    assert not any(card.contains(mark) for card in hotspots(driver).cards)
    assert (math.dist(mark, driver.at(FAR)) < 80) == (view == "far out")
    driver.run(int(10 * signs.SIGN_SECONDS) + 1)
    assert marks == [mark]


def test_a_click_on_a_look_alike_goes_to_the_one_nearest_the_selected_jiva(driver):
    driver.start(cactus_game({(-16, 15): "1", (-14, 15): "Q", (5, -5): "Q"}, body__pace=1000))
    driver.press("SPACE")
    x, y = driver.control("Flowering cactus\nNobody has tried it")
    driver.click((x - 30, y))
    assert looks_at(driver, (25, 15))
    driver.play.select(2)
    driver.click((x - 30, y))
    assert looks_at(driver, (6, 35))


def test_badges_lead_a_jiva_to_a_secret_beyond_her_sight_and_the_card_gives_the_verdict(driver):
    game = teach_asha(driver)
    onward, last = (vidya.cell for vidya in game.commands)
    assert (onward, last) == ((30, 20), FAR)
    assert {"1 of yours did well", "Harmful"} <= set(driver.texts)


def test_a_badge_stands_on_the_way_round_a_wall(driver):
    wall = {(9, dy): "#" for dy in range(-6, 21)}
    game = driver.start(cactus_game(wall))
    driver.press("TAB")
    aim_at_badge(driver, TRUE)
    assert game.commands[0].cell[1] <= 14


@pytest.mark.parametrize("symbol", "c,")
def test_a_badge_is_never_taken_for_what_stands_on_the_way(driver, symbol):
    game = driver.start(cactus_game({(10, 0): symbol}))
    driver.press("TAB", "SPACE")
    aim_at_badge(driver, TRUE)
    assert game.commands[0].cell == (29, 20)


def test_one_who_knows_more_than_her_kin_has_a_badge_for_the_way_home(driver):
    game = teach_asha(driver, clans__meeting_range=0)
    driver.press("V")
    driver.run(4)
    driver.hover(badge_of(driver, ""))
    assert "Head for the camp, then a second vidya" in driver.texts
    driver.click(badge_of(driver, ""))
    camp = game.clans()[0].camp
    assert math.dist(game.commands[-1].cell, camp) < math.dist(game.jiva(0).cell, camp) - 8


def test_a_mishap_proves_the_other_look_alike_and_both_are_shunned_for_a_while(driver):
    game = driver.start(cactus_game())
    driver.press("TAB")
    aim_at_badge(driver, FALSE)
    assert game.commands[0].cell == NEAR
    run_until(driver, lambda: game.secrets()[0].proven)
    assert {"1 of yours fell ill", "True", "shunned 10 s"} <= set(driver.texts)
    assert any("For 10 s, only the desperate" in tip for tip in tips(driver))
    driver.run(100)
    assert "0/2 know" in driver.texts


def test_the_grid_tells_who_knows_from_whom_and_a_click_selects_her(driver):
    game = teach_asha(driver)
    run_until(driver, lambda: game.lessons(1))
    assert "2/2 know" in driver.texts
    assert driver.play.secrets.lessons[1]["cactus"].from_deva
    driver.press("K")
    assert {"From you", "tried", "From Asha", "fades in 60 s"} <= set(driver.texts)
    driver.choose("From Asha")
    assert driver.screen.dialogs.top is None
    assert driver.play.selected_jiva.view.id == 1


def test_gold_outlasts_a_save_and_is_not_given_for_a_find(driver, tmp_path):
    from vidya.ui.play.play import Play

    game = teach_asha(driver)
    run_until(driver, lambda: game.lessons(1))
    game.save(tmp_path / "taught.vidya")
    assert Play(Game.load(tmp_path / "taught.vidya"), True).secrets.lessons[1]["cactus"].from_deva
    alone = cactus_game({(3, 0): "Q", (0, 6): ".", (-20, -20): "Z"}, clans__curiosity=1)
    alone.step(300)
    assert Learnt.ALONE in {alone.lessons(jiva)["cactus"].how for jiva in (0, 1)}
    lessons = Play(alone, True).secrets.lessons
    assert not any(lessons[jiva]["cactus"].from_deva for jiva in (0, 1))


@pytest.mark.pixels
def test_the_camps_reach_is_drawn_where_telling_is_common(driver):
    def shown(reach):
        start_anew(driver, cactus_game(clans__camp_range=reach))
        return driver.pixels()

    differences = np.argwhere(abs(shown(5) - shown(7)).sum(axis=2) > 60)
    assert "Secrets are told here" in driver.texts
    camp = driver.play.game.clans()[0].camp
    assert differences[:, 1].max() >= driver.at((camp[0] + 7.4, camp[1]))[0]


@pytest.mark.parametrize("name", ["island", "sandbox"])
def test_it_all_fits_in_the_smallest_window_with_a_great_clan_and_every_secret_out(driver, name):
    screen = Box(0, 0, 1024, 640)
    crowded = {"clans.size": 20, "world.width": 64, "world.height": 64}
    hurried = {"seasons.first": 100, "seasons.every": 100}
    driver.resize(screen.width, screen.height)
    game = driver.start(Game.new(name, 1, crowded | hurried))
    game.state.life.jivas["levels"][:4] = 2
    driver.press("TAB")
    driver.run(2)
    assert len(driver.play.secrets.open) > 3
    assert driver.play.alerts.shown
    for _ in ("with alerts", "with the charts"):
        cards = hotspots(driver).cards
        assert all(card.kept_inside(screen) == card for card in cards)
        assert not [pair for pair in itertools.combinations(cards, 2) if Box.overlaps(*pair)]
        driver.press(*"E" * len(driver.play.alerts.shown), "H")
    listed = set()
    for key, title in (("F1", "How to play"), ("K", "Lore")):
        driver.press(key)
        card = hotspots(driver).cards[-1]
        assert title in driver.texts
        assert card.kept_inside(screen) == card
        for _ in range(2 * (key == "K")):
            listed |= {tip for tip in tips(driver) if tip.startswith("Select ")}
            driver.edit("RIGHT")
        driver.press(key)
    assert {f"Select {jiva.name}" for jiva in game.jivas(0)} <= listed


def test_the_card_shows_the_first_secret_in_full_and_no_more_than_fits(window):
    from vidya.ui.hud.signs import FULL_HEIGHT, fitted_heights

    for count, room in itertools.product(range(1, 17), range(0, 900, 7)):
        heights = fitted_heights(count, room, FULL_HEIGHT)
        assert heights[0] == FULL_HEIGHT
        assert len(heights) <= count
        assert sum(heights) <= max(room, FULL_HEIGHT)


def all_that_is_shown(driver):
    """The words, tips and pixels of each way of looking at the pair, and at a Jiva's mind."""
    shown = []

    def note():
        pixels = driver.pixels()
        shown.append((list(driver.texts), tips(driver), hash(pixels.tobytes())))

    def hover_over_the_pair():
        for kind in (TRUE, FALSE):
            driver.hover(driver.at(driver.play.secrets.cells_of(kind)[0]))
            note()

    driver.press("TAB")
    driver.play.overlays = set(Overlay)
    driver.run(30)
    hover_over_the_pair()
    driver.press("V")
    driver.run(20)
    hover_over_the_pair()
    driver.press("V")
    for dialog in "KJOI":
        driver.press(dialog)
        note()
        driver.press("ESCAPE")
    return shown


@pytest.mark.pixels
def test_nothing_shown_or_heard_before_any_evidence_depends_on_which_is_true(driver, monkeypatch):
    seen, heard = {}, {}
    for truth in (TRUE, FALSE):
        monkeypatch.setattr(driver.window.speaker, "play", heard.setdefault(truth, []).append)
        game = cactus_game({(18, 0): ".", (-4, 3): "Q"}, secrets__cactus__truth=truth)
        assert game.true_kind("cactus") == truth
        hotspots(driver).pointer = (-1, -1)
        start_anew(driver, game)
        seen[truth] = all_that_is_shown(driver)
    assert seen[TRUE] == seen[FALSE]
    assert heard[TRUE] == heard[FALSE]
