"""A class's work, and a program in a link."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.support.classroom import EXPECTED, RIGHT, class_zip
from tests.support.coder import SWAPPED, Coder
from tests.support.teacher import Teacher

GRADING_MS = 150_000


def drop(page, path):
    """As the system does it, so that a folder can be dropped too."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes().decode()


def rows_in(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def test_a_zip_gives_the_same_rows_as_the_command(visit, tmp_path):
    (tmp_path / "class.zip").write_bytes(class_zip())
    coder = Coder(visit(cold=True))
    page = coder.page
    coder.write("mine = 1")
    drop(page, tmp_path / "class.zip")
    page.get_by_role("button", name="Download and run").click(timeout=GRADING_MS)
    expect(page.locator("#class-status")).to_contain_text("All 30", timeout=GRADING_MS)
    printed = Teacher(tmp_path).printed({"class.zip": class_zip()}, "--format", "csv")
    rows, expected = rows_in(downloaded(page, "CSV")), rows_in(printed)
    assert len(rows) == len(EXPECTED)
    assert [row["language"] for row, same in zip(rows, expected, strict=True) if row != same] == [
        "JavaScript"
    ]
    assert "学生甲" in downloaded(page, "Download the report")
    assert "Student 01" not in downloaded(page, "feedback for Student 02")

    page.get_by_role("button", name="Line", exact=True).click()
    expect(page.get_by_role("columnheader", name="Line")).to_have_attribute("aria-sort", "ascending")
    expect(page.get_by_role("rowheader").first).to_have_text("Student 15")
    student = page.get_by_role("button", name="Student 02", exact=True)
    student.click()
    coder.sees_outcome("unfinished")
    coder.player.press("Back to the class")
    expect(student).to_be_focused()
    coder.player.press("Close")
    coder.sees_lines("mine = 1")


def test_in_a_folder_no_student_can_spoil_anothers_row(visit, tmp_path):
    programs = {
        "1 stalls": "9**9**9",
        "2 meddles": f"import js, math\nmath.pi = 3\njs.postMessage(0)\nopen('/tmp/left', 'w')\n{RIGHT}",
        "3 eats": "memory = bytearray(1 << 30)",
        "4 follows": f"import math, os\nassert math.pi > 3 and not os.path.exists('/tmp/left')\n{RIGHT}",
    }
    for student, source in programs.items():
        (tmp_path / student).mkdir()
        (tmp_path / student / "hanoi.py").write_text(source)
    page = visit("#class").page
    drop(page, tmp_path)
    expect(page.locator("#class-status")).to_contain_text("All 4", timeout=GRADING_MS)
    outcomes = [row["outcome"] for row in rows_in(downloaded(page, "CSV"))]
    assert outcomes == ["timeout", "optimal", "error", "optimal"]


def test_share_gives_a_link_that_opens_beside_the_visitors_own_program(visit):
    coder = Coder(visit(permissions=["clipboard-read", "clipboard-write"]))
    page = coder.page
    coder.write(SWAPPED)
    coder.player.press("Share")
    expect(page.locator("#notices")).to_contain_text("Link copied")
    coder.write("mine = 1")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    coder.player.reload()
    coder.sees_lines(SWAPPED)
    coder.player.press("Keep as mine")
    page.locator("#notices").get_by_role("button", name="Undo").click()
    coder.sees_lines("mine = 1")
