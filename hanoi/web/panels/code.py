"""The Code tab."""

from functools import partial

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.app.code.classroom.dropped import MOST_FILES, is_one_program, read_listing
from hanoi.app.code.desk import MOST_BYTES
from hanoi.app.code.views import BUTTONS, CodeView, JobView, ResultView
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
        self._job: JobView | None = None
        self._programs = Select(find("programs"), port, "code:choose")
        self._languages = Select(find("run-language"), port, "code:language")
        self._tasks = Select(find("run-task"), port, "code:task")
        self._discs = Select(find("run-discs"), port, "code:discs")
        self._tree, self._playback = Tree(find("run-tree"), port), Playback(find("run-playback"), port)
        self._remarks = Rows(lambda: find("remarks").add("p"))
        self._shows_class = False
        self.click_through(find("open-program"), find("program-file"))
        window.hanoiCode.watchFiles(
            MOST_FILES,
            create_proxy(partial(port.guard, self._take_files)),
            create_proxy(partial(port.send, "code:unreadable-file")),
        )
        # A click, not the focus: the layout must not change under a finger that is still down.
        port.on(find("editor").element, "click", lambda _: port.send("code:pane", "writing"))

    def _take_files(self, listing: str) -> None:
        if is_one_program(read_listing(listing)) and not self._shows_class:
            self.read_file(window.hanoiCode.chosenFiles()[0].file, "code", MOST_BYTES)
        else:
            self.port.send("code:choose", "class")
            self.port.send("class:files", listing)

    def draw(self, view: CodeView) -> None:
        find, self._shows_class = self.find, view.shows_class
        self.root.attribute("data-pane", view.pane)
        self._programs.draw(view.programs)
        self._languages.draw(view.languages)
        find("guest").show(view.guest)
        if view.guest:
            find("guest-about").text(view.guest.about)
            find("keep-guest").show(not view.guest.is_student)
            find("back-to-class").show(view.guest.is_student)
        find("task").show(view.task)
        find("task-text").text(view.task)
        find("first-exercise").show(view.offers_exercises)
        find("tip").show(view.tip)
        find("tip-text").text(view.tip)
        for select, part, choice in (
            (self._tasks, "run-task", view.tasks),
            (self._discs, "run-size", view.discs),
        ):
            find(part).show(choice)
            if choice:
                select.draw(choice)
        find("reset-program").enable(view.can_reset)
        self._draw_run(view)
        self._draw_result(view.result)
        self._editor.show(view.editor)  # last, so that it scrolls to the blamed line in the room that is left
        if view.pane == "writing":
            self._runner.warm_up(with_compiler=view.languages.chosen != "Python")
        self._keep_job(view.job)

    def _draw_result(self, result: ResultView) -> None:
        find, box = self.find, self.find("run-result")
        box.attribute("data-outcome", result.outcome)
        box.attribute("data-line", None if result.outcome is None else result.line or "")
        box.css_class("told", result.reason)
        texts = {
            "headline": result.headline,
            "reason": result.reason,
            "error-quote": result.quote,
            "fix-advice": result.fix,
            "fix-line": result.fix_line,
        }
        for name, text in texts.items():
            find(name).text(text)
        for row, remark in self._remarks.fit(result.remarks):
            row.text(remark)
        find("run-progress").show(result.is_downloading)
        find("run-progress").attribute("value", result.per_cent)
        for name in BUTTONS:
            find(f"run-{name}").show(name in result.buttons)

    def _draw_run(self, view: CodeView) -> None:
        find = self.find
        self.root.css_class("has-run", view.playback or view.tree or view.output is not None)
        find("run-playback").show(view.playback)
        if view.playback:
            self._playback.show(view.playback)
        self._tree.show(None if view.shows_output else view.tree)
        for name, is_there in (("calls", view.tree), ("output", view.output is not None)):
            find(f"run-show-{name}").show(is_there)
            find(f"run-show-{name}").attribute(
                "aria-pressed", str(view.shows_output == (name == "output")).lower()
            )
        output = find("output")
        output.show(view.shows_output)
        output.text(view.output or "")
        if view.shows_output:
            output.element.scrollTop = output.element.scrollHeight

    def _keep_job(self, job: JobView | None) -> None:
        if job == self._job:
            return
        self._job, send = job, self.port.send
        if job is None:
            self._runner.stop()
        else:
            self._runner.run(
                job,
                on_progress=partial(send, "code:progress"),
                on_done=partial(send, "code:done"),
                on_failure=partial(send, "code:failed"),
            )
