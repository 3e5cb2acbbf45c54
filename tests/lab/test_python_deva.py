from functools import partial

import numpy as np
import pytest
from sweeps import small_sweep
from worlds import drawn, happened, plain, still

from vidya import Game, VidyaError
from vidya.analysis.python_deva import Player, PlayerView
from vidya.beings.events import Happening
from vidya.core.fingerprint import fingerprint


def test_it_has_a_bots_pace_and_store():
    """Repeating a bot's moves whenever it is asked, it is asked at just the bot's moments."""
    world = plain(21, {(0, 0): "1", (4, 0): "o"})
    bot, ours = drawn(world, {"deva.bot": "random"}), drawn(world)
    bot.step(2100)
    moves = {event.tick: (event.jiva, event.cell) for event in happened(bot, Happening.VIDYA)}
    player = Player(ours, lambda view: moves.pop(view.tick))
    for _ in range(300):
        player.step(7)
    assert len(ours.commands) >= 8
    assert (moves, ours.jivas(), ours.vidyas) == ({}, bot.jivas(), bot.vidyas)


def test_the_view_does_not_tell_which_berry_is_poisonous():
    swap = {"kinds.plain_berries.lookalike": "spotted_berries"}
    games = [drawn("b1p", swap, seed) for seed in range(12)]
    truths = {game.state.life.world.kinds["effect"].tobytes() for game in games}
    views = [PlayerView(game) for game in games]
    shown = {
        repr((view.looks, view.jivas(), view.beliefs(0), view.where("plain_berries"), view.news()))
        for view in views
    }
    assert (len(truths), len(shown)) == (2, 1)


def test_the_view_shows_the_map_and_rivals_but_not_their_minds():
    view = PlayerView(drawn("1.w\n2o.", still("wolf")))
    assert np.argwhere(view.where("wolf", "spring")).tolist() == [[0, 2], [1, 1]]
    assert ([jiva.id for jiva in view.jivas()], view.rivals()) == ([0], [(1, (0, 1))])
    for ask, subject in ((view.beliefs, 1), (view.decision, 1), (view.where, "dragon")):
        with pytest.raises(VidyaError):
            ask(subject)


def test_an_omen_shows_from_its_announcement_until_it_strikes():
    dry = {"first": 30, "warning": 10, "withers": ["spring"]}
    game = Game.new("paper", 1, {"world.map": "1.o", "hardships": {"dry": dry}})
    view, seen = PlayerView(game), []
    for _ in range(35):
        game.step()
        seen += [(game.tick, *omen[:2], omen.cells.tolist()) for omen in view.omens()]
    assert seen == [(tick, "dry", 30, [[False, False, True]]) for tick in range(20, 30)]
    assert ([event.what for event in view.news()].count(Happening.HARDSHIP), view.news()) == (2, [])


def test_each_run_gets_a_fresh_copy_and_no_replay_command():
    given = []

    def sparing(view, most):
        if len(given) < most:
            given.append(view.tick)
            return view.jivas()[0].id, view.jivas()[0].cell
        return None

    rows = small_sweep(vary={"deva.bot": [partial(sparing, most=n) for n in (1, 2)]})
    found = [(row["deva.bot"], row["vidyas_given"], row["play"]) for row in rows]
    assert found == [(f"sparing(most={n})", n, None) for n in (1, 1, 2, 2)]


CELL = """
import functools
import numpy as np
LIMIT, WEIGHTS = 3, np.array([1, 2])

@functools.cache
def helper(x): return x + 1

class Plan:
    depth = 4
    @staticmethod
    def go(x): return helper(x) * 5 if x else Plan.go(1)

def make(bias):
    def deva(view, scale=6): return [Plan().go(w) for w in WEIGHTS if w < LIMIT], bias, np.abs
    return deva

deva = make(7)
"""


def fingerprint_of(source):
    names = {"__name__": "__main__"}
    exec(compile(source, f"<cell {len(source)}>", "exec"), names)
    return fingerprint(names["deva"])


def test_a_fingerprint_ignores_where_code_stands():
    assert fingerprint_of(f"# a note\nunused = 1\n{CELL}") == fingerprint_of(CELL)


@pytest.mark.parametrize("part", ["3", "2]", "+ 1", "4", "5", "6", "7", "< LIMIT", "abs"])
def test_a_fingerprint_follows_all_that_the_code_reaches(part):
    edit = {"2]": "9]", "+ 1": "- 1", "< LIMIT": "> LIMIT", "abs": "sign"}.get(part, "9")
    assert fingerprint_of(CELL.replace(part, edit)) != fingerprint_of(CELL)


def test_the_view_tells_of_traits_and_of_a_rivals_vidyas_without_their_scores():
    rules = {"clans.Tide.deva.bot": "random", "founders.Ember.traits": {"boldness": 1}}
    game = drawn(plain(21, {(0, 0): "1", (4, 0): "2"}), rules)
    game.step(100)
    view = PlayerView(game)
    told = {(each.clan, each.amount) for each in view.news() if each.what == Happening.VIDYA}
    assert told == {(1, 0)}
    assert view.jivas()[0].traits.boldness == 1
