"""The Coach tab: the reason for a hint, and Solve for me. The review under them is a panel of its own."""

from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes import AtProgramMove, Playing, Solving
from hanoi.app.panels.choices import Choice, speed_choice
from hanoi.game.stars import near_par, par_of
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import Reason, fold, reasons

UNFOLD = "unfold"


class ReasonRow(NamedTuple):
    value: str  # its index in the chain, or UNFOLD
    text: str
    disc: int | None = None
    is_pointed_at: bool = False


class CoachView(NamedTuple):
    brief: tuple[str, str] | None  # of a challenge: its title, and what is asked
    intro: str
    reasons: list[ReasonRow]
    solve_label: str
    is_solving: bool
    can_solve: bool
    speed: Choice
    review_open: bool
    is_only_text: bool


class CoachPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._unfolded: Plan | None = None  # the plan whose whole chain was asked for

    def intents(self) -> Intents:
        return {"reason": self._press, "point": self._point, "review": self._toggle_review}

    def view(self) -> CoachView:
        session, say = self.session, self.model.lang.say
        is_solving, is_program = isinstance(session.mode, Solving), isinstance(session.mode, AtProgramMove)
        intro = "page.aids-off" if session.aids_off else "page.coach-intro"
        return CoachView(
            brief=self._brief(),
            intro=say((not session.solver.playable and session.blocked_reason) or intro),
            reasons=self._rows(),
            solve_label=say("coach.pause" if is_solving else "page.solve"),
            is_solving=is_solving,
            can_solve=session.shown != session.shown_solver.puzzle.goal
            if is_program
            else not session.blocked_reason,
            speed=speed_choice(self.model),
            review_open=session.review_open,
            is_only_text=session.aids_off,
        )

    def _brief(self) -> tuple[str, str] | None:
        game, say = self.session.game, self.model.lang.say
        if not game.challenge or game.solved or self.session.hint:
            return None
        par = par_of(game.puzzle)
        stars = None if game.challenge.kind == "legend" else say("levels.brief", par=par, near=near_par(par))
        # The status gives the idea too, but only until the first move.
        idea = say(game.challenge.idea) if self.session.shows_idea and (game.cursor or not stars) else None
        return say(game.challenge.title), " ".join(filter(None, (stars, idea)))

    def _chain(self) -> list[Reason]:
        plan = None if self.session.is_looking else self.session.hint_plan  # a review gives its own reasons
        return reasons(plan) if plan else []

    def _rows(self) -> list[ReasonRow]:
        mode, say, chain = self.session.mode, self.model.lang.say, self._chain()
        pointed = mode.pointed_reason if isinstance(mode, Playing) else None
        rows = [
            ReasonRow(str(index), say(reason.message), reason.discs[-1], index == pointed)
            for index, reason in enumerate(chain)
        ]
        first, hidden, _ = fold(chain)
        if hidden and self._unfolded is not self.session.hint_plan:
            rows[len(first) : len(first) + len(hidden)] = [
                ReasonRow(UNFOLD, say("why.folded", count=len(hidden)))
            ]
        return rows

    def _press(self, value: str) -> None:
        if value == UNFOLD:
            self._unfolded = self.session.hint_plan
        self._point(value)

    def _point(self, value: str) -> None:
        if isinstance(mode := self.session.mode, Playing):
            is_reason = value.isdigit() and int(value) < len(self._chain())
            self.session.mode = mode._replace(pointed_reason=int(value) if is_reason else None)

    def _toggle_review(self) -> None:
        if self.session.review_open:
            self.session.review_open = False
        else:
            self.session.open_review()
