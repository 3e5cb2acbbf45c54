"""The parts of the play screen that a hint can point at. The window marks each as it draws it."""

from enum import StrEnum


class Control(StrEnum):
    GIVE = "give"
    STORE = "store"
    PAUSE = "pause"
    SPEED = "speed"
    ROSTER = "roster"
    CHRONICLE = "chronicle"
    GOALS = "goals"
    FORECAST = "forecast"
    SIGNS = "signs"
    LORE = "lore"
    NEEDS = "needs"
    TRUST = "trust"
    WEIGHED = "weighed"
    BELIEFS = "beliefs"
    STUDY = "study"
    OVERLAY_SIGHT = "overlay:sight"
    OVERLAY_GOAL = "overlay:goal"
    OVERLAY_IDEAS = "overlay:ideas"
    OVERLAY_PLAN = "overlay:plan"
    OVERLAY_BELIEFS = "overlay:beliefs"
    OVERLAY_DANGER = "overlay:danger"
