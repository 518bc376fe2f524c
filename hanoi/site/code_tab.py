"""The files of the Code tab's editor and worker, which a page fetches only when it first needs them."""

from typing import NamedTuple

from hanoi.site.compiler import MEGABYTES, compiler_address
from hanoi.site.places import hashed_file, integrity
from hanoi.site.runtime import Runtime
from hanoi.site.scripts import Scripts, policy_hash


class CodeTab(NamedTuple):
    files: dict[str, bytes]  # to be written into the site
    addresses: dict[str, object]  # what static/code/code.js needs to find them


def code_tab(runtime: Runtime, scripts: Scripts, *, has_compiler: bool) -> CodeTab:
    frame, frame_file = hashed_file("frame", ".txt", _frame_html(scripts.frame).encode())
    worker, worker_file = hashed_file("worker", ".js", scripts.worker.encode())
    files = scripts.code_files | runtime.worker_files | {frame: frame_file, worker: worker_file}
    parts = {
        "frame": frame,
        "worker": worker,
        "wasm": runtime.pyodide + "pyodide.asm.wasm",
        "loader": runtime.pyodide + "pyodide.mjs",
        "glue": runtime.pyodide + "pyodide.asm.mjs",
        "lock": runtime.pyodide + "pyodide-lock.json",
        "stdlib": runtime.whole_stdlib,
        "program": runtime.program,
    }
    own = runtime.files | files
    sandbox = {
        name: {"url": url, "hash": integrity(own[url]) if url in own else ""} for name, url in parts.items()
    }
    compiler = {"folder": compiler_address(), "megabytes": MEGABYTES} if has_compiler else None
    return CodeTab(files, {**scripts.code_modules, "sandbox": sandbox, "compiler": compiler})


def _frame_html(script: str) -> str:
    """The page of the sandboxed frame. It is published as .txt, so that no browser opens it as a page."""
    policy = f"default-src 'none'; script-src {policy_hash(script)} 'unsafe-eval'; worker-src blob:"
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"<!doctype html>{meta}<script>{script}</script>"
