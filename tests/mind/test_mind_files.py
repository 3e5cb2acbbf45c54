from pathlib import Path

import pytest
from worlds import drawn, set_needs

from vidya import Game, VidyaError
from vidya.game.names import jiva_name
from vidya.mind.situation import KIND_SHIFT
from vidya.mind.state import FIRST_NAMED, NAMED, Source
from vidya.mind.storage.file_format import load_mind


@pytest.fixture(scope="module")
def teacher():
    game = Game.new("paper", 1)
    game.step(6000)
    return game


def foci(mind):
    return [mind.kinds[kind - 1] if kind else None for kind in mind.gas.keys >> KIND_SHIFT]


def individuals(mind):
    """The first of each population: an offset's gene, a landmark's kind, or "place"."""
    names = [*mind.kinds, *["place"] * NAMED]
    genes = mind.gas.genes[:, :8].ravel().tolist()
    return [gene if gene < FIRST_NAMED else names[gene - FIRST_NAMED] for gene in genes]


def test_places_come_along_only_to_the_same_world(teacher):
    def places(source, seed, settings=None):
        heir = Game.new(source, seed, settings, luck=9, mind=teacher.export_mind())
        return [find.cell for find in heir.finds(0) if find.form == "place"]

    assert len(places("paper", 1, {"mind.f": 3})) > 5
    assert places("paper", 2) == places("island", 1) == []
    assert places("paper", 1, {"kinds.fruit_tree.count": 20}) == []


def test_a_mind_of_format_1_brings_its_beliefs_and_the_champions_that_were_its_focus():
    game = Game.new("paper", 5, mind=Path(__file__).parents[1] / "formats" / "1-veteran.mind")
    habits = {(habit.need, habit.focus): habit.champion.kind for habit in game.habits(0)}
    assert (habits["hydration", "lake"], habits["energy", "fruit_tree"]) == ("lake", "fruit_tree")
    assert game.beliefs(0)["fruit_tree"].evidence == 6
    game.step()
    assert "lake" in {each.kind for each in game.decision(0).named.values()}


def test_on_its_own_island_a_mind_comes_back_whole(teacher, tmp_path):
    teacher.save_mind(tmp_path / "asha.mind")
    heir = Game.new("paper", 1, mind=tmp_path / "asha.mind")
    assert heir.beliefs(0) == teacher.beliefs(0)
    for carried, original in zip(heir.export_mind().gas, teacher.export_mind().gas, strict=True):
        assert carried.tolist() == original.tolist()
    blank = Game.new("paper", 1)
    for game in (heir, blank):
        game.step(600)
    clans = heir.state.life.clans[0], blank.state.life.clans[0]
    new_to_heir, new_to_blank = (clan.decisions - clan.revisits for clan in clans)
    assert new_to_heir < new_to_blank / 2


@pytest.mark.parametrize(
    "settings", [{"mind.ps": 8}, {"mind.ps": 200, "senses.sight": 30}, {"senses.sight": 3}]
)
def test_a_mind_works_under_another_ps_sight_and_list_of_kinds(settings, teacher):
    mind = teacher.export_mind()
    heir = Game.new("island", 2, settings | {"kinds.palm": False}, mind=mind)
    for founder in heir.jivas(clan=0):
        carried = heir.export_mind(founder.id)
        was, now = individuals(mind), individuals(carried)
        assert all(old in (new, "place") for old, new in zip(was, now, strict=True))
        assert ("place" in was, "place" in now) == (True, False)
        assert {find.form for find in heir.finds(founder.id)} == {"landmark"}
        assert foci(carried) == foci(mind)
    assert heir.beliefs(0)["fruit_tree"] == teacher.beliefs(0)["fruit_tree"]
    assert heir.beliefs(0)["plain_berries"].source == Source.INSTINCT
    assert len(heir.export_mind(heir.jivas(clan=1)[0].id).gas.keys) == 0
    heir.step(300)
    assert heir.state.life.clans[0].revisits > 0


def test_gas_about_a_species_that_is_not_there_or_beyond_memory_are_left_out(teacher):
    mind = teacher.export_mind()
    no_sheep = {"species.sheep": False, "species.wolf.hunts": [], "species.fox.hunts": []}
    carried = Game.new("paper", 2, no_sheep, mind=mind).export_mind()
    assert foci(carried) == [focus for focus in foci(mind) if focus != "sheep"] != foci(mind)
    forgetful = Game.new("paper", 2, {"mind.memory": 5}, mind=mind).export_mind()
    assert forgetful.gas.keys.tolist() == mind.gas.keys[-5:].tolist()


def test_the_most_experienced_is_exported_living_or_dead_and_through_a_save(tmp_path):
    game = drawn("1.F.1.o 2......", {"clans.breed": True, "clans.birth_gap": 5000}, energy=50)
    game.step(300)
    set_needs(game, 0, vitality=0)
    game.step(300)
    assert game.export_mind().name == jiva_name(game.scenario, 1)
    elder = game.export_mind(1)
    set_needs(game, 1, vitality=0)
    game.step(300)
    game.save(tmp_path / "gone.vidya")
    Game.load(tmp_path / "gone.vidya").save_mind(tmp_path / "elder.mind")
    kept = load_mind(tmp_path / "elder.mind")
    assert (game.jivas(clan=0), kept.name) == ([], elder.name)
    assert kept.gas.genes.tolist() == elder.gas.genes.tolist()
    assert kept.beliefs.tobytes() == elder.beliefs.tobytes()


def test_a_game_with_no_jivas_neither_gives_nor_takes_a_mind(teacher):
    with pytest.raises(VidyaError, match="no Jivas"):
        Game.new("wolf-sheep").export_mind()
    with pytest.raises(VidyaError, match="no Jivas"):
        Game.new("wolf-sheep", mind=teacher.export_mind())
