"""What programs print besides their moves: prompts, headings, totals and complaints."""

import re

# With piped input, whatever a program prints first lands on the line of its prompt.
_PROMPT = re.compile(
    r"""[^:?>→]{0,80} (?: enter | input | many | number\ of | 输入 | [层个]数 | 数量
          | (?<![0-9]\ ) (?: dis[ck]s | disques | discos | dischi | scheiben | дисков ) )
        [^:?>→]{0,80} [:?]
      | [^:?>→0-9]{8,80} (?<!dis[ck]\ ) \?(?=\s*\w)
      | n\ ?[=:]
      | 请输入 [^\W!-~]{0,20}? (?: [层个]数 | 数量 | 数目 )""",
    re.VERBOSE | re.IGNORECASE,
)
_TOTAL = re.compile(r"(?<=\w)[ .]?(?:total|一?共|总)[^>→到]{0,30}$", re.IGNORECASE)
_COUNT = re.compile(r"(?:total|共|总)\D{0,30}\d+\D{0,10}$", re.IGNORECASE)
_SEVERAL_DISCS = re.compile(
    r"""\b (?: dis[ck]s | rings | plates | disques | discos | dischi | scheiben | дисков | диски | all ) \b
        (?!\ ?[0-9]+\ from)
      | \b tower\ (?: from | of | is | has ) \b
      | (?<![第0-9]) (?<!第\ ) (?<!第\ \ ) (?!1\ ?个) [0-9]++\ ?[个层]
      | (?<!第) [二两三四五六七八九十n][个层] | 所有 | 全部""",
    re.VERBOSE | re.IGNORECASE,
)
_HEADING = re.compile(
    r"""\b (?: steps | moves(?!\ from) | process | time | call\w* | enter\w* | return\w* | exit\w* | toh ) \b
      | hanoi | solv | solution | total | goal(?=:|\ is) | task | success | complete | recurs | initial\ state
      | :\s*$ | ^\W?n\W?\ ?[=:]
      | [汉漢河][诺諾内] | 总 | 共 | 调用 | 递归 | 的(?:移动)?(?:步骤|过程)""",
    re.VERBOSE | re.IGNORECASE,
)
_STACK = re.compile(r"^(?:peg |rod |tower )?[a-z] ?[:=] ?[\[0-9]|\[ ?\]", re.IGNORECASE)
# A move that the program refused, or a value that it failed to print.
_GARBLED = re.compile(
    r"invalid|illegal|error|\bcan.?no?t\b|不能|错误|\b(?:none|null|nil|nan|undefined)\b"
    r"|%[dcs]|\{(?-i:[a-z]?)\}|\ufffd",
    re.IGNORECASE,
)


def without_prompt_or_total(line: str) -> str:
    if prompt := _PROMPT.match(line):
        line = line[prompt.end() :]
    total = _TOTAL.search(line, max(len(line) - 40, 0))
    return line[: total.start()] if total and not is_heading(line[: total.start()]) else line


def ends_in_total(text: str) -> bool:
    return bool(_COUNT.search(text[-60:]))


def speaks_of_several_discs(text: str) -> bool:
    return bool(_SEVERAL_DISCS.search(text))


def is_heading(text: str) -> bool:
    """Such as "Move 3 disks from A to C" or "Solution for A to C", however like a move it looks."""
    return speaks_of_several_discs(text) or bool(_HEADING.search(text))


def shows_a_stack(line: str) -> bool:
    return bool(_STACK.search(line))


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))
