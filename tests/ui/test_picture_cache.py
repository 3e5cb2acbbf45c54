"""Pictures kept between starts."""

import os

import pytest
from PIL import Image

from vidya.ui import art, picture_cache
from vidya.ui.picture_cache import cached_picture

RED, BLUE = (Image.new("RGBA", (3, 2), colour) for colour in ("red", "blue"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(picture_cache, "_folder", lambda: tmp_path / "pictures")
    return tmp_path / "pictures"


def test_a_picture_is_made_once_for_each_recipe():
    assert cached_picture("one", RED.copy) == RED
    assert cached_picture("one", BLUE.copy) == RED
    assert cached_picture("two", BLUE.copy) == BLUE


def test_a_sprite_that_was_edited_is_drawn_anew(monkeypatch):
    for colour, pixel in (("#ff0000", (255, 0, 0, 255)), ("#0000ff", (0, 0, 255, 255))):
        drawing = f'<rect width="9" height="9" fill="{colour}"/>'
        monkeypatch.setattr(art, "_drawing", lambda _, drawing=drawing: drawing)
        assert art.render("apple", (0, 0, 4, 4), 1).getpixel((1, 1)) == pixel


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-5], lambda old: old[:-6] + b"?" + old[-5:]]
)
def test_a_damaged_file_is_replaced(folder, damage):
    cached_picture("one", RED.copy)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cached_picture("one", BLUE.copy) == BLUE
    assert cached_picture("one", RED.copy) == BLUE


def test_a_folder_that_cannot_be_written_costs_nothing_but_time(folder):
    folder.touch()
    assert cached_picture("one", RED.copy) == RED


def test_the_oldest_files_go(folder, monkeypatch):
    monkeypatch.setattr(picture_cache, "MOST_KEPT", 2)
    folder.mkdir()
    for age, name in enumerate("abcd"):
        (folder / name).touch()
        os.utime(folder / name, (100 - age, 100 - age))
    cached_picture("one", RED.copy)
    assert [name for name in "abcd" if (folder / name).exists()] == ["a", "b"]
