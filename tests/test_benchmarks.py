"""Every benchmark imports, and its tables have their places in the manual."""

import re
import shutil
from argparse import Namespace

import pytest

from benchmarks import results
from benchmarks.__main__ import run_one
from benchmarks.catalogue import BENCHMARKS, GROUPS
from benchmarks.experiments import classroom, tutorial
from benchmarks.results import DOCS, Table, split_at_markers

NAMED = {benchmark.name: benchmark for benchmark in BENCHMARKS}


def tables_of(benchmark):
    return [value for value in vars(benchmark.load()).values() if isinstance(value, Table)]


def test_no_name_is_used_twice():
    assert len({*NAMED, *GROUPS}) == len(BENCHMARKS) + len(GROUPS)


@pytest.mark.parametrize("name", NAMED)
def test_a_benchmark_imports_and_is_in_the_manual_with_its_tables(name):
    assert callable(NAMED[name].load().measure)
    assert f"| `{name}` |" in (DOCS / "results" / "README.md").read_text("utf-8")
    for table in tables_of(NAMED[name]):
        _, inside, _ = split_at_markers(table.path, table.name)
        assert inside.startswith(table.text([]))
        assert f"From the benchmark `{name}`" in inside


def test_every_marked_table_has_one_benchmark():
    declared = [(table.page, table.name) for each in BENCHMARKS for table in tables_of(each)]
    marked = [
        (page.stem, name)
        for page in (DOCS / "results").glob("*.md")
        for name in re.findall(r"^<!-- /(.+) -->$", page.read_text("utf-8"), re.MULTILINE)
    ]
    assert sorted(marked) == sorted(declared)


def test_each_script_of_the_tutorial_has_markers_for_its_output():
    outputs = [split_at_markers(each.page, each.marker)[1] for each in tutorial.examples()]
    assert {each.page.name for each in tutorial.examples()} == set(tutorial.PAGES)
    assert all(output.startswith("```text") for output in outputs)


@pytest.mark.parametrize("option", [{}, {"quick": True}, {"seeds": 3}, {"first_seed": 9}], ids=str)
def test_only_a_full_run_rewrites_and_only_its_own_table(option, tmp_path, monkeypatch, capsys):
    shutil.copytree(DOCS / "results", tmp_path / "results")
    monkeypatch.setattr(results, "DOCS", tmp_path)
    monkeypatch.setattr(classroom, "SEEDS", range(2))
    monkeypatch.setattr(classroom, "on_every_core", lambda job, seeds: [*map(job, seeds)])
    table = classroom.CHOICES
    before, old, after = split_at_markers(table.path, table.name)

    usual = {"quick": False, "seeds": None, "first_seed": None}
    assert run_one(NAMED["classroom"], Namespace(**usual | option))

    printed = capsys.readouterr().out.removesuffix("\n")
    assert printed != old
    assert split_at_markers(table.path, table.name) == (before, old if option else printed, after)
