"""Animation: the difference between where a disc was drawn and where it now is. It decides nothing."""

import json
from itertools import accumulate, pairwise
from math import dist
from typing import Any, NamedTuple

from pyscript import window

FLIGHT_MS = 250

_reduced = window.matchMedia("(prefers-reduced-motion: reduce)")


class Box(NamedTuple):
    x: float  # of the middle
    top: float
    width: float
    height: float


def box_of(element: Any) -> Box:
    rect = element.getBoundingClientRect()
    width = rect.width
    return Box(rect.left + width / 2, rect.top, width, rect.height)


def wanted() -> bool:
    return not _reduced.matches


def fly(element: Any, was: Box, now: Box, clear_at: float | None, milliseconds: float) -> Any:
    """Lift to the height `clear_at`, cross and drop; or go straight, if there is no peg to clear."""
    x, y = was.x - now.x, was.top - now.top
    if clear_at is None:
        path, milliseconds = [(x, y), (0.0, 0.0)], milliseconds / 2
    else:
        over = min(clear_at, was.top, now.top) - now.top
        path = [(x, y), (x, over), (0.0, over), (0.0, 0.0)]
    covered = [0.0, *accumulate(dist(a, b) for a, b in pairwise(path))]
    if covered[-1] < 1:
        return None
    frames = [
        {"transform": f"translate({dx}px,{dy}px)", "offset": distance / covered[-1], "zIndex": 2}
        for (dx, dy), distance in zip(path, covered, strict=True)
    ]
    return _animate(element, frames, {"duration": milliseconds, "easing": "ease-in-out"})


def shake(element: Any) -> None:
    if wanted():
        frames = [{"translate": f"{x}px"} for x in (0, -7, 7, -5, 5, 0)]
        _animate(element, frames, {"duration": 320})


def _animate(element: Any, frames: object, timing: object) -> Any:
    parse = window.JSON.parse  # several times quicker than converting the objects
    return element.animate(parse(json.dumps(frames)), parse(json.dumps(timing)))
