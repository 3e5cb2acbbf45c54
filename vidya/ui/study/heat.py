"""The colours of a study's heat map."""

import numpy as np

from vidya.analysis.study.study import Study
from vidya.core.records import Array
from vidya.ui import theme
from vidya.ui.theme import Colour, rgb
from vidya.ui.words.things import verb_of

HEAT = np.array([rgb(code) for code in (0x352A63, 0x6B3A86, 0xB24C7E, 0xEE8468, 0xFFE3B8)])
OUT_OF_REACH = rgb(0x39424F)
BEYOND_THE_MAP = rgb(0x161C30)
COLDEST = 0.05  # the share of cells whose scores are off the scale


def heat_colours(study: Study) -> Array:
    """[y, x, rgba]"""
    unreached = np.array([_colour_out_of_reach(study, name) for name in study.scenario.things])
    colours, reachable = unreached[study.sight.kinds], ~np.isnan(study.heat)
    colours[reachable] = ramp(warmth(study.heat[reachable]))
    return np.asarray(colours)


def _colour_out_of_reach(study: Study, kind: str) -> Colour:
    if verb_of(study.scenario, kind) == "drink" and not study.scenario.things[kind].sprite:
        return theme.WATERS[2]
    return {"edge": BEYOND_THE_MAP, "sea": theme.WATERS[-1]}.get(kind, OUT_OF_REACH)


def warmth(scores: Array) -> Array:
    """Half by size and half by rank, so that a few far better or worse cells hide no slope."""
    ladder, ranks = np.unique(scores.round(3), return_inverse=True)
    sizes = np.interp(scores, (np.quantile(scores, COLDEST), scores.max()), (0, 1))
    return np.asarray((sizes + ranks / max(len(ladder) - 1, 1)) / 2)


def ramp(shares: Array, colours: Array = HEAT) -> Array:
    stops = np.linspace(0, 1, len(colours))
    return np.column_stack([np.interp(shares, stops, channel) for channel in colours.T])
