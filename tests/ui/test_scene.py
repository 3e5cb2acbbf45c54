"""The map alone: what its pixels tell about the game, and what a point on it picks."""

import itertools

import numpy as np
import pytest
from scipy import ndimage
from window_driver import SPRING, drawn_game

from vidya import Game
from vidya.ui.art import render
from vidya.ui.paint.box import Box
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.play.play import Play
from vidya.ui.scene.sprites.figures import CELL_X, CELL_Y, SPRITE
from vidya.ui.scene.sprites.ids import sprite_number
from vidya.world.terrain import Ground

SIZE = (400, 300)
STILL = {"body__pace": 1000, "body__start": 60}
GROVE = """
    ...............
    ...............
    .....1......o..
    ....TTT........
    ...............
    .........s.....
    ..F............
    ...........w...
    ...............
"""
SHORE = "\n".join(["....1...~~~~...", *["........~~~~..."] * 8])


class View:
    def __init__(self, window, game, zoom=20, landscape=None):
        from vidya.ui.scene.ground.landscape import Landscape
        from vidya.ui.scene.scene import Scene

        self.game, self.play, ctx = game, Play(game, False), window.ctx
        self.camera = camera = self.play.camera
        camera.screen = camera.stage = Box(0, 0, *SIZE)
        camera.zoom, camera.centre = zoom, (game.ground.shape[1] / 2, game.ground.shape[0] / 2)
        self.scene = Scene(ctx, self.play, landscape or Landscape(game))
        self._film = ctx.framebuffer(color_attachments=[ctx.texture(SIZE)])

    def pixels(self, after=0.0):
        self.play.seconds += after
        with self._film.activate():
            self.scene.refresh()
            self.scene.draw_ground(1)
            self.scene.draw_figures()
        flat = np.frombuffer(self._film.read(components=3), np.uint8)
        return flat.reshape(*SIZE[::-1], 3)[::-1].astype(int)

    def inside(self, box, after=0.0):
        left, top, right, bottom = map(round, (box.left, box.top, box.right, box.bottom))
        return self.pixels(after)[max(0, top) : bottom, max(0, left) : right]

    def colour_at(self, cell, after=0.0):
        patch = self.inside(Box.around(self.camera.middle_of(cell), 8, 8), after)
        return np.median(patch, axis=(0, 1))


def redder_than_green(pixels, by):
    return np.count_nonzero(pixels[..., 0] - pixels[..., 1] > by)


def test_a_point_picks_the_sprite_that_is_drawn_there(window):
    view = View(window, drawn_game(GROVE))
    pick, at = view.scene.pick, view.camera.middle_of
    canopy = pick(at((2, 4.6)))
    assert (canopy.kind, canopy.cell) == ("fruit_tree", (2, 6))
    assert canopy.box.contains(at((2, 4.6)))
    assert pick((canopy.box.left + 2, canopy.box.bottom - 2)) is None  # beside the trunk
    assert pick(at((5, 1.5))).jiva == 0
    assert pick(at((5, 1.5)), jivas=False).kind == "tree"
    sheep = pick(at((9, 4.7)))
    assert (sheep.kind, sheep.cell) == ("sheep", (9, 5))
    assert view.scene.feet_of_animal("sheep", sheep.animal) == pytest.approx((9.5, 5.7), abs=0.31)
    assert view.scene.feet_of_animal("sheep", 999) is None


def test_a_jiva_shows_through_a_canopy(window):
    view = View(window, drawn_game(GROVE))
    box = view.scene.box_of(0)
    robe = Box(box.left, box.centre[1], box.width, box.height / 2)
    assert redder_than_green(view.inside(robe), 40) > 100


def test_an_omen_marks_a_lake_and_the_drought_dries_it_and_the_grass(window):
    drought = {"first": 20, "warning": 10, "withers": ["lake"], "drain": {"hydration": 3}}
    game = drawn_game(SHORE, hardships={"replace": True, "drought": drought}, **STILL)
    view, lake = View(window, game), Box(200, 130, 120, 110)
    calm, grass = redder_than_green(view.inside(lake), 80), view.colour_at((2, 7))
    assert view.colour_at((10, 7)).argmax() != 0
    game.step(15)
    assert redder_than_green(view.inside(lake), 80) > calm + 100
    game.step(10)
    assert view.colour_at((10, 7), after=10).argmax() == 0
    assert view.colour_at((2, 7))[0] > grass[0] + 15


def test_the_kept_picture_of_the_land_follows_grazing(window):
    game = Game.new("sandbox", 2, {"world.width": 32, "world.height": 32, "clans.count": 0})
    kept = View(window, game, zoom=10)
    for _ in range(3):
        before = kept.pixels()
    for _ in range(12):
        game.step(25)
        kept.pixels()
    fresh = View(window, game, zoom=10).pixels()
    assert (game.kind_map() == game.kinds.index("grazed_grass")).sum() > 30
    assert np.mean(abs(kept.pixels() - fresh).max(axis=2) > 4) < 0.002
    assert np.mean(abs(before - fresh).max(axis=2) > 4) > 0.02


def test_painted_rocks_become_a_cliff_and_a_painted_spring_can_be_picked(window):
    game = drawn_game(deva__brushes=["rock", "spring", "clear"])
    view, wall = View(window, game), [(x, y) for x in range(5, 11) for y in (7, 8)]
    for brush, reddest in (("rock", True), ("clear", False)):
        for cell in wall:
            game.paint(brush, cell)
        assert (view.colour_at((8, 7.5)).argmax() == 0) == reddest
    game.paint("spring", (8, 7))
    view.pixels()
    assert view.scene.pick(view.camera.middle_of((8, 7))).kind == "spring"


def test_a_jiva_acts_out_its_answer_even_in_a_pause(window):
    view = View(window, drawn_game(**STILL))
    box = view.scene.box_of(0).inset(-6)
    assert view.game.give_vidya(0, SPRING).followed
    view.pixels()
    praying, after, later = (view.inside(box, seconds) for seconds in (0.5, 2, 0.1))
    assert np.sum(abs(praying - after) > 60) > 100 + np.sum(abs(later - after) > 60)


def test_a_death_leaves_a_cairn(window):
    game = drawn_game(body__start=1, body__drain__vitality=1, ending__own_clan=False)
    view = View(window, game)
    game.step(3)
    view.pixels()
    assert not game.is_alive(0)
    assert np.ptp(view.colour_at((7, 4), after=5)) < 20


def test_a_cairn_survives_a_load_until_its_three_days_are_over(window, tmp_path):
    game = drawn_game(body__start=1, body__drain__vitality=1, ending__own_clan=False)
    for ticks, stands in ((800, True), (200, False)):
        game.step(ticks)
        game.save(tmp_path / "a.vidya")
        view = View(window, Game.load(tmp_path / "a.vidya"))
        assert (np.ptp(view.colour_at((7, 4))) < 20) == stands


def test_beings_go_round_huts_and_fires_and_are_otherwise_where_they_stand(window):
    view, crossings = View(window, Game.new("island", 1)), 0
    game, scene = view.game, view.scene
    sites = [site for camp in scene.landscape.camps for site in (camp.fire, *camp.huts)]
    for _ in range(300):
        game.step(2)
        scene.refresh()
        for jiva in game.jivas():
            feet = np.subtract(scene.feet_of(jiva.id), (0.5, 0.55))
            assert np.hypot(*((feet - sites) / (0.9, 0.5)).T).min() > 1
            assert abs(feet - jiva.cell).max() < 3.5
            crossings += jiva.cell in sites
    assert crossings > 10


def test_a_landscape_serves_its_island_before_and_after_brushwork(window):
    games = [drawn_game(deva__brushes=["rock"]) for _ in range(2)]
    for cell in [(x, y) for x in range(1, 7) for y in (7, 8)]:
        games[1].paint("rock", cell)
    landscapes = [View(window, game).scene.landscape for game in games]
    views = [View(window, game, landscape=each) for game in games for each in landscapes]
    cliffs = [view.colour_at((4, 7.5)).argmax() == 0 for view in views]
    assert cliffs == [False, False, True, True]


def test_the_ground_follows_a_brush_as_if_it_had_been_made_so_and_follows_the_timeline_back(window):
    from vidya.ui.scene.ground.landscape import Landscape

    game, unpainted = (
        Game.new("sandbox", 2, {"world.width": 96, "world.height": 96}) for _ in "ab"
    )
    view = View(window, game, zoom=4)
    landscape, first = view.scene.landscape, Landscape(game)
    assert view.colour_at((1.5, 48)).argmax() == 2
    for brush, cell in (
        ("sand", (1, 48)),
        ("lake", (48, 30)),
        ("sea", (60, 60)),
        ("sand", (95, 0)),
    ):
        game.paint(brush, cell, size=7)
        view.pixels()
    assert view.colour_at((1.5, 48)).argmax() == 0

    def is_like(whole):
        shores = [np.clip(each.sea.fields, -3, 7) for each in (landscape, whole)]
        covered = np.mean(landscape.land.needed == whole.land.needed)
        return np.allclose(*shores, atol=0.1) and covered == 1

    assert is_like(Landscape(game))
    assert not is_like(first)
    assert View(window, unpainted, 4, landscape).colour_at((1.5, 48)).argmax() == 2
    assert is_like(first)


def test_scenes_of_two_islands_leave_each_other_alone(window):
    view = View(window, Game.new("island", 1))
    view.pixels()
    before = view.pixels()
    View(window, drawn_game(SHORE), zoom=9).pixels()
    assert np.array_equal(view.pixels(), before)


@pytest.mark.parametrize("seed", range(3))
def test_shores_and_cliffs_keep_to_the_cells_that_cannot_be_walked_on(window, seed):
    from vidya.ui.scene.ground.fields import MARGIN
    from vidya.ui.scene.ground.landscape import Landscape

    game = Game.new("island", seed)
    landscape, blocked = Landscape(game), game.state.life.world.kinds["blocks"][game.kind_map()]
    detail, reach = landscape.detail, landscape.detail * MARGIN

    def at_middles(layer):
        fields = layer.fields[reach:-reach, reach:-reach].astype(float)
        middle = slice(detail // 2 - 1, detail // 2 + 1)
        return fields.reshape(128, detail, 128, detail, -1)[:, middle, :, middle].mean(axis=(1, 3))

    water, bluffs, cliffs = (
        at_middles(layer).max(axis=2) > 0
        for layer in (landscape.sea, landscape.bluffs, landscape.cliffs)
    )
    assert cliffs.sum() > 60
    assert not ((water | bluffs | cliffs) & ~blocked).any()


def test_a_very_wide_view_still_shows_the_animals(window):
    settings = {"world.width": 200, "world.height": 150, "species.wolf.count": 0}
    whites = []
    for sheep in (0, 500):
        view = View(window, Game.new("wolf-sheep", 1, settings | {"species.sheep.count": sheep}), 2)
        whites.append(np.count_nonzero(view.pixels().min(axis=2) > 235))
    assert whites[1] - whites[0] > 3 * 500


def test_jivas_in_a_huddle_can_each_be_seen_and_picked(window):
    game = drawn_game("\n".join(["." * 15] * 4 + ["......111......"] + ["." * 15] * 4), **STILL)
    places = game.state.life.jivas["place"]
    places["x"][:3] = places["from_x"][:3] = 7
    scene = View(window, game).scene
    across = sorted(scene.feet_of(jiva)[0] for jiva in range(3))
    assert min(np.diff(across)) > 0.8
    assert all(abs(x - 7.5) < 1.5 for x in across)
    assert [scene.jiva_at(scene.box_of(jiva).centre) for jiva in range(3)] == [0, 1, 2]


def test_each_of_five_clans_has_a_robe_of_its_own():
    robes = [render(whole_jiva(clan), (44, 68, 52, 72), 1) for clan in range(5)]
    colours = np.mean(robes, axis=(1, 2))
    assert all(abs(one - other).sum() > 60 for one, other in itertools.combinations(colours, 2))


def test_no_grass_grows_in_the_sea_below_a_bluff(window):
    game = Game.new("two-berries")
    height, width = game.ground.shape
    figures = View(window, game).scene.landscape.decorations.figures_in(Box(0, 0, width, height))
    x, y = figures[figures[:, SPRITE] == sprite_number("tuft")][:, [CELL_X, CELL_Y]].astype(int).T
    sea = np.pad(game.ground == Ground.SEA, (0, 9), constant_values=True)
    assert len(x) > 20
    assert not ndimage.binary_erosion(sea, iterations=2)[y, x].any()


def test_brushwork_leaves_no_trace_on_the_ground_that_earlier_days_are_shown_on(window):
    from vidya.ui.scene.ground.landscape import Landscape

    game = Game.new("sandbox", 2, {"world.width": 64, "world.height": 64})
    before = Landscape(game)
    for cell in ((x, y) for x in range(24, 40) for y in (30, 31)):
        if (
            not game.brush_refusal("rock", cell)
            and game.kinds[game.kind_map()[cell[::-1]]] == "grass"
        ):
            game.paint("rock", cell)
    after = Landscape(game)
    assert (after.crags != before.crags).any()
    assert np.array_equal(after.land.fields, before.land.fields)
