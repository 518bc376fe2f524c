"""The Steps tab: any step of the solution of the puzzle on show."""

from typing import NamedTuple

from hanoi.app import looking
from hanoi.app.debugging import debug_state
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes import AtStep, Mode, Solving
from hanoi.app.panels.playback import PlaybackView, playback_view
from hanoi.app.panels.recursion import BinaryView, ListingView, binary_view, listing_view
from hanoi.app.panels.tree import TreeView, tree_of
from hanoi.game.stepping import StepView
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.numbers import read_number


class _Typed(NamedTuple):
    """The field keeps its own spelling for as long as the mode that it led to lasts."""

    text: str
    mode: Mode
    fault: Message | None


class Result(NamedTuple):
    place: str
    pair: str = ""
    words: str = ""


class StepsView(NamedTuple):
    field: str
    is_faulty: bool
    result: Result
    playback: PlaybackView
    note: str
    counts_as_help: bool
    listing: ListingView | None
    tree: TreeView | None
    offers_binary: bool
    binary: BinaryView | None


class StepsPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._typed: _Typed | None = None

    def intents(self) -> Intents:
        return {"type": self._type}

    def view(self) -> StepsView:
        session, mode, lang = self.session, self.session.mode, self.model.lang
        view = self._step_view()
        typed = self._typed if self._typed and self._typed.mode is mode else None
        fault = typed.fault if typed else None
        now, puzzle = debug_state(session), session.shown_solver.puzzle
        tree = tree_of(now, lang) if now else None
        note = view and ("steps.searched" if not now else None if view.plan.proven else "steps.unproven")
        shows_binary = puzzle.is_textbook and self.model.settings.binary
        return StepsView(
            field=typed.text if typed else str(mode.step) if isinstance(mode, AtStep) else "",
            is_faulty=fault is not None,
            result=Result(lang.say(fault)) if fault else self._result(view),
            playback=playback_view(self.model),
            note=lang.say(note) if note else "",
            counts_as_help="steps" in session.help_on_show and not session.game.solved,
            listing=listing_view(now, tree.line, puzzle, lang) if now and tree else None,
            tree=tree,
            offers_binary=puzzle.is_textbook,
            binary=binary_view(view, lang) if view and shows_binary else None,
        )

    def _step_view(self) -> StepView | None:
        """The step on show, or else the start. None while the solution is being searched for."""
        mode, solver = self.session.mode, self.session.shown_solver
        if isinstance(mode, AtStep) and mode.view:
            return mode.view
        return StepView(plan, 0) if (plan := solver.plan(solver.puzzle.start)) else None

    def _result(self, view: StepView | None) -> Result:
        mode, lang = self.session.mode, self.model.lang
        if view is None:
            return Result(lang.say("status.searching"))
        if not isinstance(mode, AtStep):
            return Result(lang.say("steps.prompt", count=view.last))
        if view.move is None and (mode.pause or mode.running):
            return Result(lang.say("steps.of", step=0, last=view.last), words=lang.say("status.at-start"))
        if view.move is None:
            words = lang.say("status.at-start") if mode.view else ""
            return Result(lang.say("steps.range", last=view.last), "none", words)
        return Result(
            lang.say("steps.of", step=view.step, last=view.last), str(view.move), lang.move(view.move)
        )

    def _show(self, step: int) -> None:
        looking.show_step(self.session, self.session.shown_solver, step)

    def _type(self, text: str) -> None:
        session, fault = self.session, None
        if isinstance(session.mode, Solving):  # or the field would be cleared when that ends
            session.enter()
        try:
            if text.strip():
                self._show(read_number(text))
            elif session.shows_other_steps:  # the next number is about to be typed
                self._show(0)
            else:
                session.enter()
        except HanoiError as error:
            fault = error.message
            if isinstance(session.mode, AtStep):
                session.mode = session.mode._replace(running=False)
        self._typed = _Typed(text, session.mode, fault)
