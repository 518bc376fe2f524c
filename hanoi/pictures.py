"""`hanoi.svg`: works out the scene of a position, a game or a plan, and has `hanoi.draw` render it."""

from collections.abc import Iterator
from itertools import islice

from hanoi.boards import is_usual, read_any_puzzle, read_variant
from hanoi.boards.variant import VariantPosition
from hanoi.draw.layout import PILE_LEVELS
from hanoi.draw.scene import Caption, Pile, Scene
from hanoi.draw.svg import render
from hanoi.game.game import Game
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_PEGS, MIN_PEGS, PAGE_DISCS
from hanoi.puzzle.message import as_text, quote
from hanoi.puzzle.notation import Start, read_peg_count, read_start
from hanoi.puzzle.numbers import as_integer, half_width
from hanoi.puzzle.position import PEG_NAMES, Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.plan import Plan
from hanoi.text.discs import peg_message
from hanoi.text.language import Language, language

MOST_MOVES = 127  # a whole tower of seven discs
_SHOWN_ABOVE_PILE = 5
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def svg(
    subject: Start | Plan | Game,
    *,
    step: int | None = None,
    pegs: int | None = None,
    variant: str | None = None,
    lang: str = "en",
) -> str:
    """The text of an SVG picture of a position, a game or a plan. A plan is animated, unless given a `step`.

    A position does not record empty pegs after its last occupied one, so `pegs` can say how many to draw.

    >>> hanoi.svg([[3], [2, 1], []]).startswith("<svg")
    True
    >>> plan = hanoi.solve(3)
    >>> "<animate" in hanoi.svg(plan), "<animate" in hanoi.svg(plan, step=4)
    (True, False)
    """
    words = language(as_text(lang))
    if step is not None and not isinstance(subject, Plan):
        raise HanoiError("step-needs-plan")
    if pegs is not None and isinstance(subject, Plan | Game):
        raise HanoiError("pegs-need-position")
    if variant is not None and isinstance(subject, Plan | Game):
        read_any_puzzle(subject.puzzle.start, variant=variant)  # This refuses one that is not its own.
    if isinstance(subject, Plan):
        scene = _of_solution(subject, words) if step is None else _of_step(subject, step, words)
    else:
        scene = (
            _of_game(subject, words) if isinstance(subject, Game) else _of_position(subject, pegs, variant)
        )
    return render(_with_text(scene, words))


def _of_position(written: Start, pegs: int | None, variant: str | None) -> Scene:
    """If `pegs` is None, the scene has as many pegs as the position mentions."""
    if (variant and read_variant(variant)) or isinstance(written, VariantPosition):
        return Scene(read_any_puzzle(written, pegs=pegs or 3, variant=variant).start, "ABC")
    position = read_start(written, MAX_PEGS if pegs is None else (pegs := read_peg_count(pegs)))
    if pegs is None:
        stacks = (
            len(written) if isinstance(written, list | tuple) else half_width(str(written)).count("|") + 1
        )
        pegs = max(MIN_PEGS, stacks, PEG_NAMES.index(max(position.letters, default="A")) + 1)
    return Scene(position, PEG_NAMES[:pegs])


def _of_game(game: Game, lang: Language) -> Scene:
    caption = lang.say("status.solved" if game.solved and game.moves else "draw.moves", count=game.moves)
    return _of_puzzle(game.puzzle, lang)._replace(position=game.position, captions=((caption,),))


def _of_step(plan: Plan, step: int, lang: Language) -> Scene:
    position, move = plan.position(step := as_integer(step)), plan.move(step)
    captions = (_caption(plan, step, move, lang),)
    return _of_plan(plan, lang)._replace(position=position, played=move, captions=captions)


def _of_solution(plan: Plan, lang: Language) -> Scene:
    scene, moves = _of_plan(plan, lang), tuple(islice(plan, MOST_MOVES))
    cut = [lang.say("draw.beginning", shown=len(moves))] if len(moves) < plan.length else []
    return scene._replace(
        moves=moves,
        captions=tuple(_caption(plan, step, move, lang) for step, move in enumerate((None, *moves))),
        notes=(*cut, *scene.notes),
        description=lang.say("draw.animation", count=plan.length, last=_abbreviated(plan.length))
        if moves
        else "",
    )


def _with_text(scene: Scene, lang: Language) -> Scene:
    """Add the text that every picture has: its title, its description and the labels of its piles."""
    return scene._replace(
        piles=tuple(_piles(scene, lang)),
        title=lang.say("draw.position", count=len(scene.position.letters), pegs=len(scene.pegs)),
        description=_description(scene, lang),
        lang=lang.code,
    )


def _piles(scene: Scene, lang: Language) -> Iterator[tuple[str, Pile]]:
    """With more discs than the page takes, the lower part of each tall stack becomes a pile."""
    moving = {move.disc for move in scene.moves}
    for peg in scene.pegs if scene.position.discs > PAGE_DISCS else ():
        stack = scene.position.stack(peg)
        hidden = len(stack) - max(_SHOWN_ABOVE_PILE, len(moving.intersection(stack)))
        if hidden > PILE_LEVELS:
            yield peg, Pile(stack[:hidden], lang.say("draw.pile", count=hidden))


def _description(scene: Scene, lang: Language) -> str:
    """Everything in the picture, for someone who cannot see it."""
    parts = [
        *scene.captions[0],
        *(
            lang.say(peg_message(scene.position, peg, lang, is_goal=peg == scene.goal_peg))
            for peg in scene.pegs
        ),
    ]
    if scene.allowed:
        parts.append(lang.say("board.directions", moves=", ".join("→".join(pair) for pair in scene.allowed)))
    sentences = (part if part[-1] in "!！" else lang.say("draw.sentence", text=part) for part in parts)
    return " ".join([scene.description, *sentences, *scene.notes]).strip()


def _of_puzzle(puzzle: Puzzle, lang: Language) -> Scene:
    allowed = tuple(puzzle.rules.allowed_on(puzzle.pegs)) if puzzle.rules != CLASSIC else ()
    scattered = puzzle.discs and not is_usual(puzzle) and not puzzle.goal.tower_peg
    notes: tuple[str, ...] = (lang.say("draw.goal", goal=quote(puzzle.goal.letters)),) if scattered else ()
    notes += (lang.say(f"{puzzle.variant}.rule"),) if puzzle.variant else ()
    return Scene(puzzle.start, puzzle.peg_names, puzzle.goal.tower_peg, allowed, notes=notes)


def _of_plan(plan: Plan, lang: Language) -> Scene:
    scene = _of_puzzle(plan.puzzle, lang)
    return scene if plan.proven else scene._replace(notes=(*scene.notes, lang.say("draw.unproven")))


def _caption(plan: Plan, step: int, move: Move | None, lang: Language) -> Caption:
    count = lang.say("steps.of", step=_abbreviated(step), last=_abbreviated(plan.length))
    return count, lang.move(move) if move else lang.say("draw.start")


def _abbreviated(count: int) -> int | str:
    """A count of up to 20 digits, as for 64 discs, stays whole. A longer one keeps its first three."""
    digits = str(count)
    if len(digits) <= 20:
        return count
    return f"{digits[0]}.{digits[1:3]}…×10{str(len(digits) - 1).translate(_SUPERSCRIPTS)}"
