"""Words for the evidence about a secret. They say only what an onlooker has seen."""

from vidya.beings.jivas.remedies import DESPERATE
from vidya.game.game import Game
from vidya.game.names import hardship_label
from vidya.game.views.seasons import LookView, SeasonView, SecretView
from vidya.scenario.schema import Scenario
from vidya.ui.words.hunches import percent
from vidya.ui.words.status import time_span
from vidya.ui.words.things import counted, listed, sentence_case

HOW_TO_READ = "Animals usually pick the true one."
HOW_TO_TEACH = "Point a Jiva at it, and she may learn."
ON_THEIR_OWN = "You cannot speak. They are alone."
BEWARE = "Guess wrong: both shunned for {}."
ABOUT_SIGNS = (
    "Signs\nEach hardship has a secret that answers it. Of its two look-alikes, one does good and"
    " the other does harm. Animals mostly, but not always, choose the true one."
)
RISK = "If you lead a Jiva to the harmful one, her clan shuns both for {}."


def _label(scenario: Scenario, kind: str) -> str:
    return scenario.kinds[kind].label or scenario.label_of(kind)


def look_name(scenario: Scenario, kind: str) -> str:
    return sentence_case(_label(scenario, kind).removeprefix("the "))


def short_name(scenario: Scenario, secret: SecretView, look: LookView) -> str:
    """The words that tell it from its fellow, as in "Spiny"."""
    other = next(each for each in secret.looks if each.kind != look.kind)
    shared = _label(scenario, other.kind).split()
    words = " ".join(word for word in _label(scenario, look.kind).split() if word not in shared)
    return sentence_case(words) or look_name(scenario, look.kind)


def verdict(secret: SecretView, look: LookView) -> str:
    return "" if not secret.proven else "True" if secret.proven == look.kind else "Harmful"


def trials(secret: SecretView) -> str:
    """Who gave the proof: those who did well, or else those who fell ill."""
    true, false = sorted(secret.looks, key=lambda look: look.kind != secret.proven)
    own, rivals, fate = true.own_well, true.rivals_well, "did well"
    if not (own or rivals):
        own, rivals, fate = false.own_ill, false.rivals_ill, "fell ill"
    who = [f"{own} of yours"] * bool(own) + [counted(rivals, "rival")] * bool(rivals)
    return f"{listed(who)} {fate}"


def tally(secret: SecretView, look: LookView) -> str:
    """In one line."""
    return verdict(secret, look).lower() or f"{percent(look.chance)} by the signs"


def look_facts(scenario: Scenario, secret: SecretView, look: LookView) -> str:
    hardship = hardship_label(scenario, secret.hardship)
    return f"for {hardship.lower()} · {tally(secret, look)}"


def stakes(scenario: Scenario, secret: SecretView) -> str:
    """Of a trial, or "" once the pair is proven. `scenario` is the player's."""
    wait = scenario.clans.wariness
    shunning = f" and the clan shuns both for {time_span(wait)}" * bool(wait)
    return "" if secret.proven else f"If wrong, she is hurt{shunning}"


def look_line(scenario: Scenario, secret: SecretView, look: LookView) -> str:
    return f"{look_name(scenario, look.kind)} · {look_facts(scenario, secret, look)}"


def _despair(scenario: Scenario) -> str:
    return f"a need under {DESPERATE * scenario.body.full:.0f}"


def shunning_tip(game: Game, secret: SecretView, season: SeasonView) -> str:
    wait, need = time_span(secret.shunned_until - game.tick), _despair(game.player_scenario)
    return (
        f"You led a Jiva to the harmful one. For {wait}, only the desperate will try either:"
        f" those with {need}, during the {season.label.lower()}."
    )


def who_would_try(scenario: Scenario, season: SeasonView, desperate: list[str]) -> str:
    """Of a pair that is shunned."""
    if not desperate:
        return f"Tried only in {season.label.lower()}, at {_despair(scenario)}"
    if len(desperate) == 1:
        return f"{desperate[0]} is desperate enough to try"
    return f"{desperate[0]} and {len(desperate) - 1} more are desperate"


def evidence(look: LookView) -> str:
    counts = (
        (look.hunches, "Hunches in its favour"),
        (look.rivals_well, "Rivals seen well after it"),
        (look.rivals_ill, "Rivals seen ill after it"),
        (look.own_well, "Yours well after it"),
        (look.own_ill, "Yours ill after it"),
    )
    seen = [f"{words}: {count}" for count, words in counts if count]
    return "\n".join([f"Animal visits: {look.animals}", *seen])


def look_tip(scenario: Scenario, secret: SecretView, look: LookView, near: str) -> str:
    row, judged = scenario.secrets[secret.name], verdict(secret, look).lower()
    name = look_name(scenario, look.kind) + (f": {judged}" if judged else "")
    known = row.lesson if secret.proven == look.kind else row.mishap
    risk = f" {RISK.format(time_span(scenario.clans.wariness))}" if scenario.clans.wariness else ""
    about = known if judged else f"Nobody has tried it. It may do good, or harm.{risk}"
    return f"{name}\n{about}\nClick to see the one nearest {near}."


def sign_place(game: Game, look: LookView, tick: int) -> str:
    back = 1 + sum(later > tick for later, _ in look.signs)
    name, ago = look_name(game.scenario, look.kind), time_span(game.tick - tick)
    return f"{name}: a sign was seen here {ago} ago ({back} of the latest {len(look.signs)})."


def tally_tip(scenario: Scenario, look: LookView) -> str:
    onward = "\nClick to see where each sign was." if look.signs else ""
    return f"{look_name(scenario, look.kind)}\n{evidence(look)}{onward}"
