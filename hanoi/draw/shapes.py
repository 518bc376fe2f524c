"""The parts of the board.

Shading is layers of flat colour. A gradient would need an id, and the pictures of a notebook share their ids.
"""

from collections.abc import Iterator

from hanoi.draw import colours
from hanoi.draw.layout import LANE_HEIGHT, MARGIN, PILE_LEVELS, PLINTH_HEIGHT, Layout, Point
from hanoi.draw.markup import element, number, points, rect, text
from hanoi.draw.scene import Scene
from hanoi.puzzle.position import Move

_SMALLEST_TYPE = 7
_DIGIT_WIDTH = 0.7  # of the type's size


def board(scene: Scene, layout: Layout) -> Iterator[str]:
    """The parts that never move, on a background of their own so that they suit a light or a dark page."""
    yield rect(0.5, 0.5, layout.width - 1, layout.height - 1, 16, colours.SKY, stroke=colours.LINE)
    for peg in scene.pegs:
        yield from _rod(layout, layout.x(peg), peg == scene.goal_peg)
    width = layout.width - 2 * MARGIN
    yield rect(MARGIN, layout.floor, width, PLINTH_HEIGHT - 4, 7, colours.PLINTH_TOP)
    yield rect(MARGIN, layout.floor + 4, width, PLINTH_HEIGHT - 4, 7, colours.PLINTH)
    for peg in scene.pegs:
        x, y = layout.x(peg), layout.floor + PLINTH_HEIGHT / 2 + 2
        yield text(peg, x, y, 16, colours.ON_PLINTH)
        if peg == scene.goal_peg:
            flag = [(0, -7), (11, -2.5), (2, 1.5), (2, 7), (0, 7)]
            yield _polygon(colours.FLAG_ON_PLINTH, *((x + 10 + dx, y + dy) for dx, dy in flag))
    yield from _exits(scene, layout) if layout.lists_exits else _lanes(scene, layout)


def _exits(scene: Scene, layout: Layout) -> Iterator[str]:
    for peg in scene.pegs:
        targets = [pair[1] for pair in scene.allowed if pair[0] == peg]
        yield text(" ".join(["→", *targets]), layout.x(peg), layout.lanes_top + 18, 15, colours.MUTED)


def _lanes(scene: Scene, layout: Layout) -> Iterator[str]:
    for left, right, row in layout.lanes:
        y = layout.lanes_top + (row + 0.9) * LANE_HEIGHT
        for peg in (left, right) if row else ():  # a thread up to each peg, for the eye to follow
            yield rect(layout.x(peg) - 0.5, layout.lanes_top, 1, y - layout.lanes_top + 4, 0, colours.MUTED)
        start, end = layout.x(left) + 8, layout.x(right) - 8
        yield rect(start + 6, y - 1, end - start - 12, 2, 0, colours.MUTED)
        for pair, tip, back in ((left + right, end, end - 11), (right + left, start, start + 11)):
            if pair in scene.allowed:
                yield _polygon(colours.MUTED, (tip, y), (back, y - 5), (back, y + 5))


def disc(layout: Layout, size: int, colour: str) -> list[str]:
    """Drawn around the origin. Odd discs are light and round, and even ones dark and squarer."""
    if colour:
        return _coloured_disc(layout, size, colours.LOOKS[colour])
    width, height, even = layout.disc_width(size), layout.disc_height, size % 2 == 0
    left, top, radius = -width / 2, -height / 2, height * (0.26 if even else 0.48)

    def tint(lighter: float) -> str:
        return colours.tint(size, lighter)

    if height < 8:
        parts = [rect(left, top, width, height, radius, tint(0), stroke=tint(-0.16), stroke_width=0.4)]
    else:
        inset = min(radius * 0.75, width / 4)
        parts = [
            rect(left, top, width, height, radius, tint(-0.07)),
            rect(left, top, width, height * 0.86, radius * 0.88, tint(0)),
            rect(
                left + inset, top + height * 0.1, width - 2 * inset, height * 0.14, height * 0.07, tint(0.08)
            ),
            rect(left, top, width, height, radius, "none", stroke=tint(-0.2), stroke_width=0.8),
        ]
    return parts + _label(str(size), width, height, colours.ON_DISC)


def _coloured_disc(layout: Layout, size: int, look: colours.Look) -> list[str]:
    width, height = layout.disc_width(size), layout.disc_height
    left, top, radius = -width / 2, -height / 2, height * 0.26
    parts = [
        rect(left, top, width, height, radius, look.below),
        rect(left, top, width, height * 0.74, radius, look.fill),
    ]
    for offset in range(16, int(width / 2 - 6), 10) if look.stripes else ():
        parts += [rect(side * offset - 2, top, 4, height, 0, look.stripes) for side in (-1, 1)]
    parts.append(rect(left, top, width, height, radius, "none", stroke=colours.INK, stroke_width=0.8))
    return parts + _label(
        f"{size} {look.letter}".strip(), width, height, look.ink, -height * 0.11 * bool(look.letter)
    )


def _label(words: str, width: float, height: float, fill: str, y: float = 0) -> list[str]:
    type_size = min(max(height * 0.5, 10), height * 0.85, (width - 2) / (_DIGIT_WIDTH * len(words)))
    return [text(words, 0, y, type_size, fill)] if type_size >= _SMALLEST_TYPE else []


def pile(layout: Layout, peg: str, label: str) -> Iterator[str]:
    """Too many discs to draw, as one block that says how many."""
    discs, x, height = layout.piles[peg], layout.x(peg), PILE_LEVELS * layout.disc_height
    bottom, top = layout.disc_width(discs[0]) / 2, layout.disc_width(discs[-1]) / 2
    y = layout.floor
    corners = (x - bottom, y), (x - top, y - height), (x + top, y - height), (x + bottom, y)
    yield element(
        "polygon", points=points(*corners), fill=colours.LINE, stroke=colours.MUTED, stroke_width=0.8
    )
    if layout.column < 100:
        label = f"+{len(discs)}"
    yield text(label, x, y - height / 2, min(15, height, (top + bottom) * 1.4 / len(label)), colours.INK)


def arrow(layout: Layout, move: Move) -> Iterator[str]:
    """The dashed arch of a move that has been made."""
    start, end, y = layout.x(move.source), layout.x(move.target), layout.rod_top - 17
    arch = f"M{points((start, y + 8))} C{points((start, y - 44), (end, y - 44))} {number(end)},{number(y)}"
    yield element("path", d=arch, fill="none", stroke=colours.MUTED, stroke_width=3, stroke_dasharray="8 6")
    yield _polygon(colours.MUTED, (end - 8, y - 1), (end + 8, y - 1), (end, y + 12))


def _rod(layout: Layout, x: float, is_goal: bool) -> Iterator[str]:
    width, top = layout.rod_width, layout.rod_top
    height = layout.floor - top + width
    if is_goal:
        edge, size = x + width / 2 - 0.5, min(layout.column * 0.15, 26)
        yield _polygon(
            colours.GOOD, (edge, top + 5), (edge + size * 1.45, top + 5 + size / 2), (edge, top + 5 + size)
        )
    yield rect(x - width / 2, top, width, height, width / 2, colours.WOOD)
    yield rect(x - width * 0.28, top + width * 0.25, width * 0.36, height, width * 0.18, colours.WOOD_LIT)


def _polygon(fill: str, *corners: Point) -> str:
    return element("polygon", points=points(*corners), fill=fill)
