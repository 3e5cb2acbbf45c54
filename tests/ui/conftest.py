"""One real window for all the tests. With no display, it is drawn through EGL."""

import os
import shutil
import sys
from contextlib import ExitStack, closing

import platformdirs
import pytest
from real_window import TOOLS, Desk
from window_driver import Driver

from vidya.errors import VidyaError
from vidya.ui.launch import GRAPHICS_PACKAGES, open_window

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["ARCADE_HEADLESS"] = "1"


def give_up(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def window():
    try:
        opened = open_window(visible=False)
    except VidyaError as error:
        give_up(
            "The window tests need OpenGL 3.3. On Debian or Ubuntu, install"
            f" {GRAPHICS_PACKAGES}. {error}"
        )
    yield opened
    opened.close()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda name: str(tmp_path / name))
    monkeypatch.setattr(platformdirs, "user_config_dir", lambda name: str(tmp_path / "config"))
    monkeypatch.setattr(platformdirs, "user_pictures_dir", lambda: str(tmp_path / "Pictures"))
    return tmp_path / "vidya"


@pytest.fixture
def closed(window, monkeypatch):
    """The one window must outlive each test, so closing it is only noted."""
    closings = []
    monkeypatch.setattr(window, "close", lambda: closings.append(True))
    return closings


@pytest.fixture
def desk(tmp_path):
    """Gives a way to start an X server of the test's own."""
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        give_up(f"The tests in a real window need {', '.join(missing)}.")
    with ExitStack() as desks:
        yield lambda *screen: desks.enter_context(closing(Desk(tmp_path, *screen)))


@pytest.fixture
def driver(window, monkeypatch, request):
    return Driver(window, monkeypatch, sees=bool(request.node.get_closest_marker("pixels")))
