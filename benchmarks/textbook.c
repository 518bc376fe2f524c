/* The textbook recursion. `textbook N` prints every move; with no argument it answers `n m` lines by counting. */
#include <stdio.h>
#include <stdlib.h>

static void print_moves(int n, char source, char target, char spare) {
    if (n == 0) return;
    print_moves(n - 1, source, spare, target);
    printf("Move disc %d from %c to %c\n", n, source, target);
    print_moves(n - 1, spare, target, source);
}

static long long left;

static int count_to(int n, char source, char target, char spare) {
    if (n == 0) return 0;
    if (count_to(n - 1, source, spare, target)) return 1;
    if (--left == 0) return printf("%c--%c\n", source, target);
    return count_to(n - 1, spare, target, source);
}

int main(int argc, char **argv) {
    int n;
    if (argc > 1) print_moves(atoi(argv[1]), 'A', 'C', 'B');
    else while (scanf("%d %lld", &n, &left) == 2) if (!count_to(n, 'A', 'C', 'B')) puts("none");
    return 0;
}
