"""Another like this: what the next practice puzzle is modelled on, and how hard it is."""

from random import Random

from hanoi.app import challenges
from hanoi.app.model import Model
from hanoi.game.challenge import Challenge
from hanoi.game.practice import another_like, read_practice
from hanoi.game.stars import MOST_STARS, par_of


def open_another(model: Model) -> None:
    """After par it is a round harder and a move longer, and after a single star it is easier again.

    From Home, it is like today's puzzle.
    """
    session = model.session
    like = challenges.counts_as(session.game) if session.screen == "play" else None
    like = like if like and like.kind != "legend" else challenges.todays(model)
    number, change = 1, 0
    if like.kind == "practice":
        stars = challenges.outcome_of(model, like).stars
        change = 1 if stars == MOST_STARS else 0 if stars == 2 else -1
        number = max(read_practice(like.name).round + change, 1)
    practice = another_like(like.puzzle, par_of(like.puzzle) + change, number, Random())
    challenges.open_challenge(model, Challenge("practice", str(practice)))
