"""Lists in shapes that the reader has to learn. Whatever the shape, the verdict is that of a plain replay."""

import json
import random
from contextlib import suppress

import pytest

import hanoi
from hanoi.judge.check import WrongDiscError, discs_in
from hanoi.puzzle.errors import LineError
from tests.support import oracle

LETTERS = ("A", "B", "C")
SENTENCES = [
    ("Disk {d} moves from tower {a} to tower {b}", LETTERS),
    ("Lift the top one from {a} to {b}", ("left", "centre", "right")),
    ("ring {d}: {a} to {b}", ("source", "spare", "destination")),
    ("{a} to {b}", ("S", "A", "D")),
    ("{a} -> {b}", ("L", "M", "R")),
    ("Disque {d} de {a} vers {b}", LETTERS),
    ("Mover disco {d} de {a} a {b}", LETTERS),
    ("Mova o disco {d} da haste {a} para a haste {b}", LETTERS),
    ("Диск {d}: со стержня {a} на стержень {b}", "123"),
    ("Leva o disco {d} de {a} para {b}", ("Leste", "Centro", "Oeste")),
    ("{n}手目 {a}から{b}へ", LETTERS),
    ("{a}기둥에서 {b}기둥으로", LETTERS),
    ("{a} 번 기둥의 {d} 번 원반을 {b} 번 기둥에", "123"),
    ("将{d}号盘子从{a}号柱移到{b}号柱", "123"),
    ("把盘子{d}从{a}移到{b}", ("起始柱", "辅助柱", "目标柱")),
    ("{d}번 고리: {a} -> {b}", ("하나", "가운데", "마지막")),
    ("고리 {d}을 {a}에서 {b}까지", ("서울", "대전역", "부산")),
    ("把{d}号盘从{a}搬到{b}上", ("北京", "石家庄", "广州")),
    ("{a}{b}", "123"),
    ("第{n}步：{a}→{b}", "123"),
    ("{d}号盘：{a}->{b}", "123"),
    ("Schritt: {n} Scheibe: {d} von Turm: {a} zu Turm: {b}", LETTERS),
    ("Bewege von {a} nach {b}", ("A - Start", "B - Ablage", "C - Ziel")),
    ("Put disc {d} on {b} from {a}", LETTERS),
    ("to {b} from {a}", LETTERS),
    ("{b} <- {a}", LETTERS),
    ("<{a}> {d} <{b}>", LETTERS),
    ("Move {a} to {b} using {c}", LETTERS),
    ("Move a disc from T{a} to T{b}.", "123"),
    ("Move disk{d}from{a}to{b}", LETTERS),
    ("Move disk {z} from {a} to {b}", LETTERS),
    ("--> from tower({a}) move 1 piece to tower({b})", LETTERS),
    ("12:00:{n:02} INFO step {n}/99: disk {d} {a} => {b}", LETTERS),
    ('{{"source":"{a}","target":"{b}","time":{n}}}', LETTERS),
    ("Move disk {d} from {a} to {b}   {A} {B} {C}", LETTERS),
    ("Move disk {d} from {a} to {b}\nA: {A}\nB: {B}\nC: {C}\n", LETTERS),
    ("{a} -> {b}\nA: {As}\nB: {Bs}\nC: {Cs}", "123"),
]
POSITIONS = [
    "{A} | {B} | {C}",
    "[{A}, {B}, {C}]",
    '{{"A": {A}, "B": {B}, "C": {C}}}',
    "Step {n}: {A} {B} {C}",
    "Peg 1: {A}\nPeg 2: {B}\nPeg 3: {C}\n-----",
    "Source: {A}, Target: {C}, Spare: {B}",
    "A: {As}\nB: {Bs}\nC: {Cs}\n",
    "A: {As}  B: {Bs}  C: {Cs}",
    "{As} | {Bs} | {Cs}",
    "{A}\n{B}\n{C}\n",
]


def printed(moves, discs, template, names=LETTERS):
    """What a program prints that makes these moves without checking them."""
    stacks, name = {"A": list(range(discs, 0, -1)), "B": [], "C": []}, dict(zip("ABC", names, strict=True))
    lines = []
    for n, (d, a, b) in enumerate(moves, 1):
        stacks[b] += [stacks[a].pop()] if stacks[a] else []
        other = name[min(set("ABC") - {a, b})]
        bare = {f"{peg}s": " ".join(map(str, stack)) for peg, stack in stacks.items()}
        lines.append(template.format(n=n, d=d, z=d - 1, a=name[a], b=name[b], c=other, **stacks, **bare))
    return lines


def replayed(moves, discs):
    """The number of legal moves, and whether they solve the puzzle."""
    position = "A" * discs
    for made, (_, *move) in enumerate(moves):
        after = {(a, b): to for _, a, b, to in oracle.moves_from(position, oracle.all_pairs(3))}
        if tuple(move) not in after:
            return made, False
        position = after[tuple(move)]
    return len(moves), position == "C" * discs


def judged(text, discs):
    try:
        verdict = hanoi.check(discs, text)
    except WrongDiscError as error:
        verdict = error.verdict
    return verdict.moves, bool(verdict)


def buggy(discs):
    """The lists of programs with the usual mistakes."""
    right = list(oracle.textbook(discs))
    yield right[:-1]
    yield [*right, (1, "A", "C")]
    yield [(d, "A", "C") for d, _, _ in right]
    yield [(d, a, "C") for d, a, _ in right]
    yield [(d, a, a) for d, a, _ in right]
    yield [(d, *("AC" if n % 2 else "CA")) for n, (d, _, _) in enumerate(right, 1)]
    yield [*right[:3], *right[4:]]


@pytest.mark.parametrize(("template", "names"), SENTENCES)
def test_a_sentence_is_learnt(template, names):
    for discs in (2, 3, 4, 5):
        text = "\n".join(printed(oracle.textbook(discs), discs, template, names))
        assert judged(text, discs) == (2**discs - 1, True), text


@pytest.mark.parametrize(("template", "names"), [row for row in SENTENCES if row[1] in (LETTERS, "123")])
def test_the_list_of_a_buggy_program_is_read_and_judged_wrong(template, names):
    for moves in buggy(3):
        text = "\n".join(printed(moves, 3, template, names))
        made, solved = judged(text, 3)
        assert not solved and made <= replayed(moves, 3)[0], text


@pytest.mark.parametrize("template", POSITIONS)
@pytest.mark.parametrize("discs", [2, 3, 4])
def test_positions_are_read_by_their_differences(template, discs):
    start = printed([(1, "A", "A")], discs, template)
    lines = printed(oracle.textbook(discs), discs, template)
    for text in ("\n".join(start + lines), "\n".join(lines)):
        assert judged(text, discs) == (2**discs - 1, True), text
        assert discs_in(text, 3) == discs
    assert judged("\n".join(start + printed([(1, "A", "B"), (2, "A", "B")], discs, template)), discs) == (
        1,
        False,
    )
    with pytest.raises(hanoi.HanoiError, match="not one move away"):
        hanoi.check(discs, "\n".join([*start, lines[0], *lines[2:]]))


def traced(discs, trace, base, move, a="A", b="C", c="B"):
    yield trace.format(d=discs, a=a, b=b, c=c)
    if discs == 1 and base:
        yield base.format(a=a, b=b)
    elif discs:
        yield from traced(discs - 1, trace, base, move, a, c, b)
        yield move.format(d=discs, a=a, b=b)
        yield from traced(discs - 1, trace, base, move, c, b, a)


@pytest.mark.parametrize(
    "trace",
    [
        "",
        "enter solve({d}, from {a}, to {b}, via {c})",
        "f({d}, {a}, {c}, {b})",
        "Moving {d} disks from {a} to {b}",
    ],
)
@pytest.mark.parametrize(
    ("base", "move"),
    [
        ("", "disc {d} from {a} to {b}"),
        ("", "{a} -> {b}"),
        ("Move disk 1 from rod {a} to rod {b}", "Move disk {d} from {a} to {b}"),
        ("Move the top disk from {a} to {b}", "Move disk {d} from {a} to {b}"),
        ("{a} --> {b}", "{a} to {b}"),
        ("Déplace le petit de {a} vers {b}", "Déplace le disque {d} de {a} vers {b}"),
    ],
)
def test_traces_prompts_and_a_second_statement(trace, base, move):
    for discs in (1, 2, 3, 4):
        for prompt in ("", "Combien de disques ? ", "Enter n: "):
            text = prompt + "\n".join(filter(None, traced(discs, trace, base, move)))
            assert judged(text, discs) == (2**discs - 1, True), text


@pytest.mark.parametrize(
    "text",
    [
        "discs = 2; A>B A>C B>C",
        json.dumps({"moves": [{"from": a, "to": b} for _, a, b in oracle.textbook(2)]}),
        "disc,from,to\n1.0,1.0,2.0\n2.0,1.0,3.0\n1.0,2.0,3.0",
        'note,from,to\n"one, small",A,B\n"two",A,C\n"",B,C',
        "Step Disk From To\n1 1 A B\n2 2 A C\n3 1 B C",
        "A->B\na to c\nMove disk 1 from B to C",
        "1 1 2 2 1 3 1 2 3",
    ],
)
def test_whole_lists(text):
    assert judged(text, 2) == (3, True)


@pytest.mark.parametrize(
    ("discs", "text", "line"),
    [
        (2, "(0, -1)\n(0, -2)\n(1, -2)", 1),
        *[(1, f"Move disk {disc} from A to C", 1) for disc in ("7.0", "1.5", "None", "-1")],
        *[
            (2, f"Move disk 1 from A to B\nMove disk {disc} from A to C\nMove disk 1 from B to C", 2)
            for disc in ("2.5", "None", "?")
        ],
        (1, '{"disc": null, "from": "A", "to": "C"}', 1),
        (1, "Disque 1 de A vers C\nDisque 1 de", 2),
        (2, "A->B A->C B->C A->", 1),
    ],
)
def test_a_garbled_move_is_an_error_with_its_line(discs, text, line):
    with pytest.raises(hanoi.HanoiError) as caught:
        hanoi.check(discs, text)
    assert caught.value.line == line


def random_sentence(chance):
    letters = chance.choice(["bdgkmpruv", "бгджклмя", "βγδθλξπω"])

    def word():
        return "".join(chance.choices(letters, k=chance.randint(3, 7)))

    def gap():
        return " ".join(
            [*(word() for _ in range(chance.randint(1, 2))), *chance.choice(["", "", ":", "=", "*"])]
        )

    slots = ["{a}", "{b}"]
    names = chance.choice([LETTERS, "XYZ", "123", "012", [word() + ending * 2 for ending in letters[:3]]])
    if chance.random() < 0.6:
        slots.insert(0 if names[0].isdigit() else chance.randint(0, 2), "{d}")
    step = chance.choice(["", "{n}. ", "[{n}] ", "{n}: "])
    return (
        step + " ".join(f"{gap()} {slot}" for slot in slots) + chance.choice(["", ".", f" {word()}"]),
        names,
        gap(),
    )


@pytest.mark.parametrize("seed", range(6))
def test_right_and_wrong_lists_through_random_sentences(seed):
    chance = random.Random(seed)
    for _ in range(25):
        template, names, heading = random_sentence(chance)
        discs = chance.randint(3, 5)
        right = list(oracle.textbook(discs))
        wrong, at = list(right), chance.randrange(1, len(right))
        wrong[at : at + 1] = chance.choice([[], [right[at]] * 2, [(right[at][0], *right[at][:0:-1])]])
        for moves in (right, wrong):
            text = "\n".join([heading, *printed(moves, discs, template, names), str(len(moves))])
            made, solved = judged(text, discs)
            assert solved == (moves is right), text
            assert min(at, len(moves)) <= made <= replayed(moves, discs)[0], text


@pytest.mark.parametrize(
    ("template", "extra"),
    [
        ("Move disk {d} from {a} to {b}", "Move disk 1 C A"),
        ("Disk {d} moves from tower {a} to tower {b}", "Disk 1 moves tower C tower A"),
        ("Move disk {d} from {a} to {b}", "Move disk 1 from C to A (total 8)"),
        ("Mover disco de {a} a {b}", "Pasar disco de C a A"),
        ("Move from {a} to {b} [{n}]", "Move from C to A []"),
        ("{a} -> {b}", "Total: 7 C -> A"),
        ("{a} -> {b}", "C -> A, solved"),
    ],
)
@pytest.mark.parametrize("places", [[7], [2], [7, 2]])
def test_an_extra_move_in_slightly_other_words_is_never_passed_over(template, extra, places):
    lines = printed(oracle.textbook(3), 3, template)
    for at in places:
        lines.insert(at, extra)
    with suppress(LineError):
        assert not hanoi.check(3, "\n".join(lines))


@pytest.mark.parametrize(
    ("template", "names", "last"),
    [
        ("from {a} to {b}", ("left", "middle", "right"), "from right to lef"),
        ("{a} {b}", ("oak", "elm", "ash"), "ash yew"),
        ("{A} {B} {C}", LETTERS, "[1] [] [3, "),
        ("{A} {B} {C}", LETTERS, "[None] [] [3, 2]"),
        ("A: {A}\nB: {B}\nC: {C}", LETTERS, "A: [1]"),
    ],
)
def test_a_list_that_breaks_off_after_the_solution_is_an_error(template, names, last):
    text = "\n".join([*printed(oracle.textbook(3), 3, template, names), last])
    with pytest.raises(LineError) as caught:
        hanoi.check(3, text)
    assert caught.value.line == len(text.splitlines())


def test_the_goal_may_be_shown_again_after_the_positions():
    lines = printed(oracle.textbook(3), 3, "A: {A}\nB: {B}\nC: {C}")
    assert judged("\n".join([*lines, "C: [3, 2, 1]"]), 3) == (7, True)


def test_a_number_before_a_colon_is_no_peg():
    assert judged("1: 1->3\n2: 1->2", 3) == (2, False)


def test_a_known_name_keeps_its_meaning_in_a_longer_one():
    for names, solves in ((("左边", "中央", "右边"), True), (("左边", "右边", "中央"), False)):
        assert judged("\n".join(printed(oracle.textbook(3), 3, "从{a}搬到{b}", names)), 3) == (7, solves)


@pytest.mark.parametrize("prompt", ["Press <Enter> to go on", "Weiter mit Taste... ", "按任意键继续"])
@pytest.mark.parametrize("template", ["shift from {a} to {b}", "{a} -> {b}"])
def test_a_prompt_after_every_move(prompt, template):
    lines = printed(oracle.textbook(3), 3, template, "123")
    assert judged("".join(f"{line}\n{prompt}" for line in lines), 3) == (7, True)
    assert judged("".join(f"{line}\n{prompt}" for line in [*lines, lines[0]]), 3) == (7, False)


def upright(moves, discs):
    pictures = []
    for line in printed(moves, discs, "[{A}, {B}, {C}]"):
        columns = [[*stack, *"|" * (discs + 1 - len(stack))] for stack in json.loads(line)]
        pictures.append("\n".join("  {}  {}  {}".format(*row) for row in [*zip(*columns, strict=True)][::-1]))
    return pictures


@pytest.mark.parametrize("between", ["\n\n", "\n=========\n"])
@pytest.mark.parametrize("discs", [2, 3, 7])
def test_pegs_drawn_upright(between, discs):
    right = list(oracle.textbook(discs))
    pictures = upright(right, discs)
    assert judged(between.join(pictures), discs) == (len(right), True)
    assert judged(between.join(upright([(1, "A", "A"), right[0], right[0]], discs)), discs) == (1, False)
    with pytest.raises(LineError, match="not one move away"):
        hanoi.check(discs, between.join([pictures[0], *pictures[2:]]))


@pytest.mark.parametrize(
    "template", ["{a} to {b}", "Move disk {d} from rod {a} to rod {b}", "把{d}号盘从{a}移到{b}"]
)
@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_sentences_between_any_two_positions(template, pegs):
    chance = random.Random(pegs)
    for _ in range(20):
        start, goal = ("".join(chance.choices("ABCDE"[:pegs], k=3)) for _ in range(2))
        moves = list(hanoi.solve(start, goal, pegs=pegs))
        text = "\n".join(template.format(d=d, a=a, b=b) for d, a, b in moves)
        assert list(hanoi.check(start, text, goal, pegs=pegs).legal_moves()) == [move[1:] for move in moves]
