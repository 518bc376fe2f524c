"""The rules of a board, in words."""

from hanoi.puzzle.message import Message
from hanoi.puzzle.position import PEG_NAMES
from hanoi.puzzle.rules import Rules


def rules_message(rules: Rules, pegs: int) -> Message:
    kind, names, allowed = rules.name_on(pegs) or "custom", PEG_NAMES[:pegs], rules.allowed_on(pegs)
    barred = [(a, b) for a in names for b in names if a != b and a + b not in allowed]
    if kind == "cyclic":
        return Message("rules.cyclic", moves=" → ".join(names + "A"))
    if kind != "custom":
        return Message(f"rules.{kind}")
    if len(barred) == 1:
        return Message("rules.one-barred", source=barred[0][0], target=barred[0][1])
    two_way = [pair for pair in allowed if pair[::-1] in allowed]
    listed = [
        ("↔" if pair in two_way else "→").join(pair)
        for pair in allowed
        if pair not in two_way or pair[0] < pair[1]
    ]
    return Message("rules.custom", moves=", ".join(listed))
