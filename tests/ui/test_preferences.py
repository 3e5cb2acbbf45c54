"""Settings outlast a sitting, a damaged file and a folder that cannot be written."""

import pytest

from vidya.ui.preferences import Preferences, preferences_path


def test_changes_are_there_next_time():
    Preferences.load().change(volume=0.25, muted=True, overlays={"plan"})
    loaded = Preferences.load()
    assert (loaded.volume, loaded.muted, loaded.overlays) == (0.25, True, {"plan"})


@pytest.mark.parametrize("content", [b"", b'{"volume": 0.', b"\xff\x00", b"[1]", b"[" * 99_999])
def test_a_damaged_file_gives_the_defaults(content):
    Preferences().change(muted=True)
    preferences_path().write_bytes(content)
    assert Preferences.load() == Preferences()


def test_a_change_keeps_a_copy_of_a_file_with_a_typing_mistake():
    Preferences().change()
    preferences_path().write_text('{"volume": 0.2,}')
    Preferences.load().change(muted=True)
    kept = {path.read_text() for path in preferences_path().parent.iterdir()}
    assert '{"volume": 0.2,}' in kept
    assert Preferences.load().muted


def test_two_windows_keep_each_others_changes():
    first, second = Preferences.load(), Preferences.load()
    first.change(volume=0.25)
    second.change(muted=True)
    assert (Preferences.load().volume, Preferences.load().muted) == (0.25, True)


def test_one_bad_value_spoils_no_other():
    Preferences().change()
    preferences_path().write_text('{"volume": NaN, "overlays": 3, "muted": true, "later": 1}')
    assert Preferences.load() == Preferences(muted=True)


def test_a_change_that_cannot_be_written_holds_and_says_why():
    preferences_path().parent.write_text("a file in the folder's place")
    preferences = Preferences.load()
    preferences.change(volume=0.1)
    assert preferences.volume == 0.1
    assert "only until you quit. Cannot write" in preferences.fault
