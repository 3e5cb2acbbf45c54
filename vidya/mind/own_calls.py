"""The engine's side of a user's own function: write the question in `scratch.call`, and ask.

Each answer has been checked by the time that it arrives. See `own/roles.py`.
"""

from vidya.core.intrinsics import call_foreign, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import Stream
from vidya.errors import VidyaError
from vidya.mind.square import offset_of
from vidya.mind.state import Call, MindRules, MindState, Scratch

STOPPED = (
    "This was cut short in the middle of a decision, when one of your own functions failed."
    " It cannot go on or be saved. Start again, or load an earlier save."
)


@inline
def refuse_if_stopped(scratch: Scratch) -> None:
    if scratch.call.unanswered:
        raise VidyaError(STOPPED)


@inline
def ask(address: int, call: Call) -> int:
    call.unanswered = True
    call_foreign(address, call)
    call.unanswered = False
    return wide(call.answer)


@kernel
def ask_with(stream: Stream, address: int, call: Call) -> int:
    """The function draws its random numbers from `stream`."""
    call.stream.state = stream.state
    answer = ask(address, call)
    stream.state = call.stream.state
    return answer


@inline
def show_needs(call: Call, rules: MindRules, need: int, levels: Array) -> None:
    call.need, call.need_count = need, rules.need_count
    for each in range(rules.need_count):
        call.levels[each] = levels[each]


@kernel
def show_population(mind: MindState, rules: MindRules, scratch: Scratch, levels: Array) -> None:
    """Put the latest candidates, which must all be offsets, where the user's functions see them."""
    call, decision = scratch.call, mind.head.decision
    call.radius, call.count = scratch.radius, decision.candidate_count
    call.generation, call.charted = mind.gas[mind.ga_list.newest].generation, rules.own.charts
    show_needs(call, rules, decision.need, levels)
    for seat in range(call.count):
        candidate = mind.candidates[seat]
        call.cells[seat, 0], call.cells[seat, 1] = offset_of(candidate.gene)
        call.scores[seat], call.notes[seat] = candidate.score, 0.0
    for index in range(len(mind.chart) if call.charted else 0):
        shown, charted = call.chart[index], mind.chart[index]
        shown.score, shown.kind = charted.score, charted.kind
