"""What the player can do, and the state that it changes. The page draws this and decides nothing."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hanoi.game.guide import Guide, cost_of_move, why_steps_only
from hanoi.game.history import Game
from hanoi.game.previews import MapView, PastView, Preview, StepView, about
from hanoi.game.review import Review
from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.plan import Plan


class Session:
    preview: Preview | None  # what the board shows in place of the game
    selected: str | None  # the peg whose top disc is lifted
    refused_peg: str | None  # where the last move was refused
    missed_step: bool  # whether the step just asked for does not exist
    playing: bool  # the preview if there is one, or else the game itself
    _hinting: bool
    _solving: Iterator[Move] | None
    _wanted_step: int | None
    _said: Message | None

    def __init__(self, game: Game) -> None:
        self.warn_of_mistakes = False
        self.epoch = 0  # rises with every intent, so that a drag can tell that it has been overtaken
        self.open(game)

    # What there is to show

    @property
    def puzzle(self) -> Puzzle:
        return self.game.puzzle

    @property
    def shown(self) -> Position:
        return self.preview.position if self.preview else self.game.position

    @property
    def solution(self) -> Plan | None:
        """The puzzle's own solution, which the Steps tab shows. None while it is being searched for."""
        return self.guide.plan(self.puzzle.start)

    @property
    def hint_plan(self) -> Plan | None:
        return self.guide.plan(self.shown) if self._hinting else None

    @property
    def hint(self) -> Move | None:
        return plan.move(1) if (plan := self.hint_plan) else None

    @property
    def can_move(self) -> bool:
        return self._obstacle() is None

    @property
    def is_solving(self) -> bool:
        return self.playing and not self.preview

    @property
    def awaits_step(self) -> bool:
        return self._wanted_step is not None

    @property
    def status(self) -> Message:
        if move := self.hint:
            return about(move, "status.best-move" if self.preview else "status.hint")
        if self._hinting or self.awaits_step:
            return Message("status.searching")
        return self._said or self._standing_status()

    # Games

    def open(self, game: Game) -> None:
        self.game = game
        self.guide = Guide(game.puzzle)
        self.review = Review(self.guide)
        self.verdict: list[Message] = []  # what the checker said, if this game is a program's list
        self._judge_next = False
        self._revealed_in: int | None = None  # the attempt whose review has shown a best move
        self._begin()

    def open_list(self, puzzle: Puzzle, moves: Iterable[tuple[str, str]], verdict: list[Message]) -> None:
        """Make a game of a program's legal moves, and replay it."""
        game = Game(puzzle)
        for source, target in moves:
            game.play(source, target)
        game.note_aid("import")
        self.open(game)
        self.verdict = verdict
        self.show_past(0)
        self.playing = game.moves > 0

    def play_from_here(self) -> None:
        """Start a new game at the position on show."""
        if self.guide.playable and self.shown != self.puzzle.goal:
            self.open(Game(self.puzzle.starting_at(self.shown)))

    # Moving

    def tap(self, peg: str) -> None:
        """Pick up a peg's top disc, put it back, or move it here."""
        selected = self.selected
        if selected and selected != peg:
            self.move(selected, peg)
        elif self._ready_to_move(keep_hint=True):
            if (disc := self.game.position.top(peg)) is None:
                self._refuse(IllegalMoveError("empty-peg", peg=peg).message, peg)
            elif selected:
                self._said = Message("status.put-back", disc=disc, peg=peg)
            else:
                self.selected = peg
                self._said = Message("status.picked", disc=disc, peg=peg)

    def move(self, source: str, target: str) -> None:
        if not self._ready_to_move():
            return
        before = self.game.position
        try:
            move = self.game.play(source, target)
        except IllegalMoveError as error:
            self._refuse(error.message, source)
            return
        if self._revealed_in == self.game.now.attempt:
            self.game.note_aid("hint")
        self.verdict = []
        if self.can_move:
            self._said = self._judgement(before) or about(move, "status.moved")
        self._judge_next = False

    def cancel(self) -> None:
        """Drop whatever is selected, hinted, playing or on show, and return to the game."""
        self._begin()

    def undo(self) -> None:
        self._begin()
        if self.game.can_undo:
            move = self.game.now.move
            self.game.go_to(self.game.cursor - 1)
            self._said = about(move, "status.undone") if move else Message("status.restart-undone")

    def redo(self) -> None:
        self._begin()
        if self.game.can_redo:
            self.game.go_to(self.game.cursor + 1)
            if self.can_move:
                move = self.game.now.move
                self._said = about(move, "status.moved") if move else Message("status.restarted")

    def restart(self) -> None:
        self._begin()
        if self.game.full:
            self.open(Game(self.puzzle))
        elif self.game.can_restart:
            self.game.restart()
            self._said = Message("status.restarted")

    # Help

    def press_hint(self) -> None:
        """Show the best move, or play it if it is already on show."""
        if not self.preview and (move := self.hint):
            self.move(move.source, move.target)
            return
        self._begin()
        if self.can_move:
            self._hinting = True
            self.game.note_aid("hint")

    def reveal(self) -> None:
        """Show the best move from a position of the review."""
        if isinstance(self.preview, PastView) and self.shown != self.puzzle.goal:
            self._begin(self.preview)
            self._hinting = True
            self._revealed_in = self.game.now.attempt
            if not self.game.solved:  # a won game stays as it was played, unless it is played on
                self.game.note_aid("hint")

    def toggle_solving(self) -> None:
        was_solving = self.is_solving
        self._begin()
        self.playing = not was_solving and self.can_move

    # Looking around

    def show(self, preview: Preview) -> None:
        self._begin(preview)

    def show_step(self, step: int) -> None:
        """Show a step of the solution, as soon as that is known; or set `missed_step`."""
        plan = self.solution
        if plan and 0 <= step <= plan.length:
            self._begin(StepView(plan, step))
            return
        self._begin()
        if plan:
            self.missed_step = True
            self._said = Message("steps.range", last=plan.length)
        else:
            self._wanted_step = step

    def show_past(self, step: int) -> None:
        self._begin(PastView(self.game.attempt(), step))

    def toggle_playback(self) -> None:
        """Play or pause the steps on show; from the beginning, if they are at their end."""
        view, was_playing = self.preview, self.playing
        if isinstance(view, StepView | PastView):
            self._begin(view.at(0) if view.step == view.last else view)
            self.playing = not was_playing and view.last > 0

    def try_again(self) -> None:
        """Take the game back to the position of the review that is on show."""
        if isinstance(view := self.preview, PastView):
            self._begin()
            self.game.go_to(self.game.cursor - self.game.moves + view.step)
            if self.can_move:
                self._judge_next = True
                self._said = Message("status.try-again")

    # Time passing

    def tick(self, moves: int = 1) -> None:
        """Go on with whatever is playing."""
        if not self.playing:
            return
        if isinstance(view := self.preview, StepView | PastView):
            self.preview = view.at(min(view.step + moves, view.last))
            self.playing = self.preview.step < view.last
            return
        if self._solving is None and (plan := self.guide.plan(self.game.position)):
            self._solving = iter(plan)
            self.game.note_aid("auto")
        for move in islice(self._solving or (), min(moves, PAGE_MOVES - self.game.cursor)):
            self.game.play(move.source, move.target)
        self.playing = self.can_move

    def search_on(self) -> None:
        self.guide.search_on()
        if self._wanted_step is not None and self.solution:
            self.show_step(self._wanted_step)

    def _begin(self, preview: Preview | None = None) -> None:
        """Every intent starts here, so nothing of the last one is left to go stale."""
        self.epoch += 1
        self.preview = preview
        self.selected = None
        self.refused_peg = None
        self.missed_step = False
        self.playing = False
        self._hinting = False
        self._solving = None
        self._wanted_step = None
        self._said = None

    def _ready_to_move(self, *, keep_hint: bool = False) -> bool:
        hinting = self._hinting and keep_hint
        self._begin(self.preview)
        self._hinting = hinting and not self.preview
        if self.preview and self.guide.playable:
            self._said = Message("status.only-looking")
        else:
            self._said = self._obstacle()
        return self._said is None

    def _refuse(self, why: Message, peg: str) -> None:
        self._hinting = False
        self._said, self.refused_peg = why, peg

    def _obstacle(self) -> Message | None:
        if not self.guide.playable:
            return why_steps_only(self.puzzle)
        if self.game.solved:
            return Message("status.solved", moves=self.game.moves)
        return Message("status.full", limit=PAGE_MOVES) if self.game.full else None

    def _judgement(self, before: Position) -> Message | None:
        if not (self.warn_of_mistakes or self._judge_next):
            return None
        then, now = self.guide.remaining(before), self.guide.remaining(self.game.position)
        if then is None or now is None:
            return None
        if cost := cost_of_move(then, now):
            return Message("status.mistake", cost=cost)
        return Message("status.good-move") if self._judge_next else None

    def _standing_status(self) -> Message:
        view = self.preview
        if self.playing:  # one message throughout, or a screen reader would never stop
            return Message("status.playing" if view else "status.solving")
        if isinstance(view, StepView | PastView):
            return view.describe()
        if isinstance(view, MapView):
            return Message("map.point", position=view.position, left=self.guide.remaining(view.position))
        peg = self.puzzle.goal.tower_peg
        return self._obstacle() or (Message("status.goal-peg", peg=peg) if peg else Message("status.goal"))
