"""A teacher at a terminal, running `hanoi grade` in a folder of their own."""

import json
import os
import shutil
import subprocess
import sys
import time

from hanoi.site.places import SOURCES

GRADE = [sys.executable, "-P", "-m", "hanoi", "grade"]


class Teacher:
    def __init__(self, root):
        self.folder, self.scratch = root / "class", root / "scratch"
        self.folder.mkdir()
        self.scratch.mkdir()
        self.environment = os.environ | {"PYTHONPATH": str(SOURCES), "TMPDIR": str(self.scratch)}

    def with_only(self, *tools):
        """From now on the command finds no other programs."""
        folder = self.folder.with_name("tools")
        folder.mkdir(exist_ok=True)
        for tool in tools:
            (folder / tool).symlink_to(shutil.which(tool))
        self.environment["PATH"] = str(folder)

    def start(self, files, *options, command=GRADE, **streams):
        for name, content in files.items():
            if content is not None:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return subprocess.Popen(
            [*command, *options, "--", *files],
            cwd=self.folder,
            env=self.environment,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )

    def printed(self, files, *options, **more):
        with self.start(files, *options, **more) as grader:
            output, errors = grader.communicate(timeout=120)
        assert (errors, list(self.scratch.iterdir())) == (b"", [])
        self.status = grader.returncode
        return output.decode()

    def rows(self, files, *options, **more):
        rows = list(map(json.loads, self.printed(files, "--format", "json", *options, **more).splitlines()))
        assert [row["file"] for row in rows] == list(files)
        assert self.status == any(row["outcome"] != "optimal" for row in rows)
        return rows

    def outcomes(self, files, *options, **more):
        return [row["outcome"] for row in self.rows(files, *options, **more)]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
