"""`vidya record`: what the GIF shows, and what recording leaves alone."""

import io
import json
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence
from window_driver import SPRING, drawn_game, without_a_display

from vidya import Game
from vidya.ui import launch
from vidya.ui.play.play import Play
from vidya.ui.recording.director import MOURNING_SECONDS, Director
from vidya.ui.recording.gif import GifMaker
from vidya.ui.recording.script import Script, parse_overlays

SMALL = "--size 320 --ticks 4"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs EGL and POSIX signals.")


def frames_in(file):
    with Image.open(file) as gif:
        return np.array([frame.convert("RGB") for frame in ImageSequence.Iterator(gif)], int)


@pytest.fixture
def record(vidya, window, monkeypatch):
    """The command, in the tests' one window."""
    monkeypatch.setattr(launch, "open_unseen", lambda: window.ctx)
    return lambda line: vidya(f"record {line}")


def start_apart(folder, line, **environment):
    """The command in a process of its own, with no display and an empty home."""
    bare = without_a_display()
    homes = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG")}
    command = [sys.executable, "-m", "vidya", "record", *line.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=folder, env=bare | homes | environment, **pipes)


@pytest.mark.parametrize("seed", range(4))
def test_a_gif_plays_back_the_frames_that_it_was_given(seed):
    rng = np.random.default_rng(seed)
    colours = rng.integers(0, 256, (rng.integers(1, 200), 4), np.uint8)
    colours[0] = 0
    picture, frames = np.zeros((30, 50), int), []
    maker = GifMaker((50, 30), 80, io.BytesIO())
    for _ in range(12):
        frames.append(colours[picture])
        maker.add(frames[-1].view("<u4")[..., 0])
        y, x, side = rng.integers(0, (30, 50, 25))  # some frames change nothing
        patch = picture[y : y + side, x : x + side]
        patch[:] = rng.integers(0, len(colours), patch.shape)
    played = frames_in(io.BytesIO(maker.finish(lambda _: None)))
    assert abs(played - np.array(frames)[..., :3]).max() <= 2


def test_what_stands_still_never_shimmers_and_costs_almost_nothing():
    rng = np.random.default_rng(1)
    picture, sizes = rng.integers(0, 2**24, (100, 100), np.uint32), []
    for count in (1, 20):
        maker = GifMaker((100, 100), 80, io.BytesIO())
        for _ in range(count):
            picture[:5, :5] = rng.integers(0, 2**24, (5, 5))
            maker.add(picture)
        gif = maker.finish(lambda _: None)
        sizes.append(len(gif))
    played = frames_in(io.BytesIO(gif))
    assert (played[:, 5:] == played[0, 5:]).all()
    assert sizes[1] < 1.2 * sizes[0]


@pytest.mark.parametrize(
    ("game", "options", "ticks"),
    [
        ("island --seed 7 --luck 2 --set deva.bot=random", "--overlays all --speed 4", 37),
        ("first-water", "--speed 3", 25),  # its first hint pauses the window
        ("wolf-sheep", "--speed 0.5 --bare", 3),
        ("courage", "--follow Wolf --speed 7.5", 40),
        ("wolf-winter", "--speed 200", 2800),  # which ends sooner
    ],
)
def test_a_recording_ends_on_the_digest_of_a_run(record, vidya, game, options, ticks):
    status, output, _ = record(f"{game} {options} --ticks {ticks} --size 320 --out a.gif")
    run = json.loads(vidya(f"run {game} --ticks {ticks} --json")[1])
    assert status == 0
    assert f"ticks 0 to {run['tick']:,}" in output
    assert f"Digest: {run['digest']}" in output
    frames = frames_in("a.gif")
    assert frames.shape[1:] == (200, 320, 3)
    assert len(np.unique(frames[0] @ (1, 256, 65536))) > 100
    assert (frames[0] != frames[-1]).any()


def test_a_save_is_recorded_from_where_it_stands(record, tmp_path):
    game = drawn_game()
    game.step(30)
    game.save("old.vidya")
    saved = (tmp_path / "old.vidya").read_bytes()
    game.step(50 + 8)
    assert game.digest in record("old.vidya --skip 50 --ticks 8 --size 320")[1]
    assert len(frames_in("old.gif")) == 10  # 0.8 seconds
    assert (tmp_path / "old.vidya").read_bytes() == saved


def test_each_choice_changes_the_picture_and_nothing_else_does(record, tmp_path):
    drawn_game().save("a.vidya")
    choices = ["", "", "--overlays none", "--overlays ideas, sight", "--bare"]
    for number, choice in enumerate(choices):
        record(f"a.vidya {SMALL} {choice} --out {number}.gif")
    gifs = [(tmp_path / f"{number}.gif").read_bytes() for number in range(len(choices))]
    assert gifs[0] == gifs[1]
    assert len(set(gifs)) == len(choices) - 1


def test_a_default_name_spares_earlier_recordings(record, tmp_path):
    (tmp_path / "first-water.gif").write_text("precious")
    (tmp_path / "first-water-2.gif").mkdir()
    assert "first-water-3.gif" in record(f"first-water {SMALL}")[1]
    assert (tmp_path / "first-water.gif").read_text() == "precious"
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--out notes.txt", "must end in .gif"),
        ("--out folder.gif", "is a folder"),
        ("--out notes.txt/a.gif", "Cannot write"),
        ("--ticks 1201", "at most 120 seconds, which at 1× is 1,200 ticks"),
        ("--ticks 400 --size 1920", "at most 34 seconds"),
        ("--ticks 6000", "--speed 5"),
        ("--ticks 999999999999", "Record fewer."),
        ("--speed 0", "from 0.25 to 200"),
        ("--speed nan", "from 0.25 to 200"),
        ("--size 5000x5000", "to 1920x1200"),
        ("--size big", "800x500"),
        ("--overlays sight,smell", "no overlay named 'smell'"),
    ],
)
def test_a_mistake_is_refused_before_any_work(vidya, tmp_path, monkeypatch, line, complaint):
    monkeypatch.setattr(launch, "open_unseen", pytest.fail)
    (tmp_path / "notes.txt").write_text("precious")
    (tmp_path / "folder.gif").mkdir()
    status, _, errors = vidya(f"record {line}")
    assert (status, complaint in errors) == (2, True)
    assert (tmp_path / "notes.txt").read_text() == "precious"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("first-water --follow Asa", "Try Asha"), ("wolf-winter --skip 5000", "nothing to record")],
)
def test_a_recording_that_cannot_be_made_leaves_no_file(record, tmp_path, line, complaint):
    status, _, errors = record(line)
    assert (status, complaint in errors) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_overlays_can_be_named_in_any_case_and_spacing():
    assert {each.word for each in parse_overlays(" Ideas, danger,")} == {"ideas", "danger"}


def test_the_camera_keeps_the_living_in_view_and_seldom_moves():
    game = Game.new("island", 4, {"founders.Ravi": {"vitality": 1, "hydration": 0}})
    play = Play(game, resumed=False)
    camera, director = play.camera, Director(play, Script())
    camera.stage = camera.stage._replace(width=700, height=600)
    places, followed, mourned = [], set(), 0.0
    while game.tick < 900:
        play.advance(0.2)
        director.direct()
        assert camera.stage.contains(camera.middle_of(play.selected_jiva.view.cell))
        mourned = 0 if play.selected_jiva.alive else mourned + 0.2
        assert mourned < MOURNING_SECONDS + 0.5
        places.append(camera.centre)
        followed.add(play.selected_jiva.view.id)
    assert len(followed) > 1
    assert len(set(places)) < len(places) / 20


@on_linux
@pytest.mark.usefixtures("window")
def test_it_needs_no_display_and_keeps_out_of_the_players_folders(tmp_path):
    process = start_apart(tmp_path, "the-doubter --speed 200 --ticks 2400 --size 320")
    assert "Digest" in process.communicate()[0]
    assert [path.name for path in tmp_path.iterdir()] == ["the-doubter.gif"]


@on_linux
@pytest.mark.usefixtures("window")
def test_ctrl_c_leaves_the_earlier_file_and_no_other(tmp_path):
    (tmp_path / "a.gif").write_text("precious")
    process = start_apart(tmp_path, "first-water --ticks 400 --size 320 --out a.gif")
    next(line for line in process.stderr if line.startswith("Recording"))
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


@on_linux
def test_without_opengl_it_says_what_to_install(tmp_path):
    process = start_apart(tmp_path, "", __EGL_VENDOR_LIBRARY_FILENAMES="none.json")
    errors = process.communicate()[1]
    assert (process.returncode, len(errors.splitlines())) == (2, 2)
    assert "libegl1" in errors


def test_the_past_of_a_finished_save_is_recorded_with_its_vidyas(record, tmp_path):
    game = drawn_game(body__drain__vitality=2)
    game.step(10)
    game.give_vidya(0, SPRING)
    game.step(4)
    digest = game.digest
    game.step(100)
    game.save(tmp_path / "ended.vidya")
    assert "add --from" in record("ended.vidya")[2]
    status, output, _ = record("ended.vidya --size 320 --from 8 --ticks 6")
    assert (status, game.over) == (0, True)
    assert "ticks 8 to 14" in output
    assert digest in output
    assert "from 0 to" in record("ended.vidya --from 9999")[2]
    assert "--set cannot" in record("ended.vidya --from 0 --set mind.f=4")[2]
    assert "--skip" in record("island --from 0")[2]
