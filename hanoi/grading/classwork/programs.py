"""Source files, and which of them belong together as one program."""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property

from hanoi.grading.classwork.files import File
from hanoi.grading.classwork.names import is_personal, own_name
from hanoi.grading.classwork.submission import ANOTHER, HEADERS, OTHER_SOURCES, suffix_of
from hanoi.languages.c.source import Source
from hanoi.languages.joining import joined, stem_of
from hanoi.languages.python.files import source_in, source_in_notebook
from hanoi.languages.recognising import LANGUAGE_OF_SUFFIX, language_of
from hanoi.puzzle.limits import PROGRAM_CHARACTERS
from hanoi.puzzle.message import quote

LIKELY = 2  # a `likeness_to_hanoi` that other homework seldom has

_CODE = re.compile(r"[;{]\s*$|=[^>=]|\w\(", re.MULTILINE)  # enough, in a file that is named as a source
_INCLUDE = r'(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
_IMPORTS = {
    "Python": r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w., \t]*)",
    "JavaScript": r"""(?:require\s*\(|from)\s*["']\.[./]*([\w/-]+)""",
}
_HANOI = re.compile(r"(?i)hann?oi|hanio|tower|汉诺|漢諾|河内")
_ITS_WORDS = re.compile(r"(?i)\b(dis[ck]s?|pegs?)\b|盘|[\"'] ?-+> ?[\"'%{]")
# A function with three parameters or more that is called twice soon after.
_RECURSION = re.compile(r"\b(\w+) ?\([^(),]{1,40},[^(),]{1,40},(?:[\s\S]{0,400}?\b\1 ?\([^(),]{1,40},){2}")


class SourceFile:
    """Making one raises HanoiError if the file is no text."""

    def __init__(self, file: File) -> None:
        self.path, self.name = file.path, own_name(file.name)
        self.suffix, self.stem = suffix_of(self.name), stem_of(self.name)
        read = source_in_notebook if self.suffix == ".ipynb" else source_in
        self.text = re.sub(r"\r\n?", "\n", read(file.read()))

    @cached_property
    def language(self) -> str:
        """Its suffix tells, or else its text. Empty for printed moves and other plain text."""
        if self.suffix in (".py", ".ipynb"):
            return "Python"
        by_text = language_of(self.text) or ""
        if self.suffix in HEADERS or LANGUAGE_OF_SUFFIX.get(self.suffix) == "C":
            named = "C++" if by_text == "C++" else "C"
        else:
            named = ANOTHER if self.suffix in OTHER_SOURCES else LANGUAGE_OF_SUFFIX.get(self.suffix, "")
        return named if named and (by_text or _CODE.search(self.text)) else by_text

    @cached_property
    def likeness_to_hanoi(self) -> int:
        beginning = self.text[:PROGRAM_CHARACTERS]
        is_named = 2 * bool(_HANOI.search(self.name)) + 2 * bool(_HANOI.search(beginning))
        return min(is_named, 3) + bool(_RECURSION.search(beginning)) + bool(_ITS_WORDS.search(beginning))

    @cached_property
    def is_test(self) -> bool:
        is_named = re.search(r"(?i)(?<![a-z])tests?(?![a-z])", self.stem) and self.wanted_stems
        uses_a_framework = re.search(r"(?m)^(import|from) (unit|py)test|^def test", self.text)
        return self.language == "Python" and bool(is_named or uses_a_framework)

    @cached_property
    def wanted_stems(self) -> set[str]:
        """Of the files that it asks for by name."""
        if self._is_c:
            return {stem for stem, _ in self._included}
        if self.language == "Java":
            return set(re.findall(r"\w+", self._c_like.code)) - {self.stem}
        imports = re.findall(_IMPORTS[self.language], self.text) if self.language in _IMPORTS else []
        return set(re.findall(r"[\w-]+", str(imports))) - sys.stdlib_module_names

    def uses(self, other: "SourceFile") -> bool:
        if other is self or not (self.language == other.language or (self._is_c and other._is_c)):
            return False
        if not self._is_c:
            is_rival = self.language == "Java" and self._has_main and other._has_main
            return other.stem in self.wanted_stems and other.suffix != ".ipynb" and not is_rival
        if (other.stem, other.suffix) in self._included:
            return True
        is_library = other.suffix not in HEADERS and not other._has_main and self.suffix not in HEADERS
        return is_library and bool((self._called - self._defined) & other._defined)

    @property
    def _is_c(self) -> bool:
        return self.language in ("C", "C++")

    @cached_property
    def _included(self) -> set[tuple[str, str]]:
        return {(stem_of(name), suffix_of(name)) for name in re.findall(_INCLUDE, self.text)}

    @cached_property
    def _c_like(self) -> Source:
        return Source(self.text[:PROGRAM_CHARACTERS])

    @cached_property
    def _defined(self) -> set[str]:
        return {function.name for function in self._c_like.functions}

    @cached_property
    def _called(self) -> set[str]:
        return set(re.findall(r"\b(\w+)\s*\(", self._c_like.code))

    @cached_property
    def _has_main(self) -> bool:
        return bool(re.search(r"\bmain\s*\(", self._c_like.code))


class ProgramFiles:
    """A file that starts a program, and those that it needs."""

    def __init__(self, main: SourceFile, others: Sequence[SourceFile]) -> None:
        self.main, needed = main, [main]
        # Of two files with one name, the nearer is taken.
        others = sorted(others, key=lambda each: _folder(each) != _folder(main))
        for file in needed:
            for other in filter(file.uses, others):
                if (other.stem, other.suffix) not in [(each.stem, each.suffix) for each in needed]:
                    needed.append(other)
        self.files = _in_order_of_need(needed)

    @property
    def language(self) -> str:
        return "C++" if any(file.language == "C++" for file in self.files) else self.main.language

    @property
    def likeness_to_hanoi(self) -> int:
        return max(file.likeness_to_hanoi for file in self.files)

    @property
    def source(self) -> str:
        stems = {file.stem for file in self.files}

        def without_own_headers(text: str) -> str:
            return re.sub(_INCLUDE, lambda line: "// " * (stem_of(line[1]) in stems) + line[0], text)

        if len(self.files) == 1:
            return self.main.text
        return joined(
            {quote(file.name): without_own_headers(file.text) for file in self.files}, self.language
        )


def programs_among(files: Sequence[SourceFile]) -> list[ProgramFiles]:
    """One for each file that no other needs. What a test or a side project imports is a program too."""
    sources = [file for file in files if file.language]
    needed = {
        other
        for file in sources
        if not file.is_test
        for other in sources
        if file.uses(other) and not (is_personal(file.stem) and "__main__" in other.text)
    }
    mains = [file for file in sources if file not in needed and file.suffix not in HEADERS]
    return [ProgramFiles(main, sources) for main in mains or sources[:1]]


def _in_order_of_need(files: Iterable[SourceFile]) -> list[SourceFile]:
    """Headers first, each after those that it includes. The first of `files` comes last."""
    main, *others = files
    ordered: list[SourceFile] = []

    def add(file: SourceFile) -> None:
        if file in others:
            others.remove(file)
            for other in [*filter(file.uses, others)]:
                add(other)
            ordered.append(file)

    for file in sorted(others, key=lambda each: each.suffix not in HEADERS):
        add(file)
    return [*ordered, main]


def _folder(file: SourceFile) -> str:
    return file.path.rpartition("/")[0]
