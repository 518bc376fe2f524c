"""Challenges on the page: what a win earns, the streak, and what comes next."""

from typing import NamedTuple

from hanoi.app.events import ShareAsked
from hanoi.app.model import Model
from hanoi.app.modes.carrying import EARNED
from hanoi.app.modes.result import show_result_if_solved
from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame
from hanoi.game.stars import MOST_STARS, is_own_win, par_of, star_symbols, stars_for
from hanoi.storage.links import DEFAULT_DISCS, game_link, page_puzzle

FIRST_LEVEL = Challenge("level", "1")


class Outcome(NamedTuple):
    stars: int
    moves: int | None  # None for a day that an earlier release stored with its stars alone
    helped: bool


def counts_as(game: RecordedGame) -> Challenge | None:
    """A newcomer lands in free play, on the board of the first level, and need not solve that twice."""
    is_first_level = game.puzzle == page_puzzle(DEFAULT_DISCS) and not game.has_carried
    return game.challenge or (FIRST_LEVEL if is_first_level else None)


def record_win(model: Model) -> None:
    game, saves = model.session.game, model.saves
    may_be_best = not (game.aids or game.challenge or game.has_carried)
    model.is_new_best = may_be_best and saves.bests.record(game.puzzle, game.moves)
    if not (challenge := counts_as(game)) or not is_own_win(game):
        return
    kind, name = challenge
    if kind == "practice":  # There is no end to these, so their stars are not kept.
        return
    saves.progress.reach(f"{kind}:{name}", 1 if kind == "legend" else stars_for(game))
    if game.stage:
        saves.progress.reach(EARNED, game.stage.earns)
    if kind == "daily":
        saves.results.offer(name, {"stars": stars_for(game), "moves": game.moves, "helped": bool(game.aids)})
        if _is_on_time(model, name):
            saves.progress.reach(f"on-time:{name}", 1)


def note_opened(model: Model) -> None:
    """A daily puzzle that is begun before midnight may be finished after it, even through a reload."""
    challenge = model.session.game.challenge
    if challenge and challenge.kind == "daily" and challenge.name == model.browser.today():
        model.saves.progress.reach(f"opened:{challenge.name}", 1)


def _is_on_time(model: Model, day: str) -> bool:
    """Tomorrow's puzzle is on time too, since a friend further east may have sent it."""
    from hanoi.game.days import day_before

    today = model.browser.today()
    was_begun = day == day_before(today) and model.saves.progress.of(f"opened:{day}") > 0
    return was_begun or today in (day, day_before(day))


def todays(model: Model) -> Challenge:
    return Challenge("daily", model.browser.today())


def streaks(model: Model) -> tuple[int, int]:
    """The present streak, which lasts while today's puzzle can still be solved, and the longest ever."""
    from hanoi.game.days import day_before

    lengths: dict[str, int] = {}  # by its last day, the length of the run of days that were solved on time
    for day in sorted(model.saves.progress.days("on-time:")):
        lengths[day] = lengths.get(day_before(day), 0) + 1
    today = model.browser.today()
    return lengths.get(today) or lengths.get(day_before(today), 0), max(lengths.values(), default=0)


def outcome_of(model: Model, challenge: Challenge) -> Outcome:
    """That of the game in play if it is this challenge and is won, or else the best that is stored."""
    game, saves = model.session.game, model.saves
    if game.challenge == challenge and game.solved:
        return Outcome(stars_for(game), game.moves, bool(game.aids))
    stars = saves.score_of(challenge)
    if (result := saves.results.get(challenge.name)) and result["stars"] >= stars:
        return Outcome(result["stars"], result["moves"], result["helped"])
    if stars == MOST_STARS:
        return Outcome(stars, par_of(challenge.puzzle), helped=False)
    # An earlier release stored only the stars, but the won game may still be there.
    link = game_link(challenge.puzzle, challenge)
    wins = (each.replay() for each in saves.games.records().values() if each.link == link and each.solved)
    won = next((each for each in wins if stars_for(each) == stars), None)
    return Outcome(stars, won.moves, bool(won.aids)) if won else Outcome(stars, None, helped=False)


def next_challenge(model: Model) -> Challenge | None:
    """The one after the game's own, or None after the last. From anywhere else, `first_unsolved`."""
    from hanoi.game.chapters import WARM_UPS, WAY_THROUGH

    own = model.session.game.challenge
    for way in (WAY_THROUGH, WARM_UPS):
        if own in way and own != WARM_UPS[-1]:
            return next(iter(way[way.index(own) + 1 :]), None)
    if own and own.kind == "daily" and own != todays(model) and not model.saves.score_of(todays(model)):
        return todays(model)
    return first_unsolved(model, but=counts_as(model.session.game))


def first_unsolved(model: Model, but: Challenge | None = None) -> Challenge | None:
    from hanoi.game.chapters import WAY_THROUGH

    return next((each for each in WAY_THROUGH if each != but and not model.saves.score_of(each)), None)


def open_challenge(model: Model, challenge: Challenge) -> None:
    session = model.session
    is_in_play = session.game.challenge == challenge and not session.game.solved
    session.open(session.game if is_in_play else model.saves.resume(challenge.puzzle, challenge))
    show_result_if_solved(session)


def share_day(model: Model, challenge: Challenge) -> None:
    """Share the day, the stars, the count and whether there was help, but none of the moves."""
    say, (stars, moves, helped) = model.lang.say, outcome_of(model, challenge)
    score, symbols = "daily.share-helped" if helped else "daily.share-unaided", star_symbols(stars)
    lines = [
        say("daily.share-title", day=challenge.name),
        say(score, stars=symbols, moves=moves, par=par_of(challenge.puzzle)) if moves else symbols,
    ]
    if (days := streaks(model)[0]) > 1:
        lines.append(say("daily.streak", count=days))
    link = f"#{challenge}{model.address.options}"
    model.session.events.append(ShareAsked(say("page.title"), link, "\n".join(lines)))
