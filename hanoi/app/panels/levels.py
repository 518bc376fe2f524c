"""The Levels screen: today's puzzle, the levels and the legend, each with a picture; and personal bests."""

from typing import NamedTuple

from hanoi.app import challenges
from hanoi.app.board import BoardView, board_view
from hanoi.app.model import Intents, Panel
from hanoi.game.challenge import Challenge
from hanoi.game.days import day_before, weekday
from hanoi.game.levels import LEVELS
from hanoi.game.stars import MOST_STARS, par_of, star_symbols
from hanoi.puzzle.limits import LEGEND_STAGES
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC
from hanoi.storage.links import read_link

_EARLIER_DAYS = 6


class Card(NamedTuple):
    link: str
    number: str
    title: str
    detail: str
    stars: str
    label: str  # all of that as a sentence
    start: BoardView
    goal: BoardView | None  # unless it is a tower, which has its flag
    is_won: bool
    is_in_play: bool


class Day(NamedTuple):
    link: str
    name: str
    stars: str
    label: str


class LevelsView(NamedTuple):
    total: str
    today: Card
    streak: str
    earlier: list[Day]
    chapters: list[tuple[str, list[Card]]]
    bests: list[str]


class LevelsPanel(Panel):
    def intents(self) -> Intents:
        return {"open": self._open, "share": lambda: challenges.share_day(self.model, self._today)}

    def view(self) -> LevelsView:
        model, say = self.model, self.model.lang.say
        levels = {level: Challenge("level", str(level.number)) for level in LEVELS}
        chapters: dict[str, list[Card]] = {}
        for level, challenge in levels.items():
            card = self._card(challenge, level.par)
            chapters.setdefault(say(f"chapter.{level.chapter}"), []).append(card)
        stages = [Challenge("legend", str(number + 1)) for number in range(LEGEND_STAGES)]
        legend = list(map(self._card, stages))
        first, *rest = chapters.items()
        daily, days = Challenge("daily", self._today), challenges.streak(model)
        stars = sum(challenges.score_of(model, challenge) for challenge in levels.values())
        return LevelsView(
            total=say("levels.total", stars=stars, most=MOST_STARS * len(LEVELS)),
            today=self._card(daily, par_of(daily.puzzle)),
            streak=say("daily.streak" if days else "daily.no-streak", count=days),
            earlier=self._earlier_days(),
            chapters=[first, (say("levels.legend"), legend), *rest],  # the legend builds on the first towers
            bests=self._bests(),
        )

    @property
    def _today(self) -> str:
        return self.model.browser.today()

    def _card(self, challenge: Challenge, par: int | None = None) -> Card:
        say, puzzle, title = self.model.lang.say, challenge.puzzle, challenge.title
        score, name = challenges.score_of(self.model, challenge), challenges.name_of(challenge)
        if par is None:
            detail, stars = say("puzzle.discs", count=puzzle.discs), "✓" * score
            label = say("levels.stage-won" if score else "levels.stage", name=name, title=title)
        else:
            detail, stars = say("levels.par", par=par), star_symbols(score)
            label = say("levels.card", name=name, title=title, par=par, stars=score)
        start = self._picture(puzzle, puzzle.start)
        if puzzle.rules != CLASSIC:
            start["allowed"] = puzzle.rules.allowed_on(puzzle.pegs)
        return Card(
            link=str(challenge),
            number=challenge.name,
            title=say(title),
            detail=detail,
            stars=stars,
            label=label,
            start=start,
            goal=None if puzzle.goal.tower_peg else self._picture(puzzle, puzzle.goal),
            is_won=score > 0,
            is_in_play=challenge == self.session.game.challenge,
        )

    def _picture(self, puzzle: Puzzle, position: Position) -> BoardView:
        view = board_view(position, puzzle.pegs, self.model.lang, "", puzzle.goal.tower_peg)
        view["flight_ms"] = 0
        return view

    def _earlier_days(self) -> list[Day]:
        say, day, days = self.model.lang.say, self._today, []
        for _ in range(_EARLIER_DAYS):
            challenge = Challenge("daily", day := day_before(day))
            stars, name = challenges.score_of(self.model, challenge), say(f"daily.weekday-{weekday(day)}")
            label = say("daily.earlier", weekday=name, day=day, stars=stars)
            days.append(Day(str(challenge), name, star_symbols(stars), label))
        return days[::-1]

    def _bests(self) -> list[str]:
        lang, bests = self.model.lang, self.model.saves.bests.all()
        return [
            lang.say("games.best", puzzle=lang.puzzle_in_full(puzzle), count=bests[puzzle])
            for puzzle in sorted(bests, key=lambda puzzle: (not puzzle.is_textbook, puzzle.discs))
        ]

    def _open(self, link: str) -> None:
        if challenge := read_link(link).challenge:
            challenges.open_challenge(self.model, challenge)
