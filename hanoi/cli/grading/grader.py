"""Grading one submission, in whichever way its language needs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.python_program import grade_python
from hanoi.cli.grading.sandbox import grade_in_sandbox
from hanoi.cli.streams import write_stderr
from hanoi.grading.classwork.grades import Grade, grade_printed_moves, not_graded
from hanoi.grading.classwork.submission import Submission, suffix_of
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.site.file_errors import os_errors_about
from hanoi.text.language import language

Job = tuple[Submission, Path | None]  # The path is that of a file that was named by itself.

_NEVER_BY_COMMAND = (".py", ".ipynb", ".txt", ".log", ".csv", ".tsv", ".json", ".jsonl")


@contextmanager
def grader(assignment: Assignment, language_code: str) -> Iterator[Callable[[Job], Grade]]:
    """Gives a function that grades one job. Clang is started once, and kept for later jobs."""
    from hanoi.cli.grading.c_program import Clang

    def grade(job: Job) -> Grade:
        submission, path = job
        try:
            with os_errors_about(submission.file):
                return _grade(submission, path, assignment, partial(clang.grade, assignment=assignment))
        except HanoiError as error:
            return not_graded(error.message)

    with ExitStack() as stack:
        clang = Clang(lambda message: write_stderr(language(language_code).say(message)), stack)
        yield grade


def _grade(
    submission: Submission,
    path: Path | None,
    assignment: Assignment,
    clang: Callable[[str, str], Grade | None],
) -> Grade:
    from hanoi.cli.grading.installed import grade_by_installed
    from hanoi.cli.grading.other_program import grade_by_command

    source, language = submission.source, submission.language
    is_for_command = suffix_of(submission.file) not in _NEVER_BY_COMMAND and (path or (language and source))
    if assignment.command and is_for_command:
        return grade_by_command(submission, path, assignment.command, assignment)
    if submission.refusal:
        return not_graded(submission.refusal)
    if not language:
        return grade_printed_moves(source, assignment.task, are_sizes_chosen=assignment.are_sizes_chosen)
    if language == "Python":
        return (
            grade_in_sandbox(submission, assignment)
            if assignment.sandbox
            else grade_python(source, assignment)
        )
    if language in ("C", "C++") and (grade := clang(source, language)):
        return grade
    if assignment.sandbox:
        return not_graded(Message("grade.outside-sandbox", language=language))
    return grade_by_installed(submission, assignment)
