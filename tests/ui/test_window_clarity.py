"""What the play screen tells is true at that moment, and nothing hides it."""

import numpy as np
import pytest
from window_driver import PLAIN, SPRING, drawn_game, set_levels

from vidya import Game
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.world.terrain import Ground

SIZES = [(1024, 640), (1280, 720)]
SMALL_ISLAND = {"world.width": 64, "world.height": 64}
STILL = {"body__pace": 1000}
TAME = {"species.wolf.hunts": [], "species.wolf.pace": 1000, "species.sheep.pace": 1000}


def cards_of(driver):
    return driver.window.ui_canvas.hotspots.cards


def spy_on(driver, monkeypatch, method):
    """The arguments of each call to one of the canvas's methods."""
    calls, draw = [], getattr(driver.window.ui_canvas, method)

    def note(*arguments, **options):
        calls.append(arguments)
        return draw(*arguments, **options)

    monkeypatch.setattr(driver.window.ui_canvas, method, note)
    return calls


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("name", "keys"), [("island", ["SPACE"]), ("island", ["TAB", "Y"]), ("courage", ["SPACE"])]
)
def test_the_whole_land_is_shown_large_and_under_no_card(driver, size, name, keys):
    driver.resize(*size)
    game = driver.start(Game.new(name, 7, SMALL_ISLAND))
    driver.press(*keys)
    driver.press("KEY_0")
    driver.run(5)
    cells = np.argwhere(game.ground != Ground.SEA)[:, ::-1]
    (left, top), (right, bottom) = driver.at(cells.min(axis=0)), driver.at(cells.max(axis=0))
    land = Box(left, top, right - left, bottom - top)
    assert land.kept_inside(Box(0, 44, size[0], size[1] - 44)) == land
    assert not any(card.overlaps(land) for card in cards_of(driver))
    assert land.height > size[1] * (0.3 if "Y" in keys else 0.5)


def test_zooming_in_keeps_a_world_that_was_dragged_aside_in_view(driver):
    driver.start(drawn_game("1..", **STILL))
    camera = driver.play.camera
    driver.scroll((500, 300), -30)
    driver.drag((300, 300), (1270, 300))
    for _ in range(10):
        driver.click(driver.control("Zoom in"))
        assert camera.view.overlaps(Box(0, 0, 3, 1))


@pytest.mark.pixels
def test_the_minimap_shows_lakes_and_springs_until_they_dry(driver):
    rows = [
        "1" + "." * 19,
        *["." * 20] * 3,
        *["..~~~~~~......o....."] + ["..~~~~~~" + "." * 12] * 5,
    ]
    drought = {"first": 5, "lasts": 10, "withers": ["lake", "spring"]}
    game = drawn_game("\n".join(rows), hardships={"replace": True, "dry": drought}, **STILL)
    driver.start(game)
    chart = next(
        spot.box for spot in driver.window.ui_canvas.hotspots.spots if "look there" in spot.tip
    )
    places = (np.add([(4, 7), (14, 4)], 0.5) * chart.width / 20 + chart[:2]).astype(int)
    for wet in (True, False, True):
        driver.press("F")  # any key brings a fresh frame
        red, _, blue = driver.pixels()[places[:, 1], places[:, 0]].T
        assert (blue > red + 40).tolist() == [wet, wet]
        driver.run(10)


def test_an_alert_of_thirst_lasts_exactly_as_long_as_the_thirst(driver):
    game = driver.start(drawn_game("1....", **STILL))
    set_levels(game, hydration=4)
    driver.run(120)
    assert driver.says("Asha is dying of thirst")
    set_levels(game, hydration=92)
    driver.run(1)
    assert not driver.says("dying of thirst")


def test_thirst_that_returns_after_a_good_drink_is_announced_again(driver):
    game = driver.start(drawn_game("1....", **STILL))
    driver.window.preferences.change(pause_on_danger=True)
    for hydration, pauses in ((1, True), (12, False), (1, False), (92, False), (1, True)):
        set_levels(game, hydration=hydration)
        driver.press("KEY_1")
        driver.run(1)
        assert driver.play.held == pauses
        assert ("Asha is dying of thirst." in driver.texts) == (hydration == 1)


@pytest.mark.parametrize(("dying", "listed"), [(4, 4), (12, 5)])
def test_everyone_who_is_dying_has_an_alert_or_is_counted(driver, dying, listed):
    driver.resize(*SIZES[0])
    game = driver.start(drawn_game("1." * 12, **STILL))
    for jiva in range(dying):
        set_levels(game, jiva, hydration=1)
    driver.run(1)
    assert sum("dying of thirst" in text for text in driver.texts) == listed
    assert driver.says(f"{dying - listed} more are in danger") == (dying > listed)
    visited = set()
    for _ in range(dying):
        driver.press("E")
        visited.add(driver.play.selected_jiva.view.id)
    assert visited == set(range(dying))


def test_a_hardship_is_announced_with_its_day_and_counted_down_alike_at_any_speed(driver):
    blight = {"first": 610, "warning": 600, "lasts": 100, "drain": {"energy": 1.1}}
    game = driver.start(drawn_game(hardships={"replace": True, "blight": blight}))
    driver.run(10)
    assert driver.play.notice.text == "Blight on day 3, the omens say."
    assert "Blight in 60 s" in driver.texts
    game.step(530)
    for key in ("KEY_1", "KEY_4"):
        driver.press(key)
        assert "Blight in 7 s" in driver.texts
    game.step(100)
    driver.press("KEY_1")
    assert "Blight: 7 s left" in driver.texts


@pytest.mark.parametrize("size", SIZES)
def test_the_lesson_stays_in_view_while_a_cell_is_pointed_at(driver, size):
    driver.resize(*size)
    game = driver.start(Game.new("classroom"))
    board = driver.screen.dialogs.top.board.box
    driver.hover(board.centre)
    assert game.hint().text in " ".join(driver.texts)
    lines = [text for text in driver.texts if len(text) > 20 and text in game.hint().text]
    assert not any(board.inset(-8).contains(driver.places[text]) for text in lines)


def test_zoomed_out_a_click_beside_a_sheep_means_the_ground(driver):
    rows = PLAIN.split()
    rows[10] = "." * 20 + "s" + "." * 10
    game = driver.start(drawn_game("\n".join(rows), **TAME, deva__store=9, deva__refund=1))
    driver.press("TAB", "SPACE")
    driver.play.camera.zoom = 5
    cells = [(19, 10), (21, 10), (20, 9), (20, 11), (20, 10)]
    for cell in cells:
        driver.suggest(cell)
    assert [vidya.cell for vidya in game.commands] == cells


@pytest.mark.pixels
def test_the_players_dead_are_told_from_rivals(driver, monkeypatch):
    dying = {"vitality": 0.001}
    founders = {"Asha": dying, "Tide": dying}
    game = drawn_game("1.......2" + "." * 20 + "1.3", founders=founders, **STILL)
    driver.start(game)
    texts = spy_on(driver, monkeypatch, "text")
    driver.press("KEY_0")
    driver.run(5)
    inks = {text: ink for text, _, _, ink, *_ in texts}
    own, rival = (
        next(inks[t] for t in inks if t.startswith(name) and t.endswith("."))
        for name in ("Asha died", "Mira of Tide")
    )
    assert own != rival
    assert "Mira of Tide died of weakness" in inks
    driver.run(50)
    pixels, zoom = driver.pixels(), driver.play.camera.zoom
    above = [np.add(driver.at((x + 0.3, 0)), (0, -1.3 * zoom)).astype(int) for x in (0, 8)]
    assert [pixels[y, x, 0] > pixels[y, x, 1] + 80 for x, y in above] == [True, False]


@pytest.mark.parametrize("hints", [{}, {"go": {"text": "Go on"}}], ids=["island", "trial"])
def test_a_loaded_game_and_the_home_key_look_at_the_clan_and_not_its_camp(driver, tmp_path, hints):
    dying = {name: {"vitality": 0.001} for name in ("Asha", "Ravi", "Mira", "Uma")}
    game = drawn_game("1111" + "." * 150 + "1", founders=dying, hints=hints, **STILL)
    game.step(5)
    game.save(tmp_path / "left.vidya")
    [survivor] = driver.start(Game.load(tmp_path / "left.vidya")).jivas()
    camera = driver.play.camera
    assert camera.stage.contains(driver.at(survivor.cell))
    camera.roam_to((0, 0))
    driver.press("HOME")
    driver.run(5)
    assert camera.stage.contains(driver.at(survivor.cell))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("control", ["give", "trust", "speed", "chronicle", "overlay:ideas"])
def test_a_hints_arrow_is_near_its_control_and_covers_no_card(driver, monkeypatch, size, control):
    driver.resize(*size)
    goal = {"text": "Wait", "when": [{"count": "day", "at_least": 9}]}
    driver.start(drawn_game(hints__look={"text": "Look", "control": control}, goals__wait=goal))
    driver.press("TAB", "SPACE")
    lines = spy_on(driver, monkeypatch, "line")
    for _ in range(4):
        driver.run(3)
    ends = [end for *ends, ink, width in lines if (ink, width) == (theme.INK, 10) for end in ends]
    target = driver.window.ui_canvas.hotspots.places[control]
    assert ends
    assert all(target.inset(-200).contains(end) and end[1] > 44 for end in ends)
    assert not any(card.inset(-4).contains(end) for card in cards_of(driver) for end in ends)


@pytest.mark.parametrize("size", SIZES)
def test_a_loss_of_trust_takes_one_row_and_long_lines_push_none_out(driver, size):
    driver.resize(*size)
    game = driver.start(drawn_game(PLAIN))
    driver.press("TAB")
    driver.suggest((17, 15))
    while game.jiva(0).trust == 0.5:
        driver.run(1)
    news = driver.play.news.lines
    assert news[0].text.endswith("Trust −2.5.")
    assert news[0].text in driver.texts
    names = "Chandra", "Roshan", "Damini"
    news.extendleft(news[0]._replace(text=f"{name} of Lotus {'is ill, ' * 12}") for name in names)
    driver.press("F")
    assert all(driver.says(name) for name in names)


def test_f1_lists_the_keys_of_the_timeline_there(driver):
    driver.resize(*SIZES[0])
    driver.start(drawn_game())
    driver.press("Y", "F1")
    listed = " ".join(driver.texts[driver.texts.index("Click") :])
    assert all(words in listed for words in ("A day back", "Play on from here", "back to now"))
    assert not any(words in listed for words in ("Aim a vidya", "Quick save", "Menu"))


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("cultures", "Click a predator to read its rules"),
        ("bugs", "Click a plant or a bug to see the odds"),
        ("courage", "Click a fox to watch its courage"),
        ("wolf-sheep", "Click any being"),
    ],
)
def test_a_world_with_nobody_to_guide_says_what_to_watch(driver, name, advice):
    driver.resize(*SIZES[0])
    game = driver.start(Game.new(name, 1, {"world.width": 48, "world.height": 48}))
    assert all(words in " ".join(driver.texts) for words in (game.scenario.about, advice))
    driver.click(driver.control("Close this"))
    assert not driver.says("Click")
    driver.press("F1")
    assert not driver.says("vidya")


def believe(game, **menaces):
    for kind, menace in menaces.items():
        game.state.life.minds.beliefs["menace"][0, game.kinds.index(kind)] = menace


def reddening(driver, cells):
    """How much the Danger overlay tints each cell."""
    xs, ys = np.transpose([driver.at(cell) for cell in cells]).astype(int)
    driver.press("TAB")
    before = driver.pixels()[ys, xs, 1]
    driver.press("G")
    return before - driver.pixels()[ys, xs, 1]


@pytest.mark.pixels
@pytest.mark.parametrize(("wolf", "sheep"), [(20, 2), (2, 20)])
def test_danger_is_deepest_round_what_the_jiva_fears_most(driver, wolf, sheep):
    rows = PLAIN.split()
    rows[15] = "....w" + "." * 10 + "1" + "." * 10 + "s...."
    game = drawn_game("\n".join(rows), **TAME)
    believe(game, wolf=wolf, sheep=sheep)
    driver.start(game)
    by_wolf, by_sheep = reddening(driver, [(4, 17), (26, 17)])
    lesser, greater = (by_sheep, by_wolf) if wolf > sheep else (by_wolf, by_sheep)
    assert 0 < 2 * lesser < greater


@pytest.mark.pixels
def test_danger_counts_a_pack_on_one_cell_once_as_the_mind_does(driver):
    game = drawn_game(PLAIN, **TAME, deva__brushes=["wolf"])
    for cell in [(8, 15)] * 4 + [(27, 15)]:
        game.paint("wolf", cell)
    driver.start(game)
    assert reddening(driver, [(27, 17)]) > 20


@pytest.mark.parametrize("luck", range(2))
def test_a_tutorial_waits_for_a_slow_reader_and_no_ring_misleads(driver, luck):
    """The player acts only once the game has stopped for a hint."""
    driver.start(Game.new("first-water", luck=luck))
    play, game = driver.play, driver.play.game
    play.select(0)
    while not game.over:
        if not play.held:
            play.advance(0.1)
        elif cell := play.guide.hint.cell:
            play.toggle_aim()
            play.give(cell)
            assert game.decision(0).answer.verdict.name in ("FOLLOWED", "AGREED", "UNREACHABLE")
        else:
            play.toggle_pause()
    assert game.winner == 0
    assert game.tick < 900


def test_a_hint_that_was_waved_on_does_not_stop_the_game_again(driver):
    east = {"text": "Go east", "toward": ["spring"], "leads": True, "pauses": True}
    game = driver.start(drawn_game("1" + "." * 60 + "o", hints__east=east, deva__trust_weight=10))
    driver.press("TAB")
    driver.suggest((6, 0))
    driver.run(60)
    assert (driver.play.held, game.jiva(0).cell) == (True, (5, 0))
    tick = game.tick
    driver.press("SPACE")
    driver.run(60)
    assert game.tick == tick + 60


@pytest.mark.parametrize(("weight", "ring"), [(0, None), (30, SPRING)])
def test_a_hint_rings_nothing_that_would_be_refused(driver, weight, ring):
    drink = {"text": "Drink", "toward": ["spring"]}
    hungry = {"Asha": {"energy": 10}}
    driver.start(drawn_game(hints__drink=drink, founders=hungry, deva__trust_weight=weight))
    assert driver.play.guide.hint.cell == ring
