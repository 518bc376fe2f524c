"""Grading by the tools that are installed: Java, Node, and a C compiler where Clang cannot run."""

import re
import shutil
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.other_program import CommandProgram
from hanoi.cli.grading.process import run, scratch_folder
from hanoi.grading.classwork.grades import Grade, grade_of, not_graded
from hanoi.grading.classwork.names import own_name
from hanoi.grading.classwork.submission import Submission, suffix_of
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.explaining import OUTCOME_OF_ENDING
from hanoi.judge.names import roles_by_name, unlikeliness_as_count
from hanoi.judge.task import TaskName
from hanoi.languages.c.source import Source, with_standard_main
from hanoi.languages.joining import parts_of, stem_of
from hanoi.languages.program import Way
from hanoi.puzzle.message import Message

COMPILING_SECONDS = 60

_COMPILERS = {"C": ("gcc", "clang", "cc"), "C++": ("g++", "clang++", "c++")}
_QUICK_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx512m")
_UTF_8 = ("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")
_JAVAC = ("-Duser.language=en", "--module", "jdk.compiler/com.sun.tools.javac.Main")
_FUNCTION = r"\bfunction\s+(\w+)\s*\(([^()]*)\)|\b(\w+)\s*=\s*(?:function\s*)?\(([^()]*)\)\s*(?:=>|\{)"
# Dialogs and web pages become the keyboard and the screen.
_DIALOGS = """
class JOptionPane {
    static final int ERROR_MESSAGE = 0, INFORMATION_MESSAGE = 1, QUESTION_MESSAGE = 3, PLAIN_MESSAGE = -1;
    static final java.util.Scanner TYPED = new java.util.Scanner(System.in);
    static String showInputDialog(Object question, Object... more) { return TYPED.nextLine(); }
    static void showMessageDialog(Object owner, Object text, Object... more) { System.out.println(text); }
}
"""
_BROWSER = """
globalThis.alert = console.log;
globalThis.document = { write: (...all) => process.stdout.write(all.join("").replace(/<br.*?>/g, "\\n")) };
globalThis.prompt = () => (prompt.lines ??= require("fs").readFileSync(0, "utf8").split("\\n")).shift();
const textOf = (value) => (typeof value === "object" ? JSON.stringify(value) : `${value}`);
globalThis.hanoiShow = (result) => [result ?? []].flat().forEach((each) => console.log(textOf(each)));
"""


def grade_by_installed(submission: Submission, assignment: Assignment) -> Grade:
    source, name = submission.source, own_name(Path(submission.file).name)
    if submission.language == "Java":
        return _grade_java(source, name, assignment)
    if submission.language == "JavaScript":
        return _grade_javascript(source, name, assignment)
    return _grade_by_compiler(source, name, submission.language, assignment)


def _grade_by_compiler(source: str, name: str, language: str, assignment: Assignment) -> Grade:
    if not (compiler := next(filter(None, map(shutil.which, _COMPILERS[language])), None)):
        return not_graded(Message("grade.needs-compiler"))
    with scratch_folder() as folder:
        file, made = folder / ("main.c" if language == "C" else "main.cpp"), str(folder / "main.exe")
        file.write_text(with_standard_main(source), "utf-8")
        program = CommandProgram([made], file, name, assignment.seconds)
        compiling = [compiler, "-w", "-Dscanf_s=scanf", str(file), "-o", made, "-lm"]
        grade = _compile(compiling, program) or program.grade(assignment)
    remark = Message("grade.by-installed", compiler=Path(compiler).stem)
    return grade._replace(remarks=[*grade.remarks, remark])


def _grade_java(source: str, name: str, assignment: Assignment) -> Grade:
    if not (java := shutil.which("java")) or not _can_compile(java):
        return not_graded(Message("grade.needs-tool", product="JDK", command="javac"))
    with scratch_folder() as folder:
        file = folder / "Main.java"
        file.write_text(_for_any_file_name(Source(source)) + _DIALOGS * ("JOptionPane" in source), "utf-8")
        command = [java, *_QUICK_JVM, *_UTF_8, "-Xss16m", "-cp", str(folder)]
        program = CommandProgram(command, file, name, assignment.seconds)
        if failed := _compile(
            [java, *_QUICK_JVM, *_UTF_8, *_JAVAC, "-encoding", "UTF-8", str(file)], program
        ):
            return failed
        # A class file spells out the name of each of its methods, after its length.
        mains = [path.stem for path in sorted(folder.glob("*.class")) if b"\0\4main" in path.read_bytes()]
        if not mains:
            return not_graded(Message("grade.needs-main"))
        return CommandProgram([*command, mains[0]], file, name, assignment.seconds).grade(assignment)


def _grade_javascript(source: str, name: str, assignment: Assignment) -> Grade:
    if not (node := shutil.which("node")):
        return not_graded(Message("grade.needs-tool", product="Node.js", command="node"))
    with scratch_folder() as folder:
        is_module = re.search(r"(?m)^(import|export)\s", source)
        (folder / "package.json").write_text('{"type": "module"}' if is_module else "{}")
        *others, main = parts_of(source)
        for part in others:
            (folder / re.sub(r"[^\w-]", "_", stem_of(part.name))).with_suffix(
                suffix_of(part.name)
            ).write_text(part.text, "utf-8")
        source = "\n" * main.lines_before + main.text
        file, browser = folder / ("main.mjs" if is_module else "main.cjs"), folder / "browser.cjs"
        file.write_text(
            f'{source}\n;if (process.argv[2] === "--call") hanoiShow(eval(process.argv[3]));', "utf-8"
        )
        browser.write_text(_BROWSER, "utf-8")
        command = [node, "--require", str(browser), str(file)]
        return _JavaScriptProgram(command, file, name, assignment.seconds).grade(assignment)


@cache
def _can_compile(java: str) -> bool:
    """A JRE has no compiler, and on a Mac `java` may only say where to get one."""
    return run([java, *_QUICK_JVM, *_JAVAC, "--version"], b"", COMPILING_SECONDS).status == 0


def _compile(command: list[str], program: CommandProgram) -> Grade | None:
    """None if it compiles."""
    trace = program.trace_of(run(command, b"", COMPILING_SECONDS)._replace(output=b""))
    return grade_of(Diagnosis(OUTCOME_OF_ENDING[trace.ending], trace.failure)) if trace.failure else None


def _for_any_file_name(source: Source) -> str:
    """The source, changed to compile as Main.java: no package, no public class, and ASCII class names."""
    unwanted = re.finditer(
        r"\bpackage[ \t]+[\w.]+;|\bpublic(?=[\w\s]*\b(class|enum|interface)\b)", source.code
    )
    ours = re.finditer(r"\bimport[ \t]+javax\.swing\.JOptionPane;", source.code)
    edits = {each.span(): "" for each in (*unwanted, *ours)}
    # Each of several files had imports of its own. In one file they must all come first.
    imports = [
        each for each in re.finditer(r"\bimport[ \t][\w.* \t]+;", source.code) if each.span() not in edits
    ]
    own = set(re.findall(r"\bclass\s+(\w+)", source.code))
    edits |= {each.span(): "" for each in imports}
    first = "".join(each[0] for each in imports if re.split(r"\W+", each[0])[-2] not in own)
    for number, name in enumerate(re.findall(r"\bclass\s+(\w*[^\W\0-\x7f]\w*)", source.code)):
        edits |= {use.span(): f"Class{number}" for use in re.finditer(rf"\b{name}\b", source.code)}
    return first + source.edited(edits)


class _JavaScriptProgram(CommandProgram):
    def entries(self, task: TaskName) -> Iterator[str]:
        """Calls of the top-level functions that the file itself never calls."""
        code = Source(self.source).code
        for header in list(re.finditer(_FUNCTION, code))[:3]:
            name, before = header[1] or header[3], code[: header.start()]
            outside = re.sub(r"(?m)^[ \t].*", "", code[header.end() :].partition("\n")[2])
            if before.count("{") == before.count("}") and not re.search(rf"\b{name}\s*\(", before + outside):
                names = [
                    each.strip() for each in (header[2] or header[4] or "").split(",") if "=" not in each
                ]
                yield from (f"{name}({', '.join(values)})" for values in _arguments(names, task))

    def _words(self, way: Way) -> Sequence[str]:
        return ("--call", way.entry) if way.entry else way.arguments


def _arguments(names: list[str], task: TaskName) -> Iterator[list[str]]:
    counts = sorted(names, key=unlikeliness_as_count)
    given = dict(zip(counts, ("{n}", "{m}") if task == "step" else ("{n}",), strict=False))
    pegs = [name for name in names if name not in given][:3]
    roles = roles_by_name(pegs)
    for order in [roles] if roles else list(permutations(pegs))[:2]:
        values = given | dict(zip(filter(None, order), ('"A"', '"C"', '"B"'), strict=False))
        yield [values.get(name, "[]") for name in names]
