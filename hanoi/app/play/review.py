"""The review of the player's attempt: a chart, and the mistakes."""

from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.app.parts.playback import PlaybackView, playback_view
from hanoi.app.parts.timelines import replay_on_show
from hanoi.app.play.chart import Chart, chart_of, cursor_path
from hanoi.game.review import Review
from hanoi.game.stepping import turn_message
from hanoi.puzzle.limits import LONGEST_NUMBERED
from hanoi.puzzle.message import Message
from hanoi.solver.reasons import in_brief, reasons

_MISTAKES_A_PAGE = 20
_SOLVES_A_SLICE = 40
_LIVE_MOVES = 200  # a longer game is judged once the player pauses, so that a move costs the same throughout
_PAUSE_MS = 150
_MARK_REACH = 12  # pixels


class MistakeRow(NamedTuple):
    number: int
    text: str
    cost: str


class Findings(NamedTuple):
    turns: int
    summary: str
    chart: Chart | None = None
    mistakes: tuple[MistakeRow, ...] = ()
    more: str = ""


class ReviewView(NamedTuple):
    aids: str
    findings: Findings
    step: int | None  # the move on show
    cursor: str
    playback: PlaybackView
    can_try: bool
    why: str
    price: str  # of revealing the best move


class ReviewPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._solver = self.session.shown_solver
        self._review = Review(self._solver)
        self._followed: object = None
        self._listed = _MISTAKES_A_PAGE
        self._findings = Findings(0, "")
        self._findings_of: object = None

    def intents(self) -> Intents:
        session = self.session
        return {
            "mistake": lambda number: self._show(int(number) - 1),
            "next": self._show_next_mistake,
            "chart": self._press_chart,
            "more": self._list_more,
            "try-again": lambda: replay_on_show(session).try_again(session),
            "reveal": lambda: replay_on_show(session).reveal(session),
            "work": self._work,
        }

    def timers(self) -> dict[str, float]:
        if self._followed != self._subject:
            return {"work": _PAUSE_MS}
        return {} if self._review.complete else {"work": 0}

    def opened(self) -> None:
        """It opens just before the first mistake."""
        self._work()
        if self._review.mistakes:
            self._show(self._review.mistakes[0].number - 1)

    def refresh(self) -> None:
        if self.session.game.actions <= _LIVE_MOVES:
            self._work()
        may_judge, turns = self.session.may.help, len(self._review.turns) - 1
        self._findings = self._latest_findings() if may_judge else Findings(turns, "")

    def view(self) -> ReviewView:
        session, say = self.session, self.model.lang.say
        step = replay_on_show(session).step if session.mode.is_looking else None
        plan, turns = session.hint_plan if step is not None else None, self._findings.turns
        has_price = session.plays_for_stars and not session.game.attempts[-1].aids
        return ReviewView(
            aids=say(f"aid.{session.game.main_aid}") if session.game.aids else "",
            findings=self._findings,
            step=step,
            cursor=cursor_path(step, turns) if step is not None and turns else "",
            playback=playback_view(self.model),
            can_try=step is not None and session.shown != session.shown_solver.puzzle.goal,
            why=" ".join(map(say, in_brief(reasons(plan)))) if plan else "",
            price=say("price.reveal") if has_price else "",
        )

    @property
    def _subject(self) -> object:
        return self.session.game, self.session.game.revision

    def _show(self, step: int) -> None:
        self.session.enter(replay_on_show(self.session).at(step))

    def _work(self) -> None:
        session = self.session
        if self._followed != self._subject:
            self._followed = self._subject
            solver = session.solver
            if solver is not self._solver:
                self._solver, self._review, self._listed = solver, Review(solver), _MISTAKES_A_PAGE
            self._review.follow(session.game.turns())
        self._review.work(_SOLVES_A_SLICE)

    def _latest_findings(self) -> Findings:
        review, lang = self._review, self.model.lang
        if not review.complete:
            percent, self._findings_of = 100 * len(review.remaining) // len(review.turns), None
            return self._findings._replace(summary=lang.say("review.working", percent=percent))
        if review.turns and self._findings_of != (self._followed, lang, self._listed):
            self._findings_of, self._findings = (self._followed, lang, self._listed), self._find()
        return self._findings

    def _find(self) -> Findings:
        review, lang = self._review, self.model.lang
        moves, mistakes = review.turns[-1].number, review.mistakes
        rows = [
            MistakeRow(number, self._name_turn(number), "+" + self.model.lang.number(cost))
            for number, cost in mistakes[: self._listed]
        ]
        unlisted = len(mistakes) - len(rows)
        key = "review.summary" if mistakes else "review.clean" if moves else "review.empty"
        return Findings(
            turns=len(review.turns) - 1,
            summary=lang.say(
                key,
                count=len(mistakes) or moves,
                moves=Message("count.moves", count=moves),
                cost=sum(cost for _, cost in mistakes),
            ),
            chart=chart_of(review.remaining, mistakes, moves, lang) if moves else None,
            mistakes=tuple(rows),
            more=lang.say("review.more", count=unlisted) if unlisted else "",
        )

    def _name_turn(self, index: int) -> str:
        turns, say = self._review.turns, self.model.lang.say
        if turns[-1].number > LONGEST_NUMBERED:
            return say(turn_message(turns[index], "carry.action-of-one", "carry.action", number=index))
        numbers = {"first": turns[index - 1].number + 1, "number": turns[index].number}
        return say(turn_message(turns[index], "review.mistake", "carry.mistake", **numbers))

    def _show_next_mistake(self) -> None:
        """The position before it; after the last, the first again."""
        steps = [mistake.number - 1 for mistake in self._review.mistakes]
        later = [step for step in steps if step > replay_on_show(self.session).step]
        if steps:
            self._show((later or steps)[0])

    def _press_chart(self, x: str, width: str) -> None:
        """A press near a mistake's mark chooses the position before it; any other, the nearest move."""
        moves = len(self._review.turns) - 1
        number = float(x) / float(width) * moves
        near = min(self._review.mistakes, key=lambda mistake: abs(mistake.number - number), default=None)
        is_hit = near and abs(near.number - number) * float(width) < _MARK_REACH * moves
        self._show(near.number - 1 if near and is_hit else round(number))

    def _list_more(self) -> None:
        self._listed += _MISTAKES_A_PAGE
