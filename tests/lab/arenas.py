"""Small arenas, and ways to play them."""

from worlds import QUIET

from vidya.lab.arena import Arena

# Births, deaths and an ending within some hundreds of ticks.
BRISK = {
    "ticks": 600,
    "world.width": 40,
    "world.height": 40,
    "species.sheep.count": 12,
    "species.cow.count": 3,
    "species.wolf.count": 2,
    "species.fox.count": 0,
    "mind.memory": 32,
    "senses.sight": 6,
    "senses.least_sight": 2,
    "body.lifespan": 400,
    "body.decline": 100,
    "clans.size": 4,
    "clans.max_size": 6,
    "clans.adult_age": 40,
    "clans.birth_gap": 60,
    "clans.well_fed": 0.3,
    "clans.birth_cost": 2,
}
DOOMED = BRISK | {"ticks": 5000, "body.drain.hydration": 0.6, "body.failing_drain": 1}


def drawn_arena(picture, settings=None, **options):
    return Arena("island", QUIET | {"world.map": picture} | (settings or {}), **options)


def toward(env, dx, dy):
    return (env.side // 2 + dy) * env.side + env.side // 2 + dx


def by_ga(env, observations):
    return env.ga_actions()


def at_random(env, observations):
    return {
        agent: env.action_space(agent).sample(observations[agent]["action_mask"])
        for agent in env.deciding
    }


def steps_of(env, policy, seed=1):
    """Play an episode, yielding what each step returns."""
    observations, _ = env.reset(seed)
    for number, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed + number)
    while env.agents:
        yield (step := env.step(policy(env, observations)))
        observations = step[0]


def play(env, policy, seed=1):
    return list(steps_of(env, policy, seed))
