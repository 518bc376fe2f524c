"""Right programs, in the many styles that people write them."""

TEXTBOOK = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)
"""
CALL = "hanoi(3, 'A', 'C', 'B')\n"
PRINT = 'print(f"Move disc {n} from {source} to {target}")'

RETURNING = """\
def hanoi(n, a, b, c):
    if n == 0:
        return []
    first = hanoi(n - 1, a, c, b)
    last = hanoi(n - 1, b, a, c)
    return first + [(a, c)] + last
"""
YIELDING = """\
def hanoi(n, a, b, c):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield n, a, c
        yield from hanoi(n - 1, b, a, c)
"""
APPENDING = """\
moves = []
def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        moves.append((a, c))
        hanoi(n - 1, b, a, c)
hanoi(int(input()), 1, 2, 3)
print(len(moves))
for a, b in moves:
    print(a, b)
"""
EXTENDING = """\
def hanoi(n, src="A", dst="C", aux="B"):
    if n == 1:
        return [f"{src} -> {dst}"]
    steps = hanoi(n - 1, src, aux, dst)
    steps.append(f"{src} -> {dst}")
    steps += hanoi(n - 1, aux, dst, src)
    return steps
print("\\n".join(hanoi(4)))
"""
OWN_MOVE = """\
count = 0
def move(x, y):
    global count
    count += 1
    print("第%d步：%s --> %s" % (count, x, y))
def hanoi(n, a, b, c):
    if n == 1:
        move(a, c)
    else:
        hanoi(n - 1, a, c, b)
        move(a, c)
        hanoi(n - 1, b, a, c)
n = int(input("请输入汉诺塔的层数："))
hanoi(n, "A", "B", "C")
print("总共移动了", count, "次")
"""
ITERATIVE = """\
n = 3
for m in range(1, 2 ** n):
    print("ABC"[(m & m - 1) % 3], "->", "ABC"[((m | m - 1) + 1) % 3])
"""
ADJACENT = """\
def hanoi(n, source, target):
    if n:
        hanoi(n - 1, source, target)
        move(source, "B")
        hanoi(n - 1, target, source)
        move("B", target)
        hanoi(n - 1, source, target)
"""
LISTS = """\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        c.append(a.pop())
        hanoi(n - 1, b, a, c)
left, middle, right = [3, 2, 1], [], []
hanoi(3, left, middle, right)
"""
STACK_CLASS = """\
class Peg:
    def __init__(self, discs=()):
        self.__discs = list(discs)
    def push(self, disc):
        self.__discs.append(disc)
    def pop(self):
        return self.__discs.pop()
    def carry(self, n, goal, spare):
        if n:
            self.carry(n - 1, spare, goal)
            goal.push(self.pop())
            spare.carry(n - 1, goal, self)
def main(n):
    first, second, third = Peg(range(n, 0, -1)), Peg(), Peg()
    first.carry(n, third, second)
main(3)
"""
BETWEEN = """\
def between(a, b):
    if not a or (b and b[-1] < a[-1]):
        a, b = b, a
    b.append(a.pop())
def hanoi(n, source, spare, target):
    if n % 2 == 0:
        spare, target = target, spare
    for i in range(2 ** n - 1):
        between(*[(source, target), (source, spare), (spare, target)][i % 3])
hanoi(4, [4, 3, 2, 1], [], [])
"""


def printing(statement, call=CALL):
    return TEXTBOOK.replace(PRINT, statement) + call


RIGHT = {
    "no call": TEXTBOOK,
    "a call": TEXTBOOK + CALL,
    "to the middle peg": TEXTBOOK + "hanoi(4, 'A', 'B', 'C')",
    "one disc": TEXTBOOK + "hanoi(1, 'A', 'C', 'B')",
    "64 discs": TEXTBOOK + "hanoi(64, 'A', 'C', 'B')",
    "keywords": TEXTBOOK + "hanoi(spare='b', target='c', source='a', n=5)",
    "words": TEXTBOOK + "hanoi(3, 'left', 'right', 'middle')",
    "other words": TEXTBOOK + "hanoi(3, 'Paris', 'Rome', 'Oslo')",
    "labels": TEXTBOOK + "hanoi(3, 'Peg A', 'Peg C', 'Peg B')",
    "initials": TEXTBOOK + "hanoi(3, 'S', 'D', 'T')",
    "xyz": TEXTBOOK + "hanoi(3, 'X', 'Z', 'Y')",
    "chinese pegs": printing(
        "print('把', n, '号盘从', source, '移到', target)", "hanoi(3, '源', '目标', '辅助')"
    ),
    "numbers from 0": printing("print(source, target)", "hanoi(3, 0, 2, 1)"),
    "triples": printing("print(n, source, target)", "hanoi(3, 1, 3, 2)"),
    "one line": printing("print(source + '->' + target, end=' ')"),
    "write": "import sys\n" + printing("sys.stdout.write(source + ' ' + target + '\\n')"),
    "colour": printing("print(f'\\x1b[31m{source}\\x1b[0m -> {target}')"),
    "slowly": "from time import sleep\n" + printing("print(source, '->', target); sleep(5)"),
    "given move": printing("move(source, target)"),
    "given move with disc": printing("move(n, source, target)", ""),
    "a heading": TEXTBOOK
    + "n = 3\nprint(f'Moving {n} discs from A to C')\nhanoi(n, 'A', 'C', 'B')\nprint('Done')",
    "main": TEXTBOOK + f"def main():\n    {CALL}if __name__ == '__main__':\n    main()",
    "wrapper": TEXTBOOK + "def solve(discs):\n    hanoi(discs, 'A', 'C', 'B')",
    "stdin": TEXTBOOK + "import sys\nhanoi(int(sys.stdin.read()), 'A', 'C', 'B')",
    "stdin buffer": TEXTBOOK + "import sys\nhanoi(int(sys.stdin.buffer.readline()), 'A', 'C', 'B')",
    "open(0)": TEXTBOOK + "hanoi(int(open(0).read()), 'A', 'C', 'B')",
    "argv": TEXTBOOK + "import sys\nhanoi(int(sys.argv[1]), 'A', 'C', 'B')",
    "asks again": TEXTBOOK + "while True:\n    hanoi(int(input('Discs? ')), 'A', 'C', 'B')",
    "waits at the end": TEXTBOOK + CALL + "input('Press Enter')",
    "exit": TEXTBOOK + CALL + "exit(0)",
    "rewrapped stdout": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\n"
    + TEXTBOOK
    + CALL,
    "thread": TEXTBOOK
    + "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 28)\n"
    + "threading.Thread(target=lambda: hanoi(int(input()), 'A', 'C', 'B')).start()",
    "windows": "\ufeff" + (TEXTBOOK + CALL).replace("\n", "\r\n"),
    "returning": RETURNING,
    "returning and printed": RETURNING + "print(hanoi(3, 'A', 'B', 'C'))",
    "returning and counted": RETURNING + "print(len(hanoi(3, 'A', 'B', 'C')))",
    "cached": "from functools import cache\n@cache\n" + RETURNING + "print(hanoi(3, 'A', 'B', 'C'))",
    "yielding": YIELDING,
    "yielding and printed": YIELDING
    + "for i, (d, a, b) in enumerate(hanoi(3, 'A', 'B', 'C'), 1):\n    print(f'{i}. disc {d}: {a} to {b}')",
    "appending": APPENDING,
    "extending": EXTENDING,
    "own move": OWN_MOVE,
    "iterative": ITERATIVE,
    "a list handed round": """
def hanoi(n, source, target, spare, moves):
    if n:
        hanoi(n - 1, source, spare, target, moves)
        moves.append([source, target])
        hanoi(n - 1, spare, target, source, moves)
""",
    "returning text": """
def hanoi(n, a, b, c):
    return hanoi(n - 1, a, c, b) + f"{a} to {c}\\n" + hanoi(n - 1, b, a, c) if n else ""
""",
    "returning objects": "from types import SimpleNamespace as Move\n"
    + RETURNING.replace("[(a, c)]", "[Move(source=a, target=c)]"),
    "only its count is called": TEXTBOOK
    + "def count(n):\n    return n and 2 * count(n - 1) + 1\nprint(count(4))",
    "returning dicts": RETURNING.replace("(a, c)]", "{'from': a, 'to': c}]"),
    "a call for the largest": """
def move(n, a, b, c):
    if n == 1:
        print(a, '-->', c)
    else:
        move(n - 1, a, c, b)
        move(1, a, b, c)
        move(n - 1, b, a, c)
move(3, 'A', 'B', 'C')
""",
    "spare worked out": """
def go(k, a, b):
    if k > 1:
        go(k - 1, a, 6 - a - b)
    print(k, a, b)
    if k > 1:
        go(k - 1, 6 - a - b, b)
""",
    "counts as it goes": """
def hanoi(n, a, b, c):
    if n == 1:
        print(f"{a} -> {c}")
        return 1
    return hanoi(n - 1, a, c, b) + hanoi(1, a, b, c) + hanoi(n - 1, b, a, c)
print("Total:", hanoi(3, "A", "B", "C"))
""",
    "stacks": """
A, B, C = [3, 2, 1], [], []
def move(n, source, target, auxiliary):
    if n > 0:
        move(n - 1, source, auxiliary, target)
        target.append(source.pop())
        print(A, B, C, '##############', sep='\\n')
        move(n - 1, auxiliary, target, source)
move(3, A, C, B)
""",
    "named stacks": """
def hanoi(n, source, helper, target):
    if n > 0:
        hanoi(n - 1, source, target, helper)
        disk = source[0].pop()
        print("moving " + str(disk) + " from " + source[1] + " to " + target[1])
        target[0].append(disk)
        hanoi(n - 1, helper, source, target)
source = ([4, 3, 2, 1], "source")
hanoi(len(source[0]), source, ([], "helper"), ([], "target"))
""",
    "class": """
class Hanoi:
    def __init__(self, n):
        self.n = n
        self.pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
    def shift(self, a, b):
        self.pegs[b].append(self.pegs[a].pop())
        print(f"disc {self.pegs[b][-1]}: {a} -> {b}")
    def carry(self, k, a, b, c):
        if k:
            self.carry(k - 1, a, c, b)
            self.shift(a, b)
            self.carry(k - 1, c, b, a)
    def solve(self):
        self.carry(self.n, "A", "C", "B")
Hanoi(4).solve()
""",
    "method not called": """
class Solution:
    def towerOfHanoi(self, N, fromm, to, aux):
        if N == 0:
            return 0
        before = self.towerOfHanoi(N - 1, fromm, aux, to)
        print("move disk", N, "from rod", fromm, "to rod", to)
        return before + 1 + self.towerOfHanoi(N - 1, aux, to, fromm)
""",
    "nested": """
def solve(n):
    out = []
    def go(k, a, b, c):
        if k:
            go(k - 1, a, c, b)
            out.append(f"{a}{c}")
            go(k - 1, b, a, c)
    go(n, *"ABC")
    return out
""",
    "chinese names": """
def 汉诺塔(层数, 起点, 中转, 终点):
    if 层数:
        汉诺塔(层数 - 1, 起点, 终点, 中转)
        print(起点, "→", 终点)
        汉诺塔(层数 - 1, 中转, 起点, 终点)
""",
    "lambda": """
h = lambda n, a, b, c: h(n - 1, a, c, b) + [(a, c)] + h(n - 1, b, a, c) if n else []
for a, b in h(3, "A", "B", "C"):
    print(a, "->", b)
""",
    "own stack": """
def hanoi(n):
    todo = [(n, "A", "C", "B")]
    while todo:
        k, a, b, c = todo.pop()
        if k == 1:
            print(a, "->", b)
        else:
            todo += [(k - 1, c, b, a), (1, a, b, c), (k - 1, a, c, b)]
hanoi(20)
""",
    "only legal move": """
def between(a, b):
    if not pegs[a] or (pegs[b] and pegs[b][-1] < pegs[a][-1]):
        a, b = b, a
    pegs[b].append(pegs[a].pop())
    print("Move the disk", pegs[b][-1], "from", a, "to", b)
DISCS = 4
pegs = {"A": list(range(DISCS, 0, -1)), "B": [], "C": []}
pairs = ["AC", "AB", "BC"] if DISCS % 2 else ["AB", "AC", "BC"]
for i in range(2 ** DISCS - 1):
    between(*pairs[i % 3])
""",
    "lists": LISTS,
    "lists with the top in front": LISTS.replace("c.append(a.pop())", "c.insert(0, a.pop(0))").replace(
        "[3, 2, 1]", "[0, 1, 2]"
    ),
    "lists numbered from the bottom": LISTS.replace("[3, 2, 1]", "[1, 2, 3]"),
    "put down before it is taken up": LISTS.replace(
        "c.append(a.pop())", "c.append(a[-1]); pass\n        del a[-1]"
    ),
    "lists printed for their names": LISTS.replace(
        "c.append", "print(f'disc {n} from {a} to {c}'); c.append"
    ),
    "lists with a floor": LISTS.replace("[3, 2, 1], [], []", "[99, *range(3, 0, -1)], [99], [99]"),
    "a class of stacks": STACK_CLASS,
    "lists, by the only legal move": BETWEEN,
    "lists that are replaced": """
pegs = {"A": list(range(1, 5)), "B": [], "C": []}
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        pegs[c] = [pegs[a][0]] + pegs[c]
        pegs[a] = pegs[a][1:]
        hanoi(n - 1, b, a, c)
n = int(input())
pegs["A"] = list(range(1, n + 1))
hanoi(n, "A", "B", "C")
""",
    "arrays with blanks": """
def shift(a, b):
    at = next(i for i, cell in enumerate(a) if cell.strip())
    disc, a[at] = a[at], " "
    b[max(i for i, cell in enumerate(b) if not cell.strip())] = disc
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        shift(a, c)
        hanoi(n - 1, b, a, c)
n = int(input())
hanoi(n, ["#" * k for k in range(1, n + 1)], [" "] * n, [" "] * n)
""",
    "a total that looks like a move": APPENDING.replace(
        "print(len(moves))\nfor a, b in moves:\n    print(a, b)", ""
    )
    + "print(len(moves), *(f'{a} {b}' for a, b in moves), sep='\\n')",
    "joined pegs": printing("print(f'{source}{target}')", "hanoi(3, 1, 3, 2)"),
    "letters and a word": TEXTBOOK + "hanoi(3, 'A', 'C', 'tmp')",
    "names of unequal length": TEXTBOOK + "hanoi(3, 'the old peg', 'home', 'spare peg')",
    "numbers shown from 1": printing("print(source + 1, '->', target + 1)", "hanoi(3, 0, 2, 1)"),
    "target first": printing("print('put a disc on', target, 'from', source)"),
    "the spare is named too": printing("print('from', source, 'using', spare, 'to', target)"),
    "one move in three prints": printing(
        "print(source, end=''); pass\n    print(' -> ', end='')\n    print(target)"
    ),
    "discs numbered from 0": printing("print('disk', n - 1, 'from', source, 'to', target)"),
    "a trace of the calls": TEXTBOOK.replace(
        "    if n", "    print('enter', n, source, target, spare)\n    if n"
    )
    + CALL,
    "to stderr": "import sys\n" + printing("print(source, '->', target, file=sys.stderr)"),
    "to the descriptor": "import os, sys\n"
    + printing("os.write(sys.stdout.fileno(), f'{source} {target}\\n'.encode())"),
    "/dev/stdin": TEXTBOOK + "hanoi(int(open('/dev/stdin').read()), 'A', 'C', 'B')",
    "an input file": TEXTBOOK
    + "import sys\nsys.stdin = open('no-such-input.txt')\nhanoi(int(input()), 'A', 'C', 'B')",
    "a count of cases": TEXTBOOK + "for _ in range(int(input())):\n    hanoi(int(input()), 'A', 'C', 'B')",
    "a menu": TEXTBOOK + "if input('1 solves, 2 quits: ') == '1':\n    hanoi(int(input()), 'A', 'C', 'B')",
    "waits between moves": printing(PRINT + "\n    if input('Go on? ') == 'q': exit()"),
    "asks until it is told": TEXTBOOK
    + "while True:\n    try: hanoi(int(input()), 'A', 'C', 'B')\n"
    + "    except Exception: print('A number, please')",
    "draws with a turtle": "import turtle\npen = turtle.Turtle()\n"
    + printing(PRINT + "; pen.forward(n)")
    + "turtle.done()",
    "leaves at once": TEXTBOOK + CALL + "import os\nos._exit(0)",
}
# These are right as they are written, but cannot be given every size.
RIGHT_FOR_SOME_SIZES = {
    "two calls": (TEXTBOOK + CALL + "print()\nhanoi(4, 'A', 'C', 'B')", "3, 4 discs"),
    "a loop of calls": (
        TEXTBOOK + "for k in range(1, 4):\n    print(k)\n    hanoi(k, 'A', 'C', 'B')",
        "1 to 3 discs",
    ),
    "ever larger towers": (TEXTBOOK + "for k in range(1, 24):\n    hanoi(k, 'A', 'C', 'B')", "solves 1 to"),
    "named discs": (LISTS.replace("[3, 2, 1]", "['large', 'medium', 'small']"), "solves 3 discs"),
    "tests itself": (RETURNING + "assert len(hanoi(3, *'ABC')) == 7", "solves 3 discs"),
    "refuses few discs": (
        TEXTBOOK + "n = int(input())\nif n < 3: print('Too few')\nelse: hanoi(n, 'A', 'C', 'B')",
        "3 to 8 discs",
    ),
}
