"""The intents of the page as a whole, by name. Their values are text. Panels have more of their own."""

from collections.abc import Callable
from functools import partial

from hanoi.app import challenges
from hanoi.app.events import ShareAsked
from hanoi.app.model import Intents, Model
from hanoi.app.modes.solution import open_learn
from hanoi.app.session import Session
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.storage.links import read_link, with_one_more_disc

FRAME_MS = 30
GESTURES = ("tap", "grab", "drop", "tap-tower", "drop-tower", "resize-tower")
_COMMANDS = ("hint", "undo", "redo", "restart", "solve")
_SLICE_SECONDS = 0.012


def page_intents(
    model: Model, open_dialog: Callable[[str], None], link_to_share: Callable[[], str]
) -> Intents:
    session, notices = model.session, model.notices
    return {
        # What the mode answers
        **{name: partial(_touch, session, name) for name in GESTURES},
        **{name: partial(_command, model, name) for name in _COMMANDS},
        "step-by": lambda steps: session.mode.step_by(session, int(steps)),
        "tick": lambda: session.mode.tick(session, max(1, model.settings.speed * FRAME_MS // 1000)),
        # Screens
        "tab": partial(_choose_tab, session),
        "home": lambda: session.show("home"),
        "back": lambda: session.mode.escape(session) if session.mode.is_looking else session.show("play"),
        "why": lambda: setattr(session, "sheet", "why"),
        "see-review": partial(_review, model),
        "close-sheet": partial(_close_sheet, session),
        # Other games
        "open": lambda link: challenges.open_challenge(
            model, read_link(link).challenge or challenges.FIRST_LEVEL
        ),
        "next": partial(_next, model),
        "another": partial(_another, model),
        "one-more": partial(_one_more_disc, model),
        "try-again": partial(_try_again, session),
        "play-here": partial(_play_from_here, session),
        "speed": lambda speed: model.saves.preferences.change("speed", int(speed)),
        # Notices and sharing
        "accept-notice": notices.accept,
        "dismiss-notice": notices.dismiss,
        "share": partial(_share, model, link_to_share),
        "share-result": partial(_share_result, model),
        "link-copied": partial(_tell_of_link, model, open_dialog, is_copied=True),
        "link-not-copied": partial(_tell_of_link, model, open_dialog, is_copied=False),
        "result-copied": lambda _text: notices.add(Message("share.result-copied"), transient=True),
        "result-not-copied": lambda text: notices.add(Message("share.copy-result", text=text)),
        # The browser, and time passing
        "navigated": partial(_follow_address, model),
        "storage-changed": model.saves.preferences.reload,
        "language-fetched": model.languages.download_ended,
        "search": partial(_search, model),
        "expire-notices": notices.clear_transient,
        "write-again": lambda: None,  # Every intent ends by writing whatever is unwritten.
        "minute": lambda: None,  # Every intent ends with a new view, which has the time.
    }


def _touch(session: Session, gesture: str, *values: str) -> None:
    session.mode.touch(session, gesture, *values)


def _command(model: Model, name: str) -> None:
    model.dialogs.clear()  # Solve for me is in a menu.
    session = model.session
    if name == "solve" and session.screen == "learn" and session.shows_own_puzzle:
        session.show("play")
    session.mode.command(session, name)


def _choose_tab(session: Session, name: str) -> None:
    if name == "learn" != session.screen:
        open_learn(session)
    elif name == "code" and (session.screen, session.sheet) != ("code", None):
        session.show("code")
    elif name == "play" and (session.screen, session.sheet) != ("play", None):
        session.show("play")


def _review(model: Model) -> None:
    model.dialogs.clear()
    if not model.session.is_contested:
        model.session.show("play", sheet="review")


def _close_sheet(session: Session) -> None:
    if session.sheet == "why":
        session.sheet = None  # The hint stays.
    else:
        session.show(session.screen)


def _next(model: Model) -> None:
    if challenge := challenges.next_challenge(model):
        challenges.open_challenge(model, challenge)
    else:
        model.session.show("home")


def _another(model: Model) -> None:
    from hanoi.app.practice import open_another  # Imported late, to keep start-up short.

    open_another(model)


def _one_more_disc(model: Model) -> None:
    if puzzle := with_one_more_disc(model.session.game.puzzle):
        unfinished = model.saves.games.latest(puzzle)
        model.session.open(unfinished or RecordedGame(puzzle))
        model.session.message = Message("status.resumed") if unfinished else None


def _try_again(session: Session) -> None:
    session.show("play")
    session.mode.command(session, "restart")


def _play_from_here(session: Session) -> None:
    """Start a new game whose puzzle begins at the position on show."""
    solver = session.shown_solver
    if solver.playable and session.shown != solver.puzzle.goal:
        session.open(RecordedGame(solver.puzzle.starting_at(session.shown)))


def _share(model: Model, link_to_share: Callable[[], str]) -> None:
    model.dialogs.clear()  # Or the menu would hide the confirmation.
    try:
        fragment = f"#{link_to_share()}{model.address.options}"
    except HanoiError as error:
        model.notices.add(Message("run.cannot-share", cause=error.message), transient=True)
        return
    model.session.events.append(ShareAsked(model.lang.say("page.title"), fragment))


def _tell_of_link(model: Model, open_dialog: Callable[[str], None], link: str, *, is_copied: bool) -> None:
    message = Message("notice.copied" if is_copied else "notice.copy", link=link)
    if "#code=" in link:  # It is too long to read, and does not fit in a frame.
        model.notices.add(Message("run.link-copied") if is_copied else message, transient=is_copied)
    else:
        model.notices.add(message, ("share.offer-frame", partial(open_dialog, "frame")), transient=is_copied)


def _share_result(model: Model) -> None:
    if (challenge := model.session.game.challenge) and challenge.kind == "daily":
        challenges.share_day(model, challenge)


def _follow_address(model: Model) -> None:
    model.dialogs.clear()
    model.address.follow(model.session)


def _search(model: Model) -> None:
    """Search for one slice of time, and always for at least one step."""
    session, began = model.session, model.browser.now()
    while session.is_searching:
        (session.shown_solver if session.shown_solver.searching else session.solver).advance_search()
        if not 0 < model.browser.now() - began < _SLICE_SECONDS:
            break
    session.mode.search_advanced(session)
