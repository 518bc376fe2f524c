"""The Code tab: write a program, paste its output or do an exercise; run it; and see where it goes wrong."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hanoi.app.code import runs
from hanoi.app.code.desk import Desk, Document
from hanoi.app.code.language import taken_as
from hanoi.app.code.views import (
    CodeView,
    EditorView,
    ResultView,
    guest_view,
    job_view,
    result_view,
    waiting_view,
)
from hanoi.app.guest import Guest
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.replay import AtProgramMove
from hanoi.app.parts.choices import Choice
from hanoi.app.parts.debugging import pause_at_fault
from hanoi.app.parts.playback import playback_view
from hanoi.app.parts.timelines import replay_on_show
from hanoi.app.parts.tree import tree_view
from hanoi.grading.exercises import EXERCISES, Exercise
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.finding import found
from hanoi.judge.task import TASK_NAMES
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PROGRAM_CHARACTERS, PROGRAM_DISCS
from hanoi.puzzle.message import Message, quote
from hanoi.storage.code_links import Source
from hanoi.storage.links import page_puzzle
from hanoi.storage.programs import LANGUAGES

_OUTPUTS = ("output", "game-output")


class CodePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._desk = Desk(model)
        self._may_download = False
        self._in_editor, self._revision = "", 0
        self._discs = 3
        self._chosen_tasks: dict[Guest | None, str] = {}
        self._pane, self._shows_output = "result", False
        self._job: runs.Job | None = None
        self._runs = 0
        self._results: dict[tuple[Document, bool], runs.Result] = {}  # the latest, by program and `may.help`
        self._fix_shown: runs.Result | None = None

    def intents(self) -> Intents:
        return {
            "choose": self._choose,
            "next": lambda: self.session.open_code((self.session.exercise + 1) % (len(EXERCISES) + 1)),
            "pane": lambda name: setattr(self, "_pane", name),
            "show": lambda name: setattr(self, "_shows_output", name == "output"),
            "language": partial(self._change_text, self._desk.choose_language),
            "type": self._type,
            "reset": partial(self._change_text, self._desk.reset),
            "keep": self._desk.keep_guest,
            "file": lambda beginning, name="": self._change_text(self._desk.open_file, beginning, name),
            "unreadable-file": lambda name, reason: self._refuse(
                HanoiError("file", path=quote(name), reason=quote(reason))
            ),
            "download": self._desk.download,
            "task": self._set_task,
            "discs": self._set_discs,
            "run": self._run,
            "get-compiler": self._get_compiler,
            "stop": self._stop,
            "progress": self._progress,
            "done": self._done,
            "failed": self._end,
            "show-fix": lambda: setattr(self, "_fix_shown", self._result),
            "use-fix": self._use_fix,
        }

    def link(self) -> str | None:
        return None if self.session.sheet else self._desk.link()

    def opened(self) -> None:
        """Show what there is to see of this program: its last run, or else the tower that it must move."""
        self._pane = "result"
        self._show_run(playing=False)
        is_students = self._desk.guest and self._desk.guest.student is not None and not self.session.sheet
        if is_students and not self._result:  # The teacher asked to see this run.
            self._run()

    def refresh(self) -> None:
        if (text := self._desk.text) != self._in_editor:
            self._in_editor, self._revision = text, self._revision + 1
        if self._job and self._job.task == "game-output":
            self._check_output(self._job)

    def view(self) -> CodeView:
        say, exercise, result = self.model.lang.say, self._exercise, self._result
        text, step, job, guest = self._desk.text, self._step_on_show, self._job, self._desk.guest
        tree = tree_view(self.model) if step is not None else None
        output = result.output(step) if result else None
        return CodeView(
            programs=self._programs(),
            languages=Choice({name: name for name in LANGUAGES}, self._desk.language),
            task=self._task_text(),
            tip=say(exercise.text("tip", self._desk.language)) if exercise and self.session.may.help else "",
            offers_exercises=not (exercise or result or job or guest),
            guest=guest_view(guest, self.model.lang) if guest else None,
            tasks=None if exercise else self._tasks(),
            discs=self._sizes(),
            editor=EditorView(
                document=self._desk.document.name,
                language=self._desk.language,
                text=text,
                revision=self._revision,
                label=say("run.editor"),
                described_by="editor-keys",
                run=result.job.serial if result else 0,
                fault_line=result.marked_line(text) if result else None,
                running_line=tree.line if tree and result and text == result.job.source else None,
            ),
            shows_class=self.session.sheet == "class",
            pane=self._pane,
            can_reset=text != self._desk.starter,
            job=job_view(job) if job and job.task not in _OUTPUTS and job.stage != "asking" else None,
            result=self._result_view(text),
            playback=playback_view(self.model)
            if step is not None and replay_on_show(self.session).last
            else None,
            tree=tree,
            output=output,
            shows_output=output is not None and (self._shows_output or not tree),
        )

    # What is open

    @property
    def _exercise(self) -> Exercise | None:
        return EXERCISES[self.session.exercise - 1] if self.session.exercise else None

    @property
    def _task(self) -> str:
        guest = self._desk.guest
        return self._chosen_tasks.get(guest, guest.task if guest else "")

    @property
    def _size(self) -> int:
        sizes = self._exercise.task.sizes if self._exercise else range(1, PROGRAM_DISCS + 1)
        return min(max(self._discs, sizes[0]), sizes[-1])

    @property
    def _result(self) -> runs.Result | None:
        return self._results.get((self._desk.document, self.session.may.help))

    @property
    def _step_on_show(self) -> int | None:
        """None unless the board has this program's run."""
        replay, result = replay_on_show(self.session), self._result
        return replay.step if result and result.program and replay.reviewed is result.program else None

    def _programs(self) -> Choice:
        say, guest = self.model.lang.say, self.session.guest
        options = {"guest": say("run.from-link") if guest.student is None else guest.student} if guest else {}
        options |= {"0": say("run.own")} | {str(each.number): self._title(each) for each in EXERCISES}
        options |= {"class": say("class.choice")} if self.session.may.help else {}
        return Choice(options, "guest" if self._desk.guest else str(self.session.exercise))

    def _choose(self, program: str) -> None:
        if program == "class":
            self._open_class()
        elif program != "guest":
            self.session.open_code(int(program))
        elif self.session.guest:
            self.session.open_guest(self.session.guest)

    def _open_class(self) -> None:
        if self.session.may.help:
            self.session.open_class()
        else:
            self.model.notices.add(Message("class.no-aids"), transient=True)

    def _title(self, exercise: Exercise) -> str:
        is_passed = self.model.saves.progress.of(f"exercise:{exercise.number}")
        key = "run.exercise-passed" if is_passed else "run.exercise"
        return self.model.lang.say(key, number=exercise.number, title=exercise.text("title"))

    def _task_text(self) -> str:
        say = self.model.lang.say
        if self._exercise:
            return say(self._exercise.text("task", self._desk.language))
        return "" if self._result or self._job or self._desk.guest else say("run.own-task")

    def _tasks(self) -> Choice:
        """Output may be checked against the player's own puzzle, if that is not a plain tower."""
        say, puzzle = self.model.lang.say, self.session.game.puzzle
        is_plain = puzzle.is_textbook and puzzle.start.tower_peg == "A"
        names = [*TASK_NAMES, *_OUTPUTS[: 1 if is_plain or not self.session.solver.playable else 2]]
        options = {"": say("run.task-any")} | {name: say(f"run.task-{name}") for name in names}
        return Choice(options, self._task if self._task in options else "")

    def _sizes(self) -> Choice | None:
        sizes = self._exercise.task.sizes if self._exercise else range(1, PROGRAM_DISCS + 1)
        is_output = self._result and self._result.taken_as == "output"
        return (
            Choice({str(n): str(n) for n in sizes}, str(self._size))
            if len(sizes) > 1 and not is_output
            else None
        )

    def _result_view(self, text: str) -> ResultView:
        job, result, lang = self._job, self._result, self.model.lang
        if job and job.document == self._desk.document:
            return waiting_view(job, lang)
        if result is None:
            return ResultView()
        return result_view(
            result, text, lang, may_help=self.session.may.help, shows_fix=self._fix_shown is result
        )

    # Changing the text

    def _change_text(self, change: Callable[..., None], *values: str | bytes) -> None:
        """A change may turn to another language, and so to another program's run."""
        before = self._desk.document
        try:
            change(*values)
        except HanoiError as error:
            self._refuse(error)
        if self._desk.document != before:
            self._show_run(playing=False)

    def _type(self, text: str, inserted: str = "") -> None:
        self._in_editor, self._pane = text, "writing"
        self._change_text(self._desk.type, text, inserted)

    def _refuse(self, error: HanoiError) -> None:
        self.model.notices.add(error.message, transient=True)

    def _use_fix(self) -> None:
        if self._result and (mended := self._result.mended(self._desk.text)):
            self._desk.write(mended)
            self._run()

    # Running

    def _set_task(self, task: str) -> None:
        self._chosen_tasks[self._desk.guest] = task
        if self._result or self._job:
            self._run()

    def _set_discs(self, discs: str) -> None:
        self._discs = int(discs)
        if self._result or self._job:
            self._run()
        else:
            self._show_run(playing=False)

    def _run(self) -> None:
        text, task = self._desk.text, "" if self._exercise else self._tasks().chosen
        language = taken_as(text, self._desk.language)
        if language in LANGUAGES and language != self._desk.language:  # It was typed under another language.
            self._desk.move_to_its_language(Source(language, text))
            self._show_run(playing=False)
        self._runs += 1
        self._job = job = runs.Job(
            self._runs, self._desk.document, text, self._size, task, self._may_download
        )
        for notice in ("run.was-reset", "run.was-opened"):
            self.model.notices.dismiss(notice)
        if language not in (None, *LANGUAGES) or (language and task in _OUTPUTS):
            finding = found("is-program" if language in LANGUAGES else "other-language")
            self._finish(runs.Result(job, Diagnosis("unreadable", finding)))
        elif task in _OUTPUTS or (not (language or task or self._exercise) and text.strip()):
            self._check_output(job)
        elif len(text) > PROGRAM_CHARACTERS:
            self._end("too-long")

    def _check_output(self, job: runs.Job) -> None:
        """For the player's own puzzle, this waits until its shortest solution has been found."""
        from hanoi.app.code.pasted import judge_output

        solver = self.session.solver
        plan = solver.plan(solver.puzzle.start) if job.task == "game-output" else None
        if plan is not None or job.task != "game-output":
            self._finish(judge_output(job, plan, self.model.lang, may_help=self.session.may.help))

    def _get_compiler(self) -> None:
        self._may_download = True
        self._run()

    def _stop(self) -> None:
        self._may_download = False
        self._end("stopped")

    def _progress(self, stage: str, amount: str = "") -> None:
        if self._job:
            self._job = self._job._replace(stage=stage, amount=int(amount) if amount else None)

    def _done(self, answer: str) -> None:
        if self._job:
            self._finish(runs.answered(self._job, answer, may_help=self.session.may.help))

    def _end(self, cause: str) -> None:
        if self._job:
            self._finish(runs.failed(self._job, cause))

    def _finish(self, result: runs.Result) -> None:
        number, self._job = result.job.exercise, None
        self._results[result.job.document, self.session.may.help] = result
        if number and result.diagnosis.outcome == "optimal" and not result.job.document.guest:
            self.model.saves.progress.reach(f"exercise:{number}", 1)
        # The player may have gone back to their game meanwhile, and must not have it taken away.
        if (self.session.screen, self.session.sheet) == (
            "code",
            None,
        ) and self._desk.document == result.job.document:
            self._pane = "result" if result.program else self._pane
            self._show_run(playing=True)

    def _show_run(self, *, playing: bool) -> None:
        """From where it goes wrong, if it does; or else from the start."""
        result, exercise = self._result, self._exercise
        if not (result and result.program):
            puzzle = page_puzzle(self._size, "C", rules=exercise.task.rules if exercise else "classic")
            must_move = (exercise.task.name if exercise else self._task) not in ("count", "step")
            self.session.enter(AtProgramMove(replace(runs.before_any_move(puzzle), must_move=must_move)))
            return
        program, step = result.program, result.first_wrong
        if step is None and result.diagnosis.outcome != "optimal":
            step = len(program.turns) - 1
        mode = AtProgramMove(program).at(step or 0, running=playing and step is None)
        self.session.enter(mode if mode.running else replace(mode, pause=pause_at_fault(program, mode.step)))
