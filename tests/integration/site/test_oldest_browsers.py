"""Nothing that the oldest supported browsers cannot read gets into the site."""

import json
import re
import subprocess

import pytest

from hanoi.site.places import SOURCES


def problems(tool, text, *options):
    """The numbers of the lines that a linter refuses, each with its reason."""
    command = [SOURCES / "node_modules" / ".bin" / tool, "--stdin", *options]
    run = subprocess.run(command, input=text, cwd=SOURCES, capture_output=True, text=True)
    (report,) = json.loads(run.stdout or run.stderr)
    return {
        each["line"]: each.get("text") or each["message"]
        for each in report.get("warnings") or report["messages"]
    }


def test_the_published_scripts_are_minified_and_use_no_syntax_newer_than_2023(site):
    inline = re.findall(r"(?s)<script>(.*?)</script>", (site / "index.html").read_text("utf-8"))
    files = [path.read_text("utf-8") for path in [site / "sw.js", *site.glob("assets/*.js")]]
    assert (len(inline), len(files)) == (2, 4)
    for script in [*inline, *files]:
        assert len(script) > 200 * len(script.splitlines())
        options = ("--no-config-lookup", "--parser-options=ecmaVersion:2023", "--format=json")
        assert problems("eslint", script, *options) == {}


@pytest.mark.parametrize(
    ("tool", "options", "too_new", "old_enough"),
    [
        (
            "stylelint",
            ["--stdin-filename=static/css/new.css", "--formatter=json"],
            ["a { color: light-dark(red, blue); }", "b { & i { color: red; } }"],
            "p:has(b) { top: 0; }",
        ),
        (
            "eslint",
            ["--stdin-filename=static/board/new.js", "--format=json"],
            [
                "document.body.checkVisibility();",
                "Object.groupBy([], String);",
                "requestIdleCallback(String);",
            ],
            "Object.hasOwn({}, [].at(0));",
        ),
    ],
    ids=["styles", "scripts"],
)
def test_source_that_is_too_new_fails_the_lint(tool, options, too_new, old_enough):
    lines = "\n\n".join([*too_new, old_enough]).splitlines()
    assert [lines[number - 1] for number in sorted(problems(tool, "\n".join(lines), *options))] == too_new
