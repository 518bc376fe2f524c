"""What the name of a parameter or a variable says about its part in the puzzle."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_COUNT = re.compile(r"^(n|k|h|count|height|size|levels?)$|dis[ck]s?|^n_|^num|plates|rings|盘|层|数")
_PARTS = {
    "source": "source src from fro frm fr fromm start begin beg origin orig origen "
    "origem initial init s f 起 源",
    "target": "target tgt tar to dest destination destino dst des end goal final finish d t 目 终",
    "spare": "spare aux auxiliary auxilliary auxiliar helper help temp tmp via using with buffer buf "
    "mid middle other inter intermediate through by extra transit 辅 中 借",
}


class Roles(NamedTuple):
    """The parameters that hold the pegs. A function may work out its spare peg instead."""

    source: str
    target: str
    spare: str | None = None


def is_count_name(name: str) -> bool:
    return bool(_COUNT.search(name.lower()))


@lru_cache(maxsize=256)
def part_of(name: str) -> str | None:
    """Gives "source", "target" or "spare" for a name such as from_peg, toPole or 辅助柱."""
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|[^\x00-\x7f]", name)}
    return next((part for part, known in _PARTS.items() if words & set(known.split())), None)


def unlikeliness_as_count(name: str) -> tuple[bool, bool]:
    """A sort key. A name for a count comes first, and a name for a peg last."""
    return not is_count_name(name), bool(part_of(name))


def roles_by_name(pegs: Iterable[str]) -> Roles | None:
    """Two names that tell are enough: the third peg has the part that is left."""
    parts = {name: part_of(name) for name in pegs}
    named = {part: name for name, part in parts.items() if part}
    unnamed = [name for name, part in parts.items() if not part]
    if len(named) < 2 or len(named) + len(unnamed) != len(parts):
        return None
    named |= zip((part for part in _PARTS if part not in named), unnamed, strict=False)
    return Roles(**named) if {"source", "target"} <= named.keys() else None
