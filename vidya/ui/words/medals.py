"""What is said of medals, in play, in the epilogue and in the list of trials."""

from vidya.game.views.trials import medal_for, medals_of
from vidya.scenario.schema import Scenario
from vidya.ui.words.things import counted


def medal_icon(medal: str | None) -> str:
    return f"medal-{medal or 'none'}"


def medal_rules(scenario: Scenario) -> str:
    """A tooltip."""
    limits = [
        f"{medal.name.capitalize()}: at most {counted(medal.most, 'vidya')}."
        for medal in medals_of(scenario)
    ]
    return "\n".join(["Medals for a win", *limits, "A refused vidya counts too."])


def medal_in_reach(scenario: Scenario, given: int) -> tuple[str, str]:
    """The best medal that can still be won, and the vidyas given against its limit."""
    if medal := medal_for(scenario, given):
        return medal.name.capitalize(), f"{given} of {counted(medal.most, 'vidya')}"
    return "No medal", counted(given, "vidya")


def medal_won(scenario: Scenario, given: int) -> str:
    """What a win has earned, and what the next medal would take."""
    medal = medal_for(scenario, given)
    told = f"{medal.name.capitalize() if medal else 'No'} medal, with {counted(given, 'vidya')}."
    if missed := [each for each in medals_of(scenario) if each.most < given]:
        told += f" Win with {missed[-1].most} for {missed[-1].name}."
    return told
