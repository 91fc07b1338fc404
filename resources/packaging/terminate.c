/* In the place of C++'s last words, which bring 45 KB of code to spell the name of an exception. */
#include <stdlib.h>

void __wrap__ZN9__gnu_cxx27__verbose_terminate_handlerEv(void) { abort(); }
