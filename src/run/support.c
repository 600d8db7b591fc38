/* Linked into a student's C or C++. It prints prompts at once, as a terminal would, and says where a crash was. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <execinfo.h>

static void quadrille_report(int number) {
    void *frames[16];
    char command[1024];
    int count = backtrace(frames, 16);
    int length = sprintf(command, "addr2line -s -e /proc/%d/exe", (int)getpid());
    for (int index = 0; index < count; index++) length += sprintf(command + length, " %p", frames[index]);
    strcat(command, " 2>/dev/null | sed -n '/^quadrille-/d; s/^\\([^?].*\\.c[a-z]*:[0-9][0-9]*\\).*/\\tat it(\\1)/p' >&2");
    fprintf(stderr, "\n%s (core dumped)\n", strsignal(number));
    _exit(system(command) == -1 ? 1 : 128 + number);
}
#endif

__attribute__((constructor)) static void quadrille_prepare(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __GLIBC__
    /* The crash may be that the stack is full. */
    static char room[1 << 17];
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL};
    stack_t stack = {room, 0, sizeof room};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = quadrille_report;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaltstack(&stack, NULL);
    for (int index = 0; index < 5; index++) sigaction(fatal[index], &action, NULL);
#endif
}
