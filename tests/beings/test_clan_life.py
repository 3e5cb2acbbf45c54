import numpy as np
import pytest
from worlds import EXHAUSTIVE, NO_DRAIN, champions, drawn, happened, set_needs, step_until, still

from vidya import Game
from vidya.beings.events import Happening
from vidya.mind.state import Source

FERTILE = NO_DRAIN | {
    "clans.breed": True,
    "clans.birth_gap": 100,
    "clans.max_size": 3,
    "clans.birth_cost": 5,
}


@pytest.mark.parametrize(
    ("picture", "needs", "births"),
    [
        ("11.", {}, 1),
        ("11.", {"energy": 50}, 0),
        ("12.", {}, 0),
        ("1..", {}, 0),
        ("1#######1", {}, 0),
    ],
)
def test_two_well_fed_clan_mates_who_meet_have_a_child_up_to_the_cap(picture, needs, births):
    game = drawn(picture, FERTILE, **needs)
    game.step(1000)
    assert len(happened(game, Happening.BORN)) == births
    assert len({jiva.name for jiva in game.jivas()}) == len(game.jivas())


def test_a_child_grows_up_before_it_has_children():
    game = drawn(
        "11.", FERTILE | {"clans.max_size": 4, "clans.adult_age": 500, "clans.well_fed": 0.1}
    )
    assert step_until(game, lambda: game.is_alive(2), 200)
    set_needs(game, 1, vitality=0)
    assert step_until(game, lambda: game.is_alive(3), 700)
    assert game.jiva(2).age >= 500


def test_a_child_inherits_the_gas_and_beliefs_of_both_parents():
    game = drawn(
        "p1....1o .....F..",
        FERTILE | {"clans.share_beliefs": False, "clans.birth_gap": 400, "clans.well_fed": 0.1},
        energy=40,
        hydration=40,
    )
    assert step_until(game, lambda: game.is_alive(2), 500)
    mother, father, child = (champions(game, jiva) for jiva in range(3))
    assert set(child) == set(mother) | set(father) > set(mother)
    for kind, belief in game.beliefs(2).items():
        known = any(game.beliefs(parent)[kind].evidence for parent in (0, 1))
        assert belief.source == (Source.KIN if known else Source.INSTINCT)
    assert game.beliefs(2)["spotted_berries"].effect[0] < 0


@pytest.mark.parametrize(("neighbour", "learns"), [("1", True), ("2", False)])
def test_beliefs_pass_to_clan_mates_only_and_remember_their_source(neighbour, learns):
    game = drawn(f"p1#{neighbour}", EXHAUSTIVE, energy=40)
    game.step(100)
    assert game.beliefs(0)["spotted_berries"].source == Source.EXPERIENCE
    heard = game.beliefs(1)["spotted_berries"]
    assert (heard.source, heard.teller) == ((Source.KIN, 0) if learns else (Source.INSTINCT, None))
    assert (heard.effect[0] < 0) == learns
    assert len(happened(game, Happening.TAUGHT)) == learns


@pytest.mark.parametrize(("picture", "energies"), [("11", [80, 30]), ("12", [100, 10])])
def test_food_is_shared_with_hungry_kin_only(picture, energies):
    game = drawn(picture, NO_DRAIN)
    set_needs(game, 1, energy=10)
    game.step(100)
    assert [jiva.energy for jiva in game.jivas()] == energies


def test_jivas_hunt_better_together():
    def kills(picture):
        settings = still("cow") | EXHAUSTIVE | {"species.cow.wary_below": 0}
        scenario, total = drawn(picture, settings).scenario, 0
        for seed in range(150):
            game = Game(scenario, seed)
            set_needs(game, 0, energy=35)
            game.step(2)
            total += len(happened(game, Happening.KILLED))
        return total

    assert kills("c1#111") > 2 * kills("c1#222") > 0


def test_kin_follow_a_jiva_that_was_sent_somewhere():
    def easting(following):
        picture = "\n".join(["." * 120] * 4 + ["." * 50 + "11" + "." * 68] + ["." * 120] * 4)
        ends = []
        for seed in range(12):
            game = drawn(picture, {"clans.following": following, "clans.meeting_range": 15}, seed)
            game.give_vidya(0, (64, 4))
            game.step(200)
            ends.append(game.jiva(1).cell[0] - 51)
        return np.mean(ends)

    assert easting(0.7) > easting(0) + 20
