"""The More menu."""

from hanoi.app.more.menu import MOST_IMPORTED_BYTES, MoreView
from hanoi.web.panel import Panel


class MorePanel(Panel[MoreView]):
    def bind(self) -> None:
        file = self.find("import-file")
        self.send_file(file, "more", MOST_IMPORTED_BYTES)
        self.click_through(self.find("import"), file)

    def draw(self, view: MoreView) -> None:
        find = self.find
        find("solve").show(view.can_solve)
        find("solve-price").text(view.solve_price)
        find("review-mine").show(view.can_review)
        find("backup-note").text(view.note)
        find("backup-note").css_class("error", view.is_error)
