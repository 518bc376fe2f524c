"""The page's standard library is trimmed, and so is our package. The game must not miss what was cut."""

import ast

import pytest

from hanoi.app.panels import PANELS
from hanoi.site.places import page_modules
from tests.support.pyodide import run_in_pyodide

TRY_IMPORTS = """
import json, sys
failed = {}
for statement in STATEMENTS:
    try:
        exec(statement)
    except ImportError as error:
        failed[statement] = str(error)
    module = sys.modules.get(statement.split()[1])
    if module and getattr(module.__loader__, "archive", None):
        if module.__loader__.get_code(module.__name__).co_filename == "<stand-in>":
            failed[statement] = "only a stand-in"
print(json.dumps(failed))
"""
TOUR = """
import json, sys
sys.path.append("/project")
from tests.support.tab import Tab

class Page(Tab):
    def language_names(self):
        return {"en": "English"}

    def send(self, *intent):
        opened.update(super().send(*intent).view.panels)
        return self

opened, read = set(), []
tab = Page("#start=ABC&goal=CAB").taps("ab").do("hint", "hint", "why", "see-review", "home", "tab learn")
tab.do("steps:type 2", "steps:view map", "tab code", "code:choose class")
tab.do("dialog puzzle", "puzzle:choose start shuffle", "puzzle:begin")
tab.do(*(f"dialog {name}" for name in ("frame", "games", "goal", "more", "settings")), "close")
for link in ("#daily=2027-03-02", "#level=18", "#legend=5", "#discs=5&pegs=4", "#discs=x"):
    tab.follow(link).do("tab play", "hint").wait()
tab.follow("#level=43").solve().do("another", "hint", "why")
for encoding in ENCODINGS:
    tab.do("tab code").send("code:file", "第1个盘: A -> C".encode(encoding))
    read.append(tab.code.editor["text"])
for file in (b"# coding: gbk\\n", b'{"cells": [{"cell_type": "code", "source": ["n = 3"]}]}'):
    read.append(tab.send("code:file", file).code.editor["text"].strip())
for text in ('[["A", "C"]]', 'disc,from,to\\n1,"A","C"', "Move disk 1 from A to C"):
    tab.check(text)
    read.append(tab.view.stage.board["position"])
try:
    1 / 0
except ZeroDivisionError as error:
    import traceback
    read.append(traceback.format_exception(error)[-1].strip())
print(json.dumps([sorted(opened), read]))
"""
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"]


@pytest.fixture
def run(site, tmp_path):
    return lambda script: run_in_pyodide(site, tmp_path, script)


def imports_in_the_page():
    """Every import statement of the page's Python, late ones too, but for those that need a browser."""
    sources = {path: source for path, source in page_modules().items() if path.endswith(".py")}
    nodes = [node for source in sources.values() for node in ast.walk(ast.parse(source))]
    statements = {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    return sorted(each for each in statements if not each.split()[1].startswith(("hanoi.web", "pyscript")))


def test_every_import_of_the_game_works_and_what_was_cut_is_missing(run):
    cut = ["import zipfile", "import socket", "import hanoi.grading.examine"]
    failed = run(f"STATEMENTS = {[*imports_in_the_page(), *cut]}{TRY_IMPORTS}")
    # Only a type checker and `hanoi.svg` reach this one, and the page draws no SVG.
    assert failed.keys() == {*cut, "from hanoi.pictures import svg"}, failed


def test_every_panel_opens_and_files_are_read_and_errors_are_reported(run):
    opened, read = run(f"ENCODINGS = {ENCODINGS}{TOUR}")
    assert set(opened) == PANELS.keys() - {"playback", "tree"}  # These two are parts of other panels.
    files = [*["第1个盘: A -> C"] * len(ENCODINGS), "# coding: gbk", "n = 3"]
    assert read == [*files, *"AAA", "ZeroDivisionError: division by zero"]
