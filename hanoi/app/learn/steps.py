"""Learn: the move at any step of a solution, and the calls that make it."""

from dataclasses import replace
from typing import NamedTuple

from hanoi.app.learn.recursion import BinaryView, ListingView, binary_view, listing_view
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.solution import AtStep
from hanoi.app.parts.debugging import debug_state
from hanoi.app.parts.playback import PlaybackView, playback_view
from hanoi.app.parts.timelines import solution_on_show
from hanoi.app.parts.tree import TreeView, tree_of
from hanoi.app.session import Mode
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.locales.numbers import ungrouped
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_DISCS
from hanoi.puzzle.message import Message
from hanoi.puzzle.numbers import read_number
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import page_puzzle, read_page_discs


class _Typed(NamedTuple):
    """The fields keep their own spelling for as long as the mode that they led to lasts."""

    discs: str
    step: str
    mode: Mode | None = None
    fault: Message | None = None
    faulty_field: str | None = None


class Result(NamedTuple):
    place: str
    pair: str = ""
    words: str = ""


class StepsView(NamedTuple):
    discs: str
    field: str
    faulty_field: str | None
    result: Result
    playback: PlaybackView
    note: str
    own_solution: str  # the label of a button that turns to the player's own puzzle, if one is needed
    price: str
    shows_map: bool
    listing: ListingView | None
    tree: TreeView | None
    offers_binary: bool
    binary: BinaryView | None


class StepsPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._typed = _Typed("", "")

    def intents(self) -> Intents:
        return {
            "type": self._type_step,
            "discs": self._type_discs,
            "view": self._choose_view,
            "own": self._show_own,
        }

    def view(self) -> StepsView:
        session, lang, at = self.session, self.model.lang, solution_on_show(self.session)
        fields, puzzle, shows_map = self._fields(), at.of.puzzle, session.sheet == "map"
        now = None if shows_map else debug_state(session)
        tree, view = tree_of(now, lang) if now else None, at.view or at.at(0).view
        offers_own = session.game.challenge and not session.shows_own_puzzle
        return StepsView(
            discs=fields.discs,
            field=fields.step,
            faulty_field=fields.faulty_field,
            result=Result(lang.say(fields.fault)) if fields.fault else self._result(at),
            playback=playback_view(self.model),
            note=" ".join(map(lang.say, self._notes(at))),
            own_solution=lang.say("steps.own") if offers_own else "",
            price=lang.say("price.star") if session.help_has_price else "",
            shows_map=shows_map,
            listing=listing_view(now, tree.line, puzzle, lang) if now and tree else None,
            tree=tree,
            offers_binary=puzzle.is_textbook,
            binary=binary_view(view, lang)
            if view and puzzle.is_textbook and self.model.settings.binary
            else None,
        )

    def _fields(self) -> _Typed:
        if self._typed.mode is self.session.mode:
            return self._typed
        at = solution_on_show(self.session)
        return _Typed(str(at.of.puzzle.discs), str(at.step) if at.is_asked else "")

    def _notes(self, at: AtStep) -> list[str]:
        game = self.session.game
        notes = {
            "steps.variant" if at.of.puzzle.variant else "steps.searched": at.plan and not at.debugger(),
            "steps.unproven": at.plan and not at.plan.proven,
            "steps.no-best": self.session.shows_own_puzzle and game.unfinished and not game.challenge,
        }
        return [key for key, applies in notes.items() if applies]

    def _result(self, at: AtStep) -> Result:
        lang, view = self.model.lang, at.view
        if at.plan is None:
            return Result(lang.say("status.searching"))
        if not at.is_asked:
            return Result(lang.say("steps.prompt", count=at.last))
        if view and view.move:
            return Result(
                lang.say("steps.of", step=at.step, last=at.last), str(view.move), lang.move(view.move)
            )
        if at.pause or at.running:
            return Result(lang.say("steps.of", step=0, last=at.last), words=lang.say("status.at-start"))
        needed = at.step.bit_length()
        more_would_do = at.of.puzzle.is_textbook and at.step > at.last and needed <= PAGE_DISCS
        steps = lang.say("steps.range-needs" if more_would_do else "steps.range", last=at.last, discs=needed)
        return Result(steps, "none", lang.say("status.at-start") if view else "")

    def _type_step(self, text: str) -> None:
        self._answer(self._fields()._replace(step=text))

    def _type_discs(self, text: str) -> None:
        self._answer(self._fields()._replace(discs=text))

    def _answer(self, typed: _Typed) -> None:
        """Show the step that the fields ask for. If one cannot be read, stay on this step and say why."""
        session, at, field, fault = self.session, solution_on_show(self.session), "discs", None
        try:
            if (discs := read_page_discs(typed.discs)) != at.of.puzzle.discs:
                at = AtStep(IncrementalSolver(_resized(at.of.puzzle, discs)), is_asked=False)
            field = "step"
            step = read_number(ungrouped(typed.step, self.model.lang.code)) if typed.step.strip() else None
            at = AtStep(at.of, step is not None, step=step or 0, branches=at.branches)
        except HanoiError as error:
            fault = error.message
        session.enter(replace(at, running=False))
        self._typed = _Typed(typed.discs, typed.step, session.mode, fault, field if fault else None)

    def _choose_view(self, name: str) -> None:
        """Beside the map of their own puzzle, the player can go on playing and watch the trail grow."""
        session, at = self.session, solution_on_show(self.session)
        session.sheet = "map" if name == "map" else None
        plays_on = name == "map" and at.of is session.solver and at.of.playable and not at.is_asked
        session.enter(None if plays_on else at)

    def _show_own(self) -> None:
        if self.session.is_contested:
            self.session.game.note_aid("steps")
        self.session.enter(AtStep(self.session.solver, is_asked=False))


def _resized(puzzle: Puzzle, discs: int) -> Puzzle:
    """A tower of this size. It keeps the pegs, rules and goal peg of a puzzle that is a tower itself."""
    if puzzle.variant:
        return page_puzzle(discs, variant=puzzle.variant)
    if puzzle.tower_to_tower:
        return page_puzzle(puzzle.start.letters[0] * discs, puzzle.goal.tower_peg, puzzle.pegs, puzzle.rules)
    return page_puzzle(discs)
