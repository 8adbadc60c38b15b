/* Keeps a C or C++ program loaded, and forks it for each request. host.rs has the protocol.
 *
 * It is linked into the program itself, and serves only if BANRYE_HOST is set. So it keeps out of
 * the program's way: it has no variable, uses neither the heap nor stdio's streams, and calls
 * nothing by a name that programs give their own functions, such as `read` or `open`. */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BUFFER = 1 << 16, HEAD = 64 };

/* Takes what has come of a request. The host ends when the requests do. */
static long receive(char *bytes, long most) {
    struct iovec part = {bytes, (size_t)most};
    long got = readv(0, &part, 1);
    if (got <= 0) _Exit(0);
    return got;
}

static void send_all(char *bytes, long count) {
    struct iovec part = {bytes, (size_t)count};
    if (writev(1, &part, 1) != count) _Exit(0);
}

/* Makes the next request's input the whole of a file. Its arguments are skipped. */
static void take_request(int file, char *buffer) {
    long held = 0, length = 0, stored = 0;
    char *next;
    do held += receive(buffer + held, BUFFER - held);
    while (!(next = (char *)memchr(buffer, '\n', held)));
    for (char *digit = buffer; *digit != ' '; digit++) length = 10 * length + (*digit - '0');
    held -= ++next - buffer;
    for (; pwrite(file, next, held, stored) == held; held = receive(next = buffer, BUFFER)) {
        if ((stored += held) < length) continue;
        if (ftruncate(file, length) == 0) return;
        break;
    }
    _Exit(1);
}

/* The output is what the run has written over the start of the file. */
static void reply(int ending, int file, char *buffer) {
    long size = lseek(file, 0, SEEK_CUR), sent = 0;
    long head = WIFEXITED(ending) ? snprintf(buffer, HEAD, "%d %ld\n", WEXITSTATUS(ending), size)
                                  : snprintf(buffer, HEAD, "crash %ld\n", size);
    do {
        long part = size - sent < BUFFER - HEAD ? size - sent : BUFFER - HEAD;
        if (pread(file, buffer + head, part, sent) != part) _Exit(1);
        send_all(buffer, head + part);
        sent += part, head = 0;
    } while (sent < size);
}

/* It runs before any other constructor. Under a host, it returns once in each run's own process. */
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("BANRYE_HOST")) return;
    int input = openat(AT_FDCWD, "banrye.in", O_RDWR | O_CREAT, 0600);
    int output = openat(AT_FDCWD, "banrye.out", O_RDWR | O_CREAT | O_TRUNC, 0600);
    /* Shared, so that no fork has to copy it. */
    char *buffer = (char *)mmap(0, BUFFER, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (input < 0 || output < 0 || buffer == MAP_FAILED) _Exit(1);
    send_all(buffer, snprintf(buffer, HEAD, "ready\n"));
    for (;;) {
        take_request(input, buffer);
        lseek(input, 0, SEEK_SET);
        lseek(output, 0, SEEK_SET);
        pid_t run = fork();
        if (run == 0) {
            dup2(input, 0);
            dup2(output, 1);
            return;
        }
        int ending;
        if (run < 0 || waitpid(run, &ending, 0) != run) _Exit(1);
        reply(ending, output, buffer);
    }
}
