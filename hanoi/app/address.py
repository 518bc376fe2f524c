"""The address bar and the tab's history.

The address names what is on show. The history entry names the player's game.
"""

from hanoi.app.browser import Browser
from hanoi.app.guest import Guest
from hanoi.app.modes.playing import Playing
from hanoi.app.modes.result import show_result_if_solved
from hanoi.app.modes.solution import AtStep
from hanoi.app.notices import Notices
from hanoi.app.permissions import Permissions
from hanoi.app.session import Session
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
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
        self._place: object = "play"
        self._is_reviewing = False
        self._as_arrived: object = None  # the address stays as it was typed until this changes

    def first_session(self, drawn: Bookmark | None) -> Session:
        """The session of a page that has just loaded, perhaps with a game on the board already."""
        link, entry = self._read()
        entry = drawn or entry
        session = Session(
            self._saves.game_at(entry) if entry else self._first_game(link), self._saves, Playing
        )
        is_returning = entry is None and self._saves.has_played and not session.game.unfinished
        opens_home = is_returning and link.puzzle is None and not link.opens_code
        self._arrive(session, link._replace(home=True) if opens_home else link)
        if opens_home:
            self._as_arrived = None  # The address must name Home, for a reload and for Back.
        return session

    def follow(self, session: Session) -> None:
        """The player has followed a link, or gone Back or Forward."""
        link, entry = self._read()
        if entry:
            session.open(self._saves.game_at(entry))
        elif link.puzzle and not self._may.navigate:
            session.open(RecordedGame(link.puzzle, link.challenge))
        elif link.puzzle and link.step is None:
            game = session.game
            is_in_play = (link.puzzle, link.challenge) == (game.puzzle, game.challenge) and not game.solved
            session.open(game if is_in_play else self._saves.resume(link.puzzle, link.challenge))
        self._arrive(session, link)

    def choose_language(self) -> None:
        self.lang = None
        self._saves.this_tab.write(_LANGUAGE_CHOSEN, "1")

    def update(self, session: Session) -> None:
        entry, written = Bookmark.of(session.game), self._browser.history_entry()
        is_other_game = session.game is not self._game and entry != written
        is_reviewing = session.sheet == "review"
        # A review has no link, but it gets an entry of its own, so that Back closes it.
        opens_review = is_reviewing and not self._is_reviewing
        # A frame shares the Back button of the page around it, and its link stays as the teacher wrote it.
        push = (is_other_game or _place_of(session) != self._place or opens_review) and self._may.navigate
        if session.mode.running and not push and entry == written:
            return  # Playback would use up the browser's ration of writes.
        if self._as_arrived != self._state(session):
            self._as_arrived = None
        typed = self._browser.fragment()
        link = link_of(session) + (f"&lang={self.lang}" if self.lang else "") + str(self.options)
        fragment = typed if self._as_arrived or not self._may.navigate else "#" + link
        is_written = (fragment, entry) == (typed, written) and not opens_review
        self.out_of_date = not (is_written or self._browser.write_history(fragment, entry, push=push))
        if not self.out_of_date:
            self._game, self._place, self._is_reviewing = session.game, _place_of(session), is_reviewing

    @property
    def _may(self) -> Permissions:
        return Permissions.of(self.options)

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
        for key in ("course.no-steps", "course.no-code", "run.needs-full-page", "class.no-aids"):
            self._notices.dismiss(key)
        if not self._may.help and link.step is not None:
            self._notices.add(Message("course.no-steps"))
            link = link._replace(step=None)
        if not self._may.navigate and link.opens_code:
            self._notices.add(Message("run.needs-full-page" if link.exercise is None else "course.no-code"))
            link = link._replace(exercise=None, code=None, classroom=False)
        if not self._may.help and link.classroom:
            self._notices.add(Message("class.no-aids"))
            link = link._replace(exercise=0, classroom=False)
        if not self._may.navigate and link.puzzle is None:
            link = link._replace(puzzle=page_puzzle(DEFAULT_DISCS), home=False)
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
        in_frame = not self._may.navigate  # a frame resumes only its own game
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
        if session.may != self._may:  # Whatever was on show may now be barred.
            session.may = self._may
            session.show("play")
        if link.puzzle and link.step is not None:
            session.show("learn", AtStep(IncrementalSolver(link.puzzle), step=link.step))
        elif link.code:
            session.open_guest(Guest(link.code, link.exercise or 0))
        elif link.classroom:
            session.open_class()
        elif link.exercise is not None:
            session.open_code(link.exercise)
        elif link.home and session.may.navigate:
            session.show("home")
        elif not session.solver.playable and session.may.help:
            session.show("learn", AtStep(session.solver, is_asked=False))
        elif link.challenge:
            show_result_if_solved(session)
        self._game, self._place = session.game, _place_of(session)
        names_another_language = link.lang is not None and self.lang is None
        self._as_arrived = None if names_another_language else self._state(session)

    def _state(self, session: Session) -> object:
        return session.game, session.game.cursor, link_of(session), self.lang


def _place_of(session: Session) -> object:
    """Each place gets a history entry, so Back returns to a link's program, and to a class's table."""
    if session.sheet == "class":
        return "class"
    return (session.screen == "code" and session.guest_on_show) or session.screen


def link_of(session: Session) -> str:
    """The shortest link to what is on show, without its `#`."""
    if session.screen == "home":
        return "home"
    if session.sheet == "class":
        return "class"
    if session.screen == "code":
        guest = session.guest_on_show  # A student's work stays out of the browser's history.
        return guest.link if guest and guest.student is None else f"exercise={session.exercise}"
    puzzle, step = session.mode.place(session)
    return (
        str(session.game.challenge) if session.game.challenge and step is None else write_link(puzzle, step)
    )
