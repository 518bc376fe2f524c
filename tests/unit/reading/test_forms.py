import json
import random

import pytest

import hanoi
from hanoi.judge.check import check_against
from hanoi.text.language import language
from tests.support import oracle

# {n} is the step and {d} the disc. The pegs are letters {a} {b}, or count from 1 {i} {j} or from 0 {x} {y}.
LINES = {
    "words": [
        "{a}->{b}",
        "{a}--{b}",
        "{a}-{b}",
        "{a} --> {b}",
        "{a} → {b}",
        "{a} => {b}",
        "{a} to {b}",
        "{i}->{j}",
        "{x} -> {y}",
        "{d}:{a}->{b}",
        "{a}->{d}->{b}",
        "{n}. {a}->{b}",
        "{n}) {i} -> {j}",
        "{n}: {a} -> {b}",
        "{n} {a}->{b}",
        "[{n}] {a} -> {b}",
        "- {a} -> {b}",
        "Move {n}: {a} to {b}",
        "Step {n}: move disk {d} from {a} to {b}",
        "Move disk {d} from rod {a} to rod {b}",
        "Move disc {d} from peg {i} to peg {j}.",
        "{n:,}: Move disk {d} from peg {i} to {j}.",
        "Move disk #{d} from '{a}' to '{b}'",
        "move {d} from {a} to {b}",
        "Move a disk from {a} to {b}",
        "Move 1 disk from {a} to {b}",
        "Move top disk from tower {a} to tower {b}",
        "Step {n} - Move disk {d} from {a} to {b}",
        "Step {n}. {a} to {b}",
        "{n} - {a}->{b}",
        "{n}.{i}->{j}",
        "{a}->{b} ({n})",
        "From: {a}, To: {b}",
        "Move disk {d} from {a} to {b} (move {n})",
        "Move disk {d} from {a} to {b} using B",
        "Move disk {d} from tower #{i} to tower #{j}",
        "Take disk {d} from {a} and put it on {b}",
        "第{d:3}个盘子从{a}移到{b}",
        "从{a}移动{d}到{b}",
        "Disk {d} moved from {a} to {b}",
        "Disk {d}: {a} -> {b}",
        "{a} -> {b} (disk {d})",
        "第{d}个圆盘从 {a} 移动到 {b}",
        "第{n}步：将{d}号盘子从{a}柱移到{b}柱",
        "第{n}次移动：把 {d} 号圆盘从 {a} 移到 {b}",
        "把编号为{d}的盘子从{a}移动到{b}",
        "移动圆盘{d}：{a}→{b}",
        "将1个盘子从{a}移到{b}",
        "\x1b[32m{a} -> {b}\x1b[0m",
    ],
    "pairs": [
        "{a}{b}",
        "{a} {b}",
        "{a},{b}",
        "move({a}, {b})",
        "{i} {j}",
        "{x}\t{y}",
        "({i}, {j})",
        "('{a}', '{b}')",
        "{n}. {a}{b}",
        "{n}: {i} {j}",
        "Step {n}: {a} {b}",
    ],
    "triples": [
        "{d} {a} {b}",
        "{d} {i} {j}",
        "{n} {i} {j}",
        "[{d}, {x}, {y}]",
        "({d}, '{a}', '{b}')",
        "{n} {d} {a} {b}",
        "{n} {d} {i} {j}",
        "{n}. {d} {i} {j}",
    ],
    "json": ['{{"step": {n}, "disc": {d}, "source": "{a}", "target": "{b}"}}', "{{'from': {x}, 'to': {y}}}"],
}
FORMS_AND_LINES = [(form, line) for form, lines in LINES.items() for line in lines]
THREE = list(oracle.textbook(3))


def written(moves, line):
    def fields(a, b):
        x, y = oracle.LETTERS.index(a), oracle.LETTERS.index(b)
        return {"a": a, "b": b, "x": x, "y": y, "i": x + 1, "j": y + 1}

    return [line.format(n=n, d=d, **fields(a, b)) for n, (d, a, b) in enumerate(moves, 1)]


def said(verdict):
    return " ".join(map(language().say, [verdict.headline(), *verdict.notes()]))


def refusal(text, start=3, **options):
    with pytest.raises(hanoi.HanoiError) as caught:
        hanoi.check(start, text, **options)
    return str(caught.value)


def wander(chance, discs, length):
    position, moves = "A" * discs, []
    for _ in range(length):
        *move, position = chance.choice(list(oracle.moves_from(position, oracle.all_pairs(3))))
        moves.append(move)
    return moves, position


@pytest.mark.parametrize(("form", "line"), FORMS_AND_LINES)
def test_any_legal_list_is_read_in_any_form(form, line):
    chance = random.Random(line)
    verdict = hanoi.check(3, "\n".join(written(THREE, line)))
    assert (verdict.outcome, verdict.moves, verdict.extra, verdict.reading.form) == ("optimal", 7, 0, form)
    for _ in range(8):
        moves, position = wander(chance, 4, chance.randint(5, 40))
        lines = ["Tower of Hanoi", "", *written(moves, line), f"Total moves: {len(moves)}"]
        text = chance.choice(["\n", "\r\n", "\r"]).join(lines)
        text = chance.choice([str, str.lower, str.upper])(text).replace("[32M", "[32m").replace("[0M", "[0m")
        verdict = hanoi.check(
            4, text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030"]))
        )
        assert (verdict.moves, str(verdict.position)) == (len(moves), position), text
        assert list(verdict.skipped) == [1, len(lines)]


@pytest.mark.parametrize(("form", "line"), FORMS_AND_LINES)
def test_a_move_that_lost_its_target_is_never_passed_over(form, line):
    for index in (0, 3, 6):
        lines = written(THREE, line)
        broken = line.replace("{b}", "?").replace("{j}", "?").replace("{y}", "?")
        lines[index] = written(THREE, broken)[index]
        assert refusal("\n".join(lines)).startswith(f"Line {index + 1}: "), lines


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(written(THREE, "{a}->{b}")),
        " ".join(written(THREE, "{a}{b}")),
        " ".join(written(THREE, "{i} {j}")),
        " ".join(written(THREE, "Move disk {d} from {a} to {b}")),
        "Solution: " + "; ".join(written(THREE, "{a} to {b}")),
        str(written(THREE, "{a}->{b}")),
        "".join(written(THREE, "{a}->{b}")),
        "".join(written(THREE, "{a} to {b}")),
        str(list(hanoi.solve(3))),
        json.dumps({"n": 3, "moves": [[a, b] for _, a, b in THREE]}, indent=2),
        "\n".join(written(THREE, "{a}-->{b}")).translate(str.maketrans("ABC", "xyz")),
        "\n".join(written(THREE, "{i} {j}\nA: [3, 2, 1]\n[3, 2] [] [1]")),
        str(written(THREE, "{a}{b}")),
        str([(a, b) for _, a, b in THREE]),
        "[[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]",
        json.dumps(THREE, indent=2),
        json.dumps({"moves": [{"disk": d, "from": a, "to": b} for d, a, b in THREE]}, indent=2),
        "\n".join(["step,disc,from,to", *written(THREE, "{n},{d},{a},{b}")]),
        "\n".join(["Moves", '"To Peg";"From Peg"', *written(THREE, '"{j}";"{i}"'), ";"]),
        "\n".join(["| from | to |", "|---|---|", *written(THREE, "| {a} | {b} |")]),
        "\n".join(["7", *written(THREE, "{i} {j}")]),
        "\n".join(["Moving 3 disks from A to C:", "-" * 20, *written(THREE, "{a}->{b}"), "Done in 0.02 s"]),
        "\n".join(["将3个圆盘从A移动到C", *written(THREE, "{a}→{b}"), "共移动7次"]),
        "Enter the number of disks: " + "\n".join(written(THREE, "Move disk {d} from {a} to {b}")),
        "\n".join(written(THREE, "{a} -> {b}\nA: [3, 2] B: [] C: [1]")),
        "\n".join(written(THREE, "{a}->{b}")).translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    ],
    ids=lambda text: text[:24],
)
def test_whole_outputs(text):
    verdict = hanoi.check(3, text)
    assert (verdict.outcome, verdict.moves, verdict.alternatives) == ("optimal", 7, ())


@pytest.mark.parametrize("line", ["{a}->{b}", "{i} {j}", "Move disk {d} from {a} to {b}"])
@pytest.mark.parametrize(
    "remark",
    [
        "Move all disks from A to C",
        "Solution for 3 disks: A -> C",
        "All disks have been moved from A to C.",
        "Moving three disks from A to C",
        "Moving the tower from A to C",
        "Move tower from A to C using B",
        "Steps to move from A to C",
        "Successfully moved to peg C!",
        "Enter number of disks: Moving 3 disks from A to C",
        "Minimum moves: 2^3 - 1 = 7",
        "Process returned 0 (0x0)   execution time : 1.234 s",
        "// exported 2025-02-11",
        "n: 3",
        "1.2e-05",
        "\0",
        "将所有盘子从A移到C",
        "把三个盘子从A移动到C",
        "请输入盘子个数：3个盘子从A移到C",
        "从A柱借助B柱移到C柱",
        "从A到C的移动步骤",
    ],
)
def test_a_remark_before_and_after_is_passed_over_and_reported(line, remark):
    verdict = hanoi.check(3, "\n".join([remark, *written(THREE, line), remark]).encode())
    assert (verdict.outcome, list(verdict.skipped)) == ("optimal", [1, 9])


@pytest.mark.parametrize(
    ("prompt", "total"),
    [
        ("汉诺塔层数：", "共7步"),
        ("n = ", " Total moves: 7"),
        ("请输入汉诺塔层数", ""),
        ("Tower of Hanoi - disks: ", ""),
    ],
)
def test_a_move_that_shares_its_line_with_a_prompt_or_a_total_still_counts(prompt, total):
    assert hanoi.check(3, prompt + "\n".join(written(THREE, "{a}->{b}")) + total).outcome == "optimal"


def test_an_unknown_heading_that_reads_as_a_move_is_pointed_out():
    verdict = hanoi.check(3, "\n".join(["Shifting everything from A to C", *written(THREE, "{a}->{b}")]))
    assert "Line 1 was read as a move, though it is worded unlike the others" in said(verdict)


def test_the_outcomes():
    illegal = hanoi.check(3, "A->B\n\nA->C\nC->B\nA->C")
    assert (illegal.outcome, illegal.moves, illegal.line, illegal.extra) == ("illegal", 2, 4, None)
    assert "illegal at move 3, on line 4: Disc 2 cannot go onto disc 1" in said(illegal)
    solved = hanoi.check(1, "A->B B->C")
    assert (solved.outcome, solved.moves, solved.extra, solved.line) == ("solved", 2, 1, None)
    assert hanoi.check(1, "A->C C->B").outcome == "unfinished"
    assert hanoi.check(1, "").outcome == "unfinished"
    assert hanoi.check(0, "0\n").outcome == "optimal"
    assert "no move from A to C" in said(hanoi.check(1, "A->C", rules="cyclic"))
    assert "best method known" in said(hanoi.check(11, "\n".join(map(str, hanoi.solve(11, pegs=5))), pegs=5))


def test_a_tower_on_another_peg_and_a_wrong_count_are_pointed_out():
    assert "builds the tower on B, but the goal is C" in said(hanoi.check(2, "AC AB CB"))
    assert "solves 2 discs, but it was checked against 5" in said(hanoi.check(5, "AB AC BC"))
    assert "gives the number 4 on a line of its own, but lists 3" in said(hanoi.check(2, "4\nAB AC BC"))


def test_pegs_count_from_one_unless_one_is_zero_and_the_other_reading_is_told():
    verdict = hanoi.check("B", "1 2")
    assert (verdict.outcome, verdict.reading.first_peg) == ("illegal", 1)
    assert "also be read as pairs of pegs (pairs), with peg A as 0, with another verdict (optimal" in said(
        verdict
    )
    settled = hanoi.check("B", "1 2", first_peg=0)
    assert (settled.outcome, settled.alternatives) == ("optimal", ())
    assert hanoi.check(1, "0 2").outcome == "optimal"


def test_pairs_come_before_triples_and_an_option_settles_it():
    text = "1 1 2 1 2 3"
    verdict = hanoi.check(1, text)
    assert (verdict.outcome, [other.outcome for other in verdict.alternatives]) == ("illegal", ["solved"])
    assert hanoi.check(1, text, form="triples").outcome == "solved"


def test_a_leading_number_can_be_declared_a_step():
    stuck = "1 A B\n1 A C\n1 B C"
    assert refusal(stuck, 2).startswith("Line 2: The list moves disc 1, but A has disc 2 on top")
    for text in (stuck, "Move 1 from A to B\nMove 2 from A to C\nMove 3 from B to C"):
        assert hanoi.check(2, text, leading="step").outcome == "optimal"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Move disk 2 from A to C", "Line 1: The list moves disc 2, but A has disc 1 on top"),
        ("[[1, 0, 1], [2, 0, 2], [3, 1, 2]]", "Line 1: The list moves disc 3"),
        ("A->C\nA->D", "Line 2: There is no peg “D”"),
        ("0 1\n0 3", "Line 2: There is no peg “3”: the pegs are 0 to 2"),
        ("A->C\nAB\nC->B", "Line 2: “AB” looks like a move"),
        ("A->C\nB<-A", "Line 2: "),
        ("A->C\nA->B->C", "Line 2: "),
        ("A to C\nC to other", "Line 2: "),
        ("left right\nright None", "Line 2: "),
        ("A->left->C", "Line 1: "),
        ("AB A->C", "Line 1: "),
        ("A->B\n?->?", "Line 2: "),
        ("A->B\nMove disk 2 from A", "Line 2: "),
        ("A->B\nCannot move disk 2 from A to B", "Line 2: "),
        ("from,to\nA,B\n,C", "Line 3: "),
        ("disk_no,from,to\n2,A,B", "Line 2: The list moves disc 2"),
        ("move 1 from A to B\nmove 2 from A to C\nmove 3 from B to C", "Line 3: The list moves disc 3"),
        (["A->C"], "str or bytes"),
        ("1 3\n1\n3 2", "Line 2: "),
        ("1 3\n1 2 3\n3 2", "Line 2: "),
        ("Move from left to", "Line 1: "),
        ("from,to\nA,C\nA,", "Line 3: "),
        ("Segmentation fault", "No moves were found"),
        ("7", "No moves were found"),
        (b"A->C\n\xff\xff\xff", "not text in UTF-8"),
    ],
)
def test_errors_name_the_line(text, names):
    assert names in refusal(text)


def test_limits_and_options():
    assert "form" in refusal("AC", form="yaml")
    assert "256 MB" in refusal(bytes((256 << 20) + 1))
    with pytest.raises(hanoi.HanoiError, match="limit is 5 moves"):
        check_against(hanoi.solve(3), "AB BA " * 3, max_moves=5)


# Each run is read in about a second of CPU. A quadratic pattern goes far past the limit, and is killed.
@pytest.mark.slow
def test_noise_is_a_verdict_or_a_refusal():
    chance, outcomes = random.Random(8), set()
    pieces = [
        *'ABCabd0123 \n\n,.:()[]{}"-',
        "->",
        " to ",
        "from ",
        "disk ",
        "step ",
        "第",
        "到",
        "ß",
        "İ",
        "²",
    ]
    for _ in range(4000):
        try:
            outcomes.add(hanoi.check(2, "".join(chance.choices(pieces, k=chance.randrange(12)))).outcome)
        except hanoi.HanoiError:
            outcomes.add("refused")
    assert {"refused", "illegal", "unfinished"} <= outcomes


@pytest.mark.parametrize(
    "names", [("src", "aux", "dst"), ("source", "spare", "target"), ("Start", "Temp", "End")], ids="-".join
)
@pytest.mark.parametrize("line", ["{} -> {}", "{} to {}", "{} {}", "{},{}", "from {} to {}", "Move {} to {}"])
@pytest.mark.parametrize("last", ["", "Total moves: 7", "All done", "That was the lot", "Done, thanks"])
def test_a_move_between_pegs_named_like_columns_is_no_header(names, line, last):
    name = dict(zip("ABC", names, strict=True))
    for discs in (1, 2, 3):
        lines = [line.format(name[a], name[b]) for _, a, b in oracle.textbook(discs)]
        assert hanoi.check(discs, "\n".join([*lines, last])).outcome == "optimal", lines


@pytest.mark.parametrize("header", ["disc,source,target", "disc,from,to"])
def test_a_header_may_stand_over_pegs_named_like_its_columns(header):
    verdict = hanoi.check(2, f"{header}\n1,source,spare\n2,source,target\n1,spare,target")
    assert (verdict.outcome, verdict.reading.form) == ("optimal", "csv")


@pytest.mark.parametrize(("text", "peg"), [("D->C", "D"), ("Move disk 1 from Q to B", "Q"), ("W->Z", "W")])
def test_a_stray_letter_is_no_peg_however_short_the_list(text, peg):
    assert f"There is no peg “{peg}”" in refusal(text, 1)


@pytest.mark.parametrize("pegs", [3, 4])
def test_one_move_between_letters_of_the_lists_own(pegs):
    assert hanoi.check(1, "S->D", pegs=pegs) and hanoi.check(1, "P->R", pegs=pegs)


@pytest.mark.parametrize("line", ["{} to {}", "{} {}", "disc 1: {} -> {}", "Move it from {} to {}."])
def test_a_move_to_a_peg_with_a_new_name_counts(line):
    text = "\n".join([line.format("source", "destination"), line.format("destination", "other")])
    verdict = hanoi.check(1, text)
    assert (verdict.outcome, verdict.moves) == ("unfinished", 2)


@pytest.mark.parametrize(
    "around", ["Hanoi\n{}\nDone", "Lab one\nBy Jo\n{}", "n = {}", "{}\nTotal moves: 99\nBye"]
)
@pytest.mark.parametrize("discs", [2, 3, 4])
def test_joined_digits_are_moves_among_any_remarks(around, discs):
    lines = written(oracle.textbook(discs), "{i}{j}")
    assert hanoi.check(discs, around.format("\n".join(lines))).outcome == "optimal"
    assert not hanoi.check(discs, around.format("\n".join([*lines, "31"])))


def test_step_numbers_on_lines_of_their_own_are_no_joined_digits():
    assert hanoi.check(5, "\n".join(written(oracle.textbook(5), "{n}\n{a} -> {b}"))).outcome == "optimal"


@pytest.mark.parametrize("prompt", ["Anzahl der Scheiben: ", "Número de discos: ", "Сколько дисков: "])
def test_a_move_after_a_prompt_about_discs_counts(prompt):
    assert hanoi.check(1, f"{prompt}A->C\nA->C").outcome == "illegal"
