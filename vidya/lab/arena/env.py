"""`Arena`: the PettingZoo environment."""

from collections.abc import Mapping
from operator import index
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Dict, Discrete
from pettingzoo import ParallelEnv

from vidya.beings.state import NOBODY, PLAYER
from vidya.core.records import Array
from vidya.errors import VidyaError, whole_number
from vidya.files.sections import MAX_SEED
from vidya.game.game import given_mind
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.scenario.checks import MAX_JIVAS
from vidya.game.scenario.load import Settings, load_scenario
from vidya.game.summary import present_gvc
from vidya.lab.arena import spaces
from vidya.lab.arena.helm import Stop
from vidya.lab.arena.overview import as_text, overview
from vidya.lab.arena.roster import VACANT, Lives, Seats
from vidya.lab.arena.steered import SteeredGame
from vidya.lab.running.outcome import DIGITS, clan_outcome
from vidya.mind.portable import PortableMind

Observations = dict[str, dict[str, Array]]
Infos = dict[str, dict[str, Any]]
Flags = dict[str, bool]

ROSTERS: dict[str, type[Lives | Seats]] = {"lives": Lives, "seats": Seats}


class Arena(ParallelEnv):  # type: ignore[misc]
    """One clan's Jivas are agents, and the other clans think with their GAs.

    A step runs the game until some of the agents must decide. Those are listed in `deciding`,
    and only their actions are used. See docs/arena.md.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "vidya_arena_v0",
        "render_modes": ["ansi"],
        "render_fps": TICKS_PER_SECOND,
    }
    agents: list[str]
    deciding: list[str]  # the agents whose actions the next step uses
    _game: SteeredGame | None
    _gvc: dict[str, float]  # by agent, when it was last paid

    def __init__(
        self,
        source: str | Path = "island",
        settings: Settings | None = None,
        *,
        clan: int = PLAYER,
        agents: str = "lives",
        mind: PortableMind | str | Path | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`source`, `settings` and `mind` are as in `Game.new`."""
        if agents not in list(ROSTERS):
            raise VidyaError(f"agents must be 'lives' or 'seats', not {agents!r}.")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise VidyaError(f"render_mode must be 'ansi' or None, not {render_mode!r}.")
        self.clan, self.render_mode = whole_number("The clan", clan, MAX_JIVAS), render_mode
        self.scenario = load_scenario(source, settings)
        if self.clan != PLAYER:  # the steered clan's game must not end with a rival's
            self.scenario = load_scenario(source, {"ending.own_clan": False, **(settings or {})})
        self.kinds, self.side = list(self.scenario.things), spaces.side_of(self.scenario)
        self._mind = given_mind(mind)
        self._roster_type = ROSTERS[agents]
        self._seeds: np.random.Generator | None = None  # so that unseeded copies differ
        self.possible_agents: list[str] = []
        self.observation_spaces: dict[str, Dict] = {}
        self.action_spaces: dict[str, Discrete[Any]] = {}
        sample = SteeredGame(self.scenario, 0, None, self._mind, self.clan)
        self.state_space = spaces.state_space(sample)
        self._take_up(sample)
        self.close()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[self._known(agent)]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Start the game of this seed, and of `options["luck"]` if that is given.

        With no seed, it takes the next of a series that the last given seed began.
        """
        if not isinstance(options, Mapping | None):
            raise VidyaError(f'options is a dictionary, as in {{"luck": 3}}, not {options!r}.')
        island = (
            int(np.random.default_rng(self._seeds).integers(MAX_SEED)) if seed is None else seed
        )
        game = SteeredGame(
            self.scenario, island, (options or {}).get("luck"), self._mind, self.clan
        )
        if seed is not None:
            self._seeds = np.random.default_rng([4, game.seed])
        self._take_up(game)
        game.advance(self.scenario.ticks)
        return self._observe(ended=False)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], Flags, Flags, Infos]:
        """Bad actions are refused before anything changes."""
        if not self.agents:
            raise VidyaError("No episode is under way. Call reset first.")
        self._answer(actions)
        game, roster = self.game, self._roster
        stop = game.advance(self.scenario.ticks)
        ended, finished = stop != Stop.NEWS, []
        if (occupants := game.seats["jiva"].tolist()) != roster.occupants:
            finished = self._note_comings_and_goings(occupants, ended)
        observations, infos = self._observe(ended)
        terminated = dict.fromkeys(observations, stop == Stop.ENDED)
        truncated = dict.fromkeys(observations, stop == Stop.TIME_UP)
        rewards = self._pay()
        for agent in finished:
            terminated[agent], truncated[agent] = True, False
            del roster.seat_of[agent]
        self.agents = [] if ended else list(roster.seat_of)
        return observations, rewards, terminated, truncated, infos

    def ga_actions(self) -> dict[str, int]:
        """What each deciding Jiva's own mind would do. Passing these on plays the GA's game."""
        chosen, seat_of = self.game.seats["own_action"].tolist(), self._roster.seat_of
        return {agent: chosen[seat_of[agent]] for agent in self.deciding}

    def score(self) -> dict[str, Any]:
        """How the clan has fared so far, by the measures of a sweep."""
        game = self.game
        ticks = max(1, game.tick) if self.agents else self.scenario.ticks
        return clan_outcome(game, self.clan, ticks, self._first_gvc) | {
            "last_tick": game.tick,
            "refused": int(game.seats["refused"].sum()),
        }

    @property
    def game(self) -> SteeredGame:
        """The latest episode's, for reading."""
        if self._game is None:
            raise VidyaError("There is no game yet. Call reset first.")
        return self._game

    def state(self) -> Array:
        return overview(self.game, self.clan)

    def render(self) -> str:
        if self.render_mode is None:
            raise VidyaError("To render, make the arena with render_mode='ansi'.")
        return as_text(self.game, self.clan)

    def close(self) -> None:
        """Let go of the game. A later `reset` starts another."""
        self._game, self.agents, self.deciding = None, [], []

    def _take_up(self, game: SteeredGame) -> None:
        self._game, self._first_gvc = game, round(present_gvc(game, self.clan), DIGITS)
        self.np_random = np.random.default_rng([5, game.luck])  # for wrappers, which expect one
        self._roster = self._roster_type(game.seats["jiva"].tolist())
        self.agents, self._gvc = list(self._roster.seat_of), {}
        self._pay()
        self._list_agents()

    def _list_agents(self) -> None:
        self.possible_agents[:] = self._roster.names  # wrappers hold on to this list
        for agent in self.possible_agents:
            if agent not in self.action_spaces:
                self.observation_spaces[agent] = spaces.observation_space(self.scenario)
                self.action_spaces[agent] = Discrete(self.side**2)

    def _note_comings_and_goings(self, occupants: list[int], ended: bool) -> list[str]:
        """Returns the agents that have finished. A newborn does not join an episode's last step."""
        if ended:
            before = self._roster.occupants
            occupants = [
                now if now == was else NOBODY for now, was in zip(occupants, before, strict=True)
            ]
        known = len(self._roster.names)
        finished = self._roster.update(occupants)
        self._list_agents()
        for number, newborn in enumerate(self._roster.names[known:], known):
            self.action_spaces[newborn].seed(self.game.luck + number)  # nobody could do so earlier
        return finished

    def _answer(self, actions: Mapping[str, Any]) -> None:
        if not isinstance(actions, Mapping):
            raise VidyaError(f"step takes a dictionary from agents to actions, not {actions!r}.")
        seat_of, count = self._roster.seat_of, self.side**2
        for agent, action in actions.items():
            if agent not in seat_of:
                self._known(agent)  # one that has finished is ignored, like one that is busy
            try:
                valid = 0 <= index(action) < count
            except TypeError:
                valid = action is None and agent not in self.deciding
            if not valid:
                raise VidyaError(
                    f"The action of {agent} must be a whole number from 0 to {count - 1:,},"
                    f" not {action!r}."
                )
        answers = self.game.seats["action"]
        for agent in self.deciding:
            if agent not in actions:
                raise VidyaError(f"{agent} is deciding, and needs an action.")
            answers[seat_of[agent]] = index(actions[agent])

    def _observe(self, ended: bool) -> tuple[Observations, Infos]:
        game = self.game
        sights, asked, tick = game.sights, game.seats["asked"].tolist(), game.tick
        observations, infos, self.deciding = {}, {}, []
        for agent, seat in self._roster.seat_of.items():
            kinds, needs, home, mask = sights[seat]
            observations[agent] = {
                "kinds": kinds.copy(),
                "needs": needs.copy(),
                "home": home.copy(),
                "action_mask": mask.copy(),
            }
            deciding = asked[seat] == 1 and not ended
            infos[agent] = {"alive": seat != VACANT, "deciding": deciding, "tick": tick}
            if deciding:
                self.deciding.append(agent)
        return observations, infos

    def _pay(self) -> dict[str, float]:
        """Each agent's change in GVC since it was last paid."""
        levels, before = self.game.seats["gvc"].tolist(), self._gvc
        self._gvc = {agent: levels[seat] for agent, seat in self._roster.seat_of.items()}
        return {agent: gvc - before.get(agent, gvc) for agent, gvc in self._gvc.items()}

    def _known(self, agent: str) -> str:
        if agent not in self.action_spaces:
            raise VidyaError(
                f"There is no agent {agent!r}. The first is {self.possible_agents[0]}."
            )
        return agent
