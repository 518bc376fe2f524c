"""Finding the one program to grade among a student's files."""

import re
from collections.abc import Iterable, Sequence

from hanoi.grading.classwork.files import STUDENT_MEGABYTES, File, Item, files_in, natural_order, too_much
from hanoi.grading.classwork.names import is_personal, own_name
from hanoi.grading.classwork.programs import LIKELY, ProgramFiles, SourceFile, programs_among
from hanoi.grading.classwork.submission import ANOTHER, HEADERS, SOURCES, TEXTS, Submission, suffix_of
from hanoi.languages.python.surroundings import IMPORTS_DECORATION
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PROGRAM_CHARACTERS
from hanoi.puzzle.message import Message, quote

STUDENT_SOURCES = 300
_SET_ASIDE = re.compile(
    r"(?i)(?<![a-z])(old|copy|backup|bak|draft|te?mp|template|starter)(?![a-z])|副本|旧|草稿"
)
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
_MOST_NAMED = 4


def submission_of(student: str, items: Sequence[Item]) -> Submission:
    errors: list[HanoiError] = []
    try:
        files = files_in(items, errors.append)
        sources = read_all(files, (*SOURCES, *HEADERS), errors)
        programs = programs_among(sources)
        if not programs:
            sources += read_all(files, TEXTS, [])
            programs = programs_among(sources)
    except HanoiError as error:
        return Submission(student, items[0].path, refusal=error.message)
    if programs:
        return _best_of(student, programs, errors)
    path = files[0].path if len(files) == 1 and not errors else items[0].path
    if errors:
        return Submission(student, path, refusal=errors[0].message)
    if printed := [each for each in sources if each.text.strip().count("\n") > 1]:
        longest = max(printed, key=lambda each: len(each.text))
        note = Message("grade.read-as-moves", file=quote(longest.name))
        return Submission(student, longest.path, "", longest.text, [note])
    return Submission(student, path, refusal=_nothing_to_run(files))


def read_all(files: Iterable[File], suffixes: Sequence[str], errors: list[HanoiError]) -> list[SourceFile]:
    """The files with these suffixes that can be read. Why the others cannot is added to `errors`."""
    wanted = [file for file in files if suffix_of(file.name) in suffixes]
    if len(wanted) > STUDENT_SOURCES:
        raise HanoiError("too-many-sources", limit=STUDENT_SOURCES)
    if sum(file.size for file in wanted) > STUDENT_MEGABYTES << 20:
        raise too_much()
    sources = []
    for file in wanted:
        try:
            sources.append(SourceFile(file))
        except HanoiError as error:
            errors.append(HanoiError("in-file", path=quote(own_name(file.name)), cause=error.message))
    return sources


def submission_from(student: str, program: ProgramFiles, notes: Sequence[Message] = ()) -> Submission:
    if len(program.files) > 1:
        notes = [*notes, Message("grade.joined", names=_listed(file.name for file in program.files))]
    refusal = Message("grade.needs-command", example="go run {}") if program.language == ANOTHER else None
    return Submission(student, program.main.path, program.language, program.source, notes, refusal)


def _best_of(student: str, programs: list[ProgramFiles], errors: list[HanoiError]) -> Submission:
    best, *others = sorted(programs, key=_merit, reverse=True)
    notes = [error.message for error in errors[:_MOST_NAMED]]
    if others:
        has_namesake = any(other.main.name == best.main.name for other in others)
        chosen, *passed = (_named(each.main, with_folder=has_namesake) for each in (best, *others))
        notes.append(Message("grade.chosen", file=quote(chosen), names=_listed(passed)))
    submission = submission_from(student, best, notes)
    if len(submission.source) > PROGRAM_CHARACTERS:
        return submission._replace(source="", refusal=Message("grade.too-long", limit=PROGRAM_CHARACTERS))
    return submission


def _merit(program: ProgramFiles) -> tuple[object, ...]:
    """Between equals, `final` wins, and then the later name: hanoi2.py, or the hanoi-1.py of a second try."""
    main = program.main
    return (
        program.likeness_to_hanoi >= LIKELY,
        not main.is_test,
        not _SET_ASIDE.search(_named(main, with_folder=True)),
        not IMPORTS_DECORATION.search(main.text),
        program.likeness_to_hanoi,
        not is_personal(main.stem),
        program.language != ANOTHER,
        bool(re.search(r"(?i)final|最终", main.name)),
        natural_order(main.name.removesuffix(main.suffix)),
        main.path,
    )


def _named(file: SourceFile, *, with_folder: bool) -> str:
    return "/".join([*file.path.split("/")[-2:-1] * with_folder, file.name])


def _nothing_to_run(files: Sequence[File]) -> Message:
    names = [own_name(file.name) for file in files]
    if packed := [name for name in names if suffix_of(name) in _OTHER_ARCHIVES]:
        return Message("grade.other-archive", file=quote(packed[0]))
    return Message("grade.no-program", names=_listed(names)) if names else Message("grade.nothing")


def _listed(names: Iterable[str]) -> str:
    shown = list(map(quote, names))
    return ", ".join(shown[:_MOST_NAMED] + ["…"] * (len(shown) > _MOST_NAMED))
