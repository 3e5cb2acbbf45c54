import json
import os
import subprocess
import sys

import pytest
from sweeps import SMALL_OPTIONS, rows_of

from vidya import Game
from vidya.lab import sweeping
from vidya.scenario import builtin


def with_imports_logged(line):
    command = [sys.executable, "-X", "importtime", "-m", "vidya", *line.split()]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_another_process_reaches_the_same_digest_without_importing_arcade():
    game = Game.new("island", 7, {"mind.ps": 48})
    game.step(400)
    process = with_imports_logged("run --seed 7 --set mind.ps=48 --ticks 400 --json")
    result = json.loads(process.stdout)
    assert (result["digest"], result["tick"], result["seed"]) == (game.digest, 400, 7)
    assert result["populations"] == game.populations
    assert 0 < result["revisits"] < result["decisions"] < result["animal_updates"]
    assert list(result["won_by"]) == ["offset", "landmark", "place"]
    assert sum(result["won_by"].values()) == result["decisions"]
    assert [clan["alive"] for clan in result["clans"]] == [len(game.jivas(n)) for n in range(3)]
    assert {"births", "deaths", "mean_gvc"} < set(result["clans"][0])
    assert (result["vidyas"], result["winner"]) == ({"given": 0, "followed": 0}, None)
    assert result["seconds"] > 0
    assert "llvmlite" in process.stderr
    assert "numba" not in process.stderr
    assert "arcade" not in process.stderr
    assert "pyglet" not in process.stderr


def test_help_and_the_list_of_scenarios_load_no_compiler():
    listing, help_ = with_imports_logged("scenarios"), with_imports_logged("--help")
    assert [line.split()[0] for line in listing.stdout.splitlines()] == builtin.NAMES
    assert "sweep" in help_.stdout
    assert "llvmlite" not in listing.stderr + help_.stderr


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_printed_scenario_runs_and_is_summarised(name, vidya, tmp_path):
    assert vidya(f"scenarios {name} --out mine.toml")[0] == 0
    assert (tmp_path / "mine.toml").read_text(encoding="utf-8") == vidya(f"scenarios {name}")[1]
    status, summary, _ = vidya("run mine.toml --ticks 30")
    assert status == 0
    assert "30 ticks" in summary
    assert json.loads(vidya(f"run {name} --ticks 30 --json")[1])["digest"] in summary


def test_a_run_goes_on_from_a_save_and_hands_on_a_mind(vidya, tmp_path):
    def digest(line):
        return json.loads(vidya(f"run {line} --json")[1])["digest"]

    digest("--ticks 100 --save half.vidya")
    assert digest("half.vidya --ticks 100 --export-mind a.mind") == digest("--ticks 200")
    assert digest("paper --ticks 200 --mind a.mind") != digest("paper --ticks 200")


def test_a_run_tells_the_deal_the_result_and_the_causes_of_death(vidya, tmp_path):
    line = "run --set hardships.winter={first=5,warning=0,harm=50} --series a.csv"
    deal, text = Game.new("island").scenario, vidya("run --ticks 1")[1]
    assert f"Hardships: {', '.join(deal.hardships)}.\nSecrets: {', '.join(deal.secrets)}." in text
    run = json.loads(vidya(f"{line} --json")[1])
    assert run["result"]["sentence"] in vidya(line)[1]
    last = rows_of(tmp_path / "a.csv")[-1]
    for cause in ("fever", "cold"):
        deaths = [clan["causes"][cause] for clan in run["clans"]]
        assert [int(last[f"clan{number}.deaths.{cause}"]) for number in range(3)] == deaths
    assert sum(deaths) > 0


def test_a_run_stops_at_the_end_of_its_game_and_names_the_winner(vidya):
    assert "Tide wins the island" in vidya("run", "--set", 'world.map="1#o2F"')[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run atlantis", "no scenario named 'atlantis'"),
        ("run nowhere.toml", "Cannot read nowhere.toml"),
        ("run --set mind.ps", "KEY=VALUE"),
        ("run --set mind.f=99", "at most 16"),
        ("run --ticks -5", "--ticks"),
        ("run --ticks 99999999999999999999", "number of ticks"),
        ("run gone.vidya", "Cannot read gone.vidya"),
        ("run gone.vidya --seed 3", "--seed is for a new game"),
        ("run --mind gone.mind", "Cannot read gone.mind"),
        ("run --save notes.txt", "must end in .vidya"),
        ("run wolf-sheep --export-mind a.mind", "no mind to export"),
        ("sweep gone.vidya", "is not a scenario"),
        ("scenarios atlantis", "Choose from"),
        ("sweep --ps 96,lots", "mind.ps = 'lots'"),
        ("sweep --ps 96,96", "twice"),
        ("sweep --vary species.sheep.count=1,000", "Write a thousand as 1000"),
        ("sweep --ps ,", "no values"),
        ("sweep --ps 96 --vary mind.ps=8", "varied twice"),
        ("sweep --ps 96 --set mind.ps=8", "both set and varied"),
        ("sweep --runs 99999999999999999999", "to 100,000"),
        ("sweep --runs 20000", "100,000 runs at most"),
        ("sweep --vary mind.pz=1,2", "mind.pz is not a key"),
        ("sweep --vary world.map=1.,1?", "With world.map = 1?"),
        ("sweep --vary mind={} --f 2", "lies inside mind"),
        ("sweep --vary ticks=5,6 --ticks 7", "both given and varied"),
        ("sweep --vary deva.bot=os.system", "deva.bot = 'os.system'"),
        ("sweep --jobs 2 --scheduler 127.0.0.1:1", "not both"),
        ("sweep --scheduler http://127.0.0.1:1", "address is like tcp://"),
        ("run --series notes.txt", "must end in .csv"),
        ("run --ticks 10,000", "write 10000"),
        ("run --ticks 1.000", "write 1000"),
        ("run --ticks 2.5", "not one whole number"),
        ("run --ticks 1e999", "number of ticks"),
        ("run --every 0", "at least 1"),
        ("run --save=", "must be a path"),
        ("run --set seed=3", "--seed"),
        ("run --set mind.mutation=0,5", "a fraction as 0.5"),
        ("sweep --vary species.wolf.count=[0 5 20]", "write 0..20 by 5"),
        ("sweep --vary mind.mutation=0.1:0.1:0.5", "FROM..TO by STEP"),
        ("sweep --ps 96 --ps 192", "varied twice"),
        ("sweep --seed 3,17,42", "use --seeds"),
        ("sweep --seeds 3,17 --runs 30", "not both"),
        ("sweep --seeds 3,17 --seed 1", "not both"),
        ("sweep --seeds 3,1..4", "seed 3 twice"),
        ("sweep --seeds 3,0.5", "Each seed must be a whole number"),
        ("sweep --seeds 1..1e15", "more than 100,000 values"),
        ("scenarios --out mine.toml", "Name the scenario"),
        ("scenarios island --out mine", "must end in .toml"),
    ],
)
def test_a_mistake_exits_with_status_2_and_its_cause(line, message, vidya, tmp_path):
    status, output, errors = vidya(line)
    assert (status, output) == (2, "")
    assert message in errors
    assert not list(tmp_path.iterdir())


def test_a_series_has_a_row_for_each_gap_and_the_end_and_changes_nothing(vidya, tmp_path):
    line = "run --ticks 1250 --set body.drain.hydration=20 --json"
    plain = json.loads(vidya(line)[1])
    assert json.loads(vidya(f"{line} --series s.csv --every 400")[1])["digest"] == plain["digest"]
    rows = rows_of(tmp_path / "s.csv")
    assert [int(row["tick"]) for row in rows] == [*range(0, plain["tick"], 400), plain["tick"]]
    assert (rows[0]["clan0.alive"], rows[0]["clan0.gvc"]) == ("6", "100.0")
    assert int(rows[-1]["population.sheep"]) == plain["populations"]["sheep"]
    assert sum(clan["causes"]["thirst"] for clan in plain["clans"]) > 0
    for number, clan in enumerate(plain["clans"]):
        last = {name: float(rows[-1][f"clan{number}.{name}"]) for name in ("births", "food_shared")}
        assert last == pytest.approx({name: clan[name] for name in last}, abs=1e-3)
        assert int(rows[-1][f"clan{number}.deaths.thirst"]) == clan["causes"]["thirst"]


@pytest.mark.parametrize("ticks", ["1e2", "1_00", "100.0", "0.1k", "+100"])
def test_whole_numbers_are_read_as_people_type_them(ticks, vidya):
    line = f"run --ticks {ticks} --seed 9.007199254740993e15 --luck 2M --json"
    result = json.loads(vidya(line)[1])
    assert (result["tick"], result["seed"], result["luck"]) == (100, 2**53 + 1, 2_000_000)


def test_settings_are_read_as_people_type_them(vidya):
    def digest(*settings):
        words = (f"--set={setting}" for setting in settings)
        return json.loads(vidya("run --ticks 50 --json", *words)[1])["digest"]

    assert digest(
        "mind.ps=1e2", "mind.mutation=.5", "hardships.drought=False",
        "species.sheep.start_energy=(5., 9)",
    ) == digest(
        "mind.ps=100", "mind.mutation=0.5", "hardships.drought=false",
        "species.sheep.start_energy=[5, 9]",
    )  # fmt: skip


def test_a_negative_number_of_jobs_reaches_the_sweep(vidya, monkeypatch):
    asked = []
    monkeypatch.setattr(
        sweeping, "checked_workforce", lambda jobs, _: asked.append(jobs) or sys.exit(0)
    )
    vidya("sweep --jobs -1")
    assert asked == [-1]


def test_a_tilde_is_the_home_folder_in_every_path(vidya, tmp_path, tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    for line in [
        "run --ticks 5 --save=~/games/a.vidya --series=~/a.csv --export-mind=~/a.mind",
        "run bugs --ticks 5 --export-genomes bug=~/a.genomes",
        "run ~/games/a.vidya --ticks 5",
        "scenarios paper --out=~/a.toml",
        "run ~/a.toml --ticks 5 --mind=~/a.mind",
        f"sweep ~/a.toml {SMALL_OPTIONS} --mind=~/a.mind --f 2 --runs 1 --ticks 5 --out=~/swept",
    ]:
        assert vidya(line)[0] == 0, line
    names = {"games", "a.csv", "a.mind", "a.genomes", "a.toml", "swept"}
    assert names <= {path.name for path in home.iterdir()}
    assert not list(tmp_path.iterdir())


def test_a_written_scenario_never_replaces_a_file_that_differs(vidya, tmp_path):
    assert [vidya("scenarios island --out mine.toml")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "mine.toml").write_text("edited")
    status, _, errors = vidya("scenarios island --out mine.toml")
    assert (status, (tmp_path / "mine.toml").read_text()) == (2, "edited")
    assert "differs" in errors


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_signs_and_marks_survive_a_pipe_of_any_encoding(encoding):
    program = """
import sys
from vidya import cli
from vidya.lab.measures import GAIN
from vidya.terminal.progress import messages
from vidya.terminal.tables import show_passage

def show(*_, **__):
    show_passage("", [[["Gain"], [GAIN.text(-44.4)]]], [])
    messages.print(GAIN.text(-44.4), "1\\u20132 3\\xd7 \\xb14 \\u201ca\\u201d \\u0436")

cli.app = show
cli.main()
"""
    process = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        encoding=encoding,
        check=True,
    )
    marks = {"cp1252": "1–2 3× ±4 “a”", "ascii": '1-2 3x +/-4 "a"'}[encoding]
    assert "-44.4" in process.stdout.split()
    assert process.stderr == f"-44.4 {marks} \\u0436\n"
