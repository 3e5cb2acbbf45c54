"""What the study view says. An "idea" is a candidate, as in the rest of the window."""

from collections import Counter

import numpy as np

from vidya.analysis.study.generations import Brood
from vidya.analysis.study.study import Stage, Study
from vidya.beings.state import PLAYER
from vidya.core.own_function import OwnFunction
from vidya.game.views.jivas import XY, StepView
from vidya.game.views.sight import Clarity
from vidya.mind.habits import Form, Individual
from vidya.mind.state import Verdict
from vidya.ui.words.mind import familiarity
from vidya.ui.words.things import counted, deed_of, score_text, sentence_case, verb_of

STAGE_TIPS = {
    Stage.SCORE: "Score\nImagine going to each idea's cell, and add up the gains of F steps.",
    Stage.SELECT: "Select\nDraw two parents for each child. Better ideas are likelier.",
    Stage.CROSS: "Cross\nMake each child's cell from those of its parents.",
    Stage.MUTATE: "Mutate\nNow and then a child moves by up to two cells.",
    Stage.REPLACE: "Replace\nDuplicates become random cells. The paper has no such stage.",
}
SELECTIONS = {
    "roulette": "Parents are drawn by roulette, where a better idea has a wider slice.",
    "tournament": "Each parent is the better of two ideas drawn at random.",
}
CROSSOVERS = {
    "xy": "Each child takes its x, the column, from one parent and its y, the row, from the other.",
    "blend": "Each child is a random cell in the rectangle that its two parents span.",
    "none": "There is no crossing: each child is a copy of one parent.",
}
FORM_TIPS = {
    Form.LANDMARK: "Landmark\nAn idea that names a kind of thing, and means the nearest one.",
    Form.PLACE: "Place\nA remembered spot out of sight. Its idea stands on the way there.",
}
DORMANT_TIP = "Dormant\nIdeas that lead nowhere from here. They cannot win, but may be kept:"
WITHOUT_A_GA = {
    "fresh": "This mind breeds nothing: it scores new random cells each time.",
    "exhaustive": "This mind breeds nothing: it scores every cell that it can reach.",
    "random": "This mind breeds nothing: it takes one random cell that it can reach.",
}


def figure(score: float) -> str:
    """To a hundredth, since a contented Jiva's scores all lie within a point."""
    return score_text(float(score), 2)


def signed(gain: float) -> str:
    text = figure(gain)
    return text if text.startswith("−") else f"+{text}"


def sum_of(plan: list[StepView]) -> str:
    """The first step, the rest, and their total, which add up as they are shown."""
    first, total = round(plan[0].gain, 2), round(sum(step.gain for step in plan), 2)
    if len(plan) == 1:
        return figure(total)
    return f"{figure(first)} + {figure(total - first)} = {figure(total)}"


def way(study: Study, cell: XY) -> str:
    """From the Jiva, as in "3 west, 1 north"."""
    offset = np.subtract(cell, study.jiva.cell).tolist()
    names = ("west", "east"), ("north", "south")
    parts = [f"{abs(by)} {pair[by > 0]}" for by, pair in zip(offset, names, strict=True) if by]
    return ", ".join(parts) or "right here"


def place(study: Study, cell: XY) -> str:
    scenario, (x, y) = study.scenario, np.subtract(cell, study.corner)
    kind = list(scenario.things)[study.sight.kinds[y, x]]
    if study.sight.clarity[y, x] == Clarity.UNKNOWN:
        return f"unseen ground, {way(study, cell)}"
    return f"{scenario.label_of(kind)}, {way(study, cell)}"


def named_idea(study: Study, idea: Individual) -> str:
    """A landmark or a place."""
    label = study.scenario.label_of(str(idea.kind))
    if idea.cell is None:
        return f"the landmark for {label}"
    return f"the way to {label}, {way(study, idea.cell)}"


def dormant_groups(study: Study, ideas: list[Individual]) -> list[tuple[Individual, str]]:
    """One of each form and kind, with its words. Yours are apart, and come first."""
    counts = Counter(Individual(each.form, each.kind, taught=each.taught) for each in ideas)
    return [
        (idea, study.scenario.label_of(str(idea.kind)) + f" × {count}" * (count > 1))
        for idea, count in sorted(counts.items(), key=lambda item: not item[0].taught)
    ]


def dormant_tip(study: Study, groups: list[tuple[Individual, str]]) -> str:
    whose = ", yours" if study.jiva.clan == PLAYER else ", her Deva's"
    listed = (f"{label} ({idea.form}{whose * idea.taught})" for idea, label in groups)
    return f"{DORMANT_TIP} {', '.join(listed) or 'there are none'}."


def _ideas_on(study: Study, cell: XY) -> list[int]:
    population = study.population
    here = (population.cells == cell).all(axis=1) & ~population.dormant
    return np.flatnonzero(here).tolist() if study.stage <= Stage.SELECT else []


def deed(study: Study, step: StepView) -> str:
    if verb_of(study.scenario, step.kind):
        return sentence_case(deed_of(study.scenario, step.kind))
    return "Rest" if step.cell == study.jiva.cell else "Walk"


def ideas_at(study: Study, cell: XY) -> str:
    count = len(_ideas_on(study, cell))
    return f"{counted(count, 'idea')} here" if count else ""


def plan_note(study: Study, cell: XY, plan: list[StepView]) -> str:
    name, vidya = study.jiva.name, study.vidya
    if not plan:
        return f"{name} knows no way there. An idea on it gets the lowest score of the others."
    if vidya and vidya.cell == cell and study.vidya_generation == study.generation:
        return f"Trust adds {figure(vidya.bonus)} to your vidya, in this generation only."
    for index in _ideas_on(study, cell):
        if idea := study.population.named.get(index):
            whose = "your" if study.jiva.clan == PLAYER else "her Deva's"
            source = f" It began with {whose} vidya." * idea.taught
            score = figure(study.population.scores[index])
            return f"One idea here is {named_idea(study, idea)}, and scores {score}.{source}"
    if len(plan) < study.f:
        return f"The plan stops short of {study.f} steps: nothing more seems worth doing."
    return f"A gain is the good that {name} expects, less effort and danger. Later ones count less."


def contrast(study: Study, f: int, differ: bool) -> str:
    if not differ:
        return f"Here the same cell is best whether {study.jiva.name} imagines 1 step or {f}."
    return f"A gains more at once, so F 1 prefers it. B leads on to more, so F {f} prefers that."


def explanation(study: Study) -> str:
    """Of the stage that has just been done."""
    brood, mind = study.brood, study.scenario.mind
    if study.stage == Stage.START:
        return _start(study)
    if brood is None:
        return _scoring(study)
    children = len(brood.crossed) - brood.kept
    if study.stage == Stage.REPLACE:
        return _replacing(study, brood)
    if children == 0:
        return f"{_kept(brood)} That leaves no room for a child."
    if study.stage == Stage.SELECT:
        return _selection(study, brood)
    if study.stage == Stage.CROSS:
        how = _own("Each child is made by", mind.crossover) or CROSSOVERS[mind.crossover]
        return f"{how} Point at any child to see its parent{'s' * (mind.crossover != 'none')}."
    mutants = int(brood.mutants.sum())
    if isinstance(mind.mutation, OwnFunction):
        how = _own("Each child is handed to", mind.mutation)
        return f"{how} This time {mutants or 'none'} of {children:,} moved."
    rare = 0 < mind.mutation <= 0.1
    chance = f"1 in {1 / mind.mutation:,.0f}" if rare else f"{mind.mutation:.0%}"
    return (
        f"Each child has a chance of {chance} to mutate, which moves it by up to two cells."
        " So do twins, until the focus is found."
        f" This time {mutants or 'none'} of {children:,} did."
    )


def _own(lead: str, setting: str) -> str:
    """Nothing, unless the setting is a user's function."""
    return f"{lead} your function {setting.label}." if isinstance(setting, OwnFunction) else ""


def parent_label(study: Study, axis: str, dormant: bool) -> str:
    if study.scenario.mind.crossover == "xy":
        return f"{axis} {'at random' if dormant else 'from this parent'}"
    return "Parent, at random" if dormant else "Parent"


def playing(study: Study) -> str:
    return f"Generation {study.generation:,}. {_best(study)}"


def _start(study: Study) -> str:
    name, ideas = study.jiva.name, counted(len(study.population.cells), "idea")
    source = "They are random cells" if study.scattered else familiarity(study.situation)
    return (
        f"{source}. The dots are {name}'s {ideas} of where to go, and brighter cells score higher."
    )


def _scoring(study: Study) -> str:
    lead = f"Each idea is scored by imagining {counted(study.f, 'step')} ahead."
    mode = study.scenario.mind.mode
    return f"{_own('This mind chooses by', mode) or WITHOUT_A_GA.get(mode, lead)} {_best(study)}"


def _best(study: Study) -> str:
    population = study.population
    cell, score = population.cells[population.best].tolist(), population.scores[population.best]
    idea = population.named.get(population.best)
    what = named_idea(study, idea) if idea and idea.form == Form.PLACE else place(study, cell)
    unbeaten = study.history and study.history[-1].best >= study.history[-1].ceiling
    return f"The best is {what}, with {figure(score)}." + " No cell beats it." * bool(unbeaten)


def _kept(brood: Brood) -> str:
    """A champion that becomes a landmark is kept as a cell too, so it has two of the seats."""
    forms = Counter(
        idea.form for seat, idea in brood.named.items() if brood.parents[seat, 0] != brood.champion
    )
    others = " and ".join(counted(forms[form], form) for form in Form if forms[form])
    twice = (brood.parents[: brood.kept, 0] == brood.champion).sum() > 1
    champion = "The champion stays" + " as a cell and a landmark" * int(twice)
    return f"{champion}, with {others}." if others else f"{champion}."


def _selection(study: Study, brood: Brood) -> str:
    drawn, total = len(np.unique(brood.parents[brood.kept :])), len(brood.mates)
    operator = study.scenario.mind.selection
    how = _own("Parents are drawn by", operator) or SELECTIONS.get(
        operator, f"Parents are drawn by {operator} selection."
    )
    return f"{how} {drawn:,} of {total:,} were drawn; a larger dot, more often. {_kept(brood)}"


def _replacing(study: Study, brood: Brood) -> str:
    if Stage.CROSS not in study.stages:
        return f"This mind does not breed. {_kept(brood)} The rest become random cells."
    if len(brood.replaced) == 0:
        return "No two children share a cell, so there is no duplicate to replace."
    return (
        f"{len(brood.replaced):,} of the {len(brood.cells):,} were duplicates, and become"
        " random cells (green). The paper has no such stage, but it keeps the search alive."
    )


def lineage(study: Study) -> str:
    vidya, age = study.vidya, study.generation - study.vidya_generation
    if vidya is None:
        return "Click any cell to drop in a vidya, and follow its descendants."
    if vidya.verdict == Verdict.UNREACHABLE:
        return "Your vidya was refused: there is no way there."
    if age == 0:
        outcome = "wins" if vidya.followed else "loses for now"
        scores = f"{figure(vidya.score)} to {figure(vidya.rival_score)}"
        return f"Your vidya {outcome}: {scores}, with trust's {signed(vidya.bonus)}."
    if heirs := study.history[-1].heirs:
        return f"Your vidya has {counted(heirs, 'descendant')} after {counted(age, 'generation')}."
    lived = sum(tally.heirs > 0 for tally in study.history[study.vidya_generation :])
    return f"Your vidya's line died out after {counted(lived, 'generation')}."
