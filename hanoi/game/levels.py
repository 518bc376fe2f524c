"""The levels, by number. `chapters` orders them, and the catalogs have their titles and ideas.

Links and saved stars name a level by its number, so a released level keeps its number and its puzzle.
"""

from typing import NamedTuple

from hanoi.boards import read_any_puzzle
from hanoi.puzzle.puzzle import Puzzle


class Level(NamedTuple):
    number: int
    start: str
    goal: str
    pegs: int
    rules: str
    par: int  # the fewest moves, written down so that listing the levels solves none of them
    variant: str | None = None

    @property
    def puzzle(self) -> Puzzle:
        return read_any_puzzle(self.start, self.goal, self.pegs, self.rules, self.variant)


LEVELS: tuple[Level, ...] = (
    Level(1, "AAA", "CCC", 3, "classic", 7),
    Level(2, "BAAA", "BBBB", 3, "classic", 7),
    Level(3, "CBBB", "AAAA", 3, "classic", 8),
    Level(4, "CAA", "AAA", 3, "classic", 7),
    Level(5, "AAAA", "BBBB", 3, "classic", 15),
    Level(6, "AACC", "BBBB", 3, "classic", 15),
    Level(7, "CABC", "BBBB", 3, "classic", 10),
    Level(8, "AABCBC", "AAAAAA", 3, "classic", 11),
    Level(9, "ACBA", "CCCC", 3, "classic", 15),
    Level(10, "CBAB", "BBBB", 3, "classic", 14),
    Level(11, "ABABA", "CCCCC", 3, "classic", 22),
    Level(12, "BABCA", "AAAAA", 3, "classic", 26),
    Level(13, "AAAA", "BCBC", 3, "classic", 11),
    Level(14, "ACC", "CAA", 3, "classic", 5),
    Level(15, "ACAC", "CACA", 3, "classic", 11),
    Level(16, "BAAB", "ABCC", 3, "classic", 13),
    Level(17, "CBAA", "BCAC", 3, "classic", 14),
    Level(18, "ACCBA", "CABBB", 3, "classic", 26),
    Level(19, "AAA", "BBB", 3, "cyclic", 15),
    Level(20, "AAA", "CCC", 3, "AB,AC,BC,CA", 9),
    Level(21, "BBA", "CCC", 3, "adjacent", 14),
    Level(22, "BCB", "ABC", 3, "cyclic", 11),
    Level(23, "ABA", "CBA", 3, "AB,BA,BC,CA,CB", 12),
    Level(24, "ABCB", "BBCC", 3, "cyclic", 26),
    Level(25, "AAAA", "DDDD", 4, "classic", 9),
    Level(26, "ADDA", "DDDD", 4, "star", 16),
    Level(27, "ABDAC", "DDDDD", 4, "classic", 10),
    Level(28, "CDBA", "DDDD", 4, "adjacent", 18),
    Level(29, "AAAAAA", "DDDDDD", 4, "classic", 17),
    Level(30, "ADADB", "DAAAA", 4, "classic", 10),
    Level(31, "BAC", "ACC", 3, "classic", 4),
    Level(32, "CAB", "ACC", 3, "classic", 6),
    Level(33, "ABCB", "BCCC", 3, "classic", 7),
    Level(34, "BCAC", "CACB", 3, "classic", 9),
    Level(35, "BBCB", "AABC", 3, "classic", 12),
    Level(36, "ABA", "CAA", 3, "AB,BA,BC,CA,CB", 8),
    Level(37, "ADBC", "CBBB", 4, "classic", 5),
    Level(38, "EDAE", "CABB", 5, "star", 10),
    Level(39, "ABAD", "DAAC", 4, "adjacent", 17),
    Level(40, "ABACDA", "CAAABA", 4, "classic", 12),
    Level(41, "AA", "cc", 3, "classic", 4, "magnetic"),
    Level(42, "cb", "Ca", 3, "classic", 5, "magnetic"),
    Level(43, "cBB", "bcc", 3, "classic", 6, "magnetic"),
    Level(44, "ccb", "BcA", 3, "classic", 8, "magnetic"),
    Level(45, "AAA", "ccc", 3, "classic", 11, "magnetic"),
    Level(46, "bAbA", "AcBA", 3, "classic", 13, "magnetic"),
    Level(47, "Aa", "Cc", 3, "classic", 3, "two-colour"),
    Level(48, "AbcC", "CcAa", 3, "classic", 5, "two-colour"),
    Level(49, "cCaA", "aACb", 3, "classic", 7, "two-colour"),
    Level(50, "cCbB", "CbAb", 3, "classic", 8, "two-colour"),
    Level(51, "AbBa", "BaBa", 3, "classic", 10, "two-colour"),
    Level(52, "cCbBBb", "bBCcaA", 3, "classic", 12, "two-colour"),
)
