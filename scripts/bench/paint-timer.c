/* Times whatever is on an X display from outside. One command a line in, one line out:
 *
 *   QUIET run COMMAND      QUIET click BUTTON X Y      QUIET key NAME
 *
 * The answer is the milliseconds from the action to the last change of the screen before it
 * stays still for QUIET ms, and the process id of the last command run. */
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>

extern char **environ;

static double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1000.0 * time.tv_sec + time.tv_nsec / 1000000.0;
}

/* Takes all events, and says whether any came within the time. Only damage is selected. */
static int changes_within(Display *x, long patience) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(ConnectionNumber(x), &readable);
    struct timeval limit = {patience / 1000, patience % 1000 * 1000};
    if (!XPending(x) && select(ConnectionNumber(x) + 1, &readable, NULL, NULL, &limit) <= 0) return 0;
    for (XEvent event; XPending(x);) XNextEvent(x, &event);
    return 1;
}

static pid_t run(char *command) {
    char *words[32] = {strtok(command, " \n")};
    for (int n = 1; n < 31 && (words[n] = strtok(NULL, " \n")); n++) {}
    pid_t child = 0;
    posix_spawnp(&child, words[0], NULL, NULL, words, environ);
    return child;
}

int main(void) {
    Display *x = XOpenDisplay(NULL);
    int first_event, first_error, button, across, down, used;
    if (!x || !XDamageQueryExtension(x, &first_event, &first_error)) return 1;
    XDamageCreate(x, DefaultRootWindow(x), XDamageReportRawRectangles);
    signal(SIGCHLD, SIG_IGN);
    pid_t child = 0;
    long quiet;
    for (char line[4096], name[64]; fgets(line, sizeof line, stdin) && sscanf(line, "%ld %n", &quiet, &used);) {
        char *action = line + used;
        int clicks = sscanf(action, "click %d %d %d", &button, &across, &down) == 3;
        if (clicks) XTestFakeMotionEvent(x, -1, across, down, 0);
        while (changes_within(x, 30)) {}

        double start = milliseconds(), end = start;
        if (clicks) {
            for (int pressed = 1; pressed >= 0; pressed--) XTestFakeButtonEvent(x, button, pressed, 0);
        } else if (sscanf(action, "key %63s", name) == 1) {
            KeyCode key = XKeysymToKeycode(x, XStringToKeysym(name));
            for (int pressed = 1; pressed >= 0; pressed--) XTestFakeKeyEvent(x, key, pressed, 0);
        } else {
            child = run(action + strlen("run "));
        }
        for (long patience = 5000; changes_within(x, patience); patience = quiet) end = milliseconds();
        printf("%f %d\n", end - start, child);
        fflush(stdout);
    }
}
