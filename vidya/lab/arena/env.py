"""`Arena`: the PettingZoo environment."""

from collections.abc import Mapping
from copy import deepcopy
from operator import index
from typing import Any, ClassVar, Self

import numpy as np
from gymnasium.spaces import Dict, Discrete
from pettingzoo import ParallelEnv

from vidya.beings.state import NOBODY, PLAYER
from vidya.core.records import Array
from vidya.core.turns import Turns, in_turn
from vidya.errors import File, VidyaError, as_whole, brief, whole_number
from vidya.files.sections import MAX_SEED
from vidya.game.game import given_mind
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.streams import Purpose, stream_for
from vidya.game.summary import present_gvc
from vidya.lab.arena import spaces
from vidya.lab.arena.catalogue import catalogue_of
from vidya.lab.arena.kernels import Pause
from vidya.lab.arena.overview import as_text, overview
from vidya.lab.arena.picture import as_picture
from vidya.lab.arena.roster import VACANT, Lives, Seats
from vidya.lab.arena.steered import SteeredGame
from vidya.lab.running.outcome import DIGITS, clan_outcome
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.checks import MAX_JIVAS
from vidya.scenario.load import Settings, load_scenario

Observations = dict[str, dict[str, Array]]
Infos = dict[str, dict[str, Any]]
Flags = dict[str, bool]

ROSTERS: dict[str, type[Lives | Seats]] = {"lives": Lives, "seats": Seats}
RENDERERS = {"ansi": as_text, "rgb_array": as_picture}


def _check_choice(what: str, value: Any, choices: list[str | None]) -> None:
    if not isinstance(value, str | None) or value not in choices:
        raise VidyaError(f"{what} must be {' or '.join(map(repr, choices))}, not {brief(value)}.")


def _number_of(action: Any) -> int | None:
    """Nearly every action is an integer, which `index` reads several times as fast."""
    try:
        return None if action is True or action is False else index(action)
    except TypeError:
        return as_whole(action)


class Arena(ParallelEnv):  # type: ignore[misc]
    """One clan's Jivas are agents, and the other clans think with their GAs.

    A step runs the game until some of the agents must decide. Those are listed in `deciding`,
    and only their actions are used. See docs/research/arena.md.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "vidya_arena_v0",
        "render_modes": list(RENDERERS),
        "render_fps": TICKS_PER_SECOND,
    }
    agents: list[str]
    deciding: list[str]  # the agents whose actions the next step uses
    _game: SteeredGame | None
    _roster: Lives | Seats
    _gvc: dict[str, float]  # by agent, when it was last paid

    def __init__(
        self,
        source: File = "island",
        settings: Settings | None = None,
        *,
        clan: int = PLAYER,
        agents: str = "lives",
        mind: PortableMind | File | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`source`, `settings` and `mind` are as in `Game.new`."""
        _check_choice("agents", agents, [*ROSTERS])
        _check_choice("render_mode", render_mode, [*RENDERERS, None])
        self.turns = Turns()
        self.clan, self.render_mode = whole_number("The clan", clan, MAX_JIVAS), render_mode
        self.scenario = load_scenario(source, settings)
        if self.clan != PLAYER:  # the steered clan's game must not end with a rival's
            self.scenario = load_scenario(source, {"ending.own_clan": False, **(settings or {})})
        self.kinds, self.side = catalogue_of(self.scenario), spaces.side_of(self.scenario)
        self._mind = given_mind(mind)
        self._roster_type = ROSTERS[agents]
        self._seeds: np.random.Generator | None = None  # so that unseeded copies differ
        sample = SteeredGame(self.scenario, 0, None, self._mind, self.clan)
        self._names = self._roster_type.names_for(
            sample.scenario_of(self.clan), sample.seats["jiva"].tolist()
        )
        self.possible_agents = list(self._names)
        seen = spaces.observation_space(self.scenario)
        self.observation_spaces = dict.fromkeys(self._names, seen)
        self.action_spaces: dict[str, Discrete[Any]] = {
            agent: spaces.Destinations(self.side**2) for agent in self._names
        }
        self.state_space = spaces.state_space(self.kinds, sample.ground.shape)
        self._take_up(sample)
        self.close()

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> "Discrete[Any]":
        return self.action_spaces[self._known(agent)]

    @in_turn
    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Start the game of this seed, and of `options["luck"]` if that is given.

        With no seed, it takes the next of a series that the last given seed began.
        """
        if not isinstance(options, Mapping | None):
            raise VidyaError(f'options is a dictionary, as in {{"luck": 3}}, not {brief(options)}.')
        if (luck := (options or {}).get("luck")) is not None:
            luck = whole_number("The luck", luck, MAX_SEED)  # before the series moves on
        island = (
            int(np.random.default_rng(self._seeds).integers(MAX_SEED)) if seed is None else seed
        )
        game = SteeredGame(self.scenario, island, luck, self._mind, self.clan)
        if seed is not None:
            self._seeds = stream_for(Purpose.ARENA_ISLANDS, game.seed)
        self._take_up(game)
        game.advance(self.scenario.ticks)
        return self._observe(ended=False)

    @in_turn
    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], Flags, Flags, Infos]:
        """Bad actions are refused before anything changes."""
        if not self.agents:
            raise VidyaError("No episode is under way. Call reset first.")
        self._answer(actions)
        game, roster = self.game, self._roster
        stop = game.advance(self.scenario.ticks)
        finished = []
        if (occupants := game.seats["jiva"].tolist()) != roster.occupants:
            if stop == Pause.NEWS and not roster.has_names_for(occupants):
                stop, self._last_tick = Pause.TIME_UP, game.tick
            finished = self._note_comings_and_goings(occupants, stop != Pause.NEWS)
        ended = stop != Pause.NEWS
        observations, infos = self._observe(ended)
        terminated = dict.fromkeys(observations, stop == Pause.ENDED)
        truncated = dict.fromkeys(observations, stop == Pause.TIME_UP)
        rewards = self._pay()
        for agent in finished:
            terminated[agent], truncated[agent] = True, False
            del roster.seat_of[agent]
        self.agents = [] if ended else list(roster.seat_of)
        return observations, rewards, terminated, truncated, infos

    @in_turn
    def ga_actions(self) -> dict[str, int]:
        """What each deciding Jiva's own mind would do. Passing these on plays the GA's game."""
        chosen, seat_of = self.game.seats["own_action"].tolist(), self._roster.seat_of
        return {agent: chosen[seat_of[agent]] for agent in self.deciding}

    @in_turn
    def score(self) -> dict[str, Any]:
        """How the clan has fared so far, by the measures of a sweep."""
        game = self.game
        ticks = max(1, game.tick) if self.agents else self._last_tick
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

    @in_turn
    def state(self) -> Array:
        return overview(self.game, self.clan)

    @in_turn
    def render(self) -> Any:
        """Text, or a picture as `[y, x, rgb]` bytes."""
        if self.render_mode is None:
            raise VidyaError("To render, make the arena with render_mode='ansi' or 'rgb_array'.")
        return RENDERERS[self.render_mode](self.game, self.clan)

    @in_turn
    def close(self) -> None:
        """Let go of the game. A later `reset` starts another."""
        self._game, self.agents, self.deciding = None, [], []

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = type(self).__new__(type(self))
        twin.__dict__.update(self._copied_parts(memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A copy, since another thread may step while it is being pickled."""
        return self._copied_parts({id(self): self})

    @in_turn
    def _copied_parts(self, memo: dict[int, Any]) -> dict[str, Any]:
        return deepcopy(self.__dict__, memo)

    def _take_up(self, game: SteeredGame) -> None:
        self._game, self._first_gvc = game, round(present_gvc(game, self.clan), DIGITS)
        self.np_random = stream_for(Purpose.ARENA_WRAPPERS, game.luck)  # wrappers expect one
        self._newborn_seeds = stream_for(Purpose.ARENA_NEWBORNS, game.luck)
        self._last_tick = self.scenario.ticks
        self._roster = self._roster_type(self._names, game.seats["jiva"].tolist())
        self.agents, self._gvc = list(self._roster.seat_of), {}
        self._pay()

    def _note_comings_and_goings(self, occupants: list[int], ended: bool) -> list[str]:
        """Returns the agents that have finished. A newborn does not join an episode's last step."""
        if ended:
            before = self._roster.occupants
            occupants = [
                now if now == was else NOBODY for now, was in zip(occupants, before, strict=True)
            ]
        finished = self._roster.update(occupants)
        for agent in self._roster.seat_of:
            if agent not in self._gvc:  # a newborn, whom a loop over `agents` could not seed
                self.action_spaces[agent].seed(int(self._newborn_seeds.integers(MAX_SEED)))
        return finished

    def _answer(self, actions: Mapping[str, Any]) -> None:
        if not isinstance(actions, Mapping):
            raise VidyaError(
                f"step takes a dictionary from agents to actions, not {brief(actions)}."
            )
        seat_of, count = self._roster.seat_of, self.side**2
        for agent, action in actions.items():
            if agent not in seat_of:
                self._known(agent)  # one that is not present is ignored, like one that is busy
            if action is None and agent not in self.deciding:
                continue
            if (number := _number_of(action)) is None or not 0 <= number < count:
                raise VidyaError(
                    f"The action of {agent} must be a whole number from 0 to {count - 1:,},"
                    f" not {brief(action)}."
                )
        answers = self.game.seats["action"]
        for agent in self.deciding:
            if agent not in actions:
                raise VidyaError(f"{agent} is deciding, and needs an action.")
            answers[seat_of[agent]] = _number_of(actions[agent])

    def _observe(self, ended: bool) -> tuple[Observations, Infos]:
        game = self.game
        sights, asked, tick = game.sights, game.seats["asked"].tolist(), game.tick
        xs, ys = (column.tolist() for column in game.cells)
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
            cell = (xs[seat], ys[seat]) if (alive := seat != VACANT) else None
            infos[agent] = {"alive": alive, "deciding": deciding, "tick": tick, "cell": cell}
            if deciding:
                self.deciding.append(agent)
        return observations, infos

    def _pay(self) -> dict[str, float]:
        """Each agent's change in GVC since it was last paid."""
        levels, before = self.game.seats["gvc"].tolist(), self._gvc
        self._gvc = {agent: levels[seat] for agent, seat in self._roster.seat_of.items()}
        return {agent: gvc - before.get(agent, gvc) for agent, gvc in self._gvc.items()}

    def _known(self, agent: str) -> str:
        if not isinstance(agent, str) or agent not in self.action_spaces:
            raise VidyaError(f"There is no agent {brief(agent)}. The first is {self._names[0]}.")
        return agent
