"""Making the C and C++ compiler ready in the user's cache. `grade` runs it there, and a site copies it."""

import gzip
import io
import json
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from hanoi.languages.c.toolchain import HEADERS, PRECOMPILED, RUNTIME, Toolchain
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.site.file_errors import os_errors_about
from hanoi.site.lock import locked
from hanoi.site.node_host import ask_host, node_host
from hanoi.site.npm import find_npm, find_packages, install_in, pinned_versions
from hanoi.site.places import PACKAGE, SOURCES, Report, cache_folder, digest, integrity
from hanoi.site.scripts import esbuild

MEGABYTES = 37  # of a visitor's download
LISTING = "files.json"

_SOURCES = SOURCES / "compiler"
_PARTS = {"toolchain": "toolchain.js", "llvm": "llvm.wasm", "usr": "usr.tar"}
# The package fetches its own files, but the page's worker has no network. With these we can hand them in.
_MORE_EXPORTS = "\nexport { Environment, WriteStream, directoryFromTree, instantiate, unpackTarFilesystem };"
# Other names for headers that we have.
_ALIASES = {"Windows.h": "windows.h", "pch.h": "stdafx.h", "StdAfx.h": "stdafx.h", "tchar.h": "stdafx.h"}
_ALIASES |= {"iomanip.h": "iostream.h", "process.h": "windows.h", "dos.h": "windows.h"}


@cache
def compiler_address() -> str:
    """Its folder in a site. The name changes with anything that the compiler is made of."""
    own = [
        path for path in sorted(_SOURCES.rglob("*")) if path.is_file() and "node_modules" not in path.parts
    ]
    recipes = [Path(__file__), PACKAGE / "languages" / "c" / "toolchain.py"]
    shim = pinned_versions()["@bjorn3/browser_wasi_shim"].encode()
    return f"assets/compiler-{digest([shim, *(path.read_bytes() for path in [*own, *recipes])])}/"


def compiler_folder(report: Report) -> Path:
    folder = cache_folder() / Path(compiler_address()).name
    with os_errors_about(folder), locked(folder.with_suffix(".lock")):
        if not folder.is_dir():
            # Moved into place only when whole, so that an interrupted run is never mistaken for one.
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                _prepare(Path(scratch), report).rename(folder)
    return folder


def published_folder(report: Report) -> Path:
    """What a site serves of it."""
    return compiler_folder(report) / "site"


def compiler_files(report: Report) -> dict[str, bytes]:
    paths = sorted(published_folder(report).iterdir())
    return {compiler_address() + path.name: path.read_bytes() for path in paths}


def _prepare(scratch: Path, report: Report) -> Path:
    npm = find_npm()
    modules = find_packages(report) if npm else None
    if not (npm and modules):
        raise HanoiError("no-compiler", reason="npm")
    report(Message("cli.preparing-compiler"))
    if reason := install_in(scratch, npm, _SOURCES):
        raise HanoiError("no-compiler", reason=reason)
    package, folder = scratch / "node_modules" / "@yowasp" / "clang" / "gen", scratch / "compiler"
    (folder / "site").mkdir(parents=True)
    _bundle(package / "bundle.js", modules, folder)
    (package / "llvm.core.wasm").rename(folder / "llvm.wasm")
    (package / "llvm-resources.tar").rename(folder / "usr.tar")
    include = _SOURCES / "include"
    headers = {path.relative_to(include).as_posix(): path for path in sorted(include.rglob("*.h"))}
    headers |= {alias: include / name for alias, name in _ALIASES.items()}
    additions = {f"{HEADERS}/{name}": path for name, path in headers.items()}
    _add_to(folder / "usr.tar", additions | {path.name: path for path in sorted(package.glob("*.wasm"))})
    _precompile(folder)
    _publish(folder)
    return folder


def _bundle(clang: Path, modules: Path, folder: Path) -> None:
    clang.write_text(clang.read_text("utf-8") + _MORE_EXPORTS, "utf-8")
    options = (f"--alias:clang={clang}", "--external:node:*", '--define:import.meta.url=""')
    for entry, name, form in (
        ("toolchain.js", "toolchain.js", "--global-name=toolchain"),
        ("node.js", "node.cjs", "--platform=node"),
    ):
        (folder / name).write_text(esbuild(modules, str(_SOURCES / entry), form, *options), "utf-8")


def _add_to(archive: Path, files: dict[str, Path]) -> None:
    with tarfile.open(archive, "a", format=tarfile.USTAR_FORMAT) as tar:
        for name, path in files.items():
            content, entry = path.read_bytes(), tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))


def _precompile(folder: Path) -> None:
    header = f"/usr/{HEADERS}/bits/stdc++.h"
    with node_host(folder, RUNTIME, PRECOMPILED) as host:
        toolchain = Toolchain(lambda request: ask_host(host, request))
        runtime = {"runtime.c": (_SOURCES / "runtime.c").read_text("utf-8")}
        for language, options in (
            ("C", f"-emit-obj runtime.c -o {RUNTIME}"),
            ("C++", f"-emit-pch -fpch-instantiate-templates -fno-pch-timestamp {header} -o {PRECOMPILED}"),
        ):
            if (outcome := toolchain.clang(language, options, runtime)).failed:
                raise HanoiError("no-compiler", reason=outcome.errors[:300])
    _add_to(folder / "usr.tar", {name: folder / name for name in (RUNTIME, PRECOMPILED)})


def _publish(folder: Path) -> None:
    listing = {}
    for part, name in _PARTS.items():
        packed = gzip.compress((folder / name).read_bytes(), 6, mtime=0)
        url = f"{part}-{digest([packed])}.pack"
        (folder / "site" / url).write_bytes(packed)
        listing[part] = {"url": url, "hash": integrity(packed), "bytes": len(packed)}
    (folder / "site" / LISTING).write_text(json.dumps(listing), "utf-8")
