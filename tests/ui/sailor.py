"""A player who makes one crossing over and over in the real window, until the process is killed.

python sailor.py CROSSING.vidya DATA_FOLDER
"""

import os
import random
import sys
import time
from functools import partial

import platformdirs
import pytest
from window_driver import Driver

from vidya import Game
from vidya.ui.launch import open_window


def dither(driver):
    for _ in range(6):
        driver.edit(random.choice(["LEFT", "RIGHT", "DOWN"]))
        driver.press(random.choice(["TAB", "SPACE", "F5"]))
        driver.run(2)


def cross(driver, crossing):
    driver.window.navigator.load(partial(Game.load, crossing), None)
    driver.wait_until(lambda: hasattr(driver.screen, "plan") and not driver.screen.saver.busy)
    print("at the crossing", flush=True)
    dither(driver)
    driver.screen.plan.seat_the_best()
    while hasattr(driver.screen, "plan"):
        driver.press("ENTER")
    driver.press("SPACE")
    driver.finish_loading()
    driver.wait_until(lambda: not driver.screen.saver.busy)
    time.sleep(0.2)


def main(crossing, folder):
    patch = pytest.MonkeyPatch()
    for name in ("user_data_dir", "user_config_dir"):
        patch.setattr(platformdirs, name, lambda _: folder)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"
    driver = Driver(open_window(visible=False), patch)
    driver.window.speaker.muted = True
    driver.resize(1024, 640)
    while True:
        cross(driver, crossing)


if __name__ == "__main__":
    main(*sys.argv[1:])
