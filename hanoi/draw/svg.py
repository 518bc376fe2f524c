"""Renders a scene as one standalone SVG."""

from collections.abc import Iterator
from html import escape

from hanoi.draw import animation, colours, shapes
from hanoi.draw.layout import LINE_HEIGHT, Layout
from hanoi.draw.markup import element, points, text
from hanoi.draw.scene import Scene

_FONTS = "'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', sans-serif"


def render(scene: Scene) -> str:
    layout = Layout(scene)
    parts = [
        element("title", escape(scene.title)),
        element("desc", escape(scene.description)),
        *shapes.board(scene, layout),
        *(shapes.arrow(layout, scene.played) if scene.played else ()),
        *_discs(scene, layout),
        *_captions(scene, layout),
    ]
    picture = element(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {layout.width} {layout.height}",
        width=layout.width,
        height=layout.height,
        role="img",
        lang=scene.lang,
        font_family=_FONTS,
        font_weight="bold",
        text_anchor="middle",
    )
    # Plain ASCII survives being written to a file in any encoding, such as Windows' default.
    return picture.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def _discs(scene: Scene, layout: Layout) -> Iterator[str]:
    for peg, pile in scene.piles:
        yield from shapes.pile(layout, peg, pile.label)
    flights = animation.flights(layout, scene.moves)
    changes = animation.colour_changes(scene.position, scene.moves)
    for peg, stack in layout.stacks.items():
        for level, disc in enumerate(stack):
            looks = [
                element(
                    "g",
                    *shapes.disc(layout, disc.size, colour),
                    turns,
                    display="inline" if colour == disc.colour else "none",
                )
                for colour, turns in changes.get(disc.id, {}).items()
            ]
            yield element(
                "g",
                *(looks or shapes.disc(layout, disc.size, disc.colour)),
                flights.get(disc.id, ""),
                transform=f"translate({points(layout.resting(peg, level))})",
                data_disc=disc.size,
            )


def _captions(scene: Scene, layout: Layout) -> Iterator[str]:
    def line(words: str, row: int, size: int) -> str:
        x, y = layout.width / 2, layout.text_top + (row + 0.5) * LINE_HEIGHT
        if row == 0:
            return text(words, x, y, size, colours.INK)
        return text(words, x, y, size, colours.MUTED, font_weight="normal")

    for step, caption in enumerate(scene.captions):
        lines = [line(words, row, 17) for row, words in enumerate(caption)]
        if scene.moves:
            timing = animation.shown_during(step, len(scene.moves))
            yield element("g", *lines, timing, display="none" if step else "inline")
        else:
            yield from lines
    for row, note in enumerate(scene.notes, len(scene.captions[0])):
        yield line(note, row, 14)
