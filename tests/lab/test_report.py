import re
import shlex
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image
from sweeps import rows_of, small_sweep

from vidya.lab import sweep
from vidya.lab.report import figures
from vidya.lab.report.layout import layout_for
from vidya.lab.report.page import _stretches

HOSTILE = "=1+1<script>$x^"
HOSTILE_NAME = "=1+1&lt;$x^" if sys.platform == "win32" else HOSTILE  # no < in a file's name


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.links = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def drawn_figures(monkeypatch):
    """The figures by name, which are then not rendered."""

    def keep(name, title, caption, figure):
        kept[name] = figure
        return figures.Plate(name, title, caption, False, b"", b"")

    kept = {}
    monkeypatch.setattr(figures, "_plate", keep)
    return kept


def test_a_users_text_stays_text_and_the_report_needs_no_other_file(tmp_path):
    scenario, out = tmp_path / f"{HOSTILE_NAME}.toml", tmp_path / "out"
    scenario.write_text('extends = "wolf-sheep"\nspecies.wolf = false')
    sweep(scenario, vary={"about": [HOSTILE, "$a^$"]}, runs=2, ticks=3, jobs=1, out=out)
    page = Page(out / "report.html")
    assert "script" not in page.tags
    assert f"Vidya sweep: {HOSTILE_NAME}" in page.texts
    assert {link[:14] for link in page.links if link[0] != "#"} == {"data:image/svg"}
    for name in ("runs.csv", "summary.csv"):
        first = rows_of(out / name)[0]
        assert (first["about"], first["scenario"]) == (f"'{HOSTILE}", f"'{HOSTILE_NAME}")
    assert rows_of(out / "comparisons.csv")[0]["baseline"] == f"'{HOSTILE}"
    assert Image.open(out / "figure-populations.png").width > 500
    assert "<script" not in (out / "figure-populations.svg").read_text(encoding="utf-8")
    commands = [shlex.split(text) for text in page.texts if text.startswith("vidya play")]
    assert [Path(words[2]).read_text() for words in commands] == [scenario.read_text()] * 4


def test_the_papers_grid_gets_its_figures_verdicts_and_best_runs(tmp_path, drawn_figures):
    rows = small_sweep(vary={}, out=tmp_path, report=True)
    assert {"time", "gain", "deaths", "learning", "trade-off", "paper"} < set(drawn_figures)
    summary = rows_of(tmp_path / "summary.csv")
    gains = [(rows[n]["gvc_gain"] + rows[n + 1]["gvc_gain"]) / 2 for n in range(0, 18, 2)]
    assert [float(line["gvc_gain"]) for line in summary] == pytest.approx(gains, abs=1e-3)
    lines = drawn_figures["gain"].axes[0].containers
    assert [y for line in lines for y in line[0].get_ydata()] == pytest.approx(gains)
    page = Page(tmp_path / "report.html")
    assert page.texts.count("inconclusive") == 6
    assert re.search(r"PS 192\s*69\.28.*Lookahead really reached", "".join(page.texts), re.DOTALL)
    best, worst = sorted(rows[:2], key=lambda row: (-row["gvc_gain"], -row["mean_gvc"]))
    assert [text for text in page.texts if "vidya play" in text][:2] == [
        best["play"],
        worst["play"],
    ]


@pytest.mark.parametrize(
    ("levels", "layout"),
    [
        ({}, (None, None, None, [])),
        ({"ps": [1, 2], "f": [1, 2]}, ("f", "ps", None, [])),
        ({"f": [1, 2], "mode": list("abc"), "one": [1]}, ("f", "mode", None, [])),
        ({"f": [1, 2], "name": list("abcdefghi")}, ("name", "f", None, [])),
        ({"a": [1, 2], "b": [True, False], "c": [1, 2, 3], "d": [1, 2]}, ("c", "a", "b", ["d"])),
    ],
)
def test_figures_adapt_to_what_was_varied(levels, layout):
    assert layout_for(levels) == layout


def test_the_record_lists_seeds_that_do_not_follow_each_other():
    assert _stretches([3, 17, 18, 19, 42]) == "3, 17 to 19, 42"
