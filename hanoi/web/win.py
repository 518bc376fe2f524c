"""The celebration."""

from random import randrange
from typing import TYPE_CHECKING

from hanoi.game.links import with_one_more_disc
from hanoi.web.dom import node

if TYPE_CHECKING:
    from hanoi.web.app import App

_CONFETTI = 40


def render_win(app: "App") -> None:
    session, say = app.session, app.lang.say
    game = session.game
    won = game.solved and not session.preview
    node("win").show(won)
    node("confetti").show(won and not game.aids & {"auto", "import"})
    if not won:
        return
    if not node("confetti").element.childElementCount:
        for _ in range(_CONFETTI):
            piece = node("confetti").add("i")
            piece.variable("x", randrange(100))
            piece.variable("lag", randrange(100))
    solution = session.solution
    extra = game.moves - solution.length if solution else None
    node("win-title").text(say("win.perfect" if extra == 0 and not game.aids else "win.solved"))
    if solution:
        key = "win.extra" if extra else "win.optimal"
        node("win-score").text(say(key, moves=game.moves, extra=extra, fewest=solution.length))
    else:
        node("win-score").text(say("status.searching"))
    remarks = [say(f"aid.{game.main_aid}")] if game.aids else []
    if app.saves.new_best:
        remarks.append(say("win.new-best"))
    elif best := app.saves.best(game.puzzle):
        remarks.append(say("win.best", moves=best))
    node("win-best").text(" ".join(remarks))
    node("one-more").show(with_one_more_disc(game.puzzle))
