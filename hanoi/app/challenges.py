"""Levels, daily puzzles and the legend on the page: their names, what a win earns, and what comes next."""

from hanoi.app.events import ShareAsked
from hanoi.app.model import Model
from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame
from hanoi.game.stars import is_own_win, par_of, star_symbols, stars_for
from hanoi.puzzle.limits import LEGEND_STAGES, LEVEL_COUNT
from hanoi.puzzle.message import Message
from hanoi.storage.links import DEFAULT_DISCS, page_puzzle

_FIRST_LEVEL = Challenge("level", "1")


def counts_as(game: RecordedGame) -> Challenge | None:
    """The challenge that a game counts as, if any.

    A newcomer starts in free play on the first level's puzzle, so that game counts as level 1 too.
    """
    is_first_level = game.puzzle == page_puzzle(DEFAULT_DISCS) and not game.has_carried
    return game.challenge or (_FIRST_LEVEL if is_first_level else None)


def score_of(model: Model, challenge: Challenge) -> int:
    """The most stars earned. A stage of the legend has none, and scores 1 once it is won."""
    return model.saves.progress.of(f"{challenge.kind}:{challenge.name}")


def record_win(model: Model) -> None:
    game, progress = model.session.game, model.saves.progress
    if not (challenge := counts_as(game)) or not is_own_win(game):
        return
    kind, name = challenge
    progress.reach(f"{kind}:{name}", 1 if kind == "legend" else stars_for(game))
    if kind == "daily" and _is_on_time(model, name):
        progress.reach(f"on-time:{name}", 1)


def note_opened(model: Model) -> None:
    """Record that today's puzzle was opened, so it can be finished after midnight, even after a reload."""
    challenge = model.session.game.challenge
    if challenge and challenge.kind == "daily" and challenge.name == model.browser.today():
        model.saves.progress.reach(f"opened:{challenge.name}", 1)


def _is_on_time(model: Model, day: str) -> bool:
    """Whether solving this day's puzzle now counts for the streak.

    Tomorrow's puzzle counts too, since a friend further east may already have shared it.
    """
    from hanoi.game.days import day_before

    today = model.browser.today()
    was_begun = day == day_before(today) and model.saves.progress.of(f"opened:{day}") > 0
    return was_begun or today in (day, day_before(day))


def streak_until(model: Model, day: str) -> int:
    """How many days in a row, ending with this one, were solved on time."""
    from hanoi.game.days import day_before

    days = 0
    while model.saves.progress.of(f"on-time:{day}"):
        days, day = days + 1, day_before(day)
    return days


def streak(model: Model) -> int:
    """The current streak. It is not broken while today's puzzle can still be solved."""
    from hanoi.game.days import day_before

    today = model.browser.today()
    return streak_until(model, today) or streak_until(model, day_before(today))


def next_challenge(model: Model) -> Challenge | None:
    """The next level or stage, if any. After a daily puzzle or free play, the first level with no star."""
    own = model.session.game.challenge
    if own and own.kind != "daily":
        number = int(own.name) + 1
        is_last = number > (LEVEL_COUNT if own.kind == "level" else LEGEND_STAGES)
        return None if is_last else Challenge(own.kind, str(number))
    levels = (Challenge("level", str(number)) for number in range(1, LEVEL_COUNT + 1))
    just_played = counts_as(model.session.game)
    return next((level for level in levels if level != just_played and not score_of(model, level)), None)


def open_challenge(model: Model, challenge: Challenge) -> None:
    session = model.session
    is_in_play = session.game.challenge == challenge and not session.game.solved
    session.open(session.game if is_in_play else model.saves.resume(challenge.puzzle, challenge))
    model.dialogs.clear()


def share_day(model: Model, day: str) -> None:
    """Share a daily result: the stars and the number of moves, but not the moves themselves."""
    game, say, challenge = model.session.game, model.lang.say, Challenge("daily", day)
    lines = [say("daily.share-title", day=day)]
    if game.challenge == challenge and is_own_win(game):
        stars = star_symbols(stars_for(game))
        lines.append(say("daily.share-score", stars=stars, moves=game.moves, par=par_of(game.puzzle)))
    else:
        lines.append(star_symbols(score_of(model, challenge)))
    if (days := streak_until(model, day)) > 1:
        lines.append(say("daily.streak", count=days))
    link = f"#{challenge}{model.address.options}"
    model.session.events.append(ShareAsked(say("page.title"), link, "\n".join(lines)))


def name_of(challenge: Challenge) -> Message:
    return Message(f"challenge.{challenge.kind}", name=challenge.name)
