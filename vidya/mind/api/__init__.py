"""The mind as a library: named kinds and needs around the kernels, with every input checked."""

from vidya.mind.api.description import Kind, Need
from vidya.mind.api.mind import Mind
from vidya.mind.api.results import Belief, Decision
from vidya.mind.habits import Form, Habit, Individual
from vidya.mind.state import Verdict

__all__ = ["Belief", "Decision", "Form", "Habit", "Individual", "Kind", "Mind", "Need", "Verdict"]
