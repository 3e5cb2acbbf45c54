"""The selected Jiva or animal, as last seen."""

import math
from dataclasses import dataclass

from vidya.beings.events import Happening
from vidya.beings.jivas.camp import CONTENTED
from vidya.beings.state import PLAYER
from vidya.game.evolution.minds import MindView, mind_of
from vidya.game.fauna import AnimalView, find_animal
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views.jivas import DecisionView, EventView, VidyaAnswer
from vidya.game.views.seasons import LessonView
from vidya.game.views.sight import SightView
from vidya.mind.state import Verdict
from vidya.ui.play.candidates import CandidateDots, WeighedOption, options_of
from vidya.ui.play.errands import is_off_to_look
from vidya.ui.play.perception import Outlook, Shade, kinds_among
from vidya.ui.play.rival_minds import rival_belief, rival_decision, rival_habit, rival_lesson
from vidya.ui.words.beliefs import BeliefLine, belief_lines
from vidya.ui.words.habits import HabitLine, Place, habit_lines, ideas_of, place_of
from vidya.ui.words.mind import Motive
from vidya.ui.words.things import secret_of, verb_of

REPLY_SECONDS = 7.0  # of unpaused play for which an answer stays, unless it is still being acted on


@dataclass
class Reply:
    """A vidya's answer. It outlasts the decision, so that there is time to read it."""

    answer: VidyaAnswer
    decision: DecisionView
    options: list[WeighedOption]
    seconds: float  # of unpaused play, when it was given or judged
    tick: int  # likewise
    judgement: EventView | None = None  # of the whole journey that it was the last vidya of


class SelectedJiva:
    """It goes by permanent id, so it never turns into whoever takes a dead Jiva's slot."""

    def __init__(self, game: Game, jiva: int) -> None:
        self._game = game
        self.view = game.jiva(jiva)
        self._rival = self.view.clan != PLAYER
        self.alive = True
        self.death: EventView | None = None
        self.decision: DecisionView | None = None
        self.options: list[WeighedOption] = []
        self.beliefs: list[BeliefLine] = []
        self.reply: Reply | None = None
        self.dots, self.shade = CandidateDots(), Shade()
        self.bound_for: Place | None = None
        self.motive = Motive.PLAIN
        self.lessons: dict[str, LessonView] = {}  # by secret
        self.belief_page = self.habit_page = self.lesson_page = 0
        self.habits_open = False  # whether they take the room of the other lists
        self._journey: Reply | None = None  # the latest of a journey that is yet to be judged
        self._habits: list[HabitLine] | None = None
        self._places: list[Place] | None = None
        self._lessons: set[str] | None = None  # the deeds that came from the Deva
        self._newest: set[str] = set()
        self._stamp: tuple[int, bool] | None = None
        self._route = b""
        self._sight: SightView | None = None
        self._outlook: Outlook | None = None
        self._present = kinds_among(game, game.kind_map())
        self._present |= {species for species, count in game.populations.items() if count}

    @property
    def hears(self) -> bool:
        """Whether the player is its Deva."""
        return self.view.clan == PLAYER and self._game.player_scenario.deva.store > 0

    @property
    def sight(self) -> SightView:
        self._sight = self._sight or self._game.sight(self.view.id)
        return self._sight

    @property
    def outlook(self) -> Outlook:
        self._outlook = self._outlook or Outlook.of(self._game, self.view, self.sight, self.beliefs)
        return self._outlook

    @property
    def habits(self) -> list[HabitLine]:
        if self._habits is None:
            game, jiva = self._game, self.view.id
            ideas = ideas_of(game, jiva)
            lines = habit_lines(game, game.habits(jiva), ideas, game.beliefs(jiva))
            self._habits = self._newest_first([*map(rival_habit, lines)] if self._rival else lines)
        return self._habits

    def _newest_first(self, lines: list[HabitLine]) -> list[HabitLine]:
        """A lesson that comes while the Jiva is watched goes to the top, to be seen at once."""
        lessons = {line.deed for line in lines if line.golden}
        if self._lessons is not None and lessons - self._lessons:
            self._newest, self.habit_page = lessons - self._lessons, 0
        self._lessons = lessons
        return sorted(lines, key=lambda line: not (line.golden and line.deed in self._newest))

    @property
    def places(self) -> list[Place]:
        """Those that the Deva taught come first, and then the nearest."""
        if self._places is None:
            found = (place_of(self._game, idea) for idea in ideas_of(self._game, self.view.id))
            self._places = sorted(
                (each._replace(taught=False) if self._rival else each for each in found if each),
                key=lambda place: (not place.taught, math.dist(place.cell, self.view.cell)),
            )
        return self._places

    def toggle_habits(self) -> None:
        self.habits_open, self.habit_page = not self.habits_open, 0

    def turn_habit_page(self) -> None:
        self.habit_page += 1

    def turn_lesson_page(self) -> None:
        self.lesson_page += 1

    def turn_belief_page(self) -> None:
        self.belief_page += 1

    def update(self, events: list[EventView], seconds: float) -> None:
        game, jiva = self._game, self.view.id
        for event in events:
            if event.jiva == jiva and event.what == Happening.DIED:
                self.death = event
            elif event.jiva == jiva and event.what == Happening.EXAMINED:
                self.reply = self._journey = None  # it ends unjudged
            elif (
                event.jiva == jiva and event.what == Happening.JUDGED and (judged := self._journey)
            ):
                judged.judgement, judged.seconds, judged.tick = event, seconds, event.tick
                self.reply, self._journey = judged, None
        self.alive = game.is_alive(jiva)
        if not self.alive:
            self.decision = self.reply = self.bound_for = None
            return
        self.view, self._sight, self._outlook = game.jiva(jiva), None, None
        self.lessons = self._lessons_now()
        stamp, route = self._stamp, self._route
        self._stamp, self._route = game.decision_stamp(jiva)
        if stamp != self._stamp:
            self._take_decision(self._decision_now(), seconds)
        elif route != self._route:  # a detour
            self.decision = self._decision_now()
        if stamp != self._stamp or any(event.jiva == jiva for event in events):
            self.beliefs = belief_lines(game.scenario, game.beliefs(jiva), self._present)
            if self._rival:
                self.beliefs = [*map(rival_belief, self.beliefs)]
            self._habits = self._places = None
        if (reply := self.reply) and not self.acts_on_reply:
            stale = (
                seconds - reply.seconds > REPLY_SECONDS or game.tick - reply.tick > TICKS_PER_DAY
            )
            self.reply = None if stale else reply

    def _decision_now(self) -> DecisionView | None:
        decision = self._game.decision(self.view.id)
        return rival_decision(decision) if decision and self._rival else decision

    def _lessons_now(self) -> dict[str, LessonView]:
        """Those for seasons that have passed come last."""
        game, known = self._game, self._game.lessons(self.view.id)
        if self._rival:
            known = {name: rival_lesson(lesson) for name, lesson in known.items()}
        seasons = sorted(
            game.forecast() if known else [], key=lambda each: each.passes <= game.tick
        )
        return {name: known[name] for each in seasons for name in each.secrets if name in known}

    def _take_decision(self, decision: DecisionView | None, seconds: float) -> None:
        """There is none before the first, nor just after a brush has cut the route."""
        self.decision = decision
        self.options = options_of(self._game, decision) if decision else []
        self.bound_for = place_of(self._game, decision.place) if decision else None
        self.motive = self._motive_of(decision) if decision else Motive.PLAIN
        if decision:
            self.dots.turn_to(decision)
        if decision and decision.answer:
            self.reply = Reply(decision.answer, decision, self.options, seconds, self._game.tick)
            agreed = decision.answer.verdict == Verdict.AGREED
            if decision.answer.followed and (self._journey or not agreed):
                self._journey = self.reply

    def _motive_of(self, decision: DecisionView) -> Motive:
        game, jiva, step = self._game, self.view, decision.plan[0]
        if secret_of(game.scenario, step.kind):
            return Motive.PLAIN if game.beliefs(jiva.id)[step.kind].evidence else Motive.TRIAL
        if is_off_to_look(game, jiva.id):
            return Motive.HUNCH
        own = game.scenario_of(jiva.clan)
        rules, camp = own.clans, game.clans()[jiva.clan].camp
        gap = max(abs(camp[0] - decision.origin[0]), abs(camp[1] - decision.origin[1]))
        drawn = rules.camp_pull > 0 and min(jiva.levels) >= CONTENTED * own.body.full
        free = not (decision.answer or decision.threatened or decision.place or self._journey)
        nearing = math.dist(step.cell, camp) < math.dist(decision.origin, camp)
        homeward = drawn and free and nearing and gap > rules.camp_range
        return (
            Motive.HOMEWARD if homeward and not verb_of(game.scenario, step.kind) else Motive.PLAIN
        )

    @property
    def acts_on_reply(self) -> bool:
        """Whether the decision that the vidya prompted still stands."""
        decision, reply = self.decision, self.reply
        return bool(decision and reply and decision.number == reply.decision.number)


class SelectedAnimal:
    def __init__(self, game: Game, view: AnimalView) -> None:
        self._game, self.view, self.alive = game, view, True
        self.mind = self._mind_now()

    def update(self) -> None:
        view = find_animal(self._game, self.view.species, self.view.id) if self.alive else None
        self.view, self.alive = view or self.view, view is not None
        self.mind = self._mind_now()

    def _mind_now(self) -> MindView | None:
        thinks = self.alive and self.view.mind != "reactive"
        return mind_of(self._game, self.view.species, self.view.id) if thinks else None
