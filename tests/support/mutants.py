"""The textbook programs, every one-line change to them, and a judge that shares no code with `hanoi`."""

from itertools import permutations, product
from typing import NamedTuple

from tests.support.oracle import textbook

TELLING = ("n", "source", "target", "spare")
MEANINGLESS = ("q", "u", "w", "z")
PARTS = "nstv"  # the count, the source, the target and the spare


class Textbook(NamedTuple):
    """Each call or move is a count and then the parts that it names, in the order s, t, v."""

    names: tuple
    order: str  # of the parameters
    base: int
    is_called: bool
    lines: tuple

    def source(self):
        name = dict(zip(PARTS, self.names, strict=True))
        text = [
            f"def hanoi({', '.join(name[part] for part in self.order)}):",
            f"    if {name['n']} == {self.base}:",
        ]
        statements = []
        for kind, count, pegs in self.lines:
            count = count if kind == "first" else count.replace("n", name["n"])
            values = [repr(peg) if peg.isupper() else name[peg] for peg in pegs]
            if kind == "move":
                statements.append(f'print("Move disc", {count}, "from", {values[0]}, "to", {values[1]})')
            else:
                given = dict(zip(PARTS, [count, *values], strict=True))
                statements.append(f"hanoi({', '.join(given[part] for part in self.order)})")
        text += [f"        {statement}" for statement in statements[: self.base]] + ["        return"]
        text += [f"    {statement}" for statement in statements[self.base : self.base + 3]]
        return "\n".join(text + statements[self.base + 3 :]) + "\n"

    def changes(self):
        """Each program that differs in one line's pegs or count, with that line's number."""
        for index, (kind, count, pegs) in enumerate(self.lines):
            counts = {"call": ["n", "n - 2", "n + 1", "1"], "move": ["n + 1"], "first": []}[kind]
            choices = map("".join, product("ABC" if kind == "first" else "stv", repeat=len(pegs)))
            lines = [(kind, count, other) for other in choices if other != pegs]
            for line in lines + [(kind, other, pegs) for other in counts if other != count]:
                changed = self._replace(lines=(*self.lines[:index], line, *self.lines[index + 1 :]))
                yield index + (3 if index < self.base else 4), changed

    def is_right(self):
        return all(self._is_right_for(discs) for discs in range(1, 6))

    def _is_right_for(self, discs):
        moves = []

        def record(_move, disc, _from, source, _to, target):
            moves.append((disc, source, target))
            if len(moves) > 100:
                raise RecursionError

        namespace = {"print": record, "input": lambda: discs}
        try:
            exec(self.source(), namespace)
            if not self.is_called:
                given = dict(zip(PARTS, (discs, "A", "C", "B"), strict=True))
                namespace["hanoi"](*(given[part] for part in self.order))
        except RecursionError:
            return False
        return any(moves == list(textbook(discs, *pegs)) for pegs in permutations("ABC"))

    def is_mended_on(self, line):
        """Whether a change to this line alone gives a right program, which makes it as good to blame."""
        return any(number == line and changed.is_right() for number, changed in self.changes())


def textbooks():
    body = [("call", "n - 1", "svt"), ("move", "n", "st"), ("call", "n - 1", "vts")]
    orders = ["n" + "".join(order) for order in permutations("stv")] + ["stvn"]
    for names, order, base, is_called in product((TELLING, MEANINGLESS), orders, (0, 1), (True, False)):
        lines = [("move", "1", "st")] * base + body + [("first", "int(input())", "ACB")] * is_called
        if is_called or order in ("nsvt", "stvn"):
            yield Textbook(names, order, base, is_called, tuple(lines))
