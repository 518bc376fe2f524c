"""The Check my program's output dialog."""

from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.replay import AtProgramMove, IllegalMove, Program
from hanoi.app.parts.choices import Choice
from hanoi.checker.check import FORMS, LEADING, WrongDiscError, check_against, discs_in
from hanoi.checker.decoding import decode
from hanoi.checker.diagnosis import right_moves
from hanoi.checker.verdict import Verdict
from hanoi.game.incremental_solver import IncrementalSolver, why_steps_only
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_LIST_MEGABYTES, PAGE_MOVES
from hanoi.puzzle.message import Message, quote
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.plan import Plan
from hanoi.storage.links import page_puzzle, read_page_discs

MOST_BYTES = PAGE_LIST_MEGABYTES << 20
_LONGEST_READ_AS_TYPED = 20_000  # characters


class CheckView(NamedTuple):
    is_adjustable: bool  # whether the discs and the goal can be chosen here
    against: str
    discs: str
    text: str
    choices: dict[str, Choice]
    fault: str


class CheckPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._fields = dict.fromkeys(("discs", "goal", "text", "form-name", "first-peg", "leading"), "")
        self._fault: Message | None = None
        self._discs_typed = False  # until then the number follows the list
        self._puzzle = self.session.shown_solver.puzzle
        self._awaited: IncrementalSolver | None = None  # the search that a submitted list is waiting for

    def intents(self) -> Intents:
        return {
            "set": self._set,
            "file": self._take_file,
            "unreadable-file": self._refuse_file,
            "submit": self._submit,
            "search": self._search_on,
        }

    def timers(self) -> dict[str, float]:
        return {"search": 0} if self._awaited else {}

    def opened(self) -> None:
        self._fault, self._puzzle = None, self.session.shown_solver.puzzle
        self._fields |= {"discs": str(self._puzzle.discs), "goal": self._puzzle.goal.tower_peg or ""}
        self._discs_typed = False
        self._set("text", self._fields["text"])

    def view(self) -> CheckView:
        puzzle, lang = self._puzzle, self.model.lang
        automatic = {"": lang.say("page.automatic")}
        options = {
            "goal": {peg: peg for peg in puzzle.peg_names[1:]},
            "form-name": automatic | {name: lang.say(f"form.{name}") for name in FORMS},
            "first-peg": automatic | {"0": "0", "1": "1"},
            "leading": automatic | {name: lang.say(f"page.leading-{name}") for name in LEADING},
        }
        is_usual = self._is_adjustable and puzzle.is_textbook
        note = "status.searching" if self._awaited else self._fault
        return CheckView(
            is_adjustable=self._is_adjustable,
            against="" if is_usual else lang.say("check.against", puzzle=lang.puzzle_in_full(puzzle)),
            discs=self._fields["discs"],
            text=self._fields["text"],
            choices={name: Choice(labels, self._fields[name]) for name, labels in options.items()},
            fault=lang.say(note) if note else "",
        )

    @property
    def _is_adjustable(self) -> bool:
        return self._puzzle.tower_to_tower and self._puzzle.start.tower_peg == "A"

    def _chosen_puzzle(self) -> Puzzle:
        if not self._is_adjustable:
            return self._puzzle
        discs = read_page_discs(self._fields["discs"])
        return page_puzzle(discs, self._fields["goal"], self._puzzle.pegs, self._puzzle.rules)

    def _take_file(self, beginning: bytes) -> None:
        """Given at most one byte more than the limit."""
        try:
            _check_size(beginning)
            self._set("text", decode(beginning))
            self._fault = None
        except HanoiError as error:
            self._fault = error.message

    def _refuse_file(self, name: str, reason: str) -> None:
        self._fault = HanoiError("file", path=quote(name), reason=quote(reason)).message

    def _set(self, name: str, value: str) -> None:
        self._fields[name], self._awaited = value, None
        if name == "discs":
            self._discs_typed = bool(value.strip())
        elif name == "text" and len(value) <= _LONGEST_READ_AS_TYPED:
            self._take_discs_from_list()

    def _take_discs_from_list(self) -> None:
        if self._is_adjustable and not self._discs_typed:
            self._fields["discs"] = str(
                discs_in(self._fields["text"], self._puzzle.pegs) or self._puzzle.discs
            )

    def _submit(self) -> None:
        text = self._fields["text"]
        try:
            _check_size(text)
            self._take_discs_from_list()
            puzzle = self._chosen_puzzle()
            self._fault = why_steps_only(puzzle) if text.strip() else Message("check.empty")
            self._awaited = None if self._fault else IncrementalSolver(puzzle)
        except HanoiError as error:
            self._fault = error.message
        self._search_on()

    def _search_on(self) -> None:
        """Judge the list once the shortest way is known. Till then search by slices, so as not to freeze."""
        if not (solver := self._awaited):
            return
        if not solver.plan(solver.puzzle.start):
            solver.advance_search()
        if plan := solver.plan(solver.puzzle.start):
            self._awaited = None
            try:
                self._show(self._judge(plan, self._fields["text"]))
            except HanoiError as error:
                self._fault = error.message

    def _judge(self, plan: Plan, text: str) -> Verdict:
        form, first_peg, leading = (
            self._fields[name] or None for name in ("form-name", "first-peg", "leading")
        )
        try:
            return check_against(plan, text, form, int(first_peg) if first_peg else None, leading, PAGE_MOVES)
        except WrongDiscError as error:
            return error.verdict

    def _show(self, verdict: Verdict) -> None:
        puzzle = verdict.plan.puzzle
        replayed = RecordedGame(puzzle)
        for source, target in verdict.legal_moves():
            replayed.play(source, target)
        said, illegal, fault = [verdict.headline()], None, None
        if verdict.illegal_move and verdict.error:
            illegal, fault = IllegalMove(*verdict.illegal_move, verdict.error.message), verdict.moves
            said.append(Message("check.quoted", line=verdict.line, text=verdict.quoted))
        elif verdict.outcome != "optimal" and puzzle.is_textbook and self.session.may.help:
            fault = right_moves(verdict.plan, verdict.legal_moves())
        if not self._discs_typed and puzzle.discs != self._puzzle.discs:
            said.append(Message("check.size-from-list", count=puzzle.discs))
        self.model.dialogs.clear()
        withheld = [] if self.session.may.help else verdict.blame()
        said += [note for note in verdict.notes() if note not in withheld]
        program = Program(IncrementalSolver(puzzle), replayed.turns(), said, illegal)
        self.session.show("code", AtProgramMove(program).at(fault or 0, running=fault is None), "review")


def _check_size(content: str | bytes) -> None:
    if len(content) > MOST_BYTES:
        raise HanoiError("list-too-large", limit=PAGE_LIST_MEGABYTES)
