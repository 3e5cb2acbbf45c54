"""A rival's thoughts as the window shows them: what came from her Deva is never the player's."""

from dataclasses import replace

from vidya.game.views.jivas import DecisionView
from vidya.game.views.seasons import LessonView
from vidya.ui.words.beliefs import BeliefLine
from vidya.ui.words.habits import HabitLine
from vidya.ui.words.lessons import FROM_YOU, HER_DEVA


def rival_decision(decision: DecisionView) -> DecisionView:
    named = {seat: replace(idea, taught=False) for seat, idea in decision.named.items()}
    return replace(decision, answer=None, named=named)


def rival_lesson(lesson: LessonView) -> LessonView:
    return replace(lesson, from_deva=False)


def rival_belief(line: BeliefLine) -> BeliefLine:
    return line._replace(source=HER_DEVA, golden=False) if line.golden else line


def rival_habit(line: HabitLine) -> HabitLine:
    return line._replace(source=line.source.replace(FROM_YOU, HER_DEVA), golden=False)
