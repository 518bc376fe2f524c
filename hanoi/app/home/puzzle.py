"""The New puzzle dialog, with its two editors: boards on which any disc goes to any peg."""

from functools import partial
from random import Random
from typing import NamedTuple

from hanoi.app.board import BoardView, board_view
from hanoi.app.home.draft import OWN, SHUFFLE, TOWER, Draft
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.solution import open_learn
from hanoi.app.parts.choices import Choice
from hanoi.boards import VARIANTS
from hanoi.game.incremental_solver import why_steps_only
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MIN_PEGS, PAGE_DISCS, PAGE_PEGS, RULES_DISCS
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import PEG_NAMES
from hanoi.text.rules import rules_message


class PuzzleView(NamedTuple):
    fields: dict[str, str]  # discs, start and goal
    faulty_field: str | None
    choices: dict[str, Choice]
    about_rules: str
    editors: dict[str, BoardView | None]  # start and goal
    can_reshuffle: bool
    offers_ends: bool  # the choice of a start and a goal
    shows_help: bool
    note: str
    can_begin: bool


class PuzzlePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._lifted: tuple[str, int] | None = None  # in which editor, and which disc
        self._start_draft()

    def intents(self) -> Intents:
        intents: Intents = {"choose": self._choose, "discs": self._step_discs, "begin": self._begin}
        intents["reshuffle"] = partial(self._choose, "start-kind", SHUFFLE)
        for which in ("start", "goal"):
            intents[f"{which}-tap"] = partial(self._tap, which)
            intents[f"{which}-grab"] = self._put_down
            intents[f"{which}-drop"] = partial(self._drop, which)
        return intents

    def opened(self) -> None:
        """A draft lasts until the board has another game, or another puzzle on show."""
        self._lifted = None
        if self._drafted_beside != (self.session.game, self.session.shown_solver.puzzle):
            self._start_draft()

    def escape(self) -> bool:
        lifted, self._lifted = self._lifted, None
        return lifted is not None

    def view(self) -> PuzzleView:
        draft, say = self._draft, self.model.lang.say
        rules = {name: say(f"page.rules-{name}") for name in draft.rules_on_offer}
        rules |= {name: say(f"{name}.name") for name in VARIANTS}
        has_editors = not draft.variant
        goals = {peg: peg for peg in PEG_NAMES[: draft.pegs]} | {OWN: say("page.own")}
        field, fault = self._fault()
        note = fault or why_steps_only(draft.puzzle())
        return PuzzleView(
            fields={"discs": draft.discs_text, "start": draft.text("start"), "goal": draft.text("goal")},
            faulty_field=field,
            choices={
                "pegs": Choice({str(n): str(n) for n in range(MIN_PEGS, PAGE_PEGS + 1)}, str(draft.pegs)),
                "rules": Choice(rules, draft.variant or draft.rules_kind),
                "start-kind": Choice(
                    {kind: say(f"page.{kind}") for kind in (TOWER, SHUFFLE, OWN)}, draft.start_kind
                ),
                "goal-kind": Choice(goals, draft.goal_kind, ("A",) if draft.start_kind == TOWER else ()),
            },
            about_rules=say(_about_rules(draft)),
            editors={
                "start": self._editor("start") if has_editors and draft.start_kind != TOWER else None,
                "goal": self._editor("goal") if has_editors and draft.goal_kind == OWN else None,
            },
            can_reshuffle=draft.start_kind == SHUFFLE,
            offers_ends=has_editors,
            shows_help=has_editors and OWN in (draft.start_kind, draft.goal_kind),
            note=say(note) if note else "",
            can_begin=fault is None,
        )

    def _start_draft(self) -> None:
        puzzle = self.session.shown_solver.puzzle
        self._drafted_beside = self.session.game, puzzle
        self._draft = Draft(puzzle, Random())

    def _fault(self) -> tuple[str | None, Message | None]:
        """What stops the puzzle from starting, and the field that it is in."""
        draft = self._draft
        ends = [] if draft.variant else [("start", draft.read_start), ("goal", draft.read_goal)]
        for field, read in [("discs", draft.read_discs), *ends, (None, draft.puzzle)]:
            try:
                read()
            except HanoiError as error:
                return field, error.message
        return None, None

    def _editor(self, which: str) -> BoardView:
        position, lang = self._draft.position(which), self.model.lang
        # A peg that has been taken away is drawn for as long as discs are on it, so that they can be moved.
        pegs = max(self._draft.pegs, PEG_NAMES.index(max(position.letters)) + 1)
        view = board_view(position, pegs, lang, lang.say(f"page.{which}"))
        view["grabbable"] = list(range(1, position.discs + 1))
        view["lifted"] = self._lifted[1] if self._lifted and self._lifted[0] == which else None
        return view

    def _choose(self, field: str, value: str) -> None:
        draft, self._lifted = self._draft, None
        if field == "discs":
            draft.type_discs(value)
        elif field == "pegs":
            draft.set_pegs(int(value))
        elif field == "rules":
            draft.set_rules(value)
        elif field == "start-kind":
            draft.set_start_kind(value)
        elif field == "goal-kind":
            draft.chosen_goal = value
        else:
            draft.type_position(field, value)

    def _step_discs(self, by: str) -> None:
        self._choose("discs", str(min(max(self._draft.discs + int(by), 1), PAGE_DISCS)))

    def _tap(self, which: str, peg: str, disc: str) -> None:
        if self._lifted and self._lifted[0] == which:
            self._drop(which, "", peg, str(self._lifted[1]))
        elif lifted := int(disc) if disc else self._draft.position(which).top(peg):
            self._lifted = which, lifted

    def _put_down(self, _peg: str, _disc: str) -> None:
        self._lifted = None

    def _drop(self, which: str, _source: str, target: str, disc: str) -> None:
        self._lifted, position = None, self._draft.position(which)
        if position.peg_of(int(disc)) != target:
            self._draft.arrange(which, position.with_disc(int(disc), target))

    def _begin(self) -> None:
        if self._fault()[1] is None:
            game = RecordedGame(self._draft.puzzle())
            if not (game.puzzle.tower_to_tower or game.puzzle.variant):
                game.keep()  # A start of one's own took work to set up.
            self.model.dialogs.clear()
            self.session.open(game)
            if not self.session.solver.playable and self.session.may.help:
                open_learn(self.session)


def _about_rules(draft: Draft) -> Message:
    """The chosen rules on this number of pegs, and the most discs that they take."""
    if draft.variant:
        return Message(f"{draft.variant}.about", limit=VARIANTS[draft.variant].most_discs)
    about, limit = rules_message(draft.rules, draft.pegs), RULES_DISCS.get(draft.pegs)
    is_limited = limit and draft.rules_kind != "classic"
    return Message("page.about-limit", about=about, limit=limit) if is_limited else about
