"""The few changes that are made to a program before it runs. Every line keeps its number."""

import __future__

import ast
import warnings
from collections.abc import Collection, Iterator
from types import CodeType

from hanoi.languages.joining import part_at, parts_of, stem_of
from hanoi.languages.program import Number
from hanoi.languages.python.pegs import FILE

# The names by which rewritten code reaches the judge. A class does not mangle names like these.
DISCS, MADE, LIST, GUARD = "__discs__", "__made__", "__list__", "__guard__"

_TAKES = ("pop", "popleft", "remove", "get", "get_nowait")
_PUTS = ("append", "appendleft", "insert", "extend", "put", "put_nowait")
_RECORDS = (ast.Tuple, ast.List, ast.Dict, ast.JoinedStr, ast.BinOp, ast.Call)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, FILE)


def compiled(source: str, resized: Collection[int] = ()) -> dict[str, CodeType]:
    """The code of each of its files, by the name of its module. `resized` are indexes into `numbers_in`.

    Annotations are not evaluated, since contest sites import names such as `List` for their users.
    """
    tree = parse(source)
    chosen = (
        {node for index, (node, _) in enumerate(numbers_in(tree)) if index in resized} if resized else set()
    )
    tree = ast.fix_missing_locations(_Rewriter(chosen).visit(tree))
    parts, flags = parts_of(source), __future__.annotations.compiler_flag
    modules = {}
    for part in parts:
        body = ast.Module([node for node in tree.body if part_at(parts, node.lineno) is part], [])
        with warnings.catch_warnings(action="ignore"):
            code = compile(body, FILE, "exec", flags, dont_inherit=True)
        modules["__main__" if part is parts[-1] else stem_of(part.name)] = code
    return modules


def numbers_in(node: ast.AST, name: str = "", function: str = "") -> Iterator[tuple[ast.expr, Number]]:
    """Each positive whole number, and each tower that is written out."""
    if isinstance(node, ast.Constant) and type(node.value) is int and node.value > 0:
        yield node, Number(node.value, node.lineno, name, function)
    elif isinstance(node, ast.List) and _tower_ends(node):
        yield node, Number(len(node.elts), node.lineno, "discs", function)
    else:
        function = node.name if isinstance(node, ast.FunctionDef) else function
        if isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target).rpartition(
                "."
            )[2]
        elif isinstance(node, ast.keyword | ast.stmt):
            name = getattr(node, "arg", None) or ""
        for child in ast.iter_child_nodes(node):
            yield from numbers_in(child, name, function)


def changing_lines(tree: ast.Module) -> dict[int, bool]:
    """The lines that may change a list, and whether they assign. Empty if none takes from a list."""
    lines: dict[int, bool] = {}
    takes = False
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and node.attr in (*_TAKES, *_PUTS):
            lines.setdefault(node.lineno, False)
            takes |= node.attr in _TAKES
        elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
            lines[node.lineno] = takes = True
        elif isinstance(node, ast.Assign | ast.AugAssign):
            kinds = {type(part) for part in ast.walk(node.value)}
            lines |= {node.lineno: True} if kinds & {ast.Slice, ast.List} else {}
            takes |= ast.Slice in kinds
    return lines if takes else {}


def pauses(tree: ast.Module) -> set[int]:
    """The lines whose `input()` is never looked at."""
    nodes = list(ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    return {
        node.lineno
        for node in nodes
        if isinstance(node, ast.Expr | ast.Assign)
        and getattr(getattr(node.value, "func", None), "id", "") == "input"
        and all(isinstance(each, ast.Name) and each.id not in used for each in getattr(node, "targets", ()))
    }


def _tower_ends(node: ast.List) -> str | None:
    """The arguments of the `range` that gives a list such as [3, 2, 1] or [0, 1, 2] at any height."""
    items = [getattr(item, "value", None) for item in node.elts]
    for low in (0, 1):
        rising = list(range(low, low + len(items)))
        if len(items) > 1 and items in (rising, rising[::-1]):
            return f"{low}, {DISCS} + {low}" if items == rising else f"{DISCS} + {low - 1}, {low - 1}, -1"
    return None


class _Rewriter(ast.NodeTransformer):
    def __init__(self, resized: set[ast.expr]) -> None:
        self._resized = resized

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.copy_location(ast.Name(DISCS, ast.Load()), node) if node in self._resized else node

    def visit_List(self, node: ast.List) -> ast.AST:
        if node in self._resized:
            tower = ast.parse(f"[*range({_tower_ends(node)})]", mode="eval").body
            for part in ast.walk(tower):
                ast.copy_location(part, node)
            return tower
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and len(node.elts) == 1 and isinstance(node.elts[0], _RECORDS):
            node.elts = [_through(MADE, node.elts[0])]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        is_append = isinstance(node.func, ast.Attribute) and node.func.attr == "append"
        if (
            is_append
            and isinstance(node.func, ast.Attribute)
            and [isinstance(a, ast.Starred) for a in node.args] == [False]
        ):
            node.func.value, node.args = _through(LIST, node.func.value), [_through(MADE, node.args[0])]
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        """Python 3.11 does not trace a loop on one line, unless it calls something."""
        return self._guarded(node, node.body if node.body[0].lineno == node.lineno else [])

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """No `except` or `finally` may swallow a stop."""
        return self._guarded(node, node.finalbody, *(handler.body for handler in node.handlers))

    def _guarded(self, node: ast.AST, *blocks: list[ast.stmt]) -> ast.AST:
        self.generic_visit(node)
        for block in filter(None, blocks):
            guard = ast.Expr(ast.Call(ast.Name(GUARD, ast.Load()), [], []))
            block.insert(0, ast.copy_location(guard, block[0]))
        return node


def _through(function: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [value], []), value)
