import json
import subprocess
import sys

import pytest
from sweeps import rows_of

from vidya import Game
from vidya.game.scenario import builtin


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
    assert [clan["alive"] for clan in result["clans"]] == [len(game.jivas(n)) for n in range(3)]
    assert {"births", "deaths", "mean_gvc"} < set(result["clans"][0])
    assert (result["vidyas"], result["winner"]) == ({"given": 0, "followed": 0}, None)
    assert result["seconds"] > 0
    assert "numba" in process.stderr
    assert "arcade" not in process.stderr
    assert "pyglet" not in process.stderr


def test_help_and_the_list_of_scenarios_load_no_compiler():
    listing, help_ = with_imports_logged("scenarios"), with_imports_logged("--help")
    assert [line.split()[0] for line in listing.stdout.splitlines()] == builtin.NAMES
    assert "sweep" in help_.stdout
    assert "numba" not in listing.stderr + help_.stderr


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_printed_scenario_runs_and_is_summarised(name, vidya, tmp_path):
    (tmp_path / "mine.toml").write_text(vidya(f"scenarios {name}")[1], encoding="utf-8")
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
