from math import dist

import pytest

import hanoi
from hanoi.app.learn.map_layout import Region
from hanoi.puzzle.rules import CLASSIC
from tests.support.tab import Tab


@pytest.mark.parametrize(("around", "levels"), [("A", 1), ("AAAA", 4), ("CBABCAB", 3)])
def test_on_the_map_every_move_is_one_short_line_and_no_points_meet(around, levels):
    region = Region(hanoi.Position(around), levels, CLASSIC)
    assert len({(round(x, 6), round(y, 6)) for x, y in region.points.values()}) == 3**levels
    inside = [region.segment(*move) for move in region.moves if move[1] in region.points]
    assert len(inside) == 3 * (3**levels - 1)
    assert all(dist(*segment) == pytest.approx(region.spacing) for segment in inside)
    assert str(region.nearest(*region.points[hanoi.Position(around)])) == around


def test_zoom_stops_at_one_disc_and_at_six():
    tab, counts = Tab("#discs=8").do("tab learn", "steps:view map"), []
    for by in (1, 1, 1, -1, -1, -1, -1, -1, -1):
        view = tab.send("map:zoom", str(by)).view.panels["map"]
        counts.append((view.graph.points.count("M"), view.can_zoom_in, view.can_zoom_out))
    assert [count for count, _, _ in counts] == [243, 729, 729, 243, 81, 27, 9, 3, 3]
    assert (counts[2][1:], counts[-1][1:]) == ((True, False), (False, True))
