"""The mind as a library: named kinds and needs around the kernels, with every input checked."""

from vidya.mind.public.description import Kind, Need
from vidya.mind.public.mind import Mind
from vidya.mind.public.results import Belief, Decision
from vidya.mind.state import Verdict

__all__ = ["Belief", "Decision", "Kind", "Mind", "Need", "Verdict"]
