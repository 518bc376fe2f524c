"""The examples in the README and docs are run, and their links are followed."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from hanoi.site.places import SOURCES

PAGES = {
    path: path.read_text("utf-8") for path in [SOURCES / "README.md", *sorted(SOURCES.glob("docs/*.md"))]
}
SESSIONS = [
    example
    for text in PAGES.values()
    for block in re.findall(r"(?s)```console\n(.*?)```", text)
    for example in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block)
]


@pytest.mark.parametrize(
    "page", [page for page, text in PAGES.items() if ">>>" in text], ids=lambda page: page.name
)
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_shell_examples(command, output):
    script = f'hanoi() {{ {shlex.quote(sys.executable)} -m hanoi "$@"; }}; {command}'
    assert subprocess.run(script, shell=True, cwd=SOURCES, stdout=-1, encoding="utf-8").stdout == output


def test_links_lead_somewhere():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^):]+)\)", text)]
    assert len(links) > 30
    for page, link in links:
        file, _, heading = link.partition("#")
        target = (page.parent / file if file else page).resolve()
        assert target.is_file(), link
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target])
            assert heading in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], (
                link
            )
