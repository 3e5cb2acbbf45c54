"""Goals, losses, hints and founders, in small scenarios of the tests' own."""

import pytest
from worlds import EXHAUSTIVE, NO_DRAIN, drawn, step_until, still

from vidya import Game, VidyaError
from vidya.game.summary import summarise


def aim(count, after="", **keys):
    return {"text": f"Be {count}", "when": [{"count": count, **keys}], "after": after}


DRINK_THEN_EAT = EXHAUSTIVE | {
    "founders.Asha": {"hydration": 10, "energy": 30},
    "goals.drink": aim("using", of=["spring"]),
    "goals.eat": aim("using", "drink", of=["fruit_tree"]),
    "ending.won": "Well done.",
}


def test_meeting_every_goal_wins_on_one_tick_whatever_the_step_or_a_save(tmp_path):
    whole, pieces = (drawn("o....1....F", DRINK_THEN_EAT) for _ in range(2))
    assert [(goal.met, goal.active) for goal in whole.goals()] == [(False, True), (False, False)]
    whole.step(2000)
    assert step_until(pieces, lambda: pieces.goals()[0].met, 100)
    assert pieces.result is None
    pieces.save(tmp_path / "half.vidya")
    pieces = Game.load(tmp_path / "half.vidya")
    assert step_until(pieces, lambda: pieces.over, 2000)
    assert (whole.tick, whole.digest, whole.goals()) == (pieces.tick, pieces.digest, pieces.goals())
    assert (whole.winner, whole.goals()[1].met_at) == (0, whole.tick)
    assert summarise(whole)["result"]["sentence"] == "Well done."


def test_a_loss_outweighs_a_win_on_the_same_tick():
    late = aim("day", at_least=2) | {"ending": "Too late."}
    game = drawn("1.", {"goals.wait": aim("ticks", at_least=300), "losses.late": late})
    game.step(120)
    assert game.goals()[0].progress == "120 of 300"
    game.step(1000)
    assert (game.tick, game.winner, game.result.sentence) == (300, None, "Too late.")


SETTLED = still("sheep") | NO_DRAIN | {"mind.think_rate": 1}
FOUNDERS = {
    "founders.Ember": {"hydration": 20, "trust": 0.1},
    "founders.Ravi": {"hydration": 90, "energy": 10, "trust": 0.9, "knows": ["spotted_berries"]},
}


@pytest.mark.parametrize(
    ("count", "keys", "expected"),
    [
        ("alive", {}, 3),
        ("alive", {"rivals": True}, 1),
        ("alive", {"inside": [1, 0, 2, 0]}, 2),
        ("thirsty", {"level": 50}, 2),
        ("hungry", {"level": 50}, 1),
        ("trusting", {"level": 0.5}, 1),
        ("knowing", {"of": ["spotted_berries"]}, 1),
        ("knowing", {"of": ["plain_berries"]}, 0),
        ("seeing", {"of": ["sheep"]}, 1),
        ("seeing", {"of": ["spring"]}, 2),
    ],
)
def test_jivas_are_counted(count, keys, expected):
    settings = SETTLED | FOUNDERS | {"senses.sight": 3, "goals.g": aim(count, at_least=9, **keys)}
    assert drawn("111.os...2", settings).goals()[0].count == expected


def test_events_count_only_for_their_clan_and_kind_and_after_the_row_before():
    poisoned = aim("sickened", at_least=9, of=["spotted_berries"])
    settings = EXHAUSTIVE | {
        "goals.own": poisoned,
        "goals.rival": aim("sickened", rivals=True),
        "goals.other_kind": aim("sickened", of=["plain_berries"]),
        "goals.day": aim("day", at_least=2),
        "goals.later": poisoned | {"after": "day"},
    }
    game = drawn("1p=.2", settings, energy=20)
    game.step(400)
    assert [goal.count for goal in game.goals()] == [1, 0, 0, 2, 0]


HINTS = {
    "hints.first": {
        "text": "Lead {name}.",
        "unselected": "Click {name}.",
        "until": [{"count": "followed"}],
        "toward": ["spring"],
        "leads": True,
    },
    "hints.second": {"text": "Wait.", "after": "first", "toward": ["spring"], "control": "speed"},
    "hints.urgent": {"text": "Again.", "when": [{"count": "refused", "at_least": 1, "at_most": 1}]},
    "senses.sight": 3,
}


def test_hints_follow_vidyas_at_once_and_lead_round_a_wall():
    game = drawn("1=o.... .=====. .......", HINTS, hydration=50)
    hint = game.hint()
    assert (hint.text, hint.unselected, hint.jiva) == ("Lead Asha.", "Click Asha.", 0)
    assert hint.cell == (3, 2)
    for expected in ("urgent", "first"):
        assert not game.give_vidya(0, (2, 0)).followed
        assert game.hint().key == expected
    assert game.give_vidya(0, hint.cell).followed
    assert (game.hint().key, game.hint().cell, game.hint().control) == ("second", (2, 0), "speed")


def test_a_hint_leads_to_no_cell_behind_a_tree():
    for row, expected in (("======", (3, 0)), ("====T=", (2, 0))):
        assert drawn(f"1....o ====== {row}", HINTS).hint().cell == expected


def test_a_store_may_never_refill_or_fall_silent():
    store = {"deva.store": 5, "deva.refill": 200}
    once = drawn("1.", store | {"deva.refills": False})
    silenced = drawn("1.", store | {"deva.silence": 250})
    for game in (once, silenced):
        game.give_vidya(0, (1, 0))
    assert (once.ticks_to_vidya, silenced.ticks_to_vidya) == (None, 200)
    for game in (once, silenced):
        game.step(249)
    assert (once.vidyas, silenced.vidyas) == (4, 5)
    silenced.step(1)
    assert (silenced.vidyas, silenced.ticks_to_vidya) == (0, None)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"goals.g": aim("happy")}, "goals.g.when.0.count = 'happy': it must be 'day'"),
        ({"goals.g": aim("alive", atleast=2)}, "Did you mean goals.g.when.0.at_least"),
        ({"goals.g": aim("alive", at_least=-1)}, "at_least = -1"),
        ({"goals.g": aim("alive", at_least=True)}, "must be a number"),
        ({"goals.g": aim("using")}, "counting 'using' needs `of`"),
        ({"goals.g": aim("using", of=["beer"])}, "goals.g.when.of: 'beer' must be one of"),
        ({"goals.g": aim("day", rivals=True)}, "`rivals` has no effect"),
        ({"goals.g": aim("trusting", level=50)}, "from 0 to 1"),
        ({"goals.g": aim("alive", at_least=2, at_most=1)}, "can never hold"),
        ({"goals.g": aim("alive", inside=[3, 0, 1, 0])}, "left, top, right, bottom"),
        ({"goals.g": aim("alive", "g")}, "names an earlier row"),
        ({"goals.g": aim("alive"), "losses.g": aim("died")}, "a name of its own"),
        ({"goals.g": {"text": "Win", "when": []}}, "at least 1"),
        ({"goals.g": aim("alive"), "world.map": ".."}, "no Jivas"),
        ({"hints.h": {"text": "Go", "cell": [9, 0]}}, "off the map"),
        ({"hints.h": {"text": "Go", "leads": True}}, "needs a `toward`"),
        ({"hints.h": {"text": "See", "shows": ["home"]}}, "hints.h.shows: 'home' must be one of"),
        ({"goals.g": aim("signs", rivals=True)}, "`rivals` has no effect"),
        ({"goals.g": aim("seeing", of=["camp"])}, "'camp' must be one of"),
        ({"founders.Bob.trust": 1}, "founders: 'Bob' must be one of Ember, Asha"),
        ({"founders.Asha.energy": 101}, "at most body.full"),
        ({"founders.Asha.knows": ["rock"]}, "'rock' must be one of"),
        ({"deva.brushes": ["dead_wolf"]}, "deva.brushes: 'dead_wolf' must be one of"),
    ],
)
def test_a_bad_row_is_named(settings, message):
    with pytest.raises(VidyaError) as caught:
        drawn("1.", settings)
    assert message in str(caught.value)
