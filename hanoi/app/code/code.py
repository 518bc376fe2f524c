"""The Code tab: write a program, paste its output or do an exercise; run it; and see where it goes wrong."""

from dataclasses import replace

from hanoi.app.code import runs
from hanoi.app.code.language import SUFFIXES, Source, opened_source, pasted_source, taken_as
from hanoi.app.code.views import CodeView, EditorView, ResultView, job_view, result_view, waiting_view
from hanoi.app.events import DownloadAsked
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.replay import AtProgramMove
from hanoi.app.parts.choices import Choice
from hanoi.app.parts.debugging import pause_at_fault
from hanoi.app.parts.playback import playback_view
from hanoi.app.parts.timelines import replay_on_show
from hanoi.app.parts.tree import tree_view
from hanoi.grading.exercises import EXERCISES, Exercise, starter
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.finding import found
from hanoi.judge.task import TASK_NAMES
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_LIST_MEGABYTES, PROGRAM_CHARACTERS, PROGRAM_DISCS
from hanoi.puzzle.message import Message, quote
from hanoi.storage.links import page_puzzle
from hanoi.storage.programs import LANGUAGES, Slot

MOST_BYTES = PAGE_LIST_MEGABYTES << 20
_OUTPUTS = ("output", "game-output")


class CodePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._programs = model.saves.programs
        # Read only once, so that a choice in another tab does not change the editor under the player's hands.
        self._language = (
            model.settings.code_language if model.settings.code_language in LANGUAGES else "Python"
        )
        self._may_download = False
        self._in_editor, self._revision = "", 0
        self._discs, self._task = 3, ""
        self._pane, self._shows_output = "result", False
        self._job: runs.Job | None = None
        self._runs = 0
        self._results: dict[tuple[Slot, bool], runs.Result] = {}  # the latest, by program and `may.help`
        self._fix_shown: runs.Result | None = None

    def intents(self) -> Intents:
        return {
            "choose": lambda number: self.session.open_code(int(number)),
            "next": lambda: self.session.open_code((self.session.exercise + 1) % (len(EXERCISES) + 1)),
            "pane": lambda name: setattr(self, "_pane", name),
            "show": lambda name: setattr(self, "_shows_output", name == "output"),
            "language": self._choose_language,
            "type": self._type,
            "reset": lambda: self._replace_text(Source(self._language, self._starter), "run.was-reset"),
            "file": self._take_file,
            "unreadable-file": lambda name, reason: self._refuse(
                HanoiError("file", path=quote(name), reason=quote(reason))
            ),
            "download": self._download,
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

    def opened(self) -> None:
        """Show what there is to see of this program: its last run, or else the tower that it must move."""
        self._pane = "result"
        self._show_run(playing=False)

    def refresh(self) -> None:
        if (text := self._text) != self._in_editor:
            self._in_editor, self._revision = text, self._revision + 1
        if self._job and self._job.task == "game-output":
            self._check_output(self._job)

    def view(self) -> CodeView:
        say, exercise, result = self.model.lang.say, self._exercise, self._result
        text, step, job = self._text, self._step_on_show, self._job
        tree = tree_view(self.model) if step is not None else None
        output = result.output(step) if result else None
        return CodeView(
            programs=Choice(
                {"0": say("run.own")} | {str(each.number): self._title(each) for each in EXERCISES},
                str(self.session.exercise),
            ),
            languages=Choice({name: name for name in LANGUAGES}, self._language),
            task=self._task_text(),
            tip=say(exercise.text("tip", self._language)) if exercise and self.session.may.help else "",
            offers_exercises=not (exercise or result or job),
            tasks=None if exercise else self._tasks(),
            discs=self._sizes(),
            editor=EditorView(
                document=self._slot.name,
                language=self._language,
                text=text,
                revision=self._revision,
                label=say("run.editor"),
                described_by="editor-keys",
                run=result.job.serial if result else 0,
                fault_line=result.marked_line(text) if result else None,
                running_line=tree.line if tree and result and text == result.job.source else None,
            ),
            pane=self._pane,
            can_reset=text != self._starter,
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
    def _slot(self) -> Slot:
        return Slot(self.session.exercise, self._language)

    @property
    def _size(self) -> int:
        sizes = self._exercise.task.sizes if self._exercise else range(1, PROGRAM_DISCS + 1)
        return min(max(self._discs, sizes[0]), sizes[-1])

    @property
    def _starter(self) -> str:
        return starter(self.session.exercise, self.model.lang, self._language)

    @property
    def _text(self) -> str:
        typed = self._programs.text(self._slot)
        return self._starter if typed is None else typed

    @property
    def _result(self) -> runs.Result | None:
        return self._results.get((self._slot, self.session.may.help))

    @property
    def _step_on_show(self) -> int | None:
        """None unless the board has this program's run."""
        replay, result = replay_on_show(self.session), self._result
        return replay.step if result and result.program and replay.reviewed is result.program else None

    def _title(self, exercise: Exercise) -> str:
        is_passed = self.model.saves.progress.of(f"exercise:{exercise.number}")
        key = "run.exercise-passed" if is_passed else "run.exercise"
        return self.model.lang.say(key, number=exercise.number, title=exercise.text("title"))

    def _task_text(self) -> str:
        say = self.model.lang.say
        if self._exercise:
            return say(self._exercise.text("task", self._language))
        return "" if self._result or self._job else say("run.own-task")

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
        if job and job.slot == self._slot:
            return waiting_view(job, lang)
        if result is None:
            return ResultView()
        return result_view(
            result, text, lang, may_help=self.session.may.help, shows_fix=self._fix_shown is result
        )

    # Changing the text

    def _choose_language(self, language: str) -> None:
        if language != self._language:
            self._language = language
            self.model.saves.preferences.change("code_language", language)
            self._show_run(playing=False)

    def _type(self, text: str, inserted: str = "") -> None:
        """`inserted` is what this edit brought in."""
        self._in_editor, self._pane = text, "writing"
        if source := pasted_source(text, inserted, self._language):
            self._move_to_its_language(source)
        else:
            self._programs.change(self._slot, text)

    def _move_to_its_language(self, source: Source) -> None:
        """The program that it replaces was out of sight, so the offer to undo outlasts a run."""
        self._choose_language(source.language)
        if self._text.strip() in ("", source.text.strip(), self._starter.strip()):
            self._programs.change(self._slot, source.text)
        else:
            self._replace_text(source, "run.was-replaced")

    def _replace_text(self, source: Source, notice: str) -> None:
        self._choose_language(source.language)
        slot, before = self._slot, self._text
        self._programs.change(slot, source.text)
        undo = ("page.undo", lambda: self._programs.change(slot, before))
        self.model.notices.add(Message(notice, language=source.language), undo)

    def _take_file(self, beginning: bytes, name: str = "") -> None:
        """Given at most one byte more than the limit."""
        from hanoi.languages.python.files import text_in

        try:
            if len(beginning) > MOST_BYTES:
                raise HanoiError("list-too-large", limit=PAGE_LIST_MEGABYTES)
            source = opened_source(text_in(beginning), name, self._language)
        except HanoiError as error:
            self._refuse(error)
            return
        if source.language == self._language:
            self._replace_text(source, "run.was-opened")
        else:
            self._move_to_its_language(source)

    def _refuse(self, error: HanoiError) -> None:
        self.model.notices.add(error.message, transient=True)

    def _download(self) -> None:
        stem = f"exercise-{self.session.exercise}" if self._exercise else "hanoi"
        language = self._language if self._exercise else taken_as(self._text, self._language)
        suffix = SUFFIXES.get(language or "", ".txt")
        self.session.events.append(DownloadAsked(stem + suffix, self._text))

    def _use_fix(self) -> None:
        if self._result and (mended := self._result.mended(self._text)):
            self._programs.change(self._slot, mended)
            self._run()

    # Running

    def _set_task(self, task: str) -> None:
        self._task = task
        if self._result or self._job:
            self._run()

    def _set_discs(self, discs: str) -> None:
        self._discs = int(discs)
        if self._result or self._job:
            self._run()
        else:
            self._show_run(playing=False)

    def _run(self) -> None:
        text, task = self._text, "" if self._exercise else self._tasks().chosen
        language = taken_as(text, self._language)
        if language in LANGUAGES and language != self._language:  # It was typed under another language.
            self._move_to_its_language(Source(language, text))
        self._runs += 1
        self._job = job = runs.Job(self._runs, self._slot, text, self._size, task, self._may_download)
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
        self._results[result.job.slot, self.session.may.help] = result
        if number and result.diagnosis.outcome == "optimal":
            self.model.saves.progress.reach(f"exercise:{number}", 1)
        # The player may have gone back to their game meanwhile, and must not have it taken away.
        if self.session.screen == "code" and self._slot == result.job.slot:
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
