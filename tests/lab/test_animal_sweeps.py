"""Sweeps and runs of animals with minds."""

import json
import shlex
import shutil
from pathlib import Path

from vidya.lab import sweep

KEY = "species.predator.rules.genomes"
QUICK = {"runs": 1, "ticks": 60, "jobs": 1, "report": False}


def test_a_rows_command_reaches_its_digest_without_the_files_of_genomes(vidya, monkeypatch):
    for folder, rule in (("mine/a", "always rest"), ("mine/b", "if prey then hunt")):
        Path(folder).mkdir(parents=True)
        Path(folder, "x.genomes").write_text(f'mind = "rules"\ngenomes = [["{rule}"]]')
    Path("mine/a/s.toml").write_text(f'extends = "cultures"\n{KEY} = "../b/x.genomes"')
    files = [Path("mine/a/x.genomes"), "mine/b/x.genomes"]
    rows = sweep("cultures", vary={KEY: files}, out="varied", **QUICK)
    assert [row[KEY] for row in rows] == list(map(str, files))
    rows += sweep("mine/a/s.toml", out="named", **QUICK)
    shutil.rmtree("mine")
    monkeypatch.chdir("named")
    for folder, row in zip(("varied", "varied", "named"), rows, strict=True):
        monkeypatch.chdir(Path("..", folder))
        _, output, _ = vidya("run --json", *shlex.split(row["play"])[2:])
        assert json.loads(output)["digest"] == row["digest"]


def test_rows_hold_scores_a_turn_and_cultures_for_the_minds_that_have_them():
    settings = {KEY: [["always rest"], ["always wander"]]}
    settings |= {"species.predator.score": {"turns": 3, "steps": 0, "burnt": 0}}
    settings |= {"species.predator.score.grazed": 0, "species.predator.score.caught": 0}
    vary = {"species.predator.mind": ["reactive", "markov", "rules"]}
    rows = sweep("cultures", settings=settings, vary=vary, **QUICK)
    found = [(row["score.predator"], row["cultures.predator"]) for row in rows]
    assert found == [(None, None), (3, None), (3, 2)]
    assert "score.prey" not in rows[0]


def test_a_species_that_never_lived_has_no_score():
    rows = sweep("bugs", vary={"species.bug": [{"count": 0, "least": 0}, {"count": 9}]}, **QUICK)
    assert [row["score.bug"] is None for row in rows] == [True, False]


def test_the_papers_grid_is_not_run_where_there_are_no_jivas():
    (row,) = sweep("bugs", **QUICK)
    assert "mind.ps" not in row


def test_an_export_that_fails_costs_neither_the_others_nor_the_summary(vidya):
    status, output, errors = vidya(
        "run bugs --ticks 9 --json --set species.bug.least=0 --set species.bug.count=0"
        " --export-genomes bug=bug.genomes --export-genomes plant=plant.genomes"
    )
    assert (status, json.loads(output)["tick"]) == (2, 9)
    assert "No bug is alive" in errors
    assert [path.name for path in Path().iterdir()] == ["plant.genomes"]


def test_two_species_cannot_be_exported_to_one_file(vidya):
    status, _, errors = vidya(
        "run bugs --export-genomes bug=a.genomes --export-genomes plant=./a.genomes"
    )
    assert (status, list(Path().iterdir())) == (2, [])
    assert "twice" in errors
