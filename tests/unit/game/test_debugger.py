"""The debugger on a plan, against Python's own account of the code that Steps shows."""

import sys
from itertools import permutations

import pytest

import hanoi
from hanoi.app.modes.plan_calls import plan_debugger
from hanoi.game.calls import Calling, Moving
from hanoi.game.outline import outline
from hanoi.text.language import language
from hanoi.text.listing import MOST_LINES, listing, textbook_lines

PLANS = [
    hanoi.solve(4),
    hanoi.solve(3, rules="cyclic"),
    hanoi.solve(3, rules="adjacent"),
    hanoi.solve("BACA", "ABCB"),
    hanoi.solve("BAA", "ABB"),
    hanoi.solve("ABBCA", "C"),
    hanoi.solve("AAAAA", "CBBAC"),
    hanoi.solve("BACAB", "ABCBA", rules="cyclic"),
    hanoi.solve(7, pegs=4),
    hanoi.solve(9, pegs=6),
]


def names(debugger, place):
    return " › ".join(str(call.carry) for call in debugger.stack(place.path))


def pauses(debugger):
    places = [debugger.start]
    while (place := debugger.into(places[-1])) != debugger.end:
        places.append(place)
    return places


def traced_pauses(discs):
    """The line, the stack and the count of moves, at each call, move and return of a real run."""
    moves, stack, seen = [], [], []

    def trace(frame, event, _):
        if frame.f_code.co_name != "hanoi":
            return None
        if event == "call":
            stack.append(tuple((name, str(value)) for name, value in frame.f_locals.items()))
        elif event == "return" or frame.f_lineno > 2:
            seen.append((frame.f_lineno, list(stack), len(moves)))
        if event == "return":
            stack.pop()
        return trace

    program = {"move": lambda *move: moves.append(move)}
    exec("\n".join(textbook_lines()), program)
    before = sys.gettrace()
    sys.settrace(trace)
    try:
        program["hanoi"](discs, "A", "C", "B")
    finally:
        sys.settrace(before)
    return seen


@pytest.mark.parametrize("discs", range(1, 6))
def test_into_over_and_out_pause_where_python_does(discs):
    debugger, expected = plan_debugger(hanoi.solve(discs)), traced_pauses(discs)
    places = pauses(debugger)
    assert expected == [
        (
            debugger.action(at.path).line,
            [call.arguments for call in debugger.stack(at.path)],
            debugger.step(at),
        )
        for at in places
    ]
    depths = [len(stack) for _, stack, _ in expected]
    for index, place in enumerate(places):
        later = list(zip(places, depths, strict=True))[index + 1 :]
        assert debugger.over(place) == next((at for at, d in later if d <= depths[index]), debugger.end)
        assert debugger.out(place) == next((at for at, d in later if d < depths[index]), debugger.end)
        assert debugger.back(debugger.into(place)) == place


def test_the_stack_and_the_active_lines():
    debugger = plan_debugger(hanoi.solve(4))
    place = debugger.after_move(6)
    assert names(debugger, place) == "hanoi(4, A→C) › hanoi(3, A→B) › hanoi(2, C→B)"
    active = [textbook_lines()[debugger.action(place.path[:depth]).line - 1].strip() for depth in (1, 2, 3)]
    assert active == [
        "hanoi(n - 1, source, spare, target)",
        "hanoi(n - 1, spare, target, source)",
        "move(n, source, target)",
    ]


def test_over_runs_a_line_at_a_time():
    debugger, steps = plan_debugger(hanoi.solve(4)), []
    place = debugger.start
    for _ in range(4):
        place = debugger.over(place)
        steps.append(debugger.step(place))
    assert steps == [7, 8, 15, 15]


def test_into_enters_without_moving_and_out_finishes_the_call():
    debugger = plan_debugger(hanoi.solve(4))
    place = debugger.into(debugger.into(debugger.start))
    assert (debugger.step(place), names(debugger, place)) == (
        0,
        "hanoi(4, A→C) › hanoi(3, A→B) › hanoi(2, A→C)",
    )
    place = debugger.out(place)
    assert (debugger.step(place), names(debugger, place)) == (3, "hanoi(4, A→C) › hanoi(3, A→B)")


@pytest.mark.parametrize("plan", PLANS, ids=repr)
def test_stepping_into_everything_makes_every_move_on_a_line_that_moves(plan):
    debugger, moves = plan_debugger(plan), []
    for place in pauses(debugger):
        assert debugger.step(place) == len(moves)
        if isinstance(action := debugger.action(place.path), Moving):
            moves.append(action[1:])
            assert "move(" in listing(debugger.stack(place.path)[-1].carry, language())[action.line - 1]
            assert debugger.before_move(len(moves)) == place
    assert moves == list(plan)


class Pegs(frozenset):
    def __add__(self, peg):
        return Pegs({*self, peg})

    def __sub__(self, peg):
        return Pegs(set(self) - {peg})


def values(call):
    read = {"n": int, "free": lambda text: Pegs(filter(str.isalpha, text))}
    return tuple(read.get(name, str)(value) for name, value in call.arguments)


def run_one_call(call):
    """What its listing does, line by line, with the calls that it makes only noted."""
    done, program = [], {}
    lines = listing(call.carry, language())
    assert len(lines) <= MOST_LINES
    exec("\n".join(lines), program)
    function = program[call.name]
    for name in ("hanoi", "gather", "spread", "move"):
        program[name] = lambda *given, name=name: done.append((sys._getframe(1).f_lineno, name, given))
    program["best_split"] = lambda *_: values(call.actions[0].call)[:3:2]
    function(*values(call))
    return [(line, name, given[-2:] if name == "move" else given) for line, name, given in done]


def test_each_call_does_just_what_its_listing_says():
    scattered = [hanoi.solve("".join(order) + "A", "CABC") for order in permutations("ABC")]
    for plan in PLANS + scattered:
        debugger = plan_debugger(plan)
        for call in {debugger.stack(place.path)[-1] for place in pauses(debugger)}:
            assert run_one_call(call) == [
                (each.line, each.call.name, values(each.call))
                if isinstance(each, Calling)
                else (each.line, "move", (each.source, each.target))
                for each in call.actions[:-1]
            ]


@pytest.mark.parametrize("step", [1, 2**40, 2**63, 2**63 + 1, 2**64 - 1])
def test_any_step_of_sixty_four_discs_is_found_and_outlined_in_few_rows(step):
    plan = hanoi.solve(64)
    debugger = plan_debugger(plan)
    place = debugger.after_move(step)
    assert (debugger.step(place), debugger.action(place.path)[1:]) == (step, plan.move(step))
    entries = outline(debugger, [place.path], {})
    assert len(entries) < 100
    assert [entry.moves_before for entry in entries if entry.path == place.path] == [step - 1]
