"""The exercises, which lead from one move to the whole recursion. Nothing here runs one."""

from typing import NamedTuple

from hanoi.judge.task import Task
from hanoi.puzzle.message import Message
from hanoi.text.language import Language


class Exercise(NamedTuple):
    number: int
    task: Task
    has_helper: bool = False  # whether it is given `carry_two`

    def text(self, part: str) -> Message:
        """Its "title", its "task", or the "tip" that is shown on request."""
        return Message(f"exercise.{self.number}-{part}")


EXERCISES = (
    Exercise(1, Task(sizes=[1], goal="C", is_fixed=True)),
    Exercise(2, Task(sizes=[2], goal="C", is_fixed=True)),
    Exercise(3, Task(sizes=[3], goal="C", is_fixed=True), has_helper=True),
    Exercise(4, Task(goal="C")),
    # 5 discs take 242 moves here: about as many as 8 take by the classic rules.
    Exercise(5, Task(sizes=range(1, 6), goal="C", rules="adjacent")),
    Exercise(6, Task("step", entry="print(repr(step({n}, {m})))", must_scale=True)),
    Exercise(7, Task("count", must_scale=True)),
    Exercise(8, Task("step", must_scale=True)),
)

# Each `{}` is filled from the catalog, with a line of the exercise's comments.
_STARTERS = (
    '# {}\n# {}\nmove("A", "B")\n',
    '# {}\nmove("A", "B")\n# {}\n',
    '# {}\n# {}\ncarry_two("A", "B")\n# {}\n',
    """\
def hanoi(n, source, target, spare):
    if n == 0:
        return  # {}
    # {}
\x20\x20\x20\x20
    move(source, target)
    # {}
\x20\x20\x20\x20

hanoi(3, "A", "C", "B")
""",
    """\
# {}
def hanoi(n, source, target):
    if n == 0:
        return
    hanoi(n - 1, source, target)
    move(source, "B")
    # {}


hanoi(3, "A", "C")
""",
    """\
# {}
# {}
def step(n, m, source="A",
         target="C", spare="B"):
    middle = 2 ** (n - 1)
    if m == middle:
        return source, target
    # {}
    # {}
""",
    """\
def count(n):
    if n == 0:
        return 0
    # {}
    # {}
    return 1


print(count(int(input())))
""",
    """\
import sys


def step(n, m, a="A", b="B", c="C"):
    # {}
    return a + "--" + c


for line in sys.stdin:
    n, m = map(int, line.split())
    # {}
    print(step(n, m))
""",
)


def starter(number: int, lang: Language) -> str:
    """The code that an exercise begins with. It runs, and falls short in a way that shows what is missing."""
    return _STARTERS[number - 1].format(*lang.say(f"exercise.{number}-comments").split("\n"))
