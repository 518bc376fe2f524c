"""The calls to try for a file that has no main."""

import re
from collections.abc import Iterator, Sequence

from hanoi.judge.names import roles_by_name, unlikeliness_as_count
from hanoi.judge.task import TaskName
from hanoi.languages.c.source import Function, Source, name_in

_MOST_FUNCTIONS = 2
_WHOLE_NUMBER = r"[^*&\[]*\b(int|long|short|unsigned|size_t|u?int\d+_t|ll)\b[^*&\[<>]*$"
# How the source, the spare and the target are written, by the type of the parameter.
_PEGS = {
    r"(std::)?vector\s*<\s*int\s*>\s*&": ("hanoi_pegs[0]", "hanoi_pegs[1]", "hanoi_pegs[2]"),
    r".*(\bchar\b.*[*\[]|\bstring\b[^*]*$)": ('(char *)"A"', '(char *)"B"', '(char *)"C"'),
    r".*\bchar\b[^&]*$": ("'A'", "'B'", "'C'"),
    _WHOLE_NUMBER: ("1", "2", "3"),
}
_VECTORS = "std::vector<int> hanoi_pegs[3]; for (int disc = {n}; disc; disc--) hanoi_pegs[0].push_back(disc);"


def entries(source: Source, task: TaskName) -> Iterator[str]:
    """Each is C statements, with `{n}` and `{m}` to fill."""
    calls = {function.name: source.calls_in(function) for function in source.functions}

    def likelihood(function: Function) -> tuple[bool, bool, int]:
        is_outermost = not any(
            function.name in names for name, names in calls.items() if name != function.name
        )
        return bool(calls[function.name] & calls.keys()), is_outermost, len(function.parameters)

    callable_ = [each for each in source.functions if each.returns and _is_public(each, source)]
    for function in sorted(callable_, key=likelihood, reverse=True)[:_MOST_FUNCTIONS]:
        owner = source.owner_of(function)
        for arguments in _arguments([each for each in function.parameters if "=" not in each], task):
            call = f"{f'{owner}().' if owner else ''}{function.name}({', '.join(arguments)})"
            if task != "moves" and re.match(_WHOLE_NUMBER, function.returns):
                call = f'__builtin_printf("%llu\\n", (unsigned long long){call})'
            yield _VECTORS * ("hanoi_pegs" in call) + f"{call};"


def _is_public(function: Function, source: Source) -> bool:
    labels = re.findall(r"\b(class|struct|public|private|protected)\b", source.code[: function.start])
    is_hidden = source.owner_of(function) and labels[-1] not in ("struct", "public")
    return not is_hidden and not function.returns.endswith("::")


def _arguments(parameters: Sequence[str], task: TaskName) -> Iterator[list[str]]:
    numbers = [each for each in parameters if re.match(_WHOLE_NUMBER, each)]
    numbers.sort(key=lambda each: unlikeliness_as_count(name_in(each)))
    given = dict(zip(numbers, ("{n}", "{m}") if task == "step" else ("{n}",), strict=False))
    pegs = [each for each in parameters if each not in given]
    forms = [next((form for kind, form in _PEGS.items() if re.match(kind, each)), ()) for each in pegs]
    if not all(forms) or len(pegs) not in (0, 2, 3) or (task == "step" and len(given) < 2):
        return
    if roles := roles_by_name(map(name_in, pegs)):
        orders = [tuple((roles.source, roles.spare, roles.target).index(name_in(each)) for each in pegs)]
    else:
        orders = [(0, 1, 2), (0, 2, 1)] if len(pegs) == 3 else [(0, 2)]
    for order in orders:
        values = given | {each: form[at] for each, form, at in zip(pegs, forms, order, strict=False)}
        yield [values[each] for each in parameters]
