"""The submissions in what was dropped on the page. This runs in its worker."""

from collections.abc import Mapping
from functools import partial
from io import BytesIO

from hanoi.grading.classwork.choosing import submission_of
from hanoi.grading.classwork.files import Folder, file_or_zip, tree_of
from hanoi.grading.classwork.students import students_in
from hanoi.grading.classwork.submission import submissions_to_json
from hanoi.puzzle.errors import HanoiError


def gather(files: Mapping[str, bytes]) -> str:
    """`files` are by path. The answer is for `submissions_from_json`."""
    makers = {
        path: partial(file_or_zip, size=len(content), open_file=partial(BytesIO, content))
        for path, content in files.items()
    }
    items = tree_of("", makers)
    only = items[0] if len(items) == 1 else None
    try:
        students = students_in(only if isinstance(only, Folder) else Folder("", 0, lambda: items))
        if not students:
            raise HanoiError("no-students")
    except HanoiError as error:
        return submissions_to_json(error)
    return submissions_to_json(submission_of(*student) for student in students)
