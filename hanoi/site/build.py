"""Writing the static site."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.site.challenges import challenges
from hanoi.site.code_tab import code_tab
from hanoi.site.compiler import compiler_files
from hanoi.site.file_errors import os_errors_about
from hanoi.site.folder import check_folder, recorded, write_folder
from hanoi.site.index_page import finished_html
from hanoi.site.licences import licences_text
from hanoi.site.lock import locked
from hanoi.site.npm import MANIFESTS, find_packages
from hanoi.site.places import PACKAGE, SOURCES, STATIC, Report, cache_folder, digest, integrity
from hanoi.site.runtime import cdn_runtime, local_runtime
from hanoi.site.scripts import bundled_scripts, unbundled_scripts
from hanoi.site.translations import translations


def build_site(folder: Path, report: Report) -> None:
    with os_errors_about(folder):
        check_folder(folder)  # before the slow part
        modules = find_packages(report)
        compiler = _compiler_if_it_installs(report) if modules else {}
        write_folder(folder, _site_files(modules, report, has_compiler=bool(compiler)) | compiler)


@contextmanager
def cached_site(report: Report) -> Iterator[Path]:
    """Yield a built site in the user's cache, locked against other runs.

    It is rebuilt if the sources changed. It names the compiler but lacks it: the server adds that when asked.
    """
    modules = find_packages(report)
    with os_errors_about(cache_folder()), _unused_folder() as folder:
        stamp = f".built-{_sources_version()}-{date.today().year}-{'local' if modules else 'cdn'}"
        if stamp not in (names := recorded(folder)) or not all((folder / name).is_file() for name in names):
            shutil.rmtree(folder, ignore_errors=True)
            write_folder(folder, _site_files(modules, report, has_compiler=bool(modules)) | {stamp: b""})
        yield folder


def _compiler_if_it_installs(report: Report) -> dict[str, bytes]:
    try:
        return compiler_files(report)
    except HanoiError as error:
        report(error.message)
        return {}


@contextmanager
def _unused_folder() -> Iterator[Path]:
    """Lock and yield the first of this installation's cache folders that no other run is using."""
    for number in count(1):
        folder = cache_folder() / f"site-{digest([bytes(PACKAGE)])}-{number}"
        with locked(folder.with_suffix(".lock"), wait=False) as held:
            if held:
                yield folder
                return


def _sources_version() -> str:
    """A hash that changes when any file that the build reads is edited or renamed."""
    paths = [SOURCES / name for name in ("index.html", "LICENSE", *MANIFESTS)]
    paths += [*STATIC.rglob("*"), *PACKAGE.rglob("*"), *(SOURCES / "compiler").rglob("*")]
    files = sorted({path for path in paths if path.is_file() and "__pycache__" not in path.parts})
    return digest(part for path in files for part in (bytes(path), path.read_bytes()))


def _site_files(modules: Path | None, report: Report, *, has_compiler: bool) -> dict[str, bytes]:
    report(Message("cli.building"))
    licences = licences_text(modules)
    scripts = bundled_scripts(modules) if modules else unbundled_scripts()
    with os_errors_about(tempfile.gettempdir()):  # where Node compiles
        runtime = local_runtime(modules, report) if modules else cdn_runtime()
    code = code_tab(runtime, scripts, has_compiler=has_compiler)
    languages, puzzles = translations(), challenges(date.today().year)
    files = {"index.html": finished_html(runtime, scripts, code, languages, puzzles.listing).encode()}
    files |= runtime.files | scripts.files
    for path in [STATIC / "manifest.webmanifest", *sorted((STATIC / "icons").iterdir())]:
        files[path.relative_to(STATIC).as_posix()] = path.read_bytes()
    files["licenses.txt"] = licences
    extras = {
        "code": code.files,
        **{name: own | scripts.language_files.get(name, {}) for name, own in languages.files.items()},
    }
    lists = {"files": _hashes(files), "extras": {name: _hashes(group) for name, group in extras.items()}}
    for group in extras.values():
        files |= group
    service_worker = f"const BUILD = {json.dumps(lists)};\n{scripts.service_worker}"
    return files | puzzles.files | {"sw.js": service_worker.encode(), ".nojekyll": b""}


def _hashes(files: dict[str, bytes]) -> dict[str, str]:
    return {name: integrity(content) for name, content in files.items()}
