"""The intents of the page as a whole, by name. Their values are text. Panels have more of their own."""

from collections.abc import Callable
from functools import partial

from hanoi.app import challenges, looking, playing
from hanoi.app.address import link_of
from hanoi.app.events import ShareAsked
from hanoi.app.model import Intents, Model
from hanoi.app.modes import AtProgramMove, AtStep, Replay, Solving
from hanoi.app.session import Session
from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.message import Message
from hanoi.storage.links import with_one_more_disc, write_link

FRAME_MS = 30
_SLICE_SECONDS = 0.012


def page_intents(model: Model, open_dialog: Callable[[str], None]) -> Intents:
    session, notices = model.session, model.notices
    frame = "share.offer-frame", partial(open_dialog, "frame")
    return {
        # The board
        "tap": lambda peg, _disc="": playing.tap(session, peg, warn=model.settings.warn),
        "grab": lambda _peg, _disc: playing.grab(session),
        "drop": lambda source, target, _disc="": playing.move(
            session, source, target, warn=model.settings.warn
        ),
        # The player's game
        "hint": partial(_act_or_return_to_game, session, playing.hint),
        "undo": partial(_act_or_return_to_game, session, playing.undo),
        "redo": partial(_act_or_return_to_game, session, playing.redo),
        "restart": partial(_act_or_return_to_game, session, playing.restart),
        "solve": partial(_solve, model),
        "one-more": partial(_one_more_disc, model),
        "next-level": partial(_next_level, model),
        "share-result": partial(_share_result, model),
        "dismiss-win": partial(setattr, model, "win_dismissed", True),
        # Looking around
        "back": session.enter,
        "play-here": partial(looking.play_from_here, session),
        "step-by": lambda steps: looking.step_by(session, int(steps)),
        "tab": partial(_choose_tab, model),
        "see-review": session.open_review,
        "speed": lambda speed: model.saves.preferences.change("speed", int(speed)),
        # Notices and sharing
        "accept-notice": notices.accept,
        "dismiss-notice": notices.dismiss,
        "share": partial(_share, model),
        "link-copied": lambda link: notices.add(Message("notice.copied", link=link), frame, transient=True),
        "link-not-copied": lambda link: notices.add(Message("notice.copy", link=link), frame),
        "result-copied": lambda _text: notices.add(Message("share.result-copied"), transient=True),
        "result-not-copied": lambda text: notices.add(Message("share.copy-result", text=text)),
        # The browser, and time passing
        "navigated": partial(_follow_address, model),
        "storage-changed": model.saves.notice_other_tabs,
        "language-fetched": model.languages.download_ended,
        "tick": partial(_tick, model),
        "search": partial(_search, model),
        "expire-notices": notices.clear_transient,
        "write-again": lambda: None,  # every intent ends by writing whatever is unwritten
    }


def _act_or_return_to_game(session: Session, action: Callable[[Session], None]) -> None:
    """Apply an action to the player's game.

    If another puzzle or a program is on show, return to the player's game instead and ignore the action.
    """
    if session.shows_other_steps or isinstance(session.mode, AtProgramMove):
        session.enter()
    else:
        action(session)


def _solve(model: Model) -> None:
    session = model.session
    if isinstance(session.mode, AtProgramMove):
        looking.try_again(session)  # the position that is asked about is the program's
    _act_or_return_to_game(session, playing.toggle_solving)


def _one_more_disc(model: Model) -> None:
    if puzzle := with_one_more_disc(model.session.game.puzzle):
        unfinished = model.saves.games.latest(puzzle)
        model.session.open(unfinished or RecordedGame(puzzle))
        model.session.message = Message("status.resumed") if unfinished else None


def _next_level(model: Model) -> None:
    if challenge := challenges.next_challenge(model):
        challenges.open_challenge(model, challenge)
    else:
        model.dialogs = ["levels"]


def _share_result(model: Model) -> None:
    if (challenge := model.session.game.challenge) and challenge.kind == "daily":
        challenges.share_day(model, challenge.name)


def _choose_tab(model: Model, name: str) -> None:
    session = model.session
    if name == "code" != session.tab:
        session.open_code(session.exercise)
    elif name == "steps" != session.tab and session.shown_solver.puzzle != session.game.puzzle:
        looking.show_step(session, session.shown_solver, 0)
    elif name != session.tab and session.is_looking:  # what is on show belongs to the tab being left
        session.enter()
    session.tab = name


def _share(model: Model) -> None:
    session = model.session
    is_checked_list = isinstance(session.mode, AtProgramMove) and session.tab != "code"
    link = write_link(session.shown_solver.puzzle) if is_checked_list else link_of(session)
    session.events.append(ShareAsked(model.lang.say("page.title"), f"#{link}{model.address.options}"))


def _follow_address(model: Model) -> None:
    model.dialogs.clear()
    model.address.follow(model.session)


def _tick(model: Model) -> None:
    session, mode = model.session, model.session.mode
    moves = max(1, model.settings.speed * FRAME_MS // 1000)
    if isinstance(mode, Solving):
        playing.advance_auto_play(session, mode, moves)
    elif isinstance(mode, AtStep | Replay) and mode.running:
        looking.advance_playback(session, mode, moves)


def _search(model: Model) -> None:
    session, began = model.session, model.browser.now()
    looking.advance_search(session)
    while session.is_searching and 0 < model.browser.now() - began < _SLICE_SECONDS:
        looking.advance_search(session)
