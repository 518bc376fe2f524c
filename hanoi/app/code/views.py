"""What the Code tab shows."""

from typing import NamedTuple, TypedDict

from hanoi.app.code.runs import Job, Result
from hanoi.app.guest import Guest
from hanoi.app.parts.choices import Choice
from hanoi.app.parts.playback import PlaybackView
from hanoi.app.parts.tree import TreeView
from hanoi.puzzle.limits import EXERCISE_COUNT
from hanoi.puzzle.message import Message
from hanoi.text.language import Language

BUTTONS = ("stop", "get-compiler", "cancel", "watch", "show-fix", "use-fix", "as-program", "next", "own")


class EditorView(TypedDict):
    document: str
    language: str
    text: str
    revision: int  # rises when the text changes other than by typing here
    label: str
    described_by: str
    run: int  # rises with each run, after which the line at fault is scrolled to, even if it is the same
    fault_line: int | None
    running_line: int | None


class ResultView(NamedTuple):
    outcome: str | None = None  # None until a run has ended
    line: int | None = None
    headline: str = ""
    reason: str = ""
    quote: str = ""  # the language's own words for an error
    remarks: tuple[str, ...] = ()
    fix: str = ""
    fix_line: str = ""
    buttons: frozenset[str] = frozenset()  # of BUTTONS
    is_downloading: bool = False
    per_cent: int | None = None  # None until the download's length is known


class JobView(NamedTuple):
    """A run to be made."""

    serial: int
    request: str
    compiler: str  # "none" if it needs none; else "stored", or "download" once that is agreed to


class GuestView(NamedTuple):
    about: str
    is_student: bool


class CodeView(NamedTuple):
    programs: Choice
    languages: Choice
    task: str
    tip: str
    offers_exercises: bool
    guest: GuestView | None
    tasks: Choice | None
    discs: Choice | None
    editor: EditorView
    shows_class: bool  # in place of all this
    pane: str  # what a phone shows: "result", "writing" with no board, or "watching"
    can_reset: bool
    job: JobView | None
    result: ResultView
    playback: PlaybackView | None
    tree: TreeView | None
    output: str | None
    shows_output: bool  # in place of the tree


def guest_view(guest: Guest, lang: Language) -> GuestView:
    is_student = guest.student is not None
    return GuestView(lang.say("run.about-student" if is_student else "run.about-link"), is_student)


def job_view(job: Job) -> JobView:
    compiler = "none" if job.language == "Python" else "download" if job.may_download else "stored"
    return JobView(job.serial, job.request, compiler)


def waiting_view(job: Job, lang: Language) -> ResultView:
    if job.stage == "asking":
        return ResultView(
            headline=lang.say("run.needs-compiler", language=job.language),
            reason=lang.say("run.asking", megabytes=job.amount),
            buttons=frozenset({"get-compiler", "cancel"}),
        )
    is_downloading = job.stage == "downloading"
    return ResultView(
        reason=lang.say(f"run.{job.stage}"),
        buttons=frozenset({"cancel" if is_downloading else "stop"}),
        is_downloading=is_downloading,
        per_cent=job.amount,
    )


def result_view(result: Result, text: str, lang: Language, *, may_help: bool, shows_fix: bool) -> ResultView:
    diagnosis, job, say = result.diagnosis, result.job, lang.say
    finding = diagnosis.finding
    fix = [finding.fix] if finding.fix and may_help else result.advice
    is_passed = diagnosis.outcome == "optimal" and job.exercise > 0 and not job.document.guest
    is_last = is_passed and job.exercise == EXERCISE_COUNT
    remarks = [*_how_it_was_taken(result), *diagnosis.remarks]
    remarks += [Message("run.last-exercise")] * is_last + [Message("run.changed")] * (text != job.source)
    buttons = {
        "watch": result.program
        and (result.program.calls or len(result.program.turns) > 1 or result.output(None)),
        "show-fix": fix and not shows_fix,
        "use-fix": shows_fix and result.mended(text),
        "as-program": finding.kind == "is-program",
        "next": is_passed and not is_last,
        "own": is_last,
    }
    return ResultView(
        outcome=diagnosis.outcome,
        line=finding.line,
        headline=say(finding.headline),
        reason=say(finding.reason),
        quote=finding.quote,
        remarks=tuple(map(say, remarks)),
        fix=" ".join(map(say, fix)) if shows_fix else "",
        fix_line=(finding.mended or "").strip() if shows_fix else "",
        buttons=frozenset(name for name, is_offered in buttons.items() if is_offered),
    )


def _how_it_was_taken(result: Result) -> list[Message]:
    """Said whenever it was worked out, unless the text did not even run."""
    is_worked_out = result.taken_as and not result.job.task and not result.job.exercise
    return (
        [Message(f"run.taken-as-{result.taken_as}")]
        if is_worked_out and (result.program or result.taken_as != "moves")
        else []
    )
