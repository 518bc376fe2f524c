"""The files that start Python, under names that change only when their content does."""

import gzip
import json
import re
from pathlib import Path
from typing import NamedTuple

from hanoi.site.archives import make_archives, zipped
from hanoi.site.npm import CDN, pinned_versions
from hanoi.site.places import Report, hashed_file, hashed_folder, page_modules, worker_modules


class Runtime(NamedTuple):
    files: dict[str, bytes]  # to be written into the site
    pyscript: str  # the folder of each, with its last slash
    pyodide: str
    stdlib: str
    app: str
    scripts: list[str]  # every module that start-up imports
    worker_files: dict[str, bytes]  # to be written too, but fetched only to run a program
    whole_stdlib: str
    program: str
    host: str = ""


def local_runtime(modules: Path, report: Report) -> Runtime:
    dist = modules / "@pyscript" / "core" / "dist"
    chunks = [dist / "core.js", *sorted(dist.glob("core-*.js")), *sorted(dist.glob("error-*.js"))]
    pyscript, pyscript_files = hashed_folder("pyscript", {chunk.name: chunk.read_bytes() for chunk in chunks})

    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    contents = {name: (modules / "pyodide" / name).read_bytes() for name in names}
    lock = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())
    contents["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()  # the game installs none
    pyodide, pyodide_files = hashed_folder("pyodide", contents)

    archives = make_archives(modules, report)
    (app, app_file), (stdlib, stdlib_file) = _packed("app", archives.app), _packed("stdlib", archives.stdlib)
    files = pyscript_files | pyodide_files | {app: app_file, stdlib: stdlib_file}
    scripts = [name for name in files if re.search(r"\.m?js$", name)]
    program, program_file = _packed("program", archives.program)
    whole_stdlib, stdlib_zip = hashed_file("library", ".zip", archives.whole_stdlib)
    worker_files = {program: program_file, whole_stdlib: stdlib_zip}
    return Runtime(files, pyscript, pyodide, stdlib, app, scripts, worker_files, whole_stdlib, program)


def cdn_runtime() -> Runtime:
    versions = pinned_versions()
    pyscript = f"{CDN}/npm/@pyscript/core@{versions['@pyscript/core']}/dist/"
    pyodide = f"{CDN}/npm/pyodide@{versions['pyodide']}/"
    app, archive = _packed("app", zipped(page_modules()))
    scripts = [f"{pyscript}core.js", f"{pyodide}pyodide.mjs", f"{pyodide}pyodide.asm.mjs"]
    stdlib = f"{pyodide}python_stdlib.zip"
    program, program_file = _packed("program", zipped(worker_modules()))
    worker_files = {program: program_file}
    return Runtime(
        {app: archive}, pyscript, pyodide, stdlib, app, scripts, worker_files, stdlib, program, CDN
    )


def _packed(name: str, archive: bytes) -> tuple[str, bytes]:
    """Gzip a whole archive for boot.js to unpack. It is smaller than a compressed zip, and imports faster."""
    # Not named .gz, which some servers would unpack on the way.
    return hashed_file(name, ".pack", gzip.compress(archive, mtime=0))
