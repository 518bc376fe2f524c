// Visual Studio makes this header for each project.
#include <stdio.h>
