"""A class's work, on the Code tab."""

from functools import partial

from hanoi.app.code.classroom.panel import BUTTONS, ClassView, SheetView
from hanoi.app.code.classroom.table import COLUMNS, RowView, TableView
from hanoi.app.code.views import JobView
from hanoi.web.choices import Select
from hanoi.web.dom import Node
from hanoi.web.panel import Panel
from hanoi.web.runner import Runner


class _Row(Node):
    def __init__(self, body: Node, index: int) -> None:
        super().__init__(body.add("tr", data_value=index).element)
        head = self.add("th", scope="row")
        self.open, self._name = head.add("button", "link", data_action="class:open"), head.add("span")
        self._result = self.add("td", "result").add("span")
        self._language, self._line, self._message = (self.add("td", name) for name in COLUMNS[2:])
        self._feedback = self.add("td", "feedback").add("button", "quiet small", data_action="class:feedback")
        self._feedback.add("svg", "icon", aria_hidden="true").add("use", href="#i-download")

    def draw(self, row: RowView) -> None:
        self.attribute("data-verdict", row.verdict)
        self.open.show(row.can_open)
        self.open.text(row.student if row.can_open else "")
        self._name.text("" if row.can_open else row.student)
        self._result.text(row.result)
        self._language.text(row.language)
        self._line.text(row.line)
        self._message.text(row.message)
        self._feedback.show(row.feedback)
        for name in ("aria-label", "title"):
            self._feedback.attribute(name, row.feedback)


class ClassPanel(Panel[ClassView]):
    def bind(self) -> None:
        self._runner = Runner(self.port, is_for_class=True)
        self._job: JobView | None = None
        self._tasks = Select(self.find("class-task"), self.port, "class:task")
        self._rows: list[_Row] = []
        self._table: TableView | None = None
        self._is_open = False
        for name in ("files", "folder"):
            self.click_through(self.find(f"class-choose-{name}"), self.find(f"class-{name}"))

    def draw(self, view: ClassView) -> None:
        self.root.show(view.sheet)
        if view.sheet:
            self._draw_sheet(view.sheet)
        self._is_open = view.sheet is not None
        if view.job != self._job:
            self._job = view.job
            self._start(view)

    def _draw_sheet(self, sheet: SheetView) -> None:
        find = self.find
        self.root.css_class("is-empty", sheet.table is None)
        self._tasks.draw(sheet.tasks)
        find("class-status").text(sheet.status)
        find("class-error").text(sheet.error)
        for name in BUTTONS:
            find(f"class-{name}").show(name in sheet.buttons)
        if sheet.table:
            for name, count in sheet.tally.items():
                find(f"class-{name}").text(str(count.number))
                find(f"class-{name}-words").text(count.words)
                find("class-bar").variable(name, count.number / len(sheet.table.rows))
            self._draw_table(sheet.table)
        if not self._is_open:
            start = find("class-title") if sheet.last_opened is None else self._rows[sheet.last_opened].open
            start.element.focus()

    def _draw_table(self, table: TableView) -> None:
        body, drawn = self.find("class-rows"), self._table
        if drawn is None or len(drawn.rows) != len(table.rows):
            body.clear()
            self._rows, drawn = [_Row(body, index) for index in range(len(table.rows))], None
        for index, row in enumerate(table.rows):
            if drawn is None or row != drawn.rows[index]:
                self._rows[index].draw(row)
        if drawn is None or table.order != drawn.order:
            body.element.append(*(self._rows[index].element for index in table.order))
        direction = "descending" if table.is_descending else "ascending"
        for column in COLUMNS:
            self.find(f"class-by-{column}").attribute(
                "aria-sort", direction if column == table.column else None
            )
        self._table = table

    def _start(self, view: ClassView) -> None:
        if view.job is None:
            self._runner.close()
            return
        listeners = (partial(self.port.send, f"class:{name}") for name in ("progress", "done", "failed"))
        (self._runner.unpack if view.is_unpacking else self._runner.run)(view.job, *listeners)
