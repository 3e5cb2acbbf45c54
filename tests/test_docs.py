"""The manual's examples run, and its links and paths lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from worlds import happened

from vidya import Game, lab
from vidya.analysis.python_deva import Player
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda p: p.relative_to(ROOT).as_posix())


def examples(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_run(code, capsys, tmp_path, monkeypatch):
    def short_sweep(*source, real=lab.sweep, **options):
        return real(*source, **options | {"runs": 1, "jobs": 1, "report": False})

    monkeypatch.setattr(lab, "sweep", short_sweep)
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out


def test_the_deva_that_teaches_does_teach(monkeypatch):
    [code], names = [code for code in examples("python") if "def teacher" in code], {}
    monkeypatch.setattr(lab, "sweep", lambda *_, **__: [])
    exec(code, names)
    game = Game.new("island", 1, {"seasons.distance": [4, 8], "seasons.sign_truth": 1})
    Player(game, names["teacher"]).step(2000)
    assert Learnt.DEVA in {event.detail for event in happened(game, Happening.LEARNT)}


@pytest.mark.parametrize("text", examples("toml"))
def test_scenario_examples_run(text, tmp_path):
    (tmp_path / "example.toml").write_text(text, encoding="utf-8")
    game = Game.new(tmp_path / "example.toml")
    game.step(100)
    assert game.tick == 100


def test_the_commands_that_need_no_window_run(vidya, tmp_path):
    """In the order of the pages, since some read what others wrote. Each is cut short."""
    shutil.copytree(ROOT / "saves", tmp_path / "saves")
    pattern = re.compile(r"^(?:uv run )?vidya ((?:run|sweep|scenarios)\b.*)", re.MULTILINE)
    lines = [line for block in examples("sh") for line in pattern.findall(block)]
    shorter = {"run": ["--ticks=20"], "sweep": ["--ticks=20", "--runs=1", "--jobs=1"]}
    assert len(lines) > 10
    for line in lines:
        command, *words = shlex.split(line, comments=True)
        if "--scheduler" not in words:
            status, _, errors = vidya(command, *words, *shorter.get(command, []))
            assert status == 0, (line, errors)


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}


@every_page
def test_source_paths_exist(page):
    paths = re.findall(r"`((?:vidya|assets|tests|examples)/[\w./-]*)`", page.read_text("utf-8"))
    assert [path for path in paths if not (ROOT / path).exists()] == []
