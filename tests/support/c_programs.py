"""C and C++ in the styles that learners use. The recursive calls are on lines 4 and 6."""

PRINT = 'printf("%c -> %c\\n", a, c);'
FUNCTION = f"""\
#include <stdio.h>
void hanoi(int n, char a, char b, char c) {{
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    {PRINT}
    hanoi(n - 1, b, a, c);
}}
"""
READ, CALL = 'int n; scanf("%d", &n);', "hanoi(n, 'A', 'B', 'C');"


def with_main(body=READ + CALL, function=FUNCTION):
    return f"{function}int main() {{\n    {body}\n}}\n"


def printing(statement, before=""):
    """`before` shares the first line, so that no line moves."""
    return with_main(function=FUNCTION.replace(PRINT, statement).replace("\nvoid", f"\n{before} void"))


def in_cpp(source):
    return source.replace("<stdio.h>\n", "<iostream>\nusing namespace std; ")


TEXTBOOK = with_main()
_STRINGS = FUNCTION.replace("char ", "const char *").replace("%c", "%s")
_STACKS = """\
#include <stack>
void hanoi(int n, std::stack<int> &a, std::stack<int> &b, std::stack<int> &c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    c.push(a.top()); a.pop();
    hanoi(n - 1, b, a, c);
}
"""

# Each is tried at every size.
RIGHT = {
    "pegs as strings": with_main(READ + 'hanoi(n, "left", "middle", "right");', _STRINGS),
    "pegs as numbers": with_main(
        READ + "hanoi(n, 1, 2, 3);", FUNCTION.replace("char", "int").replace("%c", "%d")
    ),
    "reads its pegs": with_main(
        'int n; char a, b, c; scanf("%d %c %c %c", &n, &a, &b, &c); hanoi(n, a, b, c);'
    ),
    "reads its pegs as Microsoft does": with_main(
        'int n; char a, b, c; scanf_s("%d %c %c %c", &n, &a, 1, &b, 1, &c, 1); hanoi(n, a, b, c);'
    ),
    "reads to the end": with_main(f'int n; while (scanf("%d", &n) != EOF) {CALL}'),
    "asks for ever": with_main(f'for (;;) {{\nprintf("Discs? "); {READ}\n{CALL} }}'),
    "skips blanks after the number": with_main('int n; scanf("%d\\n", &n);' + CALL),
    "waits for Enter": printing(PRINT + " getchar();"),
    "a move in pieces": printing('putchar(a); printf("-->"); putchar(c); puts("");'),
    "a helper": printing("move(a, c);", f"void move(char a, char c) {{ {PRINT} }}"),
    "the given move": printing("move(a, c);"),
    "a delay loop": printing(PRINT + " for (int i = 0; i < 300; i++);"),
    "a contest's files": with_main(
        'freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);' + READ + CALL
    ),
    "a size in the call": with_main("hanoi(3, 'A', 'B', 'C');"),
    "a size too large to follow": with_main("int n = 64; " + CALL),
    "a size beside an array's": "#define MOST 20\nint seen[MOST];\n" + with_main("int n = 3; " + CALL),
    "a size as an argument": FUNCTION
    + f"int main(int count, char **words) {{ int n = atoi(words[1]); {CALL} }}",
    "main with no type": TEXTBOOK.replace("int main", "main"),
    "no return value": TEXTBOOK.replace("void", "int"),
    "defined after main": with_main(READ + CALL, "#include <stdio.h>\n") + FUNCTION,
    "Chinese names": TEXTBOOK.replace("hanoi", "汉诺塔")
    .replace("int n,", "int 层数,")
    .replace("(n ", "(层数 "),
    "pegs by their initials": with_main(READ + "hanoi(n, 'b', 'a', 'e');"),
    "a stack of structs": printing(
        PRINT + " push(pop());",
        "struct task { int n, peg; } top; void push(struct task t) { top = t; } "
        "struct task pop() { return top; }",
    ),
    "C++ in a C file": printing(PRINT + " int &same = n;"),
    "C++: a global count and move": in_cpp(
        printing(
            "move(a, c);",
            'int count; void move(char a, char c) { cout << ++count << ": " << a << "->" << c << endl; }',
        )
    ),
    "C++: a global size beside the library's": in_cpp(
        printing('cout << a << " to " << (size > string("").size() ? c : c) << "\\n";', "int size;")
    ),
    "C++: a try with no throw": in_cpp(
        with_main(f"try {{ {READ} {CALL} }} catch (exception &e) {{ puts(e.what()); }}")
    ),
    "C++: stacks that are never printed": with_main(
        READ + "std::stack<int> a, b, c; for (int i = n; i; i--) a.push(i); hanoi(n, a, b, c);", _STACKS
    ),
    "C++: a class for a judge's site": """\
class Solution {
    void carry(int n, vector<int> &a, vector<int> &b, vector<int> &c) {
        if (n == 0) return;
        carry(n - 1, a, c, b);
        c.push_back(a.back()); a.pop_back();
        carry(n - 1, b, a, c);
    }
public:
    void solve(vector<int> &A, vector<int> &B, vector<int> &C) { carry(A.size(), A, B, C); }
};""",
}
