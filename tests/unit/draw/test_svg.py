import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import hanoi
from hanoi.site.places import SOURCES

SVG = "{http://www.w3.org/2000/svg}"


def words(picture, tag="text"):
    return [each.text for each in ElementTree.fromstring(picture).iter(SVG + tag)]


def stacks(picture):
    """The discs over each peg's letter, bottom to top, as a viewer that does not animate places them."""
    root = ElementTree.fromstring(picture)
    pegs = [each.get("x") for each in root.findall(SVG + "text") if re.fullmatch("[A-Z]", each.text)]
    discs = [
        (*re.findall(r"[\d.]+", each.get("transform")), int(each.get("data-disc")))
        for each in root.findall("*[@data-disc]")
    ]
    lowest_first = sorted(discs, key=lambda disc: -float(disc[1]))
    return [[size for x, _, size in lowest_first if x == peg] for peg in pegs]


def draw(*arguments):
    command = [sys.executable, "-m", "hanoi", "draw", *map(str, arguments)]
    return subprocess.run(command, cwd=SOURCES, capture_output=True, text=True)


def test_discs_lie_where_the_position_has_them():
    game = hanoi.Game(3)
    game.play("A", "C")
    assert stacks(hanoi.svg(game)) == [[3, 2], [], [1]]
    assert stacks(hanoi.svg(hanoi.solve("CBB", "A"))) == [[], [2, 1], [3]]
    assert stacks(hanoi.svg(hanoi.solve(3), step=3)) == [[3], [2, 1], []]


def test_a_position_has_the_pegs_that_it_mentions_or_is_given():
    pictures = [hanoi.svg("AA"), hanoi.svg("EA"), hanoi.svg([[1], [], [], []]), hanoi.svg("1 | | |")]
    assert [len(stacks(picture)) for picture in [*pictures, hanoi.svg(2, pegs=6)]] == [3, 5, 4, 4, 6]


def test_a_screen_reader_is_told_what_is_drawn():
    picture = hanoi.svg(hanoi.solve(2, rules="cyclic"), step=1)
    assert words(picture, "title") == ["Tower of Hanoi: 2 discs on 3 pegs"]
    assert words(picture, "desc") == [
        "Step 1 of 7. Move disc 1 from A to B. Peg A: disc 2. Peg B: disc 1. Peg C: empty. Goal. "
        "Board. Allowed moves: A→B, B→C, C→A."
    ]
    assert words(hanoi.svg(2, lang="zh"), "title") == ["汉诺塔：2 个圆盘，3 根柱子"]


def test_what_cannot_be_seen_is_said():
    assert "Only the first 127 moves are shown." in words(hanoi.svg(hanoi.solve(8)))
    assert "Only the first" not in hanoi.svg(hanoi.solve(7))
    assert "not proven" in hanoi.svg(hanoi.solve(30, pegs=5))
    assert "Goal, largest disc first: ABC" in words(hanoi.svg(hanoi.Game(3, "ABC")))
    assert "4,995 more" in words(hanoi.svg(5000))
    assert stacks(hanoi.svg(5000)) == [[5, 4, 3, 2, 1], [], []]


def test_only_the_first_caption_shows_without_animation():
    groups = ElementTree.fromstring(hanoi.svg(hanoi.solve(3))).findall("*[@display]")
    assert [group[0].text for group in groups if group.get("display") != "none"] == ["Step 0 of 7"]


@pytest.mark.parametrize("pegs", [3, 26])
@pytest.mark.parametrize("discs", [0, 1, 64, 65, 5000])
def test_any_size_is_small_plain_and_self_contained(discs, pegs):
    plan = hanoi.solve(discs, pegs=pegs)
    for picture in (hanoi.svg(plan, lang="zh"), hanoi.svg(plan, step=plan.length // 3)):
        root = ElementTree.fromstring(picture)
        assert len(picture) < 120_000 and picture.isascii()
        assert int(root.get("width")) <= 1300 and int(root.get("height")) <= 560
        assert not re.search(r"<script|<style| id=| class=| style=|href|url\(", picture)
        assert not re.search(r' (?:width|height|rx|font-size)="-', picture)
        for colour in re.findall(r' (?:fill|stroke)="(.*?)"', picture):
            assert re.fullmatch("#[0-9a-f]{6}|none", colour)


@pytest.mark.parametrize(
    ("subject", "options", "code"),
    [
        (3, {"step": 1}, "step-needs-plan"),
        (hanoi.solve(3), {"step": 8}, "no-such-step"),
        (hanoi.Game(3), {"pegs": 4}, "pegs-need-position"),
        ("AD", {"pegs": 3}, "no-such-peg"),
        (3, {"pegs": 27}, "peg-count"),
        (3, {"lang": "xx"}, "unknown-language"),
        ("<b>", {}, "bad-position"),
    ],
)
def test_refusals(subject, options, code):
    with pytest.raises(hanoi.HanoiError) as refusal:
        hanoi.svg(subject, **options)
    assert refusal.value.code == code


def test_the_command_draws_the_same_pictures(tmp_path):
    assert draw(3, "--rules", "cyclic").stdout == hanoi.svg(hanoi.solve(3, rules="cyclic"))
    file = tmp_path / "step.svg"
    assert draw(5, "-o", file, "2^3", "--pegs", 4, "--goal", "B", "--lang", "zh").stdout == ""
    assert file.read_text() == hanoi.svg(hanoi.solve(5, "B", pegs=4), step=8, lang="zh")


def test_the_command_refuses_without_spoiling_a_file(tmp_path):
    file = tmp_path / "kept.svg"
    file.write_text("kept")
    assert (draw(3, 8, "-o", file).returncode, file.read_text()) == (2, "kept")
    refused = draw(3, "-o", tmp_path / "missing" / "a.svg")
    assert refused.returncode == 2 and "Cannot use" in refused.stderr


def test_lanes_that_cross_lie_in_different_rows():
    root = ElementTree.fromstring(hanoi.svg(hanoi.Game(2, pegs=4, rules="AC,CB,BD,DA")))
    lanes = [each.get("y") for each in root.iter(SVG + "rect") if each.get("height") == "2"]
    assert len(lanes) == len(set(lanes)) == 4


def test_with_too_many_lanes_each_peg_lists_where_it_leads():
    picture = hanoi.svg(hanoi.Game(2, pegs=5, rules="AB,AC,AD,AE,BC,BD,BE,CD,CE,DE,EA"))
    exits = [text for text in words(picture) if text.startswith("→")]
    assert exits == ["→ B C D E", "→ C D E", "→ D E", "→ E", "→ A"]
