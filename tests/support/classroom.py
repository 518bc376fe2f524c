"""A made-up class of thirty, as Moodle would hand it over."""

import io
import json
import zipfile

RIGHT = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)
hanoi(int(input()), "A", "C", "B")
"""
SWAPPED = RIGHT.replace("spare, target, source)", "spare, source, target)")
RIGHT_C = """\
#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("Move disk %d from %c to %c\\n", n, a, c);
    hanoi(n - 1, b, a, c);
}
int main(void) { int n; printf("Discs: "); scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); return 0; }
"""
SWAPPED_C = RIGHT_C.replace("b, a, c);", "b, c, a);")
JAVASCRIPT = """\
function hanoi(n, from, to, via) {
    if (n === 0) return;
    hanoi(n - 1, from, via, to);
    console.log(from + " -> " + to);
    hanoi(n - 1, via, to, from);
}
"""
THREE = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"
FUNCTION, CALL = RIGHT.rsplit("hanoi(", 1)[0], 'hanoi(int(input()), "A", "C", "B")\n'


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def in_three_files(source):
    definition, main = source.split("int main")
    return {
        "hanoi.h": "#pragma once\nvoid hanoi(int n, char a, char b, char c);\n",
        "hanoi.c": definition.replace("<stdio.h>", '<stdio.h>\n#include "hanoi.h"'),
        "main.c": f'#include <stdio.h>\n#include "hanoi.h"\nint main{main}',
    }


_NO_BASE = RIGHT.replace("    if n == 0:\n        return\n", "")
_CHINESE = "# 汉诺塔\n" + RIGHT.replace('"->"', '"移到"')
# Each student's files, outcome and blamed line.
_CLASS = [
    ({"hanoi.py": RIGHT}, "optimal", None),
    ({"hanoi.py": SWAPPED}, "unfinished", 6),
    ({"Hanoi.ipynb": notebook(FUNCTION, CALL)}, "optimal", None),
    ({"main.py": f"from hanoi import hanoi\n{CALL}", "hanoi.py": FUNCTION}, "optimal", None),
    (
        {"main.py": f"import solver\nsolver.{CALL}", "solver.py": SWAPPED.rsplit("hanoi(", 1)[0]},
        "unfinished",
        6,
    ),
    ({"hw.zip": zipped({"hw/hanoi.py": RIGHT, "__MACOSX/hw/._hanoi.py": b"\0\5\x16\7"})}, "optimal", None),
    ({"汉诺塔.py": _CHINESE.encode("gbk"), "实验报告.docx": b"PK"}, "optimal", None),
    ({"hanoi.c": RIGHT_C}, "optimal", None),
    ({"汉诺塔.c": SWAPPED_C}, "unfinished", 6),
    (in_three_files(RIGHT_C), "optimal", None),
    ({"essay.pdf": b"%PDF-1.4"}, "unreadable", None),
    ({}, "unreadable", None),
    (
        {"hanoi.py": RIGHT, "hanoi_old.py": SWAPPED, "test_hanoi.py": "import unittest\nimport hanoi"},
        "optimal",
        None,
    ),
    ({"hanoi.py": _NO_BASE}, "error", 2),
    ({"towers.py": "while True:\n    pass\n"}, "timeout", 1),
    ({"hanoi.py": "while True:\n    print('A -> C')\n"}, "timeout", 1),
    ({"hanoi.py": RIGHT.replace("n == 0:", "n == 0")}, "error", 2),
    ({"hanoi.py": RIGHT.replace("int(input())", "input()")}, "error", 7),
    ({"hanoi.js": JAVASCRIPT}, "optimal", None),
    ({"broken.zip": b"PK\3\4 cut short"}, "unreadable", None),
    ({"output.txt": THREE}, "optimal", None),
    ({"hanoi.py.txt": RIGHT}, "optimal", None),
    ({"hanoi.py": RIGHT.replace("source, spare, target)", "source, target, spare)")}, "illegal", 4),
    ({"solution.py": SWAPPED.replace("hanoi", "move")}, "unfinished", 6),
    ({"hanoi.py": RIGHT.replace("    hanoi(n - 1, spare, target, source)\n", "")}, "unfinished", 5),
    ({"hanoi.py": RIGHT.replace("int(input())", "3"), ".DS_Store": b"\0\0\0\1"}, "optimal", None),
    ({"hanoi.py": FUNCTION}, "optimal", None),
    ({"hanoi.py": RIGHT.replace("\n", "\r\n").encode("utf-8-sig")}, "optimal", None),
    ({"hanoi.py": _NO_BASE.replace("hanoi", "towers")}, "error", 2),
    ({"hanoi.py": "# </pre><script>alert(1)</script>\n" + RIGHT}, "optimal", None),
]
_NAMES = [f"Student {number:02}" for number in range(1, 29)] + ["学生甲", "=Student+30"]
EXPECTED = {name: (outcome, line) for name, (_, outcome, line) in zip(_NAMES, _CLASS, strict=True)}


def class_zip():
    files = {"__MACOSX/._class": b"\0\5\x16\7"}
    for number, (name, (own, *_)) in enumerate(zip(_NAMES, _CLASS, strict=True), 10_001):
        files |= {
            f"{name}_{number}_assignsubmission_file_/{file}": each for file, each in (own or {"": ""}).items()
        }
    return zipped(files)
