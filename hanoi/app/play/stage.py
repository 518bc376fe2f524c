"""The board and what surrounds it: the score, the goal, the line of text and the buttons."""

from typing import NamedTuple

from hanoi.app.board import FLIGHT_MS, BoardView, board_view, goal_view
from hanoi.app.challenges import FIRST_LEVEL
from hanoi.app.model import Model
from hanoi.app.parts.choices import Choice, speed_choice
from hanoi.app.play.win import Win, win_view
from hanoi.game.stars import par_of, stars_at
from hanoi.puzzle.rules import CLASSIC
from hanoi.text.rules import rules_message

_LONGEST_ASIDE = 10**9
_MOST_DISCS_LEGIBLE, _MOST_PEGS_LEGIBLE = 6, 5  # in the small picture of a goal
_FASTEST_ANIMATED = 10  # moves a second
_VARIANT_FLIGHT_MS = 480  # long enough to see a disc turn over
_FLIGHT_SHARE_MS = 850  # of each second of playback


class Score(NamedTuple):
    title: str  # of a level, a day or a part of the legend
    moves: str
    label: str  # what follows the number of moves
    remaining: str | None  # None where it is not shown
    is_searching: bool  # `remaining` then says so, and is no count
    par: int | None
    stars: int | None  # those that this attempt has won, or can still win
    stars_label: str


class BannerView(NamedTuple):
    buttons: frozenset[str]
    text: str
    remaining: str
    can_play: bool
    speed: Choice | None  # shown beside Pause


class Controls(NamedTuple):
    status: str
    is_refusal: bool
    rule: str
    hint_label: str
    hint_plays: bool
    price: str  # of a hint; empty if it is free
    offers_why: bool
    offers_redo: bool
    enabled: set[str]  # of hint, undo, redo and restart


class StageView(NamedTuple):
    board: BoardView
    goal: BoardView | None  # None for a tower, which has a flag instead
    can_enlarge_goal: bool
    score: Score
    banner: BannerView
    controls: Controls
    win: Win | None


def stage_view(model: Model) -> StageView:
    session = model.session
    puzzle = session.shown_solver.puzzle
    is_won = session.mode.shows_win(session) and (session.screen, session.sheet) == ("play", None)
    win = win_view(model) if is_won else None
    return StageView(
        board=_board(model),
        goal=None if puzzle.goal.tower_peg else goal_view(puzzle, model.lang),
        can_enlarge_goal=len(puzzle.goal.letters) > _MOST_DISCS_LEGIBLE or puzzle.pegs > _MOST_PEGS_LEGIBLE,
        score=_score(model, win),
        banner=_banner(model),
        controls=_controls(model),
        win=win,
    )


def _board(model: Model) -> BoardView:
    session, lang, settings = model.session, model.lang, model.settings
    puzzle = session.shown_solver.puzzle
    view = board_view(session.shown, puzzle.pegs, lang, lang.say("page.board"), puzzle.goal.tower_peg)
    if puzzle.rules != CLASSIC:
        view["allowed"] = allowed = puzzle.rules.allowed_on(puzzle.pegs)
        view["label"] = lang.say("board.directions", moves=", ".join(map("→".join, allowed)))
    speed = settings.speed if session.mode.running else 1
    flight_ms = _VARIANT_FLIGHT_MS if puzzle.variant else FLIGHT_MS
    view["flight_ms"] = min(flight_ms, _FLIGHT_SHARE_MS / speed) if speed <= _FASTEST_ANIMATED else 0
    view["keys"] = settings.shortcuts and session.screen != "home"
    session.mode.mark(session, view, lang)
    return view


def _shows_remaining(model: Model) -> bool:
    """The moves to go give every mistake away, so a challenge hides them until it is won."""
    game = model.session.game
    return model.settings.remaining and model.session.may.help and (game.solved or not game.challenge)


def _score(model: Model, win: Win | None) -> Score:
    session, say = model.session, model.lang.say
    game, (moves, solver, position) = session.game, session.mode.score(session)
    challenge = game.challenge if solver is session.solver else None
    par, remaining, stars = par_of(game.puzzle) if challenge else None, None, win.stars if win else None
    is_searching = False
    if par is None and _shows_remaining(model):
        left = solver.remaining(position)
        is_searching = left is None and solver.searching
        remaining = (
            say("board.searching", percent=solver.percent_searched)
            if left is None
            else model.lang.number(left)
        )
    if par and session.plays_for_stars and not win:
        stars = stars_at(max(moves + (not game.solved), par), par, game.main_aid)
    return Score(
        title=say(challenge.title) if challenge else "",
        moves=model.lang.number(moves),
        label=say("score.of-par", count=par)
        if par and session.plays_for_stars
        else say("score.moves", count=moves),
        remaining=remaining,
        is_searching=is_searching,
        par=par,
        stars=stars,
        stars_label="" if stars is None else say("levels.stars" if win else "score.stars-left", stars=stars),
    )


def _banner(model: Model) -> BannerView:
    session, say = model.session, model.lang.say
    buttons, text, remaining = session.mode.banner(session)
    is_worth_saying = remaining and remaining < _LONGEST_ASIDE and _shows_remaining(model)
    return BannerView(
        buttons=buttons,
        text=say(text) if text else "",
        remaining=say("banner.remaining", moves=remaining) if is_worth_saying else "",
        can_play=session.shown != session.shown_solver.puzzle.goal,
        speed=speed_choice(model) if "pause" in buttons else None,
    )


def _controls(model: Model) -> Controls:
    session, say = model.session, model.lang.say
    status, buttons = session.mode.status(session), session.mode.game_buttons(session)
    hint_plays = session.hint is not None and not session.mode.is_looking
    return Controls(
        status=say(status),
        is_refusal=status.key.startswith(("error.", "status.illegal-next")),
        rule=_rule(model),
        hint_label=say("page.play-it" if hint_plays else "page.hint"),
        hint_plays=hint_plays,
        price=say("price.star") if session.help_has_price else "",
        offers_why=hint_plays and session.may.navigate and session.sheet is None,
        offers_redo=bool(buttons & {"redo", "spent-redo"}) and not hint_plays,
        enabled={name for name in buttons if session.may.send(name)} - {"spent-redo"},
    )


def _rule(model: Model) -> str:
    """Unusual rules are always said. The one rule of the classic puzzle is said until the first win."""
    session = model.session
    puzzle = session.shown_solver.puzzle
    if puzzle.variant:
        return model.lang.say(f"{puzzle.variant}.rule")
    if puzzle.rules != CLASSIC:
        return model.lang.say(rules_message(puzzle.rules, puzzle.pegs))
    is_plain = (session.screen, session.sheet) == ("play", None) and not session.mode.wants_hint
    return model.lang.say("page.the-rule") if is_plain and not model.saves.score_of(FIRST_LEVEL) else ""
