"""The win card: how it went, and the ways on."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hanoi.app import challenges
from hanoi.app.challenges import Outcome
from hanoi.app.model import Model
from hanoi.game.challenge import Challenge
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.recorded import RecordedGame
from hanoi.game.review import Review
from hanoi.game.stars import MOST_STARS, is_own_win, near_par, par_of, stars_for
from hanoi.puzzle.message import Message
from hanoi.storage.links import with_one_more_disc

if TYPE_CHECKING:
    from hanoi.app.parts.week import Week

_ROUNDS_SURELY_HARDER = 4  # After that, a small board may have nothing harder left.
_MOST_SOLVES = 40  # Looking for the first mistake must not delay the card.


class Win(NamedTuple):
    title: str
    sentences: str
    stars: int | None  # None in free play and in the legend
    next_label: str
    buttons: set[str]  # of try-again, next, another, one-more, see-where and share-result
    primary: str
    is_perfect: bool
    week: "Week | None" = None


def win_view(model: Model) -> Win:
    game, say = model.session.game, model.lang.say
    challenge, following = game.challenge, challenges.next_challenge(model)
    fewest = par_of(game.puzzle) if challenge else model.session.solver.remaining(game.puzzle.start)
    outcome = _outcome(model)
    is_perfect = outcome.moves == fewest and not outcome.helped
    stars = outcome.stars if model.session.plays_for_stars or outcome.stars else None
    sentences = [*_how_it_went(model, outcome, fewest), *_what_it_earned(model, stars, following)]
    buttons = _buttons(model, outcome, fewest)
    by_rank = ["share-result"] * is_perfect + ["try-again"] * (stars in (0, 1))
    by_rank += ["another"] * (following is None or bool(challenge and challenge.kind == "practice"))
    by_rank += ["next"] * (challenges.counts_as(game) is not None) + ["one-more", "next"]
    return Win(
        title=say("win.perfect" if is_perfect else _title(outcome, stars), count=outcome.moves),
        sentences=" ".join(map(say, sentences)),
        stars=stars,
        next_label=say(_next_label(challenge, following)),
        buttons=buttons,
        primary=next(name for name in by_rank if name in buttons),
        is_perfect=is_perfect,
        week=_week(model) if challenge and challenge.kind == "daily" else None,
    )


def _outcome(model: Model) -> Outcome:
    game = model.session.game
    if model.session.plays_for_stars and game.challenge:
        return challenges.outcome_of(model, game.challenge)
    is_first_level = challenges.counts_as(game) == challenges.FIRST_LEVEL
    return Outcome(stars_for(game) if is_first_level else 0, game.moves, bool(game.aids))


def _title(outcome: Outcome, stars: int | None) -> str:
    if outcome.moves is None or stars is None:  # Without stars, the count stands just above the title.
        return "win.solved"
    return "win.got-there" if stars == 1 else "win.solved-in"


def _how_it_went(model: Model, outcome: Outcome, fewest: int | None) -> list[Message]:
    session, game = model.session, model.session.game
    if fewest is None:
        return [Message("status.searching")]
    if outcome.moves != fewest:
        sentences = [Message("win.way", count=fewest)]
        if game.solved and session.may.help:
            sentences += _first_mistake(game, game.revision, session.solver, session.solver.searching)
    elif game.has_carried:
        sentences = [Message("carry.optimal", count=game.actions, moves=game.moves)]
    else:
        sentences = [Message("win.optimal", count=fewest)]
    return sentences + [Message(f"aid.{game.main_aid or 'some'}")] * outcome.helped


@lru_cache(maxsize=1)
def _first_mistake(game: RecordedGame, _revision: int, solver: IncrementalSolver, _: bool) -> list[Message]:
    """The unused arguments tell the cache when to look again."""
    review = Review(solver)
    review.follow(game.turns())
    for _solve in range(_MOST_SOLVES):
        review.work(1)
        if review.mistakes and not game.has_carried:
            number, cost = review.mistakes[0]
            return [
                Message("win.first-move-cost" if number == 1 else "win.move-cost", number=number, cost=cost)
            ]
    return []


def _what_it_earned(model: Model, stars: int | None, following: Challenge | None) -> list[Message]:
    game = model.session.game
    if game.challenge is None:
        return _on_best(model)
    if game.solved and not is_own_win(game):
        return [Message("win.not-own")]
    if game.challenge.kind == "legend":
        return [Message(f"legend.{game.challenge.name}-won")]
    if game.challenge.kind == "level" and following is None:
        return [_ending(model)]
    if game.challenge.kind == "practice" and stars == MOST_STARS:
        return [Message("practice.harder")] * (
            int(game.challenge.name.partition(".")[0]) < _ROUNDS_SURELY_HARDER
        )
    if stars == 1:
        return [Message("win.for-star-2", near=near_par(par_of(game.puzzle)))]
    return [Message("win.for-star-3")] if stars == 2 and game.moves == par_of(game.puzzle) else []


def _ending(model: Model) -> Message:
    from hanoi.game.chapters import WAY_THROUGH

    levels = [challenge for challenge in WAY_THROUGH if challenge.kind == "level"]
    stars, most = sum(map(model.saves.score_of, levels)), MOST_STARS * len(levels)
    return Message("win.ending-perfect" if stars == most else "win.ending", stars=stars, most=most)


def _on_best(model: Model) -> list[Message]:
    game = model.session.game
    if game.has_carried:
        return [Message("carry.no-best")]
    if not (best := model.saves.bests.of(game.puzzle)):
        return []
    is_new = model.is_new_best and best == game.moves and not game.aids
    return [Message("win.new-best") if is_new else Message("win.best", moves=best)]


def _buttons(model: Model, outcome: Outcome, fewest: int | None) -> set[str]:
    session, game = model.session, model.session.game
    offered = {
        "try-again": True,
        "next": True,
        "another": session.plays_for_stars,
        "one-more": not game.challenge and with_one_more_disc(game.puzzle),
        "see-where": game.solved and outcome.moves != fewest and session.may.help,
        "share-result": game.challenge and game.challenge.kind == "daily" and outcome.stars,
    }
    return {name for name, is_offered in offered.items() if is_offered}


def _next_label(challenge: Challenge | None, following: Challenge | None) -> str:
    if following is None:
        return "page.home"
    if following.kind == "legend":
        return "win.next-legend" if challenge and challenge.kind == "legend" else "page.legend-title"
    return "page.today" if following.kind == "daily" else "win.next-level"


def _week(model: Model) -> "Week":
    from hanoi.app.parts.week import week_view  # Imported late, to keep start-up short.

    return week_view(model)
