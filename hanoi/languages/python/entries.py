"""The calls to try for a file that only defines functions."""

import ast
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from hanoi.judge.names import is_count_name, part_of, roles_by_name
from hanoi.judge.task import TaskName

_COLLECTORS = ("moves", "steps", "result", "results", "res", "ans", "out", "output", "path", "log", "acc")
# The source, the spare and the target: as letters, as numbers, and as lists.
_PEGS = (("'A'", "'B'", "'C'"), ("1", "2", "3"), ("[*range({n}, 0, -1)]", "[]", "[]"))
_MOST_FUNCTIONS = 3


class Function(NamedTuple):
    node: ast.FunctionDef
    owner: ast.ClassDef | None

    @property
    def parameters(self) -> list[str]:
        """Those that need a value, and one that is named as the count."""
        names, defaults = [each.arg for each in self.node.args.args], len(self.node.args.defaults)
        optional = names[len(names) - defaults :]
        return [n for n in names if n not in ("self", "cls") and (n not in optional or is_count_name(n))]

    def called_with(self, values: dict[str, str]) -> str:
        callee = self.node.name
        if self.owner:
            makers = [Function(node, None) for node in _functions(self.owner) if node.name == "__init__"]
            made = next(_arguments(makers[0].parameters), {}) if makers else {}
            callee = f"{self.owner.name}({_spelt(made)}).{callee}"
        return f"{callee}({_spelt(values)})"


def entries(tree: ast.Module, task: TaskName) -> Iterator[str]:
    functions = [Function(node, None) for node in _functions(tree)]
    for owner in tree.body:
        if isinstance(owner, ast.ClassDef):
            functions += [Function(node, owner) for node in _functions(owner) if node.name[:2] != "__"]
    functions = [function for function in functions if not function.node.name.startswith("test")]
    calls = {function.node.name: _called_in(function.node) for function in functions}
    # A call from the top level or from a main function is the file's own, even if it is never reached.
    own = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    own += [function.node for function in functions if not function.parameters and not function.owner]
    started = set().union(*map(_called_in, own))

    def likelihood(function: Function) -> tuple[bool, bool, int, int]:
        name = function.node.name
        is_outermost = not any(name in names for other, names in calls.items() if other != name)
        return bool(calls[name] & calls.keys()), is_outermost, len(function.parameters), function.node.lineno

    for function in sorted(functions, key=likelihood, reverse=True)[:_MOST_FUNCTIONS]:
        names = function.parameters
        if function.node.name in started or not (names or function.owner):
            return
        if task == "step" and len(names) >= 2:
            given = dict(zip(names, ("{n}", "{m}"), strict=False)) | next(_pegs(names[2:]))
            yield f"__show__({function.called_with(given)})"
        elif task != "step":
            guesses = map(function.called_with, _arguments(names))
            yield from (f"__show__({guess})" if task == "count" else guess for guess in guesses)


def _arguments(names: list[str]) -> Iterator[dict[str, str]]:
    collectors = {name: "__collected__" for name in names if name.lower() in _COLLECTORS}
    names = [name for name in names if name not in collectors]
    counts = list(filter(is_count_name, names))[:1] or [name for name in names if not part_of(name)]
    if len(names) == 3 and not any(
        map(is_count_name, names)
    ):  # The first list tells how many discs there are.
        yield collectors | list(_pegs(names))[2 if roles_by_name(names) else 4]
    guesses = [
        [{count: "{n}"} | pegs | collectors for pegs in _pegs([name for name in names if name != count])]
        for count in counts[:1] + counts[1:][-1:]
    ]
    yield from filter(None, chain(*zip_longest(*guesses)))
    if not names:
        yield collectors


def _pegs(names: list[str]) -> Iterator[dict[str, str]]:
    """Where the names do not tell, the target is the last parameter or the one before it."""
    roles = roles_by_name(names)
    for source, spare, target in _PEGS if names else _PEGS[:1]:
        if roles or len(names) < 3:
            yield dict(zip(filter(None, roles or names), (source, target, spare), strict=False))
        else:
            yield dict(zip(names, (source, spare, target), strict=False))
            yield dict(zip(names, (source, target, spare), strict=False))


def _functions(owner: ast.Module | ast.ClassDef) -> list[ast.FunctionDef]:
    return [node for node in owner.body if isinstance(node, ast.FunctionDef)]


def _called_in(tree: ast.AST) -> set[str]:
    callees = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return {getattr(callee, "id", None) or getattr(callee, "attr", "") for callee in callees}


def _spelt(values: dict[str, str]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())
