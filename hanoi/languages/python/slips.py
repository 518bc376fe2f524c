"""Mistakes that Python lets pass, and that a program's moves alone would not explain."""

import ast
import re
from collections.abc import Iterator

from hanoi.judge.finding import Finding, found


def slips_in(tree: ast.Module, lines: list[str]) -> Iterator[Finding]:
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            yield from _guard_inside(function)
            if _recurs(function, function):
                yield from _after_return(function, lines)
                yield from _dropped_moves(function, lines)
    yield from _unfilled_braces(tree)


def _is_own_call(node: ast.AST | None, function: ast.FunctionDef) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("self.") == function.name


def _recurs(node: ast.AST, function: ast.FunctionDef) -> bool:
    return any(_is_own_call(part, function) for part in ast.walk(node))


def _guard_inside(function: ast.FunctionDef) -> Iterator[Finding]:
    for node in function.body:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            yield found("guard-inside", node.lineno, function=function.name)


def _after_return(function: ast.FunctionDef, lines: list[str]) -> Iterator[Finding]:
    """A recursive call that stands after a `return` in the same block."""
    blocks = [getattr(node, part, None) for node in ast.walk(function) for part in ("body", "orelse")]
    for block in (block for block in blocks if isinstance(block, list)):
        for index, node in enumerate(block):
            lost = [rest.lineno for rest in block[index + 1 :] if _recurs(rest, function)]
            if not (isinstance(node, ast.Return) and lost):
                continue
            if isinstance(node.value, ast.Call):
                mended = re.sub(r"return\s*", "", lines[node.lineno - 1], count=1)
                yield found("returns-early", node.lineno, next=block[index + 1].lineno)._replace(
                    mended=mended
                )
            elif block is function.body:
                yield found("always-returns", node.lineno, next=block[index + 1].lineno)._replace(
                    mended="    " + lines[node.lineno - 1]
                )
            else:
                mended = " " * function.body[0].col_offset + lines[lost[0] - 1].lstrip()
                yield found("under-base-case", lost[0], returns=node.lineno)._replace(mended=mended)


def _dropped_moves(function: ast.FunctionDef, lines: list[str]) -> Iterator[Finding]:
    """Calling a generator runs nothing, and a list that a call makes is lost unless its caller keeps it."""
    parts = list(ast.walk(function))
    users = [
        part
        for part in parts
        if isinstance(part, ast.Expr | ast.Yield) and _is_own_call(part.value, function)
    ]
    if not users:
        return
    line = min(part.lineno for part in users)
    made = (part.value for part in function.body + parts if isinstance(part, ast.Return))
    if any(isinstance(part, ast.Yield) for part in parts):
        mended = re.sub(r"^(\s*)(yield\s+)?", r"\1yield from ", lines[line - 1])
        yield found("unused-generator", line)._replace(mended=mended)
    elif any(isinstance(value, ast.List) for value in made):
        yield found("dropped-moves", line)


def _unfilled_braces(tree: ast.Module) -> Iterator[Finding]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "print" and node.args:
            text = node.args[0].value if isinstance(node.args[0], ast.Constant) else None
            if isinstance(text, str) and (braces := re.search(r"\{[^\W\d]\w{0,30}\}", text)):
                yield found("unfilled-braces", node.lineno, text=braces[0])
