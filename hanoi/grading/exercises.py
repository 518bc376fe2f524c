"""The exercises, which lead from one move to the whole recursion. Nothing here runs one."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.task import Task
from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.message import Message
from hanoi.text.language import Language


class Exercise(NamedTuple):
    number: int
    task: Task
    has_helper: bool = False  # whether it is given `carry_two`
    c_entry: str = ""  # in C and C++, what takes the place of the task's entry

    def text(self, part: str, language: str = "Python") -> Message:
        """Its "title", its "task", or the "tip" that is shown on request."""
        return _text(self.number, part, language)

    def task_in(self, language: str) -> Task:
        return self.task if language == "Python" else self.task._replace(entry=self.c_entry)

    def reworded(self, diagnosis: Diagnosis, language: str) -> Diagnosis:
        """Where a function is called for the student, tell of that call, and not of an input."""
        finding = diagnosis.finding
        if not self.task.entry:
            return diagnosis
        if finding.kind in ("wrong-step-answer", "no-answer"):
            has_move = finding.kind == "wrong-step-answer" and finding.fields.get("got") != "none"
            kind = "step-wrong" if has_move else "step-no-return" if language == "Python" else "step-no-print"
            finding = finding._replace(kind=kind, fields={**finding.fields, "call": _call(finding.fields)})
        remarks = [
            Message("remark.call", call=_call(each.fields)) if each.key == "remark.input" else each
            for each in diagnosis.remarks
        ]
        return diagnosis._replace(finding=finding, remarks=remarks)


EXERCISES = (
    Exercise(1, Task(sizes=[1], goal="C", is_fixed=True)),
    Exercise(2, Task(sizes=[2], goal="C", is_fixed=True)),
    Exercise(3, Task(sizes=[3], goal="C", is_fixed=True), has_helper=True),
    Exercise(4, Task(goal="C")),
    # 5 discs take 242 moves here: about as many as 8 take by the classic rules.
    Exercise(5, Task(sizes=range(1, 6), goal="C", rules="adjacent")),
    Exercise(
        6,
        Task("step", entry="print(repr(step({n}, {m})))", must_scale=True),
        c_entry="step({n}, {m}, 'A', 'C', 'B');",
    ),
    Exercise(7, Task("count", must_scale=True)),
    Exercise(8, Task("step", must_scale=True)),
)

# By exercise, after the player's own program. Each `{}` is filled from the catalog, with a line of comment.
_PYTHON_STARTERS = (
    "def hanoi(n, source, target, spare):\n    # {}\n    # {}\n    move(source, target)\n",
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

# Here `@` stands for a line of comment, and `$` for what C and C++ write differently.
_C_STARTERS = (
    """\
void hanoi(int n, char source, char target, char spare) {
    @
    @
    move(source, target);
}

int main() {
    hanoi(3, 'A', 'C', 'B');
}
""",
    "int main() {\n    @\n    @\n    move('A', 'B');\n}\n",
    "int main() {\n    @\n    move('A', 'B');\n    @\n    \n}\n",
    "int main() {\n    @\n    @\n    carry_two('A', 'B');\n    @\n    \n}\n",
    """\
void hanoi(int n, char source, char target, char spare) {
    if (n == 0)
        return; @
    @
\x20\x20\x20\x20
    move(source, target);
    @
\x20\x20\x20\x20
}

int main() {
    hanoi(3, 'A', 'C', 'B');
}
""",
    """\
@
void hanoi(int n, char source, char target) {
    if (n == 0)
        return;
    hanoi(n - 1, source, target);
    move(source, 'B');
    @
\x20\x20\x20\x20
}

int main() {
    hanoi(3, 'A', 'C');
}
""",
    """\
typedef unsigned long long big;

@
@
void step(int n, big m, char source, char target, char spare) {
    big middle = 1ULL << (n - 1);
    if (m == middle)
        $print_move
    @
    @
}
""",
    """\
typedef unsigned long long big;

big moves(int n) {
    if (n == 0)
        return 0;
    @
    @
    return 1;
}

int main() {
    int n;
    $read_n
    $print_count
}
""",
    """\
typedef unsigned long long big;

void step(int n, big m, char source, char target, char spare) {
    @
    $print_move
}

int main() {
    int n;
    big m;
    while ($read_n_m) {
        @
        step(n, m, 'A', 'C', 'B');
    }
}
""",
)
_DIALECTS = {
    "C": {
        "headers": "#include <stdio.h>",
        "print_move": r'printf("%c--%c\n", source, target);',
        "print_count": r'printf("%llu\n", moves(n));',
        "read_n": 'scanf("%d", &n);',
        "read_n_m": 'scanf("%d %llu", &n, &m) == 2',
    },
    "C++": {
        "headers": "#include <iostream>\nusing namespace std;",
        "print_move": 'cout << source << "--" << target << endl;',
        "print_count": "cout << moves(n) << endl;",
        "read_n": "cin >> n;",
        "read_n_m": "cin >> n >> m",
    },
}


def starter(number: int, lang: Language, language: str = "Python") -> str:
    """The code that an exercise begins with. It runs, and falls short in a way that shows what is missing."""
    comments = lang.say(_text(number, "comments", language)).split("\n")
    if language == "Python":
        return _PYTHON_STARTERS[number].format(*comments)
    code = re.sub(r"\$(\w+)", lambda name: _DIALECTS[language][name[1]], f"$headers\n\n{_C_STARTERS[number]}")
    return re.sub("@", lambda _: f"// {comments.pop(0)}", code)


def _text(number: int, part: str, language: str) -> Message:
    """A text that quotes Python has a second wording, for C and C++."""
    key = f"exercise.{number}-{part}"
    return Message(f"{key}-c" if language != "Python" and f"{key}-c" in ENGLISH.sentences else key)


def _call(fields: Mapping[str, object]) -> str:
    return f"step({str(fields.get('input')).replace(' ', ', ')})"
