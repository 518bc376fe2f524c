"""A plan as a tree of calls, whose lines are those of its listing."""

from functools import cached_property, lru_cache

from hanoi.game.calls import Action, Calling, Moving, Returning
from hanoi.game.debugger import Debugger
from hanoi.solver.legs import Carry
from hanoi.solver.plan import Plan
from hanoi.text.listing import BASE_CASE_LINE, arguments, first_leg_line, function_name


class PlanCall:
    """A `CallNode` that opens when first asked. Equal carries share one, so 64 discs need a few hundred."""

    line = 1

    def __init__(self, carry: Carry, known: "dict[Carry, PlanCall]") -> None:
        self.carry, self._known = carry, known
        self.name, self.arguments = function_name(carry), tuple(arguments(carry).items())
        self.discs = (carry.smallest, carry.largest) if carry.discs else None
        self.moves = carry.length

    @cached_property
    def actions(self) -> list[Action]:
        if not self.discs:
            return [Returning(BASE_CASE_LINE)]
        actions: list[Action] = []
        for line, leg in enumerate(self.carry.split(), first_leg_line(self.carry)):
            if isinstance(leg, Carry):
                actions.append(Calling(line, self._known.setdefault(leg, PlanCall(leg, self._known))))
            else:
                actions.append(Moving(line, *leg))
        return [*actions, Returning(actions[-1].line)]


@lru_cache(maxsize=2)
def plan_debugger(plan: Plan) -> Debugger | None:
    """A debugger for the plan's calls. None if it was found by search, is a variant's or has no moves."""
    whole = plan.legs[0] if plan.legs and not plan.puzzle.variant else None
    return Debugger(PlanCall(whole, {}), plan.length) if isinstance(whole, Carry) else None
