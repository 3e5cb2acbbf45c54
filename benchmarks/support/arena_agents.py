"""Baselines for the arena. Each maps the latest observations to the deciding agents' actions."""

from collections import Counter

import numpy as np


def play(agents, seed):
    """One episode. Returns its counts of steps, of living agents' steps and of actions used."""
    env, steps, living, used = agents.env, 0, 0, 0
    observations, _ = env.reset(seed)
    agents.begin(seed)
    while env.agents:
        steps, living, used = steps + 1, living + len(env.agents), used + len(env.deciding)
        observations, rewards, terminated, _, _ = env.step(agents.act(observations))
        agents.note(rewards, terminated)
    return Counter(steps=steps, living=living, used=used)


class Agents:
    """One policy for the whole clan. It uses nothing but observations and rewards."""

    def __init__(self, env):
        self.env = env
        rows, columns = np.divmod(np.arange(env.side**2), env.side)
        self.offsets = np.stack([columns, rows], axis=1) - env.side // 2
        self.distances = np.abs(self.offsets).max(axis=1)
        self.nearest_first = np.argsort(np.hypot(*self.offsets.T), kind="stable")

    def begin(self, seed):
        self.rng, self.headings = np.random.default_rng(seed), {}

    def act(self, observations):
        return {agent: self.choose(agent, observations[agent]) for agent in self.env.deciding}

    def note(self, rewards, terminated):
        pass

    def nearest_of_each_kind(self, seen):
        """The kinds that can be reached, and for each the action that leads to the nearest."""
        cells = self.nearest_first[seen["action_mask"][self.nearest_first] == 1]
        kinds, firsts = np.unique(seen["kinds"].ravel()[cells], return_index=True)
        return kinds, cells[firsts]

    def farthest_along(self, seen, way):
        ground = np.isin(seen["kinds"].ravel(), self.ground) & (seen["action_mask"] == 1)
        return int(np.where(ground, self.offsets @ way, -np.inf).argmax())

    def wander(self, agent, seen):
        """Keep a heading over bare ground until it is blocked."""
        action = self.farthest_along(seen, self.headings.get(agent, np.zeros(2)))
        if agent not in self.headings or self.offsets[action] @ self.headings[agent] < 4:
            angle = self.rng.uniform(0, 2 * np.pi)
            self.headings[agent] = np.array([np.cos(angle), np.sin(angle)])
            action = self.farthest_along(seen, self.headings[agent])
        return action

    @property
    def ground(self):
        return self.numbers("grass", "grazed_grass", "sand")

    def numbers(self, *kinds):
        return [self.env.kinds.index(kind) for kind in kinds]


class Ga(Agents):
    """The Jivas' own minds."""

    def act(self, observations):
        return self.env.ga_actions()


class Random(Agents):
    """Any reachable cell."""

    def choose(self, agent, seen):
        cells = seen["action_mask"].nonzero()[0]
        return cells[self.rng.integers(len(cells))]


class Sampling(Agents):
    """Any reachable cell, drawn for every agent as in PettingZoo's examples."""

    def begin(self, seed):
        for number, agent in enumerate(self.env.agents):
            self.env.action_space(agent).seed(seed + number)

    def act(self, observations):
        return {
            agent: self.env.action_space(agent).sample(observations[agent]["action_mask"])
            for agent in self.env.agents
        }


class Script(Agents):
    """Run from a wolf. Fill the emptier need, or else the other. Search, or else rest."""

    WOLF_RANGE = 5
    CONTENT = 0.8  # of a full need

    def choose(self, agent, seen):
        near = self.distances <= self.WOLF_RANGE
        wolves = self.offsets[near & np.isin(seen["kinds"].ravel(), self.numbers("wolf"))]
        if len(wolves):
            return self.farthest_along(seen, -wolves.mean(axis=0))
        kinds, actions = self.nearest_of_each_kind(seen)
        _, hydration, energy = seen["needs"] / self.env.scenario.body.full
        wants = sorted([(hydration, ("lake", "spring")), (energy, ("fruit_tree", "small_plant"))])
        for level, remedies in wants:
            found = actions[np.isin(kinds, self.numbers(*remedies))]
            if level < self.CONTENT and len(found):
                return found[self.distances[found].argmin()]
        return self.wander(agent, seen) if wants[0][0] < self.CONTENT else self.distances.argmin()


class Learner(Agents):
    """A contextual bandit, told nothing of what things give.

    For each kind it fits the reward of going there as a linear function of the needs. It goes to
    the nearest thing of the best kind, or wanders if none is expected to pay.
    """

    CURIOSITY = 0.2
    FEATURES = 4  # a constant, and how empty each need is

    def __init__(self, env):
        super().__init__(env)
        self.training = False
        self.squares = np.tile(np.eye(self.FEATURES), (len(env.kinds), 1, 1))
        self.products = np.zeros((len(env.kinds), self.FEATURES))
        self.weights = np.zeros_like(self.products)

    def begin(self, seed):
        super().begin(seed)
        self.trials = {}  # by agent: the kind, the features, and the reward since

    def choose(self, agent, seen):
        self.learn(agent)
        kinds, actions = self.nearest_of_each_kind(seen)
        features = np.append(1, 1 - seen["needs"] / self.env.scenario.body.full)
        values = self.weights[kinds] @ features
        best = values.argmax()
        if self.training and self.rng.random() < self.CURIOSITY:
            best = self.rng.integers(len(kinds))
        elif values[best] <= 0:
            return self.wander(agent, seen)
        if self.training:
            self.trials[agent] = [kinds[best], features, 0.0]
        return actions[best]

    def note(self, rewards, terminated):
        for agent in list(self.trials):
            self.trials[agent][2] += rewards[agent]
            if terminated[agent]:
                self.learn(agent)

    def learn(self, agent):
        if agent in self.trials:
            kind, features, reward = self.trials.pop(agent)
            self.squares[kind] += np.outer(features, features)
            self.products[kind] += reward * features
            self.weights[kind] = np.linalg.solve(self.squares[kind], self.products[kind])
