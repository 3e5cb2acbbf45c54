"""macOS and Windows, with stand-ins for the parts of pyglet that load only there."""

import importlib
import sys
from types import SimpleNamespace as Fake

import pytest
from window_driver import PLAIN, drawn_game

from vidya import Game
from vidya.game.saves.save_folder import SaveFolder

KEY_DOWN, KEY_UP, END_SESSION = 0x100, 0x101, 0x16  # Windows' messages


@pytest.fixture
def key(window):
    from arcade import key

    return key


@pytest.fixture
def attach(window, monkeypatch):
    """Give the window another desktop, whose module is imported anew."""

    def attach(module, name):
        module = f"vidya.ui.desktop.{module}"
        desktop = getattr(importlib.import_module(module), name)()
        del sys.modules[module]
        desktop.attach(window)
        monkeypatch.setattr(window, "desktop", desktop)

    monkeypatch.setattr("pyglet.options.dpi_scaling", "stretch")  # to be put back
    monkeypatch.setattr(window, "_enable_event_queue", False)
    return attach


@pytest.fixture
def mac(attach, monkeypatch):
    """The application: the methods added to its delegate, and its current event."""
    app = Fake(methods={}, event=None)
    app.currentEvent = lambda: app.event

    def method(encoding):
        return lambda code: app.methods.update({(code.__name__.replace("_", ":"), encoding): code})

    cocoa = Fake(
        _AppDelegate_Implementation=Fake(_AppDelegate=Fake(method=method)),
        NSApplication=Fake(sharedApplication=lambda: app),
    )
    cocoapy = Fake(NSUIntegerEncoding=b"Q", NSKeyDown=10, NSKeyUp=11)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", Fake(cocoapy=cocoapy))
    attach("macos", "MacOS")
    return app


@pytest.fixture
def windows(attach, window, monkeypatch):
    """The window's handlers of messages. Here a virtual key is already pyglet's symbol."""

    def report(message, symbol, details):
        window.dispatch_event(
            "on_key_press" if message == KEY_DOWN else "on_key_release", symbol, 0
        )

    names = {"WM_KEYDOWN": KEY_DOWN, "WM_KEYUP": KEY_UP, "WM_SYSKEYDOWN": 4, "WM_SYSKEYUP": 5}
    azerty = Fake(MapVirtualKeyW=lambda virtual, _: {ord("6"): ord("-")}.get(virtual, 0))
    constants = Fake(**names, WM_ENDSESSION=END_SESSION, MAPVK_VK_TO_CHAR=2)
    screen = Fake(x=0, y=0, width=1920, height=1080)
    handlers = dict.fromkeys(names.values(), report)
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", Fake(_user32=azerty, constants=constants))
    monkeypatch.setattr(
        "pyglet.display.get_display", lambda: Fake(get_default_screen=lambda: screen)
    )
    monkeypatch.setattr(window, "_event_handlers", handlers, raising=False)
    attach("windows", "Windows")
    return handlers


def is_panning(driver):
    driver.play.camera.look_at((15, 15))
    before = driver.play.camera.centre
    driver.run(1)
    return driver.play.camera.centre != before


def start_close_up(driver):
    driver.start(drawn_game(PLAIN))
    driver.press("SPACE", *["PLUS"] * 8)


def test_cmd_q_saves_before_the_process_ends(driver, mac, monkeypatch):
    window, should_terminate = driver.window, mac.methods["applicationShouldTerminate:", b"Q@"]
    monkeypatch.setattr(window, "close", lambda: monkeypatch.setattr(window, "closed", True))
    game = driver.start(drawn_game())
    driver.run(3)
    driver.press("Y")
    assert should_terminate(None, None) == 1
    assert [Game.load(save.path).digest for save in SaveFolder().newest_first()] == [game.digest]


def test_cmd_q_is_called_off_if_the_game_cannot_be_saved(driver, mac, data_folder):
    data_folder.write_text("a file in the folder's place")
    driver.start(drawn_game())
    assert mac.methods["applicationShouldTerminate:", b"Q@"](None, None) == 0
    driver.draw()
    assert driver.says("This game was not saved")


def test_no_key_stays_held_for_want_of_a_release_under_cmd(driver, key):
    start_close_up(driver)
    driver.send("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    driver.send("on_key_press", key.S, key.MOD_COMMAND)
    driver.send("on_key_release", key.LCOMMAND, 0)
    assert not is_panning(driver)
    driver.hold("S")
    assert is_panning(driver)
    driver.send("on_key_press", key.RCOMMAND, key.MOD_COMMAND)  # and S comes up unreported
    driver.send("on_key_release", key.RCOMMAND, 0)
    assert not is_panning(driver)


@pytest.mark.parametrize("away_and_back", [("F1", "F1"), ("Y", "Y")])
def test_no_key_stays_held_behind_another_screen(driver, away_and_back):
    start_close_up(driver)
    driver.hold("S")
    for name in away_and_back:
        driver.press(name)
        driver.run(1)
    assert not is_panning(driver)


def test_a_mac_knows_russian_and_french_keys_by_their_places(driver, mac, key):
    def send(event, symbol, code):
        mac.event = Fake(type=lambda: 10, keyCode=lambda: code)
        driver.send(event, symbol, 0)

    start_close_up(driver)
    for symbol, code in [(None, 13), (None, 0), (None, 1), (None, 2), (key.Z, 13), (key.Q, 0)]:
        send("on_key_press", symbol, code)
        assert is_panning(driver)
        send("on_key_release", symbol, code)
        assert not is_panning(driver)
    send("on_key_press", key.DOUBLEQUOTE, 20)
    assert driver.play.pace.speed == 4
    send("on_key_press", None, 46)
    assert driver.play.preferences.muted


def test_windows_knows_french_keys_and_not_media_keys_by_their_places(driver, windows, key):
    def send(message, symbol, scancode):
        windows[message](message, symbol, scancode << 16 | 1)

    start_close_up(driver)
    send(KEY_DOWN, key.Z, 0x11)
    assert is_panning(driver)
    send(KEY_UP, key.Z, 0x11)
    send(KEY_DOWN, 0xAD << 32, 0x120)  # Mute, which shares most of its scancode with D
    assert not is_panning(driver)
    zoom = driver.play.camera.zoom
    send(KEY_DOWN, key.KEY_6, 0x07)
    assert driver.play.camera.zoom < zoom


def test_logging_out_of_windows_saves(driver, windows):
    game = driver.start(drawn_game())
    driver.run(3)
    windows[END_SESSION](END_SESSION, 0, 0)  # called off
    assert not SaveFolder().newest_first()
    windows[END_SESSION](END_SESSION, 1, 0)
    assert [Game.load(save.path).digest for save in SaveFolder().newest_first()] == [game.digest]
