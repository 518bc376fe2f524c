"""Dates, as text such as 2026-12-25."""

import re
from datetime import date

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote


def read_day(text: str) -> str:
    try:
        if re.fullmatch(r"[1-9]\d{3}-\d\d-\d\d", text):
            return date.fromisoformat(text).isoformat()
    except ValueError:
        pass
    raise HanoiError("not-a-day", text=quote(text))


def is_day(text: str) -> bool:
    try:
        return read_day(text) == text and text > date.min.isoformat()
    except HanoiError:
        return False


def weekday(day: str) -> int:
    """Monday is 0."""
    return date.fromisoformat(day).weekday()


def day_before(day: str) -> str:
    return date.fromordinal(date.fromisoformat(day).toordinal() - 1).isoformat()


def week_number(day: str) -> int:
    """Whole weeks since the calendar's first day, which was a Monday."""
    return (date.fromisoformat(day).toordinal() - 1) // 7
