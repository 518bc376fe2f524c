"""The commands and their options."""

import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from itertools import pairwise, takewhile
from typing import Any, NoReturn

from hanoi import __version__
from hanoi.boards import VARIANTS
from hanoi.cli import commands
from hanoi.cli.check import check
from hanoi.cli.draw import draw
from hanoi.cli.formats import FORMATS
from hanoi.cli.grade import grade
from hanoi.cli.step import step
from hanoi.cli.streams import write
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import RULES_DISCS
from hanoi.text.language import Language

Command = Callable[[Namespace, Language], int]

DEFAULT_PORT = 26464  # fixed, because a browser keeps saved games by port

_COMMANDS: dict[str, tuple[Command, str]] = {
    "play": (commands.play, "build the game if needed, serve it and open it in a browser"),
    "build": (commands.build, "write the static site into a folder"),
    "solve": (commands.solve, "print a shortest solution"),
    "step": (step, "print the m-th move; with no arguments, for each `n m` line of stdin"),
    "position": (commands.position, "print the position after m moves"),
    "draw": (draw, "draw the position after m moves as SVG; with no m, the solution, animated"),
    "hint": (commands.hint, "print the best next move, and the reason for it"),
    "check": (check, "judge a list of moves from a file or stdin"),
    "grade": (grade, "run a class's programs and judge each; they have your rights, unless --sandbox"),
}
_START_HELP = "a number of discs on A, or a position such as CBB or '| 2 1 | 3'"
_RULES_HELP = (
    "classic (the default), cyclic (each peg to the next), adjacent (to a neighbour), "
    "star (to or from B), or the allowed moves, such as AB,BC,CA. "
    "Beyond 3 pegs, all but classic take at most "
    + ", ".join(f"{discs} discs on {pegs} pegs" for pegs, discs in RULES_DISCS.items())
)
_STEP_HELP = "a step, such as 4, 1e6 or 2^63"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise HanoiError("usage", reason=" ".join(message.split())[:200], command=self.prog)

    def _print_message(self, message: str, file: Any = None) -> None:
        """Print the help or the version through `write`, which handles a closed pipe."""
        write([message.encode()])


def language_in(words: list[str]) -> str:
    """The value of `--lang`, read first so that an error in the other arguments can use that language."""
    words = list(takewhile(lambda word: word != "--", words))
    flat = [part for word in words for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    return next((value for flag, value in reversed(list(pairwise(flat))) if flag == "--lang"), "en")


def parse(words: list[str]) -> tuple[Command, Namespace]:
    name = next((word for word in words if word in _COMMANDS), None)
    if name is None or words[0] in ("-h", "--help"):
        _overview().parse_args(words or ["--help"])
        raise AssertionError("the overview only prints help or refuses")
    rest = list(words)
    rest.remove(name)
    return _COMMANDS[name][0], _parse_options(_parser_for(name), rest)


def _parse_options(parser: ArgumentParser, words: list[str]) -> Namespace:
    # argparse would take -2^3, or a name after `--`, for an option. A space in front hides it meanwhile.
    end = words.index("--") if "--" in words else len(words)
    given = [f" {word}" if re.match(r"-[0-9]", word) else word for word in words[:end]]
    given += [f" {word}" if word.startswith("-") else word for word in words[end + 1 :]]
    typed = dict(zip(given, words[:end] + words[end + 1 :], strict=True))
    # Not subparsers, which cannot take an option between two optional arguments.
    options = parser.parse_intermixed_args(given)

    def as_typed(value: Any) -> Any:
        return [typed[word] for word in value] if isinstance(value, list) else typed.get(value, value)

    return Namespace(**{name: as_typed(value) for name, value in vars(options).items()})


def _overview() -> ArgumentParser:
    listing = "\n".join(f"  {name:10}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = _Parser(
        prog="hanoi",
        description="The Tower of Hanoi: play it, solve it, check a solution.",
        epilog=f"commands:\n{listing}\n\n`hanoi COMMAND --help` gives a command's options.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"hanoi {__version__}")
    parser.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help="one of those below")
    return parser


def _parser_for(name: str) -> ArgumentParser:
    parser = _Parser(prog=f"hanoi {name}", description=_COMMANDS[name][1], allow_abbrev=False)
    add = parser.add_argument
    if name == "play":
        add("--port", type=int, default=DEFAULT_PORT, metavar="N", help="default %(default)s; 0 for any")
        add("--no-open", action="store_true", help="do not open a browser")
    elif name == "build":
        add("folder", metavar="DIR", help="a new or empty folder, or one that an earlier build made")
    elif name == "grade":
        add(
            "files",
            nargs="+",
            metavar="PATH",
            help="a class's zip or folder, for a row a student; or files, for a row each. "
            "Python, C, C++, Java and JavaScript are run; another file is read as printed moves",
        )
        add(
            "--task",
            choices=("moves", "count", "step"),
            default="moves",
            help="what was set (default: moves)",
        )
        add("--discs", metavar="1-8", help="the size, or the range of sizes, to try (default: 1-8)")
        add("--command", metavar="'CMD {}'", help="runs another language: {} is the file, and n is on stdin")
        add("--goal", type=str.upper, choices=("B", "C"), help="where the tower must end (default: either)")
        add("--time-limit", default="10", metavar="SECONDS", help="for each process (default: 10)")
        add("--sandbox", action="store_true", help="keep programs from your files and network; needs Node")
        add("--format", choices=("text", "json", "csv", "html"), help="default: by -o's suffix, or else text")
        add("-o", "--output", default="-", metavar="FILE", help="write the rows there, in UTF-8")
    else:
        add("start", nargs="?" if name in ("solve", "step") else None, help=_START_HELP)
        add("--goal", help="a peg or a position (default: a tower on the last peg)")
        add("--pegs", default="3", metavar="N", help="3 to 26 (default: 3)")
        add("--rules", default="classic", help=_RULES_HELP)
        add("--variant", metavar="NAME", help=f"{' or '.join(VARIANTS)}; for the second, START counts pairs")
    if name == "solve":
        add("--format", choices=FORMATS, default="text", help="default: text")
    elif name in ("step", "position"):
        add("m", nargs="?" if name == "step" else None, help=_STEP_HELP)
    elif name == "draw":
        add("m", nargs="?", help=_STEP_HELP)
        add("-o", "--output", default="-", metavar="FILE", help="where to write it (default: stdout)")
    elif name == "hint":
        add("--all", action="store_true", help="do not fold a long chain of goals")
    elif name == "check":
        add("file", nargs="?", default="-", help="the list of moves (default: stdin)")
        add("--form", help="read it as json, csv, words, pairs, triples or positions")
        add("--format", choices=("text", "json"), default="text", help="default: text")
        add("-o", "--output", default="-", metavar="FILE", help="write the result there, in UTF-8")
        add("--strict", action="store_true", help="exit with 1 also for extra moves or a wrong count")
        add("--first-peg", type=int, choices=(0, 1), help="the number that stands for peg A")
        add("--leading", choices=("disc", "step"), help="what a bare number before the pegs means")
    add("--lang", help="en or zh; `play` and `draw` also take es pt fr de ja ko ru vi (default: en)")
    return parser
