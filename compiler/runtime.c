// Linked into every program. Each function stands in for one that would wait, draw or open a file.
// They are weak, so that a program's own function of the same name is used instead.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define STAND_IN __attribute__((weak))
#define MOST_FIELDS 8
#define FIRST_ADDRESS 1024

__attribute__((import_module("hanoi"), import_name("throw"))) _Noreturn void hanoi_throw(void);

// Output must reach the trace while the line that prints it is running.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

STAND_IN int system(const char *command) { return 0; }
STAND_IN int getch(void) { return '\r'; }
STAND_IN int getche(void) { return '\r'; }
STAND_IN int _getch(void) { return '\r'; }
STAND_IN int kbhit(void) { return 1; }
STAND_IN int _kbhit(void) { return 1; }
STAND_IN int clrscr(void) { return 0; }
STAND_IN int Sleep(unsigned long milliseconds) { return 0; }
STAND_IN unsigned sleep(unsigned seconds) { return 0; }
STAND_IN int usleep(useconds_t microseconds) { return 0; }
STAND_IN int nanosleep(const struct timespec *wanted, struct timespec *left) { return 0; }
STAND_IN int SetConsoleOutputCP(unsigned page) { return 1; }
STAND_IN int SetConsoleCP(unsigned page) { return 1; }

STAND_IN clock_t clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// A contest's input and output files are the keyboard and the screen.
STAND_IN FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }
STAND_IN FILE *fopen(const char *name, const char *mode) { return mode[0] == 'r' ? stdin : stdout; }
STAND_IN int fclose(FILE *stream) { return 0; }

// Microsoft's scanf takes a size after each text, which learners often leave out. No address is that small.
int hanoi_scanf_s(const char *format, ...) {
    void *fields[MOST_FIELDS] = {0};
    va_list given;
    va_start(given, format);
    const char *mark = format;
    for (int count = 0; count < MOST_FIELDS && (mark = strchr(mark, '%')); mark++) {
        void *field = va_arg(given, void *);
        fields[count] = count && (size_t)field < FIRST_ADDRESS ? va_arg(given, void *) : field;
        count++;
    }
    va_end(given);
    return scanf(format, fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], fields[6], fields[7]);
}

// This C++ library cannot unwind, so a throw ends the run.
STAND_IN void *__cxa_allocate_exception(size_t size) { hanoi_throw(); }
STAND_IN void __cxa_free_exception(void *exception) {}
STAND_IN void __cxa_throw(void *exception, void *type, void *destructor) { hanoi_throw(); }
