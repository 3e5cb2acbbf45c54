"""A decision: its candidates and its plan, on the square that the Jiva saw."""

import numpy as np

from vidya.game.names import jiva_name
from vidya.game.views.jivas import Backdrop, DecisionView
from vidya.mind.habits import Form, Individual
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.notebook.board import Board, ground_colours
from vidya.ui.notebook.card import Card
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.looks import look_of
from vidya.ui.study.heat import ramp, warmth
from vidya.ui.words.mind import familiarity, verdict
from vidya.ui.words.needs import NEEDS
from vidya.ui.words.study import figure, signed
from vidya.ui.words.things import counted, deed_of, icon_of, sentence_case

MOST_STEPS = MOST_DEEDS = 6  # that are listed


def decision_picture(decision: DecisionView, backdrop: Backdrop) -> str:
    scenario, answer = backdrop.scenario, decision.answer
    title = f"{jiva_name(scenario, backdrop.jiva)}'s decision {decision.number:,}"
    need = f"Most in need of {NEEDS[decision.need].sought}"
    danger = ", and in danger" * decision.threatened
    card = Card(title, f"{need}{danger}. {familiarity(decision)}.")
    _draw_map(card, decision, backdrop)
    card.heading(f"The plan, which scores {figure(decision.score)}")
    _list_plan(card, scenario, decision)
    if answer and answer.followed:
        card.row("star", "Trust's bonus", signed(answer.bonus), theme.GOLD)
    if answer:
        card.heading("The vidya")
        card.paragraph(verdict(answer), theme.GOLD)
    card.heading(f"The best of {counted(len(decision.candidates), 'idea')}")
    _list_best(card, scenario, decision)
    card.heading("On the map")
    card.paragraph("Each dot is an idea, whiter where it scores higher. Grey is out of reach.")
    return card.svg()


def _draw_map(card: Card, decision: DecisionView, backdrop: Backdrop) -> None:
    scenario, jiva, clan, corner, ground, kinds, occupants = backdrop
    board, answer = Board(card, ground_colours(scenario, ground, kinds), corner), decision.answer
    for layer, species in enumerate(scenario.species):
        kinds = np.where(occupants >> layer & 1, scenario.number_of(species), kinds)
    board.draw(scenario, kinds)
    ideas = sorted(decision.candidates, key=lambda idea: (idea.reachable, idea.score))
    cells, scores = np.array([idea.cell for idea in ideas]), np.array([i.score for i in ideas])
    colours = ramp(warmth(scores), np.array(theme.SCORE_COLOURS))
    colours[[not idea.reachable for idea in ideas]] = theme.SOFT_INK
    on_map = ((cells >= corner) & (cells < np.add(corner, kinds.shape[::-1]))).all(axis=1)
    board.dots(cells[on_map], colours[on_map])
    if answer:
        card.ring(board.middle_of(answer.cell), 0.4 * board.zoom + 2, theme.GOLD)
    colour = theme.GOLD if answer and answer.followed else theme.WHITE
    board.plan([decision.origin, *decision.route], decision.plan, colour)
    board.jiva(whole_jiva(clan, look_of(scenario.clans.names, jiva)), decision.origin)


def _list_plan(card: Card, scenario: Scenario, decision: DecisionView) -> None:
    for number, step in enumerate(decision.plan[:MOST_STEPS], 1):
        place = decision.place if step.cell == decision.plan[0].cell else None
        icon, deed = _deed(scenario, step.kind, place)
        card.row(icon, f"{number}. {deed}", signed(step.gain))


def _list_best(card: Card, scenario: Scenario, decision: DecisionView) -> None:
    """The best idea for each deed."""
    best: dict[tuple[str, str], float] = {}
    for index, idea in sorted(enumerate(decision.candidates), key=lambda each: -each[1].score):
        if idea.reachable:
            best.setdefault(_deed(scenario, idea.kind, decision.named.get(index)), idea.score)
    for (icon, deed), score in list(best.items())[:MOST_DEEDS]:
        card.row(icon, deed, figure(score))


def _deed(scenario: Scenario, kind: str, idea: Individual | None) -> tuple[str, str]:
    """An icon and some words. A place's cell only leads toward its thing."""
    if idea and idea.kind and idea.form == Form.PLACE:
        return icon_of(scenario, idea.kind), f"Make for {scenario.label_of(idea.kind)}"
    return icon_of(scenario, kind), sentence_case(deed_of(scenario, kind))
