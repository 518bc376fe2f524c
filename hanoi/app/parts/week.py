"""The last seven days of the daily puzzle, with the streak. Home and a day's win card both show it."""

from typing import NamedTuple

from hanoi.app.challenges import streaks
from hanoi.app.model import Model
from hanoi.game.challenge import Challenge
from hanoi.game.days import day_before, weekday


class Day(NamedTuple):
    link: str
    initial: str
    label: str
    is_solved: bool


class Week(NamedTuple):
    days: list[Day]  # Today is the last.
    streak: str
    record: str
    next_puzzle: str  # empty until today's is solved


def week_view(model: Model) -> Week:
    say, saves, browser = model.lang.say, model.saves, model.browser
    dates = [browser.today()]
    while len(dates) < 7:
        dates.insert(0, day_before(dates[0]))
    days = []
    for date in dates:
        challenge, number = Challenge("daily", date), weekday(date)
        stars = saves.score_of(challenge)
        label = say("daily.earlier", weekday=say(f"daily.weekday-{number}"), day=date, stars=stars)
        days.append(Day(str(challenge), say(f"daily.initial-{number}"), label, stars > 0))
    (streak, longest), (hours, minutes) = streaks(model), divmod(browser.minutes_to_midnight(), 60)
    wait = say("daily.next" if hours else "daily.next-soon", hours=hours, minutes=minutes)
    return Week(
        days,
        streak=say("daily.streak" if streak else "daily.no-streak", count=streak),
        record=say("daily.record", count=len(saves.progress.days("daily:")), longest=longest),
        next_puzzle=wait if days[-1].is_solved else "",
    )
