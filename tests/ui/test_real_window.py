"""Keyboards, scaled screens, sound and sudden ends, in a real window under Xvfb."""

import io
import re
import signal

import numpy as np
import pytest
from PIL import Image, ImageGrab

from vidya import Game
from vidya.game.saves.capture import card_of

# X keycodes, named for what a US keyboard has there.
TWO, SIX, MINUS, EQUAL, TAB, SHIFT, CAPS_LOCK = 11, 15, 20, 21, 23, 50, 66
W, A, S, D, J, Z, B, E, BRACKET = 25, 38, 39, 40, 44, 52, 56, 26, 34
NUM_LOCK, PAD_1, PAD_2, PAD_8, PAD_PLUS, PAD_MINUS, PAD_ENTER = 77, 87, 88, 80, 86, 82, 104
CENTRE, ZOOM, SPEED = "view.play.camera.centre", "view.play.camera.zoom", "view.play.pace.speed"
DIALOG = "type(view.dialogs.top).__name__"

# As on Apple silicon, C calls each frame, and ctypes prints an error and goes on.
FRAMES_FROM_C = """
import ctypes, pyglet
loop = pyglet.app.event_loop
frame = ctypes.CFUNCTYPE(None)(lambda idle=loop.idle: idle() and None)
loop.idle = lambda: frame() or 0.01
"""

# A driver that has lost its server fails on every thread that calls it, and at exit.
DYING_SOUND = """
import pyglet.media.synthesis
from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer, SilentDriver
failures = []
def fail(*_):
    failures.append(1)
    assert False, "no sound server"
def stop_sound_server():
    SilentAudioPlayer.work = SilentAudioPlayer.stop = SilentAudioPlayer.delete = fail
    SilentDriver.create_audio_player = SilentDriver.delete = fail
    chore = lambda _: pyglet.media.synthesis.Silence(1).play()  # as Windows' driver has
    pyglet.clock.schedule_once(chore, 0)
"""


def pans(desk, code):
    """Which way the view goes while a key is held. It must stop when the key comes up."""
    desk.do("view.play.camera.look_at((32, 32))")
    before = desk.ask(CENTRE)
    desk.xdotool(f"keydown {code}")
    desk.xdotool(f"keyup {code}")
    after = desk.ask(CENTRE)
    assert desk.ask(CENTRE) == after
    return tuple(np.sign(np.subtract(after, before)))


def zooms(desk, keys):
    before = desk.ask(ZOOM)
    desk.xdotool(keys)
    return np.sign(desk.ask(ZOOM) - before)


def speed_after(desk, keys):
    desk.do("view.play.set_speed(4)")
    desk.xdotool(f"key {keys}")
    desk.do("view.play.pace.paused = True")
    return desk.ask(SPEED)


def opens_chronicle(desk, code):
    desk.xdotool(f"key {code}")
    opened = desk.ask("view.dialogs.top is not None")
    desk.do("view.dialogs.close_all()")
    return opened


def name_typed(desk, keys):
    desk.do("view.open_menu()")
    desk.xdotool(f"key {PAD_2} {PAD_ENTER}")
    assert desk.ask(DIALOG) == "Naming"
    desk.xdotool(f"key {keys} {PAD_ENTER}")
    desk.do("view.saver.finish()")
    saves = (desk.home / "data" / "saves").glob("named-*")
    return card_of(max(saves, key=lambda path: path.stat().st_mtime)).title


def assert_saved(desk, digest, status):
    outcome, said = desk.outcome()
    assert outcome == status, said
    path = re.search(r"saved as (.*)", said.splitlines()[-1])[1]
    assert Game.load(path).digest == digest
    return said


def test_keys_work_in_every_layout(desk):
    desk = desk()
    desk.play()
    for layout, chronicle, minus, name in [
        ("fr", J, SIX, "zqé"),
        ("ru", J, MINUS, "цф2"),
        ("gr", J, MINUS, "ςα2"),
        ("de", J, 61, "wa2"),
        ("us -variant dvorak", 54, 48, ",a2"),
    ]:
        desk.call("setxkbmap", *layout.split())
        assert (pans(desk, W), pans(desk, A)) == ((0, -1), (-1, 0)), layout
        assert speed_after(desk, TWO) == 2, layout
        assert opens_chronicle(desk, chronicle), layout
        assert (zooms(desk, f"key {minus}"), zooms(desk, f"key {PAD_PLUS}")) == (-1, 1), layout
        assert name_typed(desk, f"{W} {A} {TWO}") == name

    desk.call("setxkbmap", "ru")
    desk.xdotool(f"key {CAPS_LOCK}")
    assert pans(desk, D) == (1, 0)
    assert name_typed(desk, f"{W} {A}") == "ЦФ"
    desk.xdotool(f"key {CAPS_LOCK}")
    desk.call("setxkbmap", "ara")
    desk.xdotool(f"key {B}")  # it types two letters
    assert pans(desk, S) == (0, 1)

    desk.call("setxkbmap", "us")
    assert pans(desk, PAD_8) == (0, -1)
    desk.xdotool(f"key {NUM_LOCK}")
    assert (speed_after(desk, PAD_2), speed_after(desk, PAD_1)) == (2, 1)
    assert zooms(desk, f"key {PAD_MINUS}") == -1
    plus_with_shift_up_first = f"keydown {SHIFT} keydown {EQUAL} keyup {SHIFT} keyup {EQUAL}"
    for _ in range(2):
        assert zooms(desk, f"key {MINUS} {MINUS}") == -1
        assert zooms(desk, plus_with_shift_up_first) == 1
    desk.xdotool(f"key {SHIFT}+{TAB}")
    assert desk.ask("view.play.selected_jiva is not None")
    desk.do("view.play.deselect()")

    own = desk.ask("window._window")
    desk.xdotool(f"keydown {A}")
    desk.xdotool(f"search --maxdepth 0 --name .* windowfocus mousemove 5 1000 keyup {A}")
    desk.xdotool(f"windowfocus {own}")
    assert pans(desk, A) == (-1, 0), "it came up while another window had the focus"

    desk.call("setxkbmap", "de")
    digest = desk.ask("view.play.game.digest")
    desk.xdotool(f"key {Z}")  # which types y
    assert desk.ask("type(view).__name__") == "TimelineScreen"
    desk.game.terminate()
    assert_saved(desk, digest, 128 + signal.SIGTERM)


def test_accents_are_typed_in_any_locale_and_in_full_screen(desk):
    desk = desk()
    desk.environment["LC_ALL"] = "C"
    desk.play()
    desk.call("setxkbmap", "fr")
    assert name_typed(desk, f"{TWO} {BRACKET} {E}") == "éê"
    desk.xdotool("key F11")
    desk.xdotool(f"windowfocus {desk.ask('window._window')}")
    assert desk.ask("window.fullscreen")
    assert name_typed(desk, f"{BRACKET} {E} {TWO}") == "êé"


@pytest.mark.parametrize(
    ("width", "height", "dpi", "least_density"),
    [(1920, 1080, 144, 1.4), (1920, 1080, 192, 1.3), (1366, 768, 105.6, 1)],
)
def test_a_scaled_window_fits_and_is_clicked_and_pictured_whole(
    desk, width, height, dpi, least_density
):
    desk = desk(width, height, dpi)
    desk.play()
    across, down = desk.ask("window.get_framebuffer_size()")
    assert across <= width
    assert desk.ask("window.ui_canvas.density") >= least_density

    desk.click(
        desk.ask("next(s for s in window.ui_canvas.hotspots.spots if 'Menu' in s.tip).box.centre")
    )
    assert desk.ask(DIALOG) == "Menu"
    desk.xdotool("key Escape")
    jiva = desk.ask("view.play.game.jivas()[0].id")
    x, y = desk.ask(f"view.play.camera.to_screen(view.scene.feet_of({jiva}))")
    desk.click((x, y - 8))
    assert desk.ask("view.play.selected_jiva.view.id") == desk.ask(
        f"view.scene.pick({x, y - 8}).jiva"
    )

    desk.xdotool(f"mousemove {width - 1} {height - 1} key F1")
    with desk.filling_pixels():
        desk.ask("0")  # a frame
        seen = ImageGrab.grab((0, 0, across, down), xdisplay=desk.environment["DISPLAY"])
        desk.xdotool("key F12")
    desk.wait_for("window.screenshots.toast.text")
    (path,) = (desk.home / "pictures" / "Vidya").iterdir()
    shot, seen = np.array(Image.open(path), int), np.array(seen, int)
    assert shot.shape == seen.shape
    assert seen.std() > 10, "it is not blank"
    assert abs(shot - seen).mean() < 2
    assert down <= height - 80 * dpi / 96, "a title bar and a taskbar need room"

    digest = desk.ask("view.play.game.digest")
    desk.game.send_signal(signal.SIGHUP)
    assert_saved(desk, digest, 128 + signal.SIGHUP)
    (save,) = (desk.home / "data" / "saves").iterdir()
    thumbnail = np.array(Image.open(io.BytesIO(card_of(save).thumbnail)))
    assert thumbnail.sum(axis=2).min() > 0, "no part is left black"


def test_the_game_outlives_its_sound_and_is_saved_when_the_display_goes(desk):
    desk = desk()
    desk.play(first=DYING_SOUND)
    desk.do("from vidya.ui.sound.cues import Cue; window.speaker.play(Cue.WIN)")
    desk.do("stop_sound_server()")
    desk.click(
        desk.ask("next(s for s in window.ui_canvas.hotspots.spots if 'Menu' in s.tip).box.centre")
    )
    desk.wait_for("len(failures) >= 3")
    digest = desk.ask("view.play.game.digest")
    desk.server.terminate()
    said = assert_saved(desk, digest, 1)
    assert "Traceback" not in said


def test_quitting_is_quiet_when_the_sound_has_gone(desk):
    desk = desk()
    desk.play(first=DYING_SOUND)
    desk.do("stop_sound_server()")
    desk.xdotool("key Escape Up")
    desk.call("xdotool", "key", "Return")
    assert desk.outcome() == (0, "")


def test_a_mistake_ends_the_game_even_where_c_calls_the_frames(desk):
    desk = desk()
    desk.launch("nosuch", first=FRAMES_FROM_C)
    assert re.match("vidya: .*nosuch", desk.game.stderr.readline())
    assert desk.outcome()[0] == 2


def test_a_paused_window_rests_when_minimised_or_left_and_wakes_for_the_pointer(desk):
    desk = desk()
    desk.play()
    own = desk.ask("window._window")
    desk.xdotool(f"windowfocus {own}")
    desk.do("frames = []; window.push_handlers(on_draw=lambda: frames.append(1))")
    for leaving, coming in [
        ("mousemove 5 1000 search --maxdepth 0 --name .* windowfocus", "mousemove 300 300"),
        (f"windowunmap {own}", f"windowmap {own}"),
    ]:
        desk.xdotool(leaving)
        desk.wait_for("window._resting")
        drawn, seconds = desk.ask("len(frames), view.play.seconds")
        desk.wait_for(f"view.play.seconds > {seconds} + 0.5")
        assert desk.ask("len(frames)") == drawn
        desk.xdotool(coming)
        desk.wait_for(f"len(frames) > {drawn}")
