"""`hanoi grade` on a whole class: folders and zips, files of results, interruptions and the sandbox."""

import csv
import io
import json
import os
import signal
import socket

import pytest

from tests.support.classroom import (
    CALL,
    EXPECTED,
    FUNCTION,
    JAVASCRIPT,
    RIGHT,
    RIGHT_C,
    SWAPPED,
    class_zip,
    in_three_files,
    zipped,
)
from tests.support.teacher import wait_until


def rows_of(room, files, *paths_and_options):
    for name, text in files.items():
        (room.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (room.folder / name).write_text(text)
    rows = map(json.loads, room.printed({}, "--format", "json", *paths_and_options).splitlines())
    return {row["student"]: row for row in rows}


def refusal_of(room, files, *options):
    with room.start(files, *options) as grader:
        output, errors = grader.communicate(timeout=30)
    assert (grader.returncode, output) == (2, b"")
    return errors.decode()


def test_thirty_students_get_thirty_rows_that_excel_can_open(room):
    assert room.printed({"class.zip": class_zip()}, "-o", "marks.csv") == ""
    content = (room.folder / "marks.csv").read_bytes()
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert content.startswith(b"\xef\xbb\xbf") and len(rows) == 30
    got = {row["student"].lstrip("'"): (row["outcome"], int(row["line"] or 0) or None) for row in rows}
    assert got == EXPECTED
    assert rows[0]["student"] == "'=Student+30" and all(row["discs"] in "12" for row in rows)
    assert {row["language"] for row in rows} == {"Python", "C", "JavaScript", ""}
    assert sorted(path.name for path in room.folder.iterdir()) == ["class.zip", "marks.csv"]


def test_a_folder_for_each_student_however_it_is_named(room):
    files = {"hw/ann/main.py": f"from solver import *\n{CALL}", "hw/ann/solver.py": FUNCTION}
    files |= {"hw/bo/hanoi.py": SWAPPED, "hw/bo/fib.py": "print(1)"}
    for paths in (["hw"], ["hw/"], ["hw/ann", "hw/bo"], ["hw/ann/main.py", "hw/bo/hanoi.py"]):
        rows = rows_of(room, files, *paths)
        assert [(name, row["file"], row["line"]) for name, row in rows.items()] == [
            ("ann", "hw/ann/main.py", None),
            ("bo", "hw/bo/hanoi.py", 6),
        ]


def test_a_named_file_finds_its_header_and_that_headers_source(room):
    (row,) = rows_of(room, in_three_files(RIGHT_C) | {"other.c": RIGHT_C}, "main.c").values()
    assert row["outcome"] == "optimal" and "hanoi.h, hanoi.c, main.c" in row["message"]


def test_a_link_out_of_the_folder_is_not_followed(room, tmp_path):
    (tmp_path / "private.py").write_text("SECRET")
    (room.folder / "hw" / "bo").mkdir(parents=True)
    (room.folder / "hw" / "bo" / "hanoi.py").symlink_to(tmp_path / "private.py")
    (room.folder / "hw" / "cy").mkdir()
    (room.folder / "hw" / "cy" / "again").symlink_to(room.folder / "hw" / "cy")
    os.mkfifo(room.folder / "hw" / "pipe.py")
    rows = rows_of(room, {"hw/ann/hanoi.py": RIGHT}, "hw")
    assert [row["outcome"] for row in rows.values()] == ["optimal", "unreadable", "unreadable"]
    assert rows["bo"]["message"] == "hanoi.py was not read, because it leads out of hw."


def test_a_damaged_zip_is_refused_by_name_and_spoils_no_earlier_marks(room):
    (marks := room.folder / "marks.csv").write_text("last week's")
    assert "class.zip is damaged" in refusal_of(room, {"class.zip": class_zip()[:-40]}, "-o", "marks.csv")
    assert "No student" in refusal_of(room, {"empty.zip": zipped({})}, "-o", "marks.csv")
    assert marks.read_text() == "last week's"
    rows = room.printed({"ann.zip": b"", "bo.zip": zipped({"a.py": RIGHT})}).splitlines()
    assert [row.split()[:2] for row in rows] == [["ann", "unreadable"], ["bo", "optimal"]]


def test_no_students_file_is_written_over(room):
    rows_of(room, {"hw/ann.py": RIGHT}, "hw")
    assert "hw/ann.py" in refusal_of(room, {}, "hw", "-o", "hw/ann.py")
    assert (room.folder / "hw" / "ann.py").read_text() == RIGHT


@pytest.mark.parametrize("name", ["marks.csv", "report.html"])
def test_ctrl_c_keeps_the_rows_so_far(room, tmp_path, name):
    note = tmp_path / "note"
    stuck = f"print(file=open({str(note)!r}, 'a'), flush=True)\n9 ** 9 ** 9 ** 9"
    cores = len(os.sched_getaffinity(0))
    files = {"ann.py": RIGHT} | {f"stuck{number}.py": stuck for number in range(cores)}
    with room.start(files, "-o", name, process_group=0, preexec_fn=_take_ctrl_c) as grader:
        wait_until(lambda: note.exists() and len(note.read_text()) == cores)  # So all cores are in use.
        os.killpg(grader.pid, signal.SIGINT)
        assert grader.communicate(timeout=30) == (b"", b"")
    kept = (room.folder / name).read_text()
    assert grader.returncode == 130 and "ann" in kept and "stuck" not in kept
    assert (f"stopped after 1 of {cores + 1}" in kept) == name.endswith("html")
    assert not list(room.scratch.iterdir())


def _take_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_the_sandbox_keeps_a_program_from_files_and_the_network(room, tmp_path):
    (private := tmp_path / "private").write_text("SECRET")
    with socket.create_server(("127.0.0.1", 0)) as server:
        files = {
            "a-right.py": "# 汉诺塔\n" + RIGHT.replace('"->"', '"移到"'),
            "b-swapped.py": SWAPPED,
            "c-reads.py": f"import io\nraise ValueError(io.open({str(private)!r}).read())",
            "d-writes.py": f"open({str(private)!r}, 'w').write('changed')",
            "e-connects.py": f"import socket\nsocket.create_connection({server.getsockname()})",
            "f-javascript.py": "import js\nassert not hasattr(js, 'process') and not hasattr(js, 'fetch')\n"
            "js.Object.constructor('return 1')()",
            "g-stuck.py": "9 ** 9 ** 9 ** 9",
            "h.js": JAVASCRIPT,
        }
        rows = room.rows(files, "--sandbox", "--time-limit", "1", "--discs", "1-3")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert [(row["outcome"], row["line"]) for row in rows[:2]] == [("optimal", None), ("unfinished", 6)]
    assert "SECRET" not in str(rows) and private.read_text() == "SECRET"
    assert (rows[5]["outcome"], rows[5]["line"]) == ("error", 3)  # It can make no JavaScript of its own.
    assert rows[6]["outcome"] == "timeout" and "cannot run in the sandbox" in rows[7]["message"]


def test_without_node_the_sandbox_refuses_and_runs_nothing(room):
    room.with_only()
    assert "needs Node.js" in refusal_of(room, {"a.py": RIGHT}, "--sandbox")
