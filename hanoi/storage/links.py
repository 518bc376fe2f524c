"""A puzzle as the fragment of a link: `#discs=5&goal=B`."""

import re
from typing import NamedTuple

from hanoi.boards import VARIANTS, is_usual, read_any_puzzle
from hanoi.game.challenge import Challenge, Kind
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import (
    EXERCISE_COUNT,
    LEGEND_STAGES,
    LEVEL_COUNT,
    MAX_DIGITS,
    MIN_PEGS,
    PAGE_DISCS,
    PAGE_PEGS,
)
from hanoi.puzzle.message import quote
from hanoi.puzzle.notation import Goal, Start
from hanoi.puzzle.numbers import read_number
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules
from hanoi.solver.solve import check_solvable, solves_every_position
from hanoi.storage.code_links import LONGEST_CODE, Source, read_code

DEFAULT_DISCS = 3
_PUZZLE_FIELDS = ("discs", "start", "goal", "pegs", "rules", "variant")
_CHALLENGES: tuple[Kind, ...] = ("level", "daily", "legend", "practice")
_OPTION_VALUES = {"embed": ("1", "0"), "aids": ("off", "on")}
_CODE_FIELDS = ("exercise", "code", "language", "class")
_FIELDS = (*_PUZZLE_FIELDS, "step", "lang", *_CODE_FIELDS, *_CHALLENGES, *_OPTION_VALUES, "home")
_MAX_LENGTH = 2 * MAX_DIGITS
_CODE = re.compile(r"(?:^#?|&)code=([^&]*)", re.IGNORECASE)
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")


class Link(NamedTuple):
    puzzle: Puzzle | None = None
    step: int | None = None
    lang: str | None = None
    exercise: int | None = None  # opens the Code tab; 0 is the player's own program
    challenge: Challenge | None = None
    home: bool = False
    code: Source | None = None
    classroom: bool = False  # opens the part of Code that grades a class

    @property
    def opens_code(self) -> bool:
        return self.exercise is not None or self.code is not None or self.classroom


class Options(NamedTuple):
    """Options for course pages, which can be added to any link."""

    embed: bool = False
    aids_off: bool = False

    def __str__(self) -> str:
        """The options as they are written at the end of a link."""
        return "&embed=1" * self.embed + "&aids=off" * self.aids_off


def check_page_discs(discs: int) -> None:
    if not 1 <= discs <= PAGE_DISCS:
        raise HanoiError("page-discs", limit=PAGE_DISCS)


def read_page_discs(text: str) -> int:
    """Read a typed number of discs. Any bad input gets the error that states the allowed range."""
    try:
        discs = read_number(text)
    except HanoiError:
        discs = 0
    check_page_discs(discs)
    return discs


def page_puzzle(
    start: Start, goal: Goal = None, pegs: int = 3, rules: str | Rules = CLASSIC, variant: str | None = None
) -> Puzzle:
    """A puzzle that fits on the page and has something to solve."""
    if not MIN_PEGS <= pegs <= PAGE_PEGS:
        raise HanoiError("page-pegs", least=MIN_PEGS, most=PAGE_PEGS)
    try:
        puzzle = read_any_puzzle(start, goal, pegs, rules, variant)
    except HanoiError as error:
        if error.code == "too-many-discs":  # name the limit that applies here
            raise HanoiError("page-discs", limit=PAGE_DISCS) from None
        raise
    check_page_discs(puzzle.discs)
    if puzzle.start == puzzle.goal:
        raise HanoiError("already-solved")
    check_solvable(puzzle)
    return puzzle


def with_one_more_disc(puzzle: Puzzle) -> Puzzle | None:
    """The next puzzle up, with a new largest disc, if it can be played by hand."""
    if puzzle.variant:
        has_room = is_usual(puzzle) and puzzle.discs < VARIANTS[puzzle.variant].most_discs
        return read_any_puzzle(puzzle.discs + 1, variant=puzzle.variant) if has_room else None
    start, goal = puzzle.start.letters, puzzle.goal.letters
    larger = Puzzle(Position(start[0] + start), Position(goal[0] + goal), puzzle.pegs, puzzle.rules)
    if start[0] == goal[0]:  # the new disc should have to move
        away = next(peg for peg in puzzle.peg_names if peg != goal[0])
        larger = larger.starting_at(Position(away + start))
    return larger if larger.discs <= PAGE_DISCS and solves_every_position(larger) else None


def read_link(fragment: str) -> Link:
    fields = _read_fields(fragment)
    for name, values in _OPTION_VALUES.items():
        if fields.get(name, values[0]).lower() not in values:
            raise HanoiError(
                "link-option", name=name, text=quote(fields[name]), usual=values[0], other=values[1]
            )
    step = read_number(fields["step"]) if "step" in fields else None
    challenge = _read_challenge(fields)
    puzzle = None
    if fields.keys() & set(_PUZZLE_FIELDS) or (step is not None and not challenge):
        puzzle = _read_puzzle(fields)
    elif challenge:
        puzzle = challenge.puzzle
    exercise = _read_exercise(fields["exercise"]) if "exercise" in fields else None
    code = _read_code(fields)
    return Link(
        puzzle, step, fields.get("lang"), exercise, challenge, "home" in fields, code, "class" in fields
    )


def write_link(puzzle: Puzzle, step: int | None = None, lang: str | None = None) -> str:
    """The shortest fragment for a puzzle, without its `#`. Equal puzzles give equal fragments."""
    usual = read_any_puzzle(puzzle.discs, pegs=puzzle.pegs, variant=puzzle.variant)
    fields = {
        "discs": puzzle.discs if puzzle.start == usual.start else None,
        "start": None if puzzle.start == usual.start else puzzle.start,
        "goal": None if puzzle.goal == usual.goal else puzzle.goal.tower_peg or puzzle.goal,
        "pegs": None if puzzle.pegs == 3 else puzzle.pegs,
        "rules": None if puzzle.rules == CLASSIC else puzzle.rules.text_on(puzzle.pegs),
        "variant": puzzle.variant,
        "step": step,
        "lang": lang,
    }
    return "&".join(f"{name}={value}" for name, value in fields.items() if value is not None)


def game_link(puzzle: Puzzle, challenge: Challenge | None) -> str:
    """The link in a save. It spells out a challenge's puzzle, so that can be drawn before Python starts."""
    return write_link(puzzle) + (f"&{challenge}" if challenge else "")


def language_in(fragment: str) -> str | None:
    """Read only the link's language, so that an error in the rest can be reported in that language."""
    rest = _CODE.sub("", fragment)[:_MAX_LENGTH]
    found = re.search(r"(?:^#?|&)lang=([\w-]{1,20})(?:&|$)", rest, re.IGNORECASE)
    return found[1] if found else None


def options_in(fragment: str) -> Options:
    """Read only the link's options, which apply even if the rest is invalid. boot/course.js does the same."""
    parts = (map(_unescape, part.partition("=")) for part in fragment.removeprefix("#").split("&"))
    fields = {(name.strip().lower(), value.lower()) for name, _, value in parts}
    return Options(("embed", "1") in fields, ("aids", "off") in fields)


def _read_fields(fragment: str) -> dict[str, str]:
    if any(len(code) > LONGEST_CODE for code in _CODE.findall(fragment)):
        raise HanoiError("link-too-long", limit=LONGEST_CODE)
    if len(_CODE.sub("", fragment)) > _MAX_LENGTH:
        raise HanoiError("link-too-long", limit=_MAX_LENGTH)
    if _CODE.search(fragment) and re.search(r"&[a-z]+$", fragment):  # It ends in the middle of a name.
        raise HanoiError("code-link-cut")
    fields: dict[str, str] = {}
    for part in filter(None, fragment.removeprefix("#").split("&")):
        name, _, value = map(_unescape, part.partition("="))
        if (key := name.strip().lower()) not in _FIELDS:
            raise HanoiError("link-field", text=quote(name), choices=", ".join(_FIELDS))
        if key in fields:
            raise HanoiError("link-repeat", text=key)
        fields[key] = value
    return fields


def _read_puzzle(fields: dict[str, str]) -> Puzzle:
    discs = read_number(fields["discs"]) if "discs" in fields else None
    start: Start = fields.get("start", DEFAULT_DISCS if discs is None else discs)
    pegs = read_number(fields.get("pegs", "3"))
    puzzle = page_puzzle(start, fields.get("goal"), pegs, fields.get("rules", CLASSIC), fields.get("variant"))
    if discs not in (None, puzzle.discs):
        raise HanoiError("link-conflict", discs=quote(fields["discs"]), start=puzzle.discs)
    return puzzle


def _read_challenge(fields: dict[str, str]) -> Challenge | None:
    kinds = [kind for kind in _CHALLENGES if kind in fields]
    if len(kinds) > 1:
        raise HanoiError("link-two-puzzles")
    if not kinds:
        return None
    kind, text = kinds[0], fields[kinds[0]].strip()
    if kind == "daily":
        from hanoi.game.days import read_day

        return Challenge(kind, read_day(text))
    if kind == "practice":
        from hanoi.game.practice import read_practice

        return Challenge(kind, str(read_practice(text)))
    last = LEVEL_COUNT if kind == "level" else LEGEND_STAGES
    if text not in map(str, range(1, last + 1)):
        raise HanoiError(f"no-such-{kind}", text=quote(text), last=last)
    return Challenge(kind, text)


def _read_code(fields: dict[str, str]) -> Source | None:
    if "code" in fields:
        return read_code(fields["code"], fields.get("language", "python"))
    if "language" in fields:
        raise HanoiError("code-link-no-code")
    return None


def _read_exercise(text: str) -> int:
    if text.strip() not in map(str, range(EXERCISE_COUNT + 1)):
        raise HanoiError("no-such-exercise", text=quote(text), last=EXERCISE_COUNT)
    return int(text)


def _unescape(text: str) -> str:
    # A plus stays a plus, for `step=2^63+1`.
    return _ESCAPES.sub(lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text)
