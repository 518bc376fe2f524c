"""The Code tab."""

from functools import partial

from pyscript import window

from hanoi.app.code.code import CodeView, ResultView
from hanoi.web.choices import Select
from hanoi.web.dom import Rows
from hanoi.web.editor import Editor
from hanoi.web.panel import Panel
from hanoi.web.panels.playback import Playback
from hanoi.web.panels.tree import Tree
from hanoi.web.runner import Runner


class CodePanel(Panel[CodeView]):
    def bind(self) -> None:
        find, port = self.find, self.port
        self._editor = Editor(
            find("editor").element, port, partial(port.send, "code:type"), partial(port.send, "code:run")
        )
        self._runner = Runner(port)
        self._job: tuple[int, str] | None = None
        self._result = ResultView()
        self._discs = Select(find("run-discs"), port, "code:discs")
        self._tree, self._playback = Tree(find("run-tree"), port), Playback(find("run-playback"), port)
        self._tabs = Rows(lambda: find("exercises").add("button", data_action="code:choose"))
        self._sentences = Rows(lambda: find("findings").add("p"))
        # A click, not the focus: the layout must not change under a finger that is still down.
        port.on(find("editor").element, "click", lambda _: port.send("code:write"))

    def draw(self, view: CodeView) -> None:
        find = self.find
        self.root.css_class("writing", view.is_writing)
        self.root.css_class("watching", view.playback)
        for number, (button, tab) in enumerate(self._tabs.fit(view.tabs)):
            button.text(tab.text)
            for name in ("aria-label", "title"):
                button.attribute(name, tab.label)
            button.attribute("data-value", number)
            button.flag("aria-current", number == view.chosen)
            button.css_class("passed", tab.is_passed)
        find("task-title").text(view.title)
        find("task-text").text(view.task)
        find("tip").show(view.tip)
        find("tip-text").text(view.tip)
        find("run-size").show(view.discs)
        if view.discs:
            self._discs.draw(view.discs)
        find("stop-run").enable(view.job)
        find("reset-program").enable(view.can_reset)
        self._draw_run(view)
        self._editor.show(view.editor)
        self._draw_result(view.result)
        if view.is_writing:
            self._runner.warm_up()
        self._keep_job(view.job)

    def _draw_result(self, result: ResultView) -> None:
        find, box = self.find, self.find("run-result")
        box.attribute("data-outcome", result.outcome)
        box.attribute("data-line", None if result.outcome is None else result.line or "")
        box.css_class("told", result.sentences)
        for row, sentence in self._sentences.fit(result.sentences):
            row.text(sentence)
        find("blamed-line").text(result.quoted)
        find("fix").show(result.fix)
        find("fix-advice").text(result.fix)
        find("fix-line").show(result.fix_line)
        find("fix-line").text(result.fix_line)
        for name in ("watch", "show-fix", "use-fix", "next"):
            find(f"run-{name}").show(name in result.buttons)
        was, self._result = self._result, result
        if result.outcome and (was.outcome is None or was.fix != result.fix):
            box.element.scrollIntoView(window.JSON.parse('{"block": "nearest"}'))

    def _draw_run(self, view: CodeView) -> None:
        find = self.find
        find("run-playback").show(view.playback)
        if view.playback:
            self._playback.show(view.playback)
        find("run-tree").show(view.tree)
        if view.tree:
            self._tree.show(view.tree)
        find("run-output").show(view.output is not None)
        if view.output is not None:
            output = find("output")
            output.text(view.output)
            output.element.scrollTop = output.element.scrollHeight

    def _keep_job(self, job: tuple[int, str] | None) -> None:
        if job == self._job:
            return
        self._job, send = job, self.port.send
        if job is None:
            self._runner.stop()
        else:
            self._runner.run(
                job[1],
                on_progress=partial(send, "code:progress"),
                on_done=partial(send, "code:done"),
                on_failure=partial(send, "code:failed"),
            )
