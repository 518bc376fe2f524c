"""The ways in which a program may be given its size, the most natural first."""

from collections.abc import Collection, Iterator

from hanoi.judge.names import is_count_name
from hanoi.languages.program import Program, Way

# What a person might type besides the number: the pegs, a count of cases, a choice from a menu, or Enter.
_TYPED = (
    *("{n}\nA\nB\nC\n", "{n}\nA\nC\nB\n", "{n} A B C\n", "{n} A C B\n", "{n}\nA B C\n", "{n}\nA C B\n"),
    *(
        "1\n{n}\n",
        "{n}\n1\n3\n2\n",
        "{n}\n1\n2\n3\n",
        "{n} 1 3 2\n",
        "{n} 1 3\n",
        "A\nB\nC\n{n}\n",
        "A B C\n{n}\n",
    ),
    *("2\n{n}\n", "\n{n}\n", "y\n{n}\n", "{n}\n" + "\n" * 5000),
)
_MOST_NUMBERS = 6


def by_input(program: Program, has_read: bool) -> Iterator[Way]:
    yield from (Way("", arguments) for arguments in program.argument_lists())
    yield from map(Way, _TYPED if has_read else ())


def by_number(program: Program, way: Way, sizes: Collection[int], solver: str | None) -> Iterator[Way]:
    """`sizes` are what the program's own size seems to be. The 1s and 2s of its `solver` are left alone."""

    def unlikeliness(index: int) -> tuple[int, ...]:
        value, line, name, _ = numbers[index]
        return value not in sizes, not is_count_name(name), value < 3, -line

    numbers = program.numbers()
    free = (index for index, number in enumerate(numbers) if number.function != solver or number.value > 2)
    if not (ranked := sorted(free, key=unlikeliness)):
        return
    # The size may be written more than once: for the tower, say, and for the call.
    first, *alike = [index for index in ranked if numbers[index].value == numbers[ranked[0]].value]
    choices = [(first,), *((first, other) for other in alike[:_MOST_NUMBERS]), (first, *alike)]
    choices += [(index,) for index in ranked[1:_MOST_NUMBERS]]
    yield from (way._replace(numbers=choice) for choice in dict.fromkeys(choices))
