// Included before every program: what the compilers of classrooms have, and Clang's library has not.
#pragma once

#ifdef __cplusplus
extern "C" {
char *gets(char *);
#endif
__attribute__((format(scanf, 1, 2))) int hanoi_scanf_s(const char *, ...);
__attribute__((import_module("hanoi"), import_name("move"))) void hanoi_move(int source, int target, int is_carry);
__attribute__((import_module("hanoi"), import_name("value"))) long long hanoi_value(int index);
#ifdef __cplusplus
}
#endif

#define scanf_s hanoi_scanf_s
#define printf_s printf
#define __int64 long long
#define _tmain main
#define _TCHAR char
