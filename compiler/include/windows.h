#pragma once
#include <stdlib.h>
#include <string.h>

#define CP_UTF8 65001

#ifdef __cplusplus
extern "C" {
#endif
int Sleep(unsigned long), SetConsoleOutputCP(unsigned), SetConsoleCP(unsigned);
#ifdef __cplusplus
}
#endif
