"""A linter, run by `make lint`: every message that the source names exists, and is given its fields."""

import ast
import re
import sys

from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.site.places import PACKAGE, STATIC

ERRORS = ("HanoiError", "IllegalMoveError", "LineError")
FILE_NAMES = {"boot.js", "program.py"}  # These only look like keys.
KEYS = {key.partition("_")[0] for key in ENGLISH.sentences}
GROUPS = "|".join({key.partition(".")[0] for key in KEYS if "." in key})


def unknown_keys(path):
    used = set(re.findall(rf"""["']((?:{GROUPS})\.[a-z0-9-]+)["']""", path.read_text("utf-8")))
    return [f"{path}: there is no sentence {key}" for key in sorted(used - KEYS - FILE_NAMES)]


def missing_fields(path):
    for call in ast.walk(ast.parse(path.read_bytes())):
        if not (isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)):
            continue
        name, key = ast.unparse(call.func).rpartition(".")[2], call.args[0].value
        fields = {keyword.arg: 1 for keyword in call.keywords}
        if name in ("Message", "say", *ERRORS) and None not in fields:
            try:
                HanoiError(key, **fields) if name in ERRORS else Message(key, **fields).worded(ENGLISH)
            except KeyError as missing:
                yield f"{path}:{call.lineno}: {key} cannot be worded without {missing}"


if __name__ == "__main__":
    python = sorted(PACKAGE.rglob("*.py"))
    problems = [problem for path in [*python, *STATIC.rglob("*.js")] for problem in unknown_keys(path)]
    problems += [problem for path in python for problem in missing_fields(path)]
    sys.exit("\n".join(problems) or None)
