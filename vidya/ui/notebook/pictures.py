"""Which picture a value gets."""

from vidya.analysis.study.study import Study
from vidya.game.game import Game
from vidya.game.views.jivas import DecisionView
from vidya.ui.notebook.decision import decision_picture
from vidya.ui.notebook.game import game_picture
from vidya.ui.notebook.study import study_picture


def picture_of(value: Game | DecisionView | Study) -> str | None:
    """None for a decision that did not come straight from a game."""
    if isinstance(value, DecisionView):
        return decision_picture(value, value._backdrop) if value._backdrop else None
    return game_picture(value) if isinstance(value, Game) else study_picture(value)
