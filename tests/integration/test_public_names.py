"""What `import hanoi` offers: to a reader, to `dir` and to a type checker."""

import doctest
import inspect
import re
import subprocess
import sys

import pytest

import hanoi
from hanoi.site.places import SOURCES

PUBLIC = "Game HanoiError IllegalMoveError Move Plan Position Verdict check explain hint solve svg"
MEMBERS = {
    f"{kind.__name__}.{name}": member
    for kind in (hanoi.Game, hanoi.Plan, hanoi.Position)
    for name, member in vars(kind).items()
    if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property))
}
DOCUMENTED = {"hanoi": hanoi} | {name: getattr(hanoi, name) for name in hanoi.__all__} | MEMBERS


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=SOURCES, capture_output=True, text=True).stdout


def test_dir_gives_exactly_the_public_names():
    assert dir(hanoi) == sorted(hanoi.__all__) == PUBLIC.split()
    assert not hasattr(hanoi, "nonsense")


@pytest.mark.parametrize("name", DOCUMENTED)
def test_each_has_an_example_that_runs(name):
    examples = doctest.DocTestParser().get_doctest(DOCUMENTED[name].__doc__, {"hanoi": hanoi}, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert not failed
    assert attempted


def test_importing_loads_no_checker_renderer_or_catalog():
    loaded = python("-c", "import hanoi, sys; dir(hanoi); print(*sys.modules)").split()
    assert "hanoi.solver.plan" in loaded
    late = ("hanoi.reading", "hanoi.judge", "hanoi.draw", "hanoi.text")
    assert not [name for name in loaded if name.startswith(late)]


def test_a_type_checker_sees_the_public_names_and_no_others(tmp_path):
    hidden = ["nonsense", "import_module", "TYPE_CHECKING", "typing"]
    lines = ["import hanoi", *(f"hanoi.{name}" for name in [*hidden, *hanoi.__all__])]
    lines += [f"reveal_type(hanoi.{call})" for call in ("svg(3)", "explain([[1]])", "check(1, 'AC')")]
    (tmp_path / "user.ini").write_text("[mypy]\n")  # the defaults, not this project's strictness
    report = python("-m", "mypy", "--config-file", tmp_path / "user.ini", "-c", "\n".join(lines))
    assert re.findall(r'error: Module has no attribute "(\w+)"', report) == hidden, report
    assert report.count("error:") == len(hidden)
    revealed = re.findall(r'Revealed type is "(.*)"', report.replace("builtins.", ""))
    assert revealed[:2] == ["str", "list[str]"]
    assert "Verdict" in revealed[2]
