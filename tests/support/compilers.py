"""Installing what `grade`'s tests run, if it is missing. Run as a module by `make test`."""

import os
import platform
import shutil
import subprocess
import sys

from hanoi.site.compiler import compiler_folder
from hanoi.text.language import language

PACKAGES = {"gcc": "build-essential", "javac": "default-jdk-headless"}


def can_use_apt():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return is_root and sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def apt_install(*packages):
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True)


if __name__ == "__main__":
    if missing := [tool for tool in PACKAGES if not shutil.which(tool)]:
        if not can_use_apt():
            sys.exit(f"The tests need {' and '.join(missing)} on PATH.")
        apt_install(*map(PACKAGES.get, missing))
    compiler_folder(lambda message: print(language("en").say(message)))
