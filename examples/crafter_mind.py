"""A mind plays Crafter, and is told nothing of what any thing gives or does.

Run `uv run python examples/crafter_mind.py` to see ten lives, and what they taught it.
"""

from collections import Counter
from typing import Any

from crafter_episode import FULL, GROUND, HERE, KINDS, MOVES, NEEDS, XY, Episode

from vidya.mind import Decision, Kind, Mind, Need

SETTINGS: dict[str, Any] = {"f": 1, "effort": 0.05, "caution": 3}
LEVELS = {need: Need(full=FULL, drain=0.04) for need in NEEDS} | {
    "health": Need(full=FULL, weight=1.5)
}
# Ground can be walked on. All else that can be seen, from water to zombies, is described alike.
THINGS = {kind: Kind(blocks=True, usable=True, beatable=True) for kind in KINDS}
THINGS |= dict.fromkeys(GROUND, Kind()) | {"unseen": Kind(blocks=True)}

MOST_PRESSES = 5  # of "do" that bring nothing, before a thing is left alone
MOST_MOVES = 15  # after a thing that keeps moving away
ALARM_RANGE = 3  # what the mind fears, this near, makes it decide again


def new_mind(seed: int) -> Mind:
    return Mind(LEVELS, THINGS, seed=seed, **SETTINGS)


def live(episode: Episode, mind: Mind) -> None:
    mind.forget_places()  # each life is in a new world
    while not episode.over:
        decision = mind.decide(episode.square, episode.levels, position=episode.position)
        if decision.kind in GROUND or len(decision.route) > 1:
            step_toward(episode, mind, decision)
        else:
            use(episode, mind, decision)


def step_toward(episode: Episode, mind: Mind, decision: Decision) -> None:
    """Take one step of the route. Crafter has no diagonal, so take the half that gains more."""
    (dx, dy), (goal_x, goal_y) = (decision.route or [HERE])[0], decision.destination
    halves = [(dx, 0), (0, dy)] if abs(goal_x) >= abs(goal_y) else [(0, dy), (dx, 0)]
    near = episode.beside()
    episode.press(next((MOVES[way] for way in halves if episode.at(way) in GROUND), "noop"))
    mind.learn(tried=False, steps=1, mishap={"health": -episode.harm}, near=near | episode.beside())


def use(episode: Episode, mind: Mind, decision: Decision) -> None:
    """Work at the destination for as long as it gives, following it if it moves."""
    feared = {kind for kind, belief in mind.beliefs.items() if belief.menace}
    effect: Counter[str] = Counter()
    target: XY | None = decision.destination
    presses = moves = 0
    while target is not None:
        key, near = episode.key_for(target), episode.beside()
        episode.press(key)
        presses, moves = presses + (key == "do"), moves + (key in MOVES.values())
        gains = episode.gains if key in ("do", "sleep") else None
        effect.update(gains)
        upon_it = episode.moved == target  # by sleeping, or by stepping in
        its_doing = upon_it or decision.kind in feared  # then harm is the thing's own effect
        effect["health"] -= episode.harm * its_doing
        alarmed = not its_doing and (episode.harm or feared & episode.beside(ALARM_RANGE))
        spent = key == "do" and not gains and (+effect or presses >= MOST_PRESSES)
        done = spent or moves >= MOST_MOVES or key == "noop" or (upon_it and not episode.asleep)
        target = None if done or alarmed or episode.over else episode.follow(target, decision.kind)
    if its_doing:
        mind.learn(effect, steps=moves)
    else:
        tried = bool(+effect or (presses and not alarmed))
        mishap, near = {"health": -episode.harm}, near | episode.beside()
        mind.learn(effect, tried=tried, steps=moves, mishap=mishap, near=near)


def main() -> None:
    mind = new_mind(seed=1)
    for seed in range(1, 11):
        episode = Episode(seed)
        live(episode, mind)
        print(f"Life {seed}: {episode.steps} steps")
    for kind, belief in mind.beliefs.items():
        lessons = {**belief.effect, "menace": belief.menace}
        if shown := [f"{name} {size:+.1f}" for name, size in lessons.items() if abs(size) >= 0.5]:
            print(f"{kind}: {', '.join(shown)}")


if __name__ == "__main__":
    main()
