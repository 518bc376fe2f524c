"""Home: today's puzzle, one chapter of levels at a time, free play, and the legend."""

from typing import NamedTuple

from hanoi.app import challenges
from hanoi.app.board import BoardView, picture_view
from hanoi.app.home.games import GameRow, game_row
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.parts.week import Week, week_view
from hanoi.game.challenge import Challenge
from hanoi.game.chapters import CHAPTERS, LEGEND, MAIN_CHAPTERS
from hanoi.game.stars import MOST_STARS, star_symbols

_GAMES_SHOWN = 2


class Tile(NamedTuple):
    link: str
    number: str
    title: str
    stars: int | None  # None in the legend, whose parts are simply done or not
    is_won: bool
    is_next: bool
    label: str  # all of that as a sentence
    picture: BoardView


class ChapterView(NamedTuple):
    title: str
    about: str
    tiles: list[Tile]
    has_previous: bool
    has_next: bool


class Today(NamedTuple):
    link: str
    date: str
    about: str  # its title, or its result once it is solved
    button: str
    week: Week


class HomeView(NamedTuple):
    today: Today
    chapter: ChapterView
    next_link: str
    next_label: str  # empty once every level is solved, when Practice is offered in its place
    games: list[GameRow]
    legend_link: str


class HomePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._chapter = 0
        self._next: Challenge | None = None

    def intents(self) -> Intents:
        return {"turn": self._turn}

    def opened(self) -> None:
        """Open at the level in play, or else at the next one to play."""
        game = self.session.game
        in_chapter = game.challenge if game.challenge and game.challenge.kind in ("level", "legend") else None
        if in_chapter and not game.solved:
            self._next = in_chapter
        else:
            following = in_chapter and challenges.next_challenge(self.model)
            is_open = following and not self.model.saves.score_of(following)
            self._next = following if is_open else challenges.first_unsolved(self.model)
        wanted = self._next or in_chapter
        self._chapter = next((i for i, chapter in enumerate(CHAPTERS) if wanted in chapter.challenges), 0)

    def view(self) -> HomeView:
        model, following = self.model, self._next
        unfinished = [each for each in model.saves.games.records().items() if each[1].unfinished]
        stage = next((stage for stage in LEGEND if not model.saves.score_of(stage)), LEGEND[0])
        return HomeView(
            today=self._today(),
            chapter=self._chapter_view(),
            next_link=str(following or ""),
            next_label=model.lang.say("home.play", title=following.title) if following else "",
            games=[game_row(model, *each) for each in unfinished[:_GAMES_SHOWN]],
            legend_link=str(stage),
        )

    def _turn(self, by: str) -> None:
        self._chapter = min(max(self._chapter + int(by), 0), len(CHAPTERS) - 1)

    def _today(self) -> Today:
        model, lang, daily = self.model, self.model.lang, challenges.todays(self.model)
        week, stars = week_view(model), model.saves.score_of(daily)
        return Today(
            link=str(daily),
            date=model.browser.format_day(daily.name, lang.code),
            about=f"{star_symbols(stars)} {week.next_puzzle}" if stars else lang.say(daily.title),
            button=lang.say("home.result" if stars else "page.play-tab"),
            week=week,
        )

    def _chapter_view(self) -> ChapterView:
        chapter, say = CHAPTERS[self._chapter], self.model.lang.say
        tiles = list(map(self._tile, chapter.challenges))
        place = {"number": self._chapter + 1, "last": len(MAIN_CHAPTERS)}
        stars = {"stars": sum(tile.stars or 0 for tile in tiles), "most": MOST_STARS * len(tiles)}
        about = "home.legend-chapter" if chapter.challenges == LEGEND else "home.chapter"
        return ChapterView(
            title=say(f"chapter.{chapter.name}"),
            about=say(about if chapter in MAIN_CHAPTERS else "home.optional", **place, **stars),
            tiles=tiles,
            has_previous=self._chapter > 0,
            has_next=self._chapter < len(CHAPTERS) - 1,
        )

    def _tile(self, challenge: Challenge) -> Tile:
        say, puzzle, score = self.model.lang.say, challenge.puzzle, self.model.saves.score_of(challenge)
        has_stars = challenge.kind == "level"
        label = "levels.card" if has_stars else "levels.stage-won" if score else "levels.stage"
        return Tile(
            link=str(challenge),
            number=challenge.name,
            title=say(challenge.title),
            stars=score if has_stars else None,
            is_won=score > 0,
            is_next=challenge == self._next,
            label=say(label, name=challenge.caption, title=challenge.title, stars=score),
            picture=picture_view(puzzle, puzzle.start),
        )
