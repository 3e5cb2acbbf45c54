"""Reading a crisis at a glance: portraits, alerts, far views, the minimap and headings."""

import numpy as np
import pytest
from menu_moves import show_title
from window_driver import drawn_game, set_levels

from vidya import Game
from vidya.analysis.life_left import LifeWatch
from vidya.beings.events import Happening
from vidya.beings.state import Cause
from vidya.game.islands import Island
from vidya.ui import theme
from vidya.ui.paint.jiva_parts import Face
from vidya.ui.play.aim import Aim
from vidya.ui.play.alerts import Alerts

ALONE = {"ending__own_clan": False, "clans__breed": False}


def field(width=70, height=41, **things):
    """Asha is at (5, 20). Each keyword is a symbol, with its cell."""
    rows = [["."] * width for _ in range(height)]
    for symbol, (x, y) in {"1": (5, 20), **things}.items():
        rows[y][x] = symbol
    return "\n".join(map("".join, rows))


def count_of(colour, pixels, box):
    patch = pixels[int(box.top) : int(box.bottom), int(box.left) : int(box.right)]
    return np.count_nonzero(abs(patch - np.multiply(colour[:3], 255)).max(axis=2) < 20)


def alerts_after(game, ticks, each_tick=lambda: None):
    alerts = Alerts(game)
    for _ in range(ticks):
        count = game.event_count
        each_tick()
        game.step(1)
        alerts.update(game.events(count), game.jivas(0), game.tick / 10)
    return [alert.text for alert in alerts.shown]


@pytest.mark.parametrize("seed", range(10))
def test_the_time_left_is_when_a_helpless_jiva_dies(seed):
    vitality, hydration, energy = np.random.default_rng(seed).uniform((1, 0, 0), (100, 40, 40))
    game = drawn_game("1..", **ALONE)
    set_levels(game, vitality=vitality, hydration=hydration, energy=energy)
    peril = LifeWatch(game).perils([], game.jivas(0))[0]
    game.step(2000)
    (death,) = (event for event in game.events() if event.what == Happening.DIED)
    assert death.tick == pytest.approx(peril.ticks, abs=3)


def test_alerts_name_the_cause_and_the_soonest_death_comes_first():
    game = drawn_game("1.1.1.1", clans__share_food=0)
    set_levels(game, 0, hydration=1)
    set_levels(game, 1, energy=1, vitality=30)
    set_levels(game, 2, hydration=14, energy=14)  # low, but far from death
    assert alerts_after(game, 1) == ["Ravi is starving.", "Asha is dying of thirst."]


@pytest.mark.parametrize(("cause", "words"), [("cold", "freezing"), ("fever", "dying of fever")])
def test_an_ailment_that_will_kill_has_an_alert(cause, words):
    ailment = {"first": 1, "catching": 1, "harm": 0.3, "cause": cause}
    game = drawn_game("1..", hardships={"replace": True, "ailment": ailment})
    assert alerts_after(game, 90) == [f"Asha is {words}."]


def test_old_age_has_an_alert():
    game = drawn_game("1..", body__lifespan=drawn_game().jiva(0).age + 300, body__decline=100)
    assert LifeWatch(game).perils([], game.jivas(0))[0].cause == Cause.AGE
    assert alerts_after(game, 1) == ["Asha is dying of old age."]


@pytest.mark.parametrize(("loss", "every", "alerts"), [(0.3, 1, 1), (9, 30, 0)])
def test_any_steady_loss_of_vitality_has_an_alert_and_knocks_have_none(loss, every, alerts):
    game = drawn_game("1..")

    def harm():
        set_levels(game, vitality=game.jiva(0).vitality - loss * (game.tick % every == 0))

    assert alerts_after(game, 60, harm) == ["Asha is close to death."] * alerts


@pytest.mark.parametrize(
    ("vitality", "appetite", "alerts"), [(35, 999, 1), (90, 999, 0), (35, 1, 0)]
)
def test_a_wolf_has_an_alert_only_if_it_hunts_near_the_weak(vitality, appetite, alerts):
    wolf = {"species__wolf__appetite": appetite, "species__wolf__catch_chance": 0}
    game = drawn_game("1..w", **wolf)
    set_levels(game, vitality=vitality)
    assert alerts_after(game, 10) == ["Asha is weak, with a wolf near."] * alerts


@pytest.mark.pixels
def test_sixteen_portraits_fit_the_smallest_window_with_their_needs(driver):
    from vidya.ui.hud.roster import BARS

    driver.resize(1024, 640)
    game = drawn_game("1." * 16)
    set_levels(game, 15, vitality=100, hydration=25, energy=60)
    driver.start(game)
    driver.press("TAB")
    seat = driver.window.ui_canvas.hotspots.places["portrait:15"]
    assert seat.right < driver.screen.lay_out().panel.left
    bars = seat._replace(top=seat.top + 36)
    lengths = np.array([count_of(colour, driver.pixels(), bars) for colour in BARS.values()])
    assert lengths / lengths[0] == pytest.approx([1, 0.25, 0.6], abs=0.12)


@pytest.mark.pixels
def test_faces_show_distress_in_degrees(driver):
    game = drawn_game("1.1.1.1")
    for jiva, hydration in enumerate((90, 40, 25, 10)):
        set_levels(game, jiva, hydration=hydration)
    driver.start(game)
    faces = driver.screen.scene.moving.jiva_figures.bearing(0.5).face.tolist()
    assert faces[0] in (Face.CALM, Face.BLINK)
    assert faces[1:] == [Face.DOUBTFUL, Face.WORRIED, Face.DESPERATE]
    seat = driver.window.ui_canvas.hotspots.places["portrait:0"]
    portraits = set()
    for hydration in (90, 40, 29, 14):
        set_levels(game, hydration=hydration)
        driver.run(1)
        x, y = map(int, (seat.centre[0], seat.top + 19))
        portraits.add(driver.pixels()[y : y + 8, x - 5 : x + 6].tobytes())
    assert len(portraits) == 4


@pytest.mark.pixels
@pytest.mark.parametrize("side", [100, 200], ids=["sprites", "dots"])
def test_a_spring_and_its_omen_can_be_read_from_afar_and_on_the_minimap(driver, side):
    from vidya.ui.overlays.chart import SILHOUETTE
    from vidya.ui.overlays.markers import OMEN

    drought = {"first": 20, "warning": 10, "withers": ["spring"]}
    drawing = field(side, side, o=(50, 50), w=(80, 20))
    driver.start(drawn_game(drawing, hardships={"replace": True, "dry": drought}))
    driver.press("KEY_0")
    driver.play.camera.advance(1, None)
    minimap, seen = driver.screen.lay_out().minimap, []
    badge = minimap.around(driver.at((50, 50)), 40, 40)
    for _ in ("flowing", "doomed", "dry"):
        driver.run(1)
        pixels = driver.pixels()
        blue, omen = (count_of(colour, pixels, badge) > 60 for colour in (theme.BLUE, OMEN))
        seen.append((blue, omen, count_of(OMEN, pixels, minimap) > 10))
        driver.run(10)
    assert seen == [(True, False, False), (True, True, True), (False, False, False)]
    assert driver.screen.scene.box_of(0).height > 24
    dark = pixels[int(minimap.top) + 9 : int(minimap.top) + 60, 40:125].sum(axis=2)
    assert dark.min() < 255 * sum(SILHOUETTE[:3]) + 40, "the wolf"


@pytest.mark.parametrize(
    ("aim", "words"),
    [
        ((15, 20), "leads toward the spring"),
        ((5, 8), "toward the edge of the world"),
        ((15, 26), "nothing that way"),
        ((5, 30), "toward the sea"),
    ],
)
def test_an_aim_at_open_ground_says_where_it_leads(aim, words):
    game = drawn_game(field(90, 70, o=(42, 18), **{"=": (5, 40)}))
    set_levels(game, hydration=50)
    assert Aim(game, game.jiva(0)).at(aim).heading.words == words


def test_a_jiva_sent_toward_a_spring_beyond_its_sight_drinks_there(driver):
    game = drawn_game(field(o=(42, 18), F=(8, 25)))
    set_levels(game, hydration=50)
    driver.start(game)
    driver.press("TAB", "V")
    driver.run(5)
    driver.hover(driver.at((8, 25)))
    assert not driver.says("toward")
    driver.hover(driver.at((15, 20)))
    assert "leads toward the spring" in driver.texts
    driver.click(driver.at((15, 20)))
    game.step(200)
    assert game.jiva(0).hydration > 70


def test_laboratory_settings_are_neither_shown_nor_used_unless_advanced_is_on(driver, monkeypatch):
    driver.resize(1024, 640)
    monkeypatch.setattr(Island, "game", lambda _: Game.new("first-water"))
    show_title(driver)
    driver.choose("New island")
    assert not driver.says("(PS)")
    driver.choose("On", "192")
    card = driver.window.ui_canvas.hotspots.cards[-1]
    assert card.kept_inside(driver.screen.bounds) == card
    driver.choose("Off", "Begin")
    driver.finish_loading()
    assert driver.window.last_island.ps == Island(0).ps
