"""`hanoi grade`, on real files and real processes."""

import csv
import io
import pty
import signal
import sys
from pathlib import Path

import pytest

from hanoi.cli import main
from hanoi.cli.grading import process
from hanoi.cli.grading.other_program import shell_line
from tests.support.classroom import JAVASCRIPT, RIGHT, RIGHT_C, SWAPPED, THREE, zipped
from tests.support.samples import SAMPLES
from tests.support.teacher import GRADE, wait_until

GCC = "gcc {} -o prog && ./prog"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or a limit on memory")


def brief(rows):
    return [(row["outcome"], row["discs"], row["line"]) for row in rows]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def leaving_a_child(note):
    """A program that starts a daemon, and notes both their process numbers."""
    return (
        "import os, subprocess\n"
        "child = subprocess.Popen(['sleep', '60'], start_new_session=True)\n"
        f"with open({str(note)!r}, 'a') as note: print(os.getpid(), child.pid, file=note)\n"
    )


def test_a_mixed_batch(room):
    files = {"z.py": RIGHT, "b.py": SWAPPED, "a.c": RIGHT_C, "saved.txt": THREE, "gone.py": None}
    rows = room.rows(files, "--command", GCC)
    assert list(rows[0]) == ["file", "outcome", "discs", "line", "message", "student", "language"]
    assert brief(rows) == [
        ("optimal", None, None),
        ("unfinished", 2, 6),
        ("optimal", None, None),
        ("optimal", None, None),
        ("unreadable", None, None),
    ]
    assert sorted(path.name for path in room.folder.iterdir()) == ["a.c", "b.py", "saved.txt", "z.py"]


def test_c_programs(room):
    files = {
        "void.c": RIGHT_C.replace("return 0;", "return 41;"),
        "swapped.c": RIGHT_C.replace("b, a, c);", "b, c, a);"),
        "semicolon.c": RIGHT_C.replace("a, c, b);", "a, c, b)"),
        "no-base.c": RIGHT_C.replace("if (n == 0) return;", ""),
        "flood.c": '#include <stdio.h>\nint main(void) { for (;;) puts("A -> C"); }',
        "silent.c": "int main(void) { return 0; }",
    }
    rows = room.rows(files, "--command", GCC, "--discs", "1-3")
    assert brief(rows) == [
        ("optimal", None, None),
        ("unfinished", 2, None),
        ("error", 1, 4),
        ("error", 1, None),
        ("timeout", 1, None),
        ("unreadable", None, None),
    ]
    assert "semicolon.c:4:" in rows[2]["message"]
    assert "SIGSEGV" in rows[3]["message"]
    assert "16 MB" in rows[4]["message"]


@pytest.mark.parametrize("place", ["{}", "'{}'", '"{}"'])
def test_a_name_is_only_a_name(room, place):
    names = ["-o.c", 'Li Lei\'s "final".c', "$(echo x); y.c", "张三 (1).c", "{}.c"]
    command = GCC.replace("{}", place)
    assert set(room.outcomes(dict.fromkeys(names, RIGHT_C), "--command", command, "--discs", "2")) == {
        "optimal"
    }


def test_a_missing_compiler_or_command_is_named(room):
    assert "no-such-cc" in room.rows({"a.c": RIGHT_C}, "--command", "no-such-cc {}")[0]["message"]
    assert "--command" in room.rows({"a.go": "package main\nfunc main() {\n}"})[0]["message"]


def test_the_line_of_stderr_that_names_the_error_is_quoted(room):
    script = "printf 'error.sh: In main\\nTypeError: no\\nVersion 1\\n' >&2; exit 1"
    assert (
        "The error was: TypeError: no" in room.rows({"error.sh": script}, "--command", "sh {}")[0]["message"]
    )


def test_saved_output_is_judged_at_its_own_size(room):
    files = {
        "short": THREE.removesuffix("A->C\n"),
        "long": THREE + "C->B\nB->C\n",
        "illegal": THREE.replace("B->C", "C->B"),
        "to-b": "A->C\nA->B\nC->B\n",
        "essay": "I could not do it.",
        "empty": "",
    }
    assert [row[:2] for row in brief(room.rows(files))] == [
        ("unfinished", 3),
        ("solved", 3),
        ("illegal", 3),
        ("optimal", None),
        ("unreadable", None),
        ("unreadable", None),
    ]
    assert brief(room.rows({"three": THREE}, "--discs", "4")) == [("unfinished", 4, None)]


def test_a_goal_that_is_given_binds(room):
    files = {"a.py": RIGHT, "a.txt": THREE, "a.c": RIGHT_C}
    assert set(room.outcomes(files, "--goal", "b", "--command", GCC)) == {"unfinished"}


def test_files_as_editors_save_them(room):
    program = "# 汉诺塔\n" + RIGHT.replace('"->"', '"移到"')
    files = {
        f"{encoding}{suffix}": text.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "gbk", "utf-16", "utf-16-le")
        for suffix, text in ((".py", program), (".txt", THREE.replace("->", " 移到 ")))
    }
    files["western.PY"] = ("# José\n" + RIGHT).encode("cp1252")
    files["declared.py"] = ("# coding: shift_jis\nassert len('表ｱ') == 2\n" + RIGHT).encode("shift_jis")
    assert set(room.outcomes(files)) == {"optimal"}


def test_no_program_stops_the_batch(room):
    files = {
        "loop.py": "while True: pass",
        "stuck.py": "9 ** 9 ** 9 ** 9",
        "flood.py": "import os\nwhile True: os.write(1, b'x' * 99999)",
        "exit.py": "import os\nos._exit(0)",
        "abort.py": "import os\nos.abort()",
        "parent.py": "import os, signal\nos.kill(os.getppid(), signal.SIGKILL)\nsignal.pause()",
        "right.py": RIGHT,
    }
    assert room.outcomes(files, "--time-limit", "2") == [
        *["timeout"] * 3,
        "unreadable",
        "error",
        "error",
        "optimal",
    ]


def test_a_timeout_names_its_size(room):
    slow = RIGHT.replace("    if n == 0", "    if n == 5: 9 ** 9 ** 9 ** 9\n    if n == 0")
    assert brief(room.rows({"slow.py": slow}, "--time-limit", "2")) == [("timeout", 5, None)]


@pytest.mark.parametrize("program", ["9 ** 9 ** 9 ** 9", "import os\nos.abort()"])
def test_a_failure_names_no_size_that_was_not_asked_for(room, program):
    assert room.rows({"a.py": program}, "--discs", "1", "--time-limit", "1")[0]["discs"] is None


@pytest.mark.parametrize("task", ["moves", "count", "step"])
def test_the_samples(room, task):
    samples = [row for row in SAMPLES if row["task"] == task]
    rows = room.rows({row["file"]: row["content"] for row in samples}, "--task", task)
    for sample, row in zip(samples, rows, strict=True):
        assert (row["outcome"] == "optimal") == (sample["verdict"] == "right"), row
        assert (row["outcome"] == "unreadable") == (sample["verdict"] == "not passed"), row
        assert str(row["line"] or "") in sample["line"].split("|"), row


def test_a_source_is_known_by_its_text_and_so_are_moves(room):
    files = {
        "a.txt": RIGHT_C,
        "b.txt": RIGHT,
        "c.hs": "h n a b c = h (n-1) a c b ++ [(a, c)]",
        "moves.c": THREE,
    }
    rows = room.rows(files)
    assert [row["outcome"] for row in rows] == [*["unreadable"] * 3, "optimal"]
    assert "ends in .c." in rows[0]["message"] and ".py" in rows[1]["message"]


def test_a_command_serves_for_every_task(room):
    programs = {"step": "step.c", "moves": "fixed-size.c"}
    for task, name in programs.items():
        files = {name: next(row["content"] for row in SAMPLES if row["file"] == name)}
        command = f"[ -e {room.folder}/{task} ] || gcc {{}} -o {room.folder}/{task}; {room.folder}/{task}"
        assert room.outcomes(files, "--task", task, "--command", command, "--discs", "1-3") == ["optimal"]


@linux_only
def test_memory_is_limited(room):
    files = {"big.py": "bytearray(1500 << 20)\n" + RIGHT, "greedy.py": "x = []\nwhile 1: x += [bytes(10**7)]"}
    assert brief(room.rows(files)) == [("error", 1, 1), ("error", 1, 2)]


@linux_only
def test_a_command_may_reserve_memory_but_not_fill_it(room):
    sanitized = "gcc -fsanitize=address {} -o prog && ASAN_OPTIONS=detect_leaks=0 ./prog"
    assert room.outcomes({"a.c": RIGHT_C}, "--command", sanitized, "--discs", "2") == ["optimal"]
    greedy = "import time\nfilled = b'x' * (1500 << 20)\ntime.sleep(60)"
    (row,) = room.rows({"a.py3": greedy}, "--command", f"{sys.executable} {{}}", "--discs", "2")
    assert row["outcome"] == "error" and "more than 1,024 MB" in row["message"]


def test_each_program_starts_clean(room):
    first = "import builtins\nopen('left', 'w').close()\nbuiltins.left = 1\n" + RIGHT
    second = "import builtins, os\nassert not os.listdir() and not hasattr(builtins, 'left')\n" + RIGHT
    assert room.outcomes({"first.py": first, "second.py": second}) == ["optimal", "optimal"]


def test_a_file_may_be_named_like_a_module(room):
    program = "import json, random\njson.dumps(random.random())\n" + RIGHT
    files = dict.fromkeys(["json.py", "random.py", "csv.py"], program)
    assert set(room.outcomes(files, command=[word for word in GRADE if word != "-P"])) == {"optimal"}
    assert set(room.outcomes(files | {"hanoi.py": program})) == {"optimal"}


@linux_only
def test_nothing_outlives_its_program(room, tmp_path):
    note = tmp_path / "note"
    assert room.outcomes({"a.py": leaving_a_child(note) + RIGHT}, "--discs", "2") == ["optimal"]
    assert note.read_text() and not any(map(is_running, note.read_text().split()))


@linux_only
@pytest.mark.parametrize(
    ("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_nothing_outlives_the_command(room, tmp_path, sent, status):
    note = tmp_path / "note"
    files = {"done.py": RIGHT, "stuck.py": leaving_a_child(note) + "child.wait()"}
    with room.start(files, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as grader:
        first_row = grader.stdout.readline()
        wait_until(lambda: note.exists() and note.read_text())
        grader.send_signal(sent)
        errors = grader.communicate(timeout=30)[1]
    assert (grader.returncode, first_row.split()[:2], errors) == (status, [b"done.py", b"optimal"], b"")
    wait_until(lambda: not any(map(is_running, note.read_text().split())))
    assert sent == signal.SIGKILL or not list(room.scratch.iterdir())


def test_without_fork(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(process, "CAN_FORK", False)
    monkeypatch.chdir(tmp_path)
    files = {"hanoi.py": RIGHT, "b.py": SWAPPED, "stuck.py": "9 ** 9 ** 9 ** 9", "a.c": RIGHT_C}
    for name, text in files.items():
        Path(name).write_text(text)
    assert main(["grade", *files, "--command", GCC, "--discs", "2", "--time-limit", "3"]) == 1
    outcomes = [row.split()[1] for row in capsys.readouterr().out.splitlines()]
    assert outcomes == ["optimal", "unfinished", "timeout", "optimal"]


def test_cells_stay_text_in_a_spreadsheet(room):
    names = ["=1+1", "+a", "-a", "@a", "007", "1-2", '张三,"甲".txt', "2023.txt"]
    text = room.printed(dict.fromkeys(names, THREE), "--format", "csv", "--lang", "zh")
    assert text.startswith("\ufefffile,outcome,discs,line,message,student,language\r\n")
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert [row[0] for row in rows] == [f"'{name}" for name in names[:6]] + names[6:]
    assert rows[0][1:] == ["optimal", "", "", "用最少的步数完成了 3 个圆盘。", "'=1+1", ""]


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_control_characters_are_not_passed_on(room, form):
    files = {
        "a\x1b[2J\n\udcff.py": r"raise ValueError('\x1b[2J\x9b\a\u202e\udc80\nforged row')",
        "b.sh": r"printf 'error: \033[2J\a' >&2; exit 1",
    }
    lines = room.printed(files, "--format", form, "--command", "sh {}").lstrip("\ufeff").splitlines()
    assert len(lines) == 2 + (form == "csv")
    assert all(line.isprintable() for line in lines)


def test_progress_is_shown_on_a_terminal(room):
    screen, terminal = pty.openpty()
    with io.FileIO(screen) as user, io.FileIO(terminal, "w") as device:
        with room.start({"a.txt": THREE, "b.txt": ""}, stderr=device) as grader:
            assert len(grader.communicate(timeout=30)[0].splitlines()) == 2
        shown = b""
        while not shown.endswith(b"\n"):
            shown += user.read(4096)
    assert b"#-" in shown and b"-] 1 of 2 graded\r" in shown
    assert shown.endswith(b"\r1 of 2 optimal.\r\n")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--discs 0", "from 1 to 12"),
        ("--discs 8-1", "“8-1”"),
        ("--discs 64", "“64”"),
        ("--time-limit nan", "“nan”"),
        ("--time-limit 0", "more than 0"),
        ("--command gcc", "gcc {} -o"),
        ("--sandbox --command {}", "only one"),
        ("-o marks.xlsx", ".csv"),
        ("-o no/such/marks.csv", "no/such/marks.csv"),
    ],
)
def test_bad_options(capsys, options, named):
    assert main(["grade", "a.py", *options.split()]) == 2
    output, errors = capsys.readouterr()
    assert not output and named in errors


JAVA = """\
package homework.week3;
import java.util.Scanner;
public class 汉诺塔 {
    static void move(int n, char a, char b, char c) {
        if (n == 0) return;
        move(n - 1, a, c, b);
        System.out.println("从" + a + "移到" + c);
        move(n - 1, b, a, c);
    }
    public static void main(String[] args) { 汉诺塔.move(new Scanner(System.in).nextInt(), 'A', 'B', 'C'); }
}
"""


def test_java_runs_whatever_its_file_and_class_are_called(room):
    files = {
        "张三 (1).java": JAVA.encode("gbk"),
        "dialog.java": JAVA.replace("java.util.Scanner", "javax.swing.JOptionPane").replace(
            "new Scanner(System.in).nextInt()", 'Integer.parseInt(JOptionPane.showInputDialog("Discs?"))'
        ),
        "swapped.java": JAVA.replace("b, a, c);", "b, c, a);"),
        "broken.java": JAVA.replace("return;", "return"),
        "no-main.java": JAVA.replace("main(", "start("),
        "library.java": JAVA.replace("import", "import edu.course.StdOut; import"),
    }
    rows = room.rows(files, "--discs", "2-3")
    assert brief(rows) == [
        *[("optimal", None, None)] * 2,
        ("unfinished", 2, None),
        ("error", None, 6),
        *[("unreadable", None, None)] * 2,
    ]
    assert "Move 3 is the first wrong one" in rows[2]["message"] and "broken.java:6" in rows[3]["message"]


def test_a_command_is_given_a_file_with_its_own_name(room):
    java = JAVA.partition("\n")[2]
    command = "javac -encoding UTF-8 -d . {} && java -Dfile.encoding=UTF-8 汉诺塔"
    room.environment["LC_ALL"] = "C.UTF-8"
    assert room.outcomes({"汉诺塔.java": java}, "--command", command, "--discs", "2") == ["optimal"]


def test_a_command_is_put_as_windows_takes_it():
    line = shell_line("'C:/My Tools/gcc' '{}' -o prog && ./prog", r"C:\A & B\a.c", is_windows=True)
    assert line == r""""C:/My Tools/gcc" "C:\A & B\a.c" -o prog && .\prog"""


def test_javascript_as_it_is_written_for_node_or_for_a_page(room):
    files = {
        "function-only.js": JAVASCRIPT,
        "stdin.js": JAVASCRIPT + 'hanoi(+require("fs").readFileSync("/dev/stdin", "utf8"), "A", "C", "B");',
        "prompt.js": JAVASCRIPT + 'hanoi(Number(prompt("Discs?")), "A", "C", "B");',
        "module.js": f'export {JAVASCRIPT}hanoi(Number(process.argv[2]), "A", "C", "B");',
        "swapped.js": JAVASCRIPT.replace("via, to, from);", "via, from, to);"),
        "library.js": 'require("no-such-package");\n' + JAVASCRIPT,
    }
    rows = room.rows(files, "--discs", "1-3")
    assert [row["outcome"] for row in rows] == [*["optimal"] * 4, "unfinished", "unreadable"]
    assert all("1 to 3 discs" in row["message"] for row in rows[:4])


def test_without_node_the_installed_compiler_is_used_and_named(room):
    room.with_only("gcc", "as", "ld")
    rows = room.rows({"a.c": RIGHT_C, "b.c": RIGHT_C.replace("b, a, c);", "b, c, a);")})
    assert brief(rows) == [("optimal", None, None), ("unfinished", 2, None)]
    assert all("so gcc compiled it" in row["message"] for row in rows)


def test_with_no_tools_each_row_says_what_to_install(room):
    room.with_only()
    rows = room.rows({"a.c": RIGHT_C, "a.java": JAVA, "a.js": JAVASCRIPT})
    for row, tool in zip(rows, ("such as gcc", "JDK", "Node.js"), strict=True):
        assert row["outcome"] == "unreadable" and "install" in row["message"] and tool in row["message"]


def test_c_that_hangs_where_no_line_runs_costs_only_its_own_row(room):
    filling = "static char a[1 << 26]; for (;;) __builtin_memset(a, 1, sizeof a);"
    files = {"a.c": RIGHT_C.replace("int n; printf", f"int n; {filling} printf"), "b.c": RIGHT_C}
    assert room.outcomes(files, "--time-limit", "2") == ["timeout", "optimal"]


def test_java_and_javascript_in_two_files(room):
    solver = JAVA[: JAVA.index("    public static")].replace("汉诺塔", "Solver") + "}"
    main = "import java.util.*;\npublic class Main { public static void main(String[] args) {"
    main += "Solver.move(new Scanner(System.in).nextInt(), 'A', 'B', 'C'); } }"
    files = {
        "ann/Main.java": main,
        "ann/Solver.java": solver,
        "bo/index.js": 'require("./solver").hanoi(+process.argv[2], "A", "C", "B");',
        "bo/solver.js": JAVASCRIPT + "exports.hanoi = hanoi;",
    }
    rows = room.printed({"class.zip": zipped(files)}, "--discs", "2").splitlines()
    assert [row.split()[:2] for row in rows] == [["ann", "optimal"], ["bo", "optimal"]]
