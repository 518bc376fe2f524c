"""The Code tab: write a program or do an exercise, run it, and see where it goes wrong."""

from dataclasses import replace
from typing import NamedTuple, TypedDict

from hanoi.app.code import runs
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.replay import AtProgramMove
from hanoi.app.parts.choices import Choice
from hanoi.app.parts.debugging import pause_at_fault
from hanoi.app.parts.playback import PlaybackView, playback_view
from hanoi.app.parts.timelines import replay_on_show
from hanoi.app.parts.tree import TreeView, tree_view
from hanoi.program.exercises import EXERCISES, Exercise, starter
from hanoi.puzzle.limits import PROGRAM_CHARACTERS, PROGRAM_DISCS
from hanoi.puzzle.message import Message


class EditorView(TypedDict):
    document: str
    text: str
    revision: int  # rises when the text changes other than by typing here
    label: str
    described_by: str
    fault_line: int | None
    running_line: int | None


class Tab(NamedTuple):
    """The player's own program, or an exercise."""

    text: str
    label: str
    is_passed: bool


class ResultView(NamedTuple):
    outcome: str | None = None  # None until a run has ended
    line: int | None = None
    sentences: tuple[str, ...] = ()
    quoted: str = ""  # the blamed line, for where the editor is out of sight
    fix: str = ""
    fix_line: str = ""
    buttons: frozenset[str] = frozenset()  # of watch, show-fix, use-fix and next


class CodeView(NamedTuple):
    tabs: list[Tab]
    chosen: int
    title: str
    task: str
    tip: str
    discs: Choice | None
    editor: EditorView
    is_writing: bool  # a phone then gives the editor the board's room
    can_reset: bool
    job: tuple[int, str] | None  # a run to be made: its serial number, and the request
    result: ResultView
    playback: PlaybackView | None
    tree: TreeView | None
    output: str | None


class CodePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._programs = model.saves.programs
        self._in_editor, self._revision = "", 0
        self._discs = 3
        self._is_writing = False
        self._job: runs.Job | None = None
        self._runs = 0
        self._results: dict[tuple[int, bool], runs.Result] = {}  # the latest, by program and `may.help`
        self._fix_shown: runs.Result | None = None

    def intents(self) -> Intents:
        return {
            "choose": lambda number: self.session.open_code(int(number)),
            "next": lambda: self.session.open_code(min(self.session.exercise + 1, len(EXERCISES))),
            "write": self._write,
            "type": self._type,
            "reset": self._reset,
            "discs": self._set_discs,
            "run": self._run,
            "stop": lambda: self._end("stopped"),
            "progress": self._progress,
            "done": self._done,
            "failed": self._end,
            "watch": self._watch,
            "show-fix": self._show_fix,
            "use-fix": self._use_fix,
        }

    def opened(self) -> None:
        """Show what there is to see of this program: its last run, or else the exercise's tower."""
        self._is_writing = False
        if self._result and self._result.program:
            self._watch(playing=False)
        elif exercise := self._exercise:
            self.session.enter(AtProgramMove(runs.at_start(self._size, "C", exercise.rules)))
        elif self.session.mode.is_looking:
            self.session.enter()

    def refresh(self) -> None:
        if (text := self._text) != self._in_editor:
            self._in_editor, self._revision = text, self._revision + 1

    def view(self) -> CodeView:
        say, exercise, result = self.model.lang.say, self._exercise, self._result
        text, step = self._text, self._step_on_show
        if result and result.is_empty:
            step = None
        tree = tree_view(self.model) if step is not None else None
        sizes = range(1, 1 + (exercise.most_discs if exercise else PROGRAM_DISCS))
        has_output = result and result.report.run and result.report.run.output
        return CodeView(
            tabs=[Tab(say("run.own"), say("run.own"), False), *map(self._tab, EXERCISES)],
            chosen=self.session.exercise,
            title=say("run.exercise", number=exercise.number, title=exercise.title) if exercise else "",
            task=say(exercise.task) if exercise else "" if result else say("run.own-task"),
            tip=say(exercise.tip) if exercise and self.session.may.help else "",
            discs=None
            if exercise and exercise.discs
            else Choice({str(size): str(size) for size in sizes}, str(self._size)),
            editor=EditorView(
                document=str(self.session.exercise),
                text=text,
                revision=self._revision,
                label=say("run.editor"),
                described_by="editor-keys",
                fault_line=result.marked_line(text) if result else None,
                running_line=tree.line if tree and result and text == result.job.source else None,
            ),
            is_writing=self._is_writing,
            can_reset=text != self._starter,
            job=(self._job.serial, self._job.request) if self._job else None,
            result=self._result_view(text),
            playback=playback_view(self.model) if step is not None else None,
            tree=tree,
            output=result.output(step) if result and has_output else None,
        )

    @property
    def _exercise(self) -> Exercise | None:
        return EXERCISES[self.session.exercise - 1] if self.session.exercise else None

    @property
    def _size(self) -> int:
        exercise = self._exercise
        return exercise.discs or min(self._discs, exercise.most_discs) if exercise else self._discs

    @property
    def _starter(self) -> str:
        number, lang = self.session.exercise, self.model.lang
        return starter(number, lang) if number else lang.say("run.own-starter")

    @property
    def _text(self) -> str:
        typed = self._programs.text(self.session.exercise)
        return self._starter if typed is None else typed

    @property
    def _result(self) -> runs.Result | None:
        return self._results.get((self.session.exercise, self.session.may.help))

    @property
    def _step_on_show(self) -> int | None:
        """None unless the board has this program's run."""
        replay, result = replay_on_show(self.session), self._result
        return replay.step if result and result.program and replay.reviewed is result.program else None

    def _tab(self, exercise: Exercise) -> Tab:
        is_passed = bool(self.model.saves.progress.of(f"exercise:{exercise.number}"))
        key = "run.exercise-passed" if is_passed else "run.exercise"
        label = self.model.lang.say(key, number=exercise.number, title=exercise.title)
        return Tab(str(exercise.number), label, is_passed)

    def _result_view(self, text: str) -> ResultView:
        say, job, result = self.model.lang.say, self._job, self._result
        if job and job.exercise == self.session.exercise:
            return ResultView(sentences=(say("run.running" if job.size_tried else "run.loading"),))
        if result is None:
            return ResultView()
        report = result.report
        fix = report.fix if self._fix_shown is result else None
        buttons = {
            "watch": not result.is_empty and (self._step_on_show is None or self._is_writing),
            "show-fix": report.fix and not fix,
            "use-fix": fix and result.mended(text),
            "next": report.outcome == "optimal" and 0 < self.session.exercise < len(EXERCISES),
        }
        notes = [] if text == result.job.source else [Message("run.changed")]
        return ResultView(
            outcome=report.outcome,
            line=report.line,
            sentences=tuple(map(say, report.findings + notes)),
            quoted=result.blamed_text,
            fix=say(fix.advice) if fix else "",
            fix_line=(fix.line_text or "").strip() if fix else "",
            buttons=frozenset(name for name, offered in buttons.items() if offered),
        )

    def _write(self) -> None:
        self._is_writing = True

    def _type(self, text: str) -> None:
        self._in_editor, self._is_writing = text, True
        self._programs.change(self.session.exercise, text)

    def _reset(self) -> None:
        number, before = self.session.exercise, self._text
        self._programs.change(number, self._starter)
        undo = "page.undo", lambda: self._programs.change(number, before)
        self.model.notices.add(Message("run.was-reset"), undo)

    def _set_discs(self, discs: str) -> None:
        self._discs = int(discs)
        if self._result is None:
            self.opened()

    def _run(self) -> None:
        self._runs += 1
        self._job = runs.Job(self._runs, self.session.exercise, self._text, self._size)
        self.model.notices.dismiss("run.was-reset")
        if len(self._job.source) > PROGRAM_CHARACTERS:
            self._end("too-long")

    def _progress(self, stage: str) -> None:
        if self._job:
            self._job = self._job._replace(stage=stage)

    def _done(self, answer: str) -> None:
        if self._job:
            self._finish(runs.answered(self._job, answer, may_help=self.session.may.help))

    def _end(self, cause: str) -> None:
        if self._job:
            self._finish(runs.failed(self._job, cause))

    def _finish(self, result: runs.Result) -> None:
        number, self._job = result.job.exercise, None
        self._results[number, self.session.may.help] = result
        if number and result.report.outcome == "optimal":
            self.model.saves.progress.reach(f"exercise:{number}", 1)
        # The player may have gone back to their game meanwhile, and must not have it taken away.
        if (self.session.screen, self.session.sheet) == ("code", None) and self.session.exercise == number:
            if result.program:
                self._watch()
            else:
                is_writing = self._is_writing
                self.opened()
                self._is_writing = is_writing

    def _watch(self, *, playing: bool = True) -> None:
        """From where it goes wrong, if it does; or else from the start."""
        if (result := self._result) and (program := result.program):
            step = result.report.bad_step
            if step is None and result.report.outcome != "optimal":
                step = len(program.turns) - 1
            self._is_writing = False
            mode = AtProgramMove(program).at(step or 0, running=playing and step is None)
            self.session.enter(
                mode if mode.running else replace(mode, pause=pause_at_fault(program, mode.step))
            )

    def _show_fix(self) -> None:
        self._fix_shown = self._result

    def _use_fix(self) -> None:
        if self._result and (mended := self._result.mended(self._text)):
            self._programs.change(self.session.exercise, mended)
            self._run()
