"""The forms that a list of moves can take. Each reads one line at a time.

A form gives a line's moves, no moves for a line that is something else, or raises `UnreadableError` for a
line that looks like a move but is not one of this form.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.game.movelist.tokens import Tokens, plain, tokenize


class UnreadableError(Exception):
    pass


class Entry(NamedTuple):
    """A move as it was written. `leading` is a number that could be either its disc or its step."""

    source: str
    target: str
    disc: str = ""
    leading: str = ""


# "Move 3 disks from A to C" and "Solution for A to C:" are headings, however like a move they look.
_HEADING = re.compile(
    r"(?<![0-9])(?!1\s)[0-9]++\s(?:dis[ck]|ring|plate)s|(?<![第0-9])(?<!第\s)(?!1\s?个)[0-9]++\s?[个层]"
    r"|\bn\s?=|hanoi|solv|solution|total|goal|[汉漢河][诺諾内]|总|共|:$"
)
_PROMPT = re.compile(r"[^:?]{0,80}(?:enter|input|many|number of|输入)[^:?]{0,80}[:?]")
_LABEL = re.compile(r"[^\W\d][^:>→0-9]{2,40}:")
_ANY_MOVE = re.compile(r"LW*[TX]|[TX]L|NW*[TX]N|F[LN]W*T|FW+T|[LN][TX]$|^(?:N[.:]?)?(?:P+|LL+)$|^NN$")
_COLUMNS = {
    "source": ("source", "from", "src", "start", "origin", "从", "起点", "起始", "源"),
    "target": ("target", "to", "dest", "destination", "dst", "end", "到", "终点", "目标"),
    "disc": ("disc", "disk", "圆盘", "盘子", "盘"),
}
_COLUMN_OF = {name: column for column, names in _COLUMNS.items() for name in names}
_PEG_WORD = re.compile(r"[\s_-]*(?:peg|rod|tower|pole|柱子?)[\s_-]*")
_VALUE = re.compile(r"[a-z]|[0-9]+")


class Form:
    def __init__(self, pegs: str) -> None:
        self.pegs = pegs

    def read(self, line: str) -> list[Entry]:
        line = plain(line)
        if (prompt := _PROMPT.match(line)) and (entries := self._moves(line[prompt.end() :].strip())):
            return entries  # with piped input, a program's first move lands on the line of its prompt
        is_heading = _HEADING.search(line)
        if not is_heading and (entries := self._moves(line)):
            return entries
        if label := _LABEL.match(line):
            entries = self._moves(line[label.end() :].strip())
            if len(entries) > (1 if is_heading else 0):
                return entries
        if not is_heading and self.looks_like_move(line):
            raise UnreadableError
        return []

    def looks_like_move(self, line: str) -> bool:
        tokens = tokenize(line, self.pegs)
        if "(" in tokens.kinds and "L" not in tokens.kinds and "T" not in tokens.kinds:
            return False  # the stacks, printed between moves
        return bool(_ANY_MOVE.search(tokens.without("()").kinds))

    def _moves(self, line: str) -> list[Entry]:
        raise NotImplementedError


class Json(Form):
    """Objects with named fields: one a line, or an array of them."""

    _OBJECT = re.compile(r"\{[^{}]*+\}")
    _FIELD = re.compile(r"""(?<!\w)(\w++)["']?\s*+[:=]\s*+["']?([^"',}\s]*+)""")

    def looks_like_move(self, line: str) -> bool:
        names = {_column(name) for name, _ in self._FIELD.findall(line)} if "{" in line else set()
        return bool(names & {"source", "target"}) or super().looks_like_move(line)

    def _moves(self, line: str) -> list[Entry]:
        entries = []
        for found in self._OBJECT.finditer(line):
            entry = _entry({_column(name): value for name, value in self._FIELD.findall(found[0])})
            if entry is None:
                return []
            entries.append(entry)
        return entries if line.rfind("{") < line.rfind("}") else []


class Csv(Form):
    """Rows under a header that names the columns."""

    def __init__(self, pegs: str) -> None:
        super().__init__(pegs)
        self._separator = ""
        self._columns: list[str] = []

    def read(self, line: str) -> list[Entry]:
        line = plain(line)
        if self._separator:
            row = dict(zip(self._columns, self._cells(line, self._separator), strict=False))
            if entry := _entry(row):
                return [entry]
            values = [value for value in row.values() if _VALUE.fullmatch(value)]
            if len(values) > 1 or (len(row) > 1 and _VALUE.fullmatch(row.get("source", ""))):
                raise UnreadableError
        elif self._read_header(line):
            return []
        if not _HEADING.search(line) and self.looks_like_move(line):
            raise UnreadableError
        return []

    def _read_header(self, line: str) -> bool:
        for separator in ",;\t| ":
            columns = [_column(cell) for cell in self._cells(line[:500], separator)]
            if {"source", "target"} <= set(columns) and not re.search(r"[0-9]|\b[a-c]\b", line[:500]):
                self._separator, self._columns = separator, columns
                return True
        return False

    @staticmethod
    def _cells(line: str, separator: str) -> list[str]:
        return [cell.strip(" \t\"'") for cell in line.split(None if separator == " " else separator)]


class Words(Form):
    """Arrows and sentences: `A->C`, `Move disk 1 from rod A to rod C`, `第1个圆盘从 A 移动到 C`."""

    _MOVE = re.compile(
        r"""(?: SN:? | NS:? | N\. | N[:.]?(?=D|N[:FDL]|S) )?
        (?: D(?P<disc>N)D? | (?P<disc2>N)D | (?P<disc3>N)(?=F) | (?P<leading>N)(?=:|[LN]T) | D )? :?
        F?(?P<source>[LN]) (?:D(?P<disc4>N)|(?P<disc5>N)D|D|T(?P<disc7>N)(?=TL))?
        T+ (?P<target>[LN])
        (?: D(?P<disc6>N)$ )?""",
        re.VERBOSE,
    )
    # "Move 1 disk" counts discs, and does not name one.
    _ONE_DISC = re.compile(r"(?<![第0-9])(?<!第 )1\s?个|mov(?:e|ing) 1 dis[ck]")

    def _moves(self, line: str) -> list[Entry]:
        tokens = tokenize(line, self.pegs).without("WP()")
        names_disc = not self._ONE_DISC.search(line)
        entries = []
        for move in _tile(self._MOVE, tokens):
            disc = next((text for name, text in move.items() if names_disc and name.startswith("disc")), "")
            entries.append(Entry(move["source"], move["target"], disc, move.get("leading", "")))
        return entries


class Bare(Form):
    """Nothing but pegs and numbers."""

    _MOVE: re.Pattern[str]

    def looks_like_move(self, line: str) -> bool:
        kinds, texts = tokenize(line, self.pegs).without("()")
        if any(kind in "WP" and set(text) <= set(self.pegs) for kind, text in zip(kinds, texts, strict=True)):
            return True
        if "W" not in kinds and re.search("[LNP]", kinds):
            return not (line.isdigit() or kinds in ("NS", "SN"))  # a count, or a heading for a step
        return bool(re.search("NN|LL", kinds)) or super().looks_like_move(line)

    def _moves(self, line: str) -> list[Entry]:
        tokens = tokenize(line, self.pegs)
        # Brackets round each move settle how many values it has. The outer ones, round the list, say nothing.
        if re.fullmatch(r"\((?:P+|[LN]{5,})\)", tokens.kinds):
            tokens = tokens.without("()")
        return [
            Entry(move["pair"][0], move["pair"][1], leading=move.get("leading", ""))
            if "pair" in move
            else Entry(move["source"], move["target"], move.get("disc", ""), move.get("leading", ""))
            for move in _tile(self._MOVE, tokens)
        ]


class Pairs(Bare):
    """`AC`, `A C`, `1 3`, `(1, 3)`."""

    _MOVE = re.compile(
        r"""(?: SN:? | NS:? | N\. | (?P<leading>N)(?::|(?=P)) )?
        (?P<open>\(+)? (?: (?P<pair>P) | (?=LL|NN)(?P<source>.)(?P<target>.) ) (?(open)\)) \)*""",
        re.VERBOSE,
    )


class Triples(Bare):
    """`1 A C`, `1 1 3`, `[1, 0, 2]`: a number, then the two pegs."""

    _MOVE = re.compile(
        r"""(?: SN:? | NS:? | N[.:] | N(?=NLL|NNN$)(?<=^N) )?
        (?: \(+N?(?P<disc>N)(?=..\)) | (?P<leading>N) ) (?=LL|NN)(?P<source>.)(?P<target>.) \)*""",
        re.VERBOSE,
    )


# The order in which the forms are tried.
FORMS: dict[str, type[Form]] = {"json": Json, "csv": Csv, "words": Words, "pairs": Pairs, "triples": Triples}


def _tile(move: re.Pattern[str], tokens: Tokens) -> list[dict[str, str]]:
    """The text of each named group of each move, if moves make up the whole line; otherwise nothing."""
    moves = list(_matches(move, tokens.kinds))
    if not moves or moves[-1].end() < len(tokens.kinds.rstrip(".")):
        return []
    return [
        {name: tokens.texts[m.start(name)] for name, kind in m.groupdict().items() if kind} for m in moves
    ]


def _matches(move: re.Pattern[str], kinds: str) -> Iterator[re.Match[str]]:
    start = 0
    while found := move.match(kinds, start):
        yield found
        start = found.end()


def _column(name: str) -> str:
    return _COLUMN_OF.get(_PEG_WORD.sub("", name[:40]), "")


def _entry(fields: dict[str, str]) -> Entry | None:
    source, target, disc = fields.get("source", ""), fields.get("target", ""), fields.get("disc", "")
    if _VALUE.fullmatch(source) and _VALUE.fullmatch(target) and re.fullmatch("[0-9]*", disc):
        return Entry(source.upper(), target.upper(), disc)
    return None
