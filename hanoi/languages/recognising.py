"""Telling a program's source from what a program printed, and one language from another."""

import re

LANGUAGE_OF_SUFFIX = {".c": "C", ".cpp": "C++", ".cc": "C++", ".cxx": "C++", ".java": "Java"}
LANGUAGE_OF_SUFFIX |= dict.fromkeys((".js", ".mjs", ".cjs"), "JavaScript") | {".py": "Python"}

# The first that matches names the language. Each is something that no list of moves holds.
_SIGNS = {
    "C++": r"^ *#\s*include\s*<(bits/|\w+>)|^ *using namespace\b|\bstd::|\bcout\s*<<|\bvector<",
    "C": r"^ *#\s*include\b|^ *(static\s+)?(void|int)\s+\w+\s*\((?s:.*)\b(printf|puts|putchar)\s*\("
    r"|^(void|int)\s+\w+\s*\([^()]*\b(int|char)\s+\w+[^()]*\)\s*\{",
    "Java": r"\bSystem\.out\.print|^ *import java|\bpublic\s+static\s+void\s+main\b",
    "JavaScript": r"\bconsole\.log\s*\(|^ *function\s+\w+\s*\(.*\)\s*\{",
    "another": r"^ *(package \w+|using System|(pub )?fn \w+|func? \w+|procedure \w+|<\?php)|\);\s*\}",
    "Python": r"^ *((def|class|for|while|if)\s.*:|(from \S+ )?import \w)|\b(print|input|carry_two)\s*\("
    r"|^ *def \w+\s*\(|^move\(|^\w+ *= *(lambda|\w+\()",
}
_ENOUGH = 20_000  # characters


def language_of(text: str) -> str | None:
    """None for text that is no program."""
    lines = "\n".join(re.sub(r"^\s+", " ", line[:300]) for line in text[:_ENOUGH].splitlines())
    found = [name for name, signs in _SIGNS.items() if re.search(signs, lines, re.MULTILINE)]
    is_python = re.search(r"^ *def \w+\(.*:", lines, re.MULTILINE) and "Python" in found
    return "Python" if is_python else next(iter(found), None)
