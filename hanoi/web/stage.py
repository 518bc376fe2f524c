"""The game's board and what belongs with it: goal picture, banner, counters, status and the four buttons."""

from typing import TYPE_CHECKING, Any

from pyscript.ffi import is_none, to_js

from hanoi.game.previews import MapView, PastView, StepView
from hanoi.puzzle.rules import CLASSIC
from hanoi.web.board import Board
from hanoi.web.dom import node
from hanoi.web.gestures import Gestures
from hanoi.web.motion import FLIGHT_MS

if TYPE_CHECKING:
    from hanoi.web.app import App

_LONG_COUNTER = 11
_FASTEST_ANIMATED = 10  # moves a second


class Stage:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._board = Board(node("board"), hooks=True)
        self._goal = Board(node("goal-board"), buttons=False)
        self.gestures = Gestures(self._board, self, app.events)
        self.spotlight: tuple[range, str] | None = None  # the discs and peg of the goal being pointed at

    def tap(self, peg: str, disc: int | None) -> None:
        self._app.session.tap(peg)

    def grab(self, peg: str, disc: int | None) -> int | None:
        session = self._app.session
        if session.preview or not session.can_move:
            return None
        if session.playing:
            session.cancel()
        return session.shown.top(peg)

    def drop(self, disc: int, source: str, target: str) -> None:
        self._app.session.move(source, target)

    def render(self, *, is_new_intent: bool) -> None:
        session = self._app.session
        if is_new_intent:
            self.gestures.abandon()
            self.spotlight = None
        self._render_board()
        if is_new_intent and session.refused_peg:
            self._board.shake(session.refused_peg)
        self._render_goal()
        self._render_banner()
        self._render_controls()

    def rescue_focus(self, focused: Any) -> None:
        """If what had the focus has just been hidden or replaced, a keyboard player goes on from peg A."""
        if not is_none(focused) and not focused.checkVisibility() and not self._app.dialog_is_open:
            self._board.root.element.firstChild.focus(to_js({"preventScroll": True}))

    def _render_board(self) -> None:
        session, lang, board = self._app.session, self._app.lang, self._board
        puzzle, view, hint = session.puzzle, session.preview, session.hint
        board.set_up(puzzle.discs, puzzle.pegs, puzzle.rules)
        speed = self._app.saves.settings.speed if session.playing else 1
        flight_ms = min(FLIGHT_MS, 850 / speed) if speed <= _FASTEST_ANIMATED else 0
        board.show(
            session.shown, session.shown.top(session.selected) if session.selected else None, flight_ms
        )
        board.label(lang, puzzle.goal.tower_peg)
        board.root.attribute("data-position", session.shown)
        board.root.attribute("data-hint", hint)
        if puzzle.rules == CLASSIC:
            board.root.attribute("aria-label", lang.say("page.board"))
        else:
            allowed = [f"{a}→{b}" for a in "ABC" for b in "ABC" if a != b and puzzle.rules.allows(a, b)]
            board.root.attribute("aria-label", lang.say("board.directions", moves=", ".join(allowed)))

        played = view.next_move if isinstance(view, PastView) and not session.playing else None
        board.point(hint or played, played=not hint)
        bright, peg = self.spotlight or (None, None)
        step = turning = None
        if isinstance(view, StepView):
            if puzzle.is_textbook:
                step, turning = view.step, view.disc
            if view.call and view.chosen:
                bright = range(view.call.carry.smallest, view.call.carry.largest + 1)
        board.mark(bright, step, turning)
        board.aim(peg)

    def _render_goal(self) -> None:
        puzzle = self._app.session.puzzle
        node("goal").show(not puzzle.goal.tower_peg)
        if not puzzle.goal.tower_peg:
            say = self._app.lang.say
            self._goal.set_up(puzzle.discs, puzzle.pegs)
            self._goal.root.variable("levels", max(map(puzzle.goal.letters.count, puzzle.peg_names)))
            self._goal.show(puzzle.goal, flight_ms=0)
            stacks = (
                f"{peg}: {' '.join(map(str, puzzle.goal.stack(peg))) or '–'}" for peg in puzzle.peg_names
            )
            label = f"{say('page.goal')}. {'; '.join(stacks)}"
            node("goal").attribute("aria-label", label)
            node("goal").attribute("title", label)

    def _render_banner(self) -> None:
        session, say = self._app.session, self._app.lang.say
        view = session.preview
        solving = session.is_solving
        full = session.game.full and not view and not session.game.solved
        node("banner").show(view or solving or full)
        if isinstance(view, StepView | PastView):
            text = say(
                "banner.step" if isinstance(view, StepView) else "banner.past", step=view.step, last=view.last
            )
        else:
            text = (
                say("banner.map") if isinstance(view, MapView) else say("banner.solving") if solving else ""
            )
        node("banner-text").text(text)
        playable = session.guide.playable
        node("banner-back").show(view and playable)
        node("banner-play").show(view and playable)
        node("banner-play").enable(session.shown != session.puzzle.goal)
        node("banner-stop").show(solving)
        node("banner-go-on").show(full)

    def _render_controls(self) -> None:
        session, say = self._app.session, self._app.lang.say
        game = session.game
        remaining = session.guide.remaining(game.position)
        if remaining is None:
            left = say("board.searching", percent=session.guide.percent_searched)
        else:
            left = f"{remaining:,}"
        node("counters").css_class("muted", session.preview)
        node("moves-title").text(say("board.my-moves" if session.preview else "page.moves"))
        node("moves").text(f"{game.moves:,}")
        node("remaining").text(left)
        node("remaining").css_class("long", len(left) > _LONG_COUNTER or remaining is None)
        node("status").text(say(session.status))
        node("status").css_class("error", session.refused_peg)
        node("hint-icon").attribute("href", "#i-play" if session.hint and not session.preview else "#i-hint")
        node("hint").enable(session.can_move)
        node("undo").enable(game.can_undo)
        node("redo").enable(game.can_redo)
        node("restart").enable(game.can_restart or session.playing or session.selected)
        node("puzzle-name").text(self._app.lang.puzzle(session.puzzle))
