"""What stands on a peg, in words, for someone who cannot see it."""

from hanoi.boards.variant import discs_on
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Position
from hanoi.text.language import Language

_MOST_READ_OUT = 10


def disc_names(position: Position, peg: str, lang: Language) -> list[str]:
    """From the bottom up, such as "3", or "3 north up"."""
    return [
        lang.say(f"{position.variant}.disc-{colour}", disc=size) if colour else str(size)
        for _, size, colour in discs_on(position, peg)
    ]


def stack_in_words(position: Position, peg: str, lang: Language) -> str:
    return (", " if position.variant else " ").join(disc_names(position, peg, lang))


def peg_message(position: Position, peg: str, lang: Language, *, is_goal: bool) -> Message:
    names = disc_names(position, peg, lang)
    if not names:
        contents = Message("peg.empty", peg=peg)
    elif len(names) > _MOST_READ_OUT:
        contents = Message("peg.many", peg=peg, count=len(names), top=names[-1])
    else:
        contents = Message("peg.discs", peg=peg, count=len(names), discs=", ".join(names))
    return Message("peg.goal", peg=contents) if is_goal else contents
