"""Why?: the reason for a hint, as a chain of goals."""

from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import Reason, fold, reasons

UNFOLD = "unfold"


class ReasonRow(NamedTuple):
    value: str  # its index in the chain, or UNFOLD
    text: str
    disc: int | None = None


class WhyPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._unfolded: Plan | None = None  # the plan whose whole chain was asked for

    def intents(self) -> Intents:
        return {"press": self._press, "point": self._point}

    def view(self) -> list[ReasonRow]:
        say, chain = self.model.lang.say, self._chain()
        rows = [ReasonRow(str(index), say(each.message), each.discs[-1]) for index, each in enumerate(chain)]
        first, hidden, _ = fold(chain)
        if hidden and self._unfolded is not self.session.hint_plan:
            folded = ReasonRow(UNFOLD, say("why.folded", count=len(hidden)))
            rows[len(first) : len(first) + len(hidden)] = [folded]
        return rows

    def _chain(self) -> list[Reason]:
        return reasons(plan) if (plan := self.session.hint_plan) else []

    def _press(self, value: str) -> None:
        if value == UNFOLD:
            self._unfolded = self.session.hint_plan
        self._point(value)

    def _point(self, value: str) -> None:
        is_reason = value.isdigit() and int(value) < len(self._chain())
        self.session.mode.point_at_reason(self.session, int(value) if is_reason else None)
