"""The class's report, and one student's feedback: web pages that need no other file and run no script."""

import re
from binascii import b2a_base64
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.grading.classwork.grades import VERDICTS
from hanoi.grading.classwork.mistakes import mistake_in
from hanoi.grading.classwork.names import own_name
from hanoi.grading.classwork.report_style import CLASS_STYLE, STUDENT_STYLE
from hanoi.grading.classwork.rows import Row, sentences
from hanoi.languages.joining import Part, parts_of
from hanoi.puzzle.message import printable
from hanoi.text.language import Language

_MARKS = {"right": "✓", "wrong": "✗", "unknown": "?"}
_MOST_LINES = 400  # of one file
_LONGEST_LINE = 300
_LINES_AROUND = 3  # an example's blamed line
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class _Mistake(NamedTuple):
    example: str  # as HTML
    students: list[str]  # each as a link


class Report:
    """It keeps no student's code, so the summary can be written after all the sections and put above them."""

    ENDING = "</main></body></html>\n"

    def __init__(self, task_name: str, lang: Language) -> None:
        self._task_name, self._lang = task_name, lang
        self._links: dict[str, list[str]] = {verdict: [] for verdict in VERDICTS}
        self._mistakes: dict[str, _Mistake] = {}
        self._count = 0

    def section(self, row: Row) -> str:
        self._count += 1
        lang, address = self._lang, f"student-{self._count}"
        link = f'<a href="#{address}">{_text(row.submission.student)}</a>'
        self._links[row.grade.verdict].append(link)
        if kind := mistake_in(row.grade):
            known = self._mistakes.get(kind, _Mistake("", []))
            known.students.append(link)
            self._mistakes[kind] = known._replace(example=known.example or _example(row, lang))
        page = b2a_base64(feedback_html(row, self._task_name, lang).encode(), newline=False).decode()
        save = (
            f'<a class="save" download="{_text(feedback_name(row))}" href="data:text/html;base64,{page}">'
            f"{_text(lang.say('report.save'))}</a>"
        )
        return f'<article id="{address}">{_feedback(row, lang, "h3", save)}</article>\n'

    def summary(self, expected: int) -> str:
        """All that comes before the sections. `expected` is the number of students, graded or not."""
        say = self._lang.say
        notice = say("report.cut-short", graded=self._count, count=expected) if self._count < expected else ""
        return "".join(
            [
                _beginning(say("report.title"), STUDENT_STYLE + CLASS_STYLE, self._lang),
                f"<h1>{_text(say('report.title'))}</h1>",
                _paragraph("task", say(f"report.task-{self._task_name}")),
                _paragraph("notice", notice),
                self._tally(),
                *self._commonest_mistakes(),
                f'<h2 class="students">{_text(say("report.students"))}</h2>',
                *self._names(),
            ]
        )

    def _names(self) -> Iterator[str]:
        for verdict, links in self._links.items():
            label = _text(self._lang.say(f"report.{verdict}"))
            yield f'<p class="names {verdict}"><b>{label}</b> {" ".join(links)}</p>' if links else ""

    def _tally(self) -> str:
        say, counts = self._lang.say, Counter({verdict: len(links) for verdict, links in self._links.items()})
        figures = "".join(
            f'<li class="{verdict}"><b>{count}</b> {_text(say(f"report.{verdict}"))}</li>'
            for verdict, count in counts.items()
        )
        bar = "".join(
            f'<i class="{verdict}" style="flex:{count}"></i>' for verdict, count in (+counts).items()
        )
        total = _text(say("report.count", count=self._count))
        return (
            f'<section class="tally"><ul>{figures}<li>{total}</li></ul><div class="bar">{bar}</div></section>'
        )

    def _commonest_mistakes(self) -> Iterator[str]:
        """Names stay folded away, since this part is for the projector."""
        say = self._lang.say
        if self._mistakes:
            yield f"<h2>{_text(say('report.mistakes'))}</h2>"
        for kind, (example, links) in sorted(self._mistakes.items(), key=lambda each: -len(each[1].students)):
            name = _text(say(f"mistake.{kind}.name"))
            yield (
                f'<section class="mistake"><div><h3><b>{len(links)}</b> {name}</h3>'
                f"{_paragraph('lesson', say(f'mistake.{kind}.lesson'))}"
                f"<details><summary>{_text(say('report.who'))}</summary>"
                f'<p class="names">{" ".join(links)}</p></details></div>{example}</section>'
            )


def report_html(rows: Iterable[Row], task_name: str, lang: Language, expected: int) -> str:
    report = Report(task_name, lang)
    sections = "".join(map(report.section, rows))
    return report.summary(expected) + sections + report.ENDING


def feedback_html(row: Row, task_name: str, lang: Language) -> str:
    title = lang.say("report.feedback", name=row.submission.student)
    task = _paragraph("task", lang.say(f"report.task-{task_name}"))
    body = f"<article>{_feedback(row, lang, 'h1')}</article>{task}"
    return _beginning(title, STUDENT_STYLE, lang) + body + Report.ENDING


def feedback_name(row: Row) -> str:
    return (re.sub(r"[^\w -]+", "_", row.submission.student)[:80].strip(" -") or "feedback") + ".html"


def _beginning(title: str, style: str, lang: Language) -> str:
    return (
        f'<!doctype html>\n<html lang="{lang.code}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{_text(title)}</title><style>{style}</style></head><body><main>\n"
    )


def _feedback(row: Row, lang: Language, heading: str, button: str = "") -> str:
    verdict, finding, say = row.grade.verdict, row.finding, lang.say
    about = [own_name(row.file.rpartition("/")[2]), row.language] if row.submission.source else []
    about += [say("report.fails-at", count=row.grade.discs)] if row.grade.discs else []
    blamed, outcome = row.blamed_part, _text(say(f"report.outcome.{row.grade.outcome}"))
    parts = parts_of(row.submission.source) if row.submission.source.strip() else []
    return "".join(
        [
            f"<header><{heading}>{_text(row.submission.student)}</{heading}>",
            f'<span class="verdict {verdict}">{_MARKS[verdict]} {outcome}</span>',
            f"{button}</header>",
            _paragraph("about", " · ".join(filter(None, about))),
            _paragraph("headline", say(finding.headline) if finding and verdict != "right" else ""),
            _paragraph("reason", sentences([*([finding.reason] if finding else []), *row.remarks], lang)),
            _paragraph("fix", say(finding.fix) if finding and finding.fix else ""),
            *(_listing(part, row.line if part == blamed else None, _MOST_LINES // 2) for part in parts),
        ]
    )


def _example(row: Row, lang: Language) -> str:
    if not ((part := row.blamed_part) and (finding := row.finding)):
        return ""
    listing = _listing(part._replace(name=""), row.line, _LINES_AROUND)
    return f"<figure>{listing}<figcaption>{_text(lang.say(finding.reason))}</figcaption></figure>"


def _listing(part: Part, marked: int | None, around: int) -> str:
    """Of a long file, only the lines `around` the marked one are shown, or else its beginning."""
    lines = part.text.rstrip().split("\n")
    first = max(min((marked or 1) - around, len(lines) - 2 * around), 1)
    shown = []
    for number, line in enumerate(lines[first - 1 : first + 2 * around], first):
        text = _text(line[:_LONGEST_LINE].expandtabs(4) + "…" * (len(line) > _LONGEST_LINE))
        tag = "mark" if number == marked else "span"
        shown.append(f'<{tag} data-line="{number}">{text}\n</{tag}>')
    is_cut = around > _LINES_AROUND and first + 2 * around < len(lines)
    return f"{_paragraph('file', part.name)}<pre>{''.join(shown)}{'<span>…</span>' * is_cut}</pre>"


def _paragraph(kind: str, text: str) -> str:
    return f'<p class="{kind}">{_text(text)}</p>' if text else ""


def _text(text: str) -> str:
    return printable(text).translate(_ESCAPES)
