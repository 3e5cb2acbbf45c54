"""The seasons of a finished game in words. They claim only what its events show."""

from collections import Counter
from collections.abc import Sequence

from vidya.analysis.history.seasons import SeasonStory
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER, Cause
from vidya.game.game import Game
from vidya.game.names import clan_name, day_of, jiva_name
from vidya.game.summary import summarise
from vidya.game.views.jivas import EventView
from vidya.scenario.schema import Scenario
from vidya.ui.words.clans import health_figures
from vidya.ui.words.epilogue import KILLERS
from vidya.ui.words.things import counted, how_often, listed, named, sentence_case

MOST_NAMED = 3
SURVIVABLE = "A mild season can be survived without it."
FIRST_LEARNINGS = {
    Learnt.DEVA: "You taught it to {} on day {}",
    Learnt.ALONE: "{} found it unaided on day {}",
    Learnt.STOLEN: "{} stole it from a rival on day {}",
}


def was_missed(story: SeasonStory) -> bool:
    """Its season came, and the clan never learnt it."""
    return bool(story.before) and not (story.inborn or story.learnt)


def days_of(story: SeasonStory) -> str:
    if not story.before:
        return "Never came" if story.season.strikes >= story.told_from else "Not on record"
    first, last = day_of(story.season.strikes), day_of(min(story.season.passes, story.told_to))
    return f"Day {first}" if first == last else f"Days {first}–{last}"


def how_learnt(scenario: Scenario, story: SeasonStory) -> str:
    first, lost = story.learnt, story.lost
    if story.inborn:
        told = "Your clan knew it already"
    elif first and first.what == Happening.JOINED:
        told = (
            f"{jiva_name(scenario, first.jiva)}, a stranger, brought it on day {day_of(first.tick)}"
        )
    elif first is None and story.season.strikes > story.told_to:
        told = "The game ended before it was needed"
    elif first is None:
        told = (
            f"Not learnt after day {day_of(story.told_from)}" if story.told_from else "Never learnt"
        )
    else:
        words = FIRST_LEARNINGS.get(Learnt(first.detail), "{} learnt it on day {}")
        told = words.format(jiva_name(scenario, first.jiva), day_of(first.tick))
        told += ", too late" if first.tick > story.season.passes else ""
    told += f". It was lost on day {day_of(lost.tick)}." if lost else "."
    if was_missed(story) and story.mishaps:
        told += " Only the wrong one was tried."
    return told


def what_went_wrong(scenario: Scenario, story: SeasonStory) -> str:
    """The harm that the other look-alike did, through old lore or a wrong guess."""
    told = []
    if story.misled:
        deaths = f", and {story.poisoned} died" if story.poisoned else ""
        harm = f"{counted(story.mishaps, 'mishap')}{deaths}" if story.mishaps else "nobody hurt"
        told.append(f"Old lore misled {story.misled}: {harm}.")
    if guesses := story.wrong_guesses:
        days = listed(list(dict.fromkeys(str(day_of(each.tick)) for each in guesses)))
        who = named(scenario, list(dict.fromkeys(each.jiva for each in guesses)), MOST_NAMED)
        told.append(f"Your wrong guess on day {days} hurt {who}.")
    return " ".join(told)


def what_turned(game: Game, stories: Sequence[SeasonStory]) -> str:
    """The pair that the crossing turned, and what came of it, or ""."""
    passage = game.origin.passage
    story = next((each for each in stories if passage and each.secret == passage.turned), None)
    if story is None:
        return ""
    thing, season = game.scenario.label_of(story.kind), story.season.label.lower()
    turned = f"One pair had turned: here {thing} was the true one."
    if not (story.mishaps or story.died_without):
        return f"{turned} It cost you nothing."
    deaths = len({each.jiva for each in story.died_without})
    costs = [f"the other hurt yours {how_often(story.mishaps)}"] * bool(story.mishaps)
    costs += [f"{deaths} died in the {season} without it"] * bool(deaths)
    return f"{turned} {sentence_case(listed(costs))}."


def who_relied(scenario: Scenario, story: SeasonStory, most: int = MOST_NAMED) -> str:
    """Only use in dire need is on record, and those who know in time may never come to that."""
    if story.relied:
        return f"{named(scenario, story.relied, most)} relied on it."
    return f"{story.ready[PLAYER]} of yours knew it in time." if story.ready[PLAYER] else ""


def who_died(scenario: Scenario, story: SeasonStory, most: int = MOST_NAMED) -> str:
    """Of anything but old age."""
    without, knowing = story.died_without, story.died_knowing
    if without and knowing and most == MOST_NAMED:
        deaths = f"{len(without)} died without it, and {len(knowing)} knowing it"
        return f"{deaths} ({_causes([*without, *knowing])})."
    return " ".join(
        f"{named(scenario, [each.jiva for each in deaths], most)} died {how} ({_causes(deaths)})."
        for deaths, how in ((without, "without it"), (knowing, "knowing it"))
        if deaths
    )


def other_deaths(stories: Sequence[SeasonStory]) -> str:
    deaths = [death for story in stories for death in story.died_otherwise]
    if not deaths:
        return ""
    return f"Between seasons, or of old age, {len(deaths)} of yours died ({_causes(deaths)})."


def whole_story(scenario: Scenario, story: SeasonStory) -> str:
    """With every name, for a tooltip."""
    secret = scenario.secrets[story.secret]
    (other,) = (scenario.label_of(kind) for kind in secret.looks if kind != story.kind)
    tries = f" ({counted(story.mishaps, 'mishap')} in your clan)" if story.mishaps else ""
    everyone = (
        len(story.relied) + len(story.died_without) + len(story.died_knowing) + MOST_NAMED + 1
    )
    parts = (
        f"The secret was {scenario.label_of(story.kind)}. {secret.lesson}",
        f"The wrong one was {other}{tries}. {secret.mishap}",
        what_went_wrong(scenario, story),
        who_relied(scenario, story, everyone),
        who_died(scenario, story, everyone),
        rivals_without(story),
    )
    return f"{story.season.label}\n{' '.join(filter(None, parts))}"


def clan_in_season(story: SeasonStory, clan: int) -> str:
    before, after = story.before[clan], story.after[clan]
    knew = f"{story.ready[clan] or 'None'} knew the secret as it struck"
    if clan in story.knowing and not story.ready[clan]:
        knew += ", but it was learnt before the end"
    counts = f"{before} as it struck, and {after} at its end"
    spared = f" {SURVIVABLE}" if clan not in story.knowing and after >= before > 0 else ""
    title = f"{clan_name(clan)} in the {story.season.label.lower()}"
    return f"{title}\n{counts}. {knew}.{spared}"


def rivals_without(story: SeasonStory) -> str:
    """How those who lacked the secret fared while its season lasted."""
    clans = [at for at, count in enumerate(story.before) if count and at != PLAYER]
    fates = [f"{clan_name(at)} {_fate(story, at)}" for at in clans if at not in story.knowing]
    return f"Without it, {listed(fates)}." if fates else ""


def why_it_ended(game: Game, stories: Sequence[SeasonStory]) -> str:
    """What parted the player's clan from its chief rival, the weightiest first.

    A season is named only if it did as much as births did. For a lead, the clan must also have
    relied on its secret.
    """
    counts = [clan.alive for clan in game.clans()]
    rivals = [clan for clan in range(len(counts)) if clan != PLAYER]
    came = [story for story in stories if story.before]
    if not (rivals and came) or came[0].told_from:
        return ""
    rival = max(rivals, key=lambda clan: (clan == game.winner, counts[clan]))
    lead = counts[PLAYER] - counts[rival]
    if lead == 0:
        return _how_level(game, rival, counts[PLAYER])
    own, other = (summarise(game)["clans"][clan] for clan in (PLAYER, rival))
    side = 1 if lead > 0 else -1
    births, joined, deaths = ((own[key], other[key]) for key in ("births", "joined", "deaths"))
    by_births, by_deaths = side * (births[0] - births[1]), side * (deaths[1] - deaths[0])
    by_joining = side * (joined[0] - joined[1])
    by_start = abs(lead) - by_births - by_joining - by_deaths
    parts = [
        (by_births, _compared("birth", *births)),
        (by_deaths, _compared("death", *deaths)),
        (by_joining, _compared("stranger", *joined)),
        (by_start, f"a {'larger' if lead > 0 else 'smaller'} start"),
    ]
    causes = listed([text for share, text in sorted(parts, reverse=True) if share > 0])
    told = f"{'Your lead came from' if lead > 0 else 'You fell behind through'} {causes}."

    def swing(story: SeasonStory) -> int:
        return side * (story.tolls[rival] - story.tolls[PLAYER])

    story = max((each for each in came if each.relied or lead < 0), key=swing, default=None)
    if story and by_deaths > 0 and swing(story) >= max(1, by_births):
        return f"{told} {_how_season_parted(story, rival)}"
    return told


def _compared(noun: str, own: int, other: int) -> str:
    """As in "3 more births (12 to 9)"."""
    gap = counted(abs(own - other), f"{'more' if own > other else 'fewer'} {noun}")
    return f"{gap} ({own} to {other})"


def _how_season_parted(story: SeasonStory, rival: int) -> str:
    own, other = (story.tolls[clan] or "none" for clan in (PLAYER, rival))
    ready = [f"{story.ready[clan]} of {story.before[clan]}" for clan in (PLAYER, rival)]
    return (
        f"In the {story.season.label.lower()}, {own} of yours and {other} of {clan_name(rival)}"
        f" died. As it struck, {ready[0]} of yours knew its secret, and {ready[1]} of theirs."
    )


def _how_level(game: Game, rival: int, alive: int) -> str:
    if not alive:
        return f"Your clan and {clan_name(rival)} both died out."
    figures = health_figures(game, [PLAYER, rival])
    return f"A tie goes to the clan with more health, added up over its Jivas: {figures}."


def _change(story: SeasonStory, clan: int) -> int:
    return story.after[clan] - story.before[clan]


def _fate(story: SeasonStory, clan: int) -> str:
    change = _change(story, clan)
    if not story.after[clan]:
        return "died out" if change else "was gone"
    return f"{'grew' if change > 0 else 'fell'} by {abs(change)}" if change else "held on"


def _causes(deaths: Sequence[EventView]) -> str:
    """The commonest first."""
    causes = Counter(KILLERS[Cause(death.detail)] for death in deaths)
    return ", ".join(cause for cause, _ in causes.most_common())
