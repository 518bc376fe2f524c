"""The address bar and the tab's history.

The address names what is on show. The history entry names the player's game.
"""

from hanoi.app import looking
from hanoi.app.browser import Browser
from hanoi.app.modes import AtStep
from hanoi.app.notices import Notices
from hanoi.app.session import Session
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import (
    DEFAULT_DISCS,
    Link,
    Options,
    game_link,
    language_in,
    options_in,
    page_puzzle,
    read_link,
    write_link,
)
from hanoi.storage.records import Bookmark, puzzle_of
from hanoi.storage.saves import Saves
from hanoi.text.language import code_for

# A key in the tab's storage; once it is set, going Back no longer changes the language.
_LANGUAGE_CHOSEN = "language-chosen"


class Address:
    def __init__(self, browser: Browser, saves: Saves, notices: Notices) -> None:
        self._browser, self._saves, self._notices = browser, saves, notices
        self.lang: str | None = None  # a link's language holds for this visit, and is not stored
        self.options = Options()
        self.out_of_date = False  # a write was refused, and must be tried again
        self._game: RecordedGame | None = None  # what the present entry is about
        self._puzzle: Puzzle | None = None
        self._as_arrived: object = None  # the address stays as it was typed until this changes

    def first_session(self, drawn: Bookmark | None) -> Session:
        """The session of a page that has just loaded, perhaps with a game on the board already."""
        link, entry = self._read()
        entry = drawn or entry
        session = Session(self._saves.game_at(entry) if entry else self._first_game(link))
        self._arrive(session, link)
        return session

    def follow(self, session: Session) -> None:
        """The player has followed a link, or gone Back or Forward."""
        link, entry = self._read()
        if entry:
            session.open(self._saves.game_at(entry))
        elif link.puzzle and self.options.embed:
            session.open(RecordedGame(link.puzzle, link.challenge))
        elif link.puzzle and link.step is None:
            game = session.game
            is_in_play = (link.puzzle, link.challenge) == (game.puzzle, game.challenge) and not game.solved
            session.open(game if is_in_play else self._saves.resume(link.puzzle, link.challenge))
        self._arrive(session, link)

    def follow_borrowed_game(self, session: Session) -> None:
        """Reload the player's game if another tab has changed it.

        While a link to a step is on show, the player's game is the one last played, which may be in another
        tab.
        """
        if self._saves.games.give_back_if_changed():
            self._game = session.game = self._saves.game_at(Bookmark.of(session.game))

    def choose_language(self) -> None:
        self.lang = None
        self._saves.this_tab.write(_LANGUAGE_CHOSEN, "1")

    def update(self, session: Session) -> None:
        puzzle = place_of(session)[0]
        # A frame shares the Back button of the page around it, and its link stays as the teacher wrote it.
        push = (session.game is not self._game or puzzle != self._puzzle) and not self.options.embed
        entry = Bookmark.of(session.game)
        if session.is_running and not push and entry == self._browser.history_entry():
            return  # playback would exceed the browser's limit on history writes
        if self._as_arrived != self._state(session):
            self._as_arrived = None
        typed = self._browser.fragment()
        link = link_of(session) + (f"&lang={self.lang}" if self.lang else "") + str(self.options)
        fragment = typed if self._as_arrived or self.options.embed else "#" + link
        is_written = (fragment, entry) == (typed, self._browser.history_entry())
        self.out_of_date = not (is_written or self._browser.write_history(fragment, entry, push=push))
        if not self.out_of_date:
            self._game, self._puzzle = session.game, puzzle

    def _read(self) -> tuple[Link, Bookmark | None]:
        """The link and the entry. A bad link is explained, and counts as empty."""
        fragment, entry = self._browser.fragment(), self._entry()
        self._notices.dismiss("notice.bad-link")
        self.options = options_in(fragment)
        sets_language = entry is None or not self._saves.this_tab.text(_LANGUAGE_CHOSEN)
        try:
            if sets_language and (tag := language_in(fragment)):
                self._take_language(tag)
            link = read_link(fragment)
            if link.challenge and link.puzzle != link.challenge.puzzle:
                raise HanoiError("link-two-puzzles")
            if sets_language and link.lang is not None:
                self._take_language(link.lang)
        except HanoiError as error:
            self._notices.add(Message("notice.bad-link", cause=error.message))
            link = Link()
        return self._within_options(link), entry

    def _within_options(self, link: Link) -> Link:
        """The link without what its own options rule out."""
        for key in ("course.no-steps", "course.no-code"):
            self._notices.dismiss(key)
        if self.options.aids_off and link.step is not None:
            self._notices.add(Message("course.no-steps"))
            link = link._replace(step=None)
        if self.options.embed and link.exercise is not None:
            self._notices.add(Message("course.no-code"))
            link = link._replace(exercise=None)
        if self.options.embed and link.puzzle is None:
            link = link._replace(puzzle=page_puzzle(DEFAULT_DISCS))
        return link

    def _entry(self) -> Bookmark | None:
        if (entry := self._browser.history_entry()) is None:
            return None
        try:
            puzzle_of(entry.link)
        except HanoiError:
            return None
        return entry._replace(id=self._saves.games.present_id(entry.id))

    def _take_language(self, tag: str) -> None:
        self.lang = code_for(tag, self._browser.language_names())
        self._saves.this_tab.remove(_LANGUAGE_CHOSEN)

    def _first_game(self, link: Link) -> RecordedGame:
        in_frame = self.options.embed  # a frame resumes only its own game
        bookmarks = self._saves.bookmarks(own=in_frame)
        if link.puzzle is None or (link.step is not None and not in_frame):
            if bookmarks:
                return self._saves.game_at(bookmarks[0])
            if link.puzzle:
                return self._saves.resume(link.puzzle, link.challenge)
            return RecordedGame(page_puzzle(DEFAULT_DISCS))
        wanted = game_link(link.puzzle, link.challenge)
        games = (self._saves.game_at(mark) for mark in bookmarks if mark.link == wanted)
        unsolved = next((game for game in games if not game.solved), None)
        return unsolved or (RecordedGame if in_frame else self._saves.resume)(link.puzzle, link.challenge)

    def _arrive(self, session: Session, link: Link) -> None:
        session.set_options(*self.options)
        if session.embedded and session.tab == "steps" and not session.solver.playable:
            link = link._replace(step=link.step or 0)
        if link.puzzle and link.step is not None:
            looking.show_step(session, IncrementalSolver(link.puzzle), link.step)
        elif link.exercise is not None:
            session.open_code(link.exercise)
        elif link.puzzle:
            session.leave_code()
        self._game, self._puzzle = session.game, place_of(session)[0]
        names_another_language = link.lang is not None and self.lang is None
        self._as_arrived = None if names_another_language else self._state(session)

    def _state(self, session: Session) -> object:
        exercise = session.exercise if session.tab == "code" else None
        return session.game, session.game.cursor, place_of(session), self.lang, exercise


def place_of(session: Session) -> tuple[Puzzle, int | None]:
    """What a link would name: a step of some puzzle, or else the player's puzzle."""
    mode = session.mode
    return (mode.solver.puzzle, mode.step) if isinstance(mode, AtStep) else (session.game.puzzle, None)


def link_of(session: Session) -> str:
    """The shortest link to what is on show, without its `#`."""
    if session.tab == "code":
        return f"exercise={session.exercise}"
    puzzle, step = place_of(session)
    if session.game.challenge and step is None:
        return str(session.game.challenge)
    return write_link(puzzle, step)
