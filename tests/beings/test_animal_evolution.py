"""Animals with minds in whole games: selection, cultures, saves and files of genomes."""

import numpy as np
import pytest
from sweeps import rows_of

from vidya import Game, VidyaError
from vidya.beings.animals.minds.state import MAX_THINKERS, Deed
from vidya.game.evolution.cultures import (
    Way,
    culture_history,
    cultures_of,
    generation_of,
    habits_of,
)
from vidya.game.evolution.genomes import export_genomes, save_genomes
from vidya.game.evolution.minds import mean_score, mind_of
from vidya.game.fauna import animals_near

MINDS = ("markov", "rules", "courage")
FROZEN = dict.fromkeys(("add", "remove", "change_action", "change_priority"), 0)
HUNTER, GRAZER, SLEEPER = ["if prey then hunt"], ["if food then graze"], ["always rest"]


def everyone(mind, *species):
    return {f"species.{name}.mind": mind for name in species}


@pytest.mark.parametrize("mind", MINDS)
def test_the_islands_species_live_on_with_any_mind(mind):
    game = Game.new("sandbox", 1, everyone(mind, "sheep", "cow", "wolf", "fox"))
    game.step(6000)
    assert min(game.populations.values()) >= 3
    assert game.jivas()


@pytest.mark.parametrize("mind", MINDS)
def test_blind_species_feed_and_a_save_among_growing_arrays_changes_nothing(mind, tmp_path):
    settings = everyone(mind, "sheep", "wolf") | {"world.width": 24, "world.height": 24}
    settings |= {"species.sheep.count": 20, "species.wolf.count": 0, "species.wolf.least": 2}
    whole, halved = (Game.new("wolf-sheep", 2, settings) for _ in range(2))
    room = whole.state.life.animals.shape[1]
    whole.step(60)
    halved.step(25)
    halved.save(tmp_path / "half.vidya")
    halved = Game.load(tmp_path / "half.vidya")
    halved.step(35)
    assert whole.state.life.animals.shape[1] > room
    assert halved.digest == whole.digest


@pytest.mark.parametrize(
    ("name", "species", "settings"),
    [
        ("bugs", "bug", {}),
        ("bugs", "bug", {"species.bug.markov.selection": "top_ten"}),
        ("cultures", "predator", {}),
    ],
)
def test_evolved_animals_outscore_their_founders_in_a_fresh_world(name, species, settings):
    game, scores = Game.new(name, 1, settings), []
    row = game.scenario.species[species]
    for ticks in (0, 30_000):
        game.step(ticks)
        keys = {"least": 0, "breed_chance": 0, row.mind: {"genomes": export_genomes(game, species)}}
        trials = [Game.new(name, seed, {f"species.{species}": keys}) for seed in range(2, 8)]
        for trial in trials:
            trial.step(int(row.lifespan))
        scores.append(sum(mean_score(trial, species) for trial in trials))
    assert scores[1] > (1.5 if name == "cultures" else 1.06) * scores[0]


def test_only_the_top_ten_of_a_batch_breed():
    """Each founder's genome is marked, never mutates, and scores by how seldom it rests."""
    genomes = [{"any": {"wander": {"base": 1}, "rest": {"base": n / 8}}} for n in range(40)]
    markov = {"selection": "top_ten", "chance": 0, "genomes": genomes}
    score = {"steps": 1, "turns": 0, "burnt": 0}
    keys = {"mind": "markov", "markov": markov, "count": 40, "least": 40, "batch": 40}
    game = Game.new("cultures", 1, {"species.predator": keys | {"score": score}})
    while generation_of(game, "predator") == 0:
        game.step()
    animal_minds, length = (
        game.state.animal_minds,
        game.state.animal_minds.mind_rules[1].genome_length,
    )
    scores = animal_minds.seats[1]["score"][1:41]
    marks = animal_minds.genes[1]["weights"][length + 1 : 41 * length : length, 0]
    best = set(marks[scores >= np.sort(scores)[-10]].tolist())
    game.step(170)
    young = [genome["wander"]["rest"].get("base", 0) for genome in export_genomes(game, "predator")]
    assert set(young[:8]) <= best < set(marks.tolist())


def cultures_from(genomes, seed=1, **rules):
    rules = FROZEN | {"genomes": genomes} | rules
    game = Game.new("cultures", seed, {"species.predator.rules": rules})
    game.step(12_000)
    return game, {str(each.rules[0]): each for each in cultures_of(game, "predator")}


def test_shared_fitness_lets_a_rare_culture_grow_and_a_useless_one_die():
    game, cultures = cultures_from([HUNTER] * 14 + [GRAZER, SLEEPER])
    assert set(cultures) == {*HUNTER, *GRAZER}
    assert cultures[GRAZER[0]].members > 15
    assert (cultures[HUNTER[0]].habits.meat, cultures[GRAZER[0]].habits.way) == (1, Way.VEGETARIANS)
    history = culture_history(game, "predator")
    assert [(counts[0], counts[-1] > 0) for counts in history.values()] == [(70, 1), (5, 1), (5, 0)]
    assert sum(history.values()).tolist() == game.census()["predator"]


def test_mating_stays_within_a_culture_unless_speciation_is_off():
    parents = [
        ["if prey then hunt", "if food then graze"],
        ["if prey then wander", "if food then lurk"],
    ]

    def books(speciation):
        rules = FROZEN | {"genomes": parents, "speciation": speciation, "cull": 0, "survivors": 1}
        game = Game.new("cultures", 1, {"species.predator.rules": rules})
        game.step(700)
        return {tuple(book) for book in export_genomes(game, "predator")}

    assert books(True) == set(map(tuple, parents)) < books(False)


@pytest.mark.parametrize(
    ("way", "deeds"),
    [
        (Way.ROAMERS, {"steps": 90, "caught": 200}),
        (Way.WAITERS, {"steps": 30, "haunting": 70, "caught": 200}),
        (Way.AMBUSHERS, {"steps": 30, "caught": 200}),
        (Way.VEGETARIANS, {"grazed": 180, "caught": 20}),
        (Way.OMNIVORES, {"grazed": 120, "caught": 80}),
        (Way.IDLERS, {"caught": 10}),
    ],
)
def test_a_way_of_life_is_told_from_deeds(way, deeds):
    deeds = {"turns": 100, "burnt": 100} | deeds
    assert habits_of(np.array([deeds.get(deed.name.lower(), 0) for deed in Deed])).way == way


def test_plants_stay_rooted_and_scatter_their_seed():
    game = Game.new("bugs", 1, {"species.bug": {"count": 0, "least": 0}, "species.plant.least": 0})
    before = {plant.id: plant.cell for plant in animals_near(game, "plant", (0, 0), 99, 999)}
    game.step(300)
    after = {plant.id: plant.cell for plant in animals_near(game, "plant", (0, 0), 99, 999)}
    assert {after[plant] == before[plant] for plant in before.keys() & after} == {True}
    assert set(after.values()) - set(before.values())


@pytest.mark.parametrize("mind", ["markov", "rules"])
@pytest.mark.parametrize("count", [0, 3])
def test_an_animal_that_a_brush_sets_down_has_a_mind(mind, count):
    game = Game.new("sandbox", 1, {"species.fox": {"mind": mind, "count": count}})
    game.paint("fox", game.jiva(0).cell)
    founded = Game.new("sandbox", 1, {"species.fox.mind": mind})
    assert export_genomes(game, "fox")[0] == export_genomes(founded, "fox")[0]
    assert mind_of(game, "fox", game.state.life.clock.next_animal - 1).deeds[Deed.TURNS] == 0


@pytest.mark.parametrize(("name", "species"), [("bugs", "bug"), ("cultures", "predator")])
def test_genomes_pass_through_a_file_unchanged_and_a_save_does_without_it(name, species, tmp_path):
    game = Game.new(name, 1)
    game.step(3000)
    save_genomes(game, species, tmp_path / "kept.genomes")
    genomes, mind = export_genomes(game, species), game.scenario.species[species].mind
    (tmp_path / "heirs.toml").write_text(
        f'extends = "{name}"\n[species.{species}]\ncount = {len(genomes)}\n'
        f'{mind}.genomes = "kept.genomes"'
    )
    heirs = Game.new(tmp_path / "heirs.toml", 2)
    assert export_genomes(heirs, species) == genomes[::-1]
    heirs.save(tmp_path / "heirs.vidya")
    (tmp_path / "kept.genomes").unlink()
    assert Game.load(tmp_path / "heirs.vidya").digest == heirs.digest


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"mind": "markof"}, "'reactive', 'markov', 'rules' or 'courage'"),
        ({"markov.chanse": 1}, "Did you mean species.bug.markov.chance"),
        ({"count": MAX_THINKERS + 1}, "the limit with the markov mind is 10,000"),
        ({"markov.genomes": [{"any": {"fly": {}}}]}, "genomes.0.any: 'fly' must be one of wander"),
        ({"markov.genomes": [{"any": {"hunt": {"pray": 1}}}]}, "'pray' must be one of base"),
        ({"markov.genomes": [{"any": {"hunt": {"base": float("nan")}}}]}, "hunt.base = nan"),
        ({"markov.genomes": [{"any": {"hunt": {"chance": 2}}}]}, "chance must be from 0 to 1"),
        ({"rules.genomes": [["hunt"]]}, "'hunt' is not a rule"),
        ({"rules.genomes": [["always seek"]]}, "'seek' must be one of wander"),
        ({"rules.genomes": [["if rain then hunt"]]}, "'rain' must be one of hungry"),
        ({"rules.genomes": [["if prey and food and hurt then hunt"]]}, "at most 2 different facts"),
        ({"rules.genomes": [["always hunt", "always rest"]]}, "repeats an earlier condition"),
        ({"rules.genomes": "none.genomes"}, "Cannot read none.genomes"),
        ({"rules.genomes": "game.vidya"}, "ends in .genomes"),
        ({"haunts": ["oak"]}, "species.bug.haunts: 'oak' must be one of"),
    ],
)
def test_a_bad_key_of_a_mind_is_named(keys, message):
    with pytest.raises(VidyaError, match=message):
        Game.new("bugs", settings={f"species.bug.{key}": value for key, value in keys.items()})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must hold the key `mind`"),
        ('mind = "rules"\ngenomes = [["always rest"]]', "for the mind 'rules', not 'markov'"),
        ('mind = "markov"\ngenomes = []', "holds no genomes"),
        ('mind = "markov"\n[[genomes]]\nany.hunt = { base = ', "not valid TOML"),
    ],
)
def test_a_bad_file_of_genomes_is_named(text, message, tmp_path):
    (tmp_path / "bad.genomes").write_text(text)
    with pytest.raises(VidyaError, match=f"bad.genomes.*{message}"):
        Game.new("bugs", settings={"species.bug.markov.genomes": tmp_path / "bad.genomes"})


def test_what_cannot_be_exported_or_changed_in_a_save_is_refused(tmp_path):
    game = Game.new("bugs", 1, {"species.bug.count": 0})
    game.save(tmp_path / "bugs.vidya")
    for call, message in (
        (lambda: save_genomes(game, "plant", tmp_path / "bugs.vidya"), "must end in .genomes"),
        (lambda: export_genomes(game, "bug"), "No bug is alive"),
        (lambda: cultures_of(game, "bug"), "is markov, and this needs rules"),
        (lambda: Game.load(tmp_path / "bugs.vidya", {"species.bug.mind": "rules"}), "is fixed"),
        (lambda: Game.load(tmp_path / "bugs.vidya", {"species.bug.herds": False}), "the states of"),
    ):
        with pytest.raises(VidyaError, match=message):
            call()


def test_genomes_go_from_a_run_into_a_sweep_of_minds(vidya, tmp_path):
    assert vidya("run bugs --ticks 500 --export-genomes bug=kept.genomes")[0] == 0
    assert vidya("run island --export-genomes wolf=kept.genomes")[0] == 2
    status, _, _ = vidya(
        "sweep bugs --ticks 300 --runs 2 --jobs 1 --out out"
        " --set species.bug.markov.genomes=kept.genomes"
        " --vary species.bug.mind=reactive,markov,rules,courage"
    )
    rows = rows_of(tmp_path / "out" / "runs.csv")
    assert status == 0
    assert {row["species.bug.mind"] for row in rows} == {"reactive", *MINDS}
    assert len({row["digest"] for row in rows}) == 8
