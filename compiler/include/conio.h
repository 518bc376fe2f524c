#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), getche(void), _getch(void), kbhit(void), _kbhit(void), clrscr(void);
#ifdef __cplusplus
}
#endif
