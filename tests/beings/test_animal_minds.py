"""Each animal mind's choices and breeding, on its own kernels."""

import itertools
import random
from collections import Counter

import numpy as np
import pytest
from worlds import drawn, plain, step_until, still

from vidya.beings.animals.minds import courage, markov, rulebooks
from vidya.beings.animals.minds.state import (
    FACTS,
    MAX_CONDITIONS,
    MAX_RULES,
    STATES,
    WEIGHTS,
    AnimalMind,
    AnimalMindRules,
    Deed,
    Fact,
    Gene,
    Register,
    Rulebook,
)
from vidya.beings.animals.minds.weighted_choice import lot_of
from vidya.beings.state import Doing
from vidya.core.jit import entry
from vidya.core.records import fill
from vidya.core.rng import Stream
from vidya.game.evolution.minds import mind_of
from vidya.game.fauna import find_animal

mate, cross, mutate = map(entry, (markov.mate, rulebooks.cross, rulebooks.mutate))


def gene(*weights):
    one = Gene.one()
    one.weights[: len(weights)] = weights
    return one


def nature_with(actions):
    species_mind = AnimalMindRules.one(action_count=len(actions), genome_length=len(actions) ** 2)
    species_mind.actions[: len(actions)] = actions
    return fill(species_mind, facts=range(FACTS), fact_count=FACTS)


def book_of(*rules):
    book = Rulebook.one()
    for rule in rules:
        rulebooks.add_rule(book, *rule)
    return book


def rules_in(book):
    return [tuple(rule) for rule in book.rules[: book.count].tolist()]


def test_the_papers_guard_attacks_with_weight_six_tenths_and_flees_with_seven():
    """Its sensors are health, then the game's start, the alarm and the player in sight."""
    attack, sound_alarm, evade = gene(0, 3, 0, 0.3), gene(0, 0, 0, -1, 1), gene(1, -3)
    alarm, seen = 0b010, 0b100
    assert markov.odds_of(attack, 0.1, alarm) == pytest.approx(0.6)
    assert markov.odds_of(evade, 0.1, alarm) == pytest.approx(0.7)
    assert markov.odds_of(sound_alarm, 0.1, seen) == 1
    assert markov.odds_of(sound_alarm, 0.1, alarm) == markov.odds_of(evade, 1, 0) == 0


def children_of(averaging, chance=0.0, count=300):
    """The parents' weights are all 1 and all 3."""
    species_mind, stream, genes = nature_with(range(3)), Stream.one(state=1), Gene.rows(27)
    fill(species_mind.markov, averaging=averaging, drift=0.5)
    fill(genes, chance=chance, step=0.25)
    genes["weights"][:9], genes["weights"][9:18] = 1, 3
    children = []
    for _ in range(count):
        mate(stream, species_mind, genes, 0, 1, 2)
        children.append(genes[18:].copy())
    return np.array(children)


def test_mating_averages_chromosomes_or_takes_whole_genes_from_either_parent():
    assert np.all(children_of(1)["weights"] == 2)
    crossed = children_of(0)["weights"]
    assert np.all(crossed == crossed[..., :1])
    assert set(crossed.flat) == {1, 3}
    assert crossed.mean(axis=(0, 2)) == pytest.approx(2, abs=0.2)
    averaged = (children_of(0.5)["weights"] == 2).reshape(-1, 3 * WEIGHTS)
    assert np.all(averaged == averaged[:, :1])
    assert averaged.mean() == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("chance", [0.02, 0.5])
def test_each_number_mutates_with_its_genes_chance_and_so_do_the_chance_and_the_size(chance):
    children = children_of(1, chance, 2000)
    changes = children["weights"] - 2
    assert (changes != 0).mean(axis=(0, 1)) == pytest.approx(chance, rel=0.2)
    assert 0.24 < abs(changes).max() <= 0.25
    assert np.mean(children["chance"] != np.float32(chance)) == pytest.approx(chance, rel=0.2)
    assert np.mean(children["step"] != 0.25) == pytest.approx(chance, rel=0.2)


def test_parents_with_conditions_a_b_and_b_a_never_give_a_duplicate():
    a, b, stream, seen = 0, 1, Stream.one(state=1), set()
    for _ in range(100):
        child = book_of((a, Doing.HUNT, 9), (b, Doing.GRAZE, 1))
        cross(stream, child, book_of((b, Doing.FLEE, 9), (a, Doing.REST, 1)))
        assert [(rule[0], rule[2]) for rule in rules_in(child)] == [(a, 9), (b, 1)]
        seen.add(tuple(rule[1] for rule in rules_in(child)))
    assert seen == set(itertools.product([Doing.HUNT, Doing.REST], [Doing.GRAZE, Doing.FLEE]))


def test_unmatched_rules_come_only_from_the_fitter_parent_and_count_toward_distance():
    fitter, weaker = book_of((0, 1, 5), (2, 1, 5)), book_of((1, 4, 5), (2, 4, 5), (3, 4, 5))
    assert rulebooks.distance(fitter, weaker, 0.5) == (3 + 0.5) / 3
    assert rulebooks.distance(fitter, fitter, 0.5) == 0
    cross(Stream.one(), fitter, weaker)
    assert [rule[0] for rule in rules_in(fitter)] == [0, 2]


@pytest.mark.parametrize(
    ("mutation", "lengths", "fields"),
    [
        ("add", {3, 4}, set()),
        ("remove", {2}, set()),
        ("change_action", {3}, {1}),
        ("change_priority", {3}, {2}),
    ],
)
def test_each_of_the_four_mutations(mutation, lengths, fields):
    species_mind, stream, register = nature_with(range(5)), Stream.one(), Register.one()
    species_mind.rules[mutation], changed, counts = 1, set(), set()
    before = {rulebooks.condition_id(register, asks, 0): (1, 50) for asks in range(3)}
    for _ in range(100):
        book = book_of(*((condition, *rest) for condition, rest in before.items()))
        mutate(stream, species_mind, register, book)
        counts.add(book.count)
        kept = [rule for rule in rules_in(book) if rule[0] in before]
        changed |= {at for rule in kept for at in (1, 2) if rule[at] != before[rule[0]][at - 1]}
    assert (counts, changed) == (lengths, fields)


def test_long_mutation_keeps_books_legal_and_gives_each_condition_one_id():
    species_mind, stream = nature_with(range(5)), Stream.one()
    register, book = Register.one(), book_of()
    fill(species_mind.rules, add=1, remove=0.7, change_action=0.5, change_priority=0.5)
    for _ in range(10_000):
        mutate(stream, species_mind, register, book)
        conditions = book.rules["condition"][: book.count].tolist()
        assert conditions == sorted(set(conditions))
        assert book.count <= MAX_RULES
    known = list(zip(register.asks.tolist(), register.wants.tolist(), strict=True))
    grammar = 1 + 2 * FACTS + 2 * FACTS * (FACTS - 1)
    assert len(set(known[: register.count])) == register.count == grammar < MAX_CONDITIONS


def lots_drawn(species_mind, boldness, useful):
    odds = np.zeros(STATES)
    courage.weigh_actions(species_mind, AnimalMind.one(courage=boldness), useful, odds)
    lucks = [*np.linspace(0, 1, 66, endpoint=False), np.nextafter(1, 0)]
    return Counter(
        Doing(species_mind.actions[lot_of(odds, species_mind.action_count, luck)]) for luck in lucks
    )


def test_a_masked_action_is_never_drawn():
    species_mind, rng = (
        nature_with([doing for doing in Doing if doing != Doing.EAT]),
        random.Random(1),
    )
    fill(species_mind.courage, strike=33, move=33)
    needs = {
        Doing.GRAZE: Fact.FOOD,
        Doing.HUNT: Fact.PREY,
        Doing.DRINK: Fact.THIRSTY,
        Doing.FOLLOW: Fact.STRAYED,
        Doing.LURK: Fact.HAUNT,
    }
    for facts in rng.sample(range(1 << FACTS), 60):
        drawn_ = lots_drawn(
            species_mind, rng.uniform(-20, 20), courage.useful_actions(facts, 3, False)
        )
        assert set(drawn_) == {Doing.WANDER} | {do for do in needs if facts >> needs[do] & 1}


def test_more_courage_means_more_striking_less_moving_and_a_smaller_zone():
    species_mind = nature_with([Doing.WANDER, Doing.HUNT])
    rules = fill(species_mind.courage, strike=33, move=33, most=30, least_zone=2)
    strikes = [
        lots_drawn(species_mind, boldness, -1)[Doing.HUNT] for boldness in (-29.5, 0.5, 29.5)
    ]
    assert strikes == [4, 34, 63]
    assert [courage.zone_of(rules, 6, boldness) for boldness in (-30, 0, 30)] == [6, 4, 2]


FOX = {"mind": "courage", "start_energy": [60, 60], "guard": 1, "wound": 5, "burn": 0}


def fox_and_wolf(wolf_at, settings=None, **fox):
    settings = {f"species.fox.{key}": value for key, value in (FOX | fox).items()} | settings
    return drawn(plain(15, {(0, 0): "x", wolf_at: "w"}), settings)


@pytest.mark.parametrize(("wolf_at", "dodges"), [((2, 0), True), ((-2, 0), True), ((4, 0), False)])
def test_a_fox_dodges_away_from_a_threat_only_inside_its_zone(wolf_at, dodges):
    game = fox_and_wolf(wolf_at, still("wolf"), pace=1)
    game.step()
    mind = mind_of(game, "fox", 1)
    assert Fact.THREAT in mind.facts
    assert (mind.choice == Doing.FLEE) == dodges
    assert not dodges or find_animal(game, "fox", 1).cell == (7 - wolf_at[0] // 2, 7)


def test_courage_falls_when_hurt_and_rises_otherwise():
    hungry = {"species.wolf.start_energy": [20, 20], "species.wolf.run_pace": 1}
    game = fox_and_wolf((6, 0), hungry, courage={"fall": 7})
    changes, before = set(), mind_of(game, "fox", 1)
    while before.deeds[Deed.WOUNDS] < 2:
        turns = before.deeds[Deed.TURNS]
        assert step_until(game, lambda n=turns: mind_of(game, "fox", 1).deeds[Deed.TURNS] > n, 50)
        mind = mind_of(game, "fox", 1)
        changes.add((Fact.HURT in mind.facts, mind.courage - before.courage))
        before = mind
    assert changes == {(True, -7), (False, 1)}
    assert find_animal(game, "fox", 1).energy == 50


def test_the_first_rule_that_holds_is_obeyed_and_with_none_it_rests():
    rules = [
        "if thirsty then drink",
        "if threat and not threat_close then lurk",
        "if threat then flee",
    ]
    for wolf_at, fired, choice in (
        ((4, 0), 1, "LURK"),
        ((2, 0), 2, "FLEE"),
        ((7, 0), None, "REST"),
    ):
        game = fox_and_wolf(
            wolf_at, still("wolf"), mind="rules", rules={"genomes": [rules]}, pace=1
        )
        game.step()
        mind = mind_of(game, "fox", 1)
        assert (list(map(str, mind.rules)), mind.fired, mind.choice.name) == (rules, fired, choice)


def test_a_markov_animal_changes_state_with_the_odds_that_it_shows():
    genome = {"wander": {"rest": {"base": 1}, "wander": {"base": 3}, "hunt": {"base": -9}}}
    game = fox_and_wolf(
        (7, 0), still("wolf"), mind="markov", markov={"genomes": [genome]}, pace=1, sight=1
    )
    odds = mind_of(game, "fox", 1).odds
    assert {state.name: odds[state] for state in odds if odds[state]} == {
        "WANDER": 0.75,
        "REST": 0.25,
    }
    states = []
    for _ in range(1500):
        game.step()
        states.append(find_animal(game, "fox", 1).doing)
    changes = Counter(itertools.pairwise(states))
    assert changes[Doing.WANDER, Doing.REST] / states.count(Doing.WANDER) == pytest.approx(
        0.25, abs=0.04
    )
    assert changes[Doing.REST, Doing.REST] == 0
