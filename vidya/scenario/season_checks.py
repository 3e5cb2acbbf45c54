"""Checks on hardships, seasons and secrets that span several keys."""

from vidya.beings.lore import MAX_SECRETS
from vidya.errors import VidyaError
from vidya.files.sections import MAX_AMOUNT, MAX_TICKS
from vidya.mind.state import MAX_KINDS
from vidya.scenario.builtin import SOUNDS, SPRITES
from vidya.scenario.messages import check_among
from vidya.scenario.schema import MAX_PACK, HardshipRow, Scenario
from vidya.scenario.secrets import SPROUT, SecretRow


def check_seasons(scenario: Scenario) -> None:
    seasons, strangers = scenario.seasons, scenario.strangers
    for name, hardship in scenario.hardships.items():
        _check_hardship(scenario, f"hardships.{name}", hardship)
    for name, secret in scenario.secrets.items():
        _check_secret(scenario, f"secrets.{name}", secret)
    looks = scenario.looks
    for look in looks:
        if looks.count(look) > 1:
            raise VidyaError(f"The name '{look}' stands for a look-alike of two secrets.")
    for key, (least, most) in ("seasons", seasons.distance), ("strangers", strangers.distance):
        if least > most:
            raise VidyaError(f"{key}.distance must be [least, most].")
    if seasons.first + seasons.count * seasons.every > MAX_TICKS // 10:
        raise VidyaError(f"The seasons must be over within {MAX_TICKS // 10:,} ticks.")
    if scenario.secrets and SPROUT in scenario.things and not _blocks(scenario, SPROUT):
        raise VidyaError(f"'{SPROUT}' stands where a secret has yet to appear. Rename yours.")
    _check_room(scenario)


def check_season_setting(scenario: Scenario, key: str) -> None:
    """Refuse a setting that the deal would overrule."""
    pool = [name for name, row in scenario.hardships.items() if not row.first]
    match key.split("."):
        case ["seasons", "count"] if scenario.seasons.count > len(pool):
            raise VidyaError(
                f"{key} must be at most {len(pool)}, the number of hardships that have no `first`."
            )
        case ["seasons", "first" | "every" | "harshness" | "silence"] if not pool:
            raise VidyaError(f"{key} has no effect here: this scenario has no seasons.")
        case ["hardships", name, "every" | "times" | "season"] if name in pool:
            raise VidyaError(
                f"{key} has no effect here: the seasons deal its timetable. Set"
                f" hardships.{name}.first too, or use the scenario `classic`."
            )


def _check_hardship(scenario: Scenario, key: str, hardship: HardshipRow) -> None:
    can_wither = [name for name, kind in scenario.kinds.items() if kind.spent]
    check_among(f"{key}.withers", hardship.withers, can_wither)
    check_among(f"{key}.withers_all", hardship.withers_all, can_wither)
    check_among(f"{key}.pack", filter(None, [hardship.pack]), scenario.species)
    check_among(f"{key}.sprite", filter(None, [hardship.sprite]), SPRITES)
    check_among(f"{key}.sound", filter(None, [hardship.sound]), SOUNDS)
    if not hardship.first and not scenario.seasons.count:
        raise VidyaError(
            f"{key}.first is missing, and with seasons.count = 0 nothing deals it a time."
            " To have no hardships, set hardships = false."
        )
    if not hardship.first:
        _check_harshest(key, hardship, max(scenario.seasons.harshness))
    if hardship.first and hardship.warning > min(hardship.every, hardship.first - 1):
        raise VidyaError(f"{key}.warning must be under its `first`, and at most its `every`.")


def _check_harshest(key: str, hardship: HardshipRow, harshness: float) -> None:
    """What the deal scales must stay in its range, or a save of the game would not load."""
    scaled = [("pack_size", hardship.pack_size, MAX_PACK), ("harm", hardship.harm, MAX_AMOUNT)]
    scaled += [(f"drain.{need}", factor, MAX_AMOUNT) for need, factor in hardship.drain]
    for name, amount, most in scaled:
        if amount * harshness > most:
            raise VidyaError(f"{key}.{name} times seasons.harshness must be at most {most:,}.")


def _check_secret(scenario: Scenario, key: str, secret: SecretRow) -> None:
    check_among(f"{key}.answers", [secret.answers], scenario.hardships)
    check_among(f"{key}.animals", secret.animals, scenario.species)
    check_among(f"{key}.sound", filter(None, [secret.sound]), SOUNDS)
    check_among(f"{key}.truth", filter(None, [secret.truth]), secret.looks)
    for name, look in secret.looks.items():
        check_among(f"{key}.looks.{name}.sprite", filter(None, [look.sprite]), SPRITES)
    if secret.always:
        check_among(f"{key}.looks", [*secret.looks, SPROUT], scenario.kinds)
        if not all(_blocks(scenario, name) for name in secret.looks):
            raise VidyaError(f"{key}: its look-alikes must both block.")
        for name, kind in scenario.kinds.items():
            if kind.lookalike and (name in secret.looks) != (kind.lookalike in secret.looks):
                raise VidyaError(f"kinds.{name}.lookalike would split the pair of {key}.")


def _blocks(scenario: Scenario, name: str) -> bool:
    return name in scenario.kinds and scenario.kinds[name].blocks


def _check_room(scenario: Scenario) -> None:
    """The most secrets that any seed deals must fit, with their kinds."""
    certain = [row.answers for row in scenario.secrets.values() if row.always]
    open_to = {row.answers for row in scenario.secrets.values()} - set(certain)
    timetabled = sum(bool(scenario.hardships[name].first) for name in open_to)
    more = timetabled + min(len(open_to) - timetabled, scenario.seasons.count)
    if len(certain) + more > MAX_SECRETS:
        raise VidyaError(f"An island may hold {MAX_SECRETS} secrets at once.")
    needed = 2 * more + (more > 0 and SPROUT not in scenario.kinds)
    if len(scenario.things) + needed >= MAX_KINDS:
        secrets = f" Its secrets take {needed}; `secrets = false` drops them." if needed else ""
        raise VidyaError(f"A scenario may have {MAX_KINDS - 2} kinds and species in all.{secrets}")
