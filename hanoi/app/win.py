"""The win card: the score, what it has earned, and buttons for what to do next."""

from typing import NamedTuple

from hanoi.app import challenges
from hanoi.app.model import Model
from hanoi.game.challenge import Challenge
from hanoi.game.stars import MOST_STARS, is_own_win, near_par, par_of, stars_for
from hanoi.puzzle.message import Message
from hanoi.storage.links import with_one_more_disc


class Win(NamedTuple):
    title: str
    score: str
    remarks: str
    stars: int | None
    stars_label: str
    next_label: str
    buttons: list[str]  # of next-level, one-more and share-result; the first is the one to press


def win_view(model: Model) -> Win:
    game, say = model.session.game, model.lang.say
    challenge = challenges.counts_as(game)
    fewest = par_of(game.puzzle) if challenge else model.session.solver.remaining(game.puzzle.start)
    if fewest is None:
        score = say("status.searching")
    else:
        key = "win.extra" if game.moves > fewest else "win.optimal"
        score = say(key, count=game.moves, extra=game.moves - fewest, fewest=fewest)
    if game.has_carried and game.moves == fewest:
        score = say("carry.optimal", count=game.actions, moves=game.moves)
    remarks = [Message(f"aid.{game.main_aid}")] if game.aids else []
    remarks += _on_challenge(model, game.challenge) if game.challenge else _on_best(model)
    stars = stars_for(game) if challenge and challenge.kind != "legend" else None
    following = challenges.next_challenge(model)
    return Win(
        title=say("win.perfect" if game.moves == fewest and not game.aids else "win.solved"),
        score=score,
        remarks=" ".join(map(say, remarks)),
        stars=stars,
        stars_label="" if stars is None else say("levels.stars", stars=stars),
        next_label=say(f"win.next-{following.kind}" if following else "page.levels"),
        buttons=_buttons(model, challenge),
    )


def _on_best(model: Model) -> list[Message]:
    game = model.session.game
    if game.has_carried:
        return [Message("carry.no-best")]
    if not (best := model.saves.bests.of(game.puzzle)):
        return []
    is_new = model.is_new_best and best == game.moves and not game.aids
    return [Message("win.new-best") if is_new else Message("win.best", moves=best)]


def _on_challenge(model: Model, challenge: Challenge) -> list[Message]:
    game, par = model.session.game, par_of(model.session.game.puzzle)
    if not is_own_win(game):
        return [Message("win.not-own")]
    if challenge.kind == "legend":
        return [Message(f"legend.{challenge.name}-won")]
    remarks = []
    if (stars := stars_for(game)) < MOST_STARS:
        remarks.append(Message(f"win.for-star-{stars + 1}", par=par, near=near_par(par)))
    if challenge.kind == "daily" and (days := challenges.streak_until(model, challenge.name)):
        remarks.append(Message("daily.streak", count=days))
    return remarks


def _buttons(model: Model, challenge: Challenge | None) -> list[str]:
    game = model.session.game
    if game.challenge:
        can_share = game.challenge.kind == "daily" and is_own_win(game)
        return ["share-result", "next-level"] if can_share else ["next-level"]
    one_more = ["one-more"] if with_one_more_disc(game.puzzle) else []
    return ["next-level", *one_more] if challenge else [*one_more, "next-level"]
