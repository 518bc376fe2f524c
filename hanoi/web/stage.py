"""The game's board and what surrounds it: the score, the goal, the line of text, the buttons and the win."""

from pyscript import document

from hanoi.app.play.stage import BannerView, Controls, Score, StageView
from hanoi.app.play.win import Win
from hanoi.web.board import Board
from hanoi.web.choices import Select
from hanoi.web.panel import Panel
from hanoi.web.week import WeekRow

_LONG_COUNTER = 7
_CONFETTI = 40


class Stage(Panel[StageView]):
    def bind(self) -> None:
        self._board = Board(self.find("board").element, self.port.send, kind="game")
        self._goal = Board(self.find("goal-board").element, kind="picture")
        self._speed = Select(self.find("solve-speed"), self.port, "speed")
        self._week = WeekRow(self.find("win-week"))
        self.shake, self.focus = self._board.shake, self._board.focus

    def cancel_gesture(self) -> bool:
        return self._board.cancel_gesture()

    def draw(self, view: StageView) -> None:
        goal = self.find("goal")
        goal.show(view.goal)
        if view.goal:
            self._goal.show(view.goal)
            goal.attribute("aria-label", view.goal["label"])
        self.find("enlarge-goal").show(view.goal and view.can_enlarge_goal)
        self._draw_score(view.score)
        self._draw_banner(view.banner)
        self._draw_win(view.win)
        self._draw_controls(view.controls)
        self._board.show(view.board)

    def celebrate(self, win: Win) -> None:
        if document.hasFocus() and document.activeElement == document.body:
            self.find(f"win-{win.primary}").element.focus()  # Someone who plays by letters goes on by Enter.
        if win.is_perfect:
            self._throw_confetti()

    def _throw_confetti(self) -> None:
        confetti = self.find("confetti")
        if not confetti.element.childElementCount:
            for index in range(_CONFETTI):
                piece = confetti.add("i", "tint")
                piece.variable("size", index + 1)
                piece.variable("x", index * 62 % 100)  # The golden ratio scatters them evenly.
                piece.variable("lag", index * index * 37 % 100)
        confetti.show(True)

    def _draw_score(self, score: Score) -> None:
        find = self.find
        find("title").text(score.title)
        find("moves").text(score.moves)
        find("moves-label").text(score.label)
        find("counters").show(True)  # Before Python starts, they are hidden while there is no game.
        find("counters").attribute(
            "class", "counters long" if len(score.moves) > _LONG_COUNTER else "counters"
        )
        find("remaining-counter").show(score.remaining)
        find("remaining").text(score.remaining or "")
        find("remaining-label").show(not score.is_searching)
        find("board").attribute("data-par", score.par)
        find("stars").show(score.stars is not None)
        find("stars").attribute("data-stars", score.stars)
        find("stars").attribute("aria-label", score.stars_label)

    def _draw_banner(self, banner: BannerView) -> None:
        find = self.find
        find("shown").show(banner.text)
        find("banner-text").text(banner.text)
        find("shown-remaining").text(banner.remaining)
        find("banner").show(banner.buttons)
        for name in ("back", "play", "pause", "go-on", "previous", "next"):
            find(f"banner-{name}").show(name in banner.buttons)
        find("banner-play").enable(banner.can_play)
        find("solve-speed").show(banner.speed)
        if banner.speed:
            self._speed.draw(banner.speed)

    def _draw_win(self, win: Win | None) -> None:
        find = self.find
        find("win").show(win)
        find("win-title").show(win)
        self.root.css_class("won", win)
        if win is None:
            find("confetti").show(False)
            return
        find("win-title").text(win.title)
        find("win-score").text(win.sentences)
        find("win-next").text(win.next_label)
        for name in ("try-again", "next", "another", "one-more", "see-where", "share-result"):
            find(f"win-{name}").show(name in win.buttons)
            find(f"win-{name}").css_class("primary", name == win.primary)
        find("win-daily").show(win.week)
        if win.week:
            self._week.draw(win.week)
            find("win-streak").text(win.week.streak)
            find("win-record").text(win.week.record)
            find("win-next-puzzle").text(win.week.next_puzzle)

    def _draw_controls(self, controls: Controls) -> None:
        find = self.find
        find("status").text(controls.status)
        find("status").css_class("error", controls.is_refusal)
        find("rule").text(controls.rule)
        find("open-why").show(controls.offers_why)
        find("hint").text(controls.hint_label)
        find("hint-price").text(controls.price)
        find("redo").show(controls.offers_redo)
        for name in ("hint", "undo", "redo", "restart"):
            find(name).enable(name in controls.enabled)
