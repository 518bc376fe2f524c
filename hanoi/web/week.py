"""The last seven days of the daily puzzle, built in an empty element."""

from typing import TYPE_CHECKING

from hanoi.web.dom import Node, Rows

if TYPE_CHECKING:
    from hanoi.app.parts.week import Week


class WeekRow:
    def __init__(self, root: Node) -> None:
        self._days = Rows(lambda: root.add("button", "day", data_action="open"))

    def draw(self, week: "Week") -> None:
        for button, day in self._days.fit(week.days):
            button.attribute("data-value", day.link)
            button.attribute("data-initial", day.initial)
            button.attribute("aria-label", day.label)
            button.css_class("solved", day.is_solved)
