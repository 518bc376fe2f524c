"""Splitting a line into words, numbers and signs, and telling which of them may change from line to line."""

import re
from collections.abc import Iterable

from hanoi.puzzle.position import PEG_NAMES
from hanoi.reading.vocabulary import KNOWN_NAMES

Tokens = list[str]
# A line's tokens in lower case, with the kind of each value in place of the value itself.
Skeleton = tuple[str, ...]

NUMBER, LETTER, NAME = VALUES = ("<number>", "<letter>", "<name>")
TIME, ARROW, BACK_ARROW = "<time>", "<arrow>", "<back arrow>"

LONGEST_SENTENCE = 60  # tokens

_PATTERNS = {
    TIME: r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d(?:[.,]\d++)?"  # or any fraction, but not the 2.1 of "2.1->3"
    r"|\d++\.\d++(?:[eE][-+]\d++)?+(?! \d\d?(?: \d\d?)?\s*$| ?[-→])",
    NUMBER: r"\d{1,3}(?:,\d{3}){1,3}+(?=[ :.)])|(?:(?<![\w)\]-])-(?=\d++(?!-+>)))?\d++",
    BACK_ARROW: r"<[-=]++(?!>)|←",
    ARROW: r"-++>++|[-=]{1,40}+>++|-++|[→⟶➔➜➝➞➡⇒⟹—–]++>?|>++",
}
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, Chinese characters and Hangul
_LATIN = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ"
_WORDS = (
    f"[{UNSPACED}]",
    r"(?<=[a-z])[ABC]|[ABC](?=to(?![a-z]))|[A-Z]?[a-z]++(?=[ABC])",  # fromAtoC
    f"[{_LATIN}]++",
    rf"[^\W\d_{UNSPACED}a-zA-Z]++",
)
_IGNORED = r"""\0\s,'"`‘’“”"""


class Tokenizer:
    def __init__(self, pegs: str, names: Iterable[str] = ()) -> None:
        self.names = KNOWN_NAMES | set(names)
        unspaced = sorted(filter(is_unspaced, self.names), key=lambda name: (-len(name), name))
        self._token = re.compile("|".join([*_PATTERNS.values(), *unspaced, *_WORDS, f"[^{_IGNORED}]"]))
        self.pegs = pegs
        letters = peg_letters(pegs)
        pairs = {a + b for a in letters for b in letters} - {"to", "on", "of", "it", "no", "da"}
        self._pairs = pairs | {pair.upper() for pair in pairs}
        self._kinds: dict[str, str] = {}

    def split(self, line: str) -> Tokens:
        """Two pegs that are written together, as in AC, are two tokens."""
        tokens = self._token.findall(line)
        if self._pairs.isdisjoint(tokens):
            return tokens
        return [part for token in tokens for part in (token if token in self._pairs else [token])]

    def skeleton(self, tokens: Tokens) -> Skeleton:
        return tuple(
            NUMBER if token.isdecimal() else self._kinds.get(token) or self._kind(token) for token in tokens
        )

    def pattern_for(self, skeleton: Skeleton) -> str:
        """A regular expression that finds where such a sentence ends, much faster than `split` could."""
        values = {
            NUMBER: r"\d++(?:(?:,\d{3}){1,3}+(?=[ :.)]))?",
            LETTER: f"[{peg_letters(self.pegs)}]",
            NAME: f"(?:{'|'.join(sorted(self.names, key=len, reverse=True))})",
            TIME: r"\d[\d:.,-]{0,30}+",
        }
        parts = [values.get(part, part) for part in skeleton if part in values or part.isalpha()]
        return r"(?<!\d)" + r"[\W_]{0,60}+".join(parts) + "(?-i:(?![a-z]))"

    def _kind(self, token: str) -> str:
        word = token.lower()
        if token.isascii() and token.isalpha() and len(token) == 1:
            kind = LETTER
        elif word in self.names:
            kind = NAME
        else:
            kind = next((kind for kind, pattern in _PATTERNS.items() if re.match(pattern, f"{word} ")), word)
        if len(self._kinds) < 10_000:
            self._kinds[token] = kind
        return kind


def peg_letters(pegs: str) -> str:
    """The letters that may name a peg, and one more, so that AD is told that there is no peg D."""
    return (PEG_NAMES[: len(pegs) + 1] + "XYZ").lower()


def is_unspaced(word: str) -> bool:
    """Whether it is in a script where only the list can tell where a word ends."""
    return bool(re.fullmatch(f"[{UNSPACED}]+", word))


def words_of(skeleton: Skeleton) -> set[str]:
    return {part for part in skeleton if part.isalpha()}


def trimmed(tokens: Tokens) -> Tokens:
    """Without the signs at either end: bullets, brackets and full stops."""
    kept = [index for index, token in enumerate(tokens) if token[-1].isalnum()]
    return tokens[kept[0] : kept[-1] + 1] if kept else []
