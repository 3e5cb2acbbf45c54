import pytest

from vidya import Game, VidyaError
from vidya.scenario import builtin
from vidya.scenario.load import load_scenario


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_printed_scenario_loads_unchanged_even_when_saved_on_windows(name, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(builtin.text_of(name), encoding="utf-8-sig", newline="\r\n")
    assert load_scenario(str(path)) == load_scenario(name)


@pytest.mark.parametrize(("line", "title"), [("", "my-isle"), ('title = "Mine"', "Mine")])
def test_a_scenario_without_a_title_is_named_after_its_file(line, title, tmp_path):
    path = tmp_path / "my-isle.toml"
    path.write_text(f'extends = "island"\n{line}')
    assert load_scenario(path).title == title


def test_a_file_extends_a_scenario_and_adds_a_species(tmp_path):
    path = tmp_path / "goats.toml"
    path.write_text(
        'extends = "paper"\nmind.ps =\xa010\n[species.goat]\ncount = 3\nsprite = "sheep"\n', "utf-8"
    )
    game = Game.new(path, settings={"mind.f": "3"})
    assert (game.scenario.mind.ps, game.scenario.mind.f, game.scenario.body.full) == (10, 3, 200)
    game.step(50)
    assert game.populations["goat"] == 3


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"mind.pss": 9}, "mind.pss is not a key. Did you mean mind.ps"),
        ({"minds.ps": 9}, "Did you mean mind?"),
        ({"ps": 9}, "ps is not a key"),
        ({"species.wolf.cuont": 9}, "Did you mean species.wolf.count"),
        ({"species.wlof.count": 9}, "'wlof' is not one of this scenario's species"),
        ({"mind.ps": 0}, "mind.ps = 0: it must be at least 2 and at most 4,096"),
        ({"mind.ps": "many"}, "mind.ps = 'many': it must be a valid integer"),
        ({"mind.f": True}, "mind.f = True: it must be a number"),
        ({"deva.bot": "wise", "deva.store": 0}, "no vidyas to give"),
        (["mind.ps=3"], "Settings map dotted keys"),
        ({"mind.ps.x": 1}, "mind.ps is a value"),
        ({"mind": 1}, "mind = 1: it must be a table"),
        ({"mind.mode": "smart"}, "'situation', 'exact'"),
        ({"mind.mutation": float("nan")}, "mind.mutation = nan"),
        ({"body.lifespan": float("nan")}, "body.lifespan = nan"),
        ({"world.width": 10**6}, "at most 2,048"),
        ({"clans.count": 1000, "clans.size": 1000}, "the limit is 20,000"),
        ({"mind.memory": 65536, "mind.ps": 4096}, "the limit is 1 GiB"),
        ({"body.start": 500}, "body.start must be at most body.full"),
        ({"species.wolf.hunts": ["wolf"]}, "species.wolf.hunts: 'wolf' must be one of"),
        ({"species.sheep": False}, "species.wolf.hunts: 'sheep' must be one of"),
        ({"species.wolf.start_energy": [9, "x"]}, "species.wolf.start_energy"),
        ({"kinds.fruit_tree.spent": "grazed_grass"}, "must agree on `blocks`"),
        ({"kinds.rock.symbol": "F"}, "'F' stands for two things"),
        ({"kinds.sea": False}, "kinds.sea is missing"),
        ({"world.map": "1.. .."}, "Row 2 of world.map has 2 cells"),
        ({"world.map": "1.?"}, "Row 1 of world.map has '?'"),
        ({"world.map": "1.3"}, "no Jiva of clan 2"),
        ({"world.map": "1..", "species.wolf.count": 3}, "species.wolf.count has no effect"),
        ({"world.map": "1..", "kinds.rock.ridges": 3}, "kinds.rock.ridges has no effect"),
        ({"seasons.cont": 2}, "Did you mean seasons.count"),
        ({"seasons.count": 15}, "the number of hardships that have no `first`"),
        ({"seasons.count": 0}, "To have no hardships, set hardships = false"),
        ({"seasons.harshness": 1}, "seasons.harshness = 1: it must be a list"),
        ({"seasons.harshness": [1, 2, 3]}, "too many items, and takes at most 2"),
        ({"seasons.harshness": [1, 40]}, "wolves.pack_size times seasons.harshness must be"),
        (
            {"seasons.harshness": [2, 2], "hardships.winter.harm": 6e5},
            "winter.harm times seasons.harshness must be at most 1,000,000",
        ),
        (
            {"seasons.harshness": [2, 2], "hardships.drought.drain.hydration": 6e5},
            "drought.drain.hydration times seasons.harshness must be at most 1,000,000",
        ),
        ({"seasons.distance": [9, 2]}, "must be [least, most]"),
        ({"hardships": False, "seasons.first": 9}, "this scenario has no seasons"),
        ({"hardships.drought.times": 3}, "hardships.drought.times has no effect"),
        ({"hardships.long_drought.first": 900}, "It belongs to the scenario `classic`"),
        ({"hardships.wolves.pack": "bear"}, "hardships.wolves.pack: 'bear' must be one of"),
        ({"secrets.cactos.verb": "eat"}, "'cactos' is not one of this scenario's secrets"),
        ({"secrets.cactus.answers": "flood"}, "secrets.cactus.answers: 'flood' must be one of"),
        ({"kinds.spiny_cactus.label": "x"}, "whose keys are under secrets.cactus"),
        ({"kinds": {"sprout": {"count": 3}}}, "'sprout' stands where a secret has yet to appear"),
        ({"secrets.cactus.always": True, "kinds.rock.lookalike": "spiny_cactus"}, "split the pair"),
        ({"world.land": 1, "world.lake": 1}, "0 open cells, too few for 3 clans"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(VidyaError) as caught:
        Game.new("island", settings=settings)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        (b"", 'start the file with: extends = "island"'),
        (b"mind.ps = = 3", "not valid TOML.*\n +mind.ps = = 3"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (b'extends = "isle"', "choose from .*island"),
    ],
)
def test_a_bad_file_is_named(content, message, tmp_path):
    path = tmp_path / "mine.toml"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(VidyaError, match=message):
        load_scenario(path)


@pytest.mark.parametrize("call", [lambda: Game.new(seed=-1), lambda: Game.new().step(1.5)])
def test_a_bad_number_is_named(call):
    with pytest.raises(VidyaError, match="must be a whole number"):
        call()
