"""Run inside Pyodide by precompile.mjs: writes the standard library and the game as bytecode.

Most of Pyodide's start-up is compiling its standard library. The copy made here holds the modules that it
imports as it starts, those in `ALSO_KEPT`, and whatever they import in turn, less what a page has no use for.
"""

import ast
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType, ModuleType

ALSO_KEPT = (
    # Imported by the game.
    "csv",
    "datetime",
    "random",
    # Codecs are imported by name when first used.
    "encodings.ascii",
    "encodings.cp437",
    "encodings.gb18030",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_8_sig",
    # Imported late, to report an error or a warning, or to await a promise.
    "_ast_unparse",
    "_pyodide._future_helper",
    "pyodide._run_js",
)
_UNUSED_ASYNCIO = (
    "base_events graph locks protocols queues streams subprocess taskgroups threads timeouts transports"
)
# Start-up imports these but never uses them. Each is replaced by the few names that its importers read.
STAND_INS = {
    # A page has no sockets, processes, signals or threads, and Pyodide brings its own event loop.
    **{f"asyncio/{name}.py": "__all__ = ()" for name in _UNUSED_ASYNCIO.split()},
    "asyncio/runners.py": "__all__ = ('run',)\nrun = None",
    "asyncio/unix_events.py": "__all__ = ()\n"
    "from asyncio.events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "concurrent/futures/__init__.py": "FIRST_COMPLETED = 'FIRST_COMPLETED'\n"
    "FIRST_EXCEPTION = 'FIRST_EXCEPTION'\nALL_COMPLETED = 'ALL_COMPLETED'",
    "logging/__init__.py": "DEBUG = 10",
    "signal.py": "",
    "socket.py": "AF_UNSPEC = 0\nAI_PASSIVE = 1",
    "subprocess.py": "PIPE = -1",
    # The game installs no packages. Pyodide only calls `__str__` on these, which a plain string would lose.
    "pyodide/_package_loader.py": "import collections, site\n"
    "SITE_PACKAGES = collections.UserString(site.getsitepackages()[0])\n"
    "DSO_DIR = collections.UserString('/usr/lib')\n"
    "def init_loaded_packages(): pass",
    # Pyodide writes help() text for its C methods as it starts, and nobody reads it here.
    "_pyodide/docstring.py": "def get_cmeth_docstring(method): return ''",
}
# Modules and packages that are imported only by the modules that `STAND_INS` replaces.
LEFT_OUT = (
    *(
        "asyncio.base_subprocess",
        "asyncio.log",
        "asyncio.mixins",
        "asyncio.selector_events",
        "asyncio.sslproto",
    ),
    *(
        "asyncio.staggered",
        "asyncio.trsock",
        "concurrent.futures._base",
        "locale",
        "selectors",
        "ssl",
        "_ssl",
    ),
    *("bz2", "compression", "lzma", "pyodide.common", "shutil", "tempfile", "zipfile"),
)
SHOWN_AS_SOURCE = ("hanoi/solver/textbook.py",)  # in Learn
_UNCHECKED_HASH = b"\x01" + bytes(11)  # the rest of a .pyc header: there is no source to compare with


def compiled(name: str, source: str | bytes | ast.Module) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True, optimize=2)  # no docstrings


def without_hints(source: bytes) -> ast.Module:
    """Parse source and strip its type hints.

    They would compile to code objects of their own, and a NamedTuple would evaluate and check them.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and list(map(ast.unparse, node.bases)) == ["NamedTuple"]:
            _as_plain_namedtuple(node)
    return ast.fix_missing_locations(tree)


def _as_plain_namedtuple(node: ast.ClassDef) -> None:
    fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
    names = [ast.unparse(field.target) for field in fields]
    defaults = ", ".join(ast.unparse(field.value) for field in fields if field.value)
    base = f"__import__('collections').namedtuple({node.name!r}, {names}, defaults=[{defaults}])"
    node.bases = [ast.parse(base, mode="eval").body]
    node.body = [*ast.parse("__slots__ = ()").body, *(line for line in node.body if line not in fields)]


def is_needed(module: ModuleType) -> bool:
    if module.__spec__ is None or module.__spec__.origin == "frozen":  # the interpreter has its own copy
        return False
    return not any(f"{module.__name__}.".startswith(f"{name}.") for name in LEFT_OUT)


def loaded_sources() -> dict[str, tuple[ModuleType, bytes]]:
    """The modules of the standard library that have been imported so far, by path."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None): module for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as archive:
        return {
            name: (module, archive.read(name))
            for name in archive.namelist()
            if (module := loaded.get(f"{library}/{name}"))
        }


def library_code() -> dict[str, CodeType]:
    for name in ALSO_KEPT:
        import_module(name)
    code = {
        name: compiled(name, source)
        for name, (module, source) in loaded_sources().items()
        if is_needed(module)
    }
    code |= {name: compiled("<stand-in>", source) for name, source in STAND_INS.items()}
    code["sitecustomize.py"] = compiled("sitecustomize.py", Path("/job/sitecustomize.py").read_bytes())
    return code


def write_archive(path: str, code: dict[str, CodeType], sources: dict[str, bytes]) -> None:
    files = {f"{name}c": MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(each) for name, each in code.items()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted((files | sources).items()):
            archive.writestr(zipfile.ZipInfo(name), content)


def compile_package(sources: str, target: str) -> None:
    """Copy an archive of our package, with bytecode in place of its Python files."""
    with zipfile.ZipFile(sources) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    code = {name: compiled(name, without_hints(files[name])) for name in files if name.endswith(".py")}
    write_archive(
        target, code, {name: files[name] for name in files if name not in code or name in SHOWN_AS_SOURCE}
    )


def write_worker_archives() -> None:
    """Our package, and as much of the standard library as the worker imports before a program runs."""
    compile_package("/job/worker-sources.zip", "/job/program.zip")
    sys.path.append("/job/program.zip")
    import_module("hanoi.grading.worker")
    # A program may look into these, so they keep their docstrings.
    library = {name: compile(source, name, "exec") for name, (_, source) in loaded_sources().items()}
    write_archive("/job/worker-start.zip", library, {})


def main() -> None:
    write_archive("/job/stdlib.zip", library_code(), {})
    compile_package("/job/sources.zip", "/job/app.zip")
    write_worker_archives()  # last, because it imports more


if __name__ == "__main__":
    main()
