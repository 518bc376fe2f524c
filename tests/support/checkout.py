"""A copy of the project's sources, which a test may edit and then build."""

import shutil
import subprocess
import sys

from hanoi.site.places import SOURCES


class Checkout:
    def __init__(self, folder, *, with_packages=True):
        self.folder = folder
        for name in ("hanoi", "static", "compiler"):
            shutil.copytree(SOURCES / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("index.html", "package.json", "package-lock.json", "LICENSE"):
            shutil.copy(SOURCES / name, folder)
        if with_packages:
            (folder / "node_modules").symlink_to(SOURCES / "node_modules")

    def edit(self, name, old, new):
        path = self.folder / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    def start(self, *arguments):
        """Start this copy's `hanoi` command."""
        command = [sys.executable, "-m", "hanoi", *arguments]
        return subprocess.Popen(command, cwd=self.folder, stdout=-1, stderr=-1, encoding="utf-8")

    def run(self, *arguments):
        """The exit status of this copy's `hanoi` command, and all that it printed."""
        with self.start(*arguments) as process:
            printed = "".join(process.communicate())
        return process.returncode, printed

    def build(self):
        status, printed = self.run("build", "site")
        assert status == 0, printed
        return self.folder / "site"


def build_with_edit(path, old, new):
    """A function that builds the site in a folder, from a copy of the project with this one edit."""

    def build(folder):
        checkout = Checkout(folder)
        checkout.edit(path, old, new)
        checkout.build()

    return build
