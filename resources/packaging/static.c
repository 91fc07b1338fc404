/* A static binary has no dynamic loader, so it needs stand-ins for these two calls. */
#include <string.h>
#include <sys/random.h>

/* FLTK would load the system's libXrandr, and with it a second libc, which crashes. */
void *__wrap_dlopen(const char *file, int mode) { return NULL; }

/* The getrandom crate looks its call up by name, and would otherwise need /dev/urandom. */
void *__wrap_dlsym(void *library, const char *name) { return strcmp(name, "getrandom") ? NULL : getrandom; }

