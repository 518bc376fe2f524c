"""A C or C++ file as a `Program`. It is compiled once for all sizes, which it is given as it runs."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from hanoi.judge.finding import Finding, found
from hanoi.judge.task import TASK_NAMES, TaskName
from hanoi.judge.trace import Trace
from hanoi.languages.c.building import Build, Unbuilt, build, languages_to_try
from hanoi.languages.c.complaints import slips_in
from hanoi.languages.c.entries import entries
from hanoi.languages.c.source import Source
from hanoi.languages.c.toolchain import Toolchain
from hanoi.languages.c.tracing import trace_of
from hanoi.languages.program import MOST_DEPTH, Number, Way, most_characters

_STEPS, _STEPS_A_MOVE = 3_000_000, 2_000
_CALLS, _CALLS_A_MOVE = 6_000, 100  # Later ones are made, but not recorded.
# The indexes for `hanoi_value`. The source's numbers follow.
_DISCS, _STEP, _ENTRY, _NUMBERS = range(4)


class CProgram:
    def __init__(
        self, source: str, *, language: str, toolchain: Toolchain, on_run: Callable[[int], object] = int
    ) -> None:
        """`on_run` is told the size of each run, and 0 before compiling."""
        self.source, self._source = source, Source(source)
        self._languages, self._toolchain, self._on_run = languages_to_try(source, language), toolchain, on_run
        self._calls = list(dict.fromkeys(call for task in TASK_NAMES for call in self.entries(task)))

    def run(self, way: Way, discs: int, step: int = 0, *, moves: int = 0) -> Trace:
        if way.entry and way.entry not in self._calls:  # An exercise names it, before anything is compiled.
            self._calls = [way.entry]
        made = self._resizable if way.numbers else self._as_written
        if isinstance(made, Unbuilt):
            return Trace([], made.ending, made.finding)
        self._on_run(discs)
        numbers = (discs if at in way.numbers else each.value for at, each in enumerate(self.numbers()))
        entry = self._calls.index(way.entry) if way.entry else -1
        recorded = self._toolchain.do(
            "run",
            name=made.name,
            functions=made.functions,
            typed=way.typed.format(n=discs, m=step).splitlines(keepends=True),
            words=[word.format(n=discs, m=step) for word in way.arguments],
            values=list(map(str, [discs, step, entry, *numbers])),
            limits={
                "steps": _STEPS + _STEPS_A_MOVE * moves,
                "calls": (_CALLS + _CALLS_A_MOVE * moves) if moves else _CALLS // 10,
                "characters": most_characters(moves),
                "depth": MOST_DEPTH,
            },
        )
        trace = trace_of(recorded, self._source)
        if moves and recorded["is_cut"] and trace.ending == "finished":
            return trace._replace(ending="steps", failure=found("too-much-work"))
        return trace

    def numbers(self) -> Sequence[Number]:
        return list(self._source.numbers.values())

    def argument_lists(self) -> Iterator[tuple[str, ...]]:
        if re.search(r"(?s)main\s*\([^,()]*,[^()]*?(\w+)[\s\[\]]*\).*\b\1\s*\[\s*1", self._source.code):
            yield from (("{n}",), ("{n}", "A", "B", "C"), ("{n}", "A", "C", "B"))

    def entries(self, task: TaskName) -> Iterator[str]:
        return iter(()) if self._has_main else entries(self._source, task)

    def warnings(self) -> Sequence[Finding]:
        made = self._as_written
        return list(slips_in(made.warnings, self._source)) if isinstance(made, Build) else []

    @cached_property
    def _has_main(self) -> bool:
        return bool(re.search(r"\b(_t)?main\s*\(", self._source.code))

    @cached_property
    def _as_written(self) -> Build | Unbuilt:
        return self._build(self.source, self._languages)

    @cached_property
    def _resizable(self) -> Build | Unbuilt:
        """A build whose numbers can be changed for each run, except those that must be constants."""
        if isinstance(plain := self._as_written, Unbuilt):
            return plain
        fixed: set[int] = set()
        for _ in range(2):
            places = enumerate(self._source.numbers.items(), _NUMBERS)
            edits = {
                place: f"((int)hanoi_value({at}))" for at, (place, each) in places if each.line not in fixed
            }
            made = self._build(self._source.edited(edits), [plain.language]) if edits else plain
            if isinstance(made, Build):
                return made
            words = {word for line in made.lines for word in re.findall(r"\w+", self._source.line(line))}
            fixed |= made.lines | {each.line for each in self.numbers() if each.name in words}
        return plain

    def _build(self, text: str, languages: list[str]) -> Build | Unbuilt:
        self._on_run(0)
        cases = "".join(
            f"if (hanoi_value({_ENTRY}) == {at}) {{{{ {call} }}}}" for at, call in enumerate(self._calls)
        )
        main = f"int main() {{{{ {cases} }}}}".format(n=f"hanoi_value({_DISCS})", m=f"hanoi_value({_STEP})")
        if self._has_main and self._calls:  # The exercise's call takes the place of the program's own main.
            uses = re.finditer(r"\bmain(?=\s*\()", (source := Source(text)).code)
            text = source.edited({use.span(): "unused_main" for use in uses})
        return build(self._toolchain, text, languages, "" if self._has_main and not self._calls else main)
