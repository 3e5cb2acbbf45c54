"""The selected Jiva, as last seen."""

from dataclasses import dataclass

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views import Answer, DecisionView, EventView
from vidya.ui.play.ideas import Ideas
from vidya.ui.play.looking import kinds_among
from vidya.ui.play.weighing import Option, options_of
from vidya.ui.words.beliefs import BeliefLine, belief_lines

REPLY_SECONDS = 7.0  # of unpaused play for which an answer stays, unless it is still being acted on


@dataclass
class Reply:
    """A vidya's answer. It outlasts the decision, so that there is time to read it."""

    answer: Answer
    decision: DecisionView
    options: list[Option]
    seconds: float  # of unpaused play, when it was given or judged
    tick: int  # when it was given
    judgement: EventView | None = None


class Subject:
    """It goes by permanent id, so it never turns into whoever takes a dead Jiva's slot."""

    def __init__(self, game: Game, jiva: int) -> None:
        self._game = game
        self.view = game.jiva(jiva)
        self.alive = True
        self.death: EventView | None = None
        self.decision: DecisionView | None = None
        self.options: list[Option] = []
        self.beliefs: list[BeliefLine] = []
        self.reply: Reply | None = None
        self.ideas = Ideas()
        self.belief_page = 0
        self._stamp: tuple[int, bool] | None = None
        self._present = kinds_among(game, game.kind_map())
        self._present |= {species for species, count in game.populations.items() if count}

    @property
    def hears(self) -> bool:
        """Whether the player is its Deva."""
        return self.view.clan == PLAYER and self._game.scenario.deva.store > 0

    def turn_belief_page(self) -> None:
        self.belief_page += 1

    def update(self, events: list[EventView], seconds: float) -> None:
        game, jiva = self._game, self.view.id
        for event in events:
            if event.jiva == jiva and event.what == Happening.DIED:
                self.death = event
            elif event.jiva == jiva and event.what == Happening.JUDGED and self.reply:
                self.reply.judgement, self.reply.seconds = event, seconds
        self.alive = game.is_alive(jiva)
        if not self.alive:
            self.decision = self.reply = None
            return
        self.view = game.jiva(jiva)
        stamp, self._stamp = self._stamp, self._decision_stamp()
        if stamp != self._stamp:
            self._take_decision(game.decision(jiva), seconds)
        if stamp != self._stamp or any(event.jiva == jiva for event in events):
            self.beliefs = belief_lines(game.scenario, game.beliefs(jiva), self._present)
        if (reply := self.reply) and not self.acts_on_reply:
            stale = (
                seconds - reply.seconds > REPLY_SECONDS or game.tick - reply.tick > TICKS_PER_DAY
            )
            self.reply = None if stale else reply

    def _decision_stamp(self) -> tuple[int, bool]:
        """It changes when the decision does, and is far cheaper to read."""
        jivas, heads = self._game.state.life.jivas, self._game.state.life.minds.heads
        slot = (jivas["alive"] & (jivas["id"] == self.view.id)).argmax()
        return int(heads["decisions"][slot]), bool(heads["decision"]["pending"][slot])

    def _take_decision(self, decision: DecisionView | None, seconds: float) -> None:
        """There is none before the first, nor just after a brush has cut the route."""
        self.decision = decision
        self.options = options_of(self._game, decision) if decision else []
        if decision:
            self.ideas.turn_to(decision)
        if decision and decision.answer:
            self.reply = Reply(decision.answer, decision, self.options, seconds, self._game.tick)

    @property
    def acts_on_reply(self) -> bool:
        """Whether the decision that the vidya prompted still stands."""
        return bool(self.reply and self.decision is self.reply.decision)
